"""Each pack's artwork through the format's function, and the outputs into their folders: all of them, or none."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from urllib.parse import quote

from generator.diagnostics import Diagnostic, Report, UsageError, brief, listed, suggest
from generator.impose.printer import Length, Printer
from generator.write import manifest
from generator.write.exports import index
from generator.write.exports.formats import FORMATS, formats_taking
from generator.write.exports.model import Artwork, Output, Settings
from generator.write.exports.rasters import paint_all
from generator.write.folders import Folders
from generator.write.manifest import Json
from generator.write.output import delivering, plan
from generator.write.swap import Content, Delivery, scratch_in

_LEAST_DPI, _USUAL_DPI, _MOST_DPI = 36, 300, 2400
_FOLDER_URL = re.compile(r"(https?://[^/?#\s]|file:///)[^?#\\\x00-\x1f]*", re.IGNORECASE)


@dataclass(frozen=True)
class ExportedPack:
    name: str
    folder: Path
    files: Sequence[str]
    """Those of this export, by their paths inside the folder."""
    pieces: Sequence[Json]
    """As its manifest lists them."""
    left_out: Mapping[str, str]
    """Kinds that the shop has no size for, and what they are."""
    notes: Sequence[str]
    removed: Sequence[str]


@dataclass(frozen=True)
class Export:
    settings: Settings
    shop: str | None
    packs: Sequence[ExportedPack]
    warnings: Sequence[Diagnostic]
    next_step: str
    """What to do with the files."""


def write_export(
    packs: Sequence[Artwork],
    settings: Settings,
    folders: Folders,
    report: Report,
    jobs: int | None,
    progress: Callable[[str, int, int], None] | None,
) -> Export:
    """Raises FaultError, having changed nothing, if the report has errors or the output cannot be written."""

    def prepared(artwork: Artwork, output: Output) -> tuple[Delivery, ExportedPack]:
        pack, folder, whole = artwork.pack, artwork.folder, artwork.whole or output.is_numbered
        folders.refuse_if_taken(pack, report)
        earlier, delivery = index.read(folder / manifest.NAME), Delivery(folder)
        kept, files = None if whole else earlier, dict[str, Content]()
        if output.rasters:
            on_done = progress and partial(progress, f"Painting {len(output.rasters):,} images")
            files.update(paint_all(output.rasters, settings.ink, scratch_in(folder), jobs, on_done))
        files.update(output.documents)
        if output.pieces and output.to_order:
            files[index.QUANTITIES] = index.quantities(index.pieces_of(output, kept))
        if files or earlier:
            listing = index.compose(pack.about, settings.export, output, files, kept)
            files[manifest.NAME] = manifest.encode({**listing, "source": folders.source(pack)})
            delivery = plan(folder, files, earlier, whole, report, history=False)
        notes = [*pack.notes, *output.notes]
        return delivery, ExportedPack(
            pack.name, folder, list(files), output.pieces, output.left_out, notes, delivery.remove
        )

    report.raise_errors()
    export = resolve_name(f"generator.write.exports.{FORMATS[settings.export].function}")
    outputs: list[Output] = [export(artwork, settings) if artwork.stacks else Output() for artwork in packs]
    with delivering([artwork.folder for artwork in packs], report) as deliveries:
        done = list(map(prepared, packs, outputs))
        deliveries += [delivery for delivery, _ in done]
    shop = next((output.shop for output in outputs if output.shop), None)
    next_step = next((output.next_step for output in outputs if output.pieces), "")
    return Export(settings, shop, [each for _, each in done], report.diagnostics, next_step)


def settings_for(form: str, ink: str | None, dpi: int | None, bleed: Length | None, base_url: str | None) -> Settings:
    """Those that cannot work are refused, with those that can."""
    if (form := form.lower()) not in FORMATS:
        raise UsageError(f"`{brief(form)}` is not a format to export. {suggest(form, list(FORMATS))}")
    for option, value in {"dpi": dpi, "bleed": bleed, "base-url": base_url}.items():
        if value is not None and option not in FORMATS[form].options:
            raise UsageError(f"--{option} is for {listed(formats_taking(option))} only, so leave it out for {form}.")
    if dpi is not None and not (isinstance(dpi, int) and _LEAST_DPI <= dpi <= _MOST_DPI):
        raise UsageError(
            f"--dpi takes a whole number from {_LEAST_DPI} to {_MOST_DPI}, not {brief(str(dpi))}. "
            f"Use {_USUAL_DPI} for print."
        )
    printer = Printer.of(paper="a4", ink=ink, bleed=FORMATS[form].bleed if bleed is None else bleed)
    address = None if base_url is None else _address(base_url)
    return Settings(form, printer.ink, dpi or _USUAL_DPI, printer.bleed, address)


def _address(text: str) -> str:
    if not (text.isprintable() and _FOLDER_URL.fullmatch(text.strip())):
        raise UsageError(
            "--base-url takes the address of a folder, with no ? or #, such as https://example.com/my-game. "
            f"Not `{brief(ascii(text)[1:-1], 80)}`."
        )
    return quote(text.strip().rstrip("/"), safe="/:%@+,;=&[]")
