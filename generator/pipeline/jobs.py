"""An order laid out and imposed: all that a file needs short of being written."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.diagnostics import LimitError, UsageError
from generator.layout.book import FURNITURE, Binder
from generator.layout.face import Book, Piece
from generator.layout.library import Layout
from generator.packs import limits
from generator.packs.model import Record
from generator.pipeline.fitting import check_settings, check_size
from generator.pipeline.labels import sheet_label
from generator.pipeline.rulebook import set_rulebook
from generator.pipeline.selection import Order
from generator.pipeline.typesetter import RULEBOOK, Typesetter
from generator.press.books import book_scale, impose_book
from generator.press.impose import Stretch, impose_pieces
from generator.press.imposed import Imposed, repeated
from generator.press.printer import Printer

Progress = Callable[[str, int, int], None]

_READABLE = (9, 8.5, 8)
"""The sizes in points that a shrunken book's text is tried at."""
_LONGER, _MOST_ENLARGED = 1.3, 14
"""How much longer any but the last may make a book, and the size in its layout past which that would break."""


class Job(NamedTuple):
    file: str
    kind: str
    partial: bool
    imposed: Imposed


def prepare(
    order: Order, typesetter: Typesetter, printer: Printer, progress: Progress | None, stretch: Stretch | None = None
) -> Job | None:
    """None when there is nothing to print, or a fault stands in the way."""
    imposed = impose(order, typesetter, printer, progress, stretch)
    return Job(order.file, order.kind, order.partial, imposed) if imposed and imposed.pages else None


def layouts_of(order: Order, typesetter: Typesetter) -> list[Layout]:
    """One for each record, or none if any has faults. The first says whether they are a book, pages or cut out."""
    found = (
        [typesetter.book_layout(RULEBOOK)] if order.kind == RULEBOOK else list(map(typesetter.layout_of, order.records))
    )
    layouts = [layout for layout in found if layout]
    distinct = {layout.name: layout for layout in layouts}.values()
    odd = [layout for layout in distinct if not layout.cut] if len(distinct) > 1 else []
    for layout in odd:
        message, hint = "these pieces share their sheets with others", "Give the layout a `front`, and `cut: true`."
        typesetter.report.error("bad-value", layout.written.origin.place(), message, hint)
    return layouts if len(layouts) == len(found) and not odd else []


def counts_of(order: Order) -> list[int]:
    """The copies of each record."""
    counts = [record.count * order.sets + order.extra.get(record.id, 0) for record in order.records]
    if (order.sets > 1 or order.extra) and (total := sum(counts)) > limits.COPIES:
        raise UsageError(f"That makes {total:,} {order.kind}, past the limit of {limits.COPIES:,} copies.")
    return counts


def lay_out(order: Order, layouts: Sequence[Layout], typesetter: Typesetter, progress: Progress | None) -> list[Piece]:
    """The pieces of an order that is no book."""
    pieces = []
    for layout in {layout.name: layout for layout in layouts}.values():
        layout.serve(len(typesetter.pack.records.get(order.kind, ())) or order.among or len(order.records))
    for done, (record, layout, count) in enumerate(zip(order.records, layouts, counts_of(order), strict=True), 1):
        if count:
            piece = typesetter.piece(record, layout)
            pieces.append(piece if count == piece.count else replace(piece, count=count))
        if progress:
            progress(f"Laying out {order.kind}", done, len(layouts))
    return pieces


def impose(
    order: Order, typesetter: Typesetter, printer: Printer, progress: Progress | None, stretch: Stretch | None = None
) -> Imposed | None:
    layouts = layouts_of(order, typesetter)
    distinct = {layout.name: layout for layout in layouts}.values()
    if not layouts or not all(check_size(layout, printer, typesetter.report) for layout in distinct):
        return None
    if layouts[0].is_book:
        return _impose_book(order, layouts[0], typesetter, printer)
    for layout in distinct:
        check_settings(layout, printer)
    pieces = lay_out(order, layouts, typesetter, progress)
    return impose_pieces(pieces, printer, sheet_label(order.kind, typesetter), cut=layouts[0].cut, stretch=stretch)


def _impose_book(order: Order, layout: Layout, typesetter: Typesetter, printer: Printer) -> Imposed | None:
    """A book that has to shrink is set again in larger type. Its hashes stay those of its usual setting."""
    if order.extra and order.sets > 1:
        # Repeating the book would repeat the extras too.
        more = {each.id: count - each.count for each, count in zip(order.records, counts_of(order), strict=True)}
        order = order._replace(sets=1, extra=more)
    if (bound := set_book(order, typesetter)) is None or not bound[0].pages:
        return None
    book, pieces = bound
    booklet = printer.booklet and "cover" in layout.lists and len(book.pages) > 2
    scale = book_scale((layout.width, layout.height), printer, booklet=booklet, spare=layout.spare)
    for size in _READABLE if scale < _READABLE[0] / 10 and not typesetter.report.failed else ():
        larger = typesetter.with_type_of(min(size / scale, _MOST_ENLARGED))
        again = set_book(order, larger)
        longest = _LONGER * len(book.pages) if size > _READABLE[-1] else math.inf
        if again and not larger.report.failed and len(again[0].pages) <= longest:
            book, pieces = again[0], [replace(old, pages=new.pages) for old, new in zip(pieces, again[1], strict=True)]
            break
    pieces = [replace(each, count=each.count * order.sets) for each in pieces]
    return repeated(impose_book(book, pieces, printer, booklet=booklet), order.sets)


def set_book(order: Order, typesetter: Typesetter) -> tuple[Book, list[Piece]] | None:
    if order.kind == RULEBOOK:
        rulebook = set_rulebook(typesetter)
        return rulebook and (rulebook[0], [rulebook[1]])
    counts = {record: record.count + order.extra.get(record.id, 0) for record in order.records}
    layout = typesetter.layout_of(order.records[0])
    return (
        _book({each: n for each, n in counts.items() if n}, layout, typesetter)
        if layout and any(counts.values())
        else None
    )


def _book(counts: Mapping[Record, int], layout: Layout, typesetter: Typesetter) -> tuple[Book, list[Piece]]:
    """One record alone needs no cover or contents."""
    records, copies = list(counts), [record for record, count in counts.items() for _ in range(count)]
    if len(copies) > limits.PAGES:
        message = f"this takes its book past the limit of {limits.PAGES:,} pages"
        raise LimitError.at(copies[limits.PAGES].place("count"), message, "Print fewer copies, or split the pack.")
    parts = [typesetter.part(record, layout) for record in copies]
    binder = Binder(layout, {**typesetter.book_scope, "records": [part.scope for part in parts]}, typesetter.on_step)
    book, first_pages, faults = binder.bind(parts, covers=len(records) > 1)
    for owner, fault in faults:
        # The contents and the running heads repeat records' names, and other fields.
        quoted = (each for each in records if fault.text in each.fields.values())
        typesetter.tell([fault], next(quoted, None) if owner == FURNITURE else copies[owner])
    pieces = []
    for each, (first, last) in zip(records, pairwise(accumulate(counts.values(), initial=0)), strict=True):
        pages = tuple(first_pages.get(copy, 1) for copy in range(first, last))
        pieces.append(Piece(each.kind, each.id, counts[each], each.fields, binder.drawn(parts[first]), pages=pages))
    return book, pieces
