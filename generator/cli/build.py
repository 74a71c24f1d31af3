"""`playpress build`."""

from __future__ import annotations

from typing import Any

import click

_EXAMPLES = """\b
Examples:
  playpress build frenzy --players 2
  playpress build frenzy --paper letter --dry-run
  playpress build imbroglio --only monsters --sides single
  playpress build imbroglio --only barrow-rat --only tiles
  playpress build my-pack --with-base -o ~/Desktop/game
"""


@click.command(epilog=_EXAMPLES)
@click.argument("packs", nargs=-1, metavar="[PACK]...")
@click.option(
    "-o", "--output", default="output", show_default=True, metavar="DIR", help="Each pack gets a folder here."
)
@click.option("--only", multiple=True, metavar="KIND_OR_ID", help="Print just this kind or record. May be repeated.")
@click.option("--with-base", is_flag=True, help="Also print all that the pack extends, making the whole game.")
@click.option("--players", type=int, metavar="N", help="Tonight's game: the least that N players need, as one PDF.")
@click.option("--quest", metavar="ID", help="With --players, the quest to play.  [default: the first that allows them]")
@click.option("--dry-run", is_flag=True, help="Say how much paper the build would take, and write nothing.")
@click.option("--paper", metavar="[a4|letter]", help="The paper size.  [default: follows the locale]")
@click.option(
    "--sides",
    type=click.Choice(["duplex", "single"], case_sensitive=False),
    default="duplex",
    show_default=True,
    help="`single` prints no backs.",
)
@click.option(
    "--flip",
    type=click.Choice(["long", "short"], case_sensitive=False),
    default="long",
    show_default=True,
    help="The edge on which your printer turns the sheet.",
)
def build(packs: tuple[str, ...], **options: Any) -> None:
    """Check packs and write their PDFs.

    With no PACK: the current folder if it is a pack, else both bundled games. On any error no output changes.
    """
    from generator import pipeline
    from generator.cli.summary import show_summary
    from generator.cli.terminal import progress_bar, show_diagnostics

    with progress_bar() as progress:
        result = pipeline.build(*packs, progress=progress, **options)
    show_diagnostics(result.warnings, err=True)
    show_summary(result)
