"""A sensible first-time player. It reads the strips, but plans for no special ability and looks after no ally."""

from __future__ import annotations

from generator.games.frenzy.battle.blows import Offer
from generator.games.frenzy.battle.choices import first_of
from generator.games.frenzy.battle.fighter import Action, Fighter
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.battle.turns import Battle
from generator.games.frenzy.exact.moves import MoveOdds
from generator.games.frenzy.model import Move
from generator.games.frenzy.players.weighing import worth_using
from generator.games.frenzy.specials.effects import Recoil


class Beginner:
    """It saves up for the attack with the best mean damage a turn, finishes a foe when it can, and heals when low."""

    def __init__(self, table: Table) -> None:
        gain = table.rules["charge_gain"]
        worths = [[attack.mean_a_turn(gain) for attack in each.attacks] for each in table.templates]
        self._favourite = [each.index(max(each)) for each in worths]
        self._finishes = [list(map(_chances_to_deal, each.attacks)) for each in table.templates]

    def __call__(self, battle: Battle) -> Action:
        if offer := battle.offer:
            own = offer.chooser is offer.owner
            uses = _can_spare(offer.owner, _price(battle, offer)) if own else worth_using(battle, offer)
            return Action("use" if uses else "decline", offer.chooser.number, move=offer.special)
        if battle.gamble:
            gamble, me, _ = battle.gamble
            return Action("push" if _can_spare(me, gamble.recoil) else "stop", me.number)
        me = battle.ready[0]
        options = [each for each in battle.legal_actions() if each.fighter == me.number]
        attacks = [each for each in options if each.kind == "attack"]

        def finishes(attack: Action) -> float:
            chances, health = self._finishes[me.number][attack.move], battle.fighters[attack.target].health
            return chances[health] if health < len(chances) else 0

        if finishing := [each for each in attacks if finishes(each)]:
            return max(finishing, key=finishes)
        if _is_low(me, me.health) and (healing := first_of(options, "heal")):
            return healing
        if favourites := [each for each in attacks if each.move == self._favourite[me.number]]:
            return min(favourites, key=lambda each: battle.fighters[each.target].health)
        return first_of(options, "charge", "return", "gift", "recover") or options[0]


def _chances_to_deal(attack: Move) -> list[float]:
    """At each index, the chance of that much damage or more."""
    odds = MoveOdds.of(attack)
    return list(map(odds.at_least, range(max(odds.amounts) + 1)))


def _is_low(fighter: Fighter, health: int) -> bool:
    return 3 * health < fighter.template.health


def _can_spare(fighter: Fighter, health: int) -> bool:
    return not (health and _is_low(fighter, fighter.health - health))


def _price(battle: Battle, offer: Offer) -> int:
    """In health."""
    special = offer.owner.template.specials[offer.special]
    amounts = special.amounts(battle.scene(special, offer.owner, offer.enemy))
    return sum(amount for effect, amount in zip(special.effects, amounts, strict=True) if isinstance(effect, Recoil))
