"""What a run of games can be trusted to show."""

from __future__ import annotations

import math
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
