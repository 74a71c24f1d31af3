"""After a build: the files, their pages, and how to print them."""

from __future__ import annotations

import click

from generator.cli.terminal import harmless, show_table
from generator.diagnostics import counted, singular
from generator.pipeline.results import Build
from generator.press.manifest import PrintFile


def _how(file: PrintFile) -> str:
    sides = f"two-sided, flip on the {file.flip} edge" if file.flip else "one-sided"
    steps = [sides, *(["landscape"] if file.orientation == "landscape" else [])]
    return ", ".join([*steps, *(["on card, then cut out"] if file.cut else [])])


def _row(file: PrintFile) -> tuple[str, ...]:
    what = "" if file.kind == "rulebook" else counted(file.pieces, singular(file.kind), file.kind)
    return file.file, what, counted(file.pages, "page"), _how(file)


def show_summary(build: Build) -> None:
    for pack in build.packs:
        click.echo(f"{click.style(harmless(pack.name), bold=True)}: {harmless(str(pack.folder))}")
        show_table([_row(file) for file in pack.files])
        if not pack.files:
            click.echo("  Nothing to print: it has no pieces of its own. --with-base prints the whole game.")
        for name in pack.removed:
            click.echo(f"  Removed {harmless(name)}, which this build no longer makes.")
        click.echo()
    if sheets := sum(file.sheets for pack in build.packs for file in pack.files):
        click.echo(f'{counted(sheets, "sheet")} of {build.paper}. Print at actual size (100%), not "fit to page".')
