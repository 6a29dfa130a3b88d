"""Blind coding: the sample, what a coder can see, and what their work counts for."""

import json
import shutil

import httpx
import pytest

from lookcoder.core.blind import blind_codings
from lookcoder.core.edits import Choice, GazeOffset, corrections_journal
from lookcoder.core.identities import Identities
from lookcoder.review.catalogue import Listed
from lookcoder.review.sample import Sampling, draw_sample
from lookcoder.review.server import serve_review
from support.results import contact_result, looks_result, write_result

WHOLE = Sampling(share=1)


def spans(folder, **sampling):
    drawn, _ = draw_sample([Listed(folder, folder.name)], Sampling(**sampling))
    return [(span.start_s, span.stop_s) for span in drawn]


def marked(folder):
    return {
        blind.coder: [(x.target, round(x.onset_s, 3), round(x.offset_s, 3)) for x in blind.coding.looks]
        for blind in blind_codings(folder)
    }


def test_the_sample_depends_on_the_seed_and_not_on_the_machine_or_the_folder(tmp_path):
    first = write_result(looks_result([("cup", 1, 9)], duration_s=200, fps=5), tmp_path / "a")
    other = write_result(looks_result([("cat", 50, 90)], duration_s=200, fps=5), tmp_path / "b")
    assert spans(first) == spans(other) != spans(first, seed=2)
    assert [stop - start for start, stop in spans(first)] == pytest.approx([10] * 4, abs=0.21)
    assert set(spans(first)) < set(spans(first, share=0.5))


def test_corrected_recordings_and_those_with_nobody_chosen_are_left_out(tmp_path):
    results = [looks_result([("cup", 1, 2)])] * 2 + [contact_result([], people=("1", "2"))]
    listed = [Listed(write_result(result, tmp_path / str(n)), "") for n, result in enumerate(results)]
    offset = GazeOffset(who="Ana", start_s=0, stop_s=1, dx_px=1, dy_px=1)
    corrections_journal(listed[0].folder).append(offset, results[0].run, known=0)
    drawn, notes = draw_sample(listed, WHOLE)
    assert [span.result for span in drawn] == [1]
    assert len(notes) == 2


def test_a_blind_server_answers_the_same_whatever_the_machine_found(tmp_path, video):
    answers = []
    for name, looks in (("autistic-p01", [("cup", 1, 2)]), ("typical-p02", [("cup", 4, 9, "2", 0.5)])):
        result = looks_result(looks, video=video)
        result.frames[["gaze_x_px", "gaze_y_px"]] = 50.0
        with (
            serve_review(write_result(result, tmp_path / name), blind=True, sampling=WHOLE) as address,
            httpx.Client(base_url=address.replace("?token=", "") + "/api", trust_env=False) as client,
        ):
            assert {client.get(path).status_code for path in ("results", "results/0")} == {404}
            overview = client.get("blind?who=Ben").content
            span = f"blind/{json.loads(overview)['spans'][0]['key']}"
            paths = [f"{span}?who=Ben", f"{span}/clock", f"{span}/frames?start=10&count=32"]
            answers.append([overview, *(client.get(path).raise_for_status().content for path in paths)])
    assert answers[0] == answers[1]


def test_coders_are_kept_apart_and_only_finished_spans_count(tmp_path, open_tab, video):
    folder = write_result(looks_result([("cup", 1, 2), ("face", 3, 4)], video=video), tmp_path / "result")
    with serve_review(folder, reviewer="Ana", blind=True, sampling=WHOLE) as address:
        tab, stale = open_tab(address), open_tab(address)
        tab.press("1", "Shift+ArrowRight", "2", "Shift+ArrowRight", "Enter")
        assert "still open" in tab.status
        tab.press("2", "d", "z")
        assert marked(folder) == {}
        tab.press("Enter")
        stale.press("Enter")
        assert stale.status.startswith("Not saved")
        with tab.page.expect_navigation():
            tab.page.get_by_label("Your name").fill("Ben")
            tab.page.keyboard.press("Enter")
        tab.settle()
        tab.drag_in_timeline(0.505, 0.595)
        tab.press("n", "Enter")
    assert marked(folder) == {"Ana": [("cup", 0, 1), ("face", 1, 2.1)], "Ben": [("cup", 5, 6)]}

    write_result(looks_result([], targets=["cup", "face", "cat"], video=video), folder)
    assert marked(folder) == {}  # nobody has looked for cats


def test_a_coding_of_eye_contact_belongs_to_the_person_who_was_shown(tmp_path, open_tab, video):
    machine = contact_result([], people=("1", "2"), video=video)
    folder = write_result(machine, tmp_path / "result")

    def choose(person, known):
        choice = Choice(who="Ana", subject=Identities(machine).describe(("eye_contact", person)))
        corrections_journal(folder).append(choice, machine.run, known)

    choose("2", 0)
    with serve_review(folder, reviewer="Ben", blind=True, sampling=WHOLE) as address:
        open_tab(address).press("1", "Shift+ArrowRight", "1", "Enter")
    assert marked(shutil.copytree(folder, tmp_path / "copy")) == {"Ben": [("eye_contact", 0, 1.1)]}
    choose("1", 1)
    assert marked(folder) == {}
