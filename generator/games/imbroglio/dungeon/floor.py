"""The tiles on the table (P5, H3). A place on the grid is one number, and a tile's doors are four bits."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.engine.dice import Dice
from generator.read.model import Record

SIDES = ("north", "east", "south", "west")
_ROW = 1 << 16
"""More than twice the most tiles that a pack can have, so rows never meet."""
STEPS = (_ROW, 1, -_ROW, -1)

SIDES_OF = tuple(tuple(side for side in range(4) if doors >> side & 1) for doors in range(16))
TURNS = [[(doors << turn | doors >> 4 - turn) & 15 for turn in range(4)] for doors in range(16)]
"""For any doors, where they are after each quarter turn clockwise."""
_TURNINGS = [[tuple(way for way in dict.fromkeys(ways) if way >> side & 1) for side in range(4)] for ways in TURNS]


def coordinates(place: int) -> tuple[int, int]:
    """Tiles east and north of the main room."""
    north, east = divmod(place + _ROW // 2, _ROW)
    return east - _ROW // 2, north


@dataclass(frozen=True, slots=True)
class Tile:
    name: str
    type: str
    symbol: str | None
    doors: int

    @classmethod
    def of(cls, record: Record) -> Tile:
        fields = record.fields
        doors = sum(1 << SIDES.index(door) for door in fields["doors"])
        return cls(record.name, fields["type"], fields.get("symbol", "").lower() or None, doors)


class Door(NamedTuple):
    room: int
    side: int

    @property
    def beyond(self) -> int:
        return self.room + STEPS[self.side]


class Floor:
    """What is public here is what the players can see."""

    def __init__(self, start: Tile, stack: Sequence[Tile]) -> None:
        self.rooms: dict[int, Tile] = {}
        self.doors: dict[int, int] = {}
        """Each room's doors, as it was turned."""
        self.ways_in: dict[int, list[Door]] = {}
        """For each face-down tile, the doors that lead to it."""
        self._face_down: dict[int, Tile] = {}
        self.seen: dict[int, Tile] = {}
        """The face-down tiles that the party has looked at."""
        self._stack = list(reversed(stack))
        self.lay(0, start, start.doors)

    @property
    def in_stack(self) -> int:
        return len(self._stack)

    @property
    def unseen(self) -> list[Tile]:
        """No player may ask. Those on the table come first, and then the stack from its top."""
        return [*(tile for place, tile in self._face_down.items() if place not in self.seen), *reversed(self._stack)]

    def shuffle_unseen(self, dice: Dice) -> None:
        """Makes it one of the dungeons that the party might be in, for all that it knows."""
        dice.shuffle(tiles := self.unseen)
        self._face_down.update({place: tiles.pop() for place in self._face_down if place not in self.seen})
        self._stack = tiles

    def is_free(self, place: int) -> bool:
        return place not in self.rooms and place not in self.ways_in

    def flip(self, door: Door) -> tuple[Tile, tuple[int, ...]]:
        """The tile, and its doors in each way that it may be turned."""
        place = door.beyond
        if door not in self.ways_in.get(place, ()):
            raise ValueError(f"no face-down tile lies behind {door}")
        del self.ways_in[place]
        self.seen.pop(place, None)
        tile = self._face_down.pop(place)
        return tile, _TURNINGS[tile.doors][door.side ^ 2]

    def look(self, place: int) -> Tile:
        self.seen[place] = self._face_down[place]
        return self.seen[place]

    def dig(self, symbols: Sequence[str]) -> Tile | None:
        """The top of the stack. It leaves the game if it is plain or has one of the symbols, and else goes under."""
        tile = self._stack.pop() if self._stack else None
        if tile and tile.type != "plain" and tile.symbol not in symbols:
            self._stack.insert(0, tile)
        return tile

    def steps_from(self, start: int) -> dict[int, int]:
        """To each room, by the shortest way through doors that meet."""
        steps, rooms = {start: 0}, [start]
        for room in rooms:
            for side in SIDES_OF[self.doors[room]]:
                if (beyond := room + STEPS[side]) not in steps and self.doors.get(beyond, 0) >> (side ^ 2) & 1:
                    steps[beyond] = steps[room] + 1
                    rooms.append(beyond)
        return steps

    def lay(self, place: int, tile: Tile, doors: int) -> None:
        self.rooms[place], self.doors[place] = tile, doors
        for side in SIDES_OF[doors]:
            beyond = place + STEPS[side]
            if beyond in self.ways_in:
                self.ways_in[beyond].append(Door(place, side))
            elif self._stack and beyond not in self.rooms:
                self._face_down[beyond] = self._stack.pop()
                self.ways_in[beyond] = [Door(place, side)]
