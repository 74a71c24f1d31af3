"""After a build: the files, their pages, and how to print them."""

from __future__ import annotations

import click

from generator.cli.terminal import harmless, show_table
from generator.diagnostics import counted, listed, singular
from generator.games import GAMES
from generator.pipeline.results import Build
from generator.press.manifest import PrintFile


def _how(file: PrintFile) -> str:
    sides = f"two-sided, flip on the {file.flip} edge" if file.flip else "one-sided"
    steps = [sides, *(["landscape"] if file.orientation == "landscape" else [])]
    cutting = "on card, then cut out" if file.stock == "card" else "then cut out the pieces"
    return ", ".join([*steps, *([cutting] if file.cut else [])])


def _row(file: PrintFile) -> tuple[str, ...]:
    written = any(file.kind in game.format.kinds for game in GAMES.values())
    what = counted(file.pieces, singular(file.kind), file.kind) if written else ""
    what = what or (counted(file.pieces, "piece") if file.stock == "card" else "")
    return file.file, what, counted(file.pages, "page"), counted(file.sheets, "sheet"), _how(file)


def show_summary(build: Build) -> None:
    for pack in build.packs:
        click.echo(f"{click.style(harmless(pack.name), bold=True)}: {harmless(str(pack.folder))}")
        show_table([_row(file) for file in pack.files])
        if not pack.files:
            click.echo("  Nothing to print: it has no pieces of its own. --with-base prints the whole game.")
        for name in pack.removed:
            click.echo(f"  Removed {harmless(name)}, which this build no longer makes.")
        click.echo()
    sheets = build.sheets
    stocks = f": {listed([f'{sheets[stock]} of {stock}' for stock in ('paper', 'card')])}" if len(sheets) > 1 else ""
    total = f"{counted(sheets.total(), 'sheet')} of {build.paper}{stocks}."
    if build.dry_run:
        click.echo(f"This build would take {total} Nothing was written.")
    elif sheets:
        click.echo(f'{total} Print at actual size (100%), not "fit to page".')
