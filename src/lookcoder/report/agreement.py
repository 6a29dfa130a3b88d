"""The tables and the page that show a scorecard."""

from dataclasses import dataclass
from pathlib import Path

from lookcoder.analysis.scorecard import Scorecard
from lookcoder.report.html import number, write_page

_FRAME = {
    "precision": "Precision",
    "recall": "Recall",
    "accuracy": "Accuracy",
    "f1": "F1",
    "mcc": "MCC",
    "kappa": "Kappa",
}
_LOOK = {
    f"{kind}_looks": kind.capitalize()
    for kind in ("true", "found", "first", "extra", "false", "missed", "merged")
}
_LATENCY = {"latency_mean_s": "Mean", "latency_abs_mean_s": "Absolute mean", "latency_sd_s": "SD"}
_POINTS = {"chosen": "Chosen", "best_f1": "Best F1", "best_mcc": "Best MCC"}

Rows = list[tuple[str, dict[str, float]]]


@dataclass(frozen=True)
class Shown:
    title: str
    header: list[str]
    rows: list[list[str]]


def scorecard_tables(card: Scorecard) -> list[Shown]:
    """Return the looks paper's Tables 2 to 5 and, for eye contact, the other paper's scores."""
    by_target = [(name, scores.as_row()) for name, scores in card.pooled.targets.items()]
    by_target.append(("Overall", card.pooled.overall_row()))

    tables = _three_tables("Target", by_target)
    if len(card.recordings) > 1:
        rows = [(name, one.agreement.overall_row()) for name, one in card.recordings.items()]
        means = [(name, card.mean_of_recordings(name)) for name in card.pooled.targets]
        means.append(("Overall", card.mean_of_recordings()))
        columns = {name: _FRAME[name] for name in card.mean_of_recordings()}
        tables += _three_tables("Recording", rows)
        tables.append(_shown("Frames, as the mean of the recordings", "Target", means, columns))
    if card.curve:
        rows = [(_POINTS[name], point) for name, point in card.operating_points().items()]
        columns = {"threshold": "At"} | {name: _FRAME[name] for name in ("precision", "recall", "f1", "mcc")}
        title = f"Eye-contact scores, unsmoothed: AUC-PR {number(card.curve.auc_pr, 3)}"
        tables.append(_shown(title, "Threshold", rows, columns))
    return tables


def _three_tables(first: str, rows: Rows) -> list[Shown]:
    by = f"by {first.lower()}"
    return [
        _shown(f"Frames {by}", first, rows, _FRAME),
        _shown(f"Looks {by}", first, rows, _LOOK, digits=0),
        _shown(f"Onset latency (s) {by}", first, rows, _LATENCY),
    ]


def _shown(title: str, first: str, rows: Rows, columns: dict[str, str], digits: int = 3) -> Shown:
    cells = [[name, *(number(row[column], digits) for column in columns)] for name, row in rows]
    return Shown(title, [first, *columns.values()], cells)


def scored_time(card: Scorecard) -> str:
    """Say what the scores are over."""
    sentence = f"Scored over {card.pooled.scored_s:,.2f} s."
    if (left_out_s := sum(one.left_out_s for one in card.recordings.values())) >= 0.005:
        hidden_s = sum(one.truth_left_out_s for one in card.recordings.values())
        sentence += (
            f" Lost or not coded, and left out: {left_out_s:,.2f} s, with {hidden_s:,.2f} s of true looks."
        )
    return f"{sentence} Accuracy is TP / (TP + FP + FN); latency is the found onset minus the true one."


def write_score_report(card: Scorecard, path: str | Path) -> None:
    """Write a self-contained page with the tables and, for eye contact, the precision-recall curve."""
    write_page(
        "score.html",
        Path(path),
        card=card,
        overall=card.pooled.overall_row(),
        tables=scorecard_tables(card),
        scored_time=scored_time(card),
        curve=_curve_plot(card),
    )


def is_score_report(path: Path) -> bool:
    """Say whether a file is such a page, and so may be replaced. Coders' tools export HTML too."""
    return b"<title>Agreement \xc2\xb7 lookcoder</title>" in path.read_bytes()


def _curve_plot(card: Scorecard) -> str | None:
    curve = card.curve
    if curve is None or not curve.positives:
        return None
    from lookcoder.report.plots import figure, inline  # slow to import, and only this needs it

    with figure(5.5, 4) as drawn:
        axes = drawn.subplots()
        axes.step(curve.recall, curve.precision, where="pre")
        axes.axhline(
            curve.positives / (curve.positives + curve.negatives), color="grey", ls=":", label="Chance"
        )
        for (name, point), marker in zip(card.operating_points().items(), "ox+", strict=False):
            label = f"{_POINTS[name]} ({number(point['threshold'])})"
            axes.plot(point["recall"], point["precision"], marker, markersize=8, label=label)
        axes.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1.02), ylim=(0, 1.02))
        axes.legend(loc="best")
        return inline(drawn)
