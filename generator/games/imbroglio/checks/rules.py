"""What must hold for rules and effects to have something to work on, in a quest or on a monster's card."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial

from generator.diagnostics import Report, brief, listed, suggest
from generator.games.checks import check_roll
from generator.games.imbroglio.quest.belongings import Steal
from generator.games.imbroglio.quest.bestiary import traits_of
from generator.games.imbroglio.quest.card_effects import Become, Summon
from generator.games.imbroglio.quest.combat_effects import Push
from generator.games.imbroglio.quest.conditions import (
    Foe,
    Life,
    Loot,
    Near,
    Need,
    OfFigures,
    Present,
    Rolled,
    Who,
    With,
    every_need,
)
from generator.games.imbroglio.quest.effect_base import Effect, QuestRule, effects_of
from generator.games.imbroglio.quest.figure_effects import FigureEffect, ScoreTest
from generator.games.imbroglio.quest.model import quests_of
from generator.games.imbroglio.quest.moments import IN_FIGHT, OF_FIGURE
from generator.games.imbroglio.quest.notes import key_of
from generator.games.imbroglio.quest.sizes import varying
from generator.games.imbroglio.quest.whom import KINDS, NEED_FIGHT, NEED_SELF, TARGETS
from generator.read.model import Pack
from generator.read.nodes import Origin


def check_traits(pack: Pack, report: Report) -> None:
    for monster in pack.records["monsters"].values():
        if rules := traits_of(monster):
            about = report.about(monster.label)
            allies = [each.title for quest in quests_of(pack) for each in quest.allies]
            check_rules(rules, effects_of(rules), allies, pack, about)
            for need in (each for rule in rules if rule.when != "falls" for each in every_need(rule.conditions)):
                if isinstance(need, Present) and pack.find("monsters", need.value) is monster:
                    message = f"the fight is never without `{need.value}` here, since this monster counts itself"
                    hint = "Write `present: kin` for another of its kind."
                    about.warning("never-happens", need.origin.place(), message, hint)
            for path, _ in varying(dict(monster.fields)):
                hint = "Give one number. A fight's own `rules`, `extra_life` and `extra_attack` may vary."
                about.error("bad-value", monster.place(*path), "a card is the same for every size of party", hint)
            for effect in effects_of(rules):
                if effect.name in ("fight", "ally") or effect.rules:
                    message, hint = f"a trait cannot bring this `{effect.name}`", "Move it to a quest's `rules`."
                    about.error("bad-effect", effect.origin.place(), message, hint)


def check_rules(
    rules: Sequence[QuestRule], effects: Sequence[Effect], allies: Collection[str], pack: Pack, report: Report
) -> None:
    """`effects` are all of them, with those of events."""
    for rule in rules:
        _check_moment(rule, report)
        for need in every_need(rule.conditions):
            if why := _misplaced_need(need, rule):
                report.error("bad-effect", need.origin.place(), f"the condition `{need.name}` {why}", _MOVE)
            elif isinstance(need, OfFigures):
                _check_name(need.value, KINDS, need.origin, allies, pack, report)
            elif isinstance(need, Rolled) and isinstance(need.value, str):
                check_roll(need.value, pack.rules["die"], partial(need.origin.place), report)
    for effect in effects:
        if fault := _misplaced(effect):
            report.error("bad-effect", effect.origin.place(), f"`{effect.name}` {fault[0]}", fault[1])
            continue
        effect.check(pack, report)
        if isinstance(effect, FigureEffect):
            _check_name(effect.whom, TARGETS, effect.origin, allies, pack, report)


_MOVE = "Change the rule's `when`, or leave this out."


def _check_moment(rule: QuestRule, report: Report) -> None:
    place = rule.origin.place("when")
    if rule.site.owner in ("fight", "monster") and rule.when not in (*IN_FIGHT, "fight_won"):
        hint = "Give the fight a `lost` branch." if rule.when == "fight_lost" else "Move it to the quest's `rules`."
        report.error("bad-effect", place, f"a {rule.site.owner}'s rule cannot work at `{rule.when}`", hint)
    elif rule.when == "reached" and not rule.conditions:
        report.error("bad-effect", place, "this rule has nothing to reach", "Give it an `if`, such as `{alarm: 3}`.")


def _misplaced_need(need: Need, rule: QuestRule) -> str | None:
    site = rule.site
    if need.in_fight and not site.in_fight:
        return f"is about a fight, and `{rule.when}` is not in one"
    if isinstance(need, With | Foe) and not site.has_foe:
        return f"is about an attack, and there is none at `{rule.when}`"
    lacks_self = isinstance(need, Life | Near | Loot) or (isinstance(need, OfFigures) and need.value in NEED_SELF)
    if (isinstance(need, Who) and rule.when not in OF_FIGURE) or (lacks_self and not site.has_self):
        return f"is about one figure, and `{rule.when}` is nobody's moment"
    return None


def _misplaced(effect: Effect) -> tuple[str, str] | None:
    site = effect.site
    here = f"at `{site.moment}`" if site.moment else "in an event"
    if site.moment not in effect.moments:
        if None in effect.moments:
            return "cannot happen in the middle of a fight", "Move it to a rule with `when: fight_won`."
        if "fight_start" in effect.moments:
            return f"works only in a fight, not {here}", "Put it in a fight's `rules`, as with `when: fight_start`."
        return f"has nothing to act on {here}", f"Use it at {listed([f'`{each}`' for each in effect.moments], 'or')}."
    if not isinstance(effect, FigureEffect):
        return (
            ("falls on nobody, so it takes no `to`", "Give it an item of its own in the list.") if effect.to else None
        )
    whom = effect.whom
    if isinstance(effect, Summon | ScoreTest) and not effect.to:
        return None
    if isinstance(effect, Push | Steal) and not site.has_self:
        return f"needs someone to do it, and there is nobody {here}", "Make it a monster's trait."
    if isinstance(effect, Become) and whom in ("heroes", "hero", "random"):
        return "is for a monster", "Say which, as in `to: boss`."
    lacking = (whom in NEED_SELF and not site.has_self) or (whom in NEED_FIGHT and not site.in_fight)
    if lacking or (whom == "foe" and not site.has_foe):
        return f"is for `{whom}`, and there is none {here}", "Change `to`, as to `heroes` or `hero`."
    return None


def _check_name(
    name: str, usual: Sequence[str], origin: Origin, allies: Collection[str], pack: Pack, report: Report
) -> None:
    if name not in usual and key_of(name) not in map(key_of, allies) and pack.lacks("monsters", name):
        fallback = f"Name a monster or an ally, or write {listed([f'`{each}`' for each in usual], 'or')}."
        hint = suggest(name, [*usual, *allies, *pack.records["monsters"]], fallback)
        report.error("unknown-monster", origin.place(), f"there is no monster or ally called `{brief(name)}`", hint)
