"""`score`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from lookcoder.cli.file_options import with_selection
from lookcoder.cli.messages import print_table, say, warn
from lookcoder.coding.selection import Selection
from lookcoder.core.errors import InputError

app = typer.Typer()


@app.command()
@with_selection
def score(
    found: Annotated[Path, typer.Argument(help="A result folder or a coding file, or a folder of them.")],
    truth: Annotated[Path, typer.Argument(help="The same, taken as true. Folders are paired by name.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")] = False,
    targets: Annotated[str | None, typer.Option(help='Score only these, such as "cup,face".')] = None,
    person: Annotated[
        str | None, typer.Option(help="Whose eye contact, where there are several people.")
    ] = None,
    duration_s: Annotated[
        float | None, typer.Option(help="The recording's length, for kappa between two coding files.")
    ] = None,
    coder: Annotated[
        str | None, typer.Option(help="Whose coding, where a blind.jsonl holds several.")
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(metavar="FILE.html", help="Also write a page, with the precision-recall curve."),
    ] = None,
    *,
    selection: Selection,
) -> None:
    """Measure the agreement between two codings, by machine or by hand."""
    from lookcoder.core.files import written_whole
    from lookcoder.jobs.score import score as score_codings
    from lookcoder.report.agreement import is_score_report, scorecard_tables, scored_time, write_score_report

    if report and (report.suffix.lower() != ".html" or (report.exists() and not is_score_report(report))):
        raise InputError(f"{report}: the report is a page of its own. Give a new name that ends in .html.")
    card = score_codings(
        found, truth, targets=targets, person=person, duration_s=duration_s, selection=selection, coder=coder
    )
    warn(card.warnings)
    if report:
        report.parent.mkdir(parents=True, exist_ok=True)
        with written_whole(report) as temporary:
            write_score_report(card, temporary)
        say(f"Wrote {report}")
    if as_json:
        print(json.dumps(card.as_dict(), indent=2, allow_nan=False))
        return
    for table in scorecard_tables(card):
        print_table(table.title, table.header, table.rows)
        print()
    print(scored_time(card))
    if card.curve and not report:
        say("Add --report FILE.html to plot the precision-recall curve.")
