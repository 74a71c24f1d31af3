"""Starting points: a short, commented file of each kind, with the schema that gives completion in editors."""

from __future__ import annotations

import csv
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import NamedTuple

import yaml

from generator.author.schemas import encode, schema_documents
from generator.diagnostics import Report, UsageError, brief
from generator.games import GAMES, USUAL
from generator.games.game import Starter
from generator.games.loading import read_packs
from generator.read.bundled import CONTENT
from generator.read.discovery import YAML_SUFFIXES, yaml_file
from generator.read.file_names import DEVICES, as_text
from generator.read.model import make_id
from generator.read.tables.writers import workbook
from generator.write.output import write_stamped

PACK, KIT, GAME = "pack", "kit", "game"

_LONGEST = 60
_SHARED = CONTENT / "starters"


class Started(NamedTuple):
    path: Path
    """The file to edit."""
    pack: Path
    """What to give the commands."""
    id: str
    trial: str | None = None
    """A command to try it with."""


def file_stem(name: str) -> str:
    """One that every system takes, and that no other file of a pack has by custom."""
    stem = re.sub(r"[^\w-]+", "-", make_id(name)).strip("-")[:_LONGEST]
    if not stem:
        raise UsageError(f"`{brief(name)}` has no letters to name a file with.")
    return f"my-{stem}" if stem in (*DEVICES, PACK, *GAMES) else stem


def start(kind: str, name: str, folder: Path, game: str | None = None) -> Started:
    """Writes nothing if the file is there already."""
    name = as_text(name)
    name = " ".join(Path(name).stem.split() if Path(name).suffix.lower() in YAML_SUFFIXES else name.split())
    starters = {each.id: each.starter for each in GAMES.values() if each.starter}
    if kind == PACK:
        game = game or USUAL
        return _start_pack(name, folder / file_stem(name), game, starters[game])
    if kind == GAME:
        return _start_game(name, folder / file_stem(name))
    path, in_pack = folder / f"{file_stem(name)}.yaml", yaml_file(folder, PACK) is not None
    if kind == KIT:
        write_new({path: _filled(_SHARED / f"{KIT}.yaml", KIT, name=name)}, folder, [KIT])
        return Started(path, path, make_id(name))
    kinds = {GAMES[each].format.singular(k): (each, k) for each in starters for k in GAMES[each].kinds}
    own_game, plural = kinds[kind]
    packs = read_packs([folder], Report()) if in_pack else []
    for other in [game, *(pack.game for pack in packs)]:
        if other and other != own_game:
            raise UsageError(f"A {kind} belongs to {own_game}, not to {other}. Make it in another folder, with -o.")
    text = _filled(starters[own_game].folder / f"{kind}.yaml", plural, name=name)
    # In a pack with an encoding of its own, only a byte-order mark says that a file is Unicode.
    is_marked = any(pack.header.has("encoding") for pack in packs)
    write_new({path: text.encode("utf-8-sig" if is_marked else "utf-8")}, folder, [plural])
    return Started(path, folder if in_pack else path, make_id(name), starters[own_game].trials.get(plural))


def _start_pack(name: str, folder: Path, game: str, starter: Starter) -> Started:
    head = _filled(_SHARED / f"{PACK}.yaml", PACK, name=name, game=game, kind=starter.kind, rule=starter.rule)
    example = starter.folder / f"{GAMES[game].format.singular(starter.kind)}.yaml"
    record = _filled(example, starter.kind, name=starter.name)
    write_new({folder / f"{PACK}.yaml": head, folder / f"{starter.kind}.yaml": record}, folder, [PACK, starter.kind])
    return Started(folder / f"{PACK}.yaml", folder, make_id(starter.name))


def _start_game(name: str, folder: Path) -> Started:
    """A copy of the example, with its tables as one workbook."""
    example, files = _SHARED / GAME, dict[Path, str | bytes]()
    sheets: dict[str, list[list[str | int]]] = {}
    for path in sorted(example.rglob("*.*")):
        text = path.read_text(encoding="utf-8")
        if path.suffix == ".csv":
            sheets[path.stem] = [[int(e) if e.isdecimal() else e for e in row] for row in csv.reader(text.splitlines())]
        else:
            # A PO file's strings are quoted as JSON's are.
            files[folder / path.relative_to(example)] = text.replace('"$name"', json.dumps(name, ensure_ascii=False))
    files[folder / f"{PACK}.yaml"] = _filled(example / f"{PACK}.yaml", PACK, name=name)
    files[folder / "cards.xlsx"] = workbook(dict(sorted(sheets.items(), key=lambda each: -len(each[1]))))
    write_new(files, folder, [PACK])
    return Started(folder / "cards.xlsx", folder, make_id(name), "box {pack}")


def quoted(name: str) -> str:
    """As YAML, in quotes only where it needs them."""
    try:
        plain = yaml.safe_load(f"name: {name}") == {"name": name}
    except yaml.YAMLError:
        plain = False
    return name if plain else json.dumps(name, ensure_ascii=False)


def _filled(path: Path, schema: str, *, name: str, **blanks: str) -> str:
    text = Template(path.read_text(encoding="utf-8"))
    body = text.substitute(blanks, name=quoted(name))
    return f"# yaml-language-server: $schema=./schemas/{schema}.schema.json\n{body}"


def write_new(files: Mapping[Path, str | bytes], folder: Path, schemas: list[str]) -> None:
    """The files, which must not exist, and these schemas in the folder's `schemas/` unless it has them."""
    documents = schema_documents(schemas)
    wanted = {folder / "schemas" / f"{name}.schema.json": encode(each) for name, each in documents.items()}
    missing = {path: text for path, text in wanted.items() if not os.path.lexists(path)}
    whole = {path: each.encode() if isinstance(each, str) else each for path, each in {**files, **missing}.items()}
    write_stamped(whole, Report(), replacing=False)
