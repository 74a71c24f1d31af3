from collections import Counter
from fractions import Fraction

import icepool
import pytest

from generator.engine.dice import ScriptedDice, SeededDice
from generator.engine.distribution import successes, uniform
from generator.engine.play import play
from generator.engine.runner import Runner
from generator.engine.statistics import Rate


def test_seeded_dice_are_fair_and_shuffle_evenly():
    dice = SeededDice(1)
    faces, orders = Counter(dice.roll(6) for _ in range(6000)), Counter()
    for _ in range(6000):
        dice.shuffle(cards := [1, 2, 3])
        orders[tuple(cards)] += 1
    assert (sorted(faces), len(orders)) == ([1, 2, 3, 4, 5, 6], 6)
    assert all(900 < count < 1100 for count in (*faces.values(), *orders.values()))


@pytest.mark.parametrize("script", [[], [7]])
def test_scripted_dice_refuse_a_roll_that_they_cannot_give(script):
    with pytest.raises(ValueError, match="no roll for a d6"):
        ScriptedDice(script).roll(6)


def test_distributions_agree_with_icepool():
    ours = successes(4, Fraction(1, 3)).then(lambda hits: uniform(range(1, 7)).map(lambda face: face * hits))
    theirs = (4 @ icepool.Die([0, 0, 1])) * icepool.d6
    assert dict(ours) == {outcome: theirs.probability(outcome) for outcome in theirs.outcomes()}
    assert (ours.mean(int), ours.spread(int)) == (theirs.mean(), pytest.approx(theirs.sd()))


@pytest.mark.parametrize(("wins", "games", "interval"), [(50, 100, [0.4038, 0.5962]), (0, 10, [0, 0.2775])])
def test_wilsons_interval(wins, games, interval):
    assert Rate.of(wins, games).interval == pytest.approx(interval, abs=1e-4)


class Nim:
    def __init__(self, stones):
        self.stones, self.to_act, self.outcome = stones, 0, None

    def legal_actions(self):
        return [1, 2][: self.stones]

    def apply(self, taken):
        self.stones -= taken
        self.outcome = None if self.stones else self.to_act
        self.to_act = 1 - self.to_act


def test_the_turn_loop_knows_no_game():
    def perfect(state):
        return state.stones % 3 or 1

    assert [play(Nim(stones), [perfect, perfect]) for stones in (6, 7)] == [1, 0]


def test_the_runner_plays_as_many_games_as_asked_and_a_longer_run_starts_the_same():
    short, long = (Runner(jobs=1).run(lambda dice: dice.roll(1000), games) for games in (30, 61))
    assert (len(long), long[:30], short[0]) == (61, short, Runner().dice().roll(1000))
