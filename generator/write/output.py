"""Replacing the last build: all or nothing, and never at the cost of a file that playpress did not write."""

from __future__ import annotations

import errno
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from generator.diagnostics import Place, Report
from generator.read.discovery import lies_inside, yaml_file
from generator.read.source import shown
from generator.write import manifest, seals
from generator.write.swap import Content, Delivery, digest, locked, settle, swap_in

_CHANGED = "has been changed since playpress wrote it"
_NAME_THE_FOLDER = "Remove it, or name the folder that it leads to with -o."
_CURES = {
    **dict.fromkeys([errno.ENOSPC, errno.EDQUOT, errno.EFBIG], "Free some space, or name a folder on another disk."),
    errno.EBUSY: "Close the viewer or spreadsheet that has it open, and try again.",
    errno.EALREADY: "Try again when it has finished, or name another folder.",
    errno.ENAMETOOLONG: "Name a folder with a shorter path.",
}


@contextmanager
def delivering(folders: Iterable[Path], report: Report) -> Iterator[list[Delivery]]:
    """Keeps other writers out of the folders, and at the end makes the deliveries that were added, or none of them."""
    # In one order, so that two writers cannot each wait for the other.
    distinct = {os.path.normcase(os.path.realpath(folder)): folder for folder in folders}
    deliveries: list[Delivery] = []
    for link in (each for folder in distinct.values() for each in (folder, *folder.parents) if _leaves_a_pack(each)):
        report.error("outside-pack", Place(shown(link)), "this link leads out of a pack's folder", _NAME_THE_FOLDER)
        report.raise_errors()
    try:
        with ExitStack() as held:
            for _, folder in sorted(distinct.items()):
                held.enter_context(locked(folder))
                if settle(folder):
                    message = "a run was killed while it replaced the files here, so those from before it were put back"
                    report.warning("interrupted", Place(shown(folder)), message)
                held.callback(_tidy, folder, report)
            yield deliveries
            for delivery in deliveries:
                _refuse_links(delivery, report)
            report.raise_errors()
            swap_in(deliveries)
    except OSError as error:
        one_file = error.errno == errno.EBUSY and error.filename
        place = Path(error.filename if one_file else os.path.commonpath(list(distinct.values())))
        message = "this file cannot be replaced" if one_file else "nothing can be written here"
        # Windows tells of a path past its 259 characters as of one that is not there.
        too_long = error.errno == errno.ENOENT and len(os.path.realpath(error.filename2 or error.filename or "")) > 259
        hint = _CURES.get(errno.ENAMETOOLONG if too_long else error.errno or 0, "Name a folder that you can write to.")
        report.error("cannot-write", Place(shown(place)), f"{message}: {error.strerror or error}", hint)
        report.raise_errors()


def _tidy(folder: Path, report: Report) -> None:
    try:
        settle(folder)
    except OSError:
        message = "some of the earlier files could not be put back, so this folder holds both old and new"
        report.warning("interrupted", Place(shown(folder)), message, "The next run that writes here puts them back.")
        raise


def _leaves_a_pack(path: Path) -> bool:
    """A stranger's pack may come with an `output` that is a link to anywhere."""
    return path.is_symlink() and bool(yaml_file(path.parent, "pack")) and not lies_inside(path, path.parent)


def _refuse_links(delivery: Delivery, report: Report) -> None:
    """A stranger's pack may come with an output folder of its own making."""
    for inner in sorted({name.rpartition("/")[0] for name in (*delivery.write, *delivery.remove)} - {""}):
        if not lies_inside(path := delivery.folder / inner, delivery.folder):
            report.error("foreign-file", Place(shown(path)), "this link leads out of the output's folder", "Remove it.")


def plan(
    folder: Path,
    files: Mapping[str, Content],
    earlier: manifest.Json | None,
    full: bool,
    report: Report,
    *,
    history: bool = True,
) -> Delivery:
    """`files` ends with the manifest, which is therefore replaced last. A folder with a `history` can have reprints."""
    delivery = Delivery(folder)
    if history and isinstance(listing := files[manifest.NAME], bytes):
        files = {**files, manifest.NAME: manifest.after_reprint(listing, last_reprint(folder, earlier))}
    ours = {entry["file"]: entry["sha256"] for entry in earlier["files"]} if earlier else {}
    for name, data in files.items():
        path = folder / name
        found = digest(path)
        if found and found == digest(data):
            continue
        if name == manifest.NAME and earlier:
            delivery.write.update({_history_name(folder): path.read_bytes()} if history else {})
        elif os.path.lexists(path) and not (found and found == ours.get(name)):
            _refuse(path, _CHANGED if name in ours else "is not one that playpress knows it wrote", report)
        delivery.write[name] = data
    if full:
        delivery.remove = sorted(name for name in ours if name not in files and digest(folder / name) == ours[name])
    return delivery


def reprints_in(folder: Path) -> dict[int, Path]:
    taken = [re.fullmatch(r"reprint-([0-9]{1,9})", path.name, re.IGNORECASE) for path in folder.glob("[Rr]*-*")]
    return dict(sorted((int(found[1]), folder / found[0]) for found in taken if found))


def root_of(folder: Path) -> Path:
    """A pack's or a kit's own folder, for it or one inside it."""
    return folder.resolve().parent if re.fullmatch("history|reprint-[0-9]+", folder.resolve().name) else folder


def last_reprint(folder: Path, own: manifest.Json | None) -> int:
    """The folder's `own` manifest remembers those that came before it, though they may have been deleted."""
    before = own.get(manifest.AFTER_REPRINT) if own else None
    return max([before if isinstance(before, int) else 0, *reprints_in(folder)])


def _refuse(path: Path, why: str, report: Report) -> None:
    hint = "Move or delete it, or name another folder with -o."
    report.error("foreign-file", Place(shown(path)), f"this file {why}, so it will not be overwritten", hint)


def _history_name(folder: Path) -> str:
    taken = [re.fullmatch(r"manifest-([0-9]+)\.json", path.name) for path in folder.glob("history/*")]
    return f"history/manifest-{max((int(found[1]) for found in taken if found), default=0) + 1:03}.json"


def write_stamped(files: Mapping[Path, bytes], report: Report, *, replacing: bool = True) -> None:
    """For files that no manifest lists, such as schemas and reports: ours hold a stamp, and a seal."""
    parents = dict.fromkeys(path.parent for path in files)
    folders = [folder for folder in parents if parents.keys().isdisjoint(folder.parents)]
    with delivering(folders, report) as deliveries:
        for folder in folders:
            own = {path: data for path, data in files.items() if folder in path.parents}
            due = [path for path in own if _is_due(path, own[path], replacing, report)]
            deliveries.append(Delivery(folder, {path.relative_to(folder).as_posix(): own[path] for path in due}))


def _is_due(path: Path, data: bytes, replacing: bool, report: Report) -> bool:
    if not os.path.lexists(path):
        return True
    found = path.read_bytes() if replacing and path.is_file() else b""
    if not seals.is_ours(found):
        _refuse(path, "is not one that playpress wrote" if replacing else "is there already", report)
    elif found != data and seals.is_changed(found):
        _refuse(path, _CHANGED, report)
    return found != data
