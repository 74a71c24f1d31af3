"""What must hold for a FRENZY pack to be playable."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from generator.diagnostics import Place, Report, counted
from generator.engine.dice import Roll
from generator.games.checks import check_bounds, check_roll
from generator.games.frenzy.battle.modes import MODES
from generator.games.frenzy.exact.moves import MoveOdds, beats
from generator.games.frenzy.model import Template
from generator.games.frenzy.rules import published_range
from generator.games.frenzy.special_checks import check_specials
from generator.read.model import Pack, Record, Settings
from generator.read.nodes import Step
from generator.typeset.icons import Icons

_RULE_ROLLS = (
    ("opening_roll",),
    ("knocked_out", "roll"),
    ("resuscitation", "weak", "roll"),
    ("resuscitation", "strong", "roll"),
)


def check_pack(pack: Pack, _: Icons, report: Report) -> None:
    _check_rules(pack.rules, report)
    _check_published(pack.rules, report)
    for record in pack.records["templates"].values():
        own = Report()
        _check_template(record, pack.rules, own.about(record.label))
        if not own.failed:
            # Odds mean nothing while outcomes overlap or leave the die.
            template = Template.of(record, pack.rules)
            _check_damage(record, template, own.about(record.label))
            _check_beaten_moves(record, template, own.about(record.label))
        for diagnostic in own.diagnostics:
            report.add(diagnostic)


def unplayable(records: Iterable[Record], pack: Pack) -> str | None:
    """Why templates that a pack borrows from the game, and so has not checked, cannot be played by its rules."""
    for record in records:
        if record is not pack.records["templates"].get(record.id):
            _check_template(record, pack.rules, found := Report())
            if errors := [each.message for each in found.diagnostics if each.severity == "error"]:
                misfit = f"{pack.name} has no templates, and the game's do not fit its rules"
                return f"{misfit}: in {record.label}, {errors[0]}"
    return None


def _check_rules(rules: Settings, report: Report) -> None:
    *_, weak, strong = (
        check_roll(rules.at(*path), rules["die"], partial(rules.latest, path, ("die",)), report) for path in _RULE_ROLLS
    )
    if weak and strong and (shared := weak.overlap(strong)):
        message = f"the weak and the strong resuscitation both cover {shared}"
        report.error("overlapping-outcomes", rules.latest(*_RULE_ROLLS[2:]), message, "Give each roll to one of them.")
    check_bounds(rules, ("starting_charge",), ("max_charge",), report)


def _check_published(rules: Settings, report: Report) -> None:
    """Each published time is for a game that can be played."""
    for index, each in enumerate(rules["published_minutes"]):
        mode, players = MODES[each["mode"]], each["players"]
        if not mode.seats(players):
            place = rules.place("published_minutes", index, "players")
            message = f"{mode.takes} fighters{', in pairs' * mode.in_pairs}, not {players}"
            report.error("bad-rule", place, message, "Change `players` or `mode`.")
        shortest, longest = published_range(each)
        if shortest > longest:
            place, message = rules.place("published_minutes", index, "minutes"), f"`{each['minutes']}` runs backwards"
            report.error("bad-rule", place, message, f"Write `{longest}-{shortest}`.")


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
    if template.heals:
        _check_outcomes(record, ("healing",), record.fields["healing"]["outcomes"], rules["die"], report)
    if template.heals and template.healing.cost > most:
        message = f"healing costs {template.healing.cost}, but `max_charge` is {most}, so this template can never heal"
        place = limit or rules.latest(("healing_cost",), ("max_charge",))
        report.error("cost-above-max-charge", place, message, "Raise `max_charge`, or lower the rule `healing_cost`.")
    check_specials(record, template, rules["die"], report)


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


def _check_damage(record: Record, template: Template, report: Report) -> None:
    # An ability that follows a hit cannot be the first to deal damage.
    by_ability = any(
        effect.harms and effect.value != 0
        for special in template.specials
        for effect in special.effects
        if special.when not in ("hit", "strike")
    )
    if not by_ability and not any(outcome.result.damage for attack in template.attacks for outcome in attack.outcomes):
        count = sum(len(attack.outcomes) for attack in template.attacks)
        message = f"this template can never deal damage: 0 of its {counted(count, 'attack outcome')} deal any"
        report.error("no-damage", record.place("attacks"), message, "Give an outcome some `damage`.")


def _check_beaten_moves(record: Record, template: Template, report: Report) -> None:
    moves = template.moves
    places = [*(record.place("attacks", index) for index in range(len(template.attacks))), record.place("healing")]
    for index, move in enumerate(moves):
        for other, better in enumerate(moves):
            # Of two that are the same, only the later is told.
            if other != index and beats(better, move) and (other < index or not beats(move, better)):
                ours, theirs = (MoveOdds.of(replace(each, kind=move.kind)) for each in (move, better))
                message = (
                    f"this move is never worth choosing: the {better.label} on line {places[other].line} "
                    f"is as good or better in every way (cost {better.cost} against {move.cost}, a mean of "
                    f"{theirs.mean:.2f} against {ours.mean:.2f}, "
                    f"backfiring {theirs.backfire:.0%} against {ours.backfire:.0%})"
                )
                report.warning(
                    "beaten-move", places[index], message, "Make it cheaper, or give it something of its own."
                )
                break
