"""Inline markup: `**bold**`, `*italic*` and `{icon}`. Everything else is text."""

from __future__ import annotations

import re
from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from generator.layout.scripts import is_simple

_ICON = re.compile(r"(?<!\{)\{([A-Za-z][A-Za-z0-9_-]*)\}")
_STARS = re.compile(r"\*+")


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False


@dataclass(frozen=True, slots=True)
class Styled:
    """Text whose emphasis another parser has already found, as in a rulebook."""

    spans: tuple[Span, ...]

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)


def parse_markup(text: str | Styled, icons: Container[str]) -> tuple[list[Span], list[str]]:
    """The spans, and the `{names}` that are no icon and so stay as typed."""
    spans: list[Span] = []
    unknown: list[str] = []
    for outer in text.spans if isinstance(text, Styled) else [Span(text)]:
        for span in _emphasis(outer):
            start = 0
            for found in _ICON.finditer(span.text):
                if found[1] not in icons:
                    unknown.append(found[1])
                    continue
                spans += span._replace(text=span.text[start : found.start()]), span._replace(text=found[1], icon=True)
                start = found.end()
            spans.append(span._replace(text=span.text[start:]))
    return [span for span in spans if span.text], unknown


def _emphasis(outer: Span) -> list[Span]:
    text, spans, start = outer.text, [], 0
    bold = italic = 0
    for position, size, step in sorted(_paired_marks(text)):
        spans.append(Span(text[start:position], outer.bold or bold > 0, outer.italic or italic > 0))
        bold, italic = (bold + step, italic) if size == 2 else (bold, italic + step)
        start = position + size
    return [*spans, outer._replace(text=text[start:])]


def _paired_marks(text: str) -> list[tuple[int, int, int]]:
    """Each mark that has a partner: its position, its number of stars, and 1 to open or -1 to close.

    A mark opens only at the start of a word and closes only at the end of one, which leaves `2*3*4` alone.
    Scripts that run words or their prefixes together may have a mark anywhere.
    """
    marks: list[tuple[int, int, int]] = []
    opened: list[tuple[int, int]] = []
    for stars in _STARS.finditer(text):
        start, end = stars.span()
        before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
        if end - start > 3:
            continue
        # Between two such letters, only its size says whether a mark closes the last one or opens another.
        nests = before.isalnum() and after.isalnum() and opened and opened[-1][1] + end - start == 3
        if not before.isspace() and not _in_word(after) and opened and not nests:
            while opened and start < end:
                position, count = opened.pop()
                size = min(count, end - start, 2)
                marks += (position + count - size, size, 1), (start, size, -1)
                start += size
                if count > size:
                    opened.append((position, count - size))
        elif not _in_word(before) and not after.isspace():
            opened.append((start, end - start))
    return marks


def _in_word(char: str) -> bool:
    return char.isdecimal() or (char.isalnum() and is_simple(char))
