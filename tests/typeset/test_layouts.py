"""A designer's own layouts, read back from the PDF."""

import pytest
import yaml

import generator
from tests.support import MM, ROOT, codes, manifest, monster, pixel, rendered, text_of, words, write

PDF = "output/p/monsters.pdf"


def pack_with(front, monsters=None, **layout):
    write("p/pack.yaml", {"name": "P", "game": "imbroglio", "monsters": monsters or [monster()]})
    write("p/layouts/rulebook.yaml", {"size": [100, 100], "book": {"margins": 5}})
    write("p/layouts/sheet-label.yaml", {"size": [100, 4], "cut": False, "front": []})
    write("p/rulebook.md", "")
    write("p/layouts/monsters.yaml", {"size": [100, 100], "cut": False, "front": front, **layout})
    return "p"


def places(front, **layout):
    """Each word's left edge and middle, in millimetres from the piece's corner."""
    generator.build(pack_with(front, **layout), only="monsters")
    left, top, _, _ = manifest("p")["pieces"][0]["box"]
    return {w["text"]: (w["x0"] / MM - left, (w["top"] + w["bottom"]) / 2 / MM - top) for w in words(PDF)}


def near(*values):
    return pytest.approx(values, abs=0.35)


def cell(text, **more):
    return {"text": text, "valign": "middle", **more}


def test_a_box_places_from_any_edge_in_any_unit():
    found = places(
        [
            cell("a", x=10, y="1in", height=10),
            cell("b", right=10, width=30, bottom="10%", height=10),
            cell("c", x="center", y="center", width=20, height="72pt"),
        ]
    )
    assert found == {"a": near(10, 30.4), "b": near(60, 85), "c": near(40, 50)}


def test_rows_and_columns_share_what_is_left():
    row = {"row": [cell("a", width=20), cell("b"), cell("c", grow=2)], "gap": 5, "height": 20}
    found = places([{"column": [row, cell("d", grow=1), cell("e", height=10)], "padding": "10 5"}])
    assert found == {"a": near(5, 20), "b": near(30, 20), "c": near(55, 20), "d": near(5, 55), "e": near(5, 85)}


def test_repeats_conditions_variables_and_parts():
    part = cell("{{ prefix }}{{ n }}/{{ loop.index }}", height=10, **{"with": {"prefix": "x"}})
    repeat = {"use": "line", "for": "n in range(speed)", "if": "n is odd"}
    named = {"use": "line", "for": "n in [name]", "with": {"prefix": "{{ style | upper }}"}}
    found = places([{"column": [repeat, named, cell("no", **{"if": "boss"})]}], parts={"line": part})
    assert found == {"x1/2": near(0, 5), "x3/4": near(0, 15), "MELEERat/1": near(0, 25)}


def test_shapes_and_tints():
    front = [
        {"shape": "ellipse", "fill": "mine", "height": 50},
        {"path": "M0 0 H100 V100 Z", "fill": "mine 50%", "y": 50},
    ]
    generator.build(pack_with(front, colors={"mine": "#f00"}), only="monsters")
    left, top, _, _ = manifest("p")["pieces"][0]["box"]
    found = [pixel(rendered(PDF), left + x, top + y) for x, y in ((50, 25), (3, 3), (90, 60), (10, 90))]
    assert found == [(255, 0, 0), (255, 255, 255), near(255, 128, 128), (255, 255, 255)]


def test_what_is_remembered_for_one_record_never_shows_on_another():
    front = [{"column": [{"use": "p", "with": {"v": "{{ life * 2 }}"}}, cell("{{ words.styles[style] }}")]}]
    monsters = [monster("A", life=1), monster("B", life=2, style="magic"), monster("C", life=1, style="magic")]
    generator.build(pack_with(front, monsters, parts={"p": {"row": [cell("{{ v }}")]}}), only="monsters")
    assert text_of(PDF) == "2 Melee 4 Magic 2 Magic"


def test_equal_values_that_print_differently_are_remembered_apart():
    values = {"for": "v in [1, true, 4 / 2, 2, false, 0]", "column": [{"text": "{{ v }}"}], "height": 8}
    generator.build(pack_with([{"column": [values]}]), only="monsters")
    assert text_of(PDF) == "1 True 2.0 2 False 0"


def test_a_theme_restyles_the_bundled_layout():
    write("p/pack.yaml", {"name": "P", "game": "imbroglio", "monsters": [monster()]})
    write("p/layouts/theme.yaml", {"colors": {"parchment": "#00ff00"}})
    generator.build("p", only="monsters")
    left, top, _, _ = manifest("p")["pieces"][0]["box"]
    assert pixel(rendered(PDF), left + 20, top + 1) == (0, 255, 0)


def test_a_copy_of_a_bundled_layout_can_be_added_to():
    layout = yaml.safe_load((ROOT / "layouts/imbroglio/monsters.yaml").read_bytes())
    layout["front"].append({"text": "No. {{ id }}", "x": 5, "bottom": 4, "height": 4})
    generator.build(pack_with(**layout, cut=True), only="monsters")
    assert "No. rat" in text_of(PDF)


@pytest.mark.parametrize(
    ("element", "code", "said"),
    [
        ({"txet": "a"}, "unknown-field", "Did you mean `text`?"),
        ({"text": "{{ nmae }}"}, "layout-template", "Did you mean `name`?"),
        ({"text": "{{ words.monster.lfie }}"}, "layout-template", "Did you mean `life`?"),
        ({"text": "a {{ name.upper }}"}, "layout-template", "needs `()`"),
        ({"text": "{{ name.upper }}"}, "bad-value", "needs `()`"),
        ({"text": "{% if %}"}, "layout-template", "cannot be read"),
        ({"text": "{{ life / 0 }}"}, "layout-template", "division by zero"),
        ({"text": "{{ 'a' * 10**9 }}"}, "limit", "100,000 characters"),
        ({"text": "{{ name.__class__.__mro__ }}"}, "layout-template", "may not use"),
        ({"text": "{{ say.__self__ }}"}, "layout-template", "may not use"),
        ({"text": "{% include 'pack.yaml' %}"}, "layout-template", "cannot be worked out"),
        ({"text": "a", "for": "n in range(10**6)"}, "limit", "limit of 1,000"),
        ({"text": "a", "for": "n in life"}, "bad-value", "needs a list"),
        ({"text": "a", "width": "wide"}, "bad-value", "a length"),
        ({"text": "a", "color": "inck"}, "bad-value", "Did you mean `ink`?"),
        ({"text": "a", "style": "titel"}, "bad-value", "Did you mean `title`?"),
        ({"text": "a", "icon": "fire"}, "bad-value", "holds one thing"),
        ({"icon": "fire", "bold": True}, "unknown-field", "only goes with `text`"),
        ({"icon": "fier"}, "unknown-icon", "Did you mean `fire`?"),
        ({"shape": "hexgon"}, "bad-value", "Did you mean `hexagon`?"),
        ({"path": "M 1 banana"}, "bad-value", "SVG path"),
        ({"drawing": "room-map"}, "missing-field", "needs `doors`"),
        ({"drawing": "room-map", "with": {"doors": 3}}, "bad-value", "cannot use the values"),
        ({"image": "../../secret.png"}, "outside-pack", "outside the pack"),
        ({"use": "ring"}, "bad-value", "no end"),
        ({"text": "much too long", "width": 3, "height": 3}, "text-overflow", "even at 6 pt"),
    ],
)
def test_a_fault_in_a_layout_is_located_there(element, code, said):
    (fault,) = generator.check(pack_with([element], parts={"ring": {"box": [{"use": "ring"}]}}))
    assert (fault.code, fault.place.file.replace("\\", "/")) == (code, "p/layouts/monsters.yaml")
    assert fault.place.line > 4
    assert said in f"{fault.message} {fault.hint}"


def test_children_that_outgrow_their_column_are_an_error():
    faults = generator.check(pack_with([{"column": [{"height": 60}, {"height": 60}]}]))
    assert codes(faults) == ["layout-overflow"]
    assert "20.0 mm too tall" in faults[0].message


def test_text_near_a_cut_is_an_error():
    (fault,) = generator.check(pack_with([cell("edge", x=1)], cut=True))
    assert (fault.code, fault.place.source) == ("unsafe-text", "- text: edge")
    assert "Move it in by 2.0 mm" in fault.hint


@pytest.mark.parametrize(
    ("padding", "found"),
    [("4", []), ("2 4 4 4", ["unsafe-text"]), ("4 2 4 4", ["unsafe-text"]), ("4 4 4 2", ["unsafe-text"])],
)
def test_padding_counts_toward_the_safe_zone(padding, found):
    lines = [{"text": "edge", "align": side} for side in ("left", "right")]
    assert codes(generator.check(pack_with([{"column": lines, "padding": padding, "fill": "#eee"}], cut=True))) == found


def test_a_piece_larger_than_the_paper_is_a_warning_until_it_takes_too_many_sheets():
    (fault,) = generator.check(pack_with([], size=[3000, 3000]))
    assert (fault.severity, fault.code, "past the limit of 100" in fault.message) == ("error", "too-large", True)
    (fault,) = generator.check(pack_with([], size=[195, 270]))
    assert fault.severity == "warning"
    assert fault.message == "195 × 270 mm does not fit on Letter paper, so it is split into sheets that join"


@pytest.mark.parametrize("path", ["layouts/imbroglio/monsters.yaml", "Layouts/Monsters.YML"])
def test_a_layout_is_found_in_its_games_folder_and_in_any_case(path):
    write("p/Pack.yaml", {"name": "P", "game": "imbroglio", "monsters": [monster()]})
    write(f"p/{path}", {"size": [50, 50], "cut": False, "front": [cell("mine")]})
    assert generator.build("p", only="monsters").warnings == []
    assert text_of(PDF).startswith("mine Monsters, sheet 1")


def test_a_layout_that_nothing_uses_is_a_warning():
    write(f"{pack_with([])}/layouts/monster.yaml", "front: []")
    assert [(fault.code, fault.hint) for fault in generator.check("p")] == [
        ("skipped-file", "Did you mean `monsters`?")
    ]
