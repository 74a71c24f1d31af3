"""The functions that programs and the commands call. Each words a Request, and sends it down the line."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from generator.build import build as build_all
from generator.build import check as check_all
from generator.build import export as export_all
from generator.diagnostics import Diagnostic, LimitError, Report, UsageError
from generator.games import tonights_choices
from generator.games.editions import editions
from generator.games.evening import Party
from generator.games.loading import game_of, read_packs, typesetter_of
from generator.impose.printer import OPTIONS, Length, Printer
from generator.plan.model import Request
from generator.read.model import Pack
from generator.read.reading import Reading, ReadingOptions
from generator.typeset.library import Library
from generator.write.exports.formats import FORMATS
from generator.write.profiles import printer_from
from generator.write.results import Build

if TYPE_CHECKING:
    from generator.reports.boxes import Boxes
    from generator.typeset.pieces import Progress
    from generator.write.exports.stage import Export

PackName = str | PathLike[str]


def load(*packs: PackName, language: str | None = None, **reading: Unpack[ReadingOptions]) -> list[Pack]:
    """Reads packs and validates them against their schemas. Raises FaultError if they have errors.

    Each is a folder, a lone content file, or the name of a bundled game. With none: the current folder if it is a
    pack, else both games. `reading` corrects how their tables are read, here as in `check`, `build` and `export`.
    `language` gives their editions in that language, from their translations, here as there.
    """
    report = Report()
    loaded = editions(read_packs(packs, report, Reading.of(**reading)), language, report)
    report.raise_errors()
    return loaded


def check(
    *packs: PackName,
    deep: bool = False,
    size: str | None = None,
    language: str | None = None,
    progress: Progress | None = None,
    **reading: Unpack[ReadingOptions],
) -> list[Diagnostic]:
    """Every fault that `build` would find in the packs. Writes nothing.

    `deep` adds the warnings that take simulation to find, once there are no errors.
    """
    report = Report()
    try:
        request = Request(packs, Printer.of(), Reading.of(**reading), size, progress=progress, report=report)
        checked = check_all(replace(request, language=language))
    except LimitError as refusal:
        return list(dict.fromkeys([*report.diagnostics, *refusal.diagnostics]))
    for pack in checked if deep and not report.failed else ():
        if balance := game_of(pack).balance():
            from generator.engine.runner import Runner

            balance.deep_check(pack, Runner(progress=progress), report)
    return report.diagnostics


def build(
    *packs: PackName,
    output: PackName = "output",
    only: Sequence[str] = (),
    with_base: bool = False,
    size: str | None = None,
    language: str | None = None,
    since: PackName | None = None,
    copies: int | None = None,
    extra: Sequence[str] = (),
    print_me: bool = False,
    players: int | None = None,
    dry_run: bool = False,
    draft: bool = False,
    printer: PackName | None = None,
    measure_ink: bool = False,
    progress: Progress | None = None,
    **options: Any,
) -> Build:
    """Writes each pack's PDFs and manifest to a folder of its own in `output`. The keywords are the command's options.

    With `players` it writes tonight's game instead: one PDF of the least that they need, with the game's own choices,
    such as `quest`, and the records that `only` picks. `dry_run` counts the sheets and writes nothing.
    With `since`, the folder or manifest of what was printed before, it writes only what has changed, to a new folder,
    in as many copies as before unless `copies` or `extra` is given.
    A `draft` goes to `draft/` in that folder, with its faults marked on its pieces and given among its warnings.
    `printer` names a saved profile, whose settings serve where none is given. A length is text such as "3mm", or a
    number of millimetres. `measure_ink` fills in each pack's `ink_cover`.

    Raises FaultError, having changed nothing, if the input has errors or the output cannot be written.
    `progress` is called with the name of a task, how much of it is done, and how much there is.
    """
    press = printer_from(printer, {name: options.pop(name) for name in OPTIONS if name in options})
    report = Report(most_errors=math.inf) if draft else Report()
    only, extra = ([each] if isinstance(each, str) else each for each in (only, extra))
    if draft and (since is not None or players is not None):
        raise UsageError("--since and --players print finished pieces, so they do not go with --draft. --only does.")
    choices = {name: chosen for name in tonights_choices() if (chosen := options.pop(name, None)) is not None}
    if players is None and choices:
        raise UsageError(f"--{min(choices)} prints tonight's game, so it needs --players too.")
    if players is not None and extra:
        raise UsageError("--players works out its own quantities, so it takes --copies but not --extra.")
    if since is not None and players is not None:
        raise UsageError("Tonight's game is printed whole, so --players does not go with --since.")
    request = Request(
        packs,
        press,
        Reading.of(**options),
        size,
        Path(output),
        only,
        with_base,
        since=None if since is None else Path(since),
        copies=copies,
        extra=extra,
        print_me=print_me,
        party=None if players is None else Party(players, choices, only),
        language=language,
        draft=draft,
        dry_run=dry_run,
        measure_ink=measure_ink,
        progress=progress,
        report=report,
    )
    built = build_all(request)
    return Build(press.paper.name, built, report.diagnostics, dry_run, draft)


def export(
    form: str,
    /,
    *packs: PackName,
    output: PackName = "output",
    only: Sequence[str] = (),
    with_base: bool = False,
    size: str | None = None,
    language: str | None = None,
    ink: str | None = None,
    dpi: int | None = None,
    bleed: Length | None = None,
    base_url: str | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
    **reading: Unpack[ReadingOptions],
) -> Export:
    """Writes each pack in a format, such as `png` or `tts`, to `output`/PACK/FORMAT. Fails as `build` does.

    `jobs` is how many processes paint, or None for one a core. With more than one, a script that calls this must do so
    under `if __name__ == "__main__"`.
    """
    from generator.write.exports.stage import settings_for

    settings, only = settings_for(form, ink, dpi, bleed, base_url), [only] if isinstance(only, str) else only
    # Part of a game cannot be played, so a table always has the whole.
    with_base = with_base or FORMATS[settings.export].played
    request = Request(
        packs, Printer.of("a4"), Reading.of(**reading), size, Path(output), only, with_base, progress=progress
    )
    return export_all(replace(request, language=language), settings, jobs)


def box(
    *packs: PackName,
    output: PackName = "output",
    only: Sequence[str] = (),
    with_base: bool = False,
    thickness: Length | None = None,
    sleeves: bool = False,
    together: bool = False,
    dividers: str | None = None,
    size: str | None = None,
    language: str | None = None,
    printer: PackName | None = None,
    paper: str | None = None,
    margin: Length | None = None,
    ink: str | None = None,
    **reading: Unpack[ReadingOptions],
) -> Boxes:
    """Writes a tuck box for each deck that `build` would print, to `output`/PACK/boxes.pdf. Fails as `build` does."""
    from generator.plan.boxes import BoxOptions
    from generator.reports.boxes import thickness_of, write_boxes

    press = printer_from(printer, {"paper": paper, "margin": margin, "ink": ink})
    only = [only] if isinstance(only, str) else only
    request = Request(packs, press, Reading.of(**reading), size, Path(output), only, with_base, language=language)
    return write_boxes(
        request, BoxOptions(None if thickness is None else thickness_of(thickness), sleeves, together, dividers)
    )


def icon_names(packs: Sequence[Pack]) -> list[str]:
    report = Report()
    names = {name for pack in packs for name in typesetter_of(pack, Library(report)).theme.icons.names}
    report.raise_errors()
    return sorted(names)
