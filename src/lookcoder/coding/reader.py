from pathlib import Path

from lookcoder.coding.selection import Selection
from lookcoder.core.looks import Coding, Look, in_order
from lookcoder.core.tables import read_table


def read_coding(path: str | Path, selection: Selection | None = None) -> Coding:
    t = read_table(Path(path), "target", "onset_s", "offset_s")
    rows = zip(
        t.text("target"),
        t.seconds("onset_s").tolist(),
        t.seconds("offset_s").tolist(),
        t.text_or_blank("instance"),
        strict=True,
    )
    return Coding(in_order(Look(*row) for row in rows))
