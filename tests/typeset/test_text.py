import re

import pytest

import generator
from generator.typeset.face import Drawing, Placed, Run
from generator.typeset.icons import Icons
from generator.typeset.room import Room
from generator.typeset.shaping import Typeface
from generator.typeset.text import TextStyle, set_text
from tests.support import chars, inside, manifest, monster, quest, rendered, template, text_of, words, write

PDF = "output/m/monsters.pdf"


def build_card(**fields):
    generator.build(write("m.yaml", {"monsters": [monster(**fields)]}), sides="single")
    return text_of(PDF)


def flavor_sizes():
    return {round(char["size"], 2) for char in chars(PDF) if char["text"] == "z"}


@pytest.mark.parametrize(
    "text",
    ["Deal <fire> damage", "R&D", "x<y", "{{ 7*7 }}", '<img src="/etc/x">', "2*3*4", "{% raw %}", r"(a\b) fi ffl"],
)
def test_text_prints_as_typed_in_every_component(text):
    assert build_card(name=text, flavor=text).count(text) == 2
    generator.build(write("t.yaml", {"templates": [template(text, play_style=text)]}))
    assert text_of("output/t/templates.pdf").count(text) == 2
    generator.build(write("q.yaml", {"quests": [quest(intro=text, objective=text)]}))
    assert text_of("output/q/quests.pdf").count(text) == 2


@pytest.mark.parametrize("text", ["Żółć", "Гоблин", "⭐⭐", "Δράκος", "Rồng", "♥⚔★→", "🗡"])
def test_fallback_in_every_style(text):
    assert build_card(name=f"*{text}* **{text}**", flavor=f"{text} *{text}* **{text}** ***{text}***").count(text) == 6
    generator.build(write("t.yaml", {"templates": [template(text)]}))
    assert text in text_of("output/t/templates.pdf")


def test_a_converted_font_really_draws():
    build_card(flavor="⭐\ufe0e")
    (star,) = [char for char in chars(PDF) if char["text"] == "⭐"]
    box = [round(star[side] * 400 / 72) for side in ("x0", "top", "x1", "bottom")]
    assert rendered(PDF, dpi=400).crop(box).convert("L").getextrema()[0] < 100


def test_text_is_fitted_in_the_font_really_used():
    style = TextStyle(Typeface("luckiest-guy"), size=30)
    (run,) = set_text("Гоблинище", style, Room(60, 40), Icons({})).items
    assert run.words[0].cut.font.name == "FiraSansCondensed-Regular"
    assert 55 < run.width <= 60


@pytest.mark.parametrize("text", ["ড", "ܐ", "\ue900"])
def test_a_character_without_a_glyph_is_an_error_at_its_column(text):
    (fault,) = generator.check(write("m.yaml", {"monsters": [monster(flavor=f"ab {text}")]}))
    assert (fault.code, fault.record) == ("missing-glyph", "Rat")
    assert f"U+{ord(text[0]):04X}" in fault.message
    assert fault.place.source.lstrip().startswith("flavor:")


def test_thirty_words_fit_at_full_size():
    build_card(flavor="z " + "careless lantern stacked " * 9 + "beside someone")
    assert min(flavor_sizes()) >= 8


def test_more_words_shrink_but_are_all_there():
    flavor = " ".join(f"z{number}" for number in range(100))
    assert flavor in build_card(flavor=flavor)
    (size,) = flavor_sizes()
    assert 6 <= size < 9
    box = manifest("m")["pieces"][0]["box"]
    assert all(inside(char, box, 3) for char in chars(PDF) if char["text"] == "z")


@pytest.mark.parametrize(
    ("field", "text", "too_much"),
    [
        ("flavor", "scurry " * 200, r"takes \d+ lines, and there is room for \d+"),
        ("flavor", "line\n" * 30, "takes 30 lines"),
        ("flavor", "W" * 60, r"is [\d.]+ mm too wide"),
        ("name", "m" * 60, r"is [\d.]+ mm too wide"),
    ],
)
def test_past_the_floor_is_an_error_in_check_and_build(field, text, too_much):
    write("m.yaml", {"monsters": [monster(**{field: text})]})
    (fault,) = generator.check("m.yaml")
    assert fault.code == "text-overflow"
    assert f"{field}:" in fault.place.source
    assert re.search(f"`{field}` does not fit: even at 6 pt .*{too_much}", fault.message)
    with pytest.raises(generator.FaultError) as refusal:
        generator.build("m.yaml")
    assert refusal.value.diagnostics == [fault]


@pytest.mark.parametrize(
    ("field", "text"),
    [("flavor", "z" * 40), ("name", "The Most Ancient and Dreadful Keeper of the Lower Salt Stairs")],
)
def test_long_words_and_names_shrink_to_fit(field, text):
    assert text in build_card(**{field: text})


def test_two_records_with_one_faulty_text_are_both_told():
    write("m.yaml", {"monsters": [monster(name, flavor="x " * 900) for name in ("A", "B")]})
    assert [fault.record for fault in generator.check("m.yaml")] == ["A", "B"]


def test_an_unknown_icon_prints_as_typed_with_a_warning():
    assert "a {fier} b" in build_card(flavor="a {fier} b")
    (fault,) = generator.check("m.yaml")
    assert (fault.severity, fault.hint) == ("warning", "Did you mean `fire`?")


def test_bold_and_italic_use_their_own_fonts():
    generator.build(write("q.yaml", {"quests": [quest(intro="aaa *bbb* **ccc**")]}))
    fonts = {
        char["text"]: char["fontname"].partition("+")[2]
        for char in chars("output/q/quests.pdf")
        if char["size"] == pytest.approx(13)
    }
    assert [fonts[letter] for letter in "abc"] == [f"AlegreyaSans-{cut}" for cut in ("Italic", "Regular", "BoldItalic")]


@pytest.mark.parametrize("align", [None, 0.5, 1])
@pytest.mark.parametrize(
    "text",
    ["one", "a **few** more {fire} words to wrap", "{fire} at both {fire}", "- an item that hangs\n\nend", "שלום a"],
)
def test_text_knows_its_bounds_before_its_lines_are_placed(text, align):
    style = TextStyle(Typeface("fira-sans-condensed"), align=align, valign=0.5, in_deck=True)
    drawing = set_text(text, style, Room(60, 99), Icons({}))
    assert drawing.text_bounds == pytest.approx(Drawing(60, 99, drawing.items).text_bounds)


@pytest.mark.parametrize("align", [0, 0.5, 1])
@pytest.mark.parametrize("text", ["{fire} first", "last on the line {fire} and more", "{fire}{fire}"])
def test_icons_sit_on_the_baseline_and_inside_the_box(text, align):
    style = TextStyle(Typeface("fira-sans-condensed"), size=10, min_size=10, align=align)
    full = set_text("last on the line {fire}", style, Room(999, 99, False, False), Icons({})).width
    drawing = set_text(text + " x", style, Room(full, 99, True, False), Icons({}))
    baselines = [item.y for item in drawing.items if isinstance(item, Run)]
    icons = [item for item in drawing.items if isinstance(item, Placed)]
    assert len(icons) == text.count("{")
    for icon in icons:
        side = icon.drawing.width * icon.scale
        assert 0 <= icon.x <= full - side
        assert 0 <= icon.y <= drawing.height - side
        assert abs(icon.y + side - baselines[0]) < 1


def test_words_on_a_card_do_not_overlap():
    build_card(name="Old Mother Coil of the Deep", flavor="wet " * 60, armor=12, life=99, challenge=9999, boss=True)
    found = words(PDF)
    for index, one in enumerate(found):
        for other in found[:index]:
            across = min(one["x1"], other["x1"]) - max(one["x0"], other["x0"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            assert across < 0.5 or down < 1.5, (one["text"], other["text"])


def test_a_reworded_label_that_does_not_fit_is_blamed_on_its_phrase():
    faults = generator.check(write("w.yaml", "words:\n  monster:\n    speed: Geschwindigkeitsbegrenzung\n"))
    # It is too wide for the card, and for the rulebook's picture of it.
    assert [(fault.code, fault.place.file, fault.place.line) for fault in faults] == 2 * [
        ("text-overflow", "w.yaml", 3)
    ]
