"""Which column is the title, which the text, and so on. Whatever has no such role is a labelled value."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence

from generator.decks.art import ArtFinder, names_an_image
from generator.decks.marks import is_color, is_icon
from generator.packs.own_kinds import Column
from generator.packs.tables.headings import folded

HIDDEN, VALUE = "hidden", "value"

_HOW_MANY = " ".join(
    f"{lead}-{what}"
    for what in ("copies", "cards", "in-deck")
    # `of` is what is left of `# of`.
    for lead in ("number-of", "no-of", "num-of", "nr-of", "of", "number", "num", "how-many", "qty", "quantity")
)
_USUAL_NAMES = {
    "name": "name title card-name card-title cardname card nom titre titel nombre título titulo nome naam название",
    "text": "text rules-text rule-text card-text rules effect effects effect-text ability abilities ability-text "
    "description desc body prompt question front "
    "texte effet beschreibung effekt texto efecto descripción testo текст",
    "type": "type card-type category kind suit class faction element typ tipo catégorie kategorie categoría тип",
    "cost": "cost mana-cost mana energy-cost price coût cout kosten coste costo стоимость",
    "flavor": "flavor flavour flavor-text flavour-text quote lore fluff",
    "art": "art image picture illustration artwork img photo pic art-file image-file image-path filename file bild",
    "count": f"count copies qty quantity {_HOW_MANY} card-count how-many copies-in-deck count-in-deck "
    "anzahl quantité cantidad количество",
    "color": "color colour card-color card-colour couleur farbe",
    "icon": "icon emblem symbol",
    "back": "back card-back back-image back-art back-text",
    "id": "id card-id",
    "art_fit": "art-fit",
    "art_focus": "art-focus",
}
"""Where a table has several for one role, the first here takes it."""
ROLES = {role: names.split() for role, names in _USUAL_NAMES.items()}
_NUMBER = re.compile(r"[-+#]?[0-9.,]+")
_LONGEST_TITLE, _LONGEST_TYPE = 32, 70


def variable(heading: str) -> str:
    """What a layout calls a column: `Hit Points` is `hit_points`."""
    name = folded(heading).replace("-", "_")
    return name if name.isidentifier() else f"column_{name}".rstrip("_")


def usual_role(heading: str) -> str | None:
    plain = folded(heading)
    return next((role for role, names in ROLES.items() if plain in names), None)


def role_called(word: str) -> str | None:
    """In `columns`, a role goes by any of its usual headings."""
    return folded(word) if folded(word) in (HIDDEN, VALUE) else usual_role(word)


def choose_columns(values: Mapping[str, Sequence[str]], given: Mapping[str, str], art: ArtFinder) -> dict[str, Column]:
    """`values` are each heading's texts that are not empty, and `given` the roles that the designer has fixed."""
    roles = dict(given)
    suits: dict[str, Callable[[Sequence[str]], bool]] = {
        "name": lambda texts: sum(map(len, texts)) <= _LONGEST_TYPE * len(texts) or _has_other_text(values),
        "type": lambda texts: _mostly(texts, lambda text: len(text) <= _LONGEST_TYPE),
        "color": lambda texts: _mostly(texts, is_color),
        "icon": lambda texts: _mostly(texts, is_icon),
        # Many a table describes art that is yet to be drawn.
        "art": lambda texts: (
            not texts or any(" " not in each or names_an_image(each) or art.find(each) for each in texts)
        ),
    }
    plain = {heading: folded(heading) for heading in values}
    for role, names in ROLES.items():
        named = (heading for name in names for heading in values if plain[heading] == name and heading not in roles)
        fitting = sorted((each for each in named if suits.get(role, _any)(values[each])), key=lambda h: not values[h])
        if fitting and role not in roles.values():
            roles[fitting[0]] = role
    _by_content(values, roles, art)
    columns, taken = {}, set(ROLES)
    for heading in values:
        role_of = roles.get(heading, VALUE)
        name = role_of if role_of in ROLES else _unused(variable(heading), taken)
        aliases = tuple(
            each for each in dict.fromkeys([variable(heading), heading]) if each != name and each.isidentifier()
        )
        columns[heading] = Column(name, heading, _label(heading), None if role_of == VALUE else role_of, aliases)
    return columns


def _by_content(values: Mapping[str, Sequence[str]], roles: dict[str, str], art: ArtFinder) -> None:
    """Where no heading has a usual name, what a column holds may still show its role."""

    def claim(role: str, suits: Callable[[Sequence[str]], bool]) -> None:
        free = (heading for heading, texts in values.items() if texts and heading not in roles and suits(texts))
        if role not in roles.values() and (heading := next(free, None)) is not None:
            roles[heading] = role

    def names(texts: Sequence[str]) -> bool:
        short = _mostly(texts, lambda text: len(text) <= _LONGEST_TITLE and not _NUMBER.fullmatch(text))
        return short and max(map(len, texts)) <= 2 * _LONGEST_TITLE

    claim("art", lambda texts: _mostly(texts, lambda text: names_an_image(text) and bool(art.find(text))))
    # Beside a text, a title comes first: the `Answer` after a `Question` is none.
    headings = list(values)
    text = next((heading for heading in headings if roles.get(heading) == "text"), None)
    before = [values[heading] for heading in (headings[: headings.index(text)] if text else headings)]
    most = max(map(len, values.values()), default=0)
    claim("name", lambda texts: any(texts is each for each in before) and len(set(texts)) * 2 > most and names(texts))
    claim("text", lambda texts: sum(map(len, texts)) > _LONGEST_TITLE * len(texts) and "name" not in roles.values())
    if "text" not in roles.values():
        claim("name", lambda texts: len(texts) == most)


def _has_other_text(values: Mapping[str, Sequence[str]]) -> bool:
    """A column of sentences under `Card` is the text, where no other is."""
    return any(usual_role(heading) == "text" for heading in values)


def _any(_: Sequence[str]) -> bool:
    return True


def _mostly(texts: Sequence[str], test: Callable[[str], bool]) -> bool:
    """A few slips leave a column its role, so that they are reported and not printed."""
    return sum(map(test, texts)) * 3 >= len(texts) * 2


def _unused(name: str, taken: set[str]) -> str:
    free = next(each for each in (name, *(f"{name}_{n}" for n in range(2, len(taken) + 3))) if each not in taken)
    taken.add(free)
    return free


def _label(heading: str) -> str:
    spaced = heading.replace("_", " ").strip() or heading
    return spaced[0].upper() + spaced[1:] if spaced else spaced
