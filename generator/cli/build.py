"""`playpress build`."""

from __future__ import annotations

from typing import Any

import click

from generator.cli.group import WithChoices
from generator.cli.options import (
    choosing_options,
    output_option,
    packs_argument,
    piece_options,
    printer_options,
    sheet_options,
    usual_printer,
)
from generator.cli.terminal import progress_bar, show_diagnostics
from generator.diagnostics import FaultError

_EXAMPLES = """\b
Examples:
  playpress build frenzy --players 2
  playpress build frenzy --paper letter --dry-run
  playpress build imbroglio --only monsters --sides single
  playpress build imbroglio --only barrow-rat --only tiles
  playpress build imbroglio --sides fold --ink low --booklet --print-me
  playpress build cards.csv --size tarot
  playpress build cards.csv --draft
  playpress build my-pack --since output/my-pack
  playpress build my-pack --with-base -o ~/Desktop/game
"""
_OF_NO_PIECE = ("foreign-file", "cannot-write", "bad-manifest", "unreadable-file", "missing-pack", "limit")
"""Errors that a draft would not show."""


@click.command(cls=WithChoices, epilog=_EXAMPLES)
@packs_argument
@output_option
@choosing_options
@piece_options
@click.option(
    "--since",
    metavar="FOLDER",
    type=click.Path(),
    help="Print only what has changed since all that came from that folder, or since a manifest.",
)
@click.option("--copies", type=int, metavar="N", help="Print N sets of everything chosen.")
@click.option("--extra", multiple=True, metavar="KIND_OR_ID[=N]", help="Print N more of this. May be repeated.")
@click.option("--print-me", is_flag=True, help="Write one PDF that prints in one go, behind a page of instructions.")
@click.option("--players", type=int, metavar="N", help="Tonight's game: the least that N players need, as one PDF.")
@click.option("--dry-run", is_flag=True, help="Say how much paper the build would take, and write nothing.")
@click.option(
    "--draft", is_flag=True, help="Print all that can be printed to draft/, with each fault marked on its piece."
)
@printer_options
@sheet_options
def build(packs: tuple[str, ...], printer: str | None, **options: Any) -> None:
    """Check packs and write their PDFs.

    With no PACK: the current folder if it is a pack, else both bundled games. On any error no output changes.
    """
    from generator import api

    try:
        with progress_bar() as progress:
            result = api.build(*packs, printer=usual_printer(printer), measure_ink=True, progress=progress, **options)
    except FaultError as error:
        on_pieces = any(each.severity == "error" and each.code not in _OF_NO_PIECE for each in error.diagnostics)
        advice = " --draft prints all that it can, with the faults marked." * (on_pieces and not options["draft"])
        show_diagnostics(error.diagnostics, err=True, ending=f"Nothing was written.{advice}")
        raise click.exceptions.Exit(1) from None
    from generator.cli.summary import show_summary

    show_diagnostics(result.warnings, err=True)
    show_summary(result)
