"""A pack's records of one kind, written out as a table that reads back the same."""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Mapping, Sequence
from itertools import chain, repeat
from pathlib import Path
from typing import Any

from generator.diagnostics import Place, Report, UsageError, counted, listed, names_kind
from generator.games import GAMES
from generator.read.batches import texts_of
from generator.read.discovery import lies_inside
from generator.read.model import Deck, Pack, Record
from generator.read.nodes import Origin, Scalar
from generator.read.own_kinds import UNPRINTED_ID
from generator.read.reading import Reading
from generator.read.schema import Schema
from generator.read.source import Source, shown
from generator.read.tables.fields import as_cell
from generator.read.tables.kinds import as_document, column_fields, ends_in
from generator.read.tables.reader import read_tables
from generator.read.tables.sorting import flat_kinds
from generator.read.tables.table import Table
from generator.read.tables.writers import WRITERS
from generator.write.output import delivering
from generator.write.swap import Delivery

_PLAIN_NUMBER = re.compile("0|[1-9][0-9]{0,8}")


def write_table(pack: Pack, name: str, path: Path, *, with_base: bool = False) -> list[str]:
    """Never overwrites a file. Gives the lines of the summary."""
    form = GAMES[pack.game].format if pack.game in GAMES else None
    flat = [*(flat_kinds(form.kinds, form.schema) if form else ()), *pack.decks]
    kind = next((each for each in flat if names_kind(name.lower(), each)), None)
    if kind is None:
        choice = f"Choose from {listed(flat, 'or')}." if flat else f"The records of {pack.name} are nested too deeply."
        raise UsageError(f"`{name}` is not a kind of this pack that fits in a table. {choice}")
    if path.suffix.lower() not in WRITERS:
        raise UsageError(f"a table's name ends in {listed(list(WRITERS), 'or')}, and `{path.name}` does not.")
    report = Report()
    records = [each for each in pack.records[kind].values() if with_base or each in pack.own]
    if form and kind not in pack.decks:
        data, advice = _of_records(pack, kind, records, form.schema(kind), path, report)
        total = counted(len(records), form.singular(kind), kind)
    else:
        data, advice = _of_cards(pack.decks[kind], records, path, report)
        total = counted(len(records), "card")
    report.raise_errors()
    with delivering([path.parent], report) as deliveries:
        if os.path.lexists(path):
            hint = "Give another name, or move that file away."
            report.error("foreign-file", Place(shown(path)), "this file exists, and a table never replaces one", hint)
        deliveries.append(Delivery(path.parent, {path.name: data}))
    if pack.folders and lies_inside(path, [*pack.folders][-1]) and not pack.own.isdisjoint(records):
        advice.append(f"It is now part of the pack, so remove these {kind} from the files that they came from.")
    return [f"{path}: {total}", *advice]


def _of_records(
    pack: Pack, kind: str, records: Sequence[Record], schema: Schema, path: Path, report: Report
) -> tuple[bytes, list[str]]:
    """A game's records, with a column for every field."""
    values = [{**each.fields, "id": each.id, **_art(each, pack, path.parent)} for each in records]
    columns = column_fields(schema.shape)
    for record in records:
        if lost := [name for name in record.fields if name in schema.shape.fields and name not in columns]:
            raise UsageError(f"{record.label} has `{lost[0]}`, which a table cannot hold. Keep these {kind} in YAML.")
    rows = [[as_cell(each.get(field)) for field in columns] for each in values]
    data = WRITERS[path.suffix.lower()](kind.capitalize(), [list(columns), *rows])
    again = []
    for table in _read_back(data, path):
        series = as_document(table, kind, schema, Report())[0].at(kind)
        origins = [series.at(index) for index in range(len(table.rows)) if series.has(index)]
        again += [schema.read(origin, Report(), kind) or {} for origin in origins]
    _compare([each.origin for each in records], values, again, report)
    advice = []
    if not records:
        advice.append(f"It has headings only, since the pack has no {kind} of its own. --with-base adds its base's.")
    if path.suffix.lower() in (".csv", ".tsv") and not ends_in(path.stem, kind):
        advice.append(f"Its name does not end in `{kind}`, so read it with --as {kind}.")
    if any("art" in each and not (path.parent / each["art"]).is_file() for each in values):
        advice.append("Copy the images beside it, to the paths in its `art` column.")
    return data, advice


def _of_cards(deck: Deck, records: Sequence[Record], path: Path, report: Report) -> tuple[bytes, list[str]]:
    """A designer's own cards, as they were typed and under their own headings."""
    written = {_spot(each.origin): each.id for each in reversed(records)}
    cards = [card for batch in deck.batches for card in batch.cards if _spot(card) in written]
    if not cards:
        raise UsageError(f"the pack has no {deck.kind} of its own. --with-base adds its base's.")
    values = [_as_typed(card, report) for card in cards]
    report.raise_errors()
    # A card that is renamed in the table then still takes its own place.
    column = next((each.heading for each in deck.columns if each.role == "id"), UNPRINTED_ID)
    if column == UNPRINTED_ID:
        values = [{**each, column: written[_spot(card)]} for card, each in zip(cards, values, strict=True)]
    headings = list(dict.fromkeys(heading for each in values for heading in each))
    texts = [[each.get(heading, "") for heading in headings] for each in values]
    rows = [[int(text) if _PLAIN_NUMBER.fullmatch(text) else text for text in row] for row in texts]
    data = WRITERS[path.suffix.lower()](deck.kind.capitalize(), [headings, *rows])
    again = [
        {heading: "" if each.fault else each.text for heading, each in zip(table.headings, row, strict=True)}
        for table in _read_back(data, path)
        for row in table.rows
    ]
    _compare(cards, values, again, report)
    moved = any(each.art and each.origin.source.path.parent.resolve() != path.parent.resolve() for each in records)
    return data, ["Copy the images too, since they are named from the table's folder."] * moved


def _spot(card: Origin) -> tuple[Source, int, int]:
    return card.source, card.node.line, card.node.column


def _as_typed(card: Origin, report: Report) -> dict[str, str]:
    texts = texts_of(card)
    for heading in texts:
        if not isinstance(card.at(heading).node, Scalar):
            report.error("cannot-write", card.place(heading), f"`{heading}` has parts, and a cell holds one value")
    return texts


def _art(record: Record, pack: Pack, folder: Path) -> dict[str, str]:
    """The image's path from the table's folder, where the table may name it from there."""
    roots = [folder, *(each for each in pack.folders if lies_inside(folder, each))]
    if record.art is None or not any(lies_inside(record.art, root) for root in roots):
        return {}
    if (folder / record.fields["art"].replace("\\", "/")).resolve() == record.art.resolve():
        return {}
    return {"art": Path(os.path.relpath(record.art.resolve(), folder.resolve())).as_posix()}


def _read_back(data: bytes, path: Path) -> list[Table]:
    with tempfile.TemporaryDirectory() as folder:
        (copy := Path(folder, "table" + path.suffix)).write_bytes(data)
        return read_tables(copy, Report(), reading=Reading(header=1))


def _compare(
    origins: Sequence[Origin], before: Sequence[Mapping[str, Any]], after: Sequence[Mapping[str, Any]], report: Report
) -> None:
    for origin, old, new in zip(origins, before, chain(after, repeat({})), strict=False):
        for name in {**old, **new}:
            if old.get(name, "") != new.get(name, ""):
                message = f"`{name}` would not read back from a table as it is written here"
                report.error("cannot-write", origin.place(name), message, "Retype it, or try another type of file.")
                return
