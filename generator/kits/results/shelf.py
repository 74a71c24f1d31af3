"""The packs that results are judged against: as their kit printed them, or else as they are now."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import FaultError, Report, UsageError, nearest
from generator.games import GAMES
from generator.games.editions import edition
from generator.games.loading import game_of, read_playable
from generator.kits import ledger
from generator.kits.bags import Bags
from generator.kits.results.rows import Row, workbooks_in
from generator.kits.snapshots import pack_of
from generator.read.model import Pack, make_id
from generator.write.earlier import manifest_at
from generator.write.manifest import NAME, Json, skim
from generator.write.output import reprints_in, root_of


class Version(NamedTuple):
    """What a game was played with."""

    key: str
    version: str | None
    printing: int
    """From 1, where a pack was changed and printed again under the same version."""
    pack: Pack
    is_exact: bool
    """Whether the pack is as it was played, and so can be simulated."""
    slots: Sequence[Json] = ()
    """Those that the kit simulated with it."""
    language: str | None = None


class Shelf:
    def __init__(self, files: Sequence[Path], named: Sequence[str], report: Report) -> None:
        packs = read_playable(named, Report(), passing=True) if named else []
        self._present: dict[str, Pack | None] = {each.key: each for each in packs}
        self._sources: dict[str, str] = {game: game for game in GAMES}
        self._printed: dict[int, Pack | None] = {}
        self._houses: dict[tuple[Pack, str | None], Pack] = {}
        roots = {file: root_of(file.parent).resolve() for file in files}
        self._kits = {root: self._printings(root, report) for root in dict.fromkeys(roots.values())}
        kits = [each for each in self._kits.values() if each]
        # A copy that lies somewhere else belongs to the only kit that there is.
        self._kit_of = {file: self._kits[root] or (kits[0] if len(kits) == 1 else []) for file, root in roots.items()}

    def _printings(self, root: Path, report: Report) -> list[Bags]:
        """The last, and then those that it replaced, from the newest."""
        written = [each / NAME for each in (*reversed(reprints_in(root).values()), root) if (each / NAME).is_file()]
        last = [manifest_at(root)] if written else []
        # An older one would credit games to the wrong version. A sound file of some other kind is no kit's.
        for path in (each for each in last if "kit" in skim(each) or (not skim(each) and workbooks_in(root))):
            ledger.read_bags(path, report)
        paths = list(dict.fromkeys([*last, *written, *sorted(root.glob("history/*.json"), reverse=True)]))
        for path in reversed(paths):
            folder = root if path.parent.name == "history" else path.parent
            for each in (ledger.read(path) or {}).get("packs", ()):
                self._sources[each["id"]] = each["source"] if each["source"] in GAMES else str(folder / each["source"])
        return list(filter(None, map(ledger.bags_at, paths)))

    def kit(self, file: Path) -> Bags | None:
        return next(iter(self._kit_of[file]), None)

    def present(self, key: str) -> Pack | None:
        if key not in self._present:
            self._present[key] = None
            with suppress(UsageError, FaultError):
                if key in self._sources:
                    self._present[key] = read_playable([self._sources[key]], Report(), passing=True)[0]
        return self._present[key]

    def house(self, version: Version) -> Pack:
        """The pack whose look and words a report takes."""
        now, report = self.present(version.key), Report()
        pack = now if now and now.game == version.pack.game else version.pack
        if (pack, version.language) not in self._houses:
            translated = edition(pack, version.language, report)
            self._houses[pack, version.language] = pack if report.failed else translated
        return self._houses[pack, version.language]

    def find(self, row: Row) -> list[Version]:
        """The likeliest first. Raises ValueError with the cure."""
        kits = self._kit_of[row.path]
        snapshots = [each for kit in kits for each in reversed(kit.snapshots)]
        keys = {make_id(each["name"]): each["id"] for each in snapshots}
        keys |= {make_id(key): key for key in (*self._sources, *self._present, *(each["id"] for each in snapshots))}
        keys |= {
            make_id(pack.name): key for key, pack in self._present.items() if pack and make_id(pack.name) not in keys
        }
        keys |= {make_id(old): each["id"] for each in snapshots for old in each.get("earlier_ids", ())}
        name = make_id(row.text("pack"))
        key = keys.get(name) or keys.get(nearest(name, keys) or "") or ""
        now, own = self.present(key), [each for each in snapshots if each["id"] == key]
        typed = _version(row.text("version"), [*(each["version"] for each in own), now.version if now else None])
        snapshot = _in_the_bag(row, kits, key, typed) or next((e for e in own if e["version"] == typed), None)
        snapshot = snapshot or (own[0] if typed is None and len({each["version"] for each in own}) == 1 else None)
        key = snapshot["id"] if snapshot else key
        found = [self._as_printed(snapshot, kits, now)] if snapshot else []
        typed = snapshot["version"] if snapshot else typed
        found += [Version(key, typed, 1, now, typed in (now.version, None))] if now else []
        versions = [each for each in found if each and game_of(each.pack).hosting()]
        if not versions:
            raise ValueError("Keep the spreadsheet beside its kit's manifest, or name the pack's folder with --pack.")
        return versions

    def _as_printed(self, snapshot: Json, kits: Sequence[Bags], now: Pack | None) -> Version | None:
        if id(snapshot) not in self._printed:
            self._printed[id(snapshot)] = pack_of(snapshot, now)
        kit = next(each for each in kits if any(snapshot is other for other in each.snapshots))
        slots = [
            each
            for each in kit.slots.values()
            if each["snapshots"] and kit.snapshots[each["snapshots"][-1]] is snapshot
        ]
        namesakes = [
            each for each in kit.snapshots if (each["id"], each["version"]) == (snapshot["id"], snapshot["version"])
        ]
        digests = list(dict.fromkeys(each.get("digest") for each in namesakes))
        printed, printing = self._printed[id(snapshot)], digests.index(snapshot.get("digest")) + 1
        if (pack := printed or now) is None:
            return None
        key, version = snapshot["id"], snapshot["version"]
        return Version(key, version, printing, pack, printed is not None, slots, snapshot.get("language"))


def _in_the_bag(row: Row, kits: Sequence[Bags], key: str, typed: str | None) -> Json | None:
    """A spreadsheet gives the version that a run was to have when it was written. A reprint may have come since."""
    for kit in kits:
        slot = row.slot_in(kit)
        had: list[Json] = [kit.snapshots[number] for number in slot["snapshots"]] if slot else []
        if any(each["id"] == key and typed in (None, each["version"]) for each in had):
            return had[-1]
    return None


def _version(text: str, known: Sequence[str | None]) -> str | None:
    """`v1.2` is 1.2, and so is the number 1.2 that a spreadsheet made of 1.20."""
    bare = re.sub(r"(?i)^v(ersion)? ?(?=[0-9])", "", text)
    if same := [each for each in known if each in (text, bare)]:
        return same[0]
    numbered = (each for each in known if each and re.fullmatch(r"[0-9]+\.[0-9]+", each))
    return next((each for each in numbered if each.rstrip("0").rstrip(".") == bare.replace(",", ".")), bare or None)
