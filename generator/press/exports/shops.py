"""Images for a print shop: its exact pixels, its bleed and its safe zone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.diagnostics import listed
from generator.layout.face import Drawing, Face, turned
from generator.layout.units import MM
from generator.press.bleed import with_bleed
from generator.press.exports.images import add_faces
from generator.press.exports.parcel import Lot, Parcel, Pixels, Raster, back_of, figures
from generator.press.sheet import Size

_SAME_SIZE = 0.4 * MM
"""So that 70 x 121 mm is tarot, while 63 x 88 is not 63.5 x 88.9."""


class Product(NamedTuple):
    """One of a shop's sizes, for a piece of some size. Lengths are in points, across and down the piece."""

    name: str
    pixels: Pixels
    dpi: int
    sideways: bool
    bleed: Size
    inset: Size
    """How far inside the piece's own edges its text must stay."""

    def raster(self, face: Face, is_back: bool) -> Raster:
        drawing = with_bleed(face, *self.bleed)
        if self.sideways:
            # Opposite turns, so that both tops lie on the same edge of the card.
            shift = (drawing.width - drawing.height) / 2
            drawing = Drawing(drawing.height, drawing.width, [turned(drawing, -shift, shift, 270 if is_back else 90)])
        return Raster(drawing, self.pixels, self.dpi)

    def intrusion(self, size: Size, drawing: Drawing) -> float:
        """How far the drawing's text reaches out of the safe zone."""
        left, top, right, bottom = drawing.text_bounds or (*size, 0, 0)
        return max(self.inset[0] - min(left, size[0] - right), self.inset[1] - min(top, size[1] - bottom))


class Shop:
    def __init__(self, key: str) -> None:
        self._figures = figures()["shops"][key]
        self.name: str = self._figures["name"]

    def product(self, size: Size) -> Product | None:
        dpi, sideways = self._figures["dpi"], size[0] > size[1]
        margin = (self._figures["bleed"] + self._figures["safe"]) * 72 / dpi
        for each in self._figures["products"]:
            if all(abs(own - sold * MM) <= _SAME_SIZE for own, sold in zip(sorted(size), each["size"], strict=True)):
                width, height = each["pixels"]
                whole = (height, width) if sideways else (width, height)
                across, down = ((pixels * 72 / dpi - side) / 2 for pixels, side in zip(whole, size, strict=True))
                inset = margin - across, margin - down
                return Product(each["name"], (width, height), dpi, sideways, (across, down), inset)
        return None


def export_for(shop: Shop, lots: Sequence[Lot]) -> Parcel:
    parcel = Parcel()
    for lot in lots:
        unsold = ["a book"] if lot.book else []
        shape = next((piece.front.shape for piece in lot.pieces if piece.front), None)
        for size in dict.fromkeys(piece.size for piece in lot.pieces if not lot.book):
            if shape:
                unsold.append(f"a {shape}")
            elif product := shop.product(size):
                # A shop asks for both sides of every card.
                pieces = [replace(piece, back=back_of(piece)) for piece in lot.pieces if piece.size == size]
                add_faces(parcel, pieces, product.raster, product=product.name)
            else:
                unsold.append(f"{round(size[0] / MM, 2):g} × {round(size[1] / MM, 2):g} mm")
        if unsold:
            parcel.left_out[lot.kind] = listed(unsold)
    return parcel
