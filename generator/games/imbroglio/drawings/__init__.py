"""Imbroglio's named drawings, all in the hand of an inked dungeon journal."""

from generator.games.imbroglio.drawings.lairs import glow, lair
from generator.games.imbroglio.drawings.ornaments import archway, flagstones, labyrinth, rock
from generator.games.imbroglio.drawings.room_map import doorways, room_map
from generator.layout.sketch import NamedDrawing

DRAWINGS: dict[str, NamedDrawing] = {
    "room-map": room_map,
    "doorways": doorways,
    "archway": archway,
    "lair": lair,
    "glow": glow,
    "labyrinth": labyrinth,
    "rock": rock,
    "flagstones": flagstones,
}
