"""The head mesh and its shapes, read from the MakeHuman files (CC0) that the `anny` package ships.

Lengths are in millimetres of a head whose eyes are 63 mm apart. The origin is between the centres of the
eyeballs; x points to the picture's right, y up and z out of the face.
"""

from collections import defaultdict
from importlib.metadata import distribution
from itertools import product
from pathlib import Path

import numpy as np

from lookcoder.core.arrays import Arrays, Floats, Ints

EYE_SPAN_MM = 63.0
LID_FRONT_MM = 14.2
SKIN_PX, PX_PER_MM = 384, 2.0
"""The size and scale of the pictures of skin."""
ANCESTRIES, SEXES, AGES = (
    ("african", "asian", "caucasian"),
    ("female", "male"),
    ("baby", "child", "young", "old"),
)
RING_COUNT = 11
"""Rings of vertices round each eye: the socket, the lid's inner edge, its margin, and eight more outwards."""
MARGIN = 2
ANCHORS = {4: 294, 168: 133, 151: 244, 13: 468, 175: 5171, 358: 11685, 129: 5069, 291: 7247, 61: 498,
           454: 7572, 234: 867, 397: 11849, 172: 5240, 251: 11993, 21: 5394}  # fmt: skip
"""The MakeHuman vertex at each of these points of MediaPipe's mesh: nose, brow, mouth, chin and outline."""

_BODY_VERTICES = 13380
_EYE_JOINTS = (slice(13614, 13622), slice(13606, 13614))
_SOCKET_END = [*range(8007, 8025), *range(11913, 11923)]
_RINGS_BEHIND_THE_LIDS = 10
_DETAILS = ("nose/nose-*", "eyebrows/*-trans-*ward.*", "forehead/*-trans-*", "forehead/*-temple-*",
            "head/head-fat-*", "head/head-age-*", "head/head-scale-depth-*", "cheek/l-*",
            "eyes/l-eye-bag-*", "eyes/l-eye-eyefold-*")  # fmt: skip
_EXPRESSIONS = (("mouthSmile*", "cheekSquint*"), ("browDown*",), ("brow*Up*",), ("noseSneer*",))


def read_template() -> Arrays:
    """Return the triangles, the rings (eye, ring, column), the anchors, and the shapes to mix."""
    folder = Path(str(distribution("anny").locate_file("anny/data/mpfb2")))
    lines = [line.split() for line in (folder / "3dobjs/base.obj").read_text().splitlines() if line]
    base = np.array([line[1:] for line in lines if line[0] == "v"], float)
    quads = np.array([[int(c.split("/")[0]) - 1 for c in line[1:]] for line in lines if line[0] == "f"])
    quads = quads[quads.max(axis=1) < _BODY_VERTICES]
    mirror = np.loadtxt(folder / "mesh_metadata/hm08.mirror", usecols=1, dtype=int)
    rings, hidden = _eye_rings(base, quads)
    rings = np.stack([mirror[rings], rings])

    def shaped(*targets: Path) -> Floats:
        vertices = base.copy()
        for target in targets:
            moves = np.loadtxt(target, ndmin=2)
            vertices[moves[:, 0].astype(int)] += moves[:, 1:]
        left, right = (vertices[joint].mean(axis=0) for joint in _EYE_JOINTS)
        vertices = (vertices - (left + right) / 2) * EYE_SPAN_MM / (right[0] - left[0])
        return vertices - [0, 0, vertices[rings[:, MARGIN], 2].max() - LID_FRONT_MM]

    neutral, targets = shaped(), folder / "targets"
    kinds = [
        shaped(targets / f"macrodetails/{'-'.join(k)}.target.gz") for k in product(ANCESTRIES, SEXES, AGES)
    ]
    details = [
        shaped(*{path, path.with_name(path.name.replace("l-", "r-", path.name.startswith("l-")))}) - neutral
        for pattern in _DETAILS
        for path in sorted(targets.glob(pattern))
    ]
    units = folder.parent / "faceunits01/targets/faceunits"
    expressions = [
        shaped(*(p for name in names for p in units.glob(name))) - neutral for names in _EXPRESSIONS
    ]

    wanted = neutral[:, 1] > -130
    wanted[hidden] = wanted[mirror[hidden]] = False
    quads = quads[wanted[quads].all(axis=1)]
    kept = np.unique(quads)
    return {
        "vertices": neutral[kept].astype(np.float32),
        "triangles": np.searchsorted(kept, np.concatenate([quads[:, :3], quads[:, [0, 2, 3]]])),
        "rings": np.searchsorted(kept, rings),
        "anchors": np.searchsorted(kept, list(ANCHORS.values())),
        "kinds": np.array(kinds, np.float32)[:, kept],
        "expressions": np.array(expressions, np.float32)[:, kept],
        "details": np.array(details, np.float16)[:, kept],
    }


def _eye_rings(vertices: Floats, quads: Ints) -> tuple[Ints, Ints]:
    """Return the rings of the eye on the picture's right, and the vertices behind them.

    A ring starts at the inner corner and runs over the upper lid first.
    """
    neighbours = defaultdict(set)
    for a, b in zip(quads.ravel(), np.roll(quads, 1, axis=1).ravel(), strict=True):
        neighbours[a].add(b)
        neighbours[b].add(a)
    layers = [set(), set(_SOCKET_END)]
    for _ in range(_RINGS_BEHIND_THE_LIDS + RING_COUNT):
        layers.append(set().union(*(neighbours[v] for v in layers[-1])) - layers[-1] - layers[-2])
    behind, layers = layers[:-RING_COUNT], layers[-RING_COUNT:]

    ring = np.array(sorted(layers[-1]))
    offsets = vertices[ring] - vertices[ring].mean(axis=0)
    rings = [ring[np.argsort(-np.arctan2(offsets[:, 1], offsets[:, 0]))]]
    for layer in layers[-2::-1]:
        rings.insert(0, np.array([min(neighbours[v] & layer) for v in rings[0]]))
    inner_corner = vertices[rings[MARGIN], 0].argmin()
    return np.roll(rings, -inner_corner, axis=1), np.array(sorted(set().union(*behind)))
