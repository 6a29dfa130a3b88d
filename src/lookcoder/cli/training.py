"""`train` and `crossval`: eye-contact models from a lab's own coding."""

from pathlib import Path
from typing import Annotated

import typer

from lookcoder.cli.contact import FaceDetectorOption
from lookcoder.cli.file_options import with_selection
from lookcoder.cli.messages import print_table, say, warn
from lookcoder.coding.selection import Selection

app = typer.Typer()

_CLASSIFIERS = (
    "gazenet (the shipped network, fine-tuned), picnn, alexnet (picnn without its pose branch), "
    "peec or gazelocking"
)
Sheet = Annotated[
    Path,
    typer.Argument(
        help="A table with the columns video, coding and participant, or file, eye_contact and participant "
        "for pictures; or a folder with such tables, named labels.csv."
    ),
]
Start = Annotated[Path | None, typer.Option(help="A saved network to fine-tune.")]
Steps = Annotated[
    int | None, typer.Option(help="Training steps of a network.", show_default="scaled to the data")
]
Width = Annotated[
    float | None,
    typer.Option(help="Layer width of picnn and alexnet; 1 is AlexNet's.", show_default="scaled to the data"),
]
Seed = Annotated[int, typer.Option(help="Decides the folds, the starting weights and the augmentation.")]
By = Annotated[
    list[str] | None,
    typer.Option(help="A column to stratify and report by. Repeatable.", show_default="all with few values"),
]
MostFrames = Annotated[int, typer.Option(help="Videos are sampled evenly, to give at most this many frames.")]


@app.command()
@with_selection
def train(
    sheet: Sheet,
    selection: Selection,
    out: Annotated[Path, typer.Option(help="The model's folder, for `contact --model`.")],
    classifier: Annotated[str | None, typer.Option(help=f"{_CLASSIFIERS}.", show_default="gazenet")] = None,
    start: Start = None,
    steps: Steps = None,
    width: Width = None,
    seed: Seed = 0,
    by: By = None,
    most_frames: MostFrames = 100_000,
    face_detector: FaceDetectorOption = "mediapipe",
) -> None:
    """Train an eye-contact model on your own coding. An interrupted run goes on where it stopped."""
    from lookcoder.core.progress import show_progress
    from lookcoder.jobs import training
    from lookcoder.report.crossval import SCORE_HEADERS
    from lookcoder.report.html import number

    with show_progress():
        card = training.train(
            sheet,
            out,
            classifier=classifier,
            start=start,
            steps=steps,
            width=width,
            seed=seed,
            by=by,
            selection=selection,
            most_frames=most_frames,
            face_detector=face_detector,
        )
    warn(card.warnings)
    if card.scores:
        row = [number(card.scores.get(name)) for name in [*SCORE_HEADERS, "threshold"]]
        title = f"On unseen participants ({card.scores['participants']} of {card.data['participants']})"
        print_table(title, [*SCORE_HEADERS.values(), "Threshold"], [row])
    if "auc_pr_before" in card.scores:
        say(f"Before this training, AUC-PR was {number(card.scores['auc_pr_before'])}.")
    say(f"Saved the model. Use it with: lookcoder contact VIDEO --out DIR --model {out}")


@app.command()
@with_selection
def crossval(
    sheet: Sheet,
    selection: Selection,
    out: Annotated[Path, typer.Option(help="The folder for the report and its tables.")],
    classifier: Annotated[
        list[str] | None, typer.Option(help=f"{_CLASSIFIERS}. Repeatable.", show_default="all")
    ] = None,
    folds: Annotated[int, typer.Option(help="No participant is in two of them.")] = 5,
    start: Start = None,
    steps: Steps = None,
    width: Width = None,
    seed: Seed = 0,
    by: By = None,
    most_frames: MostFrames = 100_000,
    face_detector: FaceDetectorOption = "mediapipe",
) -> None:
    """Compare eye-contact classifiers on your own coding, by the paper's protocol."""
    from lookcoder.core.progress import show_progress
    from lookcoder.jobs.training import cross_validate
    from lookcoder.report.crossval import SCORE_HEADERS, score_rows

    names = [name for listed in classifier or [] for name in listed.split(",")]
    with show_progress():
        outcome = cross_validate(
            sheet,
            out,
            classifiers=names,
            folds=folds,
            start=start,
            steps=steps,
            width=width,
            seed=seed,
            by=by,
            selection=selection,
            most_frames=most_frames,
            face_detector=face_detector,
        )
    warn(outcome.warnings)
    overall = score_rows(outcome.scores[outcome.scores["column"] == ""])
    print_table(
        "On unseen participants",
        ["Classifier", "Frames", *SCORE_HEADERS.values()],
        [row[1:] for row in overall],
    )
    say(f"Wrote {out / 'report.html'}")
