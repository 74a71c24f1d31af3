"""Symbols in text that have colours of their own: emoji, and the pips of a cost such as `{2}{W/U}`."""

from __future__ import annotations

from functools import lru_cache, partial

from generator.typeset.emoji import emoji_file
from generator.typeset.face import Color, Drawing, Item, Path, Placed, Symbol
from generator.typeset.fonts import EM, WIDEST_FAMILY
from generator.typeset.geometry import Outline, joined, moved, rectangle
from generator.typeset.shapes import SHAPES
from generator.typeset.shaping import SYMBOL_GAP, Glyphs, Typeface, symbol_glyph

_SIDE = 100.0
"""A symbol's height, which is the size of its type."""
_INK, _PAPER, _GREY = (0.11, 0.1, 0.11), (1.0, 1.0, 1.0), (0.86, 0.85, 0.83)
_COLORS = {
    "W": (1.0, 0.96, 0.76),
    "U": (0.58, 0.79, 0.96),
    "B": (0.24, 0.21, 0.26),
    "R": (0.98, 0.6, 0.48),
    "G": (0.56, 0.82, 0.58),
}
_RIM, _LETTER_SIZE, _HALF = 5.0, 80.0, 78.0


def _values(typed: str) -> list[str]:
    return typed.strip("{}").upper().replace("-", "−").split("/")


@lru_cache(maxsize=256)
def _lettering(value: str) -> tuple[Outline, float]:
    """Its outline about its middle, and its width. Two digits are smaller, so that their pip is still round."""
    typeface, outlines, x = Typeface(WIDEST_FAMILY, bold=True), [], 0
    for piece in typeface.shape(value)[0]:
        for glyph in piece.glyphs:
            outlines.append(moved(piece.cut.font.outline(glyph.id), x, 0))
            x += glyph.advance
    scale = _LETTER_SIZE / EM * (1 if len(value) == 1 else 0.84)
    return moved(joined(outlines), -x * scale / 2, typeface.main.font.cap_height * EM * scale / 2, scale), x * scale


def _widths(typed: str) -> list[float]:
    """A choice such as `{2/R}` has its parts side by side, since in one circle they would be too small to read."""
    values = _values(typed)
    return [max(_HALF if values[1:] else _SIDE, _lettering(each)[1] + 26) for each in values]


@lru_cache(maxsize=1024)
def pip(typed: str) -> Glyphs:
    return symbol_glyph(typed, sum(map(round, _widths(typed))) / _SIDE)


def _pip_shapes(typed: str, width: float) -> list[Item]:
    edge = moved(SHAPES["rectangle"](width - _RIM, _SIDE - _RIM, (_SIDE - _RIM) / 2), _RIM / 2, _RIM / 2)
    grounds, marks, x = [], [Path(edge, None, _INK, _RIM)], 0.0
    for value, own in zip(_values(typed), _widths(typed), strict=True):
        grounds.append(Path(rectangle(x, 0, own, _SIDE), _COLORS.get(value, _GREY)))
        marks += [Path(((x, _RIM, 0), (x, _SIDE - _RIM)), None, _INK, _RIM * 0.7)] if x else []
        # The round ends have less room.
        middle = x + own / 2 + 4 * ((x == 0) - (x + own > width - 2))
        marks.append(Path(moved(_lettering(value)[0], middle, _SIDE / 2), _PAPER if value == "B" else _INK))
        x += own
    return [Path(edge, _PAPER), Placed(Drawing(width, _SIDE, grounds), clip=edge), *marks]


def _drawn(typed: str, width: float, halo: Color | None, reach: float) -> list[Item]:
    if file := emoji_file(typed):
        from generator.typeset.emoji_art import emoji_shapes

        shapes: list[Item] = [*emoji_shapes(file, _SIDE)]
    else:
        shapes = _pip_shapes(typed, width)
    around = joined(each.outline for each in shapes if halo and isinstance(each, Path))
    return [*([Path(around, None, halo, 2 * reach)] if around else []), *shapes]


@lru_cache(maxsize=1024)
def _symbol(typed: str, width: float, halo: Color | None, reach: float) -> Symbol:
    return Symbol(width, _SIDE, partial(_drawn, typed, width, halo, reach))


def place_symbol(piece: Glyphs, x: float, middle: float, size: float, halo: Color | None, reach: float) -> Placed:
    """Over its hidden glyph, which starts at `x`."""
    width = round((piece.width - SYMBOL_GAP) * _SIDE)
    drawing = _symbol(piece.text, width, halo, round(reach * _SIDE / size, 1) if halo else 0)
    return Placed(drawing, x + SYMBOL_GAP * size / 2, middle - size / 2, scale=size / _SIDE)
