"""The manual's links lead somewhere, its options exist, and its examples on the demo's files run."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import lookcoder
from lookcoder.cli import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def options(command):
    own = {option for parameter in command.params for option in [*parameter.opts, *parameter.secondary_opts]}
    return own.union(*map(options, getattr(command, "commands", {}).values()))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_options_exist(page):
    text = page.read_text(encoding="utf-8")
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
    commands = " ".join(re.findall(r"\blookcoder [a-z][^`\n#]*", text))
    assert set(re.findall(r"--[a-z-]+", commands)) <= options(typer.main.get_command(app)) | {"--help"}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("docs")
    return folder, lookcoder.run_demo(folder / "lookcoder-demo")


def test_the_demo_finds_what_it_scripted(demo):
    for job in demo[1]:
        assert [look.target for look in job.result.looks] == [look.target for look in job.scripted]
        for found, scripted in zip(job.result.looks, job.scripted, strict=True):
            assert (found.onset_s, found.offset_s) == pytest.approx(
                (scripted.onset_s, scripted.offset_s), abs=0.2
            )


def test_the_python_examples_on_the_demos_files_run(demo):
    blocks = [re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.S) for page in PAGES]
    program = "\n".join(block for page in blocks for block in page if "lookcoder-demo" in block)
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=demo[0], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    assert "cup" in done.stdout
