"""The three players of `--skill`."""

import json

import pytest

from generator.engine.dice import SeededDice
from generator.games.frenzy.battle.modes import MODES
from generator.games.frenzy.players.beginner import Beginner
from tests.games.frenzy.fighters import IDEAS, Script, fighter, gifted_with, table
from tests.games.frenzy.pausing import PausingBattle
from tests.support import write


def chosen(script):
    action = Beginner(script.battle.table)(script.battle)
    return (action.kind, action.move) if action.kind == "attack" else action.kind


# A turn is worth 1.5 by the basic attack, 1.17 by the second, and 1.8 by the third, which deals up to 12.
@pytest.mark.parametrize(
    ("health", "charge", "foe", "expected"),
    [
        (21, 2, 21, "charge"),
        (21, 3, 21, ("attack", 2)),
        (21, 2, 8, "charge"),
        (21, 2, 7, ("attack", 1)),
        (21, 2, 2, ("attack", 0)),
        (7, 3, 21, ("attack", 2)),
        (6, 3, 21, "heal"),
        (6, 3, 4, ("attack", 2)),
    ],
)
def test_simple_saves_for_its_best_attack_finishes_when_it_can_and_heals_below_a_third(health, charge, foe, expected):
    script = Script(fighter(health=21), fighter(health=21)).set(0, health, charge).set(1, foe)
    assert chosen(script) == expected


@pytest.mark.parametrize(("health", "expected"), [(8, "use"), (7, "decline")])
def test_simple_pays_health_for_an_ability_down_to_a_third(health, expected):
    script = Script(gifted_with("blood-price", health=21), fighter()).set(0, health).do("attack", 1, 0)
    assert chosen(script) == expected


@pytest.mark.parametrize("mode", MODES)
def test_simple_keeps_to_the_rules_in_every_mode(mode):
    names = ["blood-price", "push", "captain", *IDEAS][: 2 if mode == "normal" else 6]
    seating = table(*(gifted_with(each, health=9) for each in names), mode=mode)
    player = Beginner(seating)
    for seed in range(3):
        battle = PausingBattle(seating, SeededDice(seed))
        while not battle.outcome:
            action = player(battle)
            assert action in battle.legal_actions()
            battle.apply(action)


def test_each_template_can_have_its_own_skill(run):
    write("f.yaml", {"templates": [fighter("Ann", health=15, max_charge=4)]})

    def first_wins(skill):
        told = run("simulate", "battle", "ann", "ann", "--pack", "f.yaml", "--skill", skill, "--games", 600, "--json")
        return json.loads(told.stdout)["win_rates"][0]

    assert first_wins("best,random") > 0.6
    assert first_wins("random, simple") < 0.45
    assert first_wins("simple") == pytest.approx(0.5, abs=0.07)


@pytest.mark.parametrize(
    ("skill", "said"),
    [("best,simple", "each of the 4 templates, not 2"), ("best,best,simple,best", "same skill"), ("god", "'god'")],
)
def test_skills_that_do_not_fit_the_table_are_refused(run, skill, said):
    result = run("simulate", "battle", *["bruiser"] * 4, "--mode", "squad-b", "--skill", skill)
    assert result.exit_code == 2
    assert said in result.stderr
