"""A font in one PDF: only the glyphs used, each mapped back to the text that it stands for."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence

import uharfbuzz as hb

from generator.typeset.fonts import EM, Font
from generator.typeset.geometry import Outline, joined, moved
from generator.typeset.scripts import mirrored
from generator.typeset.shaping import Glyph, Glyphs
from generator.write.pdf.objects import Indirect, Text, indirect, stream

_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"kern", b"STAT")
_SYMBOLIC = 4

Shape = int | tuple[tuple[int, int, int], ...]
"""One of the font's glyphs, or several drawn as one, each with its x and y."""


class EmbeddedFont(dict[Glyphs | Glyph, str]):
    """Looking up a word, or a glyph that stands alone, gives its codes and kerning, to stand inside `[<` and `>]`."""

    def __init__(self, font: Font, name: str) -> None:
        self.name, self._font = name, font
        self.reference = indirect(Type="/Font", Subtype="/Type0", Encoding="/Identity-H")
        # A code for each glyph and text, since one glyph may stand for different text in different words.
        # Letter spacing goes into a code's width: as a gap it would be copied as a space.
        self._codes: dict[tuple[Shape, str, int], int] = {(0, "", self._width(0)): 0}

    def __missing__(self, key: Glyphs | Glyph) -> str:
        if isinstance(key, Glyphs):
            self[key] = self._word(key)
        else:
            width = self._width(key.id) + key.tracking
            self[key] = self._code((key.id, key.text, width)) + (
                f">{width - key.advance}<" if width != key.advance else ""
            )
        return self[key]

    def show(self, words: Sequence[Glyphs]) -> str:
        return f"[<{''.join(map(self.__getitem__, words))}>]TJ"

    def _word(self, word: Glyphs) -> str:
        parts: list[str] = []
        cluster: list[Glyph] = []
        for glyph in word.glyphs:
            if cluster or not glyph.text or glyph.dx or glyph.dy or word.backward:
                cluster.append(glyph)
                if glyph.text:
                    parts += map(self._code, _merged(cluster, word.backward))
                    cluster = []
            else:
                parts.append(self[glyph])
        return "".join(parts)

    def _code(self, key: tuple[Shape, str, int]) -> str:
        return f"{self._codes.setdefault(key, len(self._codes)):04X}"

    def _width(self, glyph: int) -> int:
        return int(self._font.shaper.get_glyph_h_advance(glyph))

    def finish(self) -> None:
        font, used = self._font, [shape for shape, _, _ in self._codes]
        glyphs = [shape for shape in used if isinstance(shape, int)]
        if font.is_own or "glyf" not in font.face.table_tags or len(glyphs) < len(used):
            data, renumbered = _redrawn(font, {shape: width for shape, _, width in self._codes})
        else:
            data, renumbered = _subset(font, sorted(set(glyphs)))
        # A file's sections may give the same glyphs different codes, and a printer may know a font by its name.
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data + ascii(used).encode()).digest()[:6])
        name, extents = f"/{tag}+{font.name}", font.shaper.get_font_extents("ltr")
        descriptor = indirect(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=[-EM, -EM, 3 * EM, 2 * EM],
            ItalicAngle=0,
            Ascent=min(extents.ascender, 800),
            Descent=max(extents.descender, -200),
            CapHeight=700,
            StemV=80,
            FontFile2=stream(data, Length1=len(data)),
        )
        descendant = indirect(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo={"Registry": Text("Adobe"), "Ordering": Text("Identity"), "Supplement": 0},
            FontDescriptor=descriptor,
            W=[0, [width for _, _, width in self._codes]],
            CIDToGIDMap=stream(b"".join(renumbered[glyph].to_bytes(2) for glyph in used)),
        )
        self.reference.entries.update(BaseFont=name, DescendantFonts=[descendant], ToUnicode=self._to_text())

    def _to_text(self) -> Indirect:
        pairs = [
            f"<{code:04X}> <{text.encode('utf-16-be').hex()}>" for (_, text, _), code in self._codes.items() if code
        ]
        lines = [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <FFFF> endcodespacerange",
        ]
        for start in range(0, len(pairs), 100):
            lines += [f"{len(pairs[start : start + 100])} beginbfchar", *pairs[start : start + 100], "endbfchar"]
        lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
        return stream("\n".join(lines).encode())


def _merged(cluster: list[Glyph], backward: bool) -> Iterator[tuple[Shape, str, int]]:
    """A letter with its marks, or a syllable, as one glyph: readers would take its parts for stray characters.

    They also reverse and mirror right-to-left text a character at a time, so there each character has a code and a
    share of the width, and the first of them draws the whole.
    """
    parts, width = [], 0
    for glyph in cluster:
        parts.append((glyph.id, width + glyph.dx, glyph.dy))
        width += glyph.advance
    texts = [mirrored(char) for char in reversed(cluster[-1].text)] if backward else [cluster[-1].text]
    share = width // len(texts)
    yield tuple(parts), texts[0], width - share * (len(texts) - 1)
    for text in texts[1:]:
        yield (), text, share


def _subset(font: Font, glyphs: list[int]) -> tuple[bytes, dict[Shape, int]]:
    """The font's bytes, and each glyph's number in them."""
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in _LAYOUT_TABLES])
    plan = hb.SubsetPlan(font.face, wanted)
    return bytes(plan.execute().blob.data), dict(plan.old_to_new_glyph_mapping.items())


def _redrawn(font: Font, widths: dict[Shape, int]) -> tuple[bytes, dict[Shape, int]]:
    """Outlines of any kind as plain TrueType, so that every font is embedded in the one way that all printers take."""
    from generator.write.pdf.truetype import truetype

    def outline(shape: Shape) -> Outline:
        parts = [(shape, 0, 0)] if isinstance(shape, int) else shape
        return joined(moved(font.outline(glyph), x, -y) for glyph, x, y in parts)

    data = truetype([(outline(shape), width) for shape, width in widths.items()])
    return data, {shape: number for number, shape in enumerate(widths)}
