import json
import shutil
from contextlib import closing
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest

import generator
from generator.diagnostics import Report
from generator.engine.cores import Pool
from generator.engine.dice import ScriptedDice, SeededDice
from generator.engine.play import RandomPlayer, play
from generator.engine.runner import BATCH, Runner
from generator.engine.statistics import Rate
from generator.games.imbroglio import balance
from generator.games.imbroglio.dungeon.ending import LOSSES
from generator.games.imbroglio.dungeon.expedition import Answer, Expedition, WalkBack
from generator.games.imbroglio.dungeon.floor import STEPS, Door, Floor
from generator.games.imbroglio.dungeon.party import SensibleParty, sensible_party
from generator.games.imbroglio.dungeon.setup import muster
from tests.games.imbroglio.dungeons import begin, event, firing, march, pack_of, settle_fights, trial_of
from tests.support import EXAMPLES, codes, text_of

CRYPT = EXAMPLES / "crypt"
KEY = {"set": "key"}


@pytest.fixture(scope="module")
def bundled():
    return generator.load("imbroglio")[0]


def started(trial, dice):
    return Expedition(trial.setup, muster(trial.party), dice, SensibleParty())


def test_p6_high_tides_clock_alone_is_beaten_in_two_orders_of_three(monkeypatch):
    settle_fights(monkeypatch, "won")
    trial = trial_of(generator.load(CRYPT)[0], name="high-tide")
    tiles = trial.setup.tiles
    signed = [replace(tile, doors=15) for tile in tiles.tiles if tile.type != "plain"]
    setups = [replace(trial.setup, tiles=replace(tiles, tiles=order)) for order in permutations(signed)]
    losses = [replace(trial, setup=setup)(ScriptedDice()).loss for setup in setups]
    assert (losses.count(None), losses.count("timed_event")) == (480, 240)


def test_the_command_agrees_with_the_clock(run):
    shutil.copytree(CRYPT, "crypt")
    quests = Path("crypt/quests.yaml")
    quests.write_text(quests.read_text().replace("5+", "never").replace("{fight: tide-witch}, ", ""))
    result = run("simulate", "quest", "high-tide", "--pack", "crypt", "--players", 2, "--games", 1500, "--json")
    figures = json.loads(result.stdout)
    assert figures["interval"][0] < 2 / 3 < figures["interval"][1]
    assert (figures["games"], figures["seed"], figures["fights"]) == (1500, 1, 0)
    assert figures["win_rate"] + sum(figures["losses"].values()) == pytest.approx(1)
    assert figures["estimated_minutes"] > figures["rooms"] / 10


def test_random_play_holds_the_invariants_and_ends(bundled):
    dice = SeededDice(7)
    for name in list(bundled.records["quests"]) * 6:
        state = started(trial_of(bundled, 2, name), dice)
        floor = state.floor
        tiles = len(floor.rooms) + len(floor.ways_in) + floor.in_stack
        for _ in range(4 * tiles):
            if state.outcome:
                break
            assert len(floor.rooms) + len(floor.ways_in) + floor.in_stack + bool(state.flipped) == tiles
            assert not floor.rooms.keys() & floor.ways_in
            assert all(1 <= hero.life <= hero.scores["life"] for hero in state.heroes)
            assert not state.fired & state.waiting.keys()
            for action in state.legal_actions():
                assert not isinstance(action, Door) or floor.doors[action.room] >> action.side & 1
            state.apply(RandomPlayer(dice)(state))
        assert state.outcome.loss in (None, *LOSSES)
        for room, doors in list(floor.doors.items())[1:]:
            joined = [doors >> side & floor.doors.get(room + STEPS[side], 0) >> (side ^ 2) & 1 for side in range(4)]
            assert any(joined)


def test_the_sensible_party_beats_a_random_one():
    random = {"sun": event("win", requires="key"), "moon": event(KEY)}
    tiles = "start:ne moon:ne sun:ne" + " timed:ne" * 3 + " plain:ne" * 10 + " plain:nes" * 2
    trial, dice = trial_of(pack_of(tiles, [event(), event(), event("lose")], random)), SeededDice(1)
    sensible, careless = (
        Rate.of(sum(play(started(trial, dice), [player]).loss is None for _ in range(800)), 800)
        for player in (sensible_party, RandomPlayer(dice))
    )
    assert sensible.low > careless.high


def test_the_party_does_not_peek(bundled, monkeypatch):
    settle_fights(monkeypatch, "won")
    state = started(trial_of(bundled, name="a-wake-for-old-winter"), SeededDice(3))
    while not state.outcome:
        real, blind = state.floor, object.__new__(Floor)
        vars(blind).update(vars(real), _face_down=None, _stack=[None] * real.in_stack)
        action = sensible_party(state)
        state.floor = blind
        assert sensible_party(state) == action
        state.floor = real
        state.apply(action)


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ([{"damage": 2}], [{"damage": 1}]),
        ([{"fight": "grave-hound"}], []),
        ([{"treasure": {"name": "Crown", "life": 50}}], [KEY, {"damage": 3}]),
        ([{"set": "curse"}], []),
        ([{"test": {"score": "life", "needs": 1, "pass": ["lose"]}}], [{"test": {"score": "life", "needs": 1}}]),
    ],
)
def test_the_party_picks_the_better_option(worse, better):
    options = [{"text": "So.", "effects": effects} for effects in (worse, better)]
    needs = {"requires": "key"} if KEY in better else {}
    random = {"moon": event({"choice": options}), "sun": event("win", **needs), "star": event({"set": "curse"})}
    state = begin("start:n moon star timed", [event("lose", requires="curse")], random)
    march(state)
    assert sensible_party(state) == Answer(1)


def test_the_party_gives_a_weapon_to_the_hero_who_uses_it():
    state = firing({"treasure": {"name": "Wand", "magic": 1}})
    state.heroes[0].scores.update(melee=5, magic=1)
    state.heroes[1].scores.update(melee=1, ranged=1, magic=4)
    march(state)
    assert sensible_party(state) == Answer(1)


def test_h4_the_party_saves_a_spring_until_it_is_hurt():
    state = begin("start:n star moon plain", random={"star": event({"heal": 3}, requires="key"), "moon": event(KEY)})
    march(state, 2)
    assert isinstance(sensible_party(state), Door)
    state.heroes[0].life = 1
    assert isinstance(sensible_party(state), WalkBack)


def test_a_seed_gives_the_same_games_in_other_processes(bundled):
    trial = trial_of(bundled, name="payment-in-full")
    games = BATCH + 5
    alone = [Runner(seed, jobs=1).run(trial, games) for seed in (5, 6)]
    assert Runner(5, jobs=2, patience=0).run(trial, games) == alone[0]
    with closing(Pool(2)) as pool:
        assert [Runner(seed, jobs=2, patience=0, pool=pool).run(trial, games) for seed in (5, 6)] == alone
        assert pool.has_started


def test_p4_a_log_tells_the_first_game_from_its_objective_to_its_end(run):
    arguments = ["simulate", "quest", "a-wake-for-old-winter", "--players", 2, "--seed", 4]
    story = run(*arguments, "--log").stdout
    first = json.loads(run(*arguments, "--games", 1, "--json").stdout)
    assert "Objective: Gather three candles" in story
    assert f"The quest is {'won' if first['win_rate'] else 'lost'}" in story
    assert story.count("\nRoom ") == first["rooms"]
    assert "**" not in story


def test_h1_the_party_can_be_named(run, bundled):
    hero = list(bundled.records["heroes"].values())[-1]
    story = run("simulate", "quest", "payment-in-full", "--heroes", f"{hero.id},{hero.id}", "--log").stdout
    assert f"{hero.name} 2" in story


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["high-tide", "--players", 5], "for a party of 1–4, not 5"),
        (["high-tide"], "--players 3"),
        (["high-tied", "--players", 2], "Did you mean `high-tide`?"),
        (["high-tide", "--players", 2, "--heroes", "a"], "names 1 hero"),
        (["high-tide", "--heroes", "nobody"], "no `nobody` among the heroes"),
    ],
)
def test_wrong_usage(run, arguments, said):
    result = run("simulate", "quest", *arguments, "--pack", CRYPT)
    assert (result.exit_code, said in " ".join(result.stderr.split())) == (2, True), result.stderr


@pytest.mark.parametrize(
    ("tiles", "timed", "expected"),
    [
        ("timed:nesw " + "plain:nesw " * 3, [event("lose")], []),
        ("plain:nesw " * 3, [], ["quest-too-easy"]),
        ("timed:nesw " * 40, [event("lose")], ["quest-too-hard"]),
        ("plain:n " * 8, [], ["dungeon-closes-off"]),
    ],
)
def test_deep_checks(tiles, timed, expected):
    report = Report()
    balance.deep_check(pack_of(f"start:nesw {tiles}", timed, players=2), Runner(jobs=1), report)
    assert codes(report.diagnostics) == expected


def test_the_report_charts_a_packs_own_quest(run):
    pack_of("start:nesw timed:nesw plain:nesw plain:nesw plain:nesw", [event("lose")], players="2-3")
    (quest,) = json.loads(run("balance", "q.yaml", "--json", "--jobs", 1).stdout)["packs"][0]["quests"]
    assert [party["players"] for party in quest["parties"]] == [2, 3]
    assert all(party["interval"][0] < 0.5 < party["interval"][1] for party in quest["parties"])
    text = text_of("output/q/balance.pdf")
    for said in ("Errand", "simulated", "undone by a timed event", f"{quest['parties'][0]['win_rate']:.0%}"):
        assert said.lower() in text.lower()
