"""A font in one PDF: only the glyphs used, each mapped back to the text that it stands for."""

from __future__ import annotations

import hashlib
import io
from collections.abc import Sequence
from typing import Any

import uharfbuzz as hb
from reportlab.pdfbase.pdfdoc import PDFString

from generator.layout.fonts import EM, Font, Glyphs
from generator.press.pdf.objects import dictionary, stream

_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"kern", b"STAT")
_SYMBOLIC = 4


class EmbeddedFont:
    def __init__(self, document: Any, font: Font, name: str) -> None:
        self.name = name
        self._document, self._font = document, font
        self._dictionary = dictionary(Type="/Font", Subtype="/Type0", Encoding="/Identity-H")
        self.reference = document.Reference(self._dictionary)
        # A code for each glyph and text, since one glyph may stand for different text in different words.
        # Letter spacing goes into a code's width: as a gap it would be copied as a space.
        self._codes: dict[tuple[int, str, int], int] = {(0, "", 0): 0}
        self._shown: dict[Glyphs, str] = {}

    def show(self, words: Sequence[Glyphs], size: float) -> str:
        shown = self._shown
        array = "".join([shown.get(word) or self._encode(word, size) for word in words])
        return f"[{array.replace('><', '')}]TJ"

    def _encode(self, word: Glyphs, size: float) -> str:
        parts, glyphs = [], word.glyphs
        for glyph in glyphs:
            code = f"<{self._codes.setdefault((glyph.id, glyph.text, glyph.tracking), len(self._codes)):04X}>"
            if glyph.dy:
                code = f"]TJ {glyph.dy * size / EM:.2f} Ts [{code}]TJ 0 Ts ["
            kern = self._width(glyph.id) + glyph.tracking - glyph.advance + glyph.dx
            parts.append(f"{f' {-glyph.dx}' if glyph.dx else ''}{code}{kern or ''}")
        encoded = "".join(parts)
        if not any(glyph.dy for glyph in glyphs):
            self._shown[word] = encoded
        return encoded

    def _width(self, glyph: int) -> int:
        return int(self._font.shaper.get_glyph_h_advance(glyph))

    def finish(self) -> None:
        font, used = self._font, [glyph for glyph, _, _ in self._codes]
        is_cff = "glyf" not in font.face.table_tags
        data, renumbered = (_converted if is_cff else _subset)(font, sorted(set(used)))
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        name, extents = f"/{tag}+{font.name}", font.shaper.get_font_extents("ltr")
        descriptor = dictionary(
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
        descendant = dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo={"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0},
            FontDescriptor=self._document.Reference(descriptor),
            W=[0, [self._width(glyph) + tracking for glyph, _, tracking in self._codes]],
            CIDToGIDMap=stream(b"".join(renumbered[glyph].to_bytes(2) for glyph in used)),
        )
        descendants = [self._document.Reference(descendant)]
        self._dictionary.dict.update(
            dictionary(BaseFont=name, DescendantFonts=descendants, ToUnicode=self._to_text()).dict
        )

    def _to_text(self) -> Any:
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


def _subset(font: Font, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """The font's bytes, and each glyph's number in them."""
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in _LAYOUT_TABLES])
    plan = hb.SubsetPlan(font.face, wanted)
    return bytes(plan.execute().blob.data), dict(plan.old_to_new_glyph_mapping.items())


def _converted(font: Font, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """CFF outlines redrawn as TrueType, so that every font is embedded in the one way that all printers take."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    names = {glyph: f"g{glyph}" if glyph else ".notdef" for glyph in glyphs}
    outlines = {}
    for glyph, name in names.items():
        pen = TTGlyphPen(None)
        font.shaper.draw_glyph_with_pen(glyph, Cu2QuPen(pen, 1, reverse_direction=True))
        outlines[name] = pen.glyph()
    builder = FontBuilder(EM)
    builder.setupGlyphOrder(list(names.values()))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    advance = font.shaper.get_glyph_h_advance
    builder.setupHorizontalMetrics(
        {name: (advance(glyph), getattr(outlines[name], "xMin", 0)) for glyph, name in names.items()}
    )
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": font.name, "styleName": "Regular"})
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.save(file := io.BytesIO())
    return file.getvalue(), {glyph: number for number, glyph in enumerate(glyphs)}
