"""Imbroglio's balance report and deep checks: its quests and tiles here, with what `fights` finds."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from generator.diagnostics import Place, Report, counted, listed
from generator.engine.runner import Runner
from generator.engine.statistics import Rate
from generator.games.imbroglio.balance.fights import assess_fights, deep_check_fights
from generator.games.imbroglio.balance.ratings import check_ratings, suggested, won_by
from generator.games.imbroglio.dungeon.ending import LOSSES, Ending
from generator.games.imbroglio.dungeon.setup import TileSet, usual_party
from generator.games.imbroglio.dungeon.trials import (
    PLAYERS,
    CampaignTrial,
    QuestTrial,
    choices_of,
    closes_off,
    encounters_of,
    summarize,
    summarize_campaign,
)
from generator.games.imbroglio.quest.campaign import campaigns_of
from generator.games.imbroglio.quest.model import Quest, quests_of
from generator.read.model import Pack, Record
from generator.read.phrases import Wording
from generator.read.schema import Json

Games = dict[int, list[Ending]]
"""Those of one quest, by the size of the party."""

REPORT_GAMES, _CHECK_GAMES, _DUNGEONS = 250, 150, 500
_RARELY, _NEARLY_ALWAYS = 0.1, 0.9
"""A quest is out of line when its whole interval lies beyond one of these."""
_OFTEN_CLOSED = 0.15
_OBVIOUS = 0.85
"""An option that is the best more often than this leaves nothing to decide."""

_CURES = {
    "encounter": "Make encounters rarer, or add healing.",
    "event_fight": "Weaken its fights, or add healing before them.",
    "timed_event": "Add timed events before the one that loses, or ask for fewer symbols.",
    "random_event": "Let the party avoid the event that loses.",
    "rule": "Give the party more time or more ways round the rule that loses.",
    "closed_off": "Give the tiles more doors.",
    "explored": "Give the party more ways to meet what the winning event requires.",
    "stalemate": "Look for a monster that cannot be reached or hurt.",
}


def assess(pack: Pack, runner: Runner) -> Json:
    quests = _own_quests(pack) or (quests_of(pack) if _changes_play(pack) else [])
    games, first_games = (_by_party_size(quests, pack, runner, REPORT_GAMES, skill) for skill in ("best", "simple"))
    closings = _closings(quests, pack, runner)
    figures = [_figures(*each, pack) for each in zip(quests, games, first_games, closings, strict=True)]
    encounters = encounters_of([ending for quest in games for endings in quest.values() for ending in endings])
    fights = assess_fights(pack, runner)
    wording, words, campaigns = Wording(pack), pack.words["balance"], _campaigns(pack, runner)
    verdicts = [*(_verdict(each, wording) for each in figures), *(_won(each, wording) for each in campaigns)]
    verdicts = [*verdicts, *fights["verdicts"]] or [words["nothing"]]
    causes = {loss: words["losses"].get(loss, told) for loss, told in LOSSES.items()}
    return {
        "quests": figures,
        "encounters": encounters,
        "campaigns": campaigns,
        "causes": causes,
        **fights,
        "verdicts": verdicts,
    }


def _figures(quest: Quest, best: Games, simple: Games, closed: Rate, pack: Pack) -> Json:
    parties, first_timers = _summaries(best, pack), _summaries(simple, pack)
    endings = [ending for each in best.values() for ending in each]
    wins = {"best": won_by(parties)[0].rate, "simple": won_by(first_timers)[0].rate}
    return {
        "id": quest.record.id,
        "name": quest.record.name,
        "parties": parties,
        "first_timers": first_timers,
        "wins": {**wins, "best_over_simple": wins["best"] - wins["simple"]},
        "encounters": encounters_of(endings),
        "choices": choices_of(endings),
        "listed": {name: quest.record.fields.get(name) for name in ("difficulty", "minutes")},
        "suggested": suggested(parties, first_timers),
        "closes_off": {"rate": closed.rate, "interval": closed.interval},
    }


def _campaigns(pack: Pack, runner: Runner) -> list[Json]:
    found = []
    for campaign in (each for each in campaigns_of(pack) if each.record in pack.own):
        trials = [CampaignTrial.of(campaign, pack, usual_party(pack, size)) for size in campaign.sizes]
        played = zip(campaign.sizes, runner.run_all(trials, REPORT_GAMES, "Playing campaigns"), strict=True)
        parties = [{"players": size, **summarize_campaign(games, campaign, pack)} for size, games in played]
        found.append({"id": campaign.record.id, "name": campaign.record.name, "parties": parties})
    return found


def deep_check(pack: Pack, runner: Runner, report: Report) -> None:
    own = _own_quests(pack)
    played = (_by_party_size(own, pack, runner, _CHECK_GAMES, skill) for skill in ("best", "simple"))
    for quest, best, simple in zip(own, *played, strict=True):
        parties = _summaries(best, pack)
        _check_win_rates(quest.record, parties, report.about(quest.record.label))
        check_ratings(quest, parties, _summaries(simple, pack), report.about(quest.record.label))
    _check_closing(pack, runner, report)
    deep_check_fights(pack, runner, report)


def _own_quests(pack: Pack) -> Sequence[Quest]:
    return [quest for quest in quests_of(pack) if quest.record in pack.own]


def _own_tiles(pack: Pack) -> list[Record]:
    return [tile for tile in pack.records["tiles"].values() if tile in pack.own]


def _changes_play(pack: Pack) -> bool:
    """A pack with no quest of its own is measured on its base's, if it changes their tiles or rules."""
    return bool(_own_tiles(pack)) or (pack.base is not None and pack.rules.values != pack.base.rules.values)


def _by_party_size(quests: Sequence[Quest], pack: Pack, runner: Runner, games: int, skill: str) -> list[Games]:
    parties = [(quest, usual_party(pack, size)) for quest in quests for size in quest.players.faces]
    trials = [QuestTrial.of(quest, pack, party, PLAYERS[skill]) for quest, party in parties]
    played = iter(runner.run_all(trials, games, f"Playing quests with {skill} players"))
    return [{size: next(played) for size in quest.players.faces} for quest in quests]


def _summaries(games: Games, pack: Pack) -> list[Json]:
    return [{"players": size, **summarize(endings, pack)} for size, endings in games.items()]


def _closings(quests: Sequence[Quest], pack: Pack, runner: Runner) -> list[Rate]:
    trials = [partial(closes_off, TileSet.of(quest, pack)) for quest in quests]
    return [Rate.of(sum(closed), _DUNGEONS) for closed in runner.run_all(trials, _DUNGEONS, "Laying tiles")]


def _too_hard(parties: list[Json]) -> list[Json]:
    return [party for party in parties if party["interval"][1] < _RARELY]


def _too_easy(parties: list[Json]) -> list[Json]:
    return [party for party in parties if party["interval"][0] > _NEARLY_ALWAYS]


def _sizes(parties: list[Json]) -> str:
    return f"a party of {listed([str(party['players']) for party in parties], 'or')}"


def _chief_loss(parties: list[Json]) -> str:
    return max(LOSSES, key=lambda loss: sum(party["losses"].get(loss, 0) for party in parties))


def _won(played: Json, wording: Wording) -> str:
    """Of a quest or a campaign."""
    say, words = wording.say, wording.words["balance"]
    low, high = (f"{pick(party['win_rate'] for party in played['parties']):.0%}" for pick in (min, max))
    return say(words["won"], name=played["name"], rates=low if low == high else say(words["rates"], low=low, high=high))


def _verdict(quest: Json, wording: Wording) -> str:
    say, words, parties = wording.say, wording.words["balance"], quest["parties"]
    said = [_won(quest, wording), say(words["first_timers"], rate=f"{quest['wins']['simple']:.0%}")]
    if any(party["losses"] for party in parties):
        loss = _chief_loss(parties)
        said.append(say(words["losers"], loss=words["losses"].get(loss, LOSSES[loss])))
    for extreme, how in ((_too_hard(parties), "never_won"), (_too_easy(parties), "always_won")):
        said += [say(words[how], sizes=wording.join([each["players"] for each in extreme], "or"))] if extreme else []
    if quest["closes_off"]["interval"][0] > _OFTEN_CLOSED:
        said.append(say(words["closes_off"], rate=f"{quest['closes_off']['rate']:.0%}"))
    for choice in quest["choices"]:
        for option, share in choice["options"].items():
            if Rate.of(share * choice["times"], choice["times"]).low > _OBVIOUS:
                said.append(say(words["obvious"], option=option, rate=f"{share:.0%}"))
    return " ".join(said)


def _check_win_rates(record: Record, parties: list[Json], report: Report) -> None:
    def told(extreme: list[Json], how: str) -> tuple[Place, str]:
        # When other sizes of party are fine, the line to change is the one that lets these in.
        field = "players" if len(extreme) < len(parties) and "players" in record.fields else "name"
        won, games = won_by(extreme)
        figure = f"{won} of {counted(games, 'simulated game')}"
        return record.place(field), f"this quest is almost {how} won by {_sizes(extreme)}: {figure}"

    if hard := _too_hard(parties):
        loss = _chief_loss(hard)
        hint = f"The party is most often {LOSSES[loss]}. {_CURES[loss]}"
        report.warning("quest-too-hard", *told(hard, "never"), hint)
    if easy := _too_easy(parties):
        hint = "Add a clock that can run out, or give its fights an `extra_challenge`, which grows with the party."
        report.warning("quest-too-easy", *told(easy, "always"), hint)


def _check_closing(pack: Pack, runner: Runner, report: Report) -> None:
    tiles = [tile for tile in _own_tiles(pack) if tile.count]
    quests = quests_of(pack) if _own_tiles(pack) else _own_quests(pack)
    closings = zip(quests, _closings(quests, pack, runner), strict=True)
    quest, closed = max(closings, key=lambda pair: pair[1].rate, default=(None, None))
    if quest and closed and closed.low > _OFTEN_CLOSED:
        narrowest = min(tiles, key=lambda tile: (len(tile.fields["doors"]), -tile.count), default=None)
        message = (
            f"the dungeon of {quest.record.label} often closes itself off with an event tile still in the stack: "
            f"{closed} of {_DUNGEONS} simulated dungeons"
        )
        place = narrowest.place("doors") if narrowest else quest.record.place("name")
        report.warning("dungeon-closes-off", place, message, "Give the tiles more doors, or use fewer dead ends.")
