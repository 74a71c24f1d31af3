"""Which tables each slot gets. Slots that do not overlap share them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.diagnostics import UsageError, brief, suggest
from generator.kits.event import Slot

_DAY = 24 * 60
_WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class Remaining(NamedTuple):
    """What is left of an event."""

    slots: set[Slot]
    tables: set[int]
    days: set[str]


class Timetable:
    def __init__(self, slots: Sequence[Slot]) -> None:
        named = {slot.day.casefold(): slot.day for slot in reversed(slots) if slot.day}
        days = list(dict.fromkeys(slot.day.casefold() for slot in slots if slot.day))
        self._days = {day: named[day] for day in _in_order(days)}
        self.slots = sorted(slots, key=lambda slot: (self._day_of(slot), slot.start or 0))
        self.tables: dict[Slot, list[int]] = {}
        """Tables count from 1."""
        self.at: dict[int, list[Slot]] = {}
        for slot in self.slots:
            free = [table for table, held in self.at.items() if not any(self._overlap(slot, each) for each in held)]
            free.sort(key=lambda table: min(_unlike(slot, each) for each in self.at[table]))
            new = range(len(self.at) + 1, len(self.at) + 1 + slot.tables)
            self.tables[slot] = sorted([*free, *new][: slot.tables])
            for table in self.tables[slot]:
                self.at.setdefault(table, []).append(slot)

    def _day_of(self, slot: Slot) -> int:
        return list(self._days).index(slot.day.casefold()) if slot.day else 0

    def _overlap(self, first: Slot, second: Slot) -> bool:
        """A slot with no day may be on any, and one with no start may be at any time."""
        dated = first.day and second.day

        def span(slot: Slot) -> tuple[int, int]:
            start = (self._day_of(slot) * _DAY if dated else 0) + (slot.start or 0)
            return start, start + (_DAY if slot.start is None else slot.minutes * slot.runs)

        return span(first)[0] < span(second)[1] and span(second)[0] < span(first)[1]

    def remaining(self, day: str) -> Remaining:
        """The slots of that day and later, and those with no day."""
        if day.casefold() not in self._days:
            hint = suggest(day, self._days.values(), "No slot of this kit has a `day`.")
            raise UsageError(f"--from {brief(day)} is no day of this kit. {hint}")
        first = list(self._days).index(day.casefold())
        slots = {slot for slot in self.slots if slot.day is None or self._day_of(slot) >= first}
        tables = {table for slot in slots for table in self.tables[slot]}
        return Remaining(slots, tables, {"", *list(self._days)[first:]})


def _in_order(days: list[str]) -> list[str]:
    """Numbers and dates are sorted, and weekdays run from the longest gap between them. Others keep their order."""
    if all(re.fullmatch(r"(day )?[0-9]{1,9}|[0-9]{4}-[0-9]{2}-[0-9]{2}", day) for day in days):
        return sorted(days, key=lambda day: (len(day), day))
    numbers = [next((n for n, name in enumerate(_WEEK) if name.startswith(day.ljust(3))), -1) for day in days]
    if -1 in numbers:
        return days
    first = min(sorted(numbers), key=lambda start: max((each - start) % 7 for each in numbers))
    return sorted(days, key=lambda day: (numbers[days.index(day)] - first) % 7)


def _unlike(slot: Slot, other: Slot) -> tuple[bool, bool]:
    """A table that has the set already is taken first."""
    return slot.typesetter is not other.typesetter, slot.billing.id != other.billing.id


def spans(numbers: Sequence[int]) -> str:
    """As in `1–3, 7`."""
    firsts = [each for each in numbers if each - 1 not in numbers]
    lasts = [each for each in numbers if each + 1 not in numbers]
    return ", ".join(f"{a}–{b}" if b > a else str(a) for a, b in zip(firsts, lasts, strict=True))
