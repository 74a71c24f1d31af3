"""A book from its layout: cover, contents, flowed pages with their running heads, index and back."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from generator import limits
from generator.diagnostics import LimitError
from generator.typeset.containers import children_of
from generator.typeset.element import Element
from generator.typeset.expressions import Scope
from generator.typeset.face import Book, Bookmark, Drawing, Face, Placed
from generator.typeset.faults import Fault, LayoutError
from generator.typeset.flow import Block, Page, Paginator
from generator.typeset.library import Layout
from generator.typeset.markup import Styled, parse_markup
from generator.typeset.memory import paid

FURNITURE = -1
"""The owner of whatever belongs to the book itself and to none of its parts."""
_INDEX = -2
_MOST_PASSES = 8


class Part(NamedTuple):
    """Something to flow: a quest, or a paragraph of a rulebook."""

    elements: Sequence[Element]
    scope: Scope
    terms: Sequence[str] = ()
    """What the index lists it under."""


class Term(NamedTuple):
    """A line of the index."""

    name: str
    pages: tuple[int, ...]


@dataclass(frozen=True)
class Entry:
    """A line of the contents."""

    title: str | Styled
    level: int
    page: int
    index: int
    """Which part it stands for, from 0; below 0 for the index and the back page."""


class Bound(NamedTuple):
    book: Book
    first_pages: dict[int, int]
    faults: list[tuple[int, Fault]]
    drawn: list[list[Drawing]]
    """Each part alone, wherever in the book it lands."""


class Binder:
    def __init__(self, layout: Layout, scope: Scope, on_step: Callable[[], None] = lambda: None) -> None:
        self._layout, self._scope, self._on_step = layout, scope, on_step
        self._children_of = paid(children_of, layout.written.origin.place(), layout.allowance)
        top, right, bottom, left = layout.margins
        self._corner = (left, top)
        self._width, self._height = layout.width - left - right, layout.height - top - bottom

    def blocks(self, part: Part, owner: int) -> tuple[list[Block], list[Fault]]:
        self._on_step()
        children, faults = self._children_of(part.elements, part.scope)
        blocks = []
        for child in children:
            try:
                blocks.append(Block.of(child, self._width, self._height, owner))
            except LayoutError as error:
                faults.append(error.fault)
        return blocks, faults

    def drawn(self, part: Part) -> list[Drawing]:
        """What `bind` would make of the part."""
        return [block.drawing for block in self.blocks(part, 0)[0]]

    def bind(self, parts: Sequence[Part], *, covers: bool, inserts: Sequence[tuple[str, Face]] = ()) -> Bound:
        """`inserts` are whole pages with their titles, which go last before the back."""
        body: list[Block] = []
        faults: list[tuple[int, Fault]] = []
        drawn, depth, turns = [], 0.0, 0
        for owner, part in enumerate(parts):
            blocks, found = self.blocks(part, owner)
            body += blocks
            drawn.append([each.drawing for each in blocks])
            # The pages will be at least this many, so there is no need to wait for them.
            depth += fsum(each.drawing.height for each in blocks if each.drawing.breaks) / self._height
            turns += sum(each.flow.new_page != "none" and each.drawing.height > 0 for each in blocks)
            self._check_length(max(depth, turns), len(body))
            faults += [(owner, fault) for fault in found]
        first = 2 if covers and "cover" in self._layout.lists else 1
        first_pages: dict[int, int] = {}
        index, _ = self._index(parts, first_pages)
        entries = [
            Entry(each.flow.bookmark, each.flow.level, 0, each.owner) for each in (*body, *index) if each.flow.bookmark
        ]
        backs = children_of(self._layout.lists.get("back", ()) if covers else (), self._scope)[0]
        closing = [flow for child in backs if (flow := child.element.flow(child.scope)).bookmark]
        entries += [Entry(title, 1, 0, FURNITURE) for title, _ in inserts]
        entries += [Entry(flow.bookmark, flow.level, 0, FURNITURE) for flow in closing]
        # The contents and the index take up room themselves, and more once they have numbers: flow until none moves.
        for _ in range(_MOST_PASSES if covers else 1):
            printed = entries, first_pages
            opening = Part(
                self._layout.lists.get("contents", ()) if covers else (), {**self._scope, "entries": entries}
            )
            contents, found = self.blocks(opening, FURNITURE)
            paginator = Paginator(self._width, self._height, first)
            index, more = self._index(parts, first_pages)
            pages = paginator.run([*contents, *body, *index])
            self._check_length(len(pages), len(body))
            starts = [(n, block) for n, page in enumerate(pages, first) for block in page.starts]
            first_pages = {block.owner: n for n, block in reversed(starts)}
            every = [Entry(b.flow.bookmark, b.flow.level, n, b.owner) for n, b in starts if b.flow.bookmark]
            last = first + len(pages) + len(inserts)
            last += last % 2
            back = [Entry(title, 1, n, FURNITURE) for n, (title, _) in enumerate(inserts, last - len(inserts))]
            back += [Entry(flow.bookmark, flow.level, last, FURNITURE) for flow in closing]
            entries, every = [entry for entry in every if entry.index != FURNITURE] + back, every + back
            if printed == (entries, first_pages):
                break
        faults += [(FURNITURE, fault) for fault in found + more]
        faults += [(max(owner, FURNITURE), fault) for owner, fault in paginator.faults]
        faults += self._spills(first_pages, {block.owner: n for n, block in starts})
        faces = self._faces(pages, first, covers, faults, [face for _, face in inserts])
        bookmarks = tuple(Bookmark(self._plain(entry.title), entry.level, entry.page) for entry in every)
        spare = tuple(self._layout.spare * (0 <= number - first < len(pages)) for number in range(1, len(faces) + 1))
        return Bound(Book(tuple(faces), bookmarks, spare), first_pages, faults, drawn)

    def _spills(self, first_pages: dict[int, int], last_pages: dict[int, int]) -> Iterator[tuple[int, Fault]]:
        for owner, last in last_pages.items() if (most := self._layout.pages) else ():
            if owner >= 0 and most and (taken := last - first_pages[owner] + 1) > most:
                message = f"this takes {taken} pages in place of {most}, so it spills on to another leaf"
                hint = "Shorten its text, or move effects that are repeated into one rule."
                yield owner, Fault("spills-over", message, hint, text="", severity="warning")

    def _check_length(self, pages: float, blocks: int) -> None:
        if pages > limits.PAGES or blocks > limits.BLOCKS:
            message = f"this book is past the limit of {limits.PAGES:,} pages or {limits.BLOCKS:,} blocks"
            raise LimitError.at(self._layout.written.origin.place(), message, "Print less in one book.")

    def _index(self, parts: Sequence[Part], first_pages: dict[int, int]) -> tuple[list[Block], list[Fault]]:
        found: dict[str, set[int]] = {}
        for owner, part in enumerate(parts):
            for term in part.terms:
                found.setdefault(term[:1].upper() + term[1:], set()).add(first_pages.get(owner, 0))
        # With accents parted from their letters, `Ä` comes among the A's.
        names = sorted(found, key=lambda name: unicodedata.normalize("NFD", name).casefold())
        terms = tuple(Term(name, tuple(sorted(found[name]))) for name in names)
        elements = self._layout.lists.get("index", ()) if terms else ()
        return self.blocks(Part(elements, {**self._scope, "terms": terms}), _INDEX)

    def _faces(
        self, pages: list[Page], first: int, covers: bool, faults: list[tuple[int, Fault]], inserts: Sequence[Face]
    ) -> list[Face]:
        def whole(name: str, number: int) -> Drawing:
            face = self._layout.face(name, {**self._scope, "page": number, "chapter": heads.get(number, "")})
            drawing = face.drawing if face else Drawing(self._layout.width, self._layout.height)
            faults.extend((FURNITURE, fault) for fault in drawing.faults)
            return drawing

        has_back = covers and "back" in self._layout.lists
        if has_back and (first + len(pages) + len(inserts)) % 2:
            pages = [*pages, Page()]
        heads = dict(enumerate(_running_heads(pages), first))
        drawings = [whole("cover", 1)] if first == 2 else []
        for number, page in enumerate(pages, first):
            text = Placed(Drawing(self._width, self._height, page.items), *self._corner)
            inside = text if page.items else Placed(whole("filler", number))
            drawings.append(Drawing(self._layout.width, self._layout.height, [Placed(whole("page", number)), inside]))
        faces = [*(Face(drawing, self._layout.ground) for drawing in drawings), *inserts]
        return [*faces, Face(whole("back", len(faces) + 1), self._layout.ground)] if has_back else faces

    def _plain(self, title: str | Styled) -> str:
        spans, _ = parse_markup(title if isinstance(title, Styled) else str(title), self._layout.theme.icons)
        return " ".join("".join(span.text for span in spans if not span.icon).split())


def _running_heads(pages: Sequence[Page]) -> Iterator[str]:
    """For each page, the chapter that its top lies in. A filler lies in none."""
    chapter = ""
    for page in pages:
        opened = [block for block in page.starts if block.flow.bookmark and block.flow.level == 1]
        yield opened[0].flow.bookmark if opened and opened[0] is page.starts[0] else chapter if page.items else ""
        chapter = opened[-1].flow.bookmark if opened else chapter
