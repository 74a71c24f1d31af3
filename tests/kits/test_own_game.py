"""A kit and its results for a game with no rules to simulate."""

import json
from pathlib import Path

import pytest

import generator
from tests.support import manifest, text_of, write

HEADER = "Pack,Game,Players,Played as,Result,Minutes\n"

pytestmark = pytest.mark.usefixtures("rulebooks")


def game(**more):
    write("g/rulebook.md", "# Play\n\nDeal five.")
    pack = {"name": "Wildwood", "players": "2-4", "minutes": "20-30", "cards": [{"name": "Owl", "count": 6}]}
    write("g/pack.yaml", {**pack, **more})


def kit(**more):
    slot = {"name": "Woods", "pack": "g", "players": 3, "minutes": 40, "tables": 2, **more}
    return generator.kit(write("fair.yaml", {"kit": {"event": "Fair", "paper": "a4", "slots": [slot]}}))


def measures(run, *rows, file="played.csv", options=("--pack", "g")):
    result = run("results", write(file, HEADER + "".join(f"g,standard,{row}\n" for row in rows)), "--json", *options)
    assert result.exit_code == 0, result.output
    (version,) = json.loads(result.stdout)["versions"]
    return {(each["sort"], each["label"]): each for each in version["measures"]}


def test_a_kit_has_the_decks_and_rules_for_each_table_and_results_go_by_it(run):
    game()
    made = kit()
    bags = {each["id"]: each["bags"] for each in manifest("fair")["pieces"] if each["kind"] in ("cards", "rulebook")}
    assert bags == {"owl": {"1": 6, "2": 6}, "rulebook": {"1": 1, "2": 1, "host": 1}}
    assert not made.warnings
    game(minutes=55)
    rows = [f"3,,1,{55 + n % 3}" for n in range(12)]
    found = measures(run, *rows, file="output/fair/played.csv", options=())
    assert [found["wins", f"Seat {n}"]["value"] for n in (1, 2, 3)] == [1, 0, 0]
    for key, value in ((("wins", "Seat 1"), 1 / 3), (("minutes", "3-player game"), 30)):
        assert (found[key]["stated"]["value"], found[key]["stated"]["verdict"]) == (pytest.approx(value), "higher")
        assert found[key]["simulated"] is None
    papers = " ".join(map(text_of, Path("output/fair").glob("*.pdf")))
    assert all(each in papers for each in ("plays in 20–30 min", "the 30 min that it states", "more than its share"))
    assert "imulat" not in papers
    game(cards=[{"name": "Owl", "count": 8}])
    assert generator.kit("fair.yaml", since="output/fair").files


def test_a_tables_rulebook_is_not_offered_as_a_saving():
    game()
    kit()
    assert "no extra" not in [each.what for each in generator.kit("fair.yaml", dry_run=True).savings]
    kit(extra={"owl": 9})
    assert ("no extra", 2, None) in generator.kit("fair.yaml", dry_run=True).savings


def test_a_slot_keeps_to_the_packs_players_and_minutes():
    game()
    assert [each.code for each in kit(minutes=30).warnings] == ["slot-overrun"]
    with pytest.raises(generator.FaultError, match=r"bad-slot.*is for 2–4, and this has 5 players"):
        kit(players=5)


@pytest.mark.parametrize(
    ("rows", "wins"),
    [
        (["2,,P1,", "2,,second player,", "2,,seat 2,", '2,,"1, 2",'], {"Seat 1": 3 / 8, "Seat 2": 5 / 8}),
        (["2,,Red,", "3,,red,", "2,,Blue wins!,", "2,,draw,"], {"Red": 1 / 2, "Blue": 1 / 4}),
        (["2,Old Fox vs Owl,fox,", '2,"owl, Bear",draw,'], {"Old Fox": 1, "Owl": 1 / 4, "Bear": 1 / 2}),
        (["2,Fox vs Owl,2,"], {"Seat 1": 0, "Seat 2": 1, "Fox": 0, "Owl": 1}),
        (["2,,won,", "2,,lost,", "2,,unfinished,"], {"2-player game": 1 / 2}),
    ],
)
def test_winners_go_by_seat_or_by_whatever_is_typed(run, rows, wins):
    game()
    assert {label: each["value"] for (_, label), each in measures(run, *rows).items()} == wins


def test_a_length_within_the_stated_range_is_as_it_should_be(run):
    game(cooperative=True)
    found = measures(run, *(f"2,,yes,{21 + n % 2}" for n in range(20)))
    assert found["wins", "2-player game"]["value"] == 1
    assert found["minutes", "2-player game"]["stated"] == {"value": 21.5, "p": 1, "verdict": "chance", "more_games": 0}


@pytest.mark.parametrize("row", ["2,,3,", "2,Fox vs Owl,Bear,"])
def test_a_winner_who_was_not_there_is_refused(run, row):
    game()
    result = run("results", write("played.csv", f"{HEADER}g,standard,{row}\n"), "--pack", "g")
    assert (result.exit_code, "played.csv:2:5: error[bad-result]" in result.stderr) == (1, True)
