"""The values that the layouts of quests and tiles print."""

from __future__ import annotations

from dataclasses import dataclass

from generator.engine.dice import Roll
from generator.games.imbroglio.model import Event, Quest, count_tiles, tiles_of
from generator.layout.expressions import Scope
from generator.packs.model import Pack, Record
from generator.packs.phrases import Wording


@dataclass(frozen=True, slots=True)
class EffectView:
    kind: str
    text: str


@dataclass(frozen=True, slots=True)
class EventView:
    symbol: str | None
    title: str
    text: str
    requires: str | None
    otherwise: str | None
    effects: tuple[EffectView, ...]


@dataclass(frozen=True, slots=True)
class TileGroup:
    """Tiles that a quest's set-up calls for."""

    type: str
    symbol: str | None
    label: str
    count: int


def _symbol_name(symbol: str, wording: Wording) -> str:
    return str(wording.words["symbols"].get(symbol.lower(), symbol.replace("-", " ").capitalize()))


def _drawable(symbol: str | None, pack: Pack) -> str | None:
    """An unknown symbol has been reported already, and is not drawn."""
    return symbol.lower() if symbol and symbol.lower() in map(str.lower, pack.rules["symbols"]) else None


def tile_view(record: Record, pack: Pack, wording: Wording) -> Scope:
    symbol = _drawable(record.fields.get("symbol"), pack)
    return {"symbol": symbol, "symbol_name": _symbol_name(symbol, wording) if symbol else None}


def _event_view(event: Event, number: int, pack: Pack, wording: Wording) -> EventView:
    words = wording.words["quest"]
    title = _symbol_name(event.symbol, wording) if event.symbol else wording.say(words["timed_event"], n=number)
    requires = wording.join([wording.say(words["flag"], flag=flag) for flag in event.requires]) or None
    effects = tuple(EffectView(effect.name, effect.text(pack, wording)) for effect in event.effects)
    return EventView(_drawable(event.symbol, pack), title, event.text, requires, event.otherwise, effects)


def _tile_groups(quest: Quest, pack: Pack, wording: Wording) -> tuple[TileGroup, ...]:
    names = wording.words["tile"]
    groups = [
        TileGroup("start", None, names["start"], 1),
        TileGroup("plain", None, names["plain"], count_tiles(pack, "plain")),
        TileGroup("timed", None, names["timed"], quest.timed_tiles(pack)),
    ]
    for symbol in filter(None, (_drawable(event.symbol, pack) for event in quest.random)):
        groups.append(TileGroup("random", symbol, _symbol_name(symbol, wording), count_tiles(pack, "random", symbol)))
    return tuple(group for group in groups if group.count)


def quest_view(record: Record, pack: Pack, wording: Wording) -> Scope:
    quest = Quest.of(record, pack)
    own_deck = "monsters" in record.fields
    starts = tiles_of(pack, "start")
    return {
        "players": str(quest.players),
        "encounter": quest.encounter and str(Roll.parse(quest.encounter, pack.rules["die"])),
        "tile_groups": _tile_groups(quest, pack, wording),
        "start": wording.join([tile.name for tile in starts], "or"),
        "deck": wording.join([monster.name for monster in quest.deck(pack)]) if own_deck else None,
        "timed_events": tuple(_event_view(event, n, pack, wording) for n, event in enumerate(quest.timed, 1)),
        "random_events": tuple(_event_view(event, 0, pack, wording) for event in quest.random),
    }
