"""What must hold for every format that is written."""

import json
import math
import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pympi
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lookcoder.coding.convert import convert_coding, write_coding
from lookcoder.coding.reader import read_coding
from lookcoder.coding.selection import Selection
from lookcoder.coding.video_time import in_file_time, on_recording_clock
from lookcoder.core.errors import InputError
from lookcoder.core.looks import EYE_CONTACT, Coding, Look, in_order
from lookcoder.core.video import Video, VideoPart
from support.results import looks_result, write_result
from support.videos import numbered_images, write_video

every_format = pytest.mark.parametrize(
    "name", ["a.csv", "a.eaf", "a.boris", "a.tsv", "a.opf", "a_events.tsv"]
)
LOOKS = (Look("face", 0.5, 1.25, "1", 0.75), Look("stop sign", 1.25, 3661.0, "2", 0.5))
awkward = [
    "Mum & <toy> é",
    "=1+1",
    "-1",
    'a,"b";c',
    "(x)|y-z\\",
    "12",
    "顔",
    "x",
    "STATE",
    "face (2)",
    "it's",
]
names = st.sampled_from(["face", EYE_CONTACT, *awkward]) | st.text(
    "ab,;|'\"\\(-)#:=é", min_size=1, max_size=5
)
looks = st.builds(
    lambda target, start, length, *rest: Look(target, start / 1000, (start + length) / 1000, *rest),
    names,
    st.integers(0, 5000) | st.integers(0, 10**8),
    st.integers(1, 3000),
    st.sampled_from(["", "1", "2", "Ann, B"]),
    st.sampled_from([math.nan, 0.5, 0.987]),
)


def facts(found):
    return sorted(
        (k.target, round(k.onset_s, 6), round(k.offset_s, 6), k.instance, str(k.confidence)) for k in found
    )


@every_format
@given(written=st.lists(looks, max_size=8, unique_by=lambda look: (look.target, look.onset_s)))
def test_looks_survive(tmp_path_factory, name, written):
    path = tmp_path_factory.mktemp("trip") / name
    write_coding(Coding(in_order(written)), path)
    assert facts(read_coding(path).looks) == facts(written)


@every_format
@given(cut=st.floats(0, 1), noise=st.binary(max_size=3), keep_rest=st.booleans())
def test_a_damaged_file_is_read_or_refused_by_name(tmp_path_factory, name, cut, noise, keep_rest):
    path = tmp_path_factory.mktemp("damage") / name
    write_coding(Coding(LOOKS), path)
    content = path.read_bytes()
    at = int(cut * len(content))
    path.write_bytes(content[:at] + noise + content[at + len(noise) :] * keep_rest)
    try:
        assert all(look.duration_s >= 0 for look in read_coding(path).looks)
    except InputError as error:
        assert name in str(error)


@every_format
def test_a_coders_work_is_never_replaced_unasked(tmp_path, name):
    write_coding(Coding(LOOKS), tmp_path / name)
    write_coding(Coding(LOOKS), tmp_path / name)
    with pytest.raises(InputError, match="--overwrite"):
        write_coding(Coding(LOOKS[:1]), tmp_path / name)
    with pytest.raises(InputError, match="never changed"):
        convert_coding(tmp_path / name, tmp_path / name, overwrite=True)
    assert len(read_coding(tmp_path / name).looks) == 2
    write_coding(Coding(LOOKS[:1]), tmp_path / name, overwrite=True)
    assert len(read_coding(tmp_path / name).looks) == 1


@pytest.mark.parametrize("name", ["a.eaf", "a.boris", "a.tsv"])
def test_the_video_is_linked(tmp_path, name):
    (tmp_path / "Zoë 100%").mkdir()
    video = write_video(tmp_path / "Zoë 100%" / "my clip.mp4", numbered_images(3), [0, 0.04, 0.08])
    write_coding(Coding(LOOKS, video), tmp_path / "coded" / name)
    assert read_coding(tmp_path / "coded" / name).video.samefile(video)


def test_an_eaf_file_is_valid(tmp_path):
    """dopefishh/pympi#41"""
    label, path = "Mum & <toy> é", tmp_path / "a.eaf"
    coding = write_coding(Coding((Look(label, -0.2, 0.5), Look(label, 1.0010, 1.0344))), path)
    assert "clipped" in coding.problems[0]
    theirs = pympi.Eaf(str(path), suppress_version_warning=True)
    assert theirs.get_annotation_data_for_tier(label) == [(0, 500, label), (1001, 1034, label)]
    root = ElementTree.parse(path).getroot()
    assert [child.tag for child in root] == ["HEADER", "TIME_ORDER", "TIER", "LINGUISTIC_TYPE"]
    assert root.find("TIER").get("LINGUISTIC_TYPE_REF") == root.find("LINGUISTIC_TYPE").get(
        "LINGUISTIC_TYPE_ID"
    )
    assert [item.get("ANNOTATION_ID") for item in root.iter("ALIGNABLE_ANNOTATION")] == ["a1", "a2"]
    assert root.findtext("HEADER/PROPERTY[@NAME='lastUsedAnnotationId']") == "2"
    theirs.add_annotation(label, 2000, 2500, "toy")
    theirs.to_file(str(tmp_path / "edited.eaf"))
    assert [look.target for look in read_coding(tmp_path / "edited.eaf").looks] == [label, label, "toy"]


def test_elan_tiers_never_hold_overlaps_or_two_people(tmp_path):
    written = [
        Look("cup", 0, 2),
        Look("cup", 1, 3),
        Look(EYE_CONTACT, 0, 1, "1"),
        Look(EYE_CONTACT, 2, 3, "2"),
    ]
    write_coding(Coding(in_order(written)), tmp_path / "a.eaf")
    tiers = re.findall('TIER_ID="(.*?)"', (tmp_path / "a.eaf").read_text("utf-8"))
    assert tiers == ["cup", "cup (2)", "eye_contact 1", "eye_contact 2"]


def test_bids_events_follow_the_standard(tmp_path):
    write_coding(Coding((Look("cup", 2, 2.5), Look("face", -0.25, 1))), tmp_path / "sub-01_events.tsv")
    header, *rows = (line.split("\t") for line in (tmp_path / "sub-01_events.tsv").read_text().splitlines())
    assert rows == [
        ["-0.250000", "1.250000", "face", "n/a", "n/a"],
        ["2.000000", "0.500000", "cup", "n/a", "n/a"],
    ]
    assert header[:3] == ["onset", "duration", "trial_type"]
    assert list(json.loads((tmp_path / "sub-01_events.json").read_text())) == header


def test_a_coders_times_follow_the_frames_of_the_file_that_was_coded(tmp_path):
    frames = np.arange(30) / 30
    second = write_video(tmp_path / "ps2.mp4", numbered_images(30), frames)
    # The second part starts at 10 s, and its file does not show that 2 s were dropped in its middle.
    parts = VideoPart(tmp_path / "ps1.mp4", frames), VideoPart(second, 10 + frames + 2 * (frames >= 0.5))
    coded = Coding((Look("cup", 0.1, 0.3), Look("face", 0.6, 1.0)), tmp_path / "elsewhere" / "ps2.mp4")
    moved = on_recording_clock(coded, Video(parts, 160, 120))
    assert [(look.onset_s, look.offset_s) for look in moved.looks] == [(10.1, 10.3), (12.6, 13.0)]
    assert facts(in_file_time(moved.looks, parts[1])) == facts(coded.looks)
    for name in ("ps1.mp4", "overlay.mp4"):
        same = replace(coded, video=tmp_path / name)
        assert on_recording_clock(same, Video(parts, 160, 120)) is same


def test_convert_reports_labels_that_match_nothing(tmp_path, cli):
    write_coding(Coding(LOOKS), tmp_path / "a.eaf")
    done = cli("convert", tmp_path / "a.eaf", tmp_path / "a.csv", "--label", "FACE=mum", "--label", "fase=x")
    assert "match no target: 'stop sign'" in done.stderr and "nothing is labelled 'fase'" in done.stderr
    assert (tmp_path / "a.csv").read_text().splitlines()[1].startswith("mum,1,0.5,1.25,0.75,0.75")
    assert ".eaf (ELAN)" in cli("convert", tmp_path / "a.eaf", tmp_path / "a.doc", status=2).stderr


def test_each_part_of_a_result_converts_in_its_own_videos_time(tmp_path):
    frames = np.arange(60) / 30
    files = [write_video(tmp_path / f"ps{n}.mp4", numbered_images(60), frames) for n in (1, 2)]
    video = Video((VideoPart(files[0], frames), VideoPart(files[1], frames + 10)), 160, 120)
    folder = write_result(
        looks_result([("cup", 0.5, 1.0), ("face", 10.5, 11.5)], video=video), tmp_path / "out"
    )
    whole = convert_coding(folder, tmp_path / "whole.eaf")
    assert whole.video == files[0] and "--video-number" in whole.problems[0]
    assert [look.onset_s for look in read_coding(tmp_path / "whole.eaf").looks] == [0.5, 10.5]
    convert_coding(folder / "looks.csv", tmp_path / "second.eaf", Selection(video=2))
    second = read_coding(tmp_path / "second.eaf")
    assert (second.video, [(look.target, look.onset_s) for look in second.looks]) == (
        files[1],
        [("face", 0.5)],
    )
    assert on_recording_clock(second, video).looks[0].onset_s == 10.5
