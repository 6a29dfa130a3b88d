import av
import numpy as np
import pytest

from lookcoder.core.errors import InputError
from lookcoder.core.video import Video, VideoPart, open_video
from support.videos import number_in, numbered_images, write_video

SLOWING = np.concatenate([np.arange(60) / 60, 1 + np.arange(30) / 15])


def numbers(frames):
    return [(frame.index, number_in(frame.rgb)) for frame in frames]


def test_times_come_from_the_file_not_from_its_average_rate(tmp_path):
    video = open_video(write_video(tmp_path / "a.mp4", numbered_images(90), SLOWING + 3))
    assert video.times_s == pytest.approx(SLOWING, abs=1e-4)
    assert (video.times_s[75], video.ends_s[80]) == pytest.approx((2.0, 2.4))


@pytest.mark.parametrize(
    ("name", "codec"), [("a.mp4", "libx264"), ("a.mkv", "libx264"), ("a.mts", "libx264"), ("a.mp4", "mjpeg")]
)
def test_chunks_hold_every_frame_once_under_its_own_number(tmp_path, name, codec):
    video = open_video(write_video(tmp_path / name, numbered_images(90), SLOWING, codec=codec, key_every=12))
    chunks = video.chunks(0.5)
    assert len(chunks) > 2
    found = [pair for chunk in chunks for pair in numbers(video.frames(chunk.start, chunk.stop))]
    assert found == [(n, n) for n in range(90)]
    assert numbers(video.frames(77, 79)) == [(77, 77), (78, 78)]


def test_a_missing_part_keeps_its_frame_numbers(tmp_path):
    times = np.arange(10) / 30
    last = write_video(tmp_path / "c.mp4", numbered_images(11, first=9), np.arange(11) / 30)
    video = Video(
        (VideoPart(tmp_path / "gone.mp4", times), VideoPart(last, times + 5, skip_frames=1)), 160, 120
    )
    assert numbers(video.frames()) == [(n, n) for n in range(10, 20)]
    assert video.ends_s[9] == pytest.approx(10 / 30)


def test_a_cut_file_yields_what_decodes_and_keeps_its_length(tmp_path):
    noise = np.random.default_rng(0).integers(0, 255, (90, 120, 160, 3), np.uint8)
    path = write_video(tmp_path / "a.mp4", noise, np.arange(90) / 30, options={"movflags": "faststart"})
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    video = open_video(path)
    assert len(video.times_s) == 90
    assert 30 < len(list(video.frames())) < 55


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "no such video"), (b"", "empty"), (b"not a video" * 50, "is no video")]
)
def test_unusable_files_are_named(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "a.mp4").write_bytes(content)
    with pytest.raises(InputError, match=f"a.mp4.*{cause}"):
        open_video(tmp_path / "a.mp4")


def test_a_video_stored_sideways_is_turned_upright(shared_data):
    video = open_video(shared_data / "videos" / "center_left_center.mp4")
    frame = next(video.frames())
    assert frame.luma.shape == frame.rgb.shape[:2] == (video.height, video.width)
    assert video.height > video.width


@pytest.mark.parametrize("codec", ["mjpeg", "libx264", "libx265"])
def test_unwanted_frames_are_counted_and_wanted_ones_are_right(tmp_path, codec):
    video = open_video(write_video(tmp_path / "v.mp4", numbered_images(70), np.arange(70) / 30, codec=codec))
    frames = list(video.frames(33, threads=1, wanted=np.arange(70) % 7 == 0))
    assert [frame.index for frame in frames] == list(range(33, 70))
    assert [number_in(frame.rgb) for frame in frames[2::7]] == list(range(35, 70, 7))
    if codec == "mjpeg":
        with pytest.raises(AssertionError, match="not wanted"):
            number_in(frames[0].rgb)


def test_unwanted_frames_do_not_hide_damage(tmp_path):
    path = write_video(tmp_path / "v.mp4", numbered_images(40), np.arange(40) / 30, codec="mjpeg")
    with av.open(path) as container:
        spans = [(packet.pos, packet.size) for packet in container.demux() if packet.size][12:23]
    data = bytearray(path.read_bytes())
    for start, size in spans:
        data[start : start + size] = bytes(size)
    path.write_bytes(data)
    frames = open_video(path).frames(threads=1, wanted=np.arange(40) % 5 == 0)
    assert [frame.index for frame in frames] == [*range(11), *range(25, 40)]
