"""The tables in a file, whatever its name says that it is."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from generator import limits
from generator.diagnostics import Place, Report, brief
from generator.read.reading import UNSAID, Reading
from generator.read.source import UTF_8, decode, shown
from generator.read.tables.delimited import read_delimited
from generator.read.tables.grid import SAVE_AGAIN, Grid, UnreadableError, check_size, past_limit
from generator.read.tables.shaping import find_table
from generator.read.tables.table import Table
from generator.read.tally import Tally

_ZIP = b"PK\x03\x04"
WORKBOOKS = _ZIP, b"\xd0\xcf\x11\xe0"
"""How their files start."""
_BREAK = re.compile("[\x0b\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\x00-\x08\x0c-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")


def read_tables(path: Path, report: Report, tally: Tally | None = None, reading: Reading = UNSAID) -> list[Table]:
    """A table for each visible worksheet that holds anything. When there is none, the report says why."""
    place = Place(shown(path))
    try:
        if (read := _grids(path, reading.encoding or UTF_8, report)) is None:
            return []
        grids = list(map(_cleaned, read))
        check_size(0, 0, sum(grid.area for grid in grids))
        if tally:
            texts = [each.text for grid in grids for row in grid.rows.values() for each in row.values()]
            tally.add(place, values=len(texts), size=sum(map(len, texts)))
        tables = [find_table(path, grid, reading) for grid in grids if grid.rows]
    except UnreadableError as refusal:
        report.error(refusal.code, replace(place, line=refusal.row), refusal.message, refusal.hint)
        return []
    except OSError as error:
        report.error("unreadable-file", place, f"this file cannot be read: {error.strerror}")
        return []
    for grid in grids:
        if grid.hidden and reading.wants(grid.name):
            message = f"the worksheet `{brief(grid.name or '')}` is hidden, so it is skipped"
            report.warning("skipped-sheet", place, message, "To print it, unhide it.")
    if not tables:
        report.warning("skipped-file", place, "this file has no cells to read")
    return [replace(table, alone=len(tables) == 1) for table in tables]


def _grids(path: Path, encoding: str, report: Report) -> list[Grid] | None:
    with path.open("rb") as file:
        data = file.read(limits.FILE_BYTES + 1)
    if len(data) > limits.FILE_BYTES and not data.startswith(_ZIP):
        raise past_limit("this file", limits.FILE_BYTES // 2**20, "MiB")
    if data.startswith(WORKBOOKS):
        from generator.read.tables.workbooks import read_workbook

        return read_workbook(path, zipped=data.startswith(_ZIP))
    text = decode(data, path, encoding, "Save it as CSV UTF-8, or give the workbook itself.", report)
    if text is None:
        return None
    if re.match(r"\s*<(\?xml|!doctype|html|table)", text, re.IGNORECASE):
        raise UnreadableError("unreadable-file", "this is a web page or a document, not a table", SAVE_AGAIN)
    return [read_delimited(text, path.suffix.lower())]


def _cleaned(grid: Grid) -> Grid:
    """Control characters come with pasted text, and nobody can see one in a cell to delete it."""
    for row in grid.rows.values():
        for each in list(row.values()):
            if not each.text.isprintable():
                each.text = _INVISIBLE.sub(" ", _BREAK.sub("\n", each.text)).strip()
            if not each.text and not each.fault and each.number is None:
                del row[each.column]
    filled = {at: row for at, row in grid.rows.items() if any(each.text or each.fault for each in row.values())}
    return replace(grid, rows=filled)
