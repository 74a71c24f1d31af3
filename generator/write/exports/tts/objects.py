"""The simulator's objects, as its saves spell them. They get their places and their GUIDs later."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.impose.page import Size
from generator.typeset.edges import CIRCLE, HEXAGON
from generator.typeset.units import MM
from generator.write.exports.model import figures
from generator.write.manifest import Json

_TAG = re.compile(r"\[(/?(?:[bicus]|su[bp]|url(?:=[^\]]*)?)|-|(?:[0-9a-f]{2}){1,4})\]", re.IGNORECASE)
_CARD_TYPES, _TILE_TYPES = {HEXAGON: 3, CIRCLE: 4}, {HEXAGON: 1, CIRCLE: 2}
_THICKNESS = 0.1
_LEATHER = (0.55, 0.4, 0.25)


class Thing(NamedTuple):
    """An object, and the room that it takes on the table."""

    state: Json
    width: float
    depth: float


def units(points: float) -> float:
    return float(points / MM / figures()["tts"]["millimetres"])


def as_text(text: str) -> str:
    """The simulator reads tags such as `[b]` and `[ff0000]` in names, and has no way to escape them."""
    return _TAG.sub(r"(\1)", text)


def state(
    sort: str, name: str, scale: float, *, flat: bool = False, color: Sequence[float] = (1, 1, 1), **more: Any
) -> Json:
    """Turned by 180 degrees, a thing reads upright from the near side."""
    scale = round(scale, 4)
    place = {"posX": 0, "posY": 1.2 if flat else 2, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    return {
        "GUID": "",
        "Name": sort,
        "Nickname": as_text(name),
        "Description": "",
        "Transform": {**place, "scaleX": scale, "scaleY": 1 if flat else scale, "scaleZ": scale},
        "ColorDiffuse": dict(zip("rgb", color, strict=True)),
        "Locked": False,
        **dict.fromkeys(("Grid", "Snap", "Autoraise", "Sticky", "Tooltip"), True),
        "Hands": False,
        **more,
    }


def with_transform(old: Json, **changes: float) -> Json:
    return {**old, "Transform": {**old["Transform"], **{key: round(value, 4) for key, value in changes.items()}}}


def _image(front: str, back: str = "", **more: Json) -> Json:
    return {"ImageURL": front, "ImageSecondaryURL": back, "ImageScalar": 1.0, "WidthScale": 0.0, **more}


def _sized_by_simulator(figure: str, sort: str, name: str, **more: Any) -> Thing:
    given = figures()["tts"][figure]
    return Thing(state(sort, name, given["scale"], **more), *given["room"])


def card_type(shape: str | None, *, rounded: bool) -> int:
    return _CARD_TYPES[shape] if shape else 0 if rounded else 1


def card(name: str, size: Size, sheet: int, slot: int, entry: Json) -> Thing:
    scale = units(size[1]) / figures()["tts"]["card"]
    own = {"CardID": 100 * sheet + slot, "SidewaysCard": False, "CustomDeck": {str(sheet): entry}}
    return Thing({**state("Card", name, scale, flat=True), "Hands": True, **own}, *map(units, size))


def deck(name: str, cards: Sequence[Thing], *, face_down: bool) -> Thing:
    """A lone card is no deck."""
    states = [with_transform(each.state, rotZ=180 * face_down, posY=1.2 + len(cards) / 200) for each in cards]
    if len(cards) == 1:
        return cards[0]._replace(state=states[0])
    whole = {
        **state("DeckCustom", name, 1),
        "Transform": states[0]["Transform"],
        "SidewaysCard": False,
        "DeckIDs": [each["CardID"] for each in states],
        "CustomDeck": {sheet: entry for each in states for sheet, entry in each["CustomDeck"].items()},
        "ContainedObjects": states,
    }
    return cards[0]._replace(state=whole)


def tile(
    name: str, size: Size, front: str, back: str, *, locked: bool, stackable: bool, shape: str | None = None
) -> Thing:
    cut = {"Type": _TILE_TYPES[shape] if shape else 0, "Thickness": _THICKNESS, "Stackable": stackable, "Stretch": True}
    scale = units(min(size)) / figures()["tts"]["tile"]
    made = state("Custom_Tile", name, scale, flat=True, Locked=locked, CustomImage=_image(front, back, CustomTile=cut))
    # What is locked does not fall to the table.
    return Thing(with_transform(made, posY=1) if locked else made, *map(units, size))


def figure(name: str, image: str) -> Thing:
    return _sized_by_simulator("figure", "Figurine_Custom", name, CustomImage=_image(image, image))


def bag(name: str, things: Sequence[Thing]) -> Thing:
    contents = [{**each.state, "Locked": False} for each in things]
    return _sized_by_simulator("bag", "Bag", name, color=_LEATHER, ContainedObjects=contents)


def book(name: str, url: str) -> Thing:
    pdf = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    return _sized_by_simulator("book", "Custom_PDF", name, flat=True, CustomPDF=pdf)


def die(name: str, sides: int, image: str | None) -> Thing:
    if image:
        return _sized_by_simulator("die", "Custom_Dice", name, CustomImage=_image(image, CustomDice={"Type": 1}))
    return _sized_by_simulator("die", f"Die_{sides}", name)


def hands(seats: int) -> list[Json]:
    """A player can take a colour only if it has a hand. They lie just off the near edge, and then the far one."""
    colors, (width, depth) = figures()["tts"]["seats"][:seats], figures()["tts"]["table"]
    near = colors[:5] if len(colors) <= 5 else colors[:4]
    return [
        with_transform(
            state("HandTrigger", "", 6, Locked=True, FogColor=color),
            posX=(seat - (len(row) - 1) / 2) * width / 6,
            posY=4,
            posZ=side * (depth / 2 + 6),
            rotY=180 * (side > 0),
            scaleX=width / 7,
        )
        for side, row in ((-1, near), (1, colors[len(near) :]))
        for seat, color in enumerate(row)
    ]
