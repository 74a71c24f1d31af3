"""`playpress calibrate`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from generator.cli.options import printer_options, usual_printer
from generator.cli.terminal import harmless

_EXAMPLES = """\b
Examples:
  playpress calibrate --paper letter
  playpress calibrate --paper letter --back-offset 1.5,-0.5 --save default
  playpress calibrate --sides manual --flip short --save attic
"""


@click.command(epilog=_EXAMPLES, short_help="Measure how far your printer's backs miss its fronts.")
@click.option("-o", "--output", default="output", show_default=True, metavar="DIR", help="Where calibration.pdf goes.")
@printer_options
@click.option("--save", metavar="NAME", help="Keep these settings as a printer profile. Builds use `default` unasked.")
def calibrate(output: str, printer: str | None, save: str | None, **settings: Any) -> None:
    """Write a two-sided page that shows how far your printer's backs miss its fronts.

    Print it, hold it to the light and read two numbers. Give them as --back-offset, here to check them and to `build`
    to use them.
    """
    from generator.reports import calibration
    from generator.write.profiles import printer_from, profile_path, save_profile

    profile = printer or (usual_printer(None) if save is None else save if profile_path(save).is_file() else None)
    chosen = printer_from(profile, settings)
    if chosen.two_sided or save is None:
        path = calibration.calibrate(chosen, Path(output))
        how = "one page at a time" if chosen.sides == "manual" else f"two-sided, flipped on the {chosen.flip} edge"
        click.echo(
            f"Wrote {harmless(str(path))}. Print it at actual size on {chosen.paper.name}, {how}, and follow its steps."
        )
    if save is not None:
        click.echo(f"Saved the printer profile {harmless(str(save_profile(save, settings, printer)))}")
