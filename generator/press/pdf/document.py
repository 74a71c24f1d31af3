"""The file: its pages, bookmarks and printing preferences."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDocument, PDFString

from generator.layout.face import Bookmark
from generator.press.imposed import Imposed
from generator.press.pdf.objects import dictionary
from generator.press.pdf.painter import Painter

STAMP = b"/Creator (playpress)"
"""What marks a PDF as ours."""

_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def write_pdf(
    imposed: Imposed, title: str, on_page: Callable[[], None] = lambda: None, *, bleed: float | None = None
) -> bytes:
    """With `bleed`, each page is one piece, and is marked to be trimmed by so much."""
    document = PDFDocument(invariant=1, pdfVersion=(1, 7))
    painter = Painter(document, imposed.pages)
    tree = dictionary(Type="/Pages", Count=len(imposed.pages))
    parent, pages = document.Reference(tree), []
    for drawing in imposed.pages:
        contents, resources = painter.page(drawing)
        document.updateSignature(contents.content)
        box = [0, 0, round(drawing.width, 4), round(drawing.height, 4)]
        page = dictionary(Type="/Page", Parent=parent, MediaBox=box, Contents=contents, Resources=resources)
        if bleed is not None:
            trim = [round(side, 4) for side in (bleed, bleed, drawing.width - bleed, drawing.height - bleed)]
            page.dict.update(dictionary(BleedBox=box, TrimBox=trim).dict)
        pages.append(document.Reference(page))
        on_page()
    painter.finish()
    tree.dict.update(dictionary(Kids=pages).dict)
    document.Catalog = dictionary(
        Type="/Catalog",
        Pages=parent,
        Outlines=_outlines(document, imposed.bookmarks, pages),
        # "Fit to page" would shrink the cards by a few percent.
        ViewerPreferences={
            "PrintScaling": "/None",
            "Duplex": _DUPLEX[None if imposed.by_hand else imposed.flip],
            "DisplayDocTitle": "true",
        },
    )
    # No date: the same input gives the same bytes.
    document.info = dictionary(Title=PDFString(title), Creator=PDFString("playpress"), Producer=PDFString("ReportLab"))
    return bytes(document.format())


def _outlines(document: Any, bookmarks: Sequence[Bookmark], pages: Sequence[Any]) -> Any:
    if not bookmarks:
        return None
    root = dictionary(Type="/Outlines")
    chapters: list[tuple[Any, list[Any]]] = []
    for mark in bookmarks:
        item = dictionary(Title=PDFString(mark.title), Dest=[pages[mark.page - 1], "/Fit"])
        if mark.level > 1 and chapters:
            chapters[-1][1].append(item)
        else:
            chapters.append((item, []))
    _link(document, root, [chapter for chapter, _ in chapters])
    for chapter, sections in chapters:
        _link(document, chapter, sections)
    root["Count"] = len(bookmarks)
    return document.Reference(root)


def _link(document: Any, parent: Any, children: Sequence[Any]) -> None:
    if not children:
        return
    references = [document.Reference(child) for child in children]
    parent.dict.update(First=references[0], Last=references[-1], Count=len(children))
    for index, child in enumerate(children):
        child["Parent"] = document.Reference(parent)
        if index:
            child["Prev"], children[index - 1]["Next"] = references[index - 1], references[index]
