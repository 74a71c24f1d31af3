"""A sensible party. It has read the quest, but never sees a face-down tile or the order of the stack."""

from __future__ import annotations

from generator.games.imbroglio.dungeon.expedition import Action, Answer, Expedition, Turn, WalkBack
from generator.games.imbroglio.dungeon.floor import SIDES_OF, STEPS, Door, Floor
from generator.games.imbroglio.dungeon.outlook import Outlook
from generator.games.imbroglio.effects import Question
from generator.games.imbroglio.futures import Hope


def sensible_party(quest: Expedition) -> Action:
    if quest.question:
        return Answer(_best_answer(quest, quest.question))
    if quest.flipped:
        return Turn(best_turning(quest.floor, quest.flipped.place, quest.flipped.turnings))
    if quest.waiting and (ready := quest.ready):
        outlook = Outlook(quest)
        best = max(ready, key=lambda event: outlook.of(event.effects))
        if outlook.of(best.effects) > 0 or not quest.floor.unexplored:
            return WalkBack(best)
    return best_door(quest.floor)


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


def _best_answer(quest: Expedition, question: Question) -> int:
    outlook = Outlook(quest)
    return max(
        range(question.answers(quest)),
        key=lambda number: (_leaves_hope(quest, question, number), question.answer_worth(outlook, number)),
    )


def _leaves_hope(quest: Expedition, question: Question, number: int) -> bool:
    """Whether the quest might still be won after this answer."""
    if not question.branches:
        return True
    hope = Hope(quest.setup.best_scores, quest.notes)
    if hope.carry_out([*question.branches[number].effects, *reversed(quest.agenda)]):
        hope.through(quest.unfired)
    return hope.wins
