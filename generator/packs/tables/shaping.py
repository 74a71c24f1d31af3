"""Finding the table in a grid: its header under any titles, and its records among totals and banners."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from generator.diagnostics import Report, brief
from generator.packs import limits
from generator.packs.file_names import as_text
from generator.packs.tables.grid import Cell, Grid, GridSource, cell, past_limit
from generator.packs.tables.headings import folded, meant, usual_headings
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
    _lower_headings(grid, top, columns)
    header, *rows = [
        [grid.rows[number].get(column) or cell(number, column) for column in columns]
        for number in numbers
        if number >= top
    ]
    kept, left_out = _records(header, rows, banners, grid.delimiter)
    if top > numbers[0]:
        left_out.insert(0, f"what is above the header in row {top}")
    faulty = set()
    for row in kept:
        if spilt := [each for each in row if each.text and each.column > grid.lengths.get(top, each.column)]:
            message = f"this row has more cells than the header, so “{brief(spilt[0].text)}” is in no column"
            hint = f"Put quotes around text that holds `{grid.delimiter}`, or give the column a heading."
            report.error("bad-table", source.place(spilt[0].line, spilt[0].column), message, hint)
            faulty.add(row[0].line)
    kept = [row for row in kept if row[0].line not in faulty]
    filled = [index for index, head in enumerate(header) if head.text or any(row[index].text for row in kept)]
    if len(filled) < len(header):
        header, *kept = [[row[index] for index in filled] for row in (header, *kept)]
    for head, column in zip(header, zip(*kept, strict=True), strict=False):
        mark_dates(head.text, column, grid.delimiter)
    return Table(
        grid.name or as_text(path.stem),
        source,
        header,
        kept,
        grid.name,
        delimiter=grid.delimiter,
        left_out=tuple(left_out),
    )


def _records(
    header: list[Cell], rows: list[list[Cell]], banners: set[int], delimiter: str
) -> tuple[list[list[Cell]], list[str]]:
    """The rows that are records, and what the others are."""
    others: dict[int, str] = {}
    headings = [each.text for each in header]
    for before, row in pairwise([header, *rows]):
        if row[0].line in banners and len(header) > 1:
            others[row[0].line] = "the heading"
        elif row[0].text == headings[0] and [each.text for each in row] == headings:
            others[row[0].line] = "the repeated header"
        elif _is_note(row, before):
            others[row[0].line] = "the note"
    rows = [row for row in rows if row[0].line not in others]
    # Tick boxes and formulas are often filled down past the last record.
    while rows and len(header) > 2 and _is_unfilled(rows[-1]):
        rows.pop()
    for column in zip(*rows, strict=True):
        mark_numbers(column, delimiter)
    kept: list[list[Cell]] = []
    sums = [0.0] * len(header)
    for row in rows:
        if kept and _is_totals(row, kept[-_TITLE_ROWS:], sums, last=row is rows[-1]):
            others[row[0].line] = "the totals"
        else:
            kept.append(row)
            sums = [total + (value(each) or 0) for total, each in zip(sums, row, strict=True)]
    told = [f"{others[number]} in row {number}" for number in sorted(others)]
    return kept, told if len(told) <= 6 else [*told[:5], f"{len(told) - 5} more such rows"]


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
        cells = grid.rows[number].values()
        known, wide = usual_headings(each.text for each in cells), len(cells) * 2 > widest
        named = any(meant(each.text) == "name" for each in cells)
        # A record may hold such words too, as `Armor, Defense` does, but it is seldom wider than all above it.
        if len(cells) > above:
            counts = (named and (wide or known > 1)) or known > 2 or (wide and known * 2 >= len(cells))
        else:
            counts = named and (known > 1 or (widest == 1 and number in numbers[:3]))
        merits[number] = (known * counts, wide)
        above = max(above, len(cells))
    top = max(merits, key=merits.__getitem__)
    upper, lower = grid.rows[top], grid.rows.get(top + 1, {})
    # In a header of two rows, `Stats` stands over `Attack` and `Life`, and `Name` over nothing.
    grouped = min(upper) not in lower and lower.keys() - upper.keys()
    return top + 1 if grouped and usual_headings(each.text for each in lower.values()) > 1 else top


def _lower_headings(grid: Grid, top: int, columns: list[int]) -> None:
    """In a header of two rows saved as text, a heading that spanned both is left in the upper one."""
    upper = grid.rows.get(top - 1, {})
    for column in columns if len(upper) > 1 else []:
        if column in upper:
            grid.rows[top].setdefault(column, upper[column])


def _is_note(row: list[Cell], before: list[Cell]) -> bool:
    """A remark alone in a row: one that starts with `#`, or a sentence set apart from the records."""
    texts = [each.text for each in row if each.text or each.fault]
    if len(row) < 3 or len(texts) > 1:
        return False
    apart = row[0].line > before[0].line + 1
    return texts[0].startswith(("# ", "//")) or (apart and (": " in texts[0] or len(texts[0].split()) > 5))


def _is_unfilled(row: list[Cell]) -> bool:
    return not row[0].text and {each.text for each in row} <= {"", "FALSE", "0"} and not any(each.fault for each in row)


def _is_totals(row: list[Cell], above: list[list[Cell]], sums: list[float], *, last: bool) -> bool:
    """Called so, or last and nameless; and with sums to show for it, since a card may be called Total."""
    first = next(each for each in row if each.text or each.fault)
    labelled = len(first.text) < 20 and bool(_TOTAL.fullmatch(folded(first.text)))
    if not labelled and not last:
        return False
    rest = {at: each for at, each in enumerate(row) if (each.text or each.fault) and not (labelled and each is first)}
    if any(value(each) is None and not each.fault and each.text[0] not in "=-–" for each in rest.values()):
        return False
    summed = any(abs(total - sums[at]) < 1e-6 for at, each in rest.items() if (total := value(each)))
    gaps = any(not each.text and all(other[at].text for other in above) for at, each in enumerate(row))
    if labelled:
        return summed or gaps
    return gaps and len(above) > 1 and (summed or all(each.fault for each in rest.values()))
