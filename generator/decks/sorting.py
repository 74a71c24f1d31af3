"""Which deck each table is, and which worksheets are no cards at all."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from generator.decks.columns import usual_role
from generator.diagnostics import Report, brief
from generator.packs.file_names import as_text
from generator.packs.own_kinds import CARDS, Batch
from generator.packs.tables import Table
from generator.packs.tables.headings import folded

_UNNAMED = re.compile(r"(sheet|tabelle|feuille?|hoja|foglio|blad|planilha)-?[0-9]*")
_WORKINGS = re.compile(
    r"(.*-)?(notes?|read-?me|instructions|change-?log|history|to-?do|settings|config|summary|totals?|lookups?|legend)"
)
_LONGEST_KIND = 50


def sort_tables(
    tables: Sequence[tuple[Table, Path]],
    known: Mapping[str, str | None],
    taken: Collection[str],
    report: Report,
    *,
    lone: bool,
    has_game: bool,
) -> Iterator[tuple[str, str | None, Batch]]:
    """Each deck's kind, title and cards.

    `known` kinds may each name their table. Any other joins one that its name ends in, or else is a new kind.
    """
    decks, joins = [], CARDS in known
    known = {CARDS: None, **known}
    for table, root in tables:
        named = next((kind for kind, name in known.items() if name and is_called(table, name)), None)
        kind = named or _kind_named(table, known)
        if not table.rows:
            report.warning("skipped-file", table.place(), "this table has a header and no cards under it")
        elif kind or table.sheet is None or (table.alone and lone) or (not has_game and _looks_like_cards(table)):
            decks.append((table, root, None if kind == CARDS and not (named or joins) else kind))
        else:
            why = "holds none of the game's kinds" if has_game else "does not look like cards"
            hint = "To print it as a deck, end its name in `cards`, or name it under `kinds` in pack.yaml."
            report.warning(
                "skipped-sheet", table.place(), f"the worksheet `{brief(table.name)}` {why}, so it is skipped", hint
            )
    used = {*taken, *known} - (set() if joins else {CARDS})
    for table, root, kind in decks:
        title = None
        if kind is None and lone and len(decks) == 1 and not joins:
            kind = CARDS
        elif kind is None:
            title = _title(table)
            stem = folded(title)[:_LONGEST_KIND].strip("-") or "deck"
            stem += "-deck" * (stem in taken)
            kind = next(each for each in (stem, *(f"{stem}-{n}" for n in range(2, len(used) + 3))) if each not in used)
            used.add(kind)
            title += kind.removeprefix(stem).replace("-", " ")
        yield kind, title, _batch(table, root, report)


def is_called(table: Table, name: str) -> bool:
    return name.casefold() in (
        each.casefold() for each in (table.name, *[as_text(table.source.path.name)] * table.alone)
    )


def _kind_named(table: Table, kinds: Collection[str]) -> str | None:
    name = f"-{folded(_title(table))}"
    return max((kind for kind in kinds if name.endswith(f"-{folded(kind)}")), key=len, default=None)


def _title(table: Table) -> str:
    return brief(
        as_text(table.source.path.stem) if table.alone and _UNNAMED.fullmatch(folded(table.name)) else table.name, 60
    )


def _looks_like_cards(table: Table) -> bool:
    roles, name = {usual_role(each.text) for each in table.header} - {None}, folded(table.name)
    if name.endswith(CARDS) or ("name" in roles and len(roles) > 1 + bool(_WORKINGS.fullmatch(name))):
        return True
    headed = all(0 < len(each.text) <= 30 for each in table.header)
    plain = bool(roles & {"name", "text"}) or (headed and len(table.header) > 2 and len(table.rows) > 1)
    return plain and not _WORKINGS.fullmatch(name)


def _batch(table: Table, root: Path, report: Report) -> Batch:
    rows, headings, first = table.rows, table.headings, table.header[0]
    # A lone column of sentences has no header, so its first row is a card too.
    if len(headings) == 1 and not usual_role(first.text) and (len(first.text.split()) > 3 or first.text[-1:] in "?!."):
        rows, headings = [table.header, *rows], ["Text"]
    cards = [table.origin(row, report, headings) for row in rows]
    return Batch(cards, root, table.label, dict(zip(headings, map(table.place, table.header), strict=True)), table.name)
