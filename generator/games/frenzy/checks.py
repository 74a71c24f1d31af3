"""What must hold for a FRENZY pack to be playable."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from generator.diagnostics import Place, Report, listed
from generator.engine.dice import Roll
from generator.games.frenzy.model import EFFECT_ORDER, Template
from generator.games.game import check_roll
from generator.layout.icons import Icons
from generator.packs.model import Pack, Record, Settings
from generator.packs.nodes import Step

_RULE_ROLLS = (
    ("opening_roll",),
    ("knocked_out", "roll"),
    ("resuscitation", "weak", "roll"),
    ("resuscitation", "strong", "roll"),
)
_OWN_EFFECTS = ("heal", "charge", "recoil")
_EFFECTS_AT = {"turn-start": _OWN_EFFECTS, "defend": ("block", *_OWN_EFFECTS)}


def check_pack(pack: Pack, _: Icons, report: Report) -> None:
    _check_rules(pack.rules, report)
    for record in pack.records["templates"].values():
        _check_template(record, pack.rules, report.about(record.label))


def _check_rules(rules: Settings, report: Report) -> None:
    *_, weak, strong = (
        check_roll(rules.at(*path), rules["die"], partial(rules.latest, path, ("die",)), report) for path in _RULE_ROLLS
    )
    if weak and strong and (shared := weak.overlap(strong)):
        message = f"the weak and the strong resuscitation both cover {shared}"
        report.error("overlapping-outcomes", rules.latest(*_RULE_ROLLS[2:]), message, "Give each roll to one of them.")
    if rules["starting_charge"] > rules["max_charge"]:
        message = f"`starting_charge` is {rules['starting_charge']}, above the `max_charge` of {rules['max_charge']}"
        report.error("bad-rule", rules.latest(("starting_charge",), ("max_charge",)), message, "Change one of them.")


def _check_template(record: Record, rules: Settings, report: Report) -> None:
    template = Template.of(record, rules)
    if all(attack.cost for attack in template.attacks):
        hint = "Give one attack `cost: 0`, so that a fighter with no charge can still attack."
        report.error("no-basic-attack", record.place("attacks"), "this template has no free basic attack", hint)
    most, limit = template.max_charge, _limit_place(record, rules)
    for index, attack in enumerate(template.attacks):
        _check_outcomes(record, ("attacks", index), record.fields["attacks"][index]["outcomes"], rules["die"], report)
        if attack.cost > most:
            message = f"this attack costs {attack.cost}, but `max_charge` is {most}, so it can never be used"
            hint = f"Lower the cost to {most} or less, or raise `max_charge`."
            report.error("cost-above-max-charge", record.place("attacks", index, "cost"), message, hint, limit)
    _check_outcomes(record, ("healing",), record.fields["healing"]["outcomes"], rules["die"], report)
    if template.healing.cost > most:
        message = f"healing costs {template.healing.cost}, but `max_charge` is {most}, so this template can never heal"
        place = limit or rules.latest(("healing_cost",), ("max_charge",))
        report.error("cost-above-max-charge", place, message, "Raise `max_charge`, or lower the rule `healing_cost`.")
    if template.special:
        _check_special(record, rules["die"], report)


def _limit_place(record: Record, rules: Settings) -> Place | None:
    """Where the limit on charge was set, unless it is the game's own."""
    if "max_charge" in record.fields:
        return record.place("max_charge")
    return rules.place("max_charge") if rules.changed("max_charge") else None


def _check_outcomes(
    record: Record, move: tuple[Step, ...], outcomes: Sequence[Mapping[str, Any]], die: int, report: Report
) -> None:
    earlier: list[tuple[Roll, int]] = []
    for index, outcome in enumerate(outcomes):
        place = partial(record.place, *move, "outcomes", index, "roll")
        roll = check_roll(outcome["roll"], die, place, report)
        for other, other_index in earlier:
            if roll and (shared := roll.overlap(other)):
                first = record.place(*move, "outcomes", other_index, "roll")
                message = (
                    f"the rolls `{outcomes[other_index]['roll']}` (line {first.line}) and `{outcome['roll']}` "
                    f"overlap: a roll of {shared} would have two outcomes"
                )
                report.error("overlapping-outcomes", place(), message, "Give each roll to one outcome only.", first)
        earlier += [(roll, index)] if roll else []


def _check_special(record: Record, die: int, report: Report) -> None:
    special = record.fields["special"]
    if "roll" in special:
        check_roll(special["roll"], die, partial(record.place, "special", "roll"), report)
    allowed = _EFFECTS_AT.get(special["when"], EFFECT_ORDER)
    for index, effect in enumerate(special["effects"]):
        for name in effect:
            if name not in allowed:
                place = record.origin.key_place("special", "effects", index, name)
                hint = f"At that moment it can use {listed([f'`{each}`' for each in allowed], 'or')}."
                report.error(
                    "bad-effect", place, f"`{name}` has nothing to act on with `when: {special['when']}`", hint
                )
