"""Panels into the columns of a page, or on to cards. Their lengths are reckoned from their letters."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from operator import itemgetter
from unicodedata import east_asian_width

from generator.games.imbroglio.views.effects import EffectView
from generator.games.imbroglio.views.passages import Panel

Paragraph = tuple[EffectView, ...]
Shelf = tuple[tuple[Panel, ...], ...]
"""Columns that stand side by side."""

_COLUMN_LINE, _CARD_LINE = 57, 37
"""About as many letters as a line of 10 pt holds."""
_SHELF, _CARD = 44, 20
"""The lines that a column or a card may have."""
_FRAME, _INDENT = 0.9, 3.5
_WORD = re.compile(r"(?:\{[^{}]{1,40}\}|\\.|\*+|\S){1,30}\s*|\s+")


@lru_cache(maxsize=1024)
def _width(text: str) -> float:
    plain = text.replace("*", "")
    wide = 0 if plain.isascii() else sum(east_asian_width(each) in "WF" for each in plain)
    return len(plain) + 0.5 * sum(map(str.isupper, plain)) + 1.8 * wide


def _lines(paragraph: Paragraph, line: int) -> int:
    room = line - _INDENT * min(paragraph[0].depth, 3) + _INDENT * (paragraph[0].kind == "story")
    return sum(max(1, ceil(_width(each) / room)) for each in " ".join(part.text for part in paragraph).split("\n"))


def length(panel: Panel, line: int = _COLUMN_LINE) -> float:
    return _FRAME + 1.1 * len(panel.figures) + sum(_lines(each, line) for each in panel.paragraphs)


def shelves(panels: Sequence[Panel]) -> tuple[Shelf, ...]:
    """Each has two columns of about one length, which are read down, and fits a page."""
    groups: list[list[tuple[Panel, float]]] = []
    for each in ((panel, length(panel)) for panel in panels):
        if groups and _halved([*groups[-1], each])[0] <= _SHELF:
            groups[-1].append(each)
        else:
            groups.append([each])
    return tuple(_halved(group)[1] for group in groups)


def _halved(measured: Sequence[tuple[Panel, float]]) -> tuple[float, Shelf]:
    """With its depth."""
    panels, lengths = zip(*measured, strict=True)
    ways = ((max(sum(lengths[:n]), sum(lengths[n:])), (panels[:n], panels[n:])) for n in range(len(panels), 0, -1))
    return min(ways, key=itemgetter(0))


def depth(some: Sequence[Shelf]) -> float:
    return sum(max(sum(map(length, column)) for column in shelf) for shelf in some)


def on_cards(panel: Panel) -> list[tuple[Panel, float]]:
    """One card, unless it is too long. Each part comes with its lines."""
    parts = [panel._replace(paragraphs=(), figures=())]

    def add(more: Panel) -> None:
        last = parts[-1]
        rows = (*last.figures, *more.figures[bool(last.figures) :])
        both = last._replace(paragraphs=last.paragraphs + more.paragraphs, figures=rows)
        parts[-1:] = [last, more] if length(both, _CARD_LINE) > _CARD and (last.paragraphs or last.figures) else [both]

    for paragraph in (each for whole in panel.paragraphs for each in _shortened(whole)):
        add(panel._replace(paragraphs=(paragraph,), figures=()))
    for row in panel.figures[1:]:
        add(panel._replace(paragraphs=(), figures=(panel.figures[0], row)))
    return [(each, length(each, _CARD_LINE)) for each in parts]


def _shortened(paragraph: Paragraph) -> Iterator[Paragraph]:
    if _lines(paragraph, _CARD_LINE) < _CARD:
        yield paragraph
        return
    for line in paragraph:
        text = ""
        for word in _WORD.findall(line.text):
            if _lines((line._replace(text=text + word),), _CARD_LINE) >= _CARD - 1:
                # Emphasis that is still open is closed here, and opened again on the next card.
                marks = "**" * (text.count("**") % 2) + "*" * (text.replace("**", "").count("*") % 2)
                yield (line._replace(text=text.rstrip() + marks),)
                text = marks
            text += word
        yield (line._replace(text=text.rstrip()),)
