"""Self-contained HTML pages. Whatever a template is given stays text."""

import base64
import math
from functools import cache
from pathlib import Path

import jinja2

MISSING = "–"


def write_page(template: str, path: Path, **context: object) -> None:
    """Fill in a template of `report/templates`, which extends `base.html`."""
    path.write_text(_environment().get_template(template).render(context), encoding="utf-8")


def data_uri(data: bytes, media_type: str = "image/jpeg") -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def number(value: float | None, digits: int = 2) -> str:
    return MISSING if value is None or math.isnan(value) else f"{value:,.{digits}f}"


def percent(share: float | None, digits: int = 1) -> str:
    return MISSING if share is None or math.isnan(share) else f"{share:.{digits}%}"


def clock(time_s: float, digits: int = 0) -> str:
    """Return a time as minutes and seconds, such as '12:05.30'."""
    minutes, seconds = divmod(round(time_s, digits), 60)
    return f"{minutes:.0f}:{seconds:0{digits + 3 if digits else 2}.{digits}f}"


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("lookcoder.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"data_uri": data_uri, "number": number, "percent": percent, "clock": clock}
    return environment
