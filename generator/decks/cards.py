"""One table or YAML list, read as cards."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from generator.decks.art import ArtFinder, names_an_image
from generator.decks.columns import HIDDEN, ROLES, VALUE, choose_columns, usual_role, variable
from generator.decks.own_schema import ANYTHING, TEXT, unmatched
from generator.diagnostics import LimitError, Place, Report, brief, counted, listed, nearest, suggest
from generator.packs import limits
from generator.packs.nodes import Fields, Node, Origin, Scalar, Series
from generator.packs.own_kinds import Batch, Column
from generator.packs.schema import Json, Schema

_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,14}")
_SHARED = {role: {"$ref": f"#/$defs/{role}"} for role in ("count", "id", "art", "art_fit", "art_focus", "icon")}
_ROLE_NAMES = {"name": "title", "color": "colour", "flavor": "flavour", "art_fit": "art fit", "art_focus": "art focus"}
_AUTOMATIC: Json = {"properties": {}, "required": [], "additionalProperties": {**TEXT, ANYTHING: True}}


class Card(NamedTuple):
    fields: dict[str, Any]
    origin: Origin
    art: Path | None
    back: Path | None


def shown(value: Any) -> str:
    """Any value as a card prints it."""
    if isinstance(value, dict):
        return ", ".join(f"{key} {shown(each)}" for key, each in value.items())
    if isinstance(value, list | tuple):
        parts = [shown(each) for each in value]
        return ("\n" if any(part.endswith((".", "!", "?")) for part in parts) else ", ").join(parts)
    return "" if value is None else str(value)


def _untyped(node: Node) -> Any:
    """With no schema to say otherwise, a value is text unless it is exactly a whole number."""
    if isinstance(node, Scalar):
        text = unicodedata.normalize("NFC", node.text.strip())
        return int(text) if _WHOLE.fullmatch(text) else text
    if isinstance(node, Series):
        return [_untyped(item) for item in node.items]
    return {key: _untyped(value) for key, value in node.values.items()}


def _as_fields(card: Origin, heading: str) -> Fields:
    """A card may be just its words."""
    node = card.node
    return node if isinstance(node, Fields) else Fields(node.line, node.column, {heading: node}, {}, False)


class CardReader:
    def __init__(self, batch: Batch, schema: Json | None, roles: Mapping[str, str], report: Report) -> None:
        """`roles` are those that the kind's `columns` fix, by the variable of each heading."""
        self._batch, self._report, self._given = batch, report, schema or _AUTOMATIC
        self.finder = ArtFinder(batch.cards[0].source.path.parent, batch.root)
        wordy = any(len(text) > 32 for card in batch.cards if isinstance(card.node, Scalar) for _, text in card.texts())
        self._nodes = [_as_fields(card, "text" if wordy else "name") for card in batch.cards]
        values: dict[str, list[str]] = {}
        self._places: dict[str, Place] = dict(batch.header or {})
        for card, node in zip(batch.cards, self._nodes, strict=True):
            for heading, value in node.values.items():
                text = value.text.strip() if isinstance(value, Scalar) else shown(_untyped(value))
                values.setdefault(heading, []).extend([text] if text else [])
                if heading not in self._places:
                    self._places[heading] = card.key_place(heading)
                    if len(values) > limits.TABLE_COLUMNS:
                        message = f"these cards are past the limit of {limits.TABLE_COLUMNS} different fields"
                        raise LimitError.at(self._places[heading], message)
        self._names = self._matched(list(values))
        """The schema's name for each heading that is read."""
        named: dict[str, list[str]] = {name: [] for name in self._given["properties"]}
        for heading, name in self._names.items():
            named.setdefault(name, []).extend(values[heading])
        self._headings = {name: heading for heading, name in self._names.items()}
        self.headings = list(dict.fromkeys([*(batch.header or ()), *values]))
        self.nameable = [*self.headings, *self._standing_fields()]
        """What the kind's `columns` may name."""
        fixed = {
            name: roles[key]
            for name in named
            for key in map(variable, (name, self._headings.get(name, name)))
            if key in roles
        }
        for name, part in self._given["properties"].items():
            # A number or a list is no title, unless its name says so.
            if part["type"] != "string" and not usual_role(name):
                fixed.setdefault(name, VALUE)
        self.columns = {
            name: self._labelled(name, each) for name, each in choose_columns(named, fixed, self.finder).items()
        }
        self._parts = {name: self._part(name, column) for name, column in self.columns.items()}
        self._loose = {name for name, part in self._parts.items() if part.get(ANYTHING)}
        document = {"type": "object", "properties": self._parts, "required": self._given["required"]}
        self._schema = Schema(document)
        self._by_title = not any(each.role == "art" for each in self.columns.values())
        self._found_by_title = 0

    def _matched(self, headings: list[str]) -> dict[str, str]:
        fields = self._given["properties"]
        spellings = {
            **{f"/{usual_role(name)}": name for name in reversed(fields) if usual_role(name)},
            **{variable(part["title"]): name for name, part in fields.items() if "title" in part},
            **{variable(name): name for name in fields},
        }
        names = {heading: heading for heading in headings if heading in fields}
        for spelt in (variable, lambda heading: f"/{usual_role(heading)}"):
            for heading in headings:
                if heading not in names and (name := spellings.get(spelt(heading))) and name not in names.values():
                    names[heading] = name
        for heading in (each for each in headings if each not in names):
            if self._given["additionalProperties"] or usual_role(heading) in ("count", "id"):
                names[heading] = heading
                continue
            message = f"this kind's schema has no field called `{brief(heading)}`"
            hint = suggest(heading, fields) if nearest(heading, fields) else "Add it to the schema's `properties`."
            self._report.error("unknown-field", self._places[heading], message, hint)
            if (near := nearest(heading, fields)) and near not in names.values():
                names[heading] = near
        return {heading: names[heading] for heading in headings if heading in names}

    def _standing_fields(self) -> Iterator[str]:
        """The schema's fields that are more than the old names of columns."""
        fields, present = self._given["properties"], set(map(variable, self.headings))
        # A list has no header, so a field that no card uses is only suspect beside one that the schema lacks.
        optional = not self._batch.header and all(name in fields for name in self._headings)
        for name, part in fields.items():
            if optional or "default" in part or ("title" in part and variable(part["title"]) in present):
                yield name

    def _labelled(self, name: str, column: Column) -> Column:
        title = self._given["properties"].get(name, {}).get("title")
        return column._replace(label=title) if title else column

    def _part(self, name: str, column: Column) -> Json:
        """What playpress itself reads keeps its own limits, whatever the schema allows."""
        own: Json = self._given["properties"].get(name) or self._given["additionalProperties"] or TEXT
        if column.role == "count":
            bounds = {"minimum": max(0, own.get("minimum", 0)), "maximum": min(1000, own.get("maximum", 1000))}
            return {**_SHARED["count"], **bounds, **({"default": own["default"]} if "default" in own else {})}
        if column.role == "name" and own["type"] in ("integer", "number"):
            return own
        if column.role in (*_SHARED, "name", "color", "back"):
            kept = {
                key: value for key, value in own.items() if own["type"] == "string" and key not in (ANYTHING, "type")
            }
            return {**_SHARED.get(str(column.role), TEXT), **kept}
        return own

    def cards(self) -> Iterator[Card | None]:
        """None for one that is too faulty to use."""
        missing = [
            f"`{name}`"
            for name in self._given["required"]
            if name not in self._headings and "default" not in self._parts[name]
        ]
        if missing and self._batch.header:
            message = f"this table needs a column for {listed(missing)}, which its schema requires"
            self._report.error("missing-field", next(iter(self._batch.header.values())), message)
            yield None
            return
        for card, node in zip(self._batch.cards, self._nodes, strict=True):
            yield self._card(Origin(card.source, self._renamed(node, self._names)))

    def _renamed(self, node: Fields, names: Mapping[str, str]) -> Fields:
        values = {names[key]: value for key, value in node.values.items() if key in names}
        keys = {names[key]: value for key, value in node.keys.items() if key in names}
        return Fields(node.line, node.column, values, keys, node.inline)

    def _card(self, written: Origin) -> Card | None:
        node = written.node
        assert isinstance(node, Fields)
        names = {name: column.field for name, column in self.columns.items()}
        origin = Origin(written.source, self._renamed(node, names))
        title = origin.at("name").node
        report = self._report.about(brief(title.text, 80) or None if isinstance(title, Scalar) else None)
        loose = {name: each for name, each in node.values.items() if name in self._loose}
        for name, each in loose.items():
            # `text: {heart} Heal` and `text: {heart}` are slips for text, which the schema's reader explains.
            if isinstance(each, Series) or (
                isinstance(each, Fields) and all(text for _, text in Origin(written.source, each).texts())
            ):
                node.values[name] = Scalar(each.line, each.column, "-", False, each.line, each.column)
        values = self._schema.read(written, report, "this card")
        if values is None:
            return None
        for path, text, part in unmatched(values, {"properties": self._parts}) if self._given is not _AUTOMATIC else ():
            message = f"`{path[0]}` should match the pattern `{brief(part['x-pattern'])}`, but it is `{brief(text)}`"
            report.error("bad-value", written.place(*path), message, part.get("description"))
        values.update({name: _untyped(each) for name, each in loose.items() if name in values})
        fields = {names[name]: value for name, value in values.items() if value not in ("", [], {})}
        if "name" in fields:
            fields["name"] = str(fields["name"])
        if re.fullmatch("[0-9a-fA-F]{6}", fields.get("color", "")):
            fields["color"] = f"#{fields['color']}"
        return Card(fields, origin, self._art(fields, origin, report), self._back(fields, origin, report))

    def _art(self, fields: dict[str, Any], origin: Origin, report: Report) -> Path | None:
        if "art" in fields:
            return self.finder.find(fields["art"]) or self.finder.needed(fields["art"], origin.place("art"), report)
        path = self.finder.find(fields["name"].replace("/", " ")) if self._by_title and "name" in fields else None
        if path:
            fields["art"] = path.name
            self._found_by_title += 1
        return path

    def _back(self, fields: dict[str, Any], origin: Origin, report: Report) -> Path | None:
        return back_image(fields["back"], self.finder, origin.at("back"), report) if "back" in fields else None

    def choices(self) -> Iterator[str]:
        """Once the cards are read."""
        quoted: dict[str | None, list[str]] = {}
        for name, heading in self._headings.items():
            quoted.setdefault(self.columns[name].role, []).append(f"`{brief(heading)}`")
        chosen = [f"{_ROLE_NAMES.get(role, role)} from {quoted[role][0]}" for role in ROLES if role in quoted]
        chosen += [f"art for {counted(self._found_by_title, 'card')} by title"] if self._found_by_title else []
        yield from [f"It takes the {listed(chosen)}."] if chosen else []
        for role, what in ((None, "Shown as labelled values"), (HIDDEN, "Not printed")):
            yield from [f"{what}: {listed(quoted[role])}."] if role in quoted else []


def back_image(text: str, finder: ArtFinder, origin: Origin, report: Report) -> Path | None:
    """A back is an image if there is one of that name, and else words."""
    return finder.find(text) or (finder.needed(text, origin.place(), report) if names_an_image(text) else None)
