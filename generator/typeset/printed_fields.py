"""Which of a record's fields reach the paper. A piece tells of only those, so the rest can be in no output."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

from generator.read.model import Record
from generator.typeset.expressions import Scope
from generator.typeset.library import Layout

_KEPT = ("name", "id", "count")
"""What a piece is known and counted by."""
_MOST_TRIED = 6


class PrintedFields:
    """A field is printed if its layout reads it, or reads a variable that would differ without it."""

    def __init__(self, layout: Layout, records: Collection[Record], variables: Callable[[Record], Scope]) -> None:
        """`records` are all those of the kind, so that the answer does not depend on which are being printed."""
        self._records, self._variables = records, variables
        self._read = {name for side in layout.lists for name in layout.needs(side)}
        self._known = dict.fromkeys([*_KEPT, *self._read], True)

    def __call__(self, fields: Mapping[str, Any]) -> Mapping[str, Any]:
        if all(map(self._known.get, fields)):
            return fields
        for name in fields.keys() - self._known.keys():
            holders = {repr(each.fields[name]): each for each in self._records if name in each.fields}
            self._known[name] = any(self._shows(each, name) for each in islice(holders.values(), _MOST_TRIED))
        return {name: value for name, value in fields.items() if self._known[name]}

    def _shows(self, record: Record, name: str) -> bool:
        rest = {key: value for key, value in record.fields.items() if key != name}
        whole = self._variables(record)
        try:
            without = self._variables(replace(record, fields=rest, art=None if name == "art" else record.art))
        except LookupError:
            # The variables are worked out from it.
            return True
        # An edition's functions are made anew for each record.
        return any(whole.get(each) != without.get(each) for each in self._read if not callable(whole.get(each)))
