"""`odds template`, `odds duel` and `simulate battle`. Each imports what it plays with only when it runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from generator.diagnostics import Report
from generator.games.commands import SKILLS, Answer, Question, aligned, ids, record_named

if TYPE_CHECKING:
    from generator.engine.runner import Runner
    from generator.games.frenzy.model import Template
    from generator.games.frenzy.simulation import Tally
    from generator.read.model import Pack

_CAUSES = {
    "attack": "to an attack",
    "recoil": "to the loser's own recoil",
    "ability": "to a special ability",
    "burn": "to burning",
    "influence": "to a knocked-out fighter",
    "points": "on points",
    "time": "by nobody, in a draw at `max_rounds`",
}
_BATTLE_EXAMPLES = """\b
Examples:
  playpress simulate battle bruiser leech --games 10000
  playpress simulate battle bulwark leech leech firecracker --mode boss
  playpress simulate battle mesmer mesmer --skill best,simple
  playpress simulate battle bruiser leech --log --seed 7
"""


def _skills(ctx: click.Context, option: click.Parameter, typed: str) -> tuple[str, ...]:
    return tuple(click.Choice(SKILLS).convert(each.strip(), option, ctx) for each in typed.split(","))


def _templates(pack: Pack, names: tuple[str, ...]) -> list[Template]:
    from generator.games.frenzy.model import templates_of

    return templates_of((record_named(pack, "templates", name) for name in names), pack)


@click.command(epilog="\b\nExamples:\n  playpress odds template firecracker")
@click.argument("name", metavar="ID", shell_complete=ids("templates"))
def template(pack: Pack, name: str) -> Answer:
    """Each move's mean, spread, and chance of missing or backfiring."""
    from generator.games.frenzy.exact.moves import MoveOdds
    from generator.read.phrases import Wording

    (chosen,) = _templates(pack, (name,))
    rows, moves = [("move", "mean", "spread", "misses", "backfires")], []
    for move in chosen.moves:
        odds = MoveOdds.of(move)
        rows.append((move.label, f"{odds.mean:.2f}", f"{odds.spread:.2f}", f"{odds.miss:.1%}", f"{odds.backfire:.1%}"))
        amounts = {str(amount): float(odds.amounts[amount]) for amount in sorted(odds.amounts)}
        moves.append({"kind": move.kind, "cost": move.cost, "rolls": move.rolls, **odds._asdict(), "amounts": amounts})
    special = " ".join(chosen.special_texts(Wording(pack))).replace("**", "") or None
    lines = [f"{chosen.name}: damage dealt, or health regained. The spread is the standard deviation.", *aligned(rows)]
    lines += [f"These leave out its special ability, which `odds duel` and `simulate` play: {special}"] * bool(special)
    return lines, {"id": chosen.id, "moves": moves, "special_left_out": special}


@click.command(epilog="\b\nExamples:\n  playpress odds duel bruiser leech")
@click.argument("names", nargs=2, metavar="A B", shell_complete=ids("templates"))
def duel(pack: Pack, names: tuple[str, ...]) -> Answer:
    """A's chance against B in a normal game, with perfect play by both.

    The opening rolls and special abilities are included, and a draw counts as half a win.
    """
    from generator.games.frenzy.exact.duel import solve
    from generator.games.frenzy.exact.stages import UnsolvableError
    from generator.games.frenzy.rules import Ruleset

    a, b = _templates(pack, names)
    try:
        if not (solution := solve(a, b, Ruleset.of(pack.rules))).settled:
            raise UnsolvableError("it can go on for so long that its odds do not settle")
    except UnsolvableError as error:
        report, hint = Report(), f"Estimate it instead: playpress simulate battle {a.id} {b.id}"
        message = f"{a.name} against {b.name} cannot be solved exactly: {error}"
        report.error("limit", pack.records["templates"][a.id].place("name"), message, hint)
        report.raise_errors()
    line = f"With perfect play, {a.name} wins {solution.a_wins:.2%} and {b.name} wins {1 - solution.a_wins:.2%}."
    return [line], {"a": a.id, "b": b.id, "a_wins": solution.a_wins}


@click.command(epilog=_BATTLE_EXAMPLES)
@click.argument("names", nargs=-1, required=True, metavar="TEMPLATE...", shell_complete=ids("templates"))
@click.option(
    "--mode",
    metavar="MODE",
    help="normal, free-for-all, party, team, team-free-for-all, team-party, squad-a, squad-b, boss or drinking."
    "  [default: normal for two, else free-for-all]",
)
@click.option("--teams", type=click.IntRange(2), metavar="N", help="How many teams or squads.  [default: 2]")
@click.option("--handicap", is_flag=True, help="Give the boss the health that the boss sheet's house rule does.")
@click.option("--drinking", is_flag=True, help="For adults: count the sips of the drinking layer, over any mode.")
@click.option(
    "--skill",
    default="best",
    show_default=True,
    callback=_skills,
    metavar=f"{'|'.join(SKILLS)}[,...]",
    help="How well the players play: one for all, or one for each template.",
)
def battle(
    pack: Pack,
    runner: Runner,
    games: int,
    log: bool,
    names: tuple[str, ...],
    mode: str | None,
    teams: int | None,
    handicap: bool,
    drinking: bool,
    skill: tuple[str, ...],
) -> Answer:
    """Play battles between templates.

    The first template is the boss, and teams and squads alternate.
    """
    from generator.engine.play import Log, play
    from generator.games.frenzy.battle.modes import Table
    from generator.games.frenzy.battle.narration import narrate
    from generator.games.frenzy.battle.turns import Battle
    from generator.games.frenzy.rules import Ruleset
    from generator.games.frenzy.simulation import BattleTrial, Tally
    from generator.read.phrases import Wording

    mode = mode and mode.lower()
    under = None if mode == "drinking" else mode
    seating = Table.of(_templates(pack, names), Ruleset.of(pack.rules), under, teams, handicap)
    trial = BattleTrial.of(seating, watched=drinking or mode == "drinking", skills=skill)
    if not log:
        return _summary(Tally(seating, runner.run(trial, games)), runner.seed, skill)
    play(first := Battle(seating, runner.dice(), trial.players, kept := Log()), trial.players)
    lines = narrate(first, kept, Wording(pack), trial.watched)
    return lines, {"seed": runner.seed, "log": lines}


def _summary(tally: Tally, seed: int, skills: tuple[str, ...]) -> Answer:
    names, mode = tally.table.names, tally.table.mode.name
    skills *= len(names) // len(skills)
    labels = names if set(skills) == {"best"} else [f"{a} ({b})" for a, b in zip(names, skills, strict=True)]
    rates = [tally.rate(fighter) for fighter in range(len(names))]
    lines = [
        f"{len(tally.games):,} simulated games in the mode {mode}, seed {seed}",
        *aligned([(name, f"wins {rate}") for name, rate in zip(labels, rates, strict=True)]),
        f"A game takes {tally.turns:.1f} turns, an estimated {tally.minutes:.0f} minutes.",
        f"Games were lost {', '.join(f'{_CAUSES[cause]} ({share:.1%})' for cause, share in tally.causes.items())}.",
    ]
    data = {
        "games": len(tally.games),
        "seed": seed,
        "simulated": True,
        "mode": mode,
        "skills": list(skills),
        "win_rates": [rate.rate for rate in rates],
        "intervals": [rate.interval for rate in rates],
        "draws": tally.draws,
        "turns": tally.turns,
        "estimated_minutes": tally.minutes,
        "losses": tally.causes,
    }
    if sips := tally.sips:
        lines.append(
            f"Sips for each player in a game: {', '.join(f'{each:.0f}' for each in sips)}. Soft drinks work too."
        )
        data["sips"] = sips
    return lines, data


QUESTIONS = (
    Question("odds", template, "ID"),
    Question("odds", duel, "A B"),
    Question("simulate", battle, "TEMPLATE TEMPLATE"),
)
