"""A battle template, as the rules see it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from generator.engine.dice import Roll
from generator.packs.model import Record, Settings

EFFECT_ORDER = ("damage", "drain", "heal", "charge", "recoil")
"""H3: the order in which one roll resolves."""

Effect = tuple[str, int]


@dataclass(frozen=True, slots=True)
class Outcome:
    roll: Roll
    effects: tuple[Effect, ...]

    def amount(self, name: str) -> int:
        return dict(self.effects).get(name, 0)


@dataclass(frozen=True, slots=True)
class Move:
    kind: str
    """`basic`, `charge` or `healing`."""
    cost: int
    rolls: int
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True, slots=True)
class Special:
    when: str
    health_at_most: int | None
    roll: Roll | None
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class Template:
    health: int
    max_charge: int
    attacks: tuple[Move, ...]
    healing: Move
    special: Special | None

    @classmethod
    def of(cls, record: Record, rules: Settings) -> Template:
        fields, die = record.fields, rules["die"]
        attacks = tuple(
            Move("charge" if attack["cost"] else "basic", attack["cost"], attack["rolls"], _outcomes(attack, die))
            for attack in fields["attacks"]
        )
        healing = Move("healing", rules["healing_cost"], 1, _outcomes(fields["healing"], die))
        special = _special(fields["special"], die) if "special" in fields else None
        return cls(fields["health"], fields.get("max_charge", rules["max_charge"]), attacks, healing, special)


def _outcomes(move: Mapping[str, Any], die: int) -> tuple[Outcome, ...]:
    return tuple(
        Outcome(Roll.parse(each["roll"], die), tuple((name, each[name]) for name in EFFECT_ORDER if each.get(name)))
        for each in move["outcomes"]
    )


def _special(fields: Mapping[str, Any], die: int) -> Special:
    roll = Roll.parse(fields["roll"], die) if "roll" in fields else None
    effects = tuple(pair for effect in fields["effects"] for pair in effect.items())
    return Special(fields["when"], fields.get("health_at_most"), roll, effects)
