"""What a deck's layout gets besides a card's fields: its colour and emblem, and its values sorted for printing."""

from __future__ import annotations

import zlib
from collections.abc import Sequence

from generator.decks.cards import shown
from generator.decks.marks import Mark, added_colors, back_mark, colors_like, hex_of, marks_for, suggested
from generator.decks.planning import Block, Frame
from generator.decks.values import Arrangement, Value, length
from generator.layout.expressions import Constants, Scope
from generator.layout.images import ImageFile
from generator.layout.theme import BadValueError, Theme
from generator.packs.model import Record
from generator.packs.nodes import Scalar
from generator.packs.own_kinds import CARDS, CardSize, Column, Deck
from generator.packs.tables.headings import folded

_COIN = 3
"""The most characters in a cost on its coin."""
_DARK = 0.34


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
        self._has_coin = "cost" in roles and max(map(length, texts["cost"])) <= _COIN
        labelled = {None, "cost" * (not self._has_coin), "color" * (named_colors and "type" in roles)}
        frame, self._titled = Frame.of(size), "name" in roles
        roomy = self._titled and not roles & {"text", "flavor"} and not any(record.art for record in records)
        values = {each: texts[each.field] for each in shown_columns if each.role in labelled}
        self._arranged = arranged = Arrangement.of(values, frame.letters, roomy=roomy)
        self._has_text = bool(roles & {"text", "flavor"} or arranged.notes)
        self._poster = not self._titled or ("text" not in roles and not arranged.notes and len(values) < 2)
        self._most = arranged.rows(len(arranged.facts)), bool(arranged.scores)
        self._frame = frame.with_rows(self._most[0], arranged.spare) if roomy and not self._has_text else frame
        types, added = dict.fromkeys(texts.get(self._typed_by, ())), added_colors(theme.colors)
        self._chosen = {each: added.get(folded(each)) or added.get(folded(_family(each))) for each in types}
        """The colours that the theme names after types."""
        taken_colors = colors_like(set(self._chosen.values()), theme.colors)
        self._marks = marks_for(dict.fromkeys(map(_family, types)), taken_colors)
        self._plain = self._mark_of_untyped()
        self._type_label = next((each.label for each in deck.columns if each.role == self._typed_by), "")
        self._footed = "id" in roles
        self.fields = ["text", "type", "cost", "flavor", "color", "icon", "back", *texts]
        taken = {*texts, "art", "back"}
        self._aliases = {alias: each.field for each in deck.columns for alias in each.aliases if alias not in taken}
        self._shades: dict[str, str] = {}
        share = (size.width - 2 * frame.side + 3 * frame.unit) / max(1, len(arranged.scores)) - frame.unit
        self._tile_width = round(min(share, 26 * frame.unit), 2) - 0.01
        self._size = self._usual_size(records)

    def _mark_of_untyped(self) -> Mark:
        """It differs from deck to deck, and owes nothing to the others in the run."""
        if self._marks:
            return Mark(
                "grey" if all(each.color != "grey" for each in self._marks.values()) else "ink", "daisy", "rays"
            )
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

    def _type(self, record: Record) -> tuple[str, list[Value]]:
        """One that is too long for its label is a paragraph instead."""
        text = _printed(record, self._typed_by)
        fits = length(text) <= self._frame.letters * (0.6 if self._frame.size.shape else 0.9)
        return (text, []) if fits else ("", [Value(self._type_label, text)])

    def _notes(self, record: Record) -> list[Value]:
        return [*self._type(record)[1], *self._values(record, self._arranged.notes)]

    def _blocks(self, record: Record) -> list[Block]:
        lead = "name" if self._titled else "text"
        blocks = [Block(_printed(record, lead), 1.15)] if self._poster else [Block(_printed(record, "text"), 1)]
        blocks += [Block(f"**{label}:** {value}", 1) for label, value in self._notes(record)]
        return [block for block in (*blocks, Block(_printed(record, "flavor"), 0.94)) if block.text]

    def _plan(self, record: Record, size: float) -> Scope:
        return self._frame.plan(
            self._blocks(record),
            size,
            self._theme,
            facts=self._arranged.rows(len(self._values(record, self._arranged.facts))),
            scores=bool(self._values(record, self._arranged.scores)),
            most=self._most,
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
            self._shades[color] = hex_of(level * scale for level in levels)
        return self._shades[color]

    def variables(self, record: Record, checked: Scope) -> Scope:
        """`checked` holds its `color` and `icon` if they are sound."""
        fields, kind = record.fields, _printed(record, self._typed_by)
        mark, back = self._marks.get(_family(kind), self._plain), fields.get("back")
        color = checked["color"] or self._chosen.get(kind) or mark.color
        name = fields["name"] if self._is_titled(record) else None
        facts, across = self._values(record, self._arranged.facts), self._arranged.across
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
            "card_type": self._type(record)[0],
            "card_cost": _printed(record, "cost") if self._has_coin else "",
            "card_number": fields.get("id", ""),
            "card_scores": tuple(self._values(record, self._arranged.scores)),
            "card_tile_width": self._tile_width,
            "card_facts": tuple(tuple(facts[start : start + across]) for start in range(0, len(facts), across)),
            "card_notes": tuple(self._notes(record)),
            "card_color": color,
            "card_shade": self._shade(color),
            "card_icon": mark.icon,
            "card_motif": mark.motif,
            "card_emblem": checked["icon"] or (name and suggested(name)[0]) or (mark.icon if mark.is_apt else None),
            "back_art": back_art and ImageFile(back_art, str(back)),
            "back_color": back and back_mark(back).color,
            "back_icon": back and back_mark(back).icon,
        }

    def _is_titled(self, record: Record) -> bool:
        node = record.origin.at("name").node
        return isinstance(node, Scalar) and node.text.strip() not in (("", "~", "null") if node.plain else ("",))
