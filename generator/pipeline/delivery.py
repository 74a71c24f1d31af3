"""The PDFs and a manifest for each pack, delivered together or not at all."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Report
from generator.packs.model import Pack
from generator.pipeline.printing import Printed, built
from generator.pipeline.results import BuiltPack
from generator.press import manifest
from generator.press.output import delivering, plan
from generator.press.swap import Delivery


def write_out(packs: Mapping[Pack, Sequence[Printed]], output: Path, report: Report, *, full: bool) -> list[BuiltPack]:
    """A `full` build replaces the last one, and any other adds to it."""
    results: list[BuiltPack] = []
    with delivering([output / pack.key for pack in packs], report) as deliveries:
        for pack, printed in packs.items():
            result, pieces = built(pack, printed, output), [piece for each in printed for piece in each.pieces]
            earlier = manifest.read(result.folder / manifest.NAME)
            composed = manifest.compose(pack.about, pack.rules.values, result.files, pieces, None if full else earlier)
            deliveries.append(plan(result.folder, _contents(printed, composed), earlier, full, report))
            results.append(replace(result, removed=deliveries[-1].remove))
    return results


def write_reprint(
    pack: Pack, printed: Sequence[Printed], game: Iterable[manifest.Json], result: BuiltPack, report: Report
) -> Path:
    """Gives the folder that it went to."""
    pieces, changes = [piece for each in printed for piece in each.pieces], [c.as_json() for c in result.changes or ()]
    composed = manifest.compose_reprint(pack.about, pack.rules.values, result.files, pieces, game, changes)
    return deliver_reprint(result.folder, _contents(printed, composed), report)


def _contents(printed: Sequence[Printed], composed: manifest.Json) -> dict[str, bytes]:
    return {**{each.file.file: each.data for each in printed}, manifest.NAME: manifest.encode(composed)}


def deliver_reprint(folder: Path, files: Mapping[str, bytes], report: Report) -> Path:
    """Its number is taken under the lock, so two at once get one each."""
    with delivering([folder], report) as deliveries:
        new = next_folder(folder)
        deliveries.append(Delivery(folder, {f"{new.name}/{name}": data for name, data in files.items()}))
    return new


def reprints_in(folder: Path) -> dict[int, Path]:
    taken = [re.fullmatch(r"reprint-([0-9]{1,9})", path.name, re.IGNORECASE) for path in folder.glob("[Rr]*-*")]
    return {int(found[1]): folder / found[0] for found in taken if found}


def next_folder(folder: Path) -> Path:
    return folder / f"reprint-{max(reprints_in(folder), default=0) + 1}"
