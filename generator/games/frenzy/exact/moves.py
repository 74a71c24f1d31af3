"""What a move yields, all its rolls together, leaving aside special abilities and fighters that fall part way."""

from __future__ import annotations

from fractions import Fraction
from functools import cache
from operator import add
from typing import NamedTuple

from generator.engine.distribution import Distribution, uniform
from generator.games.frenzy.model import Move, Yield


class MoveOdds(NamedTuple):
    amounts: Distribution[int]
    """Of damage, or for the healing option of health."""
    mean: float
    spread: float
    miss: float
    backfire: float

    @classmethod
    def of(cls, move: Move) -> MoveOdds:
        # Added up on their own: all five effects together can have very many totals.
        one = uniform(each.heal if move.kind == "healing" else each.damage for each in move.by_face[1:])
        amounts = one.summed(move.rolls, add)
        safe = uniform(move.by_face[1:]).chance(lambda each: not each.recoil) ** move.rolls
        return cls(amounts, float(amounts.mean(int)), amounts.spread(int), float(amounts.get(0, 0)), float(1 - safe))

    def at_least(self, least: int) -> float:
        return float(self.amounts.chance(lambda amount: amount >= least))


def beats(better: Move, worse: Move) -> bool:
    """Whether one move is at least as good in every way: no dearer, and with luck for luck no worse in any effect.

    The two are laid side by side from their worst result to their best. That can miss a case, but never invents one.
    """
    if better.cost > worse.cost or (better.kind == "healing" != worse.kind):
        return False
    if better.rolls == worse.rolls:
        ours, theirs = list(_ranked(better, 1)), list(_ranked(worse, 1))
    elif max(len(set(move.by_face)) ** move.rolls for move in (better, worse)) <= 10**5:
        ours, theirs = list(_ranked(better, better.rolls)), list(_ranked(worse, worse.rolls))
    else:
        return False
    while ours and theirs:
        if any(mine < other for mine, other in zip(ours[-1][0], theirs[-1][0], strict=True)):
            return False
        shared = min(ours[-1][1], theirs[-1][1])
        for ranks in (ours, theirs):
            result, chance = ranks.pop()
            ranks += [(result, chance - shared)] if chance > shared else []
    return True


@cache
def _ranked(move: Move, rolls: int) -> tuple[tuple[Yield, Fraction], ...]:
    """The totals of so many rolls. Recoil is negated, so that more is better throughout."""
    one = uniform(each._replace(recoil=-each.recoil) for each in move.by_face[1:])
    return tuple(sorted(one.summed(rolls, lambda a, b: Yield(*map(add, a, b))).items()))
