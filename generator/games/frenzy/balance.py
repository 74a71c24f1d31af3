"""How a pack's templates fare in duels: the balance report's figures, and the warning for a lopsided matchup."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.diagnostics import Report, listed
from generator.engine.dice import Dice
from generator.engine.runner import Runner
from generator.engine.statistics import Rate
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.exact.moves import MoveOdds
from generator.games.frenzy.model import Move, Template
from generator.games.frenzy.rules import Ruleset
from generator.games.frenzy.simulation import BattleTrial, Tally
from generator.packs.model import Pack, Record
from generator.packs.schema import Json

_GAMES = 2000
_WATCHED_GAMES = 300
_LOPSIDED = 0.6
_SELDOM = 0.005


class Matchup(NamedTuple):
    a: Template
    b: Template
    a_wins: Rate
    """A draw counts as half."""
    turns: float
    choices: Counter[tuple[int, str, int]]

    def rate_of(self, template: Template) -> Rate:
        rate = self.a_wins
        return rate if template is self.a else Rate(1 - rate.rate, 1 - rate.high, 1 - rate.low)

    @property
    def favourite(self) -> Template | None:
        """The one that wins too often, beyond the doubt of sampling."""
        return next((each for each in (self.a, self.b) if self.rate_of(each).low > _LOPSIDED), None)


@dataclass(frozen=True)
class _Match:
    """All the duels of one pair as a single trial, so that each pair is solved once, on one core."""

    table: Table

    def __call__(self, dice: Dice) -> tuple[Rate, float, Counter[tuple[int, str, int]]]:
        quick = BattleTrial.of(self.table)
        watched = BattleTrial(self.table, quick.players, watched=True)
        tally = Tally(self.table, [(watched if game < _WATCHED_GAMES else quick)(dice) for game in range(_GAMES)])
        choices: Counter[tuple[int, str, int]] = Counter()
        for game in tally.games:
            choices.update(game.choices)
        return tally.rate(0, draw=0.5), tally.turns, choices


def _matchups(own: Sequence[Template], others: Sequence[Template], rules: Ruleset, runner: Runner) -> list[Matchup]:
    pairs = [(a, b) for index, a in enumerate(own) for b in (*own[index + 1 :], *others)] or [
        (a, replace(a)) for a in own
    ]
    played = runner.run_all([_Match(Table.of(pair, rules)) for pair in pairs], 1, "Playing duels")
    return [Matchup(a, b, *result) for (a, b), (result,) in zip(pairs, played, strict=True)]


def _contestants(pack: Pack, with_base: bool) -> tuple[list[Record], list[Record]]:
    """The templates on trial, and the others that they meet. A pack that only changes rules puts all on trial."""
    records = [each for each in pack.records["templates"].values() if each.count]
    own = [each for each in records if each in pack.own] or (
        records if pack.base and pack.rules is not pack.base.rules else []
    )
    if with_base and pack.base:
        records += [
            each for key, each in pack.base.records["templates"].items() if key not in pack.records["templates"]
        ]
    return own, [each for each in records if each not in own]


def _templates(records: Sequence[Record], pack: Pack) -> list[Template]:
    return [Template.of(record, pack.rules) for record in records]


def deep_check(pack: Pack, runner: Runner, report: Report) -> None:
    own, others = (_templates(records, pack) for records in _contestants(pack, with_base=False))
    for matchup in _matchups(own, others, Ruleset.of(pack.rules), runner):
        if strong := matchup.favourite:
            weak = matchup.b if strong is matchup.a else matchup.a
            mine, other = (strong, weak) if strong in own else (weak, strong)
            record = pack.records["templates"][mine.id]
            place = record.place("health") if record in pack.own else pack.header.place("rules")
            message = f"{mine.name} wins {matchup.rate_of(mine)} of {_GAMES:,} simulated duels against {other.name}"
            hint = (
                f"{'Lower' if mine is strong else 'Raise'} its health or damage. `playpress balance` shows each move."
            )
            report.about(record.label).warning("lopsided-matchup", place, f"a matchup is lopsided: {message}", hint)


def assess(pack: Pack, runner: Runner) -> Json:
    own, others = (_templates(records, pack) for records in _contestants(pack, with_base=True))
    rules = Ruleset.of(pack.rules)
    matchups = _matchups(own, others, rules, runner)
    templates = [_template_figures(each, matchups, rules) for each in own]
    return {
        "games_per_matchup": _GAMES,
        "opponents": [{"id": each.id, "name": each.name} for each in (*own, *others)],
        "templates": templates,
        "verdicts": [_verdict(each) for each in templates] or ["It has no templates or rules of its own to measure."],
    }


def _template_figures(template: Template, matchups: Sequence[Matchup], rules: Ruleset) -> Json:
    met = [(each, int(each.a is not template)) for each in matchups if template is each.a or template is each.b]
    chosen: Counter[tuple[str, int]] = Counter()
    for matchup, seat in met:
        chosen.update({(kind, move): n for (who, kind, move), n in matchup.choices.items() if who == seat})
    turns = sum(n for (kind, _), n in chosen.items() if kind not in ("push", "stop")) or 1
    keys = [*(("attack", index) for index in range(len(template.attacks))), ("heal", -1)]
    rows: dict[str, Json] = {
        (matchup.a if seat else matchup.b).id: {
            "win_rate": matchup.rate_of(template).rate,
            "interval": matchup.rate_of(template).interval,
            "turns": matchup.turns,
            "lopsided": matchup.favourite is not None,
        }
        for matchup, seat in met
    }
    return {
        "id": template.id,
        "name": template.name,
        "win_rate": sum(row["win_rate"] for row in rows.values()) / len(rows),
        "matchups": rows,
        "moves": [
            _move_figures(move, chosen[key] / turns, rules) for move, key in zip(template.moves, keys, strict=True)
        ],
        "charging": chosen["charge", -1] / turns,
    }


def _move_figures(move: Move, chosen: float, rules: Ruleset) -> Json:
    """A move's worth is its mean for each turn that it takes, the turns spent charging for it included."""
    mean = MoveOdds.of(move).mean
    worth = mean / (1 + move.cost / rules["charge_gain"])
    return {"move": move.label, "cost": move.cost, "mean": mean, "worth": worth, "chosen": chosen}


def _verdict(figures: Json) -> str:
    rows = figures["matchups"]
    uneven = [f"{row['win_rate']:.0%} against {other}" for other, row in rows.items() if row["lopsided"]]
    unused = [each["move"] for each in figures["moves"] if each["chosen"] < _SELDOM]
    verdict = f"{figures['name']} wins {figures['win_rate']:.0%} of its duels"
    verdict += f", and is lopsided: {listed(uneven)}." if uneven else ", with no lopsided matchup."
    return verdict + (
        f" Its {listed(unused)} {'is' if len(unused) == 1 else 'are'} hardly ever chosen." if unused else ""
    )
