"""A player for every mode. It picks an enemy, fights it as in their solved duel, and looks after its allies."""

from __future__ import annotations

from collections.abc import Mapping

from generator.games.frenzy.battle.blows import Offer
from generator.games.frenzy.battle.choices import first_of
from generator.games.frenzy.battle.fighter import Action, Fighter
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.battle.turns import Battle
from generator.games.frenzy.exact.moves import MoveOdds
from generator.games.frenzy.model import Move
from generator.games.frenzy.players.plans import Plan, plans_for
from generator.games.frenzy.players.weighing import worth_using
from generator.games.frenzy.specials.effects import Gamble
from generator.games.frenzy.specials.scene import PUSHING

_LOW = 0.25
"""The share of its health at which a fighter expects to fall soon."""


class Tactician:
    def __init__(self, table: Table, plans: Mapping[tuple[int, int], Plan] | None = None) -> None:
        """`plans` may be those of a table with other health and damage."""
        self._plans, self._duel = plans or plans_for(table), table.mode.name == "normal"
        self._actions = {
            (me, foe): [
                *(Action("attack", me, foe, move) for move in range(len(table.templates[me].attacks))),
                Action("charge", me),
                Action("heal", me),
            ]
            for me, foe in self._plans
        }
        self._likely_damage = [[_median_damage(attack) for attack in each.attacks] for each in table.templates]

    def __call__(self, battle: Battle) -> Action:
        if offer := battle.offer:
            return Action("use" if self._uses(battle, offer) else "decline", offer.chooser.number, move=offer.special)
        if battle.gamble:
            return Action("push" if self._dares(battle, *battle.gamble) else "stop", battle.gamble[1].number)
        if self._duel:
            return self._planned(battle.ready[0], battle.fighters[1 - battle.to_act])
        # In Squad B the best charged goes first, so that the others can finish what it leaves.
        me, count = max(battle.ready, key=lambda each: each.charge), len(battle.fighters)
        options = [each for each in battle.legal_actions() if each.fighter == me.number]
        enemies = sorted(
            battle.enemies(me), key=lambda each: (each.health, -each.charge, (each.number - me.number) % count)
        )
        if not me.standing:
            return _from_the_floor(battle, options, enemies[0])
        if not enemies:
            return first_of(options, "charge", "heal") or options[0]
        planned = self._planned(me, enemies[0])
        if planned.kind == "attack" and self._likely_damage[me.number][planned.move] >= enemies[0].health:
            return planned
        if len({each.side for each in enemies}) > 1 and not battle.table.mode.party:
            # Wearing down a weak rival would only help a strong one, and with several about it pays to heal early.
            planned = self._planned(me, max(enemies, key=lambda each: each.health))
            if me.health <= 2 * _LOW * me.template.health:
                planned = first_of(options, "heal", "charge") or planned
        return _for_the_team(battle, me, options, planned)

    def _planned(self, me: Fighter, foe: Fighter) -> Action:
        plan = self._plans[me.number, foe.number]
        return self._actions[me.number, foe.number][plan.policy.actions[plan.state(me, foe)]]

    def _uses(self, battle: Battle, offer: Offer) -> bool:
        """As in the solved duel, if that knows of all that the ability does."""
        owner, enemy, index = offer
        mover, own = battle.acting, owner is battle.acting
        if enemy is owner:
            enemy = min(battle.enemies(owner), key=lambda each: each.health, default=owner)
        foe, answer = enemy if own else owner, None
        known = self._duel or not owner.template.specials[index].reaches_others
        if known and (own or enemy is mover) and (plan := self._plans.get((mover.number, foe.number))):
            answer = plan.answer((own, index), battle.blow, mover, foe)
        return worth_using(battle, offer) if answer is None else answer

    def _dares(self, battle: Battle, gamble: Gamble, me: Fighter, foe: Fighter) -> bool:
        if (answer := self._plans[me.number, foe.number].answer(PUSHING, battle.blow, me, foe)) is not None:
            return answer
        lucky = len(gamble.roll.faces) / gamble.roll.sides
        return lucky * min(1, gamble.damage / foe.health) > (1 - lucky) * min(1, gamble.recoil / me.health)


def _median_damage(attack: Move) -> int:
    odds = MoveOdds.of(attack)
    return max(amount for amount in odds.amounts if odds.at_least(amount) >= 0.5)


def _for_the_team(battle: Battle, me: Fighter, options: list[Action], planned: Action) -> Action:
    low = me.health <= _LOW * me.template.health
    for option in options:
        ally = battle.fighters[option.target]
        if option.kind == "resuscitate" and not (low and planned.kind == "heal"):
            return option
        # Charge is lost with its owner, so one about to fall hands it on rather than saving more.
        if option.kind == "pass" and low and planned.kind == "charge" and ally.health > 2 * me.health:
            return option
        if option.kind == "swap" and 0 < me.health <= me.burn * battle.rules["burn_damage"]:
            return option
    return planned


def _from_the_floor(battle: Battle, options: list[Action], weakest: Fighter) -> Action:
    rules = battle.rules["knocked_out"]
    # Finishing one of the last two in a free-for-all would hand the game to the other.
    safe = battle.table.mode.sides == "boss" or sum(each.standing for each in battle.fighters) > 2
    for option in options:
        other = battle.fighters[option.target]
        if option.kind == "haunt" and other is weakest and other.health <= rules["damage"] and safe:
            return option
        if option.kind == "tend" and other.health <= _LOW * other.template.health:
            return option
    return first_of(options, "return", "gift", "recover") or options[0]
