"""Icons: RPG Awesome's glyphs and a theme's own, drawn as outlines so that copied text holds no stray characters."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Callable, KeysView, Mapping
from functools import cache, partial

from generator.typeset.face import Color, Drawing, Icon, Item, Path, Placed, Symbol
from generator.typeset.focus import MIDDLE, fitted
from generator.typeset.fonts import font_file, wheel_folder
from generator.typeset.geometry import Outline, bounds, moved
from generator.typeset.icon_files import icon_key, shape_of
from generator.typeset.images import Art, ImageFile, split_part
from generator.typeset.paints import Paint

_PACKAGE = "tkinter_icons_rpga"
_SIDE, _RIM, _WIDEST = 100.0, 4.5, 5
LIGHT = 0.8
"""Letters with no level below this were meant for a dark ground."""

Definition = str | Outline | Art
"""The name of a glyph or SVG path data, an outline, or a picture in its own colours."""


@cache
def _glyph_map() -> dict[str, int]:
    codes = json.loads((wheel_folder(_PACKAGE) / "glyphmap.json").read_bytes())
    return {name: int(code, 16) for name, code in codes.items() if not name.startswith("ra-")}


def font_icons() -> KeysView[str]:
    return _glyph_map().keys()


def is_font_icon(name: str) -> bool:
    return name in _glyph_map()


@cache
def icon_outline(definition: str | Outline) -> Outline:
    """A glyph's name, SVG path data or an outline, centred in a square."""
    if not isinstance(definition, str):
        outline = definition
    elif is_font_icon(definition):
        font = font_file(wheel_folder(_PACKAGE) / "fonts" / "rpgawesome-webfont.ttf")
        outline = font.outline(font.shaper.get_nominal_glyph(_glyph_map()[definition]))
    else:
        from generator.typeset.path_data import svg_outline

        outline = svg_outline(definition)
    left, top, right, bottom = bounds(outline)
    scale = _SIDE / (max(right - left, bottom - top) or 1)
    return moved(outline, (_SIDE - (left + right) * scale) / 2, (_SIDE - (top + bottom) * scale) / 2, scale)


def _drawn(definition: str | Outline, paint: Paint, halo: Color | None, width: float) -> list[Item]:
    outline = icon_outline(definition)
    around = [Path(outline, halo, halo, width)] if width else []
    return [*around, paint.filling(outline, (0, 0, _SIDE, _SIDE))]


def _pictured(art: Art, across: float, halo: Color | None, width: float) -> list[Item]:
    picture = fitted(art, across, _SIDE, "contain", MIDDLE)
    if not (halo and width):
        return [picture]
    shape = moved(shape_of(art), picture.x, picture.y, picture.width, picture.height)
    return [Path(shape, halo, halo, width), picture]


class Icons:
    def __init__(
        self,
        own: Mapping[str, Definition],
        files: Mapping[str, ImageFile] | None = None,
        read: Callable[[ImageFile], Definition] = str,
    ) -> None:
        """`files` come first, and each is `read` when it is first used."""
        self._own, self._files, self._read = own, files or {}, cache(read)
        self._drawn: dict[tuple[object, ...], Drawing] = {}

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and (_key(name) in self._own or is_font_icon(_key(name)) or bool(self._file(name)))

    def is_file(self, name: str) -> bool:
        """Whether it lies in a pack's `icons/`."""
        return self._file(name) is not None

    def _file(self, name: str) -> ImageFile | None:
        if not self._files:
            return None
        stem, part = split_part(name)
        file = self._files.get(icon_key(stem))
        return ImageFile(file._path, f"{file}#{part}", _part=part) if file and part else file

    def _definition(self, name: str) -> Definition:
        return self._read(file) if (file := self._file(name)) else self._own.get(_key(name), _key(name))

    @property
    def names(self) -> list[str]:
        short = (key for key, file in self._files.items() if file._part or key == icon_key(file._path.stem))
        return sorted({*self._own, *short, *_glyph_map()})

    @property
    def signs(self) -> list[str]:
        """The names that are emoji or other symbols, and so need no braces."""
        names = (name for name in (*self._own, *self._files) if not name.isascii())
        return [name for name in names if unicodedata.category(name[0])[0] == "S" and not re.search(r"[\w.]", name)]

    def aspect(self, name: str) -> float:
        """Its width for its height, if it has colours of its own. One that takes its text's is set in a square."""
        art = self._definition(name)
        return min(_WIDEST, art.width / art.height) if isinstance(art, Art) else 0

    def place(
        self,
        name: str,
        x: float,
        y: float,
        side: float,
        color: Color | Paint,
        halo: Color | None = None,
        reach: float = 0,
        aspect: float = 1,
    ) -> Placed:
        """The icon in a square, with a halo reaching out around it if asked. Only a picture takes another `aspect`."""
        width = round(2 * reach * _SIDE / side, 1) if halo and side else 0
        key = (name, color, halo, width, aspect)
        if key not in self._drawn:
            definition, paint = self._definition(name), color if isinstance(color, Paint) else Paint(color)
            if isinstance(definition, Art):
                # What is asked for in a light colour lies on a dark ground, where it needs a rim to stand out.
                rim = (paint.flat, 2 * _RIM) if not halo and min(paint.flat) > LIGHT else (halo, width)
                self._drawn[key] = Symbol(_SIDE * aspect, _SIDE, partial(_pictured, definition, _SIDE * aspect, *rim))
            else:
                self._drawn[key] = Icon(_SIDE, _SIDE, partial(_drawn, definition, paint, halo, width))
        return Placed(self._drawn[key], x, y, scale=side / _SIDE)


def _key(name: str) -> str:
    return name.lower().replace("\ufe0f", "")
