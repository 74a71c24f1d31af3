"""The values that the layouts of quests and tiles print."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from generator.engine.dice import Roll
from generator.games.imbroglio.likenesses import likeness_of
from generator.games.imbroglio.quest.bestiary import Bestiary, traits_of
from generator.games.imbroglio.quest.campaign import Campaign, campaign_with, quests_before
from generator.games.imbroglio.quest.conditions import noted_in, say_needs
from generator.games.imbroglio.quest.effect_base import effects_of
from generator.games.imbroglio.quest.model import Event, Quest, count_tiles, is_never, tiles_of
from generator.games.imbroglio.quest.notes import is_held
from generator.games.imbroglio.views.effects import (
    EffectView,
    drawable,
    effect_lines,
    paragraphs,
    rule_lines,
    rules_text,
    symbol_name,
)
from generator.games.imbroglio.views.figures import Lettering, TableRow
from generator.games.imbroglio.views.panels import depth, shelves
from generator.games.imbroglio.views.passages import panels_of
from generator.games.imbroglio.views.tracks import spaces_for
from generator.read.model import Pack, Record
from generator.read.phrases import Wording
from generator.typeset.expressions import Scope

_LINE = 115
"""About as many characters as a line of an event holds."""
_CARD_LINE, _CARD_LINES = 42, 5
"""Likewise under a monster's scores, and the lines that fit there."""


@dataclass(frozen=True, slots=True)
class EventView:
    """An event in one piece, with every branch in its place."""

    symbol: str | None
    title: str
    text: str
    requires: str | None
    otherwise: str | None
    optional: bool
    effects: tuple[EffectView, ...]
    paragraphs: tuple[tuple[EffectView, ...], ...]
    """The same lines, grouped to save room."""
    figures: tuple[TableRow, ...]
    gate: str | None
    """The sentence that says what it `requires`."""


class Track(NamedTuple):
    """Spaces to tick for a counter that the standing rules name."""

    name: str
    length: int
    thresholds: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TileGroup:
    """Tiles that a quest's set-up calls for."""

    type: str
    symbol: str | None
    label: str
    count: object


def tile_view(record: Record, pack: Pack, wording: Wording) -> Scope:
    symbol = drawable(record.fields.get("symbol"), pack)
    return {"symbol": symbol, "symbol_name": symbol_name(symbol, wording) if symbol else None}


def _event_view(event: Event, pack: Pack, wording: Lettering) -> EventView:
    words = wording.words["quest"]
    timed = wording.say(words["timed_event" if event.number else "opening"], n=event.number)
    title = symbol_name(event.symbol, wording) if event.symbol else timed
    as_list = {"needs": "{flags}", "needs_so": "{conditions}"}
    requires = say_needs(as_list, "needs", event.requires, pack, wording) if event.requires else None
    gate = say_needs(words, "without", event.requires, pack, wording) if event.requires else None
    lines = tuple(effect_lines(event.effects, 0, pack, wording))
    symbol = drawable(event.symbol, pack)
    story = event.text, requires, event.otherwise, event.optional
    return EventView(symbol, title, *story, lines, paragraphs(lines), wording.table(), gate)


def _bulk(event: EventView) -> int:
    """Roughly its lines of print, with one for its frame."""
    texts = [event.text, event.otherwise or "", *(" ".join(line.text for line in each) for each in event.paragraphs)]
    return (
        1 + len(event.figures) + event.optional + bool(event.requires) + sum(ceil(len(text) / _LINE) for text in texts)
    )


def _notes(quest: Quest, pack: Pack, wording: Wording) -> Scope:
    """How much the party may have to write down. No name is given away, but those that the standing rules give."""
    campaign, traits = campaign_with(quest.record, pack), Bestiary.of(quest.effects, quest.deck(pack), pack).rules

    def spaces(name: str) -> int:
        carried = campaign and name in campaign.carry.names
        return spaces_for(name, quest, quests_before(quest.record, pack) if carried else (), traits)

    asked = [need for need, _ in noted_in([each for rule in quest.rules for each in rule.conditions]) if need.least]
    named = [*(need.value for need in asked), *(name for each in effects_of(quest.rules) for name in each.counters)]
    tracks = tuple(
        # A threshold that varies is looked up in its table.
        Track(
            wording.name(name), spaces(name), tuple(n.least for n in asked if n.value == name and type(n.least) is int)
        )
        for name in dict.fromkeys(named)
    )
    others = dict.fromkeys(name for effect in quest.effects for name in effect.counters if name not in named)
    flags = {name for effect in quest.effects for name, sets in effect.flags.items() if sets and not is_held(name)}
    return {"flags": len(flags), "counters": len(others), "tallies": tuple(map(spaces, others)), "tracks": tracks}


def _shelved(quest: Quest, pack: Pack) -> Scope:
    panels = panels_of(quest, pack)
    found = {type: shelves([each for each in panels if each.type == type]) for type in ("timed", "random", "passage")}
    return {"shelves": found, "depth": sum(map(depth, found.values()))}


def _chapter(quest: Quest, pack: Pack, wording: Wording, phrase: str | None = None) -> str | None:
    if not (campaign := campaign_with(quest.record, pack)):
        return None
    number, words = campaign.place_of(quest.record) + 1, wording.words["campaign"]
    return wording.say(words[phrase or ("later" if number > 1 else "first")], n=number, name=campaign.record.name)


def _draws(quest: Quest, pack: Pack) -> bool:
    """Whether it needs the deck."""
    if quest.encounter or any(fight.extra is not None for fight in quest.fights):
        return True
    return any(each.draws for each in (*quest.effects, *effects_of(Bestiary.of(quest.effects, (), pack).rules)))


def _cards(monster: Record, wording: Wording) -> str:
    return wording.say(wording.words["quest"]["cards"], name=monster.name, n=monster.count)


def _tile_groups(quest: Quest, pack: Pack, wording: Lettering) -> tuple[TileGroup, ...]:
    names = wording.words["tile"]
    groups = [
        TileGroup("start", None, names["start"], 1),
        TileGroup("plain", None, names["plain"], wording.figure(quest.plain_tiles(pack))),
        TileGroup("timed", None, names["timed"], wording.figure(quest.timed_tiles(pack))),
    ]
    used = {drawable(event.symbol, pack) for event in quest.random}
    # In the ruleset's order, since the quest's own may hint at which one wins.
    for symbol in (each for each in dict.fromkeys(map(str.lower, pack.rules["symbols"])) if each in used):
        groups.append(TileGroup("random", symbol, symbol_name(symbol, wording), count_tiles(pack, "random", symbol)))
    return tuple(group for group in groups if group.count)


def _encounter(quest: Quest, pack: Pack, wording: Lettering) -> str | None:
    def shown(roll: str) -> str:
        return "–" if is_never(roll) else str(Roll.parse(roll, pack.rules["die"]))

    if quest.encounter and isinstance(rolls := quest.fields.get("encounter"), dict):
        return str(wording.letter({sizes: shown(roll) for sizes, roll in rolls.items()}))
    return quest.encounter and shown(quest.encounter)


def quest_view(record: Record, pack: Pack, _: Wording) -> Scope:
    quest = Quest.of(record, pack)
    wording = Lettering(pack, quest.players.faces)
    own_deck = "monsters" in record.fields
    timed, random = (tuple(_event_view(e, pack, wording) for e in each) for each in (quest.timed, quest.random))
    starts = tiles_of(pack, "start")
    return {
        "players": str(quest.players),
        "tile_groups": _tile_groups(quest, pack, wording),
        "encounter": _encounter(quest, pack, wording),
        "figures": wording.table(),
        "standing": {
            "paragraphs": paragraphs(list(rule_lines(quest.rules, 0, pack, wording))),
            "figures": wording.table(),
        },
        "chapter_of": _chapter(quest, pack, wording),
        "part_of": _chapter(quest, pack, wording, "part"),
        "start": wording.join([tile.name for tile in starts], "or"),
        "starts": len(starts),
        "deck": wording.join([_cards(monster, wording) for monster in quest.deck(pack)]) if own_deck else None,
        "minions": any(each.fields.get("minion") for each in pack.records["monsters"].values()),
        "draws": _draws(quest, pack),
        "minutes": quest.minutes and "–".join(dict.fromkeys(map(str, quest.minutes))),
        "rated": "difficulty" in record.fields or "minutes" in record.fields,
        **_notes(quest, pack, wording),
        "bulk": sum(map(_bulk, timed + random)),
        "opening": quest.opening and _event_view(quest.opening, pack, wording),
        "timed_events": timed,
        "random_events": random,
        **_shelved(quest, pack),
    }


def monster_view(record: Record, pack: Pack, wording: Wording) -> Scope:
    traits = rules_text(traits_of(record), pack, wording) if "traits" in record.fields else ""
    texts = f"{traits}\n{record.fields.get('flavor', '')}".replace("*", "").splitlines() if traits else []
    wordy = sum(ceil(len(text) / _CARD_LINE) for text in texts) > _CARD_LINES
    return {"traits": traits, "wordy": wordy, "likeness": likeness_of(record, pack)}


def campaign_view(record: Record, pack: Pack, wording: Wording) -> Scope:
    campaign = Campaign.of(record, pack)
    effects, sizes = [each for quest in campaign.quests for each in quest.effects], campaign.sizes
    counters = {name for effect in effects for name in effect.counters}
    return {
        "chapters": tuple(quest.record.name for quest in campaign.quests),
        "carried": tuple({"name": wording.name(name), "counter": name in counters} for name in campaign.carry.names),
        "left": wording.join([wording.name(name) for name in campaign.carry.left]),
        "players": "–".join(dict.fromkeys(map(str, [*sizes[:1], *sizes[-1:]]))),
        "seats": sizes[-1] if sizes else 1,
    }
