"""What a shape or a text is painted with: a flat colour, one that is see-through, or a gradient written as in CSS."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from generator import limits
from generator.typeset.allowance import spend
from generator.typeset.face import Color, Gradient, Path, Stop
from generator.typeset.faults import BadValueError
from generator.typeset.focus import MIDDLE, parse_focus
from generator.typeset.geometry import Bounds, Outline, Point, skia_outline, skia_path

GRADIENT = re.compile(r"(linear|radial)-gradient *\((.*)\)", re.DOTALL)

_COMMA = re.compile(r",(?![^()]*\))")
_POSITION = re.compile(r"(.*?)(?: +([0-9]{1,3}(?:\.[0-9]+)?) *%)?", re.DOTALL)
_ANGLE = re.compile(r"(-?[0-9]{1,3}(?:\.[0-9]+)?) *deg")
_RADIAL = re.compile(r"(circle|ellipse)? *(closest-side|farthest-corner)? *(?:\bat +(.+))?")
_SIDES = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}
_EXAMPLE = "Write it as `linear-gradient(to right, red, white 80%)` or `radial-gradient(at top, white, red)`."


class _Linear(NamedTuple):
    across: float = 0
    down: float = 1
    to_corner: bool = False

    def frame(self, width: float, height: float) -> tuple[float, ...]:
        """It is just long enough for its ends to reach the corners."""
        x, y = (self.across * height, self.down * width) if self.to_corner else self[:2]
        scale = (abs(width * x) + abs(height * y)) / (x * x + y * y)
        x, y = x * scale, y * scale
        return x, y, -y, x, (width - x) / 2, (height - y) / 2


class _Radial(NamedTuple):
    centre: Point = MIDDLE
    is_circle: bool = False
    to_side: bool = False

    def frame(self, width: float, height: float) -> tuple[float, ...]:
        x, y = self.centre[0] * width, self.centre[1] * height
        pick = min if self.to_side else max
        across, down = max(0.01, pick(x, width - x)), max(0.01, pick(y, height - y))
        if self.is_circle:
            across = down = min(across, down) if self.to_side else math.hypot(across, down)
        elif not self.to_side:
            across, down = across * math.sqrt(2), down * math.sqrt(2)
        return across, 0, 0, down, x, y


class Paint(NamedTuple):
    flat: Color
    """How it looks on white paper, taken all in all."""
    stops: tuple[Stop, ...] = ()
    """None for a solid colour, and one for a see-through one."""
    way: _Linear | _Radial = _Linear()

    @classmethod
    def of(cls, color: Color, opacity: float = 1) -> Paint:
        return cls(color) if opacity == 1 else cls(_on_white(color, opacity), (Stop(0, color, opacity),))

    def on_paper(self) -> Paint:
        """Solid, as it would look with nothing beneath it."""
        return self._replace(stops=tuple(Stop(at, _on_white(color, opacity), 1) for at, color, opacity in self.stops))

    def filling(self, outline: Outline, box: Bounds) -> Path:
        """A gradient spans the box."""
        if not self.stops:
            return Path(outline, self.flat)
        left, top, right, bottom = box
        *turn, x, y = self.way.frame(max(0.01, right - left), max(0.01, bottom - top))
        gradient = Gradient(self.stops, isinstance(self.way, _Radial), (*turn, left + x, top + y))
        return Path(outline, self.flat, gradient=gradient)


def painted(
    outline: Outline, box: Bounds, fill: Paint | None, stroke: Paint | None, width: float, dash: tuple[float, ...]
) -> list[Path]:
    """A shape's inside, and then its line."""
    if not ((fill and fill.stops) or (stroke and stroke.stops)):
        return [Path(outline, fill and fill.flat, stroke and stroke.flat, width, dash)] if fill or stroke else []
    paths = [fill.filling(outline, box)] if fill else []
    if stroke and stroke.stops and width:
        spend(len(outline) * (1 + (box[2] + box[3]) / sum(dash) if dash else 1))
        return [*paths, stroke.filling(_stroked(outline, width, dash), box)]
    return [*paths, Path(outline, None, stroke.flat, width, dash)] if stroke else paths


def _stroked(outline: Outline, width: float, dash: tuple[float, ...]) -> Outline:
    """The area that its line covers."""
    import pathops

    path, dashes = skia_path(outline), dash * (1 + len(dash) % 2) or None
    path.stroke(width, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4, dashes)
    path.convertConicsToQuads(0.02)
    return skia_outline(path)


def parse_gradient(kind: str, inside: str, paint: Callable[[str], Paint | None]) -> Paint:
    parts = [each.strip() for each in _COMMA.split(inside[:2000])]
    way = _linear(parts[0]) if kind == "linear" else _radial(parts[0])
    found = [_POSITION.fullmatch(each) for each in parts[way is not None :]]
    if not 2 <= len(found) <= limits.STOPS or len(inside) > 2000:
        raise BadValueError(f"a gradient of 2 to {limits.STOPS} colours", _EXAMPLE)
    # A percentage is a position here, so a tint stands in brackets.
    paints = [paint(each[1][1:-1] if each[1].startswith("(") else each[1]) for each in found if each]
    places = _spread([min(1, float(each[2]) / 100) if each[2] else None for each in found if each])
    given = [
        each and (each.stops[0] if len(each.stops) == 1 else Stop(0, each.flat, 1))._replace(at=at)
        for each, at in zip(paints, places, strict=True)
    ]
    stops: list[Stop] = []
    for index, (stop, at) in enumerate(zip(given, places, strict=True)):
        # Nothing has no colour, so each neighbour fades out in its own.
        beside = [each for each in given[max(0, index - 1) : index + 2] if each] or [Stop(0, (1, 1, 1), 0)]
        stops += [stop] if stop else [Stop(at, each.color, 0) for each in beside]
    stops = [stops[0]._replace(at=0), *stops, stops[-1]._replace(at=1)]
    shares = [
        (_on_white(*end[1:]), (last.at - first.at) / 2) for first, last in pairwise(stops) for end in (first, last)
    ]
    red, green, blue = (round(sum(color[n] * share for color, share in shares), 3) for n in range(3))
    return Paint((red, green, blue), tuple(stops), way or (_Linear() if kind == "linear" else _Radial()))


def _linear(text: str) -> _Linear | None:
    if angle := _ANGLE.fullmatch(text):
        return _Linear(math.sin(turn := math.radians(float(angle[1]))), -math.cos(turn))
    if not text.startswith("to "):
        return None
    sides = [_SIDES.get(each, (9, 9)) for each in text.split()[1:]]
    across, down = map(sum, zip(*sides, strict=True))
    if abs(across) + abs(down) != len(sides) or max(abs(across), abs(down)) != 1:
        raise BadValueError("a gradient that runs to a side or a corner, such as `to top left`", _EXAMPLE)
    return _Linear(across, down, len(sides) == 2)


def _radial(text: str) -> _Radial | None:
    if not (found := text and _RADIAL.fullmatch(text)):
        return None
    return _Radial(parse_focus(found[3]) if found[3] else MIDDLE, found[1] == "circle", found[2] == "closest-side")


def _spread(given: list[float | None]) -> list[float]:
    """Colours with no position lie evenly between those that have one."""
    known = {0: 0.0, len(given) - 1: 1.0} | {index: at for index, at in enumerate(given) if at is not None}
    places = [known[0]]
    for first, last in pairwise(sorted(known)):
        start, end = places[-1], max(places[-1], known[last])
        places += [start + (end - start) * step / (last - first) for step in range(1, last - first + 1)]
    return places


def _on_white(color: Color, opacity: float) -> Color:
    red, green, blue = (round(1 - (1 - level) * opacity, 3) for level in color)
    return red, green, blue
