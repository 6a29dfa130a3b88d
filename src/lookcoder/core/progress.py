"""Progress bars. The library reports its tasks; they show only inside `show_progress`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rich.console import Console
from rich.markup import escape
from rich.progress import Progress, SpinnerColumn

_display: ContextVar[Progress | None] = ContextVar("progress", default=None)


@contextmanager
def show_progress() -> Iterator[None]:
    """Show the progress of whatever runs inside, with the time left, on stderr."""
    console = Console(stderr=True)
    columns = SpinnerColumn(), *Progress.get_default_columns()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as display:
        token = _display.set(display)
        try:
            yield
        finally:
            _display.reset(token)


@contextmanager
def task(description: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
    """Announce a piece of work, and yield a function to call, from any thread, with each amount done."""
    display = _display.get()
    if display is None:
        yield lambda amount: None
        return
    if display.disable:
        display.console.print(description, markup=False, highlight=False, soft_wrap=True)
    bar = display.add_task(escape(description), total=total)
    try:
        yield lambda amount: display.advance(bar, amount)
    finally:
        display.remove_task(bar)
