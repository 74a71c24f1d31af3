"""Pages of a PDF as PNG or JPEG files. Other processes run this, so it imports little of playpress."""

from __future__ import annotations

import os
import struct
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from generator.typeset import pdfium

_ROWS = 128
"""Compressed at a time, so that a large image is never held twice."""
_RGB = (8, 2, 0, 0, 0)


class Shot(NamedTuple):
    page: int
    width: int
    height: int
    dpi: int
    path: Path


def paint(pdf: Path, shots: Sequence[Shot]) -> int:
    """How many pixels that was."""
    with pdfium.opened(pdf) as document:
        for shot in shots:
            with shot.path.open("wb") as file:
                pixels = document.pixels(shot.page, (shot.width, shot.height))
                if shot.path.suffix == ".jpg":
                    _save_as_jpeg(pixels, shot, file)
                else:
                    file.writelines(as_png(pixels, shot.width, shot.height, shot.dpi))
                file.flush()
                os.fsync(file.fileno())
    return sum(shot.width * shot.height for shot in shots)


def _save_as_jpeg(pixels: memoryview, shot: Shot, file: BinaryIO) -> None:
    """With its colours at full resolution, which small coloured type needs."""
    from PIL import Image

    image = Image.frombytes("RGB", (shot.width, shot.height), bytes(pixels))
    image.save(file, "JPEG", quality=95, subsampling=0, dpi=(shot.dpi, shot.dpi))


def as_png(pixels: memoryview, width: int, height: int, dpi: float) -> Iterator[bytes]:
    """Pillow tries every filter on every row. On flat colour, no filter at all is both quicker and smaller."""
    per_metre = round(dpi / 0.0254)
    yield b"\x89PNG\r\n\x1a\n"
    yield _chunk(b"IHDR", struct.pack(">II5B", width, height, *_RGB))
    yield _chunk(b"sRGB", b"\0")
    yield _chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1))
    packer, row = zlib.compressobj(2), 3 * width
    starts = range(0, len(pixels), row)
    for first in range(0, height, _ROWS):
        rows = [pixels[start : start + row] for start in starts[first : first + _ROWS]]
        if data := packer.compress(b"\0".join([b"", *rows])):
            yield _chunk(b"IDAT", data)
    yield _chunk(b"IDAT", packer.flush())
    yield _chunk(b"IEND", b"")


def _chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
