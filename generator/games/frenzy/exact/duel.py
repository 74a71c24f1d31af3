"""A normal game under perfect play by both, by dynamic programming.

Healing lets a duel return to a state, so there is no order to solve them in. Instead every state's chance is worked
out from the last estimate, again and again, until none moves. Starting from a half makes a game that never ends a
draw (H5).
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from generator.games.frenzy.battle.fighter import Fighter
from generator.games.frenzy.exact.stages import UnsolvableError
from generator.games.frenzy.exact.states import Course, count_states
from generator.games.frenzy.exact.turn import Turn
from generator.games.frenzy.model import Template
from generator.games.frenzy.rules import Ruleset
from generator.games.frenzy.specials.effects import First
from generator.games.frenzy.specials.scene import Choice

MOST_STATES = 600_000
_MOST_WORK = 2 * 10**8
"""States times passes. Only a duel that hardly ever ends needs more."""


@dataclass(frozen=True)
class Policy:
    """One fighter's best action in each state: an attack's index, then charge, then heal."""

    shape: tuple[int, ...]
    own_tracks: int
    """How many of the tracks in `shape` are its own. The foe's follow."""
    actions: bytes
    choices: dict[Choice, list[tuple[Course, bytes]]]
    """For each choice that either has during this fighter's turn: in each course of it, where to say yes."""


@dataclass(frozen=True)
class Solution:
    a_wins: float
    policies: tuple[Policy, Policy]
    settled: bool


def solve(a: Template, b: Template, rules: Ruleset, precision: float = 1e-9) -> Solution:
    a, b = a.facing(b), b.facing(a)
    if (states := count_states(a, b)) > MOST_STATES:
        raise UnsolvableError(f"it has {states:,} states, which is past the limit of {MOST_STATES:,}")
    # Half the digits are enough for a rough answer, and are quicker.
    number = np.float32 if precision >= 1e-4 else np.float64
    turns = Turn(a, b, rules, number), Turn(b, a, rules, number)
    theirs = np.where(turns[1].over, turns[1].won, 0.5).astype(number)
    settled = False
    for _ in range(max(50, min(5000, _MOST_WORK // states))):
        first = turns[0].values(theirs)
        second = turns[1].values(first)
        change, theirs = np.abs(second - theirs).max(), second
        if settled := bool(change < precision):
            break
    quick = [bool(each.values_of(First)) for each in (a, b)]
    leads = (1 + quick[0] - quick[1]) / 2
    chances = leads * _opening(turns[0], first, rules), (1 - leads) * (1 - _opening(turns[1], theirs, rules))
    return Solution(math.fsum(chances), (_policy(turns[0]), _policy(turns[1])), settled)


def _policy(turn: Turn) -> Policy:
    choices = {key: [(course, yes().tobytes()) for course, yes in each] for key, each in turn.choices.items()}
    actions = turn.actions.argmax(axis=0).astype(np.uint8).tobytes()
    return Policy(turn.blank.shape, len(turn.blank.mover.tracks), actions, choices)


def _opening(turn: Turn, values: np.ndarray, rules: Ruleset) -> float:
    """P4: the chance of the one that starts, whose foe may have the opening charge."""
    mover, foe = (Fighter(n, each, n, rules["starting_charge"]) for n, each in enumerate((turn.mover, turn.foe)))
    values, lucky = values.reshape(turn.blank.shape), len(rules.opening_roll.faces) / rules.die
    plain = values[tuple(map(int, mover.tracks(foe) + foe.tracks(mover)))]
    foe.gain(rules["opening_charge"])
    return float(lucky * values[tuple(map(int, mover.tracks(foe) + foe.tracks(mover)))] + (1 - lucky) * plain)
