"""Any number in a quest may be given for each size of party, as in `{1-2: 3, 3: 4, 4+: 6}`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from generator.engine.dice import Roll
from generator.read.nodes import Step
from generator.read.phrases import Wording
from generator.read.schema import Json

_SIZES = r"^[1-9][0-9]? *(\+|[-–] *[1-9][0-9]?)?$"
_LARGEST = 99
_NAMED_BY_AUTHOR = ("add", "requires", "if", "not", "any", "steal", "table", "random_events")
"""The keys under these are counters, faces or symbols, even if they look like sizes."""


def by_size(schema: Json, **inside: Any) -> Json:
    """The schema of a value that may vary. `inside` changes what each size's figure may be."""
    said: Json = {key: schema[key] for key in ("description", "examples") if key in schema}
    each = {
        "type": "object",
        "minProperties": 1,
        "propertyNames": {"pattern": _SIZES},
        "additionalProperties": {**schema, **inside},
        "x-expects": "a figure for each size of party, as in `{2: 1, 3-4: 2}`",
    }
    return {**said, "anyOf": [schema, each]}


def sizes_in(key: str) -> range:
    return Roll.parse(key, _LARGEST).faces


class BySize(int):
    """A number before the party is known. It counts as its greatest figure, so what is counted from it is enough."""

    figures: Mapping[str, int]

    def __new__(cls, figures: Mapping[str, int]) -> BySize:
        made = super().__new__(cls, max(figures.values()) or min(figures.values()))
        made.figures = figures
        return made

    def __getnewargs__(self) -> tuple[Any]:
        return (self.figures,)

    def __abs__(self) -> int:
        """For a phrase that says which way it goes."""
        return BySize({key: -each for key, each in self.figures.items()}) if self < 0 else self


class Tabulating(Wording):
    """For a place that is sure to have a table of figures. A layout of whole events may have none."""


def figure_for(heroes: int, figures: Mapping[str, Any]) -> Any:
    """A size with no figure has been reported, and takes the last."""
    return next((each for key, each in figures.items() if heroes in sizes_in(key)), [*figures.values()][-1])


def _varies(value: Any, under: Step) -> bool:
    named = under in _NAMED_BY_AUTHOR
    return isinstance(value, dict) and bool(value) and not named and all(re.match(_SIZES, key) for key in value)


def sized(value: Any, heroes: int | None, under: Step = "") -> Any:
    """The value for so many heroes. For None, a number that varies is a BySize, and a roll stays as written."""
    if not isinstance(value, dict):
        return [sized(each, heroes, under) for each in value] if isinstance(value, list) else value
    if not _varies(value, under):
        return {key: sized(each, heroes, key) for key, each in value.items()}
    if heroes:
        return figure_for(heroes, value)
    return BySize(value) if all(isinstance(each, int) for each in value.values()) else value


def varying(value: Any, path: tuple[Step, ...] = (), under: Step = "") -> Iterator[tuple[tuple[Step, ...], Json]]:
    """Each set of figures in the value, with the path to it."""
    if _varies(value, under):
        yield path, value
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from varying(each, (*path, key), key)
    elif isinstance(value, list):
        for index, each in enumerate(value):
            yield from varying(each, (*path, index), under)
