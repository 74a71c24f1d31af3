from pathlib import Path

import pdfplumber
import pytest
from pdfminer.pdftypes import resolve1

import generator
from tests.support import EXAMPLES, manifest, monster, snapshot, write

FILES = {
    "frenzy/templates.pdf": "Simplex",
    "frenzy/guide.pdf": "Simplex",
    "frenzy/blank-template.pdf": "Simplex",
    "frenzy/mode-cards.pdf": "Simplex",
    "frenzy/boss-sheet.pdf": "DuplexFlipLongEdge",
    "frenzy/score-sheet.pdf": "Simplex",
    "frenzy/markers.pdf": "Simplex",
    "frenzy/rulebook.pdf": "DuplexFlipLongEdge",
    "imbroglio/monsters.pdf": "DuplexFlipLongEdge",
    "imbroglio/tiles.pdf": "DuplexFlipLongEdge",
    "imbroglio/quests.pdf": "DuplexFlipLongEdge",
    "imbroglio/abilities.pdf": "DuplexFlipLongEdge",
    "imbroglio/heroes.pdf": "Simplex",
    "imbroglio/boards.pdf": "Simplex",
    "imbroglio/hero-sheets.pdf": "DuplexFlipLongEdge",
    "imbroglio/player-cards.pdf": "DuplexFlipLongEdge",
    "imbroglio/tokens.pdf": "Simplex",
    "imbroglio/counters.pdf": "Simplex",
    "imbroglio/reference-cards.pdf": "Simplex",
    "imbroglio/rulebook.pdf": "DuplexFlipLongEdge",
}


def test_a_full_build_has_these_files(games):
    assert sorted(snapshot(games)) == sorted([*FILES, "frenzy/manifest.json", "imbroglio/manifest.json"])


@pytest.mark.parametrize("name", FILES)
def test_fonts_are_embedded_and_viewers_are_told_how_to_print(games, name):
    with pdfplumber.open(games / name) as pdf:
        objects = [pdf.doc.getobj(number) for number in pdf.doc.xrefs[0].get_objids()]
        fonts = [each for each in objects if isinstance(each, dict) and getattr(each.get("Type"), "name", "") == "Font"]
        assert fonts
        for font in fonts:
            inner = resolve1(font["DescendantFonts"][0]) if "DescendantFonts" in font else font
            assert resolve1(resolve1(inner["FontDescriptor"])["FontFile2"]).get_data().startswith(b"\0\1\0\0")
        preferences = pdf.doc.catalog["ViewerPreferences"]
        assert (preferences["PrintScaling"].name, preferences["Duplex"].name) == ("None", FILES[name])


def test_nothing_leaks_between_packs_of_one_run():
    generator.build(EXAMPLES / "duel", EXAMPLES / "crypt", output="both")
    generator.build(EXAMPLES / "crypt", output="alone")
    assert snapshot("both/crypt") == snapshot("alone/crypt")


def test_what_repeats_is_written_once():
    sizes = []
    for cards in (9, 90):
        generator.build(write("m.yaml", {"monsters": [monster(f"Rat {n}") for n in range(cards)]}))
        sizes.append(Path("output/m/monsters.pdf").stat().st_size)
    assert (sizes[1] - sizes[0]) / 81 < 500


def test_the_manifest():
    generator.build(EXAMPLES / "crypt", paper="letter", flip="short")
    found = manifest("crypt")
    assert (found["format"], found["pack"]["name"], found["unit"]) == (1, "Salt Crypt", "mm")
    assert [(each["file"], each["pages"], each["sheets"], each["flip"], each["stock"]) for each in found["files"]] == [
        ("monsters.pdf", 4, 2, "short", "card"),
        ("tiles.pdf", 4, 2, "short", "card"),
        ("quests.pdf", 2, 1, "long", "paper"),
    ]
    warden = found["pieces"][2]
    assert (warden["kind"], warden["id"], warden["count"], warden["fields"]["armor"]) == (
        "monsters",
        "salt-warden",
        3,
        1,
    )
    assert [(copy["page"], copy["back"]["page"]) for copy in warden["copies"]] == [(1, 2), (1, 2), (3, 4)]
    assert len({piece["hash"] for piece in found["pieces"]}) == len(found["pieces"]) == 12


def test_a_hash_follows_the_look_of_its_piece_and_nothing_else():
    def hashes(version, life=2, count=1, **options):
        monsters = [monster("Rat", life=life, count=count), monster("Bat")]
        write("p/pack.yaml", {"name": "P", "version": version, "game": "imbroglio", "monsters": monsters})
        generator.build("p", with_base=True, **options)
        return {piece["id"]: piece["hash"] for piece in manifest("p")["pieces"]}

    def changed(other):
        return [name for name, digest in first.items() if other[name] != digest]

    first = hashes("1", paper="a4")
    assert hashes("2", paper="letter", sides="single") == first
    # The rulebook counts the cards and the counters in the box.
    assert changed(hashes("1", count=3)) == ["rulebook"]
    assert changed(hashes("1", life=9)) == ["rat", "rulebook"]
