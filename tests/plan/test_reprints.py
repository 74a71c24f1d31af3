import json
import shutil
from contextlib import chdir
from pathlib import Path

import pytest
from click.testing import CliRunner

import generator
from generator.cli import main
from generator.write.changes import edits_between
from tests.support import codes, inside, manifest, monster, page_texts, quest, snapshot, template, text_of, words, write

FIRST = "output/m/manifest.json"
TILE = {"name": "Nook", "doors": ["north"]}
NO_QUESTS = {"replaces": ["quests", "campaigns"]}
"""A pack with a new tile has every quest checked again, which would be most of these tests' time."""
RAT, OWL, EEL = monster("Rat", count=3), monster("Owl"), monster("Eel", count=2)


def pack(*monsters, **more):
    return write("m.yaml", {**NO_QUESTS, "monsters": list(monsters), **more})


def changes(since=FIRST, **options):
    (built,) = generator.build("m.yaml", since=since, **options).packs
    return {each.id: (each.reason, each.take_out, each.put_in) for each in built.changes}


@pytest.fixture(scope="module")
def first_build(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("first")):
        generator.build(pack(RAT, OWL, EEL, tiles=[TILE]))
    return folder


@pytest.fixture
def printed(first_build, tmp_path):
    shutil.copytree(first_build, tmp_path, dirs_exist_ok=True)
    return snapshot("output")


def test_each_way_that_a_piece_can_change(printed):
    pack({**RAT, "life": 9}, {**OWL, "count": 4}, monster("Yak"), tiles=[TILE])
    assert changes() == {"rat": ("look", 3, 3), "owl": ("count", 0, 3), "yak": ("new", 0, 1), "eel": ("gone", 2, 0)}
    front, back = page_texts("output/m/reprint-1/monsters.pdf")
    assert [front.count(name) for name in ("Rat", "Owl", "Yak", "Eel")] == [3, 3, 1, 0]
    assert back.count("Fight") == 7
    sheet = text_of("output/m/reprint-1/changes.pdf")
    assert "5 pieces to take out 7 pieces to put in" in sheet
    assert f"3 3 Rat life {RAT['life']} 9" in sheet
    assert "2 Eel No longer in the game" in sheet
    assert printed.items() <= snapshot("output").items()


def test_fewer_copies_need_only_the_change_sheet(printed):
    pack({**RAT, "count": 1}, OWL, EEL, tiles=[TILE])
    assert changes() == {"rat": ("count", 2, 0)}
    assert {path.name for path in Path("output/m/reprint-1").iterdir()} == {"changes.pdf", "manifest.json"}


def test_with_nothing_changed_it_says_so_and_writes_nothing(printed):
    result = CliRunner().invoke(main, ["build", "m.yaml", "--since", "output/m", "--paper", "a3", "--ink", "mono"])
    assert (result.exit_code, "nothing has changed" in result.output) == (0, True)
    assert snapshot("output") == printed


def test_a_new_version_alone_changes_no_piece():
    write("m/pack.yaml", "name: M\nextends: imbroglio\nversion: '1'\n")
    write("m/all.yaml", {"monsters": [RAT], "quests": [quest()]})
    generator.build("m")
    write("m/pack.yaml", "name: M\nextends: imbroglio\nversion: '2'\n")
    assert generator.build("m", since=FIRST).packs[0].changes == []


def test_reprints_chain(printed):
    pack({**RAT, "life": 9}, OWL, tiles=[TILE])
    changes()
    listed = manifest("m/reprint-1")["pieces"]
    assert [(each["id"], each["count"], each["file"]) for each in listed] == [
        ("rat", 3, "monsters.pdf"),
        ("owl", 1, None),
        ("nook", 1, None),
    ]
    assert changes("output/m/reprint-1") == changes("output/m") == {}
    pack({**RAT, "life": 9}, {**OWL, "speed": 1}, tiles=[TILE])
    assert changes("output/m/reprint-1") == {"owl": ("look", 1, 1)}
    assert "Owl" in text_of("output/m/reprint-2/monsters.pdf")


def test_kinds_share_a_sheet_with_each_back_behind_its_front(printed):
    pack(RAT, {**OWL, "life": 9}, EEL, tiles=[{**TILE, "doors": ["south", "east"]}])
    changes(paper="a4")
    found = manifest("m/reprint-1")
    assert [(each["file"], each["sheets"]) for each in found["files"]] == [("changes.pdf", 1), ("cut-outs.pdf", 1)]
    copies = {each["id"]: each["copies"][0] for each in found["pieces"] if each["file"]}
    for copy in copies.values():
        x, y, width, height = copy["box"]
        assert copy["back"]["box"] == pytest.approx([210 - x - width, y, width, height], abs=0.01)
    (back,) = [each for each in words("output/m/reprint-1/cut-outs.pdf", 2) if each["text"] in ("Fight", "thgiF")]
    assert inside(back, copies["owl"]["back"]["box"])


def test_only_leaves_the_rest_as_it_was_printed(printed):
    pack({**RAT, "life": 9}, OWL, tiles=[{**TILE, "count": 2}])
    assert changes(only=["monsters"]) == {"rat": ("look", 3, 3), "eel": ("gone", 2, 0)}
    assert changes("output/m/reprint-1") == {"nook": ("count", 0, 1)}


def test_a_piece_that_takes_the_place_of_the_bases_takes_that_one_out(printed):
    pack(RAT, OWL, EEL, monster("Grave Hound", count=2, challenge=200), tiles=[TILE])
    assert changes() == {"grave-hound": ("look", 3, 2)}


def test_base_pieces_that_were_printed_stay_in_the_box():
    generator.build(pack(RAT), only=["monsters"], with_base=True)
    pack({**RAT, "life": 9})
    assert changes() == changes(only=["monsters"]) == {"rat": ("look", 3, 3)}


def test_a_changed_rule_is_named_with_the_pieces_that_it_alters():
    generator.build(write("m.yaml", {"templates": [template()]}))
    write("m.yaml", {"templates": [template()], "rules": {"healing_cost": 4}})
    found = changes()
    assert found["boxer"] == found["leech"] == found["rulebook"] == ("look", 1, 1)
    assert "healing cost 3 4" in text_of("output/m/reprint-1/changes.pdf")


def test_of_a_book_only_the_changed_quest_is_printed():
    generator.build(write("m.yaml", {"quests": [quest("Errand"), quest("Detour")]}))
    write("m.yaml", {"quests": [quest("Errand"), quest("Detour", intro="It is raining.")]})
    assert changes() == {"detour": ("look", 1, 1)}
    book = text_of("output/m/reprint-1/quests.pdf")
    assert "It is raining." in book
    assert "Errand" not in book


def test_a_dry_run_writes_nothing_and_print_me_writes_one_file(printed):
    pack({**RAT, "life": 9}, OWL, EEL, tiles=[TILE])
    assert generator.build("m.yaml", since=FIRST, dry_run=True).sheets == {"paper": 1, "card": 1}
    assert snapshot("output") == printed
    changes(print_me=True)
    assert [each["file"] for each in manifest("m/reprint-1")["files"]] == ["print-me.pdf"]


def test_old_and_new_values_print_as_typed(printed):
    pack({**RAT, "flavor": "<b>2*3*4</b> {{ 7*7 }}"}, OWL, EEL, tiles=[TILE])
    changes()
    assert "<b>2*3*4</b> {{ 7*7 }}" in text_of("output/m/reprint-1/changes.pdf")


def test_an_edit_deep_in_a_record_has_its_path():
    before, after = ({"attacks": [{"cost": 0}, {"cost": cost}]} for cost in (2, 3))
    assert edits_between(before, after) == ((("attacks", 1, "cost"), 2, 3),)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda found: found.update(format=2),
        lambda found: found.pop("pack"),
        lambda found: found["pieces"][0].pop("hash"),
        lambda found: found["pieces"][0].update(count="three"),
        lambda found: found.clear(),
    ],
)
def test_a_spoilt_manifest_is_refused(printed, spoil):
    spoil(found := manifest("m"))
    with pytest.raises(generator.FaultError) as error:
        changes(write("old.json", json.dumps(found)))
    assert codes(error.value.diagnostics) == ["bad-manifest"]


def test_a_manifest_must_exist_and_be_this_games(printed):
    with pytest.raises(generator.UsageError, match="no such file"):
        changes("nowhere.json")
    with pytest.raises(generator.UsageError, match="is of the pack `m`"):
        generator.build(write("t.yaml", {"templates": [template()]}), since=FIRST)


def test_a_reprint_keeps_the_sets_and_spares_that_were_printed():
    generator.build(pack(RAT, OWL, EEL), copies=3, extra="owl=2")
    assert changes() == {}
    pack({**RAT, "life": 9}, {**OWL, "life": 9}, {**EEL, "count": 3}, monster("Yak"), tiles=[TILE])
    assert changes() == {
        "rat": ("look", 9, 9),
        "owl": ("look", 5, 5),
        "eel": ("count", 0, 3),
        "yak": ("new", 0, 3),
        "nook": ("new", 0, 3),
    }
    assert changes("output/m") == {}
    assert changes("output/m", copies=1)["owl"] == ("count", 4, 0)


def test_sets_of_a_book_multiply_its_records_copies():
    generator.build(write("m.yaml", {"quests": [quest(count=2)]}), copies=3)
    assert text_of("output/m/quests.pdf").count("Come back.") == 6
    assert [each["count"] for each in manifest("m")["pieces"]] == [6]
    pages = [number for number, text in enumerate(page_texts("output/m/quests.pdf"), 1) if "Come back." in text]
    assert [copy["page"] for copy in manifest("m")["pieces"][0]["copies"]] == pages
    assert changes(copies=3) == {}
    assert changes(copies=4) == {"errand": ("count", 0, 2)}


def test_an_extra_in_a_book_is_not_multiplied_by_its_sets():
    generator.build(write("m.yaml", {"quests": [quest()]}), copies=3, extra="errand")
    assert text_of("output/m/quests.pdf").count("Come back.") == 4
    assert [each["count"] for each in manifest("m")["pieces"]] == [4]
