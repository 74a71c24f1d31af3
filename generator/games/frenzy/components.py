"""The values that FRENZY's layouts print."""

from __future__ import annotations

import re
from itertools import groupby
from math import prod
from typing import NamedTuple

from generator.diagnostics import counted
from generator.engine.dice import Roll
from generator.games.frenzy.model import Amount, Move, Outcome, Template
from generator.games.frenzy.rules import BossBonus
from generator.read.model import Pack, Record
from generator.read.phrases import Wording
from generator.typeset.components import Component
from generator.typeset.expressions import Scope

_BOSS_TABLE = range(2, 7)


class Band(NamedTuple):
    """A stretch of the die with one outcome."""

    low: int
    high: int
    roll: str
    tone: str
    """`miss`, `backfire`, `hit`, or `best` for the strongest of several hits."""
    effects: tuple[Amount, ...]
    text: str


class MoveView(NamedTuple):
    kind: str
    cost: int
    rolls: int
    bands: tuple[Band, ...]
    outcomes: tuple[Band, ...]
    """The bands that the template spells out."""


class SpecialView(NamedTuple):
    text: str
    uses: int
    """Boxes to tick."""


def _unbroken(text: str) -> str:
    """A number stays on the line of what it counts."""
    return re.sub(r"(?<=\d) (?=\w)", "\u00a0", text)


def _worth(outcome: Outcome) -> int:
    return sum(-amount if name == "recoil" else amount for name, amount in outcome.effects)


def _band(faces: list[int], outcome: Outcome | None, move: Move, wording: Wording) -> Band:
    roll = str(faces[0]) if len(faces) == 1 else f"{faces[0]}–{faces[-1]}"
    if outcome is None or not outcome.effects:
        return Band(faces[0], faces[-1], roll, "miss", (), wording.words["outcomes"]["nothing"])
    hits = {_worth(each) for each in move.outcomes if each.effects and each.effects[0][0] != "recoil"}
    best = len(hits) > 1 and _worth(outcome) == max(hits)
    tone = "backfire" if outcome.effects[0][0] == "recoil" else "best" if best else "hit"
    return Band(faces[0], faces[-1], roll, tone, outcome.effects, _unbroken(outcome.text(wording)))


def _move_view(move: Move, die: int, wording: Wording) -> MoveView:
    by_face = {face: outcome for outcome in move.outcomes for face in outcome.roll.faces}
    stretches = groupby(range(1, die + 1), by_face.get)
    bands = tuple(_band(list(faces), outcome, move, wording) for outcome, faces in stretches)
    return MoveView(move.kind, move.cost, move.rolls, bands, tuple(band for band in bands if band.tone != "miss"))


def template_view(record: Record, pack: Pack, wording: Wording) -> Scope:
    template = Template.of(record, pack.rules)
    moves = (*sorted(template.attacks, key=lambda attack: attack.cost), *[template.healing] * template.heals)
    texts = zip(template.special_texts(wording), template.specials, strict=True)
    specials = tuple(SpecialView(_unbroken(text), each.uses or 0) for text, each in texts)
    note = wording.say(wording.words["special"]["most_marks"], n=template.most_marks, marks=template.marks)
    notes = [note] * bool(template.most_marks)
    return {
        "max_charge": template.max_charge,
        "moves": tuple(_move_view(move, pack.rules["die"], wording) for move in moves),
        "special": " ".join([*(each.text for each in specials), *notes]) or None,
        "specials": specials,
        "marks_note": note if notes else None,
    }


def _summary(record: Record) -> str:
    fields = record.fields
    costs = ", ".join(str(attack["cost"]) for attack in fields["attacks"])
    return f"{counted(fields['difficulty'], 'star')}, health {fields['health']}, attacks costing {costs}"


def boss_table(pack: Pack) -> tuple[BossBonus, ...]:
    return tuple(BossBonus.against(foes, pack.rules) for foes in _BOSS_TABLE)


class DiceGrid(NamedTuple):
    """A table that turns two ordinary dice into the game's die. A die that shows no heading is rolled again."""

    rows: tuple[str, ...]
    columns: tuple[str, ...]


def dice_grid(sides: int) -> DiceGrid:
    """Cells are numbered along the rows. The fewest are left over, and those are rolled again."""
    sizes = [(down, across) for down in range(2, 7) for across in range(down, 7) if down * across >= sides]

    def headings(count: int) -> tuple[str, ...]:
        share = 6 // count
        return tuple(str(Roll(step * share + 1, (step + 1) * share, 6)) for step in range(count))

    return DiceGrid(*map(headings, min(sizes, key=prod)))


COMPONENTS = {"templates": Component(template_view, _summary)}
