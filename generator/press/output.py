"""Replacing the last build: all or nothing, and never at the cost of a file that playpress did not write."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import signal
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from generator.diagnostics import Place, Report
from generator.packs.source import shown
from generator.press import manifest

_STAGING = ".playpress-"
_ABANDONED_AFTER = 3600

Content = bytes | Path
"""A path is that of a file already written, in a folder from `scratch_in`."""


@dataclass
class Delivery:
    """The changes to one pack's folder."""

    folder: Path
    write: dict[str, Content] = field(default_factory=dict)
    remove: list[str] = field(default_factory=list)


def plan(
    folder: Path,
    files: Mapping[str, Content],
    earlier: manifest.Json | None,
    full: bool,
    report: Report,
    *,
    read: Callable[[Path], manifest.Json | None] = manifest.read,
    history: bool = True,
) -> Delivery:
    """`files` ends with the manifest, which is therefore replaced last."""
    delivery = Delivery(folder)
    # A build that was killed part of the way through its swap leaves its manifest behind to vouch for its files.
    interrupted = [read(path) for path in sorted(folder.glob(f"{_STAGING}*/{manifest.NAME}"))]
    ours = {(entry["file"], entry["sha256"]) for each in (earlier, *interrupted) if each for entry in each["files"]}
    for name, data in files.items():
        path = folder / name
        found = digest(path)
        if found == digest(data):
            continue
        if name == manifest.NAME and earlier:
            delivery.write.update({_history_name(folder): path.read_bytes()} if history else {})
        elif os.path.lexists(path) and (name, found) not in ours:
            known = any(name == each for each, _ in ours)
            why = "has been changed since playpress wrote it" if known else "is not one that playpress knows it wrote"
            hint = "Move or delete it, or build into another folder with -o."
            report.error("foreign-file", Place(shown(path)), f"this file {why}, so it will not be overwritten", hint)
        delivery.write[name] = data
    if full:
        delivery.remove = sorted(name for name, known in ours if name not in files and digest(folder / name) == known)
    return delivery


def digest(content: Content) -> str | None:
    if isinstance(content, bytes):
        return hashlib.sha256(content).hexdigest()
    if not content.is_file():
        return None
    with content.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _history_name(folder: Path) -> str:
    taken = [re.fullmatch(r"manifest-([0-9]+)\.json", path.name) for path in folder.glob("history/*")]
    return f"history/manifest-{max((int(found[1]) for found in taken if found), default=0) + 1:03}.json"


def write_stamped(files: Mapping[Path, bytes], stamps: Sequence[bytes], report: Report) -> None:
    """For files that no manifest lists, such as schemas and reports: those of ours hold one of the stamps."""
    deliveries = {path.parent: Delivery(path.parent) for path in files}
    try:
        for path, data in files.items():
            if os.path.lexists(path) and not any(stamp in path.read_bytes() for stamp in stamps):
                why = "is not one that playpress wrote" if stamps else "is there already"
                message, hint = (
                    f"this file {why}, so it will not be overwritten",
                    "Move it, or name another folder with -o.",
                )
                report.error("foreign-file", Place(shown(path)), message, hint)
            deliveries[path.parent].write[path.name] = data
        report.raise_errors()
        deliver(list(deliveries.values()))
    except OSError as error:
        place = Place(shown(next(iter(deliveries))))
        report.error("cannot-write", place, f"nothing can be written here: {error.strerror or error}")
        report.raise_errors()


def deliver(deliveries: Sequence[Delivery]) -> None:
    """Writes everything aside first, then swaps it in. If any step fails, the steps before it are undone."""
    with ExitStack() as undo, ExitStack() as tidy:
        swaps: list[tuple[Path | None, Path, Path]] = []
        for delivery in deliveries:
            if delivery.write or delivery.remove:
                _make_folder(delivery.folder, undo)
                staging = Path(tempfile.mkdtemp(prefix=_STAGING, dir=delivery.folder))
                tidy.callback(shutil.rmtree, staging, ignore_errors=True)
                swaps += _stage(delivery, staging, undo)
        with uninterrupted(), ExitStack() as restore:
            for new, target, old in swaps:
                _swap(new, target, old, restore)
            restore.pop_all()
            undo.pop_all()
    for delivery in deliveries:
        _clear_abandoned(delivery.folder)
        for emptied in sorted({each for name in delivery.remove for each in Path(name).parents[:-1]}, reverse=True):
            _remove_if_empty(delivery.folder / emptied)


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """For files too many to hold in memory. It is removed afterwards, with any folders that were made for it alone."""
    with ExitStack() as tidy:
        _make_folder(folder, tidy)
        scratch = Path(tempfile.mkdtemp(prefix=_STAGING, dir=folder))
        tidy.callback(shutil.rmtree, scratch, ignore_errors=True)
        yield scratch


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir(exist_ok=True)
        undo.callback(_remove_if_empty, folder)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _stage(delivery: Delivery, staging: Path, undo: ExitStack) -> list[tuple[Path | None, Path, Path]]:
    """For each change: the new file if any, where it goes, and where the old one waits."""
    swaps: list[tuple[Path | None, Path, Path]] = [
        (None, delivery.folder / name, staging / f"{n}.removed") for n, name in enumerate(delivery.remove)
    ]
    for n, (name, data) in enumerate(delivery.write.items()):
        target, new = delivery.folder / name, data if isinstance(data, Path) else staging / Path(name).name
        _make_folder(target.parent, undo)
        if isinstance(data, bytes):
            with new.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        swaps.append((new, target, staging / f"{n}.old"))
    return swaps


def _swap(new: Path | None, target: Path, old: Path, restore: ExitStack) -> None:
    if new is None:
        target.replace(old)
        restore.callback(old.replace, target)
    elif target.exists():
        # The old file stays in place until the new one replaces it, so there is no moment without one.
        try:
            old.hardlink_to(target)
        except OSError:
            shutil.copy2(target, old)
        new.replace(target)
        restore.callback(old.replace, target)
    else:
        new.replace(target)
        restore.callback(target.unlink)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """The swap takes a moment, and a Ctrl-C during it comes too late to save any work."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _clear_abandoned(folder: Path) -> None:
    """Only old ones: a new one may belong to a build that is running now."""
    for staging in folder.glob(f"{_STAGING}*"):
        with suppress(OSError):
            if time.time() - staging.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(staging)
