"""Reading a lab's sheet and coding files."""

import pytest

from lookcoder import InputError, Selection
from lookcoder.contact.learning.labels import read_labels
from lookcoder.contact.learning.sheet import read_sessions


@pytest.fixture
def sheet(tmp_path):
    def write(text, coding=""):
        (tmp_path / "videos").mkdir()
        for name in ("videos/a.mp4", "videos/b.mp4", "videos/c.mp4", "a.jpg"):
            (tmp_path / name).touch()
        (tmp_path / "a.csv").write_text("target,onset_s,offset_s\n" + coding)
        (tmp_path / "sheet.csv").write_text(text)
        return tmp_path / "sheet.csv"

    return write


def test_a_sheet_as_people_type_it(sheet):
    sessions = read_sessions(
        sheet(
            "Our study\n\nVideo;Coding;Subject;Group;Notes;Person;Start\n"
            "videos\\a.mp4;a.csv;P01;ASD;tired;2.0;1,5\n"
            "videos/b.mp4;a.csv; p01 ;asd;late;;\n"
            "videos/c.mp4;a.csv;P02;TD;fine;;\n"
        )
    )
    assert [(s.path.name, s.participant, s.groups, s.person, s.coded_s[0]) for s in sessions] == [
        ("a.mp4", "p01", {"Group": "ASD"}, "2", 1.5),
        ("b.mp4", "p01", {"Group": "ASD"}, None, 0),
        ("c.mp4", "p02", {"Group": "TD"}, None, 0),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("video,coding\nvideos/a.mp4,a.csv", "participant"),
        ("video,participant\nvideos/a.mp4,p1", "neither a 'coding' column"),
        (
            "video,coding,participant\nx.mp4,a.csv,p1\nvideos/a.mp4,a.csv,",
            r"(?s)'x.mp4'.*participant is blank",
        ),
        ("video,coding,participant\nvideos/a.mp4,,p1", "needs a coding file"),
        ("file,eye_contact,participant\na.jpg,maybe,p1", "'maybe'"),
        ("file,eye_contact,participant\na.jpg,1,p1\n./a.jpg,0,p2", "more than once"),
    ],
)
def test_mistakes_in_a_sheet_are_named(sheet, text, message):
    with pytest.raises(InputError, match=message):
        read_sessions(sheet(text))


VIDEO = "video,coding,participant,stop_s\nvideos/a.mp4,a.csv,p1,50\n"


def test_uncoded_time_is_no_example(sheet):
    coding = "Eye Contact,1,2\nsmile,3,4\ncoded,0,60\nuncodable,10,20\n"
    (labels,), warnings = read_labels(read_sessions(sheet(VIDEO, coding)), None)
    assert (labels.contact_s.tolist(), labels.coded_s.tolist()) == ([[1, 2]], [[0, 10], [20, 50]])
    assert "'smile'" in warnings[-1]


def test_among_several_labels_none_is_guessed(sheet):
    sessions = read_sessions(sheet(VIDEO, "EC,1,2\nsmile,3,4\n"))
    with pytest.raises(InputError, match="--label 'EC=eye_contact'"):
        read_labels(sessions, None)
    (labels,), _ = read_labels(sessions, Selection(labels={"EC": "eye_contact"}))
    assert labels.contact_s.tolist() == [[1, 2]]
