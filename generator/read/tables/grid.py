"""What a file's reader gives: a worksheet's filled cells, before anything is known of its header."""

from __future__ import annotations

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from pathlib import Path

from generator import limits
from generator.diagnostics import Place, brief
from generator.read.nodes import Scalar
from generator.read.source import Source

Fault = tuple[str, str]
"""What a cell holds in place of a value, and the cure."""

UNSAVED: Fault = (
    "this cell holds a formula with no saved value",
    "Open the file in a spreadsheet program and save it again, or type the value in.",
)


SAVE_AGAIN = "Open it in a spreadsheet program, and save it as XLSX, ODS or CSV."


def failed(error: str) -> Fault:
    return f"this cell shows the error {brief(error)}", "Mend its formula, or type the value in."


@dataclass(slots=True, eq=False)
class Cell(Scalar):
    """Its `line` is its row, and its `column` counts from 1 for A."""

    number: str | None = None
    """The number that it holds, written plainly, where its text shows it in some other way."""
    dated: bool = False
    """Whether a spreadsheet made a date of it."""
    literal: bool = False
    """Whether a text file marks it as text, as in `'007`."""
    fault: Fault | None = None


def cell(row: int, column: int, text: str = "") -> Cell:
    # Only an empty cell is plain, since YAML's `null` and `~` are text here.
    return Cell(row, column, text, not text, row, column)


def plain_number(number: float) -> str:
    """With the 15 digits that a spreadsheet keeps, so that 0.1 + 0.2 is 0.3."""
    return f"{Decimal(f'{number + 0:.15g}'):f}"


class UnreadableError(Exception):
    def __init__(self, code: str, message: str, hint: str | None = None, row: int = 1) -> None:
        self.code, self.message, self.hint, self.row = code, message, hint, row


def past_limit(what: str, limit: int, unit: str) -> UnreadableError:
    message = f"{what} is past the limit of {limit:,} {unit}"
    return UnreadableError("limit", message, "Delete what is not printed, or split it into several files.")


def too_large() -> UnreadableError:
    return past_limit("unpacked, this workbook", limits.UNPACKED_BYTES // 2**20, "MiB")


def check_sheets(sheets: int) -> None:
    if sheets > limits.WORKSHEETS:
        raise past_limit("this workbook", limits.WORKSHEETS, "worksheets")


def hidden_span(first: int, last: int, limit: int) -> range:
    """A sheet may hide all its million rows, but past the limit they hold nothing."""
    return range(first, min(last, limit) + 1)


def check_size(rows: int, columns: int, cells: int) -> None:
    if rows > limits.TABLE_ROWS:
        raise past_limit("this table", limits.TABLE_ROWS, "rows")
    if columns > limits.TABLE_COLUMNS:
        raise past_limit("this table", limits.TABLE_COLUMNS, "columns")
    if cells > limits.TABLE_CELLS:
        raise past_limit("this file", limits.TABLE_CELLS, "cells")


@dataclass
class Grid:
    name: str | None = None
    """A worksheet's name. A text file has none."""
    hidden: bool = False
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    merges: list[tuple[int, int, int, int]] = field(default_factory=list)
    """Top, left, bottom and right, all included."""
    lengths: dict[int, int] = field(default_factory=dict)
    """In a text file, how many cells each row has, empty ones too."""
    delimiter: str = ""
    hidden_rows: set[int] = field(default_factory=set)
    """Those hidden by hand. A filter or a folded group is only a way of looking at the sheet."""
    hidden_columns: set[int] = field(default_factory=set)

    def put(self, row: int, column: int, text: str) -> Cell:
        made = self.rows.setdefault(row, {})[column] = cell(row, column, text)
        return made

    @property
    def area(self) -> int:
        return len(self.rows) * len({column for row in self.rows.values() for column in row})


def letters(column: int) -> str:
    return letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""


@cache
def column_number(name: str) -> int:
    return column_number(name[:-1]) * 26 + ord(name[-1]) - ord("A") + 1 if name else 0


class GridSource(Source):
    """Places in a table are cells, each shown in its row."""

    def __init__(self, path: Path, grid: Grid) -> None:
        super().__init__(path, "")
        self._grid = grid

    def place(self, line: int, column: int = 1, length: int | None = None) -> Place:
        row = self._grid.rows.get(line, {})
        shown = {at: brief(row[at].text, 60 if at == column else 24) if at in row else "" for at in {*row, column}}
        start = sum(len(text) + 3 for at, text in shown.items() if at < column)
        source = " | ".join(shown[at] for at in sorted(shown))
        name = self._grid.name or ""
        sheet = f"{name}!" if name.isalnum() else f"'{name}'!" if name else ""
        return Place(self.name, line, column, len(shown[column]) or 1, source, f"{sheet}{letters(column)}{line}", start)
