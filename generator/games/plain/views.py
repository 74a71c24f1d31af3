"""What a deck's layout gets besides a card's fields: its colour and emblem, and its values sorted for printing."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from generator.diagnostics import brief
from generator.games.plain.cards import shown
from generator.games.plain.costs import fits_coin, prices_for
from generator.games.plain.marks import Mark, added_colors, back_mark, colors_like, deck_marks, marks_for, suggested
from generator.games.plain.planning import Block, Frame, ems, letters_in
from generator.games.plain.tokens import LARGEST_TOKEN, Tokens, TokenWords
from generator.games.plain.values import Arrangement, Value, length
from generator.read.model import Deck, Record
from generator.read.nodes import Scalar
from generator.read.own_kinds import UNPRINTED_ID, CardSize, Column
from generator.read.tables.headings import folded
from generator.typeset.expressions import Constants, Scope
from generator.typeset.face import hex_of, lightness
from generator.typeset.faults import BadValueError
from generator.typeset.images import ImageError, ImageFile
from generator.typeset.markup import may_have_markup, without_markup
from generator.typeset.text import FLOOR
from generator.typeset.theme import Theme
from generator.typeset.units import MM

PLANNED = {
    f"card_{each}"
    for each in ("text_size", "words", "align", "filled", "picture", "pictured", "foot", "deck", "row", "gap")
}
"""The variables that take measuring a card's words."""

_DARK = 0.34
_UNPRINTED = {"count", "id", "back", "art_fit", "art_focus"}
"""What a deck of finished pictures may have beside them."""
_MOST_CROPPED = 0.03
"""Of a finished picture, so that one made for a card of nearly this size leaves no white line."""
_BLEEDS = (3.175, 3.048, 3.0)
"""What print shops' templates have, in millimetres: 1/8 in, 36 pixels at 300 dpi, and 3 mm."""


class Finished(NamedTuple):
    """How a picture that is a whole face lies on its card."""

    fit: str
    is_turned: bool
    bleed: float = 0
    """How far past the cut it was drawn, in millimetres."""


class DeckLabel(NamedTuple):
    name: str
    color: str


def _printed(record: Record, field: str) -> str:
    """As it was typed, where a schema has made a number or a truth of it."""
    value = record.fields.get(field)
    if field == "name" and may_have_markup(typed := record.typed(field)):
        # The record's own name has lost its markup.
        return typed
    if isinstance(value, bool | float) and isinstance(node := record.origin.at(field).node, Scalar):
        return node.text.strip()
    return shown(value)


def _family(text: str) -> str:
    """`Creature — Elf` and `creature: Orc` are both creatures."""
    text = without_markup(text)
    for mark in ("—", "–", " - ", ":", ",", "(", "/"):
        text = text.partition(mark)[0] or text
    return text.strip().casefold()


class DeckView:
    def __init__(
        self,
        deck: Deck,
        size: CardSize,
        theme: Theme,
        decks: Mapping[str, Deck],
        needs: Container[str],
        *,
        is_planned: bool,
    ) -> None:
        """`decks` are all of its pack's. Nothing is moved to a variable that is not among its front's `needs`.

        Unless it `is_planned`, no face reads the variables in `PLANNED`, and one card's serve for all.
        """
        self._deck, self._theme = deck, theme
        records = list(deck.records.values())
        texts = {each.field: [text for r in records if (text := _printed(r, each.field))] for each in deck.columns}
        shown_columns = [each for each in deck.columns if each.role != "hidden" and texts[each.field]]
        roles = {each.role for each in shown_columns}
        # A colour's name may matter in play, and colour never carries meaning alone.
        named_colors = "color" in roles and not any(text.startswith("#") for text in texts["color"])
        self._typed_by = "color" if named_colors and "type" not in roles else "type"
        frame, titled = Frame.of(size), "name" in roles
        costs: dict[str, set[str]] = {}
        for record in records:
            if "cost" in roles and (cost := _printed(record, "cost")):
                costs.setdefault(cost, set()).add(self._title(record))
        self._prices = prices_for(costs, frame, theme) if titled and "card_price" in needs else {}
        self._has_coin = bool(costs) and all(each in self._prices or fits_coin(each, frame, theme) for each in costs)
        labelled = {None, "cost" * (not self._has_coin), "color" * (named_colors and "type" in roles)}
        roomy = titled and not roles & {"text", "flavor"} and not any(record.art for record in records)
        values = {each: texts[each.field] for each in shown_columns if each.role in labelled}
        self._arranged = arranged = Arrangement.of(values, frame.letters, roomy=roomy)
        self._has_text = bool(roles & {"text", "flavor"} or arranged.notes)
        headed = "text" in roles or arranged.notes or len(values) > 1 or self._prices
        self._lead = "text" if not titled else None if headed else "name"
        """On a card with no header, the field that is printed large."""
        self._is_finished = roles - _UNPRINTED == {"art"}
        self._most = arranged.rows(len(arranged.facts)), bool(arranged.scores)
        self._frame = frame.with_rows(self._most[0], arranged.spare) if roomy and not self._has_text else frame
        self._tight = replace(frame, is_tight=True)
        # Colours and emblems go by the words as they were written, so every edition has the same.
        types = dict.fromkeys(filter(None, (_printed(each.original or each, self._typed_by) for each in records)))
        added = added_colors(theme.colors)
        self._chosen = {each: added.get(folded(each)) or added.get(folded(_family(each))) for each in types}
        """The colours that the theme names after types."""
        taken_colors = colors_like(set(self._chosen.values()), theme.colors)
        self._marks = marks_for(dict.fromkeys(map(_family, types)), taken_colors)
        self._marks |= {
            name: mark._replace(icon=name, is_apt=True)
            for name, mark in self._marks.items()
            if theme.icons.is_file(name)
        }
        titles = {kind: each.title for kind, each in decks.items() if each.records or kind == deck.kind}
        own = deck_marks(titles)[deck.kind]
        grey = "ink" if any(each.color == "grey" for each in self._marks.values()) else "grey"
        self._plain = Mark(grey, "daisy", "rays") if self._marks else own
        several = "card_deck" in needs and sum(bool(each.records) for each in decks.values()) > 1
        self._label = DeckLabel(self._short_title(), own.color) if several else None
        self._type_label = next((each.label for each in deck.columns if each.role == self._typed_by), "")
        self._is_numbered = deck.setting("number") is not None
        self._footed = self._has_ids = any(each.role == "id" and each.heading != UNPRINTED_ID for each in shown_columns)
        self._footed |= self._is_numbered
        self.fields = ["text", "type", "cost", "flavor", "color", "icon", "back", *texts]
        taken = {*texts, "art", "back"}
        self._aliases = {alias: each.field for each in deck.columns for alias in each.aliases if alias not in taken}
        self._shades: dict[str, str] = {}
        share = (size.width - 2 * frame.side + 3 * frame.unit) / max(1, len(arranged.scores)) - frame.unit
        self._tile_width = round(min(share, 26 * frame.unit), 2) - 0.01
        self._size = self._usual_size(records if is_planned else ())
        self._any_plan = None if is_planned or not records else self._plan(records[0], self._size)
        self._tokens = None
        if "card_token" in needs and max(size.width, size.height) <= LARGEST_TOKEN:
            said = list(map(self._token_words, records))
            tokens = Tokens(size, theme, said, typed_by_color=self._typed_by == "color")
            self._tokens = tokens if all(map(tokens.front, said)) else None
        self._places = {card.id: place for place, card in enumerate((each for each in records if each.count), 1)}

    def _short_title(self) -> str:
        """It has about half of the foot."""
        frame, title = self._frame, self._deck.title
        room = (frame.size.width - 2 * frame.side) * 0.55 * MM / max(FLOOR, 6.5 * frame.unit)
        shorter = (brief(title, most) for most in range(40, 3, -1))
        return next((each for each in shorter if ems(each, "body", self._theme) <= room), "")

    def _token_words(self, record: Record) -> TokenWords:
        arranged, written = self._arranged, self._title(record.original or record)
        roles = ("cost" * self._has_coin, "text", "flavor", "id" * self._has_ids)
        values = [Value("", text) for role in roles if (text := _printed(record, role))]
        values += self._values(record, (*arranged.scores, *arranged.facts, *arranged.notes))
        given = record.art or record.fields.get("icon")
        emblem = given or (written.isascii() and "{" not in written and suggested(written)[0])
        return TokenWords(self._title(record), _printed(record, self._typed_by), tuple(values), emblem, bool(given))

    def _number(self, record: Record) -> str:
        place = f"{self._places.get(record.id, 0)}/{len(self._places)}" if self._is_numbered else ""
        return " · ".join(filter(None, [record.fields.get("id", "") if self._has_ids else "", place]))

    def _finished(self, art: ImageFile) -> Finished:
        size = self._frame.size
        try:
            picture = self._theme.art(art)
        except ImageError:
            # The layout reports it.
            return Finished("contain", is_turned=False)
        if not (picture.is_vector or art._fit):
            # Only the exact size of a template tells that a picture has bleed.
            for dpi, bleed, is_turned in product((300, 600, 1200), _BLEEDS, (False, True)):
                sides = (size.height, size.width) if is_turned else (size.width, size.height)
                across, down = ((side + 2 * bleed) * dpi / 25.4 for side in sides)
                if max(abs(picture.width - across), abs(picture.height - down)) <= 1:
                    return Finished("cover", is_turned, bleed)
        upright, turned = (
            picture.width / picture.height * each for each in (size.height / size.width, size.width / size.height)
        )
        misfits = [1 - min(ratio, 1 / ratio) for ratio in (upright, turned)]
        is_turned = not size.shape and misfits[1] < misfits[0] - _MOST_CROPPED
        return Finished("cover" if size.shape or misfits[is_turned] <= _MOST_CROPPED else "contain", is_turned)

    def _usual_size(self, records: Sequence[Record]) -> float:
        """Text is set in one size, that of a card with more words than most. Fuller cards go smaller."""
        by_length = sorted(records, key=lambda record: letters_in(self._blocks(record), self._theme))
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
        blocks = [Block(_printed(record, self._lead or "text"), 1.15 if self._lead else 1)]
        blocks += [Block(f"**{label}:** {value}" if label else value, 1) for label, value in self._notes(record)]
        return [block for block in (*blocks, Block(_printed(record, "flavor"), 0.94)) if block.text]

    def _plan(self, record: Record, size: float) -> Scope:
        """The deck's name gives way to words that need its room, and then the space between them does."""
        label, bare = self._label, self._label if self._footed else self._label and self._label._replace(name="")
        for frame, tab in ((self._frame, label), (self._frame, bare), (self._tight, bare)):
            plan, fits = frame.plan(
                self._blocks(record),
                size,
                self._theme,
                facts=self._arranged.rows(len(self._values(record, self._arranged.facts))),
                scores=bool(self._values(record, self._arranged.scores)),
                most=self._most,
                footed=self._footed or bool(tab and tab.name),
                art=record.art is not None,
                lead=self._lead,
                has_text=self._has_text,
            )
            if fits:
                break
        return {**frame.variables, **plan, "card_deck": tab}

    def _shade(self, color: str) -> str:
        """The colour, dark enough for lettering."""
        if color not in self._shades:
            try:
                levels = self._theme.ink(color)
            except BadValueError:
                levels = (0, 0, 0)
            scale = min(0.8, _DARK / max(0.01, lightness(levels)))
            self._shades[color] = hex_of(level * scale for level in levels)
        return self._shades[color]

    def variables(self, record: Record, checked: Scope) -> Scope:
        """`checked` holds its `color` and `icon` if they are sound."""
        written = record.original or record
        fields, kind = record.fields, _printed(written, self._typed_by)
        mark, back = self._marks.get(_family(kind), self._plain), written.fields.get("back")
        color = checked["color"] or self._chosen.get(kind) or mark.color
        name, cost = self._title(record) or None, _printed(record, "cost")
        facts, across = self._values(record, self._arranged.facts), self._arranged.across
        back_art = (path := self._deck.backs.get(record.id)) and ImageFile(path, str(back))
        tokens = self._tokens if back and not back_art else None
        scope: Scope = {name: Constants(value) for name, value in fields.items() if isinstance(value, dict)}
        scope["name"] = name
        aliases = {alias: scope.get(field, checked[field]) for alias, field in self._aliases.items()}
        return {
            **aliases,
            **scope,
            **(self._any_plan or self._plan(record, self._size)),
            "card_lead": (name if self._lead == "name" else _printed(record, "text")) or "" if self._lead else None,
            "card_text": "" if self._lead else _printed(record, "text"),
            "card_flavor": _printed(record, "flavor"),
            "card_type": self._type(record)[0],
            "card_cost": cost if self._has_coin and cost not in self._prices else "",
            "card_price": self._prices.get(cost),
            "card_token": self._tokens and self._tokens.front(self._token_words(record)),
            "card_finished": self._finished(checked["art"]) if self._is_finished and checked["art"] else None,
            "card_number": self._number(record) if self._footed else "",
            "card_index": self._places.get(record.id, 0),
            "card_total": len(self._places),
            "card_rest": "",
            "card_scores": tuple(self._values(record, self._arranged.scores)),
            "card_tile_width": self._tile_width,
            "card_facts": tuple(tuple(facts[start : start + across]) for start in range(0, len(facts), across)),
            "card_notes": tuple(self._notes(record)),
            "card_color": color,
            "card_shade": self._shade(color),
            "card_icon": mark.icon,
            "card_motif": mark.motif,
            "card_emblem": checked["icon"]
            or (name and suggested(written.name)[0])
            or (mark.icon if mark.is_apt else None),
            "back_art": back_art,
            "back_finished": back_art and self._finished(back_art),
            "back_token": tokens and tokens.back(fields["back"], has_emblem=bool(suggested(str(back))[0])),
            "back_shade": back and self._shade(back_mark(back).color),
            "back_color": back and back_mark(back).color,
            "back_icon": back and back_mark(back).icon,
        }

    def _title(self, record: Record) -> str:
        node = record.origin.at("name").node
        is_titled = isinstance(node, Scalar) and node.text.strip() not in (("", "~", "null") if node.plain else ("",))
        return _printed(record, "name") if is_titled else ""
