"""Printed words as data: phrases with `{blanks}` and plural forms, and the schema that lets a pack reword them."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import reduce
from typing import Any, NamedTuple

from generator.diagnostics import Report
from generator.packs.model import Pack, Settings
from generator.packs.schema import Json, Schema

Phrase = str | Mapping[str, str]

_BLANK = re.compile(r"\{([a-z_][a-z0-9_.]*)\}")
_FORMS = {"one": "The form for exactly one.", "other": "The form for any other number."}


class Wording:
    """A pack's words. Any phrase may name a rule, as in `{healing_cost}` or `{boss.healing_cost}`."""

    def __init__(self, pack: Pack) -> None:
        self.words = pack.words.values
        self._rules = dict(_flat(pack.rules.values))

    def say(self, phrase: Phrase, **blanks: object) -> str:
        """Fills the blanks once, so that what fills one is never read as a phrase. `n` picks the plural form."""
        if not isinstance(phrase, str):
            phrase = phrase.get("one", phrase["other"]) if blanks.get("n") == 1 else phrase["other"]
        return _BLANK.sub(lambda blank: str(blanks.get(blank[1], self._rules.get(blank[1], blank[0]))), phrase)

    def join(self, items: Sequence[object], last: str = "and") -> str:
        """A list in prose; `last` names the phrase that joins its last item."""
        texts, phrases = [str(item) for item in items], self.words["lists"]
        joined = texts[0] if texts else ""
        for index, text in enumerate(texts[1:], 2):
            joined = self.say(phrases[last if index == len(texts) else "comma"], first=joined, second=text)
        return joined


def check_blanks(words: Settings, icons: Container[str], report: Report) -> None:
    """A reworded phrase that drops a blank drops the number or name that would have filled it."""
    usual = dict(_flat(words.layers[0][0]))
    for name, text in _flat(words.values) if words.layers[1:] else ():
        before = usual.get(name) or usual.get(f"{name}.other") or usual.get(name.removesuffix(".other"), "")
        for blank in _BLANK.findall(before):
            if f"{{{blank}}}" not in text and blank not in icons and not (blank == "n" and name.endswith(".one")):
                message = f"this phrase has no `{{{blank}}}`, so what belongs there is not printed"
                report.warning(
                    "missing-blank", words.place(*name.split(".")), message, f"The game's own is “{before}”."
                )


class Change(NamedTuple):
    """A rule that a pack has changed."""

    name: str
    description: str
    usual: str
    now: str


def changed_rules(pack: Pack, schema: Schema) -> tuple[Change, ...]:
    usual, changes = dict(_flat(pack.rules.layers[0][0])), []
    for name, value in _flat(pack.rules.values):
        if value != usual.get(name):
            shape = reduce(lambda outer, step: outer.fields.get(step) or outer, name.split("."), schema.shape)
            description = shape.schema.get("description", name).replace("`", "")
            changes.append(Change(name, description, _shown(usual.get(name, "")), _shown(value)))
    return tuple(changes)


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return ", ".join(map(_shown, value.values() if isinstance(value, dict) else value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _flat(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, re.sub(r"(?<=\d)-(?=\d)", "–", value) if isinstance(value, str) else value


def words_schema(defaults: Mapping[str, Any], open_groups: Sequence[str] = ()) -> Schema:
    """A game's own words are the list of what can be reworded. `open_groups` also take new names."""
    document = _group("the game", defaults)
    for name in open_groups:
        document["properties"][name]["additionalProperties"] = {"$ref": "#/$defs/text"}
    document.update(title="Words", description="Changes to the game's printed labels and phrases.")
    forms = {form: {"$ref": "#/$defs/text", "description": meaning} for form, meaning in _FORMS.items()}
    plural = {"type": "object", "additionalProperties": False, "required": ["other"], "properties": forms}
    return Schema({**document, "$defs": {"phrase": {"anyOf": [{"$ref": "#/$defs/text"}, plural]}}})


def _group(name: str, defaults: Mapping[str, Any]) -> Json:
    return {
        "description": f"Printed words for {name.replace('_', ' ')}.",
        "type": "object",
        "x-member": "phrase",
        "additionalProperties": False,
        "properties": {key: _entry(key, value) for key, value in defaults.items()},
    }


def _entry(name: str, default: Any) -> Json:
    if isinstance(default, dict) and "other" not in default:
        return _group(name, default)
    text = str(default["other"] if isinstance(default, dict) else default)
    counts = isinstance(default, dict) or "{n}" in text
    description = f"Takes the place of “{text}”." + (" It may have the forms `one` and `other`." if counts else "")
    return {"$ref": f"#/$defs/{'phrase' if counts else 'text'}", "description": description}
