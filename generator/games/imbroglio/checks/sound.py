"""Which quests and campaigns need no checking, since nothing that they rest on has changed."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from math import inf
from typing import Any
from weakref import WeakKeyDictionary

from generator.diagnostics import Report
from generator.read.model import Pack, Record

Grounds = dict[tuple[str, str], Mapping[str, Any]]

_FOR_FIGHTS = ("monsters", "heroes", "abilities")
_FOUND_SOUND = WeakKeyDictionary[Pack, dict[tuple[str, str], object]]()
"""What each rested on when it last had no fault. It lasts while its game is kept, as the preview does between saves."""


class SoundRecords:
    def __init__(self, pack: Pack) -> None:
        game, ours, theirs = pack.bundled, _grounds(pack), _grounds(pack.bundled)
        self._pack, self._grounds, self._known = pack, ours, _FOUND_SOUND.setdefault(game, {})
        self._opens_no_route = (
            pack is not game
            and all(ours.get(key) == fields for key, fields in theirs.items())
            and all(kind in _FOR_FIGHTS and "traits" not in ours[kind, id] for kind, id in ours.keys() - theirs.keys())
        )

    def check(self, record: Record, check: Callable[[Record, Pack, Report], None], report: Report) -> None:
        key, grounds = (record.kind, record.id), (record.fields, self._grounds)
        if self.is_the_games(record) or self._known.get(key) == grounds:
            return
        check(record, self._pack, own := Report(most_errors=inf))
        for diagnostic in own.diagnostics:
            report.add(diagnostic)
        if not (own.diagnostics or self._pack.unread):
            self._known[key] = grounds

    def is_the_games(self, record: Record) -> bool:
        """More heroes and abilities open no route, and nor do more monsters with no traits."""
        theirs = self._pack.bundled.records[record.kind].get(record.id)
        return bool(self._opens_no_route and theirs and theirs.fields == record.fields)


def _grounds(pack: Pack) -> Grounds:
    """Its rules and its records, but for the quests that stand alone."""
    campaigns = pack.records["campaigns"].values()
    linked = {pack.find("quests", name) for each in campaigns for name in each.fields["quests"]}
    records = (each for own in pack.records.values() for each in own.values())
    fields = {(each.kind, each.id): each.fields for each in records if each.kind != "quests" or each in linked}
    return {**fields, ("rules", ""): pack.rules.values}
