"""Who is answered, what is served, and what is left when the server stops."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import numpy as np
import pandas as pd
import pytest

from lookcoder.core.errors import InputError
from lookcoder.core.result_folder import result_folder
from lookcoder.core.video import open_video
from lookcoder.jobs.publish import publish
from lookcoder.review.server import serve_review
from support.results import looks_result, write_result
from support.videos import numbered_images, write_video

LOOKS = [("cup", 1, 2), ("face", 3, 4)]
DELETE_CUP = {
    "kind": "looks",
    "action": "delete",
    "removed": [{"target": "cup", "instance": "1", "start_s": 1, "stop_s": 2}],
    "added": [],
}


def client_for(address):
    return httpx.Client(base_url=address.replace("?token=", ""), trust_env=False, timeout=120)


def send(client, edit, **options):
    version = client.get("api/results/0").json()["coding"]["version"]
    return client.post(
        "api/results/0/edits", json={"who": "Ana", "version": version, "edit": edit}, **options
    )


@pytest.fixture
def folder(tmp_path, video):
    return write_result(looks_result(LOOKS, video=video), tmp_path / "result")


def test_requests_without_the_token_or_from_elsewhere_are_refused(folder):
    with serve_review(folder) as address, client_for(address) as client:
        origin = address.partition("/?")[0]
        assert urlsplit(address).hostname == "127.0.0.1"
        assert client.get(address).status_code == client.get("api/results/0").status_code == 200
        for path in (
            "/",
            "/?token=",
            "/?token=wröng",
            "/api/results/0",
            "/wrong/api/results/0",
            "/page/main.js",
        ):
            assert client.get(origin + path).status_code == 403, path
        assert client.get("api/results/0", headers={"Host": "other.invalid"}).status_code == 403
        for other in ("http://other.invalid", "http://127.0.0.1", "null"):
            assert send(client, DELETE_CUP, headers={"Origin": other}).status_code == 403
    assert not (folder / "corrections.jsonl").exists()


def test_no_path_leads_to_another_file(folder, tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("private")
    paths = [
        "page/%2e%2e/server.py",
        f"page/{'%2e%2e/' * 20}{secret}",
        f"page/{secret}",
        "api/results/1",
        "api/results/-1",
        "api/results/0/%2e%2e/%2e%2e/secret.txt",
        "api/blind/0/clock",
    ]
    with serve_review(folder) as address, client_for(address) as client:
        assert client.get("page/main.js").status_code == 200
        assert {path: client.get(path).status_code for path in paths} == dict.fromkeys(paths, 404)


def test_a_video_that_has_changed_is_named_and_not_shown(tmp_path):
    path = write_video(tmp_path / "scene.mp4", numbered_images(5), range(5))
    folder = write_result(looks_result(LOOKS, video=open_video(path)), tmp_path / "result")
    write_video(path, numbered_images(5, first=100), range(5))
    with serve_review(folder) as address, client_for(address) as client:
        assert "scene.mp4 has moved or changed" in client.get("api/results/0").text
        assert b"JFIF" not in client.get("api/results/0/frames?start=0&count=2").content


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (DELETE_CUP | {"added": [{"target": "cup", "start_s": 9, "stop_s": 11}]}, "within the recording"),
        (DELETE_CUP | {"added": [{"target": "cup", "start_s": 2, "stop_s": 1}]}, "end after it starts"),
        (DELETE_CUP | {"removed": []}, "no look"),
        ({"kind": "name", "label": ["cat", "1"], "name": "Tom"}, "never tracked"),
        ({"kind": "teach", "name": "duck", "frame": 0, "box_px": [0, 0, 5, 5]}, "too small"),
        ({"kind": "undo"}, "nothing to undo"),
    ],
)
def test_an_impossible_edit_is_explained_and_not_saved(folder, edit, message):
    with serve_review(folder) as address, client_for(address) as client:
        assert message in send(client, edit).json()["detail"]
    assert not (folder / "corrections.jsonl").exists()


def test_an_edit_survives_a_killed_server(folder):
    command = [sys.executable, "-m", "lookcoder", "review", str(folder), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with client_for(server.stdout.readline().strip()) as client:
                assert send(client, DELETE_CUP).status_code == 200
        finally:
            server.kill()
    with serve_review(folder):
        pass
    assert pd.read_csv(folder / "looks.csv")["target"].tolist() == ["face"]


def test_the_overlay_is_drawn_again_with_the_edits(tmp_path, video):
    with result_folder(tmp_path / "result", "looks") as folder:
        publish(looks_result(LOOKS, video=video), folder, overlay=True)
    overlay = tmp_path / "result" / "overlay.mp4"

    def captions_differ(*frames):
        a, b = (next(open_video(overlay).frames(frame)).luma[video.height :, :20] for frame in frames)
        return np.abs(a.astype(int) - b).max() > 100

    assert captions_differ(15, 25)
    with serve_review(overlay.parent) as address, client_for(address) as client:
        send(client, DELETE_CUP)
    assert not captions_differ(15, 25)
    assert captions_differ(35, 25)
    assert list(overlay.parent.glob("*.mp4")) == [overlay]


def test_a_folder_of_results_opens_as_one_review(tmp_path, folder):
    write_result(looks_result([]), tmp_path / "another")
    with serve_review(tmp_path) as address, client_for(address) as client:
        assert client.get("api/results").json() == ["another", "result"]
        assert client.get("api/results/0").json()["coding"]["looks"] == []


@pytest.mark.parametrize(("name", "message"), [("", "no result here"), ("absent", "no such folder")])
def test_a_folder_without_results_is_an_error(tmp_path, name, message):
    with pytest.raises(InputError, match=message), serve_review(tmp_path / name):
        pass


def test_the_example_in_the_manual_runs(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "review.md").read_text(encoding="utf-8")
    write_result(looks_result(LOOKS), tmp_path / "results" / "p01")
    monkeypatch.chdir(tmp_path)
    pages = []

    def visit(prompt):
        pages.append(httpx.get(re.search(r"http[^,]*", prompt)[0], trust_env=False).text)

    exec(re.search(r"```python(.*?)```", manual, re.S)[1], {"input": visit})
    assert "<title>lookcoder review" in pages[0]
