import json
import re
import zipfile
from collections import Counter
from itertools import combinations
from pathlib import Path

import pypdfium2
import pytest
import segno

import generator
from generator.diagnostics import Report
from generator.kits.assembly import check_kit
from generator.kits.bags import Bags
from generator.kits.clock import minute_of
from generator.kits.event import read_event
from generator.kits.packing import Packing
from generator.kits.quantities import HOST
from generator.kits.timetable import Timetable
from tests.reuse import lending
from tests.support import ROOT, codes, manifest, page_texts, rendered, snapshot, template, text_of, write

BRAWL = {"name": "Brawl", "pack": "frenzy", "players": 4, "minutes": 60}
DELVE = {"name": "Delve", "pack": "imbroglio", "quest": "last-orders", "players": 3, "minutes": 90}


def kit_file(*slots, **more):
    return write("kit.yaml", {"kit": {"event": "Fair", "paper": "a4", **more, "slots": list(slots)}})


def booked(*slots):
    return Timetable(read_event(Path(kit_file(*slots)), Report()).slots)


@lending()
def planned(*slots, **more):
    packing = Packing(read_event(Path(kit_file(*slots, **more)), report := Report()), Bags(), None, report)
    return packing.timetable, packing.needs


def held(needs, bag, kind):
    pieces = (each.original.piece for each in needs if each.bag == bag for _ in range(each.copies))
    return Counter(piece.id for piece in pieces if piece.kind == kind)


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    made = generator.kit(ROOT / "tests/examples/convention/kit.yaml", output=tmp_path_factory.mktemp("kit"))
    texts = {file.file: page_texts(made.folder / file.file) for file in made.files}
    return made, json.loads((made.folder / "manifest.json").read_bytes()), texts


def test_the_pieces_in_the_pdfs_match_the_packing_lists(example):
    _, listed, texts = example
    lists = [text for text in texts["paper-one-sided-black.pdf"] if text.startswith("Packing list")]
    packed = Counter()
    for text in lists:
        for count, title in re.findall(r"(\d+) (Battle templates|Monsters|Room tiles|Heroes|Feedback form)\b", text):
            packed[title] += int(count)
    whole = " ".join(text for file in texts.values() for text in file if not text.startswith(("Packing", "Teaching")))
    cards = " ".join(texts["card-two-sided-color.pdf"])
    printed = {
        "Battle templates": sum("Draw your fighter here" in text for text in texts["paper-one-sided-color.pdf"]) - 3,
        "Monsters": cards.count("Attack"),
        "Room tiles": len(re.findall("Stairwell|Gallery|Crossing|Landing|Cistern|Chapel|Sea Gate", cards)),
        "Heroes": " ".join(texts["card-one-sided-color.pdf"]).count("Life left"),
        "Feedback form": whole.count("Circle a number"),
    }
    # Three teaching scripts show templates in their picture.
    assert len(lists) == 6
    assert (
        packed
        == printed
        == {"Battle templates": 33, "Monsters": 22, "Room tiles": 36, "Heroes": 9, "Feedback form": 34}
    )
    for piece in listed["pieces"]:
        assert piece["count"] == len(piece["copies"]) == sum(piece["bags"].values())
    labels = re.findall(r"(\d+) pieces in this bag", whole)
    assert sum(map(int, labels)) == sum(each["count"] for each in listed["pieces"]) - 2 * 6


def test_each_card_is_where_the_manifest_says(example):
    made, listed, _ = example
    for piece in (each for each in listed["pieces"] if each["kind"] in ("monsters", "tiles")):
        document = pypdfium2.PdfDocument(made.folder / piece["file"])
        for copy in piece["copies"]:
            page, (x, y, width, height) = document[copy["page"] - 1], (side * 72 / 25.4 for side in copy["box"])
            top = page.get_height() - y
            assert piece["fields"]["name"] in page.get_textpage().get_text_bounded(x, top - height, x + width, top)
        document.close()


def test_the_zip_holds_every_file_and_the_order_lists_them(example):
    made, _, texts = example
    with zipfile.ZipFile(made.folder / "winter-playtest.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {
            name: (made.folder / name.removeprefix("blank-")).read_bytes()
            for name in ("print-order.pdf", *texts, "blank-results.xlsx")
        }
    order = text_of(made.folder / "print-order.pdf")
    for file in made.files:
        assert re.search(rf"{file.file} {file.stock.title()} [^.]*? {file.sheets}\b", order)
        assert len(texts[file.file]) == file.sheets * (2 if "two-sided" in file.file else 1)


def test_h11_there_is_no_drinking_sheet_unless_it_is_asked_for(example):
    assert not any("drink" in text.lower() for text in example[2]["paper-one-sided-color.pdf"])
    assert held(planned({**BRAWL, "drinking": True})[1], 1, "drinking") == {"drinking": 1}


def test_the_qr_code_on_the_page_is_that_of_the_address(example):
    made, listed, _ = example
    form = next(each for each in listed["pieces"] if each["kind"] == "feedback")
    image, (x, y, _, height) = rendered(made.folder / form["file"], form["page"], 254).convert("L"), form["box"]
    matrix = segno.make("https://example.org/feedback", error="m", micro=False).matrix
    left, top, step = (x + 6) * 10, (y + height - 28.5) * 10, 225 / len(matrix)
    middles = [(n + 0.5) * step for n in range(len(matrix))]
    seen = [[int(image.getpixel((left + across, top + down)) < 128) for across in middles] for down in middles]
    assert seen == [list(row) for row in matrix]


@pytest.mark.parametrize(
    ("first", "second", "tables"),
    [
        ({}, {}, 4),
        ({"start": "10:00"}, {"start": "11am"}, 2),
        ({"start": "10:00", "runs": 2}, {"start": "11:30"}, 4),
        ({"start": "10:00"}, {}, 4),
        ({"day": "Sat"}, {"day": "Sun"}, 2),
        ({"day": "Sat", "start": "10:00"}, {"day": "sat", "start": "10:30"}, 4),
        ({"day": "Sat", "start": "23:30"}, {"day": "Sun", "start": "0:15"}, 4),
        ({"day": "Sat"}, {}, 4),
    ],
)
def test_slots_share_tables_unless_they_overlap(first, second, tables):
    timetable, needs = planned({**BRAWL, "tables": 2, **first}, {**BRAWL, "tables": 2, **second})
    assert len(timetable.at) == sum(each.copies for each in needs if each.original.piece.kind == "guide") == tables


def test_a_later_slot_takes_the_table_that_has_its_set():
    timetable = booked(*({**slot, "day": day} for slot, day in [(BRAWL, "Sat"), (DELVE, "Sat"), (DELVE, "Sun")]))
    assert list(timetable.tables.values()) == [[1], [2], [2]]


def test_matchups_are_covered_evenly_with_a_choice_at_each_table():
    _, needs = planned({**BRAWL, "players": 2, "tables": 33}, spares="0%")
    hands = [held(needs, table, "templates") for table in range(1, 34)]
    assert all(sorted(hand.values()) == [1, 1, 1, 1] for hand in hands)
    met = Counter(pair for hand in hands for pair in combinations(sorted(hand), 2))
    assert len(met) == 66
    assert set(met.values()) <= {2, 3, 4}
    assert set(sum(hands, Counter()).values()) <= {10, 11, 12}


def test_newcomers_start_with_the_easiest():
    _, needs = planned({**BRAWL, "newcomers": True})
    dealt = [each.original.piece for each in needs if each.bag == 1]
    stars = [piece.fields["difficulty"] for piece in dealt if piece.kind == "templates"]
    assert stars == [1, 1, 1, 1, 2, 2]


def test_a_table_gets_what_its_mode_needs():
    _, needs = planned(
        {**BRAWL, "mode": "boss"}, {**BRAWL, "mode": "party", "runs": 3}, {**BRAWL, "mode": "squad-a", "players": 2}
    )
    assert [bool(held(needs, table, "boss-sheet")) for table in (1, 2, 3)] == [True, False, False]
    assert held(needs, 2, "score-sheet").total() == 3
    assert held(needs, 3, "templates").total() == 2 * 2 + 2
    assert held(needs, 3, "markers")["team-2"] == 2


def test_a_quest_may_be_for_newcomers_and_without_drinking():
    assert held(planned({**DELVE, "newcomers": True, "drinking": False})[1], 1, "quests")["last-orders"] == 1


def test_a_quest_gets_only_what_it_can_need_and_ten_tables_a_spare_set():
    _, needs = planned({**DELVE, "tables": 10})
    (game,) = generator.load("imbroglio")
    monsters = held(needs, 1, "monsters")
    assert 0 < len(monsters) < 12
    assert not any(game.records["monsters"][each].fields["boss"] for each in monsters)
    assert held(needs, HOST, "monsters") == monsters


@pytest.mark.parametrize(
    ("slot", "code", "line"),
    [
        ({**BRAWL, "mode": "normal"}, "bad-slot", "players"),
        ({**BRAWL, "mode": "team", "players": 5}, "bad-slot", "players"),
        ({**BRAWL, "mode": "bos"}, "bad-slot", "mode"),
        ({**BRAWL, "quest": "last-orders"}, "bad-slot", "quest"),
        ({**DELVE, "mode": "party"}, "bad-slot", "mode"),
        ({**DELVE, "drinking": True}, "bad-slot", "drinking"),
        ({**DELVE, "players": 9}, "bad-slot", "players"),
        ({**DELVE, "quest": "last-order"}, "bad-slot", "quest"),
        ({**BRAWL, "pack": "nowhere"}, "missing-pack", "pack"),
        ({**BRAWL, "start": "25:00"}, "bad-value", "start"),
        ({**BRAWL, "tabels": 2}, "unknown-field", "tabels"),
        ({**BRAWL, "tables": 100, "runs": 50}, "limit", "slots"),
    ],
)
def test_a_fault_is_told_at_its_line(slot, code, line):
    (fault,) = check_kit(kit_file(slot))
    assert (fault.code, fault.severity, fault.place.file) == (code, "error", "kit.yaml")
    assert f"{line}:" in Path("kit.yaml").read_text().splitlines()[fault.place.line - 1]


@pytest.mark.parametrize(
    ("text", "minute"),
    [
        ("9", 540),
        ("9:05", 545),
        ("9.30", 570),
        ("14h30", 870),
        ("1430", 870),
        ("2pm", 840),
        ("12 a.m.", 0),
        ("13pm", None),
    ],
)
def test_times_of_day(text, minute):
    assert minute_of(text) == minute


@pytest.fixture
def small():
    """Two days of a pack of four templates."""

    def written(version, health):
        templates = [template(name, health=health if name == "Ann" else 20) for name in ("Ann", "Bob", "Cat", "Dot")]
        write("p/pack.yaml", {"name": "P", "game": "frenzy", "version": version, "templates": templates})
        days = [{**BRAWL, "pack": "p", "players": 2, "day": day} for day in ("Sat", "Sun")]
        return kit_file(
            *days, spares="0%", table_marks=True, prices={"currency": "$", "color": 0.5, "mono": 0.1, "card": 1}
        )

    return written


def test_a_slot_that_is_too_short_is_a_warning_with_the_figure(run, every_game):
    result = run("check", kit_file({**BRAWL, "players": 2, "minutes": 8}), "--json")
    (fault,) = json.loads(result.stdout)["diagnostics"]
    assert (result.exit_code, fault["code"]) == (0, "slot-overrun")
    assert re.search(r"\d+% of 100 simulated games overrun 8 minutes", fault["message"])


def test_costs_marks_and_a_filled_in_spreadsheet(small):
    made = generator.kit(small("1", 20))
    cost = sum(f.pages * (0.1 if f.ink == "mono" else 0.5) + f.card_sheets for f in made.files)
    assert made.cost == f"${cost:.2f}"
    assert made.cost in text_of("output/fair/print-order.pdf")
    write("output/fair/results.xlsx", "typed in")
    marked = text_of("output/fair/card-one-sided-color.pdf").split().count("1")
    write("kit.yaml", Path("kit.yaml").read_text().replace("table_marks: true", "table_marks: false"))
    before = {each["id"]: each["hash"] for each in manifest("fair")["pieces"]}
    for _ in range(2):
        assert generator.kit("kit.yaml").kept_results
        assert Path("output/fair/results.xlsx").read_text() == "typed in"
    assert marked - text_of("output/fair/card-one-sided-color.pdf").split().count("1") == 2
    assert {each["id"]: each["hash"] for each in manifest("fair")["pieces"]} == before


def test_sheets_that_may_have_been_used_are_not_counted_on_for_another_day(small):
    generator.kit(small("1", 20))
    sunday = kit_file({**BRAWL, "pack": "p", "players": 2, "day": "Sun", "runs": 3}, spares="0%", table_marks=True)
    with pytest.raises(generator.UsageError, match="--from DAY"):
        generator.kit(sunday, since="output/fair")
    assert generator.kit(sunday, since="output/fair", from_day="Sun").files


def test_an_overnight_change_is_reprinted_for_the_remaining_runs(small, rulebooks):
    generator.kit(small("1", 20))
    first = snapshot("output")
    assert generator.kit(small("2", 20), since="output/fair").files == []
    assert snapshot("output") == first
    generator.kit(small("2", 22), since="output/fair/manifest.json", from_day="sun")
    printed = {
        (each["kind"], each["id"]): len(each["copies"])
        for each in manifest("fair/reprint-1")["pieces"]
        if each["copies"]
    }
    assert printed == {
        ("templates", "ann"): 1,
        ("guide", "guide"): 1,
        ("quick-start", "quick-start"): 1,
        ("result-sheet", "slot-2-table-1"): 1,
        ("feedback", "slot-2"): 2,
    }
    assert "Ann health 20 22" in text_of("output/fair/reprint-1/changes.pdf")
    assert "Version 2" in text_of("output/fair/reprint-1/paper-one-sided-black.pdf")
    assert first.items() <= snapshot("output").items()
    assert generator.kit("kit.yaml", since="output/fair").files == []


def test_from_a_day_alone_prints_its_written_on_sheets(small):
    generator.kit(small("1", 20), from_day="Sun")
    printed = Counter(each["kind"] for each in manifest("fair/reprint-1")["pieces"] for _ in each["copies"])
    assert printed == {"templates": 4, "result-sheet": 1, "feedback": 2}
    with pytest.raises(generator.UsageError, match="Did you mean `Sun`"):
        generator.kit("kit.yaml", from_day="Sunn")


def test_a_builds_manifest_is_not_a_kits(small):
    kit = small("1", 20)
    generator.build("p", only="ann")
    with pytest.raises(generator.FaultError) as error:
        generator.kit(kit, since="output/p")
    assert codes(error.value.diagnostics) == ["bad-manifest"]


def reprinted(number):
    pieces = manifest(f"fair/reprint-{number}")["pieces"]
    return Counter((each["kind"], each["id"]) for each in pieces for _ in each["copies"])


def test_sheets_of_a_past_day_are_no_longer_in_the_bag(small):
    generator.kit(small("1", 20))
    kit_file({**BRAWL, "pack": "p", "players": 2, "day": "Sun", "runs": 3}, spares="0%")
    generator.kit("kit.yaml", since="output/fair", from_day="Sun")
    # Three runs take 8 templates, and Sunday's 4 are still there.
    assert sum(n for (kind, _), n in reprinted(1).items() if kind == "templates") == 4


def test_a_changed_rule_reaches_the_script_even_after_written_on_sheets_alone(small, quick_starts):
    generator.kit(small("1", 20))
    Path("p/pack.yaml").write_text(Path("p/pack.yaml").read_text() + "rules: {healing_cost: 4}\n")
    assert generator.kit("kit.yaml", from_day="Sun").stale
    Path("p").rename("q")
    write("kit.yaml", Path("kit.yaml").read_text().replace("pack: p", "pack: q"))
    generator.kit("kit.yaml", since="output/fair", from_day="Sun")
    kinds = {kind for kind, _ in reprinted(2)}
    assert {"teaching", "quick-start"} <= kinds
    assert not {"templates", "markers", "table-sign"} & kinds


@pytest.mark.parametrize("days", [["Fri", "Saturday", "sun", "Mon"], ["Day 2", "Day 10"], ["2030-06-19", "2030-06-20"]])
def test_days_are_put_in_order(days):
    timetable = booked(*({**BRAWL, "day": day} for day in reversed(days)))
    assert [slot.day for slot in timetable.slots] == days


def test_a_start_before_dawn_is_a_warning():
    read_event(Path(kit_file({**BRAWL, "start": "1:00"}, {**BRAWL, "start": "1am"})), report := Report())
    assert codes(report.diagnostics) == ["early-start"]


def test_a_packs_own_deck_goes_to_each_table():
    write("p/pack.yaml", {"name": "P", "extends": "frenzy", "cards": [{"name": "Gale", "count": 3}]})
    assert held(planned({**BRAWL, "pack": "p"})[1], 1, "cards") == {"gale": 3}


def test_a_pack_that_borrows_its_heroes_gets_the_markers_of_their_abilities():
    write("p/pack.yaml", {"name": "P", "extends": "imbroglio", "replaces": ["heroes", "abilities"]})
    usual, borrowed = (held(planned({**DELVE, "pack": pack})[1], 1, "counters") for pack in ("imbroglio", "p"))
    assert usual["taunt"] > 0
    assert borrowed == usual


@pytest.mark.parametrize(
    ("url", "size"),
    [("https://a.io", 18.9), ("https://example.org/" + "x" * 110, 24.5), ("https://example.org/" + "ż" * 155, 34.5)],
    ids=["short", "long", "longest"],
)
def test_a_qr_code_is_as_large_as_its_modules_need_with_four_blank_ones_around_it(url, size):
    write("g/pack.yaml", {"name": "G", "cards": [{"name": "Owl"}]})
    made = generator.kit(kit_file({**BRAWL, "pack": "g"}, feedback_url=url))
    form = next(each for each in manifest("fair")["pieces"] if each["kind"] == "feedback")
    image, (x, y, _, height) = rendered(made.folder / form["file"], form["page"], 254).convert("L"), form["box"]
    code = segno.make(url, error="m", micro=False, encoding="utf-8")
    left, top, step = (x + 6) * 10, (y + height - 6 - size) * 10, size * 10 / len(code.matrix)
    assert step >= 5
    middles = [(n + 0.5) * step for n in range(-4, len(code.matrix) + 4)]
    seen = [[int(image.getpixel((left + across, top + down)) < 200) for across in middles] for down in middles]
    assert seen == [list(row) for row in code.matrix_iter(border=4)]


def test_an_address_too_long_for_a_qr_code_is_told_at_its_line(run):
    result = run("check", kit_file(BRAWL, feedback_url="https://example.org/" + "ż" * 156))
    assert result.exit_code == 1
    assert re.search(r"kit.yaml:\d+.*too long for a QR code.*feedback_url", result.output, re.DOTALL)


def test_a_kits_pdfs_have_the_language_of_its_first_slot():
    write("p/pack.yaml", {"name": "P", "extends": "frenzy", "language": "de"})
    files = list(generator.kit(kit_file({**BRAWL, "pack": "p"})).folder.glob("*.pdf"))
    assert files
    assert all(b"/Lang (de)" in each.read_bytes() for each in files)


def test_a_table_has_the_event_cards_of_its_quest_alone():
    cards = held(planned(DELVE)[1], 1, "event-cards")
    assert {"last-orders-1", "last-orders-crown", "last-orders-11"} <= set(cards)
    assert all(each.startswith("last-orders-") and copies == 1 for each, copies in cards.items())
