"""Accuracy of the three methods, with the real detector, on simulated recordings.

    python -m benchmarks.looks_accuracy [SET ...]

The first run makes the recordings and runs the networks, which takes about 15 minutes on 2 cores.
"""

import sys

import numpy as np

import lookcoder
from benchmarks import toys
from benchmarks.common import DATA, WORK, print_table
from benchmarks.simulated import simulated
from lookcoder.analysis.agreement import pool
from lookcoder.looks.settings import METHODS

HELD_OUT = {
    "clean": range(100, 106),
    "drift": range(106, 112),
    "avoidant": range(126, 132),
    "obscure": range(118, 121),
    "taught": range(121, 126),
}
POOLED = ("clean", "drift", "avoidant")


def code(recording, method):
    """Return the result, and its agreement with the true looks."""
    targets = (recording / "targets.txt").read_text().strip().split(",")
    examples = {name: toys.teaching_picture(name) for name in targets if name in toys.NAMES}
    out = WORK / "results" / recording.name
    result = lookcoder.find_looks(recording, targets, out, method=method, examples=examples)
    return result, lookcoder.score(out, recording / "truth.csv").pooled


def scores(name, method, agreements):
    pooled = pool(agreements)
    row = pooled.overall_row()
    wrong = [row[f"{kind}_looks"] for kind in ("extra", "false", "missed")]
    false_face_s = pooled.targets["face"].time.fp if "face" in pooled.targets else 0
    return [
        name,
        method,
        *(f"{row[score]:.3f}" for score in ("accuracy", "precision", "recall")),
        row["true_looks"],
        " / ".join(map(str, wrong)),
        f"{sum(wrong) / row['true_looks']:.3f}",
        f"{row['latency_abs_mean_s']:.3f}",
        f"{false_face_s:.1f}",
    ]


def overlap_s(look, others):
    same = (other for other in others if other.target == look.target)
    return [max(min(look.offset_s, o.offset_s) - max(look.onset_s, o.onset_s), 0) for o in same]


def confidence_rows(coded):
    """Say how many of the errors a reviewer meets in the least certain fifth of the looks."""
    looks, missed, flagged = [], 0, 0
    for recording, result in coded:
        truth = lookcoder.read_coding(recording / "truth.csv").looks
        for look in result.looks:
            hit = [true for true in truth if any(overlap_s(look, [true]))]
            split = any(np.count_nonzero(overlap_s(true, result.looks)) > 1 for true in hit)
            looks.append((look.confidence, not hit, split, look.duration_s - sum(overlap_s(look, truth))))
        near = [lookcoder.Look(**miss) for miss in result.run.details["near_misses"]]
        lost = [true for true in truth if not any(overlap_s(true, result.looks))]
        missed, flagged = missed + len(lost), flagged + sum(any(overlap_s(true, near)) for true in lost)
    errors = np.array(sorted(looks))[:, 1:]
    names = "False looks", "Pieces of split looks", "Seconds wrongly called a look"
    for name, caught, total in zip(
        names, errors[: len(errors) // 5].sum(axis=0), errors.sum(axis=0), strict=True
    ):
        yield name, f"{total:.3g}", f"{caught:.3g}"
    yield "Missed looks (met as a likely miss)", missed, flagged


def main(asked):
    sets = {"public": lambda: sorted((DATA / "simulated").iterdir())}
    sets |= {kind: lambda kind=kind: [simulated(kind, seed) for seed in HELD_OUT[kind]] for kind in HELD_OUT}
    rows, pooled, ours = [], {method: [] for method in METHODS}, []
    for name in asked or sets:
        for method in METHODS:
            coded = {recording: code(recording, method) for recording in sets[name]()}
            agreements = [agreement for _, agreement in coded.values()]
            rows.append(scores(name, method, agreements))
            pooled[method] += agreements if name in POOLED else []
            if method == "fixation" and name != "public":
                ours += [(recording, result) for recording, (result, _) in coded.items()]
    rows += [scores(" + ".join(POOLED), method, found) for method, found in pooled.items() if found]
    header = ["Set", "Method", "Accuracy", "Precision", "Recall", "True looks", "Extra / false / missed"]
    print_table([*header, "Wrong per true", "Onset error, s", "False face time, s"], rows)
    if ours:
        print_table(["Error", "In all", "In the least certain fifth"], confidence_rows(ours))
        taught = {name for _, result in ours for name in result.run.parameters["examples"]}
        print(f"\n{sum(len(result.looks) for _, result in ours)} looks found; {len(taught)} objects taught.")


if __name__ == "__main__":
    main(sys.argv[1:])
