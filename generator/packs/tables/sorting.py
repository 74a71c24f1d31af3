"""Sorting a pack's tables into the games' kinds and the rest."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass

from generator.diagnostics import UsageError, singular, suggest
from generator.packs.schema import Schema
from generator.packs.tables.kinds import DECK, is_flat, kind_held, mostly_matches
from generator.packs.tables.table import Table


def flat_kinds(kinds: Collection[str], schema: Callable[[str], Schema]) -> list[str]:
    return [kind for kind in kinds if is_flat(schema(kind).shape)]


@dataclass
class Override:
    """What `--as` says that the tables hold."""

    kind: str
    used: bool = False

    @classmethod
    def named(cls, name: str, kinds: Collection[str], schema: Callable[[str], Schema]) -> Override:
        choices = [*flat_kinds(kinds, schema), DECK]
        for choice in choices:
            if singular(name.lower()) == singular(choice):
                return cls(choice)
        raise UsageError(f"a table cannot be read as `{name}`. {suggest(name, choices)}")

    def refuse_unused(self) -> None:
        if not self.used:
            which = "no table" if self.kind == DECK else f"no table with the columns of {self.kind}"
            raise UsageError(f"--as {self.kind} says how to read a table, but there is {which} here.")


def sort_table(
    table: Table, kinds: Collection[str], schema: Callable[[str], Schema], override: Override | None, *, named: bool
) -> str | None:
    """Its kind, or None for a deck. `named` is whether the command line names its file.

    Among several tables an override takes only those that it suits, so a sheet of notes is not read as monsters.
    """
    if override and override.kind == DECK:
        override.used = True
        return None
    if override and ((named and table.alone) or mostly_matches(table, override.kind, schema(override.kind))):
        override.used = True
        return override.kind
    return kind_held(table, kinds, schema)
