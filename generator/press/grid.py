"""Where pieces of one size lie on a sheet, and where their backs lie behind them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from generator.layout.units import TOLERANCE
from generator.press.paper import Paper


class Slot(NamedTuple):
    """A piece's box on the page, from the top left, and how far the piece is turned clockwise in it."""

    x: float
    y: float
    width: float
    height: float
    turn: int = 0


@dataclass(frozen=True)
class Grid:
    """Centred, and the same on every sheet, so that a stack can be cut at once."""

    page_width: float
    page_height: float
    unprintable: float
    cell_width: float
    cell_height: float
    columns: int
    rows: int
    turn: int = 0

    @classmethod
    def fitting(cls, width: float, height: float, paper: Paper, *, cut: bool) -> Grid | None:
        """As many as fit when they are cut out; otherwise one, on a page that lies as the piece does."""

        def grid(page: tuple[float, float], cell: tuple[float, float], turn: int) -> Grid:
            columns, rows = (int((page[i] - 2 * paper.unprintable + TOLERANCE) // cell[i]) for i in (0, 1))
            most = columns * rows if cut else 1
            return cls(*page, paper.unprintable, *cell, min(columns, most), min(rows, most), turn)

        upright = (paper.width, paper.height)
        if cut:
            grids = [grid(upright, (width, height), 0), grid(upright, (height, width), 90)]
        else:
            grids = [grid(upright if width <= height else (paper.height, paper.width), (width, height), 0)]
        best = max(grids, key=lambda each: each.capacity)
        return best if best.capacity else None

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def left(self) -> float:
        return (self.page_width - self.columns * self.cell_width) / 2

    @property
    def top(self) -> float:
        return (self.page_height - self.rows * self.cell_height) / 2

    @property
    def landscape(self) -> bool:
        return self.page_width > self.page_height

    def slot(self, index: int) -> Slot:
        row, column = divmod(index, self.columns)
        x, y = self.left + column * self.cell_width, self.top + row * self.cell_height
        return Slot(x, y, self.cell_width, self.cell_height, self.turn)

    def behind(self, slot: Slot, flip: str) -> Slot:
        """Places are mirrored, never artwork."""
        if (flip == "long") != self.landscape:
            return slot._replace(x=self.page_width - slot.x - slot.width, turn=-slot.turn % 360)
        return slot._replace(y=self.page_height - slot.y - slot.height, turn=(180 - slot.turn) % 360)
