"""A kit file, read and checked: the event, its slots and their packs."""

from __future__ import annotations

import os
import re
from collections import ChainMap
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from generator.diagnostics import FaultError, Place, Report, UsageError, brief, listed, suggest
from generator.games import GAMES, slot_fields
from generator.games.editions import edition
from generator.games.hosting import Billing, Booking, BookingError, Hosting
from generator.games.loading import checked, game_of, pack_loader, refuse_missing_pictures, typesetter_of
from generator.impose.printer import Printer
from generator.kits.clock import minute_of
from generator.read.contents import is_known_format
from generator.read.discovery import is_file, yaml_file
from generator.read.file_names import ON_THE_NETWORK, is_network_path
from generator.read.header import kit_schema
from generator.read.model import Record, make_id
from generator.read.nodes import Origin, Step
from generator.read.plurals import read_language
from generator.read.source import shown
from generator.read.yaml_reader import read_yaml
from generator.typeset.accessories import Accessory
from generator.typeset.library import Library
from generator.typeset.typesetter import RULEBOOK, Typesetter
from generator.write.manifest import NAME
from generator.write.profiles import printer_from

_MOST_SEATS = 3000


class Extra(NamedTuple):
    typesetter: Typesetter
    record: Record | None
    """None for the rulebook."""
    copies: int


class Owned(NamedTuple):
    """An entry of `have`."""

    name: str
    source: Typesetter | Path
    """A pack, or the folder or manifest of something printed."""


@dataclass(frozen=True, eq=False)
class Slot:
    name: str
    typesetter: Typesetter
    key: str
    """Its pack's name in the manifest."""
    hosting: Hosting
    booking: Booking
    billing: Billing
    tables: int
    minutes: int
    runs: int
    day: str | None
    start: int | None
    """In minutes after midnight."""
    origin: Origin
    index: int
    extra: Sequence[Extra]

    @property
    def end(self) -> int:
        return (self.start or 0) + self.minutes * self.runs

    @property
    def is_cooperative(self) -> bool:
        return self.hosting.COOPERATIVE or self.billing.cooperative

    def place(self, field: str) -> Place:
        return _place(self.origin, self.index, field)

    def start_of(self, run: int) -> str | None:
        """Runs count from 1."""
        at = None if self.start is None else self.start + (run - 1) * self.minutes
        return None if at is None else f"{at // 60 % 24}:{at % 60:02}"


@dataclass(frozen=True)
class Event:
    name: str
    slots: Sequence[Slot]
    printer: Printer
    spares: Fraction
    table_marks: bool
    feedback_url: str | None
    prices: Mapping[str, Any] | None
    packs: Mapping[Typesetter, str]
    """Each with a name of its own in the manifest."""
    sources: Mapping[Typesetter, str | Path]
    outside: Sequence[str]
    """The packs that lie outside the kit file's folder."""
    have: Sequence[Owned]
    extra: Sequence[Extra]
    reuse: Collection[str] | bool
    """The kinds that are kept clean in sleeves, or all of them."""

    def reuses(self, kind: str) -> bool:
        return self.reuse if isinstance(self.reuse, bool) else kind in self.reuse


def read_event(path: Path, report: Report, profile: str | os.PathLike[str] | None = None) -> Event:
    """Raises FaultError with every fault in the file and its packs."""
    if not is_file(path):
        raise UsageError(f"there is no kit file `{brief(shown(path), 120)}`. `playpress new kit NAME` writes one.")
    documents = read_yaml(path, report)
    if documents is not None and len(documents) != 1:
        report.error("bad-value", Place(shown(path)), "a kit file holds exactly one kit")
    known = documents and len(documents) == 1 and is_known_format(documents[0], report)
    value = kit_schema(slot_fields()).read(documents[0], report, "this kit") if documents and known else None
    if not (documents and value):
        raise FaultError(report.diagnostics)
    kit, origin = value["kit"], documents[0]
    asked = origin.place("kit", "language")
    language = read_language(kit["language"], asked, report) if "language" in kit else None
    packs = _Packs(path.parent, report, language, asked)
    slots = [_slot(each, origin, index, packs, report) for index, each in enumerate(kit["slots"])]
    played, printer = packs.keys.copy(), printer_from(profile, {})
    have = [each for n, name in enumerate(kit["have"]) if (each := packs.owned(name, origin.place("kit", "have", n)))]
    extra = _extras(kit.get("extra"), list(played), origin, ("kit",), report) if all(slots) else []
    if all(slots) and not isinstance(kit["reuse"], bool):
        _check_reuse(kit["reuse"], list(filter(None, slots)), origin, report)
    try:
        printer = printer_from(profile, {name: kit[name] for name in ("paper", "ink") if origin.has("kit", name)})
    except UsageError as error:
        report.error("bad-value", origin.place("kit", "paper"), str(error))
    if (seats := sum(each["tables"] * each["players"] * each["runs"] for each in kit["slots"])) > _MOST_SEATS:
        message = f"these slots have {seats:,} seats in all their runs, past the limit of {_MOST_SEATS:,}"
        report.error("limit", origin.key_place("kit", "slots"), message, "Make a kit for each day.")
    report.raise_errors()
    return Event(
        kit["event"],
        list(filter(None, slots)),
        printer,
        Fraction(kit["spares"].rstrip(" %").replace(",", ".")) / 100,
        kit["table_marks"],
        kit.get("feedback_url"),
        kit.get("prices"),
        played,
        {typesetter: source for source, typesetter in packs.read.items() if typesetter},
        list({place: None for each in packs.read.values() if each for place in each.pack.outside(path.parent)}),
        have,
        extra,
        kit["reuse"] if isinstance(kit["reuse"], bool) else list(map(make_id, kit["reuse"])),
    )


class _Packs:
    def __init__(self, folder: Path, report: Report, language: str | None, asked: Place) -> None:
        self._language, self._asked = language, asked
        self._folder, self._report, self._library = folder, report, Library(report)
        self.read: dict[str | Path, Typesetter | None] = {}
        self.keys: dict[Typesetter, str] = {}

    def owned(self, name: str, place: Place) -> Owned | None:
        path = self._folder / name.replace("\\", "/")
        is_output = name not in GAMES and not is_network_path(name) and not yaml_file(path, "pack")
        if is_output and (is_file(path / NAME) or (path.name.startswith("manifest") and is_file(path))):
            return Owned(name, path)
        typesetter = self.named(name, place)
        return Owned(name, typesetter) if typesetter else None

    def named(self, name: str, place: Place) -> Typesetter | None:
        if is_network_path(name):
            self._report.error("outside-pack", place, *ON_THE_NETWORK)
            return None
        path = self._folder / name.replace("\\", "/")
        source = name.lower() if name in GAMES or (name.lower() in GAMES and not os.path.lexists(path)) else path
        key = source if isinstance(source, str) else source.resolve()
        if key not in self.read:
            found, self.read[key] = Report(), None
            try:
                packs = pack_loader(found).load_named_in(source, self._folder, place)
            except UsageError as error:
                self._report.error("missing-pack", place, str(error))
                return None
            refuse_missing_pictures(found)
            for pack in (edition(each, self._language, found, self._asked) for each in packs):
                checked(pack, Library(found))
                self.read[key] = None if found.failed else typesetter_of(pack, self._library)
            for diagnostic in found.diagnostics:
                self._report.add(diagnostic)
            if typesetter := self.read[key]:
                same = sum(each.pack.key == typesetter.pack.key for each in self.keys)
                self.keys[typesetter] = typesetter.pack.key + (f"-{same + 1}" if same else "")
        return self.read[key]


def _place(origin: Origin, index: int, field: str) -> Place:
    path = ("kit", "slots", index)
    return origin.place(*path, field) if origin.has(*path, field) else origin.place(*path)


def _slot(given: Mapping[str, Any], origin: Origin, index: int, packs: _Packs, report: Report) -> Slot | None:
    report, start = report.about(brief(given["name"], 80)), None
    if "start" in given and (start := minute_of(given["start"])) is None:
        message = f"`start` should be a time of day, but it is `{brief(given['start'])}`"
        report.error("bad-value", _place(origin, index, "start"), message, "Write it as `14:30` or `2:30pm`.")
    elif "start" in given and re.fullmatch(r"[1-6]([:.][0-9]{2})?", given["start"]):
        message, hint = "this start is read as before dawn", "Add `pm`, or `am` if it is."
        report.warning("early-start", _place(origin, index, "start"), message, hint)
    if (typesetter := packs.named(given["pack"], _place(origin, index, "pack"))) is None:
        return None
    own, path = game_of(typesetter.pack).slot_fields, ("kit", "slots", index)
    written = {name: given[name] for name in slot_fields() if name in given and origin.has(*path, name)}
    featured = [
        _named(name, typesetter.pack.records, origin.place(*path, "feature", n), report)
        for n, name in enumerate(given["feature"])
    ]
    booking = Booking.of(given["players"], written, own)._replace(featured=list(dict.fromkeys(filter(None, featured))))
    try:
        if (hosting := game_of(typesetter.pack).hosting()) is None:
            message = f"{typesetter.pack.name} has no rules that a kit can count its pieces by"
            raise BookingError("pack", message, "Print it with `build --copies`.")
        for name in (name for name, value in written.items() if value and name not in own):
            hint = f"Leave it out. What is played is named by `{hosting.GAME_FIELD}`."
            raise BookingError(name, f"{typesetter.pack.name} has no `{name}`", hint)
        billing = hosting.billing(typesetter.pack, typesetter.wording, booking)
    except BookingError as error:
        report.error("bad-slot", _place(origin, index, error.field), error.message, error.hint)
        return None
    sizes = given["tables"], given["minutes"], given["runs"]
    game, extra = (packs.keys[typesetter], hosting, booking, billing), given.get("extra")
    more = _extras(extra, [typesetter], origin, path, report)
    return Slot(given["name"], typesetter, *game, *sizes, given.get("day"), start, origin, index, more)


def _named(name: str, kinds: Mapping[str, Mapping[str, Record]], place: Place, report: Report) -> Record | None:
    """By its id or name, or as `KIND/ID` where two kinds have one of that name."""
    kind, _, id = name.rpartition("/") if name.partition("/")[0] in kinds else ("", "", name)
    records = [each for among, own in kinds.items() if kind in ("", among) for each in own.values() if each.count]
    found = [each for each in records if each.id == id] or [
        e for e in records if make_id(id) in (e.id, make_id(e.name))
    ]
    # An accessory may be named after the record that it goes with.
    found = [each for each in found if not isinstance(each, Accessory)] or found
    if not found:
        hint = suggest(id, [each.id for each in records], "`playpress list --with-base` shows the ids.")
        report.error("bad-slot", place, f"nothing that the pack prints is called `{brief(name)}`", hint)
    elif len(found) > 1:
        hint = f"Write {listed([f'`{each.kind}/{each.id}`' for each in found[:4]], 'or')}."
        report.error("bad-slot", place, f"more than one piece is called `{brief(name)}`", hint)
    return found[0] if len(found) == 1 else None


def _extras(
    given: Mapping[str, int] | Sequence[str] | None,
    among: Sequence[Typesetter],
    origin: Origin,
    path: tuple[Step, ...],
    report: Report,
) -> list[Extra]:
    """A kind's name stands for a whole set of it, and `rulebook` for each game's."""
    extras: list[Extra] = []
    for number, name in enumerate(given or ()):
        copies, step = (given[name], name) if isinstance(given, Mapping) else (1, number)
        place, kind = origin.place(*path, "extra", step), make_id(name)
        if kind == RULEBOOK:
            extras += (Extra(each, None, copies) for each in among if each.pack.rulebook)
        elif owner := next((each for each in among if kind in each.kinds), None):
            extras += (Extra(owner, each, each.count * copies) for each in owner.records(kind).values() if each.count)
        elif record := _named(
            name, ChainMap(*({kind: each.records(kind) for kind in each.kinds} for each in among)), place, report
        ):
            owner = next(each for each in among if each.records(record.kind).get(record.id) is record)
            extras.append(Extra(owner, record, copies))
    return extras


def written_kinds(slot: Slot) -> list[str]:
    (run,) = slot.hosting.dealer(slot.typesetter.pack, slot.typesetter.wording)(slot.booking, 1)
    return list(dict.fromkeys(each.kind for each in run))


def _check_reuse(kinds: Sequence[str], slots: Sequence[Slot], origin: Origin, report: Report) -> None:
    written = list(dict.fromkeys(kind for slot in slots for kind in written_kinds(slot))) if kinds else []
    # A slot that has been played may have been taken out of the file, and its kinds with it.
    known = {*written, *(kind for game in GAMES.values() for kind in game.kinds), *slots[0].typesetter.kinds}
    for number, kind in ((number, kind) for number, kind in enumerate(kinds) if make_id(kind) not in known):
        hint = suggest(kind, written, f"This kit's are {listed([f'`{each}`' for each in written])}.")
        report.error("bad-value", origin.place("kit", "reuse", number), f"no sheets are called `{brief(kind)}`", hint)
