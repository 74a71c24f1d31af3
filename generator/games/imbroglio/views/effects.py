"""Effects and rules as lines of print."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.games.imbroglio.quest.conditions import say_needs
from generator.games.imbroglio.quest.effect_base import Branch, Effect, QuestRule
from generator.games.imbroglio.quest.effects import Choice, Condition, Table
from generator.games.imbroglio.quest.fights import Fight
from generator.read.model import Pack
from generator.read.phrases import Wording


class EffectView(NamedTuple):
    """One line of an event: an effect, or the label of a branch."""

    kind: str
    text: str
    depth: int
    """How far it is indented: a branch's lines are one step from its label."""
    leads: bool
    """Whether the lines after it belong to it."""
    label: bool
    """Whether it names a branch."""
    alone: bool = False
    """Whether it is a paragraph by itself."""


def symbol_name(symbol: str, wording: Wording) -> str:
    return str(wording.words["symbols"].get(symbol.lower(), symbol.replace("-", " ").capitalize()))


def drawable(symbol: str | None, pack: Pack) -> str | None:
    """An unknown symbol has been reported already, and is not drawn."""
    return symbol.lower() if symbol and symbol.lower() in map(str.lower, pack.rules["symbols"]) else None


def branch_text(branch: Branch, pack: Pack, wording: Wording) -> str:
    words = wording.words["effects"]["branches"]
    if branch.needs:
        return say_needs(words, "costly_option", branch.needs, pack, wording, text=branch.text)
    return wording.say(
        words[branch.kind], text=symbol_name(branch.text, wording) if branch.kind == "found" else branch.text
    )


def rule_lines(rules: Sequence[QuestRule], depth: int, pack: Pack, wording: Wording) -> Iterator[EffectView]:
    for rule in rules:
        heading = rule.heading(pack, wording)
        if len(rule.effects) == 1 and isinstance(rule.effects[0], Choice):
            asked, *options = effect_lines(rule.effects, depth, pack, wording)
            yield EffectView("rule", f"{heading} {asked.text}", depth, True, True)
            yield from options
        else:
            yield EffectView("rule", heading, depth, True, True)
            yield from effect_lines(rule.effects, depth + 1, pack, wording)


def effect_lines(effects: Sequence[Effect], depth: int, pack: Pack, wording: Wording) -> Iterator[EffectView]:
    words = wording.words["effects"]

    def under(kind: str, label: str, branch: Branch, at: int) -> Iterator[EffectView]:
        nothing = "" if branch.effects else f" {wording.say(words['nothing'])}"
        yield EffectView(kind, label + nothing, at, bool(branch.effects), True)
        yield from effect_lines(branch.effects, at + 1, pack, wording)

    for effect in effects:
        if isinstance(effect, Condition):
            met, unmet = effect.branches
            phrase, first = ("when", met) if met.effects else ("unless", unmet)
            yield from under(effect.name, say_needs(words, phrase, effect.needs, pack, wording), first, depth)
            if met.effects and unmet.effects:
                yield from under(unmet.kind, wording.say(words["otherwise"]), unmet, depth)
            continue
        if isinstance(effect, Table) and effect is effects[-1] and depth:
            faces = [
                line for each in effect.branches for line in under("face", branch_text(each, pack, wording), each, 0)
            ]
            # A short table is one more sentence, and not a third step inward.
            if all(line.kind == "face" if not line.depth else _runs_on(line) for line in faces):
                said = " ".join([effect.text(pack, wording), *map(_slanted, faces)])
                yield EffectView(effect.name, said, depth, False, False)
                continue
        yield EffectView(effect.name, effect.text(pack, wording), depth, bool(effect.branches or effect.rules), False)
        yield from rule_lines(effect.rules, depth + 1, pack, wording)
        for branch in effect.branches:
            if branch.effects or not isinstance(effect, Fight):
                yield from under(branch.kind, branch_text(branch, pack, wording), branch, depth + 1)


def rules_text(rules: Sequence[QuestRule], pack: Pack, wording: Wording) -> str:
    """For a card: a line for each rule, and one for each of its branches."""
    found = paragraphs(list(rule_lines(rules, 0, pack, wording)))
    return "\n".join(
        "– " * max(0, lines[0].depth - (not lines[0].label)) + " ".join(map(_slanted, lines)) for lines in found
    )


def _slanted(line: EffectView) -> str:
    return f"*{line.text}*" if line.kind == "read" and _runs_on(line) else line.text


def paragraphs(lines: Sequence[EffectView]) -> tuple[tuple[EffectView, ...], ...]:
    """Steps that follow one another run on, and a branch's first steps run on from its label."""
    found: list[list[EffectView]] = []
    for line in lines:
        if found and _runs_on(line) and _takes(found[-1], line):
            found[-1].append(line)
        else:
            found.append([line])
    return tuple(map(tuple, found))


def _runs_on(line: EffectView) -> bool:
    """Story that has emphasis or lines of its own stands alone, since slanting part of a paragraph would spoil them."""
    return not (line.leads or line.label or line.alone or (line.kind == "read" and {"*", "\n"} & set(line.text)))


def _takes(paragraph: Sequence[EffectView], line: EffectView) -> bool:
    first = paragraph[0]
    # What follows a fight is not to be read before it.
    if paragraph[-1].kind == Fight.name:
        return False
    return line.depth == first.depth + 1 if first.label else line.depth == first.depth and _runs_on(first)
