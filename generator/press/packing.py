"""Which pieces share a sheet, and where each lies on it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from generator.layout.units import MM, TOLERANCE
from generator.press.grid import Grid, Slot
from generator.press.paper import Paper

Size = tuple[float, float]

_LABEL_ROOM = 10.2 * MM
"""Half at the top and half at the bottom, since the block of pieces is centred."""


class Sheet(NamedTuple):
    grid: Grid
    places: dict[int, Slot]
    """By each piece's index."""


def arrange(sizes: Sequence[Size], paper: Paper, *, cut: bool) -> list[Sheet]:
    """Pieces of one size keep their order on a grid. Mixed ones get even rows and a label, unless that costs paper."""
    if len(set(sizes)) == 1:
        grid = Grid.fitting(*sizes[0], paper, cut=cut)
        assert grid
        slots = [grid.slot(index) for index in range(min(grid.capacity, len(sizes)))]
        starts = range(0, len(sizes), grid.capacity)
        return [Sheet(grid, dict(zip(range(start, len(sizes)), slots, strict=False))) for start in starts]
    width, height = (side - 2 * paper.unprintable for side in (paper.width, paper.height))
    tallest = max((max(size) for size in sizes), default=0)
    rooms = [room for room in (height - _LABEL_ROOM, height) if room == height or room >= tallest]
    packed = min((_shelved(sizes, width, room, even) for even in (True, False) for room in rooms), key=len)
    slots = [slot for places in packed for slot in places.values()]
    right = max((slot.x + slot.width for slot in slots), default=0)
    bottom = max([rooms[0], *(slot.y + slot.height for slot in slots)])
    block = Grid(paper.width, paper.height, paper.unprintable, right, bottom, 1, 1)
    return [
        Sheet(block, {n: slot._replace(x=slot.x + block.left, y=slot.y + block.top) for n, slot in places.items()})
        for places in packed
    ]


def _shelved(sizes: Sequence[Size], width: float, height: float, even: bool) -> list[dict[int, Slot]]:
    """The tallest first, each in the first gap that holds it. Every gap is split straight across, as scissors go.

    In `even` rows, a piece lies only beside others of its height.
    """
    sheets: list[dict[int, Slot]] = []
    gaps: list[tuple[int, Slot]] = []
    upright = [
        Slot(0, 0, *size) if size[0] <= width + TOLERANCE else Slot(0, 0, *size[::-1], turn=90) for size in sizes
    ]
    least_width, least_height = (min((each[side] for each in upright), default=0) - TOLERANCE for side in (2, 3))
    for index in sorted(range(len(sizes)), key=lambda n: (-upright[n].height, -upright[n].width)):
        piece = upright[index]
        found = next((n for n, (_, gap) in enumerate(gaps) if _holds(gap, piece, even)), len(gaps))
        if found == len(gaps):
            gaps.append((len(sheets), Slot(0, 0, width, height)))
            sheets.append({})
        sheet, gap = gaps[found]
        sheets[sheet][index] = piece._replace(x=gap.x, y=gap.y)
        beside = Slot(gap.x + piece.width, gap.y, gap.width - piece.width, piece.height)
        below = Slot(gap.x, gap.y + piece.height, gap.width, gap.height - piece.height)
        left = [each for each in (beside, below) if each.width >= least_width and each.height >= least_height]
        gaps[found : found + 1] = [(sheet, each) for each in left]
    return sheets


def _holds(gap: Slot, piece: Slot, even: bool) -> bool:
    if even and gap.x and piece.height < gap.height - TOLERANCE:
        return False
    return piece.width <= gap.width + TOLERANCE and piece.height <= gap.height + TOLERANCE
