"""An order whose layout is a book: a rulebook, or a book of records such as quests."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, islice, pairwise

from generator import limits
from generator.diagnostics import LimitError
from generator.read.model import Record
from generator.typeset.book import FURNITURE, Binder
from generator.typeset.face import Book, Piece
from generator.typeset.faulty_records import Unread
from generator.typeset.library import Layout
from generator.typeset.orders import Order
from generator.typeset.rulebook import set_rulebook
from generator.typeset.typesetter import Typesetter

_NO_BOOK = Book((), ())


def bound(order: Order, counts: Sequence[int], inserts: Sequence[Piece] = ()) -> tuple[Book, list[Piece]]:
    typesetter, layout = order.typesetter, order.layouts[0]
    if not order.records:
        rulebook = set_rulebook(typesetter)
        return (rulebook[0], [rulebook[1]]) if rulebook else (_NO_BOOK, [])
    readable = {each: n for each, n in zip(order.records, counts, strict=True) if n and not isinstance(each, Unread)}
    book, pieces = _of_records(readable, layout, typesetter, inserts) if readable else (_NO_BOOK, [])
    return typesetter.finished(book, pieces, order.records, layout)


def _of_records(
    counts: Mapping[Record, int], layout: Layout, typesetter: Typesetter, inserts: Sequence[Piece]
) -> tuple[Book, list[Piece]]:
    """One record alone needs no cover or contents."""
    records, copies = list(counts), [record for record, count in counts.items() for _ in range(count)]
    if len(copies) > limits.PAGES:
        message = f"this takes its book past the limit of {limits.PAGES:,} pages"
        raise LimitError.at(copies[limits.PAGES].place("count"), message, "Print fewer copies, or split the pack.")
    parts = [typesetter.part(record, layout) for record in copies]
    binder = Binder(layout, {**typesetter.book_scope, "records": [part.scope for part in parts]}, typesetter.on_step)
    leaves = [
        (each.fields.get("name", each.id), each.front) for each in inserts if each.front for _ in range(each.count)
    ]
    book, first_pages, faults, drawn = binder.bind(parts, covers=len(records) > 1, inserts=leaves)
    for owner, fault in faults:
        # The contents and the running heads repeat records' names, and other fields.
        quoted = (each for each in records if fault.text in each.fields.values())
        typesetter.tell([fault], next(quoted, None) if owner == FURNITURE else copies[owner])
    pieces = []
    for each, (first, last) in zip(records, pairwise(accumulate(counts.values(), initial=0)), strict=True):
        pages = tuple(first_pages.get(copy, 1) for copy in range(first, last))
        printed = typesetter.printed(each.kind, layout)
        pieces.append(Piece(each.kind, each.id, counts[each], each.fields, drawn[first], pages=pages, printed=printed))
    numbers = iter(range(len(book.pages) - len(leaves), len(book.pages)))
    pieces += [replace(each, front=None, pages=tuple(islice(numbers, each.count))) for each in inserts]
    return book, pieces
