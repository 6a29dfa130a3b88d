"""The one error that users are meant to see."""

import difflib
from collections.abc import Iterable


class InputError(Exception):
    """A file or option cannot be used. The message names it, the cause and the remedy."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return a sentence that suggests the nearest known words, or nothing if none is near."""
    near = difflib.get_close_matches(word, list(known), n=3, cutoff=0.7)
    return f" Did you mean {' or '.join(map(repr, near))}?" if near else ""


def first_line(error: Exception) -> str:
    """Return the gist of another library's error, to quote in ours."""
    return str(error).strip().partition("\n")[0] or type(error).__name__
