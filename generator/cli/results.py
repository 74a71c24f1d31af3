"""`playpress results`."""

from __future__ import annotations

import json
from pathlib import Path

import click

from generator.cli.options import encoding_option
from generator.cli.terminal import harmless, progress_bar, show_diagnostics

_EXAMPLES = """\b
Examples:
  playpress results output/winter-playtest
  playpress results saturday.csv sunday.csv --pack my-pack --json
"""


@click.command(epilog=_EXAMPLES, short_help="Set a playtest's results beside the simulated ones.")
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=click.Path(path_type=Path))
@click.option(
    "--pack", "packs", multiple=True, metavar="PACK", help="A pack that was played, if its kit is not beside FILE."
)
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help="[default: beside the first FILE]")
@click.option("--paper", metavar="PAPER", help="Such as a4 or letter.  [default: by your locale]")
@encoding_option
@click.option("--json", "as_json", is_flag=True, help="Also write the figures to standard output, as JSON.")
def results(
    files: tuple[Path, ...],
    packs: tuple[str, ...],
    output: Path | None,
    paper: str | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Set a playtest's results beside the simulated ones, and say which differences are more than chance.

    FILE is a spreadsheet, or a kit's folder.
    """

    from generator.engine.runner import Runner
    from generator.kits.results import report
    from generator.read.reading import Reading

    with progress_bar() as progress:
        found = report.results(files, packs, output, paper, Reading.of(encoding=encoding), Runner(progress=progress))
    show_diagnostics(found.warnings, err=True)
    if as_json:
        click.echo(json.dumps(found.figures, indent=2))
        return
    for version in found.figures["versions"]:
        name = click.style(harmless(found.teller.name(version)), bold=True)
        click.echo(f"{name}: {harmless(found.teller.headline(version))}")
        for line in found.teller.conclusions(version):
            click.echo(f"  {harmless(line)}")
    click.secho(f"\n{harmless(found.teller.say('next', 'title'))}", bold=True)
    for line in found.figures["next"]:
        click.echo(f"  {harmless(line)}")
    click.echo(f"\nThe charts and notes are in {harmless(str(found.files[0]))}")
