"""The balance report: each game's figures from simulation, as a PDF with charts and as JSON."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import Report, UsageError
from generator.engine.runner import Runner
from generator.games import GAMES
from generator.layout.book import Binder, Part
from generator.layout.library import Library
from generator.packs.model import Pack
from generator.packs.schema import Json
from generator.pipeline.playing import read_playable
from generator.pipeline.typesetter import BALANCE, Typesetter
from generator.press.books import impose_book
from generator.press.output import write_stamped
from generator.press.pdf import STAMP, write_pdf
from generator.press.printer import Printer
from generator.press.seals import BLANK, sealed_json, sealed_pdf

_FORMAT = 1


class Assessed(NamedTuple):
    figures: Json
    files: list[Path]


def balance(names: Sequence[str], output: Path, runner: Runner, paper: str | None) -> list[Assessed]:
    """Writes `balance.pdf` and `balance.json` to each pack's folder."""
    report, printer = Report(), Printer.of(paper)
    assessed, files = [], {}
    for pack in read_playable(names, report):
        if (measures := GAMES[pack.game].balance()) is None:
            raise UsageError(f"{pack.name} has no balance report, since its game has no simulated players.")
        _check_looks(pack, report)
        figures = {
            "format": _FORMAT,
            "generator": "playpress",
            "checksum": BLANK,
            "pack": pack.about,
            "simulated": True,
            "seed": runner.seed,
        }
        figures.update(measures.assess(pack, runner))
        sealed = sealed_json(figures)
        own = {
            output / pack.key / f"{BALANCE}.pdf": sealed_pdf(_pdf(pack, figures, printer, report)),
            output / pack.key / f"{BALANCE}.json": json.dumps(sealed, indent=2).encode() + b"\n",
        }
        files.update(own)
        assessed.append(Assessed(sealed, list(own)))
    write_stamped(files, (STAMP, b'"generator": "playpress"'), report)
    return assessed


def _check_looks(pack: Pack, report: Report) -> None:
    """A report shows colours and icons, so a bad one is told where it was written, before any game is played."""
    typesetter = Typesetter(pack, Library(report), report)
    for records in pack.records.values():
        for record in (each for each in records.values() if {"color", "icon"} & each.fields.keys()):
            typesetter.variables(record)
    report.raise_errors()


def _pdf(pack: Pack, figures: Json, printer: Printer, report: Report) -> bytes:
    typesetter = Typesetter(pack, Library(report), report)
    layout = typesetter.book_layout(BALANCE)
    report.raise_errors()
    assert layout
    title = f"{pack.name}: balance, simulated with seed {figures['seed']}"
    scope = {**typesetter.constants, **figures, "title": title}
    book, _, faults = Binder(layout, scope).bind([Part(layout.lists.get("flow", ()), scope)], covers=False)
    typesetter.tell([fault for _, fault in faults], None)
    report.raise_errors()
    return write_pdf(impose_book(book, [], printer), title)
