"""A quest as the rules see it, with the tiles and monsters that it uses."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from generator.engine.dice import Roll
from generator.games.game import listed_in
from generator.games.imbroglio.effects import Effect, Lose, SetFlag, Win, read_effects
from generator.packs.model import Pack, Record
from generator.packs.nodes import Origin

SCORES = ("melee", "ranged", "magic", "defense", "will", "speed", "life")
"""P1: a hero's scores."""


@dataclass(frozen=True, eq=False)
class Event:
    symbol: str | None
    """None for a timed event."""
    text: str
    requires: tuple[str, ...]
    otherwise: str | None
    effects: tuple[Effect, ...]
    origin: Origin

    @classmethod
    def of(cls, symbol: str | None, fields: Mapping[str, Any], origin: Origin) -> Event:
        effects = tuple(
            effect
            for index, written in enumerate(fields.get("effects", ()))
            for effect in read_effects(written, origin.at("effects", index))
        )
        return cls(
            symbol, fields["text"], tuple(listed_in(fields, "requires")), fields.get("otherwise"), effects, origin
        )

    @property
    def ending(self) -> Effect | None:
        """The effect that ends the quest. None after it is carried out."""
        return next((effect for effect in self.effects if isinstance(effect, Win | Lose)), None)

    @property
    def sets(self) -> list[str]:
        return [effect.value for effect in self.effects if isinstance(effect, SetFlag)]


@dataclass(frozen=True)
class Quest:
    record: Record
    players: Roll
    encounter: str | None
    """The roll as written, or None for never."""
    timed: tuple[Event, ...]
    random: tuple[Event, ...]

    @classmethod
    def of(cls, record: Record, pack: Pack) -> Quest:
        fields, rules, at = record.fields, pack.rules, record.origin.at
        players = Roll.parse(fields.get("players", f"{rules['min_players']}+"), rules["max_players"])
        encounter = fields.get("encounter", rules["encounter"])
        timed = [Event.of(None, each, at("timed_events", n)) for n, each in enumerate(fields.get("timed_events", ()))]
        random = [
            Event.of(key, each, at("random_events", key)) for key, each in fields.get("random_events", {}).items()
        ]
        return cls(record, players, None if is_never(encounter) else encounter, tuple(timed), tuple(random))

    @property
    def events(self) -> tuple[Event, ...]:
        return self.timed + self.random

    def timed_tiles(self, pack: Pack) -> int:
        """How many go into the stack."""
        return int(self.record.fields.get("timed_tiles", count_tiles(pack, "timed") if self.timed else 0))

    def deck(self, pack: Pack) -> list[Record]:
        """H2 and H7: its own monsters, or else all but the bosses."""
        named = [pack.find("monsters", each) for each in self.record.fields.get("monsters", ())]
        chosen = dict.fromkeys(named) or pack.records["monsters"].values()
        return [monster for monster in chosen if monster and monster.count and not monster.fields["boss"]]


def is_never(encounter: str) -> bool:
    return encounter.lower() == "never"


def tiles_of(pack: Pack, tile_type: str, symbol: str | None = None) -> list[Record]:
    return [
        tile
        for tile in pack.records["tiles"].values()
        if tile.count
        and tile.fields["type"] == tile_type
        and (symbol is None or tile.fields.get("symbol", "").lower() == symbol.lower())
    ]


def count_tiles(pack: Pack, tile_type: str, symbol: str | None = None) -> int:
    return sum(tile.count for tile in tiles_of(pack, tile_type, symbol))
