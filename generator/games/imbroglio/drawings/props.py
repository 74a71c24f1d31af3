"""What stands in a room, seen from above, and finding each thing a place clear of the doors."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from generator.games.imbroglio.drawings.pen import Hand
from generator.games.imbroglio.drawings.plan import Plan, turn
from generator.layout.face import Outline
from generator.layout.geometry import (
    Point,
    between,
    ellipse,
    joined,
    moved,
    polar,
    polygon,
    polyline,
    rectangle,
    smooth,
)
from generator.layout.sketch import Sketch

_LINE, _FINE = 0.32, 0.16
_RANKS: list[Point] = [(10, 10), (15, 15), (12.5, 12.5), (15, 7.5), (7.5, 15), (15, 10), (10, 15), (7.5, 7.5)]
_GRID = [(1.5 * x, 1.5 * y) for x in range(-11, 12) for y in range(-11, 12) if math.hypot(x, y) > 5]


def _solid(sketch: Sketch, outline: Outline, fill: str = "floor", line: float = _LINE) -> None:
    sketch.stroke(outline, "shade", 1.1)
    sketch.paint(outline, fill, "ink", line)


def _lines(sketch: Sketch, *lines: Sequence[Point], color: str = "ink") -> None:
    sketch.stroke(joined(map(polyline, lines)), color, _FINE)


def _pillar(sketch: Sketch, hand: Hand) -> None:
    _solid(sketch, rectangle(-2.1, -2.1, 4.2, 4.2), line=0.22)
    sketch.paint(ellipse(0, 0, 1.55), "ink 75%", "ink", _LINE)


def _statue(sketch: Sketch, hand: Hand) -> None:
    """Head and shoulders on a plinth. The usual star in a circle would pass for a tile's symbol."""
    _solid(sketch, ellipse(0, 0, 2.5), "stone")
    sketch.stroke(polyline([(0, 1.5), (-2.9, 1.5)]), "ink", 0.35)
    sketch.paint(ellipse(0.3, 0, 1.05, 1.95), "ink 45%", "ink", 0.22)
    sketch.paint(ellipse(-0.15, 0, 0.85), "floor", "ink", 0.22)


def _brazier(sketch: Sketch, hand: Hand) -> None:
    _lines(sketch, *([polar(0, 0, 2.5, 30 * ray), polar(0, 0, 3.2, 30 * ray)] for ray in range(12)), color="gold")
    sketch.paint(ellipse(0, 0, 1.9), "gold 45%", "ink", 0.5)
    sketch.fill(polygon([polar(0, 0, 0.55 if point % 2 else 1.35, 30 * point) for point in range(12)]), "melee")


def _pool(sketch: Sketch, hand: Hand) -> None:
    shore = smooth(hand.blob((0, 0), 7.4, 9, 0.24))
    sketch.paint(shore, "water", "ink", 0.4)
    sketch.stroke(moved(shore, 0, 0, 0.78), "ink 55%", _FINE, (3.5, 1.2))
    sketch.stroke(moved(shore, 0, 0, 0.52), "floor", 0.3, (2.2, 1.6))
    sketch.stroke(moved(shore, 0, 0, 0.24), "floor", 0.3, (1.6, 1.2))


def _well(sketch: Sketch, hand: Hand) -> None:
    _solid(sketch, ellipse(0, 0, 5), "stone")
    _lines(sketch, *([polar(0, 0, 3.3, 30 * stone), polar(0, 0, 5, 30 * stone)] for stone in range(12)))
    sketch.paint(ellipse(0, 0, 3.3), "water", "ink", _LINE)
    sketch.stroke(joined([ellipse(0, 0, 2), ellipse(0, 0, 0.9)]), "floor", 0.25, (1.8, 1))


def _pit(sketch: Sketch, hand: Hand) -> None:
    rim = hand.blob((0, 0), 5.2, 13, 0.2)
    sketch.paint(polygon(rim), "shade", "ink", 0.4)
    sketch.fill(polygon([(x * 0.62 + 0.3, y * 0.62 + 0.4) for x, y in rim]), "ink")
    _lines(sketch, *([(x, y), (x * 0.55, y * 0.55)] for x, y in rim))
    _lines(
        sketch, *([(x, y), hand.near((x * 1.2, y * 1.2), 0.5), hand.near((x * 1.4, y * 1.4), 0.6)] for x, y in rim[::3])
    )


def _stairs(sketch: Sketch, hand: Hand) -> None:
    """A spiral, darker as it goes down."""
    _solid(sketch, ellipse(0, 0, 6.2))
    for step in range(12):
        arc = [polar(0, 0, 6.2, 30 * step + 10 * part) for part in range(4)]
        sketch.paint(polygon([(0, 0), *arc]), f"ink {step * step * 0.6:.0f}%" if step else "floor", "ink", 0.2)
    sketch.stroke(ellipse(0, 0, 6.2), "ink", 0.6)
    sketch.paint(ellipse(0, 0, 1.1), "floor", "ink", _LINE)


def _rubble(sketch: Sketch, hand: Hand) -> None:
    for stone in range(14):
        size = 0.3 + 1.5 * (stone / 13) ** 2.5
        centre = polar(0, 0, hand.between(0.3, 4.6 - 1.5 * size), hand.between(0, 360))
        sketch.paint(polygon(hand.blob(centre, size, 5 + hand.index(2))), "stone", "ink", 0.14 + size * 0.1)


def _altar(sketch: Sketch, hand: Hand) -> None:
    _solid(sketch, rectangle(-3.2, -4.6, 6.4, 9.2), "stone", 0.2)
    sketch.paint(rectangle(-2, -3.6, 4, 7.2), "floor", "ink", _LINE)
    sketch.paint(rectangle(-2.6, -1.1, 5.2, 2.2), "melee 70%", "ink", _FINE)
    sketch.paint(joined(ellipse(0, y, 0.55) for y in (-2.4, 2.4)), "gold", "ink", _FINE)


def _tomb(sketch: Sketch, hand: Hand) -> None:
    lid = polygon([(-3.9, -1.1), (1.9, -2), (3.9, -1.2), (3.9, 1.2), (1.9, 2), (-3.9, 1.1)])
    _solid(sketch, lid, "stone")
    sketch.stroke(moved(lid, 0, 0, 0.86, 0.72), "ink", 0.12)
    sketch.stroke(joined([polyline([(-2.3, 0), (2.6, 0)]), polyline([(1.4, -0.8), (1.4, 0.8)])]), "ink", 0.3)


def _barrels(sketch: Sketch, hand: Hand) -> None:
    _solid(sketch, rectangle(-3.7, -1.2, 3.5, 3.5), "wood")
    _lines(sketch, [(-3.7, -1.2), (-0.2, 2.3)], [(-3.7, 2.3), (-0.2, -1.2)])
    for x, y in ((1.9, 1.5), (1.0, -2.1)):
        _solid(sketch, ellipse(x, y, 1.7), "wood")
        sketch.stroke(ellipse(x, y, 1.2), "ink", _FINE)
        _lines(sketch, *([(x + offset, y - 1.1), (x + offset, y + 1.1)] for offset in (-0.4, 0.4)))


def _table(sketch: Sketch, hand: Hand) -> None:
    stools = (ellipse(*hand.near((x, y), 0.35), 0.95) for x in (-3.9, 3.9) for y in (-3, 0, 3) if hand.chance(0.85))
    sketch.paint(joined(stools), "wood", "ink", 0.22)
    _solid(sketch, rectangle(-2.4, -5.2, 4.8, 10.4, 0.3), "wood")
    _lines(sketch, *([(x, -5.2), (x, 5.2)] for x in (-0.8, 0.8)))
    sketch.paint(joined(ellipse(*hand.near((0, y), 0.9), 0.7) for y in (-3, 0, 3)), "floor", "ink", _FINE)


def _shelf(sketch: Sketch, hand: Hand) -> None:
    _solid(sketch, rectangle(-1.4, -3.8, 2.8, 7.6), "wood")
    for book in range(9):
        if hand.chance(0.85):
            depth, cover = hand.between(1.3, 2.1), ("melee 60%", "magic 60%", "floor", "ranged 60%")[hand.index(4)]
            sketch.paint(rectangle(1.1 - depth, -3.4 + book * 0.76, depth, 0.72), cover, "ink", 0.12)


def _mushrooms(sketch: Sketch, hand: Hand) -> None:
    for size in (0.6, 0.7, 0.9, 1.2, 1.8):
        centre = polar(0, 0, 3.9 - size * 1.5, size * 310 + hand.between(0, 50))
        sketch.paint(ellipse(*centre, size), "melee 55%", "ink", 0.22)
        sketch.fill(joined(ellipse(*spot, size * 0.17) for spot in hand.blob(centre, size * 0.5, 4)), "floor")


def _bones(sketch: Sketch, hand: Hand) -> None:
    for _ in range(3):
        middle, angle = polar(0, 0, 2.2, hand.between(60, 300)), hand.between(0, 180)
        ends = [polar(*middle, 1.3, angle + side) for side in (0, 180)]
        knobs = [polyline([end, polar(*end, 0.28, angle + side)]) for end in ends for side in (90, -90)]
        for color, width in (("ink", 0.8), ("floor", 0.45)):
            sketch.stroke(joined([polyline(ends), *knobs]), color, width)
    sketch.fill(ellipse(1.3, 0, 1.3), "floor")
    sketch.icon("skull", 1.3, 0, 2.9, "ink")


def _web(sketch: Sketch, hand: Hand) -> None:
    hub, tips = (2.6, 0.0), [polar(2.6, 0, hand.between(6, 7.5), 110 + 28 * spoke) for spoke in range(6)]
    threads = [[hub, tip] for tip in tips]
    for share in (0.3, 0.5, 0.7, 0.9):
        for first, second in pairwise(tips):
            sag = between(hub, between(first, second, 0.5), share * 0.88)
            threads.append([between(hub, first, share), sag, between(hub, second, share)])
    _lines(sketch, *threads)


class Prop(NamedTuple):
    draw: Callable[[Sketch, Hand], None]
    """Draws one about the origin, with the nearest wall to the east."""
    radius: float
    number: int
    habit: str
    """`centre` takes the middle if it is free, `ranks` stand in symmetry, and `wall` keeps to the edge."""
    square: bool = False
    """Whether it lines up with the flagstones."""


PROPS = {
    "stairs": Prop(_stairs, 6.2, 1, "centre"),
    "pool": Prop(_pool, 7.2, 1, "centre"),
    "table": Prop(_table, 5.8, 1, "centre", True),
    "well": Prop(_well, 5.2, 1, "centre"),
    "pit": Prop(_pit, 5.6, 1, "centre"),
    "altar": Prop(_altar, 4.6, 1, "wall", True),
    "pillars": Prop(_pillar, 2.7, 8, "ranks", True),
    "statues": Prop(_statue, 2.7, 4, "ranks"),
    "braziers": Prop(_brazier, 2.9, 4, "ranks"),
    "tombs": Prop(_tomb, 3.9, 4, "ranks", True),
    "shelves": Prop(_shelf, 3.7, 6, "wall", True),
    "barrels": Prop(_barrels, 3.9, 2, "wall"),
    "rubble": Prop(_rubble, 3.4, 3, "wall"),
    "mushrooms": Prop(_mushrooms, 3.4, 4, "wall"),
    "bones": Prop(_bones, 3.5, 2, "wall"),
    "webs": Prop(_web, 2.8, 2, "wall"),
}


@dataclass
class Furnisher:
    sketch: Sketch
    plan: Plan
    hand: Hand
    doors: Sequence[float]
    clear: float
    _taken: list[tuple[Point, float]] = field(default_factory=list)

    def furnish(self, names: Sequence[str]) -> None:
        self._taken += [((0, 0), self.clear)] if self.clear else []
        # Large things first, while there is still room for them.
        for name in sorted(names, key=list(PROPS).index):
            prop = PROPS[name]
            # A large prop may be drawn smaller when a symbol has the middle.
            for scale in (1.25, 1, 0.8, 0.65, 0.55) if prop.habit == "centre" else (1, 0.8):
                if spots := self._spots(prop, prop.radius * scale):
                    for spot in spots:
                        with self._facing_out(spot, prop, scale):
                            prop.draw(self.sketch, self.hand)
                    break

    @contextmanager
    def _facing_out(self, spot: Point, prop: Prop, scale: float) -> Iterator[None]:
        bearing = math.degrees(math.atan2(spot[1], spot[0])) if any(spot) else 90 * self.hand.index(4)
        if prop.square:
            bearing = (0 if spot[0] > 0 else 180) if abs(spot[0]) >= abs(spot[1]) else math.copysign(90, spot[1])
        with self.sketch.moved(*spot, scale, bearing):
            yield

    def _free(self, spot: Point, radius: float) -> bool:
        if any(math.dist(spot, other) < radius + reach + 0.3 for other, reach in self._taken):
            return False
        for bearing in self.doors:
            along, aside = turn(spot, -bearing)
            if along + radius > 11 and abs(aside) < radius + 3.6:
                return False
        return self.plan.holds(spot, radius + 0.8)

    def _spots(self, prop: Prop, radius: float) -> list[Point]:
        if prop.habit == "ranks":
            # Whichever ring of four has the most room, so that they stand in symmetry even beside other things.
            rings = [[(x, y), (-x, y), (x, -y), (-x, -y)] for x, y in self.hand.shuffled(_RANKS[:3]) + _RANKS[3:]]
            rings.sort(key=lambda ring: -sum(self._free(spot, radius) for spot in ring))
            candidates = rings[0] + [
                spot for ring in rings[1:] if self._fits_whole(ring, rings[0], radius) for spot in ring
            ]
        else:
            candidates = [(0, 0)] * (prop.habit == "centre") + self.hand.shuffled(_GRID)
        spots: list[Point] = []
        for spot in candidates:
            if self._free(spot, radius) and not (prop.habit == "wall" and self.plan.holds(spot, radius + 2.2)):
                self._taken.append((spot, radius))
                spots.append(spot)
                if len(spots) == prop.number:
                    break
        return spots

    def _fits_whole(self, ring: list[Point], first: list[Point], radius: float) -> bool:
        return math.dist(ring[0], first[0]) > 2 * radius + 0.3 and all(self._free(spot, radius) for spot in ring)
