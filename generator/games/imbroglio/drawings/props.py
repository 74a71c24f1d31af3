"""What may stand in a room, with the size and habit of each."""

from __future__ import annotations

from typing import NamedTuple

from generator.games.imbroglio.drawings import debris, furniture
from generator.games.imbroglio.drawings.pen import Motif


class Prop(NamedTuple):
    draw: Motif
    depth: float
    width: float
    """Half its size, toward the wall and along it. With no width it is round."""
    habit: str
    """`middle`; `head` of the room; `ranks`, in symmetry; `aisle`, facing the head; in a `row` along the walls;
    anywhere by a `wall`; in a `corner`; or `loose`."""
    usual: int = 1
    most: int = 1
    """How many there are when it is the first of a tile's props."""
    upright: bool = False
    """Whether it is seen from the front, and so is never turned."""


PROPS = {
    "stairs": Prop(furniture.stairs, 7.2, 0, "middle"),
    "well": Prop(furniture.well, 5.7, 0, "middle"),
    "fountain": Prop(furniture.fountain, 7.2, 0, "middle"),
    "pool": Prop(debris.pool, 7.4, 0, "middle"),
    "pit": Prop(debris.pit, 6.2, 0, "middle"),
    "cauldron": Prop(furniture.cauldron, 5.6, 0, "middle"),
    "treasure": Prop(furniture.treasure, 6.8, 0, "middle"),
    "desk": Prop(furniture.desk, 6.4, 4.8, "middle"),
    "table": Prop(furniture.table, 5, 6.2, "middle"),
    "trophy": Prop(furniture.trophy, 7, 0, "middle"),
    "card-table": Prop(furniture.card_table, 6.2, 0, "middle"),
    "altar": Prop(furniture.altar, 3.6, 6, "head"),
    "throne": Prop(furniture.throne, 4.6, 7.5, "head"),
    "hearth": Prop(furniture.hearth, 3.8, 7.4, "head"),
    "forge": Prop(furniture.forge, 5, 8.2, "head"),
    "telescope": Prop(furniture.telescope, 2.2, 4.6, "head"),
    "pillars": Prop(furniture.pillar, 2.1, 2.1, "ranks", 4, 16),
    "statues": Prop(furniture.statue, 3, 0, "ranks", 4, 8, upright=True),
    "watchers": Prop(furniture.watcher, 3, 0, "ranks", 4, 8, upright=True),
    "braziers": Prop(furniture.brazier, 2.7, 0, "ranks", 4, 4),
    "ballistas": Prop(furniture.ballista, 4.9, 0, "ranks", 4, 4),
    "pews": Prop(furniture.pew, 1.1, 5, "aisle", 4, 8),
    "tombs": Prop(furniture.tomb, 4.5, 2.5, "row", 2, 10),
    "beds": Prop(furniture.bed, 4.6, 2.5, "row", 2, 10),
    "casks": Prop(furniture.cask, 4.3, 2.8, "row", 2, 14),
    "shelves": Prop(furniture.shelf, 1.7, 3.9, "row", 2, 12),
    "flasks": Prop(furniture.flasks, 2.1, 4.8, "row", 2, 4),
    "weapons": Prop(furniture.weapons, 3, 4.4, "row", 2, 8),
    "skulls": Prop(debris.skulls, 1.8, 2.7, "row", 4, 16),
    "chests": Prop(furniture.chest, 1.9, 2.8, "row", 4, 6),
    "candles": Prop(furniture.candles, 2.5, 0, "row", 6, 20, upright=True),
    "barrels": Prop(furniture.barrels, 3.6, 3.9, "wall", 3, 6),
    "crates": Prop(furniture.crates, 3.2, 4, "wall", 2, 6),
    "sacks": Prop(furniture.sacks, 2.9, 3.2, "wall", 3, 6),
    "crystals": Prop(debris.crystals, 3.8, 0, "wall", 3, 10),
    "ferns": Prop(debris.ferns, 3.1, 0, "wall", 4, 8),
    "stalagmites": Prop(debris.stalagmites, 3, 0, "wall", 4, 8),
    "webs": Prop(debris.web, 3.8, 0, "corner", 2, 4),
    "anvils": Prop(furniture.anvil, 3.6, 0, "loose", 2, 3),
    "rubble": Prop(debris.rubble, 3.4, 0, "loose", 3, 6),
    "mushrooms": Prop(debris.mushrooms, 3.5, 0, "loose", 3, 12),
    "bones": Prop(debris.bones, 3.2, 0, "loose", 2, 10),
    "puddles": Prop(debris.puddle, 3.2, 0, "loose", 2, 6),
    "beams": Prop(debris.beams, 4.6, 2.8, "loose", 2, 4),
    "cocoons": Prop(debris.cocoon, 3.5, 1.9, "loose", 2, 5),
}
