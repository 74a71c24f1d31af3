"""Faces: frozen lists of placed text, shapes and images. Every output format is painted from these."""

from __future__ import annotations

import hashlib
import math
from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from generator.typeset.faults import Fault
from generator.typeset.geometry import Bounds, Outline
from generator.typeset.images import Art
from generator.typeset.shaping import Glyphs

Color = tuple[float, float, float]

BLACK: Color = (0.0, 0.0, 0.0)
ASCENT, DESCENT = 0.7, 0.15
"""How far text is taken to reach above and below its baseline, in ems."""


def lightness(color: Color) -> float:
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]


def hex_of(levels: Iterable[float]) -> str:
    return "#" + bytes(round(level * 255) for level in levels).hex()


class Stop(NamedTuple):
    at: float
    color: Color
    opacity: float


class Gradient(NamedTuple):
    """With one stop, it is a flat colour that is see-through."""

    stops: tuple[Stop, ...]
    is_radial: bool
    frame: tuple[float, ...]
    """The matrix that places it. Before that it runs from x = 0 to x = 1, or fills a circle of radius 1."""


class Path(NamedTuple):
    outline: Outline
    fill: Color | None = None
    stroke: Color | None = None
    width: float = 0.0
    dash: tuple[float, ...] = ()
    gradient: Gradient | None = None
    """It is painted in place of `fill`, which is how it looks all in all. Such a path has no stroke."""


class Run(NamedTuple):
    """Words in one font on one baseline."""

    x: float
    y: float
    width: float
    size: float
    color: Color
    words: tuple[Glyphs, ...]


class Picture(NamedTuple):
    art: Art
    x: float
    y: float
    width: float
    height: float
    shown: Bounds = (0, 0, 1, 1)
    """The part that is not cropped away, as shares of its width and height."""


class Placed(NamedTuple):
    """A drawing, clipped, scaled, turned clockwise about its own top left corner, and moved to (x, y)."""

    drawing: Drawing
    x: float = 0.0
    y: float = 0.0
    turn: float = 0.0
    scale: float = 1.0
    clip: Outline | None = None
    mirrored: bool = False
    """Whether left and right are swapped first. Only bleed is made so."""
    opacity: float = 1.0

    def map(self, x: float, y: float) -> tuple[float, float]:
        x = -x if self.mirrored else x
        cos, sin = math.cos(math.radians(self.turn)) * self.scale, math.sin(math.radians(self.turn)) * self.scale
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos


Item = Path | Run | Picture | Placed


class Drawing:
    """Items in painting order. What repeats is one shared Drawing, so it is measured, hashed and written once."""

    __slots__ = ("_digest", "breaks", "faults", "height", "items", "text_bounds", "width")

    def __init__(
        self,
        width: float,
        height: float,
        items: Iterable[Item] = (),
        faults: Iterable[Fault] = (),
        breaks: tuple[float, ...] = (),
    ) -> None:
        self.width, self.height = width, height
        self.items = tuple(items)
        self.breaks = breaks
        """Heights at which a page may end inside it."""
        self.faults: tuple[Fault, ...] = tuple(faults)
        for item in self.items:
            if type(item) is Placed and item.drawing.faults:
                self.faults += item.drawing.faults
        self.text_bounds = _text_bounds(self.items)
        self._digest = ""

    @property
    def digest(self) -> str:
        """Changes when, and only when, what is drawn does."""
        if not self._digest:
            self._digest = digest_of(map(_describe, self.items))
        return self._digest


class Linework(Drawing):
    """Such as a creature. Its lines are what it is known by, so a change of ink leaves them dark."""

    __slots__ = ()


class Deferred(Drawing):
    """A drawing with no faults, whose items are made only when they are asked for, as to paint or hash it."""

    __slots__ = ("_make",)

    def __init__(
        self,
        width: float,
        height: float,
        make: Callable[[], Iterable[Item]],
        breaks: tuple[float, ...] = (),
        text_bounds: Bounds | None = None,
    ) -> None:
        self.width, self.height, self._make = width, height, make
        self.breaks, self.faults, self.text_bounds, self._digest = breaks, (), text_bounds, ""

    def __getattr__(self, name: str) -> tuple[Item, ...]:
        if name != "items":
            raise AttributeError(name)
        items = self.items = tuple(self._make())
        # That lets go of what they were made from. Another thread may be about to call it.
        self._make = items.__iter__
        return items


class Measured(Deferred):
    """An element that fits. `check` needs only its measures, and so does a row that is sharing out its width."""

    __slots__ = ()


class Icon(Deferred):
    """Told from other shapes because it stands out from its ground as text does, which a change of ink must keep."""

    __slots__ = ()


class Symbol(Deferred):
    """An emoji or a pip. It is read like a letter, so a change of ink must leave its colours easy to tell apart."""

    __slots__ = ()


class Halo(Deferred):
    """The outline behind letters."""

    __slots__ = ()


class Sheen(Deferred):
    """A gradient in the shape of the letters that it lies on."""

    __slots__ = ()


def turned(drawing: Drawing, x: float, y: float, turn: float) -> Placed:
    """The drawing with its corner at (x, y), then turned about its centre."""
    if not turn:
        return Placed(drawing, x, y)
    half_width, half_height = drawing.width / 2, drawing.height / 2
    centre_x, centre_y = Placed(drawing, turn=turn).map(half_width, half_height)
    return Placed(drawing, x + half_width - centre_x, y + half_height - centre_y, turn)


_OFFSET = 12345.6789
_TEXT = attrgetter("text")


def faults_of(drawing: Drawing) -> list[Fault]:
    """One of fit that names no text is given all the words around it, for a translation may have caused it."""
    return [each._replace(held=_words_in(drawing.items)) if each.text == "" else each for each in drawing.faults]


def _words_in(items: Iterable[Item]) -> str:
    """Run together, in painting order."""
    return "".join(
        "".join(each.text for each in item.words) if isinstance(item, Run) else _words_in(item.drawing.items)
        for item in items
        if isinstance(item, Run) or (isinstance(item, Placed) and item.drawing.text_bounds)
    )


def digest_of(parts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def _rounded(numbers: Iterable[float]) -> str:
    """So that the last bits of a platform's arithmetic change no hash.

    Beside this offset a single-precision float keeps about a thousandth of a point, and is made much faster than text.
    """
    return array("f", [number + _OFFSET for number in numbers]).tobytes().hex() + ";"


@lru_cache(maxsize=4096)
def _measures(*numbers: float) -> str:
    """A deck's cards have their parts in the same few places."""
    return _rounded(numbers)


def _describe(item: Item) -> str:
    if type(item) is Placed:
        drawing, x, y, turn, scale, clip, _, opacity = item
        placed = (drawing._digest or drawing.digest) + _measures(x, y, turn, scale * 100)
        placed += _measures(opacity * 100) if opacity != 1 else ""
        return placed + _rounded(chain.from_iterable(clip)) if clip else placed
    if type(item) is Run:
        x, y, _, size, color, words = item
        return words[0].style + _rounded((x, y, size, *color)) + "".join(map(_TEXT, words))
    if type(item) is Path:
        paint = [_measures(*color or ()) for color in (item.fill, item.stroke, (item.width, *item.dash))]
        if item.gradient:
            stops = [number * 100 for at, color, opacity in item.gradient.stops for number in (at, *color, opacity)]
            paint.append(_rounded((*stops, item.gradient.is_radial, *item.gradient.frame)))
        return f"{paint}{_rounded(chain.from_iterable(item.outline))}"
    assert type(item) is Picture
    return item.art.digest + _rounded(item[1:5])


def _text_bounds(items: tuple[Item, ...]) -> Bounds | None:
    boxes: list[Bounds] = []
    for item in items:
        if type(item) is Run:
            x, y, width, size, _, _ = item
            boxes.append((x, y - ASCENT * size, x + width, y + DESCENT * size))
        elif type(item) is Placed and (inner := item.drawing.text_bounds):
            (left, top, right, bottom), (_, x, y, turn, scale, _, _, _) = inner, item
            if turn or scale != 1:
                boxes += [item.map(x, y) * 2 for x in (left, right) for y in (top, bottom)]
            else:
                boxes.append((x + left, y + top, x + right, y + bottom))
    if len(boxes) < 2:
        return boxes[0] if boxes else None
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


class Face(NamedTuple):
    """One side of a piece, or one page of a book. The ground runs to the cut and on into any bleed."""

    drawing: Drawing
    ground: Color | None = None
    shape: str | None = None
    """`hexagon` or `circle`, for a piece that is not cut as a rectangle."""
    is_needed: bool = False
    """Whether it is a back that holds the rest of the front's text."""
    ground_varies: bool = False
    """Whether its ground comes from its record, and so must not show on a plain back."""

    @property
    def digest(self) -> str:
        measures = _measures(self.drawing.width, self.drawing.height, *(self.ground or ()))
        return self.drawing.digest + measures + (self.shape or "")


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """One thing to print, as the manifest lists it. A piece of a book has no faces, but each copy's first page."""

    kind: str
    id: str
    count: int
    given: Mapping[str, Any]
    """Its record's fields."""
    drawn: Sequence[Face | Drawing]
    """All that it puts on paper."""
    front: Face | None = None
    back: Face | None = None
    pages: tuple[int, ...] = ()
    printed: Callable[[Mapping[str, Any]], Mapping[str, Any]] = dict

    @property
    def fields(self) -> Mapping[str, Any]:
        """Those that reach the paper. Finding them takes time, which `check` need not spend."""
        return self.printed(self.given)

    @property
    def size(self) -> tuple[float, float]:
        return (self.front.drawing.width, self.front.drawing.height) if self.front else (0, 0)

    @property
    def digest(self) -> str:
        return digest_of([each.digest for each in self.drawn])


class Bookmark(NamedTuple):
    title: str
    level: int
    page: int


class Book(NamedTuple):
    pages: tuple[Face, ...]
    bookmarks: tuple[Bookmark, ...]
    spare: tuple[float, ...] = ()
    """For each page, how much of each side holds nothing, and so may be lost when it shrinks."""
