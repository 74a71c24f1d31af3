"""The text of a file that does not say how it is encoded."""

from __future__ import annotations

import re

from generator.packs.source import decode
from generator.packs.tables.grid import UnreadableError

_SAVE_AGAIN = "Save it as CSV UTF-8, or as XLSX."
_LETTERS = "àáâãäåæçèéêëìíîïñòóôõöøùúûüœßðþý"
_CAPITALS = _LETTERS.replace("ß", "").upper()
_LETTER = f"[A-Za-z{_LETTERS}{_CAPITALS}]"
# What Western text seldom holds, but does when it is read in the wrong encoding.
_ODD = re.compile(
    f"[^\\x00-\\x7f{_LETTERS}{_CAPITALS}‘’“”„–—…•·«»¡¿°×÷±½¼¾²³€£¥©®™§†ºªµ\xa0šžŠŽ]"
    f"|[a-z][{_CAPITALS}ŠŽ]|(?<={_LETTER})[‘“”„•·«»¡¿°×÷±½¼¾²³€£¥©®™§†ºªµ](?={_LETTER})"
    f"|[{_LETTERS}{_CAPITALS}]{{4}}"
)
# Possible, but less likely than what the other encoding makes of the same byte.
_UNUSUAL = re.compile(
    f"[šžŠŽðþýÐÞ†]|(?<!{_LETTER})[ÒÓÕÐÑÈËÊÌÎÏìîñóòï]|[a-z][ìîï](?!{_LETTER})|[a-z][íë]s\\b|[a-z]…[a-z]"
)


def table_text(data: bytes) -> str:
    """Unicode where it is that; else Windows-1252 or Mac Roman, whichever makes likelier words."""
    text = decode(data, ["utf-8"])
    if text is None and b"\0" not in data:
        text = _western(data)
    if text is None or "\0" in text:
        raise UnreadableError("unreadable-file", "this is neither a text file nor a workbook", _SAVE_AGAIN)
    return text


def _western(data: bytes) -> str:
    sample = b"\n".join([line for line in data.splitlines() if not line.isascii()][:500])[:100_000]
    readings = {encoding: sample.decode(encoding, "replace") for encoding in ("cp1252", "mac_roman")}
    odd = {encoding: len(_ODD.findall(text)) for encoding, text in readings.items()}
    best = min(readings, key=lambda encoding: 3 * odd[encoding] + len(_UNUSUAL.findall(readings[encoding])))
    foreign = sum(byte > 127 for byte in sample)
    # Part UTF-8 and part not: either reading would garble some of it.
    mixed = re.search(b"\xc3[\xa0-\xbc]|\xe2\x80[\x93-\xa6]", sample)
    if mixed or odd[best] * 6 > foreign or "\ufffd" in (text := data.decode(best, "replace")):
        first = next(number for number, line in enumerate(data.splitlines(), 1) if not line.isascii())
        message = "this file is not in UTF-8, and its letters cannot be told for sure"
        raise UnreadableError("unreadable-file", message, _SAVE_AGAIN, first)
    return text
