"""The colours of targets and people, shared by reports, overlays and the review page."""

from collections.abc import Iterable
from itertools import cycle

PALETTE = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#7b5fc7", "#8c8c22")
"""Okabe and Ito's colours, which colour-blind readers can tell apart, and two more."""


def colours_of(names: Iterable[str]) -> dict[str, str]:
    return dict(zip(dict.fromkeys(names), cycle(PALETTE)))
