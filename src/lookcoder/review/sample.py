"""The seeded random sample of spans for blind coding."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd

from lookcoder.core.corrections import is_corrected, person_of, read_edits
from lookcoder.core.errors import InputError
from lookcoder.core.files import cache_key
from lookcoder.core.journal import video_fingerprints
from lookcoder.core.results import MACHINE, VIDEO_LOST, read_run
from lookcoder.core.timeline import frame_ends
from lookcoder.jobs.publish import read_result
from lookcoder.review.catalogue import Listed


@dataclass(frozen=True)
class Sampling:
    seed: int = 1
    share: float = 0.2
    """Of each recording."""
    span_s: float = 10.0

    def __post_init__(self) -> None:
        if not (0 < self.share <= 1 and 1 <= self.span_s < math.inf):
            raise InputError("Blind coding needs a share above 0 and up to 1, and spans of 1 s or more.")


@dataclass(frozen=True)
class SampledSpan:
    result: int
    frames: range
    start_s: float
    stop_s: float
    lot: str
    """Random, but fixed by the seed."""

    @property
    def key(self) -> str:
        """Its name on the page, which does not give away the recording."""
        return cache_key(self.lot, self.result)


def draw_sample(results: Sequence[Listed], sampling: Sampling) -> tuple[list[SampledSpan], list[str]]:
    """Return spans of all recordings in shuffled order, and notes on what was left out.

    A recording's spans depend on the seed, its video and its frame times alone. So they stay the same for a
    second coder, after a new run, in a copy, and when the study grows; and a larger share only adds to them.
    """
    ready = [number for number, result in enumerate(results) if _has_subject(result)]
    uncorrected = [number for number in ready if not is_corrected(results[number].folder)]
    notes = []
    if waiting := len(results) - len(ready):
        notes.append(
            f"Videos left out because they show nobody, or nobody has been chosen: {waiting}. "
            "Choose whose eye contact counts under Review, People."
        )
    if corrected := len(ready) - len(uncorrected):
        notes.append(
            f"Recordings left out because corrected ones cannot count for reliability: {corrected}."
            if uncorrected
            else "All this has been corrected, so coding it can train a model but not count for reliability."
        )
    drawn = [span for number in uncorrected or ready for span in _draw(number, results[number], sampling)]
    return sorted(drawn, key=lambda span: cache_key(span.lot)), notes


def _has_subject(result: Listed) -> bool:
    run = read_run(result.folder)
    if run.job == "looks" or person_of(run) is not None:
        return True
    return bool(read_edits(result.folder)) and person_of(read_result(result.folder).run) is not None


def _draw(number: int, result: Listed, sampling: Sampling) -> list[SampledSpan]:
    frames = pd.read_csv(
        result.folder / MACHINE / "frames.csv", usecols=["time_s", "reason"], dtype={"reason": str}
    )
    times_s, has_video = frames["time_s"].to_numpy(float), (frames["reason"] != VIDEO_LOST).to_numpy()
    ends_s = frame_ends(times_s)
    # Equal spans, so that the end of a recording is no stub.
    count = max(1, round(ends_s[-1] / sampling.span_s))
    edges = times_s.searchsorted(np.linspace(0, ends_s[-1], count + 1)).tolist()
    video = video_fingerprints(read_run(result.folder))[0]
    spans = [
        SampledSpan(
            number,
            range(start, stop),
            float(times_s[start]),
            float(ends_s[stop - 1]),
            cache_key(sampling.seed, video, start),
        )
        for start, stop in pairwise(edges)
        if start < stop and has_video[start:stop].mean() >= 0.5
    ]
    spans.sort(key=lambda span: span.lot)
    return spans[: math.ceil(round(sampling.share * len(spans), 6))]
