"""`playpress kit`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from generator.cli.options import output_option
from generator.cli.terminal import harmless, progress_bar, show_diagnostics, show_table
from generator.diagnostics import counted, listed

_EXAMPLES = """\b
Examples:
  playpress new kit "Winter Playtest"
  playpress kit winter-playtest.yaml
  playpress kit winter-playtest.yaml --since output/winter-playtest --from Sunday
"""


def _sheets(share: float) -> str:
    return f"{share:,.1f}".removesuffix(".0") + (" sheet" if round(share, 1) == 1 else " sheets")


@click.command(epilog=_EXAMPLES, short_help="Write all that an event needs, in the right numbers.")
@click.argument("file", type=click.Path())
@output_option
@click.option("--since", metavar="FOLDER", type=click.Path(), help="Print only what the bags of that kit lack.")
@click.option(
    "--from",
    "from_day",
    metavar="DAY",
    help="Where the rest of the event begins: a day, a day and a time, a slot's name, or `start`.",
)
@click.option("--printer", metavar="NAME", help="A saved printer profile, or its file, to print at home.")
@click.option(
    "--dry-run",
    is_flag=True,
    help="Say where the paper and money would go and what would save some, and write nothing.",
)
def kit(file: str, **options: Any) -> None:
    """Write all that an event needs, in the right numbers, for one visit to the copy shop."""
    from generator.cli.summary import by_hand, how_to_print
    from generator.kits import assembly

    with progress_bar() as progress:
        made = assembly.kit(file, progress=progress, **options)
    show_diagnostics(made.warnings, err=True)
    name = click.style(harmless(made.event), bold=True)
    if not made.files:
        click.echo(f"{name}: nothing has changed, so nothing was printed.")
        return
    click.echo(f"{name}, {counted(made.tables, 'table')}: {harmless(str(made.folder))}")
    for pack in made.outside:
        click.echo(f"  It uses {harmless(pack)}, outside its own folder.")
    show_table([(f.file, counted(f.pages, "page"), counted(f.sheets, "sheet"), how_to_print(f)) for f in made.files])
    stocks = listed([f"{sheets:,} of {stock}" for stock, sheets in sorted(made.sheets.items(), reverse=True)])
    cost = f", for {harmless(made.cost)}" if made.cost else ""
    click.echo(f"\n{counted(made.sheets.total(), 'sheet')} of {made.paper}{cost}: {stocks}.")
    if options["dry_run"]:
        for heading, shares in (
            ("Where they go", made.shares),
            ("What a line in the kit's file would save", made.savings),
        ):
            click.secho(f"\n{heading}" if shares else "", bold=True, nl=bool(shares))
            show_table([(each.what, _sheets(each.sheets), each.cost or "") for each in shares])
        click.echo("\nNothing was written.")
        return
    if options["printer"]:
        click.echo("Print each file once. The copies are already in it.")
        for advice in {by_hand(each) for each in made.files if each.sides == "manual"}:
            click.echo(advice)
    else:
        click.echo("Take the zip to the shop. Its print-order.pdf gives each file's settings.")
    if options["since"] and not Path(options["since"]).resolve().is_relative_to(made.folder.resolve().parent):
        click.echo(f"Next time, give --since {harmless(str(made.folder.parent))}, which knows of this reprint.")
    if made.new_runs:
        click.echo(
            "Its results.xlsx has rows for the new runs. Give `results` the kit's folder, and each run counts once."
        )
    if made.stale:
        click.echo(f"Reused pieces have changed too ({made.stale:,} of them). Add --since to print those.")
    if made.kept_results:
        click.echo("results.xlsx has been filled in, so it was left as it is. The zip holds a blank one.")
