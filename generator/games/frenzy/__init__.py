"""Imaginary FRENZY, a d20 brawl."""

from pathlib import Path

from generator.games.asides import Asides
from generator.games.frenzy.accessories import ACCESSORIES, evening
from generator.games.frenzy.checks import check_pack
from generator.games.frenzy.components import TEMPLATES
from generator.games.frenzy.drawings import DRAWINGS
from generator.games.frenzy.effects import special_schemas
from generator.games.frenzy.facts import book_facts
from generator.games.frenzy.virtual_table import virtual_table
from generator.games.game import Balance, Game
from generator.games.hosting import Hosting


def _balance() -> Balance:
    from generator.games.frenzy import balance

    return balance


def _asides() -> Asides:
    from generator.games.frenzy.asides import asides

    return asides


def _hosting() -> Hosting:
    from generator.games.frenzy import hosting

    return hosting


FRENZY = Game(
    "frenzy",
    Path(__file__).parent / "schemas",
    [TEMPLATES],
    check_pack,
    DRAWINGS,
    book_facts,
    evening,
    ACCESSORIES,
    definitions=special_schemas(),
    balance=_balance,
    table=virtual_table,
    asides=_asides,
    hosting=_hosting,
)
