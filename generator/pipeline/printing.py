"""Jobs to files: the PDFs and a manifest for each pack, delivered together or not at all."""

from __future__ import annotations

import errno
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import Place, Report
from generator.packs.model import Pack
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


class Run(NamedTuple):
    """What a build does with its jobs."""

    output: Path
    full: bool
    """Whether it is the whole build, which replaces the last."""
    dry: bool = False
    measure_ink: bool = False


def print_jobs(
    jobs: Mapping[Pack, Sequence[Job]], run: Run, printer: Printer, report: Report, progress: Progress | None
) -> list[BuiltPack]:
    built: list[BuiltPack] = []
    deliveries: list[Delivery] = []
    try:
        for pack, prepared in jobs.items():
            folder, own = run.output / pack.key, [_finished(job, printer) for job in prepared]
            contents = {job.file: _pdf(job, pack, progress) for job in own}
            files = [manifest.PrintFile.of(*job, printer, contents[job.file]) for job in own]
            covers = {job.file: ink_cover(contents[job.file], job.imposed.sides) for job in own if run.measure_ink}
            if run.dry:
                built.append(BuiltPack(pack.name, folder, files, (), covers))
                continue
            pieces = [entry for job in own for entry in manifest.piece_entries(job.file, job.imposed)]
            earlier = manifest.read(folder / manifest.NAME)
            composed = manifest.compose(pack.about, files, pieces, None if run.full else earlier)
            contents[manifest.NAME] = manifest.encode(composed)
            deliveries.append(plan(folder, contents, earlier, run.full, report))
            built.append(BuiltPack(pack.name, folder, files, deliveries[-1].remove, covers))
        report.raise_errors()
        deliver(deliveries)
    except OSError as error:
        message = f"the build cannot be written here: {error.strerror or error}"
        hint = _CURES.get(error.errno or 0, "Name a folder that you can write to with -o.")
        report.error("cannot-write", Place(shown(run.output)), message, hint)
        report.raise_errors()
    return built


def _finished(job: Job, printer: Printer) -> Job:
    imposed = in_two_passes(job.imposed, printer.back_order) if printer.sides == "manual" else job.imposed
    return job._replace(imposed=replace(imposed, pages=list(map(Inker(printer.ink), imposed.pages))))


def _pdf(job: Job, pack: Pack, progress: Progress | None) -> bytes:
    done, total = count(1), len(job.imposed.pages)

    def on_page() -> None:
        if progress:
            progress(f"Writing {job.file}", next(done), total)

    return write_pdf(job.imposed, f"{pack.name}: {pack.words['kinds'][job.kind]}", on_page)
