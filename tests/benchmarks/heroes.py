"""Simulates the choice of Imbroglio's hero budget and rest, and times its fights: heroes.py [--runs N].

A run is four ordinary fights and then one half as hard again, for the first few ready-made heroes.
"""

import argparse
import time
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

import generator
from generator.engine.runner import Runner
from generator.games.imbroglio.fight import Arena, ready_heroes
from generator.games.imbroglio.fight.figures import GUARDS
from generator.games.imbroglio.fight.roster import cards_of, wandering


def with_points(build, more):
    """Points go to, or come from, life, the best attack and defense in turn. Prerequisites are waived."""
    scores = dict(build.scores)
    for score in islice(cycle(["life", max(GUARDS, key=scores.get), "defense"]), abs(more)):
        scores[score] += 1 if more > 0 else -1
    return replace(build, scores=scores)


def survives(arena, builds, deck, random_players, dice):
    heroes = [build.hero() for build in builds]
    for extra in (0, 0, 0, 0, arena.challenge_per_player // 2):
        monsters = arena.draw(deck, len(heroes), dice, extra)
        if arena.fight(heroes, monsters, dice, random_players=random_players).result != "won":
            return False
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    runs = parser.parse_args().runs
    (pack,) = generator.load("imbroglio")
    arena, builds, runner = Arena.of(pack), list(ready_heroes(pack).values()), Runner(jobs=1)
    deck = cards_of(wandering(pack.records["monsters"].values()))
    print("points  rest  players   runs won by parties of 1 to 5")
    for more, rest, at_random in [(-3, 0, False), (0, 0, False), (0, 1, False), (3, 0, False), (0, 0, True)]:
        party = [with_points(build, more) for build in builds]
        trials = [partial(survives, replace(arena, rest_life=rest), party[:n], deck, at_random) for n in range(1, 6)]
        rates = "".join(f"{sum(wins) / runs:6.0%}" for wins in runner.run_all(trials, runs))
        print(f"{pack.rules['hero']['points'] + more:6}  {rest:4}  {'random' if at_random else 'sensible':8}{rates}")
    dice, started = runner.dice(), time.process_time()
    for _ in range(1000):
        arena.fight([build.hero() for build in builds[:3]], arena.draw(deck, 3, dice), dice)
    print(f"{time.process_time() - started:.2f} ms a fight for three heroes")


if __name__ == "__main__":
    main()
