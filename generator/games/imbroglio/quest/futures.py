"""Where a quest can go, over every order of tiles, every roll and every choice.

Every fight may be won, every tile is within reach, and a rule may work whenever its notes allow, or not at all. So what
cannot happen here cannot happen at the table.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from generator.games.imbroglio.fight.figures import SCORES
from generator.games.imbroglio.fight.roster import limits_of
from generator.games.imbroglio.quest.belongings import Belonging, Drop
from generator.games.imbroglio.quest.campaign import quests_before
from generator.games.imbroglio.quest.combat_effects import Strike
from generator.games.imbroglio.quest.conditions import Need, can, noted_in
from generator.games.imbroglio.quest.effect_base import Branch, Effect, QuestRule, effects_of, every_effect
from generator.games.imbroglio.quest.fights import Fight, Stop
from generator.games.imbroglio.quest.figure_effects import Damage
from generator.games.imbroglio.quest.model import Event, Quest
from generator.games.imbroglio.quest.moments import EXPLORING
from generator.games.imbroglio.quest.notes import ALLY, Notes, how_many
from generator.read.model import Pack

OFTEN = 1000
"""More than any counter is asked for."""
_BLANK = Notes()
_IN_FIGHT, _IN_QUEST = "\0fight ", "\0quest "
_MOST_STEPS = 40_000
"""Past this the search of every order gives up, and proves nothing."""
_DEEPEST = 3
"""Likewise for fights that rules bring after fights."""


def best_scores(quest: Quest, pack: Pack) -> dict[str, int]:
    """The most that each score can be: its ceiling, with every effect that raises it. And the sides of the `die`."""
    quests = [*quests_before(quest.record, pack), quest]
    changes = [each.changes for one in quests for each in one.effects if each.changes]
    for rule in (rule for one in quests for rule in one.every_rule):
        again = (rule.uses or len(quest.tiles(pack))) - 1
        changes += [each.changes for each in every_effect(rule.effects) if each.changes] * again
    most = {score: limits_of(score, pack)[1] + sum(max(0, each.get(score, 0)) for each in changes) for score in SCORES}
    return {**most, "die": pack.rules["die"]}


@dataclass
class Hope:
    """A quick and generous bound, in which every open branch is taken and no note is ever lost."""

    best_scores: Mapping[str, int]
    notes: Notes = field(default_factory=Notes)
    rules: Sequence[QuestRule] = ()
    """Those in force from the start."""
    moments: Mapping[str, int] = field(default_factory=dict)
    """How often some moments can come."""
    fired: set[Event | QuestRule] = field(default_factory=set)
    reached: set[Effect] = field(default_factory=set)
    taken: set[Branch] = field(default_factory=set)

    def __post_init__(self) -> None:
        self._rules = dict.fromkeys(self.rules, 1)
        """Each with how many copies of it can be in force."""
        self._spared = any(rule.when == "fight_lost" for rule in self.rules)

    @property
    def wins(self) -> bool:
        return any(effect.wins for effect in self.reached)

    @property
    def in_force(self) -> list[QuestRule]:
        return list(self._rules)

    def can(self, needs: Sequence[Need]) -> tuple[bool, bool]:
        return can(needs, self.notes, False)

    def through(self, events: Sequence[Event], *, until_won: bool = False) -> Hope:
        """`events` has the opening first, and the timed ones in their order."""
        before = None
        while before != (before := (len(self.fired), len(self.reached))) and not (until_won and self.wins):
            stopped = False
            for event in events:
                if (event.symbol or not stopped) and self.can(event.requires)[0]:
                    self.fired.add(event)
                    # A timed event that ends the quest whatever happens stops the clock.
                    stopped |= not self.carry_out(event.effects) and not (
                        event.symbol or event.requires or event.optional or self._spared
                    )
            for rule, copies in list(self._rules.items()):
                if (times := self._times(rule)) and self.can(rule.conditions)[0]:
                    self.fired.add(rule)
                    self.carry_out(rule.effects, copies * times)
        return self

    def _times(self, rule: QuestRule) -> int:
        return min(self.moments.get(rule.when, OFTEN), (rule.per != "fight" and rule.uses) or OFTEN)

    def carry_out(self, effects: Iterable[Effect], times: int = 1) -> bool:
        """Whether the quest may go on after them."""
        for effect in effects:
            if effect not in self.reached:
                self.reached.add(effect)
                if effect.flags or effect.counters:
                    self._keep(effect.noted(_BLANK), times)
                for rule in effect.rules:
                    self._rules[rule] = times
                    self._spared |= rule.when == "fight_lost"
            if effect.wins is not None:
                return False
            if effect.branches:
                self._spared |= isinstance(effect, Fight) and bool(effect.after("lost"))
                self.taken.update(ways := effect.open_branches(self.can, self.best_scores))
                each = times * (1 if effect.searchable else self.moments.get("heroes", OFTEN))
                if not sum(self.carry_out(way.effects, each) for way in ways):
                    return False
        return True

    def _keep(self, gained: Notes, times: int) -> None:
        self.notes = Notes(self.notes.flags | gained.flags, self.notes.counters)
        for counter, marks in gained.counters:
            self.notes = self.notes.adding(counter, marks * times)


def ceilings(quests: Sequence[Quest], rules: Sequence[QuestRule]) -> dict[str, int]:
    """For each counter that a rule raises, a value that stands for itself and all above. Nothing asks for more."""
    every = [*rules, *(rule for quest in quests for rule in quest.every_rule)]
    effects = effects_of(every)
    found = {name: 1 for effect in effects for name, marks in effect.counters.items() if marks > 0}
    needs = [*(need for quest in quests for need in quest.needs), *(need for each in effects for need in each.needs)]
    for need, _ in noted_in([*needs, *(need for rule in every for need in rule.conditions)]) if found else ():
        if need.value in found:
            found[need.value] = max(found[need.value], (need.least or 0) + 1)
    return found


class _Moment(NamedTuple):
    notes: Notes
    clock: int
    """How many timed tiles have been flipped."""
    ready: frozenset[Event]
    """The events that may fire at any time that their needs are met: waiting ones, and those of unflipped symbols."""


class Search:
    """Every order, one by one. It stops once it has seen all that there is to hope for, unless it is to find `ends`."""

    def __init__(self, quest: Quest, hope: Hope, ceilings: Mapping[str, int], *, to_the_end: bool = False) -> None:
        self.fired: set[Event | QuestRule] = set()
        self.reached: set[Effect] = set()
        self.taken: set[Branch] = set()
        self.ends: dict[Notes, None] = {}
        """The notes with which it can be won."""
        self._quest, self._hope, self._ceilings, self._to_the_end = quest, hope, ceilings, to_the_end
        self._steps = self._depth = 0
        self._stopped: list[Notes] = []
        self._known: dict[tuple[Event | None, Notes], list[Notes] | None] = {}
        own = [rule for rule in quest.every_rule if rule.site.owner != "fight"]
        self._rules = list(dict.fromkeys([*hope.rules, *own]))
        self._watches = [rule for rule in self._rules if rule.when == "reached"]
        self._for_fights = [rule for rule in self._rules if rule.when not in EXPLORING]
        self._given = Counter[str]()
        for each in quest.belongings:
            self._given[each.flag] += 2 if each.site.moment else 1

    @property
    def wins(self) -> bool:
        return bool(self.ends)

    def run(self, starts: Sequence[Notes] = (_BLANK,)) -> bool:
        """Whether it came to a conclusion."""
        quest, hope = self._quest, self._hope
        if not all(effect.searchable for effect in hope.reached) or any(map(_interleaves, hope.in_force)):
            return False
        # A campaign can bring several treasures of one name.
        self._given.update(dict.fromkeys({flag for notes in starts for flag in notes.flags}, 2))
        if quest.opening:
            starts = [after for notes in starts for after in self._fire(quest.opening, notes)]
        pending = [_Moment(notes, 0, frozenset(quest.random)) for notes in starts]
        seen = set(pending)
        while pending and (self._to_the_end or not self._has_seen_all(hope)):
            for moment in self._following(pending.pop()):
                if moment not in seen:
                    seen.add(moment)
                    pending.append(moment)
            if self._steps > _MOST_STEPS:
                return False
        return self._steps <= _MOST_STEPS

    def _has_seen_all(self, hope: Hope) -> bool:
        return self.fired >= hope.fired and self.taken >= hope.taken and self.reached >= hope.reached

    def _following(self, moment: _Moment) -> list[_Moment]:
        notes, clock, ready = moment
        self._steps += 1
        found = [_Moment(after, clock, ready) for after in self._outcomes(None, notes) or ()]
        for event in self._quest.timed[clock : clock + 1]:
            if not event.optional and (outcomes := self._outcomes(event, notes)) is not None:
                found += [_Moment(after, clock + 1, ready) for after in outcomes]
            else:
                found.append(_Moment(notes, clock + 1, ready | {event}))
        for event in filter(ready.__contains__, self._quest.events):
            for after in self._outcomes(event, notes) or ():
                # An event that changes no note might as well be left for later.
                if after != notes:
                    found.append(_Moment(after, clock, ready - {event}))
        return found

    def _outcomes(self, event: Event | None, notes: Notes) -> list[Notes] | None:
        """Of an event, or None if it must wait. With no event, of a room's rules and its fight."""
        if (event, notes) not in self._known:
            if event:
                found = self._fire(event, notes) if can(event.requires, notes, True)[0] else None
            else:
                found = [after for rule in self._rules if rule.when in EXPLORING for after in self._work(rule, notes)]
                found += self._fight((), [notes]) if self._quest.encounter else ()
            self._known[event, notes] = found and list(dict.fromkeys(found))
        return self._known[event, notes]

    def _fire(self, event: Event | QuestRule, notes: Notes) -> list[Notes]:
        self.fired.add(event)
        outer, self._stopped = self._stopped, []
        ends = self._after(event.effects, [notes]) + self._stopped
        self._stopped = outer
        return ends

    def _work(self, rule: QuestRule, notes: Notes) -> list[Notes]:
        """Uses are counted among the notes, for a rule of which there can be only one."""
        if (rule.site.held and rule.site.held not in notes.flags) or not can(rule.conditions, notes, True)[0]:
            return []
        alone = rule.site.owner in ("quest", "fight") or self._given[rule.site.held or ""] == 1
        once = rule.when in ("fight_start", "fight_won") and (rule.per == "fight" or not rule.uses)
        if alone and (most := 1 if once else rule.uses):
            tally = f"{_IN_FIGHT if once or rule.per == 'fight' else _IN_QUEST}{id(rule)}"
            if notes.count(tally) >= most:
                return []
            notes = notes.adding(tally, 1)
        return self._fire(rule, notes)

    def _settle(self, rules: Sequence[QuestRule], possible: list[Notes], *, fighting: bool = False) -> list[Notes]:
        """With whatever these rules can make of them, in any order."""
        seen = dict.fromkeys(possible := list(possible))
        for notes in possible:
            self._steps += 1
            found = [after for rule in rules for after in self._work(rule, notes)]
            found += [notes.setting(flag, False) for flag in sorted(notes.flags) if fighting and flag.startswith(ALLY)]
            possible += [each for each in dict.fromkeys(found) if each not in seen and self._steps <= _MOST_STEPS]
            seen.update(dict.fromkeys(found))
        return possible

    def _fight(self, own: Sequence[QuestRule], possible: list[Notes]) -> list[Notes]:
        self._depth += 1
        self._steps += _MOST_STEPS * (self._depth > _DEEPEST)
        rules = [*own, *self._for_fights, *(self._watches if self._depth == 1 else ())]
        found = self._settle(rules, list(map(_afresh, possible)), fighting=True) if self._depth <= _DEEPEST else []
        self._depth -= 1
        return list(dict.fromkeys(map(_afresh, found)))

    def _dropped(self, name: str, notes: Notes) -> list[Notes]:
        held = notes.holding(name)
        kept = not held or any(self._given[flag] > 1 for flag in held)
        return [*(notes.setting(flag, False) for flag in held), *[notes] * kept]

    def _noted(self, effect: Effect, notes: Notes) -> list[Notes]:
        if isinstance(effect, Drop):
            found = [notes]
            for _ in range(how_many(effect.value) or 1):
                self._steps += len(found) - 1
                found = list(dict.fromkeys(after for each in found for after in self._dropped(effect.value, each)))
                if self._steps > _MOST_STEPS:
                    break
            return found
        if isinstance(effect, Belonging) or not self._ceilings:
            return [effect.noted(notes)]
        found = [effect.noted(notes)]
        for name, marks in effect.counters.items():
            if ceiling := self._ceilings.get(name):
                now = min(found[0].count(name), ceiling)
                values = range(now, ceiling + 1) if marks < 0 and notes.count(name) >= ceiling else [now]
                found = [each.adding(name, value - each.count(name)) for each in found for value in values]
        return found

    def _after(self, effects: Iterable[Effect], possible: list[Notes]) -> list[Notes]:
        """The notes with which the quest may go on. Lists keep the order of the search, and so its result, fixed."""
        for effect in effects:
            self._steps += len(possible)
            if not possible or self._steps > _MOST_STEPS:
                return []
            self.reached.add(effect)
            if effect.wins is not None or isinstance(effect, Stop):
                self.ends.update(dict.fromkeys(possible if effect.wins else ()))
                self._stopped += possible if isinstance(effect, Stop) else ()
                return []
            possible = [after for notes in possible for after in self._noted(effect, notes)]
            if isinstance(effect, Fight):
                possible = self._fight(effect.rules, possible)
            if self._watches and effect.site.moment is None:
                possible = self._settle(self._watches, possible)
            if effect.branches:
                possible = list(dict.fromkeys(end for notes in possible for end in self._branch(effect, notes)))
        return possible

    def _branch(self, effect: Effect, notes: Notes) -> list[Notes]:
        self.taken.update(ways := effect.open_branches(partial(can, notes=notes, exact=True), self._hope.best_scores))
        return [end for way in ways for end in self._after(way.effects, [notes])]


def _interleaves(rule: QuestRule) -> bool:
    """Whether others can work in the middle of it, or of the event that it interrupts, and see the notes half made."""
    effects = list(every_effect(rule.effects))
    noting = [index for index, each in enumerate(effects) if each.flags or each.counters or isinstance(each, Drop)]
    blows = [index for index, each in enumerate(effects) if isinstance(each, Damage | Strike) and each.site.in_fight]
    return rule.when == "fight_lost" or bool(noting and blows and blows[0] < noting[-1])


def _afresh(notes: Notes) -> Notes:
    return Notes(notes.flags, frozenset(each for each in notes.counters if not each[0].startswith(_IN_FIGHT)))
