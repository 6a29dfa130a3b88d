import numpy as np
import pytest

from lookcoder.core.chunks import CHUNK_S, scan_video
from lookcoder.core.video import open_video
from support.videos import number_in, numbered_images, write_video


def test_a_stopped_scan_resumes_and_a_damaged_chunk_is_made_again(tmp_path):
    video = open_video(write_video(tmp_path / "v.mp4", numbered_images(600), np.arange(600) / 30))
    chunks, scanned = video.chunks(CHUNK_S), []
    assert len(chunks) > 3

    def scan(frames, chunk, fail_from=np.inf):
        if chunk.start >= fail_from:
            raise KeyboardInterrupt
        numbers = np.array([number_in(frame.rgb) for frame in frames])
        scanned.append(chunk.start)
        return {"numbers": numbers}

    store = tmp_path / "store"
    with pytest.raises(KeyboardInterrupt):
        scan_video(video, lambda: lambda *given: scan(*given, fail_from=chunks[2].start), store, "")
    assert sorted(scanned) == [0, chunks[1].start]
    (store / f"0-{chunks[0].stop}.npz").write_bytes(b"damaged")
    scanned.clear()
    assert scan_video(video, lambda: scan, store, "")["numbers"].tolist() == list(range(600))
    assert sorted(scanned) == [0, *(chunk.start for chunk in chunks[2:])]
