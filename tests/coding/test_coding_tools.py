"""Each tool's own layouts, offsets and ends."""

import csv
import zipfile

import openpyxl
import pytest

from lookcoder.coding.convert import convert_coding
from lookcoder.coding.reader import read_coding
from lookcoder.coding.selection import Selection
from lookcoder.core.errors import InputError

TWO = [("face", 1.5, 2.25), ("toy", 62.0, 63.5)]
LAYOUTS = {
    "ELAN rows": "look\t\t1.5\t2.25\tface\n\nlook\t\t62.0\t63.5\ttoy",
    "ELAN rows without participant": "look\t1500\t2250\t750\tface\nlook\t62000\t63500\t1500\ttoy",
    "ELAN rows with a numbered participant": "look\t7\t1500\t2250\tface\nlook\t7\t62000\t63500\ttoy",
    "ELAN rows of begin and duration": "look\tA\t1.5\t0.75\tface\nlook\tA\t62.0\t1.5\ttoy",
    "ELAN rows without values": "face\t\t1.5\t2.25\t0.75\t\ntoy\t\t62.0\t63.5\t1.5\t",
    "ELAN rows in several forms": (
        '"look","",00:00:01.500,1.5,1500,00:00:02.250,2.25,2250,00:00:00.750,0.75,750,"face"\n'
        '"look","",00:01:02.000,62.0,62000,00:01:03.500,63.5,63500,00:00:01.500,1.5,1500,"toy"'
    ),
    "ELAN rows with an offset": (
        '"#file:///C:/a.mp4 -- offset: 1000"\n\nlook\t\t0.5\t1.25\tface\nlook\t\t61.0\t62.5\ttoy'
    ),
    "ELAN columns in French": (
        "Temps de départ - ss.msec\tTemps de départ - msec\ttemps de fin - ss.msec\t"
        "temps de fin - msec\tA\tB\n"
        "1.5\t1500\t2.25\t2250\tface\t\n62.0\t62000\t63.5\t63500\t\ttoy"
    ),
    "ELAN columns with a file": (
        "Begin Time - msec\tDuration - msec\tlook\tFile\tFile Path\n"
        "1500\t750\tface\ta.eaf\t/a.eaf\n62000\t1500\ttoy\ta.eaf\t/a.eaf"
    ),
    "BORIS 7 tabular": (
        "Observation id,a\n\nTime offset (s),10.0\n\nTime,Subject,Behavior,Status\n"
        "11.5,,face,START\n12.25,,face,STOP\n72,,toy,START\n73.5,,toy,STOP"
    ),
    "BORIS 9 aggregated": (
        "Observation id\tTime offset (s)\tSubject\tBehavior\tModifier #1\t"
        "Behavior type\tStart (s)\tStop (s)\n"
        "a\t-1\tNo focal subject\ttoy\tNA\tSTATE\t61\t62.5\na\t-1\tNo focal subject\tface\t\tSTATE\t0.5\t1.25"
    ),
    "Datavyu cells": (
        "a.ordinal,a.onset,a.offset,a.what,a_b.ordinal,a_b.onset,a_b.offset,a_b.value,\n"
        '0,62000,63500,"toy",0,1500,2250,"face",'
    ),
    "Datavyu frames with an empty column": (
        "nFrame,time,e.ordinal,e.onset,e.offset,e.x,e.y,e.z,a.ordinal,a.onset,a.offset,a.what,\n"
        "1,1500,1,1500,2250,face,\n2,1533,1,1500,2250,face,\n3,2266,,,,,\n4,62000,2,62000,63500,toy,"
    ),
    "Datavyu's own CSV": (
        "#4\nlook (MATRIX,true,)-what|NOMINAL\n00:00:01:500,00:00:02:250,(face)\n"
        "old (TEXT,true,a \\(note\\))\n00:01:02:000,00:01:03:500,toy"
    ),
    "clock times": "By Ann;;\n;;\nLABEL;Start Time;End Time\nface;0:01,5;0:02,25\n;;\ntoy;1:02;1:03,5",
    "targets side by side": "face onset,face offset,toy_onset,toy_offset\n1.5,2.25,62,63.5",
    "mixed units": "label,start,duration_ms\nface,1.5,750\ntoy,62,1500",
    "a list in another column": "label\tstart_s\tend_s\thands\nface\t1.500\t2.250\t1,2\ntoy\t62\t63.5\t",
    "a row of totals": "label,start_s,end_s\nface,1.5,2.25\ntoy,62,63.5\n\nTotal:,63.5,65.75",
    "a sheet of milliseconds": "Object,Onset (ms),Duration (ms),Notes\nface,1500,750,\ntoy,62000,1500,unsure",
    "a sheet with a column for each target": "start_s,end_s,face,toy\n1.5,2.25,x,\n62,63.5,,1",
    "a list without a header": "1.5\t2.25\tface\n62.0\t63.5\ttoy",
}


def read(folder, text, name="coded.txt", **selection):
    (folder / name).write_text(text, "utf-8")
    return read_coding(folder / name, Selection(**selection))


def spans(coding):
    return [(look.target, round(look.onset_s, 4), round(look.offset_s, 4)) for look in coding.looks]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_looks(tmp_path, layout, encoding):
    (tmp_path / "coded.txt").write_text(LAYOUTS[layout], encoding, newline="\r\n")
    assert spans(read_coding(tmp_path / "coded.txt")) == TWO


EAF = """<ANNOTATION_DOCUMENT><HEADER>
<MEDIA_DESCRIPTOR MEDIA_URL="file:///C:/My%20films/a.mp4" TIME_ORIGIN="500"/>
</HEADER><TIME_ORDER><TIME_SLOT TIME_SLOT_ID="a" TIME_VALUE="1000"/><TIME_SLOT TIME_SLOT_ID="b"/>
<TIME_SLOT TIME_SLOT_ID="c" TIME_VALUE="3000"/></TIME_ORDER>
<TIER TIER_ID="Words">{}{}</TIER><TIER TIER_ID="Looks">{}{}</TIER>
<TIER TIER_ID="Unused"/></ANNOTATION_DOCUMENT>"""
_NOTE = """<ANNOTATION><{0}_ANNOTATION ANNOTATION_ID="{1}" {2}>
<ANNOTATION_VALUE>{1}</ANNOTATION_VALUE></{0}_ANNOTATION></ANNOTATION>"""
EAF = EAF.format(
    _NOTE.format("REF", "second", 'ANNOTATION_REF="Mum" PREVIOUS_ANNOTATION="first"'),
    _NOTE.format("REF", "first", 'ANNOTATION_REF="Mum"'),
    _NOTE.format("ALIGNABLE", "Mum", 'TIME_SLOT_REF1="a" TIME_SLOT_REF2="b"'),
    _NOTE.format("ALIGNABLE", "uncodable", 'TIME_SLOT_REF1="b" TIME_SLOT_REF2="c"'),
)


def test_elan_origin_unaligned_slots_and_references(tmp_path):
    coding = read(tmp_path, EAF, "a.eaf")
    assert spans(coding) == [
        ("first", 1.5, 2),
        ("Mum", 1.5, 2.5),
        ("second", 2, 2.5),
        ("uncodable", 2.5, 3.5),
    ]
    assert coding.video.as_posix() == "C:/My films/a.mp4"


def test_tiers_are_picked_and_labels_mapped(tmp_path):
    assert spans(read(tmp_path, EAF, "a.eaf", tiers=("unused",))) == []
    coding = read(tmp_path, EAF, "a.eaf", labels={"looks:mum": "face"}, offset_s=1)
    assert spans(coding) == [("face", 2.5, 3.5), ("uncodable", 3.5, 4.5)]
    assert "2 annotations were left out" in coding.problems[-1]
    assert {look.target for look in read(tmp_path, EAF, "a.eaf", labels={"Words": "talk"}).looks} == {
        "talk",
        "uncodable",
    }
    with pytest.raises(InputError, match="Did you mean 'Looks'"):
        read(tmp_path, EAF, "a.eaf", tiers=("Loks",))


def test_boris_pairs_across_queued_videos(tmp_path):
    """olivierfriard/BORIS#191"""
    events = [("face", "START", 3.3), ("face", "STOP", 7.75), ("face", "START", 10), ("toy", "START", 15)]
    rows = [
        f"a\tplayer #1:a.mp4;b.mp4\t0\t10.000;10.000\t{b}\t{kind}\t{t}"
        for b, kind, t in [*events, ("face", "STOP", 20.004)]
    ]
    text = "\n".join(
        ["Observation id\tSource\tTime offset (s)\tMedia duration (s)\tBehavior\tBehavior type\tTime", *rows]
    )
    whole = read(tmp_path, text)
    assert spans(whole) == [("face", 3.3, 7.75), ("face", 10, 20)]
    assert (whole.looks[1].extra["video"], whole.looks[1].extra["video_onset_s"]) == ("b.mp4", 0)
    assert any("'toy' at 15.000 s is unpaired" in problem for problem in whole.problems)
    assert spans(read(tmp_path, text, video=1)) == [("face", 3.3, 7.75)]
    second = read(tmp_path, text, video=2)
    assert (spans(second), second.video.name) == ([("face", 0, 10)], "b.mp4")


def test_boris_pairs_by_subject_and_modifier_and_maps_modifiers(tmp_path):
    rows = ["1,Kid,look,mum,START", "2,Kid,look,toy,START", "3,Kid,look,mum,START", "3,Kid,look,mum,STOP"]
    rows += ["4,Dad,look,mum,STOP", "5,Kid,look,mum,STOP", "6,Kid,look,toy,STOP"]
    text = "\n".join(["Time,Subject,Behavior,Modifier 1,Status", *rows])
    coding = read(tmp_path, text, labels={"look:mum": "face", "toy": "toy"})
    assert spans(coding) == [("face", 1, 3), ("toy", 2, 6), ("face", 3, 5)]
    assert "stops but never starts" in coding.problems[0]


def test_several_observations_are_never_mixed(tmp_path):
    text = "participant,target,onset_s,offset_s\nP1,cup,1,2\nP2,cup,3,4"
    with pytest.raises(InputError, match="--observation one of 'P1', 'P2'"):
        read(tmp_path, text)
    convert_coding(tmp_path / "coded.txt", tmp_path / "all.csv")
    assert spans(read_coding(tmp_path / "all.csv", Selection(observation="p2"))) == [("cup", 3, 4)]


def test_each_worksheet_is_an_observation(tmp_path):
    book = openpyxl.Workbook()
    for name, onset in (("P1", 1), ("P2", 3)):
        sheet = book.create_sheet(name)
        sheet.append(["Target", "Start (s)", "End (s)"])
        sheet.append(["cup", onset, 4.5])
    book.save(tmp_path / "a.xlsx")
    assert spans(read_coding(tmp_path / "a.xlsx", Selection(observation="P2"))) == [("cup", 3, 4.5)]


INTERACT = (
    "Level;Description;Onset_Time;Offset_Time;Duration_Time;Gaze\n2;Set;{0};{1};{2};\n3;;{0};{1};{2};face"
)


@pytest.mark.parametrize(
    ("times", "selection"),
    [
        (("00:00:01:20", "00:00:02:04", "00:00:00:10"), {"fps": 25}),
        (("00:00:01.800", "00:00:02.160", "00:00:00.400"), {"fps": 25}),
        (("1,80", "2,16", "0,36"), {"fps": 25}),
        (("1800", "2160", "360"), {"fps": 25, "time_unit": "ms"}),
        (("45", "54", "10"), {"fps": 25, "time_unit": "frames"}),
    ],
)
def test_interact_includes_its_last_frame(tmp_path, times, selection):
    assert spans(read(tmp_path, INTERACT.format(*times), **selection)) == [("face", 1.8, 2.2)]


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        (INTERACT.format(1800, 2160, 360), "--time-unit"),
        (INTERACT.format("00:00:01:02", "00:00:02:04", "00:00:01:03"), "--fps"),
        ("label,start,end\nface,1500,2250", "--time-unit"),
        ("label,start_frame,end_frame\nface,15,22", "--fps"),
        ("label,start_s,end_s\nface,1,2\ntoy,5,4", "row 3: it starts at 5 s but ends at 4 s"),
        ("label,start_s,end_s\nface,soon,2", "row 2"),
        ("name,age\nAnn,3", "no start and end"),
        ("label;start_s;end_s\nface;2.325;2.325,5", "row 2.*ambiguous"),
        ("Time,Behavior,Status\n1,face,BEGIN", "row 2: its status"),
        ("", "empty"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_named(tmp_path, text, remedy):
    with pytest.raises(InputError, match=remedy):
        read(tmp_path, text)


def test_datavyu_counts_from_its_videos_start_and_maps_single_codes(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.opf", "w") as archive:
        archive.writestr(
            "project", "!project\nviewerSettings:\n- !vs\n  feed: /films/a.mp4\n  settingsId: '1'\n"
        )
        archive.writestr("1", "#saved\nfps=30\noffset=1000\n")
        cells = "00:00:02:500,00:00:03:250,(f,a\\,b)\n00:00:09:000,00:00:00:000,(<at>,)"
        archive.writestr("db", f"#4\nlook (MATRIX,true,)-at|NOMINAL,note|NOMINAL\n{cells}")
    coding = read_coding(tmp_path / "a.opf")
    assert (spans(coding), coding.video.name) == ([("f", 1.5, 2.25), ("look", 8, 8)], "a.mp4")
    assert coding.looks[0].extra["comment"] == "a,b"
    assert spans(read_coding(tmp_path / "a.opf", Selection(labels={"at:f": "face"}))) == TWO[:1]


def test_a_sheet_of_frames_is_joined_into_looks(tmp_path):
    text = "frame,eye contact\n" + "\n".join(f"{n},{int(n > 1)}" for n in (0, 1, 2, 3, 7))
    assert spans(read(tmp_path, text, fps=10)) == [
        ("eye contact:0", 0, 0.2),
        ("eye contact", 0.2, 0.4),
        ("eye contact", 0.7, 0.8),
    ]


def test_markers_are_points_in_time(tmp_path):
    assert spans(read(tmp_path, "Event,Time\nname called,1:02.5")) == [("name called", 62.5, 62.5)]


REAL = {
    "elan/P102.eaf": 88,
    "elan/P45_annotation.eaf": 102,
    "datavyu/datavyu/dyad1.opf": 100,
    "interact/mangold_3414goodman.csv": 39,
    "boris/test_export_aggregated_events_test_full_1.tsv": 18,
    "boris/test_export_aggregated_events_test_full_3.tsv": 10,
    **{f"boris/test_export_events_tabular.{ending}": 4 for ending in ("csv", "tsv", "xlsx", "html")},
}


def test_every_real_file_reads(shared_data, tmp_path):
    folder = shared_data / "coding"
    files = [
        p
        for p in folder.rglob("*.*")
        if p.suffix not in (".txt", ".jsonl") and p.parent.name != "face-coding"
    ]
    counts = {
        path.relative_to(folder).as_posix(): len(
            convert_coding(path, tmp_path / "a.csv", overwrite=True).looks
        )
        for path in files
    }
    assert all(counts.values())
    assert {name: counts[name] for name in REAL} == REAL


def test_real_files_agree_with_their_other_forms(shared_data):
    folder = shared_data / "coding"
    project = read_coding(folder / "boris/test.boris", Selection(observation="observation #1"))
    assert spans(project) == spans(read_coding(folder / "boris/test_export_events_tabular.tsv"))
    for dyad in (1, 2, 3):
        column = read_coding(folder / f"datavyu/datavyu/dyad{dyad}.opf", Selection(("childhands",)))
        assert spans(column) == spans(read_coding(folder / f"datavyu/extdata/childhands__dyad{dyad}.csv"))


def test_real_interact_events_abut(shared_data):
    looks = read_coding(
        shared_data / "coding/interact/mangold_3367goodman.csv", Selection(("Maternal Affect",))
    ).looks
    assert (looks[0].onset_s, looks[0].offset_s, looks[1].onset_s) == (2325, 2325.32, 2325.32)


def test_a_real_sheet_of_frames_keeps_every_frame(shared_data):
    path = shared_data / "coding/face-coding/bffs_validation_data.csv"
    with path.open() as file:
        frames = sum(row["id"] == "2337_02_03" and row["hand_code"] == "1" for row in csv.DictReader(file))
    looks = read_coding(path, Selection(("hand_code",), {"1": "face"}, "2337_02_03", fps=30)).looks
    assert sum(look.duration_s for look in looks) == pytest.approx(frames / 30)
