"""What the measures need to know of one recording."""

from collections.abc import Collection
from dataclasses import dataclass

from lookcoder.analysis.spans import separate_looks, unite
from lookcoder.core.arrays import Floats
from lookcoder.core.looks import Look


@dataclass(frozen=True, eq=False)
class Behaviour:
    """One person's looks, and when they could have been seen."""

    looks: tuple[Look, ...]
    observed_s: Floats
    """The spans in which a look could have been seen. They cover every look."""
    visible_s: dict[str, Floats]
    """For every target that was searched for, the observed spans in which it was in view."""

    def of(self, targets: Collection[str]) -> "TargetLooks | None":
        """Return the looks at a target or a group, or None if none of these was searched for."""
        searched = [name for name in targets if name in self.visible_s]
        if not searched:
            return None
        looks = [look for look in self.looks if look.target in searched]
        visible = unite(self.visible_s[name] for name in searched)
        return TargetLooks(looks, separate_looks(looks), self.observed_s, visible)


@dataclass(frozen=True, eq=False)
class TargetLooks:
    looks: list[Look]
    spans_s: Floats
    observed_s: Floats
    visible_s: Floats
