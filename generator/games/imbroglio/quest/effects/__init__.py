"""The closed set of quest effects. Each is one class, with its schema, checks, play, worth and wording."""

from generator.games.imbroglio.quest.effects.base import (
    Branch,
    Effect,
    Question,
    effect_schema,
    every_effect,
    read_effects,
)
from generator.games.imbroglio.quest.effects.branches import Choice, Condition, ScoreTest
from generator.games.imbroglio.quest.effects.fights import Fight, check_monster
from generator.games.imbroglio.quest.effects.party import Damage, Heal, Treasure
from generator.games.imbroglio.quest.effects.story import Add, ClearFlag, Lose, Read, SetFlag, Win, needs_text

__all__ = [
    "Add", "Branch", "Choice", "ClearFlag", "Condition", "Damage", "Effect", "Fight", "Heal", "Lose",
    "Question", "Read", "ScoreTest", "SetFlag", "Treasure", "Win", "check_monster", "effect_schema", "every_effect",
    "needs_text", "read_effects",
]  # fmt: skip
