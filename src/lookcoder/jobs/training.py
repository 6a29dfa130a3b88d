"""Training an eye-contact model on a lab's own coding, and cross-validating classifiers on it."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lookcoder.coding.selection import Selection
from lookcoder.contact.default import WEIGHTS_FOLDER
from lookcoder.contact.learning.examples import Examples, collect_examples
from lookcoder.contact.learning.fitting import Recipe, fit
from lookcoder.contact.learning.protocol import (
    FOLDS,
    CrossValidation,
    count_participants,
    cross_validate_examples,
    validate,
)
from lookcoder.contact.learning.sheet import Session, read_sessions
from lookcoder.contact.measuring import Networks
from lookcoder.contact.models import CROPS, NETWORKS, classifier_named, load_scorer
from lookcoder.contact.saved import ARRAYS, NETWORK, WEIGHTS, Card, model_record, read_card, write_card
from lookcoder.core.errors import InputError
from lookcoder.core.own_csv import write_csv
from lookcoder.core.result_folder import result_folder
from lookcoder.report.crossval import write_crossval_report
from lookcoder.vision import faces

MOST_FRAMES = 100_000
_FINE_TUNED, _WORK = "gazenet", "work"


def train(
    sheet: str | Path,
    out: str | Path,
    *,
    classifier: str | None = None,
    start: str | Path | None = None,
    steps: int | None = None,
    width: float | None = None,
    seed: int = 0,
    by: Sequence[str] | None = None,
    selection: Selection | None = None,
    most_frames: int = MOST_FRAMES,
    face_detector: str = faces.DEFAULT_FACE_DETECTOR,
) -> Card:
    """Fit a model to the videos or pictures in a sheet, save it in `out`, and return its card.

    By default it fine-tunes the shipped network, or the saved one in `start`. A first fit leaves out a fifth
    of the participants, who give the threshold and the scores; the saved model then learns from everyone.
    An interrupted run goes on where it stopped.
    """
    names = [classifier] if classifier else [] if start else [_FINE_TUNED]
    recipe = _recipes(names, start, steps, width, seed)[0]
    sessions = read_sessions(Path(sheet), by)
    with result_folder(Path(out), "train") as folder:
        store = folder.path / _WORK
        examples = _examples(sessions, [recipe], selection, most_frames, face_detector, store)
        scores = validate(recipe, examples, store)
        fitted = fit(
            recipe, examples, np.arange(len(examples.contact)), store, f"Training {recipe.classifier}"
        )
        earlier = recipe.start and read_card(recipe.start)
        card = Card(
            name=Path(out).resolve().name,
            classifier=recipe.classifier,
            threshold=float(np.clip(scores.get("threshold", 0.5), 0.01, 0.99)),
            licence="on the terms of the data that it learnt from",
            data=_description(Path(sheet), examples),
            training=fitted.training | {"start": recipe.start and model_record(recipe.start, WEIGHTS)},
            scores=scores,
            fitted_on=sorted({*examples.fingerprints, *(earlier.fitted_on if earlier else [])}),
            warnings=examples.warnings + _doubts(scores),
        )
        with folder.publishing(outdated=(ARRAYS, WEIGHTS, NETWORK, "network.bin")) as staging:
            fitted.save(staging)
            write_card(card, staging)
        shutil.rmtree(store)  # it holds participants' faces, and models get passed on
    return card


def cross_validate(
    sheet: str | Path,
    out: str | Path,
    *,
    classifiers: Sequence[str] = (),
    folds: int = FOLDS,
    start: str | Path | None = None,
    steps: int | None = None,
    width: float | None = None,
    seed: int = 0,
    by: Sequence[str] | None = None,
    selection: Selection | None = None,
    most_frames: int = MOST_FRAMES,
    face_detector: str = faces.DEFAULT_FACE_DETECTOR,
) -> CrossValidation:
    """Compare classifiers, by default all, on folds that share no participant, and write a report to `out`.

    Finished folds are stored, so an interrupted run goes on where it stopped.
    """
    recipes = _recipes(classifiers or ([] if start else list(CROPS)), start, steps, width, seed)
    sessions = read_sessions(Path(sheet), by)
    if not 2 <= folds <= (participants := count_participants(sessions)):
        raise InputError(
            f"{sheet}: {participants} participants cannot fill {folds} folds. There must be at least two "
            "folds and a participant for each: change --folds, or add participants."
        )
    with result_folder(Path(out), "crossval") as folder:
        examples = _examples(sessions, recipes, selection, most_frames, face_detector, folder.path / _WORK)
        outcome = cross_validate_examples(examples, recipes, folds, folder.path / _WORK)
        with folder.publishing() as staging:
            for name in ("scores", "detection", "training_size", "predictions"):
                write_csv(getattr(outcome, name), staging / f"{name}.csv")
            write_crossval_report(outcome, Path(sheet), staging / "report.html")
    return outcome


def _recipes(
    names: Sequence[str], start: str | Path | None, steps: int | None, width: float | None, seed: int
) -> list[Recipe]:
    if (steps is not None and steps < 1) or (width is not None and not 0 < width <= 2) or seed < 0:
        raise InputError("--steps must be 1 or more, --width above 0 and at most 2, and --seed 0 or more.")
    classifiers = list(dict.fromkeys(map(classifier_named, names)))
    starts = {_FINE_TUNED: WEIGHTS_FOLDER}
    if start is not None:
        saved = classifier_named(read_card(Path(start)).classifier)
        classifiers = classifiers or [saved]
        if saved not in NETWORKS or saved not in classifiers:
            raise InputError(
                f"{start}: this is a {saved} model. Only a network can be trained further, and only as what "
                "it is: leave out --start or --classifier."
            )
        model_record(Path(start), WEIGHTS)
        starts[saved] = Path(start)
    return [Recipe(name, starts.get(name), steps, width, seed) for name in classifiers]


def _examples(
    sessions: list[Session],
    recipes: list[Recipe],
    selection: Selection | None,
    most_frames: int,
    face_detector: str,
    store: Path,
) -> Examples:
    if most_frames < 1:
        raise InputError(f"--most-frames is {most_frames}. Give 1 or more.")
    networks = Networks(faces.face_detector(face_detector), load_scorer())
    crops = [CROPS[recipe.classifier] for recipe in recipes]
    examples = collect_examples(sessions, networks, crops, selection, most_frames, store)
    for start in filter(None, (recipe.start for recipe in recipes)):
        if seen := set(read_card(start).fitted_on) & set(examples.fingerprints):
            examples.warnings.append(
                f"{start} has learnt from {len(seen)} of these files, so the scores flatter it."
            )
    return examples


def _doubts(scores: dict[str, float]) -> list[str]:
    if not scores:
        return ["Too few participants to test on: the model has no scores, and its threshold is 0.5."]
    if scores["auc_pr"] < scores.get("auc_pr_before", 0):
        return [
            f"On unseen participants, training lowered AUC-PR from {scores['auc_pr_before']:.3f} to "
            f"{scores['auc_pr']:.3f}. Keep the model that it started from, or add participants."
        ]
    return []


def _description(sheet: Path, examples: Examples) -> dict[str, object]:
    """Counts alone, as a card travels with its model and must name nobody."""
    videos = sum(session.coding is not None for session in examples.sessions)
    return {
        "sheet": sheet.resolve().name,
        "participants": count_participants(examples.sessions),
        "videos": videos,
        "pictures": len(examples.sessions) - videos,
        "frames": len(examples.contact),
        "contact_frames": int(examples.contact.sum()),
        "frames_with_face": int(np.isfinite(examples.position[:, 0]).sum()),
    }
