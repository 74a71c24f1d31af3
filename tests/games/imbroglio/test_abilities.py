"""Frequencies, targets and effects, in play and in words."""

import pytest

import generator
from generator.games.imbroglio.fight.abilities import FREQUENCIES
from generator.games.imbroglio.fight.effects import Effect
from generator.games.imbroglio.views.heroes import _action_view
from generator.read.phrases import Wording
from tests.games.imbroglio.skirmish import (
    BLANK,
    HIT,
    act,
    action,
    blows,
    bundled,
    fighter,
    foe,
    staged,
    uses,
    wait,
    where,
)


@pytest.mark.parametrize(
    ("frequency", "next_turn", "next_fight"), [("turn", 1, 1), ("encounter", 0, 1), ("game", 0, 0)]
)
def test_p3_an_action_comes_back_as_often_as_its_frequency_says(frequency, next_turn, next_fight):
    hero = fighter(action({"heal": 1}, frequency=frequency))
    fight = staged("H.M", [hero], [foe()])
    act(fight)
    wait(fight)
    assert (len(uses(fight)), len(uses(staged("H.M", [hero], [foe()])))) == (next_turn, next_fight)


@pytest.mark.parametrize(
    ("target", "reach", "expected"),
    [
        ("monster", "melee", ["A", "D"]),
        ("monster", "sight", ["A", "B", "D"]),
        ("blast", "sight", ["AD", "B", "DA"]),
        ("monsters", "melee", ["AD"]),
        ("monsters", "sight", ["ABD"]),
    ],
)
def test_p3_single_and_area_attacks_have_these_targets(target, reach, expected):
    hero = fighter(action({"attack": {"score": "magic"}}, target=target, range=reach))
    fight = staged("HM.MXM M.....", [hero], [foe()] * 4)
    assert ["".join(each.name[-1] for each in use.targets) for use in uses(fight)] == expected


def test_p15_an_ability_may_change_the_dice_and_each_target_is_rolled_for():
    cleave = action({"attack": {"score": "melee", "bonus": 1}}, target="monsters")
    fight = staged("MHM", [fighter(cleave)], [foe()] * 2, HIT, HIT, HIT, BLANK)
    act(fight)
    assert [each.life for each in fight.monsters] == [1, 2]


def test_p3_h8_a_spin_kills_on_any_hit_unless_armor_absorbs_it():
    spin = action({"kill": {"score": "melee"}}, target="monsters")
    fight = staged("MHM .M.", [fighter(spin)], [foe(life=9), foe(armor=1), foe()], HIT, HIT, BLANK)
    act(fight)
    assert [(each.name, each.life, each.armor) for each in fight.monsters] == [("Rat B", 3, 0), ("Rat C", 3, 0)]


def test_p3_a_heal_reaches_those_in_range_and_stops_at_their_score():
    party = [fighter(action({"heal": 3}, target="heroes"), left=1), fighter(left=5), fighter(left=1)]
    fight = staged("H.HXH.M", party, [foe()])
    act(fight)
    assert [hero.life for hero in fight.heroes] == [4, 6, 1]


def test_a_heal_in_an_attack_is_for_the_attacker_once():
    drain = action({"attack": {"score": "melee"}}, {"heal": 1}, target="monsters")
    fight = staged("MHM", [fighter(drain, left=1)], [foe()] * 2, BLANK, BLANK)
    act(fight)
    assert fight.hero.life == 2


def test_p20_a_taunt_draws_a_monster_past_a_nearer_hero_until_it_wears_off():
    fight = staged("H...MH", [fighter(action({"taunt": 2})), fighter(name="Bo")], [foe(speed=1)])
    act(fight)
    wait(fight, 4)
    assert (where(fight), blows(fight)) == ("c1", [])
    fight = staged("H...MH", [fighter(action({"taunt": 1})), fighter(name="Bo")], [foe(speed=1)])
    act(fight)
    wait(fight, 4)
    assert blows(fight) == [("Rat A", "Bo")]


def test_p20_a_taunted_shooter_does_not_flee():
    fight = staged("HM....", [fighter(action({"taunt": 1}))], [foe(style="ranged", speed=3)])
    act(fight)
    wait(fight)
    assert (where(fight), blows(fight)) == ("b1", [("Rat A", "Ann")])


def test_p20_a_slow_takes_speed_for_so_many_turns():
    fight = staged("H........M", [fighter(action({"slow": {"by": 2, "turns": 2}}))], [foe(speed=3)])
    act(fight)
    assert [wait(fight) or where(fight) for _ in range(3)] == ["i1", "h1", "e1"]


@pytest.mark.parametrize(
    ("first", "then", "kept"),
    [((4, 1), (1, 3), (4, 1)), ((1, 3), (4, 1), (4, 1)), ((2, 3), (2, 1), (2, 3)), ((2, 1), (2, 3), (2, 3))],
)
def test_a_monster_keeps_the_stronger_slow_or_of_equals_the_longer(first, then, kept):
    slows = ({"slow": {"by": by, "turns": turns}} for by, turns in (first, then))
    fight = staged("H........M", [fighter(action(*slows))], [foe(speed=3)])
    act(fight)
    assert (fight.monsters[0].slowed_by, fight.monsters[0].slowed_turns) == kept


@pytest.mark.parametrize(
    ("picture", "square"), [("HM...", "d1"), ("HM.X.", "c1"), ("MH", "a1"), ("H.. .M. ...", "c3"), ("HM ..", "b1")]
)
def test_a_push_goes_straight_away_until_something_stops_it(picture, square):
    fight = staged(picture, [fighter(action({"push": 2}))], [foe()])
    act(fight)
    assert where(fight) == square


def test_boosts_do_not_add_up_and_end_with_the_fight():
    hero = fighter(*(action({"boost": {"score": "melee", "by": by}}, name=str(by)) for by in (1, 3)))
    fight, scores = staged("H.M", [hero], [foe()]), []
    for name in "1131":
        act(fight, name)
        wait(fight)
        scores.append(fight.hero.scores["melee"])
    assert (scores, hero.scores["melee"]) == ([2, 2, 4, 4], 1)


def test_the_words_come_from_the_data():
    wording = Wording(generator.load("imbroglio")[0])
    net = action({"kill": {"score": "ranged", "bonus": -1}}, {"slow": {"by": 4, "turns": 2}}, {"heal": 1})
    assert " ".join(_action_view(net, wording, None).text.replace("*", "").split()) == (
        "A monster in sight: Ranged attack, −1 die. Any damage kills. Slow it by 4 for 2 turns. You heal 1 life."
    )


def test_the_ready_made_heroes_have_every_effect_and_frequency():
    actions = [each for build in bundled()[1] for each in build.hero().actions]
    assert {effect.name for each in actions for effect in each.effects} == set(Effect.known)
    assert {each.frequency for each in actions} == set(FREQUENCIES)
