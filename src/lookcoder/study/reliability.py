"""The reliability tables: the machine against each coder and their consensus, and coder against coder."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import pandas as pd

from lookcoder.analysis.agreement import Agreement, compare, pool
from lookcoder.analysis.reliability import ALL, CONSENSUS, MACHINE, consensus, reliability, totals_s
from lookcoder.analysis.spans import intersect
from lookcoder.study.config import Config
from lookcoder.study.dictionary import Row, make_table
from lookcoder.study.digest import Rating
from lookcoder.study.members import Fate, Member


def reliability_tables(fates: Sequence[Fate], config: Config) -> dict[str, pd.DataFrame]:
    pairs: dict[tuple[str, str, str], dict[str, list[Agreement]]] = defaultdict(lambda: defaultdict(list))
    for fate in fates:
        if fate.member and fate.is_rated and not fate.why_not_counted:
            for rater, reference, agreement in _comparisons(fate.member):
                pairs[fate.entry.job, rater, reference][fate.entry.participant].append(agreement)

    statistics: list[Row] = []
    totals: list[Row] = []
    for job, rater, reference in sorted(pairs, key=lambda p: (p[0], p[1] != MACHINE, p[2] == CONSENSUS, p)):
        recordings = pairs[job, rater, reference]
        for target in [None, *sorted({t for own in recordings.values() for a in own for t in a.targets})]:
            having = {
                participant: kept
                for participant in sorted(recordings)
                if (kept := [a for a in recordings[participant] if target is None or target in a.targets])
            }
            keys = {"job": job, "rater": rater, "reference": reference, "target": target or ALL}
            statistics += ({**keys, **row} for row in _statistics(list(having.values()), target, config))
            totals += (keys | {"participant": p} | _totals(pool(own), target) for p, own in having.items())
    return {
        "reliability": make_table("reliability", statistics),
        "reliability_totals": make_table("reliability_totals", totals),
    }


def _comparisons(member: Member) -> Iterator[tuple[str, str, Agreement]]:
    """Compare every pair of raters, on the time that both coded and for which the recording has data."""
    (machine, *humans), targets = member.ratings, member.compared
    pairs = [(machine, human) for human in humans] + list(combinations(humans, 2))
    if len(humans) > 1:
        looks, decided_s = consensus([(human.looks, human.coded_s) for human in humans], targets)
        pairs.append((machine, Rating(rater=CONSENSUS, looks=looks, coded_s=decided_s)))
    for rater, reference in pairs:
        scored_s = intersect(rater.coded_s, reference.coded_s, machine.coded_s)
        if len(scored_s):
            yield rater.rater, reference.rater, compare(rater.looks, reference.looks, scored_s, targets)


def _statistics(recordings: list[list[Agreement]], target: str | None, config: Config) -> Iterator[Row]:
    participants = list(map(pool, recordings))
    basis = {
        "participants": len(participants),
        "recordings": sum(map(len, recordings)),
        "scored_s": sum(one.scored_s for one in participants),
    }
    estimates = reliability(participants, target, config.reliability.resamples, config.seed)
    for name, one in estimates.items():
        yield {"statistic": name, "estimate": one.value, "ci_low": one.low, "ci_high": one.high} | basis


def _totals(agreement: Agreement, target: str | None) -> dict[str, float]:
    rater_s, reference_s = totals_s(agreement.overall if target is None else agreement.targets[target])
    return {"rater_s": rater_s, "reference_s": reference_s, "scored_s": agreement.scored_s}
