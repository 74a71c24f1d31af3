"""The bands that the bundled templates are tuned to, and what the balance report says of any pack."""

import json
from dataclasses import replace
from functools import cache
from itertools import combinations
from statistics import fmean

import pytest

import generator
from generator.engine.runner import Runner
from generator.games.frenzy.balance import assess, risk
from generator.games.frenzy.balance.bosses import boss_odds
from generator.games.frenzy.balance.matchups import best_over_simple
from generator.games.frenzy.balance.play_times import simulated_turns
from generator.games.frenzy.battle.modes import MODES, Table
from generator.games.frenzy.exact.duel import MOST_STATES
from generator.games.frenzy.exact.moves import MoveOdds
from generator.games.frenzy.exact.states import count_states
from generator.games.frenzy.model import Template
from generator.games.frenzy.players.plans import roughly_solved
from generator.games.frenzy.rules import Ruleset, handicaps, published_range
from generator.games.frenzy.simulation import BattleTrial, Tally
from tests.games.frenzy.fighters import fighter
from tests.support import template, text_of, write

RUNNER = Runner(seed=1, jobs=1)


@cache
def bundled():
    """The templates' fields, the templates and the ruleset."""
    (pack,) = generator.load("frenzy")
    records = list(pack.records["templates"].values())
    return (
        [each.fields for each in records],
        [Template.of(each, pack.rules) for each in records],
        Ruleset.of(pack.rules),
    )


def pair(number):
    """One of twelve, which give each template two duels. They are solved once for all the tests."""
    templates = bundled()[1]
    return templates[number], templates[(number + 4) % 12]


def test_four_of_each_difficulty_easiest_first_and_no_two_alike():
    fields, templates, _ = bundled()
    assert [each["difficulty"] for each in fields] == [1] * 4 + [2] * 4 + [3] * 4
    assert [each.id for each in templates[:2]] == ["bruiser", "bulwark"]
    for name in ("icon", "color", "play_style"):
        assert len({each[name] for each in fields}) == 12
    assert len({tuple((s.when, s.effects, s.conditions) for s in each.specials) for each in templates}) == 12


def test_more_stars_mean_more_risk():
    risks = [risk(each) for each in bundled()[1]]
    for name in ("spread", "backfire"):
        one, two, three = (fmean(each[name] for each in risks[start : start + 4]) for start in (0, 4, 8))
        assert one < two < three


def test_p7_healing_can_fail_usually_works_and_rarely_restores_a_great_deal():
    for each in bundled()[1]:
        amounts = MoveOdds.of(each.healing).amounts
        nothing, usual, great = sorted(amounts)
        assert nothing == 0
        assert float(amounts[great]) <= 0.15 < 0.5 < amounts[usual]
        assert great >= 1.4 * usual


def test_health_and_costs_vary_and_every_harder_ability_is_a_decision():
    templates = bundled()[1]
    assert max(each.health for each in templates) - min(each.health for each in templates) >= 12
    assert {attack.cost for each in templates for attack in each.attacks} >= {0, 1, 2, 3, 4, 5, 7}
    assert [each.decides for each in templates] == [False] * 4 + [True] * 8
    assert max(count_states(*pair) for pair in combinations(templates, 2)) <= MOST_STATES


@pytest.mark.parametrize("number", range(12))
def test_duels_are_even(number):
    """tests/benchmarks/templates.py has them all, and the other marks."""
    assert 0.42 <= roughly_solved(*pair(number), bundled()[2]).a_wins <= 0.58


def test_skill_counts_for_more_with_three_stars_than_with_one():
    _, templates, rules = bundled()
    easy, hard = best_over_simple([templates[0], templates[11]], rules, RUNNER)
    assert hard - easy >= 0.08


def test_the_boss_sheets_odds_hold_and_its_handicap_evens_the_game():
    _, templates, rules = bundled()
    printed = handicaps(rules)[2]
    one_size = replace(rules, values={**rules.values, "boss": {**rules["boss"], "handicap": [printed]}})
    (found,) = boss_odds(templates, [], one_size, RUNNER)
    assert 0.4 <= found["wins_with_handicap"] <= 0.6
    assert found["wins"] == pytest.approx(printed["wins"] / 100, abs=0.09)


def test_the_duels_pace_gives_the_middle_of_its_published_time():
    rules = bundled()[2]
    trials = [BattleTrial.of(Table.of(pair(number), rules)) for number in range(12)]
    turns = fmean(Tally(trial.table, RUNNER.run(trial, 100)).turns for trial in trials)
    assert rules.minutes(turns, "normal") == pytest.approx(
        fmean(published_range(rules["published_minutes"][0])), abs=0.75
    )


@pytest.mark.parametrize("index", [1, 2, 3, 4])
def test_each_other_modes_pace_gives_its_published_time(index, monkeypatch):
    monkeypatch.setattr("generator.games.frenzy.balance.play_times.GAMES", 240)
    _, templates, rules = bundled()
    published = rules["published_minutes"][index]
    turns = simulated_turns(published, templates[::3], [], rules, RUNNER)
    shortest, longest = published_range(published)
    assert shortest < rules.minutes(turns, published["mode"]) < longest


def test_a_mode_with_no_published_time_takes_the_nearest_ones_pace():
    paces, sides = bundled()[2]["pace_percent"], {"own": "free-for-all", "teams": "team", "squads": "normal"}
    assert set(paces) == set(MODES)
    for mode in MODES.values():
        assert mode.name in ("normal", "boss") or paces[mode.name] == paces[sides[mode.sides]]


SMALL = [fighter(name, health=9, max_charge=4) for name in ("Ann", "Bo")]


@pytest.mark.parametrize(
    ("rules", "seconds"),
    [({"seconds_per_turn": 40}, None), ({"seconds_per_turn": 10, "pace_percent": {"free-for-all": 300}}, 30)],
)
def test_estimates_follow_a_packs_pace(run, rules, seconds):
    write("f.yaml", {"rules": rules, "templates": SMALL})
    found = json.loads(run("simulate", "battle", "ann", "bo", "bo", "--pack", "f.yaml", "--games", 5, "--json").stdout)
    seconds = seconds or 40 * bundled()[2]["pace_percent"]["free-for-all"] / 100
    assert found["estimated_minutes"] == pytest.approx(found["turns"] * seconds / 60)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"players": 3}, "`normal` takes 2 fighters, not 3"),
        ({"mode": "team", "players": 5}, "4 or more fighters, in pairs, not 5"),
        ({"mode": "boss"}, "3 or more fighters, not 2"),
        ({"minutes": "10-7"}, "runs backwards"),
    ],
)
def test_a_published_time_must_be_for_a_game_that_can_be_played(run, change, said):
    published = {"mode": "normal", "players": 2, "minutes": "7-10", **change}
    write("r.yaml", {"rules": {"published_minutes": [published]}})
    told = run("odds", "template", "bruiser", "--pack", "r.yaml").stderr
    assert told.startswith("r.yaml:")
    assert "error[bad-rule]" in told
    assert said in told


def test_the_report_tells_of_idle_moves_idle_choices_stars_and_play_times(run):
    attacks = [
        {"cost": 0, "outcomes": [{"roll": "6+", "damage": 3}]},
        {"cost": 4, "outcomes": [{"roll": 20, "damage": 1, "drain": 1}]},
    ]
    flat = fighter("Flat", health=9, max_charge=4, attacks=attacks, difficulty=3)
    published = [{"mode": "normal", "players": 2, "minutes": "1-3"}, {"mode": "boss", "players": 3, "minutes": "4-6"}]
    rules = {"seconds_per_turn": 30, "published_minutes": published}
    rules["boss"] = {"handicap": [{"foes": 2, "health_percent": 30}]}
    write("base/pack.yaml", {"name": "Base", "game": "frenzy"})
    write("f/pack.yaml", {"name": "F", "extends": "../base", "rules": rules, "templates": [SMALL[0], flat]})
    (figures,) = json.loads(run("balance", "f", "--json").stdout)["packs"]
    ann, flat = figures["templates"]
    assert flat["basic_alone"] == pytest.approx(flat["win_rate"], abs=0.1)
    assert "hardly ever chosen. Its choices hardly matter" in flat["verdict"]
    assert [(each["difficulty"], each["win_rate"]) for each in figures["difficulties"]] == [
        (1, ann["win_rate"]),
        (3, flat["win_rate"]),
    ]
    assert "do not always bring more risk, and power is uneven" in figures["summary"][-1]
    assert (figures["health_spread"], figures["costs"], flat["decides"]) == (0, [2, 3, 4], False)
    # There is only one way to play Flat.
    assert flat["best_over_simple"] == pytest.approx(0.5, abs=0.04)
    assert ann["best_over_simple"] > 0.52
    assert [each["foes"] for each in figures["bosses"]] == [2]
    assert figures["bosses"][0]["wins_with_handicap"] < figures["bosses"][0]["wins"] - 0.1
    duel, boss = figures["play_times"]
    assert duel["minutes_at_duel_pace"] == pytest.approx(ann["turns"] / 2)
    assert boss["fitting_seconds_per_turn"] == pytest.approx(5 * 60 / boss["turns"])
    text = text_of("output/f/balance.pdf")
    assert all(each in text for each in (flat["verdict"], *figures["summary"], "Boss, 3 players", "4–6"))


def test_the_report_lists_every_cost_of_a_template_that_never_heals():
    rules = {"published_minutes": [], "boss": {"handicap": []}}
    write("base/pack.yaml", {"name": "Base", "game": "frenzy", "rules": rules})
    write("f/pack.yaml", {"name": "F", "extends": "../base", "templates": [{**SMALL[0], "healing": "never"}]})
    assert "0, 2 and 3" in " ".join(assess(generator.load("f")[0], RUNNER)["summary"])


def test_a_pack_with_nothing_to_measure_still_gets_its_report(run):
    write("w.yaml", {"game": "frenzy", "words": {"title": "Brawl"}})
    assert run("balance", "w.yaml").exit_code == 0
    assert "no templates or rules of its own" in text_of("output/w/balance.pdf")


def test_a_bad_colour_is_told_where_it_was_written(run):
    write("f.yaml", {"templates": [fighter(color="reed")]})
    result = run("balance", "f.yaml")
    assert result.exit_code == 1
    assert result.stderr.startswith("f.yaml:")


def test_the_limit_on_templates_says_that_it_counts_those_of_the_base(monkeypatch):
    monkeypatch.setattr("generator.limits.CONTESTANTS", 13)
    write("many/pack.yaml", {"name": "Many", "game": "frenzy", "templates": [template("One"), template("Two")]})
    with pytest.raises(generator.FaultError, match="these 2 templates and the 12 of their base are past the limit"):
        assess(generator.load("many")[0], RUNNER)
