"""An emoji as flat shapes, so that it takes a halo and a change of ink. It reads only as much SVG as Twemoji uses."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path as File
from xml.etree.ElementTree import Element, fromstring

import pathops
from PIL.ImageColor import getrgb

from generator.typeset.face import Color, Path
from generator.typeset.geometry import ellipse, skia_outline, skia_path
from generator.typeset.path_data import svg_outline

Matrix = tuple[float, ...]

_NUMBER = re.compile(r"-?(?:[0-9]*\.)?[0-9]+(?:[eE]-?[0-9]+)?")


@lru_cache(maxsize=1024)
def emoji_shapes(file: File, side: float) -> tuple[Path, ...]:
    """In a square, from the back to the front."""
    root = fromstring(file.read_bytes())
    _, _, width, height = map(float, root.attrib["viewBox"].split())
    layers: list[tuple[pathops.Path, Color]] = []
    placing: list[Matrix] = [(side / width, 0, 0, side / width, 0, (width - height) / 2 * side / width)]
    for area, color, opacity in _areas(root, {}, placing):
        # Faces have no transparency, so a shape that has some is mixed with each that lies under it.
        under = [(pathops.op(area, each, pathops.PathOp.INTERSECTION), ink) for each, ink in layers if opacity < 1]
        layers += [(part, _mixed(color, ink, opacity)) for part, ink in [(area, (1.0, 1.0, 1.0)), *under] if part]
    return tuple(Path(skia_outline(area), color) for area, color in layers)


def _areas(
    element: Element, outer: Mapping[str, str], matrices: list[Matrix]
) -> Iterator[tuple[pathops.Path, Color, float]]:
    own = dict(element.attrib)
    matrices, style = [*_transform(own.pop("transform", "")), *matrices], {**outer, **own}
    if element.tag.endswith(("}svg", "}g")):
        for child in element:
            yield from _areas(child, style, matrices)
    elif element.tag.endswith(("}path", "}circle", "}ellipse")) and style.get("fill") != "none":
        x, y = (float(own.get(key, 0)) for key in ("cx", "cy"))
        rx, ry = (float(own.get(key, own.get("r", 0))) for key in ("rx", "ry"))
        area = skia_path(svg_outline(own["d"]) if "d" in own else ellipse(x, y, rx, ry))
        for matrix in matrices:
            area = area.transform(*matrix)
        if style.get("fill-rule") == "evenodd":
            area.fillType = pathops.FillType.EVEN_ODD
            area.simplify()
        red, green, blue = (level / 255 for level in getrgb(style.get("fill", "black")))
        yield area, (red, green, blue), float(style.get("opacity", 1)) * float(style.get("fill-opacity", 1))


def _transform(text: str) -> list[Matrix]:
    """In the order that they are applied."""
    numbers = tuple(map(float, _NUMBER.findall(text)))
    if not text.startswith("rotate"):
        return [numbers] if numbers else []
    turn, x, y = [*numbers, 0, 0][:3]
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return [(1, 0, 0, 1, -x, -y), (cos, sin, -sin, cos, x, y)]


def _mixed(over: Color, under: Color, opacity: float) -> Color:
    red, green, blue = (round(a * opacity + b * (1 - opacity), 3) for a, b in zip(over, under, strict=True))
    return red, green, blue
