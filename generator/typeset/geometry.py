"""Outlines: making them, measuring them and moving them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from enum import Enum
from itertools import chain
from typing import Any

Point = tuple[float, float]
Segment = tuple[float, ...]
"""In an outline: `(x, y)` is a line, six numbers a curve, `()` closes, and `(x, y, 0)` moves."""
Outline = tuple[Segment, ...]
Bounds = tuple[float, float, float, float]

_KAPPA = 0.5523
"""How far along its tangent a curve's handle reaches, to pass for a quarter circle."""


class Pen:
    """Takes an outline from HarfBuzz, which names its methods."""

    def __init__(self, flip: bool = False) -> None:
        self._segments: list[Segment] = []
        self._sign = -1 if flip else 1
        self._at: Point = (0, 0)

    @property
    def outline(self) -> Outline:
        return tuple(self._segments)

    def _add(self, *points: Point) -> None:
        self._segments.append(tuple(n for x, y in points for n in (x, y * self._sign)))
        self._at = points[-1]

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self._add(point)
        self._segments[-1] += (0,)

    def lineTo(self, point: Point) -> None:  # noqa: N802
        self._add(point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self._add(first, second, end)

    def qCurveTo(self, handle: Point, end: Point) -> None:  # noqa: N802
        self._add(between(self._at, handle, 2 / 3), between(end, handle, 2 / 3), end)

    def closePath(self) -> None:  # noqa: N802
        self._segments.append(())


def skia_outline(path: Iterable[tuple[Enum, Sequence[Point]]], flip: bool = False) -> Outline:
    pen = Pen(flip)
    draw = {"MOVE": pen.moveTo, "LINE": pen.lineTo, "QUAD": pen.qCurveTo, "CUBIC": pen.curveTo, "CLOSE": pen.closePath}
    for verb, points in path:
        draw[verb.name](*points)  # type: ignore[operator]
    return pen.outline


def skia_path(outline: Outline) -> Any:
    import pathops

    path = pathops.Path()
    draw = {0: path.close, 2: path.lineTo, 3: path.moveTo, 6: path.cubicTo}
    for segment in outline:
        draw[len(segment)](*(segment[:2] if len(segment) == 3 else segment))
    return path


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from east, as y runs down."""
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def polyline(points: Sequence[Point]) -> Outline:
    return ((*points[0], 0), *points[1:])


def polygon(points: Sequence[Point]) -> Outline:
    return (*polyline(points), ())


def joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(chain.from_iterable(outlines))


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Outline:
    right, bottom, r = x + width, y + height, min(radius, width / 2, height / 2)
    if r <= 0:
        return polygon([(x, y), (right, y), (right, bottom), (x, bottom)])
    k = r * (1 - _KAPPA)
    return (
        (x + r, y, 0),
        (right - r, y),
        (right - k, y, right, y + k, right, y + r),
        (right, bottom - r),
        (right, bottom - k, right - k, bottom, right - r, bottom),
        (x + r, bottom),
        (x + k, bottom, x, bottom - k, x, bottom - r),
        (x, y + r),
        (x, y + k, x + k, y, x + r, y),
        (),
    )


def ellipse(x: float, y: float, rx: float, ry: float | None = None) -> Outline:
    ry = rx if ry is None else ry
    kx, ky = rx * _KAPPA, ry * _KAPPA
    return (
        (x + rx, y, 0),
        (x + rx, y + ky, x + kx, y + ry, x, y + ry),
        (x - kx, y + ry, x - rx, y + ky, x - rx, y),
        (x - rx, y - ky, x - kx, y - ry, x, y - ry),
        (x + kx, y - ry, x + rx, y - ky, x + rx, y),
        (),
    )


def smooth(points: Sequence[Point]) -> Outline:
    """A closed curve that the points pull toward themselves."""
    middles = [between(point, points[(index + 1) % len(points)], 0.5) for index, point in enumerate(points)]
    pen = Pen()
    pen.moveTo(middles[-1])
    for point, middle in zip(points, middles, strict=True):
        pen.qCurveTo(point, middle)
    pen.closePath()
    return pen.outline


def moved(outline: Outline, x: float, y: float, scale_x: float = 1, scale_y: float | None = None) -> Outline:
    """Scaled about the origin, then moved."""
    a, b = scale_x, scale_x if scale_y is None else scale_y
    # Spelled out for each length of segment, since every map and icon passes through here.
    return tuple(
        [
            (s[0] * a + x, s[1] * b + y, s[2] * a + x, s[3] * b + y, s[4] * a + x, s[5] * b + y)
            if len(s) == 6
            else s and (s[0] * a + x, s[1] * b + y, *s[2:])
            for s in outline
        ]
    )


def bounds(outline: Outline) -> Bounds:
    """Curves are sampled, since their handles reach further than they do."""
    points: list[Point] = []
    for segment in filter(None, outline):
        if len(segment) == 6:
            x, y = points[-1]
            for t in (0.25, 0.5, 0.75):
                a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                x1, y1, x2, y2, x3, y3 = segment
                points.append((a * x + b * x1 + c * x2 + d * x3, a * y + b * y1 + c * y2 + d * y3))
        points.append((segment[4], segment[5]) if len(segment) == 6 else (segment[0], segment[1]))
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
