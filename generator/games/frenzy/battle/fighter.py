"""One fighter's tracks, and what a turn can be."""

from __future__ import annotations

from typing import NamedTuple

from generator.games.frenzy.model import Template
from generator.games.frenzy.specials.scene import Blow, Scene


class Action(NamedTuple):
    """Fighters are given by their numbers.

    A standing fighter can `attack`, `charge`, `heal`, `pass` charge, `resuscitate` or `swap`, and then perhaps `push`
    its luck or `stop`. A knocked-out one can `recover` charge, `haunt`, `tend`, `gift` or `return`. One with nothing
    that it may do has to `wait`. At any moment, one may be asked to `use` or `decline` the special ability whose index
    is in `move`.
    """

    kind: str
    fighter: int
    target: int = -1
    move: int = -1


class Fighter:
    def __init__(self, number: int, template: Template, side: int, charge: int) -> None:
        self.number, self.template, self.side = number, template, side
        self.health, self.charge = template.health, min(charge, template.max_charge)
        self.at, self.used = template.at, (0,) * len(template.specials)
        self.marks: dict[int, int] = {}
        """By the number of the fighter that put them there. It is replaced, never changed, so that it can be shared."""
        self.standing, self.benched, self.stunned, self.falling = True, False, False, False
        self.burn = self.turns = self.turns_out = self.points = 0
        self.burned_by: Fighter | None = None
        for _, special in self.at.get("battle-start", ()):
            for effect in special.effects:
                effect.play(Scene(self, self, (), (), Blow()), effect.value)

    def tracks(self, foe: Fighter) -> tuple[int, ...]:
        """All that a duel against `foe` depends on."""
        marks = self.marks_of(self), self.marks_of(foe)
        return self.health, self.charge, self.burn, self.stunned, *marks, self.turns, *self.used

    def wound(self, amount: int) -> None:
        self.health = self.health - amount if amount < self.health else 0

    def mend(self, amount: int) -> None:
        """H1: never past its maximum."""
        self.health = min(self.health + amount, self.template.health)

    def gain(self, amount: int) -> None:
        self.charge = min(self.charge + amount, self.template.max_charge)

    def sap(self, amount: int) -> int:
        taken = min(amount, self.charge)
        self.charge -= taken
        return taken

    def ignite(self, marks: int, by: Fighter) -> None:
        if self.standing and marks > self.burn:
            self.burn, self.burned_by = marks, by

    def daze(self) -> None:
        self.stunned = self.standing

    def marks_of(self, owner: Fighter) -> int:
        return self.marks.get(owner.number, 0)

    def mark(self, change: int, owner: Fighter) -> None:
        marks = min(max(self.marks_of(owner) + change, 0), owner.template.most_marks)
        self.marks = {**self.marks, owner.number: marks * self.standing}

    def rise(self, health: int, charge: int) -> None:
        self.standing, self.health, self.charge = True, min(health, self.template.health), 0
        self.gain(charge)
