"""Which folder of the output is each pack's. It stays with its source for as long as that exists."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from os import PathLike
from pathlib import Path

from generator.diagnostics import Place, Report, UsageError
from generator.read.discovery import is_file, yaml_file
from generator.read.file_names import portable
from generator.read.model import Pack, make_id
from generator.read.source import shown
from generator.write import routes
from generator.write.manifest import NAME, Json, holds, skim
from generator.write.output import root_of


class Folders:
    def __init__(self, output: Path, names: Sequence[str | PathLike[str]], games: Mapping[str, Path]) -> None:
        """`names` are the packs as they were asked for, and `games` has each game's own."""
        self.output, self._games = output, games
        files = [Path(name) for name in names if Path(name).suffix and is_file(Path(name))]
        self._lone = next((path for path in files if not _is_pack_file(path)), None)

    def assigned(self, packs: Sequence[Pack]) -> list[Pack]:
        """Each with its folder's name as its key. Those that have a folder keep it, whatever their order."""
        keys: dict[Pack, str] = {}
        for choose in (self._own, self._vacant):
            for pack in (each for each in packs if each not in keys):
                if key := choose(pack, {each.casefold() for each in keys.values()}):
                    keys[pack] = key
        return [pack if keys[pack] == pack.key else replace(pack, key=keys[pack]) for pack in packs]

    def of(self, pack: Pack) -> Path:
        return self.output / pack.key

    def source(self, pack: Pack, output: Path | None = None) -> str:
        """As its manifests give it."""
        is_game = (pack.original or pack).base is None
        return pack.game if is_game else routes.route(output or self.output, self._path(pack))

    def refuse_if_taken(self, pack: Pack, report: Report) -> None:
        """For when the folder is locked, since another run may have chosen it too."""
        if self._holder(self.of(pack), pack) not in (None, self.source(pack)):
            message = "another pack of the same name has just been written here"
            report.error("cannot-write", Place(shown(self.of(pack))), message, "Try again, for a folder of its own.")

    def refuse_comparing(self, pack: Pack, source: object, printed: Iterable[Json], path: Path) -> None:
        """`source` is that of the manifest at `path`, which may lie where it was written or have been copied."""
        if not isinstance(source, str):
            return
        for output in (root_of(path.resolve().parent).parent, self.output):
            if source == self.source(pack, output):
                return
            if other := self._found(source, output):
                if self._grew_from(other, pack, printed):
                    return
                whose, own = source if source in self._games else shown(other), self.of(pack)
                cure = f"Its own output is {shown(own)}." if own.is_dir() else "Leave --since out to print it whole."
                renew = "" if source in self._games else f" If it takes the place of {whose}, move that away first."
                raise UsageError(
                    f"That manifest is of {whose}, and {shown(self._path(pack))} is another pack. {cure}{renew}"
                )

    def _found(self, source: str, output: Path) -> Path | None:
        return self._games.get(source) or routes.follow(output, source)

    def _path(self, pack: Pack) -> Path:
        """Its folder, or its first file."""
        head = pack.header.source.path
        return head.parent if _is_pack_file(head) else self._lone or head

    def _stem(self, pack: Pack) -> str:
        if (pack.original or pack).base is None:
            return pack.game
        path = self._path(pack)
        name = Path(os.path.normpath(path.absolute())).name if path.is_dir() else path.stem
        return (portable(unicodedata.normalize("NFC", name)) or "pack") + f"-{pack.edition}" * bool(pack.edition)

    def _namesakes(self, pack: Pack) -> list[Path]:
        """The folders that it could have been given, in order. Case counts for nothing, as on some disks."""
        numbered = re.compile(rf"{re.escape(self._stem(pack).casefold())}(-[0-9]+)?")
        with suppress(OSError):
            found = [each for each in self.output.iterdir() if numbered.fullmatch(routes.folded(each.name))]
            return sorted(found, key=lambda each: (len(each.name), each.name))
        return []

    def _holder(self, folder: Path, pack: Pack) -> str | None:
        """The source that has the folder, if it still exists."""
        for found in (each for each in _manifests(folder) if holds(each, source=str)):
            if (found["pack"].get("edition") or "") != pack.edition and self._found(found["source"], self.output):
                return "another edition"
            if found["source"] == self.source(pack):
                return self.source(pack)
            if other := self._found(found["source"], self.output):
                return self.source(pack) if self._grew_from(other, pack, found["pieces"]) else str(found["source"])
        return None

    def _grew_from(self, file: Path, pack: Pack, printed: Iterable[Json]) -> bool:
        """`new deck market.csv` moves the work into `market/`, and leaves the file that it copied."""
        folder = self._path(pack).resolve()
        is_beside = file.is_file() and folder.is_dir() and file.parent == folder.parent
        return is_beside and make_id(file.stem) == make_id(folder.name) and _in_common(printed, pack) > 0

    def _own(self, pack: Pack, taken: set[str]) -> str | None:
        source = self.source(pack)
        return next((each.name for each in self._namesakes(pack) if self._holder(each, pack) == source), None)

    def _vacant(self, pack: Pack, taken: set[str]) -> str:
        """The likeliest of those whose source has moved or is not known, or else a new one."""
        stem, likeness = self._stem(pack), dict[str, int]()
        for folder in self._namesakes(pack):
            found, name = next(_manifests(folder), None), routes.folded(folder.name)
            if found is None or name in taken:
                continue
            shared, usual = _in_common(found["pieces"], pack), name in (stem.casefold(), pack.key.casefold())
            if holds(found, source=str):
                free = usual or routes.end_alike(found["source"], self.source(pack))
            else:
                free = usual and bool(shared or not _is_of_another(found, pack))
            if free and not self._holder(folder, pack):
                likeness[folder.name] = shared
            else:
                taken = taken | {name}
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        likeliest = max(likeness, key=likeness.__getitem__, default=None)
        return likeliest or next(name for name in names if name.casefold() not in taken)


def _is_pack_file(path: Path) -> bool:
    return path.stem.lower() == "pack" and path == yaml_file(path.parent, "pack")


def _manifests(folder: Path) -> Iterator[Json]:
    """That of the build, and then those of the exports, reprints and draft."""
    for path in (folder / NAME, *sorted(folder.glob(f"*/{NAME}"))):
        if holds(found := skim(path), pack=dict, pieces=list):
            yield {**found, "pieces": [each for each in found["pieces"] if holds(each, kind=str, id=str)]}


def _in_common(pieces: Iterable[Json], pack: Pack) -> int:
    return sum(each["id"] in pack.records.get(each["kind"], ()) for each in pieces)


def _is_of_another(manifest: Json, pack: Pack) -> bool:
    """For one that names no source, and lists none of the pack's records. It may list only accessories."""
    same = all(manifest["pack"].get(key) == pack.about[key] for key in ("name", "game"))
    return not same or any(each["kind"] in pack.records for each in manifest["pieces"])
