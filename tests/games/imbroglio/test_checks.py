"""The exact messages are in tests/faults. These hold the line between what passes and what does not."""

import pytest

import generator
from tests.games.imbroglio.dungeons import event, small_game
from tests.support import codes, monster, quest, write

TICK = {"text": "Tick."}


def faults(**fields):
    return codes(generator.check(write("q.yaml", {"quests": [quest(**fields)]})))


@pytest.mark.parametrize(
    ("events", "timed_tiles", "found"),
    [
        (8, None, []),
        (9, None, ["too-few-timed-tiles"]),
        (3, 3, []),
        (3, 2, ["too-few-timed-tiles"]),
        (1, 9, ["too-few-timed-tiles"]),
    ],
)
def test_p6_each_timed_event_needs_a_tile(events, timed_tiles, found):
    assert faults(timed_events=[dict(TICK) for _ in range(events)], timed_tiles=timed_tiles) == found


@pytest.mark.parametrize(
    ("timed", "random", "found"),
    [
        ([event("win")], {}, []),
        ([event({"set": "a"})], {"moon": event("win", requires="a")}, []),
        ([event("lose", requires=["a"]), event("win")], {"moon": event({"set": "a"})}, []),
        ([], {"moon": event({"damage": 1})}, ["no-way-to-win"]),
        ([], {"moon": event("lose", "win")}, ["no-way-to-win"]),
        ([event("lose"), event("win")], {}, ["no-way-to-win"]),
        ([event({"set": "a"}, "lose")], {"moon": event("win", requires=["a"])}, ["no-way-to-win"]),
        ([], {"moon": event({"set": "a"}, "win", requires=["a"])}, ["no-way-to-win"]),
        ([], {"moon": event("win", requires=["a"])}, ["flag-never-set"]),
    ],
)
def test_h4_h5_a_quest_needs_a_way_to_win(timed, random, found):
    assert faults(timed_events=timed, random_events=random) == found


def test_h2_symbols_come_from_the_ruleset():
    content = {**small_game("start:n plain plain Key"), "quests": [quest(random_events={"key": event("win")})]}
    assert codes(generator.check(write("q.yaml", content))) == ["unknown-symbol", "unknown-symbol"]
    symbols = ["moon", "star", "sun", "skull", "eye", "crown", "key"]
    assert generator.check(write("q.yaml", {**content, "rules": {"symbols": symbols}})) == []


def test_h2_a_tile_with_no_copies_is_no_tile():
    tiles = [{"name": "Night Chapel", "type": "random", "symbol": "moon", "doors": ["north"], "count": 0}]
    assert set(codes(generator.check(write("t.yaml", {"tiles": tiles})))) == {"no-tile-for-entry"}


@pytest.mark.parametrize(
    ("encounter", "found"), [("never", []), (6, []), ("2-6", []), ("7+", ["roll-off-die"]), ("often", ["bad-value"])]
)
def test_h2_the_encounter_roll(encounter, found):
    assert faults(encounter=encounter) == found


def test_p5_a_dungeon_needs_a_start_but_monsters_alone_do_not():
    write("p/pack.yaml", {"name": "P", "game": "imbroglio", "monsters": [monster()]})
    assert generator.check("p") == []
    write("p/tiles.yaml", {"tiles": [{"name": "Hall", "doors": ["north"]}]})
    assert codes(generator.check("p")) == ["no-start-tile"]


@pytest.mark.parametrize("rules", [{"min_players": 6}, {"hero": {"floor": 7, "points": 99}}, {"hero": {"points": 5}}])
def test_h1_rules_that_contradict_each_other(rules):
    content = {**small_game(), "rules": rules}
    assert codes(generator.check(write("r.yaml", content))) == ["bad-rule"]


def test_h2_a_pack_may_have_symbols_all_its_own():
    content = {**small_game("start:n plain plain heart"), "rules": {"symbols": ["heart", "bolt"]}}
    assert generator.check(write("t.yaml", content)) == []


@pytest.mark.parametrize(("doors", "found"), [(["north"], ["no-way-to-win"]), (["north", "south"], [])])
def test_h3_a_quest_cannot_need_more_dead_ends_than_its_tiles_branch_to(doors, found):
    tiles = [{"name": "S", "type": "start", "doors": doors}, {"name": "P", "count": 9, "doors": ["north", "south"]}]
    tiles += [
        {"name": symbol, "type": "random", "symbol": symbol, "doors": ["north"]} for symbol in ("moon", "star", "sun")
    ]
    events = {"moon": event({"set": "a"}), "star": event("win", requires="a"), "sun": event({"heal": 1})}
    content = {"replaces": ["tiles", "quests"], "tiles": tiles, "quests": [quest(random_events=events)]}
    assert codes(generator.check(write("q.yaml", content))) == found


def test_h1_borrowed_heroes_must_keep_to_the_packs_rules():
    write("p/pack.yaml", "name: P\ngame: imbroglio\nrules:\n  hero: {points: 12}\n")
    (fault,) = generator.check("p")
    assert (fault.code, fault.place.line) == ("over-budget", 4)
    assert "19 points" in fault.message
