"""Writing looks for coding tools, and converting between their files."""

import re
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from lookcoder.coding import bids, boris, boris_project, datavyu, elan
from lookcoder.coding.annotations import Annotated, Annotation
from lookcoder.coding.choosing import choose_looks, observations
from lookcoder.coding.reader import read_annotations
from lookcoder.coding.selection import Selection
from lookcoder.coding.video_time import in_file_time, part_named
from lookcoder.core.corrections import apply_corrections
from lookcoder.core.errors import InputError
from lookcoder.core.files import written_whole
from lookcoder.core.looks import Coding, looks_table
from lookcoder.core.own_csv import write_csv
from lookcoder.core.result_folder import finish_publishing
from lookcoder.core.results import Result, is_result, read_machine_result
from lookcoder.core.video import Video

Writer = Callable[[Coding, Path], dict[Path, bytes]]
_TOOLS: dict[str, Writer] = {
    ".eaf": elan.write,
    ".boris": boris_project.write,
    ".tsv": boris.write,
    ".opf": datavyu.write,
}
"""These count time in a video file, from zero."""
_DATE = re.compile(rb"\d{4}-\d\d-\d\dT[-+:\d]+")


def convert_coding(
    source: str | Path,
    out: str | Path,
    selection: Selection | None = None,
    *,
    video: str | Path | None = None,
    overwrite: bool = False,
) -> Coding:
    """Write the looks of a coding file or result folder in the format that `out` ends in, and return them.

    `video` is linked in place of the one that the source names.
    """
    source, out, selection = Path(source), Path(out), selection or Selection()
    for_tool, linked = _tool(out) is not None, Path(video) if video else None
    table = source / "looks.csv" if source.is_dir() else source
    if source.is_dir() and not is_result(source):
        raise InputError(f"{source}: this folder is no lookcoder result. Name a coding file in it.")
    if out.exists() and table.exists() and out.samefile(table):
        raise InputError(f"{out}: this is the file to be read, which is never changed. Give a new name.")
    if linked and not linked.is_file():
        raise InputError(f"{linked}: there is no such video file. Check the path.")
    if table.name == "looks.csv" and is_result(table.parent):
        result = _result(table.parent)
        found = _annotated(source, result) if source.is_dir() else read_annotations(table, selection)
        coding = choose_looks(found, replace(selection, video=None))
        if for_tool or selection.video:
            coding = _for_video(coding, result.video, source, selection.video, linked)
    else:
        coding = _read(source, selection, keep_all=out.suffix.lower() == ".csv")
    return write_coding(replace(coding, video=linked) if linked else coding, out, overwrite=overwrite)


def write_coding(coding: Coding, out: str | Path, *, overwrite: bool = False) -> Coding:
    """Write looks in the format that `out` ends in, and return them with any problems that this raised.

    The endings are .csv, .eaf (ELAN), .boris or .tsv (BORIS), .opf (Datavyu) and events.tsv (BIDS). A file
    with other contents is replaced only with `overwrite`, as a coder may have worked on it.
    """
    out = Path(out)
    tool = _tool(out)
    coding = _from_zero(coding) if tool else coding
    write = tool or (_write_csv if out.suffix.lower() == ".csv" else bids.write)
    contents = write(coding, out)
    if out.is_dir() or (not overwrite and _holds_other_work(out, contents[out])):
        raise InputError(
            f"{out}: it exists already, and may hold a coder's work. Give a new name, or --overwrite."
        )
    out.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        for path, content in contents.items():
            if path == out or overwrite or not path.exists():  # a lab's own BIDS description stays
                stack.enter_context(written_whole(path)).write_bytes(content)
    return coding


def _write_csv(coding: Coding, path: Path) -> dict[Path, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        write_csv(looks_table(coding.looks), file := Path(folder, "looks.csv"))
        return {path: file.read_bytes()}


def _holds_other_work(path: Path, content: bytes) -> bool:
    """Say whether a file has contents that differ from these in more than the date of writing."""
    return path.exists() and _DATE.sub(b"", path.read_bytes()) not in (b"", _DATE.sub(b"", content))


def _tool(out: Path) -> Writer | None:
    """Return the writer for a coding tool's file, or None for a plain table."""
    if out.suffix.lower() == ".csv" or out.name.lower().endswith("events.tsv"):
        return None
    if tool := _TOOLS.get(out.suffix.lower()):
        return tool
    raise InputError(
        f"{out}: its ending names no format. Use .csv, .eaf (ELAN), .boris or .tsv (BORIS), .opf (Datavyu) "
        "or _events.tsv (BIDS)."
    )


def _result(folder: Path) -> Result:
    finish_publishing(folder)
    result = apply_corrections(read_machine_result(folder), folder)
    if not result.run.video:
        raise InputError(f"{folder}: this result is of pictures, which have no looks in time. Use faces.csv.")
    return result


def _annotated(folder: Path, result: Result) -> Annotated:
    rows = [
        Annotation("", k.target, k.onset_s, k.offset_s, k.target, k.instance, k.confidence, extra=k.extra)
        for k in result.looks
    ]
    return Annotated(folder, rows)


def _read(source: Path, selection: Selection, keep_all: bool) -> Coding:
    """With `keep_all`, a file of several observations gives them all, each look marked with its own."""
    found = read_annotations(source, selection)
    names = observations(found)
    if not keep_all or selection.observation is not None or len(names) == 1:
        return choose_looks(found, selection)
    codings = {name: choose_looks(found, replace(selection, observation=name)) for name in names}
    looks = [
        replace(k, extra=k.extra | {"observation": name}) for name, c in codings.items() for k in c.looks
    ]
    note = f"{source.name} holds {len(names)} observations, which the column 'observation' tells apart."
    return Coding(tuple(looks), None, (note, *dict.fromkeys(p for c in codings.values() for p in c.problems)))


def _for_video(coding: Coding, video: Video, folder: Path, number: int | None, linked: Path | None) -> Coding:
    """Link one of a result's video files, and give the looks their times in it."""
    parts = [part for part in video.parts if len(part.times_s)]
    if number and number > len(parts):
        raise InputError(f"{folder}: its video has {len(parts)} parts, so there is no number {number}.")
    if linked and not number and not part_named(video, linked):
        return coding  # such as the overlay, which plays on the recording's clock
    first_present = next((part for part in parts if part.path.is_file()), parts[0])
    part = parts[number - 1] if number else part_named(video, linked) or first_present
    end_s = video.ends_s[video.times_s.searchsorted(part.times_s[-1])]
    looks, problems = coding.looks, coding.problems
    inside = tuple(look for look in looks if look.offset_s > part.times_s[0] and look.onset_s < end_s)
    if number:
        looks = inside
    elif len(inside) < len(looks):
        problems += (
            f"{len(looks) - len(inside)} looks lie in other parts of the video than {part.path.name}. To see "
            "them in their video, convert each part with --video-number.",
        )
    return Coding(in_file_time(looks, part), part.path, problems)


def _from_zero(coding: Coding) -> Coding:
    early = [look for look in coding.looks if look.onset_s < 0]
    if not early:
        return coding
    kept = tuple(
        replace(k, onset_s=max(k.onset_s, 0.0)) for k in coding.looks if k.offset_s > 0 or k.onset_s >= 0
    )
    note = (
        f"{len(early)} looks start before the video does. They were clipped to its start, and "
        f"{len(coding.looks) - len(kept)} that also end before it were left out."
    )
    return replace(coding, looks=kept, problems=(*coding.problems, note))
