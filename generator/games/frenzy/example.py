"""The rulebook's worked example: the opening of a duel, played by the engine under the pack's rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.engine.dice import SeededDice
from generator.engine.play import Event, Log
from generator.games.frenzy.accessories import Badge
from generator.games.frenzy.battle.fighter import Action
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.battle.turns import Battle
from generator.games.frenzy.model import Move, templates_of
from generator.games.frenzy.rules import Ruleset
from generator.read.model import Pack
from generator.read.phrases import Wording
from generator.read.samples import sample

_FIGHTERS = ("bruiser", "bulwark")
_TURNS, _SEEDS = 6, 24


class Turn(NamedTuple):
    who: int
    face: int | None
    """The move's first roll."""
    text: str
    tracks: tuple[tuple[int, int], ...]
    """Each fighter's health and charge afterwards."""


class Duel(NamedTuple):
    badges: tuple[Badge, ...]
    opening: str
    turns: tuple[Turn, ...]


def example_duel(pack: Pack, wording: Wording) -> Duel:
    """Of a few seeds, the one that shows the most."""
    records = [sample(pack, "templates", each) for each in _FIGHTERS]
    table = Table.of(templates_of(records, pack), Ruleset.of(pack.rules))
    events = max((_play(table, seed) for seed in range(_SEEDS)), key=lambda each: _lessons(table, each))
    starts = [index for index, event in enumerate(events) if event.kind == "turn"]
    turns = []
    for start, end in pairwise(starts):
        rolls = [each.values for each in events[start:end] if each.kind == "roll"]
        face = next((roll["face"] for roll in rolls if roll["purpose"] != "special"), None)
        tracks = tuple((health, charge) for health, charge, _ in events[end].values["tracks"])
        text = " ".join(_told(table, events[start:end], wording))
        turns.append(Turn(events[start].values["who"], face, text, tracks))
    opening = " ".join(_told(table, events[: starts[0]], wording))
    return Duel(tuple(map(Badge.of, records)), opening, tuple(turns[:_TURNS]))


def _play(table: Table, seed: int) -> list[Event]:
    battle = Battle(table, SeededDice(seed), [_beginner] * 2, log := Log())
    while battle.turns < _TURNS and not battle.outcome:
        battle.apply(_beginner(battle))
    return log.events


def _beginner(battle: Battle) -> Action:
    """Opens with the basic attack, saves for the cheapest charge attack, and makes the basic one when that is spent."""
    spent = {each["who"] for each in battle.log.of("action") if each["action"].move > 0} if battle.log else set()

    def appeal(action: Action) -> int:
        if action.kind != "attack":
            return action.kind in ("charge", "stop")
        paid = bool(battle.table.templates[action.fighter].attacks[action.move].cost)
        return 2 * (paid != (not battle.turns or action.fighter in spent))

    return max(battle.legal_actions(), key=appeal)


def _moves(table: Table, events: Sequence[Event]) -> Iterator[tuple[Event, Move | None]]:
    """Each event, with the move that it is part of."""
    move = None
    for event in events:
        if event.kind == "action":
            action = event.values["action"]
            move = table.templates[action.fighter].attacks[action.move] if action.kind == "attack" else None
        yield event, move


def _lessons(table: Table, events: Sequence[Event]) -> int:
    """How many different things happen. A tie for the start only confuses."""
    seen = {
        (kind, move and move.kind, move and "face" in values and bool(move.by_face[values["face"]].damage))
        for (kind, values), move in _moves(table, events)
        if values.get("purpose") != "special"
    }
    return len(seen) - sum(event.values.get("purpose") == "start" for event in events)


def _told(table: Table, events: Sequence[Event], wording: Wording) -> Iterator[str]:
    words, say = wording.words["example"], wording.say
    changed = any(event.kind == "special" for event in events)
    for (kind, values), move in _moves(table, events):
        who = table.names[values["who"]]
        if kind == "action" and (move or values["action"].kind == "charge"):
            yield say(words[move.kind if move else "gain"], n=move and move.cost)
        elif kind == "roll" and move and values["purpose"] == "attack":
            outcome = next((each for each in move.outcomes if values["face"] in each.roll and each.effects), None)
            result = outcome.text(wording) if outcome else words["miss"]
            yield say(words["roll"], n=values["face"], result=result)
        elif kind == "roll" and values["purpose"] in words["rolls"]:
            yield say(words["rolls"][values["purpose"]], who=who, n=values["face"])
        elif kind == "special":
            marks = table.templates[values["who"]].marks
            effects = wording.join(values["special"].effect_texts(wording, marks, values["amounts"]))
            yield say(words["special"], who=who, effects=effects)
        elif kind == "damage" and changed:
            yield say(words["taken"], who=who, n=values["amount"])
        elif kind == "gain":
            yield say(words["reward"], who=who, n=values["charge"])
