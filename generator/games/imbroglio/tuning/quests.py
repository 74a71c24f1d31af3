"""Tuning a quest: its win rate for each size of party, at about its present length."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from statistics import fmean
from typing import Any, NamedTuple

from generator.diagnostics import UsageError, brief, counted
from generator.engine.dice import Dice, Roll
from generator.engine.search import Reading, Setting
from generator.games.imbroglio.balance.ratings import minutes_for
from generator.games.imbroglio.dungeon.band import Answer
from generator.games.imbroglio.dungeon.ending import LOSSES, Ending
from generator.games.imbroglio.dungeon.setup import usual_party
from generator.games.imbroglio.dungeon.trials import QuestTrial, minutes_of, summarize
from generator.games.imbroglio.quest.effects import Choice
from generator.games.imbroglio.quest.model import Quest
from generator.games.imbroglio.quest.sizes import sized
from generator.games.imbroglio.tuning.quest_dials import QuestDials
from generator.games.tuning import Dial, Tuner
from generator.read.model import Record
from generator.read.schema import Json

_GAMES = (50, 200, 450)
"""At each effort."""
_CONFIRMING = 500
_LONGER, _LONGER_WHILE_SEARCHING = 0.2, 0.18
_LUCK_IN_LENGTH = 0.4
"""About how far one game's length strays from the mean, as a share of it."""
_TAKEN, _HARDLY, _FEWEST_TELLING = 0.1, 0.01, 12
"""An option that was taken in the first share of games must stay above the second, once there are games to tell by."""
_ADDITIONS = {
    "rule": "Add a way to put off the rule that loses, or to undo what sets it off.",
    "encounter": "Add healing or a treasure early on, as in `opening: {text: ..., effects: [{treasure: ...}]}`.",
    "event_fight": "Add a `heal` or a treasure before its hardest fight, or give that fight `rounds` to escape in.",
    "timed_event": "Add a timed event before the one that loses, or a test that lets the party through it.",
    "random_event": "Add a way round the event that loses, such as `optional: true` or a `choice`.",
    "closed_off": "Add tiles with more doors.",
    "explored": "Add another way to get what the winning event requires.",
}


class _Game(NamedTuple):
    ending: Ending
    options: frozenset[tuple[int, str]]
    """Those that the party took, each by the line of its choice and its text."""


@dataclass(frozen=True)
class _Watched:
    trial: QuestTrial

    def __call__(self, dice: Dice) -> _Game:
        taken: set[tuple[int, str]] = set()

        def watching(dice: Dice) -> Any:
            player = self.trial.player(dice)

            def choose(game: Any) -> Any:
                action = player(game)
                if isinstance(action, Answer) and isinstance(game.question, Choice):
                    taken.add((game.question.origin.node.line, game.question.answers(game)[action.number]))
                return action

            return choose

        return _Game(replace(self.trial, player=watching)(dice), frozenset(taken))


class QuestTuner(Tuner):
    target, measure = (55, 70), "wins"

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._quest = Quest.of(self.record, self.pack)
        self.cases = self._quest.players.faces
        self._played: dict[tuple[int, str], list[_Game]] = {}
        self._confirmed: dict[tuple[int, str], list[_Game]] = {}
        self._as_written = cache(lambda size: self._games({}, size, 1))

    def narrow(self, players: str) -> bool:
        allowed = self._quest.players
        with suppress(ValueError):
            if allowed.low <= (asked := Roll.parse(players, allowed.high)).low <= asked.high <= allowed.high:
                self.cases = asked.faces
                return True
        sizes = f"{allowed.low}-{allowed.high}"
        raise UsageError(f"--players takes a number or a range within this quest's {sizes}, not `{brief(players)}`.")

    def dials(self) -> list[Dial]:
        return list(QuestDials(self._quest, self.pack, self.cases, self.free))

    def _key(self, record: Record, size: int) -> tuple[int, str]:
        """An edit for other sizes of party changes nothing for this one."""
        return size, repr(_without_zeros(sized(dict(record.fields), size)))

    def _trial(self, record: Record, size: int) -> _Watched:
        pack = self.pack_with(record)
        return _Watched(QuestTrial.of(Quest.of(record, pack), pack, usual_party(pack, size)))

    def _games(self, setting: Setting, size: int, effort: int) -> list[_Game]:
        record = self.edited(setting)
        played = self._played.setdefault(self._key(record, size), [])
        if (more := _GAMES[effort] - len(played)) > 0:
            played += self.dice_for("search", effort).run(self._trial(record, size), more)
        return played

    def estimate(self, setting: Setting, case: int, effort: int) -> Reading:
        """An edit that plainly changes the length too much is worth no more games."""
        games = self._games(setting, case, 0 if setting else effort)
        if abs(self._change(games, case)) < _LONGER_WHILE_SEARCHING + _LUCK_IN_LENGTH / len(games) ** 0.5:
            games = self._games(setting, case, effort)
        return self._reading(games, case, _LONGER_WHILE_SEARCHING)

    def confirm(self, setting: Setting, cases: Sequence[int], attempt: int) -> list[Reading]:
        record = self.edited(setting)
        keys, trials = [self._key(record, size) for size in cases], [self._trial(record, size) for size in cases]
        for key, games in zip(keys, self.dice_for("confirm", attempt).run_all(trials, _CONFIRMING), strict=True):
            # What is tried a second time cannot pass by luck alone, since its first games still count.
            self._confirmed.setdefault(key, []).extend(games)
            self._played.setdefault(key, []).extend(games)
        return [self._reading(self._confirmed[key], key[0], _LONGER) for key in keys]

    def _minutes(self, games: Sequence[_Game]) -> float:
        return fmean([minutes_of(each.ending, self.pack) for each in games])

    def _change(self, games: Sequence[_Game], size: int) -> float:
        """In the quest's length, as a share of what it is now."""
        return self._minutes(games) / self._minutes(self._as_written(size)) - 1

    def _reading(self, games: Sequence[_Game], size: int, longer: float) -> Reading:
        before, change = self._as_written(size), self._change(games, size)
        figures = summarize([each.ending for each in games], self.pack)
        fault = f"it would be over a fifth {'longer' if change > 0 else 'shorter'}" if abs(change) > longer else None
        now, was = (Counter(option for each in played for option in each.options) for played in (games, before))
        for option, times in sorted(was.items()):
            share = times / len(before)
            if share >= _TAKEN and share * len(games) >= _FEWEST_TELLING and now[option] < _HARDLY * len(games):
                fault = f"the option “{brief(option[1])}” would hardly ever be taken"
        return Reading(figures["win_rate"], figures["interval"][0], figures["interval"][1], figures, fault)

    def label(self, case: int) -> str:
        return counted(case, "hero", "heroes")

    def figures(self, readings: Mapping[Any, Reading]) -> Json:
        return {"parties": {str(size): dict(each.figures) for size, each in readings.items()}}

    def advice(self, reading: Reading, too_high: bool) -> str:
        if too_high and not self._quest.fights:
            return "Add a fight before its `win`, as in `fight: {extra_challenge: 0}`, which `tune` can then set."
        if too_high:
            return "Add a fight that no party can go round, or a last timed event that can `lose`."
        loss = next(iter(reading.figures["losses"]))
        return f"The party is most often {LOSSES[loss]}. {_ADDITIONS.get(loss, 'Add a way to avoid that.')}"

    def notes(self, readings: Mapping[Any, Reading]) -> list[str]:
        if list(readings) != list(self._quest.players.faces):
            return []
        fields, minutes = self.record.fields, minutes_for([dict(each.figures) for each in readings.values()])
        notes = []
        if str(fields.get("minutes", minutes)) != minutes:
            notes.append(f"It would now be listed with `minutes: {minutes}`.")
        if "difficulty" in fields:
            notes.append("`playpress balance` suggests its `difficulty` for first-time players.")
        return notes


def _without_zeros(value: Any) -> Any:
    if isinstance(value, dict):
        return {k: _without_zeros(each) for k, each in value.items() if each or k not in ("extra_life", "extra_attack")}
    return [_without_zeros(each) for each in value] if isinstance(value, list) else value
