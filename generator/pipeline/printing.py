"""Jobs to files: the PDFs and a manifest for each pack, delivered together or not at all."""

from __future__ import annotations

import errno
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import Place, Report
from generator.packs.model import Pack
from generator.packs.own_kinds import CardSize
from generator.packs.source import shown
from generator.pipeline.jobs import Job, Progress
from generator.pipeline.results import BuiltPack
from generator.press import manifest
from generator.press.cover import ink_cover
from generator.press.imposed import in_two_passes
from generator.press.ink import Inker
from generator.press.output import Delivery, deliver, plan
from generator.press.pdf import write_pdf
from generator.press.printer import Printer

_CURES = {
    errno.ENOSPC: "Free some space, or build elsewhere with -o.",
    errno.EACCES: "Close any viewer that has the PDF open, or build elsewhere with -o.",
}


class Printed(NamedTuple):
    """One PDF, with what the manifest and the summary say of it."""

    file: manifest.PrintFile
    data: bytes
    pieces: list[manifest.Json]
    ink_cover: float | None


def print_job(job: Job, pack: Pack, printer: Printer, progress: Progress | None, *, measure_ink: bool) -> Printed:
    imposed = in_two_passes(job.imposed, printer.back_order) if printer.sides == "manual" else job.imposed
    imposed = replace(imposed, pages=list(map(Inker(printer.ink), imposed.pages)))
    done = count(1)

    def on_page() -> None:
        if progress:
            progress(f"Writing {job.file}", next(done), len(imposed.pages))

    data = write_pdf(imposed, f"{pack.name}: {pack.words['kinds'][job.kind]}", on_page)
    file = manifest.PrintFile.of(job.file, job.kind, job.partial, imposed, printer, data)
    cover = ink_cover(data, imposed.sides) if measure_ink else None
    return Printed(file, data, manifest.piece_entries(job.file, imposed), cover)


def _size_of(size: CardSize | None, box: Sequence[float]) -> str:
    return size.name if size else "{:g} × {:g} mm".format(*sorted(box[2:]))


def built(pack: Pack, printed: Sequence[Printed], output: Path) -> BuiltPack:
    covers = {each.file.file: each.ink_cover for each in printed if each.ink_cover is not None}
    boxes = {each.file.kind: each.pieces[0]["box"] for each in printed if each.file.kind in pack.decks}
    decks = {kind: _size_of(pack.decks[kind].size, box) for kind, box in boxes.items()}
    return BuiltPack(pack.name, output / pack.key, [each.file for each in printed], (), covers, pack.notes, decks)


def write_out(packs: Mapping[Pack, Sequence[Printed]], output: Path, report: Report, *, full: bool) -> list[BuiltPack]:
    """A `full` build replaces the last one, and any other adds to it."""
    results: list[BuiltPack] = []
    with delivering(output, report) as deliveries:
        for pack, printed in packs.items():
            result, pieces = built(pack, printed, output), [piece for each in printed for piece in each.pieces]
            earlier = manifest.read(result.folder / manifest.NAME)
            composed = manifest.compose(pack.about, pack.rules.values, result.files, pieces, None if full else earlier)
            deliveries.append(plan(result.folder, _contents(printed, composed), earlier, full, report))
            results.append(replace(result, removed=deliveries[-1].remove))
    return results


def write_reprint(
    pack: Pack, printed: Sequence[Printed], game: Iterable[manifest.Json], result: BuiltPack, report: Report
) -> None:
    pieces, changes = [piece for each in printed for piece in each.pieces], [c.as_json() for c in result.changes or ()]
    composed = manifest.compose_reprint(pack.about, pack.rules.values, result.files, pieces, game, changes)
    with delivering(result.folder, report) as deliveries:
        deliveries.append(plan(result.folder, _contents(printed, composed), None, False, report))


def _contents(printed: Sequence[Printed], composed: manifest.Json) -> dict[str, bytes]:
    return {**{each.file.file: each.data for each in printed}, manifest.NAME: manifest.encode(composed)}


@contextmanager
def delivering(output: Path, report: Report) -> Iterator[list[Delivery]]:
    deliveries: list[Delivery] = []
    try:
        yield deliveries
        report.raise_errors()
        deliver(deliveries)
    except OSError as error:
        message = f"the build cannot be written here: {error.strerror or error}"
        hint = _CURES.get(error.errno or 0, "Name a folder that you can write to with -o.")
        report.error("cannot-write", Place(shown(output)), message, hint)
        report.raise_errors()
