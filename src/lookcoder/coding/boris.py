"""BORIS's tabular and aggregated exports, in the layouts before and after version 8.9."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from lookcoder.coding import intervals
from lookcoder.coding.annotations import Annotated, Annotation, Media, media_path
from lookcoder.coding.lanes import milliseconds
from lookcoder.coding.selection import Selection
from lookcoder.coding.tsv import tsv_bytes
from lookcoder.core.cells import find_header, key
from lookcoder.core.looks import Coding, Look
from lookcoder.core.sheets import Sheet
from lookcoder.core.tables import Header, Table

_NOBODY = "No focal subject"
_BEHAVIOUR = ("Behavior", "Behaviour")
_STATUS = ("Status", "Behavior type", "Behaviour type")
_MEDIA = ("Media file name", "Media file path", "Media file")
_LENGTHS = ("Media duration (s)", "Total length")
_CONFIDENCE = "confidence "
_WRITTEN = (
    *("Observation id", "Observation date", "Description", "Observation type", "Source", "Time offset (s)"),
    *("Subject", "Behavior", "Behavioral category", "Behavior type", "Start (s)", "Stop (s)", "Duration (s)"),
    *("Media file name", "Comment start", "Comment stop"),
)


def is_header(keys: list[str]) -> bool:
    timed = find_header(keys, "Time", "Start (s)") and find_header(keys, *_STATUS, "Observation id")
    return bool(timed and find_header(keys, *_BEHAVIOUR))


def missing_header(path: Path, sheets: Sequence[Sheet]) -> Header | None:
    """Make up the header of an aggregated export that has none, as when files were joined."""
    for sheet in sheets:
        for number, row in enumerate(sheet.top):
            kind = next((n for n in range(5, len(row) - 2) if row[n] in ("STATE", "POINT")), None)
            if kind and re.fullmatch(r"-?\d+([.,]\d+)?", row[kind + 1]):
                cells = ["Observation id", *[""] * (kind - 5), "Subject", "Behavior", "", "Modifiers"]
                videos = (n for n in range(1, kind - 5) if re.search(r"\.[a-zA-Z]\w\w\w?$", row[n]))
                if place := next(videos, None):
                    cells[place] = "Media file"
                return Header(path, sheet, number - 1, [*cells, "Behavior type", "Start (s)", "Stop (s)"])
    return None


def read(header: Header, selection: Selection) -> Annotated:
    table, found = header.read(), Annotated(header.path)
    above = {key(row[0]): row[1] for row in reversed(header.preamble) if len(row) > 1}
    names = [name or above.get("observation_id", "") for name in table.text_or_blank("Observation id")]
    cells = table.text_or_blank("Time offset (s)")
    shifts = np.nan_to_num(
        [intervals.number_or_nan(cell or above.get("time_offset_s", "")) for cell in cells]
    )
    if table.find("Start (s)"):
        times = {"onset": table.need("Start (s)"), "offset": table.find("Stop (s)")}
        times["duration"] = table.find("Duration (s)")
    else:
        times = {"onset": table.need("Time")}
    spans = intervals.read_spans(table, times, selection, "s", found) - shifts[:, None]
    modifiers = [table.text(name) for name in table.headers if "modifier" in key(name)]
    rows = zip(
        names,
        table.text_or_blank("Subject"),
        table.text(table.need(*_BEHAVIOUR)),
        ["|".join(filter(None, row)) for row in zip(*modifiers, strict=True)] or [""] * len(table),
        table.text_or_blank("Comment start", "Comment"),
        strict=True,
    )
    events = [event(*row, *span) for row, span in zip(rows, spans.tolist(), strict=True)]
    statuses = [""] * len(table) if table.find("Start (s)") else _statuses(table)
    marks = sorted(zip(events, statuses, strict=True), key=lambda mark: np.nan_to_num(mark[0].onset_s))
    pair(found, [mark for mark in marks if not math.isnan(mark[0].onset_s)])
    order = np.argsort(spans[:, 0], kind="stable").tolist()
    stated = [table.text_or_blank(*titles) for titles in (("Source",), _MEDIA, _LENGTHS)]
    rows_of: dict[str, list[int]] = {name: [] for name in names}
    for row in order:
        rows_of[names[row]].append(row)
    for name, own in rows_of.items():
        found.media[name] = _media(header, *([column[row] for row in own] for column in stated))
        note_offset(found, name, float(shifts[own[0]]))
    return found


def _statuses(table: Table) -> list[str]:
    statuses = [key(cell).upper() for cell in table.text(table.need(*_STATUS))]
    for row, status in enumerate(statuses):
        if status not in ("START", "STOP", "POINT"):
            raise table.error(row, f"its status is {status!r}. Make it START, STOP or POINT.")
    return statuses


def event(
    observation: str,
    subject: str,
    behaviour: str,
    modifiers: str,
    comment: str,
    onset_s: float,
    offset_s: float,
) -> Annotation:
    parts = [part for part in re.split(r"[|,]", modifiers) if part not in ("", "None", "NA")]
    aliases = [name for part in parts for name in (f"{behaviour}:{part}", part)]
    sure = math.nan
    if comment.startswith(_CONFIDENCE):
        sure = intervals.number_or_nan(comment.removeprefix(_CONFIDENCE))
    who = "" if subject == _NOBODY else subject
    extra: dict[str, float | str] = {
        "modifiers": "|".join(parts),
        "comment": comment if math.isnan(sure) else "",
    }
    return Annotation(
        who or _NOBODY, behaviour, onset_s, offset_s, behaviour, who, sure, observation, tuple(aliases), extra
    )


def pair(found: Annotated, marks: Iterable[tuple[Annotation, str]]) -> None:
    """Join each START to its STOP. A TOGGLE is whichever is due; any other mark is whole as it is."""
    waiting: dict[tuple[object, ...], list[Annotation]] = {}
    for mark, status in marks:
        started = waiting.setdefault((mark.observation, mark.tier, mark.label, mark.extra["modifiers"]), [])
        if status == "START" or (status == "TOGGLE" and not started):
            started.append(mark)
        elif status not in ("STOP", "TOGGLE"):
            found.annotations.append(mark)
        elif not started:
            _unpaired(found, mark, "stops but never starts")
        else:
            # A look can start at the very time at which the last one stops, and be listed first.
            start = started.pop(-2 if len(started) > 1 and started[-1].onset_s == mark.onset_s else -1)
            found.annotations.append(replace(start, offset_s=mark.onset_s))
    for mark in (mark for started in waiting.values() for mark in started):
        _unpaired(found, mark, "starts but never stops")


def _unpaired(found: Annotated, mark: Annotation, what: str) -> None:
    found.warn(
        f"{mark.label!r} at {mark.onset_s:.3f} s is unpaired: it {what}. It was left out.", mark.observation
    )


def note_offset(found: Annotated, observation: str, offset_s: float) -> None:
    if offset_s:
        found.warn(
            f"the time offset of {offset_s:g} s was taken off, to give times in the video.", observation
        )


def _media(header: Header, sources: list[str], files: list[str], durations: list[str]) -> list[Media]:
    """Return the videos of the first player, from the cells of one observation."""
    if source := re.match(r"player #1:\s*([^|]*)", sources[0], re.IGNORECASE):
        names = source[1].split(";")
    else:
        names = [line[1] for line in header.preamble if len(line) > 1 and key(line[0]) == "player_1"]
        names = names or list(dict.fromkeys(files))
    names = [name.strip() for name in names if name.strip() not in ("", "NA", "LIVE", "Not found")]
    lengths = [intervals.number_or_nan(cell) for cell in durations[0].partition("|")[0].split(";")]
    lengths = lengths if len(lengths) == len(names) else [math.nan] * len(names)
    return [Media(media_path(name, header.path), length) for name, length in zip(names, lengths, strict=True)]


def comment(look: Look) -> str:
    return "" if math.isnan(look.confidence) else f"{_CONFIDENCE}{look.confidence:g}"


def write(coding: Coding, path: Path) -> dict[Path, bytes]:
    """Write aggregated events."""
    video = str(coding.video.absolute()) if coding.video else ""
    source = [path.stem, "", "", "Media file(s)", video and f"player #1:{video}", 0.0]
    rows: list[Sequence[object]] = [_WRITTEN]
    for look in coding.looks:
        start, stop = milliseconds(look)
        times = [start / 1000, stop / 1000, (stop - start) / 1000]
        kind = "STATE" if stop > start else "POINT"
        rows.append(
            [*source, look.instance or _NOBODY, look.target, "", kind, *times, video, comment(look), ""]
        )
    return {path: tsv_bytes(rows, decimals=3)}
