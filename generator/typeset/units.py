"""Lengths. Faces are measured in points from the top left corner; layouts are written in millimetres."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

MM = 72 / 25.4
TOLERANCE = 0.01
"""Points of rounding error to forgive when asking whether something fits."""

_UNITS = {"mm": MM, "cm": 10 * MM, "in": 72.0, "pt": 1.0}
_WRITTEN = re.compile(r"([+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e-[0-9]+)?) *(mm|cm|in|pt|px|%)?")
_LONGEST = 10_000


class Length(NamedTuple):
    points: float = 0.0
    share: float = 0.0

    def of(self, whole: float) -> float:
        return self.points + self.share * whole if self.share else self.points


def parse_length(text: object, unit: str = "mm") -> Length:
    return _length(str(text), unit)


@lru_cache(maxsize=1024)
def _length(text: str, unit: str) -> Length:
    written = _WRITTEN.fullmatch(text.strip().lower())
    if not written or abs(float(written[1])) > _LONGEST:
        raise ValueError(f"a length such as `12`, `12{unit}`, `0.5in` or `50%`")
    number = float(written[1])
    if written[2] == "px":
        raise ValueError(
            f"a length on paper, such as `{round(number * 25.4 / 300, 2):g}mm` for these pixels at 300 dpi"
        )
    return Length(share=number / 100) if written[2] == "%" else Length(points_in(number, written[2] or unit))


def points_in(number: float, unit: str) -> float:
    return number * _UNITS[unit]


def parse_points(text: object, unit: str = "mm") -> float:
    """A length that cannot be negative, or a share of something."""
    length = parse_length(text, unit)
    if length.share or length.points < 0:
        raise ValueError(f"a length of 0 or more, such as `2` or `2{unit}`")
    return length.points


def in_mm(points: float) -> str:
    return f"{max(points / MM, 0.1):.1f} mm"
