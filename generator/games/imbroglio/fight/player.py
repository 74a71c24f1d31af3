"""A sensible player: each turn it takes the action that saves the party the most life, and stands where it suits."""

from __future__ import annotations

from operator import attrgetter

from generator.games.imbroglio.fight.abilities import AT_MONSTERS, Action
from generator.games.imbroglio.fight.board import first_of
from generator.games.imbroglio.fight.effects import Attack, Heal
from generator.games.imbroglio.fight.figures import Figure, HeroFigure
from generator.games.imbroglio.fight.state import Choice, Fight, Use
from generator.games.imbroglio.fight.targets import Aim, aims

_RELUCTANCE = {"turn": 1.0, "encounter": 0.9, "game": 0.7}
"""A rarer action has to be worth this much more before it is spent."""

_HARD = 0.4
"""A fight is hard when the damage to come is this share of the party's life."""
_BOSS, _LIFE = attrgetter("boss"), attrgetter("life")


class SensiblePlayer:
    def __init__(self) -> None:
        self._planned: Use | None = None

    def __call__(self, fight: Fight) -> Choice:
        hero = fight.hero
        if not fight.may_move:
            return self._planned
        squares = fight.destinations()
        if not fight.may_act:
            return stand(fight, hero, squares, hangs_back(fight, hero))
        self._planned, fit, worth = _best_use(fight, hero, squares)
        if fight.referee and (powers := fight.referee.powers(hero)):
            power = max(powers, key=lambda each: each.worth())
            if power.worth() > worth:
                return power
        if self._planned is None:
            return stand(fight, hero, squares, _keeps_away(fight, hero))
        if fit >> hero.square & 1:
            return self._planned
        return stand(fight, hero, fit, hangs_back(fight, hero))


def _is_hard(fight: Fight) -> bool:
    """Whether this is the time for a once-a-game action."""
    return any(map(_BOSS, fight.monsters)) or fight.peril() >= _HARD * sum(map(_LIFE, fight.standing))


def _best_use(fight: Fight, hero: HeroFigure, squares: int) -> tuple[Use | None, int, float]:
    """The best action, the squares that it can be used from, and its worth."""
    best, most, where = None, 0.0, 0
    # Most of a hero's actions are aimed alike.
    aimed: dict[tuple[str, str], list[Aim]] = {}
    for action in fight.actions[hero.seat]:
        if (once := action.frequency == "game") and not _is_hard(fight) and not _is_rescue(fight, action):
            continue
        if (ways := aimed.get(reach := (action.target, action.range))) is None:
            ways = aimed[reach] = aims(fight, hero, action, squares)
        for fit, targets in ways:
            if once and _squanders(action, targets):
                continue
            worth = 0.0
            for effect in action.effects:
                for target in targets if effect.hostile or not action.falls_on_user(effect) else (hero,):
                    worth += effect.worth(fight, hero, target)
            if worth > most and (worth := worth * _RELUCTANCE[action.frequency]) > most:
                best, most, where = (action, targets), worth, fit
    return Use(*best) if best else None, where, most


def _squanders(action: Action, targets: tuple[Figure, ...]) -> bool:
    """Whether it only heals, and nobody is hurt enough to take even half of that."""
    heals = [effect.life for effect in action.effects if isinstance(effect, Heal)]
    return len(heals) == len(action.effects) and all(
        2 * (each.scores["life"] - each.life) < sum(heals) for each in targets
    )


def _is_rescue(fight: Fight, action: Action) -> bool:
    return action.target not in AT_MONSTERS and any(3 * hero.life <= hero.scores["life"] for hero in fight.standing)


def hangs_back(fight: Fight, hero: HeroFigure) -> bool:
    scores = hero.scores
    shoots = max(scores["ranged"], scores["magic"]) > scores["melee"] or any(map(_is_throw, fight.actions[hero.seat]))
    return shoots or _keeps_away(fight, hero)


def _keeps_away(fight: Fight, hero: HeroFigure) -> bool:
    """An ally that cannot fight has only to stay alive."""
    return not fight.actions[hero.seat] or all(monster.invincible for monster in fight.monsters)


def _is_throw(action: Action) -> bool:
    """Whether it makes a melee attack from afar, every turn."""
    if action.frequency != "turn" or action.range != "sight":
        return False
    return any(isinstance(effect, Attack) and effect.score == "melee" for effect in action.effects)


def stand(fight: Fight, hero: HeroFigure, squares: int, back: bool) -> int:
    """Far from whatever charges but with something in sight, or else as near as can be to something to kill."""
    board, chargers, prey, seen = fight.board, 0, 0, 0
    for monster in fight.monsters:
        if monster.style == "melee" or monster.invincible:
            chargers |= 1 << monster.square
        if not monster.invincible:
            prey |= 1 << monster.square
            seen |= board.sight[monster.square]
    if back:
        squares = squares & (seen if fight.actions[hero.seat] else ~seen) or squares
        squares = board.farthest(squares, chargers) if chargers else squares
    else:
        squares = board.nearest(squares, prey, fight.free) or board.nearest(squares, prey, board.floor) or squares
    return hero.square if hero.square >= 0 and squares >> hero.square & 1 else first_of(squares)
