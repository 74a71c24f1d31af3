"""The one way to PDFium, which serves one thread at a time, even for different documents.

Its objects must not outlive `opened`: one that is left to the garbage collector is freed by whichever thread runs next.
"""

from __future__ import annotations

import atexit
import math
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL import Image

_in_use = RLock()
if sys.platform != "win32":
    # A copy made in the middle of a call would have PDFium half changed, and a lock that nobody gives back.
    os.register_at_fork(before=_in_use.acquire, after_in_parent=_in_use.release, after_in_child=_in_use.release)


class Document:
    """An open PDF. Pages count from 0."""

    def __init__(self, document: Any) -> None:
        self._document = document

    def size(self, page: int) -> tuple[float, float]:
        width, height = self._document.get_page_size(page)
        return width, height

    def size_in_pixels(self, page: int, scale: float) -> tuple[int, int]:
        width, height = self.size(page)
        return math.ceil(width * scale), math.ceil(height * scale)

    @contextmanager
    def page(self, page: int) -> Iterator[Any]:
        """For PDFium's own functions."""
        with closing(self._document[page]) as loaded:
            yield loaded

    def pixels(self, page: int, size: tuple[int, int], *, clear: bool = False, rough: bool = False) -> memoryview:
        """The page stretched to exactly so many pixels: rows of RGB on white, or if `clear` of RGBA on nothing.

        If `rough`, its pictures are sampled and not smoothed, which is quicker.
        """
        from pypdfium2 import PdfBitmap, raw

        form = raw.FPDFBitmap_BGRA if clear else raw.FPDFBitmap_BGR
        flags = raw.FPDF_REVERSE_BYTE_ORDER | raw.FPDF_RENDER_NO_SMOOTHIMAGE * rough
        # The memory is Python's, so it outlives the bitmap.
        with self.page(page) as loaded, closing(PdfBitmap.new_native(*size, form, rev_byteorder=True)) as bitmap:
            bitmap.fill_rect((0, 0, 0, 0) if clear else (255, 255, 255, 255), 0, 0, *size)
            # pypdfium2's own `render` rounds sizes up.
            raw.FPDF_RenderPageBitmap(bitmap, loaded, 0, 0, *size, 0, flags)
            return memoryview(bitmap.buffer).cast("B")

    def image(self, page: int, scale: float = 1, *, clear: bool = False, rough: bool = False) -> Image.Image:
        """With so many pixels to a point."""
        from PIL import Image

        size = self.size_in_pixels(page, scale)
        return Image.frombytes("RGBA" if clear else "RGB", size, self.pixels(page, size, clear=clear, rough=rough))


@contextmanager
def opened(pdf: bytes | Path) -> Iterator[Document]:
    """Other threads wait until it is closed."""
    with _in_use:
        from pypdfium2 import PdfDocument

        with closing(PdfDocument(pdf)) as document:
            _wait_at_exit()
            yield Document(document)


@cache
def _wait_at_exit() -> None:
    """pypdfium2 frees everything at exit, even what a thread is painting. Registered later, this runs first."""
    atexit.register(_in_use.acquire)
