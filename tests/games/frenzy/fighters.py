"""Small templates and scripted battles, for the tests of FRENZY's rules."""

import generator
from generator.engine.dice import ScriptedDice
from generator.engine.play import Log
from generator.games.frenzy.battle.fighter import Action
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.model import Template
from generator.games.frenzy.rules import Ruleset
from tests.games.frenzy.pausing import PausingBattle
from tests.support import template, write

ATTACKS = [
    {"cost": 0, "outcomes": [{"roll": "6+", "damage": 2}]},
    {"cost": 2, "outcomes": [{"roll": 1, "recoil": 3}, {"roll": "11+", "damage": 7}]},
    {"cost": 3, "rolls": 3, "outcomes": [{"roll": 1, "recoil": 2}, {"roll": "9+", "damage": 4}]},
]
SPECIALS = {
    "block": {"when": "defend", "roll": "11+", "effects": [{"block": 2}]},
    "counter": {"when": "hurt", "roll": "13+", "effects": [{"damage": 2}]},
    "reroll": {"when": "fumble", "roll": "11+", "effects": ["reroll"]},
    "burn": {"when": "hit", "roll": "9+", "effects": [{"burn": 2}]},
    "stun": {"when": "hit", "roll": "15+", "effects": ["stun"]},
    "steal": {"when": "miss", "effects": [{"steal": 2}]},
    "rage": {"when": "strike", "health_at_most": 4, "effects": [{"bonus": 2}, {"recoil": 1}]},
    "blast": {"when": "turn-start", "roll": "16+", "effects": [{"blast": 1}, {"heal": 1}]},
    "push": {"when": "hit", "effects": [{"push": {"roll": "10+", "damage": 2, "recoil": 2}}]},
    "sap": {"when": "hurt", "effects": [{"drain": 1}, {"charge": 1}]},
}
MARKS = {"name": "rage", "most": 2}
IDEAS = {
    "get-up": {"when": "fall", "uses": 1, "effects": [{"rise": 2}]},
    "leech": {"when": "hit", "effects": [{"heal": {"of": "damage", "per": 2}}]},
    "lucky-thief": {"when": "rolled", "if": {"face": 20}, "effects": [{"steal": 2}]},
    "riposte": {"when": "missed", "effects": [{"damage": 1}]},
    "surge": {"when": "strike", "may": True, "effects": [{"spend": 1}, {"bonus": 2}]},
    "parry": {"when": "defend", "may": True, "uses": 1, "effects": [{"block": {"of": "damage"}}]},
    "fury": [
        {"when": "hurt", "effects": [{"mark": 1}]},
        {"when": "strike", "effects": [{"bonus": {"of": "marks"}}, {"unmark": {"of": "marks"}}]},
    ],
    "poison": [
        {"when": "hit", "effects": [{"mark_enemy": 1}]},
        {"when": "enemy-turn", "if": {"roll": "11+"}, "effects": [{"damage": {"of": "enemy_marks"}}]},
    ],
    "shield": [
        {"when": "battle-start", "effects": [{"mark": 2}, {"immune": "drain"}]},
        {"when": "defend", "effects": [{"block": {"of": "marks"}}, {"unmark": {"of": "damage"}}]},
    ],
    "ambush": [
        {"when": "battle-start", "effects": ["first", {"charge": 1}]},
        {"when": "attack", "if": {"turn": 1}, "effects": [{"aim": 1}, {"bonus": 1}, "pierce"]},
    ],
    "execute": {"when": "hit", "if": {"enemy_health": "1-2", "cost": "1+"}, "effects": ["finish"]},
    "dying-blow": {"when": "fall", "if": {"roll": "11+"}, "effects": [{"damage": 2}]},
    "blood-price": {"when": "attack", "may": True, "effects": [{"recoil": 1}, {"bonus": 2}]},
    "haste": {"when": "strike", "if": {"face": 20}, "effects": ["again"]},
    "jinx": {"when": "rolled-at", "may": True, "uses": 1, "effects": ["reroll"]},
    "smoke": {"when": "targeted", "if": {"behind": "1+"}, "effects": [{"hinder": 1}]},
    "wild": [
        {"when": "turn-end", "if": {"roll": "1-10"}, "effects": [{"recoil": 1}]},
        {"when": "turn-end", "if": {"roll": "11+"}, "effects": [{"blast": 1}]},
    ],
    "envy": [
        {"when": "enemy-healing", "effects": [{"steal": 1}]},
        {"when": "enemy-charge-up", "effects": [{"burn": 1}]},
        {"when": "charge-up", "effects": [{"heal": 1}]},
    ],
    "bees": [
        {"when": "hit", "effects": [{"mark_enemy": 1}]},
        {"when": "enemy-turn", "effects": [{"damage": {"of": "enemy_marks"}}]},
        {"when": "enemy-charge-up", "may": "enemy", "effects": [{"drain": 1}, {"unmark_enemy": 9}]},
    ],
    "ransom": {"when": "strike", "may": "enemy", "effects": [{"bonus": 1}, {"recoil": 1}]},
    "mimic": {"when": "battle-start", "effects": ["copy"]},
    "stone": {"when": "defend", "effects": [{"cap": 2}]},
    "captain": [
        {"when": "ally-strike", "effects": [{"bonus": 1}]},
        {"when": "ally-defend", "may": True, "effects": [{"recoil": 1}, {"block": 3}]},
        {"when": "ally-fall", "effects": [{"charge": 2}]},
        {"when": "knockout", "effects": [{"heal_allies": 2}, {"charge_allies": 1}, "again"]},
    ],
}


def gifted_with(name, **fields):
    special = IDEAS.get(name) or SPECIALS[name]
    return fighter(name, **{"special": special, "marks": MARKS if "mark" in str(special) else None, **fields})


def fighter(name="Boxer", **fields):
    return template(name, **{"attacks": ATTACKS, **fields})


def loaded(*fighters, rules=None):
    """The templates, and the ruleset."""
    named = [{**each, "id": str(number)} for number, each in enumerate(fighters)]
    (pack,) = generator.load(write("f.yaml", {"replaces": ["templates"], "rules": rules, "templates": named}))
    return [Template.of(record, pack.rules) for record in pack.records["templates"].values()], Ruleset.of(pack.rules)


def table(*fighters, mode=None, teams=None, rules=None):
    return Table.of(*loaded(*fighters, rules=rules), mode, teams)


class Script:
    """A battle in which the first seat starts, nobody has the opening charge, and every roll is given."""

    def __init__(self, *fighters, opening=None, **options):
        seating = table(*fighters, **options)
        others = max(seating.seats)
        self.dice, self.log = ScriptedDice(opening or [19, *[2] * others, *[2] * others]), Log()
        self.battle = PausingBattle(seating, self.dice, self.log)
        self.fighters = self.battle.fighters

    def set(self, number, health=None, charge=None):
        fighter = self.fighters[number]
        fighter.health, fighter.charge = health or fighter.health, fighter.charge if charge is None else charge
        return self

    def do(self, kind, target=-1, move=-1, *, rolls=(), who=None):
        battle = self.battle
        actor = battle.offer.chooser if battle.offer else battle.gamble[1] if battle.gamble else battle.ready[0]
        action = Action(kind, actor.number if who is None else who, target, move)
        assert action in self.battle.legal_actions()
        self.dice.left.extend(rolls)
        self.battle.apply(action)
        assert not self.dice.left
        return self

    def hit(self, target, *rolls, move=0):
        return self.do("attack", target, move, rolls=rolls or [10])

    def idle(self, turns=1):
        """Basic attacks that miss."""
        for _ in range(turns):
            self.hit(self.battle.enemies(self.battle.ready[0])[0].number, 2)
        return self

    def floor(self, target):
        return self.set(target, health=1).hit(target)

    @property
    def tracks(self):
        return [(each.health, each.charge) for each in self.fighters]

    @property
    def kinds(self):
        return {action.kind for action in self.battle.legal_actions()}
