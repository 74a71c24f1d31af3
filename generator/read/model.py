"""A pack once it is read: its records, rules and words, each still knowing where it was written."""

from __future__ import annotations

import re
import string
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from operator import getitem
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.diagnostics import Place, brief
from generator.read.discovery import entry, is_file, lies_inside, yaml_file
from generator.read.nodes import Origin, Scalar, Step
from generator.read.own_kinds import COPY, PLAIN, CardSize, Column, Declared
from generator.read.play import Play
from generator.read.plurals import ENGLISH, LANGUAGE
from generator.read.reading import Reading
from generator.read.schema import Schema
from generator.read.source import shown
from generator.read.translations import Translations

if TYPE_CHECKING:
    from generator.read.batches import Batch

_APOSTROPHES = str.maketrans("", "", "'’‘ʼ")


NOT_DRAWN = Path()
"""Stands for a picture that an own deck names but does not have yet."""


def make_id(name: str) -> str:
    text = unicodedata.normalize("NFC", name).lower().translate(_APOSTROPHES)
    if text.isascii():
        return re.sub("[^a-z0-9]+", "-", text).strip("-") or name
    spaced = [" " if char in string.punctuation or unicodedata.category(char)[0] in "PZ" else char for char in text]
    return "-".join("".join(spaced).split()) or name


@dataclass(frozen=True, slots=True, eq=False)
class Record:
    kind: str
    id: str
    fields: Mapping[str, Any]
    origin: Origin
    art: Path | None = None
    original: Record | None = field(default=None, kw_only=True)
    """In an edition in another language, the record as it was written."""
    translated: Sequence[Origin] = field(default=(), kw_only=True)
    """Where each of its translations was written, under its field's name."""

    @property
    def name(self) -> str:
        return str(self.fields["name"])

    @property
    def label(self) -> str:
        """The name as diagnostics give it."""
        return brief(self.name, 80)

    @property
    def count(self) -> int:
        return int(self.fields.get("count", 1))

    def place(self, *path: Step) -> Place:
        return self.origin.place(*path)

    def typed(self, name: str) -> str:
        """A field's text as it was typed, by its translator if it has one."""
        node = next((each for each in self.translated if each.has(name)), self.origin).at(name).node
        is_text = isinstance(node, Scalar) and not (node.plain and node.text in ("~", "null"))
        return unicodedata.normalize("NFC", node.text.strip()) if is_text and isinstance(node, Scalar) else ""

    def untranslated(self, value: Any) -> Any:
        """One of its values as it was written, for a layout to decide by."""
        if isinstance(value, tuple) and type(value) is tuple:
            return tuple(map(self.untranslated, value))
        if not (self.original and isinstance(value, str)):
            return value
        pairs = [(self.typed("name"), self.original.typed("name")), *_pairs(self.fields, self.original.fields)]
        return next((before for now, before in pairs if now == value), value)


def different(records: Iterable[Record]) -> list[Record]:
    """Those that are printed, with the copies of a card that are numbered apart made one record again."""
    copies: dict[object, list[Record]] = {}
    for record in (each for each in records if each.count):
        copies.setdefault((record.kind, record.id.partition(COPY)[0]), []).append(record)
    return [
        replace(first, fields={**first.fields, "count": first.count + len(rest)}) if rest else first
        for first, *rest in copies.values()
    ]


def _pairs(now: Any, before: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(now, dict | list):
        for step in now if isinstance(now, dict) else range(len(now)):
            yield from _pairs(now[step], before[step])
    else:
        yield now, before


@dataclass(frozen=True, eq=False)
class Settings:
    """Rules or words: the game's own, under each pack's changes in turn."""

    layers: tuple[tuple[Mapping[str, Any], Origin], ...] = ()

    @cached_property
    def values(self) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for layer, _ in self.layers:
            merged = overlay(merged, layer)
        return merged

    def adds_to(self, base: Settings) -> bool:
        return len(self.layers) > len(base.layers)

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def at(self, *path: str) -> Any:
        return reduce(getitem, path, self.values)

    def layer_of(self, path: Sequence[Step]) -> int:
        return max((index for index, (_, origin) in enumerate(self.layers) if origin.has(*path)), default=0)

    def changed(self, *path: Step) -> bool:
        """Whether a pack has set this, rather than the game."""
        return self.layer_of(path) > 0

    def place(self, *path: Step) -> Place:
        """Where the value in force was written."""
        return self.layers[self.layer_of(path)][1].place(*path)

    def origin_of(self, path: Sequence[Step]) -> Origin:
        return self.layers[self.layer_of(path)][1].at(*path)

    def latest(self, *paths: Sequence[Step]) -> Place:
        """Of values that clash, the place of the one set last, which is the one that a pack's author can change."""
        return self.place(*max(paths, key=self.layer_of))


def overlay(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Groups merge field by field; lists, scalars and a phrase's plural forms replace."""
    merged = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict) and LANGUAGE not in value
        merged[key] = overlay(base[key], value) if both else value
    return merged


@dataclass(frozen=True, eq=False)
class Deck:
    kind: str
    title: str
    declared: Declared | None
    batches: Sequence[Batch]
    """As they were found, each with the reading that its own pack gave it."""
    columns: Sequence[Column]
    records: Mapping[str, Record]
    own: frozenset[Record]
    size: CardSize | None = None
    """None leaves it to the layout."""
    layout: Path | None = None
    """The file that it names. None is `layouts/KIND.yaml` if there is one, and else the automatic card."""
    backs: Mapping[str, Path] = field(default_factory=dict)
    """The backs that are images, by each card's id."""
    schema: Path | None = None
    whole: bool = True
    """Whether every card could be read."""
    roles: Mapping[str, str] = field(default_factory=dict)
    """Its `columns`, over those of its base."""
    readings: Sequence[Reading] = ()
    """Those of its batches, with the guesses filled in."""
    read_by_layouts: frozenset[str] = frozenset()
    """Of a table that is not printed, the fields that a layout may take from its rows."""

    def setting(self, key: str) -> Any:
        """One of its entry in `kinds`, or None."""
        return giver.values[key] if (giver := self.declared and self.declared.giving(key)) else None

    @property
    def layout_name(self) -> str:
        return self.layout.stem.lower() if self.layout else self.kind


@dataclass(frozen=True, eq=False)
class Pack:
    """A pack with all that it takes from its base."""

    key: str
    """The name of its folder in the output."""
    name: str
    version: str | None
    game: str
    records: Mapping[str, Mapping[str, Record]]
    """Every record in play by kind and id, the base's included."""
    own: frozenset[Record]
    rules: Settings
    words: Settings
    folders: Mapping[Path, str]
    """Where layouts and a rulebook may lie: the game's folder first, this pack's own last. Each has its encoding."""
    header: Origin
    base: Pack | None = None
    unread: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """Kinds of which something was too faulty to read, with the ids known to be among it."""
    notes: tuple[str, ...] = ()
    """How its tables were read, for the summary."""
    language: str = ENGLISH
    decks: Mapping[str, Deck] = field(default_factory=dict)
    """Its kinds that are no game's. Their records are among `records` too."""
    tables: Mapping[str, Deck] = field(default_factory=dict)
    """Those that are read like decks but not printed: its glossary, and what its layouts look rows up in."""
    written: Mapping[str, Sequence[Origin]] = field(default_factory=dict)
    """Its own lists of each of the game's kinds, with the records that were too faulty to read."""
    original: Pack | None = None
    """In an edition that has translations, the pack as it was written."""
    edition: str = ""
    """The code of its language, if that is not the pack's own."""
    translations: Translations = field(default_factory=Translations)
    base_edition: Pack | None = None
    """Its base as that prints by itself, without this pack's translations."""
    play: Play = field(default_factory=Play)

    @property
    def about(self) -> dict[str, str | None]:
        """How every JSON output names the pack."""
        game = None if self.game == PLAIN else self.game
        about = {"id": self.key, "name": self.name, "game": game, "version": self.version}
        return {**about, "edition": self.edition} if self.edition else about

    @property
    def look(self) -> str:
        """The folder of its game's layouts."""
        return "decks" if self.game == PLAIN else self.game

    @property
    def bundled(self) -> Pack:
        """The game's own pack, at the bottom of the bases."""
        return self.base.bundled if self.base else self

    @property
    def lineage(self) -> list[Pack]:
        """This pack, and then each base in turn."""
        return [self, *(self.base.lineage if self.base else ())]

    @property
    def homes(self) -> list[Path]:
        """Where icons may lie: its `folders`, and that of a lone file."""
        heads = (each.header.source.path for each in reversed(self.lineage[:-1]))
        return [*self.folders, *(head.parent for head in heads if head != yaml_file(head.parent, "pack"))]

    @property
    def rulebook(self) -> Path | None:
        """Its own `rulebook.md` takes the place of its base's."""
        found = [path for folder in self.folders if (path := entry(folder, "rulebook.md")) and is_file(path)]
        return found[-1] if found else None

    def outside(self, home: Path) -> list[str]:
        """For a summary: where it and its bases lie, if they are neither bundled nor in `home`."""
        heads = (each.header.source.path for each in self.lineage[:-1])
        paths = (head.parent if head == yaml_file(head.parent, "pack") else head for head in heads)
        return [shown(path) for path in paths if not lies_inside(path, home)]

    def table(self, name: str) -> Deck | None:
        """One of its `tables` or `decks`, by its kind or its title."""
        every = {**self.decks, **self.tables}.values()
        return next((each for each in every if make_id(name) in (make_id(each.kind), make_id(each.title))), None)

    def whole(self, kind: str) -> bool:
        """Whether every record of the kind was read, so that a check may say one is missing."""
        return kind not in self.unread

    def find(self, kind: str, reference: str) -> Record | None:
        """A record by its id or its name."""
        records = self.records[kind]
        return records.get(reference) or records.get(make_id(reference))

    def lacks(self, kind: str, reference: str) -> bool:
        """Whether there is surely no such record, rather than one that could not be read."""
        unread = self.unread.get(kind, frozenset())
        return self.find(kind, reference) is None and not unread & {reference, make_id(reference), ANY}


ANY = ""
"""Stands in `Pack.unread` for records whose ids are not known."""


class Format(NamedTuple):
    """What this layer is told of a game: its bundled folder and the schemas for its files."""

    game: str
    folder: Path
    kinds: tuple[str, ...]
    schema: Callable[[str], Schema]
    """The schema for one record of a kind, or for `rules` or `words`."""
    supplied: tuple[str, ...] = ()
    """Kinds that a pack takes from its game even without `extends`."""
    made_of: Sequence[tuple[str, str]] = ()
    """Each kind whose records are lists of another kind's, with that kind. Replacing the second empties both."""

    def singular(self, kind: str) -> str:
        return str(self.schema(kind).body["title"]).lower()
