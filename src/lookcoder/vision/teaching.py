"""Learning what an object looks like from a few pictures, without training."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.ndimage import binary_dilation, binary_fill_holes, gaussian_filter

from lookcoder.core import boxes
from lookcoder.core.arrays import Bools, Floats, Image
from lookcoder.core.images import cut, resize
from lookcoder.vision.appearance import PATCH_PX, Appearance
from lookcoder.vision.face_appearance import unit

SAME_OBJECT = 0.66
"""The likeness of two close-ups from which they more likely show one object than two."""
_CONFUSABLE = 0.78
_PICTURE_PATCHES, _BORDER_PATCHES = 18, 2
_CLOSE_UP_PATCHES, _CLOSE_UP_ROOM, _DISTANT_ROOM = 10, 1.2, 2.4
_TURNS_DEG = (0, 40, -40, 90, -90, 180)
_PART_OF_IT = 0.45
_GREY = 128
_COLOUR_BINS = 24


@dataclass(frozen=True, eq=False)
class CloseUp:
    """An object cut out from its surroundings."""

    whole: Floats
    patches: Floats
    colours: Floats

    def likeness(self, other: "CloseUp") -> float:
        """The mean of five agreements, each up to 1. Colour is among them as DINOv2 nearly ignores it."""
        match = np.einsum("af,bf->ab", self.patches, other.patches)
        in_sum = unit(self.patches.sum(axis=0)) @ unit(other.patches.sum(axis=0))
        in_parts = match.max(axis=1).mean() + match.max(axis=0).mean()
        return float(self.whole @ other.whole + in_sum + in_parts + self.colours @ other.colours) / 5


@dataclass(frozen=True, eq=False)
class Lesson:
    patches: Floats
    """Unit vectors of the object's parts, in several turns and sizes."""
    surroundings: Floats
    """Those of what was round it in the pictures."""
    close_ups: list[CloseUp]

    def likeness(self, seen: CloseUp) -> float:
        return max(seen.likeness(known) for known in self.close_ups)

    def is_like(self, other: "Lesson") -> bool:
        """Say whether one object's examples would be taken for the other object."""
        return max(map(self.likeness, other.close_ups[:: len(_TURNS_DEG)])) > _CONFUSABLE


def learn(pictures: Sequence[Image], appearance: Appearance) -> Lesson:
    """Each picture shows the object near its middle, cropped tight or with room round it."""
    patches, surroundings, close_ups = [], [], []
    for picture in pictures:
        framed, features, mask = segment(picture, appearance)
        unlike = features @ unit(features[mask].sum(axis=0)) < _PART_OF_IT
        surroundings.append(features[unlike & ~binary_dilation(mask, iterations=2)])
        for turn_deg in _TURNS_DEG:
            close_ups.append(close_up(framed, mask, appearance, turn_deg))
            patches += [
                close_ups[-1].patches,
                _view(framed, mask, _DISTANT_ROOM, turn_deg, appearance, alone=False).patches,
            ]
    return Lesson(np.concatenate(patches), np.concatenate(surroundings), close_ups)


def close_up(image: Image, mask: Bools, appearance: Appearance, turn_deg: float = 0) -> CloseUp:
    """Describe the part of an image that a coarse mask, stretched over it, marks."""
    return _view(image, mask, _CLOSE_UP_ROOM, turn_deg, appearance, alone=True)


def segment(picture: Image, appearance: Appearance) -> tuple[Image, Floats, Bools]:
    """Return a picture in a grey frame, its patches' features, and which of them show the central thing.

    The frame lets the network see an object that fills a tight crop as one thing.
    """
    columns, rows = np.maximum(
        np.round(np.divide(picture.shape[1::-1], max(picture.shape[:2])) * _PICTURE_PATCHES), 4
    ).astype(int)
    border = [(_BORDER_PATCHES * PATCH_PX,) * 2] * 2
    framed = np.pad(
        resize(picture, (columns * PATCH_PX, rows * PATCH_PX)), [*border, (0, 0)], constant_values=_GREY
    )
    features = appearance.features(framed)[1]
    flat = features.reshape(-1, features.shape[-1])
    axes = (
        np.abs(np.arange(n + 2 * _BORDER_PATCHES) - _BORDER_PATCHES - (n - 1) / 2) / ((n - 1) / 2)
        for n in (rows, columns)
    )
    y, x = (grid.ravel() for grid in np.meshgrid(*axes, indexing="ij"))
    edge, middle = np.maximum(x, y), np.hypot(x, y) < 0.45

    likeness = flat @ flat.T
    np.fill_diagonal(likeness, 0)
    # A thin or bent object leaves some of the middle to the background, which the corners show.
    like_corners = likeness[:, np.minimum(x, y) > 0.8].max(axis=1)
    core = middle & (like_corners <= np.median(like_corners[middle]))
    background = (edge > 1.01) | ((edge > 0.99) & (flat @ unit(flat[core].sum(axis=0)) < _PART_OF_IT))
    like_background = likeness[:, background].max(axis=1)
    mask = (likeness[:, core].max(axis=1) > like_background) | core
    like_object = flat @ unit(flat[mask].sum(axis=0))
    mask = ((like_object > np.minimum(like_background - 0.05, 0.6)) | core) & (edge < 1.01)
    region = cv2.connectedComponents(binary_fill_holes(mask.reshape(features.shape[:2])).astype(np.uint8))[1]
    return framed, features, region == np.bincount(region.ravel()[core]).argmax()


def _view(
    image: Image, mask: Bools, room: float, turn_deg: float, appearance: Appearance, alone: bool
) -> CloseUp:
    height, width = image.shape[:2]
    soft = cv2.resize(mask.astype(np.uint8) * 255, (width, height))
    x, y, w, h = cv2.boundingRect((soft > 127).astype(np.uint8))
    window = boxes.around(np.array([x + w / 2, y + h / 2]), room * float(max(w, h)))
    size = (_CLOSE_UP_PATCHES * PATCH_PX,) * 2
    layers = cut(np.dstack([image, soft if alone else np.full_like(soft, 255)]), window, size, turn_deg)[0]
    cover = cut(np.asarray(soft, np.uint8), window, size, turn_deg)[0]
    shown = (layers[..., 3:] / 127).clip(max=1)
    whole, parts = appearance.features((_GREY + shown * (layers[..., :3] - float(_GREY))).astype(np.uint8))
    shares = resize(cover, (_CLOSE_UP_PATCHES,) * 2)
    return CloseUp(
        whole, parts[shares >= 0.6 * shares.max()], _colours(layers[..., :3][cover >= 0.9 * cover.max()])
    )


def _colours(pixels: Image) -> Floats:
    """Return a unit vector of how the hues are spread. Brightness varies with light, so counts little."""
    hue, saturation, value = cv2.cvtColor(pixels[None], cv2.COLOR_RGB2HSV_FULL)[0].T.astype(float)
    colourful = np.clip((saturation * value / (value + 25) - 45) / 50, 0, 1)
    hues = gaussian_filter(
        np.bincount((hue * _COLOUR_BINS / 256).astype(int), colourful, _COLOUR_BINS), 0.9, mode="wrap"
    )
    greys = gaussian_filter(np.bincount((value / 32).astype(int), 1 - colourful, 8), 1.5)
    # Grey counts for less, since the mask's edge takes in some of the wall or the table.
    return unit(np.sqrt(np.concatenate([hues, 0.4 * greys])))
