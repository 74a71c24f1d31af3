"""Imbroglio, a co-operative dungeon crawl."""

from pathlib import Path

from generator.games.asides import Asides
from generator.games.game import Balance, Game
from generator.games.hosting import Hosting
from generator.games.imbroglio.checks import check_pack
from generator.games.imbroglio.components import COMPONENTS
from generator.games.imbroglio.drawings import DRAWINGS
from generator.games.imbroglio.effects import effect_schema
from generator.games.imbroglio.facts import book_facts
from generator.games.imbroglio.fight.effects import ability_effect_schema
from generator.games.imbroglio.table.evening import evening
from generator.games.imbroglio.table.pieces import ACCESSORIES
from generator.games.imbroglio.table.virtual import virtual_table

_ENCOUNTER = {
    "type": ["string", "integer"],
    "pattern": r"^([0-9]{1,3} *(\+|[-–] *[0-9]{1,3})?|[Nn]ever|NEVER)$",
    "x-expects": "a roll such as `5+`, or `never`",
}


def _balance() -> Balance:
    from generator.games.imbroglio import balance

    return balance


def _asides() -> Asides:
    from generator.games.imbroglio.asides import asides

    return asides


def _hosting() -> Hosting:
    from generator.games.imbroglio.table import hosting

    return hosting


IMBROGLIO = Game(
    "imbroglio",
    Path(__file__).parent / "schemas",
    COMPONENTS,
    check_pack,
    DRAWINGS,
    book_facts,
    evening,
    ACCESSORIES,
    definitions={"effect": effect_schema(), "ability-effect": ability_effect_schema(), "encounter": _ENCOUNTER},
    open_words=["symbols"],
    balance=_balance,
    table=virtual_table,
    asides=_asides,
    hosting=_hosting,
)
