"""Jobs to files: the PDFs and a manifest for each pack, delivered together or not at all."""

from __future__ import annotations

import errno
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from generator.diagnostics import Place, Report
from generator.packs.model import Pack
from generator.packs.source import shown
from generator.pipeline.jobs import Job, Progress
from generator.pipeline.results import BuiltPack
from generator.press import manifest
from generator.press.output import Delivery, deliver, plan
from generator.press.paper import Printer
from generator.press.pdf import write_pdf

_CURES = {
    errno.ENOSPC: "Free some space, or build elsewhere with -o.",
    errno.EACCES: "Close any viewer that has the PDF open, or build elsewhere with -o.",
}


def count_jobs(jobs: Mapping[Pack, Sequence[Job]], output: Path, printer: Printer) -> list[BuiltPack]:
    """What `print_jobs` would write."""
    return [
        BuiltPack(pack.name, output / pack.key, [manifest.PrintFile.of(*job, printer.paper, None) for job in own], ())
        for pack, own in jobs.items()
    ]


def print_jobs(
    jobs: Mapping[Pack, Sequence[Job]],
    output: Path,
    printer: Printer,
    *,
    full: bool,
    report: Report,
    progress: Progress | None,
) -> list[BuiltPack]:
    built: list[BuiltPack] = []
    deliveries: list[Delivery] = []
    try:
        for pack, own in jobs.items():
            folder = output / pack.key
            contents = {job.file: _pdf(job, pack, progress) for job in own}
            files = [manifest.PrintFile.of(*job, printer.paper, contents[job.file]) for job in own]
            pieces = [entry for job in own for entry in manifest.piece_entries(job.file, job.imposed)]
            earlier = manifest.read(folder / manifest.NAME)
            composed = manifest.compose(pack.about, files, pieces, None if full else earlier)
            contents[manifest.NAME] = manifest.encode(composed)
            deliveries.append(plan(folder, contents, earlier, full, report))
            built.append(BuiltPack(pack.name, folder, files, deliveries[-1].remove))
        report.raise_errors()
        deliver(deliveries)
    except OSError as error:
        message = f"the build cannot be written here: {error.strerror or error}"
        hint = _CURES.get(error.errno or 0, "Name a folder that you can write to with -o.")
        report.error("cannot-write", Place(shown(output)), message, hint)
        report.raise_errors()
    return built


def _pdf(job: Job, pack: Pack, progress: Progress | None) -> bytes:
    done, total = count(1), len(job.imposed.pages)

    def on_page() -> None:
        if progress:
            progress(f"Writing {job.file}", next(done), total)

    kind = pack.words["kinds"].get(job.kind, job.kind)
    return write_pdf(job.imposed, f"{pack.name}: {kind}", on_page)
