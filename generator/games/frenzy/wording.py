"""A template's rules text, made from its outcomes so that the two cannot disagree."""

from __future__ import annotations

from collections.abc import Sequence

from generator.games.frenzy.model import Effect, Outcome, Special
from generator.packs.phrases import Wording


def _effects(effects: Sequence[Effect], phrases: str, wording: Wording) -> list[str]:
    return [wording.say(wording.words[phrases][name], n=amount) for name, amount in effects]


def outcome_text(outcome: Outcome, wording: Wording) -> str:
    return wording.join(_effects(outcome.effects, "outcomes", wording), "comma") or wording.words["outcomes"]["nothing"]


def special_text(special: Special, wording: Wording) -> str:
    words = wording.words["special"]
    moment = words["when"][special.when]
    if special.health_at_most:
        moment = wording.say(words["at_low_health"], moment=moment, n=special.health_at_most)
    effects = wording.join(_effects(special.effects, "special_effects", wording))
    return wording.say(
        words["on_a_roll" if special.roll else "always"], moment=moment, roll=special.roll, effects=effects
    )
