"""What a rulebook or a box says of its game: the pieces in it, how many play, and for how long."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from generator.read.model import Pack, different
from generator.read.phrases import Wording
from generator.typeset.typesetter import Typesetter


class Stack(NamedTuple):
    """The pieces of one kind, which are one file."""

    kind: str
    copies: int
    different: int
    each: Mapping[str, int]
    """Copies by id."""
    cut: bool
    two_sided: bool
    on_request: bool


def inventory(typesetter: Typesetter) -> dict[str, Stack]:
    """What is in the box: the whole game as a build with its base would print it."""
    on_request = {kind for kind, each in typesetter.accessory_kinds.items() if each.on_request}
    stacks = {}
    for kind in typesetter.kinds:
        printed = [record for record in typesetter.records(kind).values() if record.count]
        each = {record.id: record.count for record in printed}
        layout = typesetter.layout_of(printed[0]) if printed and kind not in on_request else None
        cut, two_sided = (layout.cut, layout.is_book or "back" in layout.lists) if layout else (False, False)
        stacks[kind] = Stack(
            kind, sum(each.values()), len(different(printed)), each, cut, two_sided, kind in on_request
        )
    return stacks


def facts_of(pack: Pack, wording: Wording) -> tuple[str, ...]:
    """How many play, and for how long, as a cover or a box says them."""
    spans = {"players": pack.play.players, "minutes": pack.play.minutes}
    return tuple(
        wording.say(pack.words["manual"][key], n=int(min(span.high, 99)), range=str(span))
        for key, span in spans.items()
        if span
    )
