"""The options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import click

from generator.cli.completion import kinds_and_ids, packs, papers
from generator.impose.printer import OPTIONS, Printer

F = TypeVar("F", bound=Callable[..., Any])


def _print_option(name: str) -> Callable[[F], F]:
    takes, text, default, _ = OPTIONS[name]
    form: dict[str, Any] = {"metavar": takes} if takes else {"is_flag": True}
    if isinstance(takes, tuple):
        form, default = {"type": click.Choice(takes, case_sensitive=False)}, getattr(Printer, name)
    return click.option(
        f"--{name.replace('_', '-')}",
        help=f"{text}  [default: {default}]" if default else text,
        shell_complete=papers if name == "paper" else None,
        **form,
    )


def _all(*options: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


packs_argument = click.argument("packs", nargs=-1, metavar="[PACK]...", shell_complete=packs)
pack_option = click.option(
    "--pack",
    "pack_names",
    multiple=True,
    metavar="PACK",
    help="The pack to use. Repeat it for several lone files.  [default: this folder if it is one, else the game's]",
)
output_option = click.option(
    "-o", "--output", default="output", show_default=True, metavar="DIR", help="Each pack or event gets a folder here."
)
as_option = click.option(
    "--as", "read_as", metavar="KIND|deck", help="What the tables hold.  [default: told by their names and columns]"
)
encoding_option = click.option(
    "--encoding", metavar="NAME", help="That of files that are not Unicode, such as windows-1252.  [default: utf-8]"
)
table_options = _all(
    click.option("--sheet", multiple=True, metavar="NAME", help="Read this worksheet and no other. May be repeated."),
    click.option("--header", metavar="ROW|none", help="The row of a table's headings.  [default: guessed]"),
    click.option("--rows", metavar="ROWS|all", help="The rows that are cards, such as 2-40,45.  [default: guessed]"),
    click.option(
        "--column",
        multiple=True,
        metavar="HEADING=ROLE",
        help="A column's role, by its heading or letter, such as A=count or Notes=hidden. May be repeated.",
    ),
    encoding_option,
)
reading_options = _all(as_option, table_options)
size_option = click.option(
    "--size",
    metavar="NAME|WxH",
    help="For your own decks: poker, bridge, tarot, mini, square, hexagon, circle, or a size such as 60x90mm.",
)
language_option = click.option(
    "--language", metavar="CODE", help="The edition in this language, such as de.  [default: the pack's own]"
)
edition_options = _all(language_option, reading_options)
piece_options = _all(edition_options, size_option)
seed_option = click.option("--seed", type=int, default=1, show_default=True, help="The same seed gives the same games.")
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes to use.  [default: one a core]"
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write the result as JSON.")
ink_option = _print_option("ink")

with_base_option = click.option(
    "--with-base", is_flag=True, help="Also all that the pack extends, making the whole game."
)
choosing_options = _all(
    click.option(
        "--only",
        multiple=True,
        metavar="KIND_OR_ID",
        shell_complete=kinds_and_ids,
        help="Just this kind, record, pattern such as 'grave-*', or COLUMN=VALUE. May be repeated.",
    ),
    with_base_option,
)

_profile_option = click.option(
    "--printer",
    metavar="NAME",
    help="A saved printer profile, or its file.  [default: the one called `default`, if any]",
)
printer_options = _all(_profile_option, *(_print_option(name) for name, each in OPTIONS.items() if each.saved))
paper_options = _all(_profile_option, _print_option("paper"), _print_option("margin"))
sheet_options = _all(*(_print_option(name) for name, each in OPTIONS.items() if not each.saved))


def usual_printer(name: str | None) -> str | None:
    """The profile to use. It is named on standard error, since it changes what is printed unasked."""
    from generator.write.profiles import DEFAULT, profile_path

    if name is None and (path := profile_path(DEFAULT)).is_file():
        click.echo(f"Using the printer profile {path}", err=True)
        return DEFAULT
    return name


def as_argument(path: str) -> str:
    return f'"{path}"' if " " in path else path
