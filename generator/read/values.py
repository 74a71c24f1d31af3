"""Nodes to typed values. The schema decides the type, so `No` stays a name and `010` is ten."""

from __future__ import annotations

import re
import unicodedata
from typing import Any, Final

from generator.diagnostics import Report, brief, nearest, suggest
from generator.read.nodes import NOTHING, Fields, Node, Origin, Scalar, Series, Step
from generator.read.shapes import Shape
from generator.read.yaml_cures import quoting_hint

Path = tuple[Step, ...]

BROKEN: Final = object()

_WHOLE = re.compile(r"([+-]?[0-9]{1,15})(\.0*)?")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,15}(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,2})?")
_COLON = re.compile(r"\s*:")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class ValueReader:
    """Reads one value, reporting the faults that only its written form shows.

    Where the intent is plain it reads on as if the fault were mended, so that later checks still run.
    """

    def __init__(self, origin: Origin, report: Report, what: str) -> None:
        self.origin = origin
        self.report = report
        self.what = what
        self.broken = False
        self.told: set[Path] = set()

    def name(self, path: Path) -> str:
        """How a message refers to the value at `path`."""
        if not path:
            return self.what
        if isinstance(path[-1], int):
            return f"item {path[-1] + 1} of {self.name(path[:-1])}"
        return f"`{brief(path[-1])}`"

    def read(self, node: Node, shape: Shape, path: Path) -> Any:
        if isinstance(node, Scalar):
            chosen = shape.branch("scalar") if shape.branches else shape
            if chosen.is_scalar:
                return _scalar(node.text.strip(), chosen)
        elif isinstance(node, Fields):
            if "object" in (chosen := shape.branch("object")).types:
                return self._fields(node, chosen, path)
        elif (item := shape.branch("array").item) is not None:
            values = [self.read(inner, item, (*path, index)) for index, inner in enumerate(node.items)]
            return [None if value is BROKEN else value for value in values]
        return self._wrong_form(node, shape, path)

    def _fields(self, node: Fields, shape: Shape, path: Path) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, inner in list(node.values.items()):
            # Most are a filled-in field with one form, and a long deck has very many.
            field = shape.scalar_fields.get(key)
            if field and type(inner) is Scalar and inner.text not in NOTHING:
                values[key] = _scalar(inner.text.strip(), field)
                continue
            if node.inline and self._stray(node, key, shape, path):
                continue
            name = key if key in shape.fields or shape.other_fields else self._unknown(node, key, shape, path)
            field = shape.fields.get(name or key, shape.other_fields)
            if name is None or field is None:
                continue
            if isinstance(inner, Scalar) and inner.plain and inner.text in NOTHING:
                required = name in shape.required
                if self._commented_out(inner, (*path, key)) or not (required and inner.text):
                    continue
            if (value := self.read(inner, field, (*path, key))) is not BROKEN:
                values[name] = value
        for name, default in shape.defaults.items():
            values.setdefault(name, default)
        return values

    def _commented_out(self, node: Scalar, path: Path) -> bool:
        """Whether the field is empty only because its value starts with `#`."""
        rest = re.compile(r"\s*(#\S)").match(self.origin.source.line(node.line), node.end_column - 1)
        if node.text or not rest:
            return False
        place = self.origin.source.place(node.line, rest.start(1) + 1)
        message = f"{self.name(path)} is empty, because `#` starts a comment"
        self.report.error("yaml-quote", place, message, quoting_hint(place))
        self.told.add(path)
        return True

    def _stray(self, node: Fields, key: str, shape: Shape, path: Path) -> bool:
        """Whether this is no field at all, but text inside `{ }` with no `: ` after it."""
        written, value = node.keys[key], node.values[key]
        if not isinstance(value, Scalar) or value.text:
            return False
        if _COLON.match(self.origin.source.line(written.end_line), written.end_column - 1):
            return False
        place, name = self.origin.key_place(*path, key), key.partition(":")[0]
        self.told.add((*path, name))
        if name != key and name in shape.fields:
            hint = f"Write: {brief(key.replace(':', ': ', 1))}"
            self.report.error("yaml-syntax", place, "a space is missing after `:`", hint)
            self.broken = True
        else:
            message = f"inside `{{ }}` a comma ends the text, so “{brief(key)}” is read as another field"
            hint = f"Put the whole text in quotes{f', or give `{key}` a value' if key in shape.fields else ''}."
            self.report.error("yaml-quote", place, message, hint)
        return True

    def _unknown(self, node: Fields, key: str, shape: Shape, path: Path) -> str | None:
        """Reports the field, and gives the one that was surely meant."""
        place = self.origin.key_place(*path, key)
        noun = shape.schema.get("x-member", "field")
        choices = suggest(key, shape.fields, "`playpress schema` writes out every field, with its meaning.")
        self.report.error("unknown-field", place, f"{self.name(path)} has no {noun} called `{brief(key)}`", choices)
        near = nearest(key, [name for name in shape.fields if name not in node.values])
        if near is None:
            self.told.add(path)
        else:
            node.keys[near], node.values[near] = node.keys[key], node.values[key]
        return near

    def _wrong_form(self, node: Node, shape: Shape, path: Path) -> object:
        place, name = self.origin.place(*path), self.name(path)
        self.told.add(path)
        if not isinstance(node, Scalar) and node.inline and "string" in shape.types and not shape.choices:
            bracket, form = ("[", "a list") if isinstance(node, Series) else ("{", "a group of fields")
            message = f"{name} should be {shape.expects}, but YAML takes its `{bracket}` for the start of {form}"
            self.report.error("yaml-quote", place, message, quoting_hint(place))
            return BROKEN
        found = "a list" if isinstance(node, Series) else "a group of fields"
        hint = None
        if isinstance(node, Scalar):
            found = f"`{brief(node.text)}`" if node.text else "empty"
            if "array" in shape.types and node.text and shape.item and "object" not in shape.item.types:
                hint = f"Put it in square brackets: [{brief(node.text)}]"
        if "array" in shape.types and hint is None:
            hint = "Start each item on a line of its own with `- `."
        self.report.error("wrong-type", place, f"{name} should be {shape.expects}, but it is {found}", hint)
        self.broken = True
        return BROKEN


def _scalar(text: str, shape: Shape) -> Any:
    """The value that the text stands for; text that stands for none is left for the validator to refuse."""
    if "string" in shape.types:
        if shape.choices:
            return shape.choices.get(text.casefold(), text)
        return text if text.isascii() else unicodedata.normalize("NFC", text)
    if "boolean" in shape.types:
        return _TRUTH.get(text.lower(), text)
    if text.isascii() and text.isdigit() and len(text) <= 15:
        return int(text)
    if whole := _WHOLE.fullmatch(text):
        return int(whole[1])
    return float(text) if "number" in shape.types and _DECIMAL.fullmatch(text) else text
