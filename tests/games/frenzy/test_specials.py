import re
from functools import cache
from pathlib import Path

import pytest
import yaml

import generator
from generator.engine.dice import SeededDice
from generator.engine.play import Log, RandomPlayer, play
from generator.games.frenzy.battle.choices import standing_actions
from generator.games.frenzy.battle.modes import MODES, Table
from generator.games.frenzy.battle.narration import narrate
from generator.games.frenzy.battle.turns import Battle
from generator.games.frenzy.players.tactician import Tactician
from generator.games.frenzy.players.weighing import worth_using
from generator.games.frenzy.simulation import BattleTrial
from generator.read.phrases import Wording
from tests.games.frenzy.fighters import IDEAS, MARKS, Script, fighter, gifted_with, loaded, table
from tests.games.frenzy.pausing import PausingBattle
from tests.support import ROOT, codes, page_texts, write

F = fighter()


def faults(special, **fields):
    return codes(generator.check(write("t.yaml", {"templates": [fighter(special=special, **fields)]})))


def test_a_fighter_gets_up_once_which_ends_the_attack_and_earns_nothing():
    game = Script(F, gifted_with("get-up")).set(0, charge=3).set(1, health=3).hit(1, 10, move=2)
    assert (game.tracks, game.battle.to_act) == ([(20, 0), (2, 0)], 1)
    assert game.idle().hit(1).battle.outcome.winners == (0,)


def test_half_of_all_the_damage_dealt_is_healed():
    game = Script(gifted_with("leech"), F).set(0, health=5, charge=3).hit(1, 10, 2, 10, move=2)
    assert game.tracks == [(9, 0), (12, 0)]


@pytest.mark.parametrize(("face", "charges"), [(19, [0, 3]), (20, [2, 1])])
def test_stealing_on_a_20(face, charges):
    game = Script(gifted_with("lucky-thief"), F).set(1, charge=3).hit(1, face)
    assert [charge for _, charge in game.tracks] == charges


def test_striking_back_at_a_miss():
    assert Script(F, gifted_with("riposte")).hit(1, 2).tracks == [(19, 0), (20, 0)]
    assert Script(F, gifted_with("riposte")).hit(1, 10).tracks == [(20, 0), (18, 0)]


def test_a_defender_chooses_in_the_middle_of_an_attack_and_declining_keeps_the_use():
    game = Script(F, gifted_with("parry")).set(0, charge=3).hit(1, 10, move=2)
    assert (game.battle.to_act, game.kinds) == (1, {"use", "decline"})
    game.do("decline", move=0, rolls=[10]).do("use", move=0, rolls=[10])
    assert (game.tracks, game.battle.offer) == ([(20, 0), (12, 0)], None)
    assert [each["amount"] for each in game.log.of("damage")] == [4, 0, 4]


def test_the_enemy_chooses_whether_to_shake_off_the_bees():
    game = Script(gifted_with("bees"), F).hit(1).idle().hit(1).do("charge")
    assert (game.battle.to_act, worth_using(game.battle, game.battle.offer)) == (1, True)
    assert game.do("use", move=2).idle().tracks[1] == (13, 0)
    assert faults({"when": "turn-end", "may": "enemy", "effects": [{"heal": 1}]}) == ["bad-effect"]


def test_a_power_is_not_offered_without_the_charge_to_spend():
    assert Script(gifted_with("surge"), F).hit(1).battle.offer is None
    assert Script(gifted_with("surge"), F).set(0, charge=1).hit(1).do("use", move=0).tracks == [(20, 0), (16, 0)]


def test_marks_stop_at_the_most_and_amounts_come_before_effects():
    game = Script(F, gifted_with("fury"))
    for _ in range(3):
        game.hit(1).do("charge")
    assert game.idle().hit(0).idle().hit(0).tracks[0] == (14, 0)
    assert Script(F, gifted_with("shield")).hit(1).idle().hit(1).tracks[1] == (18, 0)


def test_a_dying_blow_can_leave_nobody_standing():
    game = Script(F, gifted_with("dying-blow")).set(0, health=2).set(1, health=1).hit(1, 10, 11)
    assert game.battle.outcome.winners == ()


def test_abilities_of_one_moment_share_a_roll():
    assert Script(gifted_with("wild"), F).do("charge", rolls=[11]).tracks == [(20, 1), (19, 0)]


def test_another_turn():
    assert [Script(gifted_with("haste"), F).hit(1, face).battle.to_act for face in (19, 20)] == [1, 0]


def test_an_aura_helps_allies_and_a_guard_takes_their_wounds():
    game = Script(F, F, gifted_with("captain"), F, mode="team").hit(1).hit(0).do("use", move=1)
    assert [health for health, _ in game.tracks] == [20, 17, 19, 20]


def test_a_mimic_has_the_abilities_of_the_next_enemy():
    seating = table(gifted_with("riposte"), gifted_with("mimic"), gifted_with("fury"))
    assert (seating.templates[1].specials, seating.templates[1].marks) == (seating.templates[2].specials, "rage")


@cache
def every_idea():
    """Under one ruleset, so that the modes share their solved duels."""
    return loaded(*(gifted_with(name, health=6, max_charge=3) for name in IDEAS))


@pytest.mark.parametrize("mode", MODES)
def test_every_idea_plays_to_an_end_in_every_mode(mode):
    dice, wording = SeededDice(mode), Wording(generator.load("frenzy")[0])
    (templates, rules), count = every_idea(), 2 if mode == "normal" else 4

    def watched(battle):
        assert all(each.standing == (each.health > 0) for each in battle.fighters) or battle.offer
        assert {battle.table.seats[action.fighter] for action in battle.legal_actions()} == {battle.to_act}
        action = player(battle)
        assert action in battle.legal_actions()
        return action

    for start in range(0, len(IDEAS), count):
        seating = Table.of((templates * 2)[start:][:count], rules, mode)
        for player in [RandomPlayer(dice)] * 3 + [Tactician(seating)]:  # noqa: B007
            ending = play(battle := PausingBattle(seating, dice, log := Log()), [watched] * 4)
            standing = {each.side for each in battle.fighters if each.standing}
            assert ending.cause in ("points", "time") or set(ending.winners) == standing
            assert f"after {battle.turns} turns" in narrate(battle, log, wording)[-1]


def test_the_simulated_player_saves_a_single_use_for_a_large_blow():
    def answer(move):
        game = Script(fighter(max_charge=3), gifted_with("parry", max_charge=3)).set(0, charge=2).hit(1, 15, move=move)
        return Tactician(game.battle.table)(game.battle).kind

    assert (answer(0), answer(1)) == ("decline", "use")


@pytest.mark.parametrize(("health", "worth"), [(20, False), (3, True)])
def test_without_a_solved_duel_a_power_is_weighed(health, worth):
    special = {**IDEAS["surge"], "effects": [{"spend": 1}, {"bonus": 1}]}
    battle = Script(fighter(special=special), F).set(0, charge=1).set(1, health=health).hit(1).battle
    assert worth_using(battle, battle.offer) == worth


@pytest.mark.parametrize(("mode", "worth"), [("free-for-all", False), ("boss", True)])
def test_a_bosss_turn_is_worth_more_than_anothers(mode, worth):
    hypnotist = fighter(special={"when": "hit", "may": True, "effects": [{"spend": 1}, "stun"]})
    battle = Script(F, hypnotist, F, mode=mode).idle().set(1, charge=1).hit(0).battle
    assert worth_using(battle, battle.offer) == worth


def test_the_short_keys_mean_the_same_as_if():
    rule = {"when": "strike", "effects": [{"bonus": 1}]}
    forms = [{"roll": "5+", "health_at_most": 8}, {"if": {"roll": "5+", "health": "1-8"}}]
    templates, _ = loaded(*(fighter(special={**rule, **each}) for each in forms))
    wording = Wording(generator.load("frenzy")[0])
    assert templates[0].special_texts(wording) == templates[1].special_texts(wording)


@pytest.mark.parametrize(
    ("special", "found"),
    [
        ("{when: hit, if: {face: 20}, effects: [stun]}", "bad-effect"),
        ("{when: turn-start, effects: [{heal: {of: damage}}]}", "bad-effect"),
        ("{when: fall, effects: [{rise: 3}]}", "bad-effect"),
        ("{when: turn-end, effects: [again]}", "bad-effect"),
        ("{when: hit, effects: [{mark: 1}]}", "bad-effect"),
        ("{when: battle-start, may: true, effects: [first]}", "bad-effect"),
        ("{when: rolled, if: {face: 21}, effects: [stun]}", "roll-off-die"),
        ("{when: hit, if: {health: 8-1}, effects: [stun]}", "bad-roll"),
        ("{when: hit, roll: 5, if: {roll: 6}, effects: [stun]}", "duplicate-field"),
        ("{when: hit, if: {helth: 5}, effects: [stun]}", "unknown-field"),
        ("{when: hit, if: {health: 21+}, effects: [stun]}", "idle-special"),
        ("{when: hit, if: {cost: 4}, effects: [stun]}", "idle-special"),
        ("{when: strike, if: {face: 1}, effects: [stun]}", "idle-special"),
        ("{when: hit, effects: [{spend: 11}, stun]}", "idle-special"),
    ],
)
def test_a_senseless_ability_is_told(special, found):
    assert faults(yaml.safe_load(special)) == [found]


def test_the_manuals_examples_are_sound():
    cells = re.findall(r"\| `(\[?\{when.*)` \|", (ROOT / "docs" / "frenzy-templates.md").read_text(encoding="utf-8"))
    marks = {**MARKS, "most": 3}
    templates = [
        fighter(f"F{n}", special=yaml.safe_load(each), marks=marks if "mark" in each else None)
        for n, each in enumerate(cells)
    ]
    assert len(templates) >= 20
    assert generator.check(write("t.yaml", {"templates": templates})) == []


def test_the_sheet_and_tonights_game_carry_all_of_it():
    special = [{**IDEAS["parry"], "uses": 2}, *IDEAS["poison"], {"when": "hit", "effects": ["stun", {"burn": 2}]}]
    pack = write("p.yaml", {"templates": [fighter(special=special, marks={"name": "venom", "most": 3})]})
    generator.build(pack, players=3)
    text = " ".join(page_texts(next(Path("output").rglob("*.pdf"))))
    for words in (
        "would damage you: if you choose, take no damage. Up to 2 times.",
        "2. After your attack deals damage: give that enemy 1 venom.",
        "deal X damage to that enemy, where X is that enemy’s venom.",
        "Count venom with coins or markers on a drawing, up to 3.",
    ):
        assert words in text
    assert re.findall(r"(\d)\. (?:When|After|As)", text) == ["1", "2", "3", "4"]


@pytest.mark.parametrize(("health", "told"), [(20, 0), (10, 1)])
def test_the_log_leaves_out_an_ability_that_did_nothing(health, told):
    game = Script(gifted_with("leech"), F).set(0, health=health).hit(1)
    assert len(game.log.of("special")) == told


@pytest.mark.parametrize("skill", ["random", "simple", "best"])
def test_a_battle_goes_the_same_way_whether_it_pauses_or_asks_on_the_spot(skill):
    gifted = (gifted_with(name, health=8, max_charge=3) for name in ("surge", "parry", "ransom", "captain"))
    trial = BattleTrial.of(table(*gifted, mode="team"), skills=[skill])
    for seed in range(8):
        play(PausingBattle(trial.table, SeededDice(seed), paused := Log()), trial.players)
        play(Battle(trial.table, SeededDice(seed), trial.players, direct := Log()), trial.players)
        assert direct.events == paused.events


@pytest.mark.parametrize(("mode", "fighters"), [("normal", 2), ("boss", 3)])
def test_a_fighter_without_healing_is_never_offered_it(mode, fighters):
    def offered(first):
        battle = PausingBattle(table(first, *[F] * (fighters - 1), mode=mode), SeededDice(1))
        battle.fighters[0].health, battle.fighters[0].charge = 1, 10
        return {each.kind for each in standing_actions(battle, battle.fighters[0])}

    assert offered(F) - offered(fighter(healing="never")) == {"heal"}


def test_an_ability_that_follows_healing_needs_some():
    assert faults({"when": "healing", "effects": [{"charge": 1}]}, healing="never") == ["idle-special"]
