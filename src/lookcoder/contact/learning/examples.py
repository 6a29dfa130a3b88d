"""Turning a lab's videos and pictures into labelled crops, which are stored so that it happens once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import cast

import cv2
import numpy as np

from lookcoder.analysis.spans import intersect, length, span
from lookcoder.coding.selection import Selection
from lookcoder.contact import following
from lookcoder.contact.batches import for_each_picture
from lookcoder.contact.choosing import read_cast
from lookcoder.contact.learning.labels import read_labels
from lookcoder.contact.learning.sheet import Session
from lookcoder.contact.linking import link_people
from lookcoder.contact.measuring import Networks
from lookcoder.contact.scorer import Face
from lookcoder.contact.video import describe_people, scan_faces
from lookcoder.core import boxes
from lookcoder.core.arrays import Arrays, Bools, Floats, Image, Ints
from lookcoder.core.chunks import joined, scan_video
from lookcoder.core.errors import InputError
from lookcoder.core.files import cache_key, fingerprint
from lookcoder.core.images import read_image, to_jpeg
from lookcoder.core.timeline import within
from lookcoder.core.tracks import pack_jpegs, unpack_jpegs
from lookcoder.core.video import Frame, Video, open_video
from lookcoder.vision.faces import central_face

Crop = Callable[[Face], Image | None]
_LEAST_STEP_S = 0.1  # frames closer than this teach the same thing
_LATE_CODING_S = 1.0
_ROUNDING_S = 1e-3  # coding tools keep whole milliseconds


@dataclass(frozen=True, eq=False)
class Examples:
    """A row for each frame or picture that was sampled, whether or not a face was found in it."""

    sessions: list[Session]
    session: Ints
    frame: Ints
    contact: Bools
    position: Floats
    """The face's centre as shares of the picture's width and height; NaN where there is no face."""
    pose_deg: Floats
    jpegs: dict[Crop, list[bytes]]
    """Empty bytes where the crop could not be made."""
    fingerprints: list[str]
    key: str
    """Changes with anything that a model would learn from."""
    warnings: list[str]

    def has(self, crop: Crop) -> Bools:
        return np.array([bool(jpeg) for jpeg in self.jpegs[crop]], bool)

    def picture(self, crop: Crop, row: int) -> Image:
        return cast(Image, cv2.imdecode(np.frombuffer(self.jpegs[crop][row], np.uint8), cv2.IMREAD_COLOR_RGB))


def collect_examples(
    sessions: list[Session],
    networks: Networks,
    crops: Sequence[Crop],
    selection: Selection | None,
    most_frames: int,
    store: Path,
) -> Examples:
    """Sample up to ten frames a second, evenly, from the coded part of each video, and take every picture."""
    cutter = _Cutter(networks, sorted(set(crops), key=lambda crop: crop.__name__), store)
    prints = [fingerprint(session.path) for session in sessions]
    filmed = [number for number, session in enumerate(sessions) if session.coding]
    labels, warnings = read_labels([sessions[number] for number in filmed], selection)
    videos = [open_video(sessions[number].path) for number in filmed]
    coded_s = sum(
        length(intersect(own.coded_s, span(0, video.duration_s)))
        for own, video in zip(labels, videos, strict=True)
    )
    step_s = max(_LEAST_STEP_S, coded_s / most_frames)
    parts = []
    for number, video, own in zip(filmed, videos, labels, strict=True):
        if (last_s := own.contact_s.max(initial=0)) > video.duration_s + _LATE_CODING_S:
            warnings.append(
                f"{sessions[number].coding} runs to {last_s:.1f} s, but its video ends at "
                f"{video.duration_s:.1f} s. Check that they belong together."
            )
        rows = cutter.from_video(video, sessions[number], prints[number], own.coded_s, step_s)
        contact = within(video.times_s[rows["frame"]] + _ROUNDING_S, own.contact_s)
        parts.append(rows | {"session": np.full(len(contact), number), "contact": contact})
    if stills := [number for number, session in enumerate(sessions) if not session.coding]:
        rows = cutter.from_pictures([sessions[n].path for n in stills], [prints[n] for n in stills])
        parts.append(
            rows | {"session": np.array(stills), "contact": np.array([sessions[n].contact for n in stills])}
        )

    whole = joined(parts)
    jpegs = unpack_jpegs(whole)
    columns = [whole[name] for name in ("session", "frame", "contact", "position", "pose_deg")]
    session, frame, contact, position, pose_deg = columns
    by_crop = {crop: jpegs[place :: len(cutter.crops)] for place, crop in enumerate(cutter.crops)}
    key = cache_key(cutter.models, prints, *columns)
    return Examples(sessions, session, frame, contact, position, pose_deg, by_crop, prints, key, warnings)


@dataclass(frozen=True)
class _Cutter:
    networks: Networks
    crops: list[Crop]
    store: Path

    @property
    def models(self) -> list[object]:
        return [following.VERSION, self.networks.detector.record, self.networks.landmarker.record]

    @property
    def _keys(self) -> list[object]:
        return [*self.models, [crop.__name__ for crop in self.crops]]

    def from_video(
        self, video: Video, session: Session, fingerprint: str, coded_s: Floats, step_s: float
    ) -> Arrays:
        faces = self._participant(video, session)
        coded = np.flatnonzero(within(video.times_s, coded_s))
        sampled = coded[np.unique(np.floor(video.times_s[coded] / step_s + 1e-6), return_index=True)[1]]
        wanted = set(sampled.tolist())
        row_at = {frame: row for row, frame in enumerate(faces["frame"].tolist())}

        def scan(frames: Iterator[Frame], chunk: range) -> Arrays:
            rows = [{name: values[:0] for name, values in self._row(0, None).items()}]
            for frame in frames:
                if frame.index in wanted:
                    face = None
                    if (row := row_at.get(frame.index)) is not None:
                        face = Face(
                            frame.rgb, faces["box"][row], faces["points"][row], self.networks.landmarker
                        )
                    rows.append(self._row(frame.index, face))
            return joined(rows)

        folder = (
            self.store / f"crops-{cache_key(self._keys, fingerprint, sampled, faces['frame'], faces['box'])}"
        )
        rows = scan_video(video, lambda: scan, folder, f"Cutting faces from {session.path.name}")
        del rows["decoded"]
        return rows

    def _participant(self, video: Video, session: Session) -> Arrays:
        cast_ = read_cast(session.person, {}, self.networks.detector)
        people = link_people(scan_faces(video, self.networks, self.store)[0], video)
        instances = cast_.instances(people.appearances)
        chosen = cast_.chosen(people.appearances, instances)
        if chosen is None and instances and (session.person or len(instances) > 1):
            raise InputError(
                f"{session.path}: it is not clear whose eye contact was coded, as it shows "
                f"{describe_people(people, instances, video)}. In the sheet's 'person' column, give the "
                "participant's photograph, or their number in the report of `lookcoder contact`."
            )
        own = people.faces["person"] == (instances.index(chosen) if chosen else 0)
        return {name: values[own] for name, values in people.faces.items()}

    def from_pictures(self, paths: list[Path], prints: list[str]) -> Arrays:
        return for_each_picture(
            prints, partial(self._from_picture, paths), self.store, self._keys, "Cutting faces"
        )

    def _from_picture(self, paths: list[Path], index: int) -> Arrays:
        """A picture's label is for the face nearest its centre."""
        image = read_image(paths[index])
        found = central_face(image, self.networks.detector)
        return self._row(
            0, Face(image, found.boxes[0], found.points[0], self.networks.landmarker) if found else None
        )

    def _row(self, frame: int, face: Face | None) -> Arrays:
        pictures = [None if face is None else crop(face) for crop in self.crops]
        position = np.full(2, np.nan) if face is None else boxes.centres(face.box) / face.image.shape[1::-1]
        return {
            "frame": np.array([frame]),
            "position": position[None],
            "pose_deg": (np.full(3, np.nan) if face is None else face.pose_deg)[None],
            **pack_jpegs([b"" if picture is None else to_jpeg(picture, quality=95) for picture in pictures]),
        }
