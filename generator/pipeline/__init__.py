"""The stages in order: read, check, lay out, impose, write."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from generator.diagnostics import Diagnostic, Report, UsageError
from generator.engine.runner import Runner
from generator.games import GAMES
from generator.games.game import Party
from generator.layout.library import Library
from generator.packs.model import Pack
from generator.pipeline.copies import Copies
from generator.pipeline.jobs import Job, Progress, prepare
from generator.pipeline.print_me import as_print_me
from generator.pipeline.reading import read_packs
from generator.pipeline.results import Build
from generator.pipeline.selection import Selection, ordered
from generator.pipeline.tonight import prepare_tonight
from generator.pipeline.typesetter import Typesetter
from generator.press.printer import Length, Printer

PackName = str | PathLike[str]


def load(*packs: PackName) -> list[Pack]:
    """Reads packs and validates them against their schemas. Raises FaultError if they have errors.

    Each is a folder, a lone content file, or the name of a bundled game. With none: the current folder if it is a
    pack, else both games.
    """
    report = Report()
    loaded = read_packs(packs, report)
    report.raise_errors()
    return loaded


def check(*packs: PackName, deep: bool = False, progress: Progress | None = None) -> list[Diagnostic]:
    """Every fault that `build` would find in the packs. Writes nothing.

    `deep` adds the warnings that take simulation to find, once there are no errors.
    """
    report = Report()
    selection = Selection((), with_base=False, thorough=True)
    jobs = _prepare(packs, selection, Copies(), Printer.of(), report, progress)
    for pack in jobs if deep and not report.failed else ():
        if balance := GAMES[pack.game].balance:
            balance().deep_check(pack, Runner(progress=progress), report)
    return report.diagnostics


def build(
    *packs: PackName,
    output: PackName = "output",
    only: Sequence[str] = (),
    with_base: bool = False,
    copies: int = 1,
    extra: Sequence[str] = (),
    print_me: bool = False,
    players: int | None = None,
    quest: str | None = None,
    dry_run: bool = False,
    printer: PackName | None = None,
    paper: str | None = None,
    margin: Length | None = None,
    sides: str | None = None,
    flip: str | None = None,
    back_order: str | None = None,
    back_offset: str | tuple[Length, Length] | None = None,
    ink: str | None = None,
    bleed: Length | None = None,
    gap: Length | None = None,
    guides: str | None = None,
    booklet: bool = False,
    measure_ink: bool = False,
    progress: Progress | None = None,
) -> Build:
    """Writes each pack's PDFs and manifest to a folder of its own in `output`. The keywords are the command's options.

    With `players` it writes tonight's game instead: one PDF of the least that they need, for `quest` if the game has
    quests, and with the templates or heroes that `only` picks. `dry_run` counts the sheets and writes nothing.
    `printer` names a saved profile, whose settings serve where none is given. A length is text such as "3mm", or a
    number of millimetres. `measure_ink` fills in each pack's `ink_cover`.

    Raises FaultError, having changed nothing, if the input has errors or the output cannot be written.
    `progress` is called with the name of a task, how much of it is done, and how much there is.
    """
    from generator.pipeline.printing import Run, print_jobs
    from generator.press.profiles import printer_from

    settings = {"paper": paper, "margin": margin, "sides": sides, "flip": flip, "back_order": back_order, "ink": ink}
    press = printer_from(
        printer,
        {**settings, "back_offset": back_offset, "bleed": bleed, "gap": gap, "guides": guides, "booklet": booklet},
    )
    report, (only, extra) = Report(), ([each] if isinstance(each, str) else each for each in (only, extra))
    if players is not None:
        if extra:
            raise UsageError("--players works out its own quantities, so it takes --copies but not --extra.")
        jobs = prepare_tonight(read_packs(packs, report), Party(players, quest, only), Copies(copies), press, report)
    elif quest is not None:
        raise UsageError("--quest prints tonight's game, so it needs --players too.")
    else:
        selection = Selection(only, with_base)
        jobs = _prepare(packs, selection, Copies(copies, extra), press, report, progress, as_one=print_me)
    report.raise_errors()
    run = Run(Path(output), not (only or print_me) and players is None, dry_run, measure_ink)
    return Build(press.paper.name, print_jobs(jobs, run, press, report, progress), report.diagnostics, dry_run)


def icon_names(packs: Sequence[Pack]) -> list[str]:
    report = Report()
    names = {name for pack in packs for name in Typesetter(pack, Library(report), report).theme.icons.names}
    report.raise_errors()
    return sorted(names)


def _prepare(
    names: Sequence[PackName],
    selection: Selection,
    copies: Copies,
    printer: Printer,
    report: Report,
    progress: Progress | None,
    *,
    as_one: bool = False,
) -> dict[Pack, list[Job]]:
    jobs = {}
    for typesetter, orders in ordered(names, selection, report):
        own = [job for order in orders if (job := prepare(copies.added(order), typesetter, printer, progress))]
        jobs[typesetter.pack] = as_print_me(own, typesetter, printer) if as_one else own
    if not report.failed:
        copies.refuse_unmatched()
    return jobs
