"""What `simulate quest` and `simulate campaign` play and tell."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from generator.diagnostics import UsageError, brief, counted
from generator.engine.dice import Roll
from generator.engine.play import Log
from generator.engine.runner import Runner
from generator.engine.statistics import Rate
from generator.games.commands import Answer, UnknownIdError
from generator.games.imbroglio.dungeon.ending import LOSSES
from generator.games.imbroglio.dungeon.setup import usual_party
from generator.games.imbroglio.dungeon.story import Storyteller, plain
from generator.games.imbroglio.dungeon.trials import PLAYERS, CampaignTrial, QuestTrial, summarize, summarize_campaign
from generator.games.imbroglio.fight.abilities import HeroBuild
from generator.games.imbroglio.fight.roster import ready_heroes
from generator.games.imbroglio.quest.campaign import Campaign
from generator.games.imbroglio.quest.model import Quest
from generator.read.model import Pack, Record, make_id


def simulate(
    record: Record,
    pack: Pack,
    runner: Runner,
    games: int,
    log: bool,
    players: str | int | None,
    heroes: str | None,
    skill: str,
) -> Answer:
    chosen = Quest.of(record, pack) if record.kind == "quests" else Campaign.of(record, pack)
    allowed = chosen.players.faces if isinstance(chosen, Quest) else chosen.sizes
    sizes = _sizes(players, allowed[-1])
    if not isinstance(sizes, range):
        return _played(chosen, _party(record, allowed, pack, sizes, heroes), pack, runner, games, log, skill)
    if log or heroes:
        raise UsageError(f"{'--log' if log else '--heroes'} is for one party, so give --players one number.")
    parties = [_party(record, allowed, pack, size, None) for size in sizes]
    answers = {str(len(party)): _played(chosen, party, pack, runner, games, log, skill) for party in parties}
    lines = [line for told, _ in answers.values() for line in ("", *told)]
    return lines[1:], {"parties": {size: figures for size, (_, figures) in answers.items()}}


def _played(
    chosen: Quest | Campaign, party: Sequence[HeroBuild], pack: Pack, runner: Runner, games: int, log: bool, skill: str
) -> Answer:
    record, kept = chosen.record, Log()
    how = "simulated" + f", {skill} play" * (skill != "best")
    title = f"{record.name}, played by {', '.join(hero.name for hero in party)} ({how}, seed {runner.seed})"
    about = {record.kind.removesuffix("s"): record.id, "players": len(party), "heroes": [hero.id for hero in party]}
    about |= {"skill": skill, "simulated": True, "seed": runner.seed}

    def results(trial: QuestTrial | CampaignTrial) -> list[Any]:
        return [trial(runner.dice(), kept)] if log else runner.run(trial, games)

    if isinstance(chosen, Quest):
        figures = summarize(results(QuestTrial.of(chosen, pack, party, PLAYERS[skill])), pack)
        lines = [f"Objective: {plain(record.fields['objective'])}"] if log else _lines(figures)
    else:
        figures = summarize_campaign(results(CampaignTrial.of(chosen, pack, party, PLAYERS[skill])), chosen, pack)
        told = zip(chosen.quests, figures["quests"].values(), strict=False)
        quests = [line for quest, own in told for line in ("", quest.record.name, *_lines(own))]
        lines = [] if log else [_won(figures), *quests]
    if not log:
        return [title, *lines], about | figures
    story = [title, *lines, "", *Storyteller(pack).tell(kept.events)]
    return story, about | figures | {"log": story}


def _sizes(players: str | int | None, most: int) -> range | int | None:
    if players is None or str(players).isdecimal():
        return players if players is None else int(players)
    with suppress(ValueError):
        if (roll := Roll.parse(str(players), most)).low <= roll.high:
            return range(roll.low, min(roll.high, roll.low + most) + 1)
    raise UsageError(f"--players takes a number such as 3 or a range such as 2-5, not `{brief(str(players))}`.")


def _won(figures: dict[str, Any]) -> str:
    return f"Won {Rate(figures['win_rate'], *figures['interval'])} of {counted(figures['games'], 'game')}."


def _party(played: Record, allowed: range, pack: Pack, players: int | None, heroes: str | None) -> Sequence[HeroBuild]:
    names = [each.strip() for each in (heroes or "").split(",") if each.strip()]
    if players is None and not names:
        raise UsageError("say how many play, as in --players 3.")
    size = len(names) if players is None else players
    if names and len(names) != size:
        raise UsageError(f"--players is {size}, but --heroes names {counted(len(names), 'hero', 'heroes')}.")
    if size not in allowed:
        sizes = "–".join(dict.fromkeys([str(allowed[0]), str(allowed[-1])]))
        raise UsageError(f"{played.label} is for a party of {sizes}, not {size}.")
    ready = ready_heroes(pack)
    for each in names:
        if each not in ready and make_id(each) not in ready:
            raise UnknownIdError(pack, "heroes", each, ready)
    return tuple(ready.get(each) or ready[make_id(each)] for each in names) or usual_party(pack, size)


def _lines(figures: dict[str, Any]) -> list[str]:
    lines = [
        _won(figures),
        f"A game averages {figures['rooms']:.1f} rooms, {figures['fights']:.1f} fights and {figures['turns']:.0f} "
        f"turns: an estimated {figures['estimated_minutes']:.0f} minutes.",
    ]
    if (fought := figures["encounters"])["rounds"]:
        lines.append(
            f"An encounter averages {fought['rounds']:.1f} rounds. {fought['over_in_two']:.0%} are over within 2, "
            f"and {fought['idle_monsters']:.0%} of monsters die before they attack."
        )
    losses = [f"  {share:6.1%}  {LOSSES[loss]}" for loss, share in figures["losses"].items()]
    if share := figures["no_way_left"]:
        losses.append(f"In {share:.1%} of games, an earlier event had already left no way to win.")
        losses.append("Look for a test or a choice that is the only way to something that the win needs.")
    return [*lines, "How games were lost:", *losses] if losses else lines
