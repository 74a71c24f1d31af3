"""What a run of games can be trusted to show."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from statistics import correlation, fmean, stdev
from typing import NamedTuple

_Z = 1.959964


class Rate(NamedTuple):
    """A share of games, with its 95% interval."""

    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: float, games: int) -> Rate:
        """Wilson's interval, which stays honest near 0 and 1."""
        rate, weight = wins / games, _Z**2 / games
        centre = (rate + weight / 2) / (1 + weight)
        reach = _Z * math.sqrt(rate * (1 - rate) / games + weight / (4 * games)) / (1 + weight)
        return cls(rate, min(rate, max(0.0, centre - reach)), max(rate, min(1.0, centre + reach)))

    @property
    def interval(self) -> list[float]:
        return [self.low, self.high]

    def __str__(self) -> str:
        return f"{self.rate:.1%} (95% interval {self.low:.1%} to {self.high:.1%})"


class Estimate(NamedTuple):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> Estimate:
        mean, reach = fmean(samples), 1.96 * stdev(samples) / math.sqrt(len(samples))
        return cls(mean, mean - reach, mean + reach)


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Spearman's, in which ties share their ranks. There is none when either list is all one value."""
    if len(set(first)) < 2 or len(set(second)) < 2:
        return None
    return correlation(_ranks(first), _ranks(second))


def _ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def wins_by_chance(chances: Sequence[float], wins: float) -> float:
    """How often games with these chances give a number of wins as far out, on either side."""
    spread = [1.0]
    for chance in chances:
        spread = [lost * (1 - chance) + won * chance for lost, won in zip([*spread, 0], [0, *spread], strict=True)]
    return min(1.0, 2 * min(sum(spread[: math.ceil(wins) + 1]), sum(spread[math.floor(wins) :])))


def t_tail(t: float, freedom: int) -> float:
    """Student's two-sided tail, by its closed form for a whole number of degrees of freedom."""
    angle, odd = math.atan(abs(t) / math.sqrt(freedom)), freedom % 2
    term, series = math.cos(angle) if odd else 1.0, 0.0
    for step in range(odd, freedom - 1, 2):
        series += term
        term *= math.cos(angle) ** 2 * (step + 1) / (step + 2)
    within = math.sin(angle) * series
    return max(0.0, 1 - (2 / math.pi * (angle + within) if odd else within))


def _spread(values: Sequence[float], grain: float) -> float:
    """People round to a `grain`, so values that all agree are no proof that there is no spread."""
    return max(stdev(values), grain / 2)


def mean_interval(values: Sequence[float], grain: float = 1) -> tuple[float, float]:
    """Student's 95% interval, of two values or more."""
    low, high = 0.0, 13.0
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (middle, high) if t_tail(middle, len(values) - 1) > 0.05 else (low, middle)
    reach = high * _spread(values, grain) / math.sqrt(len(values))
    return fmean(values) - reach, fmean(values) + reach


def mean_by_chance(first: Sequence[float], second: Sequence[float] = (), grain: float = 1) -> float:
    """How often means lie as far apart by chance (Welch), or one as far from 0."""
    groups = [each for each in (first, second) if each]
    parts = [_spread(each, grain) ** 2 / len(each) for each in groups]
    freedom = sum(parts) ** 2 / sum(part**2 / (len(each) - 1) for part, each in zip(parts, groups, strict=True))
    return t_tail((fmean(first) - fmean(second or [0])) / math.sqrt(sum(parts)), math.floor(freedom + 1e-9))


def rates_by_chance(wins: int, games: int, other_wins: int, other_games: int) -> float:
    """Fisher's exact test."""
    total = wins + other_wins
    ways = [math.comb(games, n) * math.comb(other_games, total - n) for n in range(total + 1)]
    return sum(each for each in ways if each <= ways[wins]) / sum(ways)


def beyond_chance(chances: Sequence[float], level: float = 0.05) -> list[bool]:
    """Holm's method: of so many comparisons, some look odd by luck alone."""
    found = [False] * len(chances)
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        if chances[index] > level / (len(chances) - rank):
            break
        found[index] = True
    return found
