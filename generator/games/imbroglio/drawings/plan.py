"""A room's floor plan, on a tile 63.5 mm square."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from generator.games.imbroglio.drawings.pen import Hand
from generator.layout.face import Outline
from generator.layout.geometry import Point, between, joined, polar, polygon

SIDE = 63.5
MIDDLE = SIDE / 2
DOOR_WIDTH = 10.0
"""H3: every door is this wide and in the middle of its edge, so any two tiles join."""
FLAGSTONE = 5.0
BEARINGS = {"east": 0, "south": 90, "west": 180, "north": 270}

Area = list[Point]
"""Clockwise corners, measured from the middle of the tile."""


def turn(point: Point, degrees: float) -> Point:
    cos, sin = polar(0, 0, 1, degrees)
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def block(left: float, top: float, right: float, bottom: float) -> Area:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _ring(centre: Point, radius: float, corners: int = 40, first: float = 0) -> Area:
    return [polar(*centre, radius, first + 360 * corner / corners) for corner in range(corners)]


def _hall(hand: Hand) -> list[Area]:
    half_width, half_height = [(20, 20), (20, 15), (15, 20), (20, 20)][hand.index(4)]
    if half_width == half_height and hand.chance(0.5):
        return [block(-20, -15, 20, 15), block(-15, -20, 15, 20)]
    return [block(-half_width, -half_height, half_width, half_height)]


def _cross(hand: Hand) -> list[Area]:
    waist = [10, 12.5][hand.index(2)]
    return [block(-20, -waist, 20, waist), block(-waist, -20, waist, 20)]


def _apse(hand: Hand) -> list[Area]:
    if hand.chance(0.5):
        return [block(-15, -15, 15, 15), *(_ring(turn((13.5, 13.5), 90 * corner), 6.2, 24) for corner in range(4))]
    quarter = 90 * hand.index(4)
    return [[turn(point, quarter) for point in area] for area in (block(-20, -10, 20, 20), _ring((0, -8), 13))]


def _cave(hand: Hand) -> list[Area]:
    waves = [(count, hand.between(0, math.tau), size) for count, size in ((3, 1.3), (5, 1.3), (8, 0.7))]
    corners = []
    for step in range(56):
        angle = math.tau * step / 56
        swell = sum(size * math.sin(count * angle + phase) for count, phase, size in waves)
        radius = 18.6 + 2.8 * abs(math.sin(2 * angle)) + swell + hand.between(-0.4, 0.4)
        # The rock beyond 20 mm is kept for the tile's name.
        x, y = polar(0, 0, radius, math.degrees(angle))
        corners.append((x, max(-20, min(y, 20))))
    return [corners]


def _passage(hand: Hand) -> list[Area]:
    """A small junction, with a side chamber in one corner."""
    quarter = 90 * hand.index(4)
    return [block(-10, -10, 10, 10), [turn(point, quarter) for point in block(0, -20, 20, 0)]]


SHAPES: dict[str, Callable[[Hand], list[Area]]] = {
    "hall": _hall,
    "round": lambda hand: [_ring((0, 0), hand.between(19.5, 21), 56)],
    "octagon": lambda _: [_ring((0, 0), 20 / math.cos(math.pi / 8), 8, 22.5)],
    "cross": _cross,
    "apse": _apse,
    "cave": _cave,
    "passage": _passage,
}


@dataclass(frozen=True)
class Plan:
    rooms: list[Area]
    corridors: list[Area]

    @classmethod
    def of(cls, shape: str, doors: Sequence[str], hand: Hand) -> Plan:
        # Corridors run past the edge, so that walls meet the cut squarely.
        corridor = block(0, -DOOR_WIDTH / 2, MIDDLE + 4, DOOR_WIDTH / 2)
        return cls(SHAPES[shape](hand), [[turn(point, BEARINGS[door]) for point in corridor] for door in doors])

    @property
    def outline(self) -> Outline:
        return joined(polygon(area) for area in (*self.rooms, *self.corridors))

    def holds(self, centre: Point, radius: float = 0) -> bool:
        """Whether a circle lies on the room's own floor."""
        rim = _ring(centre, radius, 8) if radius else [centre]
        return all(any(_inside(point, area) for area in self.rooms) for point in rim)

    def wall_points(self, step: float = 2.5) -> list[Point]:
        """Points along every area's edge, some of which lie on the floor of another."""
        points = []
        for area in (*self.rooms, *self.corridors):
            for start, end in pairwise([*area, area[0]]):
                count = math.ceil(math.dist(start, end) / step)
                points += [between(start, end, n / count) for n in range(count)]
        return points


def _inside(point: Point, area: Area) -> bool:
    x, y = point
    inside = False
    x1, y1 = area[-1]
    for x2, y2 in area:
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
        x1, y1 = x2, y2
    return inside
