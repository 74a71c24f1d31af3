"""`playpress odds` and `playpress simulate`. Each game adds its own questions."""

import click

from generator.cli.play import battles, fights, quests


@click.group()
def odds() -> None:
    """Exact chances, worked out rather than sampled."""


@click.group()
def simulate() -> None:
    """Play many games with simulated players.

    The same seed gives the same result, whatever --jobs is.
    """


odds.add_command(battles.template)
odds.add_command(battles.duel)
simulate.add_command(battles.battle)
simulate.add_command(quests.quest)
odds.add_command(fights.attack)
odds.add_command(fights.encounter)
