"""A first-time player: each turn it uses its strongest action on the nearest monster."""

from __future__ import annotations

from generator.games.imbroglio.fight.abilities import AT_MONSTERS, Action
from generator.games.imbroglio.fight.effects import Attack
from generator.games.imbroglio.fight.figures import HeroFigure, MonsterFigure
from generator.games.imbroglio.fight.player import hangs_back, stand
from generator.games.imbroglio.fight.state import Choice, Fight, Use
from generator.games.imbroglio.fight.targets import aims


def beginner(fight: Fight) -> Choice:
    """It moves only to bring its target in range, or to get away from what it cannot hurt."""
    hero, squares = fight.hero, fight.destinations()
    target = _nearest(fight, hero) if hero.square >= 0 and fight.actions[hero.seat] else None
    if target is None:
        if fight.may_move:
            return stand(fight, hero, squares, hangs_back(fight, hero))
        return next(iter(fight.referee.powers(hero)), None) if fight.referee else None
    if not fight.may_act:
        return hero.square
    strengths = {each: _strength(hero, each) for each in fight.actions[hero.seat] if each.target in AT_MONSTERS}
    for action in sorted(strengths, key=strengths.__getitem__, reverse=True):
        if strengths[action][1] and (ways := [way for way in aims(fight, hero, action, squares) if target in way[1]]):
            fit, targets = max(ways, key=lambda way: (way[0] >> hero.square & 1, len(way[1])))
            if fit >> hero.square & 1:
                return Use(action, targets)
            return fight.board.straightest(fit, hero.square)
    return fight.board.straightest(squares, target.square) if fight.may_move else None


def _nearest(fight: Fight, hero: HeroFigure) -> MonsterFigure | None:
    """Of those that can be hurt, and of equals the one with least life."""
    prey = [each for each in fight.monsters if not each.invincible]
    squares = sum([1 << each.square for each in prey])
    nearest = fight.board.nearest(squares, 1 << hero.square, fight.board.floor)
    return min((each for each in prey if nearest >> each.square & 1), key=lambda each: each.life, default=None)


def _strength(hero: HeroFigure, action: Action) -> tuple[bool, int]:
    """Whether it kills outright, and the dice that it rolls."""
    kills, dice = False, 0
    for effect in action.effects:
        if isinstance(effect, Attack):
            kills, dice = kills or effect.kills, dice + effect.dice(hero.scores)
    return kills, dice
