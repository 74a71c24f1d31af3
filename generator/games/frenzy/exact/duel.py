"""A normal game under perfect play by both, by dynamic programming.

Healing lets a duel return to a state, so there is no order to solve them in. Instead every state's chance is worked
out from the last estimate, again and again, until none moves. Starting from a half makes a game that never ends a
draw (H5).
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from generator.games.frenzy.exact.stages import Turn
from generator.games.frenzy.exact.states import count_states, side_shape
from generator.games.frenzy.model import Template
from generator.games.frenzy.rules import Ruleset

MOST_STATES = 600_000
_MOST_WORK = 2 * 10**8
"""States times passes. Only a duel that hardly ever ends needs more."""


class UnsolvableError(Exception):
    """Says why, in words for a designer."""


@dataclass(frozen=True)
class Policy:
    """One fighter's best action in each state: an attack's index, then charge, then heal."""

    shape: tuple[int, ...]
    actions: bytes
    pushes: bytes


@dataclass(frozen=True)
class Solution:
    a_wins: float
    policies: tuple[Policy, Policy]
    settled: bool


def solve(a: Template, b: Template, rules: Ruleset, precision: float = 1e-9) -> Solution:
    if (states := count_states(a, b)) > MOST_STATES:
        raise UnsolvableError(f"it has {states:,} states, which is past the limit of {MOST_STATES:,}")
    # Half the digits are enough for a rough answer, and are quicker.
    number = np.float32 if precision >= 1e-4 else np.float64
    turns = Turn(a, b, rules, number), Turn(b, a, rules, number)
    theirs = np.where(turns[1].over, turns[1].won, 0.5).astype(number)
    settled = False
    for _ in range(max(50, min(5000, _MOST_WORK // states))):
        first = turns[0].values(theirs)
        second = turns[1].values(first[0])
        change, theirs = np.abs(second[0] - theirs).max(), second[0]
        if settled := bool(change < precision):
            break
    shapes = side_shape(a, b) + side_shape(b, a), side_shape(b, a) + side_shape(a, b)
    one, other = (
        Policy(shape, actions.argmax(axis=0).astype(np.uint8).tobytes(), b"" if pushes is None else pushes.tobytes())
        for shape, (_, actions, pushes) in zip(shapes, (first, second), strict=True)
    )
    starts = [_opening(values.reshape(shape), rules) for shape, values in zip(shapes, (first[0], theirs), strict=True)]
    return Solution(math.fsum([starts[0], 1 - starts[1]]) / 2, (one, other), settled)


def _opening(values: np.ndarray, rules: Ruleset) -> float:
    """P4: the chance of the one that starts, whose foe may have the opening charge."""
    fresh = values[-1, :, 0, 0, -1, :, 0, 0]
    start, lucky = rules["starting_charge"], len(rules.opening_roll.faces) / rules.die
    own = fresh[min(start, len(fresh) - 1)]
    plain, charged = (own[min(charge, len(own) - 1)] for charge in (start, start + rules["opening_charge"]))
    return float(lucky * charged + (1 - lucky) * plain)
