"""`inspect` and `convert`."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from lookcoder.cli.file_options import with_gaze_columns, with_selection
from lookcoder.cli.messages import print_table, say, warn
from lookcoder.coding.selection import Selection
from lookcoder.core.errors import InputError
from lookcoder.devices.columns import GazeColumns

app = typer.Typer()


@app.command()
@with_gaze_columns
def inspect(
    recording: Annotated[
        Path, typer.Argument(help="A recording's folder, a file in it, or a folder of several.")
    ],
    gaze: Annotated[Path | None, typer.Option(help="The gaze file for a plain video.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    *,
    columns: GazeColumns,
) -> None:
    """Say what a recording holds and what is wrong with it."""
    from lookcoder.devices.reader import read_recording
    from lookcoder.devices.several import SeveralRecordingsError
    from lookcoder.devices.summary import summarise

    try:
        summary = summarise(read_recording(recording, gaze, columns))
    except SeveralRecordingsError as several:
        say(str(several))
        summaries = []
        for name in several.names:
            try:
                found = summarise(read_recording(recording, gaze, replace(columns, recording=name)))
            except InputError as error:
                found = {"error": str(error)}
            summaries.append({"name": name} | found)
        _show({"recordings": summaries}, as_json)
        raise typer.Exit(int(any("error" in found for found in summaries))) from None
    _show(summary, as_json)


def _show(summary: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print(json.dumps(summary, indent=2))
        return
    for found in summary.get("recordings", [summary]):
        if "error" in found:
            say(f"Error: {found['error']}")
            continue
        frame_rate, gaze_rate = (
            f", {found[rate]:g} a second" if found[rate] else ""
            for rate in ("frames_per_s", "gaze_samples_per_s")
        )
        video = ", ".join(Path(file).name for file in found["video_files"])
        rows = [
            ("Duration", f"{found['duration_s']:.2f} s"),
            ("Video", f"{video} ({found['width_px']}×{found['height_px']})" if video else "not found"),
            ("Frames", f"{found['frames']:,}{frame_rate}"),
            ("Gaze", f"{found['gaze_samples']:,} samples{gaze_rate}; {found['valid_gaze_samples']:,} valid"),
            ("Scale", f"{found['px_per_degree']:g} pixels a degree"),
            ("Blinks", found["blinks"]),
            ("Events", found["events"]),
        ]
        print_table(found.get("name", Path(found["path"]).resolve().name), ("Format", found["format"]), rows)
        warn(found["problems"])


@app.command()
@with_selection
def convert(
    source: Annotated[Path, typer.Argument(metavar="IN", help="A coding file, or a result folder.")],
    out: Annotated[
        Path,
        typer.Argument(
            metavar="OUT",
            help="Ends in .csv, .eaf (ELAN), .boris or .tsv (BORIS), .opf (Datavyu) or events.tsv (BIDS).",
        ),
    ],
    video: Annotated[Path | None, typer.Option(help="The video to link, if IN does not name it.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace OUT if it exists.")] = False,
    *,
    selection: Selection,
) -> None:
    """Convert looks between lookcoder's CSV and the files of coding tools."""
    from lookcoder.coding.convert import convert_coding

    coding = convert_coding(source, out, selection, video=video, overwrite=overwrite)
    warn(coding.problems)
    say(f"Wrote {len(coding.looks)} looks to {out}")
