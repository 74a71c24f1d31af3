"""`playpress box`."""

from __future__ import annotations

from typing import Any

import click

from generator.cli.options import (
    choosing_options,
    ink_option,
    output_option,
    packs_argument,
    paper_options,
    piece_options,
    usual_printer,
)
from generator.cli.terminal import harmless, show_diagnostics, show_table
from generator.diagnostics import counted

_EXAMPLES = """\b
Examples:
  playpress box cards.csv
  playpress box imbroglio --only monsters --sleeves
  playpress box my-game --together --thickness 0.4mm
"""


@click.command(epilog=_EXAMPLES)
@packs_argument
@output_option
@choosing_options
@click.option(
    "--thickness", metavar="LENGTH", help="Of one card, with any sleeve.  [default: 0.33mm, or 0.65mm sleeved]"
)
@click.option("--sleeves", is_flag=True, help="Make room for sleeved cards.")
@click.option("--together", is_flag=True, help="Put the decks of one size in one box.")
@click.option("--dividers", metavar="COLUMN|none", help="A divider for each value of this column.  [default: type]")
@piece_options
@paper_options
@ink_option
def box(packs: tuple[str, ...], printer: str | None, **options: Any) -> None:
    """Write a tuck box that fits each deck, and dividers.

    Each pack's go into DIR/PACK/boxes.pdf.
    """
    from generator import api

    result = api.box(*packs, printer=usual_printer(printer), **options)
    show_diagnostics(result.warnings, err=True)
    for pack in result.packs:
        click.echo(f"{click.style(harmless(pack.name), bold=True)}: {harmless(str(pack.file))}")
        show_table(
            [
                (
                    harmless(each.name),
                    counted(each.cards, "card"),
                    "{:g} × {:g} × {:g} mm inside".format(*each.inside),
                    "in two parts" * (each.parts > 1),
                    counted(each.dividers, "divider") * bool(each.dividers),
                )
                for each in pack.boxes
            ]
        )
    sheets = counted(sum(pack.sheets for pack in result.packs), "sheet")
    click.echo(f'\n{sheets} of {result.paper}. Print on card, one-sided, at actual size (100%), not "fit to page".')
