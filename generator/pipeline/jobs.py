"""An order laid out and imposed: all that a file needs short of being written."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.layout.book import FURNITURE, Binder
from generator.layout.face import Book, Drawing, Piece
from generator.layout.library import Layout
from generator.layout.units import MM
from generator.packs.model import Record
from generator.pipeline.rulebook import set_rulebook
from generator.pipeline.selection import Order
from generator.pipeline.typesetter import RULEBOOK, SHEET_LABEL, Typesetter
from generator.press.grid import Grid
from generator.press.impose import Imposed, Label, impose_book, impose_pieces
from generator.press.paper import Printer, papers

Progress = Callable[[str, int, int], None]


class Job(NamedTuple):
    file: str
    kind: str
    partial: bool
    imposed: Imposed


def prepare(order: Order, typesetter: Typesetter, printer: Printer, progress: Progress | None) -> Job | None:
    """None when there is nothing to print, or a fault stands in the way."""
    imposed = impose(order.kind, order.records, typesetter, printer, progress)
    return Job(order.file, order.kind, order.partial, imposed) if imposed and imposed.pages else None


def impose(
    kind: str, records: Sequence[Record], typesetter: Typesetter, printer: Printer, progress: Progress | None
) -> Imposed | None:
    """The first record's layout says whether they are a book, pages or pieces to cut out."""
    layouts = [typesetter.layout(RULEBOOK)] if kind == RULEBOOK else [typesetter.layout_of(each) for each in records]
    distinct = {layout.name: layout for layout in layouts if layout}.values()
    grids = [_grid(layout, printer, typesetter) for layout in distinct]
    if not layouts or None in layouts or None in grids or not _alike(list(distinct), typesetter):
        return None
    first, grid = layouts[0], grids[0]
    assert first
    assert grid
    if kind == RULEBOOK:
        rulebook = set_rulebook(typesetter)
        return rulebook and impose_book(rulebook[0], [rulebook[1]], grid, printer)
    wanted = [(record, layout) for record, layout in zip(records, layouts, strict=True) if layout and record.count]
    if first.is_book:
        return impose_book(*_book([each for each, _ in wanted], first, typesetter), grid, printer) if wanted else None
    pieces = []
    for done, (record, layout) in enumerate(wanted, 1):
        pieces.append(typesetter.piece(record, layout))
        if progress:
            progress(f"Laying out {kind}", done, len(wanted))
    return impose_pieces(pieces, printer, _label(kind, typesetter) if first.cut else None)


def _alike(layouts: Sequence[Layout], typesetter: Typesetter) -> bool:
    """Only pieces to cut out can share their file with those of another layout."""
    odd = [layout for layout in layouts if not layout.cut] if len(layouts) > 1 else []
    for layout in odd:
        message, hint = "these pieces share their sheets with others", "Give the layout a `front`, and `cut: true`."
        typesetter.report.error("bad-value", layout.written.origin.place(), message, hint)
    return not odd


def _grid(layout: Layout, printer: Printer, typesetter: Typesetter) -> Grid | None:
    """The other papers are tried too, since a pack is printed wherever its players live."""
    for paper in papers().values():
        if Grid.fitting(layout.width, layout.height, paper, cut=layout.cut) is None:
            room = " × ".join(f"{(side - 2 * paper.unprintable) / MM:.1f}" for side in (paper.width, paper.height))
            message = f"{layout.width / MM:g} × {layout.height / MM:g} mm does not fit on {paper.name} paper"
            tell = typesetter.report.error if paper == printer.paper else typesetter.report.warning
            tell("too-large", layout.written.origin.place("size"), message, f"A home printer can fill {room} mm of it.")
    return Grid.fitting(layout.width, layout.height, printer.paper, cut=layout.cut)


def _book(records: Sequence[Record], layout: Layout, typesetter: Typesetter) -> tuple[Book, list[Piece]]:
    """One record alone needs no cover or contents."""
    copies = [record for record in records for _ in range(record.count)]
    parts = [typesetter.part(record, layout) for record in copies]
    binder = Binder(layout, {**typesetter.book_scope, "records": [part.scope for part in parts]})
    book, first_pages, faults = binder.bind(parts, covers=len(records) > 1)
    for owner, fault in faults:
        # The contents and the running heads repeat records' names, and other fields.
        quoted = (each for each in records if fault.text in each.fields.values())
        typesetter.tell([fault], next(quoted, None) if owner == FURNITURE else copies[owner])
    firsts = [copies.index(record) for record in records]
    return book, [
        Piece(each.kind, each.id, each.count, each.fields, binder.drawn(parts[first]), page=first_pages.get(first, 1))
        for each, first in zip(records, firsts, strict=True)
    ]


def _label(kind: str, typesetter: Typesetter) -> Label:
    layout, pack = typesetter.layout(SHEET_LABEL), typesetter.pack
    scope = {**typesetter.constants, "pack_name": pack.name, "pack_version": pack.version, "kind": kind}

    def label(sheet: int, sheets: int) -> Drawing:
        face = layout.face("front", {**scope, "sheet": sheet, "sheets": sheets}) if layout else None
        drawing = face.drawing if face else Drawing(0, 0)
        typesetter.tell(drawing.faults, None)
        return drawing

    return label
