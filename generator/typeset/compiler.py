"""Written elements to compiled ones. This happens once a layout, however many records there are."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from generator import limits
from generator.diagnostics import LimitError, Place, listed, suggest
from generator.read.nodes import Node
from generator.typeset.allowance import in_force
from generator.typeset.containers import Box, Column, Row
from generator.typeset.element import Content, Element, Flow, Look, Repeat, Spot
from generator.typeset.expressions import Expression, Scope, is_template
from generator.typeset.faults import Fault, LayoutError
from generator.typeset.geometry import moved
from generator.typeset.leaves import drawing_content, icon_content, image_content, text_content, when_fixed
from generator.typeset.properties import (
    ALIGN,
    VALIGN,
    Properties,
    bare_expression,
    choice,
    compile_value,
    dashes,
    extent,
    number,
    offset,
    share,
    sides,
    truth,
)
from generator.typeset.shapes import SHAPES, Shape
from generator.typeset.sketch import NamedDrawing
from generator.typeset.theme import Theme
from generator.typeset.units import MM, parse_points
from generator.typeset.written import Written

_CONTENTS = ("box", "row", "column", "text", "icon", "image", "drawing")
_TEXT_ONLY = ("style", "font", "size", "min_size", "bold", "italic", "small_caps", "tracking", "leading", "halo_drop")
_GOES_WITH = {
    **dict.fromkeys((*_TEXT_ONLY, "icon_size"), ("text",)),
    **dict.fromkeys(("color", "halo", "halo_width"), ("text", "icon")),
    **dict.fromkeys(("align", "valign"), ("text", "row", "column")),
    "gap": ("row", "column"),
    **dict.fromkeys(("fit", "focus", "filter"), ("image",)),
}
_FOR = re.compile(r"([a-z_][a-z0-9_]*) +in +(.+)", re.DOTALL)
_SPOT_KEYS, _NO_SPOT = set(Spot._fields), Spot(None, None, None, None, None, None, None)
_FLOW_KEYS, _NO_FLOW = set(Flow._fields), Flow(0.0, "none", "none", "", 1)


class Compiler:
    def __init__(self, theme: Theme, drawings: Mapping[str, NamedDrawing]) -> None:
        self.theme = theme
        self.faults: list[Fault] = []
        self.compiled: list[Element] = []
        """Every element, however deep."""
        self._drawings = drawings
        self._open: list[Node] = []
        self._children: dict[Node, list[Element]] = {}
        """A part's children are compiled once, however often it is used."""
        self._count = 0

    def enlarging(self, least_size: float) -> Compiler:
        """One whose text starts at no less than this size. It still shrinks to its floor where it must."""
        other = Compiler(replace(self.theme, least_size=least_size), self._drawings)
        other.faults, other.compiled = self.faults, self.compiled
        return other

    def elements(self, written: Sequence[Written]) -> list[Element]:
        """Those that compile; the faults of the others are kept."""
        compiled = []
        for each in written:
            self._open.append(each.origin.node)
            self._count += 1
            try:
                compiled.append(self._element(each))
            except LayoutError as error:
                self.faults.append(error.fault)
            finally:
                self._open.pop()
        self.compiled += compiled
        return compiled

    def _element(self, written: Written) -> Element:
        place = written.origin.place()
        if written.origin.node in self._open[:-1]:
            raise LayoutError(Fault("bad-value", "this uses a part that it is inside, which has no end", None, place))
        if len(self._open) > limits.NESTING or self._count > limits.ELEMENTS:
            message = f"this layout is past the limit of {limits.NESTING} levels or {limits.ELEMENTS:,} elements"
            raise LimitError.at(place, message)
        layers = self._layers(written)
        given = {key: value for layer in reversed(layers) for key, value in layer.items()}
        kind = _kind(given, place)
        if "style" in given:
            given = {**self._named("style", given["style"], self.theme.styles).fields(), **given}
        if kind == "image" and _has_only_a_width(given):
            given["height"] = given["width"]._replace(value="auto")
        drawn = Properties(given, place, self.faults)
        content, stretchy = self._content(kind, drawn)
        look = when_fixed(drawn, lambda: self._look(drawn)) if given.keys() & {*Look._fields, "path"} else None
        outer = Properties(given, place, self.faults)
        spot = when_fixed(outer, lambda: _spot(outer)) if given.keys() & _SPOT_KEYS else lambda _: _NO_SPOT
        flow = when_fixed(outer, lambda: _flow(outer)) if given.keys() & _FLOW_KEYS else lambda _: _NO_FLOW
        conditions = [bare_expression(layer["if"]) for layer in layers if "if" in layer]
        bindings = bindings_of(layers)
        repeat = _repeat(given["for"]) if "for" in given else None
        needs = drawn.names.union(outer.names, *(condition.names for condition in conditions))
        for name, value in reversed(bindings.items()):
            needs = needs - {name} | value.names
        if repeat:
            needs = needs - {repeat.name, "loop"} | repeat.values.names
        names = tuple(sorted(drawn.names)), tuple(needs)
        return Element(place, repeat, bindings, conditions, spot, look, flow, content, stretchy, *names, in_force.get())

    def _layers(self, written: Written) -> list[dict[str, Written]]:
        """The element's own properties, then those of the part that it uses, and so on."""
        layers, used = [written.fields()], list[str]()
        while use := layers[-1].get("use"):
            if use.value in used:
                message = f"the part `{use.value}` uses itself, which has no end"
                raise LayoutError(Fault("bad-value", message, None, use.origin.place()))
            if len(used) == limits.NESTING:
                raise LimitError.at(use.origin.place(), f"these parts are past the limit of {limits.NESTING} levels")
            layers.append(self._named("part", use, self.theme.parts).fields())
            used.append(use.value)
        return layers

    def _named(self, noun: str, name: Written, known: Mapping[str, Written]) -> Written:
        if name.value not in known:
            message = f"there is no {noun} called `{name.value}`"
            raise LayoutError(Fault("bad-value", message, suggest(name.value, known), name.origin.place()))
        return known[name.value]

    def _content(self, kind: str | None, properties: Properties) -> tuple[Content | None, bool]:
        """What it holds, and whether that has no size of its own."""
        match kind:
            case None:
                return None, True
            case "text":
                return text_content(properties, self.theme), False
            case "icon":
                return icon_content(properties, self.theme), False
            case "image":
                sides = [properties.written[key].value for key in ("width", "height") if key in properties]
                return image_content(properties, self.theme, keeps_shape="auto" in sides), "auto" not in sides
            case "drawing":
                return drawing_content(properties, self.theme, self._drawings), True
        written = properties.written[kind]
        if written.origin.node not in self._children:
            self._children[written.origin.node] = self.elements(written.entries())
        children = self._children[written.origin.node]
        properties.names.update(*(child.needs for child in children))
        if kind == "box":
            return Box(children), False
        gap, align = properties.take("gap", parse_points, 0.0), properties.take("align", choice(ALIGN), 0.0)
        valign = properties.take("valign", choice(VALIGN), None)
        return (Row if kind == "row" else Column)(children, gap, align, valign, properties.place), False

    def _look(self, properties: Properties) -> Callable[[Scope], Look]:
        take, color = properties.take, self.theme.paint
        shape = take("path", _path_shape, SHAPES["rectangle"]) if "path" in properties else None
        return _all(
            Look,
            shape or take("shape", choice(SHAPES), SHAPES["rectangle"]),
            take("radius", parse_points, 0.0),
            take("fill", color, None),
            take("stroke", color, None),
            take("stroke_width", parse_points, 0.25 * MM),
            take("dash", dashes, ()),
            take("shadow", parse_points, 0.0),
            take("padding", sides, (0.0,) * 4),
            take("clip", truth, False),
            take("rotate", number(-360, 360), 0.0),
            take("opacity", share, 1.0),
        )


def _kind(given: Mapping[str, Written], place: Place) -> str | None:
    kinds = [key for key in given if key in _CONTENTS]
    if len(kinds) > 1:
        message = f"an element holds one thing, and this has {listed([f'`{kind}`' for kind in kinds])}"
        raise LayoutError(Fault("bad-value", message, "Put them side by side in a `box`, `row` or `column`.", place))
    for key in given:
        if key in _GOES_WITH and not set(kinds) & set(_GOES_WITH[key]):
            message = f"`{key}` only goes with {listed([f'`{kind}`' for kind in _GOES_WITH[key]], 'or')}"
            raise LayoutError(Fault("unknown-field", message, "Move it, or remove it.", given[key].origin.place()))
    return kinds[0] if kinds else None


def _has_only_a_width(given: Mapping[str, Written]) -> bool:
    """Nothing says how tall the image is, or how it is to be cropped."""
    return "width" in given and not (
        given.keys() & {"height", "grow", "fit", "focus"} or given.keys() >= {"y", "bottom"}
    )


def _all(record: Any, *getters: Callable[[Scope], Any]) -> Callable[[Scope], Any]:
    return lambda scope: record(*[get(scope) for get in getters])


def _spot(properties: Properties) -> Callable[[Scope], Spot]:
    take = properties.take
    return _all(
        Spot,
        *(take(key, offset, None) for key in ("x", "y", "right", "bottom")),
        *(take(key, extent, None) for key in ("width", "height")),
        take("grow", number(0, 1000), None),
    )


def _flow(properties: Properties) -> Callable[[Scope], Flow]:
    take = properties.take
    return _all(
        Flow,
        take("space", parse_points, 0.0),
        take("keep", choice({key: key for key in ("none", "together", "next", "float")}), "none"),
        take("new_page", choice({key: key for key in ("none", "any", "odd")}), "none"),
        take("bookmark", lambda text: text, ""),
        take("level", choice({"1": 1, "2": 2}), 1),
    )


def _path_shape(data: Any) -> Shape:
    from generator.typeset.path_data import svg_outline

    outline = svg_outline(str(data))
    return lambda width, height, _: moved(outline, 0, 0, width / 100, height / 100)


def bindings_of(layers: list[dict[str, Written]]) -> dict[str, Expression[Any]]:
    """The element's own come first, so that a part can give defaults and build on what it was given."""
    bindings: dict[str, Expression[Any]] = {}
    for layer in layers:
        for name, written in layer["with"].fields().items() if "with" in layer else ():
            if name not in bindings:
                templated = is_template(written.value)
                bindings[name] = compile_value(name, written, (lambda value: value) if templated else _literal, False)
    return bindings


def _literal(text: str) -> object:
    """A variable has no schema to give it a type, so its form does."""
    if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", text):
        return float(text) if "." in text else int(text)
    return {"true": True, "false": False}.get(text, text)


def _repeat(written: Written) -> Repeat:
    place = written.origin.place()
    if not (loop := _FOR.fullmatch(written.value)):
        raise LayoutError(Fault("bad-value", "`for` should be written like `move in moves`", None, place))
    return Repeat(loop[1], bare_expression(written, loop[2]), place)
