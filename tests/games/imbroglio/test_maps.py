"""The maps on tiles, and the battle board."""

from dataclasses import replace
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

import generator
from generator.author.schemas import schema_documents
from generator.diagnostics import Report
from generator.games.imbroglio.drawings.decor import Decor
from generator.games.imbroglio.drawings.features import FEATURES
from generator.games.imbroglio.drawings.floors import FLOORS
from generator.games.imbroglio.drawings.furnisher import Furnisher
from generator.games.imbroglio.drawings.pen import Hand, block, ring
from generator.games.imbroglio.drawings.plan import BEARINGS, SHAPES, Plan, turned
from generator.games.imbroglio.drawings.props import PROPS
from generator.games.loading import typesetter_of
from generator.typeset.library import Library
from tests.support import MM, manifest, pixel, rendered, text_of, words, write

DPI = 127
"""Five pixels a millimetre."""
TABLETS = [block(-28.75, 21.15, -7.75, 28.75), block(7.75, -28.75, 28.75, -23.35)]


def rooms(pack, output="output"):
    """The middle 40 mm of each tile, which leaves out its name and its doors."""
    tiles = [piece for piece in manifest(pack, output)["pieces"] if piece["kind"] == "tiles"]
    sheets = {page: rendered(f"{output}/{pack}/tiles.pdf", page, DPI) for page in {tile["page"] for tile in tiles}}
    return {
        tile["id"]: sheets[tile["page"]].crop([round(5 * (at + by)) for by in (12, 52) for at in tile["box"][:2]])
        for tile in tiles
    }


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3


def draw(image, area):
    ImageDraw.Draw(image).polygon([(320 + 10 * x, 320 + 10 * y) for x, y in area], 1)


def mask(*areas):
    image = Image.new("1", (640, 640))
    for area in areas:
        draw(image, area)
    return image


def shared_area(one, other):
    """In square millimetres."""
    box = one.getbbox()
    return ImageChops.logical_and(one.crop(box), other.crop(box)).histogram()[-1] / 100


def test_no_two_bundled_maps_look_alike_from_across_the_table(games):
    glances = {name: room.reduce(10) for name, room in rooms("imbroglio", games).items()}
    assert len(glances) == 48
    assert min((difference(glances[a], glances[b]), a, b) for a, b in combinations(glances, 2))[0] > 12


def test_tiles_that_differ_only_in_id_have_different_maps():
    generator.build(
        write("t.yaml", {"tiles": [{"name": "Room", "id": f"r{n}", "doors": ["north"]} for n in range(12)]})
    )
    assert all(difference(one, other) > 5 for one, other in combinations(rooms("t").values(), 2))


def test_every_look_in_the_schema_is_drawn():
    fields = schema_documents()["tiles"]["properties"]["tiles"]["items"]["properties"]
    looks = {"shape": SHAPES, "floor": FLOORS, "feature": FEATURES, "props": PROPS}
    assert {key: fields[key].get("items", fields[key])["enum"] for key in looks} == {
        k: list(v) for k, v in looks.items()
    }
    bare = {"name": "Room", "doors": ["north"], "shape": "hall", "floor": "earth", "props": []}
    tiles = [{**bare, key: [name] if key == "props" else name} for key, names in looks.items() for name in names]
    (pack,) = generator.load(write("t.yaml", {"tiles": [{**tile, "id": n} for n, tile in enumerate(tiles)]}))
    typesetter = typesetter_of(pack, Library(report := Report()))
    # A map also follows its id, so they all take the same one.
    hashes = {typesetter.digest(replace(record, id="room")) for record in pack.own}
    assert not report.failed
    # `hall` and `earth` are both the bare room.
    assert len(hashes) == sum(map(len, looks.values())) - 1


@pytest.mark.parametrize("shape", SHAPES)
def test_props_keep_to_the_floor_and_off_the_doors_the_symbol_and_each_other(shape):
    hand, symbol, placed = Hand(shape), ring((0, 0), 9.3, 12), 0
    for doors in range(1, 5):
        for lead in hand.shuffled(PROPS)[:5]:
            plan = Plan(shape, hand.shuffled(BEARINGS)[:doors], hand)
            floor = mask(*plan.rooms, *plan.corridors)
            rock = ImageChops.logical_xor(floor, mask(block(-32, -32, 32, 32)))
            assert not shared_area(floor, mask(*TABLETS))
            taken = mask(symbol, *(turned(block(14, -4, 32, 4), door) for door in plan.doors))
            for placing in Furnisher(plan, hand, [symbol]).furnish([lead, *hand.shuffled(PROPS)[:3]]):
                foot, placed = mask(placing.footprint), placed + 1
                # A footprint has a margin, and its edge may share a row of pixels with another's.
                assert shared_area(foot, taken) < 1, placing
                assert placing.prop.habit == "corner" or shared_area(foot, rock) < 1.5, placing
                draw(taken, placing.footprint)
    assert placed > 40


@pytest.mark.parametrize(
    ("tile_id", "shape", "feature", "prop"),
    [
        ("sunken-shrine", "apse", "flood", "altar"),
        ("old-mine", "cave", "rails", "rubble"),
        ("round-library", "round", None, "shelves"),
        ("cave-of-crystal", "cave", None, "crystals"),
    ],
)
def test_a_name_furnishes_a_tile_that_gives_no_look(tile_id, shape, feature, prop):
    decor = Decor.of(tile_id, None, None, None, None)
    assert (decor.shape, decor.feature, prop in decor.props) == (shape, feature, True)


def test_an_authors_choices_win_over_the_name():
    assert Decor.of("old-mine", "oval", "planks", None, []) == ("oval", "planks", None, [])


def board_squares(pdf):
    """The side of a square, and the middle of each by its name, in millimetres."""
    labels = {w["text"]: ((w["x0"] + w["x1"]) / 2 / MM, (w["top"] + w["bottom"]) / 2 / MM) for w in words(pdf)[::-1]}
    return labels["b"][0] - labels["a"][0], lambda name: (labels[name[0]][0], labels[name[1:]][1])


def test_p12_each_starting_spot_shows_its_rolls_on_a_square_that_takes_a_piece(games):
    pdf = games / "imbroglio/boards.pdf"
    (side, middle), page, found = board_squares(pdf), rendered(pdf, 1, 254).convert("L"), words(pdf)
    assert side >= 21
    for (first, column), (row, second) in product(enumerate("bcdefg", 1), (("1", "1–3"), ("2", "4–6"))):
        x, y = middle(column + row)
        places = product((-0.1, 0, 0.1), (-0.21, -0.11, -0.01))
        assert sum(pixel(page, x + side * across, y + side * down, 254) < 80 for across, down in places) == first
        near = [w["text"] for w in found if abs(w["x0"] / MM - x) < side / 2 > abs(w["top"] / MM - y)]
        assert near == ["then", second]


def test_h6_obstacles_and_the_red_zone_show_on_their_own_squares_without_colour():
    rows = ["MMMMMM", "MMMMMM", "X.XXX.", "X.....", "X.H.X.", "..HHXH", "XX.H.."]
    generator.build(write("b.yaml", {"boards": [{"name": "Pit", "rows": rows}]}))
    side, middle = board_squares("output/b/boards.pdf")
    page = rendered("output/b/boards.pdf", 1, DPI).convert("L")
    for row, column in product(range(2, len(rows)), range(6)):
        centre = middle(f"{'abcdef'[column]}{row + 1}")
        light = ImageStat.Stat(page.crop([5 * (at + by * side) for by in (-0.45, 0.45) for at in centre])).mean[0]
        assert ("." if light > 235 else "H" if light > 188 else "X") == rows[row][column], (row, column, light)


@pytest.mark.parametrize(("spots", "told"), [(12, False), (13, True), (18, False), (24, True)])
def test_the_board_says_what_to_do_only_if_a_roll_can_match_no_spot(spots, told):
    squares = ("M" * spots).ljust(24, ".")
    rows = [squares[:8], squares[8:16], squares[16:], "HHHHHHHH"]
    generator.build(write("b.yaml", {"boards": [{"name": "Pit", "rows": rows}]}))
    assert ("no spot matches" in text_of("output/b/boards.pdf")) == told
