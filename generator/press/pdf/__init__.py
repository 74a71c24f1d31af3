"""Sheets as a PDF: pages are painted as sections of plain values, and ReportLab binds those into a file.

This uses ReportLab's document layer rather than its canvas, which cannot place shaped glyphs, and which brings in a
Helvetica that is not embedded.
"""

from __future__ import annotations

from generator.press.imposed import Imposed
from generator.press.pdf.painter import Painter

STAMP = b"/Creator (playpress)"
"""What marks a PDF as ours."""


def write_pdf(imposed: Imposed, title: str, *, bleed: float | None = None) -> bytes:
    """With `bleed`, each page is one piece, and is marked to be trimmed by so much."""
    from generator.press.pdf.document import bind

    painter = Painter()
    painter.paint(imposed.pages)
    return bind([painter.finish()], title, imposed.duplex, imposed.bookmarks, bleed)
