"""Figures that follow from FRENZY's ruleset."""

from __future__ import annotations

from dataclasses import dataclass

from generator.packs.model import Settings


@dataclass(frozen=True, slots=True)
class BossBonus:
    """P19: what the boss gains against so many foes."""

    foes: int
    health_times: int
    basic: int
    charge: int

    @classmethod
    def against(cls, foes: int, rules: Settings) -> BossBonus:
        boss = rules["boss"]
        basic, charge = foes // boss["foes_per_basic_bonus"], foes * boss["charge_bonus_per_foe"]
        return cls(foes, foes * boss["health_per_foe"], basic, charge)


def boss_cost(cost: int, rules: Settings) -> int:
    """P19 and H10: what an attack costs the boss. The discount never makes one dearer."""
    return int(min(cost, max(cost - rules["boss"]["discount"], rules["boss"]["least_cost"])))
