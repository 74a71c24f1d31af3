"""The PDFs and a manifest for each pack, delivered together or not at all."""

from __future__ import annotations

import errno
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Place, Report
from generator.packs.model import Pack
from generator.packs.source import shown
from generator.pipeline.printing import Printed, built
from generator.pipeline.results import BuiltPack
from generator.press import manifest
from generator.press.output import Delivery, deliver, plan

_CURES = {
    errno.ENOSPC: "Free some space, or build elsewhere with -o.",
    errno.EACCES: "Close any viewer that has the PDF open, or build elsewhere with -o.",
}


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
