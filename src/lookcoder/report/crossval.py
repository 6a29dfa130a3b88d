"""The report of a cross-validation: the tables and figures of Chong et al. (2017, section 5)."""

from pathlib import Path

import numpy as np
import pandas as pd

from lookcoder.analysis.classification import precision_recall
from lookcoder.contact.learning.protocol import CrossValidation
from lookcoder.core.arrays import Arrays, Floats
from lookcoder.report.html import number, write_page
from lookcoder.report.plots import figure, inline

SCORE_HEADERS = {
    "f1": "F1",
    "mcc": "MCC",
    "auc_pr": "AUC-PR",
    "precision": "Precision",
    "recall": "Recall",
    "auc_roc": "AUC-ROC",
}
_MOST_TILES, _TILES_IN_ROW = 24, 6


def write_crossval_report(outcome: CrossValidation, sheet: Path, path: Path) -> None:
    frames = outcome.predictions
    write_page(
        "crossval.html",
        path,
        sheet=sheet.resolve().name,
        warnings=outcome.warnings,
        participants=frames["participant"].nunique(),
        frames=len(frames),
        contact_share=frames["eye_contact"].mean(),
        folds=frames["fold"].nunique(),
        score_headers=["Group", "Classifier", "Frames", *SCORE_HEADERS.values()],
        scores=score_rows(outcome.scores),
        detection=[
            [_group(row), f"{row['contact_frames']:,}", *(number(v, 1) for v in row.filter(like="percent"))]
            for _, row in outcome.detection.iterrows()
        ],
        curves=_curves(outcome),
        sizes=_sizes(outcome.training_size),
        faces=_faces(frames[frames["eye_contact"] == 1]),
        insides={name: _insides(arrays) for name, arrays in outcome.insides.items()},
    )


def score_rows(scores: pd.DataFrame) -> list[list[str]]:
    """Return the group, classifier, frames and `SCORE_HEADERS` of each row, as text."""
    return [
        [_group(row), row["classifier"], f"{row['frames']:,}", *(number(row[name]) for name in SCORE_HEADERS)]
        for _, row in scores.iterrows()
    ]


def _group(row: "pd.Series[str]") -> str:
    return f"{row['column']}: {row['group']}" if row["column"] else row["group"]


def _curves(outcome: CrossValidation) -> str:
    contact = outcome.predictions["eye_contact"].to_numpy(bool)
    with figure(5, 3.6) as drawn:
        axes = drawn.subplots()
        for name in outcome.classifiers:
            curve = precision_recall(outcome.predictions[name].to_numpy(float), contact)
            every = max(len(curve.thresholds) // 500, 1)
            axes.plot(curve.recall[::every], curve.precision[::every], label=name)
        axes.axhline(contact.mean(), color="grey", linestyle=":", label="chance")
        axes.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1.02))
        axes.legend()
        return inline(drawn)


def _sizes(sizes: pd.DataFrame) -> str:
    with figure(7, 3.6) as drawn:
        for axes, score in zip(
            drawn.subplots(1, 3, sharey=True), ("precision", "recall", "auc_pr"), strict=True
        ):
            for name, own in sizes.groupby("classifier", sort=False):
                axes.plot(own["sessions"], own[score], marker="o", label=name)
            axes.set(title=SCORE_HEADERS[score], ylim=(0, 1.02))
        axes.legend()
        drawn.supxlabel("Videos or pictures learnt from", fontsize="medium")
        return inline(drawn)


def _faces(frames: pd.DataFrame) -> str:
    with figure(11, 2.8) as drawn:
        where, *angles = drawn.subplots(1, 4)
        seen = frames.dropna(subset="x_share")
        counts = np.histogram2d(seen["y_share"], seen["x_share"], 24, [[0, 1], [0, 1]])[0]
        where.imshow(counts, cmap="Blues", extent=(0, 1, 1, 0), interpolation="nearest")
        where.set(title="Position in the picture")
        where.grid(visible=False)
        for axes, name in zip(angles, ("yaw", "pitch", "roll"), strict=True):
            axes.hist(frames[f"{name}_deg"].dropna().clip(-60, 60), np.arange(-60, 61, 4).tolist())
            axes.set(title=f"{name.title()} (degrees)")
        angles[0].set(ylabel="Frames")
        return inline(drawn)


def _insides(arrays: Arrays) -> str:
    panels = {"Input": arrays["input"], "Filters of layer 1": _mosaic(arrays["filters"])}
    panels |= {f"Activations of layer {n}": _mosaic(arrays[f"layer_{n}"][:, None]) for n in (1, 2, 3)}
    with figure(12, 2.2) as drawn:
        drawn.set_dpi(150)
        for axes, (title, picture) in zip(drawn.subplots(1, len(panels)), panels.items(), strict=True):
            axes.imshow(picture, cmap="grey", interpolation="none")
            axes.set(title=title)
            axes.axis("off")
        return inline(drawn)


def _mosaic(tiles: Floats) -> Floats:
    """Lay out the first of (n, channels, height, width), each stretched to the full range of brightness."""
    tiles = tiles[: min(len(tiles), _MOST_TILES) // _TILES_IN_ROW * _TILES_IN_ROW]
    tiles = tiles - tiles.min(axis=(1, 2, 3), keepdims=True)
    tiles = tiles / (tiles.max(axis=(1, 2, 3), keepdims=True) + 1e-9)
    tiles = np.pad(tiles.transpose(0, 2, 3, 1), [(0, 0), (0, 1), (0, 1), (0, 0)], constant_values=1)
    return np.vstack([np.hstack(list(row)) for row in np.split(tiles, len(tiles) // _TILES_IN_ROW)]).squeeze()
