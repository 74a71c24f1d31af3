"""What goes on the table besides the templates: guides, cards, sheets and markers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean, median
from typing import NamedTuple

from generator.engine.dice import Roll
from generator.games.frenzy.components import boss_table, dice_grid, template_view
from generator.games.frenzy.exact.moves import MoveOdds
from generator.games.frenzy.model import Move, Template, templates_of
from generator.games.frenzy.rules import Ruleset, as_boss, boss_health, handicaps
from generator.games.frenzy.specials.effects import Burn, Mark, MarkEnemy, Stun
from generator.read.model import Pack, Record
from generator.read.phrases import Wording
from generator.typeset.accessories import Accessories, Made
from generator.typeset.expressions import Scope

_MOVES_ON_A_BLANK = 4
_MODE_CARDS = ("normal", "free-for-all", "party", "team", "squad-a", "squad-b", "boss", "dice")


class Badge(NamedTuple):
    """How a template is known on other sheets."""

    name: str
    icon: str | None
    color: str | None
    difficulty: int

    @classmethod
    def of(cls, record: Record) -> Badge:
        return cls(record.name, record.fields.get("icon"), record.fields.get("color"), record.fields["difficulty"])


class BossLine(NamedTuple):
    roll: str
    damage: tuple[int, ...]
    """Against each size of table."""


def _records(pack: Pack) -> list[Record]:
    return [record for record in pack.records["templates"].values() if record.count]


def in_play(pack: Pack) -> list[Record]:
    """A pack with no templates is played with the game's."""
    return _records(pack) or _records(pack.bundled)


def _guide(pack: Pack, wording: Wording) -> Iterator[Made]:
    def entry(record: Record) -> Scope:
        template = Template.of(record, pack.rules)
        odds = [MoveOdds.of(attack) for attack in template.attacks]
        # An ability that always rerolls makes each miss as unlikely as two.
        always = (each for _, each in template.at.get("fumble", ()) if not (each.roll or each.conditions or each.uses))
        tries = 1 + any(each.rerolls and not each.fee for each in always)
        return {
            "badge": Badge.of(record),
            "play_style": record.fields.get("play_style"),
            "special": template_view(record, pack, wording)["special"],
            "health": template.health,
            "biggest": max(max(each.amounts) for each in odds),
            "lands": round(100 * fmean(1 - each.miss**tries for each in odds)),
        }

    records = sorted(_records(pack), key=lambda record: record.fields["difficulty"])
    if records:
        yield Made("guide", wording.words["kinds"]["guide"], {"templates": list(map(entry, records))}, sources=records)


def fair_totals(pack: Pack) -> list[tuple[str, int, int]]:
    """For the commonest costs, and for healing: what a middling template's move adds up to over the whole die."""

    def total(move: Move) -> float:
        amounts = (each.heal if move.kind == "healing" else each.damage for each in move.by_face)
        return move.rolls * sum(amounts) * scale

    # Borrowed templates are read on the die that they were written for, and then scaled.
    home = pack if _records(pack) else pack.bundled
    scale: float = pack.rules["die"] / home.rules["die"]
    totals: dict[tuple[str, int], list[float]] = {}
    for move in (move for template in templates_of(_records(home), home) for move in template.moves):
        cost = pack.rules["healing_cost"] if move.kind == "healing" else move.cost
        totals.setdefault((move.kind, cost), []).append(total(move))
    attacks = sorted((key for key in totals if key[0] != "healing"), key=lambda key: -len(totals[key]))
    kept = [*sorted(attacks[:_MOVES_ON_A_BLANK], key=lambda key: key[1]), *(totals.keys() - attacks)]
    return [(kind, cost, 5 * round(median(totals[kind, cost]) / 5)) for kind, cost in kept]


def _blank(pack: Pack, wording: Wording) -> Iterator[Made]:
    healths = [template.health for template in templates_of(in_play(pack), pack)]
    values = {"totals": tuple(fair_totals(pack)), "least_health": min(healths), "most_health": max(healths)}
    yield Made("blank-template", wording.words["kinds"]["blank-template"], values)


def _mode_cards(pack: Pack, wording: Wording) -> Iterator[Made]:
    shared = {"boss_table": boss_table(pack), "grid": dice_grid(pack.rules["die"])}
    for mode in _MODE_CARDS:
        published = [each for each in pack.rules["published_minutes"] if each["mode"] == mode]
        times = tuple((each["players"], str(Roll.parse(each["minutes"], 0))) for each in published)
        yield Made(mode, wording.say(wording.words["modes"][mode]["title"]), {**shared, "times": times})


def _boss_sheet(pack: Pack, wording: Wording) -> Iterator[Made]:
    rules, sizes = Ruleset.of(pack.rules), boss_table(pack)
    evening_out = [handicaps(rules).get(size.foes) for size in sizes]

    def entry(record: Record) -> Scope:
        template = Template.of(record, pack.rules)
        bosses = [as_boss(template, size.foes, rules) for size in sizes]
        attacks = [
            {"printed": attack, "cost": stronger[0].cost, "lines": _boss_lines(stronger)}
            for attack, *stronger in zip(template.attacks, *(boss.attacks for boss in bosses), strict=True)
        ]
        attacks.sort(key=lambda each: each["printed"].cost)
        evened = [each and boss_health(template, each["foes"], rules, handicap=True) for each in evening_out]
        health = [boss.health for boss in bosses]
        return {"badge": Badge.of(record), "health": health, "handicap": evened * any(evened), "attacks": attacks}

    if records := _records(pack):
        # The odds were measured with the game's own rules and templates.
        usual = pack.rules.values == pack.bundled.rules.values and _records(pack.bundled)[0] in records
        odds = [(each["wins"], each["wins_with_handicap"]) for each in evening_out if usual and each]
        values = {"bosses": list(map(entry, records)), "odds": odds}
        yield Made("boss-sheet", wording.words["kinds"]["boss-sheet"], values, sources=records)


def _boss_lines(attacks: Sequence[Move]) -> list[BossLine]:
    """The same attack at each size of table, a line for each stretch of the die that deals one amount."""
    outcomes = sorted(zip(*(each.outcomes for each in attacks), strict=True), key=lambda same: same[0].roll.low)
    lines: list[tuple[Roll, tuple[int, ...]]] = []
    for roll, damage in ((same[0].roll, tuple(each.result.damage for each in same)) for same in outcomes):
        if lines and lines[-1][1] == damage and lines[-1][0].high + 1 == roll.low:
            roll = replace(roll, low=lines.pop()[0].low)
        lines.append((roll, damage))
    return [BossLine(str(roll), damage) for roll, damage in lines if damage[0]]


def markers_for(
    pack: Pack, wording: Wording, fighters: int, teams: int, *, boss: bool, records: Sequence[Record] = ()
) -> Iterator[Made]:
    """Enough for so many fighters, in up to so many teams. They have the templates in `records`, or any."""
    templates = templates_of(records or _records(pack), pack)
    rules, foes = Ruleset.of(pack.rules), fighters - 1
    bosses = [(foes, False), *((size, True) for size in handicaps(rules) if size <= foes)] * boss
    most = max((boss_health(each, n, rules, evened) for each in templates for n, evened in bosses), default=0)
    # The template that needs the most marks may be at the table twice.
    marks = sorted((_marks_needed(each, fighters) for each in templates), reverse=True)
    copies = {
        # A row of tens reaches 100, and the boss of the fullest table may need it several times over.
        "tens": fighters + max(0, most - 10) // 100,
        "units": fighters,
        "charge": fighters,
        "burn": fighters * max((turns for each in templates for turns in each.values_of(Burn)), default=0),
        "stun": fighters * any(each.values_of(Stun) for each in templates),
        "mark": sum([*marks[:1], *marks][:fighters]),
        "out": fighters - 1,
        "boss": int(boss),
        "first": 1,
    }
    if not copies["mark"]:
        del copies["mark"]
    for marker, count in copies.items():
        yield Made(marker, wording.words["markers"][marker], {"team": None}, count)
    for team in range(1, min(teams, 4) + 1):
        # The first two teams may be the only two.
        name = wording.say(wording.words["markers"]["team"], n=team)
        yield Made(f"team-{team}", name, {"team": team}, fighters // max(team, 2))


def _marks_needed(template: Template, fighters: int) -> int:
    carriers = bool(template.values_of(Mark)) + (fighters - 1) * bool(template.values_of(MarkEnemy))
    return template.most_marks * carriers


def _markers(pack: Pack, wording: Wording) -> Iterator[Made]:
    fighters = pack.rules["most_fighters"]
    return markers_for(pack, wording, fighters, fighters // 2, boss=True)


def quick_start(records: Sequence[Record], players: int, pack: Pack, wording: Wording) -> Made:
    """It explains only the effects that these templates have."""
    templates, moves = templates_of(records, pack), template_view(records[0], pack, wording)["moves"]
    effects = {
        name for each in templates for move in each.moves for outcome in move.outcomes for name, _ in outcome.effects
    }
    effects |= {effect.name for each in templates for special in each.specials for effect in special.effects}
    values = {"move": moves[min(1, len(moves) - 2)], "grid": dice_grid(pack.rules["die"]), "players": players}
    values["health"] = templates[0].health
    return Made("quick-start", wording.words["kinds"]["quick-start"], {**values, "effects": tuple(sorted(effects))})


MODE_CARDS = Accessories("mode-cards", _mode_cards)
MARKERS = Accessories("markers", _markers)
QUICK_START = Accessories(
    "quick-start", lambda pack, wording: [quick_start(in_play(pack), 2, pack, wording)], on_request=True
)
ACCESSORIES = [
    Accessories("guide", _guide),
    Accessories("blank-template", _blank),
    MODE_CARDS,
    Accessories("boss-sheet", _boss_sheet),
    Accessories.page("score-sheet"),
    MARKERS,
    QUICK_START,
    Accessories.page("drinking", on_request=True),
]
