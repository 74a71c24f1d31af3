"""The strokes that the journal is drawn with: hatching, wavering lines and stones."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random

from generator.layout.face import Outline
from generator.layout.geometry import Point, between, joined, polar, polyline


class Hand:
    """Seeded chance. It draws on `random()` alone, the one method whose results Python keeps between versions."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random()

    def chance(self, share: float) -> bool:
        return self._random() < share

    def index(self, count: int) -> int:
        return int(self._random() * count)

    def shuffled(self, points: Sequence[Point]) -> list[Point]:
        return sorted(points, key=lambda _: self._random())

    def near(self, point: Point, reach: float) -> Point:
        return point[0] + self.between(-reach, reach), point[1] + self.between(-reach, reach)

    def waver(self, start: Point, end: Point, reach: float = 0.08, step: float = 2.6) -> Outline:
        steps = max(1, round(math.dist(start, end) / step))
        return polyline([self.near(between(start, end, each / steps), reach) for each in range(steps + 1)])

    def blob(self, centre: Point, radius: float, corners: int, roughness: float = 0.25) -> list[Point]:
        turn = self.between(0, 360)
        return [
            polar(*centre, radius * self.between(1 - roughness, 1 + roughness), turn + 360 * corner / corners)
            for corner in range(corners)
        ]

    def hatching(self, width: float, height: float, wanted: Callable[[Point], bool], cell: float = 2.7) -> Outline:
        """Patches of parallel strokes, each at an angle to its neighbours: the mapmaker's sign for solid rock."""
        columns, rows = min(round(width / cell), 120) or 1, min(round(height / cell), 120) or 1
        lattice = [
            [self.near((column * width / columns, row * height / rows), cell * 0.3) for column in range(columns + 1)]
            for row in range(rows + 1)
        ]
        strokes: list[Outline] = []
        for row in range(rows):
            for column in range(columns):
                patch = [*lattice[row][column : column + 2], *lattice[row + 1][column : column + 2][::-1]]
                if wanted(between(patch[0], patch[2], 0.5)):
                    angle = (row + column) % 2 * 90 + 45 + self.between(-38, 38)
                    strokes += _parallels(patch, angle, cell * 0.25)
        return joined(strokes)


def _parallels(patch: Sequence[Point], degrees: float, spacing: float) -> Iterator[Outline]:
    normal = polar(0, 0, 1, degrees)
    levels = [x * normal[0] + y * normal[1] for x, y in patch]
    level = min(levels) + spacing * 0.6
    while level < max(levels) - spacing * 0.3:
        ends = [
            between(patch[i - 1], patch[i], (level - levels[i - 1]) / (levels[i] - levels[i - 1]))
            for i in range(len(patch))
            if (levels[i - 1] < level) != (levels[i] < level)
        ]
        yield polyline(ends[:2])
        level += spacing
