"""P20: the drinking layer. It changes nothing in the battle, so it is read from the battle's log."""

from __future__ import annotations

from collections.abc import Iterator

from generator.engine.play import Log
from generator.games.frenzy.battle.modes import Table


def sips(table: Table, log: Log) -> list[int]:
    """For each player."""
    totals = [0] * (max(table.seats) + 1)
    for _, fighter, amount in drinks(table, log):
        for seat in range(len(totals)) if fighter is None else [table.seats[fighter]]:
            totals[seat] += amount
    return totals


def drinks(table: Table, log: Log) -> Iterator[tuple[int, int | None, int]]:
    """After which event of the log, whose fighter drinks, or None for everyone, and how much."""
    rules, target, healer = table.rules["drinking"], None, None
    for index, (kind, values) in enumerate(log.events):
        who = values["who"]
        if kind == "action":
            action = values["action"]
            attack = table.templates[who].attacks[action.move] if action.kind == "attack" else None
            target = action.target if attack and attack.kind == "charge" else None
            healer = who if action.kind == "heal" else None
            yield index, who, attack.cost * rules["per_charge"] if attack else rules["healing"] * (healer is not None)
        elif kind == "turn":
            target = None
        elif kind == "damage" and who == target and values["amount"]:
            yield index, who, rules["hit"]
            target = None
        elif kind == "aftermath" and who == healer and not values["result"].heal:
            yield index, who, rules["failed_healing"]
        elif kind == "roll" and values["face"] == table.rules.die:
            yield index, None, rules["top_roll"]
        elif kind == "knock-out":
            yield index, who, values["unspent"] * rules["per_charge"]
            yield index, None, rules["defeat"]
