"""One fight in play."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.engine.dice import Dice
from generator.engine.play import Log
from generator.games.imbroglio.fight.abilities import PLAIN_ATTACK, Action
from generator.games.imbroglio.fight.behaviour import take_turn
from generator.games.imbroglio.fight.board import squares_in
from generator.games.imbroglio.fight.figures import GUARDS, Figure, Hero, HeroFigure, Monster, MonsterFigure
from generator.games.imbroglio.fight.odds import mean_damage
from generator.games.imbroglio.fight.targets import aims

if TYPE_CHECKING:
    from generator.games.imbroglio.fight.arena import Arena


class Use(NamedTuple):
    action: Action
    targets: tuple[Figure, ...]


Choice = int | Use | None
"""A square to start on or move to, an action to use, or None to use none."""


class Fight:
    """A hero's turn is two choices, a move and an action, in either order (P13). Monsters take their own turns."""

    def __init__(
        self,
        arena: Arena,
        heroes: Sequence[Hero],
        monsters: Sequence[Monster],
        dice: Dice,
        rounds: int | None = None,
        log: Log | None = None,
    ) -> None:
        self.arena, self.board, self.die = arena, arena.board, arena.combat_die
        self.dice, self.log, self.rounds = dice, log, rounds
        self.party = heroes
        self.heroes = [_hero_figure(hero, seat) for seat, hero in enumerate(heroes)]
        self.standing = [hero for hero in self.heroes if hero.life > 0]
        self.monsters = [self._monster_figure(*each) for each in zip(monsters, ascii_uppercase, strict=False)]
        """Those still alive."""
        self.free = self.board.floor
        self.round, self.turns = 1, 0
        self.may_move, self.may_act = True, False
        self.outcome: str | None = None if self.monsters and self.standing else "won" if self.standing else "lost"
        self.order: list[HeroFigure | MonsterFigure] = [*self.standing, *self.monsters]
        self._next = 0
        self._unplaced = self.standing[::-1]
        if self.outcome is None:
            self._set_up()

    def _monster_figure(self, monster: Monster, letter: str) -> MonsterFigure:
        style = monster.style
        scores = {style: monster.attack, "defense": monster.defense, "will": monster.will, "speed": monster.speed}
        guard = sum([hero.scores[GUARDS[style]] for hero in self.heroes]) // len(self.heroes)
        # Even a harmless monster has to be killed.
        danger = mean_damage(self.die, monster.attack, guard) + 0.1
        name = f"{monster.name} {letter}"
        return MonsterFigure(
            name, scores, monster.life, monster.armor, -1, monster.invincible, style, monster.boss, danger
        )

    def _set_up(self) -> None:
        """P10 and P12."""
        self.dice.shuffle(self.order)
        self.note("order", names=[figure.name for figure in self.order], rounds=self.rounds)
        spots = self.board.spots
        if len(self.monsters) > len(spots):
            raise ValueError(f"{len(self.monsters)} monsters cannot start on {len(spots)} spots")
        for monster in self.monsters:
            while monster.square < 0:
                if self.free >> (spot := spots[self.dice.roll(len(spots)) - 1]) & 1:
                    self.move(monster, spot, "starts")
        self.hero = self._unplaced.pop()

    @property
    def to_act(self) -> int:
        return self.hero.seat

    def destinations(self) -> int:
        """The squares that the hero whose turn it is may be on after their next choice."""
        hero = self.hero
        if hero.square < 0:
            return self.board.red_zone & self.free
        return self.board.reach(hero.square, hero.scores["speed"] if self.may_move else 0, self.free)

    def legal_actions(self) -> list[Choice]:
        choices: list[Choice] = list(squares_in(self.destinations())) if self.may_move else []
        if self.may_act:
            here = 1 << self.hero.square
            choices += [Use(action, targets) for action in self.hero.actions for _, targets in aims(self, action, here)]
            choices.append(None)
        return choices

    def apply(self, action: Choice) -> None:
        if isinstance(action, int):
            self.move(self.hero, action, "starts" if self.hero.square < 0 else "moves")
            self.may_move = False
        else:
            self.may_act = False
            if action:
                self._use(*action)
        if self._unplaced:
            self.hero, self.may_move = self._unplaced.pop(), True
        elif not self.may_move and not self.may_act:
            self._play_on()

    def _use(self, action: Action, targets: tuple[Figure, ...]) -> None:
        hero = self.hero
        if self.log:
            self.note("use", who=hero.name, action=action.name, frequency=action.frequency)
        if action.frequency != "turn":
            hero.actions.remove(action)
        if action.frequency == "game":
            self.party[hero.seat].used.add(action)
        for effect in action.effects:
            for target in (hero,) if action.falls_on_user(effect) else targets:
                if target.life:
                    effect.play(self, hero, target)

    def _play_on(self) -> None:
        """To the next hero's turn, or the end."""
        while self.outcome is None:
            if self._next == len(self.order):
                if self.round == (self.rounds or self.arena.max_rounds):
                    self.outcome = "escaped" if self.rounds else "stalled"
                    return
                self._next, self.round = 0, self.round + 1
            if self.log and not self._next:
                self.note("round", number=self.round)
            figure = self.order[self._next]
            self._next += 1
            if figure.life:
                self.turns += 1
                if isinstance(figure, HeroFigure):
                    self.hero, self.may_move, self.may_act = figure, True, True
                    return
                take_turn(self, figure)

    def move(self, figure: Figure, square: int, how: str = "moves") -> None:
        if square != figure.square:
            self.free ^= 1 << square | (1 << figure.square if figure.square >= 0 else 0)
            figure.square = square
            if self.log:
                self.note("move", who=figure.name, how=how, square=self.board.name(square))

    def attack(self, attacker: Figure, target: Figure, score: str, bonus: int = 0, kills: bool = False) -> None:
        """P15 to P17, and H8."""
        dice, guard = max(attacker.scores[score] + bonus, 0), target.scores[GUARDS[score]]
        hits, blocks = self.die.hits(dice, self.dice), self.die.blocks(guard, self.dice)
        wounds = hits > blocks and not target.invincible
        absorbed = wounds and target.armor > 0
        lost = 0 if absorbed or not wounds else target.life if kills else min(hits - blocks, target.life)
        target.armor -= absorbed
        target.life -= lost
        if self.log:
            roll = {"score": score, "dice": dice, "hits": hits, "guard": guard, "blocks": blocks}
            result = {"absorbed": absorbed, "invincible": target.invincible, "lost": lost, "life": target.life}
            self.note("attack", who=attacker.name, target=target.name, **roll, **result)
        if not target.life:
            self._lift(target)

    def _lift(self, figure: Figure) -> None:
        self.free |= 1 << figure.square
        side: list[Any] = self.standing if isinstance(figure, HeroFigure) else self.monsters
        side.remove(figure)
        self.note("down" if side is self.standing else "death", who=figure.name)
        if not side:
            self.outcome = "won" if self.standing else "lost"

    def is_engaged(self, monster: Figure) -> bool:
        near = self.board.neighbours[monster.square]
        return any(near >> hero.square & 1 for hero in self.standing)

    def peril(self, guard: str | None = None) -> float:
        """Roughly, the damage still to come; or only that against one of the scores that guard."""
        turns = peril = 0.0
        for monster in self.monsters:
            # They are killed one after another, each attacking until then. One that cannot be attacks to the end.
            turns += (monster.life / 2 + monster.armor + 0.5) / len(self.standing) * (not monster.invincible)
            if guard is None or GUARDS[monster.style] == guard:
                peril += monster.danger * ((self.rounds or 0) - self.round + 1 if monster.invincible else turns)
        return peril

    def note(self, kind: str, **values: Any) -> None:
        if self.log:
            self.log.add(f"fight.{kind}", **values)


def _hero_figure(hero: Hero, seat: int) -> HeroFigure:
    actions = [action for action in hero.actions if action not in hero.used]
    return HeroFigure(hero.name, dict(hero.scores), hero.life, seat=seat, actions=[*actions, PLAIN_ATTACK])
