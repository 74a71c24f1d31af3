"""The stage: an order into its pieces. Cards, tiles and the pages of a book all come out as the one value."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from generator.typeset.face import Book, Piece
from generator.typeset.orders import Leaflet, Order, distinct

Progress = Callable[[str, int, int], None]
"""It is told the name of a task, how much of it is done, and how much there is."""


class Pieces(NamedTuple):
    order: Order
    pieces: Sequence[Piece]
    book: Book | None = None
    """The pages that they lie on, if they are bound."""
    sets: int = 1
    """How many times the book is printed. The pieces' counts allow for it."""

    @property
    def kind(self) -> str:
        return self.order.kind

    @property
    def title(self) -> str:
        return self.order.title

    @property
    def stem(self) -> str:
        """What a build calls its PDF."""
        return self.order.file.removesuffix(".pdf")

    @property
    def language(self) -> str:
        return self.order.typesetter.pack.language

    @property
    def cut(self) -> bool:
        return self.order.layouts[0].cut


def typeset(order: Order, progress: Progress | None = None) -> Pieces | None:
    """None when there is nothing to print, or a fault stands in the way."""
    if order.echoes or not order.layouts:
        return None
    if order.leaflet:
        return _leaflet(order, order.leaflet)
    if not order.layouts[0].is_book:
        return Pieces(order, pieces) if (pieces := _faces(order, progress)) else None
    from generator.typeset.binding import bound

    # Repeating a book would repeat its extras too.
    sets = 1 if order.extra else order.sets
    inserts = _faces(order.inserts, progress) if order.inserts else []
    book, pieces = bound(order, [count // sets for count in order.counts], inserts)
    return (
        Pieces(order, [replace(each, count=each.count * sets) for each in pieces], book, sets) if book.pages else None
    )


def _leaflet(order: Order, leaflet: Leaflet) -> Pieces:
    from generator.typeset.book import Binder, Part

    typesetter, layout = order.typesetter, order.layouts[0]
    scope = {**typesetter.constants, **leaflet.values}
    if front := layout.face("front", scope):
        book, faults = None, list(front.drawing.faults)
    else:
        parts = [Part(layout.blocks.get(block, ()), {**scope, **more}) for block, more in leaflet.blocks]
        parts = [*(parts or [Part(layout.lists.get("flow", ()), scope)]), *leaflet.after]
        book, _, found, _ = Binder(layout, scope).bind(parts, covers=False)
        faults = [fault for _, fault in found]
    (leaflet.tell or partial(typesetter.tell, record=None))(faults)
    return Pieces(order, [Piece(order.kind, order.kind, 1, {}, [front], front)] if front else [], book)


def _faces(order: Order, progress: Progress | None) -> list[Piece]:
    typesetter, pieces = order.typesetter, []
    before, among = (order.run.records_before, order.run.records) if order.run else (0, len(order.records))
    for layout in distinct(order.layouts):
        if order.run and order.run.afresh:
            layout.forget()
        layout.theme.read_ahead(record.art for record in order.records if record.art and "art" in layout.front_needs)
        layout.serve(len(typesetter.pack.records.get(order.kind, ())) or among)
    for done, (record, layout, count) in enumerate(zip(order.records, order.layouts, order.counts, strict=True), 1):
        if count:
            piece = typesetter.piece(record, layout)
            pieces.append(piece if count == piece.count else replace(piece, count=count))
        if progress:
            progress(f"Laying out {order.kind}", before + done, among)
    return pieces
