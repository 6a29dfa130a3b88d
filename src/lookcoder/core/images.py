"""Reading, cutting and encoding pictures."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import cast

import cv2
import numpy as np

from lookcoder.core.arrays import Floats, Image
from lookcoder.core.errors import InputError

IMAGE_SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff"})
Pictures = str | Path | Sequence[str | Path]


def picture_paths(named: Mapping[str, Pictures] | None) -> dict[str, list[Path]]:
    """Return a list of paths for each name, which may have been given just one."""
    return {
        name.strip(): [
            Path(path).absolute() for path in ([paths] if isinstance(paths, str | Path) else paths)
        ]
        for name, paths in (named or {}).items()
    }


def read_image(path: Path) -> Image:
    """Return a picture as upright RGB."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such picture. Check the path.")
    data = np.fromfile(path, np.uint8)
    image = cv2.imdecode(data, cv2.IMREAD_COLOR_RGB) if len(data) else None
    if image is None:
        raise InputError(f"{path}: this is not a readable picture. Save it again as JPEG or PNG.")
    return cast(Image, image)


def to_jpeg(image: Image, quality: int = 80) -> bytes:
    bgr = cv2.cvtColor(image, cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def resize(image: Image, size: tuple[int, int]) -> Image:
    """Resize to (width, height) without aliasing. Halving first is much faster than averaging areas."""
    while image.shape[1] >= 2 * size[0] and image.shape[0] >= 2 * size[1]:
        image = cast(Image, cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2)))
    return cast(Image, cv2.resize(image, size))


def cut(image: Image, box: Floats, size: tuple[int, int], turn_deg: float = 0.0) -> tuple[Image, Floats]:
    """Cut out a box, turned clockwise about its centre by `turn_deg`, as an image of `size` (width, height).

    What lies outside the picture is black. Also returns the 2 x 3 matrix that takes points of the cut-out
    back to the picture, for `transform`.
    """
    x1, y1, x2, y2 = map(float, box)
    cos, sin = math.cos(math.radians(turn_deg)), math.sin(math.radians(turn_deg))
    linear = np.array([[cos, -sin], [sin, cos]]) * [(x2 - x1) / size[0], (y2 - y1) / size[1]]
    back = np.column_stack([linear, [(x1 + x2) / 2, (y1 + y2) / 2] - linear @ size / 2])

    # Warping samples four pixels at most, so what a large box covers is shrunk first.
    step = 2 ** max(0, int(math.log2(max((x2 - x1) / size[0], 1e-9) * 1.2)))
    warp = back
    if step > 1:
        corners = transform(np.array([[0, 0], [1, 0], [0, 1], [1, 1]]) * np.array(size, float), back)
        low = (corners.min(axis=0) // step - 1).clip(min=0).astype(int) * step
        high = (corners.max(axis=0) // step + 2).clip(min=0).astype(int) * step
        part = image[low[1] : high[1], low[0] : high[0]]
        height, width = part.shape[0] // step, part.shape[1] // step
        if height and width:
            image = resize(part[: height * step, : width * step], (width, height))
            warp = np.column_stack([linear, back[:, 2] - low]) / step
    # OpenCV puts whole coordinates at pixel centres; ours are at pixel corners.
    warp = np.column_stack([warp[:, :2], warp[:, 2] + warp[:, :2].sum(axis=1) / 2 - 0.5])
    return cast(Image, cv2.warpAffine(image, warp, size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)), back


def transform(points: Floats, matrix: Floats) -> Floats:
    """Apply a 2 x 3 matrix to points of shape (..., 2)."""
    return points @ matrix[:, :2].T + matrix[:, 2]
