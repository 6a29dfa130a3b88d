"""The table and the page that show how a method's parameters were fitted."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lookcoder.analysis.tuning import Tuning
from lookcoder.report.html import number, write_page
from lookcoder.report.plots import figure, inline

HEADER = ["", "Values", "Accuracy", "Precision", "Recall", "Wrong looks", "True looks", "Onset error, s"]


def tuning_rows(tuning: Tuning) -> list[list[str]]:
    """Return the scores before and after, and those of each participant when left out, under `HEADER`."""
    rows = [
        _row(name, spelt(values), tuning.pooled(values).overall_row())
        for name, values in (("Before", tuning.candidates[0]), ("Fitted to all", tuning.best))
    ]
    rows += [
        _row(f"Left out: {name}", spelt(values), one.overall_row())
        for name, (values, one) in tuning.folds.items()
    ]
    if held_out := tuning.held_out:
        rows.append(_row("Left out: together", "", held_out.overall_row()))
    return rows


def spelt(values: Mapping[str, float]) -> str:
    return ", ".join(f"{name} {value:.3g}" for name, value in values.items())


def write_tuning_report(tuning: Tuning, method: str, path: Path) -> None:
    write_page(
        "tuning.html",
        path,
        method=method,
        tuning=tuning,
        best=spelt(tuning.best),
        objective=", ".join(f"{name} × {weight:g}" for name, weight in tuning.weights.items()),
        header=HEADER,
        rows=tuning_rows(tuning),
        plot=_plot(tuning),
    )


def _row(name: str, values: str, scores: Mapping[Any, float]) -> list[str]:
    wrong = sum(scores[f"{kind}_looks"] for kind in ("extra", "false", "missed"))
    shares = [number(scores[score], 3) for score in ("accuracy", "precision", "recall")]
    counts = number(wrong, 0), number(scores["true_looks"], 0)
    return [name, values, *shares, *counts, number(scores["latency_abs_mean_s"], 3)]


def _plot(tuning: Tuning) -> str:
    *outer, swept = tuning.best
    grid = tuning.grid.sort_values(swept)
    best = tuning.grid.iloc[tuning.candidates.index(tuning.best)]
    # With two parameters, the curves are those through the best value of the first.
    line = grid[grid[outer[0]] == best[outer[0]]] if outer else grid
    with figure(10, 3.8) as drawn:
        curve, objective = drawn.subplots(1, 2)
        for axes, x, y in ((curve, "recall", "precision"), (objective, swept, "objective")):
            axes.plot(grid[x], grid[y], ".", color="#b8c0cc")
            axes.plot(line[x], line[y], ".-")
            axes.plot(
                best[x], best[y], "o", markersize=11, fillstyle="none", label=f"Best: {spelt(tuning.best)}"
            )
            axes.set(xlabel=x, ylabel=y)
        for end in (line.iloc[0], line.iloc[-1]):
            where = end["recall"], end["precision"]
            curve.annotate(
                spelt({swept: end[swept]}), where, xytext=(0, 6), textcoords="offset points", ha="center"
            )
        curve.margins(0.12)
        objective.legend()
        return inline(drawn)
