"""A compiled element: it repeats, takes its place, draws its shape and its content, and remembers what it drew."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from typing import Any, NamedTuple

from generator import limits
from generator.diagnostics import Place
from generator.typeset.allowance import Allowance, spend
from generator.typeset.expressions import Expression, Scope
from generator.typeset.face import Drawing, Item, Measured, Path, Placed, turned
from generator.typeset.faults import Fault, LayoutError
from generator.typeset.geometry import Outline, moved
from generator.typeset.memory import STEPS_A_VARIABLE, Memory
from generator.typeset.paints import Paint, painted
from generator.typeset.room import Room
from generator.typeset.units import Length

Content = Callable[[Scope, Room], Drawing]


class Spot(NamedTuple):
    """Where an element asks to be, for its parent to arrange."""

    x: Length | None
    y: Length | None
    right: Length | None
    bottom: Length | None
    width: Length | None
    height: Length | None
    grow: float | None


class Look(NamedTuple):
    shape: Callable[[float, float, float], Outline]
    radius: float
    fill: Paint | None
    stroke: Paint | None
    stroke_width: float
    dash: tuple[float, ...]
    shadow: float
    padding: tuple[float, ...]
    clip: bool
    rotate: float
    opacity: float


class Flow(NamedTuple):
    """How an element behaves as a block of a book."""

    space: float
    keep: str
    new_page: str
    bookmark: str
    level: int


@dataclass(frozen=True, slots=True)
class Loop:
    """With the names that Jinja2's own has."""

    index: int
    index0: int
    revindex: int
    revindex0: int
    length: int
    first: bool
    last: bool


@lru_cache(maxsize=64)
def _loops(length: int) -> list[Loop]:
    return [Loop(n, n - 1, length - n + 1, length - n, length, n == 1, n == length) for n in range(1, length + 1)]


class Repeat(NamedTuple):
    name: str
    values: Expression[Any]
    place: Place

    def scopes(self, scope: Scope) -> list[Scope]:
        values = self.values.evaluate(scope)
        if not isinstance(values, Iterable):
            raise LayoutError(Fault("bad-value", "`for` needs a list to go through", None, self.place))
        items = list(islice(values, limits.REPEATS + 1))
        if len(items) > limits.REPEATS:
            raise LayoutError(Fault("limit", f"this is past the limit of {limits.REPEATS:,} repeats", None, self.place))
        return [{**scope, self.name: item, "loop": loop} for item, loop in zip(items, _loops(len(items)), strict=True)]


class Child(NamedTuple):
    """One appearance of an element."""

    element: Element
    scope: Scope
    spot: Spot

    def draw(self, width: float, height: float, fills_width: bool, fills_height: bool) -> Drawing:
        return self.element.draw(self.scope, Room(max(0, width), max(0, height), fills_width, fills_height))


@dataclass(eq=False)
class Element:
    place: Place
    repeat: Repeat | None
    bindings: dict[str, Expression[Any]]
    conditions: list[Expression[Any]]
    spot: Callable[[Scope], Spot]
    look: Callable[[Scope], Look] | None
    flow: Callable[[Scope], Flow]
    content: Content | None
    stretchy: bool
    """Whether it has no size of its own, as a shape or a map has none."""
    reads: tuple[str, ...]
    """The variables that its drawing depends on."""
    needs: tuple[str, ...]
    """The variables that it takes from its parent."""
    allowance: Allowance | None

    def __post_init__(self) -> None:
        appeared = Memory(self._appear, self.needs, self.place, self.allowance, price=0.3)
        placed = Memory(self._place, self.needs, self.place, self.allowance, price=0.3)
        drawn = Memory(self._draw, self.reads, self.place, self.allowance, price=1)
        self.memories = appeared, placed, drawn
        self.appearances, self.placed, self.draw = appeared.recall, placed.recall, drawn.recall

    def _place(self, scope: Scope, room: Room, place: Callable[[Child, Room], Placed]) -> list[Placed]:
        """Its appearances in a box of a known size, where its neighbours make no difference."""
        return [place(child, room) for child in self._appear(scope)]

    def _appear(self, scope: Scope) -> list[Child]:
        """`for` comes first, then `with`, then `if`."""
        scopes = self.repeat.scopes(scope) if self.repeat else [scope]
        if self.allowance and (self.repeat or self.bindings):
            spend(len(scopes) * (len(scope) + 10 * len(self.bindings)) * STEPS_A_VARIABLE)
        if self.bindings:
            scopes = [dict(each) for each in scopes]
            for each in scopes:
                for name, value in self.bindings.items():
                    each[name] = value.evaluate(each)
        for condition in self.conditions:
            scopes = [each for each in scopes if condition.evaluate(each)]
        return [Child(self, each, self.spot(each)) for each in scopes]

    def _draw(self, scope: Scope, room: Room) -> Drawing:
        """The same room and the same values give the same Drawing, which is how a deck's frames are drawn once."""
        try:
            if self.stretchy and room.height == math.inf:
                message = "this has no height of its own, and nothing around it gives it one"
                raise LayoutError(Fault("missing-field", message, "Give it a `height`.", self.place))
            if self.look is None:
                return self.content(scope, room) if self.content else Drawing(room.width, room.height)
            return self._dressed(self.look(scope), scope, room)
        except LayoutError as error:
            return Drawing(0, 0, faults=[error.fault])

    def _dressed(self, look: Look, scope: Scope, room: Room) -> Drawing:
        top, right, bottom, left = look.padding
        inside = Room(max(0, room.width - left - right), max(0, room.height - top - bottom), *room[2:])
        content = self.content(scope, inside) if self.content else Drawing(inside.width, inside.height)
        width = room.width if room.fills_width else content.width + left + right
        height = room.height if room.fills_height else content.height + top + bottom
        breaks = tuple([top + each for each in content.breaks])
        items = partial(_on_shape, content, look, width, height, is_empty=not self.content)
        if content.faults:
            drawing = Drawing(width, height, items(), breaks=breaks)
        else:
            text = content.text_bounds
            text = text and (left + text[0], top + text[1], left + text[2], top + text[3])
            drawing = Measured(width, height, items, breaks, text)
        if look.opacity != 1:
            drawing = Drawing(width, height, [Placed(drawing, opacity=look.opacity)], breaks=drawing.breaks)
        return Drawing(width, height, [turned(drawing, 0, 0, look.rotate)]) if look.rotate else drawing


def _on_shape(content: Drawing, look: Look, width: float, height: float, *, is_empty: bool) -> list[Item]:
    outline, box = look.shape(width, height, look.radius), (0, 0, width, height)
    top, _, _, left = look.padding
    items: list[Item] = []
    if look.shadow:
        line = look.stroke and look.stroke.flat
        items.append(Path(moved(outline, look.shadow, look.shadow), line or (0, 0, 0), line, look.stroke_width))
    if look.clip:
        items += [look.fill.filling(outline, box)] if look.fill else []
        items.append(Placed(content, left, top, clip=moved(outline, -left, -top)))
        items += painted(outline, box, None, look.stroke, look.stroke_width, look.dash)
    else:
        items += painted(outline, box, look.fill, look.stroke, look.stroke_width, look.dash)
        items += [] if is_empty else [Placed(content, left, top)]
    return items
