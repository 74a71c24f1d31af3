"""One walk over all that a pack prints. It lists the texts for translators, and puts their translations in place."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.diagnostics import Report
from generator.games.loading import game_of, typesetter_of
from generator.games.plain.marks import DECKS
from generator.games.prose import Prose, Steps
from generator.read.bundled import LAYOUTS
from generator.read.discovery import YAML_SUFFIXES, lies_inside
from generator.read.language_files import files_for
from generator.read.model import Deck, Pack, Record, Settings
from generator.read.nodes import Origin, Scalar
from generator.read.phrases import changed_rules, flat
from generator.read.plurals import EXACTLY_ONE, code_of
from generator.read.po_files import read_po
from generator.read.translations import (
    FIELD,
    RULE,
    Key,
    Syntax,
    Text,
    Translation,
    Translations,
)
from generator.typeset.library import Library
from generator.typeset.literal_texts import layout_texts, rulebook_texts
from generator.typeset.proofreading import Proofreader
from generator.typeset.typesetter import BALANCE, OTHER_LAYOUTS

_BEFORE_A_WORD = re.compile(r"(?<!\w)\{([a-z_.]+)\}\**\s[^\W\d]")
_ON_THE_SHEET = "Printed only on the sheet that goes with a reprint, to say what has changed."


class Translator:
    def __init__(self, pack: Pack, language: str, report: Report) -> None:
        self._pack, self.language, self._report = pack, language, report
        files = [read_po(path, language, report) for path in files_for(pack, language, report)]
        self.files, self.has_faulty_file = list(filter(None, files)), None in files
        self.is_served = bool(files)
        self.in_columns: set[str] = set()
        """The languages that its tables have columns for."""
        self.in_cells: set[Key] = set()
        """The texts of the tables that have such columns."""
        self.texts: dict[Key, Text] = {}
        """All that it prints and that is not written in the language already."""
        self.found = Translations()
        self.missing: set[Key] = set()
        self._is_listing = True
        self._writers = {record.origin.source.path: each for each in pack.lineage for record in each.own}
        self._records: dict[Record, Record] = {}
        self._typesetter = typesetter_of(pack, Library(Report(most_errors=math.inf)))
        self._prose = Prose(self._typesetter)
        theme = self._typesetter.theme
        self.proofreader = Proofreader(
            theme.icons, dict(flat(pack.rules.values)), report, has_keywords=bool(theme.keywords)
        )

    def edition(self) -> Pack:
        pack = self._translated(self._pack)
        for text in self._other_texts():
            self._take(text)
        self.proofreader.warn_of_twins(self.found)
        # Books take examples from the bases too.
        self._is_listing = False
        bases = [self._translated(each) for each in self._pack.lineage[1:]]
        base = None
        for each in reversed([pack, *bases]):
            base = replace(each, base=base)
        return base or pack

    def _take(self, text: Text, cell: Translation | None = None) -> Translation | None:
        """A file's translation comes before that in a table's `cell`."""
        found = next(filter(None, (each.translation(text.key) for each in self.files)), cell)
        if self._is_listing:
            self.texts.setdefault(text.key, text)
            self.missing.update([] if found else [text.key])
        # The bases repeat most of what the pack has, and that has been proofread.
        passed = None if self._is_listing else self.found.get(text.key)
        if found and not (passed and passed.value == found.value) and not self.proofreader.passes(text, found):
            return None
        if found:
            self.found[text.key] = found
        return found

    def _is_written_in_it(self, pack: Pack) -> bool:
        is_said = pack.base is None or pack.header.has("language")
        return is_said and pack.language in (self.language, self.language.partition("-")[0])

    def _writer(self, has: Callable[[Pack], bool]) -> Pack:
        """The first of the packs to have something."""
        return next(filter(has, reversed(self._pack.lineage)), self._pack)

    def _translated(self, pack: Pack) -> Pack:
        name = pack.name
        if pack.base is not None or pack.records:
            writer = self._writer(lambda each: each.name == pack.name)
            text = Text.at(writer.header.at("name"), Key.of("pack", name), note="The name of the pack.", longest=300)
            name = found.value if not self._is_written_in_it(writer) and (found := self._take(text)) else name
        words = self._words(pack)
        records = {
            kind: {id: self._record(each, pack) for id, each in own.items()} for kind, own in pack.records.items()
        }
        decks = {kind: self._deck(deck, records[kind], words["kinds"][kind]) for kind, deck in pack.decks.items()}
        own = frozenset(self._records.get(each, each) for each in pack.own)
        tables = {
            kind: self._rows_of(table, {id: self._record(each, pack) for id, each in table.records.items()})
            for kind, table in pack.tables.items()
        }
        changes: dict[str, Any] = {"name": name, "words": words, "records": records, "decks": decks, "own": own}
        return replace(pack, **changes, tables=tables, language=self.language, translations=self.found, original=pack)

    def _words(self, pack: Pack) -> Settings:
        layers, unused = [], self._unused(pack)
        for path, phrase in _phrases(pack.words.values, ()):
            layer = pack.words.layer_of(path)
            is_title = path[0] == "kinds" and path[1] in pack.decks and not layer
            if is_title:
                writer = self._writer(lambda each, kind=path[1]: kind in each.decks)  # type: ignore[misc]
            else:
                writer = self._writer(lambda each, layer=layer: len(each.words.layers) > layer)  # type: ignore[misc]
            if not phrase or self._is_written_in_it(writer) or path[0] in unused:
                continue
            forms = phrase if isinstance(phrase, dict) else {"other": phrase}
            key = Key.of(
                f"words: {'.'.join(path)}", forms.get(EXACTLY_ONE, forms.get("one")) or forms["other"], forms["other"]
            )
            origin = writer.header if is_title else pack.words.origin_of(path)
            counts = isinstance(phrase, dict) or self._counts(phrase)
            if found := self._take(Text.at(origin, key, syntax=Syntax.PHRASE, counts=counts)):
                value = found.value
                for step in reversed(path):
                    value = {step: value}
                layers.append((value, found.under(path)))
        return Settings((*pack.words.layers, *layers)) if layers else pack.words

    def _unused(self, pack: Pack) -> list[str]:
        """The shared words and layouts of what its game does not have."""
        game = game_of(pack)
        return ["kit", "results"] * (game.hosting() is None) + [BALANCE] * (game.balance() is None)

    def _counts(self, phrase: str) -> bool:
        """Other languages may need forms where English has none, as in `{n} damage`."""
        numbers = [
            name for name in re.findall(r"\{([a-z_.]+)\}", phrase) if type(self.proofreader.rules.get(name)) is int
        ]
        return "{n}" in phrase or (bool(numbers) and numbers[0] in _BEFORE_A_WORD.findall(phrase))

    def _record(self, record: Record, pack: Pack) -> Record:
        if record in self._records:
            return self._records[record]
        is_due = not self._is_written_in_it(self._writers.get(record.origin.source.path, pack))
        used: list[tuple[Steps, Translation]] = []

        def translated(text: Text, steps: Steps) -> str:
            found = self._take(text, self._cell(record.origin.at(*steps))) if is_due else None
            self.in_cells.update([text.key] if record.origin.source.translations else [])
            used.extend([(steps, found)] if found else [])
            return str(found.value) if found else text.key.source

        fields = self._prose.fields(record, translated)
        origins = tuple(found.under(steps) for steps, found in used)
        self._records[record] = replace(record, fields=fields, original=record, translated=origins) if used else record
        return self._records[record]

    def _cell(self, origin: Origin) -> Translation | None:
        cells = origin.source.translations.get((origin.node.line, origin.node.column), {})
        self.in_columns.update(map(code_of, cells))
        cell: Scalar | None = cells.get(self.language) or cells.get(self.language.partition("-")[0])
        self.is_served |= cell is not None
        return Translation(cell.text, Origin(origin.source, cell)) if cell else None

    def _deck(self, deck: Deck, records: Mapping[str, Record], title: str) -> Deck:
        is_due = not self._is_written_in_it(self._writer(lambda each: deck.kind in each.decks))
        found = {field: self._take(text) for field, text in self._prose.headings(deck)} if is_due else {}
        columns = [each._replace(label=new.value) if (new := found.get(each.field)) else each for each in deck.columns]
        return replace(self._rows_of(deck, records), title=title, columns=tuple(columns))

    def _rows_of(self, deck: Deck, records: Mapping[str, Record]) -> Deck:
        return replace(deck, records=records, own=frozenset(self._records.get(each, each) for each in deck.own))

    def _other_texts(self) -> Iterator[Text]:
        """Those that are looked up as they are printed."""
        pack, rules = self._pack, game_of(self._pack).format.schema
        path = pack.rulebook
        if path and lies_inside(path, path.parent) and self._is_due(path.parent):
            yield from rulebook_texts(path, pack.folders[path.parent])
        for path, root in self._layout_files():
            yield from layout_texts(path, root, pack.folders.get(root))
        if self._is_written_in_it(pack.bundled):
            return
        for change in changed_rules(pack, rules("rules")) if pack.rules.layers else ():
            yield Text(Key.of(RULE, change.description), note=f"What the rulebook calls the rule `{change.name}`.")
        steps = [step for name in self.proofreader.rules for step in name.split(".")]
        for word in (*self._prose.words, *steps, "true", "false"):
            yield Text(Key.of(FIELD, word.replace("_", " ")), note=_ON_THE_SHEET)

    def _is_due(self, root: Path) -> bool:
        return not self._is_written_in_it(self._writer(lambda each: root == LAYOUTS or root in each.folders))

    def _layout_files(self) -> Iterator[tuple[Path, Path]]:
        pack, unused = self._pack, self._unused(self._pack)
        shared = [name for name in (*OTHER_LAYOUTS, "theme") if name.partition("-")[0] not in unused]
        places = [*self._typesetter.library.places(pack.look, pack.folders), *[(DECKS, LAYOUTS)] * bool(pack.decks)]
        files = {path: root for folder, root in places for path in sorted(folder.glob("[!.~]*"))}
        for deck in pack.decks.values():
            if deck.layout and deck.declared and (declared := deck.declared.giving("layout")):
                files[deck.layout] = declared.root
        for path, root in files.items():
            is_layout = path.suffix.lower() in YAML_SUFFIXES and (path.parent != LAYOUTS or path.stem in shared)
            if is_layout and lies_inside(path, root) and self._is_due(root):
                yield path, root


def _phrases(words: Mapping[str, Any], path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    for name, value in words.items():
        is_group = isinstance(value, dict) and "other" not in value
        yield from _phrases(value, (*path, name)) if is_group else [((*path, name), value)]
