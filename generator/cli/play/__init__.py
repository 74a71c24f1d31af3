"""`playpress odds` and `playpress simulate`. Each game adds its own questions."""

import click

from generator.cli.options import as_argument
from generator.cli.play import battles, fights, quests
from generator.cli.play.options import is_path

_FORMS = {
    "odds": ("template ID", "duel A B", "encounter --players N"),
    "simulate": ("quest ID --players N", "battle TEMPLATE TEMPLATE"),
}


class Questions(click.Group):
    """`check` and `build` take a file first, so people try that here too."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands and is_path(args[0]) and not ctx.resilient_parsing:
            pack = as_argument(args[0])
            forms = "".join(f"\n  playpress {self.name} {form} --pack {pack}" for form in _FORMS[str(self.name)])
            ctx.fail(f"say what to work out first, and name `{args[0]}` with --pack:{forms}")
        return super().resolve_command(ctx, args)


@click.group(cls=Questions)
def odds() -> None:
    """Exact chances, worked out rather than sampled."""


@click.group(cls=Questions)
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
