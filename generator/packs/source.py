"""A text file as people save it, in any usual encoding and with any line ending."""

from __future__ import annotations

import codecs
import os
import re
import unicodedata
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
        if line > len(self.lines):
            # YAML finds the end of a file on the line after its last.
            line, column = len(self.lines), 1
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
    text = decode(data, place.file, "Save it as plain text, in UTF-8.", report)
    if text is None:
        return None
    if path.suffix.lower() == ".md":
        text = unicodedata.normalize("NFC", text)
    elif path.suffix.lower() == ".json":
        text = re.sub(r"(?i)\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", _joined_pair, text)
    if text.replace("\n", "").isprintable():
        return Source(path, text)
    source = Source(path, _LINE_END.sub("\n", text).rstrip("\x1a"))
    if control := _CONTROL.search(source.text):
        message = f"there is an invisible control character here (U+{ord(control[0]):04X})"
        report.error("bad-character", source.place_at(control.start()), message, "Delete it, or retype the line.")
        return Source(path, _CONTROL.sub(" ", source.text))
    return source


def decode(data: bytes, file: str, cure: str, report: Report) -> str | None:
    """The text, or None with an error. `cure` says how to save this kind of file."""
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if not marked and b"\0" in data[:2]:
        marked = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(marked or "utf-8")
    except UnicodeDecodeError:
        text = None
    if (text is None or _is_utf8_by_chance(data)) and b"\0" not in data:
        from generator.packs.western import western_text

        if (text := western_text(data.removeprefix(codecs.BOM_UTF8), file, cure, report)) is None:
            return None
    if text is None or "\0" in text:
        report.error("unreadable-file", Place(file), "this is not a text file", cure)
        return None
    if text.startswith("{\\rtf"):
        hint = f"{cure} In TextEdit, first choose Format > Make Plain Text."
        report.error("unreadable-file", Place(file), "this is a rich text (RTF) document, not plain text", hint)
        return None
    # Files that were joined keep their byte-order marks, and one that was converted twice has two returns.
    return text.replace("\ufeff", "").replace("\r\r\n", "\n")


def _is_utf8_by_chance(data: bytes) -> bool:
    """A Mac's `l’é` is also good UTF-8, for an Armenian letter in the middle of a Latin word."""
    return b"\xd5" in data and re.sub(rb"(?<=[A-Za-z])\xd5[\x80-\x9f]", b"", data).isascii()


def _joined_pair(found: re.Match[str]) -> str:
    """JSON spells an emoji as two codes, which YAML takes only as one."""
    return f"\\U{ord(bytes.fromhex(found[1] + found[2]).decode('utf-16-be')):08X}" if found[1] else found[0]
