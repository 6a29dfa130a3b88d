"""How long each quick command takes as a whole process, on the demo's 12 s and on a 10-minute recording.

python -m benchmarks.commands
"""

import tempfile
from pathlib import Path

import lookcoder
from benchmarks.common import DATA, print_table, whole_process
from benchmarks.looks_speed import repeated


def commands(recording, out):
    """Return each command's arguments, in an order in which each finds what it needs."""
    looks = ["looks", *recording, "--targets", "face,cup,cat", "--out", out / "result"]
    coding = out / "coding.eaf"
    (out / "sheet.csv").write_text("participant,recording,coding\na,result,coding.eaf\n")
    return {
        "inspect": ["inspect", *recording],
        "looks": looks,
        "looks, again": looks,
        "convert": ["convert", out / "result" / "looks.csv", coding],
        "score": ["score", out / "result", coding],
        "tune": ["tune", out / "sheet.csv", "--out", out / "fit"],
        "tune --method cluster": ["tune", out / "sheet.csv", "--out", out / "fit", "--method", "cluster"],
        "tune --method runlength": ["tune", out / "sheet.csv", "--out", out / "fit", "--method", "runlength"],
    }


def rows(folder):
    for arguments in (["--help"], ["models"], ["demo", "--out", folder / "demo"]):
        yield f"`{arguments[0]}`", f"{whole_process(*arguments)[0]:.2f}", ""
    yield "`inspect`, real Neon", f"{whole_process('inspect', DATA / 'recordings' / 'neon-phone')[0]:.2f}", ""
    short, (small, large) = folder / "demo" / "recording", (folder / "small", folder / "large")
    small.mkdir(), large.mkdir()
    long = commands(repeated(short, short / "world.mp4", large, 600)[1], large)
    for name, arguments in commands([short], small).items():
        yield f"`{name}`", *(f"{whole_process(*given)[0]:.2f}" for given in (arguments, long[name]))


if __name__ == "__main__":
    lookcoder.fetch_models()
    with tempfile.TemporaryDirectory() as temporary:
        print_table(["Command", "Small, s", "10 minutes, s"], rows(Path(temporary)))
