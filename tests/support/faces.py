"""Videos and pictures of a real face, with marks in the corners that tell a stand-in scorer the truth."""

from functools import cache

import cv2
import numpy as np
from skimage import data

from support.videos import write_video

WIDTH, HEIGHT, HEAD_PX = 352, 200, 150
LEFT, RIGHT = 10, 190


@cache
def head():
    return cv2.resize(data.astronaut()[10:230, 115:335], (HEAD_PX, HEAD_PX), interpolation=cv2.INTER_AREA)


def scene(*places, contact=()):
    """A face at each place. A white bar at the top, above a place, says that its face makes eye contact."""
    image = np.full((HEIGHT, WIDTH, 3), 90, np.uint8)
    for x in places:
        image[40 : 40 + HEAD_PX, x : x + HEAD_PX] = head()
    for x in contact:
        image[:8, x : x + HEAD_PX] = 255
    return image


def film(path, images, times_s=None, **options):
    images = list(images)
    return write_video(path, images, np.arange(len(images)) / 30 if times_s is None else times_s, **options)


class BarScorer:
    threshold = 0.5

    def __init__(self):
        self.record = {"name": "bars", "licence": "MIT", "sha256": "bars"}
        self.calls = 0

    def score(self, face):
        self.calls += 1
        return 0.9 if face.image[3, int(face.box[::2].mean())].mean() > 200 else 0.1


def with_eyes_covered(image, x=LEFT):
    """A difference that any classifier can learn from a handful of frames."""
    image = image.copy()
    for eye_x in (x + 61, x + 90):
        cv2.circle(image, (eye_x, 103), 6, (0, 0, 0), -1)
    return image
