"""A text file as people save it, in any usual encoding and with any line ending."""

from __future__ import annotations

import codecs
import os
import re
from functools import cached_property
from pathlib import Path

from generator.diagnostics import Place, Report
from generator.packs import limits

# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LINE_END = re.compile("\r\n?|[\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


class Source:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.text = text
        self.name = shown(path)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def place(self, line: int, column: int = 1, length: int | None = None) -> Place:
        """A stretch of a line; with no length, the rest of it."""
        text = self.line(line)
        rest = len(text.rstrip()) - column + 1
        return Place(self.name, line, column, max(1, rest if length is None else min(length, rest)), text)

    def place_at(self, offset: int, length: int = 1) -> Place:
        line_start = self.text.rfind("\n", 0, offset) + 1
        return self.place(self.text.count("\n", 0, offset) + 1, offset - line_start + 1, length)


def shown(path: Path) -> str:
    """A path as messages give it: from the current folder when it lies inside that."""
    whole = Path(os.path.normpath(path.absolute()))
    return str(whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else path)


def read_source(path: Path, report: Report) -> Source | None:
    place = Place(shown(path))
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        report.error("unreadable-file", place, f"this file cannot be read: {error.strerror}")
        return None
    if len(data) > limits.FILE_BYTES:
        message = f"this file is larger than the limit of {limits.FILE_BYTES // 2**20} MiB"
        report.error("limit", place, message, "Split it into several files.")
        return None
    text = decode(data, ["utf-8", "cp1252"])
    if text is None or "\0" in text:
        report.error("unreadable-file", place, "this is not a text file", "Save it as plain text, in UTF-8.")
        return None
    if text.replace("\n", "").isprintable():
        return Source(path, text)
    source = Source(path, _LINE_END.sub("\n", text).rstrip("\x1a"))
    if control := _CONTROL.search(source.text):
        message = f"there is an invisible control character here (U+{ord(control[0]):04X})"
        report.error("bad-character", source.place_at(control.start()), message, "Delete it, or retype the line.")
        return Source(path, _CONTROL.sub(" ", source.text))
    return source


def decode(data: bytes, unmarked: list[str]) -> str | None:
    """By its byte-order mark, or else by the first of `unmarked` that fits."""
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or unmarked:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None
