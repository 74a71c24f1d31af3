"""How one fighter should fight another: their duel, solved, or the nearest duel that can be solved quickly."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, count
from operator import attrgetter, sub
from typing import TYPE_CHECKING

from generator.games.frenzy.battle.fighter import Fighter
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.model import Template, Yield
from generator.games.frenzy.rules import BossBonus, Ruleset
from generator.games.frenzy.specials.scene import Blow, Choice

if TYPE_CHECKING:
    from generator.games.frenzy.exact.duel import Policy, Solution
    from generator.games.frenzy.exact.states import Course

_WHOLE_STATES = 400_000
"""A normal game needs only one duel solved, so it can afford a larger one."""
_QUICK_STATES = 200_000
_GOOD_ENOUGH = 1e-3
_TOLD_APART = ("move", "cost", "rolls_left", "damage", "dealt", "aim", "boost", "pierce", "rerolled", "push", "again")
_told_apart = attrgetter(*_TOLD_APART)


class Plan:
    """`own_unit` and `foe_unit` are how much real health one point of health in the solved duel stands for."""

    def __init__(self, policy: Policy, own_unit: float, foe_unit: float) -> None:
        self.policy, self._units = policy, (own_unit, foe_unit)
        self._answers: dict[tuple[object, ...], bytes] = {}
        # A track that the solved duel does not have counts for nothing.
        shape, split = policy.shape, policy.own_tracks
        strides = [math.prod(shape[axis + 1 :]) * (size > 1) for axis, size in enumerate(shape)]
        self._strides = (*strides[:4], *strides[split : split + 4])
        self._most = shape[0] - 1, shape[split] - 1
        tracks = [(axis >= split, axis - split * (axis >= split)) for axis in range(len(shape))]
        self._others = [
            (side, track, size - 1, stride)
            for (side, track), size, stride in zip(tracks, shape, strides, strict=True)
            if track > 3 and stride
        ]

    def state(self, me: Fighter, foe: Fighter) -> int:
        a, b, c, d, e, f, g, h = self._strides
        own, other = self._units
        health, foes = math.ceil(me.health / own), math.ceil(foe.health / other)
        if health > self._most[0] or foes > self._most[1]:
            health, foes = min(health, self._most[0]), min(foes, self._most[1])
        state = health * a + me.charge * b + foes * e + foe.charge * f
        if c or d or g or h:
            state += me.burn * c + me.stunned * d + foe.burn * g + foe.stunned * h
        if self._others:
            tracks = me.tracks(foe), foe.tracks(me)
            for side, track, most, stride in self._others:
                state += min(tracks[side][track], most) * stride
        return state

    def answer(self, choice: Choice, blow: Blow, me: Fighter, foe: Fighter) -> bool | None:
        """To a question that comes up in the turn of `me`, or None if the solved duel never asks it."""
        if not (courses := self.policy.choices.get(choice)):
            return None
        if (asked := (choice, blow.face, _told_apart(blow))) not in self._answers:
            self._answers[asked] = min(courses, key=lambda each: _distance(each[0], blow))[1]
        return bool(self._answers[asked][self.state(me, foe)])


def _distance(course: Course, blow: Blow) -> int:
    """A solved duel forgets what makes no difference, so the nearest of its courses is the one in play."""
    apart = sum(map(abs, map(sub, _told_apart(course), _told_apart(blow))))
    return int(apart + 1000 * (blow.face not in course.faces))


@lru_cache(maxsize=64)
def roughly_solved(a: Template, b: Template, rules: Ruleset) -> Solution | None:
    """Closely enough to play by. It is remembered, since the same two often meet at several tables."""
    from generator.games.frenzy.exact.duel import solve
    from generator.games.frenzy.exact.stages import UnsolvableError

    try:
        return solve(a, b, rules, _GOOD_ENOUGH)
    except UnsolvableError:
        return None


def plans_for(table: Table) -> dict[tuple[int, int], Plan]:
    """For each fighter against each enemy.

    A normal game is solved as it is, where it can be. In other modes special abilities are planned for only where one
    has something to weigh or to save up. They still work in play. A boss counts as one fighter's share of itself.
    """
    templates, shares = list(table.templates), [1] * len(table.templates)
    if table.mode.sides == "boss":
        shares[0] = BossBonus.against(len(shares) - 1, table.rules).health_times
        # With a handicap or without, it fights by the same plan.
        templates[0] = replace(templates[0], health=table.printed[0].health * shares[0])
    steps = [
        share * real.health / each.health for share, real, each in zip(shares, table.templates, templates, strict=True)
    ]
    plans, solved = {}, {}
    for i, j in combinations(range(len(shares)), 2):
        if table.sides[i] == table.sides[j]:
            continue
        for pair, coarse in _likenesses(table, templates[i], templates[j], (shares[i], shares[j])):
            if pair not in solved and (solution := roughly_solved(*pair, table.rules)):
                solved[pair] = solution.policies
                solved[pair[::-1]] = solved[pair][::-1]
            if pair in solved:
                units = coarse * steps[i], coarse * steps[j]
                plans[i, j], plans[j, i] = Plan(solved[pair][0], *units), Plan(solved[pair][1], *units[::-1])
                break
    return plans


def _likenesses(
    table: Table, a: Template, b: Template, shares: tuple[int, int]
) -> Iterator[tuple[tuple[Template, Template], int]]:
    """Duels that are small enough to solve, the most like the real one first, each with its step of health."""
    from generator.games.frenzy.exact.states import count_states

    normal = table.mode.name == "normal"
    most = _WHOLE_STATES if normal else _QUICK_STATES
    if normal and count_states(a, b) <= most:
        yield (a, b), 1
    if shares == (1, 1):
        for keep in dict.fromkeys([(_is_subtle(a), _is_subtle(b)), (_is_subtle(a), False), (False, _is_subtle(b))]):
            pair = _simplified(a, table, keep[0]), _simplified(b, table, keep[1])
            if any(keep) and count_states(*pair) <= most:
                yield pair, 1
    for coarse in count(1):
        pair = _coarser(_simplified(a, table), coarse, shares[0]), _coarser(_simplified(b, table), coarse, shares[1])
        if count_states(*pair) <= _QUICK_STATES:
            yield pair, coarse


def _is_subtle(template: Template) -> bool:
    return bool(template.most_marks) or any(each.may or each.uses for each in template.specials)


def _simplified(template: Template, table: Table, keep_specials: bool = False) -> Template:
    if table.mode.party and not table.rules["party"]["healing"]:
        template = replace(template, healing=replace(template.healing, cost=template.max_charge + 1))
    return template if keep_specials else replace(template, specials=())


def _coarser(template: Template, coarse: int, share: int) -> Template:
    """With health counted in larger steps. Its own health and healing are also divided by `share`."""
    own = coarse * share

    def steps(amount: int, unit: int) -> int:
        return amount and max(1, round(amount / unit))

    def coarser(result: Yield) -> Yield:
        damage, drain, heal, charge, recoil = result
        return Yield(steps(damage, coarse), drain, steps(heal, own), charge, steps(recoil, own))

    *attacks, healing = (move.changed(coarser) for move in (*template.attacks, template.healing))
    return replace(template, health=math.ceil(template.health / own), attacks=tuple(attacks), healing=healing)
