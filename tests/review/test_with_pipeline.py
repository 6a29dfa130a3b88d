"""The browser and the real pipeline together, on a simulated recording in a study."""

import shutil

import pandas as pd
import pytest

from lookcoder import find_eye_contact, find_looks, read_coding, read_result, score
from lookcoder.coding.convert import convert_coding
from lookcoder.jobs.training import train
from lookcoder.review.sample import Sampling
from lookcoder.review.server import serve_review
from lookcoder.simulation.glances import simulate_glances
from lookcoder.study.run import run_study
from support.simulate import simulate_recording

SIZE, FPS = (640, 360), 10
TARGETS = ["face", "cup"]


@pytest.fixture(scope="module")
def study(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    simulate_recording(folder / "p01", [("cup", 1.5), ("face", 1.5), ("cat", 1.5)], size=SIZE, fps=FPS)
    (folder / "participants.csv").write_text("recording,participant,group\np01,Pia,autistic\n")
    (folder / "study.toml").write_text(f"[looks]\ntargets = {TARGETS}\nmutual_gaze = false\n")
    return folder, run_study(folder).out


@pytest.fixture
def result(study, tmp_path):
    return shutil.copytree(study[1] / "recordings" / "p01", tmp_path / "result")


def looks_in(folder):
    return pd.read_csv(folder / "looks.csv", keep_default_na=False)


def go_to_first_look(tab):
    tab.page.get_by_label("Order").select_option("time")
    tab.page.locator(".list .row").first.click()
    tab.settle()


def test_a_correction_survives_a_reload_and_a_run_with_another_method(study, result, open_tab):
    assert looks_in(result)["target"].tolist() == ["cup", "face"]
    with serve_review(result, reviewer="Ana") as address:
        tab = open_tab(address)
        go_to_first_look(tab)
        tab.press("ArrowRight", "ArrowRight", "i", "l")
        onset_s = tab.frame / FPS
        tab.type("Relabel as", "my mug")
        tab.reload()
        go_to_first_look(tab)
        assert "Relabelled by Ana" in tab.text("#side")
    find_looks(study[0] / "p01", TARGETS, result, method="runlength")
    first = looks_in(result).iloc[0]
    assert (first["target"], first["review"], first["reviewer"]) == ("my mug", "relabel", "Ana")
    assert first["onset_s"] == pytest.approx(onset_s, abs=0.02)
    assert looks_in(result)["target"].tolist() == ["my mug", "face"]
    assert looks_in(result / "machine")["target"].tolist() == ["cup", "face"]
    assert "my mug" in set(pd.read_csv(result / "frames.csv")["target"])
    assert "my mug" in (result / "report.html").read_text(encoding="utf-8")
    convert_coding(result, result.with_name("export.eaf"))
    assert [look.target for look in read_coding(result.with_name("export.eaf")).looks] == ["my mug", "face"]


def test_a_gaze_offset_changes_the_looks_in_its_span_until_undone(result, open_tab):
    before = read_result(result)
    with serve_review(result) as address:
        tab = open_tab(address)
        tab.click("Gaze")
        tab.drag_in_timeline(0.02, 0.3)
        tab.drag_in_picture(SIZE, (3, 3), (3, 3))
        tab.click("Apply")
        after = read_result(result)
        assert sum(look.duration_s for look in after.looks if look.target == "cup") < 0.5
        assert after.looks[-1] == before.looks[-1]
        assert after.frames["gaze_x_px"].equals(before.frames["gaze_x_px"])
        assert "Gaze offsets set in review" in (result / "report.html").read_text(encoding="utf-8")
        tab.press("z")
    assert read_result(result).looks == before.looks


def test_an_object_drawn_round_becomes_a_target(result, open_tab):
    with serve_review(result) as address:
        tab = open_tab(address)
        go_to_first_look(tab)
        tab.press("Shift+ArrowRight")
        tracks = read_result(result).tracks
        row = next(row for row in tracks.rows_in(tab.frame) if tracks.targets[tracks.track[row]] == "cup")
        tab.click("Teach")
        tab.drag_in_picture(SIZE, *tracks.box_px[row].reshape(2, 2))
        tab.type("The object's name", "espresso")
    assert looks_in(result)["target"].tolist() == ["espresso", "face"]


def test_a_blind_coding_reaches_the_agreement_tables(study, open_tab):
    folder, out = study
    with serve_review(folder, reviewer="Ben", blind=True, sampling=Sampling(share=1)) as address:
        tab = open_tab(address)
        tab.press("ArrowRight", "2", "Shift+ArrowRight", "2")  # cup, frames 1 to 11
        tab.reload()
        tab.press("Shift+ArrowRight", "Shift+ArrowRight", "1", *["ArrowRight"] * 4, "1", "Enter")
        assert "Every span is coded" in tab.status
        assert not any(word in tab.page.content() for word in ("p01", "Pia", "autistic"))
    tables = run_study(folder).tables
    totals = tables["reliability_totals"].set_index("target")
    assert totals[["rater", "reference"]].drop_duplicates().to_numpy().tolist() == [["machine", "Ben"]]
    assert totals.loc[["cup", "face"], "reference_s"].tolist() == pytest.approx([1.1, 0.5], abs=0.05)
    kappa = pd.read_csv(out / "reliability.csv").query("statistic == 'kappa'")["estimate"].iloc[0]
    assert 0.3 < kappa < 0.8
    result = out / "recordings" / "p01"
    alone = score(result, result / "blind.jsonl").pooled
    assert alone.overall_row()["kappa"] == pytest.approx(kappa, abs=0.01)


def test_a_blind_coding_trains_a_model(tmp_path, open_tab):
    simulate_glances(tmp_path / "p01.mp4", [(1, 2)], 4)
    find_eye_contact(tmp_path / "p01.mp4", tmp_path / "p01")
    with serve_review(tmp_path / "p01", reviewer="Ben", blind=True) as address:
        open_tab(address).press("Shift+ArrowRight", "1", "Shift+ArrowRight", "1", "Enter")
    (tmp_path / "sheet.csv").write_text("video,coding,participant\np01.mp4,p01,Pia\n")
    learnt_from = train(tmp_path / "sheet.csv", tmp_path / "model", classifier="peec").data
    assert learnt_from["contact_frames"] / learnt_from["frames"] == pytest.approx(1 / 4, abs=0.04)
