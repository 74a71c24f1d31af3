"""YAML text to nodes.

We compose from the parser's events ourselves: PyYAML's composer recurses in C without a limit, forgets equal keys,
and guesses types that only a schema can know.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from sys import intern
from typing import Any

import yaml

from generator import limits
from generator.diagnostics import Diagnostic, FaultError, LimitError, Place, Report, brief
from generator.read.nodes import Fields, Mapped, Node, Origin, Scalar, Series
from generator.read.source import Source, read_source
from generator.read.tally import Tally
from generator.read.yaml_cures import Loader, Slip, diagnose, quoting_hint

_MOST_SLIPS = 50
_MOST_READ_AGAIN = 4_000_000
"""Characters, over all the slips in a file."""
_ESCAPED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_CUTTING_COMMENT = re.compile(r"[ \t]+(#[^\s#])")


def read_yaml(
    path: Path, report: Report, tally: Tally | None = None, encoding: str | None = None
) -> list[Origin] | None:
    """The documents in a file, or None when it cannot be read as YAML."""
    source = read_source(path, report, encoding)
    return None if source is None else parse_yaml(source, report, tally or Tally())


def parse_yaml(source: Source, report: Report, tally: Tally) -> list[Origin] | None:
    """After a slip with a sure cure we apply the cure and read on, so that one run shows every fault."""
    text = source.text
    tally.add(Place(source.name), size=len(text))
    for _ in range(min(_MOST_SLIPS, 1 + _MOST_READ_AGAIN // (1 + len(text)))):
        composer = _Composer(source, text, tally)
        try:
            documents = composer.documents()
        except LimitError:
            raise
        except FaultError as refusal:
            report.add(refusal.diagnostics[0])
            return None
        except (yaml.YAMLError, Slip) as error:
            fault, cured = diagnose(error, source, text.split("\n"))
            report.add(fault)
            if cured is None:
                return None
            text = "\n".join(cured)
        else:
            for fault in composer.report.diagnostics:
                report.add(fault)
            return [Origin(source, node) for node in documents]
    return None


class _Composer:
    def __init__(self, source: Source, text: str, tally: Tally) -> None:
        self.source = source
        self.report = Report()
        self._tally = tally
        self._next: Callable[[], Any] = Loader(text).get_event
        self._most_values = limits.VALUES - tally.values
        self._has_comments = "#" in text
        self._anchors: dict[str, tuple[Node, int, int] | None] = {}
        self._unused: dict[str, Scalar] = {}
        self._values = 0
        self._aliased = self._aliased_characters = 0
        self._characters: dict[Node, int] = {}
        self._deepest = 0

    def _add_to_tally(self, line: int) -> None:
        self._tally.add(self.source.place(line), values=self._values, size=self._aliased_characters)

    def documents(self) -> list[Node]:
        nodes = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                nodes.append(self._node(event, 0))
        self._add_to_tally(1)
        for name, scalar in self._unused.items():
            place = self.source.place(scalar.line, scalar.column)
            message = f"`&{name}` at the start of this text is a YAML anchor, so it is not printed"
            self.report.warning("cut-text", place, message, quoting_hint(place))
        return [node for node in nodes if not (isinstance(node, Scalar) and not node.text)]

    def _node(self, event: Any, depth: int) -> Node:
        if self._values > self._most_values:
            self._add_to_tally(event.start_mark.line + 1)
        kind = type(event)
        if kind is yaml.ScalarEvent and event.tag is None and event.anchor is None:
            self._values += 1
            return self._scalar(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.tag is not None and event.tag != "tag:yaml.org,2002:str":
            raise Slip(event.start_mark.line + 1, event.start_mark.column + 1, "a tag")
        if event.anchor is not None:
            return self._anchored(event, depth)
        self._values += 1
        if kind is yaml.ScalarEvent:
            return self._scalar(event)
        self._descend(event, depth)
        return self._fields(event, depth + 1) if kind is yaml.MappingStartEvent else self._series(event, depth + 1)

    def _descend(self, event: Any, depth: int) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            raise self._refusal(event, f"this is nested deeper than the limit of {limits.NESTING} levels")

    def _scalar(self, event: Any) -> Scalar:
        start, end, style = event.start_mark, event.end_mark, event.style
        # A long file repeats its names, and so holds each once.
        line, text = start.line + 1, intern(event.value)
        last = line if end.line == start.line else end.line + 1
        scalar = Scalar(line, start.column + 1, text, not style, last, end.column + 1)
        if self._has_comments and not style and text and "#" in self.source.line(last):
            self._watch_comment(scalar)
        if style == '"' and (control := _ESCAPED.search(scalar.text)):
            message = f"a backslash inside double quotes makes an invisible character here (U+{ord(control[0]):04X})"
            self.report.error("bad-character", self._place(scalar), message, "Use 'single quotes' around this text.")
            scalar.text = _ESCAPED.sub(" ", scalar.text)
        return scalar

    def _watch_comment(self, scalar: Scalar) -> None:
        if cut := _CUTTING_COMMENT.match(self.source.line(scalar.end_line), scalar.end_column - 1):
            place = self.source.place(scalar.end_line, cut.start(1) + 1)
            whole = self.source.place(scalar.line, scalar.column)
            message = f"`#` starts a comment here, so the text stops at “{brief(scalar.text[-30:])}”"
            hint = f"{quoting_hint(whole, whole_line=True)}  (For a comment, put a space after the `#`.)"
            self.report.warning("cut-text", place, message, hint)

    def _series(self, start: Any, depth: int) -> Series:
        items = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._node(event, depth))
        return Series(start.start_mark.line + 1, start.start_mark.column + 1, items, bool(start.flow_style))

    def _fields(self, start: Any, depth: int) -> Fields:
        fields = Mapped(start.start_mark.line + 1, start.start_mark.column + 1, bool(start.flow_style))
        merged: list[Node] = []
        run_on, values, margin = False, fields.values, start.start_mark.column
        while type(event := self._next()) is not yaml.MappingEndEvent:
            at = event.start_mark
            is_bare = type(event) is yaml.ScalarEvent and not (event.style or event.tag or event.anchor)
            # Most keys are a plain word at their mapping's left edge.
            if is_bare and at.column == margin and (name := intern(event.value)).isidentifier() and name not in values:
                self._values += 1
                value = values[name] = self._node(self._next(), depth)
                if value.line != at.line + 1:
                    fields.unusual[name] = self._scalar(event)
                continue
            key = self._node(event, depth)
            if not isinstance(key, Scalar):
                raise Slip(fields.line, fields.column, "a group as a name")
            if (name := key.text)[:1] == "\xa0" and key.plain:
                raise Slip(key.line, key.column, "not allowed")
            value = self._node(self._next(), depth)
            if name == "<<" and key.plain:
                merged += value.items if isinstance(value, Series) else [value]
            elif name in values:
                # After a second `name` the rest is another record that lacks its dash: once is enough to say so.
                if not run_on:
                    self._twice(fields, key)
                run_on |= name == "name"
            else:
                fields.unusual[name], values[name] = key, value
        for other in merged:
            self._merge(fields, other)
        return fields

    def _merge(self, fields: Fields, other: Node) -> None:
        if not isinstance(other, Fields):
            hint = "Mark a record with `&name`, then write `<<: *name`."
            self.report.error("yaml-syntax", self._place(other), "`<<` can only copy the fields of a record", hint)
            return
        for name, key in other.keys.items():
            if name not in fields.keys:
                fields.keys[name], fields.values[name] = key, other.values[name]

    def _twice(self, fields: Mapped, key: Scalar) -> None:
        first, name = fields.key(key.text), fields.values.get("name")
        lines = f"on line {first.line} and on line {key.line}" if first.line != key.line else f"on line {key.line}"
        hint = "Start a new record with `- `, or keep one of them." if key.text == "name" else "Keep one of them."
        self.report.about(brief(name.text, 80) if isinstance(name, Scalar) else None).error(
            "duplicate-field",
            self._place(key),
            f"`{brief(key.text)}` is given twice, {lines}",
            hint,
            self._place(first),
        )

    def _anchored(self, event: Any, depth: int) -> Node:
        name, event.anchor = event.anchor, None
        self._anchors[name] = None
        before, deepest, self._deepest = self._values, self._deepest, depth
        node = self._node(event, depth)
        self._anchors[name] = node, self._values - before, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        if isinstance(node, Scalar) and node.plain and not node.text.isdigit():
            self._unused[name] = node
        return node

    def _alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self._anchors:
            raise Slip(event.start_mark.line + 1, event.start_mark.column + 1, "an unknown alias")
        anchored = self._anchors[event.anchor]
        if anchored is None:
            raise self._refusal(event, f"`*{event.anchor}` stands inside the thing that it names, which has no end")
        node, size, height = anchored
        self._unused.pop(event.anchor, None)
        self._descend(event, depth + height)
        self._values += size
        self._aliased += size
        if self._aliased > limits.ALIASED_VALUES:
            raise self._refusal(event, f"aliases expand past the limit of {limits.ALIASED_VALUES:,} values")
        self._aliased_characters += self._length(node)
        if self._aliased_characters > limits.FILE_BYTES:
            raise self._refusal(event, f"aliases expand past the limit of {limits.FILE_BYTES // 2**20} MiB of text")
        return node

    def _length(self, node: Node) -> int:
        if isinstance(node, Scalar):
            return len(node.text)
        if node not in self._characters:
            inner = node.items if isinstance(node, Series) else [*node.keys.values(), *node.values.values()]
            self._characters[node] = sum(map(self._length, inner))
        return self._characters[node]

    def _place(self, node: Node) -> Place:
        return Origin(self.source, node).place()

    def _refusal(self, event: Any, message: str) -> FaultError:
        place = self.source.place(event.start_mark.line + 1, event.start_mark.column + 1, 1)
        return FaultError([Diagnostic("error", "limit", place, message, "Write the values out more simply.")])
