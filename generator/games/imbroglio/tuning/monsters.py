"""Tuning a monster: its challenge is brought to its threat, or if that is kept, its scores to its challenge."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from generator.diagnostics import UsageError
from generator.engine.runner import Runner
from generator.engine.search import Reading, Setting
from generator.engine.statistics import Estimate
from generator.games.imbroglio.balance.fights import usual_skirmish
from generator.games.imbroglio.balance.threat import measure_threats
from generator.games.imbroglio.fight.figures import Monster
from generator.games.tuning import Dial, Tuner, ladder, numbers_dial, scaled
from generator.read.schema import Json

_CHALLENGES = (*range(5, 50, 5), *range(50, 10_000, 25))


@dataclass(frozen=True)
class _Thrifty(Runner):
    """Every measure of threat starts with the same ordinary fights, which need playing only once."""

    played: list[tuple[Any, Any]] = field(default_factory=list)

    def run_all(self, trials: Sequence[Any], games: int, task: str = "Simulating") -> list[list[Any]]:
        if (results := next((each for asked, each in self.played if asked == (trials, games)), None)) is None:
            self.played.append(((trials, games), results := super().run_all(trials, games, task)))
        return list(results)


class MonsterTuner(Tuner):
    target, most, measure, alone = (80, 125), 1000, "threat as a share of challenge", False

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._bout, self._runner = usual_skirmish(self.pack), _Thrifty(self.runner.seed, self.runner.jobs)
        self._threats: dict[str, list[Estimate]] = {}

    def dials(self) -> list[Dial]:
        fields = self.record.fields
        if fields["invincible"]:
            raise UsageError(f"{self.record.label} is invincible, so it is never drawn, and has no threat to measure.")

        def turn(changed: Json, values: Mapping[Any, int]) -> None:
            changed["challenge"] = values[None]

        challenges = ladder(sorted({*_CHALLENGES, fields["challenge"]}, reverse=True), fields["challenge"], lambda _: 0)
        scores = [
            numbers_dial(f"its {name}", cost, {(name,): fields[name]}, scaled([fields[name]], 0.25, 4), 1)
            for name, cost in (("life", 2), ("attack", 2.5), ("defense", 3), ("will", 3))
            if fields[name] and self.free((name,))
        ]
        return [*[Dial("its challenge", {None: challenges}, 1, turn=turn)] * self.free(("challenge",)), *scores]

    def _measured(self, setting: Setting, runner: Runner | None = None) -> tuple[list[Estimate], int]:
        """Every measure of it so far, and its challenge. `runner` adds one."""
        record = self.edited(setting)
        known = self._threats.setdefault(repr({**record.fields, "challenge": 0}), [])
        if runner or not known:
            monster = replace(Monster.of(record), challenge=self.record.fields["challenge"])
            known += measure_threats([monster], self._bout, runner or self._runner)
        return known, record.fields["challenge"]

    def estimate(self, setting: Setting, case: Any, effort: int) -> Reading:
        known, challenge = self._measured(setting)
        return _reading(Estimate(*(sum(each) / len(known) for each in zip(*known, strict=True))), challenge)

    def confirm(self, setting: Setting, cases: Sequence[Any], attempt: int) -> list[Reading]:
        known, challenge = self._measured(setting, self.dice_for("confirm", attempt))
        return [_reading(known[-1], challenge)]

    def advice(self, reading: Reading, too_high: bool) -> str:
        if too_high:
            return "Make it `boss: true` and name it in a fight, so that its challenge need not fit a draw."
        return "Give it `armor`, more `speed` or a trait, so that it lives to attack."


def _reading(threat: Estimate, challenge: int) -> Reading:
    figures = {"challenge": challenge, "threat": round(threat.value), "interval": [round(each) for each in threat[1:]]}
    return Reading(threat.value / challenge, threat.low / challenge, threat.high / challenge, figures)
