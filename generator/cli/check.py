"""`playpress check`."""

from __future__ import annotations

import json
from typing import Any

import click

from generator.cli.options import json_option, packs_argument, piece_options
from generator.cli.terminal import progress_bar, show_diagnostics

_EXAMPLES = """\b
Examples:
  playpress check my-quest.yaml
  playpress check my-pack --strict --json
"""


@click.command(epilog=_EXAMPLES)
@packs_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--deep", is_flag=True, help="Also simulate games, to find what is unfair or unwinnable in practice.")
@piece_options
@json_option
def check(packs: tuple[str, ...], strict: bool, as_json: bool, **options: Any) -> None:
    """Find every fault, and write nothing.

    This checks the files, the game's rules, and that every word fits its piece. It takes kit files too.
    """

    from generator import api
    from generator.kits.recognition import is_kit_file

    with progress_bar() as progress:
        kits, diagnostics = [name for name in packs if is_kit_file(name)], []
        if (rest := [name for name in packs if name not in kits]) or not kits:
            diagnostics = api.check(*rest, progress=progress, **options)
        for name in kits:
            from generator.kits.assembly import check_kit

            diagnostics += [each for each in check_kit(name, progress) if each not in diagnostics]
    if as_json:
        click.echo(json.dumps({"diagnostics": [each.as_json() for each in diagnostics]}, indent=2))
    elif diagnostics:
        show_diagnostics(diagnostics, err=False)
    else:
        click.echo("No faults found.")
    raise click.exceptions.Exit(int(any(strict or each.severity == "error" for each in diagnostics)))
