"""What was printed before, as the manifest that `--since` names has it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from generator.diagnostics import FaultError, Place, Report, UsageError
from generator.packs.source import shown
from generator.pipeline.delivery import reprints_in
from generator.pipeline.tonight import TONIGHT
from generator.pipeline.typesetter import Typesetter
from generator.press import manifest
from generator.press.changes import Key, key_of
from generator.press.manifest import Json


def manifest_at(path: Path) -> Path:
    """A folder stands for what was last printed into it: its newest reprint, unless it was built again after that."""
    if path.is_dir():
        # One that was killed has no manifest.
        whole = [each for _, each in sorted(reprints_in(path).items()) if (each / manifest.NAME).is_file()]
        own, reprint = path / manifest.NAME, [path, *whole][-1] / manifest.NAME
        newer = not (own.is_file() and own.stat().st_mtime_ns > reprint.stat().st_mtime_ns)
        path = reprint if newer else own
    if not path.is_file():
        raise UsageError(f"--since {shown(path)}: there is no such file. Name the manifest.json of what you printed.")
    return path


def refuse_manifest(path: Path, of: str, report: Report) -> NoReturn:
    message = f"this is not the whole manifest of {of}, or it comes from a newer playpress"
    hint = "Name the manifest.json beside the PDFs that you printed, or one in history/ there."
    report.error("bad-manifest", Place(shown(path)), message, hint)
    raise FaultError(report.diagnostics)


@dataclass(frozen=True)
class Printing:
    """The game on the table, as a manifest lists it."""

    pack: Json
    rules: Json | None
    pieces: Mapping[Key, Json]

    @classmethod
    def read(cls, path: Path, report: Report) -> Printing:
        found = manifest.read(path := manifest_at(path))
        if found is None or not manifest.is_comparable(found):
            refuse_manifest(path, "a build", report)
        # Tonight's game is a cut-down set of its own, and no part of the box.
        evenings = {entry["file"] for entry in found["files"] if entry.get("kind") == TONIGHT}
        pieces = {key_of(piece): piece for piece in found["pieces"] if piece["file"] not in evenings}
        if evenings and not pieces:
            raise UsageError("That manifest lists only tonight's game. Print it afresh with --players.")
        return cls(found["pack"], found.get("rules"), pieces)

    def choose(self, typesetters: Sequence[Typesetter]) -> Typesetter:
        """A pack given alone may have been renamed since."""
        same_game = [each for each in typesetters if each.pack.about["game"] == self.pack["game"]]
        named = [each for each in same_game if each.pack.key == self.pack["id"] or len(typesetters) == 1]
        if not named:
            given = ", ".join(each.pack.key for each in typesetters)
            raise UsageError(f"That manifest is of the pack `{self.pack['id']}`, not of {given}. Name its pack.")
        return named[0]
