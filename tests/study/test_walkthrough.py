import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def test_the_walkthrough_runs_as_written(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"(?s)```(\w+)\n(.*?)```", (DOCS / "walkthrough.md").read_text("utf-8"))
    assert {kind for kind, _ in blocks} == {"console", "toml", "pycon"}
    for kind, text in blocks:
        if kind == "toml":
            Path("pilot/study.toml").write_text(text, "utf-8")
        elif kind == "pycon":
            outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "", "", 0))
            assert (outcome.failed, bool(outcome.attempted)) == (0, True)
        else:
            run_and_compare(cli, *text.splitlines())
    report = Path("pilot/lookcoder-results/report.html").read_text("utf-8")
    for expected in (
        "Change across visits",
        "1 pupil-core and 1 tobii-glasses-3",
        "against coder A",
        "cut short",
    ):
        assert expected in report


def run_and_compare(cli, command, *shown):
    _, program, *arguments = shlex.split(command)
    if program == "python":
        subprocess.run([sys.executable, DOCS.parent / arguments[0], *arguments[1:]], check=True)
        return
    done = cli(*arguments, status=int(any("1 failed" in line for line in shown)))
    for line in shown:
        assert re.search(".*".join(map(re.escape, line.split("..."))), done.stdout + done.stderr), line
