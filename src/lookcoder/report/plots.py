"""Matplotlib figures in the reports' style. Importing this is slow, so a result's own report does not."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

import matplotlib as mpl
import matplotlib.style
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler

from lookcoder.report.colours import PALETTE
from lookcoder.report.html import data_uri

_STYLE = {
    "axes.prop_cycle": cycler(color=PALETTE),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#98a1ad",
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.titlesize": 10,
    "axes.titlelocation": "left",
    "grid.color": "#e8ebef",
    "font.size": 9,
    "legend.frameon": False,
    "svg.hashsalt": "lookcoder",  # the same data gives the same file
    "text.parse_math": False,  # a label with dollar signs stays text
}


@contextmanager
def figure(width_in: float = 6.0, height_in: float = 3.5) -> Iterator[Figure]:
    """Yield an empty figure. Draw on it, and call `inline`, inside the block."""
    with mpl.style.context(["default", _STYLE]):
        yield Figure(figsize=(width_in, height_in), layout="constrained")


def inline(drawn: Figure) -> str:
    """Return a figure as the address of an `<img>`."""
    buffer = io.BytesIO()
    drawn.savefig(buffer, format="svg", metadata={"Date": None})
    return data_uri(buffer.getvalue(), "image/svg+xml")
