"""What calamine does not tell of an XLS file: number formats, and errors, which it reads as empty."""

from __future__ import annotations

import io
import struct

import xlrd
from xlrd.compdoc import CompDocError

from generator.packs.tables.formats import BUILT_IN
from generator.packs.tables.grid import failed
from generator.packs.tables.xlsx import Survey

_FIRST_OWN_FORMAT = 50
"""Those below are built in, and most of them follow the computer's language."""


def survey_old_sheets(data: bytes) -> dict[str, Survey]:
    """Each worksheet, by its name."""
    try:
        book = xlrd.open_workbook(
            file_contents=data,
            logfile=io.StringIO(),
            formatting_info=True,
            ragged_rows=True,
            # Some programs overlap the parts of their files, which Excel forgives.
            ignore_workbook_corruption=True,
        )
    except (xlrd.XLRDError, CompDocError, struct.error, AssertionError, AttributeError, TypeError) as error:
        raise ValueError(error) from None
    own = {key: each.format_str for key, each in book.format_map.items() if key >= _FIRST_OWN_FORMAT}
    codes = [(BUILT_IN | own).get(style.format_key, "") for style in book.xf_list]
    return {sheet.name: _survey(sheet, codes) for sheet in book.sheets()}


def _survey(sheet: xlrd.sheet.Sheet, codes: list[str]) -> Survey:
    found = Survey()
    for row in range(sheet.nrows):
        for column, form in enumerate(sheet.row_types(row)):
            if form == xlrd.XL_CELL_ERROR:
                error = xlrd.error_text_from_code.get(sheet.cell_value(row, column), "#ERROR!")
                found.faults[row + 1, column + 1] = error, failed(error)
            elif form in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE) and (code := codes[sheet.cell_xf_index(row, column)]):
                found.formats[row + 1, column + 1] = code
    return found
