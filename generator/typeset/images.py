"""Authors' art, read so that it looks as it does in an image viewer."""

from __future__ import annotations

import io
import math
import warnings
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator import limits
from generator.diagnostics import FaultError, Place, Report
from generator.read.source import shown
from generator.typeset.faults import Fault
from generator.typeset.filters import Matrix

if TYPE_CHECKING:
    from PIL import Image
    from PIL.ImageFile import ImageFile as PillowFile

SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".tif", ".tiff", ".avif", ".bmp", ".svg")
"""The endings of the pictures that can be read. What a file holds decides how it is read, whatever its name."""

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "AVIF", "BMP")

_ORIENTATION = 0x0112
_TURNS = {2: 0, 3: 3, 4: 1, 5: 5, 6: 4, 7: 6, 8: 2}
"""For each EXIF orientation, the transposition of Pillow's that sets it upright."""
_STRIP = 2_000_000
"""Pixels. A larger picture is reduced a strip at a time, so that it is never copied whole."""
_SPARE = 2
"""A picture is reduced by averaging only to this many times what is wanted, and the rest is done by a finer filter."""
_FILTERED = 6
"""Pixels for each point of an SVG with a filter, which makes about 1,500 on its longer side."""
BROKEN = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, ArithmeticError)
"""What decoding a broken image may raise."""
SAVE_AGAIN = "Open it in an image editor and save it again as PNG."


class ImageError(Exception):
    """Its arguments are a code, a message and a hint."""


@dataclass(frozen=True, slots=True)
class ImageFile:
    """A checked path as layouts see it. The sandbox hides names that start with `_`, so they can only place it."""

    _path: Path = field(repr=False)
    _written: str
    _fit: str | None = None
    _focus: tuple[float, float] | None = None
    """A record's own choices, which come before a layout's."""
    _part: str = ""
    """The id of the one part of an SVG that is wanted."""

    def __str__(self) -> str:
        return self._written


def split_part(name: str) -> tuple[str, str]:
    """The file and the id of `icons.svg#fire`."""
    file, _, part = name.rpartition("#")
    return (file, part) if file.lower().endswith(".svg") and not part.lower().endswith(SUFFIXES) else (name, "")


@dataclass(frozen=True, slots=True)
class Art:
    digest: str
    width: float
    height: float
    path: Path | None = None
    """Pixels are read when they are painted, since a deck's would fill the memory."""
    is_jpeg: bool = False
    data: bytes = b""
    """For vectors: a PDF of one page."""
    warnings: tuple[Fault, ...] = ()
    ink: str | None = None
    """For one that is not to be printed in the ink of other art."""
    matrix: Matrix = ()
    """What a filter does to its colours."""

    @property
    def is_vector(self) -> bool:
        return self.path is None and not self.matrix

    def filtered(self, matrix: Matrix) -> Art:
        """Vectors become pixels."""
        if not matrix:
            return self
        width, height = (math.ceil(side * (1 if self.path else _FILTERED)) for side in (self.width, self.height))
        return replace(self, digest=f"{self.digest} {matrix}", width=width, height=height, matrix=matrix)

    def pixels(self, scale: float = 1, depth: float = 1) -> Image.Image:
        """As `decode` gives them. Raises FaultError for a flaw that reading the file did not show."""
        image = self._decoded(scale, depth)
        if not self.matrix:
            return image
        changed = image.convert("RGB").convert("RGB", self.matrix)
        if image.mode == "RGBA":
            changed.putalpha(image.getchannel("A"))
        return changed

    def _decoded(self, scale: float, depth: float) -> Image.Image:
        if not self.path:
            from generator.typeset import pdfium

            with pdfium.opened(self.data) as document:
                return document.image(0, _FILTERED * min(1, scale), clear=True)
        try:
            return decode(self.path, scale=scale, depth=depth)
        except BROKEN:
            report = Report()
            report.error(
                "bad-image", Place(shown(self.path)), "this picture is damaged, or has just been changed", SAVE_AGAIN
            )
            raise FaultError(report.diagnostics) from None


def opened(source: Path | bytes, most_pixels: int = limits.IMAGE_PIXELS) -> PillowFile:
    """Only its heading has been read."""
    from PIL import Image

    # Pillow warns of odd files that it can read, and the filter is not undone since other threads may be reading.
    warnings.filterwarnings("ignore", module=r"PIL\.")
    image = Image.open(io.BytesIO(source) if isinstance(source, bytes) else source, formats=_FORMATS)
    if image.width * image.height > most_pixels:
        image.close()
        raise Image.DecompressionBombError
    return image


def orientation(image: Image.Image) -> int:
    # A PNG is decoded whole to look for EXIF after its pixels, where viewers ignore it. A TIFF turns itself.
    is_stated = image.format != "TIFF" and (
        image.format != "PNG" or image.info.keys() & {"exif", "Raw profile type exif", "xmp"}
    )
    stated = image.getexif().get(_ORIENTATION) if is_stated else None
    return stated if stated in _TURNS else 1


def decode(
    source: Path | bytes, most_pixels: int = limits.IMAGE_PIXELS, scale: float = 1, depth: float = 1
) -> Image.Image:
    """The first frame as upright sRGB or grey pixels, with alpha if any. It has at least `scale` of its width.

    What lies below `depth`, as a share of its height, may be left blank.
    """
    from PIL import Image

    from generator.typeset.colour_profiles import in_srgb

    with opened(source, most_pixels) as file:
        wanted, turn = [math.ceil(round(side * scale, 2)) or 1 for side in file.size], _TURNS.get(orientation(file))
        file.draft(None, (wanted[0], wanted[1]))
        if depth < 1 and file.format == "PNG" and turn is None and not file.info.get("interlace"):
            # Its rows come in order, so the decoder can stop early.
            top_part = 0, 0, file.width, math.ceil(file.height * depth)
            file.tile = [each._replace(extents=top_part) for each in file.tile]
        # After each block, a thread must wait for its turn at Python.
        file.decodermaxblock = 2**20
        file.load()
        tags, factor = getattr(file, "tag_v2", {}), file.width // (_SPARE * wanted[0])
        if factor < 2:
            image = in_srgb(file, tags)
        else:
            rows = max(1, _STRIP // file.width // factor) * factor
            boxes = ((0, top, file.width, min(top + rows, file.height)) for top in range(0, file.height, rows))
            strips = [in_srgb(file.crop(box), tags).reduce(factor) for box in boxes]
            image = Image.new(
                max((each.mode for each in strips), key=len), (strips[0].width, -(-file.height // factor))
            )
            for number, strip in enumerate(strips):
                image.paste(strip, (0, number * rows // factor))
    return image if turn is None else image.transpose(Image.Transpose(turn))
