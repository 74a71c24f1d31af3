"""`playpress completion`, and what the shell is offered for packs, ids and printers."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.diagnostics import LimitError, Report, UsageError
from generator.games import GAMES

if TYPE_CHECKING:
    from generator.read.model import Pack

_EXAMPLES = """\b
Put one of these lines in your shell's start-up file:
  eval "$(playpress completion bash)"
  eval "$(playpress completion zsh)"
  playpress completion fish | source
"""


@click.command(epilog=_EXAMPLES, short_help="Make Tab complete commands, options, packs and ids.")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print the script that makes Tab complete commands, options, packs and ids."""
    from click.shell_completion import get_completion_class

    script = get_completion_class(shell)
    assert script
    click.echo(script(ctx.find_root().command, {}, "playpress", "_PLAYPRESS_COMPLETE").source().encode())


def _starting(names: Iterable[str], typed: str) -> list[str]:
    return [name for name in dict.fromkeys(names) if name.startswith(typed)]


def packs(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    """The games, and the folders and content files that start so."""
    from generator.read.discovery import CONTENT_SUFFIXES

    folder = typed[: typed.rfind("/") + 1]
    try:
        near = sorted(path for path in Path(folder).expanduser().iterdir() if not path.name.startswith((".", "~$")))
        found = [folder + path.name for path in near if path.is_dir() or path.suffix.lower() in CONTENT_SUFFIXES]
    except (OSError, RuntimeError):
        found = []
    return _starting([*GAMES, *found], typed)


def named_packs(ctx: click.Context, game: str | None = None) -> list[Pack]:
    """Whatever can be read of them, faults or not. A `game`'s own command falls back on that game."""
    from generator.games.loading import read_packs

    # While an option's value is being typed, Click has not yet given the arguments to their parameter.
    takes_packs = any(isinstance(each, click.Argument) and each.name == "packs" for each in ctx.command.params)
    names = ctx.params.get("packs") or ctx.params.get("pack_names") or (ctx.args if takes_packs else ())
    try:
        found = read_packs(names, Report())
        return found if game is None or any(pack.game == game for pack in found) else read_packs([game], Report())
    except (UsageError, LimitError):
        return []


def kinds_and_ids(ctx: click.Context, _: click.Parameter, typed: str) -> list[str]:
    named = named_packs(ctx)
    kinds = [
        kind
        for pack in named
        for kind in pack.words["kinds"]
        if kind not in ("tonight", "cut-outs", "print-me", "tuck-boxes")
    ]
    return _starting(
        [*kinds, *(name for pack in named for records in pack.records.values() for name in records)], typed
    )


def papers(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    from generator.impose import paper

    return _starting(paper.papers(), typed)
