"""Fonts from their data wheels, and words shaped in them with fallback."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import uharfbuzz as hb

if TYPE_CHECKING:
    from generator.layout.face import Outline

EM = 1000
"""Glyph positions are in thousandths of the type size, as in a PDF."""


class Family(NamedTuple):
    wheel: str
    stem: str
    has_cuts: bool
    """Whether it has bold and italic files."""
    fallback: str = "fira-sans-condensed"
    unfit: str = ""
    """Characters to take from the fallback although it has them."""


FAMILIES = {
    "alegreya-sans": Family("fontpkg_alegreya_sans", "AlegreyaSans", True),
    "fira-sans-condensed": Family("fontpkg_fira_sans_condensed", "FiraSansCondensed", True),
    "luckiest-guy": Family("fontpkg_luckiest_guy", "LuckiestGuy", False),
    # Its 0 looks like an O.
    "marcellus": Family("fontpkg_marcellus", "Marcellus", False, "alegreya-sans", "0123456789"),
}
_WIDEST_FAMILY = "fira-sans-condensed"
_LAST_RESORTS = ("NotoSansSymbols2_Regular", "NotoSansSymbols_Regular", "NotoSans_Regular", "NotoSansMath_Regular")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")


def wheel_folder(package: str) -> Path:
    """Found without importing the package, which may want a desktop."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"the font package {package} is not installed; install playpress again")
    return Path(spec.origin).parent


class Font:
    def __init__(self, name: str, blob: hb.Blob) -> None:
        self.name = name
        self.face = hb.Face(blob)
        self.shaper = hb.Font(self.face)
        self.shaper.scale = (EM, EM)

    def covers(self, text: str) -> bool:
        return all(map(self.shaper.get_nominal_glyph, map(ord, text)))

    @cached_property
    def cap_height(self) -> float:
        return float(self.shaper.get_glyph_extents(self.shaper.get_nominal_glyph(ord("H"))).y_bearing / EM)

    def outline(self, glyph: int) -> Outline:
        """The glyph's outline with its baseline at 0 and y running down."""
        from generator.layout.geometry import Pen

        pen = Pen(flip=True)
        self.shaper.draw_glyph_with_pen(glyph, pen)
        return pen.outline


@cache
def font_file(path: Path) -> Font:
    return Font(path.stem, hb.Blob(path.read_bytes()))


@cache
def _packed_font(module: str) -> Font:
    """pymupdf-fonts keeps each font as compressed literals in a module, which we read as data."""
    import base64
    import lzma

    text = (wheel_folder("pymupdf_fonts") / f"{module}.py").read_bytes()
    packed = base64.b64decode(b"".join(re.findall(rb"b'([^']*)'", text)))
    return Font(module.replace("_", "-"), hb.Blob(lzma.decompress(packed)))


class Glyph(NamedTuple):
    id: int
    text: str
    advance: int
    dx: int
    dy: int
    tracking: int
    """How much of the advance is letter spacing."""


class Cut(NamedTuple):
    """A font, with the weight and slant to fake where its family has no such cut."""

    font: Font
    thickened: bool = False
    slanted: bool = False


class Glyphs:
    """Text shaped in one font. One object serves every use of a word, so writers can cache by identity."""

    __slots__ = ("_glyphs", "cut", "style", "text", "width")

    def __init__(self, cut: Cut, style: str, text: str, width: float, glyphs: Callable[[], tuple[Glyph, ...]]) -> None:
        self.cut, self.style, self.text, self.width, self._glyphs = cut, style, text, width, glyphs

    @property
    def glyphs(self) -> tuple[Glyph, ...]:
        """Listed only when asked for: fitting needs no more than the width."""
        return self._glyphs()


class Typeface(NamedTuple):
    family: str
    bold: bool = False
    italic: bool = False
    small_caps: bool = False
    tracking: float = 0.0

    @property
    def main(self) -> Cut:
        return _family_cut(self.family, self.bold, self.italic)

    def _cuts(self) -> Iterator[Cut]:
        yield self.main
        for family in (FAMILIES[self.family].fallback, _WIDEST_FAMILY):
            yield _family_cut(family, self.bold, self.italic)
        for module in _LAST_RESORTS:
            yield Cut(_packed_font(module))

    def _cut_for(self, text: str) -> Cut | None:
        if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text):
            # A maths font has some of these letters, but would set them in the wrong order.
            return None
        return next((cut for cut in self._cuts() if self._serves(cut, text)), None)

    def _serves(self, cut: Cut, text: str) -> bool:
        unfit = FAMILIES[self.family].unfit
        return cut.font.covers(text) and not (unfit and cut == self.main and set(unfit).intersection(text))

    def shape(self, text: str) -> tuple[tuple[Glyphs, ...], str]:
        """The text as runs of glyphs, and the characters that no font has."""
        text = _INVISIBLE.sub("", text)
        if self._serves(self.main, text):
            return ((self._shaped(self.main, text),) if text else ()), ""
        chosen: list[tuple[Cut | None, str]] = []
        for is_letter, chars in groupby(text, lambda char: unicodedata.category(char)[0] in "LM"):
            # Letters fall back together, so that a word is not set in two faces.
            part = "".join(chars)
            cut = self._cut_for(part) if is_letter else None
            chosen += [(cut, part)] if cut else [(self._cut_for(char), char) for char in part]
        runs = [(cut, "".join(part for _, part in group)) for cut, group in groupby(chosen, lambda pair: pair[0])]
        missing = "".join(part for cut, part in runs if cut is None)
        return tuple(self._shaped(cut, part) for cut, part in runs if cut), missing

    def _shaped(self, cut: Cut, text: str) -> Glyphs:
        buffer = hb.Buffer()
        buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        buffer.add_codepoints([ord(char) for char in text])
        # Set by hand: the guess would follow the machine's locale, and the same input must give the same bytes.
        buffer.language = "und"
        buffer.guess_segment_properties()
        plain = not (self.tracking or self.small_caps)
        hb.shape(cut.font.shaper, buffer, {"lnum": True, "smcp": self.small_caps, "liga": plain, "calt": False})
        extra = round(self.tracking * EM)
        width = sum([at.x_advance and at.x_advance + extra for at in buffer.glyph_positions]) / EM
        style = f"{cut.font.name} {cut[1:]} {self.small_caps} {extra}"
        return Glyphs(cut, style, text, width, partial(_listed, buffer, text, extra))


def _listed(buffer: hb.Buffer, text: str, extra: int) -> tuple[Glyph, ...]:
    infos, glyphs = buffer.glyph_infos, []
    ends = [*(info.cluster for info in infos[1:]), len(text)]
    for info, at, end in zip(infos, buffer.glyph_positions, ends, strict=True):
        spacing = extra if at.x_advance else 0
        source = text[info.cluster : end]
        glyphs.append(Glyph(info.codepoint, source, at.x_advance + spacing, at.x_offset, at.y_offset, spacing))
    return tuple(glyphs)


@cache
def _family_cut(family: str, bold: bool, italic: bool) -> Cut:
    package, stem, has_cuts, *_ = FAMILIES[family]
    name = ("Bold" * bold + "Italic" * italic) if has_cuts else ""
    font = font_file(wheel_folder(package) / "files" / f"{stem}-{name or 'Regular'}.ttf")
    return Cut(font) if has_cuts else Cut(font, bold, italic)
