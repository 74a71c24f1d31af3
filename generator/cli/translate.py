"""`playpress translate`."""

from __future__ import annotations

import click

from generator.cli.completion import packs
from generator.cli.options import as_argument
from generator.cli.terminal import harmless
from generator.diagnostics import counted

_EXAMPLES = """\b
Examples:
  playpress translate my-pack --language de
  playpress translate imbroglio --language pt-BR
"""


@click.command(epilog=_EXAMPLES, short_help="Write or update a file of every printed word, for a translator.")
@click.argument("pack", shell_complete=packs)
@click.option("--language", required=True, metavar="CODE", help="The language to translate into, such as de or pt-BR.")
def translate(pack: str, language: str) -> None:
    """Write or update languages/CODE.po, a gettext file of every word that PACK prints.

    For a bundled game or a lone file, it starts a pack in the current folder that extends it. Translations are kept,
    and those whose source has changed are marked for review.
    """
    from generator.author.translating import translate as write

    done = write(pack, language)
    left = done.texts - done.translated - done.to_review
    figures = f"{done.translated:,} translated, {done.to_review:,} to review and {left:,} to do"
    click.echo(harmless(f"{done.path} has {counted(done.texts, 'text')}: {figures}."))
    if done.elsewhere:
        click.echo(f"{done.elsewhere:,} more are translated by a base, or by a table's columns.")
    command = f"playpress build {as_argument(str(done.pack))} --language {language}"
    click.echo(harmless(f"Fill it in with Poedit or any text editor, then: {command}"))
