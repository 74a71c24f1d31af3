"""How many marks a quest's counters can come to, so that each has just the spaces that it needs."""

from __future__ import annotations

from collections.abc import Sequence

from generator.games.imbroglio.quest.conditions import Need, Noted, noted_in
from generator.games.imbroglio.quest.effect_base import Effect, QuestRule, effects_of
from generator.games.imbroglio.quest.effects import Condition
from generator.games.imbroglio.quest.model import Quest

_USUAL, _LONGEST = 12, 40
"""The spaces for a counter that has no end, and the most for any."""


def spaces_for(name: str, quest: Quest, earlier: Sequence[Quest] = (), traits: Sequence[QuestRule] = ()) -> int:
    """`earlier` quests carry their marks into this one, and `traits` are those of its monsters."""
    quests = (*earlier, quest)
    most = sum(_gain(name, event.effects) for each in quests for event in each.events)
    most += sum(_repeated(name, rule) for rule in (*traits, *(rule for each in quests for rule in each.every_rule)))
    asked = max((int(need.least or 0) for need, _ in noted_in(quest.needs) if need.value == name), default=0)
    ends = [end for rule in quest.rules if (end := _end(name, rule, quest))]
    return max(1, int(min(most if most <= _LONGEST else max(asked, _USUAL), _LONGEST, *ends)))


def _repeated(name: str, rule: QuestRule) -> float:
    marks = _gain(name, rule.effects)
    return marks and marks * (rule.uses if rule.uses and rule.per != "fight" else float("inf"))


def _gain(name: str, effects: Sequence[Effect]) -> float:
    """By the best branches. Several heroes may each take one."""
    own = sum(max(0, each.counters.get(name, 0)) for each in effects)
    best = [(each, max((_gain(name, branch.effects) for branch in each.branches), default=0)) for each in effects]
    return own + sum(float("inf") if marks and each.to else marks for each, marks in best)


def _end(name: str, rule: QuestRule, quest: Quest) -> int | None:
    """The marks at which this rule ends the quest."""

    def fatal(needs: Sequence[Need], effects: Sequence[Effect]) -> int | None:
        ends = any(each.wins is not None for each in effects)
        return (
            needs[0].least if ends and len(needs) == 1 and type(needs[0]) is Noted and needs[0].value == name else None
        )

    if rule.when == "reached":
        return fatal(rule.conditions, rule.effects)
    # A rule that alone adds to the counter may look at it there and then.
    if {each for each in quest.effects if name in each.counters} <= set(effects_of([rule])):
        asked = (each for each in rule.effects if isinstance(each, Condition))
        return next(filter(None, (fatal(each.needs, each.branches[0].effects) for each in asked)), None)
    return None
