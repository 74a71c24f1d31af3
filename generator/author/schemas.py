"""Schemas for editors: one for each kind of file, each standing alone."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from generator.diagnostics import Report
from generator.games import GAMES, slot_fields
from generator.games.plain import PLAIN_GAME
from generator.read.contents import SETTINGS
from generator.read.header import kit_schema, pack_schema
from generator.read.model import Format
from generator.read.own_kinds import CARDS
from generator.read.schema import Json, Schema
from generator.typeset.written import layout_schema
from generator.write.output import write_stamped
from generator.write.profiles import profile_schema
from generator.write.seals import BLANK, SCHEMA_STAMP, sealed_json


def schema_documents(only: Collection[str] | None = None) -> dict[str, Json]:
    formats = [game.format for game in GAMES.values()]
    definitions: Json = {}
    sections: Json = {}
    for form in formats:
        for kind in form.kinds:
            items = _pooled(form, kind, definitions)
            sections[kind] = {"description": f"A list of {kind}.", "type": "array", "items": items}
    for key in SETTINGS:
        having = [*formats, PLAIN_GAME.format] if key == "words" else formats
        choices = [_pooled(form, key, definitions) for form in having]
        sections[key] = {"description": f"Changes to the game's {key}.", "anyOf": choices}
    pack = pack_schema(tuple(GAMES))

    def file_of(title: str, description: str, keys: Sequence[str], required: Sequence[str]) -> Json:
        properties = {**pack.body["properties"], **{key: sections[key] for key in keys}}
        whole = {
            **pack.body,
            "title": title,
            "description": description,
            "required": required,
            "properties": properties,
        }
        return Schema({**whole, "$defs": {**pack.definitions, **definitions}}).document

    documents = {key: file_of(key.capitalize(), f"A file of {key}.", [key], [key]) for key in sections}
    sections[CARDS] = {"description": "A deck of your own. Its cards may have any fields.", "type": "array"}
    documents["content"] = file_of("Content", "A file of several kinds.", list(sections), [])
    documents["pack"] = file_of("Pack", pack.body["description"], list(sections), ["name"])
    documents["layout"] = layout_schema().document
    documents["kit"] = kit_schema(slot_fields()).document
    documents["printer"] = profile_schema().document
    stamp = {"$comment": f"{SCHEMA_STAMP} {BLANK}"}
    wanted = {name: each for name, each in documents.items() if only is None or name in only}
    return {name: sealed_json({"$schema": each["$schema"], **stamp, **each}) for name, each in wanted.items()}


def _pooled(form: Format, name: str, definitions: Json) -> Json:
    """The schema's body. Its definitions join the pool, under longer names if any would replace another's."""
    body, own = form.schema(name).body, form.schema(name).definitions
    if any(definitions.get(key, part) != part for key, part in own.items()):
        prefix = f"{form.game}-{name}-"
        body, own = json.loads(json.dumps([body, own]).replace('"#/$defs/', f'"#/$defs/{prefix}'))
        own = {prefix + key: part for key, part in own.items()}
    definitions.update(own)
    return body


def encode(document: Json) -> str:
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def write_schemas(documents: Mapping[str, Json], folder: Path) -> list[Path]:
    files = {folder / f"{name}.schema.json": encode(document).encode() for name, document in documents.items()}
    write_stamped(files, Report())
    return list(files)
