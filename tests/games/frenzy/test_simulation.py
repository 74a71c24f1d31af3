import json
from dataclasses import replace
from pathlib import Path

import pytest

import generator
from generator.engine.dice import SeededDice
from generator.engine.play import Log, RandomPlayer, play
from generator.engine.runner import Runner
from generator.games.frenzy.battle.modes import MODES
from generator.games.frenzy.battle.narration import narrate
from generator.games.frenzy.exact.duel import solve
from generator.games.frenzy.players.plans import Plan
from generator.games.frenzy.players.tactician import Tactician
from generator.games.frenzy.simulation import BattleTrial, Tally
from generator.read.phrases import Wording
from tests.games.frenzy.fighters import SPECIALS, Script, fighter, table
from tests.games.frenzy.pausing import PausingBattle
from tests.support import EXAMPLES, codes, text_of, write

DUEL = EXAMPLES / "duel"
GIFTED = [fighter(name, health=9, max_charge=6, special=special) for name, special in SPECIALS.items()]


def seated(mode, start=0):
    return table(*(GIFTED * 2)[start : start + (2 if mode == "normal" else 6)], mode=mode)


def assert_invariants(battle):
    for each in battle.fighters:
        assert 0 <= each.health <= each.template.health
        assert 0 <= each.charge <= each.template.max_charge
        assert each.standing == (each.health > 0)
        assert each.standing or not (each.burn or each.stunned)
    if battle.table.mode.bench:
        assert len([each for each in battle.fighters if each.standing and not each.benched]) == 2
    assert battle.table.mode.party or len({each.side for each in battle.fighters if each.standing}) > 1
    assert {battle.table.seats[action.fighter] for action in battle.legal_actions()} == {battle.to_act}


@pytest.mark.parametrize("mode", MODES)
def test_random_play_holds_the_invariants_always_ends_and_can_be_told(mode):
    dice, wording = SeededDice(mode), Wording(generator.load("frenzy")[0])

    def watched(battle):
        assert_invariants(battle)
        return RandomPlayer(dice)(battle)

    for seating in (seated(mode, start) for start in (0, 4, 8)):
        for _ in range(4):
            ending = play(battle := PausingBattle(seating, dice, log := Log()), [watched] * 6)
            standing = {each.side for each in battle.fighters if each.standing}
            assert ending.cause in ("points", "time") or set(ending.winners) == standing
            assert f"after {battle.turns} turns" in narrate(battle, log, wording)[-1]


@pytest.mark.parametrize("mode", MODES)
def test_the_simulated_player_plays_legally_and_beats_random_play(mode):
    count = 2 if mode == "normal" else 4
    seating, dice = table(*[fighter(health=12, max_charge=6)] * count, mode=mode), SeededDice(1)
    tactician, random = Tactician(seating), RandomPlayer(dice)

    def legal(battle):
        action = tactician(battle)
        assert action in battle.legal_actions()
        return action

    # One against three in a free-for-all has least say in the result, so it takes most games to show.
    games = 1000 if mode == "free-for-all" else 100

    def rate(player):
        players = [player if seating.sides[seat] == 0 else random for seat in range(count)]
        return Tally(seating, Runner(jobs=1).run(BattleTrial(seating, players), games)).rate(0).rate

    assert rate(legal) > rate(random) + 0.1


def test_the_simulated_player_wins_45_percent_against_perfect_play():
    seating = table(fighter(), fighter())
    perfect = Tactician(seating)
    perfect._plans[1, 0] = Plan(solve(*seating.templates, seating.rules, 1e-12).policies[1], 1, 1)
    games = Runner(jobs=1).run(BattleTrial(seating, [Tactician(seating), perfect]), 3000)
    assert Tally(seating, games).rate(0).low > 0.45


def test_the_simulated_player_finishes_the_weak_heals_when_low_and_helps():
    sturdy = fighter(health=14, max_charge=6, healing={"outcomes": [{"roll": "2+", "heal": 12}]})
    game = Script(sturdy, sturdy, sturdy, sturdy, mode="team")
    player = Tactician(game.battle.table)
    assert player(game.set(3, 2).battle)[:3] == ("attack", 0, 3)
    assert player(game.set(3, 14).set(0, 2, 3).battle).kind == "heal"
    game.set(0, 14).idle().floor(0).set(2, charge=3)
    assert player(game.battle).kind == "resuscitate"


def test_a_seed_gives_the_same_games_whatever_the_jobs():
    trial = BattleTrial.of(table(*GIFTED[:3]))
    alone = Runner(5, jobs=1).run(trial, 110)
    assert Runner(5, jobs=2, patience=0).run(trial, 110) == alone
    assert replace(Runner(5, jobs=1), seed=6).run(trial, 110) != alone


def test_simulate_battle(run):
    found = json.loads(
        run("simulate", "battle", "slugger", "wasp", "--pack", DUEL, "--games", 3000, "--seed", 3, "--json").stdout
    )
    assert (found["games"], found["seed"], sum(found["win_rates"]) + found["draws"]) == (3000, 3, pytest.approx(1))
    assert found["intervals"][0][0] < 0.701687 < found["intervals"][0][1]
    assert found["estimated_minutes"] == pytest.approx(found["turns"] * 19 / 60)
    assert sum(found["losses"].values()) == pytest.approx(1)


def test_the_drinking_layer_changes_no_result(run):
    write("f.yaml", {"templates": GIFTED[:1]})
    plain, merry = (
        json.loads(
            run("simulate", "battle", "block", "block", "--pack", "f.yaml", "--games", 30, "--json", *more).stdout
        )
        for more in ([], ["--mode", "drinking"])
    )
    assert min(merry.pop("sips")) > 1
    assert merry == plain


def test_a_log_can_be_followed():
    game = Script(fighter("Ann"), fighter("Bo")).hit(1, 3).set(1, charge=2).set(0, 5).hit(0, 11, move=1)
    assert narrate(game.battle, game.log, Wording(generator.load("frenzy")[0]))[3:] == [
        "",
        "[Ann: 20 health, 0 charge; Bo: 20 health, 0 charge]",
        "Ann uses its basic attack on Bo.",
        "  Rolls 3. No effect.",
        "",
        "[Ann: 20 health, 0 charge; Bo: 20 health, 0 charge]",
        "Bo uses its 2-charge attack on Ann.",
        "  Rolls 11.",
        "  Ann takes 7 damage, capped at the 5 health that it had left.",
        "  Ann is knocked out.",
        "  Bo gains charge, and has 1.",
        "",
        "Bo wins after 2 turns.",
    ]


@pytest.mark.parametrize(
    "arguments", ["odds duel bruiser lech", "simulate battle bruiser", "odds template bruiser --pack imbroglio"]
)
def test_wrong_usage(run, arguments):
    assert run(*arguments.split()).exit_code == 2


def test_a_pack_with_errors_is_not_played(run):
    write("f.yaml", {"templates": [fighter(max_charge=2)]})
    assert "cost-above-max-charge" in run("odds", "template", "boxer", "--pack", "f.yaml").stderr


def test_every_ability_is_worded_on_its_sheet():
    generator.build(write("f.yaml", {"templates": GIFTED}))
    text = text_of("output/f/templates.pdf")
    for said in (
        "roll it again",
        "each of its next 2 turns",
        "loses its next turn",
        "steal up to 2 charge",
        "every enemy",
    ):
        assert said in text
    assert "on 10–20 deal 2 more damage; otherwise lose 2 health" in text


def small_packs():
    old, rules = fighter("Old", health=9, max_charge=4), {"boss": {"handicap": []}}
    write("base/pack.yaml", {"name": "Base", "game": "frenzy", "rules": rules, "templates": [old]})
    own = [fighter("Fair", health=9, max_charge=4), fighter("Giant", health=18, max_charge=4)]
    write("new/pack.yaml", {"name": "New", "extends": "../base", "templates": own})
    return "new"


def test_deep_check_tells_of_lopsided_matchups_only():
    assert generator.check(small_packs()) == []
    found = generator.check("new", deep=True)
    assert codes(found) == ["lopsided-matchup"] * 2
    assert all("Giant" in each.full_message and "95% interval" in each.message for each in found)


def test_balance_plays_a_packs_own_against_its_bases(run, monkeypatch):
    monkeypatch.setattr("generator.games.frenzy.balance.play_times.GAMES", 24)
    result = run("balance", small_packs(), "--json")
    (figures,) = json.loads(result.stdout)["packs"]
    assert figures == json.loads(Path("output/new/balance.json").read_bytes())
    fair, giant = figures["templates"]
    assert fair["matchups"]["old"]["win_rate"] == pytest.approx(0.5, abs=0.03)
    assert fair["matchups"]["giant"]["win_rate"] == pytest.approx(1 - giant["matchups"]["fair"]["win_rate"])
    assert (fair["win_rate"], fair["headline_foes"]) == (fair["matchups"]["old"]["win_rate"], ["old"])
    assert sum(move["chosen"] for move in fair["moves"]) + fair["charging"] == pytest.approx(1)
    assert fair["moves"][1]["worth"] == pytest.approx(3.5 / 3)
    text = text_of("output/new/balance.pdf")
    assert "simulated" in text
    assert figures["verdicts"][1] in text
    generator.build("new")
    assert Path("output/new/balance.pdf").exists()


def test_a_log_tells_the_sides_the_sheets_own_costs_and_the_sips():
    wording = Wording(generator.load("frenzy")[0])
    game = Script(fighter("Ann"), fighter("Bo"), fighter("Cy"), mode="boss").set(0, charge=1).hit(1, 11, move=1)
    lines = narrate(game.battle, game.log, wording, drinking=True)
    assert lines[0] == "Ann is the boss, with 40 health, +1 damage on basic attacks and +2 on charge attacks."
    assert lines[lines.index("Ann uses its 2-charge attack on Bo, paying 1.") + 1] == "  The player of Ann takes 1 sip."
    assert "Sips for each player: 1, 1 and 0." in lines
    game = Script(*map(fighter, "ABCD"), mode="team-party").floor(1)
    lines = narrate(game.battle, game.log, wording)
    assert lines[:2] == ["Team 1: A and C.", "Team 2: B and D."]
    assert {"  A scores, and has 1 in all.", "B sits this turn out."} <= set(lines)


def test_a_log_says_when_damage_was_capped():
    game = (
        Script(fighter("Ann"), fighter("Bo"), fighter("Cy")).set(1, health=2).hit(1).do("recover", rolls=[2]).floor(0)
    )
    told = "\n".join(narrate(game.battle, game.log, Wording(generator.load("frenzy")[0])))
    assert "Bo takes 2 damage, and has 0 health." in told
    assert "Ann takes 2 damage, capped at the 1 health that it had left." in told


def test_the_handicap_sets_the_bosss_health_and_needs_an_entry(run):
    rules = {"boss": {"handicap": [{"foes": 2, "health_percent": 75}]}}
    write("f.yaml", {"rules": rules, "templates": [fighter("Ann", health=9, max_charge=4)]})

    def played(count, mode):
        return run("simulate", "battle", *["ann"] * count, "--pack", "f.yaml", "--mode", mode, "--handicap", "--log")

    assert "is the boss, with 14 health" in played(3, "boss").stdout
    assert "no entry for 3 foes" in played(4, "boss").stderr
    assert "is for the mode `boss`" in played(3, "party").stderr
