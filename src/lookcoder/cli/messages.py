"""What commands print. Results go to stdout, everything else to stderr."""

import sys
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text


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
