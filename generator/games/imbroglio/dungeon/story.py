"""One quest, told in words that a person can follow at a table."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from generator.diagnostics import counted, listed
from generator.engine.play import Event
from generator.games.imbroglio.dungeon.ending import LOSSES
from generator.games.imbroglio.dungeon.floor import SIDES, SIDES_OF, coordinates
from generator.games.imbroglio.fight.narration import narrate
from generator.games.imbroglio.quest.conditions import say_needs
from generator.games.imbroglio.views.effects import branch_text
from generator.read.model import Pack
from generator.read.phrases import Wording

_EMPHASIS = re.compile(r"\*{1,2}(?=\S)(.+?)(?<=\S)\*{1,2}")


def plain(text: str) -> str:
    """Without the marks for bold and italic."""
    return _EMPHASIS.sub(r"\1", " ".join(text.split()))


class Storyteller:
    """Each method tells the log's `quest.` event of that name."""

    def __init__(self, pack: Pack) -> None:
        self._pack, self._wording, self._rooms = pack, Wording(pack), 0

    def tell(self, events: Iterable[Event]) -> Iterator[str]:
        indent = ""
        for event in events:
            indent = {"fight.order": "    ", "fight.end": ""}.get(event.kind, indent)
            if event.kind.startswith("quest."):
                told = getattr(self, f"_{event.kind.removeprefix('quest.')}")(**event.values)
                yield from (f"{indent}{each}".rstrip() for each in told.split("\n"))
            elif (line := narrate(event)) is not None:
                yield from (f"    {each}".rstrip() for each in line.split("\n"))

    def _begin(self, tile: Any, dealt: int, stack: int) -> str:
        self._rooms = 0
        return f"Lay {tile.name} face up. {_dealing(dealt, stack)}"

    def _flip(self, door: Any, room: Any, tile: Any) -> str:
        self._rooms += 1
        return (
            f"\nRoom {self._rooms}. The party goes {SIDES[door.side]} from {room.name} and flips "
            f"{tile.name} ({tile.symbol or tile.type}), {_where(door.beyond)} of the main room."
        )

    def _lay(self, doors: int, dealt: int, stack: int) -> str:
        return f"  It is laid open to the {listed([SIDES[side] for side in SIDES_OF[doors]])}. {_dealing(dealt, stack)}"

    def _encounter(self, roll: int, met: bool) -> str:
        return f"  The encounter roll is {roll}: {'monsters!' if met else 'the room is empty.'}"

    def _spent(self) -> str:
        return "  There is no event left for this tile."

    def _wait(self, event: Any) -> str:
        story = f"  | {plain(event.otherwise)}\n" if event.otherwise else ""
        words = {"waits": "for {flags}", "waits_so": "until {conditions}"}
        waits = say_needs(words, "waits", event.requires, self._pack, self._wording)
        return f"{story}  Here {event.label} waits {plain(waits)}."

    def _offer(self, event: Any) -> str:
        return f"  Here {event.label} waits until the party chooses."

    def _walk_back(self, tile: Any) -> str:
        return f"\nThe party takes up what waits in {tile.name}."

    def _fire(self, event: Any) -> str:
        return f"  Read {event.label}.\n  | {plain(event.text)}"

    def _effect(self, effect: Any) -> str:
        text = plain(effect.text(self._pack, self._wording))
        return f"  | {text}" if effect.name == "read" else f"  {text}"

    def _branch(self, branch: Any) -> str:
        return f"  > {plain(branch_text(branch, self._pack, self._wording))}"

    def _rule(self, rule: Any, bearer: str | None) -> str:
        return f"  {f'For {bearer}. ' if bearer else ''}{plain(rule.heading(self._pack, self._wording))}"

    def _look(self, place: int, tile: Any) -> str:
        return f"  The tile {_where(place)} of the main room is {tile.name} ({tile.symbol or tile.type})."

    def _dig(self, tile: Any) -> str:
        return f"  The rivals turn up {tile.name} ({tile.symbol or tile.type})." if tile else "  The stack is empty."

    def _line(self, line: str) -> str:
        return f"  {line}"

    def _end(self, ending: Any) -> str:
        result = f"The quest is lost: the party is {LOSSES[ending.loss]}" if ending.loss else "The quest is won"
        return f"\n{result}, after {counted(ending.rooms, 'room')} and {counted(ending.fights, 'fight')}."


def _dealing(dealt: int, stack: int) -> str:
    return f"Deal {counted(dealt, 'tile')} face down, leaving {stack} in the stack." if dealt else "No tile is dealt."


def _where(place: int) -> str:
    east, north = coordinates(place)
    ways = [(north, "north"), (-north, "south"), (east, "east"), (-east, "west")]
    return listed([f"{tiles} {way}" for tiles, way in ways if tiles > 0])
