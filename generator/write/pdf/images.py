"""An image in one PDF: embedded once, with only the part that shows and no more pixels than are needed."""

from __future__ import annotations

import hashlib
import io
import math
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.impose.ink import toned_image
from generator.typeset.face import Picture
from generator.typeset.geometry import Bounds
from generator.typeset.images import Art
from generator.write.pdf import picture_cache
from generator.write.pdf.objects import Indirect, stream

if TYPE_CHECKING:
    from PIL import Image

_SPARE = 2
"""Pixels kept beyond a crop, so that its edge is as smooth as the rest."""
_REACH = 3
"""Of the filter that scales, in the pixels that it makes."""
_RECIPE = 2
"""Raise it when a picture is prepared differently, so that the cache is passed over."""
_QUICK, _SMALL = 250_000, 10_000
"""Pixels: too few to be worth keeping in the cache, and too few to be worth a JPEG."""
_FLAT = 0.3
"""The share of pixels that equal their neighbours, past which a picture is no painting."""
_UNSEEN = 4
"""Levels of 255, as a root mean square. It is less than a printer's own grain."""
_LONGEST_JPEG = 65_500


class EmbeddedImage:
    """It is told of every use before the first is painted."""

    def __init__(self, art: Art, ink: str, *, lossless: bool) -> None:
        self._lossless = lossless
        self.art, self._ink, self._widest = art, ink, 0.0
        self._shown: Bounds = (1, 1, 0, 0)

    def needs(self, picture: Picture, pixels_a_point: float) -> None:
        self._widest = max(self._widest, picture.width * pixels_a_point)
        left, top, right, bottom = zip(self._shown, picture.shown, strict=True)
        self._shown = min(left), min(top), max(right), max(bottom)

    def _grid(self) -> tuple[int, int, tuple[int, int, int, int]]:
        """The size that the whole image is scaled to, and the box of those pixels that is kept."""
        width = max(1, min(int(self.art.width), math.ceil(round(self._widest, 2))))
        height = max(1, round(self.art.height * width / self.art.width))
        left, top, right, bottom = (share * side for share, side in zip(self._shown, (width, height) * 2, strict=True))
        start = max(0, int(left) - _SPARE), max(0, int(top) - _SPARE)
        return width, height, (*start, min(width, math.ceil(right) + _SPARE), min(height, math.ceil(bottom) + _SPARE))

    @property
    def part(self) -> Bounds:
        """What is embedded, as shares of the whole."""
        width, height, (left, top, right, bottom) = self._grid()
        return left / width, top / height, right / width, bottom / height

    @property
    def key(self) -> Hashable:
        return self.art.digest, self._ink, self._grid()

    def embedded(self) -> Indirect:
        from PIL import __version__

        recipe = _RECIPE, __version__, self.key, self._lossless and not self.art.is_jpeg
        name, is_worth_keeping = (
            hashlib.sha256(ascii(recipe).encode()).hexdigest(),
            self.art.width * self.art.height > _QUICK,
        )
        if is_worth_keeping and (image := picture_cache.cached(name)):
            return image
        image = self._prepared()
        if is_worth_keeping and _is_unchanged(self.art):
            picture_cache.keep(name, image)
        return image

    def _prepared(self) -> Indirect:
        from PIL import Image

        width, height, (left, top, right, bottom) = self._grid()
        image = self.art.pixels(width / self.art.width, depth=(bottom + 2 * _REACH) / height)
        across, down = image.width / width, image.height / height
        x = y = 0
        if image.mode == "RGBA":
            # Resizing copies a picture with alpha, so first it is cut to what the filter reaches.
            x, y = max(0, int((left - _REACH) * across)), max(0, int((top - _REACH) * down))
            far_x, far_y = math.ceil((right + _REACH) * across), math.ceil((bottom + _REACH) * down)
            image = image.crop((x, y, min(image.width, far_x), min(image.height, far_y)))
        box = (
            left * across - x,
            top * down - y,
            min(image.width, right * across - x),
            min(image.height, bottom * down - y),
        )
        image = image.resize((right - left, bottom - top), Image.Resampling.LANCZOS, box)
        alpha = image.getchannel("A") if image.mode == "RGBA" else None
        image = toned_image(image.convert("RGB") if alpha else image, self._ink)
        mask = image_stream(alpha) if alpha and alpha.getextrema() != (255, 255) else None
        if self.art.is_jpeg:
            return image_stream(image, as_jpeg(image), mask)
        return image_stream(image, None if self._lossless else _painting_as_jpeg(image, alpha), mask)


def _is_unchanged(art: Art) -> bool:
    """Since it was read. What was made of a newer file must not be kept under the older one's name."""
    with suppress(OSError):
        return hashlib.sha256(Path(art.path or "").read_bytes()).hexdigest() == art.digest.partition(" ")[0]
    return False


def as_jpeg(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    return file.getvalue()


def _painting_as_jpeg(image: Image.Image, alpha: Image.Image | None) -> bytes | None:
    """None for flat or line art, in which a JPEG's ripples would show, and for whatever else a JPEG would alter."""
    from PIL import Image, ImageChops, ImageStat

    shown = alpha.point([0] + [255] * 255) if alpha else None
    pixels = shown.histogram()[255] if shown else image.width * image.height
    if pixels < _SMALL or max(image.size) > _LONGEST_JPEG:
        return None
    for step in ((1, 0), (0, 1)):
        changes = ImageChops.difference(image, ImageChops.offset(image, *step)).point(
            [0] + [255] * 255 if image.mode == "L" else ([0] + [255] * 255) * 3
        )
        if changes.convert("L").histogram(shown)[0] > _FLAT * pixels:
            return None
    if shown:
        # What is hidden is black, which would ripple into the edge. So the colours beside it are spread there.
        (spread := image.copy()).putalpha(shown)
        spread = spread.reduce(16).resize(image.size, Image.Resampling.BILINEAR).convert(image.mode)
        image = Image.composite(image, spread, shown)
    data = as_jpeg(image)
    errors = ImageStat.Stat(
        ImageChops.difference(image, Image.open(io.BytesIO(data))), alpha and alpha.point([0] * 128 + [255] * 128)
    )
    return data if errors.count[0] and max(errors.rms) <= _UNSEEN else None


def image_stream(image: Image.Image, jpeg: bytes | None = None, mask: Indirect | None = None) -> Indirect:
    """For grey or RGB pixels."""
    space = "/DeviceRGB" if image.mode == "RGB" else "/DeviceGray"
    size = {"Type": "/XObject", "Subtype": "/Image", "Width": image.width, "Height": image.height}
    entries: dict[str, Any] = {**size, "BitsPerComponent": 8, "ColorSpace": space, "SMask": mask}
    return stream(jpeg, **entries, Filter="/DCTDecode") if jpeg else stream(image.tobytes(), **entries)
