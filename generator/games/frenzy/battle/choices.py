"""What a fighter may do on its turn."""

from __future__ import annotations

from generator.games.frenzy.battle.blows import Ring
from generator.games.frenzy.battle.fighter import Action, Fighter

COSTS = {"haunt": "damage_cost", "tend": "heal_cost", "gift": "gift_cost", "return": "return_cost"}
"""P12: which of the `knocked_out` rules prices each way of spending."""


def first_of(options: list[Action], *kinds: str) -> Action | None:
    """Of the earliest of these kinds that there is."""
    return next((each for kind in kinds for each in options if each.kind == kind), None)


def standing_actions(ring: Ring, fighter: Fighter) -> list[Action]:
    """P5, with what the mode adds."""
    number, template, enemies = fighter.number, fighter.template, ring.enemies(fighter)
    actions = [
        Action("attack", number, enemy.number, index)
        for index, attack in enumerate(template.attacks)
        for enemy in (enemies if attack.cost <= fighter.charge else ())
    ]
    actions += [Action("charge", number)] * (fighter.charge < template.max_charge)
    # H4, and the party's option.
    if fighter.charge >= template.healing.cost and fighter.health < template.health:
        actions += [Action("heal", number)] * (not ring.table.mode.party or ring.rules["party"]["healing"])
    return actions + [
        Action(kind, number, ally.number) for ally in ring.allies(fighter) if (kind := _help(ring, fighter, ally))
    ]


def _help(ring: Ring, fighter: Fighter, ally: Fighter) -> str | None:
    cost = ring.table.resuscitation_cost
    if not ally.standing:
        return "resuscitate" if cost is not None and fighter.charge >= cost else None
    if ally.benched:
        return "swap" if fighter.charge >= ring.rules["squad"]["swap_cost"] else None
    can_pass = fighter.charge >= ring.rules["team"]["pass_charge"] and ally.charge < ally.template.max_charge
    return "pass" if can_pass and ring.table.mode.sides != "boss" else None


def knocked_out_actions(ring: Ring, fighter: Fighter) -> list[Action]:
    """P11 and P12."""
    allies = [ally for ally in ring.allies(fighter) if ally.standing]
    targets = {
        "haunt": ring.enemies(fighter),
        "tend": [ally for ally in allies if ally.health < ally.template.health],
        "gift": [ally for ally in allies if ally.charge < ally.template.max_charge],
        "return": [fighter],
    }
    actions = [Action("recover", fighter.number)] * (fighter.charge < fighter.template.max_charge)
    for kind in ring.table.spending:
        if fighter.charge >= ring.rules["knocked_out"][COSTS[kind]]:
            actions += [Action(kind, fighter.number, target.number) for target in targets[kind]]
    return actions
