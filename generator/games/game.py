"""What a game gives the pipeline: its kinds of record, its checks, and the values that its layouts print."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from itertools import chain, cycle, islice
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from generator.diagnostics import Place, Report, UsageError, brief, counted, suggest
from generator.engine.dice import Roll
from generator.engine.runner import Runner
from generator.games.accessories import Accessories
from generator.games.asides import Asides
from generator.games.hosting import Hosting
from generator.layout.expressions import Scope
from generator.layout.icons import Icons
from generator.layout.sketch import NamedDrawing
from generator.packs.bundled import CONTENT, SHARED_WORDS
from generator.packs.model import Format, Pack, Record, overlay
from generator.packs.phrases import Wording, words_schema
from generator.packs.schema import Json, Schema, bundled_yaml
from generator.press.exports.table import Table


@dataclass(frozen=True)
class Component:
    """A kind of record, printed with the layout of the same name."""

    kind: str
    view: Callable[[Record, Pack, Wording], Scope]
    """The variables that its layout gets besides the record's fields."""
    summary: Callable[[Record], str]
    """Its line in `playpress list`."""
    supplied: bool = False
    """Whether the game's own come with `game` alone, as its rules do."""


class Party(NamedTuple):
    """Who is playing tonight."""

    players: int
    quest: str | None = None
    picks: Sequence[str] = ()
    """The templates or heroes that they asked for."""


class Evening(NamedTuple):
    """The least that a party needs to play."""

    pack: Pack
    """Cut down to what is in play."""
    records: Sequence[Record]
    """In the order of their pages."""
    quest: Record | None = None


class Balance(Protocol):
    """What a game finds by simulation."""

    def assess(self, pack: Pack, runner: Runner) -> Json:
        """The figures of the balance report: its JSON, and the variables of its layout."""

    def deep_check(self, pack: Pack, runner: Runner, report: Report) -> None: ...


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    schemas: Path
    components: Sequence[Component]
    check: Callable[[Pack, Icons, Report], None]
    drawings: Mapping[str, NamedDrawing]
    facts: Callable[[Pack, Wording], Scope]
    """Figures and examples worked out from the ruleset, for its books."""
    evening: Callable[[Pack, Wording, Party], Evening]
    """Raises UsageError for a party that cannot play."""
    accessories: Sequence[Accessories] = ()
    definitions: Mapping[str, Json] = field(default_factory=dict)
    """Parts of its schemas that code supplies."""
    open_words: Sequence[str] = ()
    balance: Callable[[], Balance] | None = None
    """Imports the game's players, which printing does not need."""
    table: Callable[[Pack, Wording], Table] | None = None
    """How it lies on a virtual table."""
    asides: Callable[[], Asides] | None = None
    """Imports what the preview shows beside its records."""
    hosting: Callable[[], Hosting] | None = None
    """Imports what a kit asks of it."""

    @property
    def format(self) -> Format:
        kinds = tuple(component.kind for component in self.components)
        supplied = tuple(component.kind for component in self.components if component.supplied)
        return Format(self.id, CONTENT / self.id, kinds, lambda name: _schema(self, name), supplied)


@cache
def _schema(game: Game, name: str) -> Schema:
    if name == "words":
        files = [
            bundled_yaml(path)["words"] for path in [SHARED_WORDS, *sorted((CONTENT / game.id).glob("words*.yaml"))]
        ]
        return words_schema(reduce(overlay, files), game.open_words)
    return Schema.from_file(game.schemas / f"{name}.yaml", game.definitions)


def seat(party: Party, records: Sequence[Record], pack: Pack) -> list[Record]:
    """A record for each player: their picks, then the first of the rest, round again if there are too few."""
    kind, picked = records[0].kind, []
    for term in party.picks:
        if (record := pack.find(kind, term)) is None:
            hint = suggest(term, [each.id for each in records], "`playpress list --with-base` shows them.")
            raise UsageError(f"With --players, --only picks {kind}, and `{brief(term)}` is none of them. {hint}")
        picked.append(record)
    if len(picked) > party.players:
        raise UsageError(f"--only picks {len(picked)} {kind} for {counted(party.players, 'player')}.")
    rest = chain((each for each in records if each not in picked), cycle(records))
    return [*picked, *islice(rest, party.players - len(picked))]


def with_copies(records: Iterable[Record]) -> list[Record]:
    """Each record once, with as many copies as there were of it."""
    return [replace(each, fields={**each.fields, "count": copies}) for each, copies in Counter(records).items()]


def check_roll(text: str, sides: int, place: Callable[[], Place], report: Report) -> Roll | None:
    """The roll, if it lies on the die."""
    roll = Roll.parse(text, sides)
    if roll.backwards:
        report.error("bad-roll", place(), f"the roll `{text}` runs backwards", f"Write `{roll.high}-{roll.low}`.")
    elif roll.leaves_die:
        message = f"the roll `{text}` leaves the d{sides}, which shows 1 to {sides}"
        report.error("roll-off-die", place(), message, f"Keep it within 1-{sides}.")
    else:
        return roll
    return None


def listed_in(fields: Mapping[str, Any], name: str) -> list[Any]:
    """A field that takes one value or a list of them."""
    value = fields.get(name, [])
    return value if isinstance(value, list) else [value]
