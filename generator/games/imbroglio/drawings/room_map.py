"""A tile's map. Everything that varies comes from a seed, so a tile always prints the same and no two look alike."""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Sequence
from contextlib import AbstractContextManager
from itertools import repeat

from generator.games.imbroglio.drawings.pen import Hand
from generator.games.imbroglio.drawings.plan import BEARINGS, DOOR_WIDTH, FLAGSTONE, MIDDLE, SIDE, Plan, block, turn
from generator.games.imbroglio.drawings.props import PROPS, Furnisher
from generator.layout.face import Outline
from generator.layout.geometry import Point, joined, moved, polar, polygon, polyline, rectangle
from generator.layout.sketch import Sketch, wordless

_WALL = 1.15
_USUAL_SHAPES = ("hall", "hall", "round", "octagon", "cross", "apse", "cave")
_USUAL_PROPS = ("pillars", "rubble", "barrels", "statues", "braziers", "bones", "tombs", "pool", "pit", "webs")
_NAMED_PROPS = {
    "stair": "stairs",
    "landing": "stairs",
    "cistern": "pool",
    "flood": "pool",
    "chapel": "altar",
    "shrine": "altar",
    "crypt": "tombs",
    "cellar": "barrels",
    "library": "shelves",
    "gallery": "statues",
    **{prop.removesuffix("s"): prop for prop in PROPS},
}


@wordless
def room_map(
    sketch: Sketch,
    *,
    id: str,
    doors: Sequence[str],
    shape: str | None = None,
    props: Sequence[str] | None = None,
    clear: float = 0,
) -> None:
    """`clear` is the radius to leave bare in the middle, for a tile's symbol."""
    hand = Hand(id)
    shape = shape or _USUAL_SHAPES[hand.index(len(_USUAL_SHAPES))]
    plan = Plan.of(shape, doors, hand)
    floor = plan.outline
    with sketch.clipped(rectangle(0, 0, sketch.width, sketch.height)), _on_tile(sketch):
        _rock(sketch, plan, hand)
        sketch.stroke(floor, "ink", 2 * _WALL)
        with sketch.clipped(floor):
            # The walls' shadow is what the lit floor, moved aside, leaves uncovered.
            sketch.fill(floor, "shade")
            sketch.fill(moved(floor, 1.0, 1.2), "floor")
            (_earth if shape == "cave" else _flagstones)(sketch, plan, hand)
            furnisher = Furnisher(sketch, plan, hand, [BEARINGS[door] for door in doors], float(clear))
            furnisher.furnish(_props_for(id, hand) if props is None else props)
        for door in doors:
            _door(sketch, BEARINGS[door])


@wordless
def doorways(sketch: Sketch, *, doors: Sequence[str]) -> None:
    """The doors alone, to lie over an author's own map."""
    with sketch.clipped(rectangle(0, 0, sketch.width, sketch.height)), _on_tile(sketch):
        for bearing in (BEARINGS[door] for door in doors):
            sill = block(MIDDLE - 7, -DOOR_WIDTH / 2 - _WALL / 2, MIDDLE + 4, DOOR_WIDTH / 2 + _WALL / 2)
            sketch.paint(polygon([turn(point, bearing) for point in sill]), "floor", "ink", _WALL)
            _door(sketch, bearing)


def _on_tile(sketch: Sketch) -> AbstractContextManager[None]:
    return sketch.moved(sketch.width / 2, sketch.height / 2, min(sketch.width, sketch.height) / SIDE)


def _props_for(tile_id: str, hand: Hand) -> list[str]:
    named = [prop for word, prop in _NAMED_PROPS.items() if any(part.startswith(word) for part in tile_id.split("-"))]
    return list(dict.fromkeys([*named[:2], *(_USUAL_PROPS[hand.index(len(_USUAL_PROPS))] for _ in range(2))]))[:3]


def _rock(sketch: Sketch, plan: Plan, hand: Hand) -> None:
    walls = plan.wall_points()
    columns = sorted(walls)

    def beside_wall(point: Point) -> bool:
        x, y = point[0] - MIDDLE, point[1] - MIDDLE
        reach = hand.between(3.9, 5.9)
        near = columns[bisect(columns, (x - reach, 0)) : bisect(columns, (x + reach, 0))]
        gap = min(map(math.dist, repeat((x, y)), near), default=reach)
        # The floor is painted over the hatching, so only what lies well inside it is worth leaving out.
        return gap < reach and (gap < 2 or not plan.holds((x, y)))

    sketch.stroke(plan.outline, "stone", 8)
    sketch.stroke(moved(hand.hatching(SIDE, SIDE, beside_wall), -MIDDLE, -MIDDLE), "ink", 0.17)
    for _ in range(26):
        centre = polar(*walls[hand.index(len(walls))], hand.between(5.5, 8.5), hand.between(0, 360))
        sketch.paint(polygon(hand.blob(centre, hand.between(0.2, 0.6), 5)), "floor", "ink", 0.14)


def _flagstones(sketch: Sketch, plan: Plan, hand: Hand) -> None:
    lines = [FLAGSTONE * step for step in range(-7, 8)]
    joints = []
    for across in lines:
        for along in lines[:-1]:
            # Joints stop short of each other and now and then go missing, as a quick pen leaves them.
            for start, end in (
                ((across, along), (across, along + FLAGSTONE)),
                ((along, across), (along + FLAGSTONE, across)),
            ):
                if min(map(abs, start)) <= DOOR_WIDTH / 2 or max(map(abs, start)) <= 20:
                    joints += [hand.waver(start, end, 0.11)] if hand.chance(0.9) else []
    for _ in range(7):
        x, y = (FLAGSTONE * (hand.index(8) - 4) for _ in range(2))
        sketch.fill(rectangle(x + 0.35, y + 0.35, FLAGSTONE - 0.7, FLAGSTONE - 0.7, 0.4), "shade 55%")
    for _ in range(6):
        crack = [(FLAGSTONE * (hand.index(8) - 4), hand.between(-18, 18))]
        heading = hand.between(0, 360)
        for _ in range(4):
            crack.append(polar(*crack[-1], hand.between(0.6, 1.3), heading + hand.between(-55, 55)))
        joints.append(polyline(crack))
    sketch.stroke(joined(joints), "ink 50%", 0.14)


def _earth(sketch: Sketch, plan: Plan, hand: Hand) -> None:
    specks = []
    for _ in range(48):
        centre = hand.near((0, 0), 24)
        specks += [polyline([spot := hand.near(centre, 1.5), hand.near(spot, 0.12)]) for _ in range(1 + hand.index(5))]
    sketch.stroke(joined(specks), "ink 60%", 0.22)
    for cave in plan.rooms:
        for start in range(0, len(cave), 8):
            ledge = [(x * 0.87, y * 0.87) for x, y in cave[start : start + 3 + hand.index(3)]]
            sketch.stroke(polyline(ledge), "ink 50%", 0.16)


def _door(sketch: Sketch, bearing: float) -> None:
    at, half = MIDDLE - 4.4, DOOR_WIDTH / 2

    def piece(*sides: float) -> Outline:
        return polygon([turn(point, bearing) for point in block(*sides)])

    sketch.paint(piece(at - 1, -half, at + 1, half), "wood", "ink", 0.35)
    planks = (polyline([turn((at - 1, y), bearing), turn((at + 1, y), bearing)]) for y in (-1.9, 0, 1.9))
    sketch.stroke(joined(planks), "ink", 0.15)
    sketch.fill(
        joined(
            [piece(at - 1.6, -half - 0.5, at + 1.6, -half + 1.2), piece(at - 1.6, half - 1.2, at + 1.6, half + 0.5)]
        ),
        "ink",
    )
