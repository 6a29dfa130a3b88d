import csv
import datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lookcoder.core.cells import parse_clock, parse_number
from lookcoder.core.errors import InputError
from lookcoder.core.tables import read_table

rows = st.lists(
    st.tuples(st.text('aé,;|"\t\n 1', min_size=1).map(lambda text: f"x{text}x"), st.integers(0, 10**7)),
    min_size=1,
    max_size=6,
)
habits = st.fixed_dictionaries(
    {
        "delimiter": st.sampled_from(",;\t"),
        "encoding": st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
        "ending": st.sampled_from(["\n", "\r\n"]),
        "header": st.sampled_from([("name", "onset_s"), ("NAME ", " Onset (s)"), ("Name", "OnsetS")]),
        "above": st.sampled_from([[], [["Study, visit 2; Ann"], []], [["", ""]]]),
        "between": st.sampled_from([[], [[]], [["", ""]]]),
        "time": st.sampled_from(["point", "comma", "clock"]),
    }
)


@given(rows, habits)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path_factory, rows, habit):
    def spelt(hundredths):
        if habit["time"] == "clock":
            return f"{hundredths // 6000}:{hundredths % 6000 / 100:05.2f}"
        return f"{hundredths / 100:.2f}".replace(".", "," if habit["time"] == "comma" else ".")

    path = tmp_path_factory.mktemp("table") / "sheet.csv"
    body = [line for name, time in rows for line in (*habit["between"], (name, spelt(time)))]
    with path.open("w", encoding=habit["encoding"], newline="") as file:
        writer = csv.writer(file, delimiter=habit["delimiter"], lineterminator=habit["ending"])
        writer.writerows([*habit["above"], habit["header"], *body])
    table = read_table(path, "name", "onset_s")
    assert table.text("name") == [name for name, _ in rows]
    assert table.seconds("onset_s") == pytest.approx([time / 100 for _, time in rows])


@pytest.mark.parametrize(
    ("cell", "value"),
    [("1.234,5", 1234.5), ("1,234.5", 1234.5), ("1 234", 1234), ("−0,5", -0.5), ("1e3", 1000)],
)
def test_numbers(cell, value):
    assert parse_number(cell) == value


@given(st.text("0123456789:;.,- eT", max_size=14))
def test_any_text_is_a_number_or_a_time_or_plainly_neither(cell):
    for parse, kind in ((parse_number, float), (parse_clock, tuple)):
        try:
            assert isinstance(parse(cell), kind)
        except ValueError as error:
            assert str(error)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('onset_ms,n\n"1,234",1', "row 2.*ambiguous"),
        ("onset_ms;n\n1.234;1", "row 2.*ambiguous"),
        ("onset_ms,onset_ms\n1,2", "two columns"),
        ('onset_ms,name\n1,"open\n2,b\n3,c', "quotation mark"),
        ("onset_ms,name\n1,5,face\n2,5,toy", "row 2.*more cells"),
        ("onsett_ms,n\n1,2", "Did you mean"),
    ],
)
def test_what_is_ambiguous_is_named(tmp_path, text, cause):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_table(tmp_path / "a.csv", "onset_ms").seconds("onset_ms")


def test_a_workbooks_times_are_what_excel_shows(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Looks")
    for row in (["onset"], [datetime.time(1, 5)], [datetime.time(0, 1, 5, 500000)], [2.5]):
        sheet.append(row)
    sheet["A2"].number_format, sheet["A3"].number_format = "h:mm", "mm:ss.0"
    book.save(tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx", "onset").seconds("onset").tolist() == [65, 65.5, 2.5]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_accent_at_the_end_of_a_long_file_is_read(tmp_path, encoding):
    (tmp_path / "a.csv").write_text("name,n\n" + f"{'x' * 1000},1\n" * 5000 + "Zoë,2\n", encoding)
    assert read_table(tmp_path / "a.csv", "name").text("name")[-1] == "Zoë"


@pytest.mark.parametrize(("delimiter", "cell"), [(",", '"1,001"'), (";", "1.001")])
def test_an_ambiguous_number_is_refused_however_late_it_comes(tmp_path, delimiter, cell):
    cells = ["onset_ms", *["999"] * 1500, cell]
    (tmp_path / "a.csv").write_text("".join(f"{one}{delimiter}a\n" for one in cells))
    with pytest.raises(InputError, match=r"row 1502.*ambiguous"):
        read_table(tmp_path / "a.csv", "onset_ms").seconds("onset_ms")


def test_a_binary_file_is_no_table(tmp_path):
    (tmp_path / "a.csv").write_bytes(bytes(range(256)) * 20)
    with pytest.raises(InputError, match="not text"):
        read_table(tmp_path / "a.csv")


def test_an_empty_file_gets_one_message(tmp_path, caplog):
    (tmp_path / "a.csv").touch()
    with pytest.raises(InputError, match="is empty"):
        read_table(tmp_path / "a.csv")
    assert not caplog.records
