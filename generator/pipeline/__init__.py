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
from generator.pipeline.jobs import Job, Progress, prepare
from generator.pipeline.reading import check_rules, read_packs
from generator.pipeline.results import Build
from generator.pipeline.selection import Selection
from generator.pipeline.tonight import prepare_tonight
from generator.pipeline.typesetter import Typesetter
from generator.press.paper import Printer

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
    jobs = _prepare(packs, selection, Printer.of(None, "duplex", "long"), report, progress)
    for pack in jobs if deep and not report.failed else ():
        if balance := GAMES[pack.game].balance:
            balance().deep_check(pack, Runner(progress=progress), report)
    return report.diagnostics


def build(
    *packs: PackName,
    output: PackName = "output",
    only: Sequence[str] = (),
    with_base: bool = False,
    players: int | None = None,
    quest: str | None = None,
    dry_run: bool = False,
    paper: str | None = None,
    sides: str = "duplex",
    flip: str = "long",
    progress: Progress | None = None,
) -> Build:
    """Writes each pack's PDFs and manifest to a folder of its own in `output`.

    With `players` it writes tonight's game instead: one PDF of the least that they need, for `quest` if the game has
    quests, and with the templates or heroes that `only` picks. `dry_run` counts the sheets and writes nothing.

    Raises FaultError, having changed nothing, if the input has errors or the output cannot be written.
    `progress` is called with the name of a task, how much of it is done, and how much there is.
    """
    from generator.pipeline.printing import count_jobs, print_jobs

    report, printer = Report(), Printer.of(paper, sides, flip)
    only = [only] if isinstance(only, str) else only
    if players is not None:
        jobs = prepare_tonight(read_packs(packs, report), Party(players, quest, only), printer, report)
    elif quest is not None:
        raise UsageError("--quest prints tonight's game, so it needs --players too.")
    else:
        jobs = _prepare(packs, Selection(only, with_base), printer, report, progress)
    report.raise_errors()
    if dry_run:
        built = count_jobs(jobs, Path(output), printer)
    else:
        full = not only and players is None
        built = print_jobs(jobs, Path(output), printer, full=full, report=report, progress=progress)
    return Build(printer.paper.name, built, report.diagnostics, dry_run)


def icon_names(packs: Sequence[Pack]) -> list[str]:
    report = Report()
    names = {name for pack in packs for name in Typesetter(pack, Library(report), report).theme.icons.names}
    report.raise_errors()
    return sorted(names)


def _prepare(
    names: Sequence[PackName], selection: Selection, printer: Printer, report: Report, progress: Progress | None
) -> dict[Pack, list[Job]]:
    library, jobs = Library(report), {}
    for pack in read_packs(names, report):
        typesetter = Typesetter(pack, library, report)
        check_rules(pack, typesetter.theme.icons, report)
        orders = selection.orders(typesetter)
        if orders or not selection.only:
            # Accessories repeat the records' words, and so would repeat their faults.
            due = (each for each in orders if not (report.failed and each.kind in typesetter.accessory_kinds))
            jobs[pack] = [job for order in due if (job := prepare(order, typesetter, printer, progress))]
    if not report.failed:
        selection.refuse_unmatched()
    return jobs
