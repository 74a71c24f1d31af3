"""Imbroglio on a virtual table: books and decks beyond the board, and the heroes before it."""

from __future__ import annotations

from generator.games.imbroglio.fight.roster import wandering
from generator.games.imbroglio.table.pieces import CREATURE, combat_faces
from generator.games.imbroglio.table.quantities import most_dice
from generator.read.model import Pack
from generator.read.phrases import Wording
from generator.write.exports.table import Dice, Heap, Table

_UPRIGHT = (27.3 / 54, 48.7 / 54)
"""The half of a stand-up piece that lies upright on the sheet, inside its fold lines."""
_FACING = (16.3 / 32, 1)
"""The same of a monster's picture."""


def virtual_table(pack: Pack, wording: Wording) -> Table:
    words, players, faces = wording.words, pack.rules["max_players"], combat_faces(pack)

    def tiles(tile_type: str) -> Heap:
        name = words["virtual_table"]["tiles"][tile_type]
        return Heap(
            "tiles",
            "tile-stack",
            name=name,
            takes=lambda piece: pack.records["tiles"][piece.id].fields["type"] == tile_type,
        )

    deck = {each.id for each in wandering(pack.records["monsters"].values())}
    heaps = [
        *(Heap(kind) for kind in ("rulebook", "quick-start", "quests", "campaigns")),
        Heap("reference-cards", "loose", rows=3),
        *map(tiles, words["virtual_table"]["tiles"]),
        Heap("monsters", "deck", takes=lambda piece: piece.id in deck),
        Heap("monsters", "open-deck", name=words["virtual_table"]["bosses"]),
        Heap("quest-cards", "loose", rows=3),
        Heap("counters", "supply"),
        # Nothing can hang over a figurine, so a creature stands on a second token of its colour.
        Heap("tokens", "loose", "middle", takes=lambda piece: piece.id.startswith("token-"), rows=6, sets=2),
        Heap("tokens", "figures", "middle", takes=lambda piece: piece.id.startswith(CREATURE), rows=7, window=_FACING),
        Heap("tokens", "figures", "middle", rows=4, window=_UPRIGHT),
        Heap("boards", "fixed", "middle"),
        Heap("player-cards", "open-deck", "near"),
        Heap("heroes", "loose", "near", rows=2),
        Heap("abilities", "open-deck", "near"),
        Heap("hero-sheets", "loose", "near", rows=2),
    ]
    stickers = [("stickers", face) for face in faces]
    combat = Dice(len(faces), most_dice(pack), words["virtual_table"]["combat_die"], stickers)
    return Table(players, heaps, [combat, Dice(pack.rules["die"], players)])
