"""Tables that hold a game's records: which kind, and which column is which field."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Sequence

from generator.diagnostics import Report, brief, listed, names_kind, nearest
from generator.read.nodes import Fields, Node, Origin, Series
from generator.read.reading import HIDDEN, Why
from generator.read.schema import Schema
from generator.read.shapes import Shape
from generator.read.tables.fields import as_field
from generator.read.tables.grid import Cell, letters
from generator.read.tables.headings import folded, meant
from generator.read.tables.table import Table

DECK = "deck"
_DOWNLOADED_AGAIN = re.compile(r"\s*\([0-9]+\)$")


def column_fields(shape: Shape) -> dict[str, Shape]:
    return {name: field for name, field in shape.fields.items() if not field.schema.get("x-no-column")}


def is_flat(shape: Shape) -> bool:
    """Whether each field fits in a cell: one value, or a list of them."""
    values = [field.item or field for field in column_fields(shape).values()]
    return all(each.types and not {"object", "array"} & set(each.types) for each in values)


def kind_held(
    names: Sequence[str], headings: Collection[str], kinds: Collection[str], schema: Callable[[str], Schema]
) -> str | None:
    """The kind that one of a table's names ends in, if most of its columns match."""
    held = (kind for name in names for kind in kinds if ends_in(name, kind))
    return next((kind for kind in held if mostly_matches(headings, kind, schema(kind))), None)


def ends_in(name: str, kind: str) -> bool:
    return folded(_DOWNLOADED_AGAIN.sub("", name)).endswith(folded(kind))


def mostly_matches(headings: Collection[str], kind: str, schema: Schema) -> bool:
    fields = column_fields(schema.shape)
    names = [_field_name(each, kind) for each in headings if each]
    matching = sum(name in fields or _slip_for(name, fields) is not None for name in names)
    return is_flat(schema.shape) and matching * 2 > len(names)


def _field_name(heading: str, kind: str) -> str:
    name = meant(heading)
    word = name.removesuffix("_name")
    return "name" if word != kind and names_kind(word, kind) else name


def _slip_for(name: str, fields: Collection[str]) -> str | None:
    """One word is no slip for two, so `Artist` is not `art_fit`."""
    alike = [each for each in fields if "_" not in each or not name.isalpha() or name == each.replace("_", "")]
    return nearest(name, alike) if name else None


def as_document(table: Table, kind: str, schema: Schema, report: Report) -> tuple[Origin, bool]:
    """The table as a content file would hold it, and whether that has all of its rows."""
    shape, corner = schema.shape, table.header[0]
    names = _columns(table, kind, shape, report)
    whole = _has_required(table, kind, shape, names, report)
    for fault in table.faults:
        report.add(fault)
    items: list[Node] = []
    for row in table.rows if whole else []:
        cells = {name: each for name, each in zip(names, row, strict=True) if name}
        nodes = {name: as_field(each, shape.fields[name], table.grid.delimiter) for name, each in cells.items()}
        faulty = [each for each in nodes.values() if isinstance(each, Cell) and each.fault]
        for each in faulty:
            report.error("bad-cell", table.place(each), *(each.fault or ("",)))
        whole &= not faulty
        if not faulty and any(each.text for each in cells.values()):
            items.append(Fields(row[0].line, row[0].column, nodes, dict(cells), False))
    series = Series(corner.line, corner.column, items, False)
    return Origin(table.source, Fields(corner.line, corner.column, {kind: series}, {kind: corner}, False)), whole


def _columns(table: Table, kind: str, shape: Shape, report: Report) -> list[str | None]:
    """The field that each column gives, if any."""
    given: dict[str, Cell] = {}
    others, known = [], column_fields(shape)
    # A field's own name comes before its other spellings, so `Title` beside `Name` is some other column.
    for head in sorted(table.header, key=lambda each: folded(each.text) not in shape.fields):
        heading = table.headings[table.header.index(head)]
        is_translated = any(column == head.column for _, column in table.source.translations)
        name = _field_name(table.reading.columns.get(heading) or (heading if is_translated else head.text), kind)
        if name == HIDDEN or table.reading.left_off.get(heading, Why.HIDDEN) is not Why.HIDDEN:
            continue
        if name not in known or (name in given and folded(given[name].text) == name != folded(head.text)):
            others.append(head)
        elif (first := given.setdefault(name, head)) is not head:
            message = f"`{name}` has two columns, {letters(first.column)} and {letters(head.column)}"
            report.error("duplicate-field", table.place(head), message, "Keep one of them.", table.place(first))
    skipped = []
    for head in sorted(others, key=lambda each: each.column):
        name = folded(head.text)
        # `Old attack` beside `Attack` is a column of workings, not a slip.
        near = _slip_for(name, [each for each in known if each not in given or name.isalpha()])
        if near:
            message = f"{kind} have no field called `{brief(head.text)}`"
            report.error("unknown-field", table.place(head), message, f"Did you mean `{near}`?")
            given.setdefault(near, head)
        else:
            skipped.append(head)
    if skipped:
        _tell_skipped(table, kind, skipped, report)
    fields = {head.column: name for name, head in given.items()}
    return [fields.get(head.column) for head in table.header]


def _tell_skipped(table: Table, kind: str, skipped: list[Cell], report: Report) -> None:
    which = listed([f"`{brief(each.text)}`" if each.text else letters(each.column) for each in skipped])
    message = f"the columns {which} are" if len(skipped) > 1 else f"the column {which} is"
    hint = f"`playpress schema {kind}` lists the fields."
    report.warning("skipped-column", table.place(skipped[0]), f"{message} skipped: {kind} have no such field", hint)


def _has_required(table: Table, kind: str, shape: Shape, names: list[str | None], report: Report) -> bool:
    if missing := [f"`{name}`" for name in shape.required if name not in names]:
        message = f"this table is read as {kind}, which need a column for {listed(missing)}"
        hint = f"Add {'them' if len(missing) > 1 else 'it'}. If these are cards of your own game, use --as deck."
        report.error("missing-field", table.place(), message, hint)
    return not missing
