import json
import re
from functools import cache
from itertools import permutations

import icepool
import pytest

import generator
from generator.engine.dice import ScriptedDice
from generator.engine.runner import Runner
from generator.games.frenzy.battle.modes import Table
from generator.games.frenzy.exact.duel import solve
from generator.games.frenzy.exact.moves import MoveOdds
from generator.games.frenzy.simulation import BattleTrial, Tally
from generator.games.frenzy.specials.effects import First
from tests.games.frenzy.fighters import ATTACKS, IDEAS, SPECIALS, fighter, gifted_with, loaded
from tests.games.frenzy.pausing import PausingBattle
from tests.support import EXAMPLES, codes, write

DUEL = EXAMPLES / "duel"


def test_the_reference_duel(run):
    answer = json.loads(run("odds", "duel", "slugger", "wasp", "--pack", DUEL, "--json").stdout)
    assert answer == {"a": "slugger", "b": "wasp", "a_wins": pytest.approx(0.701687, abs=5e-7)}


def test_a_changed_rule_changes_the_odds(run):
    write("dear/pack.yaml", {"name": "Dear", "extends": str(DUEL), "rules": {"healing_cost": 1}})
    assert (
        abs(json.loads(run("odds", "duel", "slugger", "wasp", "--pack", "dear", "--json").stdout)["a_wins"] - 0.7017)
        > 0.01
    )


def test_move_odds_agree_with_icepool(run):
    moves = json.loads(run("odds", "template", "wasp", "--pack", DUEL, "--json").stdout)["moves"]
    damage = 3 @ icepool.d20.map(lambda face: 4 * (face >= 8))
    recoils = 3 @ icepool.d20.map(lambda face: int(face <= 2))
    assert moves[2]["amounts"] == {str(each): pytest.approx(damage.probability(each)) for each in damage.outcomes()}
    expected = [damage.mean(), damage.sd(), damage.probability(0), 1 - recoils.probability(0)]
    assert [moves[2][key] for key in ("mean", "spread", "miss", "backfire")] == pytest.approx(expected)


def test_move_odds_say_when_they_leave_an_ability_out(run):
    assert "leave out its special ability" in run("odds", "template", "leech").output


def test_healing_odds():
    (boxer,), _ = loaded(fighter())
    assert MoveOdds.of(boxer.healing)[1:] == pytest.approx((3.25, 2.3848, 0.35, 0), abs=1e-4)


def test_h5_a_duel_that_nobody_can_end_is_half_a_win():
    wall = fighter(health=5, attacks=ATTACKS[:1], special={"when": "defend", "effects": [{"block": 9}]})
    (a, b), rules = loaded(wall, {**wall, "health": 9})
    assert solve(a, b, rules).a_wins == 0.5


def test_a_duel_too_large_to_solve_says_so_and_can_still_be_simulated(run):
    write("big.yaml", {"templates": [fighter("Big", health=99, max_charge=20, special=SPECIALS["burn"])]})
    result = run("odds", "duel", "big", "big", "--pack", "big.yaml")
    assert result.exit_code == 1
    assert "past the limit of 600,000" in result.stderr
    assert "playpress simulate battle big big" in result.stderr
    assert "50 simulated games" in run("simulate", "battle", "big", "big", "--pack", "big.yaml", "--games", 50).output


NAMES = [*SPECIALS, *IDEAS]


@pytest.mark.parametrize(("one", "other"), list(zip(NAMES[:17], NAMES[:15:-1], strict=True)))
def test_simulation_agrees_with_the_exact_odds_for_every_ability(one, other):
    pair, rules = loaded(*(gifted_with(name, health=8, max_charge=3) for name in (one, other)))
    trial = BattleTrial.of(Table.of(pair, rules))
    simulated = Tally(trial.table, Runner(jobs=1).run(trial, 4000)).rate(0, draw=0.5).rate
    assert simulated == pytest.approx(solve(*pair, rules).a_wins, abs=0.025)


def by_brute_force(table):
    """The chance of the one that starts, from the battle itself: every action, with every run of a d4."""

    def futures(battle, saved, action, faces=()):
        battle.restore(saved)
        battle.dice = ScriptedDice(faces)
        try:
            battle.apply(action)
        except ValueError:
            return [each for face in range(1, 5) for each in futures(battle, saved, action, (*faces, face))]
        return [(0.25 ** len(faces), key(battle))]

    def key(battle):
        if battle.outcome:
            return {(0,): 1.0, (1,): 0.0, (): 0.5}[battle.outcome.winners]
        found = (
            battle.to_act,
            battle.gamble and (True, battle.blow.again),
            battle.offer and (battle.acting.number, battle.offer.special, repr(battle.blow)),
            *((*f.tracks(foe)[:6], min(f.turns, 2), f.used) for f, foe in permutations(battle.fighters)),
        )
        if found not in names:
            # Text is far quicker to look up than these tuples.
            names[found] = str(len(names))
            battle._seats_left = battle._extra_turns = 99
            waiting.append((names[found], battle, battle.saved()))
        return names[found]

    names, moves, waiting = {}, {}, []
    # The last roll is for an ability at the start of the first turn.
    openings = [[*order, lucky, face] for order in ([4, 1], [1, 4]) for lucky in (1, 4) for face in (1, 4)]
    quick = sum(bool(each.values_of(First)) for each in table.templates) == 1
    starts = [key(PausingBattle(table, ScriptedDice(faces[2 * quick :]))) for faces in openings]
    while waiting:
        found, battle, saved = waiting.pop()
        battle.restore(saved)
        best = min if battle.to_act else max
        moves[found] = best, [futures(battle, saved, action) for action in battle.legal_actions()]
    values = dict.fromkeys(moves, 0.5)
    for _ in range(150):
        before = values.copy()
        for found, (best, actions) in moves.items():
            values[found] = best(sum(p * values.get(to, to) for p, to in each) for each in actions)
        if max(abs(values[found] - before[found]) for found in values) < 1e-10:
            break
    return sum(values[each] for each in starts) / 8


@cache
def on_a_d4(name):
    written = json.dumps(gifted_with(name)["special"]).replace('"1-10"', '"1-2"').replace('"face": 20', '"face": 4')
    special = json.loads(re.sub(r'"roll": "\d+\+"', '"roll": "3+"', written).replace('most": 4', 'most": 2'))
    attacks = [
        {"cost": 0, "outcomes": [{"roll": "3+", "damage": 1}]},
        {"cost": 1, "outcomes": [{"roll": 1, "recoil": 1}, {"roll": "3+", "damage": 3, "drain": 1}]},
    ]
    return gifted_with(
        name,
        health=3,
        max_charge=1,
        attacks=attacks,
        healing={"outcomes": [{"roll": "2+", "heal": 2}]},
        special=special,
    )


PAIRS = """block:rage counter:push reroll:sap burn:stun steal:push get-up:dying-blow get-up:burn leech:riposte
surge:jinx parry:blood-price fury:lucky-thief poison:stun shield:haste ambush:stone execute:smoke
wild:get-up envy:mimic bees:ransom"""


@pytest.mark.parametrize(("one", "other"), [pair.split(":") for pair in PAIRS.split()])
def test_the_solver_agrees_with_brute_force_over_the_battle_itself(one, other):
    rolls = {"weak": {"roll": 3}, "strong": {"roll": 4}}
    small = {"die": 4, "opening_roll": "3+", "healing_cost": 1, "resuscitation": rolls, "knocked_out": {"roll": 4}}
    pair, rules = loaded(on_a_d4(one), on_a_d4(other), rules=small)
    assert solve(*pair, rules).a_wins == pytest.approx(by_brute_force(Table.of(pair, rules)), abs=1e-7)


def faults(**fields):
    return generator.check(write("t.yaml", {"templates": [fighter(**fields)]}))


@pytest.mark.parametrize(
    ("special", "found"), [(None, ["no-damage"]), ("burn", ["no-damage"]), ("counter", []), ("blast", [])]
)
def test_a_template_must_be_able_to_deal_damage(special, found):
    attacks = [{"cost": 0, "outcomes": [{"roll": "2+", "drain": 1}]}]
    assert codes(faults(attacks=attacks, special=SPECIALS.get(special))) == found


@pytest.mark.parametrize(
    ("attack", "beaten"),
    [
        ({"cost": 3, "outcomes": [{"roll": "12+", "damage": 7}, {"roll": 1, "recoil": 3}]}, True),
        ({"cost": 3, "outcomes": [{"roll": "2-11", "damage": 7}, {"roll": 20, "recoil": 3}]}, True),
        ({"cost": 1, "rolls": 2, "outcomes": [{"roll": 20, "damage": 1}]}, True),
        ({"cost": 3, "outcomes": [{"roll": "12+", "damage": 7}]}, False),
        ({"cost": 2, "outcomes": [{"roll": "6+", "damage": 1, "drain": 1}]}, False),
    ],
    ids=["dearer", "other-faces", "other-rolls", "safer", "drains"],
)
def test_a_move_is_told_only_when_another_beats_it_in_every_way(attack, beaten):
    found = faults(attacks=[*ATTACKS[:2], attack])
    assert [(each.severity, each.code) for each in found] == [("warning", "beaten-move")] * beaten
