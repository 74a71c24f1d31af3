"""A kit from its file to its folder."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from generator.author.starters import file_stem
from generator.diagnostics import Diagnostic, FaultError, Report, UsageError
from generator.engine.cores import on_second_core
from generator.engine.runner import Runner
from generator.impose.sheets import gathered
from generator.kits import costs, delivery, ledger
from generator.kits.bags import Bags
from generator.kits.event import Event, read_event
from generator.kits.forecasts import forecast_slots, warn_of_overruns
from generator.kits.packing import ASK_FROM, Packing
from generator.kits.print_run import PrintRun
from generator.kits.results.rows import games_typed
from generator.kits.results.spreadsheet import blank_spreadsheet
from generator.kits.swaps import change_sheets, swap_list
from generator.typeset.pieces import Progress
from generator.write.delivery import next_folder
from generator.write.earlier import manifest_at
from generator.write.manifest import NAME, PrintFile
from generator.write.output import root_of
from generator.write.results import sheets_by_stock


@dataclass(frozen=True)
class Kit:
    event: str
    folder: Path
    paper: str
    tables: int
    files: Sequence[PrintFile]
    """For the shop. A reprint with nothing to print has none."""
    cost: str | None
    warnings: Sequence[Diagnostic]
    kept_results: bool = False
    """Whether a spreadsheet that had been filled in was left as it was."""
    stale: int = 0
    """After `from_day` alone: how many reused pieces have changed, and were not printed."""
    outside: Sequence[str] = ()
    """The packs that it read from outside the kit file's folder."""
    shares: Sequence[costs.Share] = ()
    savings: Sequence[costs.Share] = ()
    """These two are for a dry run: where the sheets and the money go, and what would save some."""
    new_runs: bool = False
    """Whether a reprint has runs that the kit's own spreadsheet lacks."""

    @property
    def sheets(self) -> Counter[str]:
        return sheets_by_stock(self.files)


def _packed(
    event: Event,
    bags: Bags,
    from_day: str | None,
    report: Report,
    progress: Progress | None,
    *,
    is_top_up: bool = False,
) -> Packing:
    with on_second_core(lambda: forecast_slots(event.slots, Runner(jobs=1))) as wait:
        packing = Packing(event, bags, from_day, report, is_top_up=is_top_up)
        played = wait() or forecast_slots(event.slots, Runner(jobs=1, progress=progress))
    forecasts = dict(zip(event.slots, played, strict=True))
    warn_of_overruns({slot: forecasts[slot] for slot in packing.remaining}, report)
    packing.add_papers(forecasts)
    return packing


def check_kit(file: str | PathLike[str], progress: Progress | None = None) -> list[Diagnostic]:
    try:
        _packed(read_event(Path(file), report := Report()), Bags(), None, report, progress)
    except FaultError as error:
        return error.diagnostics
    return report.diagnostics


def kit(
    file: str | PathLike[str],
    *,
    output: str | PathLike[str] = "output",
    since: str | PathLike[str] | None = None,
    from_day: str | None = None,
    printer: str | PathLike[str] | None = None,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> Kit:
    """Writes all that an event needs to a folder in `output`. Fails as `build` does.

    `since` is the folder of the kit that was printed, and keeps only what its bags lack. `from_day` keeps only what
    the runs from then on need: alone, that is their written-on sheets. Either writes to a new folder.
    `printer` names a saved profile.
    """
    report = Report()
    bags = ledger.read_bags(Path(since), report) if since is not None else Bags()
    event = read_event(Path(file), report, printer)
    name = file_stem(event.name) if any(map(str.isalnum, event.name)) else "kit"
    folder, is_top_up = Path(output, name), since is None and from_day is not None
    earlier = root_of(manifest_at(Path(since)).parent) if since is not None else None
    if earlier and earlier.resolve().parent == folder.resolve().parent and not folder.exists():
        folder = folder.with_name(earlier.resolve().name)  # The event has been renamed.
    last = ledger.bags_at(manifest_at(folder)) if since is None and (folder / NAME).is_file() else None
    if earlier and from_day is None:
        bags = _with_results(bags, earlier)
    packing = _packed(event, last if last and is_top_up else bags, from_day, report, progress, is_top_up=is_top_up)
    made = Kit(event.name, folder, event.printer.paper.name, len(packing.timetable.at), [], None, report.diagnostics)
    due = [*(swap_list(packing) if since is not None and packing.swaps else ()), *packing.due]
    if not due:
        return made
    is_reprint, run = since is not None or is_top_up, PrintRun(event, packing.papers.bag_name)
    imposed, entries = run.files(due), ledger.piece_entries(packing.after)
    changes = list(change_sheets(packing)) if since is not None else []
    report.raise_errors()
    pdfs = [delivery.as_pdf(way.file, way.ink, sheets, event) for way, sheets in imposed.items()]
    for pdf, sheets in zip(pdfs, imposed.values(), strict=True):
        delivery.placed(entries, pdf, [run.originals[piece] for piece in sheets.copies])
    pdfs += [delivery.as_pdf("changes.pdf", "mono", gathered(changes, None), event)] if changes else []
    files = [each.about for each in pdfs]
    order = delivery.print_order(files, event, packing.papers)
    report.raise_errors()
    made = replace(
        made,
        folder=next_folder(folder) if is_reprint else folder,
        files=files,
        cost=costs.total_cost(files, event.prices),
        warnings=report.diagnostics,
        stale=packing.stale,
        outside=event.outside,
        new_runs=is_reprint and packing.has_new_runs,
    )
    if dry_run:
        return replace(made, shares=costs.shares(due, event), savings=costs.savings(packing))
    after = packing.after.remembering(last, games_typed(folder, last)) if last and not is_reprint else packing.after
    heading = ledger.heading(event, after, list(packing.numbers.values()), made.folder)
    heading |= {"changes": list(map(ledger.swap_entry, packing.swaps))} if since is not None else {}
    contents = delivery.files_of(
        name, [*filter(None, [order]), *pdfs], blank_spreadsheet(packing), heading, entries.values()
    )
    if is_reprint:
        return replace(made, folder=delivery.deliver_reprint(folder, contents, report), warnings=report.diagnostics)
    return replace(made, kept_results=delivery.deliver_kit(folder, contents, report), warnings=report.diagnostics)


def _with_results(bags: Bags, folder: Path) -> Bags:
    """A slot whose results have been typed in has been played. Only some of them leave it in doubt."""
    typed = {number: games for number, games in games_typed(folder, bags).items() if not bags.slots[number]["played"]}
    waiting = [number for number, each in bags.slots.items() if not each["played"]]
    if any(typed.get(n, 0) < len(bags.slots[n]["tables"]) * bags.slots[n]["runs"] for n in waiting[: len(typed)]):
        raise UsageError(f"some results have been typed in, so the event has begun. {ASK_FROM}")
    return replace(bags, slots={n: {**each, "played": each["played"] or n in typed} for n, each in bags.slots.items()})
