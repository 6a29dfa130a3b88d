"""Observations made by hand, so that the methods are tested without any network. A degree is 10 pixels."""

from pathlib import Path

import numpy as np

from lookcoder.core.recording import Camera, Gaze, Recording
from lookcoder.core.tracks import Thumbnails
from lookcoder.core.video import Video, VideoPart
from lookcoder.looks.decide import Decider
from lookcoder.looks.observation import Observation
from lookcoder.looks.settings import LookSettings
from lookcoder.looks.things import Rows, Things
from lookcoder.vision.motion import Motion

FPS = 60
LOST = (np.nan, np.nan)


def observation(things, script, shapes=None, noise_px=1.0, names=None):
    """`things` are still (label, box) pairs; `script` holds (seconds, gaze point); `shapes` go by track."""
    counts = [round(seconds * FPS) for seconds, _ in script]
    gaze_px = np.repeat(np.array([point for _, point in script], float), counts, axis=0)
    gaze_px += np.random.default_rng(0).normal(0, noise_px, gaze_px.shape)
    frames = np.arange(len(gaze_px))
    video = Video((VideoPart(Path("none.mp4"), frames / FPS),), 1280, 720)
    recording = Recording(Path("none"), "test", video, Gaze(frames / FPS, gaze_px), Camera(10.0))

    shapes, tracks = shapes or {}, np.arange(len(things))
    shape = [list(shapes).index(track) if track in shapes else -1 for track in tracks]
    per_track = tracks, np.array([box for _, box in things], np.float32), np.array(shape)
    track, box, shape = (column.repeat(len(frames), axis=0) for column in per_track)
    rows = Rows(track, np.tile(frames, len(things)), box, np.full(len(track), 0.95), shape)
    labels = [label for label, _ in things]
    sighted = np.tile([0, frames[-1]], (len(things), 1))
    polygons = np.array(list(shapes.values())) if shapes else np.empty((0, 16, 2))
    found = Things(rows, frames, labels, np.eye(len(things)), sighted, polygons, [])
    motion = Motion(frames, np.tile(np.eye(2, 3), (len(frames) - 1, 1, 1)), [np.empty((0, 4))] * frames[-1])
    people = {track: track for track in tracks if labels[track] == "face"}
    pictures = Thumbnails(np.zeros(1, int), np.array([""]), [b""])
    return Observation(
        recording, found, motion, np.ones(len(frames), bool), pictures, [], people, names or {}
    )


def decider(seen, targets, **settings):
    return Decider(seen, {name: name for name in targets}, LookSettings(**settings))


def looks_in(seen, targets, **settings):
    """Return (target, instance, onset, offset) of each look, to a tenth of a second."""
    deciding = decider(seen, targets, **settings)
    return [
        (look.target, look.instance, round(look.onset_s, 1), round(look.offset_s, 1))
        for look, _ in deciding.looks(deciding.choose())
    ]
