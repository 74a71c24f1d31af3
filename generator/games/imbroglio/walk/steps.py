"""A quest played from a list of steps. Each names a decision in a way that outlasts edits to the quest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import assert_never
from urllib.parse import quote
from zlib import crc32

from generator.engine.dice import SeededDice
from generator.engine.play import play
from generator.games.imbroglio.dungeon.band import Answer
from generator.games.imbroglio.dungeon.expedition import Action, Carried, Expedition, TakeUp, Turn, WalkBack
from generator.games.imbroglio.dungeon.floor import SIDES, Door, coordinates
from generator.games.imbroglio.dungeon.outlook import Outlook
from generator.games.imbroglio.dungeon.party import SensibleParty
from generator.games.imbroglio.dungeon.setup import Setup, muster, usual_party
from generator.games.imbroglio.fight.abilities import HeroBuild
from generator.games.imbroglio.fight.roster import ready_heroes
from generator.games.imbroglio.quest.belongings import Ally, Belonging
from generator.games.imbroglio.quest.campaign import inherited
from generator.games.imbroglio.quest.conditions import Has, hold, noted_in
from generator.games.imbroglio.quest.effect_base import Holding
from generator.games.imbroglio.quest.model import Event, Quest
from generator.games.imbroglio.quest.notes import Notes, is_held
from generator.games.imbroglio.walk.fights import Chronicle
from generator.read.model import Pack, Record

START = "go-start"
_USUAL_SIZE, _MOST_MARKS = 3, 999


@dataclass(frozen=True, eq=False)
class Outing:
    """A quest, and who plays it."""

    pack: Pack
    quest: Quest
    setup: Setup
    party: tuple[HeroBuild, ...]
    seed: int

    @classmethod
    def of(cls, record: Record, pack: Pack, settings: Mapping[str, str]) -> Outing:
        """A setting that does not fit the quest, as after an edit, gives way to the nearest that does."""
        wish, ready = _whole(settings.get("heroes", ""), _USUAL_SIZE), ready_heroes(pack)
        size = min(Quest.of(record, pack).players.faces, key=lambda each: abs(each - wish))
        party = [ready.get(settings.get(f"hero{n}", ""), usual) for n, usual in enumerate(usual_party(pack, size), 1)]
        return cls(pack, *_prepared(record, pack, size), tuple(party), _whole(settings.get("seed", ""), 1))

    @cached_property
    def events(self) -> dict[str, Event]:
        """By the steps that jump to them."""
        return {f"go-{_event_key(each)}": each for each in (*self.setup.timed, *self.setup.random.values())}

    @cached_property
    def notable(self) -> dict[str, tuple[str, bool, Belonging | None]]:
        """Every flag, counter, treasure and ally by its key: its name, whether it is counted, and what is held."""
        effects = [*self.quest.effects, *(e for rule in self.setup.bestiary.rules for e in rule.effects)]
        needs = [need for need, _ in noted_in(self.quest.needs) if not isinstance(need, Has)]
        names = [(name, False) for each in effects for name in each.flags if not is_held(name)]
        names += [(name, True) for each in effects for name in each.counters]
        names += [(need.value, need.least is not None) for need in needs]
        found: dict[str, tuple[str, bool, Belonging | None]] = {_safe(name): (name, n, None) for name, n in names}
        for item in (*self.quest.belongings, *inherited(self.quest, self.pack, len(self.party))):
            found.setdefault(_safe(item.flag.lstrip("\0")), (item.flag, False, item))
        return found


@lru_cache(maxsize=2)
def _prepared(record: Record, pack: Pack, size: int) -> tuple[Quest, Setup]:
    quest = Quest.of(record, pack, size)
    return quest, Setup.of(quest, pack, size)


def _whole(text: str, otherwise: int) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 16 else otherwise


def _safe(name: str) -> str:
    return quote(name, safe="")


def _event_key(event: Event) -> str:
    return _safe(event.symbol.lower()) if event.symbol else str(event.number)


def _mark(text: str) -> str:
    return f"{crc32(text.encode()) % 16**4:04x}"


class Walked(Expedition):
    def __init__(self, outing: Outing, first: str, log: Chronicle | None) -> None:
        self.outing, self.chronicle, self.steps = outing, log, list[str]()
        player, carried = SensibleParty(), None
        if first.partition(",")[0] == START:
            # Who should hold what is asked of a party that has not set out.
            scout = Walked(outing, "", None)
            scout.heroes, scout.holdings = muster(outing.party), []
            scout._note(first)
            carried, self.steps = Carried(scout.notes, scout.seated()), [first]
        heroes, dice = muster(outing.party), SeededDice(str(outing.seed))
        super().__init__(outing.setup, heroes, dice, log.watching(player) if log else player, log, carried)
        self.last_free = len(self.steps)
        """How many steps had been taken when the party last stood free to go anywhere."""

    @classmethod
    def through(cls, outing: Outing, steps: Sequence[str], opened: str | None = None) -> Walked:
        """As far as they apply. With `opened` it keeps a chronicle, and in that the turns of that fight."""
        game = cls(outing, steps[0] if steps else "", None if opened is None else Chronicle(opened))
        for step in steps[len(game.steps) :]:
            if not game._take(step, f"{outing.seed}/{len(game.steps)}"):
                break
        return game

    @classmethod
    def is_won(cls, outing: Outing, steps: Sequence[str], step: str, number: int) -> bool:
        """Played out by the simulated party. Every option meets the same luck in the game of one number."""
        game = cls.through(outing, steps)
        game.floor.shuffle_unseen(SeededDice(f"tiles/{number}"))
        game._take(step, f"chances/{number}")
        return not play(game, [game.player]).loss

    def options(self) -> dict[str, Action]:
        """The engine's legal actions, by their steps. Doors come last, and of those the nearest first."""
        options: dict[str, Action] = {}
        away = self.floor.steps_from(self.here)
        for action in sorted(self.legal_actions(), key=lambda each: away[each.room] if isinstance(each, Door) else -1):
            step = self._step_for(action)
            options[f"{step}~{len(options)}" if step in options else step] = action
        return options

    def _step_for(self, action: Action) -> str:
        match action:
            case Door():
                return "{}.{}{}".format(*coordinates(action.room), SIDES[action.side][0])
            case Turn():
                return f"t{action.doors}"
            case WalkBack():
                return f"back-{_event_key(action.event)}"
            case TakeUp():
                rule, holding = action.offer
                rules = holding.item.rules if holding else self.standing
                words = rule.name or " ".join(text for _, text in rule.origin.texts())
                bearer = _mark(holding.item.flag) if holding else ""
                return f"use{bearer}-{rules.index(rule)}of{len(rules)}-{_mark(words)}"
            case Answer():
                assert self.question
                answers = self.question.answers(self)
                return f"{self.question.name}-{action.number}of{len(answers)}-{_mark(answers[action.number])}"
        assert_never(action)

    def _take(self, step: str, seed: str) -> bool:
        options, event = self.options(), self.outing.events.get(step.partition(",")[0])
        found = step if step in options or (event and not (self.flipped or self.outcome)) else _alike(step, options)
        if found is None:
            return False
        # Each step has its own dice, so that an edit to one room changes no roll in the next.
        self.dice = SeededDice(seed)
        self.steps.append(found)
        if self.chronicle:
            self.chronicle.add("walk.step", steps=len(self.steps))
        if event:
            self._jump(event, step)
        else:
            self.apply(options[found])
        if not (self.question or self.flipped or self.outcome):
            self.last_free = len(self.steps)
        return True

    def _jump(self, event: Event, step: str) -> None:
        """As if its tile were in this room. What it requires must still hold."""
        self.question, self.agenda = None, []
        self._note(step)
        if self.chronicle:
            self.chronicle.add("walk.jump", event=event)
        self.fired.discard(event)
        if not event.symbol:
            self._clock = event.number
            self.fired = {each for each in self.fired if each.symbol or not each.number}
            self.fired.update(self.setup.timed[: event.number - 1])
            self.waiting = {each: room for each, room in self.waiting.items() if each.symbol}
        (self._fire if hold(event.requires, self) else self._come_upon)(event)
        self._carry_on()

    def _note(self, step: str) -> None:
        """Leaves the party with just what a jump lists. Treasure goes to the hero with most use for it."""
        notes, held = Notes(), dict[str, Belonging]()
        for key, _, said in (each.partition(":") for each in step.split(",")[1:]):
            if key in self.outing.notable and (value := min(_whole(said, 0), _MOST_MARKS)):
                name, is_count, item = self.outing.notable[key]
                notes = notes.adding(name, value) if is_count else notes.setting(name)
                held |= {name: item} if item else {}
        for holding in [each for each in self.holdings if each.item.flag not in held]:
            self.part_with(holding)
        for item in [each for each in held.values() if all(one.item.flag != each.flag for one in self.holdings)]:
            worths = [(item.use_to(hero, Outlook(self)), -seat) for seat, hero in enumerate(self.heroes)]
            self.gain(Holding(item, item.hero() if isinstance(item, Ally) else self.heroes[-max(worths)[1]]))
        self.notes = notes


def _alike(step: str, options: Mapping[str, Action]) -> str | None:
    """An answer that has moved is known by its words, and one that is reworded by its place among as many."""
    if len(parts := step.split("-")) == 3 and "of" in parts[1]:
        others = [(each.split("-"), each) for each in options if each.count("-") == 2]
        for same in (2, 1):
            if found := [each for other, each in others if (other[0], other[same]) == (parts[0], parts[same])]:
                return found[0]
    return None
