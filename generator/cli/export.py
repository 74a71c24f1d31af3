"""`playpress export`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import choosing_options, ink_option, output_option, packs_argument, piece_options
from generator.cli.terminal import harmless, progress_bar, show_diagnostics, show_table
from generator.diagnostics import counted, listed
from generator.write.exports.formats import FORMATS, formats_taking

if TYPE_CHECKING:
    from generator.write.exports.stage import Export, ExportedPack

_FORMATS = "\n".join(f"  {name:<13}{each.about}" for name, each in FORMATS.items())
_EXAMPLES = f"""\b
Formats:
{_FORMATS}

\b
Examples:
  playpress export png imbroglio --only monsters --dpi 600
  playpress export gamecrafter my-pack --with-base
  playpress export tts frenzy --base-url https://example.com/frenzy
"""


def _for(option: str) -> str:
    return f"For {' and '.join(formats_taking(option))}"


@click.command(epilog=_EXAMPLES)
@click.argument("form", metavar="FORMAT")
@packs_argument
@output_option
@choosing_options
@piece_options
@ink_option
@click.option("--dpi", type=int, metavar="N", help=f"{_for('dpi')}: pixels to an inch.  [default: 300]")
@click.option("--bleed", metavar="LENGTH", help=f"{_for('bleed')}, such as 0.125in.  [default: none, and 3mm for pdf]")
@click.option(
    "--base-url", metavar="URL", help=f"{_for('base-url')}: where you will host the folder's files, for playing online."
)
@click.option("--jobs", type=click.IntRange(1, 60), metavar="N", help="Processes to paint with.  [default: one a core]")
def export(form: str, packs: tuple[str, ...], **options: Any) -> None:
    """Write images, files for a print shop, or a virtual table.

    Each pack's go into DIR/PACK/FORMAT. On any error no output changes.
    """
    from generator import api

    with progress_bar() as progress:
        result = api.export(form, *packs, progress=progress, **options)
    show_diagnostics(result.warnings, err=True)
    for pack in result.packs:
        _show_pack(pack, result)
    if any(pack.left_out for pack in result.packs):
        click.echo("Print what was left out with `playpress build`, or take `playpress export pdf` to any printer.")
    if result.next_step:
        click.echo(result.next_step)


def _show_pack(pack: ExportedPack, result: Export) -> None:

    click.echo(f"{click.style(harmless(pack.name), bold=True)}: {harmless(str(pack.folder))}")
    kinds: dict[str, list[dict[str, Any]]] = {}
    for piece in pack.pieces:
        kinds.setdefault(piece["kind"], []).append(piece)
    show_table([(kind, *_cells(pieces)) for kind, pieces in kinds.items()])
    if pack.pieces:
        saves = [f" The save is {name}." for name in pack.files if name.endswith((".save.json", ".part.json"))]
        click.echo(f"  {counted(len(pack.files), 'file')} in all.{''.join(saves)}")
    elif not pack.left_out:
        click.echo("  Nothing to export: it has no pieces of its own. --with-base exports the whole game.")
    if pack.left_out:
        click.echo(f"  Left out, since playpress knows no size at {result.shop} for them:")
        show_table([(f"  {kind}", what) for kind, what in pack.left_out.items()])
    for note in pack.notes:
        click.echo(f"  {harmless(note)}")
    if pack.removed:
        click.echo(f"  Removed {counted(len(pack.removed), 'file')} that this export no longer makes.")
    click.echo()


def _cells(pieces: Sequence[dict[str, Any]]) -> tuple[str, str, str]:

    sizes = dict.fromkeys(each.get("product") or "{:g} × {:g} mm".format(*each["size"]) for each in pieces)
    if "front" not in pieces[0]:
        return "a book", counted(len(pieces[0]["pages"]), "page") if "pages" in pieces[0] else "", listed(list(sizes))
    copies = sum(each["count"] for each in pieces)
    return counted(copies, "piece"), f"{len(pieces):,} different" * (copies > len(pieces)), listed(list(sizes))
