"""ELAN's annotation files, `.eaf`."""

import datetime
import json
import mimetypes
import os
import re
from collections import defaultdict
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np

from lookcoder.coding.annotations import Annotated, Annotation, Media, media_path
from lookcoder.coding.lanes import lanes, milliseconds
from lookcoder.core import limits
from lookcoder.core.errors import InputError
from lookcoder.core.looks import EYE_CONTACT, Coding, Look

_SECONDS_PER = {"milliseconds": 1e-3, "PAL-frames": 1 / 25, "NTSC-frames": 1001 / 30000}
_DETAILS = "lookcoder"
"""A property that holds each look's instance and confidence. ELAN keeps it, and the ids, when it saves."""
_SCHEMA = {
    "xmlns:xsi": "http://www.w3.org/2001/XMLSchema-instance",
    "xsi:noNamespaceSchemaLocation": "http://www.mpi.nl/tools/elan/EAFv3.0.xsd",
}
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")
Spans = dict[str, tuple[float, float]]


def read(path: Path) -> Annotated:
    root, found = limits.read_xml(path), Annotated(path)
    header = root.find("HEADER")
    if root.tag != "ANNOTATION_DOCUMENT" or header is None:
        raise InputError(f"{path}: it is XML, but no ELAN file. Check that it is the right file.")
    tiers = root.findall("TIER")
    try:
        scale = _SECONDS_PER[header.get("TIME_UNITS", "milliseconds")]
        origin_s = _read_media(header, found)
        spans = _spans(root, tiers, found)
    except (KeyError, ValueError) as error:
        raise InputError(f"{path}: its times are damaged ({error}). Save it again from ELAN.") from error
    details, untimed = _details(header), 0
    for tier in tiers:
        found.tiers.append(name := tier.get("TIER_ID", ""))
        for item in tier.iterfind("ANNOTATION/*"):
            identifier, label = item.get("ANNOTATION_ID", ""), item.findtext("ANNOTATION_VALUE", "").strip()
            start, end = spans.get(identifier, (np.nan, np.nan))
            if not 0 <= end - start < np.inf:
                untimed += 1
                continue
            ours = details.get((identifier, label), ("", tier.get("PARTICIPANT", ""), np.nan))
            found.annotations.append(
                Annotation(name, label, start * scale + origin_s, end * scale + origin_s, *ours)
            )
    if untimed:
        found.warn(f"{untimed} annotations have no usable times, and were left out.")
    return found


def _read_media(header: Element, found: Annotated) -> float:
    """Note the master video, and return the time in it at which the annotations' clock starts."""
    master = header.find("MEDIA_DESCRIPTOR")
    if master is None:
        return 0.0
    urls = filter(None, (master.get("MEDIA_URL"), master.get("RELATIVE_MEDIA_URL")))
    names = [re.sub(r"^file:(?:/+(?=\w:|\.)|//(?=/))?", "", url) for url in urls]
    paths = [media_path(spelling, found.path) for name in names for spelling in (unquote(name), name)]
    if paths:
        found.media[""] = [Media(next(filter(os.path.isfile, paths), paths[0]))]
    origin_s = float(master.get("TIME_ORIGIN") or 0) / 1000
    if origin_s:
        found.warn(f"its video starts with an offset of {origin_s:g} s, which was added to every time.")
    return origin_s


def _spans(root: Element, tiers: list[Element], found: Annotated) -> Spans:
    """Return the span of each annotation by its id, in the file's units."""
    slots = {
        slot.attrib["TIME_SLOT_ID"]: slot.get("TIME_VALUE") for slot in root.iterfind("TIME_ORDER/TIME_SLOT")
    }
    times = {name: float(value) for name, value in slots.items() if value}
    aligned = [
        {
            item.attrib["ANNOTATION_ID"]: (item.attrib["TIME_SLOT_REF1"], item.attrib["TIME_SLOT_REF2"])
            for item in tier.iterfind("ANNOTATION/ALIGNABLE_ANNOTATION")
        }
        for tier in tiers
    ]
    stated = len(times)
    for _ in range(limits.XML_DEPTH):  # a tier can hang on times that are only worked out in its parent
        before = len(times)
        for tier in aligned:
            _spread_slots(dict(tier.values()), times)
        if len(times) == before:
            break
    if len(times) > stated:
        found.warn(
            f"{len(times) - stated} boundaries have no time, and were spaced evenly, as ELAN shows them."
        )
    pairs = (pair for tier in aligned for pair in tier.items())
    spans = {
        name: (times[start], times[end]) for name, (start, end) in pairs if start in times and end in times
    }
    _add_references(tiers, spans)
    return spans


def _spread_slots(following: dict[str, str], times: dict[str, float]) -> None:
    for start in [slot for slot in following if slot in times]:
        chain = [start, following.pop(start)]
        while chain[-1] not in times and chain[-1] in following:
            chain.append(following.pop(chain[-1]))
        if len(chain) > 2 and chain[-1] in times:
            times.update(
                zip(chain, np.linspace(times[start], times[chain[-1]], len(chain)).tolist(), strict=True)
            )


def _add_references(tiers: list[Element], spans: Spans) -> None:
    """Give annotations without times their parent's, divided evenly among those of one tier."""
    families: dict[str, dict[int, list[Element]]] = defaultdict(lambda: defaultdict(list))
    for number, tier in enumerate(tiers):
        for item in tier.iterfind("ANNOTATION/REF_ANNOTATION"):
            families[item.attrib["ANNOTATION_REF"]][number].append(item)
    waiting = list(spans)
    while waiting:
        parent = waiting.pop()
        for siblings in families.pop(parent, {}).values():
            names = _in_sequence(siblings)
            edges = np.linspace(*spans[parent], len(names) + 1).tolist()
            spans.update(zip(names, pairwise(edges), strict=True))
            waiting += names


def _in_sequence(siblings: list[Element]) -> list[str]:
    after = {item.get("PREVIOUS_ANNOTATION"): item.attrib["ANNOTATION_ID"] for item in siblings}
    names: list[str] = []
    while name := after.pop(names[-1] if names else None, None):
        names.append(name)
    return names if len(names) == len(siblings) else [item.attrib["ANNOTATION_ID"] for item in siblings]


def _details(header: Element) -> dict[tuple[str, str], tuple[str, str, float]]:
    """Return target, instance and confidence by id and label, so that a relabelled look loses them."""
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        rows = json.loads(header.findtext(f"PROPERTY[@NAME='{_DETAILS}']", ""))["looks"]
        return {(name, label): (str(label), str(who), float(sure)) for name, label, who, sure in rows}
    return {}


def write(coding: Coding, path: Path) -> dict[Path, bytes]:
    """Give each target a tier, and further ones where its looks overlap or are those of several people."""
    now = datetime.datetime.now().astimezone().isoformat(timespec="seconds")
    root = Element("ANNOTATION_DOCUMENT", _SCHEMA, AUTHOR="lookcoder", DATE=now, FORMAT="3.0", VERSION="3.0")
    header = SubElement(root, "HEADER", MEDIA_FILE="", TIME_UNITS="milliseconds")
    if coding.video:
        _link(header, coding.video, path)
    order = SubElement(root, "TIME_ORDER")
    slots: list[tuple[int, str]] = []
    details: list[tuple[str, str, str, str]] = []
    for name, person, looks in _tiers(coding.looks):
        tier = SubElement(root, "TIER", {"PARTICIPANT": person} if person else {}, TIER_ID=name)
        tier.set("LINGUISTIC_TYPE_REF", "look")
        for look in looks:
            identifier, first, last = f"a{len(details) + 1}", f"ts{len(slots) + 1}", f"ts{len(slots) + 2}"
            slots += zip(milliseconds(look, shortest=1), (first, last), strict=True)
            details.append((identifier, look.target, look.instance, str(look.confidence)))
            item = SubElement(
                SubElement(tier, "ANNOTATION"), "ALIGNABLE_ANNOTATION", ANNOTATION_ID=identifier
            )
            item.attrib |= {"TIME_SLOT_REF1": first, "TIME_SLOT_REF2": last}
            SubElement(item, "ANNOTATION_VALUE").text = look.target
    for time, name in sorted(slots, key=lambda slot: slot[0]):
        SubElement(order, "TIME_SLOT", TIME_SLOT_ID=name, TIME_VALUE=str(time))
    SubElement(header, "PROPERTY", NAME="lastUsedAnnotationId").text = str(len(details))
    SubElement(header, "PROPERTY", NAME=_DETAILS).text = json.dumps({"format_version": 1, "looks": details})
    SubElement(
        root, "LINGUISTIC_TYPE", LINGUISTIC_TYPE_ID="look", TIME_ALIGNABLE="true", GRAPHIC_REFERENCES="false"
    )
    indent(root, "    ")
    text = _NOT_XML.sub(" ", tostring(root, "unicode"))
    return {path: f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()}


def _link(header: Element, video: Path, path: Path) -> None:
    # ELAN takes these as paths after the scheme, and does not undo percent escapes.
    place = video.as_posix() if re.match(r"\w:/", video.as_posix()) else video.absolute().as_posix()
    kind = mimetypes.guess_type(video.name)[0] or "video/*"
    media = SubElement(header, "MEDIA_DESCRIPTOR", MEDIA_URL=f"file:///{place.lstrip('/')}", MIME_TYPE=kind)
    with suppress(ValueError):  # on another drive
        relative = Path(os.path.relpath(video, path.parent)).as_posix() if video.exists() else video.name
        media.set("RELATIVE_MEDIA_URL", relative if relative.startswith("../") else f"./{relative}")


def _tiers(looks: tuple[Look, ...]) -> list[tuple[str, str, list[Look]]]:
    groups = defaultdict(list)
    for look in looks:
        groups[look.target, look.instance if look.target == EYE_CONTACT else ""].append(look)
    several = sum(target == EYE_CONTACT for target, _ in groups) > 1
    tiers: dict[str, tuple[str, str, list[Look]]] = {}
    for (target, person), members in sorted(groups.items()):
        base = _NOT_XML.sub(" ", f"{target} {person}" if person and several else target)
        for lane in lanes(members, shortest=1):
            names = (f"{base} ({n})" if n > 1 else base for n in range(1, len(tiers) + 2))
            name = next(name for name in names if name not in tiers)
            tiers[name] = name, person, lane
    return list(tiers.values())
