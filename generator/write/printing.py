"""Sheets to a PDF, and what the manifest and the summary say of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from math import fsum
from typing import NamedTuple

from generator.diagnostics import Report
from generator.engine.cores import side_by_side
from generator.impose.printer import Printer
from generator.impose.sheets import Sheets, in_feeding_order
from generator.typeset import pdfium
from generator.typeset.face import Bookmark
from generator.write import manifest
from generator.write.pdf.painter import Painter, Section

_SAMPLES = (2, 1)
"""The pages on which ink is measured: of the fronts, and of the backs."""
_ILLUSTRATED = 4_000_000
"""Bytes. Such a file's samples are slow enough to be worth a second process."""


class Pdf(NamedTuple):
    about: manifest.PrintFile
    data: bytes
    pieces: list[manifest.Json]
    ink_cover: float | None


class Painted(NamedTuple):
    """A section of a PDF, as plain values that can pass between processes."""

    section: Section
    runs: list[manifest.PrintFile]
    pieces: list[manifest.Json]
    duplex: str | None
    bookmarks: Sequence[Bookmark]


def paint(
    runs: Iterable[Sheets],
    printer: Printer,
    name: str,
    kind: str,
    partial: bool,
    on_page: Callable[[int, int], None] | None = None,
) -> Painted | None:
    """Each run of sheets is let go before the next is made."""
    painter, about, pieces = Painter(ink=printer.ink), [], list[manifest.Json]()
    for sheets in (in_feeding_order(each, printer) for each in runs):
        painter.paint(sheets.pages, on_page)
        about.append(manifest.PrintFile.of(name, kind, partial, sheets, printer))
        pieces += map(manifest.Encoded.of, manifest.piece_entries(name, sheets))
    return Painted(painter.finish(), about, pieces, sheets.duplex, sheets.bookmarks) if about else None


def get_ready_to_bind() -> None:
    """Loads the libraries that the last steps need."""
    for name in ("generator.write.pdf.document", "PIL.ImageStat", "pypdfium2", "filelock"):
        import_module(name)


def bind(sections: Sequence[Painted | None], title: str, language: str, *, measure_ink: bool = False) -> Pdf | None:
    from generator.write.pdf import document

    if not (painted := list(filter(None, sections))):
        return None
    data = document.bind([each.section for each in painted], title, language, painted[0].duplex, painted[0].bookmarks)
    about = manifest.PrintFile.joined([run for each in painted for run in each.runs], data)
    is_heavy = len(sections) > 1 or len(data) > _ILLUSTRATED
    cover = ink_cover(data, about.pages_by_side, share=is_heavy) if measure_ink else None
    return Pdf(about, data, [piece for each in painted for piece in each.pieces], cover)


def ink_cover(pdf: bytes, groups: list[range], *, share: bool = False) -> float:
    """The mean darkness of red, green and blue, from 0 to 1, on a sample of each group of like pages."""
    from PIL import ImageStat

    samples: list[tuple[int, float]] = []
    for group, most in zip(groups, _SAMPLES, strict=False):
        taken = min(most, len(group))
        samples += [(group[(2 * n + 1) * len(group) // (2 * taken)], len(group) / taken) for n in range(taken)]
    with pdfium.opened(pdf) as document:

        def cover(sample: tuple[int, float], _: bool) -> float:
            page, stands_for = sample
            return (1 - sum(ImageStat.Stat(document.image(page, rough=True)).mean) / 765) * stands_for

        covers = side_by_side(cover, samples, Report()) if share else [cover(each, True) for each in samples]
    return fsum(covers) / sum(map(len, groups))
