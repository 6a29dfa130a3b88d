"""Corrections keep their meaning when the machine codes a recording again."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lookcoder.core.corrections import CHOOSE_A_PERSON, apply_corrections, is_corrected, read_edits
from lookcoder.core.edited_looks import EditedLooks
from lookcoder.core.edits import (
    CORRECTIONS,
    Choice,
    GazeOffset,
    LookEdit,
    Mark,
    Naming,
    Subject,
    Undo,
    corrections_journal,
)
from lookcoder.core.errors import InputError
from lookcoder.core.identities import Identities
from lookcoder.core.journal import OutOfDateError
from lookcoder.core.looks import Look
from lookcoder.jobs.publish import read_result
from lookcoder.review.exports import write_exports
from support.results import contact_result, looks_result, write_result

LEFT, RIGHT = (50, 100, 200, 300), (400, 100, 550, 300)
CONTACT = "eye_contact"


def edit(machine, action, removed=(), added=()):
    """Spans are (target, instance, start_s, stop_s)."""
    describe = Identities(machine).describe
    marks = [
        [Mark(subject=describe(x[:2], x[2:]), start_s=x[2], stop_s=x[3]) for x in spans]
        for spans in (removed, added)
    ]
    return LookEdit(who="Ana", action=action, removed=marks[0], added=marks[1])


def save(folder, machine, *entries):
    journal = corrections_journal(folder)
    for entry in entries:
        journal.append(entry, machine.run, known=len(journal.read()))


def coded(result):
    return [(look.target, look.instance, look.onset_s, look.offset_s) for look in result.looks]


def test_a_deleted_look_stays_deleted_when_its_ends_move(tmp_path):
    first = looks_result([("cup", 1, 2), ("cup", 5, 6)])
    save(tmp_path, first, edit(first, "delete", [("cup", "1", 1, 2)]))
    again = apply_corrections(looks_result([("cup", 0.9, 2.2), ("cup", 5, 6.1)]), tmp_path)
    assert coded(again) == [("cup", "1", 5, 6.1)]


def test_what_nobody_has_seen_of_a_longer_look_is_kept(tmp_path):
    first = looks_result([("cup", 1, 2)])
    save(tmp_path, first, edit(first, "delete", [("cup", "1", 1, 2)]))
    assert coded(apply_corrections(looks_result([("cup", 1, 5)]), tmp_path)) == [("cup", "1", 2, 5)]


def test_an_accepted_look_outlasts_a_run_that_loses_or_relabels_it(tmp_path):
    boxes = {("cup", "1"): LEFT, ("face", "1"): RIGHT}
    first, span = looks_result([("cup", 1, 2)], boxes=boxes), [("cup", "1", 1, 2)]
    save(write_result(first, tmp_path), first, edit(first, "accept", span, span))
    assert not is_corrected(tmp_path)
    for looks in ([], [("face", 0.9, 2.1)]):
        assert coded(read_result(write_result(looks_result(looks, boxes=boxes), tmp_path))) == span
        assert is_corrected(tmp_path)


def test_edits_follow_people_whose_numbers_swap(tmp_path):
    first = contact_result([(CONTACT, 1, 2, "1")], people=("1", "2"), boxes={"1": LEFT, "2": RIGHT})
    child = Identities(first).describe((CONTACT, "1"))
    naming, choice = Naming(who="Ana", subject=child, name="child"), Choice(who="Ana", subject=child)
    save(tmp_path, first, naming, choice, edit(first, "add", added=[(CONTACT, "1", 7, 8)]))
    looks = [(CONTACT, 1, 2, "2"), (CONTACT, 4, 5, "1")]
    again = apply_corrections(
        contact_result(looks, people=("1", "2"), boxes={"1": RIGHT, "2": LEFT}), tmp_path
    )
    assert coded(again) == [(CONTACT, "child", 1, 2), (CONTACT, "child", 7, 8)]
    assert (again.frames["state"] == "look").sum() == 60


def test_choosing_a_person_ends_the_warning_that_asks_for_it(tmp_path):
    machine = contact_result([], people=("1", "2"))
    machine.run.warnings.extend([f"There are two: {CHOOSE_A_PERSON}", "--person.mp4 is damaged."])
    save(tmp_path, machine, Choice(who="Ana", subject=Identities(machine).describe((CONTACT, "2"))))
    assert apply_corrections(machine, tmp_path).run.warnings == ["--person.mp4 is damaged."]


def test_a_look_of_someone_no_longer_found_goes_to_nobody_else(tmp_path):
    first = contact_result([], people=("1", "2"), boxes={"1": LEFT, "2": RIGHT})
    naming = Naming(who="Ana", subject=Identities(first).describe((CONTACT, "1")), name="child")
    save(tmp_path, first, naming, edit(first, "add", added=[(CONTACT, "1", 7, 8)]))
    again = apply_corrections(contact_result([], boxes={"1": RIGHT}), tmp_path)
    assert coded(again) == [(CONTACT, "unknown", 7, 8)]
    assert "look" not in set(again.frames["state"])
    assert any("is not applied" in warning for warning in again.run.warnings)


def test_frames_follow_the_edits_and_lost_gaze_never_becomes_away(tmp_path):
    machine = looks_result([("cup", 1, 2)], fps=10, lost=[(4, 5)])
    save(tmp_path, machine, edit(machine, "trim", [("cup", "1", 1, 2)], [("cup", "1", 1.5, 4.5)]))
    states = apply_corrections(machine, tmp_path).frames["state"].tolist()
    assert states == ["away"] * 15 + ["look"] * 30 + ["unobserved"] * 5 + ["away"] * 50


def test_a_name_makes_a_face_a_target_and_counts_as_a_correction(tmp_path):
    machine = looks_result([("face", 1, 2, "1"), ("face", 3, 4, "2")])
    save(
        tmp_path, machine, Naming(who="Ana", subject=Identities(machine).describe(("face", "2")), name="mum")
    )
    result = apply_corrections(machine, tmp_path)
    assert coded(result) == [("face", "1", 1, 2), ("mum", "1", 3, 4)]
    assert result.run.targets == result.run.details["face_targets"] == ["face", "mum"]
    assert is_corrected(tmp_path)


def test_empty_columns_are_still_in_the_table_after_an_edit(tmp_path):
    machine = looks_result([Look("face", 1, 2, "1", 0.9, {"eyes_s": np.nan}), ("cup", 3, 4)])
    folder = write_result(machine, tmp_path / "result")
    save(folder, machine, edit(machine, "delete", [("cup", "1", 3, 4)]))
    write_exports(folder)
    assert pd.read_csv(folder / "looks.csv")["eyes_s"].isna().tolist() == [True]


_MACHINE = looks_result([("cup", 1, 3), ("face", 3, 5), ("cup", 6, 9)], fps=10)
_SPANS = st.tuples(st.sampled_from(["cup", "face"]), st.integers(0, 79), st.integers(1, 20))


@given(st.lists(st.tuples(st.booleans(), _SPANS), min_size=1, max_size=8))
def test_the_last_word_on_a_span_holds_looks_never_overlap_and_undo_restores(steps):
    edited, before = EditedLooks(_MACHINE, []), []
    for adds, (target, start, frames) in steps:
        span = (target, "1", start / 10, (start + frames) / 10)
        before.append(list(edited.looks))
        edited.apply(edit(_MACHINE, "add", added=[span]) if adds else edit(_MACHINE, "delete", [span]))
        there = [look for look in coded(edited) if look[2] < span[3] and look[3] > span[2]]
        assert there == [span] if adds else all(look[0] != target for look in there)
        assert (np.diff([(x.onset_s, x.offset_s) for x in edited.looks], axis=1) > 0).all()
        assert (np.diff(np.ravel([(x.onset_s, x.offset_s) for x in edited.looks])) >= 0).all()
    while before:
        edited.undo()
        assert edited.looks == before.pop()


class TestJournal:
    OFFSET = GazeOffset(who="Ana", start_s=0, stop_s=1, dx_px=1, dy_px=2)
    NAME = Naming(who="Zoë", subject=Subject(target="face"), name="mère\u2028")

    def test_undo_takes_back_the_latest_and_erases_nothing(self, tmp_path):
        save(tmp_path, _MACHINE, self.NAME, self.OFFSET, Undo(who="Ben"))
        assert read_edits(tmp_path) == [self.NAME]
        assert [entry.who for entry in corrections_journal(tmp_path).read()] == ["Zoë", "Ana", "Ben"]

    def test_a_crash_at_any_byte_loses_only_the_unfinished_entry(self, tmp_path):
        save(tmp_path, _MACHINE, self.NAME, self.OFFSET)
        whole = (tmp_path / CORRECTIONS).read_bytes()
        for size in range(0, len(whole), 13):
            (tmp_path / CORRECTIONS).write_bytes(whole[:size])
            save(tmp_path, _MACHINE, self.OFFSET)
            kept = max(whole[: size + 1].count(b"\n") - 1, 0)
            assert read_edits(tmp_path) == [*[self.NAME, self.OFFSET][:kept], self.OFFSET]

    def test_a_writer_that_is_behind_is_turned_away(self, tmp_path):
        save(tmp_path, _MACHINE, self.NAME)
        with pytest.raises(OutOfDateError):
            corrections_journal(tmp_path).append(self.OFFSET, _MACHINE.run, known=0)

    def test_a_file_saved_by_a_windows_editor_reads_the_same(self, tmp_path):
        save(tmp_path, _MACHINE, self.NAME)
        path = tmp_path / CORRECTIONS
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n").rstrip())
        save(tmp_path, _MACHINE, self.OFFSET)
        assert read_edits(tmp_path) == [self.NAME, self.OFFSET]

    @pytest.mark.parametrize(
        ("old", "new", "message"),
        [
            ('"format_version":1', '"format_version":2', "newer lookcoder"),
            ("sha256:absent", "sha256:other", "another recording"),
            ('"dx_px":1.0', '"dx_px":', "line 2 is damaged"),
        ],
    )
    def test_a_file_that_cannot_be_trusted_is_an_error(self, tmp_path, old, new, message):
        save(tmp_path, _MACHINE, self.OFFSET)
        path = tmp_path / CORRECTIONS
        path.write_text(path.read_text().replace(old, new))
        with pytest.raises(InputError, match=message):
            apply_corrections(_MACHINE, tmp_path)
