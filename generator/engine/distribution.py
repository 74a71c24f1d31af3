"""Exact distributions."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from typing import TypeVar

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


class Distribution(dict[T, Fraction]):
    """Outcomes and their chances, which add up to 1."""

    def __init__(self, chances: Iterable[tuple[T, Fraction]]) -> None:
        for outcome, chance in chances:
            if chance:
                self[outcome] = self[outcome] + chance if outcome in self else chance

    def map(self, change: Callable[[T], U]) -> Distribution[U]:
        return Distribution((change(outcome), chance) for outcome, chance in self.items())

    def then(self, following: Callable[[T], Distribution[U]]) -> Distribution[U]:
        """A second stage of chance that depends on the first."""
        return Distribution(
            (later, chance * further)
            for outcome, chance in self.items()
            for later, further in following(outcome).items()
        )

    def summed(self, times: int, add: Callable[[T, T], T]) -> Distribution[T]:
        """The total of so many draws, one or more."""
        total = self
        for _ in range(times - 1):
            total = total.then(lambda so_far: self.map(lambda more: add(so_far, more)))
        return total

    def chance(self, holds: Callable[[T], object]) -> Fraction:
        return sum((chance for outcome, chance in self.items() if holds(outcome)), Fraction(0))

    def mean(self, value: Callable[[T], int]) -> Fraction:
        return sum((value(outcome) * chance for outcome, chance in self.items()), Fraction(0))

    def spread(self, value: Callable[[T], int]) -> float:
        """The standard deviation."""
        return math.sqrt(self.mean(lambda outcome: value(outcome) ** 2) - self.mean(value) ** 2)


def uniform(outcomes: Iterable[T]) -> Distribution[T]:
    faces = Counter(outcomes)
    sides = faces.total()
    return Distribution((face, Fraction(ways, sides)) for face, ways in faces.items())


def successes(dice: int, chance: Fraction) -> Distribution[int]:
    """How many of so many dice succeed."""
    return Distribution((n, math.comb(dice, n) * chance**n * (1 - chance) ** (dice - n)) for n in range(dice + 1))
