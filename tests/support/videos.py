"""Small video files with known frame times."""

from fractions import Fraction

import av
import numpy as np

TICK = Fraction(1, 90000)


def write_video(path, images, times_s, *, codec="libx264", key_every=30, options=None):
    """Encode RGB images, which may come from a generator, at the given times."""
    with av.open(str(path), "w", options=options) as container:
        stream = None
        for image, time_s in zip(images, times_s, strict=True):
            if stream is None:
                stream = container.add_stream(codec, rate=30, options={"preset": "veryfast", "crf": "21"})
                stream.height, stream.width = image.shape[:2]
                stream.pix_fmt = "yuvj422p" if codec == "mjpeg" else "yuv420p"
                stream.codec_context.time_base = stream.time_base = TICK
                stream.codec_context.gop_size = key_every
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), format="rgb24")
            frame.pts, frame.time_base = round(time_s / TICK), TICK
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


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
