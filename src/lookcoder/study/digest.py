"""The little that a study's tables need of each result, kept so that hundreds of results load in a moment."""

from pathlib import Path
from typing import Annotated, Any, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator, ValidationError

from lookcoder.analysis.behaviour import Behaviour
from lookcoder.analysis.spans import intersect, unite
from lookcoder.core.arrays import Floats
from lookcoder.core.corrections import person_of
from lookcoder.core.files import written_whole
from lookcoder.core.looks import EYE_CONTACT, Look, look_spans
from lookcoder.core.recording import Event
from lookcoder.core.results import Result, Run
from lookcoder.core.timeline import spans_of

Spans = Annotated[
    Floats,
    PlainValidator(lambda spans: np.array(spans, float).reshape(-1, 2)),
    PlainSerializer(lambda spans: spans.tolist()),
]


class Stored(BaseModel):
    """What is kept only to save time."""

    model_config = ConfigDict(ser_json_inf_nan="constants")

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with written_whole(path) as temporary:
            temporary.write_text(self.model_dump_json(), encoding="utf-8")

    @classmethod
    def load(cls, path: Path) -> Self | None:
        """Return a saved one, or None if it has to be made again."""
        try:
            return cls.model_validate_json(path.read_bytes())
        except (FileNotFoundError, ValidationError):
            return None


class StoredBehaviour(Stored):
    looks: tuple[Look, ...]
    observed_s: Spans
    visible_s: dict[str, Spans]


class Rating(Stored):
    """One rater's looks in one recording, and the time that they coded."""

    rater: str
    looks: tuple[Look, ...]
    coded_s: Spans


class Digest(Stored):
    coded_key: str
    """Changes with whatever the machine's result depends on."""
    reviewed_key: str
    """Changes with the corrections and blind codings."""
    events: tuple[Event, ...]
    runs: list[Run]
    """The recording's own run, then any for mutual gaze, without their bulky details."""
    stored: list[StoredBehaviour]
    """What each run found."""
    faces: list[str]
    """The targets that are faces."""
    comparable_s: Spans
    blind: list[Rating]
    quality: dict[str, Any]
    """The measured columns of quality.csv."""

    @property
    def behaviours(self) -> list[Behaviour]:
        return [Behaviour(**vars(one)) for one in self.stored]

    @property
    def duration_s(self) -> float:
        return float(self.quality["duration_s"])


def behaviour_of(result: Result) -> Behaviour:
    """Return the wearer's looks, or the chosen person's eye contact."""
    times = result.times_s
    if result.run.job == "contact":
        person = person_of(result.run)
        looks = tuple(look for look in result.looks if look.instance == person)
        in_view = {EYE_CONTACT: result.tracks.visible(EYE_CONTACT, len(times), person or "")}
    else:
        looks = result.looks
        in_view = {target: result.tracks.visible(target, len(times)) for target in result.run.targets}
    observed = unite([result.observed_s, look_spans(looks)])
    visible = {
        target: intersect(
            unite([spans_of(frames, times), look_spans(x for x in looks if x.target == target)]), observed
        )
        for target, frames in in_view.items()
    }
    return Behaviour(looks, observed, visible)
