"""The values that Imbroglio's layouts print."""

from __future__ import annotations

from generator.diagnostics import counted
from generator.games.game import Component
from generator.games.imbroglio.fight.roster import limits_of, spend
from generator.games.imbroglio.fight.views import FIGHT_COMPONENTS
from generator.games.imbroglio.model import SCORES
from generator.games.imbroglio.quest_views import quest_view, tile_view
from generator.layout.expressions import Scope
from generator.packs.model import Pack, Record


def _monster_summary(record: Record) -> str:
    fields = record.fields
    return f"{fields['style']}{' boss' * fields['boss']}, challenge {fields['challenge']}, life {fields['life']}"


def _tile_summary(record: Record) -> str:
    fields = record.fields
    return f"{fields['type']}{' ' + fields['symbol'] if 'symbol' in fields else ''}, doors {', '.join(fields['doors'])}"


def _quest_summary(record: Record) -> str:
    fields = record.fields
    symbols = ", ".join(fields.get("random_events", ())) or "none"
    return f"{counted(len(fields.get('timed_events', ())), 'timed event')}, symbols {symbols}"


def _example_hero(pack: Pack) -> dict[str, int]:
    """A fighter that spends the points in turn on what a fighter wants, so that it is legal under any rules."""
    floors = {score: limits_of(score, pack)[0] for score in SCORES}
    return spend(floors, ("melee", "life", "defense", "speed", "melee", "speed", "melee", "will"), pack)


def rulebook_facts(pack: Pack) -> Scope:
    die = pack.rules["combat_die"]
    return {
        # In this order an ordinary die stands in for a combat die.
        "combat_faces": tuple(face for face in ("blank", "defend", "attack") for _ in range(die[face])),
        "example_hero": _example_hero(pack),
    }


COMPONENTS = [
    Component("monsters", lambda *_: {}, _monster_summary),
    Component("tiles", tile_view, _tile_summary),
    Component("quests", quest_view, _quest_summary),
    *FIGHT_COMPONENTS,
]
