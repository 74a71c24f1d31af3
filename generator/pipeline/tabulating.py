"""A pack's records of one kind, written out as a table that reads back the same."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from generator.diagnostics import Place, Report, UsageError, counted, listed, singular
from generator.games import GAMES
from generator.packs.discovery import lies_inside
from generator.packs.model import Pack, Record
from generator.packs.nodes import Origin
from generator.packs.schema import Schema
from generator.packs.source import shown
from generator.packs.tables import read_tables
from generator.packs.tables.fields import as_cell
from generator.packs.tables.kinds import as_document, ends_in
from generator.packs.tables.sorting import flat_kinds
from generator.packs.tables.writers import WRITERS


def write_table(pack: Pack, name: str, path: Path, *, with_base: bool = False) -> list[str]:
    """Never overwrites a file. Gives the lines of the summary."""
    form = GAMES[pack.game].format
    flat = flat_kinds(form.kinds, form.schema)
    kind = next((each for each in flat if singular(each) == singular(name.lower())), None)
    if kind is None:
        choice = f"Choose from {listed(flat, 'or')}." if flat else f"The records of {pack.name} are nested too deeply."
        raise UsageError(f"`{name}` is not a kind of this pack that fits in a table. {choice}")
    if path.suffix.lower() not in WRITERS:
        raise UsageError(f"a table's name ends in {listed(list(WRITERS), 'or')}, and `{path.name}` does not.")
    schema, report = form.schema(kind), Report()
    records = [each for each in pack.records[kind].values() if with_base or each in pack.own]
    values = [{**each.fields, **_art(each, pack, path.parent)} for each in records]
    rows = [[as_cell(each.get(field)) for field in schema.shape.fields] for each in values]
    data = WRITERS[path.suffix.lower()](kind.capitalize(), [list(schema.shape.fields), *rows])
    again = _read_back(data, path.suffix, kind, schema)
    for index, (record, fields) in enumerate(zip(records, values, strict=True)):
        if changed := _changed(fields, again[index] if index < len(again) else {}):
            message, hint = f"`{changed}` would not read back from a table as it is written here", "Reword it."
            report.about(record.label).error("cannot-write", record.place(changed), message, hint)
            break
    report.raise_errors()
    _create(path, data, report)
    report.raise_errors()
    return [f"{path}: {counted(len(records), singular(kind), kind)}", *_advice(pack, kind, records, values, path)]


def _art(record: Record, pack: Pack, folder: Path) -> dict[str, str]:
    """The image's path from the table's folder, where the table may name it from there."""
    roots = [folder, *(each for each in pack.folders if lies_inside(folder, each))]
    if record.art is None or not any(lies_inside(record.art, root) for root in roots):
        return {}
    if (folder / record.fields["art"].replace("\\", "/")).resolve() == record.art.resolve():
        return {}
    return {"art": Path(os.path.relpath(record.art.resolve(), folder.resolve())).as_posix()}


def _read_back(data: bytes, suffix: str, kind: str, schema: Schema) -> list[Mapping[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, kind + suffix)).write_bytes(data)
        tables = read_tables(path, Report())
    rows: list[Origin] = []
    for table in tables:
        series = as_document(table, kind, schema, Report())[0].at(kind)
        rows += [series.at(index) for index in range(len(table.rows)) if series.has(index)]
    return [schema.read(row, Report(), kind) or {} for row in rows]


def _changed(before: Mapping[str, Any], after: Mapping[str, Any]) -> str | None:
    return next((name for name in {**before, **after} if before.get(name, "") != after.get(name, "")), None)


def _create(path: Path, data: bytes, report: Report) -> None:
    place, created = Place(shown(path)), False
    try:
        if os.path.lexists(path):
            hint = "Give another name, or move that file away."
            report.error("foreign-file", place, "this file exists, and a table never replaces one", hint)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            created = True
            file.write(data)
    except OSError as error:
        if created:
            path.unlink(missing_ok=True)
        report.error("cannot-write", place, f"this file cannot be written: {error.strerror}")


def _advice(
    pack: Pack, kind: str, records: Sequence[Record], values: Sequence[Mapping[str, Any]], path: Path
) -> list[str]:
    advice = []
    if not records:
        advice.append(f"It has headings only, since the pack has no {kind} of its own. --with-base adds its base's.")
    if path.suffix.lower() in (".csv", ".tsv") and not ends_in(path.stem, kind):
        advice.append(f"Its name does not end in `{kind}`, so read it with --as {kind}.")
    if any("art" in each and not (path.parent / each["art"]).is_file() for each in values):
        advice.append("Copy the images beside it, to the paths in its `art` column.")
    if pack.folders and lies_inside(path, pack.folders[-1]) and not pack.own.isdisjoint(records):
        advice.append(f"It is now part of the pack, so remove these {kind} from the files that they came from.")
    return advice
