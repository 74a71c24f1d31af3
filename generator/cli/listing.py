"""`playpress list`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import edition_options, json_option, packs_argument
from generator.cli.terminal import harmless, show_table
from generator.diagnostics import brief, counted

if TYPE_CHECKING:
    from generator.read.model import Pack, Record

_EXAMPLES = """\b
Examples:
  playpress list imbroglio
  playpress list my-pack --with-base --json
  playpress list imbroglio --icons
"""


@click.command("list", epilog=_EXAMPLES)
@packs_argument
@click.option("--with-base", is_flag=True, help="Also list the records that it takes from its base.")
@click.option("--icons", is_flag=True, help="List the names of the icons that it can use instead.")
@edition_options
@json_option
def list_pack(packs: tuple[str, ...], with_base: bool, icons: bool, as_json: bool, **reading: Any) -> None:
    """Show what packs hold: each record's id, name and copies."""

    from generator import api

    loaded = api.load(*packs, **reading)
    if icons:
        names = api.icon_names(loaded)
        click.echo(json.dumps({"icons": names}, indent=2) if as_json else "\n".join(names))
    elif as_json:
        click.echo(json.dumps({"packs": [_as_json(pack, with_base) for pack in loaded]}, indent=2))
    else:
        for pack in loaded:
            _show(pack, with_base)


def _listed(pack: Pack, kind: str, with_base: bool) -> list[Record]:
    return [record for record in pack.records[kind].values() if with_base or record in pack.own]


def _as_json(pack: Pack, with_base: bool) -> dict[str, object]:
    records = [
        {"kind": kind, "id": each.id, "name": each.name, "count": each.count, "own": each in pack.own}
        for kind in pack.records
        for each in _listed(pack, kind, with_base)
    ]
    return {**pack.about, "records": records}


def _show(pack: Pack, with_base: bool) -> None:
    from generator.games.loading import game_of

    about = ", ".join(filter(None, [pack.about["game"] or "no game", pack.version and f"version {pack.version}"]))
    click.echo(f"{click.style(harmless(pack.name), bold=True)} ({harmless(about)})")
    for note in pack.notes:
        click.echo(harmless(note))
    for kind in pack.records:
        records, summary = _listed(pack, kind, with_base), game_of(pack, kind).summary
        totals = (
            [f"{len(records)} ({counted(sum(each.count for each in records), 'copy', 'copies')})"] if records else []
        )
        if unlisted := len(pack.records[kind]) - len(records):
            totals.append(f"{unlisted} from the base")
        click.echo(f"\n{harmless(kind)}: {', and '.join(totals) or 'none'}")
        show_table([(each.id, brief(each.name), f"x{each.count}", summary(each)) for each in records])
    for key in ("rules", "words") if pack.base else ():
        if getattr(pack, key).adds_to(getattr(pack.base, key)):
            layers = getattr(pack, key).layers[len(getattr(pack.base, key).layers) :]
            click.echo(f"\n{key} changed: {', '.join(dict.fromkeys(name for values, _ in layers for name in values))}")
    click.echo()
