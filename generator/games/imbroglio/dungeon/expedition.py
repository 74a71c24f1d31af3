"""A quest in play (P4-P8, H2-H5). The party has one seat, and fights are played out within a step."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from generator.engine.dice import Dice
from generator.engine.play import Log
from generator.games.imbroglio.dungeon.band import Answer, Band, InForce, Player
from generator.games.imbroglio.dungeon.ending import Decision, Ending
from generator.games.imbroglio.dungeon.floor import Door, Tile
from generator.games.imbroglio.dungeon.referee import Referee
from generator.games.imbroglio.dungeon.setup import Setup
from generator.games.imbroglio.fight.abilities import Hero
from generator.games.imbroglio.fight.figures import Monster
from generator.games.imbroglio.fight.tally import Tally
from generator.games.imbroglio.quest.conditions import chance, hold
from generator.games.imbroglio.quest.effect_base import Effect, Holding, Question, Step
from generator.games.imbroglio.quest.effects import Choice
from generator.games.imbroglio.quest.fights import Fight
from generator.games.imbroglio.quest.futures import Hope
from generator.games.imbroglio.quest.model import Event
from generator.games.imbroglio.quest.moments import CHOSEN
from generator.games.imbroglio.quest.notes import Notes
from generator.games.imbroglio.quest.whom import Cast

_MOST_WORKINGS = 2000
"""Past this, rules are setting each other off for ever."""


@dataclass(frozen=True, slots=True)
class Turn:
    """Lay the flipped tile with its doors so."""

    doors: int


@dataclass(frozen=True, slots=True)
class WalkBack:
    event: Event


@dataclass(frozen=True, slots=True)
class TakeUp:
    """Use a rule that is the party's to choose."""

    offer: InForce


Action = Door | Turn | WalkBack | TakeUp | Answer


class Carried(NamedTuple):
    """What a party brings from an earlier quest. Each holding has its hero's seat, or None for an ally."""

    notes: Notes = Notes()
    holdings: Sequence[tuple[Holding, int | None]] = ()


class Flipped(NamedTuple):
    place: int
    tile: Tile
    turnings: tuple[int, ...]


class Expedition(Band):
    def __init__(
        self,
        setup: Setup,
        heroes: list[Hero],
        dice: Dice,
        player: Player,
        log: Log | None = None,
        carried: Carried | None = None,
    ) -> None:
        """`player` is asked whatever comes up in fights. Whoever calls `apply` decides the rest."""
        super().__init__(setup.rules, setup.bestiary, heroes, dice, player, log)
        self.setup, self.standing, self.asked = setup, setup.standing, setup.asked
        self.floor, self.here = setup.tiles.deal(dice), 0
        self.outcome: Ending | None = None
        self.flipped: Flipped | None = None
        self.event: Event | None = None
        """The one being carried out."""
        self.fired: set[Event] = set()
        self._clock = self._fights = self._fight_turns = self._workings = 0
        self._encounters: list[Tally] = []
        self._decisions: list[Decision] = []
        self._taken_up: set[InForce] = set()
        """Since the last new room."""
        if carried:
            self._unpack(carried)
        self._notes_before_event = self.notes
        self._reached = {each for each in self.in_force("reached") if chance(each.rule.conditions, self) == 1}
        self.record("begin", tile=self.floor.rooms[0], dealt=len(self.floor.ways_in), stack=self.floor.in_stack)
        if setup.opening:
            self._fire(setup.opening)
        self._carry_on()

    def seated(self) -> list[tuple[Holding, int | None]]:
        return [(each, None if each.hero.card else self.heroes.index(each.hero)) for each in self.holdings]

    def _unpack(self, carried: Carried) -> None:
        self.notes = carried.notes
        for held, seat in carried.holdings:
            self.gain(holding := Holding(held.item, held.item.hero() if seat is None else self.heroes[seat]))
            holding.used.update({rule: times for rule, times in held.used.items() if not rule.per})

    @property
    def ready(self) -> list[Event]:
        """H4: the waiting events that the party may walk back to."""
        return [event for event in self.waiting if hold(event.requires, self)]

    @property
    def offers(self) -> list[InForce]:
        """The rules that the party may take up. One with a roll, or no limit of uses, is offered once in each room."""
        found = [] if self.setup.moments.isdisjoint(CHOSEN) else self.in_force(*CHOSEN)
        chances = {each: chance(each.rule.conditions, self) for each in found}
        return [
            each
            for each, sure in chances.items()
            if (sure == 1 and each.rule.uses) or (sure and each not in self._taken_up)
        ]

    @property
    def unfired(self) -> list[Event]:
        unfired = [event for event in (*self.setup.timed, *self.setup.random.values()) if event not in self.fired]
        return [*unfired, *(event for event in self.waiting if event not in unfired)]

    @property
    def ahead(self) -> list[Event]:
        return [*self.unfired, *self.setup.later]

    @property
    def timed_ahead(self) -> Sequence[Event]:
        return self.setup.timed[self._clock :]

    def legal_actions(self) -> Sequence[Action]:
        if self.outcome or self.question:
            return [] if self.outcome else super().legal_actions()
        if self.flipped:
            return [Turn(doors) for doors in self.flipped.turnings]
        doors = (door for doors in self.floor.ways_in.values() for door in doors)
        return [*doors, *map(WalkBack, self.ready), *map(TakeUp, self.offers)]

    def apply(self, action: Action) -> None:
        free = not (self.outcome or self.question or self.flipped)
        if isinstance(action, Door) and free and action in self.floor.ways_in.get(action.beyond, ()):
            self._walk(action.room, partial(self._open, action))
        elif isinstance(action, Turn) and self.flipped and action.doors in self.flipped.turnings:
            self._enter(self.flipped, action.doors)
        elif isinstance(action, WalkBack) and free and action.event in self.ready:
            self.record("walk_back", tile=self.floor.rooms[self.waiting[action.event]])
            self._walk(self.waiting[action.event], partial(self._take_up, action.event))
        elif isinstance(action, TakeUp) and free and action.offer in self.offers:
            self._taken_up.add(action.offer)
            self._walk(0 if action.offer.rule.when == "entrance" else self.here, partial(self._work, action.offer))
        elif isinstance(action, Answer) and self.question and action in self.legal_actions():
            question, self.question = self.question, None
            self.settle(question, action.number)
        else:
            raise ValueError(f"{action} is not legal now")
        self._carry_on()

    def settle(self, question: Question, number: int) -> None:
        if isinstance(question, Choice):
            options = tuple(each.text for each in question.branches)
            self._decisions.append(Decision(question.origin.node.line, options, question.answers(self)[number]))
        super().settle(question, number)

    def hope(self, notes: Notes) -> Hope:
        rules = [*self.standing, *(rule for each in self.holdings for rule in each.item.rules), *self.bestiary.rules]
        return Hope(self.setup.best_scores, notes, rules)

    # What effects call.

    def finish(self, won: bool) -> None:
        if self.battle:
            super().finish(won)
        elif self.event and not self.cast.rule:
            self._end(None if won else "random_event" if self.event.symbol else "timed_event")
        else:
            self._end(None if won else "rule")

    def fight(self, named: list[Monster], terms: Fight | None) -> None:
        """With no `terms` it is an encounter."""
        arena, extra = self.setup.arena, terms.extra if terms else 0
        if terms and terms.draws:
            named = [*named, *self.shuffled([each.id for each in named])[: terms.draws]]
        monsters = named if extra is None else arena.draw(self.bestiary.deck, len(self.heroes), self.dice, extra, named)
        allies = self.allies
        referee = Referee(self, terms.rules if terms else ()) if self.setup.moments or allies else None
        result, turns, tally = arena.fight(
            [*self.heroes, *allies],
            monsters,
            self.dice,
            rounds=terms.rounds if terms else None,
            hold=bool(terms and terms.hold),
            log=self.log,
            player=self.player,
            referee=referee,
        )
        self.battle = None
        self._fights += 1
        self._fight_turns += turns
        self._encounters += [] if terms else [tally]
        if result in ("stalled", "ended"):
            self._end("stalemate" if result == "stalled" else None if self.verdict else "rule")
        elif branch := terms and terms.after(result):
            self.follow(branch)
        elif result == "lost":
            self._lose_fight(terms)
        for hero in self.heroes if result == "lost" and not self.outcome else ():
            hero.life = min(arena.recovery_life, hero.scores["life"])
        if referee and result == "won":
            self._queue([*referee.spoils(), *self.in_force("fight_won")])

    def _lose_fight(self, terms: Fight | None) -> None:
        """A rule may spare the party. Then the fight waits in its room, with the rest of its event."""
        spared = next((each for each in self.in_force("fight_lost") if hold(each.rule.conditions, self)), None)
        if spared is None:
            self._end("event_fight" if terms else "encounter")
            return
        rest = self.cut_short() if terms else []
        if terms and self.event and not self.cast.rule:
            self.waiting[replace(self.event, requires=(), optional=True, effects=(terms, *rest))] = self.here
        self._begin(spared)

    def cut_short(self) -> list[Effect]:
        """Gives up what is left of the event or rule in hand."""
        rest = []
        while self.agenda and not isinstance(self.agenda[-1], Step):
            rest.append(self.agenda.pop())
        return rest

    def tick(self) -> None:
        self.agenda.insert(0, self._step(self._advance_clock))

    def hidden(self) -> list[int]:
        return [place for place in self.floor.ways_in if place not in self.floor.seen]

    def look(self, place: int) -> None:
        self.record("look", place=place, tile=self.floor.look(place))

    def dig(self, symbols: Sequence[str]) -> str | None:
        self.record("dig", tile=(tile := self.floor.dig(symbols)))
        return tile.symbol if tile else None

    # The rules that stand between fights.

    def _step(self, act: Callable[[], None]) -> Step:
        return Step(act, self.setup.origin)

    def _queue(self, rules: Sequence[InForce]) -> None:
        self.do([self._step(partial(self._work, each)) for each in rules])

    def _then(self, moment: str, act: Callable[[], None], times: int = 1) -> None:
        """Does it once the moment's rules have worked."""
        if moment in self.setup.moments and times:
            self.agenda.append(self._step(act))
            self._queue(self.in_force(moment) * times)
        else:
            act()

    def _work(self, found: InForce) -> None:
        rule, holding = found
        in_force = not rule.spent(self.uses_of(found)[rule] * (rule.site.owner != "monster"))
        if in_force and (holding is None or holding in self.holdings) and hold(rule.conditions, self):
            self._begin(found)

    def _begin(self, found: InForce) -> None:
        self._workings += 1
        if self._workings > _MOST_WORKINGS:
            self._end("stalemate")
            return
        self.uses_of(found)[found.rule] += 1
        self.record("rule", rule=found.rule, bearer=found.holding and found.holding.hero.name)
        self.agenda.append(self._step(partial(setattr, self, "cast", self.cast)))
        self.cast = found.cast()
        self.do(found.effects)

    def _watch(self) -> None:
        """A `reached` rule works when its condition comes true, and again only after it has been false."""
        holding = [each for each in self.in_force("reached") if chance(each.rule.conditions, self)]
        self._reached.intersection_update(holding)
        while not self.cast.rule and (found := next((each for each in holding if each not in self._reached), None)):
            self._reached.add(found)
            self._work(found)
            if self.outcome:
                return

    # Exploring.

    def _end(self, loss: str | None) -> None:
        no_way_left = loss is not None and not self._had_hope()
        lengths = len(self.floor.rooms) - 1, self._fights, self._fight_turns
        self.outcome = Ending(loss, *lengths, no_way_left, Tally.total(self._encounters), tuple(self._decisions))
        self.record("end", ending=self.outcome)

    def _had_hope(self) -> bool:
        """Before the event in hand, if any. Hope is generous, so a no is sure."""
        setup, notes = self.setup, self._notes_before_event if self.event else self.notes
        every = (setup.opening, *setup.timed, *setup.random.values(), *self.waiting, self.event)
        events = dict.fromkeys(event for event in every if event and (event is self.event or event not in self.fired))
        return self.hope(notes).through(list(events)).wins

    def _walk(self, room: int, act: Callable[[], None]) -> None:
        """H4: it is free, unless a rule says otherwise."""
        steps = self.floor.steps_from(self.here)[room] if "backtrack" in self.setup.moments else 0
        self.here = room
        self._then("backtrack", act, steps)

    def _open(self, door: Door) -> None:
        flipped = Flipped(door.beyond, *self.floor.flip(door))
        if self.log:
            self.record("flip", door=door, room=self.floor.rooms[door.room], tile=flipped.tile)
        if len(flipped.turnings) == 1:
            self._enter(flipped, flipped.turnings[0])
        else:
            self.flipped = flipped

    def _enter(self, flipped: Flipped, doors: int) -> None:
        self.here, tile, _ = flipped
        self.flipped, before = None, self.floor.in_stack
        self.floor.lay(self.here, tile, doors)
        self._taken_up.clear()
        if self.log:
            self.record("lay", doors=doors, dealt=before - self.floor.in_stack, stack=self.floor.in_stack)
        self._then("room", partial(self._explore, tile))

    def _explore(self, tile: Tile) -> None:
        if tile.symbol:
            self._come_upon(self.setup.random[tile.symbol])
        elif tile.type != "plain":
            self._then("timed_tile", self._advance_clock)
        elif self._meets_monsters():
            self.fight([], None)
        elif "empty_room" in self.setup.moments:
            self._queue(self.in_force("empty_room"))

    def _advance_clock(self) -> None:
        event = next(iter(self.timed_ahead), None)
        self._clock += 1
        self._come_upon(event)

    def _meets_monsters(self) -> bool:
        if not (encounter := self.setup.encounter):
            return False
        roll = self.dice.roll(encounter.sides)
        self.record("encounter", roll=roll, met=roll in encounter)
        return roll in encounter

    def _come_upon(self, event: Event | None) -> None:
        if event is None or event in self.fired:
            self.record("spent")
        elif (met := hold(event.requires, self)) and not event.optional:
            self._fire(event)
        else:
            self.waiting.setdefault(event, self.here)
            self.record("offer" if met else "wait", event=event)

    def _take_up(self, event: Event) -> None:
        """The walk may have cost the party what the event needs."""
        if hold(event.requires, self):
            self._fire(event)

    def _fire(self, event: Event) -> None:
        self.waiting.pop(event, None)
        self.fired.add(event)
        self._notes_before_event, self.event, self.cast = self.notes, event, Cast()
        self.do(event.effects)
        self.record("fire", event=event)

    def _carry_on(self) -> None:
        """Plays on until the party has a choice."""
        while not (self.outcome or self.question or self.flipped):
            if "reached" in self.setup.moments:
                self._watch()
            if self.agenda and not self.outcome:
                self.carry_out(self.agenda.pop())
            elif not self.outcome:
                self.event = None
                if not self.floor.ways_in and not self.ready and not self.offers:
                    self._end("closed_off" if self.floor.in_stack else "explored")
                return
