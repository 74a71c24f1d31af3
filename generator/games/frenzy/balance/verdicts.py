"""The balance report's findings, in sentences."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from generator.read.phrases import Wording
from generator.read.schema import Json

SELDOM = 0.01
"""A move that takes a smaller share of turns is hardly ever chosen."""
_CLOSE = 0.8
"""Basic attacks alone should bring less than this share of the wins that best play does."""
_HOPELESS = 0.05
"""A template that wins less often than this has too few wins to compare."""
_EVEN = 0.05
"""How far apart the difficulties' win rates may lie."""


def template_verdict(figures: Json, names: Mapping[str, str], wording: Wording) -> str:
    """`names` are its foes', by id."""
    say, words = wording.say, wording.words["balance"]
    rows, rate, basic = figures["matchups"], figures["win_rate"], figures["basic_alone"]
    uneven = [
        say(words["against"], rate=f"{row['win_rate']:.0%}", foe=names[foe])
        for foe, row in rows.items()
        if row["lopsided"]
    ]
    phrase = words["wins_outside" if len(figures["headline_foes"]) < len(rows) else "wins"]
    wins = say(phrase, name=figures["name"], rate=f"{rate:.0%}", basic=f"{basic:.0%}")
    said = [say(words["lopsided" if uneven else "even"], wins=wins, matchups=wording.join(uneven))]
    if unused := [each["move"] for each in figures["moves"] if each["chosen"] < SELDOM]:
        said.append(say(words["unused"], moves=wording.join(unused), n=len(unused)))
    if rate > _HOPELESS and basic > rate * _CLOSE:
        said.append(say(words["no_choices"]))
    return " ".join(said)


def overall_verdicts(
    templates: Sequence[Json], difficulties: Sequence[Json], turns: float, costs: Sequence[int], wording: Wording
) -> list[str]:
    say, words = wording.say, wording.words["balance"]
    rates = [row["win_rate"] for each in templates for row in each["matchups"].values()]
    rarest, owner = min(((m, t) for t in templates for m in t["moves"]), key=lambda pair: pair[0]["chosen"])
    charging = sum(each["charging"] for each in templates) / len(templates)
    verdicts = [
        say(
            words["matchups"],
            low=f"{min(rates):.0%}",
            high=f"{max(rates):.0%}",
            n=round(turns),
            share=f"{charging:.0%}",
        ),
        say(words["rarest"], name=owner["name"], move=rarest["move"], share=f"{rarest['chosen']:.1%}"),
        _variety_verdict(templates, costs, wording),
        say(words["skill"], shares=_by_stars(difficulties, "best_over_simple", wording)),
    ]
    return [*verdicts, _stars_verdict(difficulties, wording)] if len(difficulties) > 1 else verdicts


def _variety_verdict(templates: Sequence[Json], costs: Sequence[int], wording: Wording) -> str:
    healths = [each["health"] for each in templates]
    return wording.say(
        wording.words["balance"]["variety"],
        health="–".join(map(str, sorted({min(healths), max(healths)}))),
        costs=wording.join(list(map(str, costs))),
        n=sum(each["decides"] for each in templates),
        all=len(templates),
    )


def _by_stars(difficulties: Sequence[Json], key: str, wording: Wording) -> str:
    phrase = wording.words["balance"]["at_stars"]
    return wording.join([wording.say(phrase, rate=f"{each[key]:.0%}", n=each["difficulty"]) for each in difficulties])


def _stars_verdict(difficulties: Sequence[Json], wording: Wording) -> str:
    say, words = wording.say, wording.words["balance"]
    wins, spreads, backfires = ([each[key] for each in difficulties] for key in ("win_rate", "spread", "backfire"))
    risk = words["risk"]["rises" if spreads == sorted(spreads) and backfires == sorted(backfires) else "varies"]
    power = words["power"]["even" if max(wins) - min(wins) <= _EVEN else "uneven"]
    return say(words["stars"], risk=risk, power=power, shares=_by_stars(difficulties, "win_rate", wording))


def boss_verdict(rows: Sequence[Json], wording: Wording) -> str:
    plain, evened = (wording.join([f"{each[key]:.0%}" for each in rows]) for key in ("wins", "wins_with_handicap"))
    foes = wording.join([str(each["foes"]) for each in rows])
    return wording.say(wording.words["balance"]["bosses"], foes=foes, plain=plain, evened=evened)


def time_verdict(time: Json, wording: Wording) -> str:
    words, published = wording.words["balance"], "{}–{}".format(*time["published_minutes"])
    figures = {"players": time["players"], "n": round(time["turns"]), "minutes": round(time["minutes_at_duel_pace"])}
    return wording.say(words["time"], mode=words["modes"][time["mode"]], published=published, **figures)
