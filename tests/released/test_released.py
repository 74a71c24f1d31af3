"""What a release stored still opens. `format-1/` is a user's folder as 0.1.0 left it, and is never rewritten."""

import json
import shutil
from pathlib import Path

import pytest

import generator
from tests.kits.shortcuts import play_few_games, take_shortcuts
from tests.support import manifest, snapshot, text_of

STORED = Path(__file__).parent / "format-1"
REWORDED = ("my-first-quest", "look", 1, 1)
"""Its page said "Encounters" where the game now says "Fights"."""


@pytest.fixture(autouse=True)
def stored(tmp_path):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)


@pytest.fixture
def succeed(run):
    def checked(*arguments):
        result = run(*arguments)
        assert (result.exit_code, result.stderr) == (0, "")
        return result.stdout

    return checked


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def counts(folder, output="output"):
    return {piece["id"]: piece["count"] for piece in manifest(folder, output)["pieces"] if piece["file"]}


def swaps(folder):
    return {(each["id"], each["reason"], each["take_out"], each["put_in"]) for each in manifest(folder)["changes"]}


def test_a_deck_prints_its_cards_with_its_own_layout(succeed):
    edit("spells/layouts/cards.yaml", "\nfront:\n", "\nfront:\n  - {text: Mine, size: 7, x: 9, y: 30, height: 5}\n")
    succeed("build", "spells", "-o", "new")
    expected = {"young-dragon": 1, "grey-wolf": 3, "lightning-bolt": 2, "healing-potion": 2, "bear-trap": 1}
    assert counts("spells", "new") == expected
    text = text_of("new/spells/cards.pdf")
    assert (text.count("Mine"), text.count("Grey Wolf"), text.count("Cancel the attack.")) == (9, 3, 1)


@pytest.mark.parametrize(
    ("pack", "extras", "kind", "name", "copies"),
    [
        ("marsh", ["quick-start", "stickers"], "monsters", "Reed Hag", 2),
        ("brawl", ["quick-start", "drinking"], "templates", "My First Fighter", 1),
    ],
)
def test_a_whole_game_prints_with_copies_of_the_layouts(succeed, pack, extras, kind, name, copies):
    assert generator.build(pack, output="new", with_base=True).warnings == []
    succeed("build", pack, "-o", "new", *(f"--only={each}" for each in extras))
    built = manifest(pack, "new")
    assert {kind, "rulebook", *extras} <= {file["kind"] for file in built["files"]}
    own = [piece for piece in built["pieces"] if piece["kind"] == kind]
    assert [piece["count"] for piece in own if piece["fields"].get("name") == name] == [copies]
    assert name.lower() in text_of(f"new/{pack}/{kind}.pdf").lower()


def test_print_me_opens_with_its_copied_layout(succeed):
    succeed("build", "marsh", "--print-me", "--only", "monsters", "-o", "new")
    assert "Reed Hag" in text_of("new/marsh/print-me.pdf")


def test_an_unchanged_deck_needs_no_reprint(succeed):
    before = snapshot("output")
    assert "nothing has changed" in succeed("build", "spells", "--since", "output/spells")
    assert snapshot("output") == before


def test_an_unchanged_pack_reprints_once_what_the_game_has_reworded(succeed):
    succeed("build", "marsh", "--since", "output/marsh")
    assert swaps("marsh/reprint-1") == {REWORDED}
    assert manifest("marsh/reprint-1")["changes"][0]["edits"] == []
    assert "nothing has changed" in succeed("build", "marsh", "--since", "output/marsh")


@pytest.mark.parametrize("since", ["output/spells", "output/spells/manifest.json"])
def test_a_decks_reprint_holds_only_what_was_edited(succeed, since):
    edit("spells/cards.csv", "Deal 3 damage", "Deal 4 damage")
    edit("spells/cards.csv", ",,2,3", ",,2,4")
    succeed("build", "spells", "--since", since)
    assert swaps("spells/reprint-1") == {("lightning-bolt", "look", 2, 2), ("grey-wolf", "count", 0, 1)}
    text = text_of("output/spells/reprint-1/cards.pdf")
    assert (text.count("Deal 4 damage"), text.count("Grey Wolf"), text.count("Dragon")) == (2, 1, 0)


def test_a_games_reprint_tells_the_value_that_was_stored(succeed):
    edit("marsh/reed-hag.yaml", "life: 2", "life: 3")
    succeed("build", "marsh", "--since", "output/marsh", "--only", "monsters", "--only", REWORDED[0])
    assert swaps("marsh/reprint-1") == {("reed-hag", "look", 2, 2), REWORDED}
    assert manifest("marsh/reprint-1")["changes"][0]["edits"] == [{"path": ["life"], "before": 2, "after": 3}]


def test_a_kit_reprints_an_edited_card_for_each_table_and_keeps_the_results(succeed, monkeypatch):
    play_few_games(monkeypatch)
    edit("marsh/reed-hag.yaml", "life: 2", "life: 3")
    succeed("kit", "spring-fair.yaml", "--since", "output/spring-fair", "--from", "Sunday")
    reprint = manifest("spring-fair/reprint-1")
    slots = [(slot["name"], slot["pack"], slot["tables"], slot["players"]) for slot in reprint["slots"]]
    assert ("First Delve", "marsh", [1, 2], 3) in slots
    # The bundled game's own pieces are free to change.
    own = [each for each in reprint["changes"] if each["id"] in ("reed-hag", "my-first-fighter")]
    assert [(each["id"], each["bag"], each["take_out"], each["put_in"]) for each in own] == [
        ("reed-hag", "1", 2, 2),
        ("reed-hag", "2", 2, 2),
    ]
    assert not any(each["edits"] for each in reprint["changes"] if each["id"] == REWORDED[0])
    results = "output/spring-fair/results.xlsx"
    assert Path(results).read_bytes() == (STORED / results).read_bytes()


def test_a_kits_results_are_read_through_its_manifest(succeed, monkeypatch):
    play_few_games(monkeypatch)
    report = json.loads(succeed("results", "output/spring-fair/results.xlsx", "--json"))
    assert report["event"] == "Spring Fair"
    brawl, marsh = report["versions"]
    assert [(each["pack"], each["version"], each["games"]) for each in (brawl, marsh)] == [
        ("brawl", "0.1", 3),
        ("marsh", "0.1", 2),
    ]

    def measured(version, sort):
        return {each["label"]: each["value"] for each in version["measures"] if each["sort"] == sort}

    assert measured(brawl, "wins")["My First Fighter"] == pytest.approx(2 / 3)
    assert list(measured(brawl, "minutes").values()) == [40]
    assert set(measured(marsh, "wins").values()) == {0.5}
    assert list(measured(marsh, "minutes").values()) == [30]
    assert "Spring Fair" in text_of("output/spring-fair/results-report.pdf")


def test_every_setting_of_a_printer_profile_takes_effect(succeed):
    succeed("build", "marsh", "--only", "monsters", "--printer", "study", "-o", "new")
    built = manifest("marsh", "new")
    settings = [built["files"][0][key] for key in ("paper", "sides", "flip", "back_order", "ink")]
    assert settings == ["letter", "manual", "short", "reverse", "mono"]
    copy = built["pieces"][0]["copies"][0]
    x, y, _, height = copy["box"]
    assert copy["back"]["box"][:2] == pytest.approx([x + 1.5, 279.4 - y - height + 1])
    # Three rows of upright cards need the usual margin of 6.35 mm. The profile's is 8.
    assert copy["turn"] == 90


def test_a_table_that_a_stored_reprint_skipped_is_still_out_of_date(succeed, monkeypatch):
    take_shortcuts(monkeypatch)
    edit("long-weekend.yaml", 'Monday, start: "10:00", tables: 1', 'Monday, start: "10:00", tables: 2')
    succeed("kit", "long-weekend.yaml", "--since", "output/long-weekend", "--from", "Monday")
    changes = manifest("long-weekend/reprint-2")["changes"]
    beetles = {each["bag"]: each for each in changes if each["id"] == "barrow-beetle"}
    assert (beetles["2"]["put_in"], beetles["2"]["edits"]) == (2, [{"path": ["attack"], "before": 4, "after": 5}])
    assert not beetles.get("1", {}).get("edits")


def test_a_stored_kits_games_go_by_what_was_in_their_bags(succeed, monkeypatch):
    play_few_games(monkeypatch)
    rows = "".join(f'{slot},1,barrow,1,low-water,3,"Wren, Hulda",won\n' for slot in ("Sat", "Sun", "Mon"))
    Path("output/long-weekend/r.csv").write_text("Slot,Table,Pack,Version,Game,Players,Played as,Result\n" + rows)
    first = json.loads(succeed("results", "output/long-weekend/r.csv", "--json"))["versions"]
    assert [(each["version"], each["games"]) for each in first] == [("1", 1), ("2", 2)]
    assert all(each["measures"][0]["simulated"] for each in first)
    edit("barrow/low-water.yaml", "damage: 1", "damage: 9")
    assert json.loads(succeed("results", "output/long-weekend/r.csv", "--json"))["versions"] == first
