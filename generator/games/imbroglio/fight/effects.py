"""The closed set of ability effects. Each class holds its own schema, play, worth to a player, and wording."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar

from generator.games.effect_schemas import group
from generator.games.imbroglio.fight.battlefield import Battlefield
from generator.games.imbroglio.fight.figures import GUARDS, SCORES, HeroFigure, MonsterFigure
from generator.games.imbroglio.fight.odds import CombatDie, damage_odds
from generator.games.imbroglio.fight.referee import Forecast
from generator.games.rules import Part
from generator.read.phrases import Wording
from generator.read.schema import Json

_TURNS_SAVED = 2.5
"""A player reckons that a monster left alone would attack about this often."""
_RUIN = -20


def _number(description: str, least: int = 1, **more: Any) -> Json:
    return {"description": description, "type": "integer", "minimum": least, "maximum": 20, **more}


@dataclass(frozen=True)
class Effect(Part):
    """Its fields are those of its schema; a schema of one number fills the first."""

    schema: ClassVar[Json]
    hostile: ClassVar[bool] = True
    """Whether it is done to monsters, rather than for heroes."""

    def play(self, fight: Battlefield, user: HeroFigure, target: Any) -> None:
        raise NotImplementedError

    def worth(self, fight: Battlefield, user: HeroFigure, target: Any) -> float:
        """Roughly, the life that it would save the party."""
        raise NotImplementedError

    def text(self, wording: Wording, own: bool) -> str:
        """`own` when it falls on the hero who acts."""
        raise NotImplementedError

    def covers(self, other: Effect) -> bool:
        """Whether it does all that `other` does, for any hero against any monster."""
        theirs = vars(other)
        return isinstance(self, type(other)) and all(
            value >= theirs[key] if isinstance(value, int) else value == theirs[key]
            for key, value in vars(self).items()
        )


@dataclass(frozen=True)
class Attack(Effect, name="attack"):
    score: str
    bonus: int = 0

    kills: ClassVar[bool] = False
    schema: ClassVar = group(
        "An attack on each target.",
        ["score"],
        score={"description": "The score that gives its dice.", "type": "string", "enum": list(GUARDS)},
        bonus=_number("Dice to add, or to take away.", -20, default=0),
    )

    def play(self, fight: Battlefield, user: HeroFigure, target: MonsterFigure) -> None:
        fight.attack(user, target, self.score, self.bonus, self.kills)

    def worth(self, fight: Battlefield, user: HeroFigure, target: MonsterFigure) -> float:
        if target.invincible:
            return 0
        dice, guard = user.scores[self.score] + self.bonus, target.scores[GUARDS[self.score]]
        if fight.referee and (forecast := fight.referee.forecast(user, target, self.score)):
            return self._foreseen(fight.die, dice + forecast.blow.dice, guard, target, forecast)
        return target.danger * _progress(fight.die, dice, guard, target.life, target.armor, self.kills)

    def _foreseen(self, die: CombatDie, dice: int, guard: int, target: MonsterFigure, forecast: Forecast) -> float:
        blocked, lands = forecast.blow.blocked, forecast.lands
        plain = lands * target.danger * _progress(die, dice, guard, target.life, target.armor, self.kills, blocked)
        wound, kill = (lands * each for each in _chances(die, dice, guard, 1 if self.kills else target.life, blocked))
        more = forecast.on_attack + (1 - wound) * forecast.on_miss
        more += (not target.armor) * ((wound - kill) * forecast.on_wound + kill * forecast.on_kill)
        # A monster that makes the party pay has still to be killed, unless that would be its ruin.
        return plain + more if more < _RUIN else max(plain + more, plain / 10)

    def dice(self, scores: Mapping[str, int]) -> int:
        return max(0, scores[self.score] + self.bonus)

    def text_for(self, scores: Mapping[str, int], wording: Wording) -> str:
        """With the dice of a hero who has these scores added up."""
        words = wording.words["ability"]["effects"]
        attack = wording.say(words["rolled"][self.score], n=self.dice(scores))
        return wording.say(words[self.name], attack=attack)

    def text(self, wording: Wording, own: bool) -> str:
        words = wording.words["ability"]["effects"]
        change = wording.say(words["more" if self.bonus > 0 else "fewer"], n=abs(self.bonus))
        attack = wording.say(words["attacks"][self.score])
        attack = wording.say(words["changed"], attack=attack, dice=change) if self.bonus else attack
        return wording.say(words[self.name], attack=attack)


@cache
def _chances(die: CombatDie, dice: int, guard: int, life: int, blocked: int) -> tuple[float, float]:
    """Of any damage, and of so much."""
    odds = damage_odds(die, max(dice, 0), guard)
    return float(odds.chance(blocked.__lt__)), float(odds.chance((blocked + life).__le__))


@cache
def _progress(die: CombatDie, dice: int, guard: int, life: int, armor: int, kills: bool, blocked: int = 0) -> float:
    """The monster's turns that an attack saves. Finishing it off counts for more than the same damage spread about."""
    odds = damage_odds(die, max(dice, 0), guard).map(lambda damage: max(0, damage - blocked))
    if armor:
        return _TURNS_SAVED * float(odds.chance(bool)) / (armor + 1 + life / 3) * 0.8
    dealt = odds.map(lambda damage: life if kills and damage else min(damage, life))
    return _TURNS_SAVED * (0.7 * float(dealt.mean(int)) / life + 0.3 * float(dealt.get(life, 0)))


@dataclass(frozen=True)
class Kill(Attack, name="kill"):
    kills: ClassVar[bool] = True
    schema: ClassVar = {**Attack.schema, "description": "An attack that kills on any damage, unless armor absorbs it."}


@dataclass(frozen=True)
class Taunt(Effect, name="taunt"):
    turns: int

    schema: ClassVar = _number("For so many of its turns, each target goes for this hero alone and does not flee.")

    def play(self, fight: Battlefield, user: HeroFigure, target: MonsterFigure) -> None:
        target.taunter, target.taunted_turns = user, self.turns
        fight.note("taunt", who=target.name, by=user.name, turns=self.turns)

    def worth(self, fight: Battlefield, user: HeroFigure, target: MonsterFigure) -> float:
        if target.taunted_turns:
            return 0
        guard = GUARDS[target.style]
        frailest = min(hero.life + 2 * hero.scores[guard] for hero in fight.standing)
        spared = 1 - frailest / (user.life + 2 * user.scores[guard])
        return 0.6 * target.danger * spared * min(self.turns, 2)

    def text(self, wording: Wording, own: bool) -> str:
        return wording.say(wording.words["ability"]["effects"]["taunt"], n=self.turns)


@dataclass(frozen=True)
class Slow(Effect, name="slow"):
    by: int
    turns: int = 1

    schema: ClassVar = group(
        "Lowers each target's speed. Of two slows it keeps the stronger, or of equals the longer.",
        ["by"],
        by=_number("The speed that it loses."),
        turns=_number("For how many of its turns.", default=1),
    )

    def play(self, fight: Battlefield, user: HeroFigure, target: MonsterFigure) -> None:
        if not target.slowed_turns or (self.by, self.turns) > (target.slowed_by, target.slowed_turns):
            target.slowed_by, target.slowed_turns = self.by, self.turns
            fight.note("slow", who=target.name, by=self.by, turns=self.turns)

    def worth(self, fight: Battlefield, user: HeroFigure, target: MonsterFigure) -> float:
        if target.slowed_turns or target.style != "melee" or fight.is_engaged(target):
            return 0
        return 0.3 * target.danger * min(1, self.by / (target.scores["speed"] or 99)) * min(self.turns, 2)

    def text(self, wording: Wording, own: bool) -> str:
        return wording.say(wording.words["ability"]["effects"]["slow"], n=self.turns, by=self.by)


@dataclass(frozen=True)
class Push(Effect, name="push"):
    steps: int

    schema: ClassVar = _number("Moves each target so many steps straight away from the hero, until something stops it.")

    def play(self, fight: Battlefield, user: HeroFigure, target: MonsterFigure) -> None:
        fight.push(target, user, self.steps)

    def worth(self, fight: Battlefield, user: HeroFigure, target: MonsterFigure) -> float:
        return 0.3 * target.danger * min(1, self.steps / (target.scores["speed"] + 1)) if target.style == "melee" else 0

    def text(self, wording: Wording, own: bool) -> str:
        return wording.say(wording.words["ability"]["effects"]["push"], n=self.steps)


@dataclass(frozen=True)
class Heal(Effect, name="heal"):
    life: int

    hostile: ClassVar[bool] = False
    schema: ClassVar = _number("Life that each hero regains, up to their score.", maximum=99)

    def play(self, fight: Battlefield, user: HeroFigure, target: HeroFigure) -> None:
        before, target.life = target.life, min(target.life + self.life, target.scores["life"])
        fight.note("heal", who=target.name, regained=target.life - before, life=target.life)

    def worth(self, fight: Battlefield, user: HeroFigure, target: HeroFigure) -> float:
        wounds = target.scores["life"] - target.life
        return min(self.life, wounds) * (0.3 + 1.6 * wounds / target.scores["life"])

    def text(self, wording: Wording, own: bool) -> str:
        return wording.say(wording.words["ability"]["effects"]["heal_self" if own else "heal"], n=self.life)


@dataclass(frozen=True)
class Boost(Effect, name="boost"):
    score: str
    by: int

    hostile: ClassVar[bool] = False
    schema: ClassVar = group(
        "Raises a score of each hero until the fight ends. Of several boosts to one score, only the largest counts.",
        ["score", "by"],
        score={"description": "The score to raise.", "type": "string", "enum": list(SCORES[:-1])},
        by=_number("How much it rises."),
    )

    def _gain(self, target: HeroFigure) -> int:
        return max(0, self.by - target.boosts.get(self.score, 0))

    def play(self, fight: Battlefield, user: HeroFigure, target: HeroFigure) -> None:
        if gain := self._gain(target):
            target.scores[self.score] += gain
            target.boosts[self.score] = self.by
            fight.note("boost", who=target.name, score=self.score, now=target.scores[self.score])

    def worth(self, fight: Battlefield, user: HeroFigure, target: HeroFigure) -> float:
        if not (gain := self._gain(target)):
            return 0
        if self.score in GUARDS:
            is_used = target.scores[self.score] == max(map(target.scores.__getitem__, GUARDS))
            return 0.12 * gain * fight.peril() / len(fight.standing) if is_used else 0
        if self.score == "speed":
            return 0.02 * gain
        return 0.2 * gain * fight.peril(self.score) / len(fight.standing)

    def text(self, wording: Wording, own: bool) -> str:
        phrase = wording.words["ability"]["effects"]["boost_self" if own else "boost"]
        return wording.say(phrase, n=self.by, score=wording.say(wording.words["scores"][self.score]))


def read_effect(name: str, value: Any) -> Effect:
    effect: Callable[..., Effect] = Effect.known[name]
    return effect(**value) if isinstance(value, dict) else effect(value)


def ability_effect_schema() -> Json:
    effects = {name: effect.schema for name, effect in Effect.known.items()}
    hints = {"x-member": "effect", "x-expects": "an effect, such as `{attack: {score: melee}}` or `{heal: 2}`"}
    return {**group("What the action does.", [], **effects), "minProperties": 1, **hints}
