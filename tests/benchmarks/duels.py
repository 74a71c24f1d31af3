"""Times solving and simulating the example duel on one core, after start-up."""

import statistics
import sys
import time
from pathlib import Path

import generator
from generator.engine.runner import Runner
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.exact.duel import solve
from generator.games.frenzy.model import Template
from generator.games.frenzy.rules import Ruleset
from generator.games.frenzy.simulation import BattleTrial

GAMES, RUNS = 10_000, 5
SOLVE_MARK, DUELS_MARK = 0.3, 5000


def seconds(work):
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def main():
    (pack,) = generator.load(Path(__file__).parent.parent / "examples" / "duel")
    pair, rules = [Template.of(each, pack.rules) for each in pack.records["templates"].values()], Ruleset.of(pack.rules)
    solving, trial = seconds(lambda: solve(*pair, rules)), BattleTrial.of(Table.of(pair, rules))
    duels = GAMES / seconds(lambda: Runner(jobs=1).run(trial, GAMES))
    print(f"The example duel is solved in {solving:.2f} s (the mark is {SOLVE_MARK} s).")
    print(f"{duels:,.0f} simulated duels a second (the mark is {DUELS_MARK:,}).")
    return solving < SOLVE_MARK and duels > DUELS_MARK


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
