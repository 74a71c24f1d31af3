"""What happens between fighters: moves, special abilities and knock-outs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any, NamedTuple

from generator.engine.dice import Dice
from generator.engine.play import Log
from generator.games.frenzy.battle.fighter import Action, Fighter
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.model import NOTHING, Move, Yield
from generator.games.frenzy.specials.effects import Gamble, Push
from generator.games.frenzy.specials.scene import Blow, Scene, drained
from generator.games.frenzy.specials.special import Special

_CONTESTING = ("attack", "targeted", "strike", "defend", "ally-strike", "ally-defend")
"""The moments that can change the damage of a roll."""


class Ending(NamedTuple):
    winners: tuple[int, ...]
    """The winning sides: one, several that share a party, or none in a draw."""
    cause: str
    """`attack`, `recoil`, `ability`, `burn`, `influence`, `points` or `time`."""


class Offer(NamedTuple):
    """A special ability that is ready to work, if its player chooses."""

    owner: Fighter
    enemy: Fighter
    special: int

    @property
    def chooser(self) -> Fighter:
        return self.enemy if self.owner.template.specials[self.special].by_enemy else self.owner


class Ring:
    """The fighters, and everything that changes them. Whose turn it is belongs to Battle."""

    def __init__(self, table: Table, dice: Dice, players: Sequence[Callable[[Any], Action]], log: Log | None) -> None:
        self.table, self.dice, self.players, self.log = table, dice, players, log
        self.rules = table.rules.values
        self.outcome: Ending | None = None
        self.gamble: tuple[Gamble, Fighter, Fighter] | None = None
        """A fighter's chance to push its luck against a target, while it is deciding."""
        self.offer: Offer | None = None
        """Set while a player is being asked."""
        self.blow = Blow()
        self.halted = False
        """Whether a fighter has got up, which ends the turn."""
        self.moments = {when for each in table.templates for when in each.at}
        self._contests = not self.moments.isdisjoint(_CONTESTING)
        self._roll, self._die = dice.roll, table.rules.die
        charge = self.rules["starting_charge"]
        self.fighters = [
            Fighter(number, template, table.sides[number], charge) for number, template in enumerate(table.templates)
        ]
        self.acting = self.fighters[0]
        """Whose turn it is, or was last."""

    def roll(self, fighter: Fighter, purpose: str) -> int:
        face = self._roll(self._die)
        if self.log:
            self.log.add("roll", who=fighter.number, face=face, purpose=purpose)
        return face

    def reward(self, fighter: Fighter, charge: int) -> None:
        fighter.gain(charge)
        if self.log:
            self.log.add("gain", who=fighter.number, charge=fighter.charge)

    def enemies(self, fighter: Fighter) -> list[Fighter]:
        return [each for each in self.fighters if each.side != fighter.side and each.standing and not each.benched]

    def allies(self, fighter: Fighter) -> list[Fighter]:
        return [each for each in self.fighters if each.side == fighter.side and each is not fighter]

    def beside(self, fighter: Fighter) -> list[Fighter]:
        return [each for each in self.allies(fighter) if each.standing and not each.benched]

    def attack(self, attacker: Fighter, index: int, target: Fighter) -> None:
        """P6 and H3."""
        move, own, theirs = attacker.template.attacks[index], attacker.at, target.at
        attacker.charge -= move.cost
        blow = self.blow = Blow(index, move.cost, move.rolls)
        if "attack" in own or "targeted" in theirs:
            self.special("attack", attacker, target)
            self.special("targeted", target, attacker)
        while blow.rolls_left and attacker.standing and target.standing and not self.halted:
            if (result := self._rolled(attacker, move, target)) is not NOTHING:
                blow.dealt += self._land(attacker, result, target)
            blow.rolls_left -= 1
        blow.damage, blow.face = blow.dealt, 0
        suffered, done = ("hurt", "hit") if blow.dealt else ("missed", "miss")
        if suffered in theirs:
            self.special(suffered, target, attacker)
        if done in own:
            self.special(done, attacker, target)
            if blow.push and self._fighting(attacker, target):
                self.gamble = attacker.template.values_of(Push)[blow.push - 1], attacker, target

    def _fighting(self, attacker: Fighter, target: Fighter) -> bool:
        return attacker.standing and target.standing and not self.halted

    def _rolled(self, attacker: Fighter, move: Move, target: Fighter, again: bool = False) -> Yield:
        blow = self.blow
        blow.face = face = self.roll(attacker, "attack")
        result = move.result(face, blow.aim) if blow.aim else move.by_face[face]
        if not ("rolled" in attacker.at or "rolled-at" in target.at or ("fumble" in attacker.at and not result.damage)):
            return result
        blow.damage, blow.rerolled = result.damage, again
        self.special("rolled", attacker, target)
        self.special("rolled-at", target, attacker)
        if not result.damage:
            self.special("fumble", attacker, target)
        reroll, blow.reroll, blow.rerolled = blow.reroll, False, False
        if not self._fighting(attacker, target):
            return NOTHING
        return self._rolled(attacker, move, target, again=True) if reroll else result

    def _land(self, attacker: Fighter, result: Yield, target: Fighter) -> int:
        """One roll. Gives the damage that it dealt."""
        damage, drain, heal, charge, recoil = result
        if damage:
            if self._contests:
                damage = self._contested(attacker, damage, target)
                if not self._fighting(attacker, target):
                    return 0
            self._wound(target, damage)
            if not target.health:
                self.fall(target, attacker, "attack")
                return damage
        if drain or heal or charge or recoil:
            self._aftermath(attacker, result, target)
        return damage

    def _contested(self, attacker: Fighter, damage: int, target: Fighter) -> int:
        """A roll's damage once abilities have had their say."""
        blow = self.blow
        blow.damage = max(0, damage + blow.boost) if blow.boost else damage
        if "strike" in attacker.at:
            self.special("strike", attacker, target)
        for ally in self.beside(attacker) if "ally-strike" in self.moments else ():
            self.special("ally-strike", ally, target)
        if attacker.standing and not blow.pierce:
            if "defend" in target.at:
                self.special("defend", target, attacker)
            for ally in self.beside(target) if "ally-defend" in self.moments else ():
                self.special("ally-defend", ally, attacker)
        return int(blow.damage)

    def _aftermath(self, fighter: Fighter, result: Yield, target: Fighter) -> None:
        health, charge = fighter.health, fighter.charge
        taken = result.drain and drained(target, result.drain)
        fighter.mend(result.heal)
        fighter.gain(result.charge)
        if self.log:
            done = Yield(0, taken, fighter.health - health, fighter.charge - charge, result.recoil)
            self.log.add("aftermath", who=fighter.number, result=done)
        fighter.wound(result.recoil)
        if not fighter.health:
            self.fall(fighter, None, "recoil")

    def heal(self, fighter: Fighter) -> None:
        """P7."""
        move = fighter.template.healing
        fighter.charge -= move.cost
        self._aftermath(fighter, move.by_face[self.roll(fighter, "healing")], fighter)
        self.announce("healing", fighter)

    def push(self, gamble: Gamble, fighter: Fighter, target: Fighter) -> None:
        lucky = self.roll(fighter, "push") in gamble.roll
        loser, amount = (target, gamble.damage) if lucky else (fighter, gamble.recoil)
        self.harm(loser, amount, fighter if lucky else None, "ability" if lucky else "recoil")
        if not (lucky and self._fighting(fighter, target)):
            self.gamble = None

    def _wound(self, fighter: Fighter, amount: int) -> None:
        had = fighter.health
        fighter.wound(amount)
        if self.log:
            self.log.add("damage", who=fighter.number, amount=amount, had=had, health=fighter.health)

    def harm(self, fighter: Fighter, amount: int, by: Fighter | None, cause: str) -> None:
        """Damage that is no attack."""
        self._wound(fighter, amount)
        if not fighter.health:
            self.fall(fighter, by, cause)

    def announce(self, when: str, fighter: Fighter) -> None:
        """A moment of its own, and then the same moment as its enemies see it."""
        if when in fighter.at:
            self.special(when, fighter, fighter)
        for enemy in self.enemies(fighter) if f"enemy-{when}" in self.moments and fighter.standing else ():
            self.special(f"enemy-{when}", enemy, fighter)

    def scene(self, special: Special, owner: Fighter, enemy: Fighter) -> Scene:
        if not special.reaches_others:
            return Scene(owner, enemy, (), (), self.blow)
        return Scene(owner, enemy, self.enemies(owner), self.beside(owner), self.blow)

    def _chooses(self, offer: Offer) -> bool:
        chooser, self.offer = offer.chooser, offer
        uses, self.offer = self.players[self.table.seats[chooser.number]](self).kind == "use", None
        if self.log and not uses:
            self.log.add("declined" if chooser is offer.owner else "refused", who=chooser.number)
        return uses

    def special(self, when: str, owner: Fighter, enemy: Fighter) -> None:
        """Plays each of the owner's abilities of this moment that can work. P11: they are off while it is out."""
        face = 0
        for index, special in owner.at.get(when, ()):
            over = self.outcome or self.halted or self.blow.reroll or not owner.standing
            if owner.health if when == "fall" else over:
                return
            if special.uses and special.spent(owner.used[index]):
                continue
            if special.conditional and not special.holds(self.scene(special, owner, enemy)):
                continue
            if special.roll and (face := face or self.roll(owner, "special")) not in special.roll:
                continue
            if not special.may or self._chooses(Offer(owner, enemy, index)):
                self._work(index, owner, enemy)

    def _work(self, index: int, owner: Fighter, enemy: Fighter) -> None:
        scene = self.scene(special := owner.template.specials[index], owner, enemy)
        amounts, before = special.amounts(scene), self.log and self._seen_by(owner)
        if special.uses:
            owner.used = tuple(used + (each == index) for each, used in enumerate(owner.used))
        if self.log:
            self.log.add("special", who=owner.number, special=special, amounts=amounts)
        for effect, amount in zip(special.effects, amounts, strict=True):
            effect.play(scene, amount)
            if (effect.harms or effect.price) and not owner.falling:
                self._sweep(owner)
                if self.outcome or self.halted or not owner.standing:
                    break
        # One that changed nothing, such as healing at full health, is not worth telling.
        if self.log and self.log.events[-1].kind == "special" and before == self._seen_by(owner):
            self.log.events.pop()

    def _seen_by(self, owner: Fighter) -> tuple[object, ...]:
        """All that its abilities can change."""
        return copy(self.blow), *(each.tracks(owner) for each in self.fighters)

    def _sweep(self, owner: Fighter) -> None:
        """Those whom its ability has brought to no health fall."""
        for each in self.fighters:
            if each.standing and not each.health and not each.falling:
                self.fall(each, *((None, "recoil") if each is owner else (owner, "ability")))

    def _gets_up(self, fighter: Fighter, by: Fighter | None) -> bool:
        enemies = sorted(self.enemies(fighter), key=lambda each: each.number < fighter.number)
        fighter.falling = True
        self.special("fall", fighter, by or next(iter(enemies), fighter))
        self._sweep(fighter)
        fighter.falling = False
        self.halted |= fighter.health > 0
        return fighter.health > 0

    def fall(self, fighter: Fighter, by: Fighter | None, cause: str) -> None:
        if "fall" in fighter.at and self._gets_up(fighter, by):
            return
        self._knock_out(fighter, by, cause)
        if by and by.health:
            # Another turn is for the fighter whose turn it is.
            again = self.blow.again
            self.special("knockout", by, fighter)
            self.blow.again = self.blow.again if by is self.acting else again
        for ally in self.beside(fighter) if "ally-fall" in self.moments else ():
            if ally.health:
                self.special("ally-fall", ally, ally)

    def _knock_out(self, fighter: Fighter, by: Fighter | None, cause: str) -> None:
        """P8, P9, P15, H5, H8 and H9."""
        if self.log:
            self.log.add("knock-out", who=fighter.number, cause=cause, unspent=fighter.charge)
        mode = self.table.mode
        fighter.standing = fighter.stunned = False
        fighter.charge, fighter.burn, fighter.marks = 0, 0, {}
        if by and by.standing and cause == "attack" and not (mode.sides == "boss" and by.number == 0):
            self.reward(by, self.rules["knockout_charge"])
        if mode.party:
            fighter.turns_out = self.rules["party"]["turns_out"]
            if by:
                by.points += self.rules["party"]["points"]
                if self.log:
                    self.log.add("score", who=by.number, points=by.points)
            return
        if mode.bench and (relief := next((each for each in self.allies(fighter) if each.standing), None)):
            relief.benched = False
            if self.log:
                self.log.add("enter", who=relief.number)
        sides = {each.side for each in self.fighters if each.standing}
        if len(sides) <= 1:
            self.outcome, self.gamble = Ending(tuple(sides), cause), None
