"""`contact`: eye contact in a video or in pictures."""

from pathlib import Path
from typing import Annotated

import typer

from lookcoder.cli.examples import named_pictures
from lookcoder.cli.messages import print_table, print_totals, say, warn

app = typer.Typer()

FaceDetectorOption = Annotated[str, typer.Option(help="mediapipe, yunet, or a YuNet .onnx file.")]


@app.command()
def contact(
    source: Annotated[Path, typer.Argument(help="A point-of-view video, or a folder of pictures.")],
    out: Annotated[Path, typer.Option(help="The result folder. Running again reuses what the networks saw.")],
    person: Annotated[
        str | None,
        typer.Option(help="Keep one person's looks: their number in the report, name or photograph."),
    ] = None,
    example: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=IMAGE", help="Name a person by a photograph. Repeatable."),
    ] = None,
    most_people: Annotated[
        int | None, typer.Option(help="How many people there are at most, should one be taken for two.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(help="A folder that `train` wrote, or 'iris' for geometry alone.")
    ] = None,
    threshold: Annotated[
        float | None, typer.Option(help="The least score that counts as contact.", show_default="the model's")
    ] = None,
    face_detector: FaceDetectorOption = "mediapipe",
    overlay: Annotated[bool, typer.Option("--overlay", help="Also write overlay.mp4.")] = False,
) -> None:
    """Find when each person looks into the camera."""
    from lookcoder.core.progress import show_progress
    from lookcoder.jobs.contact import find_eye_contact

    with show_progress():
        result = find_eye_contact(
            source,
            out,
            person=person,
            people=named_pictures(example),
            most_people=most_people,
            model=model,
            face_detector=face_detector,
            threshold=threshold,
            overlay=overlay,
        )
    warn(result.run.warnings)
    kept = result.run.parameters["person"]
    people = [kept] if kept else [found["instance"] for found in result.run.details["people"]]
    looks_of = {who: [look for look in result.looks if look.instance == who] for who in people}
    if people and result.run.video:
        print_totals("Eye contact", "Person", looks_of, result.duration_s)
    elif people:
        header = ["Face", f"Of {len(result.frames)} pictures, with contact"]
        print_table("Eye contact", header, [(who, len(looks)) for who, looks in looks_of.items()])
    say(f"Wrote {out / 'report.html'}")
