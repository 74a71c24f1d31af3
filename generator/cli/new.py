"""`playpress new`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from generator.cli.options import as_argument, size_option, table_options
from generator.cli.terminal import harmless
from generator.games import GAMES, USUAL

_EXAMPLES = """\b
Examples:
  playpress new quest "The Locked Tide"
  playpress new template Juggler
  playpress new pack "The Marsh" --game imbroglio
  playpress new monster "Reed Hag" -o the-marsh
  playpress new deck cards.csv
  playpress new game "Moth Night"
"""


class _Offered(click.Choice[str]):
    """Choices that the games give, which are asked only when this command is."""

    def __init__(self, offer: Callable[[], Sequence[str]], *, case_sensitive: bool) -> None:
        self._offer, self.case_sensitive = offer, case_sensitive

    @property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        return self._offer()


def _games() -> list[str]:
    return [game.id for game in GAMES.values() if game.starter]


def _kinds() -> list[str]:
    of_games = (GAMES[game].format.singular(kind) for game in _games() for kind in GAMES[game].kinds)
    return ["pack", "deck", "game", "kit", *of_games]


@click.command(epilog=_EXAMPLES, short_help="Write a short, commented file to start from.")
@click.argument("kind", type=_Offered(_kinds, case_sensitive=False))
@click.argument("name", nargs=-1, required=True)
@click.option("-o", "--output", default=".", metavar="DIR", help="The folder to write in.  [default: this one]")
@click.option("--game", type=_Offered(_games, case_sensitive=True), help=f"The game of a pack.  [default: {USUAL}]")
@size_option
@table_options
def new(kind: str, name: tuple[str, ...], output: str, game: str | None, size: str | None, **options: Any) -> None:
    """Write a short, commented starting point that builds as it stands. It never overwrites a file.

    For a deck, NAME may be a table of cards. A new pack gets a copy, its reading, a layout and a schema.
    """
    from generator.author.starters import start
    from generator.read.reading import UNSAID, Reading

    reading = Reading.of(**options)
    if game if kind == "deck" else size or reading != UNSAID:
        raise click.UsageError("A deck has no --game." if kind == "deck" else "Only --game and -o go with this kind.")
    if game and kind == "game":
        raise click.UsageError("A game of your own has no --game.")
    if kind == "deck":
        from generator.author.deck_starter import start_deck

        started = start_deck(" ".join(name), Path(output), reading, size)
    else:
        started = start(kind, " ".join(name), Path(output), game)
    pack = as_argument(str(started.pack))
    if kind == "deck" and started.path != started.pack:
        click.echo(harmless(f"Wrote {started.pack}, and copied {' '.join(name)} to {started.path}."))
        click.echo("Edit the copy from now on, since the pack does not read the original. Then try:")
    else:
        click.echo(f"Wrote {harmless(str(started.path))}. Edit it, and try:")
    commands = ["preview {pack}", *filter(None, [started.trial]), "build {pack}"]
    for command in ["check {pack}", "kit {pack}"] if kind == "kit" else commands:
        click.echo(harmless(f"  playpress {command.format(pack=pack, id=started.id)}"))
