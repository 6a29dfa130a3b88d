"""Timelines and line charts as SVG paths: quick to make, and of one size however long the recording is."""

from dataclasses import dataclass

import numpy as np

from lookcoder.core.arrays import Floats
from lookcoder.core.timeline import merge_spans, runs
from lookcoder.report.html import clock

WIDTH = 1000
"""Charts are this wide and 100 high, and the page stretches them."""
_TICK_STEPS_S = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)


@dataclass(frozen=True)
class TimeAxis:
    duration_s: float

    def ticks(self) -> list[tuple[float, str]]:
        """Return each tick's place, in per cent, and its label."""
        step = next((step for step in _TICK_STEPS_S if self.duration_s / step <= 12), 7200)
        return [(100 * t / self.duration_s, clock(t)) for t in np.arange(0, self.duration_s * 0.96, step)]

    def bars(self, spans: Floats) -> str:
        """Return a path that fills the spans. A brief one stays visible."""
        edges = merge_spans(spans) * WIDTH / self.duration_s
        return "".join(
            f"M{start:.1f} 0h{max(stop - start, 0.2):.2f}v100H{start:.1f}z" for start, stop in edges
        )

    def line(self, times_s: Floats, values: Floats, low: float, high: float) -> str:
        """Return a path through values, broken where they are missing. Crowded ones keep their extremes."""
        x, y = times_s * WIDTH / self.duration_s, 98 - 96 * (values - low) / (high - low)
        if len(x) > 2 * WIDTH:
            firsts = np.unique(x.astype(int), return_index=True)[1]
            x = x[firsts].repeat(2)
            y = np.column_stack([np.fmin.reduceat(y, firsts), np.fmax.reduceat(y, firsts)]).ravel()
        return "".join(
            "M" + "L".join(f"{x[i]:.1f} {y[i]:.1f}" for i in range(start, stop))
            for start, stop in runs(np.isfinite(y))
        )
