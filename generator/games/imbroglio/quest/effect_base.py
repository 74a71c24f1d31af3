"""What every effect and rule has, and all that one may ask of a quest in play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Protocol

from generator.diagnostics import Report
from generator.games.imbroglio.fight.abilities import Hero
from generator.games.imbroglio.fight.figures import Monster
from generator.games.imbroglio.quest.conditions import Need, Rolled, Who, every_need, read_needs
from generator.games.imbroglio.quest.moments import MOMENTS, Site
from generator.games.imbroglio.quest.notes import Notes
from generator.games.imbroglio.quest.whom import Stage, capitalised, one_of, whom_text
from generator.games.rules import Part, Rule
from generator.read.model import Pack
from generator.read.nodes import Origin
from generator.read.phrases import Wording

IN_EVENT = Site()

Can = Callable[[Sequence[Need]], tuple[bool, bool]]
"""Says whether some needs may hold, and whether they may fail."""


@dataclass(eq=False)
class Holding:
    """A treasure with the hero who has it, or an ally."""

    item: Any
    hero: Hero
    applied: dict[str, int] = field(default_factory=dict)
    """What it has changed in the hero's scores."""
    used: Counter[QuestRule] = field(default_factory=Counter)


class Adventure(Stage, Protocol):
    """A quest in play."""

    holdings: list[Holding]

    def monster(self, reference: str) -> Monster: ...
    def tell(self, line: str) -> None: ...
    def ask(self, question: Question) -> None: ...
    def do(self, effects: Sequence[Effect]) -> None: ...
    def follow(self, branch: Branch) -> None: ...
    def finish(self, won: bool) -> None: ...
    def gain(self, holding: Holding) -> None: ...
    def part_with(self, holding: Holding) -> None: ...
    def summon(self, reference: str | None, beside: Any) -> None: ...
    def fight(self, named: list[Monster], terms: Any) -> None: ...
    def cut_short(self) -> list[Effect]: ...
    def tick(self) -> None: ...
    def hidden(self) -> list[int]: ...
    def look(self, place: int) -> None: ...
    def dig(self, symbols: Sequence[str]) -> str | None: ...


class Judge(Protocol):
    """Says what things are worth to a simulated party, in life for each hero."""

    @property
    def quest(self) -> Adventure: ...
    def of(self, effects: Iterable[Effect]) -> float: ...
    def of_flag(self, name: str, sets: bool) -> float: ...
    def of_marks(self, name: str, change: int) -> float: ...
    def of_rules(self, rules: Iterable[QuestRule]) -> float: ...
    def of_clock(self) -> float: ...


class Branch(NamedTuple):
    kind: str
    """Names its label in the words, and its icon."""
    effects: tuple[Effect, ...]
    origin: Origin
    text: str = ""
    needs: tuple[Need, ...] = ()
    """What an option requires."""


@dataclass(frozen=True, eq=False)
class Effect(Part):
    bare: ClassVar[bool] = False
    """Whether it may be written as a bare word, even though it has a schema."""
    wins: ClassVar[bool | None] = None
    """None unless it ends the quest."""
    blank: ClassVar[str] = "n"
    """The blank in its phrase that its value fills."""
    moments: ClassVar[Sequence[str | None]] = (None, *MOMENTS)
    """Those at which it can work. None is in an event."""
    aimed: ClassVar[bool] = False
    """Whether it takes `to`."""

    value: Any
    origin: Origin
    site: Site = IN_EVENT
    to: str | None = None

    @cached_property
    def branches(self) -> tuple[Branch, ...]:
        """One of these is carried out after it."""
        return ()

    @cached_property
    def rules(self) -> tuple[QuestRule, ...]:
        """Those that it brings into force."""
        return ()

    @cached_property
    def needs(self) -> tuple[Need, ...]:
        """The notes that it looks at."""
        return ()

    @cached_property
    def flags(self) -> Mapping[str, bool]:
        """Those that it sets or clears. With `counters`, that is all that play, proofs and diagrams need to know."""
        return {}

    @cached_property
    def counters(self) -> Mapping[str, int]:
        """The marks that it adds to each, or takes away."""
        return {}

    @property
    def changes(self) -> Mapping[str, int]:
        """The most that it adds to a hero's scores for good, which proofs and the number of dice allow for."""
        return {}

    @property
    def references(self) -> list[str]:
        """The monsters that it brings, card by card."""
        return []

    @property
    def draws(self) -> int:
        """The cards that it takes from the deck by number, whatever their challenge."""
        return 0

    @property
    def searchable(self) -> bool:
        """Whether `noted` and `open_branches` tell all that it can do to the notes, in order."""
        return True

    def open_branches(self, can: Can, best_scores: Mapping[str, int]) -> Sequence[Branch]:
        """Those that some luck or choice could take. Proofs rest on this never leaving one out."""
        return self.branches

    def noted(self, notes: Notes) -> Notes:
        """The party's notes after it."""
        for flag, sets in self.flags.items():
            notes = notes.setting(flag, sets)
        for counter, marks in self.counters.items():
            notes = notes.adding(counter, marks)
        return notes

    def check(self, pack: Pack, report: Report) -> None:
        """Most effects need no more than their schema."""

    def play(self, quest: Adventure) -> None:
        quest.notes = self.noted(quest.notes)

    def worth(self, judge: Judge) -> float:
        """What a simulated party would give for it."""
        worth = 0.0
        for flag, sets in self.flags.items():
            worth += judge.of_flag(flag, sets)
        for counter, marks in self.counters.items():
            worth += judge.of_marks(counter, marks)
        return worth

    def text(self, pack: Pack, wording: Wording) -> str:
        return wording.say(wording.words["effects"][self.name], **{self.blank: self.value})

    def branch(self, kind: str, site: Site | None = None) -> Branch:
        """The one in the field `kind` of its value."""
        return Branch(kind, read_effects(self.value, kind, self.origin, site or self.site), self.origin.at(kind))


EFFECTS: dict[str, type[Effect]] = Effect.known


class Step(Effect):
    """Something on the agenda that no author wrote. Its value is called."""

    def play(self, quest: Adventure) -> None:
        self.value()


class LoneTarget(Effect):
    """A `to` that was written as an item of its own."""

    name = "to"

    def check(self, pack: Pack, report: Report) -> None:
        hint = "Put it in the same braces as its effect, as in `{damage: 1, to: hero}`."
        report.error("bad-effect", self.origin.place(), "this `to` has no effect beside it", hint)

    def text(self, pack: Pack, wording: Wording) -> str:
        return ""


class Question(Effect):
    """An effect that waits for the party to pick one of its answers, by number."""

    def answers(self, quest: Adventure) -> Sequence[str]:
        """As a person would be offered them."""
        raise NotImplementedError

    def answer(self, quest: Adventure, number: int) -> None:
        raise NotImplementedError

    def answer_worth(self, judge: Judge, number: int) -> float:
        raise NotImplementedError

    def play(self, quest: Adventure) -> None:
        quest.ask(self)

    def worth(self, judge: Judge) -> float:
        return max((self.answer_worth(judge, n) for n in range(len(self.answers(judge.quest)))), default=0.0)


@dataclass(frozen=True, eq=False)
class QuestRule(Rule[str, Need, Effect]):
    """A quest's or a fight's rule, a trait or a power."""

    site: Site
    name: str | None
    per: str | None
    """What renews its uses: each `fight`, each `quest`, or nothing."""

    # Two that are written alike are still two, each with its own uses.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def heading(self, pack: Pack, wording: Wording) -> str:
        """All of its sentence but the effects."""
        words, site = wording.words["rules"], self.site
        if site.who:
            who = one_of(site.who, site, pack, wording)
        else:
            who = whom_text("self", site, pack, wording) if site.has_bearer else words["anyone"]
        key = self.when
        if key == "action" and site.for_heroes:
            key, who = "power", who if site.has_bearer else one_of("heroes", site, pack, wording)
        elif key in ("fight_start", "round_start", "round_end", "fight_won") and site.owner in ("fight", "monster"):
            key = f"this_{key}"
        clauses = [need.text(pack, wording) for need in self.conditions if not isinstance(need, Who)]
        if key == "reached":
            moment, clauses = wording.say(words["moments"][key], conditions=wording.join(clauses)), []
        else:
            moment = wording.say(words["moments"][key], who=who)
        limit = ""
        if self.uses:
            per = self.per if self.per == "fight" or site.held else None
            limit = wording.say(words["uses"][per if per and site.owner != "fight" else "ever"], n=self.uses)
        elif self.when in ("chosen", "entrance") and not any(each.wins for each in self.effects):
            limit = wording.say(words["uses"]["room"])
        frame = words["limited"] if limit else None
        said = replace(self, uses=None).sentence(wording, moment, clauses, "", frame, limit=limit)
        said = capitalised(said)
        said = wording.say(words["named"], name=self.name, rule=said) if self.name else said
        return f"{said} {wording.say(words['spared'])}" if self.when == "fight_lost" else said


def read_effects(fields: Mapping[str, Any], name: str, origin: Origin, site: Site = IN_EVENT) -> tuple[Effect, ...]:
    """The list of effects in the field `name`. A `to` is for all those in its group."""
    effects: list[Effect] = []
    for index, written in enumerate(fields.get(name, ())):
        at = origin.at(name, index)
        if isinstance(written, str):
            effects.append(EFFECTS[written](None, at, site))
        else:
            found = [(key, value) for key, value in written.items() if key != "to"]
            effects += [EFFECTS[key](value, at.at(key), site, written.get("to")) for key, value in found]
            effects += [LoneTarget(None, at, site)] * (not found)
    return tuple(effects)


def read_rules(
    fields: Mapping[str, Any], name: str, origin: Origin, owner: str, held: str | None = None
) -> tuple[QuestRule, ...]:
    return tuple(_rule(each, origin.at(name, n), owner, held) for n, each in enumerate(fields.get(name, ())))


def _rule(fields: Mapping[str, Any], origin: Origin, owner: str, held: str | None) -> QuestRule:
    site = Site(owner, fields["when"], held=held)

    def needs() -> list[Need]:
        found = read_needs(fields.get("if", []), origin.at("if"), site, of_rule=True)
        # No die is rolled for a rule that could not work anyway.
        return sorted(found, key=lambda need: any(isinstance(each, Rolled) for each in every_need([need])))

    site = site._replace(who=next((need.value for need in needs() if isinstance(need, Who)), None))
    per = "fight" if owner in ("fight", "monster") else fields.get("per")
    effects = read_effects(fields, "effects", origin, site)
    return QuestRule(fields["when"], tuple(needs()), fields.get("uses"), effects, origin, site, fields.get("name"), per)


def every_effect(effects: Iterable[Effect]) -> Iterator[Effect]:
    """With those in branches, and in the rules that they bring."""
    for effect in effects:
        yield effect
        for branch in effect.branches:
            yield from every_effect(branch.effects)
        for rule in effect.rules:
            yield from every_effect(rule.effects)


def effects_of(rules: Iterable[QuestRule]) -> list[Effect]:
    return [effect for rule in rules for effect in every_effect(rule.effects)]
