"""What a reader found in a file, before any schema has said what it means: text as typed, with its place."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from generator.diagnostics import Place
from generator.read.source import Source

Step = str | int

NOTHING = frozenset({"", "~", "null"})
"""How YAML writes that there is no value."""


@dataclass(slots=True, eq=False)
class Scalar:
    line: int
    column: int
    text: str
    plain: bool
    end_line: int
    end_column: int


@dataclass(slots=True, eq=False)
class Series:
    line: int
    column: int
    items: list[Node]
    inline: bool


@dataclass(slots=True, eq=False)
class Fields:
    line: int
    column: int
    values: dict[str, Node]
    keys: dict[str, Scalar]
    inline: bool


class Mapped(Fields):
    """As YAML gives them. Most keys are plain and start their value's line, and those are made only when asked for."""

    __slots__ = ("unusual",)

    def __init__(self, line: int, column: int, inline: bool) -> None:
        self.line, self.column, self.values, self.inline = line, column, {}, inline
        self.unusual: dict[str, Scalar] = {}

    def __getattr__(self, name: str) -> dict[str, Scalar]:
        if name != "keys":
            raise AttributeError(name)
        self.keys = {each: self.key(each) for each in self.values}
        return self.keys

    def key(self, name: str) -> Scalar:
        line = self.values[name].line
        return self.unusual.get(name) or Scalar(line, self.column, name, True, line, self.column + len(name))


Node = Scalar | Series | Fields


def is_nothing(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text in NOTHING


class Origin(NamedTuple):
    """Where a value was written, so that a fault found in any later stage can point at it."""

    source: Source
    node: Node

    def at(self, *path: Step) -> Origin:
        """The origin of a part of the value, or of the nearest enclosing part that was written."""
        node = self.node
        for step in path:
            if (inner := _child(node, step)) is None:
                break
            node = inner
        return Origin(self.source, node)

    def has(self, *path: Step) -> bool:
        node: Node | None = self.node
        for step in path:
            node = node and _child(node, step)
        return node is not None

    def place(self, *path: Step) -> Place:
        node = self.at(*path).node if path else self.node
        if isinstance(node, Scalar):
            length = node.end_column - node.column if node.end_line == node.line else None
            return self.source.place(node.line, node.column, length)
        if path and not node.inline and isinstance(path[-1], str) and self.has(*path):
            return self.key_place(*path)
        return self.source.place(node.line, node.column)

    def key_place(self, *path: Step) -> Place:
        parent = self.at(*path[:-1])
        if isinstance(parent.node, Fields) and path[-1] in parent.node.keys:
            return Origin(self.source, parent.node.keys[str(path[-1])]).place()
        return parent.place()

    def texts(self, path: tuple[Step, ...] = ()) -> Iterator[tuple[tuple[Step, ...], str]]:
        """Every scalar under here, with its path."""
        if isinstance(self.node, Scalar):
            yield path, self.node.text
        else:
            steps = self.node.values if isinstance(self.node, Fields) else range(len(self.node.items))
            for step in steps:
                yield from self.at(step).texts((*path, step))


def _child(node: Node, step: Step) -> Node | None:
    if isinstance(node, Fields):
        return node.values.get(str(step))
    if isinstance(node, Series) and isinstance(step, int) and step < len(node.items):
        return node.items[step]
    return None
