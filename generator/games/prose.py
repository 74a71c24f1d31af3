"""Which of a record's values are words to translate. A game's schemas say so, and so a new field needs nothing here."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from generator.games.loading import game_of
from generator.read.bundled import LAYOUTS
from generator.read.glossary import glossary_fields
from generator.read.model import Deck, Record
from generator.read.nodes import Step
from generator.read.own_kinds import COPY, GLOSSARIES, is_same_back
from generator.read.reading import HIDDEN, NO_HEADER
from generator.read.shapes import Shape
from generator.read.tables.guessing.columns import PICTURE
from generator.read.translations import NAMES, Key, Syntax, Text
from generator.typeset.markup import without_markup
from generator.typeset.typesetter import Typesetter

Steps = tuple[Step, ...]
Say = Callable[[Text, Steps], str]
"""Gives a text in the edition's language."""

_OWN_TO_A_CARD = ("name", "text", "flavor")
"""Any other column's values, such as types, are translated once for the whole deck."""
_NO_WORDS = ("art", "art_fit", "art_focus", "count", "icon", "id")
_LABELLED = ("card_facts", "card_scores", "card_notes", "card_token")


class Prose:
    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter, self._format = typesetter, game_of(typesetter.pack).format
        self._printed: dict[str, set[str]] = {}
        self.words: dict[str, None] = {}
        """The names of the fields and choices that it has met."""

    def fields(self, record: Record, say: Say) -> dict[str, Any]:
        pack = self._typesetter.pack
        if deck := pack.decks.get(record.kind) or pack.tables.get(record.kind):
            return self._card(record, deck, say)
        return dict(self._walk(record.fields, self._format.schema(record.kind).shape, (), record, say))

    def _walk(self, value: Any, shape: Shape | None, steps: Steps, record: Record, say: Say) -> Any:
        if shape is None:
            return value
        if isinstance(value, list):
            item = shape.branch("array").item
            return [self._walk(each, item, (*steps, index), record, say) for index, each in enumerate(value)]
        if isinstance(value, dict):
            shape = shape.branch("object")
            self.words.update(dict.fromkeys(name for name in value if name in shape.fields))
            for name in value if "x-printed-as" in shape.schema.get("propertyNames", ()) else ():
                _name(name, record, (*steps, name), say)
            inner = {name: shape.fields.get(name, shape.other_fields) for name in value}
            return {name: self._walk(each, inner[name], (*steps, name), record, say) for name, each in value.items()}
        shape, origin = shape.branch("scalar"), record.origin.at(*steps)
        self.words.update({str(value): None} if shape.choices else {})
        is_inner_name = shape.schema.get("x-prose") == "name" and steps != ("name",)
        if is_inner_name or "x-printed-as" in shape.schema:
            return _name(value, record, steps, say)
        if not (shape.schema.get("x-prose") and isinstance(value, str) and value):
            return value
        key = Key.of(_context(record, steps), value)
        about = "" if steps == ("name",) else f" {shape.schema.get('description', '')}"
        note = f"The {self._format.singular(record.kind)} “{record.label}”: {_spelled(steps)}.{about}"
        return say(Text.at(origin, key, note=note.strip(), longest=shape.schema["maxLength"]), steps)

    def _card(self, card: Record, deck: Deck, say: Say) -> dict[str, Any]:
        def translated(value: Any, steps: Steps) -> Any:
            if isinstance(value, list):
                return [translated(each, (*steps, index)) for index, each in enumerate(value)]
            if isinstance(value, dict):
                return {name: translated(each, (*steps, name)) for name, each in value.items()}
            origin = card.origin.at(*steps)
            has_column = (origin.node.line, origin.node.column) in origin.source.translations
            if not (isinstance(value, str) and (has_column or _has_words(value))):
                return value
            context = _context(card, steps) if steps[0] in _OWN_TO_A_CARD else f"{card.kind}: {steps[0]}"
            note = f"The card “{card.label}”: {_spelled(steps)}."
            return say(Text.at(origin, Key.of(context, value), note=note, syntax=Syntax.DECK), steps)

        fields = {**card.fields, "name": card.typed("name")}
        skipped = [
            "back" * (card.id in deck.backs or is_same_back(fields.get("back"))),
            "color" * str(fields.get("color")).startswith("#"),
        ]
        printed = self._printed_of(deck).difference(skipped)
        changed = {name: translated(each, (name,)) for name, each in fields.items() if name in printed}
        self.words.update(dict.fromkeys([*changed, "count"]))
        name = without_markup(changed.get("name", "")).replace("\n", " ").strip() or card.name
        return {**card.fields, **changed, "name": name}

    def _printed_of(self, deck: Deck) -> set[str]:
        """A column that is not printed is nobody's to translate, or to see."""
        if deck.kind in self._typesetter.pack.tables:
            read = {*deck.read_by_layouts, *(glossary_fields(deck) if deck.kind in GLOSSARIES else ())}
            return read.difference(_NO_WORDS, ["color"])
        if deck.kind not in self._printed:
            fields: Mapping[str, Any] = dict.fromkeys(name for card in deck.records.values() for name in card.fields)
            layout = self._typesetter.look(deck.kind).layout
            if layout and layout.written.root != LAYOUTS:
                fields = self._typesetter.printed(deck.kind, layout)(fields)
            hidden = [each.field for each in deck.columns if each.role == HIDDEN]
            self._printed[deck.kind] = set(fields).difference(_NO_WORDS, hidden)
        return self._printed[deck.kind]

    def headings(self, deck: Deck) -> Iterator[tuple[str, Text]]:
        """By field: those that a card may print as labels."""
        layout = self._typesetter.look(deck.kind).layout
        for column in deck.columns if layout and not layout.front_needs.isdisjoint(_LABELLED) else ():
            batch = next((each for each in deck.batches if column.heading in each.letters), deck.batches[0])
            is_label = column.role in (None, "cost", "color", "type") and batch.reading.header != NO_HEADER
            if is_label and _has_words(column.label):
                key, line = Key.of(f"{deck.kind}: heading", column.label), batch.reading.header or 1
                yield column.field, Text(key, batch.source.path, line, "A column's heading.", Syntax.DECK)


def _name(name: Any, record: Record, steps: Steps, say: Say) -> Any:
    """Logic may go by the name of a flag or a treasure. So it stays as it is, and is translated as it fills a blank."""
    note = f"A name or a noted word, first in “{record.label}”: {_spelled(steps)}."
    say(Text.at(record.origin.at(*steps), Key.of(NAMES, str(name)), note=note, longest=300), (NAMES,))
    return name


def _context(record: Record, steps: Steps) -> str:
    """It has no place in a list, so that events may be moved or added."""
    field = next(step for step in reversed(steps) if isinstance(step, str))
    return f"{record.kind}/{record.id.partition(COPY)[0]}: {field}"


def _spelled(steps: Steps) -> str:
    return "".join(f" {step + 1}" if isinstance(step, int) else f", {step}" for step in steps).lstrip(", ")


def _has_words(text: str) -> bool:
    """Unlike `3`, `2d6`, `{sword}`, `wolf.png` or the cost `2WW`."""
    bare = re.sub(r"\{[^{}]*\}|\b[0-9X]*[WUBRGC]+\b|\b[0-9]*d[0-9]+\b", "", without_markup(text))
    return not PICTURE.fullmatch(text) and bool(re.search(r"[^\W\d_]{2}|[^\W\d_\x00-\x7f]", bare))
