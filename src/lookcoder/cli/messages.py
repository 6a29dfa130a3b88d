"""What commands print. Results go to stdout, everything else to stderr."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from rich.console import Console
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    from lookcoder.core.looks import Look


def say(message: str) -> None:
    print(message, file=sys.stderr)


def warn(problems: Iterable[str]) -> None:
    for problem in problems:
        say(f"Warning: {problem}")


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table. Cells stay text, whatever markup they seem to hold."""
    table = Table(*header, box=None)
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 200).print(Text(title, style="bold"), table)


def print_totals(title: str, heading: str, groups: Mapping[str, Sequence["Look"]], recorded_s: float) -> None:
    totals_s = {name: sum(look.duration_s for look in looks) for name, looks in groups.items()}
    rows = [
        (name, len(groups[name]), f"{total:.1f}", f"{total / recorded_s:.1%}")
        for name, total in totals_s.items()
    ]
    print_table(title, [heading, "Looks", "Seconds", f"Of {recorded_s:.1f} s recorded"], rows)
