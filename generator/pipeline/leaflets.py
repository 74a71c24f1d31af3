"""A leaflet: a few pages with no covers, such as a change sheet, a host's script or a report."""

from __future__ import annotations

from collections.abc import Sequence

from generator.layout.book import Binder, Part
from generator.layout.expressions import Scope
from generator.layout.face import Book
from generator.layout.faults import Fault
from generator.layout.library import Layout


def set_leaflet(layout: Layout, scope: Scope, parts: Sequence[Part] = ()) -> tuple[Book, list[Fault]]:
    """With no `parts`, it is the layout's `flow`."""
    book, _, faults = Binder(layout, scope).bind(parts or [Part(layout.lists.get("flow", ()), scope)], covers=False)
    return book, [fault for _, fault in faults]
