"""The part of a schema that says what form a value takes, with references followed, for quick look-ups."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from generator.diagnostics import listed

_NOUNS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "`true` or `false`",
    "array": "a list",
    "object": "a group of fields",
}


class Shape:
    def __init__(
        self, schema: dict[str, Any], definitions: dict[str, Any], known: dict[int, Shape] | None = None
    ) -> None:
        while "$ref" in schema:
            own = {key: value for key, value in schema.items() if key != "$ref"}
            schema = {**definitions[schema["$ref"].rpartition("/")[2]], **own}
        self.schema = schema
        self._definitions, self._known = definitions, {} if known is None else known
        declared = schema.get("type", [])
        self.types: list[str] = [declared] if isinstance(declared, str) else declared
        self.is_scalar = bool(self.types) and self.types[0] not in ("object", "array")
        self.required: list[str] = schema.get("required", [])
        self.choices: dict[str, Any] = {str(choice).casefold(): choice for choice in schema.get("enum", [])}

    def _of(self, inner: dict[str, Any]) -> Shape:
        """Made once, since a schema that refers to itself would else unfold anew at every depth."""
        if id(inner) not in self._known:
            self._known[id(inner)] = Shape(inner, self._definitions, self._known)
        return self._known[id(inner)]

    def _inner(self, schema: Any) -> Shape | None:
        return self._of(schema) if isinstance(schema, dict) else None

    @cached_property
    def fields(self) -> dict[str, Shape]:
        return {name: self._of(inner) for name, inner in self.schema.get("properties", {}).items()}

    @cached_property
    def scalar_fields(self) -> dict[str, Shape]:
        return {name: each for name, each in self.fields.items() if each.is_scalar and not each.branches}

    @cached_property
    def other_fields(self) -> Shape | None:
        return self._inner(self.schema.get("additionalProperties"))

    @cached_property
    def item(self) -> Shape | None:
        return self._inner(self.schema.get("items"))

    @cached_property
    def branches(self) -> list[Shape]:
        return [self._of(branch) for branch in self.schema.get("anyOf", [])]

    @cached_property
    def defaults(self) -> dict[str, Any]:
        return {name: field.schema["default"] for name, field in self.fields.items() if "default" in field.schema}

    def branch(self, form: str) -> Shape:
        """The alternative for an object, an array or a scalar. Our schemas offer at most one for each."""
        for branch in self.branches:
            if form in branch.types or (form == "scalar" and not {"object", "array"} & set(branch.types)):
                return branch
        return self

    @property
    def expects(self) -> str:
        """What belongs here, in a designer's words."""
        schema = self.schema
        if "x-expects" in schema:
            return str(schema["x-expects"])
        if self.branches:
            return " or ".join(branch.expects for branch in self.branches)
        if self.choices:
            return listed([f"`{choice}`" for choice in self.choices.values()], "or")
        noun = _NOUNS[self.types[0]] if self.types else "a value"
        if "minimum" in schema and "maximum" in schema:
            return f"{noun} from {schema['minimum']:,} to {schema['maximum']:,}"
        return noun
