"""Small video files with known frame times."""

from functools import partial

import numpy as np

from lookcoder.core import encoding

write_video = partial(encoding.write_video, key_every=30)


def numbered_images(count, size=(160, 120), first=0):
    """Yield images that carry their own number, in binary, as twelve stripes."""
    for number in range(first, first + count):
        bits = (number >> (np.arange(size[0]) * 12 // size[0])) & 1
        yield np.broadcast_to((bits * 255).astype(np.uint8)[None, :, None], (size[1], size[0], 3))


def number_in(image):
    """Read the number from one of `numbered_images`."""
    height, width = image.shape[:2]
    return sum(
        int(image[height // 2, int((bit + 0.5) * width / 12)].mean() > 127) << bit for bit in range(12)
    )
