"""What a face looks like, as a vector that changes with the person more than with light, pose or blur."""

from functools import cached_property
from pathlib import Path

import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Floats, Image
from lookcoder.core.errors import InputError
from lookcoder.core.files import sha256
from lookcoder.core.images import cut, read_image, resize, transform
from lookcoder.vision.appearance import Appearance
from lookcoder.vision.faces import FaceDetector, faces_in_picture
from lookcoder.vision.landmarks import roll_deg

PROJECTION = Path(__file__).with_name("face_projection.npz")
"""Made by `training/face_projection.py`."""
LICENCE = "CC-BY-4.0"
HEAD_PX, DIMENSIONS = 112, 128
GREY, _SMALL_HEAD_PX = 118, 40
_PIXELS = np.stack(np.meshgrid(*[np.arange(HEAD_PX) + 0.5] * 2), axis=-1)


def head_picture(image: Image, box: Floats, points: Floats) -> Image:
    """Cut out the head, hair included, with the eyes level."""
    size = boxes.sizes(box)
    window = boxes.around(boxes.centres(box) - size * [0, 0.05], 1.45 * float(size.max()))
    head, back = cut(image, window, (HEAD_PX, HEAD_PX), roll_deg(points[0], points[1]))
    # A black border would make all who stand at the edge of the picture look alike.
    places = transform(_PIXELS, back)
    head[((places < 1) | (places > np.array(image.shape[1::-1]) - 1)).any(axis=-1)] = GREY
    return head


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


class FaceAppearance:
    def __init__(self) -> None:
        self.backbone = Appearance()
        # The room is the same behind everyone, so all but the oval of the head is greyed out.
        x, y = np.meshgrid(*[np.linspace(-1, 1, HEAD_PX)] * 2)
        self._oval = (8 * (1 - np.hypot(x / 0.82, y / 1.08))).clip(0, 1)[..., None]

    @property
    def records(self) -> list[dict[str, str]]:
        projection = {"name": "face projection", "licence": LICENCE, "sha256": sha256(PROJECTION)}
        return [self.backbone.record, projection]

    @cached_property
    def _projection(self) -> tuple[Floats, Floats]:
        with np.load(PROJECTION) as saved:
            return saved["mean"].astype(np.float32), saved["matrix"].astype(np.float32)

    def bands(self, head: Image) -> Floats:
        """Return DINOv2's features for four bands of a `head_picture`, from the hair to the chin."""
        patches = self.backbone.features((GREY + self._oval * (head - float(GREY))).astype(np.uint8))[1]
        return np.asarray(patches[:, 1:-1].reshape(4, -1, patches.shape[-1]).mean(axis=1).ravel())

    def describe(self, image: Image, box: Floats, points: Floats) -> Floats:
        """Return a unit vector for one row of `Faces`. The product of two says how alike they are."""
        return self._projected(head_picture(image, box, points))

    def _projected(self, head: Image) -> Floats:
        mean, matrix = self._projection
        # Not `@`, which would wake BLAS's threads to spin beside the networks.
        return unit(np.einsum("i,ij->j", self.bands(head) - mean, matrix))

    def describe_photo(self, path: Path, detector: FaceDetector) -> Floats | None:
        """Describe the person in a photograph, or return None if it shows no face."""
        image = read_image(path)
        faces = faces_in_picture(image, detector)
        if not len(faces):
            return None
        if (rivals := int((boxes.areas(faces.boxes) > boxes.areas(faces.boxes[0]) / 3).sum())) > 1:
            raise InputError(f"{path}: this shows {rivals} faces. Crop it to the one person that you mean.")
        head = head_picture(image, faces.boxes[0], faces.points[0])
        # A photograph is sharper and more colourful than the video in which the person is sought.
        blurred = resize(resize(head, (_SMALL_HEAD_PX, _SMALL_HEAD_PX)), (HEAD_PX, HEAD_PX))
        grey = head.mean(axis=2, keepdims=True).repeat(3, axis=2).astype(np.uint8)
        return unit(np.sum([self._projected(view) for view in (head, blurred, grey)], axis=0))
