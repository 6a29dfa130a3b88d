"""`lookcoder review`."""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

import typer

from lookcoder.cli.messages import say

app = typer.Typer()
_BLIND = "Blind coding"


@app.command()
def review(
    folder: Annotated[
        Path, typer.Argument(help="A result folder, a folder of them, or a study.", metavar="DIR")
    ],
    browser: Annotated[bool, typer.Option(help="Open the page in the default browser.")] = True,
    name: Annotated[str | None, typer.Option(help="Who is reviewing. By default, your login name.")] = None,
    port: Annotated[
        int, typer.Option(help="The port on this machine; 0 is any free one.", min=0, max=65535)
    ] = 0,
    blind: Annotated[
        bool, typer.Option("--blind", help="Offer blind coding only.", rich_help_panel=_BLIND)
    ] = False,
    seed: Annotated[int, typer.Option(help="Decides which spans are drawn.", rich_help_panel=_BLIND)] = 1,
    share: Annotated[float, typer.Option(help="How much of each recording.", rich_help_panel=_BLIND)] = 0.2,
    span_s: Annotated[float, typer.Option(help="About how long a span is.", rich_help_panel=_BLIND)] = 10.0,
) -> None:
    """Check, correct and blind-code results in your browser."""
    import signal
    import time
    import webbrowser

    from lookcoder.core.progress import show_progress
    from lookcoder.review.sample import Sampling
    from lookcoder.review.server import serve_review

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sampling = Sampling(seed, share, span_s)
    with ExitStack() as serving:
        address = serving.enter_context(
            serve_review(folder, reviewer=name, blind=blind, sampling=sampling, port=port)
        )
        with suppress(KeyboardInterrupt):
            print(address, flush=True)
            say("Open this address in a browser on this machine. Edits are saved at once. Ctrl+C stops.")
            if browser:
                webbrowser.open(address)
            while True:
                time.sleep(60)
        with show_progress():
            serving.close()
    say("Each result's files include your edits. For a study's own tables, run `study run` again.")
