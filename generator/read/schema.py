"""A JSON Schema, and reading a value by it: the schema decides what each scalar is, then judges the whole."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import jsonschema_rs
import yaml

from generator.diagnostics import Report
from generator.read.nodes import Origin
from generator.read.shapes import Shape
from generator.read.values import BROKEN, ValueReader
from generator.read.yaml_cures import Loader

Json = dict[str, Any]

DIALECT = "https://json-schema.org/draft/2020-12/schema"
FORMAT = 1


def bundled_yaml(path: Path) -> Any:
    """One of our own files, which needs no diagnostics."""
    return yaml.load(path.read_text(encoding="utf-8"), Loader)


@cache
def _shared_definitions() -> Json:
    definitions: Json = bundled_yaml(Path(__file__).parent / "schemas" / "shared.yaml")
    return definitions


class Schema:
    def __init__(self, document: Json) -> None:
        own = document.get("$defs", {})
        self.body = {key: value for key, value in document.items() if key != "$defs"}
        self.definitions = _used(self.body, {**_shared_definitions(), **own}, {})

    @classmethod
    def from_file(cls, path: Path, definitions: Mapping[str, Json] | None = None) -> Schema:
        document = bundled_yaml(path)
        return cls({**document, "$defs": {**document.get("$defs", {}), **(definitions or {})}})

    @property
    def document(self) -> Json:
        return {"$schema": DIALECT, **self.body, **({"$defs": self.definitions} if self.definitions else {})}

    @cached_property
    def shape(self) -> Shape:
        return Shape(self.body, self.definitions)

    @cached_property
    def _validator(self) -> Any:
        return jsonschema_rs.Draft202012Validator(self.document)

    def read(self, origin: Origin, report: Report, what: str) -> Any:
        """The typed value, or None when it is too faulty for later stages. `what` names it in messages."""
        reader = ValueReader(origin, report, what)
        value = reader.read(origin.node, self.shape, ())
        if value is BROKEN:
            return None
        if not self._validator.is_valid(value):
            from generator.read.explain import explain

            if not explain(value, self._validator.iter_errors(value), self.shape, reader):
                return None
        return None if reader.broken else value


def _used(part: Any, available: Json, found: Json) -> Json:
    """The definitions that `part` refers to, directly or not."""
    if isinstance(part, dict):
        name = str(part.get("$ref", "")).rpartition("/")[2]
        if name and name not in found:
            found[name] = available[name]
            _used(available[name], available, found)
        part = list(part.values())
    if isinstance(part, list):
        for inner in part:
            _used(inner, available, found)
    return found
