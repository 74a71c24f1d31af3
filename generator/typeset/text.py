"""The one text engine: wraps words to a box, shrinks them to a floor, and says so when they still do not fit."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, groupby
from operator import attrgetter
from typing import Any, NamedTuple

from generator.diagnostics import brief, counted
from generator.typeset.allowance import spend
from generator.typeset.face import (
    ASCENT,
    BLACK,
    DESCENT,
    Color,
    Drawing,
    Halo,
    Item,
    Measured,
    Path,
    Placed,
    Run,
    Sheen,
)
from generator.typeset.faults import Fault
from generator.typeset.fonts import EM, cjk_font
from generator.typeset.geometry import Outline, bounds, joined, moved
from generator.typeset.icons import LIGHT, Icons
from generator.typeset.markup import Styled, may_have_markup, parse_markup
from generator.typeset.mixed import Headroom, headroom, mixed_paragraphs
from generator.typeset.paints import Paint
from generator.typeset.room import Room
from generator.typeset.scripts import CJK, is_simple, script_of
from generator.typeset.shaping import SYMBOL_GAP, Glyphs, Typeface, symbol_glyph
from generator.typeset.symbols import place_symbol
from generator.typeset.units import TOLERANCE, in_mm
from generator.typeset.vocabulary import Vocabulary, unknown_name
from generator.typeset.words import Paragraph, Word, plain_paragraphs, split_at_dashes, styled_paragraphs

FLOOR = 6.0
"""The smallest size that text shrinks to, unless its layout says otherwise."""
SLANT = 0.2

_NO_HEADROOM = Headroom()
_STEP = 0.25
_MOST_KNOWN = 512
_ICON_SIDE = 0.86
_RIM = 0.055
_MARKER = re.compile(r"[-–•*]|[0-9]{1,2}[.)]")
_WIDTH, _CUT, _MISSING = attrgetter("width"), attrgetter("cut"), attrgetter("missing")
_LOOK = attrgetter("cut", "manner")


class TextStyle(NamedTuple):
    typeface: Typeface
    size: float = 10.0
    min_size: float = FLOOR
    color: Color = BLACK
    leading: float = 1.2
    align: float | None = None
    """The share of spare width that goes left of the text. None is the side that each paragraph starts from."""
    valign: float = 0.0
    halo: Color | None = None
    halo_width: float = 0.0
    halo_drop: float = 0.0
    icon_size: float = 1.0
    in_deck: bool = False
    """Whether the text is on a designer's own card, which has more markup."""
    vocabulary: Vocabulary | None = None
    sheen: Paint | None = None
    """A gradient to lay over the letters."""


class Line(NamedTuple):
    words: list[Word]
    width: float
    indent: float = 0
    """The part of its width that lies before its words."""


def set_text(text: str | Styled, style: TextStyle, room: Room, icons: Icons) -> Drawing:
    simple = is_simple(str(text))
    paragraphs, faults = _read(text, style, icons, simple)
    cap_height = style.typeface.main.font.cap_height
    least = _NO_HEADROOM if simple else headroom(str(text), paragraphs, cap_height)
    hangs = style.in_deck and not style.align and any(map(_marker, paragraphs))
    size, lines = _fit(paragraphs, style, room, least, hangs)
    if hangs and _misfit(lines, size, style, room):
        size, lines = _fit(paragraphs, style, room, least, hangs=False)
    if least.between_lines > style.leading and lines[1:]:
        style = style._replace(leading=least.between_lines)
    if fault := _misfit(lines, size, style, room):
        faults.append(fault)
    elif style.align == 0.5 and len(paragraphs) == 1:
        lines = _balanced(paragraphs[0], lines)
    pitch = size * style.leading
    width = room.width if room.fills_width else min(room.width, max(map(_WIDTH, lines)) * size)
    height = room.height if room.fills_height else min(room.height, len(lines) * pitch)
    top = (height - len(lines) * pitch) * style.valign
    # Capitals sit in the middle of their line, so a number centres in its badge whatever the font.
    baseline = top + (pitch + cap_height * size) / 2
    # Two lines stay together at each end of a paragraph.
    breaks = tuple(top + index * pitch for index in range(2, len(lines) - 1)) if room.height == math.inf else ()
    if fault:
        lines = []
    lefts = [
        (width - line.width * size) * (line.words[0].backward if style.align is None else style.align) for line in lines
    ]
    look = _LOOK if not isinstance(text, str) or "<" in text or "{" in text else None
    set_lines = partial(_set_lines, lines, lefts, baseline, size, style, icons, look)
    if not (faults or style.halo or style.sheen) and all(map(_has_letters_at_both_ends, lines)):
        right = max([left + line.width * size for left, line in zip(lefts, lines, strict=True)])
        bottom = baseline + (len(lines) - 1) * pitch + DESCENT * size
        return Measured(width, height, set_lines, breaks, (min(lefts), baseline - ASCENT * size, right, bottom))
    items = set_lines()
    if style.halo or style.sheen:
        runs = [item for item in items if isinstance(item, Run) and not item.words[0].cut.hidden]
    if sheen := style.sheen:
        items.append(Placed(Sheen(width, height, lambda: _sheen(runs, sheen))))
    if style.halo:
        items.insert(0, Placed(Halo(width, height, lambda: _halo(runs, style))))
    return Drawing(width, height, items, [fault._replace(text=str(text)) for fault in faults], breaks)


def _has_letters_at_both_ends(line: Line) -> bool:
    """If so, its text reaches as far as the line does."""
    if not line.words:
        return False
    first, last = line.words[0], line.words[-1]
    return bool(first.pieces and last.pieces and first.pieces[0].cut and last.pieces[-1].cut and not first.finer)


def _read(text: str | Styled, style: TextStyle, icons: Icons, simple: bool) -> tuple[list[Paragraph], list[Fault]]:
    if isinstance(text, str):
        text = text.replace("\t", " ").replace("\r\n", "\n")
    signs = style.vocabulary and style.vocabulary.signs
    if simple and isinstance(text, str) and not may_have_markup(text) and not (signs and signs.search(text)):
        paragraphs, faults = plain_paragraphs(text, style.typeface), list[Fault]()
    else:
        # A row sets its text once to measure it and again to fill it, and a deck repeats its rules.
        known = style.vocabulary.texts if style.vocabulary else {}
        if (found := known.get(key := (text, style.typeface, style.in_deck, style.icon_size))) is None:
            if len(known) > _MOST_KNOWN:
                known.clear()
            found = known[key] = _marked_up(text, style, icons, simple)
        paragraphs, faults = found[0], [*found[1]]
    if missing := "".join(map(_MISSING, chain.from_iterable(paragraphs))):
        faults.append(_no_glyph(list(dict.fromkeys(missing))))
    return paragraphs, faults


def _marked_up(text: str | Styled, style: TextStyle, icons: Icons, simple: bool) -> tuple[list[Paragraph], list[Fault]]:
    if style.vocabulary:
        spans, faults = style.vocabulary.read(text, style.in_deck)
    else:
        spans, unknown = parse_markup(text, icons, style.in_deck)
        faults = [unknown_name(name, icons.names) for name in unknown[:1]]
    if style.icon_size != 1:
        spans = [span._replace(scale=style.icon_size) for span in spans]
    # A keyword's reminder may be in another script than the text.
    simple = simple and all(is_simple(span.text) for span in spans if span.manner)
    return (styled_paragraphs if simple else mixed_paragraphs)(spans, style.typeface), faults


def _no_glyph(missing: list[str]) -> Fault:
    first = missing[0]
    name = unicodedata.name(first, "").lower()
    which = f"{f'`{first}` ' if first.isprintable() else ''}(U+{ord(first):04X}{name and ', ' + name})"
    others = f" or for {counted(len(missing) - 1, 'other character')}" if missing[1:] else ""
    hint = "Remove it, use an icon such as {skull}, or name a font that has it as `fallback` in the theme's `fonts`."
    if script_of(first) in CJK and not cjk_font():
        hint = (
            "The font for Chinese, Japanese and Korean is the extra `cjk`. "
            'Install playpress again with it, as in: pipx install --force ".[cjk]"'
        )
    return Fault(
        "missing-glyph", f"{{subject}} cannot be printed: no font has a glyph for {which}{others}", hint, mark=first
    )


def _fit(
    paragraphs: list[Paragraph], style: TextStyle, room: Room, least: Headroom, hangs: bool
) -> tuple[float, list[Line]]:
    """The largest size that fits, or else the floor."""
    size, floor, wrap = style.size, min(style.size, style.min_size), _hung if hangs else _wrap
    while True:
        measure = (room.width + TOLERANCE) / size
        lines = [line for paragraph in paragraphs for line in wrap(paragraph, measure)]
        depth = len(lines) * size * max(style.leading, least.between_lines if lines[1:] else least.for_one_line)
        fits = depth <= room.height + TOLERANCE and max(map(_WIDTH, lines)) <= measure
        if fits or size <= floor:
            return size, lines
        spend(len(lines) + sum(map(len, paragraphs)) / 8)
        size = max(floor, size - max(_STEP, size // 8 * _STEP))


def _balanced(paragraph: Paragraph, lines: list[Line]) -> list[Line]:
    """Centred text looks wrong with one word left on its last line."""
    widest = max(map(_WIDTH, lines))
    if lines[-1].width < 0.3 * widest:
        for slack in (1.06, 1.14):
            measure = min(widest, slack * math.fsum(line.width for line in lines) / len(lines))
            if max(map(_WIDTH, paragraph)) <= measure and len(even := _wrap(paragraph, measure)) == len(lines):
                return even
    return lines


def _wrap(paragraph: Paragraph, measure: float) -> list[Line]:
    if max(map(_WIDTH, paragraph), default=0) > measure:
        paragraph = [
            part
            for word in paragraph
            for part in (split_at_dashes(word) if word.width > measure and word.pieces else [word])
        ]
    lines: list[Line] = []
    line: list[Word] = []
    width = gap = 0.0
    for word in paragraph:
        own, space = word.width, word.space
        if width + gap + own > measure and line and word.pieces:
            lines.append(_closed(line, width))
            line, width, gap = [], 0.0, 0.0
        line.append(word)
        width += gap + own
        gap = space.width if space else 0.0
    lines.append(_closed(line, width))
    return lines


def _marker(paragraph: Paragraph) -> int:
    """How many of its words are a list's indent and bullet."""
    for count, word in enumerate(paragraph, 1):
        if word.text:
            return count if _MARKER.fullmatch(word.text) and count < len(paragraph) and not word.backward else 0
    return 0


def _hung(paragraph: Paragraph, measure: float) -> list[Line]:
    """The later lines of a list's item start under its first word, and not under its bullet or number."""
    lead, rest = paragraph[: (count := _marker(paragraph))], paragraph[count:]
    if not lead:
        return _wrap(paragraph, measure)
    indent = math.fsum(word.width + (word.space.width if word.space else 0) for word in lead)
    first, *others = _wrap(rest, measure - indent)
    return [Line(lead + first.words, indent + first.width), *(Line(e.words, indent + e.width, indent) for e in others)]


def _closed(words: list[Word], width: float) -> Line:
    """A line without the spaces at its end."""
    while len(words) > 1 and not words[-1].pieces:
        words.pop()
        width -= words[-1].space.width if words[-1].space else 0.0
    return Line(words, width)


def _misfit(lines: list[Line], size: float, style: TextStyle, room: Room) -> Fault | None:
    widest = max(lines, key=_WIDTH)
    excess = widest.width * size - room.width
    if excess <= TOLERANCE and len(lines) * size * style.leading <= room.height + TOLERANCE:
        return None
    at_floor = f"{{subject}} does not fit: even at {size:g} pt"
    if excess > TOLERANCE:
        word = "".join(word.text for word in widest.words)
        spare = math.ceil(len(word) * excess / (widest.width * size)) if widest.width else 0
        hint = f"Shorten it by about {counted(spare, 'letter')}, or break it with a space or a hyphen."
        return Fault("text-overflow", f"{at_floor} “{brief(word)}” is {in_mm(excess)} too wide", hint, mark=word)
    space = max(0, int((room.height + TOLERANCE) / (size * style.leading)))
    if not space:
        short = in_mm(size * style.leading - room.height)
        hint = "No cut would help. Give it more height in the layout, or put less above and below it."
        return Fault("text-overflow", f"{at_floor} its space is {short} too low for one line", hint)
    left_over = [word for line in lines[space:] for word in line.words if word.text]
    characters = counted(len("".join(word.text + " " * bool(word.space) for word in left_over).strip()), "character")
    spaced = 2 * sum(bool(word.space) for word in left_over) >= len(left_over)
    hint = f"Cut about {counted(len(left_over), 'word')} ({characters})" if spaced else f"Cut about {characters}"
    if math.fsum(line.width for line in lines) * size < 0.6 * room.width * len(lines) and len(lines) > 2:
        hint += ", or use fewer line breaks"
    message = f"{at_floor} it takes {counted(len(lines), 'line')}, and there is room for {space}"
    return Fault("text-overflow", message, hint + ".")


def _set_lines(
    lines: list[Line],
    lefts: list[float],
    baseline: float,
    size: float,
    style: TextStyle,
    icons: Icons,
    look: Callable[[Any], Any] | None,
) -> list[Item]:
    items: list[Item] = []
    pitch = size * style.leading
    for index, line in enumerate(lines):
        _set_line(items, line, lefts[index] + line.indent * size, baseline + index * pitch, size, style, icons, look)
    return items


def _set_line(
    items: list[Item],
    line: Line,
    x: float,
    y: float,
    size: float,
    style: TextStyle,
    icons: Icons,
    look: Callable[[Any], Any] | None,
) -> None:
    """`look` tells its runs apart, where more than their cuts may differ."""
    pieces: list[Any] = []
    for word in line.words:
        pieces += word.pieces
        if word.space:
            pieces.append(word.space)
    if line.words and line.words[-1].space:
        pieces.pop()
    if line.words and line.words[0].finer:
        order = [from_left for word in line.words for from_left in word.order]
        pieces = [pieces[index] for index in sorted(range(len(pieces)), key=order.__getitem__)]
    if any(cut and cut.hidden for cut in set(map(_CUT, pieces))):
        pieces = _with_hidden_spaces(pieces)
    middle = y - style.typeface.main.font.cap_height * size / 2
    for key, group in groupby(pieces, look or _CUT):
        cut, color = (key[0], (key[1] and key[1].color) or style.color) if look else (key, style.color)
        if cut:
            run = tuple(group)
            width = (line.width - line.indent if len(run) == len(pieces) else math.fsum(map(_WIDTH, run))) * size
            items.append(Run(x, y, width, size, color, run))
            items += _symbols(run, x, middle, size, style) if cut.hidden else ()
            x += width
            continue
        for icon in group:
            side, aspect = size * icon.scale * (1 if icon.aspect else _ICON_SIDE), icon.aspect or 1
            left, top = x + (icon.width * size - side * aspect) / 2, middle - side / 2
            items.append(icons.place(icon.name, left, top, side, color, style.halo, style.halo_width, aspect))
            x += icon.width * size


def _with_hidden_spaces(pieces: list[Any]) -> list[Any]:
    """A space beside a symbol joins its run. It might else be a run alone, which readers skip."""
    beside = {at + step for at, piece in enumerate(pieces) if piece.cut and piece.cut.hidden for step in (-1, 1)}
    return [
        symbol_glyph(" ", piece.width - SYMBOL_GAP) if at in beside and piece.cut and piece.text == " " else piece
        for at, piece in enumerate(pieces)
    ]


def _symbols(run: tuple[Glyphs, ...], x: float, middle: float, size: float, style: TextStyle) -> Iterator[Placed]:
    """Light letters lie on a dark ground, where a symbol needs a rim of their colour to stand out."""
    rim = style.color if min(style.color) > LIGHT else None
    halo, reach = (style.halo, style.halo_width) if style.halo else (rim, _RIM * size)
    for piece in run:
        if piece.text != " ":
            yield place_symbol(piece, x, middle, size, halo, reach)
        x += piece.width * size


def _halo(runs: list[Run], style: TextStyle) -> list[Item]:
    letters = _letters(runs)
    drops = [style.halo_drop, style.halo_drop / 2, 0] if style.halo_drop else [0]
    return [Path(moved(letters, drop, drop), style.halo, style.halo, 2 * style.halo_width) for drop in drops if letters]


def _sheen(runs: list[Run], paint: Paint) -> list[Item]:
    """It spans the letters, and not their box. Words with a colour of their own keep that."""
    letters = _letters([run for run in runs if not (run.words[0].manner and run.words[0].manner.color)])
    return [paint.filling(letters, bounds(letters))] if letters else []


def _letters(runs: list[Run]) -> Outline:
    """As shapes, to lie behind or over the words, which are then still found and copied only once."""
    outlines = []
    for run in runs:
        x, scale = run.x, run.size / EM
        for word in run.words:
            for glyph in word.glyphs:
                outline = word.cut.font.outline(glyph.id)
                if word.cut.slanted:
                    outline = tuple(_slanted(segment) for segment in outline)
                outlines.append(moved(outline, x + glyph.dx * scale, run.y - glyph.dy * scale, scale))
                x += glyph.advance * scale
    return joined(outlines)


def _slanted(segment: tuple[float, ...]) -> tuple[float, ...]:
    pairs = len(segment) // 2 * 2
    return tuple(n - SLANT * segment[i + 1] if i < pairs and i % 2 == 0 else n for i, n in enumerate(segment))
