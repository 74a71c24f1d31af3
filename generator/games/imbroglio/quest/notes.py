"""What a quest remembers: the flags and counters that the party writes down, and what it holds."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from generator.read.model import make_id

ANY = "any"
"""Stands for any one treasure."""
TREASURE, ALLY = "\0treasure ", "\0ally "
"""What the party holds is among its flags, under a prefix that no author can type."""


@lru_cache(maxsize=1024)
def key_of(name: str) -> str:
    """So that `gem` names the Gem."""
    return make_id(name).removeprefix("the-")


def how_many(name: str) -> int:
    """Of any treasures, if `name` is `any` or a number. Otherwise 0."""
    return 1 if name == ANY else int(name) if name.isdecimal() and len(name) < 3 else 0


def flags_for(name: str) -> tuple[str, ...]:
    """Those that a treasure or an ally of this name would set."""
    return TREASURE + key_of(name), ALLY + key_of(name)


def is_held(flag: str) -> bool:
    return flag.startswith((TREASURE, ALLY))


class Notes(NamedTuple):
    flags: frozenset[str] = frozenset()
    counters: frozenset[tuple[str, int]] = frozenset()

    def count(self, counter: str) -> int:
        return dict(self.counters).get(counter, 0)

    def adding(self, counter: str, marks: int) -> Notes:
        """A counter never falls below 0."""
        counters = dict(self.counters)
        if (marks := counters.pop(counter, 0) + marks) > 0:
            counters[counter] = marks
        return Notes(self.flags, frozenset(counters.items()))

    def setting(self, flag: str, sets: bool = True) -> Notes:
        return Notes(self.flags | {flag} if sets else self.flags - {flag}, self.counters)

    def holding(self, name: str) -> list[str]:
        """The flags of what the party holds by this name."""
        if how_many(name):
            return sorted(flag for flag in self.flags if flag.startswith(TREASURE))
        return [flag for flag in flags_for(name) if flag in self.flags]
