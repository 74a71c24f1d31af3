"""What each bag gets, as the event and its file change."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import generator
from generator.diagnostics import Report
from generator.kits.assembly import check_kit
from generator.kits.bags import Bags
from generator.kits.event import read_event
from generator.kits.ledger import read_bags
from generator.kits.originals import Originals
from generator.kits.packing import Packing
from generator.kits.papers import Line, Papers
from generator.kits.quantities import HOST
from generator.kits.timetable import Timetable
from tests.kits.test_kit import BRAWL, DELVE, held, kit_file, planned
from tests.reuse import lending
from tests.support import manifest, monster, page_texts, quest, template, text_of, write

POND = {"name": "Pond", "pack": "cave.yaml", "players": 2, "minutes": 300}
SATURDAY, SUNDAY, MONDAY = ({**POND, "name": day[:3], "day": day} for day in ("Saturday", "Sunday", "Monday"))


def cave(version="1", **toad):
    fight = {"moon": {"text": "Toads.", "effects": [{"fight": {"extra_challenge": 0}}, "win"]}}
    pond = quest("Pond", players=2, encounter="never", plain_tiles=2, monsters=["toad"], random_events=fight)
    toads = [monster("Toad", count=4, challenge=100, **toad)]
    about = {"name": "Cave", "version": version, "replaces": ["quests", "campaigns"]}
    write("cave.yaml", {**about, "monsters": toads, "quests": [pond]})


def put_in(number, kind):
    changes = manifest(f"fair/reprint-{number}")["changes"]
    return {(each["bag"], each["id"]): each["put_in"] for each in changes if each["kind"] == kind and each["put_in"]}


@lending()
def due(*slots, **more):
    return Packing(read_event(Path(kit_file(*slots, **more)), report := Report()), Bags(), None, report).due


def test_a_table_that_a_reprint_skipped_is_brought_up_to_date_when_it_plays_again():
    cave()
    generator.kit(kit_file({**SATURDAY, "tables": 2}, SUNDAY, MONDAY))
    cave("2", speed=3)
    generator.kit("kit.yaml", since="output/fair", from_day="Sunday")
    assert put_in(1, "monsters") == {("1", "toad"): 4}
    assert not put_in(1, "schedule")
    assert "Cave: Toad ×4" in text_of("output/fair/reprint-1/paper-one-sided-black.pdf")
    toads = [each["bags"] for each in manifest("fair/reprint-1")["pieces"] if each["id"] == "toad"]
    assert sorted(toads, key=str) == [{"1": 4}, {"2": 4}]
    generator.kit(
        kit_file({**SATURDAY, "tables": 2}, SUNDAY, {**MONDAY, "tables": 2}), since="output/fair", from_day="Mon"
    )
    assert put_in(2, "monsters") == {("2", "toad"): 4}
    assert put_in(2, "schedule") == {("host", "schedule"): 1}
    (used,) = (each["used"] for each in manifest("fair/reprint-2")["pieces"] if each["kind"] == "quests")
    assert used == {"host": 2, "1": 2, "2": 1}


def test_a_table_that_has_finished_with_a_game_gets_nothing_for_it(rulebooks):
    cave()
    generator.kit(kit_file({**SATURDAY, "tables": 2}, SUNDAY, {**BRAWL, "players": 2, "day": "Sunday"}))
    cave(speed=3)
    generator.kit("kit.yaml", since="output/fair", from_day="Sunday")
    assert [(each["bag"], each["id"]) for each in manifest("fair/reprint-1")["changes"]] == [("1", "toad")]


@pytest.mark.parametrize(
    ("first", "second", "rest"),
    [
        ({"day": "Saturday"}, {"day": "Sunday"}, "Sunday"),
        ({"day": "Saturday", "start": "10:00"}, {"day": "Saturday", "start": "18:00"}, "saturday 6pm"),
        ({"start": "10:00"}, {"start": "18:00"}, "17:00"),
        ({"name": "Morning"}, {"name": "Evening"}, "evening"),
    ],
)
def test_sheets_of_a_slot_that_has_left_the_file_serve_another_only_if_it_was_not_played(first, second, rest):
    def quests(from_day):
        return held(Packing(event, bags, from_day, Report(), originals=originals).due, 1, "quests").total()

    cave()
    generator.kit(kit_file({**POND, **first}, spares="0%"))
    event = read_event(Path(kit_file({**POND, **second}, spares="0%")), Report())
    bags, originals = read_bags(Path("output/fair"), Report()), Originals(event.packs)
    with pytest.raises(generator.UsageError, match="--from DAY"):
        quests(None)
    assert (quests(rest), quests("start")) == (1, 0)


def test_a_time_within_a_slot_is_refused():
    with pytest.raises(generator.UsageError, match="falls within Brawl"):
        generator.kit(kit_file({**BRAWL, "start": "10:00", "runs": 2}), from_day="11:00")


def test_taking_a_played_day_out_of_the_file_prints_nothing():
    """Though a new kit would number the tables, and deal the templates, differently."""
    slots = [
        {**each, "day": day} for day in ("Sat", "Sun") for each in (BRAWL, {**BRAWL, "name": "Duel", "players": 2})
    ]
    generator.kit(kit_file(*slots))
    assert generator.kit(kit_file(slots[3], slots[2]), since="output/fair", from_day="Sun").files == []


def test_a_game_and_its_expansions_share_their_pieces(rulebooks):
    write("p/pack.yaml", {"name": "P", "extends": "imbroglio", "monsters": [monster("Toad")]})
    write("toad.yaml", {"monsters": [monster("Toad")]})
    days = ("Sat", "Sun", "Mon")
    alone = due(*({**DELVE, "day": day} for day in days))
    mixed = due(
        *({**DELVE, "day": day, "pack": pack} for day, pack in zip(days, ("p", "imbroglio", "toad.yaml"), strict=True))
    )
    assert {(e.bag, e.original.look, e.copies) for e in mixed} == {(e.bag, e.original.look, e.copies) for e in alone}


def test_an_expansion_that_changes_the_rules_keeps_its_own_rulebook(rulebooks):
    write("p.yaml", {"name": "P", "extends": "frenzy", "rules": {"healing_cost": 2}})
    assert held(due({**BRAWL, "pack": "p.yaml"}, BRAWL), HOST, "rulebook") == {"rulebook": 2}


def test_what_is_featured_is_at_every_table_in_every_run():
    write("mine.yaml", {"extends": "frenzy", "templates": [template("My Fighter")]})
    brawl = {**BRAWL, "pack": "mine.yaml", "tables": 3, "runs": 2, "feature": ["My Fighter"]}
    (game,) = generator.load("imbroglio")
    hero, boss = (
        [*game.records["heroes"]][-1],
        next(id for id, e in game.records["monsters"].items() if e.fields["boss"]),
    )
    _, needs = planned(brawl, {**DELVE, "players": 1, "runs": 2, "feature": [hero, boss]})
    for table in (1, 2, 3):
        assert (held(needs, table, "templates")["my-fighter"], held(needs, table, "templates").total()) == (2, 10)
    assert (held(needs, 4, "heroes")[hero], held(needs, 4, "heroes").total()) == (2, 4)
    assert held(needs, 4, "monsters")[boss] == 1


def test_each_set_that_is_owned_serves_one_table(rulebooks):
    needs = due({**DELVE, "tables": 3}, have=["imbroglio", "imbroglio"])
    for kind in ("tiles", "monsters", "boards", "tokens"):
        assert [bool(held(needs, table, kind)) for table in (1, 2, 3)] == [False, False, True]
    assert not held(needs, HOST, "rulebook")
    assert all(held(needs, table, "heroes") for table in (1, 2, 3))


def test_a_past_kit_or_build_gives_what_is_still_in_date(rulebooks):
    cave()
    generator.kit(kit_file(POND), output="old")
    generator.build("cave.yaml", output="old")
    assert not held(due(POND, have=["old/cave"]), 1, "monsters")
    cave(speed=3)
    generator.kit(kit_file(POND, have=["old/fair"]))
    printed = {each["kind"] for each in manifest("fair")["pieces"] if each["copies"]}
    assert {"monsters", "heroes"} <= printed
    assert not {"tiles", "boards", "rulebook"} & printed
    assert re.search(r"Room tiles Imbroglio, from your own set", text_of("output/fair/paper-one-sided-black.pdf"))
    assert generator.kit("kit.yaml", since="output/fair").files == []


def test_extra_pieces_go_to_the_host_or_to_each_table(rulebooks):
    plain = due({**BRAWL, "tables": 2})
    needs = due({**BRAWL, "tables": 2, "extra": ["bruiser", "guide"]}, extra={"rulebook": 2, "blank-template": 5})
    assert (held(needs, HOST, "rulebook").total(), held(needs, HOST, "blank-template").total()) == (3, 5)
    for table in (1, 2):
        assert held(needs, table, "templates") - held(plain, table, "templates") == {"bruiser": 1}
        assert held(needs, table, "guide") == {"guide": 2}


def test_sheets_in_sleeves_serve_every_run():
    slots = [{**each, "day": day, "runs": 3} for day in ("Sat", "Sun") for each in (BRAWL, DELVE)]
    needs = due(*slots, reuse=["Heroes", "templates"], spares="0%")
    assert [held(needs, *each).total() for each in ((1, "templates"), (2, "heroes"), (2, "quests"))] == [6, 4, 6]
    assert held(due(*slots, reuse=True), 2, "quests").total() == 1


@pytest.mark.parametrize(
    ("slot", "more", "hint"),
    [
        ({"feature": ["brusier"]}, {}, "bruiser"),
        ({"extra": {"gide": 2}}, {}, "guide"),
        ({}, {"extra": ["nothing-like-it"]}, "list"),
        ({}, {"reuse": ["template"]}, "templates"),
        ({}, {"have": ["imbrolio"]}, "imbroglio"),
    ],
)
def test_a_slip_in_a_name_is_told_at_its_line(slot, more, hint):
    (fault,) = check_kit(kit_file({**BRAWL, **slot}, **more))
    (typed,) = [*slot.values(), *more.values()][0]
    assert typed in Path("kit.yaml").read_text().splitlines()[fault.place.line - 1]
    assert hint in f"{fault.message} {fault.hint}"


def test_a_kit_is_printed_at_home_by_a_printers_profile(run):
    write("home.yaml", {"printer": {"paper": "letter", "sides": "manual", "flip": "short", "ink": "low"}})
    cave()
    result = run("kit", write("kit.yaml", {"kit": {"event": "Fair", "slots": [POND]}}), "--printer", "home.yaml")
    assert "Put those sheets back" in result.output
    card = next(each for each in manifest("fair")["files"] if each["file"] == "card-two-sided-color.pdf")
    assert [card[key] for key in ("paper", "sides", "flip", "ink")] == ["letter", "manual", "short", "low"]
    toad = next(each for each in manifest("fair")["pieces"] if each["id"] == "toad")["copies"][0]
    assert toad["back"]["page"] == toad["page"] + card["sheets"] or card["back_order"] == "reverse"
    assert "Toad" in page_texts("output/fair/card-two-sided-color.pdf")[toad["page"] - 1]


def test_a_dry_run_says_where_the_money_goes_and_its_savings_come_true(run):
    cave()
    prices = {"currency": "$", "color": 0.5, "mono": 0.1, "card": 1}
    made = generator.kit(kit_file({**POND, "runs": 3}, prices=prices), dry_run=True)
    assert sum(each.sheets for each in made.shares) == pytest.approx(made.sheets.total())
    assert sum(float(each.cost[1:]) for each in made.shares) == pytest.approx(float(made.cost[1:]), abs=0.1)
    saved = {each.what.partition(", ")[0]: each for each in made.savings}
    assert {"have: [imbroglio]", "reuse: [heroes]", "reuse: [quests]", "ink: mono"} <= saved.keys()
    kit_file({**POND, "runs": 3}, prices=prices, reuse=["heroes"])
    said = run("kit", "kit.yaml", "--dry-run").output
    cheaper = float(re.search(r"sheets of A4, for \$([\d.]+):", said)[1])
    assert f"${float(made.cost[1:]) - cheaper:.2f}" == saved["reuse: [heroes]"].cost
    assert re.search(r"reuse: \[quests\].* \d+ sheets +\$", said)
    assert not Path("output").exists()


@pytest.mark.parametrize("written", [0, 1, 6])
def test_no_packing_list_ends_with_a_line_on_a_sheet_of_its_own(written):
    event = read_event(Path(kit_file(BRAWL)), Report())
    papers, last_pages = Papers(event, {event.slots[0]: [1]}), Counter()
    for count in range(28, 52, 2 if written else 1):
        pieces = [{"title": f"Things{n}", "fields": {"name": "One"}} for n in range(count)]
        lines = [Line(each, "P", 1, n < written, False) for n, each in enumerate(pieces)]
        (packing, _) = papers.for_bag(1 if written else HOST, event.slots if written else [], lines)
        pages = packing.original.laid_out.book.pages
        last_pages[len(pages)] += 1
        assert _words(pages[-1].drawing).count("Things") >= 3
    assert last_pages.keys() == {1, 2}


def _words(drawing):
    parts = (
        _words(e.drawing) if hasattr(e, "drawing") else "".join(w.text for w in getattr(e, "words", ()))
        for e in drawing.items
    )
    return " ".join(parts)


def test_an_expansion_goes_by_its_games_rulebook_whichever_is_still_to_be_played(rulebooks):
    cave()
    assert not held(due(POND, have=["imbroglio"]), HOST, "rulebook")
    generator.kit(kit_file({**DELVE, "day": "Saturday"}, SUNDAY))
    assert generator.kit("kit.yaml", since="output/fair", from_day="Sunday").files == []


def test_a_set_waits_for_a_slot_and_a_dropped_day_keeps_its_place():
    brawls = [{**BRAWL, "players": 2, "name": day, "day": day} for day in ("Samedi", "Dimanche", "Lundi")]
    generator.kit(kit_file(*brawls, have=["imbroglio"]))
    kit_file(*brawls[:2], {**DELVE, "day": "Dimanche"}, have=["imbroglio"])
    generator.kit("kit.yaml", since="output/fair", from_day="Dimanche")
    found = manifest("fair/reprint-1")
    assert not any(each["copies"] for each in found["pieces"] if each["kind"] in ("tiles", "monsters"))
    assert (found["past_slots"], [each["played"] for each in found["slots"]]) == ([], [True, False, False])


def test_a_damaged_record_is_refused():
    generator.kit(kit_file({**BRAWL, "players": 2}))
    whole = json.dumps(manifest("fair"))
    for old, new in (
        ('"have": []', '"have": [[1]]'),
        ('"records": {', '"records": {"a": [], '),
        ('"played": false,', ""),
    ):
        assert old in whole
        write("output/fair/manifest.json", whole.replace(old, new))
        with pytest.raises(generator.FaultError, match="bad-manifest"):
            generator.kit("kit.yaml", since="output/fair")


def test_a_slot_is_named_whatever_its_spacing():
    slots = [{**BRAWL, "name": "Finale\u00a0!", "day": "Sunday"}]
    event = read_event(Path(kit_file(*slots)), Report())
    assert Timetable(event.slots).rest_from("finale !").day == "sunday"
