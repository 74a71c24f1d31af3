"""Quests played many times, and what the games add up to."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, pstdev

from generator.engine.dice import Dice
from generator.engine.play import Log, RandomPlayer, play
from generator.engine.statistics import Rate
from generator.games.imbroglio.dungeon.band import Player
from generator.games.imbroglio.dungeon.ending import Ending
from generator.games.imbroglio.dungeon.expedition import Carried, Expedition
from generator.games.imbroglio.dungeon.party import SensibleParty, best_door, best_turning, first_time_party
from generator.games.imbroglio.dungeon.setup import Setup, TileSet, muster
from generator.games.imbroglio.fight.abilities import HeroBuild
from generator.games.imbroglio.fight.tally import Tally
from generator.games.imbroglio.quest.campaign import Campaign, Carry, campaign_with, quests_before
from generator.games.imbroglio.quest.model import Quest
from generator.read.model import Pack
from generator.read.schema import Json

_TRIES = 10


def sensible(_: Dice) -> Player:
    return SensibleParty()


def first_time(_: Dice) -> Player:
    return first_time_party


PLAYERS: dict[str, Callable[[Dice], Player]] = {"random": RandomPlayer, "simple": first_time, "best": sensible}
"""By skill."""


@dataclass(frozen=True)
class QuestTrial:
    """A later quest of a campaign starts with what a party carried from those before it."""

    setup: Setup
    party: tuple[HeroBuild, ...]
    player: Callable[[Dice], Player]
    """Makes the player of one game."""
    earlier: tuple[Setup, ...]
    carry: Carry

    @classmethod
    def of(
        cls, quest: Quest, pack: Pack, party: Sequence[HeroBuild], player: Callable[[Dice], Player] = sensible
    ) -> QuestTrial:
        *earlier, setup = (Setup.of(each, pack, len(party)) for each in (*quests_before(quest.record, pack), quest))
        campaign = campaign_with(quest.record, pack)
        return cls(setup, tuple(party), player, tuple(earlier), campaign.carry if campaign else Carry())

    def __call__(self, dice: Dice, log: Log | None = None) -> Ending:
        carried = None
        for setup in self.earlier:
            # Only parties that got through come this far.
            for _ in range(_TRIES):
                ending, kept = self.played(setup, dice, None, carried)
                if self.carry.after_loss or not ending.loss:
                    break
            carried = kept
        return self.played(self.setup, dice, log, carried)[0]

    def played(self, setup: Setup, dice: Dice, log: Log | None, carried: Carried | None) -> tuple[Ending, Carried]:
        player = self.player(dice)
        quest = Expedition(setup, muster(self.party), dice, player, log, carried)
        ending = play(quest, [player])
        kept = [(each, seat) for each, seat in quest.seated() if self.earlier and self.carry.takes(each.item.flag)]
        return ending, Carried(self.carry.of(quest.notes), kept)


@dataclass(frozen=True)
class CampaignTrial:
    """Gives the ending of each quest that was played."""

    last: QuestTrial

    @classmethod
    def of(
        cls, campaign: Campaign, pack: Pack, party: Sequence[HeroBuild], player: Callable[[Dice], Player] = sensible
    ) -> CampaignTrial:
        *earlier, last = (Setup.of(each, pack, len(party), campaign) for each in campaign.quests)
        return cls(QuestTrial(last, tuple(party), player, tuple(earlier), campaign.carry))

    def __call__(self, dice: Dice, log: Log | None = None) -> list[Ending]:
        trial, endings, carried = self.last, list[Ending](), None
        for setup in (*trial.earlier, trial.setup):
            if not endings or not endings[-1].loss or trial.carry.after_loss:
                ending, carried = trial.played(setup, dice, log, carried)
                endings.append(ending)
        return endings


def closes_off(tiles: TileSet, dice: Dice) -> bool:
    """Lays tiles with no events or fights, and tells whether the dungeon closed with an event tile out of reach."""
    floor = tiles.deal(dice)
    while floor.ways_in and floor.in_stack:
        door = best_door(floor)
        tile, turnings = floor.flip(door)
        floor.lay(door.beyond, tile, best_turning(floor, door.beyond, turnings))
    wanted = tiles.timed_tiles + sum(tile.type == "random" for tile in tiles.tiles)
    found = sum(tile.type in ("timed", "random") for tile in floor.rooms.values())
    return floor.in_stack > 0 and found < wanted


def minutes_of(ending: Ending, pack: Pack) -> float:
    each = pack.rules["quest_seconds"]
    fighting = ending.fights * each["fight"] + ending.fight_turns * each["turn"]
    return float(each["set_up"] + ending.rooms * each["room"] + fighting) / 60


def summarize(endings: Sequence[Ending], pack: Pack) -> Json:
    """Lengths are means over all games, and `losses` are shares of all games, the commonest first."""
    games = len(endings)
    losses = Counter(ending.loss for ending in endings if ending.loss)
    won = Rate.of(games - losses.total(), games)
    rooms = fmean(ending.rooms for ending in endings)
    fights = fmean(ending.fights for ending in endings)
    fight_turns = fmean(ending.fight_turns for ending in endings)
    lengths = [minutes_of(ending, pack) for ending in endings]
    minutes, reach = fmean(lengths), 1.96 * pstdev(lengths) / sqrt(games)
    return {
        "games": games,
        "win_rate": won.rate,
        "interval": won.interval,
        "turns": rooms + fight_turns,
        "rooms": rooms,
        "fights": fights,
        "estimated_minutes": minutes,
        "minutes_interval": [minutes - reach, minutes + reach],
        "losses": {loss: number / games for loss, number in losses.most_common()},
        "no_way_left": sum(ending.no_way_left for ending in endings) / games,
        "encounters": encounters_of(endings),
        "choices": choices_of(endings),
    }


def encounters_of(endings: Sequence[Ending]) -> Json:
    return Tally.total(ending.encounters for ending in endings).figures()


def choices_of(endings: Sequence[Ending]) -> list[Json]:
    """Each story choice, with how often it was made and the share of those times that each option was taken."""
    taken: dict[tuple[int, tuple[str, ...]], Counter[str]] = defaultdict(Counter)
    for line, options, option in (each for ending in endings for each in ending.decisions):
        taken[line, options][option] += 1
    return [
        {"line": line, "times": times.total(), "options": {each: times[each] / times.total() for each in options}}
        for (line, options), times in sorted(taken.items())
    ]


def summarize_campaign(games: Sequence[Sequence[Ending]], campaign: Campaign, pack: Pack) -> Json:
    """It is won by winning its last quest. Each quest's figures are for the games that came so far."""
    length = len(campaign.quests)
    won = Rate.of(sum(len(game) == length and not game[-1].loss for game in games), len(games))
    quests = {
        quest.record.id: summarize(played, pack)
        for index, quest in enumerate(campaign.quests)
        if (played := [game[index] for game in games if len(game) > index])
    }
    minutes = sum(each["estimated_minutes"] for each in quests.values())
    return {
        "games": len(games),
        "win_rate": won.rate,
        "interval": won.interval,
        "estimated_minutes": minutes,
        "quests": quests,
    }
