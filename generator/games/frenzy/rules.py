"""FRENZY's ruleset, and the figures that follow from it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from generator.diagnostics import UsageError
from generator.engine.dice import Roll
from generator.games.frenzy.model import Move, Template
from generator.read.model import Settings

_FEWEST_FOES = 2


class Revival(NamedTuple):
    roll: Roll
    health: int
    charge: int


@dataclass(frozen=True)
class Ruleset:
    """The rules with their rolls read. A copy in another process equals them, so a duel solved there is remembered."""

    values: Mapping[str, Any] = field(hash=False)
    die: int
    opening_roll: Roll
    recovery_roll: Roll
    revivals: tuple[Revival, ...]

    @classmethod
    def of(cls, rules: Settings) -> Ruleset:
        die, revive = rules["die"], rules["resuscitation"]
        revivals = tuple(
            Revival(Roll.parse(each["roll"], die), each["health"], each["charge"])
            for each in (revive["weak"], revive["strong"])
        )
        opening, recovery = (Roll.parse(text, die) for text in (rules["opening_roll"], rules["knocked_out"]["roll"]))
        return cls(rules.values, die, opening, recovery, revivals)

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def minutes(self, turns: float, mode: str) -> float:
        return float(turns * self["seconds_per_turn"] * self["pace_percent"][mode] / 100 / 60)


def published_range(published: Mapping[str, Any]) -> tuple[int, int]:
    shortest, longest = published["minutes"].split("-")
    return int(shortest), int(longest)


@dataclass(frozen=True, slots=True)
class BossBonus:
    """P19: what the boss gains against so many foes."""

    foes: int
    health_times: int
    basic: int
    charge: int

    @classmethod
    def against(cls, foes: int, rules: Settings | Ruleset) -> BossBonus:
        boss = rules["boss"]
        basic, charge = foes // boss["foes_per_basic_bonus"], foes * boss["charge_bonus_per_foe"]
        return cls(foes, foes * boss["health_per_foe"], basic, charge)


def handicaps(rules: Settings | Ruleset) -> dict[int, Mapping[str, int]]:
    """The house rule that evens a boss game out, for each number of foes that it covers."""
    return {each["foes"]: each for each in rules["boss"]["handicap"]}


def boss_cost(cost: int, rules: Settings | Ruleset) -> int:
    """P19 and H10: what an attack costs the boss. The discount never makes one dearer."""
    return int(min(cost, max(cost - rules["boss"]["discount"], rules["boss"]["least_cost"])))


def boss_health(template: Template, foes: int, rules: Ruleset, handicap: bool) -> int:
    health = template.health * BossBonus.against(foes, rules).health_times
    if not handicap:
        return health
    if foes not in handicaps(rules):
        raise UsageError(f"the rule `boss.handicap` has no entry for {foes} foes.")
    percent = dict(enumerate(template.handicap, _FEWEST_FOES)).get(foes, handicaps(rules)[foes]["health_percent"])
    return math.ceil(health * percent / 100)


def as_boss(template: Template, foes: int, rules: Ruleset, handicap: bool = False) -> Template:
    bonus, health = BossBonus.against(foes, rules), boss_health(template, foes, rules, handicap)

    def stronger(attack: Move) -> Move:
        extra = bonus.basic if attack.kind == "basic" else bonus.charge
        dealing = attack.changed(lambda result: result._replace(damage=result.damage and result.damage + extra))
        return replace(dealing, cost=boss_cost(attack.cost, rules))

    healing = replace(template.healing, cost=rules["boss"]["healing_cost"]) if template.heals else template.healing
    attacks = tuple(map(stronger, template.attacks))
    return replace(template, health=health, attacks=attacks, healing=healing)
