"""A dungeon growing tile by tile."""

from __future__ import annotations

from typing import NamedTuple

from generator.games.imbroglio.dungeon.floor import SIDES, SIDES_OF, STEPS, TURNS, Door, Floor, Tile, coordinates
from generator.read.model import Pack
from generator.read.samples import ORIGINAL, sample

_START, _UNSEEN = "great-stair", "pillared-hall"
_STACK = (_UNSEEN, "mess-room", _UNSEEN, _UNSEEN, "turret-stair", _UNSEEN)
_WALK = ("east", "north")


class Laid(NamedTuple):
    id: str | None
    """None for a tile that is face down."""
    across: int
    down: int
    turn: int = 0
    party: bool = False


def growing_dungeon(pack: Pack) -> tuple[tuple[Laid, ...], ...]:
    """The table before the first door, and after each. Tiles are turned to keep it three wide and three deep."""
    start, *stack = (_stand_in(pack, each) for each in (_START, *_STACK))
    tiles = {each: Tile.of(sample(pack, "tiles", each)) for each in (start, *stack)}
    floor, here = Floor(tiles[start], [tiles[each] for each in stack]), 0
    steps = [_seen(floor, here, tiles)]
    for side in _WALK:
        door = Door(here, SIDES.index(side))
        here, (tile, turnings) = door.beyond, floor.flip(door)
        floor.lay(here, tile, min(turnings, key=lambda doors: _reach(here, doors)))
        steps.append(_seen(floor, here, tiles))
    return tuple(steps)


def _stand_in(pack: Pack, tile_id: str) -> str:
    """The walk needs these very doors, so a tile whose doors the pack has moved gives way to one that has them."""
    usual = Tile.of(pack.bundled.records["tiles"][tile_id])
    tiles = ((each.id, Tile.of(each)) for each in (sample(pack, "tiles", tile_id), *pack.records["tiles"].values()))
    alike = (name for name, tile in tiles if (tile.doors, tile.type) == (usual.doors, usual.type))
    return next(alike, ORIGINAL + tile_id)


def _reach(place: int, doors: int) -> int:
    return max(abs(each) for side in SIDES_OF[doors] for each in coordinates(place + STEPS[side]))


def _seen(floor: Floor, here: int, tiles: dict[str, Tile]) -> tuple[Laid, ...]:
    laid = []
    for place in (*floor.ways_in, *floor.rooms):
        (east, north), tile = coordinates(place), floor.rooms.get(place)
        if tile is None:
            laid.append(Laid(None, east + 1, 1 - north))
            continue
        turn = TURNS[tile.doors].index(floor.doors[place])
        name = next(name for name, each in tiles.items() if each is tile)
        laid.append(Laid(name, east + 1, 1 - north, 90 * turn, place == here))
    return tuple(laid)
