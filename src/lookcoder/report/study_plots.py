"""The study report's figures, drawn from its tables."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import cycle

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator, PercentFormatter

from lookcoder.analysis.reliability import MIN_PARTICIPANTS, limits_of_agreement
from lookcoder.core.arrays import Floats
from lookcoder.report.colours import PALETTE, colours_of
from lookcoder.report.plots import figure, inline

_PANELS_IN_A_ROW = 4


def shares_plot(measures: pd.DataFrame, across: str, joined: bool) -> str:
    """Draw each target's `share` across phases or visits: every participant, and each group's mean."""
    places = list(measures[across].unique())
    places = _natural_order(places) if across == "visit" else places
    colours = colours_of(sorted(measures["group"].unique()))
    targets = list(measures["target"].unique())
    with figure(10, 0.4 + 2.3 * math.ceil(len(targets) / _PANELS_IN_A_ROW)) as drawn:
        for axes, target in _panels(drawn, targets):
            for number, (group, colour) in enumerate(colours.items()):
                rows = measures[(measures["target"] == target) & (measures["group"] == group)]
                shares = rows.groupby(["participant", across])["share"].mean().unstack()
                x = np.arange(len(places)) + 0.4 * ((number + 0.5) / len(colours) - 0.5)
                _draw_group(axes, x, shares.reindex(columns=places), colour, joined)
            crowded = sum(map(len, places)) > 20
            rotation, side = (30, "right") if crowded else (0, "center")
            axes.set_xticks(range(len(places)), places, rotation=rotation, ha=side)
            axes.set(xlim=(-0.5, len(places) - 0.5), xlabel=across, ylim=(0, max(axes.get_ylim()[1], 0.05)))
            axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
            axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        if any(colours):
            lines = [Line2D([], [], color=colour, linewidth=2) for colour in colours.values()]
            drawn.legend(
                lines, [f" {name or 'no group'}" for name in colours], loc="outside upper right", ncols=6
            )
        return inline(drawn)


def bland_altman_plot(totals: pd.DataFrame) -> str:
    """Draw one pair of raters' differences against their means, a panel for each target."""
    targets = list(totals["target"].unique())
    with figure(10, 0.2 + 2.3 * math.ceil(len(targets) / _PANELS_IN_A_ROW)) as drawn:
        for axes, target in _panels(drawn, targets):
            pairs = totals.loc[totals["target"] == target, ["rater_s", "reference_s"]].to_numpy(float)
            axes.axhline(0, color="grey", linewidth=0.8)
            axes.plot(pairs.mean(axis=1), pairs[:, 0] - pairs[:, 1], "o", markersize=4, alpha=0.7)
            if len(pairs) >= MIN_PARTICIPANTS:
                for level, style in zip(limits_of_agreement(pairs), ("-", "--", "--"), strict=True):
                    axes.axhline(float(level), color=PALETTE[1], linestyle=style, linewidth=1.2)
            axes.set(xlabel="mean total (s)", ylabel="difference (s)")
        return inline(drawn)


def cues_plot(outcomes: pd.DataFrame, latencies: Sequence[pd.Series]) -> str:
    """Draw the outcomes of each cue, a row of counts, beside the latencies of its responses."""
    with figure(10, 1.2 + 0.4 * len(outcomes)) as drawn:
        left, right = drawn.subplots(1, 2, sharey=True)
        rows = np.arange(len(outcomes))
        for (outcome, counts), colour in zip(
            outcomes.items(), cycle([PALETTE[0], PALETTE[4], PALETTE[1], "#b8bfc9"])
        ):
            before = outcomes.cumsum(axis=1)[outcome] - counts
            left.barh(rows, counts, 0.6, left=before, color=colour, label=outcome)
        for row, own in enumerate(latencies):
            right.plot(own, np.full(len(own), row), "o", color=PALETTE[0], alpha=0.35, markersize=4)
            right.plot(own.median(), row, "|", color="black", markersize=16, markeredgewidth=2)
        left.set(yticks=rows, yticklabels=outcomes.index, xlabel="cues", ylim=(len(rows) - 0.5, -0.5))
        left.locator_params(axis="x", integer=True)
        right.set(xlabel="latency (s)", xlim=(0, None))
        drawn.legend(loc="outside upper left", ncols=4)
        return inline(drawn)


def _draw_group(axes: Axes, x: Floats, shares: pd.DataFrame, colour: str, joined: bool) -> None:
    """Draw each participant's row of shares faintly, and their mean boldly."""
    # One line with a gap after each participant draws far faster than a line for each.
    ys = np.column_stack([shares.to_numpy(float), np.full(len(shares), np.nan)]).ravel()
    xs = np.tile([*x, np.nan], len(shares))
    axes.plot(xs, ys, ".-" if joined else ".", color=colour, alpha=0.35, linewidth=0.8)
    marker, size = ("o-", 4) if joined else ("_", 14)
    axes.plot(x, shares.mean(), marker, color=colour, linewidth=2, markeredgewidth=2.5, markersize=size)


def _panels(drawn: Figure, titles: Sequence[str]) -> Iterator[tuple[Axes, str]]:
    columns = min(max(len(titles), 2), _PANELS_IN_A_ROW)
    for number, title in enumerate(titles, 1):
        yield drawn.add_subplot(math.ceil(len(titles) / columns), columns, number, title=title), title


def _natural_order(visits: list[str]) -> list[str]:
    """Put numbered visits in order. Named ones, such as 'pre' and 'post', keep the sheet's."""
    numbers = {visit: re.findall(r"\d+", visit) for visit in visits}
    if all(numbers.values()) and len({re.sub(r"\d+", "", visit) for visit in visits}) == 1:
        return sorted(visits, key=lambda visit: list(map(int, numbers[visit])))
    return visits
