"""Faces as PNGs: each is written as a PDF of one page and painted from that, when the page asks for it.

None is kept here, since the browser keeps them.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from threading import Lock

from generator.impose.sheets import Sheets
from generator.typeset import pdfium
from generator.typeset.face import Drawing
from generator.write.exports.png import as_png
from generator.write.pdf import write_pdf

RESOLUTIONS = (48, 72, 96, 144, 192, 288, 384)
_MOST_PIXELS = 16_000_000


class Pictures:
    def __init__(self, ink: str) -> None:
        self._ink = ink
        self._drawings: dict[str, Mapping[str, Drawing]] = {}
        self._painting = Lock()

    @property
    def busy(self) -> bool:
        return self._painting.locked()

    def offer(self, drawings: Mapping[str, Drawing], part: str = "") -> None:
        """By their hashes. No others can be had. Each thread has a part of its own."""
        self._drawings[part] = drawings

    def close(self) -> None:
        """Waits for the picture in hand, and starts no other."""
        with self._painting:
            self._drawings = {}

    def png(self, name: str, resolution: int) -> bytes | None:
        with self._painting:
            drawing = next((each[name] for each in [*self._drawings.values()] if name in each), None)
            if drawing is None or resolution not in RESOLUTIONS:
                return None
            scale = min(resolution / 72, math.sqrt(_MOST_PIXELS / (drawing.width * drawing.height)))
            with pdfium.opened(
                write_pdf(Sheets(pages=[drawing]), "", ink=self._ink, dpi=scale * 72, lossless=False)
            ) as document:
                size = document.size_in_pixels(0, scale)
                pixels = document.pixels(0, size)
            return b"".join(as_png(pixels, *size, scale * 72))
