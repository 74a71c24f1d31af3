"""A colour, an icon and a pattern for each type, so that no two types are told apart by colour alone."""

from __future__ import annotations

import colorsys
import re
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import chain, count, cycle
from pathlib import Path
from typing import Any, NamedTuple

from generator.games.plain.drawings import MOTIFS
from generator.read.bundled import LAYOUTS
from generator.read.own_kinds import CARDS
from generator.read.schema import bundled_yaml
from generator.read.tables.headings import folded
from generator.typeset.face import Color, hex_of
from generator.typeset.icons import font_icons, is_font_icon

DECKS = LAYOUTS / "decks"
_HEX = re.compile(r"#([0-9a-f]{3}){1,2}|[0-9a-f]{6}")
_WORD = re.compile(r"[a-z]+")
_GOLDEN_TURN = 0.381966


class Mark(NamedTuple):
    color: str
    icon: str
    motif: str
    is_apt: bool = False
    """Whether the icon pictures the type, and is not just a shape to tell it by."""


@cache
def _marks() -> Any:
    return bundled_yaml(Path(__file__).with_suffix(".yaml"))


@cache
def _themed(group: str) -> frozenset[str]:
    themes = (bundled_yaml(folder / "theme.yaml") for folder in (LAYOUTS, DECKS))
    return frozenset(name for theme in themes for name in theme[group])


@cache
def _called_for() -> dict[str, tuple[str, str | None]]:
    return {
        word: (icon, each.get("color"))
        for icon, each in _marks()["words"].items()
        for word in (icon, *each["words"].split())
    }


def color_names() -> Collection[str]:
    return _themed("colors")


def icon_names() -> Collection[str]:
    return font_icons() | _themed("icons")


def is_color(text: str) -> bool:
    return bool(_HEX.fullmatch(text.lower())) or text.lower() in color_names()


def is_icon(text: str) -> bool:
    return is_font_icon(text.lower()) or text.lower() in _themed("icons")


def suggested(text: str) -> tuple[str | None, str | None]:
    """The icon and the colour that a title or a type calls for. In English the last word says what a thing is."""
    words = _WORD.findall(text.lower().replace("'s", "").replace("’s", ""))
    color = next((word for word in words if word in color_names()), None)
    for word in ("-".join(words), *reversed(words)):
        for form in (word, word.removesuffix("s")):
            if form in _called_for():
                return _called_for()[form][0], color or _called_for()[form][1]
            if is_icon(form) and form not in _marks()["never"]:
                return form, color
    return None, color


def added_colors(colors: Mapping[str, Color]) -> dict[str, str]:
    """A theme's colours beyond the stock ones, by the folded name of the type that each would colour."""
    return {folded(name): hex_of(levels) for name, levels in colors.items() if name not in color_names()}


def colors_like(chosen: Collection[str | None], colors: Mapping[str, Color]) -> set[str]:
    return {name for name, levels in colors.items() if hex_of(levels) in chosen}


def marks_for(types: Iterable[str], taken: Collection[str] = ()) -> dict[str, Mark]:
    """No type is dealt a colour that is `taken`."""
    wishes = {each: suggested(each) for each in types}
    icons = _dealt([icon for icon, _ in wishes.values()], _marks()["icons"], cycle(_marks()["icons"]))
    free = [color for color in _marks()["colors"] if color not in taken]
    colors = _dealt([None if color in taken else color for _, color in wishes.values()], free, map(_hue, count()))
    apt = [icon == wish for icon, (wish, _) in zip(icons, wishes.values(), strict=True)]
    return dict(zip(wishes, map(Mark, colors, icons, cycle(MOTIFS), apt), strict=False))


def deck_marks(titles: Mapping[str, str]) -> dict[str, Mark]:
    """By kind. Each deck's comes from its own name, unless an earlier deck of the pack has that colour."""
    wishes = []
    for kind, title in titles.items():
        turn = 0 if kind == CARDS else zlib.crc32(kind.encode()) % 9
        wishes.append(marks_for([*map(str, range(turn)), title])[title])
    colors = _dealt([each.color for each in wishes], _marks()["colors"], map(_hue, count()))
    return {
        kind: wish._replace(color=color, motif="rays") for kind, wish, color in zip(titles, wishes, colors, strict=True)
    }


@lru_cache(maxsize=64)
def back_mark(words: str) -> Mark:
    """From its words alone, so that a card added later has the same back."""
    icon, color = suggested(words)
    return Mark(
        color or _marks()["colors"][zlib.crc32(words.encode()) % len(_marks()["colors"])], icon or "sparkle", ""
    )


def _dealt(wishes: list[str | None], stock: list[str], more: Iterator[str]) -> list[str]:
    """Each wish goes to the first that makes it, and the others take what is left."""
    granted = {wish: index for index, wish in reversed(list(enumerate(wishes))) if wish}
    left = chain((each for each in stock if each not in granted), more)
    return [wish if wish and granted[wish] == index else next(left) for index, wish in enumerate(wishes)]


def _hue(number: int) -> str:
    return hex_of(colorsys.hsv_to_rgb(0.12 + number * _GOLDEN_TURN % 1, 0.62, 0.72 - 0.12 * (number % 3)))
