"""`playpress new`."""

from __future__ import annotations

import click

from generator.cli.options import size_option

_KINDS = ("pack", "deck", "kit", "quest", "monster", "tile", "ability", "hero", "board", "template")
_TRY = {
    "quest": "simulate quest {id} --pack {pack} --players 3",
    "template": "odds duel {id} bruiser --pack {pack}",
    "monster": "balance {pack}",
    "ability": "balance {pack}",
}

_EXAMPLES = """\b
Examples:
  playpress new quest "The Locked Tide"
  playpress new template Juggler
  playpress new pack "The Marsh" --game imbroglio
  playpress new monster "Reed Hag" -o the-marsh
  playpress new deck cards.csv
"""


@click.command(epilog=_EXAMPLES)
@click.argument("kind", type=click.Choice(_KINDS, case_sensitive=False))
@click.argument("name", nargs=-1, required=True)
@click.option("-o", "--output", default=".", metavar="DIR", help="The folder to write in.  [default: this one]")
@click.option("--game", type=click.Choice(["frenzy", "imbroglio"]), help="The game of a pack.  [default: imbroglio]")
@size_option
def new(kind: str, name: tuple[str, ...], output: str, game: str | None, size: str | None) -> None:
    """Write a short, commented starting point that builds as it stands. It never overwrites a file.

    For a deck, NAME may be a table of cards. It is copied into a new pack, with a layout and a schema to edit.
    """
    from pathlib import Path

    from generator.cli.terminal import harmless
    from generator.pipeline.starters import start

    if game if kind == "deck" else size:
        raise click.UsageError("A deck has no --game." if kind == "deck" else "--size is for a deck.")
    if kind == "deck":
        from generator.pipeline.deck_starter import start_deck

        started = start_deck(" ".join(name), Path(output), size)
    else:
        started = start(kind, " ".join(name), Path(output), game)
    pack = f'"{started.pack}"' if " " in str(started.pack) else started.pack
    if kind == "deck" and started.path != started.pack:
        click.echo(harmless(f"Wrote {started.pack}, and copied {' '.join(name)} to {started.path}."))
        click.echo("Edit the copy from now on, since the pack does not read the original. Then try:")
    else:
        click.echo(f"Wrote {harmless(str(started.path))}. Edit it, and try:")
    commands = ["preview {pack}", *([_TRY[kind]] if kind in _TRY else []), "build {pack}"]
    for command in ["check {pack}", "kit {pack}"] if kind == "kit" else commands:
        click.echo(harmless(f"  playpress {command.format(pack=pack, id=started.id)}"))
