"""Rolls as the games write them: `20`, `6-19` or `10+`."""

from __future__ import annotations

import re
from dataclasses import dataclass

_WRITTEN = re.compile(r"([0-9]+) *(?:(\+)|[-–] *([0-9]+))?")


@dataclass(frozen=True, slots=True)
class Roll:
    """The faces from `low` to `high` of a die with `sides`. As written, it may be backwards or leave the die."""

    low: int
    high: int
    sides: int

    @classmethod
    def parse(cls, text: str, sides: int) -> Roll:
        written = _WRITTEN.fullmatch(text)
        if not written:
            raise ValueError(f"not a roll: {text!r}")
        low = int(written[1])
        return cls(low, max(low, sides) if written[2] else int(written[3] or low), sides)

    @property
    def faces(self) -> range:
        return range(max(self.low, 1), min(self.high, self.sides) + 1)

    @property
    def backwards(self) -> bool:
        return self.low > self.high

    @property
    def leaves_die(self) -> bool:
        return self.low < 1 or self.high > self.sides

    def overlap(self, other: Roll) -> Roll | None:
        low, high = max(self.low, other.low), min(self.high, other.high)
        return Roll(low, high, self.sides) if low <= high else None

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"
