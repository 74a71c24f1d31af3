"""What calamine does not tell of an XLSX file: its extent before it is loaded, formats, errors and bare formulas."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.packs import limits
from generator.packs.tables.formats import BUILT_IN
from generator.packs.tables.grid import UNSAVED, Fault, check_sheets, check_size, column_number, failed, too_large
from generator.packs.tables.xml import Attributes, Walker, elements

_EMPTY_CELL = re.compile(rb'<c r="[A-Z]+[0-9]+"(?: s="[0-9]+")?/>')
_ROW_OF_CELL = re.compile(rb'<c r="[A-Z]+([0-9]+)"')
_STRING_END = re.compile(rb"</(?:\w+:)?si>")


@dataclass
class Survey:
    formats: dict[tuple[int, int], str] = field(default_factory=dict)
    faults: dict[tuple[int, int], tuple[str, Fault]] = field(default_factory=dict)


def survey_sheets(parts: Mapping[str, bytes]) -> dict[str, Survey]:
    """Each visible worksheet, by its name."""
    book = next(name for name in parts if name.endswith("workbook.xml"))
    folder = posixpath.dirname(book)
    links = elements(parts[posixpath.join(folder, "_rels/workbook.xml.rels")], "Relationship")
    targets = {
        link["Id"]: posixpath.normpath(posixpath.join("/", folder, link["Target"]))[1:].lower() for link in links
    }
    styles = _Styles()
    styles.walk(parts.get(posixpath.join(folder, "styles.xml"), b"<none/>"))
    strings = parts.get(posixpath.join(folder, "sharedstrings.xml"), b"")
    walker = _Sheets(styles.codes, list(map(len, _STRING_END.split(strings))))
    uncalculated = any(each.get("fullCalcOnLoad") in ("1", "true") for each in elements(parts[book], "calcPr"))
    sheets = elements(parts[book], "sheet")
    check_sheets(len(sheets))
    sheets = [sheet for sheet in sheets if sheet.get("state", "visible") == "visible"]
    if len({targets[sheet["id"]] for sheet in sheets}) < len(sheets):
        raise ValueError("two worksheets are one part, which would be read for each")
    return {sheet["name"]: walker.survey(parts[targets[sheet["id"]]], uncalculated=uncalculated) for sheet in sheets}


class _Styles(Walker):
    def __init__(self) -> None:
        self.codes: dict[str, str] = {}
        self._known = {str(number): code for number, code in BUILT_IN.items()}
        self._listing = ""

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in ("numFmts", "cellXfs", "cellStyleXfs", "dxfs"):
            self._listing = tag
        elif (self._listing, tag) == ("numFmts", "numFmt"):
            self._known[attributes["numFmtId"]] = attributes["formatCode"]
        elif (self._listing, tag) == ("cellXfs", "xf"):
            self.codes[str(len(self.codes))] = self._known.get(attributes.get("numFmtId", ""), "")


class _Sheets(Walker):
    def __init__(self, codes: Mapping[str, str], string_sizes: list[int]) -> None:
        self._codes, self._string_sizes = codes, string_sizes
        self._cells = self._size = 0
        self._cell: Attributes = {}
        self._formula = False
        self._value: str | None = None

    def survey(self, sheet: bytes, *, uncalculated: bool) -> Survey:
        self._found = Survey()
        self._results: dict[tuple[int, int], str | None] = {}
        self._row = self._column = self._bottom = self._right = 0
        # Counting is far quicker than reading, so a sheet with too much in it is refused at once.
        last = _ROW_OF_CELL.match(sheet, sheet.rfind(b"<c ", 0, max(0, sheet.rfind(b"</v>"))))
        check_size(int(last[1]) if last else 0, 0, self._cells + sheet.count(b"</v>") + sheet.count(b"</is>"))
        self.walk(_EMPTY_CELL.sub(b"", sheet))
        self._cells += self._bottom * self._right
        # Some programs that cannot calculate save 0 for every formula, and ask for the work to be done on opening.
        blank = (None, "0") if uncalculated and set(self._results.values()) <= {None, "0"} else (None,)
        self._found.faults |= {at: ("", UNSAVED) for at, result in self._results.items() if result in blank}
        return self._found

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            self._cell, self._formula, self._value = attributes, False, None
            name = attributes.get("r", "").rstrip("0123456789")
            self._column = column_number(name[:4].upper()) if name else self._column + 1
            self._row = int(attributes["r"][len(name) :]) if name else self._row
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "f":
            self._formula = True
        self.text = ""

    def end(self, tag: str) -> None:
        if tag == "is" or (tag == "v" and (self.text or self._cell.get("t") == "str")):
            self._value = self.text
        elif tag == "c" and (self._formula or self._value is not None):
            self._note((self._row, self._column), self._cell.get("t"), self._value)

    def _note(self, at: tuple[int, int], form: str | None, value: str | None) -> None:
        """Calamine holds the whole rectangle in memory, with a copy of a shared text for each cell that uses it."""
        if self._formula:
            self._results[at] = value
        if form == "e" and value:
            self._found.faults[at] = value, failed(value)
        elif form == "s" and value:
            self._size += self._string_sizes[int(value)]
            if self._size > limits.UNPACKED_BYTES:
                raise too_large()
        elif code := self._codes.get(self._cell.get("s", "0")):
            self._found.formats[at] = code
        if self._row > self._bottom or self._column > self._right:
            self._bottom, self._right = max(self._bottom, self._row), max(self._right, self._column)
            check_size(self._bottom, self._right, self._cells + self._bottom * self._right)
