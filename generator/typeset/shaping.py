"""Words shaped in a typeface, falling back to other fonts for what its own lacks."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise, repeat
from operator import attrgetter, itemgetter
from typing import NamedTuple

import uharfbuzz as hb

from generator.typeset.emoji import find_emoji, is_text_by_default
from generator.typeset.fonts import EM, FAMILIES, WIDEST_FAMILY, Cut, Family, Font, cjk_font, family_cut, packed_font
from generator.typeset.markup import Manner, Span
from generator.typeset.scripts import CJK, RIGHT_TO_LEFT, UNJOINED

SYMBOL_GAP = 0.12
"""The space that an emoji or a pip has at its two sides together, in ems."""

_FIRA_GO_SCRIPTS = ("Arab", "Hebr", "Deva", "Thai", "Geor")
_LAST_RESORTS = ("NotoSansSymbols2_Regular", "NotoSansSymbols_Regular", "NotoSans_Regular", "NotoSansMath_Regular")
_INVISIBLE = re.compile(
    "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f\ufeff\U000e0020-\U000e007f]"
)
_STEM = 0.7
"""How far along a Devanagari letter its stem hangs."""
_ID, _PLACE, _ADVANCE = attrgetter("codepoint"), attrgetter("x_advance", "x_offset", "y_offset"), attrgetter("advance")
_JOINERS = re.compile("[\u200c\u200d]")


class Glyph(NamedTuple):
    id: int
    text: str
    """Of glyphs that stand for some text together, the last holds it."""
    advance: int
    dx: int
    dy: int
    tracking: int
    """How much of the advance is letter spacing."""


@dataclass(slots=True, eq=False)
class Glyphs:
    """Text shaped in one font. One object serves every use of a word, so writers can cache by identity."""

    cut: Cut
    style: str
    text: str
    width: float
    glyphs: tuple[Glyph, ...]
    backward: bool = False
    """Whether the text runs right to left. Its glyphs are still listed from the left."""
    manner: Manner | None = None


class Setting(NamedTuple):
    """How a stretch of text stands in its paragraph."""

    script: str = ""
    backward: bool = False
    before: str = ""
    after: str = ""
    cut: Cut | None = None
    """The cut to use, when it is already chosen."""


_SIMPLE = Setting()


class Typeface(NamedTuple):
    family: str | Family
    bold: bool = False
    italic: bool = False
    small_caps: bool = False
    tracking: float = 0.0
    stressed: bool = False
    """Whether the author asked for emphasis. Only then is a script with no italics slanted."""
    manner: Manner | None = None

    @property
    def _family(self) -> Family:
        return Family(self.family) if isinstance(self.family, str) else self.family

    @property
    def main(self) -> Cut:
        return _first_choice(self)[0]

    def _cuts(self, script: str) -> Iterator[Cut]:
        family = self._family
        bundled = FAMILIES[family.bundled]
        bold = self.bold or bundled.heavy
        yield self.main
        if family.spare:
            yield family.spare[bold + 2 * self.italic]
        for name in (bundled.fallback, WIDEST_FAMILY):
            yield family_cut(name, self.bold, self.italic)
        # A maths font has stray letters of many scripts, which it cannot join.
        if script not in CJK and script not in _FIRA_GO_SCRIPTS:
            yield from (Cut(packed_font(module)) for module in _LAST_RESORTS)
        if script == "Arab":
            # Its italic files hold upright Arabic among sloping digits.
            yield Cut(packed_font("FiraGO_Bold" if bold else "FiraGO_Regular"), slanted=self.stressed)
        elif script not in CJK:
            yield Cut(packed_font(f"FiraGO_{'Bold' * bold + 'Italic' * self.italic or 'Regular'}"))
        if font := cjk_font():
            yield Cut(font, bold, self.stressed)

    def _serves(self, cut: Cut, text: str) -> bool:
        main, unfit = _first_choice(self)
        return cut.font.covers(text) and (cut != main or unfit.isdisjoint(text))

    def of(self, span: Span) -> Typeface:
        bold, italic = self.bold or span.bold, span.always_italic or self.italic != span.italic
        if not (manner := span.manner):
            return self if (bold, italic) == (self.bold, self.italic) else self._replace(bold=bold, italic=italic)
        family, small_caps = manner.font or self.family, self.small_caps or manner.small_caps
        return Typeface(family, bold or manner.bold, italic or manner.italic, small_caps, self.tracking, manner=manner)

    def shape(self, text: str, setting: Setting = _SIMPLE) -> tuple[tuple[Glyphs, ...], str]:
        """The text as runs of glyphs in the order of reading, and the characters that no font has."""
        pieces: tuple[Glyphs, ...] = ()
        missing, done = "", 0
        for start, end in () if text.isascii() else find_emoji(text):
            if not self._is_lettered(text[start:end], setting.script):
                before, lacking = self._lettered(text[done:start], setting)
                pieces, missing, done = (*pieces, *before, symbol_glyph(text[start:end])), missing + lacking, end
        rest, lacking = self._lettered(text[done:], setting)
        return pieces + rest, missing + lacking

    def _is_lettered(self, emoji: str, script: str) -> bool:
        """Whether a font is to draw it: any font if it is text by default, and else only one that the pack chose."""
        cut = cut_for(self, _INVISIBLE.sub("", emoji), script)
        return cut is not None and (cut.font.is_own or is_text_by_default(emoji))

    def _lettered(self, text: str, setting: Setting) -> tuple[tuple[Glyphs, ...], str]:
        script = setting.script
        if not text.isascii():
            text = _INVISIBLE.sub("", _JOINERS.sub("", text) if script in UNJOINED else text)
        if self._serves(first := setting.cut or self.main, text):
            return ((self._shaped(first, text, setting),) if text else ()), ""
        if (
            text.isdecimal()
            and len(cuts := {cut_for(self, char, script) for char in text}) == 1
            and (cut := cuts.pop())
        ):
            return (self._shaped(cut, text, setting),), ""
        chosen: list[tuple[Cut | None, str]] = []
        for is_letter, chars in groupby(text, _is_letter):
            # Letters fall back together, so that a word is not set in two faces.
            part = "".join(chars)
            cut = cut_for(self, part, script) if is_letter else None
            chosen += [(cut, part)] if cut else [(cut_for(self, char, script), char) for char in part]
        runs = [(cut, "".join([part for _, part in group])) for cut, group in groupby(chosen, itemgetter(0))]
        missing = "".join([part for cut, part in runs if cut is None])
        return tuple([self._shaped(cut, part, setting) for cut, part in runs if cut]), missing

    def _shaped(self, cut: Cut, text: str, setting: Setting) -> Glyphs:
        script, backward, before, after, _ = setting
        buffer, (language, features, extra, style) = hb.Buffer(), _manner(self, cut, script, backward)
        if not (script or text.isascii()):
            # Otherwise a letter and its marks are one cluster.
            buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        buffer.add_codepoints(list(map(ord, before + text + after)), len(before), len(text))
        # Set by hand: the guess would follow the machine's locale, and the same input must give the same bytes.
        buffer.language = language
        buffer.direction = "rtl" if backward else "ltr"
        buffer.guess_segment_properties()
        hb.shape(cut.font.shaper, buffer, features)
        glyphs = _listed(buffer, before + text, extra)
        glyphs = tuple(_with_marks_on_top(glyphs, cut.font)) if script == "Deva" else glyphs
        if language != "und":
            # Most words look the same in any language, and so keep their hash.
            usual = self._replace(family=self._family._replace(language="und"))._shaped(cut, text, setting)
            style += "" if usual.glyphs == glyphs else f" {language}"
        return Glyphs(cut, style, text, sum(map(_ADVANCE, glyphs)) / EM, glyphs, backward, self.manner)


@lru_cache(maxsize=1024)
def symbol_glyph(text: str, width: float = 1) -> Glyphs:
    """What is found and copied in place of an emoji or a pip. It is a hidden letter, since readers skip blanks."""
    font, advance = family_cut(WIDEST_FAMILY, False, False).font, round((width + SYMBOL_GAP) * EM)
    letter = font.shaper.get_nominal_glyph(ord("W"))
    glyph = Glyph(letter, text, advance, 0, 0, advance - font.shaper.get_glyph_h_advance(letter))
    return Glyphs(Cut(font, hidden=True), "symbol", text, advance / EM, (glyph,))


@lru_cache(maxsize=1024)
def _first_choice(typeface: Typeface) -> tuple[Cut, frozenset[str]]:
    """Its main cut, and the characters not to take from it."""
    family, bold, italic = typeface._family, typeface.bold, typeface.italic
    main = family.own[bold + 2 * italic] if family.own else family_cut(family.bundled, bold, italic)
    return main, frozenset(FAMILIES[family.bundled].unfit)


@lru_cache(maxsize=4096)
def cut_for(typeface: Typeface, text: str, script: str) -> Cut | None:
    text = _JOINERS.sub("", text)
    if not script and any(unicodedata.bidirectional(char) in RIGHT_TO_LEFT for char in text):
        script = "Arab"
    return next((cut for cut in typeface._cuts(script) if typeface._serves(cut, text)), None)


@lru_cache(maxsize=1024)
def _manner(typeface: Typeface, cut: Cut, script: str, backward: bool) -> tuple[str, dict[str, bool], int, str]:
    """How its words are shaped: the language, the font's features, the letter spacing, and all that as a name."""
    joins = script not in UNJOINED
    plain = joins or not (typeface.tracking or typeface.small_caps)
    features = {"lnum": True, "smcp": typeface.small_caps, "liga": plain, "calt": joins or cut.font.is_own}
    extra = 0 if joins else round(typeface.tracking * EM)
    style = f"{cut.font.name} {cut[1:3]} {typeface.small_caps} {extra}{' rtl' * backward}"
    return typeface._family.language, features, extra, style


def _is_letter(char: str) -> bool:
    return unicodedata.category(char)[0] in "LM" or char in "\u200c\u200d"


@lru_cache(maxsize=1 << 14)
def _glyph(id: int, text: str, place: tuple[int, int, int], extra: int) -> Glyph:
    """Words share their glyphs, of which there are few."""
    advance, dx, dy = place
    spacing = extra if advance else 0
    return Glyph(id, text, advance + spacing, dx, dy, spacing)


def _listed(buffer: hb.Buffer, text: str, extra: int) -> tuple[Glyph, ...]:
    infos = buffer.glyph_infos
    sources = _sources([info.cluster for info in infos], text)
    ids, places = map(_ID, infos), map(_PLACE, buffer.glyph_positions)
    return tuple(map(_glyph, ids, sources, places, repeat(extra)))


def _with_marks_on_top(glyphs: Iterable[Glyph], font: Font) -> Iterator[Glyph]:
    """FiraGO has no place for a vowel sign above some conjuncts, such as ड्र, and drops it at their bottom left."""
    width = 0
    for glyph in glyphs:
        width = glyph.advance or width
        ink = glyph.dy < -EM / 2 and font.shaper.get_glyph_extents(glyph.id)
        has_fallen = ink and ink.y_bearing + ink.height > EM / 2
        yield glyph._replace(dx=glyph.dx + round(_STEM * width), dy=0) if has_fallen else glyph


def _sources(starts: list[int], text: str) -> Iterable[str]:
    """The text that each glyph stands for, given where its cluster starts."""
    if starts == list(range(len(text))):
        return text
    ends = dict(pairwise([*sorted(starts), len(text)]))
    return ["" if start == following else text[start : ends[start]] for start, following in pairwise([*starts, -1])]
