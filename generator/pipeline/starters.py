"""Starting points: a short, commented file of each kind, with the schema that gives completion in editors."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import NamedTuple

import yaml

from generator.diagnostics import Report, UsageError, brief, singular
from generator.games import GAMES
from generator.packs.bundled import CONTENT
from generator.packs.discovery import YAML_SUFFIXES, yaml_file
from generator.packs.model import make_id
from generator.pipeline.reading import read_packs
from generator.pipeline.schemas import encode, schema_documents
from generator.press.output import write_stamped

PACK, KIT = "pack", "kit"

_RESERVED = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]|pack")
_LONGEST = 60
_IN_A_PACK = {
    "frenzy": ("template", "My First Fighter", "healing_cost: 4"),
    "imbroglio": ("quest", "My First Quest", "challenge_per_player: 120"),
}
"""For each game: what a new pack starts with, its name, and a rule to show how one is changed."""


class Started(NamedTuple):
    path: Path
    """The file to edit."""
    pack: Path
    """What to give the commands."""
    id: str


def _kinds() -> dict[str, tuple[str, str]]:
    return {singular(kind): (kind, game.id) for game in GAMES.values() for kind in game.format.kinds}


def file_stem(name: str) -> str:
    """One that every system takes, and that no other file of a pack has by custom."""
    stem = re.sub(r"[^\w-]+", "-", make_id(name)).strip("-")[:_LONGEST]
    if not stem:
        raise UsageError(f"`{brief(name)}` has no letters to name a file with.")
    return f"my-{stem}" if _RESERVED.fullmatch(stem) or stem in GAMES else stem


def start(kind: str, name: str, folder: Path, game: str | None = None) -> Started:
    """Writes nothing if the file is there already."""
    name = " ".join(Path(name).stem.split() if Path(name).suffix.lower() in YAML_SUFFIXES else name.split())
    if kind == PACK:
        return _start_pack(name, folder / file_stem(name), game or "imbroglio")
    path, in_pack = folder / f"{file_stem(name)}.yaml", yaml_file(folder, PACK) is not None
    if kind == KIT:
        write_new({path: _filled(KIT, KIT, name=name)}, folder, [KIT])
        return Started(path, path, make_id(name))
    own_game = _kinds()[kind][1]
    for other in [game, *(pack.game for pack in read_packs([folder], Report()))] if in_pack else [game]:
        if other and other != own_game:
            raise UsageError(f"A {kind} belongs to {own_game}, not to {other}. Make it in another folder, with -o.")
    write_new({path: _record(kind, name)}, folder, [_kinds()[kind][0]])
    return Started(path, folder if in_pack else path, make_id(name))


def _start_pack(name: str, folder: Path, game: str) -> Started:
    kind, first, rule = _IN_A_PACK[game]
    plural = _kinds()[kind][0]
    files = {
        folder / f"{PACK}.yaml": _filled(PACK, PACK, name=name, game=game, kind=plural, rule=rule),
        folder / f"{plural}.yaml": _record(kind, first),
    }
    write_new(files, folder, [PACK, plural])
    return Started(folder / f"{PACK}.yaml", folder, make_id(first))


def _record(kind: str, name: str) -> str:
    return _filled(kind, _kinds()[kind][0], name=name)


def quoted(name: str) -> str:
    """As YAML, in quotes only where it needs them."""
    try:
        plain = yaml.safe_load(f"name: {name}") == {"name": name}
    except yaml.YAMLError:
        plain = False
    return name if plain else json.dumps(name, ensure_ascii=False)


def _filled(starter: str, schema: str, *, name: str, **blanks: str) -> str:
    text = Template((CONTENT / "starters" / f"{starter}.yaml").read_text(encoding="utf-8"))
    body = text.substitute(blanks, name=quoted(name))
    return f"# yaml-language-server: $schema=./schemas/{schema}.schema.json\n{body}"


def write_new(files: Mapping[Path, str | bytes], folder: Path, schemas: list[str]) -> None:
    """The files, which must not exist, and these schemas in the folder's `schemas/` unless it has them."""
    documents = schema_documents()
    wanted = {folder / "schemas" / f"{name}.schema.json": encode(documents[name]) for name in schemas}
    missing = {path: text for path, text in wanted.items() if not os.path.lexists(path)}
    whole = {path: each.encode() if isinstance(each, str) else each for path, each in {**files, **missing}.items()}
    write_stamped(whole, [], Report())
