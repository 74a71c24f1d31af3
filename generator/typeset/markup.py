"""Inline markup: `**bold**`, `*italic*`, `{icon}` and escapes, and in a designer's own deck tags and pips too."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from html import unescape
from html.entities import html5
from itertools import groupby
from typing import NamedTuple

from generator.typeset.fonts import Family
from generator.typeset.html_blocks import as_lines
from generator.typeset.scripts import is_simple

_BRACED = r"(?<!\{)\{(?P<name>[^{}\n\\]+)\}"
_QUOTED = r"""(?:["“”„'‘’][^"“”„<>]{0,200}?["“”'‘’](?=[ >]|$)|[^\s"'<>]{1,100})"""
_ATTRIBUTE = re.compile(rf"([A-Za-z_-]+) *= *({_QUOTED})")
_ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});")
_IN_BOOKS = re.compile(_BRACED)
# Two backslashes are one only where one alone would be markup.
_IN_GAMES = re.compile(r"\\(?P<escaped>[*{}]|\\(?=\\{0,9}[*{]))|" + _BRACED)
_IN_DECKS = re.compile(
    r"\\(?P<escaped>[*{}<>]|\\(?=\\{0,9}[*{<n]))"
    r"|(?P<newline>(?:\\r)?\\n|(?i:< ?/? ?br ?/? ?>)(?: *\n)?)"
    rf"|(?P<entity>{_ENTITY.pattern})"
    r"|< ?(?P<closes>/?) ?(?P<tag>(?i:b|strong|i|em)) ?>"
    r"|<(?P<span>(?i:(?:span|font)(?: +[a-z_-]+ *= *" + _QUOTED + r"){1,9} *|/ ?(?:span|font) ?))>|" + _BRACED
)
_QUOTES, _DEEPEST = "\"“”„'‘’ ", 8
_SIGNS = re.compile(r"[*{\\<]|&[#\w]{2,31};")
_LITERAL = re.compile(r"(\\*)([*{}<>n])")
_STARS = re.compile(r"\*+")
_NO_MARKS = re.compile(r"(?<![^\s(\[:+=-])\*/\*(?![^\W\d])|\*\ufe0f?\u20e3")
"""Scores that vary, as in `*/*`, and the emoji of the star key."""
_VALUE = r"(?:[-+−]?[0-9]{1,3}|[A-Zwubrgctx½∞])"
_PIP = re.compile(f"{_VALUE}(?:/{_VALUE}){{0,2}}")
_WHOLE_COST = re.compile("X{0,3}[0-9]{0,2}[WUBRGC]{1,9}")


Attributes = tuple[tuple[str, str], ...]


class Manner(NamedTuple):
    """How some words differ from those around them."""

    color: tuple[float, float, float] | None = None
    font: str | Family | None = None
    bold: bool = False
    italic: bool = False
    small_caps: bool = False


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    """Emphasis, which turns upright inside italic text, as in print."""
    icon: bool = False
    pip: bool = False
    """Whether it is one symbol of a cost. Its text is as typed."""
    always_italic: bool = False
    attributes: Attributes = ()
    """Those of the `<span>` tags around it, outermost first."""
    manner: Manner | None = None
    """What a theme makes of those."""
    aspect: float = 0
    """Of an icon with colours of its own."""
    scale: float = 1
    """Of an icon, against its usual size."""


@dataclass(frozen=True, slots=True)
class Styled:
    """Text whose emphasis another parser has already found, as in a rulebook."""

    spans: tuple[Span, ...]

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)


class _Mark(NamedTuple):
    start: int
    end: int
    kind: str
    """`escaped`, `entity`, `newline`, `name`, `span`, or the field of `Span` that it turns on or off."""
    step: int = 0


def may_have_markup(text: str) -> bool:
    return _SIGNS.search(text) is not None


def parse_markup(text: str | Styled, icons: Container[str], in_deck: bool = False) -> tuple[list[Span], list[str]]:
    """The spans, and the `{names}` that are no icon and so stay as typed."""
    unknown: list[str] = []
    if isinstance(text, Styled):
        parts = ([outer] if outer.pip else _spans(outer, _IN_BOOKS, icons, unknown) for outer in text.spans)
        spans = [span for part in parts for span in part]
    else:
        text = as_lines(text) if in_deck and "<" in text else text
        spans = _spans(Span(text), _IN_DECKS if in_deck else _IN_GAMES, icons, unknown)
    return spans, unknown


@lru_cache(maxsize=256)
def as_typed(text: str) -> str:
    """Text that prints as it is, outside a deck."""
    return re.sub(r"(\\*)([*{}])", r"\1\1\\\2", text)


def as_markup(spans: Iterable[Span]) -> str:
    """A deck's text that gives these spans again."""
    parts = []
    for (bold, italic, attributes), same in groupby(
        spans, lambda s: (s.bold, s.italic or s.always_italic, s.attributes)
    ):
        words = "".join(f"{{{each.text}}}" if each.icon else _literal(each.text) for each in same)
        tags = [*["b"] * bold, *["i"] * italic, *(f'span {name}="{value}"' for name, value in attributes)]
        parts += [*(f"<{tag}>" for tag in tags), words, *(f"</{tag.split()[0]}>" for tag in reversed(tags))]
    return "".join(parts)


def _literal(text: str) -> str:
    return _ENTITY.sub(lambda found: f"&amp;{found[0][1:]}", _LITERAL.sub(_escaped, text))


def _escaped(found: re.Match[str]) -> str:
    return found[1] * 2 + "\\" * (found[2] != "n") + found[2]


def without_markup(text: str) -> str:
    """What a deck's text says, with its icons and pips as typed."""
    if not may_have_markup(text):
        return text
    return "".join(span.text for span in parse_markup(text, (), in_deck=True)[0])


def _spans(outer: Span, syntax: re.Pattern[str], icons: Container[str], unknown: list[str]) -> list[Span]:
    text, start, words = outer.text, 0, ""
    if "*" not in text and not syntax.search(text):
        return [outer] if text else []
    spans: list[Span] = []
    look, depths = outer, Counter[str]()
    trims, opened = False, list[Attributes]()
    for mark in (*_marks(text, syntax), _Mark(len(text), len(text), "end")):
        between, typed, start = text[start : mark.start], text[mark.start : mark.end], mark.end
        words += between.lstrip(" ") if trims else between
        trims = False
        if mark.kind == "escaped":
            words += typed[1]
        elif mark.kind == "entity":
            # `unescape` would find `&not` in `&notes;`.
            words += unescape(typed).replace("\t", " ") if typed[1] == "#" else html5.get(typed[1:], typed)
        elif mark.kind == "newline":
            words, trims = words.rstrip(" ") + "\n" * bool(text[start:].strip()), True
        elif mark.kind == "name" and not (symbols := _symbols(typed, look, icons, syntax is _IN_DECKS)):
            words += typed
            unknown.append(typed[1:-1])
        else:
            spans += [look._replace(text=words)] if words else []
            words = ""
            if mark.kind == "name":
                spans += symbols
            elif mark.kind == "span":
                opened = opened[:-1] if typed[1] == "/" else [*opened[-_DEEPEST:], _attributes(typed)]
                look = look._replace(attributes=sum(opened, ()))
            elif mark.step:
                depths[mark.kind] = max(0, depths[mark.kind] + mark.step)
                bold, italic = outer.bold or depths["bold"] > 0, outer.italic or depths["italic"] > 0
                look = Span("", bold, italic, always_italic=depths["always_italic"] > 0, attributes=look.attributes)
                # Spaces on both sides of a tag are one, as in HTML.
                trims = typed[0] == "<" and (not spans or spans[-1].text[-1] in " \n")
    return spans


def _attributes(tag: str) -> Attributes:
    """The declarations of a `style` are attributes too. A spreadsheet may have curled the quotes."""
    found: list[tuple[str, str]] = []
    for name, quoted in _ATTRIBUTE.findall(tag[:-1]):
        value = quoted.strip(_QUOTES)
        rules = [each.partition(":")[::2] for each in value.split(";") if each.strip()]
        found += rules if name.lower() == "style" else [(name, value)]
    return tuple((name.strip().lower(), value.strip(_QUOTES)) for name, value in found)


def _symbols(typed: str, look: Span, icons: Container[str], in_deck: bool) -> list[Span]:
    name = typed[1:-1]
    if name in icons:
        return [look._replace(text=name, icon=True)]
    if in_deck and _PIP.fullmatch(name):
        return [look._replace(text=typed, pip=True)]
    if in_deck and _WHOLE_COST.fullmatch(name):
        return [
            look._replace(text=bare, icon=True)
            if (bare := each.strip("{}")) in icons
            else look._replace(text=each, pip=True)
            for each in re.findall(r"\{?(?:[0-9]+|[A-Z])\}?", typed)
        ]
    return []


def _marks(text: str, syntax: re.Pattern[str]) -> list[_Mark]:
    marks = []
    for found in syntax.finditer(text):
        (start, end), kind = found.span(), str(found.lastgroup)
        if kind == "tag":
            kind = "bold" if found["tag"].lower() in ("b", "strong") else "always_italic"
            marks.append(_Mark(start, end, kind, -1 if found["closes"] else 1))
        else:
            marks.append(_Mark(start, end, kind))
    if "*" not in text:
        return marks
    letters = list(_NO_MARKS.sub(lambda found: "#" * len(found[0]), text))
    for start, end, kind, _ in marks:
        letters[start:end] = (" " if kind == "newline" else "#") * (end - start)
    return sorted([*marks, *_paired_stars("".join(letters))])


def _paired_stars(text: str) -> Iterator[_Mark]:
    """Each mark that has a partner.

    A mark opens only at the start of a word and closes only at the end of one, which leaves `2*3*4` alone.
    Scripts that run words or their prefixes together may have a mark anywhere. No emphasis starts or ends with a slash,
    which leaves `*/1+*` alone.
    """
    opened: list[tuple[int, int]] = []
    for stars in _STARS.finditer(text):
        start, end = stars.span()
        before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
        if end - start > 3:
            continue
        if end - start == 1:
            before, after = before.replace("/", " "), after.replace("/", " ")
        # Between two such letters, only its size says whether a mark closes the last one or opens another.
        nests = before.isalnum() and after.isalnum() and opened and opened[-1][1] + end - start == 3
        if not before.isspace() and not _in_word(after) and opened and not nests:
            while opened and start < end:
                position, count = opened.pop()
                size = min(count, end - start, 2)
                kind = "bold" if size == 2 else "italic"
                yield _Mark(position + count - size, position + count, kind, 1)
                yield _Mark(start, start + size, kind, -1)
                start += size
                if count > size:
                    opened.append((position, count - size))
        elif not _in_word(before) and not after.isspace():
            opened.append((start, end - start))


def _in_word(char: str) -> bool:
    return char.isdecimal() or (char.isalnum() and is_simple(char))
