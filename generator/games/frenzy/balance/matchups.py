"""Each pair of templates in many duels: who wins, with which moves, and how either fares by basic attacks alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.engine.dice import Dice
from generator.engine.runner import Runner
from generator.engine.statistics import Rate
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.model import Template
from generator.games.frenzy.rules import Ruleset
from generator.games.frenzy.simulation import BattleTrial, Tally

GAMES = 2000
BASIC_GAMES = 200
_WATCHED_GAMES = 300
_LOPSIDED = 0.6


class Showing(NamedTuple):
    """How one template did against another. A draw counts as half a win."""

    foe: Template
    wins: Rate
    turns: float
    choices: Counter[tuple[str, int]]
    """Its turns by kind of action, with the attack's index."""

    @property
    def lopsided(self) -> bool:
        """Whether either wins too often, beyond the doubt of sampling."""
        return self.wins.low > _LOPSIDED or self.wins.high < 1 - _LOPSIDED


@dataclass(frozen=True)
class Match:
    """All the games at one table as a single trial, so that its plans are made once, on one core."""

    table: Table
    games: int = GAMES
    watched: int = _WATCHED_GAMES
    """In so many of them, choices are counted."""
    skills: tuple[str, ...] = ("best",)

    def __call__(self, dice: Dice) -> list[Showing]:
        """How the first two did."""
        quick = BattleTrial.of(self.table, skills=self.skills)
        watched = replace(quick, watched=True)
        tally = Tally(self.table, [(watched if game < self.watched else quick)(dice) for game in range(self.games)])
        return [
            Showing(foe, tally.rate(seat, draw=0.5), tally.turns, tally.choices(seat))
            for seat, foe in enumerate(reversed(self.table.templates[:2]))
        ]


def play_matchups(
    own: Sequence[Template], others: Sequence[Template], rules: Ruleset, runner: Runner
) -> dict[str, list[Showing]]:
    """Each of `own`, by id, against the rest and against `others`. One with nobody to meet fights itself."""
    pairs = [(a, b) for index, a in enumerate(own) for b in (*own[index + 1 :], *others)] or [(a, a) for a in own]
    played = runner.run_all([Match(Table.of(pair, rules)) for pair in pairs], 1, "Playing duels")
    showings: dict[str, list[Showing]] = {each.id: [] for each in own}
    for (a, b), ((first, second),) in zip(pairs, played, strict=True):
        showings[a.id].append(first)
        if b is not a and b.id in showings:
            showings[b.id].append(second)
    return showings


def turn_shares(template: Template, showings: Sequence[Showing]) -> list[float]:
    """The share of its turns that went on each of its moves, and last on charging up."""
    chosen = sum((each.choices for each in showings), Counter[tuple[str, int]]())
    attacks = [("attack", index) for index in range(len(template.attacks))]
    keys = [*attacks, *[("heal", -1)] * template.heals, ("charge", -1)]
    turns = sum(chosen[key] for key in keys) or 1
    return [chosen[key] / turns for key in keys]


def basic_alone(pairs: Sequence[tuple[Template, Template]], rules: Ruleset, runner: Runner) -> list[float]:
    """How often the first of each pair wins with only its basic attack, against a foe who knows and plays its best."""
    matches = [Match(Table.of((_bare(own), foe), rules), BASIC_GAMES, watched=0) for own, foe in pairs]
    return [first.wins.rate for ((first, _),) in runner.run_all(matches, 1, "Playing basic attacks alone")]


def best_over_simple(templates: Sequence[Template], rules: Ruleset, runner: Runner) -> list[float]:
    """For each, how often the best player beats a first-time one when both have that template."""
    matches = [Match(Table.of((each, each), rules), watched=0, skills=("best", "simple")) for each in templates]
    return [first.wins.rate for ((first, _),) in runner.run_all(matches, 1, "Playing against a beginner")]


def _bare(template: Template) -> Template:
    """It holds no charge, so it can neither charge up nor heal."""
    basics = tuple(each for each in template.attacks if not each.cost)
    return replace(template, attacks=basics, max_charge=0, healing=replace(template.healing, cost=1))
