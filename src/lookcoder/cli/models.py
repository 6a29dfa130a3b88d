"""`models`."""

from pathlib import Path
from typing import Annotated

import typer

from lookcoder.cli.messages import print_table, say
from lookcoder.looks.settings import LookSettings

app = typer.Typer()


@app.command()
def models(
    fetch: Annotated[
        bool, typer.Option("--fetch", help="Download and prepare them, for offline use.")
    ] = False,
    targets: Annotated[bool, typer.Option("--targets", help="List what the detector can find.")] = False,
    detector: Annotated[str, typer.Option(help="The detector to fetch or list.")] = LookSettings.detector,
    yunet: Annotated[bool, typer.Option("--yunet", help="Fetch the face detector YuNet too.")] = False,
    mediapipe: Annotated[
        Path | None, typer.Option(help="Fetch, taking MediaPipe's three .tflite files from this folder.")
    ] = None,
) -> None:
    """List the models with their licences, or fetch them for offline use."""
    from lookcoder.core.progress import show_progress
    from lookcoder.jobs.models import fetch_models, list_models
    from lookcoder.vision.classes import describe_targets
    from lookcoder.vision.detector import Detector
    from lookcoder.vision.store import store_folder

    with show_progress():
        if fetch or yunet or mediapipe:
            fetch_models(detector, yunet=yunet, mediapipe_folder=mediapipe)
        names = describe_targets(Detector(detector).labels) if targets else None
    if names:
        print("\n".join(names))
        return
    rows = [(one.name, one.job, one.licence, "yes" if one.ready else "no") for one in list_models()]
    print_table("Models", ["Name", "For", "Licence", "Ready"], rows)
    say(f"The model store is {store_folder()}. LOOKCODER_MODELS moves it.")
