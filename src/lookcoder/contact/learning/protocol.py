"""Cross-validation as in section 5.3 of Chong et al. (2017), and the tables that it gives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from lookcoder.analysis.classification import precision_recall
from lookcoder.contact.learning.examples import Examples
from lookcoder.contact.learning.fitting import Recipe, fit, scores_of
from lookcoder.contact.learning.sampling import assign_folds
from lookcoder.contact.learning.sheet import Session
from lookcoder.contact.models import CROPS, NETWORKS
from lookcoder.contact.saved import NetworkScorer
from lookcoder.core.arrays import Arrays, Bools, Floats, Ints
from lookcoder.core.chunks import store_arrays, stored_arrays
from lookcoder.core.errors import InputError

ALL, FOLDS = "all", 5
_SMALLER_SHARES = (0.25, 0.5)


@dataclass(frozen=True, eq=False)
class CrossValidation:
    predictions: pd.DataFrame
    """A row for each frame: its `file`, `frame`, `participant`, `fold`, `eye_contact`, the face's position
    and pose, and a column of scores for each classifier, from the fold that never saw the participant."""
    scores: pd.DataFrame
    """The paper's Table 4."""
    detection: pd.DataFrame
    """The paper's Table 3."""
    training_size: pd.DataFrame
    """The paper's Figure 9, on the first fold."""
    insides: dict[str, Arrays]
    """For each network: an `input`, its `filters`, and the activations `layer_1` to `layer_3`."""
    warnings: list[str]

    @property
    def classifiers(self) -> list[str]:
        return list(self.scores["classifier"].unique())


def session_folds(sessions: Sequence[Session], folds: int, seed: int) -> Ints:
    """Stratify by the sheet's groups, and pictures by their label too."""
    strata = [(*session.groups.values(), session.contact) for session in sessions]
    return assign_folds([session.participant for session in sessions], strata, folds, seed)


def held_out_scores(
    recipe: Recipe, examples: Examples, taught: Bools, tested: Bools, store: Path, name: str
) -> Arrays:
    """Fit to some rows and score others, unless that is stored already. `scores` has the tested rows'."""
    train, test = np.flatnonzero(taught), np.flatnonzero(tested)
    path = store / f"scores-{recipe.key(examples, np.concatenate([train, [-1], test]))}.npz"
    if not (outcome := stored_arrays(path)):
        fitted = fit(recipe, examples, train, store, f"Training {recipe.classifier}, {name}")
        shown = int((examples.has(CROPS[recipe.classifier]) * (1 + examples.contact)).argmax())
        outcome = {"scores": scores_of(fitted, recipe, examples, test), **fitted.insides(shown)}
        store_arrays(outcome, path)
    return outcome


def count_participants(sessions: Sequence[Session]) -> int:
    return len({session.participant for session in sessions})


def validate(recipe: Recipe, examples: Examples, store: Path) -> dict[str, float]:
    """Return the scores on the first fold that has both kinds of frame on both sides, or nothing."""
    folds = min(FOLDS, count_participants(examples.sessions))
    fold = session_folds(examples.sessions, folds, recipe.seed)[examples.session]
    usable = examples.has(CROPS[recipe.classifier])
    for tested in (fold == number for number in range(folds)):
        if all(len(set(examples.contact[side & usable])) == 2 for side in (tested, ~tested)):
            break
    else:
        return {}
    scores = held_out_scores(recipe, examples, ~tested, tested, store, "to choose a threshold")["scores"]
    found = figures(scores, examples.contact[tested])
    # The best threshold is the very score of a frame of contact; halfway to the next leaves a margin.
    found["threshold"] = (found["threshold"] + float(scores[scores < found["threshold"]].max(initial=0))) / 2
    found["participants"] = count_participants([examples.sessions[n] for n in set(examples.session[tested])])
    if recipe.start is not None:
        crop = NETWORKS[recipe.classifier]
        network = NetworkScorer(recipe.start, crop)
        rows = np.flatnonzero(tested).tolist()
        logits = [network.outputs(examples.picture(crop, row))[0] if usable[row] else np.nan for row in rows]
        found["auc_pr_before"] = precision_recall(np.array(logits), examples.contact[rows]).auc_pr
    return {name: value for name, value in found.items() if not np.isnan(value)}


def cross_validate_examples(
    examples: Examples, recipes: Sequence[Recipe], folds: int, store: Path
) -> CrossValidation:
    fold = session_folds(examples.sessions, folds, recipes[0].seed)[examples.session]
    scores = {recipe.classifier: np.full(len(fold), np.nan) for recipe in recipes}
    insides: dict[str, Arrays] = {}
    sizes: list[dict[str, object]] = []
    for recipe in recipes:
        for number in reversed(range(folds)):
            name = f"fold {folds - number} of {folds}"
            outcome = held_out_scores(recipe, examples, fold != number, fold == number, store, name)
            scores[recipe.classifier][fold == number] = outcome.pop("scores")
        if outcome:
            insides[recipe.classifier] = outcome
        sizes += _training_sizes(recipe, examples, fold, store)
    table = [
        {"column": column, "group": group, "classifier": name, **figures(own[rows], examples.contact[rows])}
        for column, group, rows in _groups(examples)
        for name, own in scores.items()
    ]
    predictions = _frames(examples).assign(fold=fold + 1, **scores)
    detection = pd.DataFrame([_detection(examples, *group) for group in _groups(examples)])
    return CrossValidation(
        predictions, pd.DataFrame(table), detection, pd.DataFrame(sizes), insides, examples.warnings
    )


def figures(scores: Floats, contact: Bools) -> dict[str, float]:
    """As in the paper: the best F1 and MCC over all thresholds, and precision and recall at the best F1."""
    curve = precision_recall(scores, contact)
    best = curve.at(curve.best_threshold)
    return {
        "frames": len(contact),
        "contact_frames": int(contact.sum()),
        "f1": best.f1,
        "mcc": curve.at(curve.best_mcc_threshold).mcc,
        "auc_pr": curve.auc_pr,
        "precision": best.precision,
        "recall": best.recall,
        "auc_roc": curve.auc_roc,
        "threshold": curve.best_threshold,
    }


def _training_sizes(
    recipe: Recipe, examples: Examples, fold: Ints, store: Path
) -> Iterator[dict[str, object]]:
    """Test on the first fold after learning from more and more of the other participants."""
    participant = np.array([session.participant for session in examples.sessions])[examples.session]
    others = np.random.default_rng(recipe.seed).permutation(np.unique(participant[fold != 0]))
    for count in sorted({max(round(share * len(others)), 1) for share in (*_SMALLER_SHARES, 1)}):
        taught = np.isin(participant, others[:count])
        shorter = replace(recipe, steps=recipe.steps and max(round(recipe.steps * count / len(others)), 1))
        try:
            outcome = held_out_scores(shorter, examples, taught, fold == 0, store, f"on {count} participants")
        except InputError:
            continue  # so few participants never, or always, make eye contact
        sizes = {
            "participants": count,
            "sessions": len(set(examples.session[taught])),
            "taught_frames": taught.sum(),
        }
        yield {
            "classifier": recipe.classifier,
            **sizes,
            **figures(outcome["scores"], examples.contact[fold == 0]),
        }


def _groups(examples: Examples) -> Iterator[tuple[str, str, Bools]]:
    yield "", ALL, np.ones(len(examples.contact), bool)
    for column in examples.sessions[0].groups:
        cells = np.array([session.groups[column] for session in examples.sessions])[examples.session]
        for group in np.unique(cells).tolist():
            yield column, group or "(blank)", cells == group


def _detection(examples: Examples, column: str, group: str, rows: Bools) -> dict[str, object]:
    """Among frames coded as contact: means and deviations over videos, or pooled shares for pictures."""
    rows = rows & examples.contact
    found = {
        "face": np.isfinite(examples.position[rows, 0]),
        "landmarks": np.isfinite(examples.pose_deg[rows, 0]),
    }
    filmed = np.array([session.coding is not None for session in examples.sessions])[examples.session[rows]]
    shares = 100 * pd.DataFrame(found).groupby(np.where(filmed, examples.session[rows], -1)).mean()
    return {"column": column, "group": group, "contact_frames": int(rows.sum())} | {
        f"{name}_{figure}_percent": value
        for name in found
        for figure, value in (("mean", shares[name].mean()), ("sd", shares[name].std()))
    }


def _frames(examples: Examples) -> pd.DataFrame:
    sessions = [examples.sessions[number] for number in examples.session]
    return pd.DataFrame(
        {
            "file": [str(session.path) for session in sessions],
            "frame": examples.frame,
            "participant": [session.participant for session in sessions],
            "eye_contact": examples.contact.astype(int),
            **dict(zip(["x_share", "y_share"], examples.position.T, strict=True)),
            **dict(zip(["yaw_deg", "pitch_deg", "roll_deg"], examples.pose_deg.T, strict=True)),
        }
    )
