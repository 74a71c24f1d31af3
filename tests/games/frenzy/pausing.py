"""A battle that stops in the middle of a turn, so that a test can say whether to use a special ability.

An action is played straight through. When it meets a question it is abandoned, and once there is an answer it is
played again from its start, with the same rolls.
"""

from contextlib import suppress
from copy import copy
from functools import partial

from generator.games.frenzy.battle.fighter import Action
from generator.games.frenzy.battle.turns import Battle


class _UnansweredError(Exception):
    pass


class PausingBattle(Battle):
    def __init__(self, table, dice, log=None):
        self._step = None
        super().__init__(table, dice, [PausingBattle._answer] * len(table.seats), log)

    def saved(self):
        return [{**vars(self), "blow": copy(self.blow)}, *(vars(each).copy() for each in self.fighters)]

    def restore(self, saved):
        for each, before in zip((self, *self.fighters), saved, strict=True):
            vars(each).update(before)
        self.blow = copy(self.blow)

    def apply(self, action):
        if self.offer:
            self._play(self._before, self._step, (*self._history, action.kind), self._logged, self.dice)
        else:
            self._attempt(partial(super().apply, action))

    def _next_player(self):
        """There may be a question before the first action."""
        if self._step:
            super()._next_player()
        else:
            self._attempt(super()._next_player)

    def _attempt(self, step):
        self._play(self.saved(), step, (), len(self.log.events) if self.log else 0, self.dice)

    def _play(self, before, step, history, logged, dice):
        """`history` has the rolls and answers of the action so far."""
        self.restore(before)
        self._before, self._step, self._history, self._logged, self.dice = before, step, history, logged, dice
        self._roll, self._replay = self._recorded_roll, iter(history)
        if self.log:
            del self.log.events[logged:]
        with suppress(_UnansweredError):
            step()

    def _recorded_roll(self, sides):
        if (face := next(self._replay, None)) is None:
            self._history += (face := self.dice.roll(sides),)
        return face

    def _answer(self):
        if (kind := next(self._replay, None)) is None:
            self.to_act = self.table.seats[self.offer.chooser.number]
            raise _UnansweredError
        return Action(kind, self.offer.chooser.number, move=self.offer.special)
