"""A quest as the rules see it, with the tiles and monsters that it uses."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, cast

from generator.engine.dice import Roll
from generator.games.imbroglio.fight.roster import wandering
from generator.games.imbroglio.quest.belongings import Ally, Belonging
from generator.games.imbroglio.quest.conditions import Need, read_needs
from generator.games.imbroglio.quest.effect_base import (
    IN_EVENT,
    Effect,
    QuestRule,
    effects_of,
    every_effect,
    read_effects,
    read_rules,
)
from generator.games.imbroglio.quest.fights import Fight
from generator.games.imbroglio.quest.sizes import sized, varying
from generator.read.model import Pack, Record
from generator.read.nodes import Origin, Step


@dataclass(frozen=True, eq=False)
class Event:
    symbol: str | None
    """None for a timed event, and for the opening."""
    number: int
    """A timed event's place in the order, from 1. The opening is 0."""
    text: str
    requires: tuple[Need, ...]
    otherwise: str | None
    optional: bool
    effects: tuple[Effect, ...]
    origin: Origin

    @classmethod
    def of(cls, symbol: str | None, number: int, fields: Mapping[str, Any], origin: Origin) -> Event:
        requires = read_needs(fields.get("requires", []), origin.at("requires"), IN_EVENT)
        effects = read_effects(fields, "effects", origin)
        otherwise, optional = fields.get("otherwise"), fields.get("optional", False)
        return cls(symbol, number, fields["text"], requires, otherwise, optional, effects, origin)

    @property
    def label(self) -> str:
        if self.symbol:
            return f"the {self.symbol} event"
        return f"timed event {self.number}" if self.number else "the opening"


@dataclass(frozen=True)
class Quest:
    record: Record
    fields: Mapping[str, Any]
    """The record's, for the size of party if that is known."""
    players: Roll
    encounter: str | None
    """The roll as written, or None for never."""
    opening: Event | None
    timed: tuple[Event, ...]
    random: tuple[Event, ...]
    rules: tuple[QuestRule, ...]

    @classmethod
    def of(cls, record: Record, pack: Pack, heroes: int | None = None) -> Quest:
        """Without `heroes` it serves for printing and for counting pieces, but not for play."""
        rules = pack.rules
        return _read(record, heroes, rules["min_players"], rules["max_players"], rules["encounter"])

    def for_party(self, heroes: int, pack: Pack) -> Quest:
        return Quest.of(self.record, pack, heroes) if self.figures else self

    @cached_property
    def figures(self) -> list[tuple[tuple[Step, ...], Mapping[str, Any]]]:
        """Those that vary by the size of party, each with its path in the record."""
        return list(varying(dict(self.record.fields)))

    @property
    def events(self) -> tuple[Event, ...]:
        return ((self.opening,) if self.opening else ()) + self.timed + self.random

    @property
    def minutes(self) -> tuple[int, int] | None:
        """The two ends of what it lists."""
        ends = re.findall(r"\d+", str(self.record.fields.get("minutes", "")))
        return (int(ends[0]), int(ends[-1])) if ends else None

    @cached_property
    def effects(self) -> list[Effect]:
        """All of them, with those in branches and rules."""
        return [*(effect for event in self.events for effect in every_effect(event.effects)), *effects_of(self.rules)]

    @cached_property
    def every_rule(self) -> list[QuestRule]:
        """With those of its fights, treasure and allies."""
        return [*self.rules, *(rule for effect in self.effects for rule in effect.rules)]

    @cached_property
    def needs(self) -> list[Need]:
        """All that it ever asks."""
        asked = [*(each.requires for each in self.events), *(each.needs for each in self.effects)]
        return [need for needs in (*asked, *(rule.conditions for rule in self.every_rule)) for need in needs]

    @cached_property
    def belongings(self) -> list[Belonging]:
        return [effect for effect in self.effects if isinstance(effect, Belonging)]

    @cached_property
    def fights(self) -> list[Fight]:
        return [effect for effect in self.effects if isinstance(effect, Fight)]

    @property
    def allies(self) -> list[Ally]:
        return [each for each in self.belongings if isinstance(each, Ally)]

    @property
    def symbols(self) -> set[str]:
        return {str(event.symbol).lower() for event in self.random}

    def tiles(self, pack: Pack) -> list[Record]:
        """H2: those that it may shuffle into the stack, copy by copy. `plain_tiles` and `timed_tiles` say how many."""
        symbols = self.symbols
        return [
            tile
            for tile in pack.records["tiles"].values()
            if tile.fields["type"] in ("plain", "timed")
            or (tile.fields["type"] == "random" and tile.fields.get("symbol", "").lower() in symbols)
            for _ in range(tile.count)
        ]

    def plain_tiles(self, pack: Pack) -> int:
        """How many go into the stack."""
        return cast(int, self.fields.get("plain_tiles", count_tiles(pack, "plain")))

    def timed_tiles(self, pack: Pack) -> int:
        """How many go into the stack."""
        return cast(int, self.fields.get("timed_tiles", count_tiles(pack, "timed") if self.timed else 0))

    def deck(self, pack: Pack) -> list[Record]:
        """H2, H7 and H11: its own monsters, or else all but the bosses and the invincible."""
        named = [pack.find("monsters", each) for each in self.record.fields.get("monsters", ())]
        chosen = dict.fromkeys(named) or pack.records["monsters"].values()
        return wandering(filter(None, chosen))


@lru_cache(maxsize=256)
def _read(record: Record, heroes: int | None, fewest: int, most: int, usual_encounter: str) -> Quest:
    """Remembered, since checks, counts of pieces and pages all ask for each quest, and for each size of party."""
    fields, at = sized(dict(record.fields), heroes), record.origin.at
    players = Roll.parse(fields.get("players", f"{fewest}+"), most)
    encounter = fields.get("encounter", usual_encounter)
    if isinstance(encounter, dict):
        encounter = min(encounter.values(), key=is_never)
    timed = (Event.of(None, n + 1, one, at("timed_events", n)) for n, one in enumerate(fields.get("timed_events", ())))
    random = (Event.of(key, 0, each, at("random_events", key)) for key, each in fields.get("random_events", {}).items())
    opening = Event.of(None, 0, fields["opening"], at("opening")) if "opening" in fields else None
    encounter = None if is_never(encounter) else encounter
    standing = read_rules(fields, "rules", record.origin, "quest")
    return Quest(record, fields, players, encounter, opening, tuple(timed), tuple(random), standing)


def is_never(encounter: str) -> bool:
    return encounter.lower() == "never"


def quests_of(pack: Pack) -> tuple[Quest, ...]:
    """Those in the box."""
    return tuple(Quest.of(record, pack) for record in pack.records["quests"].values() if record.count)


@lru_cache(maxsize=32)
def tiles_of(pack: Pack, tile_type: str, symbol: str | None = None) -> Sequence[Record]:
    """Remembered, since every quest asks for them."""
    tiles = [tile for tile in pack.records["tiles"].values() if tile.count and tile.fields["type"] == tile_type]
    return [tile for tile in tiles if symbol is None or tile.fields.get("symbol", "").lower() == symbol.lower()]


def count_tiles(pack: Pack, tile_type: str, symbol: str | None = None) -> int:
    return sum(tile.count for tile in tiles_of(pack, tile_type, symbol))
