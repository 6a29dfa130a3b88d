"""`demo`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lookcoder.cli.messages import print_table, say

if TYPE_CHECKING:
    from lookcoder.core.looks import Look

app = typer.Typer()


@app.command()
def demo(out: Annotated[Path, typer.Option(help="The folder to write.")] = Path("lookcoder-demo")) -> None:
    """Simulate two short recordings, and run the real models on them."""
    from lookcoder.core.progress import show_progress
    from lookcoder.jobs.demo import run_demo

    with show_progress():
        jobs = run_demo(out)
    titles = "Looks in a simulated eye-tracker recording", "Eye contact in a simulated point-of-view video"
    for title, job in zip(titles, jobs, strict=True):
        print_table(
            title, ["Target", "Scripted, s", "Found, s"], _side_by_side(job.scripted, job.result.looks)
        )
        say(f"Report: {job.folder / 'report.html'}\n")
    say(f"Check and correct the looks with: lookcoder review {jobs[0].folder}")


def _side_by_side(scripted: Sequence["Look"], found: Sequence["Look"]) -> Iterator[tuple[str, str, str]]:
    """Yield each scripted look with the found ones that overlap it, then the other found ones."""

    def overlapping(look: "Look", others: Sequence["Look"]) -> list["Look"]:
        return [
            o
            for o in others
            if o.target == look.target and o.onset_s < look.offset_s and look.onset_s < o.offset_s
        ]

    def spans(*looks: "Look") -> str:
        return ", ".join(f"{look.onset_s:.2f}–{look.offset_s:.2f}" for look in looks) or "none"

    yield from ((look.target, spans(look), spans(*overlapping(look, found))) for look in scripted)
    yield from ((look.target, spans(), spans(look)) for look in found if not overlapping(look, scripted))
