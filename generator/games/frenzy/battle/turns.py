"""A battle: whose turn it is, what they may do, and doing it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence

from generator.engine.dice import Dice
from generator.engine.play import Log
from generator.games.frenzy.battle.blows import Ending, Ring
from generator.games.frenzy.battle.choices import COSTS, knocked_out_actions, standing_actions
from generator.games.frenzy.battle.fighter import Action, Fighter
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.specials.effects import First


class Battle(Ring):
    def __init__(
        self, table: Table, dice: Dice, players: Sequence[Callable[[Battle], Action]], log: Log | None = None
    ) -> None:
        """`players`, by seat, are asked in the middle of a turn whether to use an optional ability."""
        super().__init__(table, dice, players, log)
        self.turns = 0
        self.ready: list[Fighter] = []
        """The fighters of the player to act that have not yet acted: only Squad B has several."""
        self._seats: list[list[Fighter]] = [[] for _ in range(max(table.seats) + 1)]
        for fighter, seat in zip(self.fighters, table.seats, strict=True):
            fighter.benched = table.mode.bench and bool(self._seats[seat])
            self._seats[seat].append(fighter)
        rounds = self.rules["party"]["rounds"] if table.mode.party else self.rules["max_rounds"]
        self._seats_left = rounds * len(self._seats)
        self.to_act = self._open() - 1
        self._extra_turns = self.rules["max_rounds"]
        self._next_player()

    def _open(self) -> int:
        """P4 and H2: the seat that starts."""
        leaders = [own[0] for own in self._seats]
        tied = [each for each in leaders if "battle-start" in each.at and each.template.values_of(First)] or leaders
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
            self.to_act = (self.to_act + 1) % len(self._seats)
            own = self._seats[self.to_act]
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
        self.acting, self.halted = fighter, False
        if fighter.burn:
            fighter.burn -= 1
            if self.log:
                self.log.add("burn", who=fighter.number)
            self.harm(fighter, self.rules["burn_damage"], fighter.burned_by, "burn")
        for enemy in self.enemies(fighter) if "enemy-turn" in self.moments and fighter.standing else ():
            self.special("enemy-turn", enemy, fighter)
        if fighter.stunned:
            fighter.stunned = False
            if self.log:
                self.log.add("stunned", who=fighter.number)
            return False
        fighter.turns += not self.halted
        if "turn-start" in fighter.at:
            self.special("turn-start", fighter, fighter)
        return fighter.standing and not self.halted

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
        if self.offer:
            return [Action(kind, self.offer.chooser.number, move=self.offer.special) for kind in ("use", "decline")]
        if self.gamble:
            return [Action(kind, self.gamble[1].number) for kind in ("push", "stop")]
        actions = []
        for fighter in self.ready:
            own = (standing_actions if fighter.standing else knocked_out_actions)(self, fighter)
            actions += own or [Action("wait", fighter.number)]
        return actions

    def apply(self, action: Action) -> None:
        kind, number, target, move = action
        fighter = self.acting = self.fighters[number]
        self.halted = False
        if self.log:
            self.log.add("action", who=number, action=action)
        if kind == "attack":
            self.attack(fighter, move, self.fighters[target])
        elif kind == "charge":
            fighter.gain(self.rules["charge_gain"])
            if "charge-up" in fighter.at or "enemy-charge-up" in self.moments:
                self.announce("charge-up", fighter)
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
        if not self.gamble:
            self._end_turn(fighter)

    def _end_turn(self, fighter: Fighter) -> None:
        if "turn-end" in fighter.at:
            self.special("turn-end", fighter, fighter)
        self.turns += 1
        if self.blow.again and self._goes_again(fighter):
            self.ready = [each for each in self.ready if each.standing]
            return
        if len(self.ready) > 1:
            self.ready = [each for each in self.ready if each is not fighter and each.standing]
            if self.ready:
                return
        self._next_player()

    def _goes_again(self, fighter: Fighter) -> bool:
        self.blow.again = False
        if self.outcome or self.halted or fighter.benched or not (fighter.standing and self._extra_turns):
            return False
        # So that a battle ends even if one fighter would go on for ever.
        self._extra_turns -= 1
        if self.log:
            self.log.add("again", who=fighter.number)
        return self._wakes(fighter)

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
