"""`playpress table`."""

from __future__ import annotations

from pathlib import Path

import click

from generator.cli.terminal import harmless

_EXAMPLES = """\b
Examples:
  playpress table imbroglio monsters -o monsters.xlsx
  playpress table my-pack tiles --with-base -o tiles.csv
"""


@click.command(epilog=_EXAMPLES, short_help="Write a pack's records as a spreadsheet.")
@click.argument("pack")
@click.argument("kind")
@click.option("-o", "--output", required=True, metavar="FILE", help="A new .xlsx, .ods, .csv or .tsv file.")
@click.option("--with-base", is_flag=True, help="Also the records that the pack takes from its base.")
def table(pack: str, kind: str, output: str, with_base: bool) -> None:
    """Write a pack's records of one KIND, or its own cards, as a spreadsheet.

    It reads back unchanged, and never replaces a file.
    """
    from generator import api
    from generator.author.tables import write_table

    loaded = api.load(pack)[0]
    for line in write_table(loaded.original or loaded, kind, Path(output), with_base=with_base):
        click.echo(harmless(line))
