"""Which deck each table or list is."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from generator.diagnostics import Report, brief
from generator.games.plain.columns import unused
from generator.read.batches import Batch
from generator.read.discovery import YAML_SUFFIXES
from generator.read.file_names import as_text
from generator.read.own_kinds import CARDS
from generator.read.reading import NO_HEADER, is_same
from generator.read.tables.guessing.sheets import side_sheets
from generator.read.tables.headings import folded

_UNNAMED = re.compile(r"(sheet|tabelle|feuille?|hoja|foglio|blad|planilha)-?[0-9]*")
_LONGEST_KIND = 50


def sort_batches(
    batches: Sequence[Batch],
    known: Mapping[str, str | None],
    taken: Collection[str],
    report: Report,
    *,
    chosen: bool,
    lone: bool,
    has_game: bool,
) -> Iterator[tuple[str, str | None, Batch]]:
    """Each deck's kind, title and cards. Worksheets that were `chosen` by name are decks, whatever they look like.

    `known` kinds may each name their table. Any other joins one that its name ends in, or else is a new kind.
    """
    decks, joins = [], CARDS in known
    known = {CARDS: None, **known}
    aside = {} if chosen else _aside(batches, lone=lone, has_game=has_game)
    for batch in batches:
        named = next((kind for kind, name in known.items() if name and is_called(batch, name)), None)
        kind = named or kind_named(batch, known)
        if has_game and not kind and batch.source.path.suffix.lower() in YAML_SUFFIXES:
            hint = "Put a line such as `monsters:` above the list, or `cards:` for a deck of your own."
            report.error("wrong-type", batch.place, "this file does not say what it holds", hint)
        elif batch in aside and not named and not (kind and (has_game or kind != CARDS)):
            what = f"the {'worksheet' if batch.table else 'list'} `{brief(batch.name)}`"
            hint = "To print it as a deck, choose it with --sheet, or make it the `table` of a kind in pack.yaml."
            report.warning("skipped-sheet", batch.place, f"{what} {aside[batch]}, so it is skipped", hint)
        elif batch.cards or named or (batch.table and batch.table.faults):
            decks.append((batch, None if kind == CARDS and not (named or joins) else kind))
        else:
            report.warning("skipped-file", batch.place, "this table has a header and no cards under it")
    used = {*taken, *known} - (set() if joins else {CARDS})
    for batch, kind in decks:
        title = None
        if kind is None and lone and len(decks) == 1 and not joins:
            kind = CARDS
        elif kind is None:
            title = title_of(batch)
            stem = folded(title)[:_LONGEST_KIND].strip("-") or "deck"
            stem += "-deck" * (stem in taken)
            kind = unused(stem, "-", used)
            title += kind.removeprefix(stem).replace("-", " ")
        yield kind, title, batch


def _aside(batches: Sequence[Batch], *, lone: bool, has_game: bool) -> dict[Batch, str]:
    """The worksheets that are no decks, and why."""
    files: dict[str, list[Batch]] = {}
    for batch in batches:
        if batch.reading.sheets and not (batch.alone and lone):
            files.setdefault(batch.source.name, []).append(batch)
    found: dict[Batch, str] = {}
    for sheets in files.values():
        unheaded = [each.name for each in sheets if each.reading.header == NO_HEADER]
        why = side_sheets({each.name: each.texts for each in sheets}, unheaded)
        if has_game:
            why = {each.name: "holds none of the game's kinds" for each in sheets}
        elif lone and all(each.name in why for each in sheets):
            # It was named to be printed.
            del why[max(sheets, key=lambda each: len(each.cards)).name]
        found |= {each: why[each.name] for each in sheets if each.name in why}
    return found


def is_called(batch: Batch, name: str) -> bool:
    return any(is_same(name, each) for each in (batch.name, *[as_text(batch.source.path.name)] * batch.alone))


def kind_named(batch: Batch, kinds: Collection[str]) -> str | None:
    name = f"-{folded(title_of(batch))}"
    return max((kind for kind in kinds if name.endswith(f"-{folded(kind)}")), key=len, default=None)


def title_of(batch: Batch) -> str:
    unnamed = batch.alone and _UNNAMED.fullmatch(folded(batch.name))
    return brief(as_text(batch.source.path.stem) if unnamed else batch.name, 60).replace("_", " ").strip() or "deck"
