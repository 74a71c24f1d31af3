"""How a room looks: what its author chose, then what its name suggests, then chance."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.imbroglio.drawings.features import FEATURES
from generator.games.imbroglio.drawings.pen import Hand
from generator.games.imbroglio.drawings.plan import SHAPES
from generator.games.imbroglio.drawings.props import PROPS

_SUGGESTED = {
    "stair landing tower turret": "round stairs",
    "cave cavern grotto hollow lair den burrow": "cave stalagmites",
    "bridge abyss rift gorge": "cave chasm",
    "river ford brook": "cave stream",
    "lake pond spring": "cave pool",
    "mine quarry": "cave rails rubble",
    "volcano ember": "cave lava",
    "spider": "cave great-web cocoons",
    "fungus": "cave mushrooms",
    "sewer sluice": "hall canal",
    "cistern flooded sunken drowned": "hall flood pillars",
    "prison dungeon jail gaol": "hall cells",
    "chapel shrine temple": "apse altar pews candles",
    "throne": "hall carpet throne",
    "crypt vault grave catacomb": "tombs webs",
    "gate gatehouse": "towers portcullis ballistas",
    "ossuary charnel": "skulls bones",
    "cellar": "casks barrels",
    "store pantry": "crates barrels sacks",
    "library study archive": "shelves desk",
    "gallery": "statues",
    "barracks bedroom dormitory": "gallery beds chests",
    "kitchen": "hearth table sacks",
    "smithy forge": "forge anvils",
    "armory armoury guard": "weapons",
    "laboratory alchemist witch": "flasks cauldron",
    "treasury hoard": "treasure chests",
    "garden": "ferns fountain",
    "summoning ritual wizard": "magic-circle candles",
    "observatory": "round orrery telescope",
    "clock engine": "gears",
    "corridor crossing tunnel": "passage",
}
"""Words of a name, and the shape, feature and props that they bring. The names of those bring themselves."""
_BY_WORD = {word: look.split() for words, look in _SUGGESTED.items() for word in words.split()}
_USUAL_PROPS = ("pillars", "statues", "braziers", "tombs", "pool", "pit", "well", "table", "crates", "candles")
_CAVE_PROPS = ("pool", "pit", "stalagmites", "crystals", "mushrooms", "puddles")
_LITTER = ("rubble", "bones", "webs", "barrels", "puddles")


class Decor(NamedTuple):
    shape: str
    floor: str
    feature: str | None
    props: Sequence[str]

    @classmethod
    def of(
        cls, tile_id: str, shape: str | None, floor: str | None, feature: str | None, props: Sequence[str] | None
    ) -> Decor:
        hand = Hand(f"decor {tile_id}")
        named = [each for word in tile_id.split("-") for each in _suggested(word)]
        # An author who lists the props has furnished the room.
        if props is None:
            feature = feature or next((each for each in named if each in FEATURES), None)
        shapes = [each for each in named if each in SHAPES] or (["hall", "octagon"] if feature else [*SHAPES, "cave"])
        shape = shape or hand.pick(shapes)
        if props is None:
            chosen = [each for each in named if each in PROPS]
            if not (chosen or feature):
                chosen = hand.shuffled(_CAVE_PROPS if shape == "cave" else _USUAL_PROPS)[:2]
            props = list(dict.fromkeys([*chosen[:3], *([] if feature == "flood" else [hand.pick(_LITTER)])]))
        usual = {"cave": ["earth"], "round": ["rings", "flagstones"]}.get(shape, ["flagstones", "bricks", "lozenges"])
        return cls(shape, floor or hand.pick(usual), feature, props)


def _suggested(word: str) -> list[str]:
    forms = (word, word.removesuffix("s"), f"{word}s")
    own = [form for form in forms if form in SHAPES or form in FEATURES or form in PROPS]
    return [*own, *(each for form in forms for each in _BY_WORD.get(form, ()))]
