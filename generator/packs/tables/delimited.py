"""CSV and its kin: whichever of comma, semicolon, tab or bar parts the cells."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice

from generator.packs.tables.grid import Grid, UnreadableError, check_size, failed
from generator.packs.tables.headings import usual_headings
from generator.packs.tables.typed import MONTH

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_ERROR = re.compile(r"#(NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|N/A|SPILL!|CALC!|ERROR!)|Err:5[0-9]{2}")
_NOT_TEXT = re.compile(
    rf"[=+@-].*|[$£€(.]?[0-9][0-9 .,:/%()$£€+-]*(e[+-]?[0-9]+|[ap]m)?|true|false|{_ERROR.pattern}"
    rf"|[0-9]+[ ./-]*{MONTH}([ ./-]*[0-9]+)?|{MONTH}[ ./-]*[0-9][0-9, ]*",
    re.IGNORECASE | re.DOTALL,
)
_QUOTED = re.compile(r'="((?:[^"]|"")*)"')


def read_delimited(text: str, suffix: str) -> Grid:
    text = re.sub("\r\r?\n|\r", "\n", text).rstrip("\x1a").lstrip("\ufeff")
    declared = _DECLARED.match(text)
    # A spreadsheet does not show the line `sep=;`, but a text editor does, and it is counted as a row.
    text = text[declared.end() - 1 :] if declared else text
    grid = Grid(delimiter=declared[1] if declared else _delimiter(text, suffix))
    number, widest = 0, 0
    # The extra line comes back as a row of its own unless a quote was left open.
    rows = csv.reader(io.StringIO(text + "\n\0"), delimiter=grid.delimiter, skipinitialspace=True)
    try:
        for number, row in enumerate(rows, 1):
            if row and row[-1].endswith("\0"):
                if row != ["\0"]:
                    raise _open_quote(number)
            elif "".join(row).strip():
                filled = [(column, value.strip()) for column, value in enumerate(row, 1) if value.strip()]
                widest = max(widest, filled[-1][0])
                check_size(len(grid.rows) + 1, widest, (len(grid.rows) + 1) * widest)
                grid.lengths[number] = len(row)
                for column, value in filled:
                    _put(grid, number, column, value)
    except csv.Error:
        raise _open_quote(number + 1) from None
    return grid


def _open_quote(row: int) -> UnreadableError:
    hint = 'Close it. A quote inside a cell is written twice, in a quoted cell: "the ""best"" sword".'
    return UnreadableError("bad-table", "a cell in this row starts with a quote that is never closed", hint, row)


def needs_guard(text: str) -> bool:
    """Whether a spreadsheet would make a formula, a number or a date of this text, but for an apostrophe before it."""
    return bool(_NOT_TEXT.fullmatch(text.lstrip("'")))


def _put(grid: Grid, row: int, column: int, text: str) -> None:
    if text[0] == "'" and needs_guard(text):
        grid.put(row, column, text[1:]).literal = True
    elif text[0] == "=" and (quoted := _QUOTED.fullmatch(text)):
        grid.put(row, column, quoted[1].replace('""', '"')).literal = True
    else:
        grid.put(row, column, text).fault = failed(text) if text[0] in "#E" and _ERROR.fullmatch(text) else None


def _delimiter(text: str, suffix: str) -> str:
    """The one that gives a header of known words, or else the most rows of one length."""

    def merit(delimiter: str) -> tuple[int, float]:
        rows: list[list[str]] = []
        with suppress(csv.Error):
            reader = csv.reader(io.StringIO(text[:200_000].lstrip()), delimiter=delimiter, skipinitialspace=True)
            rows.extend(islice(filter(any, reader), 60))
        lengths = Counter(len(row) for row in rows if len(row) > 1)
        even = max(lengths.values(), default=0)
        return max((usual_headings(row[:100]) for row in rows[:20]), default=0), even * (even * 2 >= len(rows))

    return max("\t,;|" if suffix == ".tsv" else ",\t;|", key=merit)
