"""Workbooks to grids."""

from __future__ import annotations

import datetime
import io
import zipfile
import zlib
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeGuard
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum
from python_calamine import SheetVisibleEnum as Visible
from xlfmt import format_value

from generator import limits
from generator.read.tables.grid import (
    SAVE_AGAIN,
    Grid,
    UnreadableError,
    check_size,
    past_limit,
    plain_number,
    too_large,
)
from generator.read.tables.ods import read_ods
from generator.read.tables.xlsx import Filter, Survey, survey_sheets
from generator.read.worker import StoppedError, apart

_DAMAGE = (
    CalamineError,
    ArithmeticError,
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    ValueError,
    LookupError,
    EOFError,
    RuntimeError,
)
_LONGEST_FORMAT = 255
"""Excel's own limit."""
_LISTED_PART = b"PK\x01\x02"


def read_workbook(path: Path, *, zipped: bool) -> list[Grid]:
    if zipped:
        return read_grids(path, zipped)
    # Nothing in an XLS file says how much it holds, and a damaged one can send its readers round in circles.
    try:
        grids: list[Grid] = apart(__name__, "read_grids", path.absolute(), zipped, refusal=UnreadableError)
    except StoppedError as limit:
        message = f"this workbook is damaged, or past the limit of {limit} to read an XLS file"
        raise UnreadableError("limit", message, SAVE_AGAIN) from None
    return grids


def read_grids(path: Path, zipped: bool) -> list[Grid]:
    try:
        if not zipped:
            return _through_calamine(path.read_bytes(), None)
        parts = _unpacked(path)
        if "content.xml" in parts:
            return read_ods(parts["content.xml"])
        if not any(name.endswith("workbook.xml") for name in parts):
            raise UnreadableError("unreadable-file", "this is not a workbook that playpress reads", SAVE_AGAIN)
        return _through_calamine(_packed(parts), survey_sheets(parts))
    except PasswordError:
        raise UnreadableError("unreadable-file", "this workbook has a password", "Save a copy without one.") from None
    except BaseException as error:
        # A panic in calamine is no Exception, and its class cannot be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        raise UnreadableError("unreadable-file", "this workbook is damaged, or has a password", SAVE_AGAIN) from None


def _unpacked(path: Path) -> dict[str, bytes]:
    """Its XML. Pictures are never unpacked, so they count only towards the size of the file."""
    if path.stat().st_size > limits.WORKBOOK_BYTES:
        raise past_limit("this workbook", limits.WORKBOOK_BYTES // 2**20, "MiB")
    # Opening it lists every part, so they are counted first.
    if (data := path.read_bytes()).count(_LISTED_PART) > limits.WORKBOOK_PARTS:
        raise past_limit("this workbook", limits.WORKBOOK_PARTS, "parts")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if part.filename.lower().endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
            raise too_large()
        unpacked = {}
        for part in parts:
            # Other methods unpack all that there is before its size can be looked at, and no workbook uses them.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError(part.compress_type)
            with archive.open(part) as file:
                unpacked[part.filename.replace("\\", "/").lower()] = file.read(part.file_size + 1)
        return unpacked


def _packed(parts: Mapping[str, bytes]) -> bytes:
    """Calamine is given only what has been measured: of two parts with one name, it might choose the other."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def _through_calamine(data: bytes, surveys: dict[str, Survey] | None) -> list[Grid]:
    grids, cells = [], 0
    # Given a file rather than a path, it goes by what the file holds and not by its name.
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        for about in book.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            grids.append(Grid(about.name, hidden=about.visible != Visible.Visible))
            if not grids[-1].hidden:
                sheet = book.get_sheet_by_name(about.name)
                cells += sheet.height * sheet.width
                check_size(sheet.height, sheet.width, cells)
                if surveys is None:
                    # An XLS file is surveyed only now, since calamine is the quicker to find it too large.
                    from generator.read.tables.xls import survey_old_sheets

                    surveys = survey_old_sheets(data)
                _fill(grids[-1], sheet, surveys[about.name])
    return grids


def _fill(grid: Grid, sheet: CalamineSheet, survey: Survey) -> None:
    top, left = sheet.start or (0, 0)
    for row, values in enumerate(sheet.to_python(), top + 1):
        for column, value in enumerate(values, left + 1):
            if value != "":
                made = grid.put(row, column, shown_cell(value, survey.formats.get((row, column), "General")))
                made.number = plain_number(value) if _is_number(value) else None
                made.dated = isinstance(value, datetime.date)
    for (row, column), (text, fault) in survey.faults.items():
        grid.put(row, column, text).fault = fault
    grid.merges = [(a + 1, b + 1, c + 1, d + 1) for (a, b), (c, d) in sheet.merged_cell_ranges or []]
    grid.hidden_columns = survey.hidden_columns
    grid.hidden_rows = {
        row for row in survey.hidden_rows if not any(_hides(each, grid, row) for each in survey.filters)
    }


def _is_number(value: object) -> TypeGuard[float]:
    return type(value) in (int, float)


@lru_cache(4096, typed=True)
def shown_cell(value: Any, code: str) -> str:
    """The cell as the sheet shows it, in a column that is wide enough."""
    if isinstance(value, datetime.timedelta):
        value = value / datetime.timedelta(days=1)
    if code.lower() == "general" and isinstance(value, datetime.date | datetime.time):
        return str(value).removesuffix(" 00:00:00")
    # Excel would cut a long whole number short, as 1.23457E+14, and no format can take one past 15 digits.
    if _is_number(value) and (abs(value) >= 1e15 or (code.lower() == "general" and value % 1 == 0)):
        return plain_number(value)
    try:
        text = str(format_value(value, code[:_LONGEST_FORMAT]))
    except (ArithmeticError, ValueError):
        # Such as a date past the year 9999, for which Excel shows only hashes.
        text = str(value)
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def _hides(test: Filter, grid: Grid, row: int) -> bool:
    texts = {column: each.text.casefold() for column, each in grid.rows.get(row, {}).items()}
    return row in test.rows and any(
        passing is None or texts.get(column, "") not in passing for column, passing in test.passing.items()
    )
