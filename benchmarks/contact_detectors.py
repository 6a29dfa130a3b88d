"""Recall and precision of both face detectors on WIDER FACE: `python -m benchmarks.contact_detectors`.

Each runs as `contact` runs it on a picture. Most of these faces are far too small to show gaze, so those at
least 48 px wide are also counted alone; a find that matches a smaller one then counts neither way.
"""

import numpy as np
import pandas as pd

from benchmarks.common import DATA, print_table
from lookcoder.core import boxes
from lookcoder.core.images import read_image
from lookcoder.vision.faces import face_detector, faces_in_picture

FOLDER = DATA / "photos" / "wider"
DETECTORS = {"MediaPipe": "mediapipe", "YuNet": str(DATA / "models" / "yunet_n_640_640.onnx")}


def tally(found, truth, least_px, least_iou):
    """Return the faces found, the faces to find and the false finds. Each face can be found once."""
    overlap, wanted = boxes.iou(found[:, None], truth[None]), boxes.sizes(truth)[:, 0] >= least_px
    nearest = overlap.argmax(axis=1)
    hits = np.unique(nearest[(overlap.max(axis=1) >= least_iou) & wanted[nearest]])
    excused = (overlap.max(axis=1) >= 0.5) & ~wanted[nearest]
    return len(hits), wanted.sum(), len(found) - excused.sum() - len(hits)


def rows():
    pictures = pd.read_csv(FOLDER / "faces.csv").groupby("file")
    truths = [faces[["x1", "y1", "x2", "y2"]].to_numpy(float) for _, faces in pictures]
    for name, choice in DETECTORS.items():
        detector = face_detector(choice)
        found = [
            faces_in_picture(read_image(next(FOLDER.rglob(file))), detector).boxes for file, _ in pictures
        ]
        for least_px in (48, 0):
            cells = []
            for least_iou in (0.5, 0.75):
                counts = [tally(*pair, least_px, least_iou) for pair in zip(found, truths, strict=True)]
                hits, faces, false = np.sum(counts, axis=0)
                cells += [f"{hits / faces:.2f}", f"{hits / (hits + false):.2f}"]
            which = f"{faces} of {least_px} px or more" if least_px else f"all {faces:,}"
            yield name, which, *cells


if __name__ == "__main__":
    print_table(
        ["Detector", "Faces", "Recall, IoU 0.5", "Precision", "Recall, IoU 0.75", "Precision"], rows()
    )
