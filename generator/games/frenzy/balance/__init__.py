"""How a pack's templates fare: the balance report's figures, and the warning for a lopsided matchup."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from statistics import fmean

from generator import limits
from generator.diagnostics import LimitError, Report
from generator.engine.runner import Runner
from generator.games.frenzy.balance import play_times
from generator.games.frenzy.balance.bosses import boss_odds
from generator.games.frenzy.balance.matchups import (
    BASIC_GAMES,
    GAMES,
    Showing,
    basic_alone,
    best_over_simple,
    play_matchups,
    turn_shares,
)
from generator.games.frenzy.balance.verdicts import boss_verdict, overall_verdicts, template_verdict, time_verdict
from generator.games.frenzy.exact.moves import MoveOdds
from generator.games.frenzy.model import Move, Template, templates_of
from generator.games.frenzy.rules import Ruleset
from generator.read.model import Pack, Record
from generator.read.phrases import Wording
from generator.read.schema import Json

_BY_STARS = ("win_rate", "best_over_simple", "spread", "backfire")


def _contestants(pack: Pack, with_base: bool) -> tuple[list[Record], list[Record]]:
    """The templates on trial, and the others that they meet. A pack that only changes rules puts all on trial."""
    records = [each for each in pack.records["templates"].values() if each.count]
    own = [each for each in records if each in pack.own] or (
        records if pack.base and pack.rules is not pack.base.rules else []
    )
    held = len(records)
    if with_base and pack.base:
        records += [
            each for key, each in pack.base.records["templates"].items() if key not in pack.records["templates"]
        ]
    if len(records) > limits.CONTESTANTS:
        which = f"these {held:,} templates" + f" and the {len(records) - held:,} of their base" * (len(records) > held)
        message = f"{which} are past the limit of {limits.CONTESTANTS} that can each be played against the rest"
        raise LimitError.at(own[-1].place("name") if own else pack.header.place(), message, "Split them into packs.")
    return own, [each for each in records if each not in own]


def yardsticks(pack: Pack) -> list[Record]:
    """What a template's strength is measured against: the bundled ones, or what a base has put in their place."""
    bundled, (own, others) = pack.bundled.records["templates"], _contestants(pack, with_base=True)
    return [each for each in (*own, *others) if bundled.get(each.id) is each] or others or own


def deep_check(pack: Pack, runner: Runner, report: Report) -> None:
    own, others = (templates_of(records, pack) for records in _contestants(pack, with_base=False))
    showings = play_matchups(own, others, Ruleset.of(pack.rules), runner)
    for mine in own:
        record = pack.records["templates"][mine.id]
        for showing in showings[mine.id]:
            strong, foe = showing.wins.rate > 0.5, showing.foe
            # Of two that are both on trial, only the stronger is told.
            if showing.lopsided and (strong or foe.id not in showings):
                place = record.place("health") if record in pack.own else pack.header.place("rules")
                message = f"{mine.name} wins {showing.wins} of {GAMES:,} simulated duels against {foe.name}"
                hint = f"{'Lower' if strong else 'Raise'} its health or damage. `playpress balance` shows each move."
                report.about(record.label).warning("lopsided-matchup", place, f"a matchup is lopsided: {message}", hint)


def assess(pack: Pack, runner: Runner) -> Json:
    records, other_records = _contestants(pack, with_base=True)
    own, others, rules = templates_of(records, pack), templates_of(other_records, pack), Ruleset.of(pack.rules)
    showings = play_matchups(own, others, rules, runner)
    pairs = [(each, showing.foe) for each in own for showing in showings[each.id]]
    alone = {(a.id, b.id): rate for (a, b), rate in zip(pairs, basic_alone(pairs, rules, runner), strict=True)}
    standard = {each.id for each in yardsticks(pack)}
    templates = [
        {**_identity(record), **_template_figures(each, showings[each.id], standard, alone, rules)}
        for record, each in zip(records, own, strict=True)
    ]
    wording, words, names = Wording(pack), pack.words["balance"], {each.id: each.name for each in (*own, *others)}
    for figures, template, skill in zip(templates, own, best_over_simple(own, rules, runner), strict=True):
        figures["best_over_simple"] = skill
        for row, move in zip(figures["moves"], template.moves, strict=True):
            row["move"] = wording.say(words["moves"][move.kind], n=move.cost)
        figures["verdict"] = template_verdict(figures, names, wording)
    difficulties, times, turns = _difficulties(templates), [], None
    overall, bosses = [words["nothing"]], []
    costs = sorted({attack.cost for each in own for attack in each.attacks})
    if own:
        turns = fmean(each["turns"] for each in templates)
        overall = overall_verdicts(templates, difficulties, turns, costs, wording)
        if bosses := boss_odds(own, others, rules, runner):
            overall.insert(2, boss_verdict(bosses, wording))
        for each in rules["published_minutes"]:
            taken = turns if each["mode"] == "normal" else play_times.simulated_turns(each, own, others, rules, runner)
            times.append(play_times.play_time(each, taken, rules))
    return {
        "games_per_matchup": GAMES,
        "basic_alone_games_per_matchup": BASIC_GAMES,
        "games_per_play_time": play_times.GAMES,
        "opponents": [_identity(record) for record in (*records, *other_records)],
        "templates": templates,
        "difficulties": difficulties,
        "health_spread": max(each.health for each in own) - min(each.health for each in own) if own else None,
        "costs": [cost for cost in costs if cost],
        "turns": turns,
        "seconds_per_turn": rules["seconds_per_turn"],
        "play_times": times,
        "bosses": bosses,
        "summary": overall,
        "verdicts": [
            *(each["verdict"] for each in templates),
            *overall,
            *(time_verdict(each, wording) for each in times),
        ],
    }


def _identity(record: Record) -> Json:
    looks = {name: record.fields.get(name) for name in ("difficulty", "color", "icon")}
    return {"id": record.id, "name": record.name, **looks}


def _template_figures(
    template: Template,
    showings: Sequence[Showing],
    standard: Container[str],
    alone: Mapping[tuple[str, str], float],
    rules: Ruleset,
) -> Json:
    *chosen, charging = turn_shares(template, showings)
    headline = [each for each in showings if each.foe.id in standard] or showings
    return {
        "win_rate": fmean(each.wins.rate for each in headline),
        "headline_foes": [each.foe.id for each in headline],
        "basic_alone": fmean(alone[template.id, each.foe.id] for each in headline),
        "turns": fmean(each.turns for each in showings),
        "health": template.health,
        "decides": template.decides,
        **risk(template),
        "matchups": {
            each.foe.id: {
                "win_rate": each.wins.rate,
                "interval": each.wins.interval,
                "turns": each.turns,
                "lopsided": each.lopsided,
                "basic_alone": alone[template.id, each.foe.id],
            }
            for each in showings
        },
        "moves": [_move_figures(move, share, rules) for move, share in zip(template.moves, chosen, strict=True)],
        "charging": charging,
    }


def risk(template: Template) -> dict[str, float]:
    """The standard deviation of an attack's damage, and its chance of recoil, as means over the template's attacks."""
    odds = [MoveOdds.of(each) for each in template.attacks]
    return {"spread": fmean(each.spread for each in odds), "backfire": fmean(each.backfire for each in odds)}


def _move_figures(move: Move, chosen: float, rules: Ruleset) -> Json:
    mean, worth = MoveOdds.of(move).mean, move.mean_a_turn(rules["charge_gain"])
    return {"cost": move.cost, "mean": mean, "worth": worth, "chosen": chosen}


def _difficulties(templates: Sequence[Json]) -> list[Json]:
    stars = sorted({each["difficulty"] for each in templates})
    groups = {count: [each for each in templates if each["difficulty"] == count] for count in stars}
    return [
        {
            "difficulty": count,
            "templates": len(group),
            "deciding": sum(each["decides"] for each in group),
            **{key: fmean(each[key] for each in group) for key in _BY_STARS},
        }
        for count, group in groups.items()
    ]
