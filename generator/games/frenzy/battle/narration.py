"""A battle's log in words that can be followed at a table."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from generator.diagnostics import counted, listed
from generator.engine.play import Event, Log
from generator.games.frenzy.battle.drinking import drinks, sips
from generator.games.frenzy.battle.fighter import Action
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.battle.turns import Battle
from generator.games.frenzy.rules import BossBonus
from generator.read.phrases import Wording

_ROLLS = {
    "start": "{who} rolls {face} to start.",
    "opening": "{who} rolls {face} for the opening charge.",
    "special": "  {who} rolls {face} for its special ability.",
}
_ACTIONS = {
    "charge": "{who} charges up.",
    "heal": "{who} pays {cost} charge to heal.",
    "push": "{who} pushes its luck.",
    "stop": "{who} stops there.",
    "pass": "{who} passes charge to {target}.",
    "swap": "{who} swaps with {target}.",
    "resuscitate": "{who} tries to resuscitate {target}.",
    "recover": "{who}, knocked out, rolls for charge.",
    "haunt": "{who}, knocked out, spends charge to hurt {target}.",
    "tend": "{who}, knocked out, spends charge to heal {target}.",
    "gift": "{who}, knocked out, gives charge to {target}.",
    "return": "{who} spends charge and returns to the battle.",
    "wait": "{who} can do nothing.",
}
_EVENTS = {
    "damage": "  {who} takes {amount} damage, and has {health} health.",
    "burn": "{who} is burning.",
    "stunned": "{who} is stunned, and loses this turn.",
    "knock-out": "  {who} is knocked out.",
    "gain": "  {who} gains charge, and has {charge}.",
    "score": "  {who} scores, and has {points} in all.",
    "sits-out": "{who} sits this turn out.",
    "enter": "  {who} enters the battle.",
    "again": "{who} takes another turn.",
    "refused": "  {who} turns down what its enemy's special ability offers.",
    "declined": "  {who} chooses not to use its special ability.",
    "back": "  {who} is back with {health} health.",
}
_AFTERMATH = {"drain": "drains {} charge", "heal": "heals {}", "charge": "gains {} charge", "recoil": "loses {} health"}


def narrate(battle: Battle, log: Log, wording: Wording, drinking: bool = False) -> list[str]:
    table, lines = battle.table, _seating(battle.table)
    toasts: dict[int, list[str]] = defaultdict(list)
    for index, fighter, amount in drinks(table, log) if drinking else ():
        who = "Everyone" if fighter is None else f"The player of {table.names[fighter]}"
        toasts[index] += [f"  {who} takes {counted(amount, 'sip')}."] * (amount > 0)
    for index, (event, following) in enumerate(zip(log.events, [*log.events[1:], None], strict=True)):
        # The turn of a fighter who is out of the game has nothing in it.
        if not (event.kind == "turn" and (following is None or following.kind == "turn")):
            lines += [*(_line(battle, event, wording) + _failure(event, following)).split("\n"), *toasts[index]]
    totals = [f"Sips for each player: {listed([str(each) for each in sips(table, log)])}."] if drinking else []
    return [*lines, "", *totals, _ending(battle)]


def _seating(table: Table) -> list[str]:
    if table.mode.sides == "boss":
        bonus, health = BossBonus.against(len(table.names) - 1, table.rules), table.templates[0].health
        gains = f"+{bonus.basic} damage on basic attacks and +{bonus.charge} on charge attacks"
        return [f"{table.names[0]} is the boss, with {health} health, {gains}."]
    groups = [
        [name for name, own in zip(table.names, table.sides, strict=True) if own == side] for side in set(table.sides)
    ]
    word = {"teams": "Team", "squads": "Squad"}.get(table.mode.sides)
    return [f"{word} {number}: {listed(names)}." for number, names in enumerate(groups, 1) if word]


def _failure(event: Event, following: Event | None) -> str:
    """A roll fails when nothing comes of it."""
    purpose, after = event.values.get("purpose"), following.kind if following else "turn"
    if purpose in (None, "start") or (
        following and purpose == "attack" and following.values.get("purpose") == "special"
    ):
        return ""
    succeeds = {"special": after in ("special", "declined", "refused"), "opening": after == "gain"}.get(
        purpose, after not in ("roll", "turn", "action")
    )
    return "" if succeeds else " No effect."


def _line(battle: Battle, event: Event, wording: Wording) -> str:
    names = battle.table.names
    values: dict[str, Any] = {**event.values, "who": names[event.values["who"]]}
    match event.kind:
        case "turn":
            tracks = [
                f"{name}: {health} health, {charge} charge{' (benched)' * benched}"
                for name, (health, charge, benched) in zip(names, values["tracks"], strict=True)
            ]
            return f"\n[{'; '.join(tracks)}]"
        case "damage" if values["amount"] > values["had"]:
            return "  {who} takes {amount} damage, capped at the {had} health that it had left.".format(**values)
        case "roll":
            return _ROLLS.get(values["purpose"], "  Rolls {face}.").format(**values)
        case "action":
            return _action(battle, values["action"])
        case "special":
            marks = battle.table.templates[event.values["who"]].marks
            said = wording.join(values["special"].effect_texts(wording, marks, values["amounts"])).replace("**", "")
            return f"  {values['who']} uses its special ability: {said}."
        case "aftermath":
            amounts = values["result"]._asdict()
            done = [text.format(amounts[name]) for name, text in _AFTERMATH.items() if amounts[name]]
            return f"  {values['who']} {listed(done)}." if done else "  Nothing more comes of it."
    return _EVENTS[event.kind].format(**values)


def _action(battle: Battle, action: Action) -> str:
    names, template = battle.table.names, battle.table.templates[action.fighter]
    who, target = names[action.fighter], names[action.target]
    if action.kind == "attack":
        printed, cost = battle.table.printed[action.fighter].attacks[action.move], template.attacks[action.move].cost
        return f"{who} uses its {printed.label} on {target}{f', paying {cost}' * (cost != printed.cost)}."
    return _ACTIONS[action.kind].format(who=who, target=target, cost=template.healing.cost)


def _ending(battle: Battle) -> str:
    sides = battle.outcome.winners if battle.outcome else ()
    winners = [battle.table.names[each.number] for each in battle.fighters if each.side in sides]
    totals = battle.points_by_side()
    points = f" Points by side: {', '.join(map(str, totals.values()))}." * battle.table.mode.party
    verb = "share the win" if len(sides) > 1 else "wins" if len(winners) == 1 else "win"
    result = f"{listed(winners)} {verb}" if winners else "It is a draw"
    return f"{result} after {battle.turns} turns.{points}"
