"""What calamine does not tell of an XLSX file: its extent before it is loaded, formats, errors and bare formulas."""

from __future__ import annotations

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.packs.tables.formats import BUILT_IN
from generator.packs.tables.grid import UNSAVED, Fault, check_size, column_number, failed
from generator.packs.tables.xml import Attributes, Walker, elements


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
    surveys, cells = {}, 0
    for sheet in elements(parts[book], "sheet"):
        if sheet.get("state", "visible") == "visible":
            walker = _Sheet(styles.codes, cells)
            walker.walk(parts[targets[sheet["id"]]])
            surveys[sheet["name"]], cells = walker.survey, walker.cells
    return surveys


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


class _Sheet(Walker):
    def __init__(self, codes: Mapping[str, str], cells: int) -> None:
        self.survey = Survey()
        self.cells = self._before = cells
        self._codes = codes
        self._row = self._column = self._bottom = self._right = 0
        self._cell: Attributes = {}
        self._formula = self._saved = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            self._cell, self._formula, self._saved = attributes, False, False
            name = attributes.get("r", "").rstrip("0123456789")
            self._column = column_number(name[:4].upper()) if name else self._column + 1
            self._row = int(attributes["r"][len(name) :]) if name else self._row
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "f":
            self._formula = True
        self.text = ""

    def end(self, tag: str) -> None:
        if tag in ("v", "is"):
            self._saved = bool(self.text) or tag == "is" or self._cell.get("t") == "str"
            if self._cell.get("t") == "e":
                self.survey.faults[self._row, self._column] = self.text, failed(self.text)
        elif tag == "c" and (self._saved or self._formula):
            if not self._saved:
                self.survey.faults[self._row, self._column] = "", UNSAVED
            if code := self._codes.get(self._cell.get("s", "0")):
                self.survey.formats[self._row, self._column] = code
            if self._row > self._bottom or self._column > self._right:
                # Calamine holds the whole rectangle in memory, however little of it is filled.
                self._bottom, self._right = max(self._bottom, self._row), max(self._right, self._column)
                self.cells = self._before + self._bottom * self._right
                check_size(self._bottom, self._right, self.cells)
