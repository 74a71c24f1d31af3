"""A job to its PDF, and what the manifest and the summary say of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.packs.model import Pack
from generator.packs.own_kinds import CardSize
from generator.pipeline.jobs import Job, Progress
from generator.pipeline.results import BuiltPack
from generator.press import manifest
from generator.press.cover import ink_cover
from generator.press.imposed import in_two_passes
from generator.press.ink import Inker
from generator.press.pdf import write_pdf
from generator.press.printer import Printer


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
