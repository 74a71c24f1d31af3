"""`new deck`: a folder that prints the same cards as a table does, with its layout and schema there to edit."""

from __future__ import annotations

import json
import os
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from generator.author.starters import PACK, Started, file_stem, quoted, write_new
from generator.diagnostics import Place, Report, UsageError, brief, listed
from generator.games.loading import read_packs
from generator.read.bundled import CONTENT, LAYOUTS
from generator.read.contents import HEADER
from generator.read.discovery import CONTENT_SUFFIXES, JSON, TABLE_SUFFIXES, is_file
from generator.read.figures import Figure
from generator.read.file_names import as_text
from generator.read.model import NOT_DRAWN, Deck, Pack
from generator.read.own_kinds import PLAIN, Column
from generator.read.reading import HIDDEN, NO_HEADER, VALUE, Reading
from generator.read.source import shown
from generator.read.tables.guessing.columns import UNHEADED
from generator.read.tables.headings import usual_role, variable
from generator.typeset.icon_files import icon_files

_SCHEMA = """\
# What one card may hold, as JSON Schema. `playpress check` holds every card to it.
# Tighten it with `enum: [A, B]`, `minimum`, `maximum`, `maxLength` or `pattern`, and give a `default` for empty cells.
# `title` rewords a label. `additionalProperties: false` at the top refuses any column that is not listed.
$schema: https://json-schema.org/draft/2020-12/schema
type: object
"""


def start_deck(name: str, output: Path, reading: Reading, size: str | None = None) -> Started:
    """`name` is a table or a YAML file of cards, which is copied, or else the name of a new deck.

    What there is to edit is the copy, or else the whole folder.
    """
    given, report = Path(name), Report()
    is_source = given.suffix.lower() in (*TABLE_SUFFIXES, JSON) or (
        given.suffix.lower() in CONTENT_SUFFIXES and is_file(given)
    )
    title = as_text(given.stem) if given.suffix.lower() in CONTENT_SUFFIXES else " ".join(name.split())
    source, folder = given if is_source else CONTENT / "starters" / "cards.csv", output / file_stem(title)
    packs = read_packs(
        [source], report, replace(reading, kind="deck" if source.suffix.lower() in TABLE_SUFFIXES else None), size
    )
    if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.iterdir())):
        hint = "Move it, or name another folder with -o."
        report.error("foreign-file", Place(shown(folder)), "this is there already, so it will not be overwritten", hint)
    report.raise_errors()
    pack = packs[0]
    if pack.game != PLAIN or pack.header.has("kinds") or pack.header.has("extends") or not pack.decks:
        raise UsageError(f"`new deck` takes a name, a table, or a file of cards alone, and `{brief(name)}` is none.")
    head = "# yaml-language-server: $schema=./schemas/pack.schema.json\n"
    head += "" if pack.header.has("name") else f"name: {quoted(title)}\n"
    head += f"encoding: {quoted(reading.encoding)}\n" if reading.encoding else ""
    head += f"worksheets: {json.dumps(reading.sheets, ensure_ascii=False)}\n" if reading.sheets else ""
    head += "\nkinds:\n" + "".join(f"{line}\n" for deck in pack.decks.values() for line in _declaration(deck, size))
    # In a pack with an encoding of its own, only a byte-order mark says that a file is Unicode.
    files = _files_of(pack, source, "utf-8-sig" if reading.encoding else "utf-8")
    if any(map(pack.header.has, HEADER)):
        # Only pack.yaml may name the pack.
        head += f"\n{pack.header.source.text}\n"
    else:
        files[source.name] = source.read_bytes()
    write_new(
        {folder / f"{PACK}.yaml": head, **{folder / path: data for path, data in files.items()}},
        folder,
        [PACK, "layout"],
    )
    copy = folder / (source.name if source.name in files else f"{PACK}.yaml")
    return Started(copy if is_source else folder, folder, "")


def _flow(value: Any) -> str:
    """One value of YAML, on one line."""
    return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**9)[1:-2]


def _declaration(deck: Deck, size: str | None) -> Iterator[str]:
    yield f"  {_flow(deck.kind)}:"
    yield f"    title: {_flow(deck.title)}"
    for batch, reading in zip(deck.batches[:1], deck.readings, strict=False):
        yield from [f"    table: {_flow(batch.name)}"] if batch.name else []
        if reading.header is not None:
            yield f"    header: {'none' if reading.header == NO_HEADER else reading.header}  # the row of its headings"
        yield from [f"    rows: {_flow(reading.rows)}"] if reading.rows else []
    yield f"    size: {_flow(size or 'poker')}  # bridge, tarot, mini, square, hexagon, circle, or such as 60x90mm"
    yield f"    layout: {_flow(f'layouts/{deck.kind}.yaml')}"
    yield f"    schema: {_flow(f'schemas/{deck.kind}.yaml')}"
    yield "    # back: My Game  # words or an image, for each card with no back of its own"
    unusual = {
        letter[1] if (letter := UNHEADED.fullmatch(each.heading)) else each.heading: each.role or VALUE
        for each in deck.columns
        if each.role != usual_role(each.heading)
    }
    yield f"    columns: {_flow(unusual)}" if unusual else "    # columns: {Notes: hidden}  # or give a column its role"


def _files_of(pack: Pack, source: Path, encoding: str) -> dict[str, bytes]:
    """Each deck's schema and layout, and the images and icons at the same place beside the cards as they are now."""
    files = {}
    for deck in pack.decks.values():
        files[f"schemas/{deck.kind}.yaml"] = _schema(deck).encode(encoding)
        files[f"layouts/{deck.kind}.yaml"] = _layout(deck).encode(encoding)
        for image in filter(
            None, {*(record.art for record in deck.records.values()), *deck.backs.values()} - {NOT_DRAWN}
        ):
            files[os.path.relpath(image, source.parent)] = image.read_bytes()
    for icon in {each._path for each in icon_files(source.parent).values()}:
        files[os.path.relpath(icon, source.parent)] = icon.read_bytes()
    return files


def _schema(deck: Deck) -> str:
    printed = [each for each in deck.columns if each.role != HIDDEN]
    names = {each: variable(each.heading) if each.heading[:1] in ("", "$") else each.heading for each in printed}
    records = deck.records.values()
    titles = [name for each, name in names.items() if each.role == "name"]
    required = titles * all(
        record.origin.has("name") and dict(record.origin.at("name").texts())[()] for record in records
    )
    lines = [f"  {_flow(name)}: {_flow(_field(each, name, deck))}\n" for each, name in names.items()]
    return f"{_SCHEMA}required: {_flow(required)}\nproperties:\n{''.join(lines)}"


def _field(column: Column, name: str, deck: Deck) -> dict[str, Any]:
    forms = {type(record.fields[column.field]) for record in deck.records.values() if column.field in record.fields}
    titled = {} if name == column.heading else {"title": column.label}
    if forms & {list, dict}:
        return {**titled, "description": "Text, a list or a group of fields."}
    if Figure in forms:
        return {**titled, "description": "A number that prints as it is typed, or text."}
    return {**titled, "type": "integer" if forms == {int} else "string"}


def _layout(deck: Deck) -> str:
    fields = f"The columns of these cards are {listed([f'`{each.field}`' for each in deck.columns])}."
    comment = textwrap.fill(fields, 120, initial_indent="# ", subsequent_indent="# ")
    automatic = (LAYOUTS / "decks" / "card.yaml").read_text(encoding="utf-8")
    return f"# yaml-language-server: $schema=../schemas/layout.schema.json\n{comment}\n{automatic}"
