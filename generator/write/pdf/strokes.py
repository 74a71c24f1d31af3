"""Vector art's outlines in a gradient or a pattern, rewritten so that every viewer draws them alike."""

from __future__ import annotations

import codecs
import re

import uharfbuzz as hb

from generator.typeset.fonts import EM, Font
from generator.typeset.geometry import moved
from generator.write.pdf.reader import Node

_STROKED = re.compile(rb"(/Pattern CS/\w+ SCN)([-\d.\s\[\]wMjJdmlch]*+)(B\*?|S)(?=\s)")
_START = re.compile(rb"(?<![-\d.])-?[\d.]+\s-?[\d.]+\sm\b")
_NUMBER = re.compile(rb"-?[\d.]+")
_OPERATORS = {0: b"h\n", 2: b"l ", 3: b"m ", 6: b"c "}
"""By the length of a segment."""
_LETTER = re.compile(
    rb"(?P<before>/Pattern (?:cs|CS)[^\nqQ]{0,2000}+\n)(?P<open>BT[^\n(]{0,400}?)(?P<mode>[12]) Tr"
    rb"(?P<rest>/(?P<font>\w+) (?P<size>[\d.]+) Tf (?P<matrix>(?:-?[\d.]+ ){6})Tm"
    rb"(?:\((?P<text>(?:\\.|[^\\)]){1,8})\)|<(?P<hex>[0-9A-Fa-f]{4})>)Tj\s(?:EMC\s)?ET)"
)
"""The SVG reader sets each glyph by itself."""


def portable_strokes(operators: bytes, resources: Node) -> bytes:
    if b"/Pattern" not in operators:
        return operators
    fonts: dict[bytes, Font] = {}

    def as_shape(found: re.Match[bytes]) -> bytes:
        """Poppler makes such a letter's outline black, and pdfium hundreds of times too wide. It stays, unseen."""
        if (name := found["font"]) not in fonts:
            fonts[name] = _font(resources["Font"][name.decode()])
        code = bytes.fromhex(found["hex"].decode()) if found["hex"] else _unescaped(found["text"])
        path = _outline(fonts[name], int.from_bytes(code), float(found["size"]), found["matrix"])
        paint = (b"S\n" if found["mode"] == b"1" else b"B\n") if path else b""
        return b"%b%b%b%b3 Tr%b" % (found["before"], path, paint, found["open"], found["rest"])

    return _STROKED.sub(_rewritten, _LETTER.sub(as_shape, operators))


def _unescaped(text: bytes) -> bytes:
    return codecs.decode(text.replace(rb"\(", b"(").replace(rb"\)", b")"), "unicode_escape").encode("latin-1")


def _font(font: Node) -> Font:
    return Font("", hb.Blob(font["DescendantFonts"][0]["FontDescriptor"]["FontFile2"].plain))


def _outline(font: Font, glyph: int, size: float, matrix: bytes) -> bytes:
    a, b, c, d, left, low = map(float, matrix.split())
    steps = []
    for segment in moved(font.outline(glyph), 0, 0, size / EM, -size / EM):
        points = zip(segment[::2], segment[1::2], strict=False)
        steps += [b"%.5f %.5f " % (a * x + c * y + left, b * x + d * y + low) for x, y in points]
        steps.append(_OPERATORS[len(segment)])
    return b"".join(steps)


def _setting(state: bytes, operator: bytes, default: float) -> float:
    found = re.search(rb"(?<![\d.])([\d.]+)\s" + operator, state)
    return float(found[1]) if found else default


def _rewritten(found: re.Match[bytes]) -> bytes:
    if not (start := _START.search(found[2])):
        return found[0]
    state, path = found[2][: start.start()], found[2][start.start() :]
    # Asked for both at once, pdfium paints a plain fill over such an outline.
    fill = path + found[3].replace(b"B", b"f") if found[3] != b"S" else b""
    # On a turned piece, Poppler cuts the outline at its path's bounds. Two specks, clipped away, widen those.
    numbers = [float(each) for each in _NUMBER.findall(path)]
    reach = _setting(state, b"w", 1) * max(2, _setting(state, b"M", 10))
    left, low, right, high = (
        pick(numbers[axis::2]) + side * reach for pick, side in ((min, -1), (max, 1)) for axis in (0, 1)
    )
    clip = b"%.5f %.5f %.5f %.5f re W n" % (left, low, right - left, high - low)
    specks = b"".join(
        b"%.5f %.5f m %.5f %.5f l " % (x, y, x + out, y)
        for x, y, out in ((left - reach, low - reach, -reach), (right + reach, high + reach, reach))
    )
    return b"%b%b %b\nq %b %b%bS Q" % (found[1], state, fill, clip, path, specks)
