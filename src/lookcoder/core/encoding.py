"""Writing video."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av
import numpy as np

from lookcoder.core.arrays import Floats, Image

_TICK = Fraction(1, 90000)


def write_video(
    path: Path,
    images: Iterable[Image],
    times_s: Iterable[float] | Floats,
    *,
    codec: str = "libx264",
    key_every: int = 120,
    options: dict[str, str] | None = None,
) -> Path:
    """Encode RGB images, each at its own time. An odd last row or column is dropped, as H.264 demands."""
    with av.open(str(path), "w", options=options) as container:
        stream = container.add_stream(codec, rate=30, options={"preset": "veryfast", "crf": "22"})
        assert isinstance(stream, av.VideoStream)
        stream.pix_fmt = "yuvj422p" if codec == "mjpeg" else "yuv420p"
        stream.codec_context.time_base = stream.time_base = _TICK
        stream.codec_context.gop_size = key_every
        for image, time_s in zip(images, times_s, strict=True):
            height, width = (side // 2 * 2 for side in image.shape[:2])
            if not stream.codec_context.is_open:
                stream.height, stream.width = height, width
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image[:height, :width]), format="rgb24")
            frame.pts, frame.time_base = round(time_s / _TICK), _TICK
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path
