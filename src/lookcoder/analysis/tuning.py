"""Choosing among candidate settings by how well they agree with a lab's coding, one participant left out."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from lookcoder.analysis.agreement import Agreement, pool
from lookcoder.core.errors import InputError, did_you_mean

_Row = Mapping[str, float]


def _per_true_look(*kinds: str) -> Callable[[_Row], float]:
    return lambda row: -sum(row[f"{kind}_looks"] for kind in kinds) / max(row["true_looks"], 1)


OBJECTIVES: dict[str, Callable[[_Row], float]] = {
    "accuracy": lambda row: row["accuracy"],
    "precision": lambda row: row["precision"],
    "recall": lambda row: row["recall"],
    "kappa": lambda row: row["kappa"],
    "extra": _per_true_look("extra"),
    "false": _per_true_look("false"),
    "missed": _per_true_look("missed"),
    "wrong": _per_true_look("extra", "false", "missed"),
    "latency": lambda row: -row["latency_abs_mean_s"],
}
"""Each is better when higher, so errors count negatively."""


def check_weights(weights: Mapping[str, float]) -> None:
    for name, weight in weights.items():
        if name not in OBJECTIVES:
            raise InputError(
                f"There is no score {name!r} to weight.{did_you_mean(name, OBJECTIVES)} "
                f"Choose from {', '.join(OBJECTIVES)}."
            )
        if not 0 < weight < math.inf:
            raise InputError(
                f"The weight of {name} is {weight}. Give a number above 0; errors count against."
            )


@dataclass(frozen=True, eq=False)
class Tuning:
    candidates: list[dict[str, float]]
    """The values that were tried. The first are those that the search started from, and win a tie."""
    agreements: dict[str, list[Agreement]]
    """For each participant, the agreement under each candidate."""
    weights: Mapping[str, float]
    warnings: tuple[str, ...] = ()

    @cached_property
    def best(self) -> dict[str, float]:
        """The values that suit all participants best."""
        return self.candidates[self._best_for(self.agreements)]

    @cached_property
    def grid(self) -> pd.DataFrame:
        """A row for each candidate, with its objective and scores over all participants."""
        pooled = self._pooled(self.agreements)
        return pd.DataFrame(
            values | {"objective": self._objective(one)} | one.overall_row()
            for values, one in zip(self.candidates, pooled, strict=True)
        )

    @cached_property
    def folds(self) -> dict[str, tuple[dict[str, float], Agreement]]:
        """For each participant, the values fitted to the others, and how those do on that participant."""
        if len(self.agreements) < 2:
            return {}
        chosen = {name: self._best_for(self.agreements.keys() - {name}) for name in self.agreements}
        return {name: (self.candidates[i], self.agreements[name][i]) for name, i in chosen.items()}

    @property
    def held_out(self) -> Agreement | None:
        """What to expect on new participants: the folds together. None with only one participant."""
        return pool(agreement for _, agreement in self.folds.values()) if self.folds else None

    def pooled(self, values: dict[str, float]) -> Agreement:
        """Return the agreement of all participants under one of the candidates."""
        return self._pooled(self.agreements)[self.candidates.index(values)]

    def _best_for(self, participants: Iterable[str]) -> int:
        return int(np.argmax([self._objective(one) for one in self._pooled(participants)]))

    def _pooled(self, participants: Iterable[str]) -> list[Agreement]:
        by_candidate = zip(*(self.agreements[name] for name in sorted(participants)), strict=True)
        return list(map(pool, by_candidate))

    def _objective(self, agreement: Agreement) -> float:
        row = agreement.overall_row()
        value = sum(weight * OBJECTIVES[name](row) for name, weight in self.weights.items())
        return -math.inf if math.isnan(value) else round(value, 9)
