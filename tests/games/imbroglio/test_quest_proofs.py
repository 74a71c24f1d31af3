"""What is refused must be impossible, and what is merely hard must pass."""

import pytest

import generator
from generator.diagnostics import Report
from generator.games.imbroglio.quest import futures
from generator.games.loading import checked, read_packs, read_playable
from generator.typeset.library import Library
from tests.games.imbroglio.dungeons import event, tile_records
from tests.support import EXAMPLES, codes, monster, quest, write

A, B, GEM = {"set": "a"}, {"set": "b"}, {"add": {"gems": 1}}
DOOM = monster("Doom", invincible=True, boss=True)


def either(*effects):
    return {"choice": [{"text": "So.", "effects": [effect]} for effect in effects]}


def will(needs, **branches):
    return {"test": {"score": "will", "needs": needs, **{name.rstrip("_"): each for name, each in branches.items()}}}


def found(content):
    report = Report()
    try:
        read_playable([write("q.yaml", content)], report)
    except generator.FaultError as error:
        return error.diagnostics
    return report.diagnostics


def faults(timed=(), **random):
    return found({"quests": [quest(timed_events=list(timed), random_events=random)]})


@pytest.mark.parametrize(
    ("random", "why"),
    [
        ({"moon": event(GEM), "sun": event("win", requires={"gems": 2})}, "2 of `gems`, which can reach at most 1"),
        ({"moon": event(will(1, pass_=[A]), requires="b"), "sun": event(B, "win", requires="a")}, "`a`, which cannot"),
        ({"moon": event(either(A, B)), "sun": event("win", requires=["a", "b"])}, "`a` and `b`, which no order"),
        ({"moon": event(A, {"clear": "a"}), "sun": event("win", requires="a")}, "`a`, which no order"),
        ({"moon": event({"if": {"requires": "a", "then": ["win"]}}, A)}, "its `win` needs `a`"),
        ({"moon": event(will(6, pass_=["win"]))}, "needs 6 attack faces, and will is at most 5 dice"),
        ({"moon": event(either("lose", "lose"), "win")}, "no order of tiles, rolls and choices reaches"),
    ],
)
def test_h5_a_quest_that_no_order_can_win(random, why):
    (fault,) = faults(**random)
    assert (fault.code, why in fault.message) == ("no-way-to-win", True), fault


@pytest.mark.parametrize(
    "random",
    [
        {"moon": event(GEM), "star": event(will(5, pass_=[GEM])), "sun": event("win", requires={"gems": 2})},
        {"moon": event(either(A, B)), "star": event(A), "sun": event("win", requires=["a", "b"])},
        {"moon": event(A), "star": event(B, {"clear": "a"}), "sun": event("win", requires=["a", "b"])},
        {"moon": event(A), "sun": event({"if": {"requires": "a", "then": ["lose"]}}, "win")},
        {"moon": event({"treasure": {"name": "Hat", "will": 1}}), "sun": event(will(6, pass_=["win"]))},
        {"moon": event(will(1, pass_=["lose"]), "win")},
    ],
)
def test_one_way_to_win_is_enough(random):
    assert faults(**random) == []


def test_a_packs_monsters_join_the_deck_of_a_games_quest_that_lists_none():
    swarm = found({"monsters": [monster("Gnat", challenge=5, count=40)]})
    assert codes(swarm) == ["too-many-monsters"]


def test_a_sound_quest_is_checked_again_when_it_or_what_it_rests_on_changes():
    games, library = generator.load("imbroglio"), Library(Report())

    def saved(content):
        (pack,) = read_packs([write("q.yaml", content)], report := Report(), known=games)
        checked(pack, library.anew(report))
        return {(each.code, each.record) for each in report.diagnostics}

    sound = {"quests": [quest(random_events={"moon": event(will(5, pass_=["win"]))})]}
    assert saved(sound) == saved(sound) == set()
    unsound = {"quests": [quest(random_events={"moon": event(will(6, pass_=["win"]))})]}
    assert saved(unsound) == saved(unsound) == {("no-way-to-win", "Errand")}
    assert ("no-way-to-win", "Errand") in saved({**sound, "rules": {"hero": {"ceiling": 4}}})
    assert ("boss-in-deck", "Wheal Patience") in saved({"monsters": [monster("Stray Hand", boss=True)]})


def test_a_search_that_gives_up_proves_nothing(monkeypatch):
    monkeypatch.setattr(futures, "_MOST_STEPS", 1)
    assert faults(moon=event(either(A, B)), sun=event("win", requires=["a", "b"])) == []
    assert codes(faults(moon=event(A, requires="b"), sun=event(B, "win", requires="a"))) == ["no-way-to-win"]


@pytest.mark.parametrize(
    ("timed", "random", "code"),
    [
        ([event("lose"), event()], {}, "event-never-fires"),
        ([event(A, "lose")], {"moon": event(requires="a")}, "event-never-fires"),
        ([event(GEM)], {"moon": event(requires=[{"gems": 2}])}, "event-never-fires"),
        ([], {"moon": event(requires={"gems": 2})}, "counter-never-raised"),
        ([], {"moon": event({"if": {"requires": "a"}})}, "flag-never-set"),
        ([], {"moon": event({"clear": "a"})}, "flag-never-set"),
        ([], {"moon": event(either({"fight": "nobody"}, A))}, "unknown-monster"),
    ],
)
def test_h4_an_event_that_cannot_work_is_named(timed, random, code):
    assert codes(faults(timed, sun=event("win"), **random)) == [code]


@pytest.mark.parametrize(
    ("fight", "expected"),
    [
        ({"monsters": "doom", "rounds": 2}, []),
        ("doom", ["no-escape"]),
        (["rat"] * 12, []),
        (["rat"] * 13, ["too-many-monsters"]),
        ({"extra_challenge": 1100}, []),
        ({"extra_challenge": 1101}, ["too-many-monsters"]),
        ({"monsters": "doom", "rounds": 1, "extra_challenge": 1050}, []),
        ({"monsters": "doom", "rounds": 1, "extra_challenge": 1051}, ["too-many-monsters"]),
        ({"monsters": "rat", "extra_challenge": 1201}, ["deck-too-small", "too-many-monsters"]),
    ],
)
def test_p11_h11_a_fight_must_fit_the_tokens_and_have_a_way_out(fight, expected):
    written = quest(players=1, monsters=["rat"], random_events={"moon": event({"fight": fight}, "win")})
    monsters = [DOOM, monster(count=13, challenge=100)]
    assert sorted(codes(found({"monsters": monsters, "quests": [written]}))) == expected


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"monsters": ["doom", "rat"]}, ["no-escape"]),
        ({"monsters": ["rat"], "players": "1-2"}, []),
        ({"monsters": ["rat"], "players": "1-3"}, ["deck-too-small"]),
        ({"monsters": ["rat"], "encounter": "never"}, []),
    ],
)
def test_p9_h11_a_quests_deck(fields, expected):
    monsters = [DOOM | {"boss": False}, monster(count=4)]
    assert codes(found({"monsters": monsters, "quests": [quest(**fields)]})) == expected


@pytest.mark.parametrize(("plain", "expected"), [(2, ["few-plain-tiles"]), (3, [])])
def test_p8_most_tiles_of_a_stack_are_plain(plain, expected):
    tiles = list(tile_records("start moon moon skull" + " plain" * plain))
    assert codes(found({"replaces": ["tiles", "quests"], "tiles": tiles, "quests": [quest()]})) == expected


def test_the_example_pack_is_free_of_faults():
    assert generator.check(EXAMPLES / "crypt") == []


@pytest.mark.parametrize(("in_box", "more"), [(2, " and add 1 plain tile to the pack"), (3, "")])
def test_p8_the_cure_for_few_plain_tiles_keeps_within_the_box(in_box, more):
    tiles = list(tile_records("start moon moon" + " plain" * in_box))
    (fault,) = found({"replaces": ["tiles", "quests"], "tiles": tiles, "quests": [quest(plain_tiles=2)]})
    assert fault.hint == f"Raise that quest's `plain_tiles` to 3{more}, or use fewer event tiles."


@pytest.mark.parametrize(
    ("content", "is_proved"),
    [
        ({"monsters": [monster("Reed Hag")]}, False),
        ({"abilities": [{"name": "Mend", "actions": [{"name": "Mend", "effects": [{"heal": 1}]}]}]}, False),
        ({"monsters": [monster("Reed Hag", traits=[{"when": "wounds", "effects": ["lose"]}])]}, True),
        ({"monsters": [monster("Stray Hand")]}, True),
        ({"monsters": [monster("Reed Hag")], "rules": {"token_colors": 14}}, True),
    ],
)
def test_the_games_quests_are_proved_again_only_if_a_pack_could_change_their_routes(content, is_proved, monkeypatch):
    searches, run = [], futures.Search.run
    monkeypatch.setattr(futures.Search, "run", lambda *given: searches.append(given) or run(*given))
    found(content)
    assert bool(searches) == is_proved
