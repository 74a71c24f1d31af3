"""The whole program. Each stage is a function from one value to the next:

files --read--> Pack --plan--> Plan --typeset--> Pieces --impose--> Sheets --write--> files
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, TypeVar

from generator.engine.cores import from_both_ends, side_by_side
from generator.games.editions import check_languages, editions
from generator.games.loading import read_packs, refuse_missing_pictures, typesetter_of
from generator.impose.sheets import Sheets
from generator.impose.stage import impose
from generator.plan.model import File, Plan, Request
from generator.plan.sections import sections_of
from generator.plan.stage import all_checked, plan, thorough_plan
from generator.read.model import Pack
from generator.typeset.art_files import decode_all
from generator.typeset.library import Library
from generator.typeset.orders import Order
from generator.typeset.pieces import typeset
from generator.write.delivery import deliver
from generator.write.printing import Painted, Pdf, bind, get_ready_to_bind, paint
from generator.write.results import BuiltPack

if TYPE_CHECKING:
    from generator.write.exports.model import Settings
    from generator.write.exports.stage import Export

T = TypeVar("T")


def build(request: Request) -> list[BuiltPack]:
    plans = plan(request.folders.assigned(read(request)), request, on_paper=True)
    made = side_by_side(partial(_pdfs_of, request), plans, request.report)
    pdfs = {each.destination: own for each, own in zip(plans, made, strict=True)}
    return deliver(pdfs, request.folders, request.report, request.dry_run)


def check(request: Request) -> list[Pack]:
    """The line without its last step, so it cannot pass what `build` refuses."""
    packs = read(request)
    checked = cache(lambda: dict(zip(packs, all_checked(packs, request), strict=True)))

    def check_pack(pack: Pack, is_here: bool) -> None:
        # Every pack's rules are checked here, and what the second core finds counts only if they hold.
        typesetter = checked()[pack] if is_here else typesetter_of(pack, Library(request.report))
        files = thorough_plan(typesetter, request).files
        from_both_ends(partial(_try_out, _watched(request, is_here)), files, request.report)
        if request.language is None:
            check_languages(pack.original or pack, request.report)

    side_by_side(check_pack, packs, request.report)
    return packs


def export(request: Request, settings: Settings, jobs: int | None) -> Export:
    """It leaves the line with the pieces, before they are put on sheets."""
    from generator.plan.artwork import artwork_of
    from generator.write.exports.stage import write_export

    packs = request.folders.assigned(read(request))
    refuse_missing_pictures(request.report)
    artwork = [artwork_of(each, settings.export, request) for each in plan(packs, request)]
    return write_export(artwork, settings, request.folders, request.report, jobs, request.progress)


def read(request: Request) -> list[Pack]:
    packs = read_packs(request.packs, request.report, request.reading, request.size)
    return editions(packs, request.language, request.report)


def pdf_of(file: File, request: Request) -> Pdf | None:
    """After an error, a file is still laid out for its own faults, but is not painted."""

    def painted(sheets: Iterable[Sheets], is_watched: bool) -> Painted | None:
        on_page = partial(request.progress, f"Writing {file.name}") if request.progress and is_watched else None
        sound = (each for each in sheets if not request.report.failed)
        return paint(sound, request.printer, file.name, file.kind, file.partial, on_page)

    sections = _through(file, request, painted, get_ready_to_bind)
    return None if request.report.failed else bind(sections, file.title, file.language, measure_ink=request.measure_ink)


def _pdfs_of(request: Request, one: Plan, is_here: bool) -> list[Pdf]:
    """A pack keeps to one core. Its files share what their layouts remember, and so their order shows in the bytes."""
    return [pdf for file in one.files if (pdf := pdf_of(file, _watched(request, is_here)))]


def _try_out(request: Request, file: File, is_here: bool) -> None:
    def tried(sheets: Iterable[Sheets], _: bool) -> None:
        deque(sheets, 0)
        decode_all({art for order in file.orders for art in order.arts}, request.report)

    _through(file, _watched(request, is_here), tried)


def _watched(request: Request, is_here: bool) -> Request:
    return request if is_here else replace(request, progress=None)


def _through(
    file: File, request: Request, finish: Callable[[Iterable[Sheets], bool], T], meanwhile: Callable[[], object] = tuple
) -> list[T]:
    """What `finish` makes of the file's sheets. A long deck has two sections, and each core takes one."""

    def section(orders: Sequence[Order], is_here: bool) -> T:
        progress = request.progress if is_here else None
        sheets = file.joined((order, impose(typeset(order, progress), request.printer)) for order in orders)
        return finish(sheets, len(sections) == 1)

    sections = sections_of(file, request.printer)
    return side_by_side(section, sections, request.report, meanwhile)
