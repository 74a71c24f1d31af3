"""`playpress schema`."""

from __future__ import annotations

from pathlib import Path

import click

from generator.diagnostics import names_kind, suggest

_EXAMPLES = """\b
Examples:
  playpress schema -o my-pack/schemas
  playpress schema monsters > monsters.schema.json

\b
For completion in an editor, start a YAML file with:
  # yaml-language-server: $schema=./schemas/monsters.schema.json
"""


@click.command(epilog=_EXAMPLES)
@click.argument("kind", required=False)
@click.option("-o", "--output", metavar="DIR", help="Where to write.  [default: output/schemas]")
def schema(kind: str | None, output: str | None) -> None:
    """Write the JSON Schemas out for editors.

    With a KIND and no -o, that one schema goes to standard output.
    """
    from generator.author.schemas import encode, schema_documents, write_schemas

    documents = schema_documents()
    if kind is not None:
        name = next((each for each in documents if names_kind(kind.lower(), each)), None)
        if name is None:
            raise click.UsageError(f"there is no schema for `{kind}`. {suggest(kind, documents)}")
        documents = {name: documents[name]}
        if output is None:
            click.echo(encode(documents[name]).encode(), nl=False)
            return
    for path in write_schemas(documents, Path(output or "output/schemas")):
        click.echo(path)
