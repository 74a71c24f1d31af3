"""A card's image, found by its bare name whatever its case or extension."""

from __future__ import annotations

from pathlib import Path, PurePosixPath

from generator.diagnostics import Place, Report, brief, nearest
from generator.packs.discovery import entry, is_file, lies_inside, named_file
from generator.packs.model import make_id

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_FOLDERS = ("art", "images", "img")


def names_an_image(text: str) -> bool:
    return text.lower().endswith((*SUFFIXES, ".gif", ".tif", ".tiff", ".bmp", ".psd", ".heic"))


class ArtFinder:
    """Looks beside the file that names the image, then in `art/` there and at the top of the pack."""

    def __init__(self, start: Path, root: Path) -> None:
        self._start, self._root = start, root
        inner = (entry(top, name) for top in (start, root) for name in _FOLDERS)
        self._folders = list(dict.fromkeys([start, *filter(None, inner)]))
        self._listed: dict[Path, dict[str, Path]] = {}

    def find(self, name: str) -> Path | None:
        written = PurePosixPath(name.replace("\\", "/"))
        if not written.name or len(name) > 1000:
            return None
        stem = written.stem if names_an_image(name) else written.name
        folders = [each for top in self._folders if (each := self._inside(top, written.parts[:-1]))]
        for key in (written.name, written.name.casefold(), f"/{stem.casefold()}", f"//{make_id(stem)}"):
            for folder in folders:
                if path := self._images(folder).get(key):
                    return path
        return None

    def needed(self, name: str, place: Place, report: Report) -> Path | None:
        """None once the reason has been reported."""
        if path := self.find(name):
            return path
        refusals = Report()
        if path := named_file(name, self._start, place, self._root, refusals):
            return path
        refusal = refusals.diagnostics[0]
        if refusal.code != "missing-file":
            report.error(refusal.code, place, refusal.message, refusal.hint)
            return None
        known = {path.stem: path.name for folder in self._folders for path in self._images(folder).values()}
        near = nearest(PurePosixPath(name).stem, known)
        hint = f"Did you mean `{known[near]}`?" if near else "Put it beside this file or in art/, or empty the value."
        report.error(refusal.code, place, f"there is no image called `{brief(name, 80)}`", hint)
        return None

    def _inside(self, folder: Path | None, steps: tuple[str, ...]) -> Path | None:
        for step in steps:
            folder = folder and (folder / step if step == ".." else entry(folder, step.lower()))
        return folder

    def _images(self, folder: Path) -> dict[str, Path]:
        """By file name, then by ever looser forms of it, which a `/` keeps apart."""
        if folder not in self._listed:
            try:
                paths = sorted(folder.iterdir()) if lies_inside(folder, self._root) else []
            except OSError:
                paths = []
            found = self._listed[folder] = {}
            paths = [path for suffix in SUFFIXES for path in paths if path.suffix.lower() == suffix]
            paths = [
                each for each in paths if is_file(each) and (not each.is_symlink() or lies_inside(each, self._root))
            ]
            for path in reversed(paths):
                loose = path.name.casefold(), f"/{path.stem.casefold()}", f"//{make_id(path.stem)}"
                found.update(dict.fromkeys(loose, path))
            found.update({path.name: path for path in paths})
        return self._listed[folder]
