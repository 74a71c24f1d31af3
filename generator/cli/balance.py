"""`playpress balance`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from generator.cli.options import edition_options, jobs_option, json_option, output_option, packs_argument, seed_option
from generator.cli.terminal import progress_bar, show_answer

_EXAMPLES = """\b
Examples:
  playpress balance frenzy
  playpress balance my-template.yaml --json
  playpress balance cards.csv
"""


@click.command(epilog=_EXAMPLES)
@packs_argument
@output_option
@click.option("--paper", metavar="[a4|letter]", help="The paper size.  [default: follows the locale]")
@edition_options
@seed_option
@jobs_option
@json_option
def balance(
    packs: tuple[str, ...],
    output: str,
    paper: str | None,
    language: str | None,
    seed: int,
    jobs: int | None,
    as_json: bool,
    **reading: Any,
) -> None:
    """Measure how fair a pack is, by simulation.

    Its own records play against its base's. A game of your own is not played: its cards are counted, and set against
    their costs. This writes balance.pdf, with charts, and balance.json.
    """
    from generator.engine.runner import Runner
    from generator.read.reading import Reading
    from generator.reports import balance as reports

    with progress_bar() as progress:
        runner = Runner(seed, jobs, progress)
        assessed = reports.balance(packs, Path(output), runner, paper, language, Reading.of(**reading))
    lines = []
    for figures, files in assessed:
        lines.append(figures["pack"]["name"] + " (simulated)" * figures["simulated"])
        lines += [f"  {verdict}" for verdict in figures["verdicts"]]
        lines += [f"  Wrote {' and '.join(map(str, files))}.", ""]
    show_answer(lines, {"packs": [figures for figures, _ in assessed]}, as_json)
