"""Everything that was tracked in a recording, by whichever detector."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lookcoder.core.arrays import Bools, Floats, Ints
from lookcoder.core.timeline import nearest
from lookcoder.core.video import Video
from lookcoder.vision.motion import Motion
from lookcoder.vision.sightings import Sightings
from lookcoder.vision.tracking import follow

_SHAPE_LASTS_S = 4.0


@dataclass(frozen=True, eq=False)
class Rows:
    """Boxes, sorted by track and then by frame."""

    track: Ints
    frame: Ints
    box: Floats
    presence: Floats
    shape: Ints
    """An index into `Things.shapes`, or -1."""

    def __getitem__(self, which: Bools | Ints) -> "Rows":
        return Rows(*(column[which] for column in vars(self).values()))


@dataclass(frozen=True, eq=False)
class Things:
    rows: Rows
    """Only at the frames where motion was measured; `by_frame` fills those between."""
    step_frames: Ints
    labels: list[str]
    """For each track, the detector's name for it."""
    colours: Floats
    """For each track, a unit vector."""
    sighted: Ints
    """For each track, the first and last frame in which a detector saw it."""
    shapes: Floats
    track_of_sighting: list[Ints]
    """For each detector, the track that each of its sightings joined, or -1."""

    def having(self, *labels: str) -> Bools:
        """Say for each track whether it has one of these labels."""
        return np.isin(np.array(self.labels, str), labels)

    def by_frame(self, wanted: Bools) -> Rows:
        """Return the wanted rows and, interpolated, the frames up to each one's next step."""
        rows, index = self.rows, np.flatnonzero(wanted)
        following = np.minimum(index + 1, len(rows.frame) - 1)
        steps_on = self.step_frames.searchsorted(rows.frame[following]) - self.step_frames.searchsorted(
            rows.frame[index]
        )
        following = np.where((rows.track[following] == rows.track[index]) & (steps_on == 1), following, index)
        lengths = np.maximum(rows.frame[following] - rows.frame[index], 1)
        source = np.repeat(np.arange(len(index)), lengths)
        offset = np.arange(len(source)) - (lengths.cumsum() - lengths)[source]
        filled = rows[index[source]]
        change = (rows.box[following] - rows.box[index]) / lengths[:, None].astype(np.float32)
        box = filled.box + change[source] * offset[:, None].astype(np.float32)
        return replace(filled, frame=(filled.frame + offset).astype(np.int32), box=box)


def track_things(
    detectors: Sequence[tuple[Sightings, Sequence[str]]], motion: Motion, video: Video
) -> Things:
    """Follow the sightings of each detector, given with the names of its labels."""
    rows, colours, sighted, joins = [], [], [], []
    shapes: list[Floats] = []
    labels: list[str] = []
    for seen, names in detectors:
        followed = follow(seen, motion, video.times_s, (video.width, video.height))
        frame, shape = (
            motion.frames[followed.step].astype(np.int32),
            np.full(len(followed.step), -1, np.int32),
        )
        order = np.argsort(followed.track_of_sighting, kind="stable")
        tracks = np.arange(followed.track_of_sighting.max(initial=-1) + 1)
        shaped = np.isfinite(seen.shape[:, 0, 0])
        shape_numbers = sum(map(len, shapes)) + shaped.cumsum() - 1
        rows.append(
            (followed.track.astype(np.int32) + len(labels), frame, followed.box, followed.presence, shape)
        )
        joins.append(np.where(followed.track_of_sighting < 0, -1, followed.track_of_sighting + len(labels)))
        for track, own in enumerate(
            np.split(order, followed.track_of_sighting[order].searchsorted(tracks))[1:]
        ):
            labels.append(names[seen.label[own[0]]])
            colour = seen.score[own] @ seen.colours[own]
            colours.append(colour / max(float(np.linalg.norm(colour)), 1e-9))
            sighted.append(seen.frame[own[[0, -1]]])
            if len(with_shape := own[shaped[own]]):
                span = slice(*followed.track.searchsorted([track, track + 1]))
                closest = with_shape[nearest(seen.frame[with_shape], frame[span])]
                recent = (
                    np.abs(video.times_s[seen.frame[closest]] - video.times_s[frame[span]]) < _SHAPE_LASTS_S
                )
                shape[span] = np.where(recent, shape_numbers[closest], -1)
        shapes.append(seen.shape[shaped].astype(np.float32))
    joined = Rows(*(np.concatenate(column) for column in zip(*rows, strict=True)))
    return Things(
        joined,
        motion.frames,
        labels,
        np.array(colours),
        np.reshape(sighted, (-1, 2)),
        np.concatenate(shapes),
        joins,
    )
