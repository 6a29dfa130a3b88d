"""The tab-separated files that lookcoder writes for other tools."""

import csv
import io
from collections.abc import Iterable, Sequence

from lookcoder.core.files import as_cell


def tsv_bytes(rows: Iterable[Sequence[object]], decimals: int) -> bytes:
    """Return UTF-8 with decimal points, in which no text is a formula."""
    text = io.StringIO()
    cells = ([f"{c:.{decimals}f}" if isinstance(c, float) else as_cell(str(c)) for c in row] for row in rows)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(cells)
    return text.getvalue().encode()
