"""`playpress tune`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import jobs_option, json_option, pack_option, seed_option
from generator.cli.terminal import progress_bar, show_answer
from generator.games import tunable
from generator.games.commands import aligned, ids

if TYPE_CHECKING:
    from generator.author.tuning import Tuned
    from generator.engine.search import Reading

_EXAMPLES = """\b
Examples:
  playpress tune template my-fighter --pack my-fighter.yaml
  playpress tune quest low-water --pack low-water.yaml --players 2-4 --keep encounter --write
  playpress tune monster grave-hound --json
"""


def _kinds(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    return [each for each in tunable() if each.startswith(typed)]


def _ids(ctx: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return ids(tunable().get(ctx.params["kind"], ("", ""))[1])(ctx, parameter, typed)


@click.command(epilog=_EXAMPLES)
@click.argument("kind", shell_complete=_kinds)
@click.argument("name", metavar="ID", shell_complete=_ids)
@pack_option
@click.option("--target", metavar="LOW-HIGH", help="In percent.  [default: 55-70 for a quest, 45-55 for a template]")
@click.option("--players", metavar="N-M", help="For a quest, the sizes of party.  [default: all that it allows]")
@click.option("--keep", multiple=True, metavar="FIELD", help="Leave this field alone, such as health. May be repeated.")
@click.option("--write", is_flag=True, help="Make the edit in the file.")
@seed_option
@jobs_option
@json_option
def tune(kind: str, name: str, pack_names: tuple[str, ...], write: bool, as_json: bool, **options: Any) -> None:
    """Find the smallest edit that balances a quest, template or monster.

    KIND is quest, template or monster. The edit is confirmed on fresh dice. If there is none, this says what to add,
    and exits with 1.
    """
    from generator.author import tuning

    with progress_bar() as progress:
        tuned = tuning.tune(kind, name, pack=pack_names, write=write, progress=progress, **options)
    show_answer(_lines(tuned, write), tuned.as_json(), as_json)
    raise SystemExit(int(not tuned.reached))


def _figure(reading: Reading) -> str:
    return f"{reading.value:.0%} ({reading.low:.0%} to {reading.high:.0%})"


def _lines(tuned: Tuned, write: bool) -> list[str]:
    name, band = tuned.record.name, f"{100 * tuned.target[0]:g}-{100 * tuned.target[1]:g}%"
    heading = ("", "now", "with the edit" if tuned.changes else "on fresh dice" if tuned.reached else "at the nearest")
    rows = [(label, _figure(before), _figure(after)) for label, before, after in tuned.readings]
    table = [f"Simulated {tuned.measure}, with 95% intervals:", *aligned([heading, *rows])]
    if not tuned.changes:
        verdict = f"is within {band} already" if tuned.reached else f"cannot be brought to {band}"
        return [f"{name} {verdict}, so nothing is changed.", "", *table, *[""] * bool(tuned.notes), *tuned.notes]
    ending = "Add --write to make this edit."
    if write:
        file = tuned.changes[0].place.file
        typing = [f"Type {each.after} into cell {each.place.cell} of {file}." for each in tuned.changes]
        ending = f"Wrote {file}." if tuned.written else " ".join(["A workbook is not written to.", *typing])
    edit = [f"{name} reaches {band} with this edit:", *(f"  {each}" for each in tuned.changes)]
    return [*edit, "", *table, "", *tuned.notes, ending]
