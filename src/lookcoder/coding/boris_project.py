"""BORIS's project files, `.boris`."""

import datetime
import json
import math
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any

from lookcoder.coding import boris
from lookcoder.coding.annotations import Annotated, Media, media_path
from lookcoder.coding.lanes import lanes, milliseconds
from lookcoder.core.errors import InputError
from lookcoder.core.limits import read_json
from lookcoder.core.looks import Coding

_PLAYERS = 8


def read(path: Path) -> Annotated:
    project, found = read_json(path), Annotated(path)
    try:
        behaviours = project["behaviors_conf"].values()
        states = {behaviour["code"] for behaviour in behaviours if "state" in behaviour["type"].lower()}
        found.tiers = [subject["name"] for subject in project.get("subjects_conf", {}).values()]
        for name, observation in project["observations"].items():
            _read_observation(name, observation, states, found)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise InputError(
            f"{path}: it is no BORIS project, or is damaged. Save it again from BORIS."
        ) from error
    return found


def _read_observation(name: str, observation: dict[str, Any], states: set[str], found: Annotated) -> None:
    shift_s = float(observation.get("time offset") or 0)
    boris.note_offset(found, name, shift_s)
    marks = []
    for time, subject, code, modifiers, comment, *_ in observation["events"]:
        with suppress(TypeError, ValueError):  # an observation of pictures may have no times
            time_s = float(time) - shift_s
            mark = boris.event(name, subject, code, modifiers, comment, time_s, time_s)
            if math.isfinite(time_s):
                marks.append((mark, "TOGGLE" if code in states else "POINT"))
    if untimed := len(observation["events"]) - len(marks):
        found.warn(f"{untimed} events have no time, and were left out.", name)
    boris.pair(found, sorted(marks, key=lambda mark: mark[0].onset_s))
    lengths = observation.get("media_info", {}).get("length", {})
    videos = (observation.get("file") or {}).get("1", [])
    found.media[name] = [Media(media_path(v, found.path), float(lengths.get(v) or "nan")) for v in videos]


def write(coding: Coding, path: Path) -> dict[Path, bytes]:
    """Write one observation, with a state for each target and a subject for each instance."""
    groups = defaultdict(list)
    for look in coding.looks:
        groups[look.instance, look.target].append(look)
    events: list[list[Any]] = []
    for (subject, target), looks in groups.items():
        # BORIS pairs events in turn, so looks that overlap need a modifier to tell them apart.
        for number, lane in enumerate(lanes(looks), 1):
            for look in lane:
                for time, comment in zip(milliseconds(look), (boris.comment(look), ""), strict=True):
                    events.append([time / 1000, subject, target, str(number) if number > 1 else "", comment])
    now = datetime.datetime.now().isoformat(timespec="seconds")
    blank = {"key": "", "description": ""}
    state = {
        "type": "State event",
        **blank,
        "category": "",
        "modifiers": {},
        "excluded": "",
        "coding map": "",
    }
    observation = {
        "date": now,
        "description": "",
        "time offset": 0.0,
        "events": sorted(events, key=lambda event: event[0]),
        "independent_variables": {},
        "observation time interval": [0, 0],
        "close_behaviors_between_videos": False,
        "visualize_spectrogram": False,
        "visualize_waveform": False,
        "scan_sampling_time": 0,
        **_source(coding.video),
    }
    project = {
        "project_format_version": "7.0",
        "project_name": path.stem,
        "project_date": now,
        "project_description": "Looks exported by lookcoder",
        "time_format": "hh:mm:ss",
        "subjects_conf": dict(enumerate({**blank, "name": n} for n in sorted({s for s, _ in groups if s}))),
        "behaviors_conf": dict(enumerate({**state, "code": c} for c in sorted({t for _, t in groups}))),
        "behavioral_categories": [],
        "independent_variables": {},
        "coding_map": {},
        "behaviors_coding_map": [],
        "converters": {},
        "observations": {path.stem: observation},
    }
    return {path: json.dumps(project, indent=1).encode()}


def _source(video: Path | None) -> dict[str, Any]:
    if video is None:
        return {"type": "LIVE", "file": {}}
    from lookcoder.core.video import open_video  # not at the top, as reading needs no decoder

    name = str(video.absolute())
    details: dict[str, Any] = {"length": {}, "fps": {}, "hasVideo": {name: True}, "hasAudio": {name: False}}
    with suppress(InputError):
        opened = open_video(video)
        details["length"][name] = round(opened.duration_s, 3)
        details["fps"][name] = round(len(opened.times_s) / opened.duration_s, 3)
    files = {str(player): [name] if player == 1 else [] for player in range(1, _PLAYERS + 1)}
    return {"type": "MEDIA", "file": files, "media_info": details | {"offset": {"1": 0.0}}}
