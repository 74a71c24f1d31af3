"""A deck's columns: the role of each, and what its layout calls it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from generator.diagnostics import nearest
from generator.games.plain.art import ArtFinder
from generator.games.plain.marks import color_names, icon_names, is_color, is_icon
from generator.read.own_kinds import Column
from generator.read.reading import HIDDEN, VALUE, Reading, Why
from generator.read.tables.guessing.columns import PICTURE, Texts, guess_roles, more_pictures, off_the_card
from generator.read.tables.headings import ROLES, usual_role, variable
from generator.typeset.icon_files import icon_key
from generator.typeset.images import split_part

_UNPRINTED = ("count", "art_fit", "art_focus")
"""Roles that a column keeps when it is hidden in its sheet, since they put nothing on the card."""


def with_roles(reading: Reading, values: Mapping[str, Texts], wanted: Collection[str], art: ArtFinder) -> Reading:
    """With a role for every column. `wanted` are the variables that the deck's own layout and its schema name."""
    named = {heading for heading in values if variable(heading) in wanted}
    off = {
        heading: why
        for heading, why in {**off_the_card(values), **reading.left_off}.items()
        if heading in values and heading not in (*reading.columns, *named)
        if not (why is Why.HIDDEN and usual_role(heading) in (*_UNPRINTED, *wanted))
    }
    suits: dict[str, Callable[[Texts], bool]] = {
        "color": lambda texts: _but_for_slips(texts, is_color, color_names),
        "icon": lambda texts: _but_for_slips(
            texts,
            lambda text: is_icon(text) or icon_key(split_part(text)[0]) in art.icons,
            lambda: {*icon_names(), *art.icons},
        ),
        # Many a table describes art that is yet to be drawn.
        "art": lambda texts: not texts or any(" " not in t or PICTURE.fullmatch(t) or art.matches(t) for t in texts),
    }
    roles = guess_roles(values, {**dict.fromkeys(off, HIDDEN), **reading.columns}, named, suits)
    off |= more_pictures({heading: texts for heading, texts in values.items() if heading not in (*roles, *named)})
    columns = {heading: HIDDEN if heading in off else roles.get(heading, VALUE) for heading in values}
    return replace(reading, columns=columns, left_off=off)


def _but_for_slips(texts: Texts, test: Callable[[str], bool], names: Callable[[], Collection[str]]) -> bool:
    """A few slips leave a column its role, so that they are reported and not printed."""
    others = [text for text in texts if not test(text)]
    return len(others) * 3 <= len(texts) and all(text[0] == "#" or nearest(text, names()) for text in set(others))


def columns_of(roles: Mapping[str, str]) -> dict[str, Column]:
    columns, taken = {}, set(ROLES)
    for heading, role in roles.items():
        name = role if role in ROLES else unused(variable(heading), "_", taken)
        aliases = tuple(
            each for each in dict.fromkeys([variable(heading), heading]) if each != name and each.isidentifier()
        )
        columns[heading] = Column(name, heading, _label(heading), None if role == VALUE else role, aliases)
    return columns


def unused(name: str, joint: str, taken: set[str]) -> str:
    """With a number if it needs one. It is then taken."""
    free = next(each for each in (name, *(f"{name}{joint}{n}" for n in range(2, len(taken) + 3))) if each not in taken)
    taken.add(free)
    return free


def _label(heading: str) -> str:
    """Ruby saves a key as `:title`."""
    spaced = heading.replace("_", " ").strip(": ") or heading
    return spaced[0].upper() + spaced[1:] if spaced else spaced
