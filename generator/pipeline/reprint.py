"""A reprint: only the pieces whose look or count has changed since a manifest, in a folder of their own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple, NoReturn

from generator.diagnostics import FaultError, Place, Report, UsageError
from generator.layout.face import Piece
from generator.packs.source import shown
from generator.pipeline.change_sheet import change_sheet
from generator.pipeline.copies import Copies
from generator.pipeline.delivery import next_folder, reprints_in, write_reprint
from generator.pipeline.jobs import Job, Progress, prepare
from generator.pipeline.labels import sheet_label
from generator.pipeline.print_me import print_me_of
from generator.pipeline.printing import built, print_job
from generator.pipeline.results import Build
from generator.pipeline.selection import Order, Selection, baseline_of, ordered
from generator.pipeline.tonight import CUT_OUT, TONIGHT
from generator.pipeline.typesetter import RULEBOOK, Typesetter
from generator.press import manifest
from generator.press.changes import Change, Key, changes_between, edits_between, key_of
from generator.press.impose import impose_pieces
from generator.press.manifest import Json
from generator.press.printer import Printer


def manifest_at(path: Path) -> Path:
    """A folder stands for what was last printed into it: its newest reprint, unless it was built again after that."""
    if path.is_dir():
        # One that was killed has no manifest.
        whole = [each for _, each in sorted(reprints_in(path).items()) if (each / manifest.NAME).is_file()]
        own, reprint = path / manifest.NAME, [path, *whole][-1] / manifest.NAME
        newer = not (own.is_file() and own.stat().st_mtime_ns > reprint.stat().st_mtime_ns)
        path = reprint if newer else own
    if not path.is_file():
        raise UsageError(f"--since {shown(path)}: there is no such file. Name the manifest.json of what you printed.")
    return path


def refuse_manifest(path: Path, of: str, report: Report) -> NoReturn:
    message = f"this is not the whole manifest of {of}, or it comes from a newer playpress"
    hint = "Name the manifest.json beside the PDFs that you printed, or one in history/ there."
    report.error("bad-manifest", Place(shown(path)), message, hint)
    raise FaultError(report.diagnostics)


@dataclass(frozen=True)
class Printing:
    """The game on the table, as a manifest lists it."""

    pack: Json
    rules: Json | None
    pieces: Mapping[Key, Json]

    @classmethod
    def read(cls, path: Path, report: Report) -> Printing:
        found = manifest.read(path := manifest_at(path))
        if found is None or not manifest.is_comparable(found):
            refuse_manifest(path, "a build", report)
        # Tonight's game is a cut-down set of its own, and no part of the box.
        evenings = {entry["file"] for entry in found["files"] if entry.get("kind") == TONIGHT}
        pieces = {key_of(piece): piece for piece in found["pieces"] if piece["file"] not in evenings}
        if evenings and not pieces:
            raise UsageError("That manifest lists only tonight's game. Print it afresh with --players.")
        return cls(found["pack"], found.get("rules"), pieces)

    def choose(self, typesetters: Sequence[Typesetter]) -> Typesetter:
        """A pack given alone may have been renamed since."""
        same_game = [each for each in typesetters if each.pack.about["game"] == self.pack["game"]]
        named = [each for each in same_game if each.pack.key == self.pack["id"] or len(typesetters) == 1]
        if not named:
            given = ", ".join(each.pack.key for each in typesetters)
            raise UsageError(f"That manifest is of the pack `{self.pack['id']}`, not of {given}. Name its pack.")
        return named[0]


class Reprint(NamedTuple):
    typesetter: Typesetter
    jobs: list[Job]
    changes: list[Change]
    game: Mapping[Key, Json]
    """Every piece, once the changes are made."""


class Reprinter:
    def __init__(
        self, since: Path, copies: Copies, printer: Printer, report: Report, progress: Progress | None
    ) -> None:
        self._earlier = Printing.read(since, report)
        self._copies, self._printer, self._report, self._progress = copies, printer, report, progress

    def prepare(
        self, packs: Sequence[str | PathLike[str]], selection: Selection, read_as: str | None, size: str | None
    ) -> Reprint:
        """Whatever `--only` leaves out stays as it was printed."""
        earlier, report, whole = self._earlier, self._report, not selection.only
        chosen = {typesetter: list(orders) for typesetter, orders in ordered(packs, selection, report, read_as, size)}
        report.raise_errors()
        typesetter = earlier.choose(list(chosen))
        orders = _with_printed(chosen[typesetter], earlier, typesetter) if whole else chosen[typesetter]
        orders = list(map(self._copies.added, orders))
        self._copies.refuse_unmatched()
        due = (order for order in orders if not (report.failed and order.kind in typesetter.accessory_kinds))
        full = [(order, job) for order in due if (job := prepare(order, typesetter, self._printer, self._progress))]
        report.raise_errors()
        now = {key_of(each): each for _, job in full for each in manifest.piece_entries(job.file, job.imposed)}
        kinds, kept = {order.kind for order in orders if not order.partial}, _still_in(typesetter)
        compared = {
            key: each
            for key, each in earlier.pieces.items()
            if whole or key in now or (key[0] in kinds and key not in kept)
        }
        if not selection.with_base:
            compared |= _stood_in_for(typesetter, [now[key] for key in now if key not in compared])
        game = {key: each for key, each in {**earlier.pieces, **now}.items() if key in now or key not in compared}
        if not (changes := changes_between(compared, now)):
            return Reprint(typesetter, [], [], game)
        names = {key: str(each["fields"].get("name") or key[1]) for key, each in earlier.pieces.items()}
        names |= {(record.kind, record.id): record.name for order in orders for record in order.records}
        names[RULEBOOK, RULEBOOK] = typesetter.pack.words["kinds"].get(RULEBOOK, RULEBOOK)
        rules = edits_between(earlier.rules, typesetter.pack.rules.values) if earlier.rules and whole else ()
        sheet = change_sheet(changes, rules, names, earlier.pack["version"], typesetter, self._printer)
        counts = {(each.kind, each.id): each.put_in for each in changes}
        jobs = [*filter(None, [sheet]), *_jobs(full, counts, typesetter, self._printer)]
        return Reprint(typesetter, jobs, changes, game)

    def write(self, reprint: Reprint, output: Path, *, print_me: bool, dry_run: bool, measure_ink: bool) -> Build:
        pack, printer = reprint.typesetter.pack, self._printer
        jobs = filter(None, [print_me_of(reprint.jobs, reprint.typesetter, printer)]) if print_me else reprint.jobs
        self._report.raise_errors()
        printed = [print_job(job, pack, printer, self._progress, measure_ink=measure_ink) for job in jobs]
        result = replace(built(pack, printed, output), changes=reprint.changes)
        if printed and dry_run:
            result = replace(result, folder=next_folder(result.folder))
        elif printed:
            result = replace(result, folder=write_reprint(pack, printed, reprint.game.values(), result, self._report))
        return Build(printer.paper.name, [result], self._report.diagnostics, dry_run)


def _stood_in_for(typesetter: Typesetter, added: Sequence[Json]) -> dict[Key, Json]:
    """The base's pieces that these take the place of. They were printed with the base, so no manifest here has them."""
    pack, replaced = typesetter.pack, {}
    if pack.base is None or not added:
        return {}
    plain = baseline_of(typesetter) or typesetter
    inherited = {kind for kind, records in pack.records.items() if not pack.own.issuperset(records.values())}
    for piece in added:
        kind, id = key_of(piece)
        if kind == RULEBOOK:
            replaced[kind, id] = {**piece, "hash": ""}
        elif kind not in pack.records:
            if (old := plain.accessories[kind].get(id)) and old.count:
                replaced[kind, id] = {**piece, "hash": plain.digest(old), "count": old.count}
        elif kind in inherited and (old := pack.base.records[kind].get(id)) and old.count:
            replaced[kind, id] = {**piece, "hash": plain.digest(old), "count": old.count, "fields": old.fields}
    return replaced


def _still_in(typesetter: Typesetter) -> set[Key]:
    kinds = {**typesetter.pack.records, **typesetter.accessories}
    return {(kind, each.id) for kind, records in kinds.items() for each in records.values() if each.count}


def _with_printed(orders: Sequence[Order], earlier: Printing, typesetter: Typesetter) -> list[Order]:
    """What was printed before is still in the box, though this build might not choose it: the base's pieces, say."""
    chosen, widened = {order.kind: order for order in orders}, []
    for kind, records in {**typesetter.pack.records, **typesetter.accessories}.items():
        picked = set(chosen[kind].records if kind in chosen else ())
        if wanted := [each for each in records.values() if each in picked or (kind, each.id) in earlier.pieces]:
            widened.append(Order(kind, wanted))
    if RULEBOOK in chosen or (RULEBOOK, RULEBOOK) in earlier.pieces:
        widened.append(Order(RULEBOOK, ()))
    return widened


def _jobs(
    full: Sequence[tuple[Order, Job]], due: Mapping[Key, int], typesetter: Typesetter, printer: Printer
) -> list[Job]:
    def job_of(kind: str, pieces: Sequence[Piece], cut: bool) -> Job:
        return Job(f"{kind}.pdf", kind, True, impose_pieces(pieces, printer, sheet_label(kind, typesetter), cut=cut))

    cut_outs, others = list[Job](), list[Job]()
    for order, job in full:
        pieces = [replace(each, count=n) for each in job.imposed.copies if (n := due.get((each.kind, each.id)))]
        if pieces and pieces[0].front:
            cut = job.imposed.stock == "card"
            (cut_outs if cut else others).append(job_of(order.kind, pieces, cut))
        elif pieces and (book := prepare(_book_order(order, pieces), typesetter, printer, None)):
            others.append(book._replace(file=f"{order.kind}.pdf"))
    if len(cut_outs) > 1:
        shared = job_of(CUT_OUT, [piece for job in cut_outs for piece in job.imposed.copies], True)
        cut_outs = min(cut_outs, [shared], key=lambda jobs: sum(job.imposed.sheets for job in jobs))
    return cut_outs + others


def _book_order(order: Order, pieces: Sequence[Piece]) -> Order:
    counts = {piece.id: piece.count for piece in pieces}
    if order.kind == RULEBOOK:
        return Order(RULEBOOK, (), sets=counts[RULEBOOK])
    records = [record for record in order.records if record.id in counts]
    return Order(order.kind, records, True, extra={record.id: counts[record.id] - record.count for record in records})
