"""Images for a print shop: its exact pixels, its bleed and its safe zone."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.diagnostics import Place, Report, listed
from generator.impose.bleed import with_bleed
from generator.impose.page import Size
from generator.typeset.containers import children_of
from generator.typeset.edges import clearance
from generator.typeset.face import Drawing, Face, Piece, turned
from generator.typeset.pieces import Pieces
from generator.typeset.units import MM, in_mm
from generator.write.exports.images import add_faces
from generator.write.exports.model import Artwork, Output, Pixels, Raster, Settings, back_of, by_cut, figures, front_of
from generator.write.manifest import Json

_SAME_SIZE = 0.4 * MM
"""So that 70 x 121 mm is tarot, while 63 x 88 is not 63.5 x 88.9."""
_FORGIVEN = 0.1
"""Points, as in `check`."""


class Product(NamedTuple):
    """One of a shop's sizes, for a piece of some size. Lengths are in points, across and down the piece."""

    name: str
    pixels: Pixels
    dpi: int
    sideways: bool
    bleed: Size
    inset: Size
    """How far inside the piece's own edges its text must stay."""
    shape: str | None

    def raster(self, face: Face, is_back: bool) -> Raster:
        drawing = with_bleed(face, *self.bleed)
        if self.sideways:
            # Opposite turns, so that both tops lie on the same edge of the card.
            shift = (drawing.width - drawing.height) / 2
            drawing = Drawing(drawing.height, drawing.width, [turned(drawing, -shift, shift, 270 if is_back else 90)])
        return Raster(drawing, self.pixels, self.dpi)

    def intrusion(self, size: Size, drawing: Drawing) -> float:
        """How far the drawing's text reaches out of the safe zone."""
        if self.shape:
            return max(self.inset) - clearance(self.shape, *size, drawing)
        left, top, right, bottom = drawing.text_bounds or (*size, 0, 0)
        return max(self.inset[0] - min(left, size[0] - right), self.inset[1] - min(top, size[1] - bottom))


class Shop:
    def __init__(self, key: str) -> None:
        self._figures = figures()["shops"][key]
        self.name: str = self._figures["name"]
        self.most_cards: int = self._figures.get("most_cards", 0)

    def _products(self, shape: str | None) -> list[Json]:
        return [each for each in self._figures["products"] if each.get("shape") == shape]

    def product(self, size: Size, shape: str | None = None) -> Product | None:
        dpi = self._figures["dpi"]
        bleed, safe = (self._figures[key] * 72 / dpi for key in ("bleed", "safe"))
        for each in self._products(shape):
            sides = zip(sorted(size), sorted(each["size"]), strict=True)
            if all(abs(own - sold * MM) <= _SAME_SIZE for own, sold in sides):
                width, height = each["pixels"]
                sideways = size[0] > size[1] and not shape
                whole = (height, width) if sideways else (width, height)
                across, down = ((pixels * 72 / dpi - side) / 2 for pixels, side in zip(whole, size, strict=True))
                # A card that shares a larger one's template is cut further in, and its safe zone goes with its cut.
                cut = sorted(each["size"], reverse=size[0] > size[1])
                spare = [max(bleed, (p * 72 / dpi - side * MM) / 2) for p, side in zip(whole, cut, strict=True)]
                inset = spare[0] + safe - across, spare[1] + safe - down
                return Product(each["name"], (width, height), dpi, sideways, (across, down), inset, shape)
        return None

    def unsold(self, size: Size, shape: str | None) -> str:
        """What such a piece is, and for a shape the size that would do."""
        width, height = (f"{round(side / MM, 2):g}" for side in size)
        if not shape:
            return f"{width} × {height} mm"
        sold = "".join(f" (it sells `{shape} {each['size'][0]:g}mm`)" for each in self._products(shape))
        return f"a {shape} of {width} mm{sold}"


def export_for_shop(artwork: Artwork, settings: Settings) -> Output:
    shop = Shop(settings.export)
    output = Output(
        f"At {shop.name}, start a deck of the size named for each folder. Upload its images as the faces, and\n"
        "those in its backs/ as the backs. Set the copies from quantities.csv, and look at the shop's proof.",
        to_order=True,
        shop=shop.name,
    )
    for pieces, product in sold(artwork, shop, output):
        add_faces(output, pieces, product.raster, product=product.name)
    return output


def sold(artwork: Artwork, shop: Shop, output: Output) -> Iterator[tuple[list[Piece], Product]]:
    """The pieces of each kind and size that the shop sells. The rest are noted as left out."""
    for stack in artwork.stacks:
        _check_safe_zone(shop, stack)
        unsold = ["a book"] if stack.book else []
        for cut, pieces in by_cut(() if stack.book else stack.pieces).items():
            if product := shop.product(*cut):
                # A shop asks for both sides of every card.
                yield [replace(piece, back=back_of(piece)) for piece in pieces], product
            else:
                unsold.append(shop.unsold(*cut))
        if unsold:
            output.left_out[stack.kind] = listed(unsold)


def _check_safe_zone(shop: Shop, stack: Pieces) -> None:
    """One warning for each element of a layout, naming the piece on which its text reaches furthest."""
    worst: dict[Place, tuple[float, Report]] = {}
    typesetter, order = stack.order.typesetter, stack.order
    drawn = ((record, layout) for record, layout in zip(order.records, order.layouts, strict=True) if record.count)
    for (record, layout), piece in () if stack.book else zip(drawn, stack.pieces, strict=True):
        product = shop.product(piece.size, front_of(piece).shape)
        for side, face in (("front", piece.front), ("back", piece.back)):
            if not (product and face and product.intrusion(piece.size, face.drawing) > _FORGIVEN):
                continue
            children, _ = children_of(layout.lists[side], {**typesetter.constants, **typesetter.variables(record)})
            for child, item in zip(children, face.drawing.items, strict=True):
                place, reach = child.element.place, product.intrusion(piece.size, Drawing(0, 0, [item]))
                if reach > (worst[place][0] if place in worst else _FORGIVEN):
                    worst[place] = reach, typesetter.report.about(record.label)
    for place, (reach, report) in worst.items():
        message = f"text in this element lies {in_mm(reach)} outside the safe zone of {shop.name}"
        hint = f"Move it in by {in_mm(reach + _FORGIVEN)}, or the shop's cut may drift into it."
        report.warning("shop-safe-zone", place, message, hint)
