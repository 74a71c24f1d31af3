import pytest

import generator
from generator.engine.dice import SeededDice
from generator.games.imbroglio.dungeon.expedition import Answer, Turn, WalkBack
from generator.games.imbroglio.dungeon.floor import Door, coordinates
from tests.games.imbroglio.dungeons import begin, bits, event, go, march, pack_of, settle_fights, trial_of
from tests.support import monster, quest, write


def face_down(state):
    return {coordinates(place) for place in state.floor.ways_in}


def told(state, kind):
    return [values["event"].label for values in state.log.of(f"quest.{kind}")]


def test_p5_a_tile_goes_face_down_at_each_door_of_each_new_room():
    state = begin("start:ne plain:nsw plain plain plain")
    assert face_down(state) == {(0, 1), (1, 0)}
    assert state.legal_actions() == [Door(0, 0), Door(0, 1)]
    go(state, "n", turn="nsw")
    assert face_down(state) == {(1, 0), (0, 2), (-1, 1)}


def test_h3_a_tile_turns_any_way_that_joins_the_doors():
    state = begin("start:e plain:ne")
    go(state, "e")
    assert set(state.legal_actions()) == {Turn(bits("wn")), Turn(bits("ws"))}
    for illegal in (Turn(bits("ne")), Turn(bits("we")), Door(0, 1), Answer(0)):
        with pytest.raises(ValueError, match="not legal"):
            state.apply(illegal)
    state.apply(Turn(bits("ws")))
    assert face_down(state) == {(1, -1)}


def test_h3_a_door_that_meets_a_face_down_tile_shares_it():
    state = begin("start:ne plain:ne plain:ne plain plain")
    go(state, "n", turn="se")
    stack = state.floor.in_stack
    go(state, "e", turn="wn")
    assert (face_down(state), state.floor.in_stack) == ({(1, 1)}, stack)
    assert [door.side for door in state.legal_actions()] == [1, 0]


def test_h3_a_door_that_meets_a_wall_is_shut():
    state = begin("start:ne plain:ne plain:ns plain plain:ne plain")
    go(state, "e")
    go(state, "n", turn="se")
    go(state, "e", 0, 1, turn="ws")
    assert face_down(state) == {(2, 0)}
    with pytest.raises(ValueError, match="not legal now"):
        go(state, "s", 1, 1)


def test_h3_nothing_is_dealt_from_an_empty_stack():
    state = begin("start:nesw plain:nesw")
    assert face_down(state) == {(0, 1), (1, 0)}
    go(state, "n")
    assert face_down(state) == {(1, 0)}


def test_p6_timed_events_come_in_order_and_the_last_can_lose():
    state = begin("start:n timed plain timed", [event(), event("lose")])
    march(state, 2)
    assert (told(state, "fire"), state.outcome) == (["timed event 1"], None)
    march(state)
    assert (state.outcome.loss, state.outcome.rooms, state.legal_actions()) == ("timed_event", 3, [])


def test_h5_a_timed_tile_after_the_last_event_does_nothing():
    state = begin("start:n timed timed", [event({"add": {"ticks": 1}})])
    march(state, 2)
    assert (state.notes.count("ticks"), state.outcome) == (1, None)


@pytest.mark.parametrize("order", [["moon", "star"], ["star", "moon"]])
def test_p7_random_events_come_as_their_tiles_do(order):
    state = begin(f"start:n {' '.join(order)}", random={"moon": event(), "star": event()})
    march(state, 3)
    assert told(state, "fire") == [f"the {symbol} event" for symbol in [*order, "sun"]]
    assert state.outcome.loss is None


@pytest.mark.parametrize(
    ("options", "fights"),
    [
        ({"encounter": None}, [0, 0, 0, 1, 2, 3]),
        ({"encounter": "2-3"}, [0, 1, 2, 2, 2, 2]),
        ({"encounter": None, "content": {"rules": {"encounter": "6"}}}, [0, 0, 0, 0, 0, 1]),
    ],
)
def test_p8_h2_a_plain_tile_rolls_for_an_encounter(options, fights, monkeypatch):
    fought, state = settle_fights(monkeypatch, "won"), begin("start:n" + " plain" * 6, rolls=range(1, 7), **options)
    for expected in fights:
        march(state)
        assert len(fought) == expected


def test_h2_never_rolls_no_die_and_unused_tiles_stay_in_the_box():
    state = begin("start:n skull timed timed timed plain", [event()], timed_tiles=2)
    march(state, 4)
    assert [tile.symbol or tile.type for tile in state.floor.rooms.values()] == [
        "start",
        "timed",
        "timed",
        "plain",
        "sun",
    ]


def test_h2_a_quest_counts_out_its_plain_tiles_and_any_will_do():
    tiles, dice = trial_of(pack_of("start:nesw" + " plain" * 6, plain_tiles=3)).setup.tiles, SeededDice(1)
    seen = set()
    for _ in range(30):
        floor = tiles.deal(dice)
        dealt = {floor.flip(doors[0])[0].name for doors in list(floor.ways_in.values())}
        assert (len(dealt), floor.in_stack, "sun 7" in dealt) == (4, 0, True)
        seen |= dealt
    assert len(seen) == 7


@pytest.mark.parametrize(("plain", "found"), [(1, ["few-plain-tiles"]), (2, []), (99, ["too-few-plain-tiles"])])
def test_p8_h2_a_count_of_plain_tiles_is_most_of_the_stack_and_within_the_box(plain, found):
    file = write("q.yaml", {"quests": [quest(plain_tiles=plain, random_events={"sun": event("win")})]})
    assert [(fault.code, "plain" in fault.message) for fault in generator.check(file)] == [(c, True) for c in found]


def test_h2_a_quest_draws_from_its_own_deck(monkeypatch):
    fought, content = settle_fights(monkeypatch, "won"), {"monsters": [monster(count=10)]}
    march(begin("start:n plain", rolls=[6], encounter="6", monsters=["rat"], content=content))
    assert fought == [(["rat"] * 4, None)]


def test_h7_h11_bosses_and_the_invincible_stay_out_of_the_deck():
    monsters = [monster(), monster("King", boss=True), monster("Doom", invincible=True)]
    deck = {each.id for each in trial_of(pack_of("start:n", content={"monsters": monsters})).setup.bestiary.deck}
    assert deck & {"rat", "king", "doom"} == {"rat"}


def test_h4_an_event_waits_until_the_party_chooses_to_walk_back():
    random = {"star": event({"add": {"n": 1}}, requires="key"), "moon": event({"set": "key"})}
    state = begin("start:n star plain moon plain", random=random, encounter="6", rolls=[1, 1])
    back = WalkBack(state.setup.random["star"])
    march(state, 2)
    assert told(state, "wait") == ["the star event"]
    with pytest.raises(ValueError, match="not legal"):
        state.apply(back)
    march(state, 2)
    assert (back in state.legal_actions(), state.notes.count("n")) == (True, 0)
    # The script has no roll left, so passing the plain rooms again rolls for nothing.
    state.apply(back)
    assert (back in state.legal_actions(), state.notes.count("n")) == (False, 1)


def test_h4_an_event_fires_once_however_many_tiles_show_it():
    state = begin("start:n moon moon", random={"moon": event({"add": {"n": 1}})})
    march(state, 2)
    assert state.notes.count("n") == 1


def test_h4_a_waiting_timed_event_does_not_hold_up_the_clock():
    state = begin("start:n timed timed", [event(requires="key"), event({"set": "key"})])
    march(state, 2)
    assert [each.label for each in state.ready] == ["timed event 1"]


def test_h5_a_dungeon_that_closes_is_lost():
    state = begin("start:n plain:n")
    march(state)
    assert state.outcome.loss == "closed_off"


def test_h5_the_last_room_is_not_the_end_while_a_waiting_event_can_fire():
    state = begin("start:n sun moon", random={"sun": event("win", requires="key"), "moon": event({"set": "key"})})
    march(state, 2)
    (back,) = state.legal_actions()
    state.apply(back)
    assert state.outcome.loss is None


def test_h5_with_nothing_left_to_flip_or_fire_the_quest_is_lost():
    choice = {"choice": [{"text": "Leave it."}, {"text": "Take it.", "effects": [{"set": "key"}]}]}
    state = begin("start:n sun moon", random={"sun": event("win", requires="key"), "moon": event(choice)})
    march(state, 2)
    assert state.outcome is None
    state.apply(Answer(0))
    assert state.outcome.loss == "explored"


@pytest.mark.parametrize(
    ("tile", "result", "loss"),
    [("plain", "lost", "encounter"), ("sun", "lost", "event_fight"), ("sun", "stalled", "stalemate")],
)
def test_h5_a_fight_that_is_not_won_ends_the_quest(tile, result, loss, monkeypatch):
    settle_fights(monkeypatch, result)
    state = begin(f"start:n {tile}", random={"sun": event({"fight": "grave-hound"}, "win")}, encounter="1+", rolls=[1])
    march(state)
    assert state.outcome[:5] == (loss, 1, 1, 7, False)


def test_h10_h11_the_party_escapes_a_hunter_and_carries_its_wounds_on():
    hunter = monster("Doom", invincible=True, attack=12, speed=20, life=1)
    timed = [event({"fight": {"monsters": "doom", "rounds": 2}})]
    state = begin("start:n timed", timed, players=4, content={"monsters": [hunter]})
    state.dice = SeededDice(1)
    for hero in state.heroes:
        hero.scores["life"], hero.life = 90, 40
    march(state)
    (ended,) = state.log.of("fight.end")
    march(state)
    assert (ended["result"], state.outcome.loss) == ("escaped", None)
    assert [(hero.name, hero.life) for hero in state.heroes] == ended["lives"]
    assert all(hero.life < 90 for hero in state.heroes)
