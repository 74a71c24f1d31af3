"""What is printed around the pieces: cut guides, and the label in the margin."""

from __future__ import annotations

from collections.abc import Sequence

from generator.layout.face import Drawing, Path, Placed, turned
from generator.layout.geometry import joined, polyline, rectangle
from generator.layout.units import MM, TOLERANCE
from generator.press.grid import Grid, Slot

_INK = (0.15, 0.15, 0.15)
_HAIRLINE = (0.45, 0.45, 0.45)
_LINE = 0.3
_CROSS = 1.3 * MM
_TICK = 4 * MM
_CLEAR = 0.4 * MM


def place_label(label: Drawing, grid: Grid) -> Placed | None:
    """Under the grid where there is room, else up its side."""
    edge, need = grid.unprintable, label.height + _CROSS
    if grid.top - edge >= need and label.width <= grid.page_width - 2 * edge:
        return Placed(label, (grid.page_width - label.width) / 2, grid.page_height - edge - label.height)
    if grid.left - edge >= need and label.width <= grid.page_height - 2 * edge:
        centre = grid.page_width - edge - label.height / 2
        return turned(label, centre - label.width / 2, (grid.page_height - label.height) / 2, -90)
    return None


def cut_guides(grid: Grid, slots: Sequence[Slot], label_height: float) -> Drawing:
    """A cross at each corner, which survives where pieces fill the page, and ticks in the margins for a ruler.

    Where sizes differ no cut runs from margin to margin, so each piece has a hairline round it instead.
    """
    if any(slot[2:4] != grid.slot(0)[2:4] for slot in slots):
        outlines = joined(rectangle(*slot[:4]) for slot in slots)
        return Drawing(grid.page_width, grid.page_height, [Path(outlines, None, _HAIRLINE, _LINE)])
    corners = sorted(
        {(round(x, 3), round(y, 3)) for s in slots for x in (s.x, s.x + s.width) for y in (s.y, s.y + s.height)}
    )
    edge, width, height = grid.unprintable, grid.page_width, grid.page_height
    strokes = []
    for x, y in corners:
        strokes.append([(max(x - _CROSS, edge), y), (min(x + _CROSS, width - edge), y)])
        strokes.append([(x, max(y - _CROSS, edge)), (x, min(y + _CROSS, height - edge))])
    down, across = (min(_TICK, margin - edge - label_height - _CLEAR) for margin in (grid.top, grid.left))
    for x in sorted({x for x, _ in corners}) if down > _CROSS + TOLERANCE else ():
        strokes += [(x, grid.top - down), (x, grid.top)], [(x, height - grid.top), (x, height - grid.top + down)]
    for y in sorted({y for _, y in corners}) if across > _CROSS + TOLERANCE else ():
        strokes += [(grid.left - across, y), (grid.left, y)], [(width - grid.left, y), (width - grid.left + across, y)]
    return Drawing(width, height, [Path(joined(map(polyline, strokes)), None, _INK, _LINE)])
