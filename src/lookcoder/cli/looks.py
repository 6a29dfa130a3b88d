"""`looks` and `tune`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from lookcoder.cli.examples import named_pictures
from lookcoder.cli.file_options import with_gaze_columns, with_selection
from lookcoder.cli.messages import print_table, print_totals, say, warn
from lookcoder.coding.selection import Selection
from lookcoder.core.errors import InputError
from lookcoder.devices.columns import GazeColumns
from lookcoder.looks.settings import LookSettings, Method, read_settings

app = typer.Typer()

TargetsOption = Annotated[
    str | None,
    typer.Option(
        help='COCO classes and "face", such as "cup,stop sign,face".', show_default="the looks paper's seven"
    ),
]
ExampleOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME=IMAGE", help="Add an object or a person as a target, by a picture. Repeatable."
    ),
]


def _setting(name: str, description: str, *flags: str) -> object:
    default = getattr(LookSettings, name)
    shown = f"{default:.3g}" if isinstance(default, float) else str(default)
    return typer.Option(*flags, help=description, show_default=shown, rich_help_panel="Settings")


@app.command()
@with_gaze_columns
def looks(
    context: typer.Context,
    columns: GazeColumns,
    recording: Annotated[Path, typer.Argument(help="A recording as it came off the device, or a video.")],
    out: Annotated[Path, typer.Option(help="The result folder. Running again reuses what the networks saw.")],
    targets: TargetsOption = None,
    example: ExampleOption = None,
    gaze: Annotated[Path | None, typer.Option(help="The gaze table of a plain video.")] = None,
    overlay: Annotated[bool, typer.Option("--overlay", help="Also write overlay.mp4.")] = False,
    settings: Annotated[Path | None, typer.Option(help="The settings.json that `tune` wrote.")] = None,
    method: Annotated[Method | None, _setting("method", "Ours, the looks paper's, or its baseline.")] = None,
    detector: Annotated[
        str | None, _setting("detector", "A transformers detector, by name or folder.")
    ] = None,
    face_detector: Annotated[
        str | None, _setting("face_detector", "mediapipe, yunet, or a YuNet file.")
    ] = None,
    device: Annotated[
        str | None, _setting("device", "cuda runs the detector on a GPU, through torch.")
    ] = None,
    detect_every_s: Annotated[
        float | None, _setting("detect_every_s", "The longest wait for a detection.")
    ] = None,
    min_score: Annotated[float | None, _setting("min_score", "How sure the detector must be.")] = None,
    min_look_s: Annotated[float | None, _setting("min_look_s", "Shorter looks are dropped.")] = None,
    max_gap_s: Annotated[float | None, _setting("max_gap_s", "Longer lost gaze splits a look.")] = None,
    margin_deg: Annotated[
        float | None, _setting("margin_deg", "fixation: the reach round an object.")
    ] = None,
    correct_drift: Annotated[
        bool | None, _setting("correct_drift", "fixation: correct calibration.", "--drift/--no-drift")
    ] = None,
    tracker_error_deg: Annotated[
        float | None, _setting("tracker_error_deg", "Limits telling eyes from mouth.")
    ] = None,
    epsilon_px: Annotated[float | None, _setting("epsilon_px", "cluster: radius at 1280 px wide.")] = None,
    min_points: Annotated[int | None, _setting("min_points", "cluster: neighbours at 60 fps.")] = None,
    entry_s: Annotated[
        float | None, _setting("entry_s", "runlength: time inside that starts a look.")
    ] = None,
    exit_s: Annotated[float | None, _setting("exit_s", "runlength: time outside that ends it.")] = None,
) -> None:
    """Find when the wearer of eye-tracking glasses looks at which object or face."""
    options = context.params
    given = {name: options[name] for name in vars(LookSettings()) if options[name] is not None}
    chosen = replace(read_settings(settings)[0] if settings else LookSettings(), **given)

    from lookcoder.core.progress import show_progress
    from lookcoder.devices.reader import read_recording
    from lookcoder.jobs.looks import find_looks

    with show_progress():
        opened = read_recording(recording, gaze, columns)
        result = find_looks(
            opened, targets, out, examples=named_pictures(example), settings=chosen, overlay=overlay
        )
    for name in result.run.parameters["examples"]:
        kind = "a person" if name in result.run.details["face_targets"] else "an object"
        say(f"The example {name!r} was taken for {kind}.")
    warn(result.run.warnings)
    looks_at = {
        target: [look for look in result.looks if look.target == target] for target in result.run.targets
    }
    print_totals("Looks", "Target", looks_at, result.duration_s)
    say(f"Wrote {out / 'report.html'}")


@app.command()
@with_selection
@with_gaze_columns
def tune(
    columns: GazeColumns,
    selection: Selection,
    sheet: Annotated[
        Path, typer.Argument(help="A table with the columns participant, recording and coding.")
    ],
    out: Annotated[Path, typer.Option(help="The folder for settings.json and the report.")],
    method: Annotated[
        Method | None,
        typer.Option(help="Fits the margin, epsilon, or entry and exit.", show_default=LookSettings.method),
    ] = None,
    targets: Annotated[str | None, typer.Option(show_default="every label in the codings")] = None,
    example: ExampleOption = None,
    weight: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SCORE=WEIGHT",
            help="Of accuracy, precision, recall, kappa, extra, false, missed, wrong, latency. Repeatable.",
            show_default="accuracy=1",
        ),
    ] = None,
    settings: Annotated[Path | None, typer.Option(help="A settings.json to start from.")] = None,
) -> None:
    """Fit a method's parameters to your own coding, leaving one participant out at a time."""
    from lookcoder.core.progress import show_progress
    from lookcoder.jobs import tune as job
    from lookcoder.report.tuning import HEADER, tuning_rows

    with show_progress():
        tuning = job.tune(
            sheet,
            out,
            targets,
            method=method,
            weights=dict(map(_weight, weight or [])),
            examples=named_pictures(example),
            settings=read_settings(settings)[0] if settings else None,
            columns=columns,
            selection=selection,
        )
    warn(tuning.warnings)
    print_table("Tuning", HEADER, tuning_rows(tuning))
    say(f"Wrote {out / 'tuning.html'}. Use the fit with: lookcoder looks --settings {out / 'settings.json'}")


def _weight(given: str) -> tuple[str, float]:
    name, _, number = given.partition("=")
    try:
        return name.strip().lower(), float(number)
    except ValueError:
        raise InputError(f"--weight {given}: give a score and a number, as in --weight recall=0.5.") from None
