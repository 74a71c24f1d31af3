"""The fonts that a pack brings."""

from __future__ import annotations

import hashlib
import re
import struct
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from generator import limits
from generator.diagnostics import Report, brief, suggest
from generator.read.discovery import named_file
from generator.read.nodes import Origin
from generator.typeset.fonts import FAMILIES, STYLES, Cut, Font

_FILES = ("regular", "bold", "italic", "bold_italic")
_REGULAR, _BOLDER = 400, 300
_HEAVY = re.compile("(?:Black|Heavy|(?:Extra|Ultra)-?[Bb]old)(?![a-z])(?:-?(?:Regular|Italic))?$")
"""By its name, since many give their weight as regular. Thickening such a font would clog it."""
_OTHER_FORMATS = {
    b"wOF2": "is a WOFF2 font, which is for web pages",
    b"wOFF": "is a WOFF font, which is for web pages",
    b"ttcf": "is a collection of fonts",
}
_COLOR_TABLES = {"COLR", "CBDT", "sbix", "SVG "}


class _FontError(Exception):
    """Its arguments are what is wrong with the file, and the cure."""


def read_cuts(value: str | Mapping[str, Any], origin: Origin, root: Path, report: Report) -> tuple[Cut, ...]:
    """A cut for each of `STYLES`, or none after a fault."""
    if isinstance(value, str) and "." not in value:
        hint = f"{suggest(value, FAMILIES)} For a font of your own, put its file in the pack and give the file's name."
        report.error("bad-value", origin.place(), f"there is no bundled font family called `{brief(value)}`", hint)
        return ()
    given: Mapping[str, Any] = {"regular": value} if isinstance(value, str) else value
    read = {
        key: _read(given[key], origin if isinstance(value, str) else origin.at(key), root, report)
        for key in _FILES
        if key in given
    }
    files = {key: font for key, font in read.items() if font}
    if len(files) < len(read) or not _has_weights(given, files, origin, report):
        return ()
    weight = given.get("weight", _REGULAR)
    weights = (weight, given.get("bold_weight", weight + _BOLDER))
    return tuple(_cut(files, weights, bold, italic) for bold, italic in STYLES)


def _cut(files: Mapping[str, Font], weights: tuple[int, int], bold: bool, italic: bool) -> Cut:
    """From the nearest file, faking what it lacks. A true italic matters more than a true bold."""
    usable = [(key, style) for key, style in zip(_FILES, STYLES, strict=True) if key in files]
    key, (is_bold, is_italic) = [(key, style) for key, style in usable if style[0] <= bold and style[1] <= italic][-1]
    font = files[key]
    if axis := _weights(font):
        regular, heavy = (min(max(weight, axis[0]), axis[1]) for weight in weights)
        font, is_bold = _instance(font, heavy if bold else regular), is_bold or heavy > regular
    else:
        is_bold = is_bold or bool(_HEAVY.search(font.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""))
    return Cut(font, bold and not is_bold, italic and not is_italic)


def _weights(font: Font) -> tuple[float, float] | None:
    return next(((axis.min_value, axis.max_value) for axis in font.face.axis_infos if axis.tag == "wght"), None)


def _has_weights(given: Mapping[str, Any], files: Mapping[str, Font], origin: Origin, report: Report) -> bool:
    for key, file in (("weight", "regular"), ("bold_weight", "bold" if "bold" in files else "regular")):
        if key not in given:
            continue
        if (axis := _weights(files[file])) is None:
            hint = f"Remove `{key}`, and name the file that has the weight you want."
            report.error("bad-font", origin.place(key), f"`{given[file]}` has only one weight", hint)
            return False
        if not axis[0] <= given[key] <= axis[1]:
            message = f"`{key}` should be from {axis[0]:g} to {axis[1]:g} in this font, but it is {given[key]}"
            report.error("bad-value", origin.place(key), message)
            return False
    return True


def _read(name: str, origin: Origin, root: Path, report: Report) -> Font | None:
    path = named_file(name, origin.source.path.parent, origin.place(), root, report)
    if path is None:
        return None
    try:
        status = path.stat()
        if status.st_size <= limits.FONT_BYTES:
            return _font(path.resolve(), status.st_mtime_ns, status.st_size)
        report.error("limit", origin.place(), f"`{name}` is past the limit of {limits.FONT_BYTES // 10**6} MB")
    except OSError as error:
        report.error("unreadable-file", origin.place(), f"`{name}` cannot be read: {error.strerror}")
    except _FontError as error:
        report.error("bad-font", origin.place(), f"`{name}` {error.args[0]}", error.args[1])
    return None


@lru_cache(maxsize=32)
def _font(path: Path, _changed: int, _size: int) -> Font:
    """Read again when the file changes. Its name comes from its bytes, since two fonts may claim one name."""
    data = path.read_bytes()
    if data[:4] in _OTHER_FORMATS:
        raise _FontError(_OTHER_FORMATS[data[:4]], "Use the font's TTF or OTF download, or convert it to one of those.")
    broken = _FontError("is not a whole TTF or OTF font", "Download it again, and unpack it if it is a ZIP file.")
    if not _is_whole(data):
        raise broken
    font = Font("", hb.Blob(data), is_own=True)
    try:
        tags, _ = font.face.table_tags, _weights(font)
    except UnicodeDecodeError:
        # The name of a table or of an axis is damaged.
        raise broken from None
    if _COLOR_TABLES.intersection(tags):
        hint = "Use a font of one colour. For a coloured picture, use an `image`."
        raise _FontError("is a colour font, and text is printed in one colour", hint)
    if not any(font.outline(font.shaper.get_nominal_glyph(code) or 0) for code in islice(font.face.unicodes, 300)):
        raise broken
    claimed = re.sub("[^A-Za-z0-9-]", "", font.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "")
    font.name = f"{claimed[:60] or 'Font'}-{hashlib.sha256(data).hexdigest()[:12]}"
    return font


def _is_whole(data: bytes) -> bool:
    """HarfBuzz takes a table that is cut short for an empty one, and would print nothing."""
    end = 12 + 16 * int.from_bytes(data[4:6])
    if data[:4] not in (b"\0\1\0\0", b"OTTO", b"true") or end > len(data):
        return False
    tables = {tag: start + length for tag, _, start, length in struct.iter_unpack(">4sLLL", data[12:end])}
    return {b"cmap", b"head", b"hhea", b"hmtx", b"maxp"} <= tables.keys() and max(tables.values()) <= len(data)


@lru_cache(maxsize=64)
def _instance(font: Font, weight: float) -> Font:
    instance = Font(f"{font.name}-{weight:g}", font.face.blob, is_own=True)
    instance.shaper.set_variations({"wght": weight})
    return instance
