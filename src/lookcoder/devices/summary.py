"""What `inspect` says of a recording."""

from typing import Any

import numpy as np

from lookcoder.core.arrays import Floats
from lookcoder.core.recording import Recording


def summarise(recording: Recording) -> dict[str, Any]:
    """Return a recording's counts, rates and problems as plain values."""
    video, gaze = recording.video, recording.gaze
    gaze_span_s = float(np.ptp(gaze.times_s)) if len(gaze.times_s) else 0.0
    return {
        "format": recording.format,
        "frames": len(video.times_s),
        "duration_s": round(video.duration_s or gaze_span_s, 6),
        "gaze_samples": len(gaze.times_s),
        "valid_gaze_samples": int(gaze.valid.sum()),
        "video_found": bool(video.files),
        "problems": list(recording.problems),
        "path": str(recording.path),
        "video_files": [str(path) for path in video.files],
        "width_px": video.width,
        "height_px": video.height,
        "frames_per_s": _rate(np.diff(video.times_s)),
        "gaze_samples_per_s": _rate(np.diff(gaze.times_s)),
        "px_per_degree": round(recording.camera.px_per_degree, 2),
        "blinks": len(gaze.blinks_s),
        "events": len(recording.events),
    }


def _rate(steps_s: Floats) -> float | None:
    """Return the mean rate outside gaps. The median step would mislead where samples come unevenly."""
    steps_s = steps_s[steps_s <= 5 * np.median(steps_s)] if len(steps_s) else steps_s
    return round(1 / float(steps_s.mean()), 1) if len(steps_s) else None
