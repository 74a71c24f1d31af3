"""What was printed before, as the folder or the manifest that `--since` names has it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

from generator.diagnostics import FaultError, Place, Report, UsageError
from generator.read.model import Pack
from generator.read.source import shown
from generator.typeset.typesetter import RULEBOOK, TONIGHT, Typesetter
from generator.write import manifest
from generator.write.changes import Key, changes_between, key_of
from generator.write.manifest import AFTER_REPRINT, NAME, Json
from generator.write.output import reprints_in

_PRINTED = "printed"
"""In a folder's manifest: all that has come from the folder, where that is more than its files now hold."""


def manifest_at(path: Path) -> Path:
    """A folder stands for its last manifest: its own, unless a reprint came after that."""
    found = _last_in(path) if path.is_dir() else path
    if not found.is_file():
        raise UsageError(f"--since {shown(found)}: there is no such file. Name the folder of what you printed.")
    return found


def _last_in(folder: Path) -> Path:
    # One that was killed has no manifest.
    reprints = {number: each / NAME for number, each in reprints_in(folder).items() if (each / NAME).is_file()}
    if not reprints:
        return folder / NAME
    own, newest = manifest.skim(folder / NAME), reprints[max(reprints)]
    if isinstance(own.get(AFTER_REPRINT), int):
        is_older = own[AFTER_REPRINT] < max(reprints)
    else:
        is_older = not own or _was_reprinted(folder, reprints.values())
    return newest if is_older else folder / NAME


def _was_reprinted(folder: Path, reprints: Collection[Path]) -> bool:
    """For a manifest that does not give its place among the reprints: whether any of them came after it."""
    own, later = manifest.read(folder / NAME), [manifest.skim(each) for each in reprints]
    # Whatever names its source is newer than such a manifest, and a folder with no history was built only once.
    if any("source" in each for each in later) or not (folder / "history").is_dir():
        return True
    if own is None or not manifest.is_comparable(own):
        return (folder / NAME).stat().st_mtime_ns <= max(each.stat().st_mtime_ns for each in reprints)
    full = {entry["file"] for entry in own["files"] if not entry["partial"]}
    starts = _by_key(own["pieces"]), _by_key(each for each in own["pieces"] if each["file"] in full)
    sound = [each for each in map(manifest.read, reprints) if each and manifest.is_comparable(each)]
    return any(_leads_to(start, reprint) for start in starts for reprint in sound)


def _leads_to(pieces: Mapping[Key, Json], reprint: Json) -> bool:
    """Whether the reprint's changes are those from these pieces."""
    listed = {key_of(each): each for each in reprint.get("changes", ()) if manifest.holds(each, kind=str, id=str)}
    found = {(each.kind, each.id): each for each in changes_between(pieces.values(), reprint["pieces"])}
    return found.keys() == listed.keys() and all(
        [edit.before for edit in found[key].edits] == [edit.get("before") for edit in listed[key].get("edits", ())]
        for key in found.keys() & pieces.keys()
    )


def _by_key(pieces: Iterable[Json]) -> dict[Key, Json]:
    return {key_of(piece): piece for piece in pieces}


def without_unprinted(found: Json, typesetter: Typesetter) -> Json:
    """A manifest that names no source lists every field, printed or not. No new output may repeat the others."""
    if found.get("source"):
        return found
    pack, typesetter = typesetter.pack, typesetter.unheard()

    def cleared(piece: Json) -> Json:
        kind, fields = piece["kind"], piece["fields"] if manifest.holds(piece, fields=dict) else {}
        sample = next(iter(pack.records.get(kind, {}).values()), None)
        if layout := sample and typesetter.layout_of(sample):
            return {**piece, "fields": typesetter.printed(kind, layout)(fields)}
        return {**piece, "fields": {name: fields[name] for name in ("name", "count") if name in fields}}

    return {**found, "pieces": list(map(cleared, found["pieces"]))}


def refuse_manifest(path: Path, of: str, report: Report) -> NoReturn:
    message = f"this is not the whole manifest of {of}, or it comes from a newer playpress"
    hint = "Name the folder of the PDFs that you printed, its manifest.json, or one in history/ there. A draft is none."
    report.error("bad-manifest", Place(shown(path)), message, hint)
    raise FaultError(report.diagnostics)


@dataclass(frozen=True)
class Printing:
    """The game on the table, as a manifest lists it."""

    pack: Json
    rules: Json | None
    pieces: Mapping[Key, Json]
    source: str | None

    @classmethod
    def of(cls, found: Json) -> Printing:
        # Tonight's game is a cut-down set of its own, and no part of the box.
        evenings = {entry["file"] for entry in found["files"] if entry.get("kind") == TONIGHT}
        pieces = _by_key(manifest.decoded(each) for each in found["pieces"] if each.get("file") not in evenings)
        return cls(found["pack"], found.get("rules"), pieces, found.get("source"))

    @classmethod
    def read(cls, path: Path, report: Report) -> Printing:
        found = _comparable(manifest_at(path), of_folder=path.is_dir())
        if found is None:
            refuse_manifest(manifest_at(path), "a build", report)
        printing = cls.of(found)
        if not printing.pieces and any(entry.get("kind") == TONIGHT for entry in found["files"]):
            raise UsageError("That manifest lists only tonight's game. Print it afresh with --players.")
        return printing

    @classmethod
    def in_folder(cls, folder: Path, typesetter: Typesetter) -> Printing | None:
        found = _comparable(_last_in(folder), of_folder=True)
        return cls.of(without_unprinted(found, typesetter)) if found else None

    def without_unprinted(self, typesetter: Typesetter) -> Printing:
        found = without_unprinted({"source": self.source, "pieces": self.pieces.values()}, typesetter)
        return replace(self, pieces=_by_key(found["pieces"]))

    def with_more(self, composed: Json, printed: Sequence[Json], whole_kinds: Collection[str], pack: Pack) -> Printing:
        """Once some pieces have been `printed` again. Each takes the place of its like, and spares add nothing."""
        pieces = {
            (kind, id): each
            for (kind, id), each in self.pieces.items()
            if not (kind in whole_kinds and kind in pack.records and id not in pack.records[kind])
        }
        for key, new in Printing.of({**composed, "pieces": printed}).pieces.items():
            old = pieces.get(key)
            same = old and (old["hash"], old["fields"].get("count")) == (new["hash"], new["fields"].get("count"))
            pieces[key] = old if old and same and key[0] not in whole_kinds else new
        about, rules = (composed["pack"], composed["rules"]) if RULEBOOK in whole_kinds else (self.pack, self.rules)
        return replace(self, pack=about, rules=rules, pieces=pieces)

    def noted_in(self, composed: Json) -> Json:
        if (
            not changes_between(self.pieces.values(), Printing.of(composed).pieces.values())
            and self.rules == composed["rules"]
        ):
            return composed
        pieces = [{**each, **manifest.nowhere()} for each in self.pieces.values()]
        return {**composed, _PRINTED: {"pack": self.pack, "rules": self.rules or {}, "pieces": pieces}}

    def choose(self, typesetters: Sequence[Typesetter]) -> Typesetter:
        """A pack given alone may have been renamed since."""
        same_game = [each for each in typesetters if each.pack.about["game"] == self.pack["game"]]
        named = [each for each in same_game if each.pack.key == self.pack["id"] or len(typesetters) == 1]
        if not named:
            given = ", ".join(each.pack.key for each in typesetters)
            raise UsageError(f"That manifest is of the pack `{self.pack['id']}`, not of {given}. Name its pack.")
        return named[0]


def _comparable(path: Path, *, of_folder: bool) -> Json | None:
    found = manifest.read(path)
    if found and of_folder and manifest.holds(found.get(_PRINTED), pieces=list):
        found = {**found, **found[_PRINTED]}
    return found if found and manifest.is_comparable(found) and not found.get("draft") else None
