"""An image in one PDF: embedded once, with no more pixels than its largest use can print."""

from __future__ import annotations

import io
import math
from typing import Any

from generator.layout.images import Art
from generator.press.ink import toned_image
from generator.press.pdf.objects import stream

_RESOLUTION = 300
_JPEG = b"\xff\xd8"


class EmbeddedImage:
    def __init__(self, document: Any, art: Art, ink: str, name: str) -> None:
        self.name = name
        self._art, self._ink, self._widest = art, ink, 0.0
        self._stream = stream(b"")
        self.reference = document.Reference(self._stream)

    def needs(self, width: float) -> None:
        self._widest = max(self._widest, width)

    def finish(self) -> None:
        from PIL import Image

        image = self._art.pixels()
        if (width := math.ceil(self._widest / 72 * _RESOLUTION)) < image.width:
            image = image.resize((width, max(1, round(image.height * width / image.width))), Image.Resampling.LANCZOS)
        size = {"Type": "/XObject", "Subtype": "/Image", "Width": image.width, "Height": image.height}
        entries: dict[str, Any] = {**size, "BitsPerComponent": 8, "ColorSpace": "/DeviceGray"}
        if image.mode == "RGBA":
            entries["SMask"] = stream(image.getchannel("A").tobytes(), **entries)
            image = image.convert("RGB")
        image = toned_image(image, self._ink)
        if image.mode == "RGB":
            entries["ColorSpace"] = "/DeviceRGB"
        if self._art.data.startswith(_JPEG):
            image.save(file := io.BytesIO(), "JPEG", quality=92, subsampling=0)
            whole = stream(file.getvalue(), **entries, Filter="/DCTDecode")
        else:
            whole = stream(image.tobytes(), **entries)
        self._stream.dictionary, self._stream.content = whole.dictionary, whole.content
