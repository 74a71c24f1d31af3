"""How a pack's own monsters and abilities measure up against its base's, by simulation."""

from __future__ import annotations

from math import ceil
from statistics import median

from generator.diagnostics import Report, counted
from generator.engine.runner import Runner
from generator.engine.statistics import Estimate, rank_correlation
from generator.games.imbroglio.balance.threat import Skirmish, measure_threats
from generator.games.imbroglio.balance.worth import Gauntlet, carriers_of
from generator.games.imbroglio.fight.abilities import Ability
from generator.games.imbroglio.fight.arena import Arena
from generator.games.imbroglio.fight.figures import Monster
from generator.games.imbroglio.fight.roster import cards_of, in_play, ready_heroes, wandering
from generator.games.imbroglio.quest.bestiary import Bestiary
from generator.read.model import Pack, Record
from generator.read.phrases import Wording
from generator.read.schema import Json

_MOST_MONSTERS, _MOST_ABILITIES, _YARDSTICKS = 60, 24, 12
_RUNS = 100
_FAR, _STEP = 1.5, 25
"""A threat is far from its challenge when its whole interval is off by this factor, and by this much."""
_FEWEST_RANKED, _CLOSE, _LOOSE = 5, 0.9, 0.5
"""The monsters that a rank correlation needs, and the least that it is when close and when loose."""
_ALWAYS, _NEVER = 3, 0.2
"""Multiples of the middling ability's worth."""


def assess_fights(pack: Pack, runner: Runner) -> Json:
    monsters, abilities = _monsters(pack, runner), _abilities(pack, runner)
    say, words = Wording(pack).say, pack.words["balance"]
    verdicts = []
    for row in (each for each in monsters if each["verdict"] != "fair"):
        low, high = row["interval"]
        spread = say(words["interval" if low < high else "off_the_scale"], low=low, high=high)
        verdicts.append(say(words["threat"], **row, spread=spread))
    for row in (each for each in abilities if each["verdict"] != "fair"):
        figures = {name: f"{row[name]:.1f}" for name in ("worth", "typical")}
        verdicts.append(say(words["worth"][row["verdict"]], name=row["name"], **figures))
    for rows, own, kind in (
        (monsters, _own_monsters(pack), "monsters"),
        (abilities, _own(pack, "abilities"), "abilities"),
    ):
        verdicts += [say(words["fair"][kind])] if rows and all(row["verdict"] == "fair" for row in rows) else []
        verdicts += [say(words["first"][kind], n=len(rows), total=f"{len(own):,}")] if len(own) > len(rows) else []
    if (agreement := _agreement(monsters)) is not None:
        how = "close" if agreement >= _CLOSE else "loose" if agreement >= _LOOSE else "none"
        verdicts.insert(0, say(words["agreement"][how], correlation=f"{agreement:.2f}", n=len(monsters)))
    return {"monsters": monsters, "rank_correlation": agreement, "abilities": abilities, "verdicts": verdicts}


def _agreement(rows: list[Json]) -> float | None:
    found = rank_correlation([row["challenge"] for row in rows], [row["threat"] for row in rows])
    return None if found is None or len(rows) < _FEWEST_RANKED else round(found, 2)


def deep_check_fights(pack: Pack, runner: Runner, report: Report) -> None:
    own = _own_monsters(pack)
    for record, row in zip(own, _monsters(pack, runner), strict=False):
        if row["verdict"] != "fair":
            low, high = row["interval"]
            worth = f"{row['threat']} ({f'95% interval {low} to {high}' if low < high else 'the end of the scale'})"
            message = f"this monster has challenge {row['challenge']}, but in simulated fights is worth {worth}"
            hint = f"Write `challenge: {row['suggested']}`."
            report.about(record.label).warning("challenge-off", record.place("challenge"), message, hint)
    if left := own[_MOST_MONSTERS:]:
        message = f"the threat of {counted(len(left), 'monster')} from here on was not measured"
        hint = f"One run measures {_MOST_MONSTERS}. Check the rest as a file of their own."
        report.warning("limit", left[0].place("name"), message, hint)


def _own(pack: Pack, kind: str) -> list[Record]:
    return [record for record in pack.records[kind].values() if record in pack.own and record.count]


def _own_monsters(pack: Pack) -> list[Record]:
    """An invincible monster is never drawn nor beaten, so it has no threat to measure."""
    return [record for record in _own(pack, "monsters") if not record.fields["invincible"]]


def _ordinary_cards(pack: Pack) -> tuple[Monster, ...]:
    """The nearest base's deck, which is the yardstick. The bundled game is its own."""
    base = pack.base or pack
    return tuple(cards_of(wandering(base.records["monsters"].values()))) or _ordinary_cards(base)


def _party(wanted: int, pack: Pack) -> int:
    return int(min(max(wanted, pack.rules["min_players"]), pack.rules["max_players"]))


def usual_skirmish(pack: Pack) -> Skirmish:
    builds, bestiary = tuple(ready_heroes(pack).values()), Bestiary.of((), pack.records["monsters"].values(), pack)
    return Skirmish(Arena.of(pack), builds, _party(3, pack), _ordinary_cards(pack), pack.rules.values, bestiary)


def _monsters(pack: Pack, runner: Runner) -> list[Json]:
    monsters = [Monster.of(record) for record in _own_monsters(pack)[:_MOST_MONSTERS]]
    if not monsters:
        return []
    return list(map(_monster_row, monsters, measure_threats(monsters, usual_skirmish(pack), runner)))


def _monster_row(monster: Monster, threat: Estimate) -> Json:
    printed, step = monster.challenge, _STEP if threat.value >= _STEP else 5
    stronger = threat.low > max(printed * _FAR, printed + _STEP)
    weaker = threat.high < min(printed / _FAR, printed - _STEP)
    return {
        "id": monster.id,
        "name": monster.name,
        "challenge": printed,
        "threat": round(threat.value),
        "interval": [round(threat.low), round(threat.high)],
        "suggested": step * max(1, round(threat.value / step)),
        "verdict": "stronger" if stronger else "weaker" if weaker else "fair",
    }


def _abilities(pack: Pack, runner: Runner) -> list[Json]:
    own = _own(pack, "abilities")[:_MOST_ABILITIES]
    if not own:
        return []
    offered = in_play(pack.base or pack, "abilities")
    usual = offered[:: ceil(len(offered) / _YARDSTICKS)]
    abilities = {record: Ability.of(record) for record in (*own, *usual)}
    arena, deck, rivals = Arena.of(pack), _ordinary_cards(pack), list(map(Ability.of, offered))
    slots, players = pack.rules["hero"]["abilities"], _party(2, pack)
    trials = [
        Gauntlet(arena, deck, players, each, carriers_of(each, rivals, pack), slots) for each in abilities.values()
    ]
    worths = dict(zip(abilities, map(Estimate.of, runner.run_all(trials, _RUNS, "Weighing abilities")), strict=True))
    typical = median(worths[record].value for record in usual)
    return [_ability_row(record, worths[record], typical) for record in own]


def _ability_row(record: Record, worth: Estimate, typical: float) -> Json:
    always, never = worth.low > _ALWAYS * typical > 0, worth.high < _NEVER * typical
    return {
        "id": record.id,
        "name": record.name,
        "worth": round(worth.value, 2),
        "interval": [round(worth.low, 2), round(worth.high, 2)],
        "typical": round(typical, 2),
        "verdict": "always" if always else "never" if never else "fair",
    }
