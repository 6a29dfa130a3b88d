"""The report on one recording, or on one folder of images."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from lookcoder.analysis.measures import FACE_REGIONS
from lookcoder.analysis.spans import length
from lookcoder.core.corrections import face_targets, scores_of
from lookcoder.core.edited_looks import REVIEW
from lookcoder.core.looks import look_spans, looks_table
from lookcoder.core.results import Result
from lookcoder.core.timeline import frame_ends, frame_interval, spans_of
from lookcoder.report.charts import TimeAxis
from lookcoder.report.colours import colours_of
from lookcoder.report.gallery import pictured, portrait
from lookcoder.report.html import write_page
from lookcoder.report.lanes import Lane, lanes_of
from lookcoder.report.totals import totals, unobserved_spans

Context = dict[str, Any]

_MOST_INSTANCES = 4
_STRIP_PICTURES = 5
_FACES_IN_GALLERY = 32


def write_report(result: Result, path: Path) -> None:
    """Write one HTML file that needs no other."""
    run = result.run
    common = {"run": run, "name": Path(run.source).name, "parameters": list(_flattened(run.parameters))}
    if not run.video:
        write_page("result_images.html", path, **common, **_images(result))
    elif run.job == "contact":
        write_page("result_contact.html", path, **common, **_recording(result), **_contact(result))
    else:
        write_page("result_looks.html", path, **common, **_recording(result), **_looks(result))


def _recording(result: Result) -> Context:
    axis = TimeAxis(result.duration_s)
    return {
        "axis": axis,
        "duration_s": axis.duration_s,
        "frame_count": len(result.frames),
        "frame_rate": 1 / frame_interval(result.times_s),
        "look_count": len(result.looks),
        "checked_count": sum(REVIEW in look.extra for look in result.looks),
        "observed_s": length(result.observed_s),
        "unobserved": [
            {"reason": reason, "spans": spans, "time_s": length(spans), "longest_s": np.diff(spans).max()}
            for reason, spans in unobserved_spans(result).items()
        ],
    }


def _looks(result: Result) -> Context:
    times_s, ends_s, observed = result.times_s, frame_ends(result.times_s), result.observed_s
    lanes = lanes_of(result)

    def row(name: str, target: str, own: list[Lane], instance: str | None = None) -> Context:
        looks = sorted((look for lane in own for look in lane.looks), key=lambda look: look.onset_s)
        visible = spans_of(result.tracks.visible(target, len(times_s), instance), times_s, ends_s)
        figures = totals(looks, float(ends_s[-1]), observed, visible)
        return {
            "name": name,
            "looks": looks,
            "spans": look_spans(looks),
            "visible": visible,
            "totals": figures,
        }

    targets = []
    for target, colour in colours_of([*result.run.targets, *(lane.label[0] for lane in lanes)]).items():
        own = [lane for lane in lanes if lane.label[0] == target]
        looked_at = [lane for lane in own if lane.looks]
        apart = looked_at if 1 < len(looked_at) <= _MOST_INSTANCES else []
        whole = row(target, target, own)
        instances = [row(lane.name, target, [lane], lane.label[1]) for lane in apart]
        targets.append(
            whole | {"colour": colour, "instances": instances, "gallery": pictured(result, whole["looks"])}
        )
    return {
        "targets": targets,
        "looking_s": length(look_spans(result.looks)),
        "face_parts": _face_parts(result),
        "drift": _drift(result),
        "offsets": [
            (start_s, stop_s, *np.divide(shift_px, result.run.details["px_per_degree"]))
            for start_s, stop_s, *shift_px in result.run.details.get("review", {}).get("offsets", [])
        ],
    }


def _face_parts(result: Result) -> list[Context]:
    rows = []
    for target in face_targets(result.run):
        looks = [look for look in result.looks if look.target == target]
        # A look whose times a person has set has no such columns.
        parts = looks_table(look for look in looks if FACE_REGIONS[0] in look.extra)
        measured = parts.reindex(columns=list(FACE_REGIONS)).dropna().astype(float)
        if looks:
            counts = {"looks": len(looks), "too_small": len(parts) - len(measured), "measured": len(measured)}
            rows.append({"target": target, "times_s": measured.sum(min_count=1).tolist()} | counts)
    return rows


def _drift(result: Result) -> Context | None:
    drift = result.run.details.get("drift")
    if not drift or not drift["times_s"]:
        return None
    times_s, x_deg, y_deg = (np.array(drift[name], float) for name in ("times_s", "x_deg", "y_deg"))
    limit = max(1.0, float(np.ceil(np.abs([x_deg, y_deg]).max())))
    axis, everywhere = TimeAxis(result.duration_s), np.linspace(0, result.duration_s, 500)
    return {
        "median_deg": drift["median_deg"],
        "largest_deg": np.hypot(x_deg, y_deg).max(),
        "limit_deg": limit,
        "lines": [
            axis.line(everywhere, np.interp(everywhere, times_s, v), -limit, limit) for v in (x_deg, y_deg)
        ],
    }


def _contact(result: Result) -> Context:
    times_s, ends_s, axis = result.times_s, frame_ends(result.times_s), TimeAxis(result.duration_s)
    chosen, people = result.run.parameters["person"], []
    for lane in lanes_of(result):
        person = lane.label[1]
        scores = scores_of(result, person)
        seen = spans_of(np.isfinite(scores), times_s, ends_s)
        people.append(
            {
                "lane": lane,
                "counted": chosen is None or str(chosen) == person,
                "portrait": portrait(result, person),
                "spans": look_spans(lane.looks),
                "seen": seen,
                "line": axis.line(times_s, scores, 0, 1),
                "totals": totals(lane.looks, axis.duration_s, seen, seen),
                "gallery": pictured(result, lane.looks, person, _STRIP_PICTURES),
            }
        )
    return {"people": people, "chosen": chosen}


def _images(result: Result) -> Context:
    assert result.faces is not None
    faces, thumbnails = result.faces, result.thumbnails
    threshold = result.run.parameters["threshold"]
    kept = pd.DataFrame({"frame": thumbnails.frame, "person": thumbnails.instance, "jpeg": thumbnails.jpegs})
    scored = faces.dropna(subset="score")
    shown = scored.merge(kept.astype({"person": str}), on=["frame", "person"])
    shown = shown.sort_values("score", kind="stable")
    all_fit = len(shown) <= 2 * _FACES_IN_GALLERY
    near = (shown["score"] - threshold).abs().nsmallest(0 if all_fit else _FACES_IN_GALLERY)
    galleries = {
        "Highest scores": shown[shown["score"] >= threshold][::-1][:_FACES_IN_GALLERY],
        "Nearest the threshold": shown[shown.index.isin(near.index)][::-1],
        "Lowest scores": shown[shown["score"] < threshold][:_FACES_IN_GALLERY],
    }
    return {
        "image_count": len(result.frames),
        "faceless_count": len(result.frames) - faces["frame"].nunique(),
        "face_count": len(faces),
        "scored_count": len(scored),
        "contact_count": int((scored["score"] >= threshold).sum()),
        "histogram": np.histogram(scored["score"], bins=20, range=(0, 1))[0].tolist(),
        "galleries": {title: rows.to_dict("records") for title, rows in galleries.items() if len(rows)},
    }


def _flattened(parameters: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in parameters.items():
        if isinstance(value, Mapping) and value:
            yield from _flattened(value, f"{prefix}{name}.")
        elif isinstance(value, list | tuple | Mapping):
            yield prefix + name, ", ".join(map(str, value)) or "none"
        else:
            yield prefix + name, "none" if value is None else str(value)
