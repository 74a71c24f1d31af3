"""A card's picture, found by its bare name whatever its case or extension."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator.diagnostics import Place, Report, brief, counted, listed, nearest
from generator.read.discovery import entry, is_file, lies_inside, named_file
from generator.read.file_names import is_network_path
from generator.read.model import NOT_DRAWN, make_id
from generator.read.nodes import Origin
from generator.read.own_kinds import is_same_back
from generator.read.tables.guessing.columns import LINK, PICTURE
from generator.typeset.icon_files import icon_files
from generator.typeset.images import SUFFIXES

_FOLDERS = ("art", "images", "img")
_LIKE_A_PATH = re.compile(r"[\w.-]+(?:[/\\][\w.-]+)*\.[A-Za-z]{2,4}|(?:art|images|img|backs?)[/\\]\S+", re.IGNORECASE)


class Match(NamedTuple):
    looseness: int
    """0 for the file's very name."""
    paths: Sequence[Path]


class Missing(NamedTuple):
    name: str
    place: Place
    near: str | None


def _forms(name: str, stem: str) -> tuple[str, ...]:
    """Ever looser forms of a name. A sign still counts in all but the last, so `Sword -1` is not `sword+1`."""
    name, stem = (unicodedata.normalize("NFC", each) for each in (name, stem))
    return name, name.casefold(), stem, stem.casefold(), re.sub(r"[\s_]", "", stem.casefold()), make_id(stem)


class ArtFinder:
    """Looks beside the file that names the picture, and in `art/` there and at the top of the pack."""

    def __init__(self, start: Path, root: Path) -> None:
        self._start, self._root = start, root
        inner = (entry(top, name) for top in (start, root) for name in _FOLDERS)
        self._folders = list({each.resolve(): each for each in (*filter(None, inner), start)}.values())
        self._listed: dict[Path, dict[tuple[int, str], list[Path]]] = {}
        self.missing: list[Missing] = []

    @cached_property
    def icons(self) -> Collection[str]:
        """The names of those in the pack's `icons/`."""
        return icon_files(self._root).keys()

    @cached_property
    def _subfolders(self) -> list[Path]:
        """Such as `art/items/`."""
        inner = (each for top in self._folders if top != self._start for each in self._entries(top))
        return [each for each in inner if not each.name.startswith(".") and os.path.isdir(each)]  # noqa: PTH112 (Path.is_dir may raise.)

    def _entries(self, folder: Path) -> list[Path]:
        try:
            return sorted(folder.iterdir()) if lies_inside(folder, self._root) else []
        except OSError:
            return []

    def matches(self, name: str, among: Sequence[Path] | None = None) -> Match | None:
        """The files that it names best. One that can be read comes before any that cannot."""
        written = PurePosixPath(name.replace("\\", "/"))
        if not written.name or len(name) > 1000:
            return None
        stem = written.stem if PICTURE.fullmatch(name) else written.name
        tops = self._folders if among is None else among
        folders = [each for top in tops if (each := self._inside(top, written.parts[:-1]))]
        found = [
            Match(looseness, paths)
            for looseness, form in enumerate(_forms(written.name, stem))
            if (paths := [p for each in folders for p in self._pictures(each).get((looseness, form), ())])
            if (paths := [each for each in paths if "+" in stem or "+" not in each.stem])
        ]
        readable = (Match(each.looseness, [p for p in each.paths if p.suffix.lower() in SUFFIXES]) for each in found)
        return next((each for each in (*readable, *found) if each.paths), None)

    def named(self, name: str, place: Place, report: Report) -> Path | None:
        """NOT_DRAWN where there is none yet, and None after an error."""
        match, beside = self.matches(name), self._start / name.replace("\\", "/")
        if match:
            return beside if beside in match.paths else _the_one(name, match.paths, place, report)
        if is_network_path(name) or name.startswith("file:") or os.path.lexists(beside):
            return named_file(name, self._start, place, self._root, report)
        if (deeper := self.matches(name, self._subfolders)) and len(deeper.paths) == 1:
            return deeper.paths[0]
        self.missing.append(Missing(name, place, self._near(name)))
        return NOT_DRAWN

    def by_title(self, titles: Mapping[str, Origin], report: Report) -> dict[str, Path]:
        """A picture goes to the title that names it best."""
        wanted = titles if any(map(self._pictures, self._folders)) else ()
        matches = {title: match for title in wanted if (match := self.matches(title.replace("/", " ")))}
        rivals: dict[Path, list[str]] = {}
        for title, match in sorted(matches.items(), key=lambda each: each[1].looseness):
            if path := _the_one(title, match.paths, titles[title].place("name"), report):
                rivals.setdefault(path, []).append(title)
        found: dict[str, Path] = {}
        for path, (first, *others) in rivals.items():
            others = [each for each in others if each.casefold() != first.casefold()]
            if path.suffix.lower() not in SUFFIXES:
                message = f"`{path.name}` has this card's title, but it is not a picture that playpress reads"
                report.warning("bad-image", titles[first].place("name"), message, "Save it as PNG or JPEG.")
            elif others and matches[others[0]].looseness == matches[first].looseness:
                message = f"`{path.name}` suits both `{brief(first)}` and `{brief(others[0])}`"
                report.error(
                    "ambiguous-file", titles[others[0]].place("name"), message, "Name each picture just as its card."
                )
            else:
                found |= {title: path for title in rivals[path] if title not in others}
        return found

    def back(self, text: str, place: Place, report: Report, art: Collection[Path | None]) -> Path | None:
        """A back is a picture if it names one, or is surely meant to, and else words. `art` are on the fronts."""
        if is_same_back(text):
            return None
        if LINK.fullmatch(text):
            return named_file(text, self._start, place, self._root, report)
        match = self.matches(text)
        if (
            (match and match.paths[0].suffix.lower() in SUFFIXES)
            or PICTURE.fullmatch(text)
            or _LIKE_A_PATH.fullmatch(text)
        ):
            return self.named(text, place, report)
        if near := self._near(text, art):
            message = f"there is no picture called `{brief(text)}`, so this back is printed as words"
            report.warning("back-in-words", place, message, f"Did you mean `{near}`?")
        return None

    def _near(self, name: str, but: Collection[Path | None] = ()) -> str | None:
        written = PurePosixPath(name.replace("\\", "/")[:1000])
        inner = (self._inside(top, written.parts[:-1]) for top in self._folders)
        paths = (path for each in {*self._folders, *inner} if each for path in self._all_in(each) if path not in but)
        known = {path.stem: path.name for path in sorted(paths)}
        near = nearest(written.stem, known) if len(self.missing) < 10 else None
        return known[near] if near else None

    def _all_in(self, folder: Path) -> Iterator[Path]:
        return (paths[0] for (looseness, _), paths in self._pictures(folder).items() if not looseness)

    def _inside(self, folder: Path | None, steps: tuple[str, ...]) -> Path | None:
        for step in steps:
            folder = folder and (folder / step if step == ".." else entry(folder, step.lower()))
        return folder

    def _pictures(self, folder: Path) -> dict[tuple[int, str], list[Path]]:
        """By each form of their names."""
        if folder not in self._listed:
            found = self._listed[folder] = {}
            for path in (each for each in self._entries(folder) if PICTURE.fullmatch(each.name) and is_file(each)):
                if not path.is_symlink() or lies_inside(path, self._root):
                    for key in enumerate(_forms(path.name, path.stem)):
                        found.setdefault(key, []).append(path)
        return self._listed[folder]


def picture_finder(homes: Collection[tuple[Path, Path]]) -> Callable[[str], Path | None]:
    """For a name from any cell of the tables that lie in these folders, each of which is given with its pack's."""

    @cache
    def finders() -> list[ArtFinder]:
        return [ArtFinder(*home) for home in sorted(homes)]

    def find(name: str) -> Path | None:
        matches = (finder.matches(each) for each in (name, f"icons/{name}") for finder in finders())
        return next(
            (each.paths[0] for each in matches if each and len({path.resolve() for path in each.paths}) == 1), None
        )

    return find


def _the_one(name: str, paths: Sequence[Path], place: Place, report: Report) -> Path | None:
    if len({each.resolve() for each in paths}) == 1:
        return paths[0]
    files = listed([f"`{each.parent.name}/{each.name}`".replace("`/", "`") for each in paths[:4]], "or")
    hint = "Give the whole name of its file in an `Art` column, or rename the others."
    report.error("ambiguous-file", place, f"`{brief(name, 80)}` could be {files}", hint)
    return None


def tell_missing(missing: Sequence[Missing], report: Report) -> None:
    """Once for them all."""
    names = list(dict.fromkeys(f"`{brief(each.name, 60)}`" for each in missing))
    if not names:
        return
    which = listed(names if len(names) < 5 else [*names[:3], f"{len(names) - 3:,} more"])
    message = f"there is no picture called {which}"
    if len(names) > 1:
        message = f"{counted(len(names), 'picture')} are missing: {which}"
    near = next((f"For `{brief(each.name)}`, did you mean `{each.near}`? " for each in missing if each.near), "")
    hint = f"{near}Put pictures beside this file or in art/. Until then, `build` leaves a marked space for each."
    report.warning("missing-file", missing[0].place, message, hint)
