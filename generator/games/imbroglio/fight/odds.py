"""The combat die, and the exact odds of an attack and of a challenge draw."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import comb
from typing import NamedTuple

from generator.engine.dice import Dice
from generator.engine.distribution import Distribution, successes


class CombatDie(NamedTuple):
    """P14. Its faces are numbered as the quick reference shows them: blanks first, attacks last."""

    attack: int
    defend: int
    blank: int

    def hits(self, count: int, dice: Dice) -> int:
        roll, sides, misses, hits = dice.roll, sum(self), self.blank + self.defend, 0
        for _ in range(count):
            hits += roll(sides) > misses
        return hits

    def blocks(self, count: int, dice: Dice) -> int:
        roll, sides, low, high, blocks = dice.roll, sum(self), self.blank, self.blank + self.defend, 0
        for _ in range(count):
            blocks += low < roll(sides) <= high
        return blocks


@cache
def damage_odds(die: CombatDie, attack: int, defense: int) -> Distribution[int]:
    """P15."""
    blocks = successes(defense, Fraction(die.defend, sum(die)))
    hits = successes(attack, Fraction(die.attack, sum(die)))
    return hits.then(lambda hit: blocks.map(lambda blocked: max(hit - blocked, 0)))


@cache
def mean_damage(die: CombatDie, attack: int, defense: int) -> float:
    return float(damage_odds(die, attack, defense).mean(int))


def draw_odds(challenges: Iterable[int], target: int) -> Distribution[int]:
    """P9: how many cards are flipped. More than k are when the top k, any set as likely as another, fall short."""
    copies = Counter(challenges)
    cards = copies.total()
    short = {(0, 0): 1}
    for challenge, count in copies.items():
        grown: dict[tuple[int, int], int] = defaultdict(int)
        for (size, total), ways in short.items():
            for taken in range(min(count, (target - 1 - total) // challenge) + 1):
                grown[size + taken, total + taken * challenge] += ways * comb(count, taken)
        short = grown
    sets: Counter[int] = Counter()
    for (size, _), ways in short.items():
        sets[size] += ways
    more = [Fraction(sets[size], comb(cards, size)) for size in range(min(max(sets) + 1, cards))]
    return Distribution(enumerate(before - after for before, after in pairwise([Fraction(1), *more, Fraction(0)])))
