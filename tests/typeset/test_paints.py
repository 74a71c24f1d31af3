"""Gradients, opacity and icons in their own colours, in each ink, in bleed and in exports."""

from pathlib import Path

import pytest
from PIL import Image

import generator
from generator.diagnostics import Report
from generator.games.loading import read_packs, typesetter_of
from generator.typeset.library import Library
from generator.typeset.overlaps import overlaps
from tests.support import chars, codes, manifest, pixel, rendered, text_of, write

PDF = "output/p/cards.pdf"
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}</svg>'


def pack(*front, cards=({"name": "A"},), **layout):
    write("p/pack.yaml", {"name": "P", "cards": list(cards)})
    write("p/layouts/cards.yaml", {"size": [100, 100], "front": list(front), **layout})


def build(**options):
    assert generator.build("p", **options).warnings == []
    return manifest("p")["pieces"]


def faults():
    try:
        return generator.build("p").warnings
    except generator.FaultError as refusal:
        return refusal.diagnostics


def colors(*points, piece=0):
    (left, top, _, _), image = manifest("p")["pieces"][piece]["box"], rendered(PDF)
    return [pixel(image, left + x, top + y) for x, y in points]


def near(*expected, within=12):
    return [pytest.approx(each, abs=within) for each in expected]


def inks(top=0, bottom=100):
    """The colours that cover more than a speck of that strip."""
    x, y, width, _ = (side * 100 / 25.4 for side in manifest("p")["pieces"][0]["box"])
    strip = rendered(PDF).crop((x + 8, y + 8 + top * 3.9, x + width - 8, y + bottom * 3.9 - 8))
    return {color for count, color in strip.getcolors(10**6) if count > 60}


@pytest.mark.parametrize(
    ("fill", "expected"),
    [
        ("linear-gradient(#f00, #00f)", {(50, 1): RED, (9, 50): (128, 0, 128), (50, 99): BLUE}),
        ("linear-gradient(90deg, #f00 40%, #0f0 40%, #00f)", {(38, 9): RED, (41, 9): GREEN, (99, 9): BLUE}),
        ("linear-gradient(to top left, #f00, #00f)", {(99, 99): RED, (97, 3): (128, 0, 128), (1, 1): BLUE}),
        (
            "radial-gradient(circle closest-side at 30% 50%, #f00, #00f)",
            {(30, 50): RED, (45, 50): (128, 0, 128), (70, 50): BLUE},
        ),
        ("linear-gradient(transparent, #f00)", {(50, 1): GREEN, (50, 50): (128, 128, 0), (50, 99): RED}),
        ("linear-gradient((#f00 50%), rgb(0, 0, 255))", {(50, 1): (255, 128, 128)}),
        ("#ff000080", {(50, 50): (128, 127, 0)}),
        ("rgba(255, 0, 0, 0.5)", {(50, 50): (128, 127, 0)}),
        ("Crimson", {(50, 50): (220, 20, 60)}),
    ],
)
def test_a_fill_is_painted_as_css_would(fill, expected):
    pack({"fill": fill}, ground="#0f0")
    build()
    assert colors(*expected) == near(*expected.values())


def test_opacity_fades_an_element_as_one_thing():
    pack({"opacity": "50%", "box": [{"fill": "#00f"}, {"fill": "#f00", "width": 50}]})
    build()
    assert colors((25, 50), (75, 50)) == near((255, 128, 128), (128, 128, 255))


def test_a_line_and_letters_take_a_gradient_and_the_words_are_found_once():
    line = {"x": 10, "y": 10, "width": 80, "height": 20, "stroke": "shine", "stroke_width": 6}
    words = {"text": "HH", "size": 150, "bold": True, "color": "shine", "x": 10, "y": 34, "leading": 0.9}
    pack(line, words, colors={"shine": "linear-gradient(to right, #f00 50%, #00f 50%)"})
    build()
    assert colors((10, 20), (50, 20), (90, 20)) == near(RED, WHITE, BLUE)
    assert {RED, BLUE} <= inks(36, 98)
    assert text_of(PDF).count("HH") == 1


def test_each_change_of_paint_changes_the_hash():
    fills = [
        "#f00",
        "#ff000080",
        "linear-gradient(#f00, #00f)",
        "linear-gradient(#00f, #f00)",
        "radial-gradient(#f00, #00f)",
    ]
    cards = [{"name": "A", "paint": each} for each in fills] + [{"name": "A", "paint": "#f00", "solid": "0.5"}]
    pack({"fill": "{{ paint }}", "opacity": "{{ solid }}"}, cards=cards)
    assert len({each["hash"] for each in build()}) == 6


def test_a_ground_from_a_column_runs_into_the_bleed_and_does_not_mark_the_back():
    cards = [{"name": "A", "tone": "ff0000"}, {"name": "B", "tone": "linear-gradient(#00f 50%, #0f0 50%)"}]
    pack(cards=cards, ground="{{ tone }}", back=[{"icon": "star"}], size=[40, 40])
    pieces = build(bleed="3mm")
    assert colors((20, 20), (-2, -2)) == near(RED, RED)
    assert colors((-2, 5), (20, -2), (42, 35), (20, 42), piece=1) == near(BLUE, BLUE, GREEN, GREEN)
    assert not {RED, BLUE, GREEN} & {color for _, color in rendered(PDF, 2).getcolors(10**6)}
    generator.export("png", "p", dpi=100)
    assert len(pieces) == 2
    corners = {Image.open(each).convert("RGB").getpixel((9, 9)) for each in Path("output/p").rglob("*.png")}
    assert corners == {RED, BLUE, WHITE}


def test_a_shops_plain_backs_are_alike_whatever_the_grounds():
    pack(cards=[{"name": "A", "tone": "red"}, {"name": "B", "tone": "blue"}], ground="{{ tone }}", size=[63.5, 88.9])
    generator.export("gamecrafter", "p")
    backs = [each for each in Path("output/p").rglob("*.png") if each.parent.name == "backs"]
    assert [Image.open(each).convert("RGB").getpixel((9, 9)) for each in backs] == [WHITE]


def test_a_type_has_the_icon_of_its_name_and_a_new_deck_keeps_it(run):
    write("icons/sea beast.svg", SVG.format('viewBox="0 0 9 9"><rect width="9" height="9" fill="#0f0"/>'))
    generator.build(write("p.csv", "Name,Type,Text\nZed,Sea Beast,Dives.\n"))
    [before] = manifest("p")["pieces"]
    assert colors((31, 30)) == near(GREEN)
    assert run("new", "deck", "p.csv").exit_code == 0
    generator.build("p", output="again")
    assert manifest("p", "again")["pieces"][0]["hash"] == before["hash"]


def test_a_bad_colour_in_a_column_is_told_at_its_cell():
    pack({"stroke": "{{ edge }}"}, cards=[{"name": "A", "edge": "bleu"}])
    [fault] = faults()
    assert (fault.code, fault.place.source.strip(), fault.hint) == ("bad-value", "edge: bleu", "Did you mean `blue`?")


@pytest.mark.parametrize(
    "fill", ["linear-gradient(red)", "linear-gradient(to nowhere, red, blue)", f"radial-gradient({'red,' * 40}red)"]
)
def test_a_bad_gradient_is_an_error_at_its_line(fill):
    pack({"fill": fill})
    [fault] = faults()
    assert (fault.code, fault.place.file, "Write it as" in fault.hint) == ("bad-value", "p/layouts/cards.yaml", True)


def test_less_ink_leaves_no_colour_in_mono_and_nothing_dark_in_low():
    write("p/icons/gem.svg", SVG.format('viewBox="0 0 9 9"><rect width="9" height="9" fill="#00f"/>'))
    fade = {"fill": "linear-gradient(transparent, #008)", "y": 50}
    pack({"fill": "radial-gradient(#f00, #020)"}, fade, {"icon": "gem", "width": 30, "opacity": 0.8})
    build(ink="mono")
    assert all(max(each) - min(each) < 3 for each in inks())
    assert colors((50, 30))[0] != colors((95, 5))[0]
    build(ink="low")
    assert min(sum(each) for each in inks()) > 3 * 185


def test_icons_in_the_folder_keep_their_colours_in_text():
    write("p/icons/Red Gem.svg", SVG.format('viewBox="0 0 9 9"><rect width="9" height="9" fill="#f00"/>'))
    write("p/icons/dark.svg", SVG.format('viewBox="0 0 9 9"><rect width="9" height="9"/>'))
    symbols = "".join(
        f'<symbol id="{id}" viewBox="5 5 9 9"><circle cx="9" cy="9" r="5" fill="{fill}"/></symbol>'
        for id, fill in (("pea", "#0f0"), ("plum", "#f0f"))
    )
    write("p/icons/all.svg", SVG.format(f'style="display: none">{symbols}'))
    parts = '<rect width="90" height="90" fill="#123"/>'
    parts += '<g transform="translate(40)"><rect id="sun" width="5" height="5" fill="#ff0"/></g>'
    write("p/icons/more/sheet.svg", SVG.format(f'width="90" height="90">{parts}'))
    Image.new("RGB", (64, 64), BLUE).save("p/icons/drop.png")
    text = "{red-gem} {pea} {sheet.svg#sun} 💧 {dark}"
    pack({"text": text, "size": 40, "color": "#0ff", "padding": 5}, icons={"💧": "drop"})
    write("p/icons/broken.svg", "<svg")
    build()
    assert {RED, GREEN, (255, 255, 0), BLUE, (0, 255, 255), WHITE} == inks()


def test_a_broken_icon_is_told_when_it_is_used():
    write("p/icons/broken.svg", "<svg")
    pack({"text": "{broken}", "padding": 5})
    assert [(each.code, each.place.file) for each in faults()] == [("bad-image", "p/icons/broken.svg")]


def test_some_words_have_another_colour_or_font():
    text = '<span color="#f00">R <b>B</b></span> <font face=“marcellus”>M</font> <span class="odd">O</span> P'
    pack({"text": text, "padding": 5}, styles={"odd": {"color": "#00f", "italic": True}}, colors={"ink": "#000"})
    build()
    found = {each["text"]: (each["non_stroking_color"], each["fontname"]) for each in reversed(chars(PDF))}
    assert [tuple(found[each][0]) for each in "RBOP"] == [(1, 0, 0), (1, 0, 0), (0, 0, 1), (0,)]
    assert ("Bold" in found["B"][1], "Marcellus" in found["M"][1], "Italic" in found["O"][1]) == (True, True, True)


def test_a_spans_bad_colour_is_told_at_its_cell():
    pack({"text": "{{ text }}", "padding": 5}, cards=[{"name": "A", "text": "<span color=rde size=9>Hot</span>"}])
    assert [(each.code, each.place.file) for each in faults()] == [
        ("bad-value", "p/pack.yaml"),
        ("bad-markup", "p/pack.yaml"),
    ]


def test_an_image_with_only_a_width_keeps_its_shape():
    pack(
        {"x": 10, "y": 10, "column": [{"image": "{{ crest }}", "width": 40}, {"fill": "#00f", "height": 5}]},
        cards=[{"name": "A", "crest": "wide.svg"}],
    )
    write("p/art/wide.svg", SVG.format('viewBox="0 0 40 10"><rect width="40" height="10" fill="#f00"/>'))
    build()
    assert colors((11, 11), (49, 19), (51, 15), (30, 22)) == near(RED, RED, WHITE, BLUE)


def text(words, **more):
    return {"text": words, "x": 10, "y": 10, "size": 20, **more}


@pytest.mark.parametrize(
    ("front", "is_told"),
    [
        ([text("Fireball"), text("12", x=20)], True),
        ([{"box": [text("Fireball")]}, {"box": [text("Sideways", rotate=90, width=40, height=10, x=0, y=20)]}], True),
        ([text("Fireball"), text("12", align="right", right=10)], False),
        ([text("Fireball"), text("Fireball", x=10.4)], False),
        ([text("Fireball", opacity=0.2), text("12")], False),
        ([text("Fireball"), {"fill": "white"}, text("12")], False),
        ([text("A very long first line\nand"), text("12", x=60, y=19)], False),
    ],
    ids=["over", "turned", "shared-box", "shadow", "watermark", "covered", "beside-a-short-line"],
)
def test_different_texts_that_overlap_get_a_warning(front, is_told):
    pack(*front)
    assert codes(faults()) == ["text-overlap"] * is_told


@pytest.mark.parametrize("game", ["frenzy", "imbroglio"])
def test_no_texts_overlap_on_a_bundled_piece(game):
    typesetter = typesetter_of(read_packs([game], Report())[0], Library(Report()))
    records = [each for kind in map(typesetter.records, typesetter.kinds) for each in kind.values()]
    layouts = {each: typesetter.layout_of(each) for each in records}
    faces = [
        face
        for each, layout in layouts.items()
        if not layout.is_book
        for face in typesetter.faces(each, layout)
        if face
    ]
    assert len(faces) > 20
    assert [found for face in faces for found in overlaps(face.drawing, set())] == []


@pytest.mark.parametrize(
    "element",
    [
        {"fill": "linear-gradient(red, transparent, blue {{ n / 10 }}%)"},
        {"opacity": 0.5, "fill": "red"},
        {"stroke": "linear-gradient(red, blue)", "dash": "0.02 0.02"},
    ],
    ids=["gradients", "layers", "dashes"],
)
def test_paint_is_paid_for(element, monkeypatch):
    monkeypatch.setattr("generator.limits.STEPS", 10_000)
    for each, found in (({"fill": "red"}, []), (element, ["limit"])):
        pack({"for": "m in range(4)", "box": [{"for": "n in range(300)", **each}]})
        assert codes(faults()) == found
