"""The file: its pages, bookmarks and printing preferences."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFStream, PDFString

from generator.typeset.face import Bookmark
from generator.write.pdf.objects import Indirect, Text, indirect
from generator.write.pdf.painter import Section

_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


class _Stream(PDFStream):  # type: ignore[misc]
    def format(self, document: Any) -> Any:
        """It then lets go of its bytes, or a deck's pictures would be held three times over."""
        written, self.content = super().format(document), None
        return written


def bind(
    sections: Sequence[Section],
    title: str,
    language: str,
    duplex: str | None,
    bookmarks: Sequence[Bookmark] = (),
    bleed: float | None = None,
) -> bytes:
    """`duplex` is the edge that the printer is to flip on. The sections are used up."""
    document = PDFDocument(invariant=1, pdfVersion=(1, 7))
    tree, pages = indirect(), []
    for section in sections:
        for width, height, contents in section.pages:
            document.updateSignature(contents.data)
            box = [0, 0, round(width, 4), round(height, 4)]
            page = indirect(Type="/Page", Parent=tree, MediaBox=box, Contents=contents, Resources=section.resources)
            if bleed is not None:
                trim = [round(side, 4) for side in (bleed, bleed, width - bleed, height - bleed)]
                page.entries.update(BleedBox=box, TrimBox=trim)
            pages.append(page)
    tree.entries.update(Type="/Pages", Count=len(pages), Kids=pages)
    # "Fit to page" would shrink the cards by a few percent.
    preferences = {"PrintScaling": "/None", "Duplex": _DUPLEX[duplex], "DisplayDocTitle": "true"}
    catalog = {
        "Type": "/Catalog",
        "Pages": tree,
        "Lang": Text(language),
        "Outlines": _outlines(bookmarks, pages),
        "ViewerPreferences": preferences,
    }
    # No date: the same input gives the same bytes.
    info = {"Title": Text(title), "Creator": Text("playpress"), "Producer": Text("ReportLab")}
    document.Catalog, document.info = _registered(document, [catalog, info])
    return bytes(document.format())


def _registered(document: Any, values: Sequence[Any]) -> list[Any]:
    """As ReportLab's objects. Indirect ones wait their turn, since they lead on further than Python can recurse."""
    references: dict[Hashable, Any] = {}
    waiting: list[tuple[Any, Indirect]] = []

    def converted(value: Any) -> Any:
        if isinstance(value, Indirect):
            if (key := value.key or value) not in references:
                blank = PDFDictionary()
                references[key] = document.Reference(blank if value.data is None else _Stream(blank, value.data))
                value.data = None
                waiting.append((blank, value))
            return references[key]
        if isinstance(value, dict):
            return PDFDictionary({key: converted(each) for key, each in value.items() if each is not None})
        if isinstance(value, list | tuple):
            return PDFArray([converted(each) for each in value])
        if isinstance(value, Text):
            return PDFString(str(value))
        # ReportLab's own encoding of text is slow, and its formatting of whole numbers too.
        return str(value).encode("latin-1") if isinstance(value, str | int) else value

    results = [converted(value) for value in values]
    for blank, value in waiting:
        blank.dict = converted(value.entries).dict
    return results


def _outlines(bookmarks: Sequence[Bookmark], pages: Sequence[Indirect]) -> Indirect | None:
    if not bookmarks:
        return None
    root = indirect(Type="/Outlines")
    chapters: list[tuple[Indirect, list[Indirect]]] = []
    for mark in bookmarks:
        item = indirect(Title=Text(mark.title), Dest=[pages[mark.page - 1], "/Fit"])
        if mark.level > 1 and chapters:
            chapters[-1][1].append(item)
        else:
            chapters.append((item, []))
    _link(root, [chapter for chapter, _ in chapters])
    for chapter, sections in chapters:
        _link(chapter, sections)
    root.entries["Count"] = len(bookmarks)
    return root


def _link(parent: Indirect, children: Sequence[Indirect]) -> None:
    if children:
        parent.entries.update(First=children[0], Last=children[-1], Count=len(children))
    for child in children:
        child.entries["Parent"] = parent
    for before, after in pairwise(children):
        before.entries["Next"], after.entries["Prev"] = after, before
