"""Small dungeons for the tests of quests. On scripted dice, tiles are dealt in the order given."""

import generator
from generator.engine.dice import ScriptedDice
from generator.engine.play import Log
from generator.games.imbroglio.dungeon.expedition import Expedition, Turn
from generator.games.imbroglio.dungeon.floor import SIDES, STEPS, Door
from generator.games.imbroglio.dungeon.party import SensibleParty
from generator.games.imbroglio.dungeon.setup import muster, usual_party
from generator.games.imbroglio.dungeon.trials import QuestTrial
from generator.games.imbroglio.fight.arena import Arena, FightResult
from generator.games.imbroglio.quest.model import Quest
from tests.support import monster, quest, write

SIDE = {side[0]: side for side in SIDES}


def event(*effects, **fields):
    return {"text": "Then.", "effects": list(effects), **fields}


def tile_records(tiles):
    """From words such as `start:n plain moon:nes`. A tile with no doors given runs north to south."""
    for number, word in enumerate(tiles.split()):
        sign, _, doors = word.partition(":")
        kind = {"type": sign} if sign in ("start", "plain", "timed") else {"type": "random", "symbol": sign}
        yield {"name": f"{sign} {number}", **kind, "doors": [SIDE[door] for door in doors or "ns"]}


def small_game(tiles="start:n plain plain plain moon"):
    """Few pieces, for a pack that changes a rule: that has every piece that it keeps laid out again."""
    return {
        "replaces": ["tiles", "monsters", "quests"],
        "tiles": list(tile_records(tiles)),
        "monsters": [monster(count=12, challenge=100)],
    }


def pack_of(tiles, timed=(), random=None, content=None, **fields):
    """`sun` wins, and its tile lies at the bottom of the stack, unless `random` says otherwise."""
    random = {"sun": event("win")} | (random or {})
    tiles += "" if "sun" in tiles else " sun"
    written = quest(**{"encounter": "never", "timed_events": list(timed), "random_events": random, **fields})
    file = {"replaces": ["tiles", "quests"], "tiles": list(tile_records(tiles)), "quests": [written], **(content or {})}
    return generator.load(write("q.yaml", file))[0]


def trial_of(pack, players=2, name="errand"):
    return QuestTrial.of(Quest.of(pack.find("quests", name), pack), pack, usual_party(pack, players))


def begin(tiles, timed=(), random=None, rolls=(), players=2, **fields):
    trial = trial_of(pack_of(tiles, timed, random, **fields), players)
    return Expedition(trial.setup, muster(trial.party), ScriptedDice(rolls), SensibleParty(), Log())


def bits(doors):
    return sum(1 << SIDES.index(SIDE[door]) for door in doors)


def go(state, side, east=0, north=0, turn=None):
    """Through a door of the room at that place."""
    state.apply(Door(north * STEPS[0] + east * STEPS[1], SIDES.index(SIDE[side])))
    if turn:
        state.apply(Turn(bits(turn)))


def march(state, rooms=1):
    """Along a corridor."""
    for _ in range(rooms):
        go(state, "n", 0, len(state.floor.rooms) - 1)


def firing(*effects, rolls=(), **options):
    """A quest whose next room has these effects."""
    return begin("start:n moon plain", random={"moon": event(*effects)}, rolls=rolls, **options)


def settle_fights(monkeypatch, result):
    """Gives every fight this result without dice. The list fills with each one's monsters and rounds."""
    fought = []

    def fight(arena, heroes, monsters, dice, rounds, **_):
        fought.append(([monster.id for monster in monsters], rounds))
        return FightResult(result, 7)

    monkeypatch.setattr(Arena, "fight", fight)
    return fought
