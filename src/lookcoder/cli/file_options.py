"""The options that say how to read a gaze table or a coding file, defined once for every command."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from lookcoder.coding import selection
from lookcoder.core.errors import InputError
from lookcoder.devices.columns import NARROWEST_DEG, WIDEST_DEG, GazeColumns, GazeUnit, TimeUnit, YDirection

Command = Callable[..., None]
_gaze = functools.partial(typer.Option, rich_help_panel="Gaze tables", show_default=False)
_coding = functools.partial(typer.Option, rich_help_panel="Coding files", show_default=False)


def _gaze_columns(
    gaze_time: Annotated[str | None, _gaze(metavar="COLUMN", help="The column of times.")] = None,
    gaze_x: Annotated[str | None, _gaze(metavar="COLUMN", help="The column of x.")] = None,
    gaze_y: Annotated[str | None, _gaze(metavar="COLUMN", help="The column of y.")] = None,
    gaze_validity: Annotated[
        str | None, _gaze(metavar="COLUMN", help="A column of confidence (0 to 1), or of valid and invalid.")
    ] = None,
    gaze_time_unit: Annotated[TimeUnit | None, _gaze(help="The unit of the times.")] = None,
    gaze_unit: Annotated[GazeUnit | None, _gaze(help="Pixels, or fractions of the frame.")] = None,
    y_direction: Annotated[YDirection | None, _gaze(help="The way in which y grows.")] = None,
    video_start: Annotated[
        float | None, _gaze(metavar="SECONDS", help="The table's time at the video's first frame.")
    ] = None,
    field_of_view: Annotated[
        float | None,
        _gaze(
            metavar="DEGREES", min=NARROWEST_DEG, max=WIDEST_DEG, help="The width of the scene camera's view."
        ),
    ] = None,
    recording_name: Annotated[
        str | None, _gaze(metavar="NAME", help="Which recording, where a file or folder holds several.")
    ] = None,
) -> GazeColumns:
    return GazeColumns(
        time=gaze_time,
        x=gaze_x,
        y=gaze_y,
        validity=gaze_validity,
        time_unit=gaze_time_unit,
        unit=gaze_unit,
        y_direction=y_direction,
        start_s=video_start,
        field_of_view_deg=field_of_view,
        recording=recording_name,
    )


def _selection(
    tier: Annotated[
        list[str] | None,
        _coding(metavar="NAME", help="Read only this tier, subject, class or column. Repeatable."),
    ] = None,
    label: Annotated[
        list[str] | None,
        _coding(metavar="LABEL=TARGET", help="Count a label as a target, and leave others out. Repeatable."),
    ] = None,
    observation: Annotated[
        str | None, _coding(metavar="NAME", help="Which observation or data set, where a file holds several.")
    ] = None,
    video_number: Annotated[
        int | None,
        _coding(min=1, metavar="N", help="Keep to the Nth of several videos, timed from its start."),
    ] = None,
    time_unit: Annotated[selection.TimeUnit | None, _coding(help="The unit of plain numbers.")] = None,
    fps: Annotated[float | None, _coding(min=1, help="The frame rate, for times that count frames.")] = None,
    shift: Annotated[float, _coding(metavar="SECONDS", help="Add this to every time.")] = 0.0,
) -> selection.Selection:
    labels = {}
    for pair in label or []:
        name, _, target = (part.strip() for part in pair.rpartition("="))
        if not target:
            raise InputError(f"--label {pair}: the target is missing. Write it as in --label Mum=face.")
        labels[name or target] = target
    return selection.Selection(tuple(tier or ()), labels, observation, video_number, time_unit, fps, shift)


def _replacing(parameter: str, build: Callable[..., object]) -> Callable[[Command], Command]:
    """Return a decorator that shows Typer the options of `build` in the place of one parameter."""
    options = inspect.signature(build).parameters

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def wrapper(**given: Any) -> None:
            built = build(**{name: given.pop(name) for name in options})
            command(**given, **{parameter: built})

        own = [p for p in inspect.signature(command).parameters.values() if p.name != parameter]
        shown = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *options.values())]
        vars(wrapper)["__signature__"] = inspect.Signature(shown)
        wrapper.__annotations__ = {p.name: p.annotation for p in shown}
        return wrapper

    return decorate


with_gaze_columns = _replacing("columns", _gaze_columns)
"""Put under `@app.command()`, on a command that has the parameter `columns: GazeColumns`."""
with_selection = _replacing("selection", _selection)
"""Put under `@app.command()`, on a command that has the parameter `selection: Selection`."""
