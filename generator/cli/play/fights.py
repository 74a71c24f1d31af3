"""Imbroglio's questions about fights: `odds attack` and `odds encounter`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from generator.cli.play.options import odds_options, playable_pack, record_named, show

if TYPE_CHECKING:
    from generator.engine.distribution import Distribution

_BAR = 40


def _show_odds(title: str, key: str, odds: Distribution[int], as_json: bool, **more: object) -> None:
    chances, mean = {value: float(odds[value]) for value in sorted(odds)}, float(odds.mean(int))
    lines = [title, f"  {key:>8}   chance  at least"]
    for value, chance in chances.items():
        at_least = float(odds.chance(value.__le__))
        lines.append(f"  {value:>8}  {chance:7.2%}   {at_least:7.2%}  {'#' * round(chance * _BAR)}".rstrip())
    lines.append(f"Mean {mean:.2f}, standard deviation {odds.spread(int):.2f}.")
    show(lines, {key: chances, "mean": mean, **more}, as_json)


@click.command()
@click.argument("dice", metavar="ATTACK", type=click.IntRange(0, 200))
@click.argument("guard", metavar="DEFENSE", type=click.IntRange(0, 200))
@odds_options
def attack(dice: int, guard: int, pack_names: tuple[str, ...], as_json: bool) -> None:
    """Imbroglio: the damage of ATTACK dice against DEFENSE dice."""
    from generator.diagnostics import counted
    from generator.games.imbroglio.fight.odds import CombatDie, damage_odds

    die = CombatDie(**playable_pack(pack_names, "imbroglio").rules["combat_die"])
    title = f"{counted(dice, 'attack die', 'attack dice')} against {counted(guard, 'defense die', 'defense dice')}:"
    _show_odds(title, "damage", damage_odds(die, dice, guard), as_json)


@click.command()
@click.option("--players", type=int, required=True, metavar="N", help="Heroes in the party.")
@click.option("--quest", metavar="ID", help="Draw from this quest's deck.  [default: the whole deck]")
@odds_options
def encounter(players: int, quest: str | None, pack_names: tuple[str, ...], as_json: bool) -> None:
    """Imbroglio: how many monsters a party draws."""
    from generator.diagnostics import UsageError, counted
    from generator.games.imbroglio.fight.odds import draw_odds
    from generator.games.imbroglio.fight.roster import wandering
    from generator.games.imbroglio.quest.model import Quest

    pack = playable_pack(pack_names, "imbroglio")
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
    _show_odds(title, "monsters", draw_odds(cards, wanted), as_json, challenge=wanted)
