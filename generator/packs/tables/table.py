"""A table: a header, and rows of cells that know where they are."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from generator.diagnostics import Place, Report
from generator.packs.nodes import Fields, Node, Origin, Scalar
from generator.packs.source import Source
from generator.packs.tables.grid import Cell, letters

__all__ = ["Cell", "Table"]


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    """The worksheet's name, or a text file's stem."""
    source: Source
    header: list[Cell]
    """A cell for each column that holds anything. It is empty where a column has no heading."""
    rows: list[list[Cell]]
    """Each is as long as the header."""
    sheet: str | None = None
    """The worksheet's name, in a workbook."""
    alone: bool = True
    """Whether it is the only table in its file."""
    delimiter: str = ""
    """What parts the cells, in a text file."""
    left_out: tuple[str, ...] = ()
    """Rows that are no records, for the summary: `the totals in row 9`."""

    @property
    def label(self) -> str:
        return f"{self.source.name}, sheet {self.sheet}" if self.sheet else self.source.name

    @property
    def headings(self) -> list[str]:
        """A different name for each column: its heading, with its letter where that is empty or repeated."""
        names: dict[str, None] = {}
        for each in self.header:
            text, letter = " ".join(each.text.split()), letters(each.column)
            names[f"{text} ({letter})" if text in names else text or f"Column {letter}"] = None
        return list(names)

    def place(self, cell: Scalar | None = None) -> Place:
        """A cell's place, or the header's."""
        cell = cell or self.header[0]
        return self.source.place(cell.line, cell.column)

    def origin(self, row: Sequence[Cell], report: Report, names: Sequence[str | None] | None = None) -> Origin:
        """A row as fields, under its headings or under `names`, where None leaves a column out.

        A cell that holds no value, such as a failed formula, is reported here, since only now is it known to matter.
        """
        cells = {name: each for name, each in zip(names or self.headings, row, strict=True) if name is not None}
        for each in cells.values():
            if each.fault:
                report.error("bad-cell", self.place(each), *each.fault)
        values: dict[str, Node] = dict(cells)
        return Origin(self.source, Fields(row[0].line, row[0].column, values, dict(cells), False))
