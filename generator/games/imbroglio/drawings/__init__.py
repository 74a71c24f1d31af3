"""Imbroglio's named drawings, all in the hand of an inked dungeon journal."""

from generator.games.imbroglio.drawings.board import flagstones, masonry, pips, red_square
from generator.games.imbroglio.drawings.lairs import glow, lair
from generator.games.imbroglio.drawings.obstacles import obstacle
from generator.games.imbroglio.drawings.ornaments import archway, labyrinth
from generator.games.imbroglio.drawings.rock import rock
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
    "masonry": masonry,
    "obstacle": obstacle,
    "red-square": red_square,
    "pips": pips,
}
