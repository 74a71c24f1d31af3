"""The closed set of quest effects. Each class holds its own schema, checks and wording."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from generator.diagnostics import Report, brief, counted, listed, suggest
from generator.packs.model import Pack, Record
from generator.packs.nodes import Origin
from generator.packs.phrases import Wording
from generator.packs.schema import Json

EFFECTS: dict[str, type[Effect]] = {}


@dataclass(frozen=True)
class Effect:
    name: ClassVar[str]
    schema: ClassVar[Json | None] = None
    """For its value. An effect without one is written as a bare word."""

    value: Any
    origin: Origin

    def __init_subclass__(cls, name: str) -> None:
        cls.name = name
        EFFECTS[name] = cls

    def check(self, pack: Pack, report: Report) -> None:
        """Most effects need no more than their schema."""

    def text(self, pack: Pack, wording: Wording) -> str:
        return wording.say(wording.words["effects"][self.name], n=self.value)


class Win(Effect, name="win"):
    pass


class Lose(Effect, name="lose"):
    pass


class Damage(Effect, name="damage"):
    schema: ClassVar = {"$ref": "#/$defs/amount", "minimum": 1, "description": "Life that every hero loses."}


class Heal(Effect, name="heal"):
    schema: ClassVar = {"$ref": "#/$defs/amount", "minimum": 1, "description": "Life that every hero regains."}


class SetFlag(Effect, name="set"):
    schema: ClassVar = {"$ref": "#/$defs/flag", "description": "Sets a flag, which other events may require."}

    def text(self, pack: Pack, wording: Wording) -> str:
        return wording.say(wording.words["effects"]["set"], flag=self.value)


class Fight(Effect, name="fight"):
    schema: ClassVar = {
        "description": "A fight against a monster, or a list of them, by id. Name one twice for two of it.",
        "anyOf": [
            {"$ref": "#/$defs/id", "x-expects": "a monster's id"},
            {"type": "array", "minItems": 1, "maxItems": 50, "items": {"$ref": "#/$defs/id"}},
        ],
    }

    @property
    def references(self) -> list[str]:
        return self.value if isinstance(self.value, list) else [self.value]

    def monsters(self, pack: Pack) -> Counter[Record]:
        return Counter(found for each in self.references if (found := pack.find("monsters", each)))

    def check(self, pack: Pack, report: Report) -> None:
        for index, reference in enumerate(self.references):
            check_monster(reference, self.origin.at(index), pack, report)
        for monster, number in self.monsters(pack).items():
            if number > monster.count:
                message = (
                    f"this fight needs {counted(number, 'card')} of {monster.label}, and the pack has {monster.count}"
                )
                hint = f"Give {monster.label} `count: {number}`, or name it fewer times."
                report.error("too-few-cards", self.origin.place(), message, hint, monster.place("count"))

    def text(self, pack: Pack, wording: Wording) -> str:
        words = wording.words["effects"]
        names = [
            wording.say(words["monster"], name=each.name, n=number) for each, number in self.monsters(pack).items()
        ]
        return wording.say(words["fight"], monsters=wording.join(names))


def check_monster(reference: str, origin: Origin, pack: Pack, report: Report) -> None:
    if pack.lacks("monsters", reference):
        hint = suggest(reference, pack.records["monsters"], "`playpress list` shows the ids of the monsters.")
        report.error("unknown-monster", origin.place(), f"there is no monster called `{brief(reference)}`", hint)


def read_effects(written: str | Mapping[str, Any], origin: Origin) -> list[Effect]:
    if isinstance(written, str):
        return [EFFECTS[written](None, origin)]
    return [EFFECTS[name](value, origin.at(name)) for name, value in written.items()]


def effect_schema() -> Json:
    words = [name for name, effect in EFFECTS.items() if effect.schema is None]
    expects = f"an effect: {', '.join(f'`{word}`' for word in words)}, or one with a value such as `{{damage: 1}}`"
    hint = f"Those with a value are {listed([f'`{name}`' for name in EFFECTS if name not in words])}."
    return {
        "x-expects": expects,
        "anyOf": [
            {"type": "string", "enum": words, "x-expects": expects, "x-hint": hint},
            {
                "type": "object",
                "additionalProperties": False,
                "minProperties": 1,
                "x-member": "effect",
                "properties": {name: effect.schema for name, effect in EFFECTS.items() if effect.schema},
            },
        ],
    }
