"""Skin and eye shapes from the Face Research Lab London Set (DeBruine and Jones 2017, CC BY 4.0)."""

from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from scipy.interpolate import CubicSpline
from scipy.ndimage import map_coordinates

from lookcoder.contact.models import load_scorer
from lookcoder.contact.scorer import Face
from lookcoder.core import boxes
from lookcoder.core.arrays import Arrays, Floats, Image
from lookcoder.core.images import cut, read_image, transform
from lookcoder.vision.faces import central_face, face_detector
from lookcoder.vision.landmarks import Eye, Landmarker, roll_deg
from training.template import ANCHORS, EYE_SPAN_MM, MARGIN, PX_PER_MM, SKIN_PX

_UPPER_LID, _LOWER_LID = [8, 15, 14, 13, 12, 11, 10, 9, 0], [0, 1, 2, 3, 4, 5, 6, 7, 8]


def portrait_sheet(folder: Path) -> pd.DataFrame:
    """List the portraits. Every fifth person of each gender and ethnicity is `held_out` from training."""
    sheet = pd.read_csv(folder / "labels.csv")
    people = sheet.drop_duplicates("subject").sort_values("subject")
    held_out = people.subject[people.groupby(["gender", "ethnicity"]).cumcount() % 5 == 1]
    return sheet.assign(held_out=sheet.subject.isin(held_out))


def read_portraits(folder: Path, template: Arrays) -> Arrays:
    """Return each portrait's skin, centred between the irises, and its outlines in the template's units."""
    sheet = portrait_sheet(folder)
    detector, landmarker = face_detector(), Landmarker()
    margin = template["vertices"][template["rings"][1, MARGIN], :2]
    rows = []
    for name in sheet.file:
        image = read_image(folder / "images" / name)
        face = detector.detect(image)
        mesh = landmarker.mesh(image, face.boxes[0], roll_deg(*face.points[0, :2]))
        eyes = landmarker.eyes(image, mesh)
        irises = np.array([_iris_circle(image, eye) for eye in eyes])
        left, right = irises[:, :2]
        px_per_mm = np.linalg.norm(right - left) / EYE_SPAN_MM
        window = boxes.around((left + right) / 2, SKIN_PX / PX_PER_MM * px_per_mm)
        skin, back = cut(image, window, (SKIN_PX, SKIN_PX), roll_deg(left, right))
        to_mm = (cv2.invertAffineTransform(back) - [0, 0, SKIN_PX / 2]) * [[1], [-1]] / PX_PER_MM
        rows.append({
            "skins": skin,
            "anchors": transform(mesh.points[list(ANCHORS), :2], to_mm),
            "margins": [_as_ring(transform(eye.lids, to_mm), margin) for eye in eyes],
            "iris_radii": irises[:, 2].mean() / px_per_mm,
        })  # fmt: skip
    columns = {name: np.array([row[name] for row in rows]) for name in rows[0]}
    return columns | {"held_out": sheet.held_out.to_numpy()}


def held_out_recall(folder: Path, model: Path) -> dict[str, dict[str, int]]:
    """Count, by gender and by ethnicity, the portraits left out of training that a model calls contact."""
    sheet = portrait_sheet(folder).query("held_out")
    detector, landmarker, scorer = face_detector(), Landmarker(), load_scorer(model)

    def called(name: str) -> bool:
        image = read_image(folder / "images" / name)
        found = central_face(image, detector)
        return scorer.score(Face(image, found.boxes[0], found.points[0], landmarker)) >= scorer.threshold

    calls = sheet.file.map(called)
    return {
        group: {"portraits": len(rows), "called_contact": int(rows.sum())}
        for column in ("gender", "ethnicity")
        for group, rows in calls.groupby(sheet[column])
    }


def _iris_circle(image: Image, eye: Eye) -> Floats:
    """Return the iris's x, y and radius. The landmarks are too rough, since one pixel is two degrees.

    The studio's lamp shows just above the centre of every iris, so the search for the rim starts there.
    """
    red = image[..., 0].astype(np.float32)
    spots = cv2.GaussianBlur(red, (0, 0), 0.9) - cv2.GaussianBlur(red, (0, 0), 2.2)
    near = (eye.iris[0] - [0, 2]).astype(int) + np.mgrid[-5:6, -5:6].reshape(2, -1).T
    spot = spots[near[:, 1], near[:, 0]]
    glint = np.average(near, axis=0, weights=(spot - 0.75 * spot.max()).clip(min=0)) + 0.5
    shifts = np.arange(-1.5, 1.6, 0.25)
    tried = np.stack(np.meshgrid(shifts, shifts / 2 + 2, np.arange(10, 14, 0.25)), axis=-1).reshape(-1, 3)
    circles = tried + np.append(glint, 0)

    angles = np.radians([*range(-10, 50, 5), *range(135, 195, 5)])
    rays = np.column_stack([np.cos(angles), np.sin(angles)])

    def brightness(beyond_px: float) -> Floats:
        points = circles[:, None, :2] + (circles[:, None, 2:] + beyond_px) * rays - 0.5
        return map_coordinates(red, [points[..., 1], points[..., 0]], order=1)

    return circles[np.argmax((brightness(1) - brightness(-1)).mean(axis=1))]


def _as_ring(lids: Floats, ring: Floats) -> Floats:
    """Resample a lid outline at the same shares of each lid's length as the template's ring."""
    outer = np.abs(ring[:, 0]).argmax()
    halves = ((lids[_UPPER_LID], ring[: outer + 1]), (lids[_LOWER_LID], np.vstack([ring[outer:], ring[:1]])))
    return np.vstack([CubicSpline(_shares(lid), lid)(_shares(half))[:-1] for lid, half in halves])


def _shares(line: Floats) -> Floats:
    lengths = np.cumsum(np.linalg.norm(np.diff(line, axis=0, prepend=line[:1]), axis=1))
    return lengths / lengths[-1]
