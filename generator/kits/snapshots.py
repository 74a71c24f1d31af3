"""A pack as it was printed, kept in the kit's manifest so that results are judged against it ever after."""

from __future__ import annotations

import hashlib
import json
import tempfile
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from generator.diagnostics import Report
from generator.games.loading import checked, read_packs
from generator.kits.bags import Swap
from generator.read.model import Pack, make_id
from generator.read.own_kinds import CARDS
from generator.typeset.library import Library
from generator.typeset.typesetter import Typesetter
from generator.write.manifest import Json

_PICTURES = ("art", "art_fit", "art_focus")


def snapshot_of(typesetter: Typesetter, key: str, printed: Collection[tuple[str, str]], seats: str) -> Json:
    """`printed` has the kind and id of each record in the bags, and `seats` is the kind that players pick from."""
    pack = typesetter.pack
    whole = {kind: {id: each.fields for id, each in own.items()} for kind, own in pack.records.items()}
    snapshot = {
        **pack.about,
        "id": key,
        "language": pack.language,
        "digest": _digest([pack.rules.values, whole]),
        "seats_digest": seats_digest(pack, seats),
        "rules": pack.rules.values,
        "records": _playable(typesetter, printed),
    }
    if stated := {key: str(each) for key, each in pack.play._asdict().items() if each and key != "checks"}:
        snapshot["play"] = stated
    # As it will be read back, so that the two compare.
    return dict(json.loads(json.dumps(snapshot)))


def has_changed(was: Json, now: Json, swaps: Sequence[Swap]) -> bool:
    """Whether the tables will play another game. `swaps` are those of its game's pieces."""
    reasons = {each.change.reason for each in swaps if each.piece["pack"] == now["id"]}
    pairs = (
        (fields, was["records"].get(kind, {}).get(id))
        for kind, own in now["records"].items()
        for id, fields in own.items()
    )
    is_edited = (
        was.get("digest") != now["digest"]
        and swaps
        and (("look" in reasons and not was.get("is_partial")) or any(old not in (None, new) for new, old in pairs))
    )
    return bool(was["rules"] != now["rules"] or is_edited or (reasons and was["version"] != now["version"]))


def with_more_printed(was: Json, now: Json) -> Json:
    records = {kind: own | was["records"].get(kind, {}) for kind, own in now["records"].items()}
    ids = sorted({was["id"], *was.get("earlier_ids", ())} - {now["id"]})
    return {**now, **was, "id": now["id"], "earlier_ids": ids, "records": records, "seats_digest": now["seats_digest"]}


def seats_digest(pack: Pack, kind: str) -> str:
    return _digest(sorted(id for id, each in pack.records.get(kind, {}).items() if each.count))


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


def _playable(typesetter: Typesetter, printed: Collection[tuple[str, str]]) -> dict[str, dict[str, Json]]:
    """The game's own records, those printed, and any that these name. An author's other drafts stay private."""
    pack = typesetter.pack
    all_records = [each for kind, own in pack.records.items() if kind not in pack.decks for each in own.values()]
    kept = [each for each in all_records if each in pack.bundled.own or (each.kind, each.id) in printed]
    private = set(all_records) - set(kept)
    for record in (each for each in kept if private):
        named = {make_id(text) for text in _texts((record.original or record).fields)}
        kept += (found := [each for each in private if each.id in named or make_id(each.name) in named])
        private.difference_update(found)
    records: dict[str, dict[str, Json]] = {kind: {} for kind in pack.records if kind not in pack.decks}
    for record in (each for each in all_records if each not in private):
        layout = typesetter.layout_of(record) if record not in pack.bundled.own else None
        shown = typesetter.printed(record.kind, layout)(record.fields) if layout else record.fields
        # Prose that the layout leaves off the piece plays no part.
        unsaid = {name: "…" for name, text in record.fields.items() if name not in shown and " " in _only_text(text)}
        # Tables know a record by its translated name, and other records by its id or the name that it was given.
        written = record.original or record
        name = record.name if make_id(written.name) == record.id else written.name
        records[record.kind][record.id] = {**written.fields, **unsaid, "name": name}
    return records


def _only_text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from _texts([*value, *value.values()])
    elif isinstance(value, Iterable):
        yield from (text for each in value for text in _texts(each))


def pack_of(snapshot: Json, present: Pack | None) -> Pack | None:
    """It is read as any stored pack is. None if it cannot be. The `present` one fills the gaps of a partial one."""
    import yaml

    def written(id: str, fields: Mapping[str, Any]) -> Json:
        return {**{name: value for name, value in fields.items() if name not in _PICTURES}, "id": id}

    is_partial, records = snapshot.get("is_partial"), snapshot["records"]
    if is_partial and present:
        now = {kind: {id: each.fields for id, each in present.records[kind].items()} for kind in records}
        records = {kind: now[kind] | own for kind, own in records.items()}
    kinds = {kind: [written(*each) for each in own.items()] for kind, own in records.items()}
    base = {"extends" if is_partial and not present else "game": snapshot["game"]}
    head = {"name": snapshot["name"], **base, "version": snapshot["version"], "rules": snapshot["rules"]}
    if snapshot["game"] is None:
        head |= {"kinds": {CARDS: {}}, **{key: each.lower() for key, each in snapshot.get("play", {}).items()}}
        head |= {"cooperative": "cooperative" in head}
    with tempfile.TemporaryDirectory() as folder:
        # Through JSON, since YAML writes no kind of text but the plain one.
        plain = json.loads(json.dumps({key: each for key, each in {**head, **kinds}.items() if each}))
        text = yaml.safe_dump(plain, sort_keys=False)
        Path(folder, "pack.yaml").write_text(text, encoding="utf-8")
        packs = read_packs([Path(folder)], report := Report())
    if is_partial and not report.failed:
        checked(packs[0], Library(report))
    return None if report.failed else packs[0]
