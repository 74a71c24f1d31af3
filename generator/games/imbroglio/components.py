"""The values that Imbroglio's layouts print."""

from __future__ import annotations

from generator.diagnostics import counted
from generator.games.game import Component
from generator.games.imbroglio.fight.views import FIGHT_COMPONENTS
from generator.games.imbroglio.quest_views import quest_view, tile_view
from generator.packs.model import Record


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


COMPONENTS = {
    "monsters": Component(lambda *_: {}, _monster_summary),
    "tiles": Component(tile_view, _tile_summary),
    "quests": Component(quest_view, _quest_summary),
    **FIGHT_COMPONENTS,
}
