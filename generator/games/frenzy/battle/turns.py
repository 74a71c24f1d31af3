"""A battle: whose turn it is, what they may do, and doing it."""

from __future__ import annotations

from collections import Counter

from generator.engine.dice import Dice
from generator.engine.play import Log
from generator.games.frenzy.battle.blows import Ending, Ring
from generator.games.frenzy.battle.choices import COSTS, knocked_out_actions, standing_actions
from generator.games.frenzy.battle.fighter import Action, Fighter
from generator.games.frenzy.battle.modes import Table


class Battle(Ring):
    def __init__(self, table: Table, dice: Dice, log: Log | None = None) -> None:
        super().__init__(table, dice, log)
        self.turns = 0
        self.ready: list[Fighter] = []
        """The fighters of the player to act that have not yet acted: only Squad B has several."""
        self._players: list[list[Fighter]] = [[] for _ in range(max(table.seats) + 1)]
        for fighter, seat in zip(self.fighters, table.seats, strict=True):
            fighter.benched = table.mode.bench and bool(self._players[seat])
            self._players[seat].append(fighter)
        rounds = self.rules["party"]["rounds"] if table.mode.party else self.rules["max_rounds"]
        self._seats_left = rounds * len(self._players)
        self.to_act = self._open() - 1
        self._next_player()

    def _open(self) -> int:
        """P4 and H2: the seat that starts."""
        leaders = [own[0] for own in self._players]
        tied = leaders
        while len(tied) > 1:
            faces = [self.roll(each, "start") for each in tied]
            best = max(faces)
            tied = [each for each, face in zip(tied, faces, strict=True) if face == best]
        for each in leaders:
            if each is not tied[0] and self.roll(each, "opening") in self.table.rules.opening_roll:
                self.reward(each, self.rules["opening_charge"])
        return leaders.index(tied[0])

    def _next_player(self) -> None:
        while not self.outcome:
            if not self._seats_left:
                self.outcome = self._on_points() if self.table.mode.party else Ending((), "time")
                return
            self._seats_left -= 1
            self.to_act = (self.to_act + 1) % len(self._players)
            own = self._players[self.to_act]
            if self.log:
                tracks = [(each.health, each.charge, each.benched) for each in self.fighters]
                self.log.add("turn", who=own[0].number, tracks=tracks)
            if len(own) == 1:
                self.ready = own if self._wakes(own[0]) else []
            else:
                # One that enters during this turn's start still waits for the next.
                self.ready = [each for each in [each for each in own if not each.benched] if self._wakes(each)]
            if self.ready:
                return

    def _wakes(self, fighter: Fighter) -> bool:
        """The start of a fighter's turn. Gives whether it gets to act."""
        if not fighter.standing and not (self.table.mode.party and self._comes_back(fighter)):
            return bool(self.table.spending)
        if self.outcome:
            return False
        if fighter.burn:
            fighter.burn -= 1
            if self.log:
                self.log.add("burn", who=fighter.number)
            self.harm(fighter, self.rules["burn_damage"], fighter.burned_by, "burn")
        if fighter.stunned:
            fighter.stunned = False
            if self.log:
                self.log.add("stunned", who=fighter.number)
            return False
        if fighter.moment == "turn-start":
            self.special(fighter, fighter)
        return fighter.standing

    def _comes_back(self, fighter: Fighter) -> bool:
        """P15 and H8."""
        if fighter.turns_out:
            fighter.turns_out -= 1
            if self.log:
                self.log.add("sits-out", who=fighter.number)
            return False
        fighter.rise(fighter.template.health, 0)
        if self.log:
            self.log.add("back", who=fighter.number, health=fighter.health)
        return True

    def points_by_side(self) -> Counter[int]:
        points = Counter[int]()
        for fighter in self.fighters:
            points[fighter.side] += fighter.points
        return points

    def _on_points(self) -> Ending:
        points = self.points_by_side()
        return Ending(tuple(side for side, total in points.items() if total == max(points.values())), "points")

    def legal_actions(self) -> list[Action]:
        if self.gamble:
            return [Action(kind, self.gamble[1].number) for kind in ("push", "stop")]
        actions = []
        for fighter in self.ready:
            own = (standing_actions if fighter.standing else knocked_out_actions)(self, fighter)
            actions += own or [Action("wait", fighter.number)]
        return actions

    def apply(self, action: Action) -> None:
        kind, number, target, move = action
        fighter = self.fighters[number]
        if self.log:
            self.log.add("action", who=number, action=action)
        if kind == "attack":
            self.attack(fighter, fighter.template.attacks[move], self.fighters[target])
        elif kind == "charge":
            fighter.gain(self.rules["charge_gain"])
        elif kind == "heal":
            self.heal(fighter)
        elif self.gamble and kind == "push":
            self.push(*self.gamble)
        elif kind == "stop":
            self.gamble = None
        elif fighter.standing:
            self._help(kind, fighter, self.fighters[target])
        else:
            self._influence(kind, fighter, self.fighters[target])
        if self.gamble:
            return
        self.turns += 1
        if len(self.ready) > 1:
            self.ready = [each for each in self.ready if each is not fighter and each.standing]
            if self.ready:
                return
        self._next_player()

    def _help(self, kind: str, fighter: Fighter, ally: Fighter) -> None:
        """P10, P16 and P17."""
        if kind == "pass":
            ally.gain(fighter.sap(self.rules["team"]["pass_charge"]))
        elif kind == "swap":
            fighter.sap(self.rules["squad"]["swap_cost"])
            fighter.benched, ally.benched = True, False
        elif kind == "resuscitate":
            fighter.sap(self.table.resuscitation_cost or 0)
            face = self.roll(fighter, "resuscitation")
            for roll, health, charge in self.table.rules.revivals:
                if face in roll:
                    ally.rise(health, charge)
            if self.log and ally.standing:
                self.log.add("back", who=ally.number, health=ally.health)

    def _influence(self, kind: str, fighter: Fighter, other: Fighter) -> None:
        """P11, P12 and H6."""
        rules = self.rules["knocked_out"]
        fighter.sap(rules[COSTS[kind]] if kind in COSTS else 0)
        if kind == "recover" and self.roll(fighter, "recovery") in self.table.rules.recovery_roll:
            self.reward(fighter, rules["charge"])
        elif kind == "haunt":
            self.harm(other, rules["damage"], fighter, "influence")
        elif kind == "tend":
            other.mend(rules["heal"])
        elif kind == "gift":
            other.gain(rules["gift"])
        elif kind == "return":
            fighter.rise(rules["return_health"], fighter.charge)
