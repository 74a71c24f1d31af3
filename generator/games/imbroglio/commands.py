"""The `simulate` and `odds` commands. Each imports what it plays with only when it runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from generator.diagnostics import UsageError, counted
from generator.games.commands import SKILL, Answer, Question, ids, record_named

if TYPE_CHECKING:
    from generator.engine.distribution import Distribution
    from generator.engine.runner import Runner
    from generator.read.model import Pack

_BAR = 40
_EXAMPLES = """\b
Examples:
  playpress simulate quest the-thirteenth-stroke --players 2-5 --skill simple
  playpress simulate quest low-water --pack marsh --players 2 --log
"""


def _simulation(noun: str, about: str, examples: str | None = None) -> Question:
    @click.command(noun, help=about, epilog=examples)
    @click.argument("name", metavar="ID", shell_complete=ids(f"{noun}s"))
    @click.option("--players", metavar="N[-M]", help="The size of the party, or a range. Required without --heroes.")
    @click.option("--heroes", metavar="ID,...", help="The ready-made heroes who play.  [default: the first N]")
    @SKILL
    def command(
        pack: Pack,
        runner: Runner,
        games: int,
        log: bool,
        name: str,
        players: str | int | None,
        heroes: str | None,
        skill: str = "best",
    ) -> Answer:
        from generator.games.imbroglio.simulations import simulate

        return simulate(record_named(pack, f"{noun}s", name), pack, runner, games, log, players, heroes, skill)

    return Question("simulate", command, "ID --players N")


def _chart(title: str, key: str, odds: Distribution[int], **more: object) -> Answer:
    chances, mean = {value: float(odds[value]) for value in sorted(odds)}, float(odds.mean(int))
    lines = [title, f"  {key:>8}   chance  at least"]
    for value, chance in chances.items():
        at_least = float(odds.chance(value.__le__))
        lines.append(f"  {value:>8}  {chance:7.2%}   {at_least:7.2%}  {'#' * round(chance * _BAR)}".rstrip())
    lines.append(f"Mean {mean:.2f}, standard deviation {odds.spread(int):.2f}.")
    return lines, {key: chances, "mean": mean, **more}


@click.command()
@click.argument("dice", metavar="ATTACK", type=click.IntRange(0, 200))
@click.argument("guard", metavar="DEFENSE", type=click.IntRange(0, 200))
def attack(pack: Pack, dice: int, guard: int) -> Answer:
    """Imbroglio: the damage of ATTACK dice against DEFENSE dice."""
    from generator.games.imbroglio.fight.odds import CombatDie, damage_odds

    die = CombatDie(**pack.rules["combat_die"])
    title = f"{counted(dice, 'attack die', 'attack dice')} against {counted(guard, 'defense die', 'defense dice')}:"
    return _chart(title, "damage", damage_odds(die, dice, guard))


@click.command()
@click.option("--players", type=int, required=True, metavar="N", help="Heroes in the party.")
@click.option("--quest", metavar="ID", help="Draw from this quest's deck.  [default: the whole deck]")
def encounter(pack: Pack, players: int, quest: str | None) -> Answer:
    """Imbroglio: how many monsters a party draws."""
    from generator.games.imbroglio.fight.odds import draw_odds
    from generator.games.imbroglio.fight.roster import wandering
    from generator.games.imbroglio.quest.model import Quest

    fewest, most = pack.rules["min_players"], pack.rules["max_players"]
    if not fewest <= players <= most:
        raise UsageError(f"--players is {players}, but a party is {fewest} to {most} heroes.")
    deck = (
        Quest.of(record_named(pack, "quests", quest), pack).deck(pack) if quest else pack.records["monsters"].values()
    )
    cards = [monster.fields["challenge"] for monster in wandering(deck) for _ in range(monster.count)]
    if not cards:
        raise UsageError(f"{pack.name} has no monsters to draw.")
    wanted = players * pack.rules["challenge_per_player"]
    title = f"A party of {players} draws to {wanted:,} challenge, from {counted(len(cards), 'card')}"
    title += ":" if sum(cards) >= wanted else f" that add up to only {sum(cards):,}:"
    return _chart(title, "monsters", draw_odds(cards, wanted), challenge=wanted)


QUESTIONS = (
    _simulation("quest", "Play an Imbroglio quest from its first tile to its end.", _EXAMPLES),
    _simulation("campaign", "Play an Imbroglio campaign, quest after quest."),
    Question("odds", attack),
    Question("odds", encounter, "--players N"),
)
