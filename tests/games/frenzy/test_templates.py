import re

import pdfplumber
import pytest

import generator
from tests.support import EXAMPLES, MM, ROOT, codes, page_texts, template, text_of, words, write

PDF = "output/t/templates.pdf"
BASIC = template()["attacks"][0]


def sheet(rules=None, **fields):
    generator.build(
        write("t.yaml", {"replaces": ["templates"], "rules": rules, "templates": [template(**fields)]}),
        only="templates",
    )
    return text_of(PDF)


def faults(rules=None, **fields):
    return codes(
        generator.check(write("t.yaml", {"replaces": ["templates"], "rules": rules, "templates": [template(**fields)]}))
    )


def test_p3_rules_text_comes_from_the_outcomes():
    generator.build(EXAMPLES / "duel")
    slugger, wasp = page_texts("output/duel/templates.pdf")
    assert "6–19: 2 damage 20: 4 damage" in slugger
    assert "8–18: heal 8 19–20: heal 16" in slugger
    assert "Roll 3 times. For each: 1–2: lose 2 health 8–20: 4 damage" in wasp
    assert "7–20: 5 damage, drain 1 charge" in wasp
    assert wasp.replace(" ", "").count("".join(map(str, range(1, 21)))) == 5


def test_h3_effects_are_worded_in_the_order_that_they_resolve():
    outcome = {"roll": 20, "recoil": 5, "charge": 4, "heal": 3, "drain": 2, "damage": 1}
    assert "20: 1 damage, drain 2 charge, heal 3, gain 4 charge, lose 5 health" in sheet(
        attacks=[{"cost": 0, "outcomes": [outcome]}]
    )


def test_p3_the_special_ability_is_worded_from_its_data():
    special = {"when": "defend", "health_at_most": 6, "roll": "11+", "effects": [{"block": 2}, {"charge": 1}]}
    expected = "if you have 6 health or less, roll the d20. On 11–20, take 2 less damage and gain 1 charge."
    assert expected in sheet(special=special)


def test_p1_a_landscape_page_with_the_drawing_box_at_middle_left_and_a_line_for_every_name(games):
    with pdfplumber.open(games / "frenzy/templates.pdf") as document:
        page = document.pages[0]
        box = max((rect for rect in page.rects if rect["stroke"]), key=lambda rect: rect["width"] * rect["height"])
        assert page.width > page.height
        assert box["x1"] < page.width / 2
        assert box["top"] < page.height / 2 < box["bottom"]
    assert page_texts(games / "frenzy/templates.pdf")[0].count("name it!") == 6


@pytest.mark.parametrize(("max_charge", "health"), [(3, 7), (10, 20), (14, 45), (20, 99)])
def test_p2_h1_tracks_take_a_coin_and_end_at_max_charge(max_charge, health):
    text = sheet(max_charge=max_charge, health=health)
    with pdfplumber.open(PDF) as document:
        page = document.pages[0]
        spaces = [c for c in page.curves if (c["width"] / MM, c["height"] / MM) == pytest.approx((18, 18), abs=0.05)]
        assert len(spaces) == 11 + 10 + max_charge + 1
        assert all(space["top"] > page.height / 2 for space in spaces)
    assert re.findall(r"(\d+) start", text) == [str(health // 10 * 10), str(health % 10), "0"]


def test_the_largest_template_that_the_schema_allows_in_moves_fits():
    outcomes = [{"roll": "1-2", "recoil": 2}, {"roll": "8-17", "damage": 12}, {"roll": "18+", "damage": 24, "drain": 1}]
    attacks = [{"cost": cost, "rolls": 2 + cost // 3, "outcomes": outcomes} for cost in (0, 3, 6, 9, 12, 20)]
    assert faults(max_charge=20, attacks=attacks) == []


def test_no_bundled_sheet_has_to_shrink_its_text(games):
    for page in range(1, 5):
        assert min(word["size"] for word in words(games / "frenzy/templates.pdf", page) if word["upright"]) >= 7.9


def test_p7_a_rule_changes_the_sheet_the_rulebook_and_the_checks_together():
    generator.build(write("t.yaml", {"rules": {"healing_cost": 4}}), only=["templates", "rulebook"])
    assert all("Heal pay 4" in text for text in page_texts(PDF))
    assert "Pay 4 charge, then roll" in text_of("output/t/rulebook.pdf")
    assert faults(max_charge=3) == []
    assert faults({"healing_cost": 4}, max_charge=3) == ["cost-above-max-charge"]


@pytest.mark.parametrize(
    ("cost", "rules", "found"), [(10, None, []), (11, None, ["cost-above-max-charge"]), (11, {"max_charge": 11}, [])]
)
def test_h1_a_cost_must_be_within_reach(cost, rules, found):
    assert faults(rules, attacks=[BASIC, {**BASIC, "cost": cost, "rolls": 9}]) == found


def test_a_rule_that_breaks_a_bundled_template_is_told_at_that_rule():
    found = generator.check(write("r.yaml", "rules:\n  max_charge: 4\n"))
    assert {(fault.code, fault.place.file, fault.place.line) for fault in found} == {
        ("cost-above-max-charge", "r.yaml", 2)
    }


def test_p19_the_rulebook_reproduces_the_published_boss_table(games):
    text = text_of(games / "frenzy/rulebook.pdf")
    for foes, basic in ((2, 1), (3, 1), (4, 2), (5, 2), (6, 3)):
        assert f"{foes} × {foes} +{basic} damage +{foes} damage" in text
    assert all(f", {cost} becomes {cost - 1}" in text for cost in (2, 3, 5))


@pytest.mark.parametrize("game", ["frenzy", "imbroglio"])
def test_no_figure_but_zero_is_typed_into_a_rulebook(game):
    source = (ROOT / "content" / game / "rulebook.md").read_text(encoding="utf-8").partition("# Credits")[0]
    prose = re.sub(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|^\d\. ", "", source, flags=re.DOTALL | re.MULTILINE)
    assert set(re.findall(r"\d+", prose)) <= {"0"}


def test_a_move_with_an_outcome_for_every_face_fits():
    attacks = [{"cost": cost, "outcomes": [{"roll": "6+", "damage": 9}]} for cost in (2, 3, 5)]
    ladder = {"cost": 0, "outcomes": [{"roll": face, "damage": face} for face in range(1, 21)]}
    assert "19: 19 damage. 20: 20 damage" in sheet(attacks=[ladder, *attacks])
