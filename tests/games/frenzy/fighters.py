"""Small templates and scripted battles, for the tests of FRENZY's rules."""

import generator
from generator.engine.dice import ScriptedDice
from generator.engine.play import Log
from generator.games.frenzy.battle.fighter import Action
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.battle.turns import Battle
from generator.games.frenzy.model import Template
from generator.games.frenzy.rules import Ruleset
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
        self.battle = Battle(seating, self.dice, self.log)
        self.fighters = self.battle.fighters

    def set(self, number, health=None, charge=None):
        fighter = self.fighters[number]
        fighter.health, fighter.charge = health or fighter.health, fighter.charge if charge is None else charge
        return self

    def do(self, kind, target=-1, move=-1, *, rolls=(), who=None):
        actor = self.battle.gamble[1] if self.battle.gamble else self.battle.ready[0]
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
