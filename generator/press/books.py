"""A book's pages onto sheets: one to a side, or two to a side in a booklet that folds and staples."""

from __future__ import annotations

from collections.abc import Sequence

from generator.layout.face import Book, Bookmark, Drawing, Face, Item, Piece, Placed
from generator.layout.units import MM, TOLERANCE
from generator.press.bleed import with_bleed
from generator.press.imposed import Copy, Imposed, Spot
from generator.press.packing import page_of
from generator.press.printer import Printer
from generator.press.sheet import Page, Size, Slot

_SPINE = 1 * MM


def _page(size: Size, printer: Printer, booklet: bool) -> Page:
    return page_of(printer).lying(landscape=booklet or size[0] > size[1])


def book_scale(size: Size, printer: Printer, *, booklet: bool) -> float:
    """Pages shrink to fit the paper, and never grow."""
    room = _page(size, printer, booklet).printable
    width = room.width / 2 - _SPINE if booklet else room.width
    return min(1, (width + TOLERANCE) / size[0], (room.height + TOLERANCE) / size[1])


def impose_book(book: Book, pieces: Sequence[Piece], printer: Printer, *, booklet: bool = False) -> Imposed:
    """A book opens at its side whichever way cards are flipped."""
    faces, size = list(book.pages), (book.pages[0].drawing.width, book.pages[0].drawing.height)
    page, scale = _page(size, printer, booklet), book_scale(size, printer, booklet=booklet)
    slot = page.centred(size[0] * scale, size[1] * scale)
    numbers: list[int | None] = list(range(len(faces)))
    sides = [[(number, slot)] for number in numbers]
    if booklet:
        # Blank pages go inside the back cover, so that it stays outside.
        numbers[-1:-1] = [None] * (-len(numbers) % 4)
        shift = min(page.width / 4, page.printable.width / 2 - slot.width / 2)
        sides = [
            [(numbers[left], slot.moved(-shift, 0)), (numbers[right], slot.moved(shift, 0))]
            for left, right in _spreads(len(numbers))
        ]
    two_sided = printer.two_sided and len(sides) > 1
    imposed = Imposed(page.side_flip if two_sided else None, finish=("staple",) * booklet)
    spots = {number: Spot(at, each) for at, side in enumerate(sides, 1) for number, each in side}
    for side in sides:
        imposed.pages.append(page.showing([_set(faces[n], each, scale) for n, each in side if n is not None]))
    imposed.copies = {piece: [Copy(spots[piece.page - 1])] for piece in pieces}
    imposed.bookmarks = [Bookmark(mark.title, mark.level, spots[mark.page - 1].page) for mark in book.bookmarks]
    return imposed


def _spreads(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side of each sheet, from the outermost. Pages count from 0."""
    pairs = [(pages - 1 - inner, inner) for inner in range(pages // 2)]
    return [pair if number % 2 == 0 else pair[::-1] for number, pair in enumerate(pairs)]


def _set(face: Face, slot: Slot, scale: float) -> Item:
    drawing: Drawing = with_bleed(face, 0)
    return Placed(drawing, slot.x, slot.y, scale=scale)
