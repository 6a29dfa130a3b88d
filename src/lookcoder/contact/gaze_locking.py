"""Gaze Locking, as Chong et al. (2017, section 3.1.4) use it: eye pixels, PCA, discriminant analysis, SVM.

scikit-learn fits it, but it is kept and run as plain arrays, so that no pickle is needed.
"""

import math

import cv2
import numpy as np

from lookcoder.core.arrays import Arrays, Bools, Floats, Image, Ints

COMPONENTS = 200
_POSE_GROUPS = {True: 3, False: 4}
"""Discriminant analysis gives one dimension fewer than there are classes, so six take seven classes."""
_ROWS_PER_COMPONENT = 5


def features(patches: Image) -> Floats:
    """Return the intensities of both eyes, freed of brightness and contrast."""
    pixels = cv2.cvtColor(patches, cv2.COLOR_RGB2GRAY).ravel().astype(np.float32)
    return np.asarray((pixels - pixels.mean()) / (pixels.std() + 1))


def fit(rows: Floats, pose_deg: Floats, contact: Bools, seed: int) -> Arrays:
    from sklearn.decomposition import PCA
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
    from sklearn.svm import SVC

    pca = PCA(min(COMPONENTS, max(len(rows) // _ROWS_PER_COMPONENT, 1)), random_state=seed).fit(rows)
    analysis = LinearDiscriminantAnalysis().fit(pca.transform(rows), _classes(pose_deg, contact, seed))
    projection = (pca.components_.T @ analysis.scalings_).astype(np.float32)
    projected = (rows - pca.mean_) @ projection
    gamma = 1 / (projected.shape[1] * projected.var())  # scikit-learn's default
    machine = SVC(gamma=float(gamma)).fit(projected, contact)
    return {
        "mean": pca.mean_,
        "projection": projection,
        "gamma": np.array(gamma),
        "support": machine.support_vectors_,
        "weights": machine.dual_coef_[0],
        "intercept": machine.intercept_[0],
    }


def _classes(pose_deg: Floats, contact: Bools, seed: int) -> Ints:
    """Split contact, and its absence, by yaw and pitch."""
    from sklearn.cluster import KMeans

    classes = np.zeros(len(contact), int)
    for label, groups in _POSE_GROUPS.items():
        angles = pose_deg[contact == label, :2]
        means = KMeans(min(groups, len(np.unique(angles, axis=0))), random_state=seed)
        classes[contact == label] = 2 * means.fit_predict(angles) + label
    return classes


def predict(model: Arrays, row: Floats, pose_deg: Floats) -> float:
    """Return the SVM's decision value, squashed to between 0 and 1. The pose plays no part."""
    projected = np.einsum("i,ij->j", row - model["mean"], model["projection"])
    kernel = np.exp(-model["gamma"] * np.square(model["support"] - projected).sum(axis=1))
    return (1 + math.tanh(float(kernel @ model["weights"] + model["intercept"]))) / 2
