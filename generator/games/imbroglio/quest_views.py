"""The values that the layouts of quests and tiles print."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.engine.dice import Roll
from generator.games.imbroglio.effects import Branch, Effect, Fight, needs_text
from generator.games.imbroglio.model import Event, Quest, count_tiles, tiles_of
from generator.layout.expressions import Scope
from generator.packs.model import Pack, Record
from generator.packs.phrases import Wording


@dataclass(frozen=True, slots=True)
class EffectView:
    """One line of an event: an effect, or the label of a branch."""

    kind: str
    text: str
    depth: int
    """How far it is indented: a branch's label one step from its effect, and its lines another."""
    leads: bool
    """Whether the lines after it belong to it."""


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


def branch_text(branch: Branch, wording: Wording) -> str:
    return wording.say(wording.words["effects"]["branches"][branch.kind], text=branch.text)


def _effect_lines(effects: Sequence[Effect], depth: int, pack: Pack, wording: Wording) -> Iterator[EffectView]:
    for effect in effects:
        yield EffectView(effect.name, effect.text(pack, wording), depth, bool(effect.branches))
        for branch in effect.branches:
            label = branch_text(branch, wording)
            lines = list(_effect_lines(branch.effects, depth + 2, pack, wording))
            if not lines:
                label = f"{label} {wording.say(wording.words['effects']['nothing'])}"
            yield EffectView(branch.kind, label, depth + 1, bool(lines))
            yield from lines


def _event_view(event: Event, pack: Pack, wording: Wording) -> EventView:
    timed = wording.say(wording.words["quest"]["timed_event"], n=event.number)
    title = _symbol_name(event.symbol, wording) if event.symbol else timed
    requires = needs_text(event.requires, wording) or None
    effects = tuple(_effect_lines(event.effects, 0, pack, wording))
    return EventView(_drawable(event.symbol, pack), title, event.text, requires, event.otherwise, effects)


def _tile_groups(quest: Quest, pack: Pack, wording: Wording) -> tuple[TileGroup, ...]:
    names = wording.words["tile"]
    groups = [
        TileGroup("start", None, names["start"], 1),
        TileGroup("plain", None, names["plain"], quest.plain_tiles(pack)),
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
        "starts": len(starts),
        "deck": wording.join([monster.name for monster in quest.deck(pack)]) if own_deck else None,
        "draws": bool(quest.encounter)
        or any(isinstance(each, Fight) and each.extra is not None for each in quest.effects),
        "timed_events": tuple(_event_view(event, pack, wording) for event in quest.timed),
        "random_events": tuple(_event_view(event, pack, wording) for event in quest.random),
    }
