import math
import re
from contextlib import closing

import pdfplumber
import pypdfium2
import pytest

import generator
from generator.games.imbroglio.fight.effects import Attack
from generator.games.imbroglio.fight.roster import hero_build
from tests.support import (
    EXAMPLES,
    MM,
    inside,
    manifest,
    page_texts,
    pixel,
    quest,
    rendered,
    text_of,
    words,
    write,
)

DPI = 254


def pieces_of(games, kind):
    return [piece for piece in manifest("imbroglio", games)["pieces"] if piece["kind"] == kind]


def letters(pdf, page):
    """As `chars` gives upright ones. pdfplumber takes a second to get past the drawings on each page."""
    raw, found = pypdfium2.raw, []
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        sheet, matrix = document[page - 1], raw.FS_MATRIX()
        text, height = sheet.get_textpage(), sheet.get_height()
        for n in (n for n in range(text.count_chars()) if not raw.FPDFText_IsGenerated(text, n)):
            raw.FPDFText_GetMatrix(text, n, matrix)
            size = raw.FPDFText_GetFontSize(text, n) * math.hypot(matrix.c, matrix.d)
            left, low, right, _ = text.get_charbox(n, loose=True)
            found.append({"size": size, "x0": left, "x1": right, "top": height - low - size, "bottom": height - low})
    return found


def test_p11_a_card_has_its_challenge_at_top_right_and_two_hexagons(games):
    pdf, card = games / "imbroglio/monsters.pdf", pieces_of(games, "monsters")[0]
    left, top, width, _ = card["box"]
    corner = [word["text"] for word in words(pdf) if inside(word, [left + width - 20, top, 20, 13])]
    assert corner == [str(card["fields"]["challenge"])]
    with pdfplumber.open(pdf) as document:
        shapes = [curve for curve in document.pages[0].curves if inside(curve, card["box"]) and len(curve["pts"]) == 7]
    assert len([shape for shape in shapes if shape["fill"] and shape["height"] > 16 * MM]) == 2


def test_a_card_shows_every_score():
    generator.build(EXAMPLES / "crypt", only="salt-warden")
    text = text_of("output/crypt/monsters-salt-warden.pdf")
    assert "Salt Warden 125 Life 4 1 Armor" in text
    assert "4 Attack 3 Defense 2 Will 3 Speed It was told to keep the door." in text


@pytest.mark.parametrize("kind", ["monsters", "tiles", "abilities", "heroes"])
def test_bundled_pieces_keep_text_large_and_clear_of_the_cut(games, kind):
    pages = {piece["page"] for piece in pieces_of(games, kind)}
    found = {page: letters(games / f"imbroglio/{kind}.pdf", page) for page in pages}
    for piece in pieces_of(games, kind):
        own = [char for char in found[piece["page"]] if inside(char, piece["box"])]
        assert min(char["size"] for char in own) >= 7.99, piece["id"]
        assert all(inside(char, piece["box"], 3) for char in own)


@pytest.mark.parametrize("kind", ["monsters", "tiles"])
def test_backs_are_the_same_in_every_pack_and_bare_near_the_edge(games, kind):
    generator.build(EXAMPLES / "crypt", only=kind, paper="a4")
    ours, theirs = (rendered(path, 2) for path in (games / f"imbroglio/{kind}.pdf", f"output/crypt/{kind}.pdf"))
    assert ours.tobytes() == theirs.tobytes()
    left, top, width, height = pieces_of(games, kind)[0]["copies"][0]["back"]["box"]
    edge = [(x, y) for x in range(int(width)) for y in range(int(height)) if min(x, y, width - x, height - y) < 6]
    assert len({pixel(ours, left + x, top + y) for x, y in edge}) == 1


def test_h3_doors_are_one_width_at_the_middle_of_their_edges(games):
    sheets = {page: rendered(games / "imbroglio/tiles.pdf", page, DPI).convert("L") for page in (1, 3, 5, 7)}
    for tile in pieces_of(games, "tiles"):
        left, top, side, _ = tile["box"]
        edges = {
            "north": lambda along: (along, 0.5),
            "south": lambda along, side=side: (along, side - 0.5),
            "west": lambda along: (0.5, along),
            "east": lambda along, side=side: (side - 0.5, along),
        }
        for door, point in edges.items():

            def walled(offsets, tile=tile, point=point, corner=(left, top), middle=side / 2):
                spots = [point(middle + sign * offset) for offset in offsets for sign in (-1, 1)]
                return [pixel(sheets[tile["page"]], corner[0] + x, corner[1] + y, DPI) < 80 for x, y in spots]

            assert all(walled([5.25, 5.6, 5.9])) == (door in tile["fields"]["doors"]), (tile["id"], door)
            assert not any(walled([4.7, 3.5, 2]))


def test_p6_p7_p8_tiles_show_their_type_and_most_are_plain(games):
    text, tiles = text_of(games / "imbroglio/tiles.pdf"), pieces_of(games, "tiles")
    for shown in ("Great Stair Main room", "Cistern Timed event", "Night Chapel Moon", "Throne Room Crown"):
        assert shown in text
    assert sum(tile["fields"]["type"] == "plain" for tile in tiles) > len(tiles) / 2


def test_p4_h2_a_quest_gives_its_set_up_and_its_effects_in_words():
    generator.build(EXAMPLES / "crypt", only="quests")
    opening, events = page_texts("output/crypt/quests.pdf")
    assert "× 1 Main room × 11 Plain × 4 Timed event × 1 Moon × 1 Star" in opening
    assert "Heroes: 1–4" in opening
    assert "On 5–6 there is a fight." in opening
    for said in (
        "Every hero loses 1 life",
        "You lose the quest.",
        "Fight Tide Witch. Note the word key.",
        "A barred gate",
    ):
        assert said in events


def test_a_hero_has_large_type_dice_added_up_and_a_box_for_each_limited_action(games):
    (pack,) = generator.load("imbroglio")
    pdf = games / "imbroglio/heroes.pdf"
    with pdfplumber.open(pdf) as document:
        for piece in pieces_of(games, "heroes"):
            page, hero = document.pages[piece["page"] - 1], hero_build(pack.records["heroes"][piece["id"]], pack)
            own = [char for char in page.chars if inside(char, piece["box"])]
            assert min(char["size"] for char in own) >= 9.49
            text = re.sub(r"\s", "", "".join(char["text"] for char in own))
            actions = [action for ability in hero.abilities for action in ability.actions]
            for attack in (each for action in actions for each in action.effects if isinstance(each, Attack)):
                assert f"{hero.scores[attack.score] + attack.bonus}{attack.score}di" in text
            shapes = [each for each in (*page.rects, *page.curves) if inside(each, piece["box"]) and each["stroke"]]
            boxes = [
                each for each in shapes if (each["width"], each["height"]) == pytest.approx((3.9 * MM,) * 2, abs=0.1)
            ]
            assert len(boxes) == sum(action.frequency != "turn" for action in actions)


def test_the_whole_game_takes_at_most_forty_sheets_and_speaks_of_fights_and_quests(games):
    files = manifest("imbroglio", games)["files"]
    assert sum(each["sheets"] for each in files) <= 40
    for kind in ("rulebook", "abilities", "heroes", "reference-cards"):
        assert not re.search("encounter|once.a.game", text_of(games / f"imbroglio/{kind}.pdf"), re.IGNORECASE)


def test_a_campaigns_sheet_is_bound_into_the_book_of_its_quests():
    pack = {"quests": [quest("One"), quest("Two")], "campaigns": [{"name": "The Long Way", "quests": ["one", "two"]}]}
    (file,) = generator.build(write("c.yaml", pack)).packs[0].files
    (sheet,) = (each for each in manifest("c")["pieces"] if each["kind"] == "campaigns")
    assert (file.file, file.guests, file.pages, sheet["page"]) == ("quests.pdf", {"campaigns": 1}, 8, 7)
    assert "between quests" in page_texts("output/c/quests.pdf")[6].lower()
    assert "The Long Way 7" in page_texts("output/c/quests.pdf")[1]
    assert not generator.build("c.yaml", since="output/c").packs[0].files
    assert generator.build("c.yaml", only="campaigns").packs[0].files[0].file == "campaigns.pdf"
