"""The pose-dependent egocentric eye contact detector (Chong et al. 2017, section 3.1.1).

scikit-learn fits it, but it is kept and run as plain arrays, so that no pickle is needed.
"""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np

from lookcoder.core.arrays import Arrays, Bools, Floats, Image

CLUSTERS, TREES, CANDIDATE_SPLITS = 3, 100, 10
_LEAF = -1


def features(patches: Image) -> Floats:
    """Return the histograms of oriented gradients of both eyes."""
    from skimage.feature import hog

    eyes = np.hsplit(cv2.cvtColor(patches, cv2.COLOR_RGB2GRAY), 2)
    return np.concatenate([hog(eye, cells_per_block=(2, 2)) for eye in eyes], dtype=np.float32)


def fit(rows: Floats, pose_deg: Floats, contact: Bools, seed: int) -> Arrays:
    """Cluster yaw and pitch, and grow a forest for each cluster."""
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.mixture import GaussianMixture

    angles = pose_deg[:, :2].astype(float)
    mixture = GaussianMixture(CLUSTERS, reg_covar=1.0, random_state=seed).fit(angles)
    clusters, trees = mixture.predict(angles), []
    for cluster in range(CLUSTERS):
        own = clusters == cluster if cluster in clusters else np.ones(len(rows), bool)
        forest = RandomForestClassifier(TREES, max_features=CANDIDATE_SPLITS, random_state=seed, n_jobs=-1)
        forest.fit(rows[own], contact[own])
        trees += [(tree.tree_, forest.classes_) for tree in forest.estimators_]
    gaussians = {"weights": mixture.weights_, "means": mixture.means_, "precisions": mixture.precisions_}
    return gaussians | _flattened(trees)


def _flattened(trees: Sequence[tuple[Any, Bools]]) -> Arrays:
    """Put the nodes of all trees in one table. A leaf leads to itself."""
    roots = np.cumsum([0, *(tree.node_count for tree, _ in trees)])[:-1]
    children = []
    for root, (tree, _) in zip(roots, trees, strict=True):
        below = np.column_stack([tree.children_left, tree.children_right])
        children.append(root + np.where(below == _LEAF, np.arange(tree.node_count)[:, None], below))
    return {
        "roots": roots,
        "depth": np.array(max(tree.max_depth for tree, _ in trees)),
        "children": np.concatenate(children, dtype=np.int32),
        "feature": np.concatenate([tree.feature.clip(min=0) for tree, _ in trees], dtype=np.int32),
        "split": np.concatenate([tree.threshold for tree, _ in trees]),
        "contact": np.concatenate([tree.value[:, 0] @ classes for tree, classes in trees], dtype=np.float32),
    }


def predict(model: Arrays, row: Floats, pose_deg: Floats) -> float:
    """Return the forests' votes, weighted by the membership of the pose in their clusters."""
    offsets = pose_deg[:2] - model["means"]
    distances = np.einsum("ci,cij,cj->c", offsets, model["precisions"], offsets)
    membership = model["weights"] * np.sqrt(np.linalg.det(model["precisions"]))
    membership = membership * np.exp((distances.min() - distances) / 2)
    nodes = model["roots"]
    for _ in range(model["depth"]):
        nodes = model["children"][nodes, (row[model["feature"][nodes]] > model["split"][nodes]).astype(int)]
    return float(model["contact"][nodes].reshape(CLUSTERS, -1).mean(axis=1) @ membership / membership.sum())
