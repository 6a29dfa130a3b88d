"""`study init` and `study run`."""

from pathlib import Path
from typing import Annotated

import typer

from lookcoder.cli.looks import TargetsOption
from lookcoder.cli.messages import print_table, say, warn

app = typer.Typer()
study = typer.Typer(
    help="Take a folder of recordings to tables, a report and methods text.", no_args_is_help=True
)
app.add_typer(study, name="study")


@study.command()
def init(
    folder: Annotated[Path, typer.Argument(help="The folder that holds the recordings, at any depth.")],
    targets: TargetsOption = None,
    out: Annotated[Path | None, typer.Option(help="Where to keep the study.", show_default="FOLDER")] = None,
) -> None:
    """Find the recordings, and write a commented study.toml and a participant sheet."""
    from lookcoder.core.progress import show_progress
    from lookcoder.study.start import init_study

    with show_progress():
        new = init_study(folder, out, targets)
    warn(new.problems)
    if new.sheet is None:
        say(f"The sheet of {new.config} already lists every recording.")
        return
    shown = ["name", "job", "participant", "visit"]
    print_table("Recordings", shown, new.rows[shown].to_numpy().tolist())
    if new.is_addition:
        say(f"These are not in the study's sheet yet. Copy their rows into it from {new.sheet}")
    else:
        say(f"Check the participants and visits in {new.sheet}, and the targets in {new.config}")
        say(f'Then: lookcoder study run "{new.config}"')


@study.command()
def run(
    config: Annotated[Path, typer.Argument(metavar="STUDY.toml", help="The study, or its folder.")],
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Work on this Dask cluster instead of this machine.")
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1, help="Recordings to code at once on this machine.", show_default="one for 6 cores"
        ),
    ] = None,
) -> None:
    """Code what has changed, and write the tables, the report and the methods text."""
    from lookcoder.core.progress import show_progress
    from lookcoder.study.run import run_study

    with show_progress():
        done = run_study(
            config, scheduler=scheduler, jobs=jobs, tell=lambda problem: say(f"Problem: {problem}")
        )
    warn(done.warnings)
    counts = done.tables["quality"]["status"].value_counts()
    summary = ", ".join(f"{count} {status}" for status, count in counts.items())
    print(f"Recordings: {summary}. {len(done.coded)} coded in this run.")
    say(f"Wrote {done.out / 'report.html'}")
    raise typer.Exit(1 if done.problems else 0)
