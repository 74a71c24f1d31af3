"""A sensible party, which has read the quest or plays it for the first time. Neither sees a face-down tile unasked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from generator.games.imbroglio.dungeon.band import Answer, Band, InForce
from generator.games.imbroglio.dungeon.expedition import Action, Expedition, TakeUp, Turn, WalkBack
from generator.games.imbroglio.dungeon.floor import SIDES_OF, STEPS, Door, Floor, Tile
from generator.games.imbroglio.dungeon.outlook import FirstLook, Outlook
from generator.games.imbroglio.fight import state
from generator.games.imbroglio.fight.beginner import beginner
from generator.games.imbroglio.fight.player import SensiblePlayer
from generator.games.imbroglio.quest.effect_base import Effect, Question, every_effect
from generator.games.imbroglio.quest.effects import Choice, Win
from generator.games.imbroglio.quest.fights import FAIR_FIGHT_COST, Fight
from generator.games.imbroglio.quest.figure_effects import Heal
from generator.games.imbroglio.quest.model import Event

Prospect = Event | InForce
"""Something that the party may take up when it likes."""

_NEARLY_DOWN = 2
_FRESH = 0.7
"""The share of its life above which a party will risk more rooms than it must."""


class SensibleParty:
    """The player of a whole quest, fights included."""

    def __init__(self) -> None:
        self._fighter = SensiblePlayer()

    def __call__(self, game: Band | state.Fight) -> Action | state.Choice:
        return self._fighter(game) if isinstance(game, state.Fight) else sensible_party(game)


def first_time_party(game: Band | state.Fight) -> Action | state.Choice:
    return beginner(game) if isinstance(game, state.Fight) else sensible_party(game, FirstLook)


def sensible_party(quest: Band, look: type[Outlook] = Outlook) -> Action:
    if quest.question:
        return Answer(_best_answer(quest, quest.question, look(quest)))
    assert isinstance(quest, Expedition)
    if quest.flipped:
        return Turn(best_turning(quest.floor, quest.flipped.place, quest.flipped.turnings))
    ready: list[Prospect] = [*quest.ready, *quest.offers]
    if ready and (chosen := _next_event(quest, ready, look(quest))):
        return WalkBack(chosen) if isinstance(chosen, Event) else TakeUp(chosen)
    if quest.floor.seen or "backtrack" in quest.setup.moments:
        return _weighed_door(quest, look(quest))
    return best_door(quest.floor)


def _worths(quest: Expedition, ready: Sequence[Prospect], outlook: Outlook) -> dict[Prospect, float]:
    """With the cost of walking there. A walk that ends the quest is never too long."""
    worths = {each: outlook.of(each.effects) if isinstance(each, Event) else outlook.of_now(each) for each in ready}
    if "backtrack" in quest.setup.moments:
        steps, toll = quest.floor.steps_from(quest.here), outlook.of_moment("backtrack")
        for each in (each for each in ready if not _holds(each, Win)):
            room = quest.waiting[each] if isinstance(each, Event) else 0 if each.rule.when == "entrance" else quest.here
            worths[each] += toll * steps[room]
    return worths


def _weighed_door(quest: Expedition, outlook: Outlook) -> Door:
    """By what the party has seen behind it, or else expects of any tile, and by the walk there."""
    floor, usual = quest.floor, best_door(quest.floor)
    steps, toll = floor.steps_from(quest.here), outlook.of_moment("backtrack")
    unknown = _unknown_tiles(quest) if floor.seen else Counter()
    worths = {tile: _tile_worth(tile, quest, outlook) for tile in [*unknown, *map(_sort_of, floor.seen.values())]}
    expected = sum(worths[tile] * copies for tile, copies in unknown.items()) / (unknown.total() or 1)

    def worth(door: Door) -> tuple[float, bool]:
        seen = floor.seen.get(door.beyond)
        return (worths[_sort_of(seen)] if seen else expected) + toll * steps[door.room], door == usual

    return max((door for doors in floor.ways_in.values() for door in doors), key=worth)


def _sort_of(tile: Tile) -> Tile:
    return Tile("", tile.type, tile.symbol, 0)


def _unknown_tiles(quest: Expedition) -> Counter[Tile]:
    """The set-up says what was shuffled."""
    tiles = quest.setup.tiles
    shuffled = Counter(_sort_of(tile) for tile in tiles.tiles if tile.symbol)
    shuffled.update({Tile("", "plain", None, 0): tiles.plain_tiles, Tile("", "timed", None, 0): tiles.timed_tiles})
    return shuffled - Counter(map(_sort_of, [*quest.floor.rooms.values(), *quest.floor.seen.values()]))


def _tile_worth(tile: Tile, quest: Expedition, outlook: Outlook) -> float:
    if tile.type == "plain":
        encounter = quest.setup.encounter
        met = len(encounter.faces) / encounter.sides if encounter else 0
        return -FAIR_FIGHT_COST * met + (1 - met) * outlook.of_moment("empty_room")
    if not tile.symbol:
        return outlook.of_clock() + outlook.of_moment("timed_tile")
    if (event := quest.setup.random[tile.symbol]) in quest.fired or event in quest.waiting:
        return 0
    return outlook.of_unread(event)


def _next_event(quest: Expedition, ready: list[Prospect], outlook: Outlook) -> Prospect | None:
    """The waiting event to take up now, if any. Whatever helps comes before the one that ends the quest."""
    cornered = not quest.floor.ways_in
    worths = _worths(quest, ready, outlook)
    good = sorted((event for event in worths if worths[event] > 0), key=worths.__getitem__, reverse=True)
    finale = next((event for event in good if _holds(event, Win)), None)
    if finale and not cornered and outlook.has_read_ahead and _worth_preparing(finale, quest, outlook):
        finale = None
    for event in good:
        if not _holds(event, Win) and (finale or cornered or not _worth_saving(event, outlook)):
            return event
    return finale or (max(worths, key=worths.__getitem__, default=None) if cornered else None)


def _holds(event: Prospect, kind: type[Effect]) -> bool:
    return any(isinstance(effect, kind) for effect in every_effect(event.effects))


def _worth_saving(event: Prospect, outlook: Outlook) -> bool:
    """Healing keeps until half of it would be used, or a hero is nearly down."""
    heals = [effect for effect in event.effects if isinstance(effect, Heal)]
    shared = [1 if heal.whom == "heroes" else len(outlook.quest.heroes) for heal in heals]
    with outlook.quest.casting(event.cast() if isinstance(event, InForce) else outlook.quest.cast):
        wasted = outlook.of(heals) < sum(heal.size / among for heal, among in zip(heals, shared, strict=True)) / 2
    return wasted and all(hero.life > _NEARLY_DOWN for hero in outlook.quest.heroes)


def _worth_preparing(finale: Prospect, quest: Expedition, outlook: Outlook) -> bool:
    """A fresh party puts off an optional last fight, while the events still to be found are on balance good."""
    life, most = sum(hero.life for hero in quest.heroes), sum(hero.scores["life"] for hero in quest.heroes)
    if (isinstance(finale, Event) and not finale.optional) or not _holds(finale, Fight) or life < _FRESH * most:
        return False
    unfound = [event for event in quest.unfired if event not in quest.waiting]
    timed = [event for event in unfound if not event.symbol]
    # Every timed tile left would bring the same next event.
    coming = [event for event in unfound if event.symbol] + timed[:1] * len(timed)
    now = outlook.of(finale.effects)
    rooms = outlook.of_moment("room") * (len(quest.floor.ways_in) + quest.floor.in_stack)
    return sum(outlook.of(event.effects) - now * _holds(event, Win) for event in coming) + rooms > 0


def best_door(floor: Floor) -> Door:
    """Toward the most open ground, where the new room's doors are least likely to be shut."""
    best, most = 0, -1
    for place in reversed(floor.ways_in):
        if (room := _room_around(floor, place)) > most:
            best, most = place, room
            if most == len(STEPS) - 1 or not floor.in_stack:
                break
    return floor.ways_in[best][0]


def best_turning(floor: Floor, place: int, turnings: tuple[int, ...]) -> int:
    """The one that deals the most tiles, and then deals them where they have most room."""
    beyond = [place + step for step in STEPS]
    gains = [10 + _room_around(floor, each) if floor.is_free(each) else 0 for each in beyond]
    return max(turnings, key=lambda doors: sum([gains[side] for side in SIDES_OF[doors]]))


def _room_around(floor: Floor, place: int) -> int:
    rooms, dealt = floor.rooms, floor.ways_in
    return len([step for step in STEPS if place + step not in rooms and place + step not in dealt])


def _best_answer(quest: Band, question: Question, outlook: Outlook) -> int:
    """The one that is worth most, of those that leave hope if any does."""
    ranked = sorted(range(len(question.answers(quest))), key=lambda number: -question.answer_worth(outlook, number))
    hopeful = (number for number in ranked if outlook.has_read_ahead and _leaves_hope(quest, question, number))
    return next(hopeful, ranked[0])


def _leaves_hope(quest: Band, question: Question, number: int) -> bool:
    """Whether the quest might still be won after this answer."""
    if not isinstance(question, Choice) or not isinstance(quest, Expedition) or quest.battle:
        return True
    hope = quest.hope(quest.notes)
    if hope.carry_out([*question.offered(quest)[number].effects, *reversed(quest.agenda)]):
        hope.through(quest.unfired, until_won=True)
    return hope.wins
