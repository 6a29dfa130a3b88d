"""The CSV files that lookcoder writes. For tables that people save, see `tables`."""

from collections.abc import Collection
from pathlib import Path

import pandas as pd

from lookcoder.core.files import as_cell, from_cell


def write_csv(table: pd.DataFrame, path: Path) -> None:
    """Write UTF-8 with decimal points, empty cells for missing values, and no text that is a formula."""
    table = table.round(6)
    for name in table.select_dtypes(exclude=["number", "bool"]):
        changed = {v: as_cell(v) for v in table[name].unique() if isinstance(v, str) and as_cell(v) != v}
        if changed:
            table[name] = table[name].astype(object).replace(changed)
    table.rename(columns=as_cell).to_csv(path, index=False, lineterminator="\n")


def read_csv(path: Path, text_columns: Collection[str]) -> pd.DataFrame:
    """Read what `write_csv` wrote. An empty cell is NaN, except in text columns, where it is ''."""
    table = pd.read_csv(path, dtype=dict.fromkeys(text_columns, str), keep_default_na=False, na_values=[""])
    for name in table.columns.intersection(list(text_columns)):
        cells = table[name].fillna("")
        table[name] = cells.replace({v: from_cell(v) for v in cells.unique() if from_cell(v) != v})
    return table
