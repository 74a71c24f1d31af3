"""Finding the table in a grid: its header under any titles, and its records among totals and banners."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Report, brief
from generator.packs import limits
from generator.packs.tables.grid import Cell, Grid, GridSource, cell, past_limit
from generator.packs.tables.headings import folded, usual_headings
from generator.packs.tables.table import Table
from generator.packs.tables.typed import mark_dates, mark_numbers, value

_TOTAL = re.compile(r"((grand|sub)-?)?(totals?|totale|totaal|sum|summe|gesamt|average)(-(cards|count|copies))?")
_TITLE_ROWS = 20


def find_table(path: Path, grid: Grid, report: Report) -> Table:
    source = GridSource(path, grid)
    banners = _banners(grid)
    _fill_merges(grid, banners, None)
    numbers = sorted(grid.rows)
    top = _header_row(grid, numbers[:_TITLE_ROWS])
    _fill_merges(grid, banners, top)
    columns = sorted({column for number in numbers if number >= top for column in grid.rows[number]})
    header, *rows = [
        [grid.rows[number].get(column) or cell(number, column) for column in columns]
        for number in numbers
        if number >= top
    ]
    for column in zip(*rows, strict=True):
        mark_numbers(column, grid.delimiter)
    kept: list[list[Cell]] = []
    left_out = []
    headings = [each.text for each in header]
    # Tick boxes and formulas are often filled down past the last record.
    while rows and len(header) > 2 and _is_unfilled(rows[-1]):
        rows.pop()
    for row in rows:
        if what := _no_record(row, kept, headings, banner=row[0].line in banners, last=row is rows[-1]):
            left_out.append(f"{what} in row {row[0].line}")
        elif spilt := [each for each in row if each.text and each.column > grid.lengths.get(top, each.column)]:
            message = f"this row has more cells than the header, so “{brief(spilt[0].text)}” is in no column"
            hint = f"Put quotes around text that holds `{grid.delimiter}`, or give the column a heading."
            report.error("bad-table", source.place(spilt[0].line, spilt[0].column), message, hint)
        else:
            kept.append(row)
    filled = [index for index, head in enumerate(header) if head.text or any(row[index].text for row in kept)]
    if len(filled) < len(header):
        header, *kept = [[row[index] for index in filled] for row in (header, *kept)]
    for head, column in zip(header, zip(*kept, strict=True), strict=False):
        mark_dates(head.text, column, grid.delimiter)
    return Table(
        grid.name or path.stem, source, header, kept, grid.name, delimiter=grid.delimiter, left_out=tuple(left_out)
    )


def _banners(grid: Grid) -> set[int]:
    """Rows that hold only one cell, merged across others."""
    return {top for top, left, _, right in grid.merges if right > left and list(grid.rows.get(top, ())) == [left]}


def _fill_merges(grid: Grid, banners: set[int], header: int | None) -> None:
    """A merged cell stands for each that it covers: down the rows, and across the columns once they have headings."""
    merges = [merge for merge in grid.merges if merge[0] not in banners and merge[1] in grid.rows.get(merge[0], ())]
    covered = 0
    for top, left, bottom, right in merges:
        bottom, right = min(bottom, top + limits.TABLE_ROWS), min(right, limits.TABLE_COLUMNS)
        if (covered := covered + (bottom - top + 1) * (right - left + 1)) > limits.TABLE_CELLS:
            raise past_limit("what is merged here", limits.TABLE_CELLS, "cells")
        across = [at for at in range(left, right + 1) if header and top > header and at in grid.rows[header]]
        for row in filter(grid.rows.__contains__, range(top, bottom + 1)):
            for column in (left, *across):
                grid.rows[row].setdefault(column, replace(grid.rows[top][left], line=row, column=column))


def _header_row(grid: Grid, numbers: list[int]) -> int:
    """The row with the most of the usual headings, or else the first that spans most of the table."""
    widest = max(len(grid.rows[number]) for number in numbers)
    merits, above = {}, 0
    for number in numbers:
        texts = [each.text for each in grid.rows[number].values()]
        wide, wordy = len(texts) * 2 > widest, not any(value(each) is not None for each in grid.rows[number].values())
        # Under a row as wide as itself, a row with one such word is a record that happens to hold it.
        known = usual_headings(texts)
        known *= known > 1 or (len(texts) > above and wide) or (widest == 1 and number in numbers[:3])
        merits[number] = (known if wordy or known > 1 else 0, wide)
        above = max(above, len(texts))
    return max(merits, key=merits.__getitem__)


def _is_unfilled(row: list[Cell]) -> bool:
    return not row[0].text and {each.text for each in row} <= {"", "FALSE", "0"} and not any(each.fault for each in row)


def _no_record(row: list[Cell], above: list[list[Cell]], headings: list[str], *, banner: bool, last: bool) -> str:
    if banner and len(headings) > 1:
        return "the heading"
    if row[0].text == headings[0] and [each.text for each in row] == headings:
        return "the repeated header"
    return "the totals" if above and _is_totals(row, above, last) else ""


def _is_totals(row: list[Cell], above: list[list[Cell]], last: bool) -> bool:
    """Called so, or last and nameless; and with sums to show for it, since a card may be called Total."""
    first = next(each for each in row if each.text or each.fault)
    labelled = len(first.text) < 20 and bool(_TOTAL.fullmatch(folded(first.text)))
    if not labelled and not last:
        return False
    rest = {at: each for at, each in enumerate(row) if (each.text or each.fault) and not (labelled and each is first)}
    if any(value(each) is None and not each.fault and each.text[0] not in "=-–" for each in rest.values()):
        return False
    summed = any(
        abs(total - sum(value(other[at]) or 0 for other in above)) < 1e-6
        for at, each in rest.items()
        if (total := value(each))
    )
    gaps = any(not each.text and all(other[at].text for other in above) for at, each in enumerate(row))
    return (summed or gaps) if labelled else gaps and (summed or all(each.fault for each in rest.values()))
