"""The sensible player, random play, and what is measured with them."""

import pytest

import generator
from generator.engine.dice import SeededDice
from generator.engine.play import Log, RandomPlayer
from generator.engine.runner import Runner
from generator.engine.statistics import Rate
from generator.games.imbroglio.balance.fights import assess_fights
from generator.games.imbroglio.fight.effects import Effect
from generator.games.imbroglio.fight.narration import narrate
from generator.games.imbroglio.fight.player import SensiblePlayer
from generator.games.imbroglio.fight.state import Fight
from tests.games.imbroglio.skirmish import HIT, act, action, bundled, fighter, foe, staged, wait
from tests.support import monster, write

SHOOT = action({"attack": {"score": "ranged"}}, name="Shoot")


def test_it_finishes_off_the_weak():
    fight = staged("M.H.M", [fighter(SHOOT, ranged=3)], [foe(attack=3, life=4), foe(attack=3, life=1)])
    assert SensiblePlayer()(fight).targets == (fight.monsters[1],)


@pytest.mark.parametrize(("left", "chosen"), [(6, "Shoot"), (5, "Shoot"), (2, "Feat")])
def test_it_heals_when_low(left, chosen):
    hero = fighter(SHOOT, action({"heal": 3}, frequency="encounter"), ranged=3, left=left)
    assert SensiblePlayer()(staged("H.M", [hero], [foe(attack=3)])).action.name == chosen


@pytest.mark.parametrize(
    ("monsters", "chosen"), [([foe(attack=1)], "Shoot"), ([foe(boss=True)], "Feat"), ([foe(attack=5)] * 2, "Feat")]
)
def test_it_saves_once_a_game_actions_for_hard_fights(monsters, chosen):
    hero = fighter(SHOOT, action({"kill": {"score": "ranged", "bonus": 3}}, frequency="game"))
    assert SensiblePlayer()(staged("H.MM", [hero], monsters)).action.name == chosen


def test_it_runs_from_the_invincible():
    fight = staged("..HM", [fighter()], [foe(invincible=True)], rounds=3)
    assert fight.board.name(SensiblePlayer()(fight)) == "a1"


def test_it_uses_every_kind_of_effect_and_the_log_tells_it_all():
    (arena, builds, deck), dice, log = bundled(), SeededDice(1), Log()
    for number in range(30):
        heroes = [build.hero() for build in builds[number % 2 :: 2]]
        arena.fight(heroes, arena.draw(deck, 3, dice, 100), dice, log=log)
    used = {each["action"] for each in log.of("fight.use")}
    actions = [each for build in builds for each in build.hero().actions if each.name in used]
    assert {effect.name for each in actions for effect in each.effects} == set(Effect.known)
    assert all(narrate(event).endswith(".") for event in log.events)


def test_an_attack_is_told_with_its_dice():
    fight = staged("H.M", [fighter(SHOOT, ranged=2)], [foe()], HIT, HIT)
    act(fight, "Shoot")
    wait(fight)
    told = "  Ann attacks Rat A: 2 hits on 2 ranged dice, 0 blocks on 0 defense. 2 damage, 1 life left."
    assert told in map(narrate, fight.log.events)


def test_it_beats_random_play():
    (arena, builds, deck), dice = bundled(), SeededDice(1)

    def rate(at_random):
        fights = [([build.hero() for build in builds[:3]], arena.draw(deck, 3, dice, 75)) for _ in range(60)]
        return Rate.of(
            sum(
                arena.fight(*each, dice, player=RandomPlayer(dice) if at_random else None).result == "won"
                for each in fights
            ),
            60,
        )

    assert rate(False).low > rate(True).high


@pytest.mark.parametrize("sensible", [False, True])
@pytest.mark.parametrize("players", [1, 3, 5])
def test_seeded_play_is_legal_holds_the_invariants_and_ends(players, sensible):
    arena, builds, deck = bundled()
    for seed in range(10):
        dice = SeededDice(seed)
        heroes = [builds[(seed + seat) % len(builds)].hero() for seat in range(players)]
        fight = Fight(arena, heroes, arena.draw(deck, players, dice), dice)
        player = SensiblePlayer() if sensible else RandomPlayer(dice)
        while fight.outcome is None:
            choice = player(fight)
            assert choice in fight.legal_actions()
            fight.apply(choice)
            squares = [1 << each.square for each in fight.order if each.life and each.square >= 0]
            assert len(set(squares)) == len(squares)
            assert sum(squares) + fight.free == arena.board.floor
            assert all(0 <= hero.life <= hero.scores["life"] for hero in fight.heroes)
            assert all(each.life > 0 <= each.armor for each in fight.monsters)
            assert fight.round <= arena.max_rounds
        assert (fight.outcome == "won", fight.outcome == "lost") == (not fight.monsters, not fight.standing)


def test_a_deep_check_finds_the_monster_that_is_far_from_its_challenge(monkeypatch):
    monkeypatch.setattr("generator.games.imbroglio.balance.threat._FIGHTS", 75)
    ogre = monster("Ogre", attack=7, defense=3, life=9)
    pack = {"game": "imbroglio", "monsters": [monster(attack=3), ogre]}
    (fault,) = generator.check(write("p/pack.yaml", {"name": "P", **pack}), deep=True)
    assert (fault.code, fault.record, fault.place.source.strip()) == ("challenge-off", "Ogre", "challenge: 50")
    assert int(fault.hint.strip("`.").split()[-1]) >= 200


def test_abilities_that_are_always_or_never_worth_taking_are_flagged(monkeypatch):
    monkeypatch.setattr("generator.games.imbroglio.balance.fights._RUNS", 25)
    doom = {"name": "Doom", "target": "monsters", "effects": [{"kill": {"score": "magic", "bonus": 9}}, {"heal": 9}]}
    stroll = {"name": "Stroll", "frequency": "game", "effects": [{"boost": {"score": "speed", "by": 1}}]}
    abilities = [{"name": each["name"], "actions": [each]} for each in (doom, stroll)]
    figures = assess_fights(generator.load(write("a.yaml", {"abilities": abilities}))[0], Runner(jobs=1))
    assert [(row["id"], row["verdict"]) for row in figures["abilities"]] == [("doom", "always"), ("stroll", "never")]
    assert (figures["monsters"], len(figures["verdicts"])) == ([], 2)


@pytest.mark.parametrize(("left", "heals"), [(1, True), (5, False)])
def test_it_keeps_a_once_a_game_heal_until_half_of_it_would_count(left, heals):
    hero = fighter(action({"heal": 4}, frequency="game"), life=6, speed=1, left=left)
    choice = SensiblePlayer()(staged("H.....M", [hero], [foe(boss=True, speed=0)]))
    assert (not isinstance(choice, int)) == heals
