"""What a deck's layout gets besides a card's fields: its colour and emblem, and its values sorted for printing."""

from __future__ import annotations

import math
import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from generator.decks.cards import shown
from generator.decks.marks import Mark, marks_for, suggested
from generator.decks.planning import Block, Frame
from generator.layout.expressions import Constants, Scope
from generator.layout.images import ImageFile
from generator.layout.theme import BadValueError, Theme
from generator.packs.model import Record
from generator.packs.nodes import Scalar
from generator.packs.own_kinds import CARDS, CardSize, Column, Deck

T = TypeVar("T")

_COIN, _SCORE, _FACT = 3, 5, 16
"""The most characters in a cost on its coin, a score on its tile, and a value in the table."""
_MOST_SCORES, _MOST_BACKS = 4, 12
_DARK = 0.34


class Value(NamedTuple):
    label: str
    value: str

    @property
    def is_number(self) -> bool:
        return len(self.value) <= 2 * _SCORE and self.value.lstrip("+-$€£")[:1].isdigit() and " " not in self.value


def _rows(values: Sequence[T], across: int) -> tuple[tuple[T, ...], ...]:
    return tuple(tuple(values[start : start + across]) for start in range(0, len(values), across))


def _printed(record: Record, field: str) -> str:
    """As it was typed, where a schema has made a number or a truth of it."""
    value = record.fields.get(field)
    if isinstance(value, bool | float) and isinstance(node := record.origin.at(field).node, Scalar):
        return node.text.strip()
    return shown(value)


def _family(text: str) -> str:
    """`Creature — Elf` and `creature: Orc` are both creatures."""
    for mark in ("—", "–", " - ", ":", ",", "(", "/"):
        text = text.partition(mark)[0] or text
    return text.strip().casefold()


class DeckView:
    def __init__(self, deck: Deck, size: CardSize, theme: Theme) -> None:
        self._deck, self._theme = deck, theme
        records = list(deck.records.values())
        texts = {each.field: [text for r in records if (text := _printed(r, each.field))] for each in deck.columns}
        shown_columns = [each for each in deck.columns if each.role != "hidden" and texts[each.field]]
        roles = {each.role for each in shown_columns}
        # A colour's name may matter in play, and colour never carries meaning alone.
        named_colors = "color" in roles and not any(text.startswith("#") for text in texts["color"])
        self._typed_by = "color" if named_colors and "type" not in roles else "type"
        self._has_coin = "cost" in roles and max(len(each) - each.count("{") * 4 for each in texts["cost"]) <= _COIN
        labelled = {None, "cost" * (not self._has_coin), "color" * (named_colors and "type" in roles)}
        self._frame = Frame.of(size)
        self._sort([each for each in shown_columns if each.role in labelled], texts)
        self._titled = "name" in roles
        values = len(self._scores) + len(self._facts)
        self._poster = not self._titled or ("text" not in roles and not self._notes and values < 2)
        self._marks = marks_for(dict.fromkeys(map(_family, texts.get(self._typed_by, ()))))
        self._plain = self._mark_of_untyped()
        backs = list(dict.fromkeys(record.fields["back"] for record in records if "back" in record.fields))
        # Where most backs differ, as answers do, a colour for each would only mark the cards.
        self._back_marks = (
            marks_for(backs) if len(backs) <= _MOST_BACKS and all(len(each) < 30 for each in backs) else {}
        )
        self._has_text = bool(roles & {"text", "flavor"} or self._notes)
        self._footed = "id" in roles
        self.fields = ["text", "type", "cost", "flavor", "color", "icon", "back", *texts]
        taken = {*texts, "art", "back"}
        self._aliases = {alias: each.field for each in deck.columns for alias in each.aliases if alias not in taken}
        self._shades: dict[str, str] = {}
        across = size.width - 2 * self._frame.side + 3 * self._frame.unit
        self._tile_width = (
            round(min(across / max(1, len(self._scores)) - self._frame.unit, 26 * self._frame.unit), 2) - 0.01
        )
        self._size = self._usual_size(records)

    def _sort(self, columns: Sequence[Column], texts: dict[str, list[str]]) -> None:
        """A few short values are scores on tiles, more are a table, and long ones are paragraphs."""
        longest = {each: max(len(text) + 99 * ("\n" in text) for text in texts[each.field]) for each in columns}
        letters = self._frame.letters
        scores = [
            each for each in columns if longest[each] <= _SCORE and re.search("[0-9]", "".join(texts[each.field]))
        ]
        fit = len(scores) <= _MOST_SCORES and all(len(each.label) <= letters / len(scores) - 2.5 for each in scores)
        self._scores = scores if fit else []
        widths = {
            each: 0.85 * len(each.label) + 1.15 * longest[each] + 2.5 for each in columns if each not in self._scores
        }
        self._facts = [each for each in widths if longest[each] <= _FACT and widths[each] <= letters]
        self._notes = [each for each in widths if each not in self._facts]
        wanted = 1 if len(self._facts) in (0, 1, 3) else 2 if len(self._facts) <= 12 else 3
        self._across = min(wanted, int(letters / max((widths[each] for each in self._facts), default=letters)))

    def _mark_of_untyped(self) -> Mark:
        """It differs from deck to deck, and owes nothing to the others in the run."""
        if self._marks:
            return Mark("grey" if all(each.color != "grey" for each in self._marks.values()) else "ink", "dot", "rays")
        turn = 0 if self._deck.kind == CARDS else zlib.crc32(self._deck.kind.encode()) % 9
        return marks_for([*map(str, range(turn)), self._deck.title])[self._deck.title]._replace(motif="rays")

    def _usual_size(self, records: Sequence[Record]) -> float:
        """Text is set in one size, that of a card with more words than most. Fuller cards go smaller."""
        by_length = sorted(records, key=lambda record: sum(len(block.text) for block in self._blocks(record)))
        if not by_length:
            return self._frame.largest
        return max(
            self._frame.comfortable, self._plan(by_length[len(records) * 3 // 4], self._frame.largest)["card_text_size"]
        )

    def _values(self, record: Record, columns: Sequence[Column]) -> list[Value]:
        return [Value(each.label, text) for each in columns if (text := _printed(record, each.field))]

    def _blocks(self, record: Record) -> list[Block]:
        lead = "name" if self._titled else "text"
        blocks = [Block(_printed(record, lead), 1.15)] if self._poster else [Block(_printed(record, "text"), 1)]
        blocks += [Block(f"**{label}:** {value}", 1) for label, value in self._values(record, self._notes)]
        return [block for block in (*blocks, Block(_printed(record, "flavor"), 0.94)) if block.text]

    def _plan(self, record: Record, size: float) -> Scope:
        facts = math.ceil(len(self._values(record, self._facts)) / self._across)
        return self._frame.plan(
            self._blocks(record),
            size,
            self._theme,
            facts=facts,
            scores=bool(self._values(record, self._scores)),
            most=(math.ceil(len(self._facts) / self._across), bool(self._scores)),
            footed=self._footed,
            art=record.art is not None,
            lead=("name" if self._titled else "text") if self._poster else None,
            has_text=self._has_text,
        )

    def _shade(self, color: str) -> str:
        """The colour, dark enough for lettering."""
        if color not in self._shades:
            try:
                levels = self._theme.ink(color)
            except BadValueError:
                levels = (0, 0, 0)
            scale = min(0.8, _DARK / max(0.01, 0.3 * levels[0] + 0.59 * levels[1] + 0.11 * levels[2]))
            self._shades[color] = "#" + bytes(round(level * scale * 255) for level in levels).hex()
        return self._shades[color]

    def variables(self, record: Record, checked: Scope) -> Scope:
        """`checked` holds its `color` and `icon` if they are sound."""
        fields, kind = record.fields, _printed(record, self._typed_by)
        mark, back = self._marks.get(_family(kind), self._plain), fields.get("back")
        color, name = checked["color"] or mark.color, fields["name"] if self._is_titled(record) else None
        back_mark = self._back_marks.get(back or "", Mark("navy", "sparkle", ""))
        back_art = self._deck.backs.get(record.id)
        scope = {name: Constants(value) for name, value in fields.items() if isinstance(value, dict)}
        aliases = {alias: scope.get(field, checked[field]) for alias, field in self._aliases.items()}
        return {
            **aliases,
            **scope,
            "name": name,
            **self._frame.variables,
            **self._plan(record, self._size),
            "card_lead": (name if self._titled else _printed(record, "text")) or "" if self._poster else None,
            "card_text": "" if self._poster else _printed(record, "text"),
            "card_flavor": _printed(record, "flavor"),
            "card_type": kind,
            "card_cost": _printed(record, "cost") if self._has_coin else "",
            "card_number": fields.get("id", ""),
            "card_scores": tuple(self._values(record, self._scores)),
            "card_tile_width": self._tile_width,
            "card_facts": _rows(self._values(record, self._facts), self._across),
            "card_notes": tuple(self._values(record, self._notes)),
            "card_color": color,
            "card_shade": self._shade(color),
            "card_icon": mark.icon,
            "card_motif": mark.motif,
            "card_emblem": checked["icon"] or (name and suggested(name)[0]) or (mark.icon if mark.is_apt else None),
            "back_art": back_art and ImageFile(back_art, str(back)),
            "back_color": back_mark.color,
            "back_icon": back_mark.icon,
        }

    def _is_titled(self, record: Record) -> bool:
        node = record.origin.at("name").node
        return isinstance(node, Scalar) and node.text.strip() not in (("", "~", "null") if node.plain else ("",))
