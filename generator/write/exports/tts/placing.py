"""Things on the table, none on another: rows of blocks around a middle that is left mostly clear for play."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.write.exports.model import figures
from generator.write.exports.table import Zone
from generator.write.exports.tts.objects import Thing, bag, with_transform
from generator.write.manifest import Json

_GAP, _AISLE, _RIM = 0.3, 1.2, 1
_MIDDLE = 16
"""The least depth of the middle, where there is room."""
_REACH = 0.72
"""The share of the table's width that is used, where that is enough."""


class Block(NamedTuple):
    """Things that lie in a grid, filling it row by row."""

    name: str
    zone: Zone
    things: Sequence[Thing | None]
    rows: int = 1


class Patch(NamedTuple):
    """Each thing has its middle so far right of the patch's far left corner, and so far toward the near side."""

    width: float
    depth: float
    things: Sequence[tuple[Thing, float, float]]

    def at(self, x: float, y: float) -> list[tuple[Thing, float, float]]:
        return [(thing, x + right, y + down) for thing, right, down in self.things]


def place(blocks: Sequence[Block]) -> tuple[list[Json], list[str]]:
    """The objects in their places, and the names of the blocks that had to go into bags for want of room."""
    (width, depth), blocks, bagged = (side - 2 * _RIM for side in figures()["tts"]["table"]), list(blocks), list[str]()
    while True:
        for reach, middle in ((width * _REACH, _MIDDLE), (width, _MIDDLE), (width, 0)):
            whole = _table(blocks, reach, middle)
            if whole.width <= width and whole.depth <= depth:
                things = whole.at(-whole.width / 2, -whole.depth / 2)
                return [with_transform(thing.state, posX=x, posZ=-y) for thing, x, y in things], bagged
        index = max(range(len(blocks)), key=lambda each: _bulk(blocks[each], width))
        name, zone, contents, _ = blocks[index]
        if name in bagged and len(contents) == 1 and contents[0] and contents[0].state["Name"] == "Bag":
            # Even the bags are too many.
            name, contents, blocks = "", [thing for block in blocks for thing in block.things], [blocks[index := 0]]
        blocks[index] = Block(name, zone, [bag(name, list(filter(None, contents)))])
        bagged.append(name)


def _bulk(block: Block, width: float) -> float:
    patch = _grid(block, width)
    return patch.width * patch.depth


def _table(blocks: Sequence[Block], reach: float, middle: float) -> Patch:
    def zone(name: str) -> Patch:
        return _stacked(list(_rows([_grid(block, reach) for block in blocks if block.zone == name], reach)))

    far, centre, near = map(zone, ("far", "middle", "near"))
    spare = max(0, middle - centre.depth)
    return _stacked([far, Patch(centre.width, centre.depth + spare, centre.at(0, spare / 2)), near])


def _grid(block: Block, reach: float) -> Patch:
    width = max(thing.width for thing in block.things if thing) + _GAP
    columns = max(1, min(math.ceil(len(block.things) / block.rows), math.floor(reach / width)))
    things, top = list[tuple[Thing, float, float]](), 0.0
    for first in range(0, len(block.things), columns):
        row = [(thing, column) for column, thing in enumerate(block.things[first : first + columns]) if thing]
        depth = max((thing.depth + _GAP for thing, _ in row), default=0)
        things += [(thing, (column + 0.5) * width, top + depth / 2) for thing, column in row]
        top += depth
    return Patch(columns * width, top, things)


def _rows(patches: Sequence[Patch], reach: float) -> Iterator[Patch]:
    row: list[Patch] = []
    for patch in patches:
        if row and sum(each.width + _AISLE for each in row) + patch.width > reach:
            yield _side_by_side(row)
            row = []
        row.append(patch)
    if row:
        yield _side_by_side(row)


def _side_by_side(patches: Sequence[Patch]) -> Patch:
    depth, left, things = max(patch.depth for patch in patches), 0.0, []
    for patch in patches:
        things += patch.at(left, (depth - patch.depth) / 2)
        left += patch.width + _AISLE
    return Patch(left - _AISLE, depth, things)


def _stacked(patches: Sequence[Patch]) -> Patch:
    width, top, things = max((patch.width for patch in patches), default=0), 0.0, []
    for patch in (patch for patch in patches if patch.depth):
        things += patch.at((width - patch.width) / 2, top)
        top += patch.depth + _AISLE
    return Patch(width, max(0, top - _AISLE), things)
