"""The data dictionary. Tables take their columns from it, so none can go undescribed."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import pandas as pd

Row = Mapping[str, Any]


@cache
def _described() -> dict[str, Any]:
    return tomllib.loads(files("lookcoder.study").joinpath("dictionary.toml").read_text(encoding="utf-8"))


def columns(table: str) -> dict[str, list[str]]:
    """Return the unit and meaning of each of a table's columns, in order."""
    about = _described()["tables"][table]
    own = {key: [] for key in about["keys"]} | about.get("columns", {})
    return {name: described or _described()["columns"][name] for name, described in own.items()}


def make_table(name: str, rows: Iterable[Row]) -> pd.DataFrame:
    described = columns(name)
    table = pd.DataFrame(list(rows), columns=list(described))
    return table.astype({column: "Int64" for column, (unit, _) in described.items() if unit == "count"})


def data_dictionary(tables: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    rows: list[tuple[str, ...]] = []
    for name, table in tables.items():
        rows.append((f"{name}.csv", "", "", f"A row for {_described()['tables'][name]['row']}."))
        described = columns(name)
        rows += [(f"{name}.csv", c, *described.get(c, ["text", "From the sheet."])) for c in table.columns]
    rows += [
        ("reliability.csv", f"statistic: {s}", *about) for s, about in _described()["statistics"].items()
    ]
    return pd.DataFrame(rows, columns=["table", "column", "unit", "meaning"])
