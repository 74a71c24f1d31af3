"""A quest in the preview, with its author in the party's place."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from generator.engine.statistics import Rate
from generator.games.asides import Row
from generator.games.imbroglio.walk.scene import Stage
from generator.games.imbroglio.walk.steps import Outing, Walked
from generator.games.walks import Scene, Walk
from generator.read.model import Pack, Record

_GAMES, _BATCH = 200, 10


def walk(record: Record, pack: Pack, asked: Walk) -> Iterator[Scene | None]:
    if record.kind != "quests":
        return
    outing = Outing.of(record, pack, asked.settings)
    game = Walked.through(outing, asked.steps, asked.opened)
    scene = Stage(game).scene()
    if not (asked.chances and scene.options):
        yield scene
        return
    wins = [0] * len(scene.options)
    yield _with_chances(scene, wins, 0)
    for number in range(1, _GAMES + 1):
        for index, option in enumerate(scene.options):
            wins[index] += Walked.is_won(outing, game.steps, option.step, number)
            yield None
        if number % _BATCH == 0:
            yield _with_chances(scene, wins, number)


def _with_chances(scene: Scene, wins: list[int], games: int) -> Scene:
    rates = [Rate.of(won, games) if games else None for won in wins]
    options = [replace(each, chance=Row.of("", rate)) for each, rate in zip(scene.options, rates, strict=True)]
    so_far = f"{games} of " * (games < _GAMES)
    remark = f"The chance of winning, from {so_far}{_GAMES} simulated games each, with 95% intervals."
    return replace(scene, options=options, remark=remark)
