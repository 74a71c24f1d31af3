"""Heroes, abilities, boards and decks: their checks, and their pieces."""

import re

import pytest

import generator
from generator.diagnostics import Report
from generator.games.imbroglio.fight.arena import Arena
from generator.games.imbroglio.fight.roster import ready_heroes
from generator.games.loading import read_playable
from tests.support import EXAMPLES, monster, quest, text_of, write

ROWS = ["MMMMMM", "MMMMMM", "......", "HHHHHH"]
JAB = {"name": "Jab", "effects": [{"attack": {"score": "melee", "bonus": 1}}]}


def hero(**fields):
    scores = {"melee": 4, "ranged": 1, "magic": 1, "defense": 2, "will": 2, "speed": 3, "life": 6}
    return {"heroes": [{"name": "Ann", **scores, "abilities": ["swordplay"], **fields}]}


def ability(*actions, **fields):
    return {"abilities": [{"name": "Boxing", "actions": list(actions) or [JAB], **fields}]}


def board(*rows):
    return {"boards": [{"name": "Pit", "rows": list(rows)}]}


def faults(content):
    """Those of the rules, each with its line."""
    report = Report()
    try:
        read_playable([write("p.yaml", content)], report)
    except generator.FaultError:
        assert report.failed
    return [(each.severity, each.code, each.place.source.strip(" -"), each.message) for each in report.diagnostics]


def assert_fault(content, code, line, figure, severity="error"):
    (found,) = faults(content)
    assert found[:3] == (severity, code, line)
    assert figure in found[3]


@pytest.mark.parametrize(
    ("fields", "code", "line", "figure"),
    [
        ({"life": 8}, "over-budget", "name: Ann", "21 points, and a hero has 19"),
        ({"melee": 6, "speed": 1}, "score-out-of-range", "melee: 6", "from 1 to 5"),
        ({"life": 4}, "score-out-of-range", "life: 4", "from 5 to 10"),
    ],
)
def test_p1_h1_a_hero_keeps_to_the_budget_the_floors_and_the_ceilings(fields, code, line, figure):
    assert_fault(hero(**fields), code, line, figure)


@pytest.mark.parametrize(
    ("picks", "code", "figure"),
    [
        (["archery"], "missing-prerequisite", "needs ranged 3, and this hero has 1"),
        (["swordplay", "grit", "marching-songs", "fury"], "too-many-abilities", "4 abilities, and may pick 3"),
        (["swordply"], "unknown-ability", "`swordply`"),
        (["grit", "Grit"], "bad-value", "picked twice"),
    ],
)
def test_p2_a_hero_picks_three_abilities_whose_prerequisites_they_meet(picks, code, figure):
    assert_fault(hero(abilities=picks, life=7, speed=2), code, picks[-1], figure)


def test_a_rule_that_breaks_the_games_heroes_is_blamed():
    assert_fault({"rules": {"hero": {"points": 18}}}, "over-budget", "points: 18", "19 points")


@pytest.mark.parametrize(
    ("requires", "line", "figure"),
    [({"magic": 6}, "magic: 6", "ceiling is 5"), ({"melee": 5, "magic": 5, "will": 2}, "requires:", "20 points")],
)
def test_an_ability_that_no_legal_hero_can_take(requires, line, figure):
    assert_fault(ability(requires=requires), "unreachable-ability", line, figure)


def test_p3_an_ability_gives_up_to_three_actions_each_with_a_target_that_suits():
    assert_fault(ability(*({**JAB, "name": name} for name in "ABCD")), "too-many-actions", "name: D", "most is 3")
    assert_fault(ability({**JAB, "target": "hero"}), "bad-effect", "target: hero", "`attack` is done to monsters")


@pytest.mark.parametrize(
    ("rare", "weaker"),
    [
        ({"effects": [{"attack": {"score": "melee"}}]}, True),
        ({}, True),
        ({"target": "monsters"}, False),
        ({"range": "sight"}, False),
        ({"effects": JAB["effects"] * 2}, False),
        ({"effects": [{"kill": {"score": "melee"}}]}, False),
    ],
)
def test_p3_the_rarer_action_should_be_the_stronger(rare, weaker):
    found = faults(ability(JAB, {**JAB, "frequency": "game", **rare}))
    assert [each[:3] for each in found] == [("warning", "rarer-is-weaker", "frequency: game")] * weaker


@pytest.mark.parametrize(
    ("rows", "line", "figure"),
    [
        (["MMMMM.", *ROWS[1:]], "rows:", "11 starting spots, and a fight can hold 12"),
        ([*ROWS[:3], "HHHH.."], "rows:", "4 red-zone squares"),
        ([*ROWS, "XXXXXX", "X..XXX"], "X..XXX", "2 squares, starting at b6"),
        ([*ROWS, "HHH"], "HHH", "3 squares, and others have 6"),
    ],
)
def test_h6_a_board_has_room_for_everyone_and_a_way_to_every_square(rows, line, figure):
    assert_fault(board(*rows), "bad-board", line, figure)


def test_p11_a_draw_must_not_outnumber_the_token_colours():
    alone = {"game": "imbroglio", "replaces": ["monsters", "quests"]}
    assert faults({**alone, "monsters": [monster(challenge=42, count=99)]}) == []
    assert faults({**alone, "monsters": [monster(challenge=10, count=12)]}) == []
    assert_fault({**alone, "monsters": [monster(challenge=41, count=13)]}, "too-many-monsters", "challenge: 41", "492")
    assert_fault({"monsters": [monster(challenge=10, count=8)]}, "too-many-monsters", "challenge: 10", "280")


def test_p9_a_deck_must_reach_the_largest_partys_challenge():
    small = {"monsters": [monster(count=4)], "quests": [quest(monsters=["rat"], players="1-2")]}
    assert faults(small) == []
    small["quests"][0]["players"] = "1-3"
    assert_fault(small, "deck-too-small", "monsters:", "200 challenge, short of the 300")


def test_a_pack_with_only_a_game_has_its_board_and_plays_with_its_heroes():
    write("p/pack.yaml", {"name": "P", "game": "imbroglio", "monsters": [monster()]})
    (pack,) = generator.load("p")
    assert (list(pack.records["boards"]), pack.records["heroes"]) == (["the-undercroft"], {})
    assert [len(build.abilities) for build in ready_heroes(pack).values()] == [3] * 6
    assert generator.check("p", EXAMPLES / "crypt") == []


def test_a_packs_own_board_is_the_one_played_on():
    assert Arena.of(generator.load(write("b.yaml", board(*ROWS)))[0]).board.rows == tuple(ROWS)


def test_a_card_and_its_heros_sheet_print_the_same_action(games):
    said = "Spin Once a quest Each monster next to you: Melee attack, −1 die. Any damage kills."
    assert said in text_of(games / "imbroglio/abilities.pdf")
    assert re.search(
        r"Spin \d Each monster next to you: \d melee dice. Any damage kills.", text_of(games / "imbroglio/heroes.pdf")
    )


def test_the_plainest_and_the_largest_pieces_fit():
    wide = ["M" * 16] * 3 + ["." * 16] * 16 + ["H" * 16]
    content = {**hero(life=40, abilities=[]), **ability(), **board(*wide)}
    rules = {"hero": {"points": 60, "life_ceiling": 40}}
    generator.build(write("p.yaml", {**content, "rules": rules}), only=["heroes", "abilities", "boards"])
    assert "pick a free one by lot" in text_of("output/p/boards.pdf")


def test_h11_an_invincible_monsters_card_says_so_in_place_of_its_life():
    generator.build(write("m.yaml", {"monsters": [monster(invincible=True)]}))
    assert "Rat 50 Invincible Colour token" in text_of("output/m/monsters.pdf")


def test_one_of_a_kind_is_named_in_the_singular(run):
    summary = run("build", write("p.yaml", {**hero(), **ability()})).stdout
    assert ("1 hero " in summary, "1 ability " in summary) == (True, True)
    assert run("schema", "ability").stdout == run("schema", "abilities").stdout != ""
