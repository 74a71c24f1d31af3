"""SVG path data, such as `M0 0 L100 0 L50 100 Z`, as an outline."""

from __future__ import annotations

import cmath
import math
import re
from itertools import pairwise

from svg.path import Arc, Close, CubicBezier, Move, QuadraticBezier, parse_path

from generator.typeset.geometry import Outline, Pen, Point

_STRAY = re.compile("[^-+.0-9eMZLHVCSQTA]", re.IGNORECASE | re.ASCII)
"""The parser would drop all that follows such a character."""


def svg_outline(data: str) -> Outline:
    try:
        outline = _drawn(data)
        usable = len(outline) > 1 and data.lstrip()[0] in "Mm" and all(abs(n) < 1e6 for each in outline for n in each)
    except (ValueError, IndexError, AssertionError, ArithmeticError):
        usable = False
    if not usable:
        raise ValueError("SVG path data such as `M0 0 L100 0 L50 100 Z`")
    return outline


def _xy(point: complex) -> Point:
    return point.real, point.imag


def _drawn(data: str) -> Outline:
    pen, is_open = Pen(), False
    for step in parse_path(_STRAY.sub(" ", data)):
        if isinstance(step, Move) or not (is_open or isinstance(step, Close)):
            pen.moveTo(_xy(step.start))
        if isinstance(step, CubicBezier):
            pen.curveTo(_xy(step.control1), _xy(step.control2), _xy(step.end))
        elif isinstance(step, QuadraticBezier):
            pen.qCurveTo(_xy(step.control), _xy(step.end))
        elif isinstance(step, Arc) and step.radius.real and step.radius.imag:
            _arc(pen, step)
        elif isinstance(step, Close) and is_open:
            if not cmath.isclose(step.start, step.end, rel_tol=1e-15, abs_tol=1e-15):
                pen.lineTo(_xy(step.end))
            pen.closePath()
        elif not isinstance(step, Move | Close):
            pen.lineTo(_xy(step.end))
        is_open = not isinstance(step, Close)
    return pen.outline


def _arc(pen: Pen, arc: Arc) -> None:
    """A curve for each quarter turn."""
    if arc.start == arc.end:
        return
    turn, radii = cmath.rect(1, math.radians(arc.rotation)), arc.radius * arc.radius_scale
    sweep = math.radians(arc.delta)
    parts = math.ceil(abs(sweep) / (math.pi / 2 + 0.001))
    on_circle = [cmath.rect(1, math.radians(arc.theta) + sweep * n / parts) for n in range(parts + 1)]
    handle = 4j / 3 * math.tan(sweep / parts / 4)
    for start, end in pairwise(on_circle):
        points = start * (1 + handle), end * (1 - handle), end
        pen.curveTo(
            *(_xy(arc.center + turn * complex(each.real * radii.real, each.imag * radii.imag)) for each in points)
        )
