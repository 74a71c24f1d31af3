"""Pieces and book pages onto sheets of paper."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.layout.face import Book, Bookmark, Drawing, Face, Item, Path, Piece, Placed, turned
from generator.layout.geometry import rectangle
from generator.layout.units import MM
from generator.press.grid import Grid, Slot
from generator.press.guides import cut_guides, place_label
from generator.press.packing import arrange
from generator.press.paper import Printer

_DRIFT = 3 * MM

Label = Callable[[int, int], Drawing]
"""Draws the margin's label for one sheet of so many."""


class Copy(NamedTuple):
    """Where one copy of a piece was printed. Pages count from 1."""

    page: int
    slot: Slot
    back: Slot | None = None


@dataclass
class Imposed:
    """The pages of one file, and how to print them."""

    cut: bool
    flip: str | None
    """The edge to flip on, or None for one side only."""
    stock: str = "paper"
    pages: list[Drawing] = field(default_factory=list)
    copies: dict[Piece, list[Copy]] = field(default_factory=dict)
    bookmarks: Sequence[Bookmark] = ()

    @property
    def sheets(self) -> int:
        return (len(self.pages) + 1) // 2 if self.flip else len(self.pages)

    def add_page(self, grid: Grid, items: Sequence[Item]) -> None:
        self.pages.append(Drawing(grid.page_width, grid.page_height, items))


def gathered(parts: Sequence[tuple[str, Imposed]]) -> Imposed:
    """One-sided parts as one file of plain paper, with a bookmark for each title."""
    whole, bookmarks = Imposed(any(part.cut for _, part in parts), None), []
    for title, part in parts:
        before = len(whole.pages)
        bookmarks.append(Bookmark(title, 1, before + 1))
        whole.pages += part.pages
        for piece, copies in part.copies.items():
            whole.copies[piece] = [copy._replace(page=copy.page + before) for copy in copies]
    whole.bookmarks = bookmarks
    return whole


def impose_pieces(pieces: Sequence[Piece], printer: Printer, label: Label | None) -> Imposed:
    """With a label the pieces are to be cut out, and get guides. Each must fit the paper."""
    two_sided = printer.sides == "duplex" and any(piece.back for piece in pieces)
    imposed = Imposed(label is not None, printer.flip if two_sided else None, "card" if label else "paper")
    queue = [piece for piece in pieces for _ in range(piece.count)]
    sheets = arrange([piece.size for piece in queue], printer.paper, cut=imposed.cut)
    guides: dict[tuple[Slot, ...], Drawing] = {}
    for number, (grid, places) in enumerate(sheets, 1):
        sheet, slots = [queue[index] for index in places], tuple(places.values())
        backs = [grid.behind(slot, printer.flip) for slot in slots]
        for piece, slot, back in zip(sheet, slots, backs, strict=True):
            copy = Copy(len(imposed.pages) + 1, slot, back if two_sided and piece.back else None)
            imposed.copies.setdefault(piece, []).append(copy)
        items = _faces([piece.front for piece in sheet], slots)
        if label:
            placed = place_label(label(number, len(sheets)), grid)
            if slots not in guides:
                guides[slots] = cut_guides(grid, slots, placed.drawing.height if placed else 0)
            items += [Placed(guides[slots]), *([placed] if placed else [])]
        imposed.add_page(grid, items)
        if two_sided:
            faces = [piece.back for piece in sheet]
            imposed.add_page(grid, [*_drift_margins(faces, backs, grid), *_faces(faces, backs)])
    return imposed


def impose_book(book: Book, pieces: Sequence[Piece], grid: Grid, printer: Printer) -> Imposed:
    """A book opens at its side whichever way cards are flipped."""
    flip = ("short" if grid.landscape else "long") if printer.sides == "duplex" and len(book.pages) > 1 else None
    imposed = Imposed(False, flip, bookmarks=book.bookmarks)
    for page in book.pages:
        imposed.add_page(grid, _faces([page], [grid.slot(0)]))
    imposed.copies = {piece: [Copy(piece.page, grid.slot(0))] for piece in pieces}
    return imposed


def _faces(faces: Sequence[Face | None], slots: Sequence[Slot]) -> list[Item]:
    items: list[Item] = []
    for face, slot in zip(faces, slots, strict=True):
        if face is None:
            continue
        if face.ground:
            items.append(Path(rectangle(*slot[:4]), face.ground))
        width, height = face.drawing.width, face.drawing.height
        x, y = slot.x + (slot.width - width) / 2, slot.y + (slot.height - height) / 2
        items.append(turned(face.drawing, x, y, slot.turn)._replace(clip=rectangle(0, 0, width, height)))
    return items


def _drift_margins(faces: Sequence[Face | None], slots: Sequence[Slot], grid: Grid) -> list[Item]:
    """A back's ground runs past its edge, so that a printer's drift shows no white strip to mark a card by."""
    edge, margins = grid.unprintable, list[Item]()
    for face, slot in zip(faces, slots, strict=True):
        if face and face.ground:
            left, right = max(edge, slot.x - _DRIFT), min(grid.page_width - edge, slot.x + slot.width + _DRIFT)
            top, bottom = max(edge, slot.y - _DRIFT), min(grid.page_height - edge, slot.y + slot.height + _DRIFT)
            margins.append(Path(rectangle(left, top, right - left, bottom - top), face.ground))
    return margins
