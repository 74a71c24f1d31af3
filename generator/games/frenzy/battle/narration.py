"""A battle's log in words that can be followed at a table."""

from __future__ import annotations

from typing import Any

from generator.diagnostics import listed
from generator.engine.play import Event, Log
from generator.games.frenzy.battle.fighter import Action
from generator.games.frenzy.battle.turns import Battle
from generator.packs.phrases import Wording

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
    "enter": "  {who} enters the battle.",
    "back": "  {who} is back with {health} health.",
}
_AFTERMATH = {"drain": "drains {} charge", "heal": "heals {}", "charge": "gains {} charge", "recoil": "loses {} health"}


def narrate(battle: Battle, log: Log, wording: Wording) -> list[str]:
    lines = []
    for event, following in zip(log.events, [*log.events[1:], None], strict=True):
        line = _line(battle, event, wording)
        missed = event.values.get("purpose") == "attack" and (
            not following or following.kind in ("roll", "turn", "action")
        )
        undecided = following and following.values.get("purpose") == "special"
        lines += (line + " No effect." * bool(missed and not undecided)).split("\n")
    return [*lines, "", _ending(battle)]


def _line(battle: Battle, event: Event, wording: Wording) -> str:
    names = battle.table.names
    values: dict[str, Any] = {**event.values, "who": names[event.values["who"]]}
    match event.kind:
        case "turn":
            tracks = zip(names, values["tracks"], strict=True)
            return (
                "\n["
                + "; ".join(f"{name}: {health} health, {charge} charge" for name, (health, charge) in tracks)
                + "]"
            )
        case "roll":
            return _ROLLS.get(values["purpose"], "  Rolls {face}.").format(**values)
        case "action":
            return _action(battle, values["action"])
        case "special":
            said = wording.join([effect.text(wording) for effect in values["effects"]]).replace("**", "")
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
        return f"{who} uses its {template.attacks[action.move].label} on {target}."
    return _ACTIONS[action.kind].format(who=who, target=target, cost=template.healing.cost)


def _ending(battle: Battle) -> str:
    sides = battle.outcome.winners if battle.outcome else ()
    winners = [each.name for each in battle.fighters if each.side in sides]
    points = (
        f" Points: {', '.join(f'{each.name} {each.points}' for each in battle.fighters)}." * battle.table.mode.party
    )
    result = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}" if winners else "It is a draw"
    return f"{result} after {battle.turns} turns.{points}"
