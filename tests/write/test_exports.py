"""Images, shops and one-piece pages, read back from their files."""

import base64
import csv
import json
import re
from contextlib import closing
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops

import generator
from generator.write.exports import rasters
from generator.write.exports.model import safe_name
from tests.support import MM, codes, monster, page_texts, snapshot, write
from tests.typeset.art import encoded, pack_with_layout

RED, BLUE = (255, 0, 0), (0, 0, 255)


def pack(*monsters, size=(63.5, 88.9), back="Back", x=6, ground="#ff0000"):
    """Plain cards, which are quick to paint: a name, and a blue band along the top."""
    front = [{"height": 5, "fill": "#0000ff"}, {"text": "{{ name }}", "x": x, "y": 10, "width": 30, "height": 20}]
    backs = {"back": [front[0], {**front[1], "text": back, "x": 6}]} if back else {}
    write("p/layouts/monsters.yaml", {"size": list(size), "ground": ground, "front": front, **backs})
    write("p/pack.yaml", {"name": "P", "game": "imbroglio"})
    write("p/m.yaml", {"monsters": list(monsters or [monster()])})


def export(form, **options):
    return generator.export(form, "p", only="monsters", **options)


def index(form, name="p"):
    return json.loads(Path("output", name, form, "manifest.json").read_bytes())


def image(form, name):
    with Image.open(Path("output/p", form, name)) as opened:
        return opened.copy()


def rows(form):
    with Path("output/p", form, "quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def whole(*names, **options):
    """A whole export, in small images."""
    write("p/pack.yaml", {"name": "P", "game": "imbroglio", "monsters": [monster(name) for name in names]})
    return generator.export("png", "p", **{"dpi": 40, **options})


@pytest.mark.parametrize(
    ("options", "pixels"), [({}, (750, 1050)), ({"bleed": "0.125in"}, (825, 1125)), ({"dpi": 150}, (375, 525))]
)
def test_images_have_exact_pixels_and_colour_to_their_corners(options, pixels):
    pack()
    export("png", **options)
    front = image("png", "monsters/rat.png")
    assert (front.size, front.mode, round(front.info["dpi"][0])) == (pixels, "RGB", options.get("dpi", 300))
    assert (front.getpixel((0, 0)), front.getpixel((-1, -1))) == (BLUE, RED)


def test_an_image_is_its_page_of_the_pdf():
    write("p.yaml", {"monsters": [monster()]})
    generator.export("png", "p.yaml", dpi=144, ink="low")
    generator.export("pdf", "p.yaml", bleed=0, ink="low")
    with closing(pypdfium2.PdfDocument("output/p/pdf/monsters.pdf")) as document:
        page = document[0].render(scale=2).to_pil()
    assert ImageChops.difference(page, image("png", "monsters/rat.png")).getbbox() is None


def test_mono_is_grey():
    pack()
    export("png", ink="mono", dpi=50)
    assert all(len(set(color)) == 1 for _, color in image("png", "monsters/rat.png").getcolors())


@pytest.mark.parametrize(("back", "files"), [("Back", 1), ("{{ name }}", 2)])
def test_a_shared_back_is_written_once(back, files):
    pack(monster("Rat", count=3), monster("Rat King"), monster("Rat Ghost", count=0), back=back)
    export("png", dpi=50)
    listed = index("png")
    assert listed["format"] == 1
    assert [(piece["id"], piece["count"]) for piece in listed["pieces"]] == [("rat", 3), ("rat-king", 1)]
    assert len({piece["back"] for piece in listed["pieces"]}) == files
    named = {piece[side] for piece in listed["pieces"] for side in ("front", "back")}
    assert set(snapshot("output/p/png")) == {*named, "manifest.json"}


def test_a_book_has_an_image_for_each_page():
    generator.export("png", "frenzy", only="boss-sheet", dpi=36)
    generator.export("pdf", "frenzy", only="boss-sheet")
    pages = len(page_texts("output/frenzy/pdf/boss-sheet.pdf"))
    assert index("png", "frenzy")["pieces"][0]["pages"] == [f"boss-sheet/page-{n + 1:02}.png" for n in range(pages)]
    assert pages > 1


def test_names_are_safe_and_distinct():
    ids = ["rat", "Rat", "RAT", "rat.", "../rat", "a/b", "a\\b", "con", "NUL", "com1", "é", "e\u0301", "鼠", "猫", ".."]
    ids += ["x" * 300, "x" * 301, "\ud800", safe_name("Rat")]
    names = list(map(safe_name, ids))
    assert names[0] == "rat"
    assert len(set(names)) == len(ids)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9_-]{2,47}", name) for name in names)
    assert not {"con", "nul", "com1"} & set(names)


@pytest.mark.parametrize(
    ("shop", "size", "pixels"),
    [
        ("gamecrafter", (63.5, 88.9), (825, 1125)),
        ("gamecrafter", (63, 88), (825, 1125)),
        ("gamecrafter", (63.5, 63.5), (825, 825)),
        ("gamecrafter", (70, 70), (900, 900)),
        ("gamecrafter", (88.9, 139.7), (1125, 1725)),
        ("gamecrafter", (44.45, 88.9), (600, 1125)),
        ("gamecrafter", (50.8, 88.9), (675, 1125)),
        ("mpc", (63.5, 88.9), (822, 1122)),
        ("mpc", (63, 88), (816, 1110)),
        ("mpc", (70, 121), (897, 1497)),
    ],
)
def test_a_shop_gets_its_pixels_and_real_bleed(shop, size, pixels):
    pack(size=size)
    assert export(shop).warnings == []
    front = image(shop, "monsters/rat.png")
    assert (front.size, front.mode) == (pixels, "RGB")
    # The band ends 5 mm below the cut, so the card was centred and not stretched.
    edge = round((pixels[1] - size[1] / 25.4 * 300) / 2 + 5 / 25.4 * 300)
    assert [front.getpixel((0, y)) for y in (0, edge - 2, edge + 1, -1)] == [BLUE, BLUE, RED, RED]


def test_a_wide_card_is_turned_with_both_tops_on_one_edge():
    pack(size=(88.9, 63.5))
    export("mpc")
    front, back = (image("mpc", rows("mpc")[0][side]) for side in ("front", "back"))
    assert front.size == back.size == (822, 1122)
    assert [each.getpixel((x, 500)) for each in (front, back) for x in (0, -1)] == [RED, BLUE, BLUE, RED]


def test_a_shop_gets_a_plain_back_for_a_card_with_none():
    pack(back=None)
    export("mpc")
    assert image("mpc", rows("mpc")[0]["back"]).getcolors() == [(822 * 1122, RED)]


def test_the_safe_zone_is_the_shops_own():
    pack(monster(), monster("Rat King"), x=3.05)
    assert export("mpc").warnings == []
    (warning,) = export("gamecrafter").warnings
    assert (warning.code, Path(warning.place.file).name) == ("shop-safe-zone", "monsters.yaml")
    assert "{{ name }}" in warning.place.source
    assert "0.1 mm outside the safe zone of The Game Crafter" in warning.message


def test_the_bundled_cards_suit_the_shops_and_the_rest_are_named(run, monkeypatch):
    monkeypatch.setattr("generator.write.exports.stage.paint_all", lambda *_: {})
    cards = {"monsters", "tiles", "abilities", "player-cards"}
    result = run("export", "gamecrafter", "imbroglio", *(f"--only={kind}" for kind in (*cards, "heroes")))
    assert (result.exit_code, result.stderr) == (0, "")
    kinds = {piece["kind"] for piece in index("gamecrafter", "imbroglio")["pieces"]}
    assert kinds == cards
    assert re.search(r"no size at The Game Crafter.*heroes +197 × 88.9 mm.*export pdf", result.stdout, re.DOTALL)


def test_nothing_is_written_when_a_shop_suits_nothing():
    pack(size=(50, 50))
    assert export("mpc").packs[0].left_out == {"monsters": "50 × 50 mm"}
    assert not Path("output").exists()


def test_quantities_keep_names_as_text():
    names = ["=1+1", "+A1", "-2", "@x", "007", "3-4", "May 5", "TRUE", 'Крыса, "Old"', "Mayor"]
    pack(*(monster(name, id=f"rat-{n}", count=n + 1) for n, name in enumerate(names)))
    export("pdf")
    assert [row["name"] for row in rows("pdf")] == [*(f"'{name}" for name in names[:-2]), *names[-2:]]
    assert [int(row["quantity"]) for row in rows("pdf")] == list(range(1, 11))


def test_a_pdf_has_one_piece_a_page_with_its_boxes():
    pack(monster(count=2), monster("Rat King"), back="Not {{ name }}")
    export("pdf")
    path = Path("output/p/pdf", rows("pdf")[0]["file"])
    assert page_texts(path) == ["Rat", "Not Rat", "Rat King", "Not Rat King"]
    assert [(row["front_page"], row["back_page"]) for row in rows("pdf")] == [("1", "2"), ("3", "4")]
    with closing(pypdfium2.PdfDocument(path)) as document:
        for page in document:
            assert [side / MM for side in page.get_trimbox(False)] == pytest.approx([3, 3, 66.5, 91.9], abs=0.001)
            assert [side / MM for side in page.get_bleedbox(False)] == pytest.approx([0, 0, 69.5, 94.9], abs=0.001)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("png --dpi 0", "from 36 to 2400, not 0"),
        ("png --dpi 100000", "from 36 to 2400, not 100000"),
        ("png frenzy --only bruiser --dpi 2400", "25,134 × 18,520 pixels, past the limit of 80 million. Use --dpi 994"),
        ("png --bleed 20mm", "Use --bleed 10mm or less"),
        ("mpc --dpi 600", "--dpi is for png only"),
        ("tts --base-url example.com", "such as https://"),
        ("tts --base-url https://example.com/a?b", "with no ? or #"),
        ("gamecrafte", "Did you mean `gamecrafter`?"),
        ("png frenzy --only nothing-here", "matches nothing"),
    ],
)
def test_bad_settings_are_refused(run, arguments, message):
    result = run("export", *arguments.split())
    assert result.exit_code == 2
    assert message in result.stderr
    assert not Path("output").exists()


def test_only_its_own_stale_files_are_removed():
    whole("Rat", "Bat", "Cat")
    write("output/p/png/monsters/mine.png", "mine")
    write("output/p/png/monsters/cat.png", "retouched")
    removed = whole("Rat").packs[0].removed
    assert [name for name in removed if "backs" not in name] == ["monsters/bat.png"]
    assert {path.name for path in Path("output/p/png/monsters").glob("*.png")} == {"rat.png", "mine.png", "cat.png"}


def test_part_of_an_export_leaves_the_rest():
    whole("Rat", "Bat")
    before = snapshot("output")
    whole("Rat", "Bat", only="bat", dpi=50)
    after = snapshot("output")
    assert {name for name in before if before[name] != after[name]} == {"p/png/manifest.json", "p/png/monsters/bat.png"}
    assert [piece["id"] for piece in index("png")["pieces"]] == ["rat", "bat"]


@pytest.mark.parametrize("name", ["monsters/rat.png", "manifest.json"])
def test_a_changed_file_stops_the_whole_export(name):
    whole("Rat")
    write(f"output/p/png/{name}", "mine")
    before = snapshot("output")
    with pytest.raises(generator.FaultError) as raised:
        whole("Rat", "Bat")
    assert codes(raised.value.diagnostics) == ["foreign-file"]
    assert snapshot("output") == before


def test_an_edited_manifest_cannot_remove_files_elsewhere():
    whole("Rat")
    listed = index("png")
    write("output/p/mine.png", Path("output/p/png", listed["files"][0]["file"]).read_bytes())
    listed["files"].append({**listed["files"][0], "file": "../mine.png"})
    write("output/p/png/manifest.json", json.dumps(listed))
    with pytest.raises(generator.FaultError):
        whole("Rat")
    assert Path("output/p/mine.png").exists()


def test_faults_are_those_of_check_and_write_nothing():
    write("p.yaml", {"monsters": [monster(), monster("Bat", flavor="word " * 400)]})
    with pytest.raises(generator.FaultError) as raised:
        generator.export("png", "p.yaml")
    assert raised.value.diagnostics == generator.check("p.yaml")
    assert not Path("output").exists()


def test_an_output_that_cannot_be_written_is_told():
    write("output", "a file")
    with pytest.raises(generator.FaultError) as raised:
        whole("Rat")
    assert codes(raised.value.diagnostics) == ["cannot-write"]


def test_processes_give_the_same_bytes_and_ctrl_c_leaves_nothing(monkeypatch):
    def interrupt(task, done, total):
        if task.startswith("Painting"):
            raise KeyboardInterrupt

    monkeypatch.setattr(rasters, "_BATCH", 1)
    names = [f"Rat {n}" for n in range(8)]
    with pytest.raises(KeyboardInterrupt):
        whole(*names, jobs=2, progress=interrupt)
    assert not Path("output").exists()
    whole(*names, jobs=2, output="two")
    whole(*names, jobs=1, output="one")
    assert snapshot("one") == snapshot("two")
    assert len(snapshot("one")) == 10


def test_an_export_inside_a_pack_is_not_read_as_content():
    pack()
    export("pdf", output="p/output")
    assert "skipped-file" not in codes(export("pdf", output="p/output").warnings)


@pytest.mark.parametrize(
    ("size", "product", "pixels"),
    [
        ("63x88mm", "Euro Poker", (825, 1125)),
        ("poker", "poker", (825, 1125)),
        ("1.25x1.75in", "micro", (450, 600)),
        ("hexagon 3.75in", "hex", (1200, 1050)),
        ("circle 3.5in", "circle", (1125, 1125)),
        ("square 3.5in", "3.5 in square", (1125, 1125)),
    ],
)
def test_the_game_crafter_has_a_product_for_each_size_and_shape(size, product, pixels):
    assert generator.export("gamecrafter", write("p.csv", "Name,Text\nA,x\n"), size=size).warnings == []
    (row,) = rows("gamecrafter")
    assert (row["product"], image("gamecrafter", row["front"]).size) == (product, pixels)


def test_a_shape_of_another_size_is_told_the_one_that_is_sold():
    (made,) = generator.export("gamecrafter", write("p.csv", "Name,Text\nA,x\n"), size="hexagon").packs
    assert made.left_out == {"cards": "a hexagon of 88.9 mm (it sells `hexagon 95.25mm`)"}


@pytest.mark.parametrize("inside_svg", [False, True])
def test_art_keeps_the_resolution_asked_for(inside_svg):
    data = encoded(Image.frombytes("L", (600, 600), b"\0\xff" * 180_000))
    if inside_svg:
        link = f"data:image/png;base64,{base64.b64encode(data).decode()}"
        data = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 600"><image href="{link}"/></svg>'.encode()
    pack_with_layout(data, {})
    write("p/layouts/monsters.yaml", {"size": [25.4, 25.4], "front": [{"image": "{{ art }}"}]})
    export("png", dpi=600)
    assert image("png", "monsters/rat.png").convert("L").tobytes() == b"\0\xff" * 180_000


def test_every_pdf_has_its_packs_language():
    write("p/pack.yaml", {"name": "P", "language": "pt_BR", "cards": [{"name": "Coruja"}]})
    write("p/rulebook.md", "# Regras\n\nCompre cinco.")
    generator.build("p", print_me=True)
    generator.build("p")
    generator.export("pdf", "p")
    generator.export("tts", "p", only="rulebook")
    files = list(Path("output").rglob("*.pdf"))
    assert {each.parent.name for each in files} == {"p", "pdf", "tts"}
    assert all(b"/Lang (pt-br)" in each.read_bytes() for each in files)


@pytest.mark.parametrize(("x", "found"), [(3.05, ["shop-safe-zone"]), (6, [])])
def test_a_circle_has_the_shops_safe_zone_too(x, found):
    text = {"text": "{{ name }}", "size": 4, "x": x, "y": 43.7, "width": 20, "height": 3}
    write("p/layouts/cards.yaml", {"size": [88.9, 88.9], "front": [text]})
    write("p/pack.yaml", {"name": "P", "kinds": {"cards": {"size": "circle 3.5in"}}, "cards": [{"name": "A"}]})
    assert codes(generator.export("gamecrafter", "p").warnings) == found


def test_drivethru_gets_a_numbered_pair_of_jpegs_for_each_copy_in_decks_of_130():
    cards = [{"name": "Owl", "count": 130, "color": "#ff0000", "back": "Woods"}, {"name": "Fox", "count": 2}]
    (pack,) = generator.export("drivethru", write("d.yaml", {"cards": cards})).packs
    names = {path.relative_to(pack.folder).as_posix() for path in pack.folder.rglob("*.jpg")}
    stems = [*(f"cards_1/{n:03}" for n in range(1, 131)), "cards_2/001", "cards_2/002"]
    assert names == {f"{stem}{side}.jpg" for stem in stems for side in ("front", "back")}
    with Image.open(pack.folder / "cards_1/130front.jpg") as image:
        assert (image.format, image.size, image.info["dpi"]) == ("JPEG", (825, 1125), (300, 300))
        assert image.getpixel((412, 1120)) == pytest.approx((255, 0, 0), abs=3)
    generator.export("drivethru", "d.yaml", only="fox")
    assert len(list(pack.folder.rglob("*.jpg"))) == 4


@pytest.mark.parametrize(
    ("size", "pixels"), [("2.2x3.43in", (750, 1125)), ("2.05x3.43in", (750, 1125)), ("3x3.5in", (975, 1125))]
)
def test_a_card_on_a_larger_template_keeps_a_safe_zone_inside_its_own_cut(size, pixels):
    write("p/pack.yaml", {"name": "P", "kinds": {"cards": {"size": size}}, "cards": [{"name": "A"}]})
    write("p/layouts/cards.yaml", {"front": [{"text": "Edge", "x": 3, "y": 10}]})
    result = generator.export("gamecrafter", "p")
    assert [each.code for each in result.warnings] == ["shop-safe-zone"]
    with Image.open("output/p/gamecrafter/cards/a.png") as image:
        assert image.size == pixels
