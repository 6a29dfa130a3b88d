"""The command line. Each command is a thin shell over a public function, which it imports only when run."""

import io
import sys

import typer

from lookcoder.cli import contact, demo, files, looks, models, review, scoring, study, training
from lookcoder.cli.messages import say
from lookcoder.core.errors import InputError

app = typer.Typer(
    help="Code looks and eye contact from wearable video. Nothing leaves this machine.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for module in (demo, looks, contact, files, scoring, training, study, review, models):
    app.add_typer(module.app)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a label must not crash a console that cannot spell it
        sys.stdout.reconfigure(errors="replace")
    try:
        app()
    except InputError as error:
        say(f"Error: {error}")
        sys.exit(2)
    except OSError as error:
        say(
            f"Error: {error.filename or 'a file'}: {error.strerror or error}. Check the path, "
            "its permissions and the free disk space."
        )
        sys.exit(2)
