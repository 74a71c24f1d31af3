"""Tonight's game: what one party needs for one quest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from generator.diagnostics import UsageError, brief, counted, listed, suggest
from generator.games.evening import Evening, Party, seat, with_copies
from generator.games.imbroglio.fight.roster import board_record, in_play
from generator.games.imbroglio.quest.campaign import Campaign, campaign_with, quests_before
from generator.games.imbroglio.quest.model import Quest, quests_of, tiles_of
from generator.games.imbroglio.table.pieces import (
    COUNTERS,
    PLAYER_CARDS,
    QUEST_PIECES,
    QUICK_START,
    TOKENS,
    counters,
    creatures,
    player_cards,
    quest_pieces,
    tokens,
)
from generator.games.imbroglio.table.quantities import meetings, most_monsters
from generator.read.model import Pack, Record
from generator.read.phrases import Wording


def evening(pack: Pack, wording: Wording, party: Party) -> Evening:
    campaign = _campaign(pack, party)
    quests = campaign.quests if campaign else (_quest(pack, party),)
    heroes = with_copies(seat(party, in_play(pack, "heroes"), pack))
    most_of: dict[tuple[str, str], Record] = {}
    for each in (each for quest in quests for each in needs(quest, party.players, heroes, pack, wording)):
        if each.count > (most_of[each.kind, each.id].count if (each.kind, each.id) in most_of else 0):
            most_of[each.kind, each.id] = each
    kinds = list(dict.fromkeys(kind for kind, _ in most_of))
    records = sorted(most_of.values(), key=lambda each: (each.kind != "boards", kinds.index(each.kind)))
    tiles = {tile.id: tile for tile in records if tile.kind == "tiles"}
    in_the_box = replace(pack, records={**pack.records, "tiles": tiles}, base=pack)
    sheet = campaign or campaign_with(quests[0].record, pack)
    pages = with_copies([*([sheet.record] if sheet else []), *(quest.record for quest in quests)])
    return Evening(in_the_box, [*QUICK_START.of(pack, wording), *pages, *records], (campaign or quests[0]).record)


def needs(quest: Quest, players: int, heroes: Sequence[Record], pack: Pack, wording: Wording) -> list[Record]:
    """The board first, and then what is cut out."""
    quest = quest.for_party(players, pack)
    tiles, fights = with_copies(_tiles(quest, pack)), list(meetings(quest, players, pack))
    cards = Counter[Record]()
    for fight in fights:
        cards |= Counter([*fight.named, *fight.reserves]) | Counter({monster: monster.count for monster in fight.deck})
    pieces = [TOKENS.record(each, pack) for each in tokens(heroes, 0, most_monsters(fights, pack), pack, wording)]
    quests = [*quests_before(quest.record, pack, players), quest]
    own = [QUEST_PIECES.record(each, pack) for each in quest_pieces(quests, fights, pack, wording, players)]
    if not fights:
        return [*tiles, *heroes, *own, pieces[-1]]
    order = [PLAYER_CARDS.record(each, pack) for each in player_cards(heroes, 0, pack, wording)]
    pieces += [TOKENS.record(each, pack) for each in creatures(with_copies(cards.elements()), pack)]
    marks = counters(fights, players, pack, wording, heroes=heroes, quests=quests)
    pieces += [COUNTERS.record(each, pack) for each in marks if each.copies]
    return [*with_copies([board_record(pack)]), *tiles, *heroes, *with_copies(cards.elements()), *order, *own, *pieces]


def _campaign(pack: Pack, party: Party) -> Campaign | None:
    if (name := party.choices.get("campaign")) is None:
        return None
    if "quest" in party.choices:
        raise UsageError("Give --quest or --campaign, not both.")
    if (record := pack.find("campaigns", name)) is None:
        hint = suggest(name, pack.records["campaigns"], "`playpress list` shows them.")
        raise UsageError(f"{pack.name} has no campaign `{brief(name)}`. {hint}")
    if party.players not in (campaign := Campaign.of(record, pack)).sizes:
        sizes = listed(list(map(str, campaign.sizes)), "or")
        raise UsageError(f"{record.label} is for {sizes} players, not {party.players}.")
    return campaign


def _quest(pack: Pack, party: Party) -> Quest:
    """Without a name, the pack's own quests come before its base's."""
    quests = sorted(quests_of(pack), key=lambda quest: quest.record not in pack.own)
    open_to = [quest for quest in quests if party.players in quest.players]
    names = listed([f"`{quest.record.id}`" for quest in open_to[:8]], "or")
    if (name := party.choices.get("quest")) is None:
        if not open_to:
            raise UsageError(f"{pack.name} has no quest for {counted(party.players, 'player')}.")
        return open_to[0]
    if (record := pack.find("quests", name)) is None:
        hint = suggest(name, pack.records["quests"], "`playpress list` shows them.")
        raise UsageError(f"{pack.name} has no quest `{brief(name)}`. {hint}")
    if party.players not in (quest := Quest.of(record, pack)).players:
        others = f" That many can play {names}." if open_to else ""
        raise UsageError(f"{record.label} is for {quest.players} players, not {party.players}.{others}")
    return quest


def _tiles(quest: Quest, pack: Pack) -> list[Record]:
    """H2: any tiles of each type will do, so the first are taken."""
    wanted = {"plain": quest.plain_tiles(pack), "timed": quest.timed_tiles(pack), "random": None}
    usable = quest.tiles(pack)
    stacks = (islice((tile for tile in usable if tile.fields["type"] == kind), n) for kind, n in wanted.items())
    return [tiles_of(pack, "start")[0], *(tile for stack in stacks for tile in stack)]
