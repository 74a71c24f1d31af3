"""How many of each of the games' pieces the runs need in each bag."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import cycle, islice
from typing import NamedTuple

from generator.kits.event import Event, Extra, Slot
from generator.kits.originals import Look, Original, Originals
from generator.read.model import Record
from generator.typeset.typesetter import RULEBOOK, Typesetter

HOST = 0
"""The bag of the host's papers and the spares. Every other bag has its table's number."""

AtHand = Callable[[Slot, int], Mapping[str, int]]
"""The seats' records that a table already has for a slot, by id."""


class Need(NamedTuple):
    bag: int
    original: Original
    copies: int
    slot: Slot | None = None
    """The slot that writes on it, if it is used up."""


def spare_copies(needed: int, share: Fraction) -> int:
    return math.ceil(needed * share)


class Quantities:
    def __init__(self, event: Event, tables: Mapping[Slot, Sequence[int]], originals: Originals) -> None:
        self._event, self._tables, self._originals = event, tables, originals
        self._sets: dict[object, list[Record]] = {}
        # A base is asked before its expansions, so that what they share goes by its name.
        for slot in sorted(tables, key=lambda each: len(each.typesetter.pack.lineage)):
            self._counted(self._table_set(slot), slot.typesetter)

    def needs(self, slots: Sequence[Slot], at_hand: AtHand, held: Collection[Look]) -> list[Need]:
        """Those of these slots' tables, and then the host's."""
        needs = list(self.at_tables(slots, at_hand))
        games = list(dict.fromkeys(slot.typesetter for slot in slots))
        rulebooks = [
            Need(HOST, book, 1) for book in dict.fromkeys(self._rulebook(each, held) for each in games) if book
        ]
        extras = self._extras([each for each in self._event.extra if each.typesetter in games])
        return [
            *needs,
            *_spares(needs, self._event.spares),
            *rulebooks,
            *(Need(HOST, *each) for each in extras.items()),
        ]

    def at_tables(self, slots: Sequence[Slot], at_hand: AtHand = lambda *_: {}) -> Iterator[Need]:
        """A table has the most of each reused piece that any one of its slots needs, and sheets for every run."""
        dealers = {s.typesetter: s.hosting.dealer(s.typesetter.pack, s.typesetter.wording) for s in slots}
        most: dict[int, Counter[Original]] = defaultdict(Counter)
        written: list[Need] = []
        for slot, table in ((each, table) for each in slots for table in self._tables[each]):
            sleeved = {each.piece.id: n for each, n in most[table].items() if each.piece.kind == slot.hosting.SEAT_KIND}
            booking = slot.booking._replace(at_hand={**sleeved, **at_hand(slot, table)})
            runs, kept = dealers[slot.typesetter](booking, slot.runs), self._table_set(slot)
            dealt = {record.kind for run in runs for record in run}
            kept = [*kept, *(record for record in runs[0] if self._event.reuses(record.kind))]
            sheets = [record for run in runs for record in run if not self._event.reuses(record.kind)]
            for record in slot.booking.featured:
                if not any((each.kind, each.id) == (record.kind, record.id) for each in (*kept, *sheets)):
                    is_sheet = record.kind in dealt and not self._event.reuses(record.kind)
                    (sheets if is_sheet else kept).extend([record] * (slot.runs if is_sheet else 1))
            reused, used_up = self._counted(kept, slot.typesetter), self._counted(sheets, slot.typesetter)
            for original, more in self._extras(slot.extra).items():
                is_sheet = original.piece.kind in dealt and not self._event.reuses(original.piece.kind)
                (used_up if is_sheet else reused)[original] += more
            # A game with no seats to pick from has no quick start to put on the table.
            if not slot.hosting.SEAT_KIND and slot.typesetter.pack.rulebook:
                reused += self._extras([Extra(slot.typesetter, None, 1)])
            most[table] |= reused
            written += (Need(table, original, copies, slot) for original, copies in used_up.items())
        yield from (Need(table, *each) for table, counts in most.items() for each in counts.items())
        yield from written

    def _rulebook(self, typesetter: Typesetter, held: Collection[Look]) -> Original | None:
        """An expansion that leaves the rules as they are has its game's book, unless the host holds its own."""
        pack, game = typesetter.pack, typesetter.pack.bundled
        if pack.rulebook is None:
            return None
        if pack is game or pack.original or self._originals.alters_rulebook(typesetter):
            return self._originals.rulebook(typesetter)
        usual = self._originals.rulebook(self._originals.game_of(typesetter))
        if usual and usual.look not in held and any(each.kind == RULEBOOK for each in held):
            own = self._originals.rulebook(typesetter)
            return own if own and own.look in held else usual
        return usual

    def _table_set(self, slot: Slot) -> list[Record]:
        """The game knows nothing of a pack's own decks, so they are taken whole."""
        pack, key = slot.typesetter.pack, (slot.typesetter, ascii(slot.booking))
        if key not in self._sets:
            own = [record for kind in pack.decks for record in pack.records[kind].values() if record.count]
            self._sets[key] = [*slot.hosting.table_set(pack, slot.typesetter.wording, slot.booking), *own]
        return self._sets[key]

    def _counted(self, records: Iterable[Record], typesetter: Typesetter) -> Counter[Original]:
        counts = Counter[Original]()
        for record in records:
            if original := self._originals.of(record, typesetter):
                counts[original] += record.count
        return counts

    def _extras(self, extras: Iterable[Extra]) -> Counter[Original]:
        counts = Counter[Original]()
        for typesetter, record, copies in extras:
            if original := self._originals.of(record, typesetter) if record else self._originals.rulebook(typesetter):
                counts[original] += copies
        return counts


def _spares(needs: Sequence[Need], share: Fraction) -> Iterator[Need]:
    """Sheets are rounded up for each slot. Sets are rounded down, or two tables would get a third."""
    reused: dict[Look, list[Need]] = defaultdict(list)
    written: dict[tuple[Slot, str], Counter[Original]] = defaultdict(Counter)
    for need in needs:
        if need.slot:
            written[need.slot, need.original.piece.kind][need.original] += need.copies
        else:
            reused[need.original.look].append(need)
    for first, *others in reused.values():
        if sets := math.floor((1 + len(others)) * share):
            yield first._replace(bag=HOST, copies=sets * first.copies)
    for (slot, _), counts in written.items():
        yield from (Need(HOST, each, 1, slot) for each in islice(cycle(counts), spare_copies(counts.total(), share)))
