"""Outlines as a TrueType font, with only the tables that a PDF needs."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from reportlab.pdfbase.ttfonts import TTFontMaker

from generator.typeset.fonts import EM
from generator.typeset.geometry import Outline

Spot = tuple[int, int, bool]
"""A point, and whether the outline passes through it."""

_STRAY = 0.5
"""How far a curve may lie from the one that it stands for, in thousandths of an em."""
_REACH = 16_000
"""A step from one point to the next must fit 16 bits."""


def truetype(glyphs: Sequence[tuple[Outline, int]]) -> bytes:
    """Each glyph is its outline, with y running down, and its width."""
    shapes = [_contours(outline) for outline, _ in glyphs]
    records, widths = list(map(_record, shapes)), [min(max(0, width), _REACH) for _, width in glyphs]
    boxes = [struct.unpack_from(">4h", record, 2) if record else (0, 0, 0, 0) for record in records]
    lefts, lows, rights, highs = zip(*boxes, strict=True)
    most_points, most_contours = max(sum(map(len, each)) for each in shapes), max(map(len, shapes))
    box, count = (min(lefts), min(lows), max(rights), max(highs)), len(glyphs)
    tables = {
        "head": struct.pack(">L8xL2H16x4h5h", 0x10000, 0x5F0F3CF5, 3, EM, *box, 0, 3, 2, 1, 0),
        "hhea": struct.pack(">L3hH5h12xH", 0x10000, 800, -200, 0, max(widths), box[0], 0, box[2], 1, 0, count),
        "maxp": struct.pack(">L3H4xH16x", 0x10000, count, most_points, most_contours, 2),
        "hmtx": b"".join(struct.pack(">Hh", *each) for each in zip(widths, lefts, strict=True)),
        "loca": struct.pack(f">{count + 1}L", 0, *accumulate(map(len, records))),
        "glyf": b"".join(records) or bytes(4),
    }
    font = TTFontMaker()
    for tag, table in tables.items():
        font.add(tag, table)
    return bytes(font.makeStream())


def _record(contours: list[list[Spot]]) -> bytes:
    if not contours:
        return b""
    xs, ys, flags = zip(*(spot for contour in contours for spot in contour), strict=True)
    ends = [end - 1 for end in accumulate(map(len, contours))]
    steps = [after - before for axis in (xs, ys) for before, after in pairwise((0, *axis))]
    start = struct.pack(f">5h{len(ends)}H2x", len(ends), min(xs), min(ys), max(xs), max(ys), *ends)
    record = start + bytes(flags) + struct.pack(f">{len(steps)}h", *steps)
    return record + bytes(-len(record) % 4)


def _contours(outline: Outline) -> list[list[Spot]]:
    contours: list[list[Spot]] = []
    at = 0j
    for segment in filter(None, outline):
        points = [complex(x, -y) for x, y in zip(segment[::2], segment[1::2], strict=False)]
        contours += [[]] if len(segment) == 3 else []
        for point, is_on in _quadratic(at, *points) if points[1:] else [(points[0], True)]:
            x, y = (round(min(max(-_REACH, each), _REACH)) for each in (point.real, point.imag))
            contours[-1].append((x, y, is_on))
        at = points[-1]
    return [each[:-1] if each[1:] and each[0] == each[-1] else each for each in contours]


def _quadratic(start: complex, first: complex, second: complex, end: complex) -> Iterator[tuple[complex, bool]]:
    """TrueType's curves have one handle. Halving a curve that has two brings it eight times nearer to such a one."""
    c, b, a = 3 * (first - start), 3 * (second - 2 * first + start), end - 3 * second + 3 * first - start
    parts = math.ceil((abs(a) * math.sqrt(3) / 36 / _STRAY) ** (1 / 3)) or 1
    ends = [
        (((a * t + b) * t + c) * t + start, (3 * a * t + 2 * b) * t + c) for t in (n / parts for n in range(parts + 1))
    ]
    for (before, leaving), (after, arriving) in pairwise(ends):
        yield (before + after) / 2 + (leaving - arriving) / (4 * parts), False
        yield after, True
