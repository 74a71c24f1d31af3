"""Battles played many times over, and what they add up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.diagnostics import UsageError
from generator.engine.dice import Dice
from generator.engine.play import Log, RandomPlayer, play
from generator.engine.statistics import Rate
from generator.games.frenzy.battle.blows import Ending
from generator.games.frenzy.battle.drinking import sips
from generator.games.frenzy.battle.fighter import Action
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.battle.turns import Battle
from generator.games.frenzy.players.beginner import Beginner
from generator.games.frenzy.players.tactician import Tactician

Player = Callable[[Battle], Action]


def _at_random(battle: Battle) -> Action:
    return RandomPlayer(battle.dice)(battle)


_PLAYERS: dict[str, Callable[[Table], Player]] = {"random": lambda _: _at_random, "simple": Beginner, "best": Tactician}


class Played(NamedTuple):
    ending: Ending
    turns: int
    choices: Counter[tuple[int, str, int]] | None = None
    """How often each fighter took each kind of action, with the attack's index."""
    sips: list[int] | None = None


@dataclass(frozen=True)
class BattleTrial:
    table: Table
    players: Sequence[Player]
    watched: bool = False
    """Whether to keep a log, which counting choices and sips takes."""

    @classmethod
    def of(cls, table: Table, watched: bool = False, skills: Sequence[str] = ("best",)) -> BattleTrial:
        """`skills` has one for each template, or one for all."""
        count = len(table.templates)
        if len(skills) not in (1, count):
            raise UsageError(f"give one skill for all, or one for each of the {count} templates, not {len(skills)}.")
        seated = sorted(set(zip(table.seats, [*skills] * (count // len(skills)), strict=True)))
        if len(seated) > len(set(table.seats)):
            raise UsageError("a squad has one player, so give its templates the same skill.")
        players = {skill: _PLAYERS[skill](table) for skill in set(skills)}
        return cls(table, [players[skill] for _, skill in seated], watched)

    def __call__(self, dice: Dice) -> Played:
        battle = Battle(self.table, dice, self.players, Log() if self.watched else None)
        ending = play(battle, self.players)
        if battle.log is None:
            return Played(ending, battle.turns)
        actions = (each["action"] for each in battle.log.of("action"))
        choices = Counter((action.fighter, action.kind, action.move) for action in actions)
        return Played(ending, battle.turns, choices, sips(self.table, battle.log))


@dataclass(frozen=True)
class Tally:
    table: Table
    games: Sequence[Played]

    def rate(self, fighter: int, draw: float = 0) -> Rate:
        """H8: sides that tie in a party share the win."""
        side, endings = self.table.sides[fighter], Counter(game.ending.winners for game in self.games)
        wins = sum(count / len(winners) for winners, count in endings.items() if side in winners)
        return Rate.of(wins + draw * endings[()], len(self.games))

    def choices(self, fighter: int) -> Counter[tuple[str, int]]:
        """How often it took each kind of action, with the attack's index, in the games that were watched."""
        chosen: Counter[tuple[str, int]] = Counter()
        for game in self.games:
            if game.choices:
                chosen.update({(kind, move): n for (who, kind, move), n in game.choices.items() if who == fighter})
        return chosen

    @property
    def draws(self) -> float:
        return sum(not game.ending.winners for game in self.games) / len(self.games)

    @property
    def turns(self) -> float:
        return sum(game.turns for game in self.games) / len(self.games)

    @property
    def minutes(self) -> float:
        return self.table.rules.minutes(self.turns, self.table.mode.name)

    @property
    def causes(self) -> dict[str, float]:
        """How games ended, most often first."""
        return {
            cause: count / len(self.games) for cause, count in Counter(g.ending.cause for g in self.games).most_common()
        }

    @property
    def sips(self) -> list[float]:
        return [sum(column) / len(self.games) for column in zip(*(game.sips or () for game in self.games), strict=True)]
