"""ROC AUC of eye-contact scorers on labelled photographs: `python -m benchmarks.contact_faces [MODEL ...]`.

Each picture's label is for its central face. A picture that gets no score is given the lowest.
"""

import sys
from collections import defaultdict
from dataclasses import replace

import cv2
import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from benchmarks.common import DATA, print_table
from lookcoder.contact.models import load_scorer
from lookcoder.contact.scorer import Face
from lookcoder.core import boxes
from lookcoder.core.images import read_image
from lookcoder.vision.faces import central_face, face_detector
from lookcoder.vision.landmarks import Landmarker, Mesh

WEBCAM_FACE_PX = 80


class FailingLandmarker:
    def mesh(self, image, box, turn_deg):
        return Mesh(np.zeros((468, 3)), presence=0.0)


def as_by_webcam(image, box):
    """Make a picture grey, coarse, blurred and compressed. It keeps its size."""
    scale = min(WEBCAM_FACE_PX / boxes.sizes(box)[0], 1)
    grey = cv2.resize(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), None, None, scale, scale, cv2.INTER_AREA)
    jpeg = cv2.imencode(".jpg", cv2.GaussianBlur(grey, (0, 0), 0.8), [cv2.IMWRITE_JPEG_QUALITY, 60])[1]
    return cv2.resize(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), image.shape[1::-1])


def central_faces(folder, files):
    """Yield each picture's name and central face, under each condition."""
    detector, landmarker = face_detector(), Landmarker()
    for file in files:
        image = read_image(folder / "images" / file)
        if found := central_face(image, detector):
            face = Face(image, found.boxes[0], found.points[0], landmarker)
            yield file, "as taken", face
            yield file, "grey and blurred", replace(face, image=as_by_webcam(image, face.box))
            yield file, "no landmarks", replace(face, landmarker=FailingLandmarker())


def labelled_scores(folder, scorers, most=None):
    """Return the labels, and a table of scores with a column for each model and condition."""
    truth = pd.read_csv(folder / "labels.csv", index_col="file").eye_contact[:most]
    scores = defaultdict(dict)
    for file, condition, face in central_faces(folder, truth.index):
        for model, scorer in scorers.items():
            scores[model, condition][file] = scorer.score(face)
    return truth.to_numpy(), pd.DataFrame(scores).reindex(truth.index).fillna(-1).sort_index(axis=1)


def rows(scorers):
    for name in ("celeba", "helen"):
        truth, scores = labelled_scores(DATA / "eye-contact" / name, scorers)
        resamples = np.random.default_rng(0).integers(len(truth), size=(300, len(truth)))
        for (model, condition), column in scores.items():
            found = column.to_numpy()
            low, high = np.percentile([roc_auc_score(truth[r], found[r]) for r in resamples], [2.5, 97.5])
            called = found >= scorers[model].threshold
            auc = f"{roc_auc_score(truth, found):.3f} ({low:.2f} to {high:.2f})"
            yield name, model, condition, auc, *(f"{called[truth == label].mean():.2f}" for label in (1, 0))


if __name__ == "__main__":
    header = ["Set", "Model", "Pictures", "ROC AUC (95% interval)", "Recall", "False alarms"]
    print_table(header, rows({model: load_scorer(model) for model in sys.argv[1:] or ["default", "iris"]}))
