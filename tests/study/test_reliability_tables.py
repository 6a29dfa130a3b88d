import json

import pytest
from pytest import approx

from lookcoder.core.blind import BlindLook, BlindSpan, blind_journal
from lookcoder.core.edits import LookEdit, Mark, Subject, corrections_journal
from lookcoder.core.errors import InputError
from lookcoder.core.results import read_run
from lookcoder.jobs.score import score
from lookcoder.study.run import run_study
from support.studies import write_coding, write_study

pytestmark = pytest.mark.usefixtures("scripted")

CODERS = '[reliability]\nresamples = 200\ncoders = { A = "A", B = "B" }\n'


def three_children(folder, config=CODERS):
    """The machine finds 2, 4 and 6 s. Coder A marks 1 s less each time, and coder B the same."""
    sheet = {f"p{n}": {"script": {"looks": [("cup", 0, 2 * n)]}} for n in (1, 2, 3)}
    path = write_study(folder, sheet, config)
    for n in (1, 2, 3):
        write_coding(folder / f"A/p{n}.csv", [("Mug", 1, 2 * n)])
        write_coding(folder / f"B/P{n}.csv", [("cup", 0, 2 * n)])
    return path


def statistics(done, rater, reference, target="(all)"):
    table = done.tables["reliability"].set_index("statistic")
    return table[(table[["rater", "reference", "target"]] == [rater, reference, target]).all(axis=1)]


def code_blind(folder, who, start_s, stop_s, looks):
    run, journal = read_run(folder), blind_journal(folder)
    marked = [BlindLook(target=target, start_s=a, stop_s=b) for target, a, b in looks]
    span = BlindSpan(
        who=who, start_s=start_s, stop_s=stop_s, looks=marked, finished=True, seed=0, targets=run.targets
    )
    journal.append(span, run, len(journal.read()))


def test_the_machine_beside_each_coder_their_consensus_and_each_other(tmp_path):
    done = run_study(three_children(tmp_path))
    against_a = statistics(done, "machine", "A", "cup")["estimate"]
    chance = (12 * 9 + 18 * 21) / 900
    assert against_a["kappa"] == approx((0.9 - chance) / (1 - chance))
    assert against_a[["precision", "recall", "latency_mean_s", "bias_s"]].tolist() == approx([0.75, 1, -1, 1])
    assert against_a["icc_total"] == approx(8 / 9)  # mean squares: participants 8, raters 1.5, error 0
    assert statistics(done, "machine", "A").loc["precision", ["ci_low", "ci_high"]].tolist() == approx(
        [1 / 2, 5 / 6]
    )
    assert statistics(done, "A", "B").loc["recall", "estimate"] == approx(0.75)
    assert statistics(done, "machine", "consensus").loc["kappa", ["estimate", "scored_s"]].tolist() == approx(
        [1, 27]
    )
    methods = (done.out / "methods.md").read_text("utf-8")
    assert "against coder A gave Cohen's κ = 0.78 (95% CI" in methods
    assert "cup = 0.89" in methods


def test_a_correction_reaches_the_tables_and_takes_its_recording_out_of_reliability(tmp_path):
    config = three_children(tmp_path)
    folder = run_study(config).out / "recordings/p3"
    added = [Mark(start_s=7, stop_s=8, subject=Subject(target="face"))]
    corrections_journal(folder).append(
        LookEdit(who="C", action="add", removed=[], added=added), read_run(folder), 0
    )
    done = run_study(config)
    assert done.coded == []
    assert done.tables["measures"].set_index(["participant", "target"]).loc[
        ("p3", "face"), "dwell_s"
    ] == approx(1)
    assert done.tables["quality"]["in_reliability"].tolist() == ["yes", "yes", "no: corrected in review"]
    assert set(done.tables["reliability"]["recordings"]) == {2}
    assert "a person then corrected 1 recording" in (done.out / "methods.md").read_text("utf-8")


def test_recordings_that_were_tuned_on_do_not_count(tmp_path):
    looks = '[looks]\ntargets = ["face", "cup", "ball"]\nsettings = "tuned.json"\n'
    config = three_children(tmp_path, f'{CODERS}tuned_on = ["p1"]\n{looks}')
    (tmp_path / "tuned.json").write_text(json.dumps({"settings": {}, "fitted_on": ["video of p2"]}))
    assert set(run_study(config).tables["reliability_totals"]["participant"]) == {"p3"}


def test_blind_coding_counts_within_its_spans_in_a_study_and_in_score(tmp_path):
    config = three_children(tmp_path, "")
    folder = run_study(config).out / "recordings/p3"
    code_blind(folder, "Z", 4, 8, [("cup", 4, 5)])
    found = statistics(run_study(config), "machine", "Z")
    assert found.loc["precision", ["estimate", "scored_s"]].tolist() == approx([0.5, 4])

    code_blind(folder, "Y", 0, 2, [])
    with pytest.raises(InputError, match=r"Y, Z\. Choose one with --coder"):
        score(folder, folder / "blind.jsonl")
    card = score(folder, folder / "blind.jsonl", coder="Z")
    assert (card.pooled.overall.time.precision, card.pooled.scored_s) == approx((0.5, 4))


def test_coders_may_have_coded_a_group_as_one(tmp_path):
    config = '[groups]\ntoys = ["cup", "ball"]\n[reliability]\ncoders = { A = "A" }\ntargets = ["toys"]\n'
    script = {"looks": [("cup", 0, 1), ("ball", 1, 2), ("face", 3, 4)]}
    path = write_study(tmp_path, {"p1": {"script": script}}, config)
    write_coding(tmp_path / "A/p1.csv", [("Toys", 0, 2)])
    assert statistics(run_study(path), "machine", "A").loc["kappa", "estimate"] == approx(1)


def test_a_coding_that_cannot_be_this_recordings_is_reported_and_the_rest_count(tmp_path):
    config = three_children(tmp_path)
    run_study(config)
    write_coding(tmp_path / "A/p1.csv", [("cup", 1000, 2000)])
    write_coding(tmp_path / "A/p9.csv", [("cup", 1, 2)])
    done = run_study(config)
    assert "p1: The coding by A: it runs to 2000.0 s" in done.problems[0]
    assert "p9.csv is not used" in done.warnings[0]
    assert [statistics(done, "machine", coder).loc["kappa", "recordings"] for coder in "AB"] == [2, 3]


def test_one_boris_export_may_hold_every_recording(tmp_path):
    config = three_children(tmp_path, '[reliability]\ncoders = { A = "all.tsv" }\n')
    lines = ["Observation id\tSubject\tBehavior\tBehavior type\tStart (s)\tStop (s)"]
    lines += [f"{name}\tchild\tcup\tSTATE\t1\t{stop}" for name, stop in (("P1", 2), ("p3", 6), ("pilot", 3))]
    (tmp_path / "all.tsv").write_text("\n".join(lines))
    done = run_study(config)
    assert statistics(done, "machine", "A").loc["precision", ["estimate", "recordings"]].tolist() == approx(
        [6 / 8, 2]
    )
    assert done.warnings[0].startswith("'pilot' in")
