"""Scripts that join, stack, run from the right or have no spaces."""
# ruff: noqa: RUF001

import re
from contextlib import closing
from itertools import groupby

import pdfplumber
import pypdfium2
import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st

import generator
from generator.typeset import fonts
from generator.typeset.face import Placed, Run
from generator.typeset.fonts import Family
from generator.typeset.icons import Icons
from generator.typeset.markup import parse_markup
from generator.typeset.room import Room
from generator.typeset.scripts import mirrored
from generator.typeset.shaping import Setting, Typeface
from generator.typeset.text import TextStyle, set_text
from tests.support import chars, monster, quest, template, text_of, write
from tests.typeset.looks import PDF, build, faults, pack_with

RIGHT_TO_LEFT = ["تنين 12", "السلام (لا) ضررًا", "דרקון [גדול]", "می\u200cخواهم"]
LEFT_TO_RIGHT = ["किसी धर्म की क्षति", "น้ำแข็งที่ถ้ำ", "火球を投げる。", "骨头巨龙", "불의 드래곤"]


def drawn(text, width=500, family="alegreya-sans", **style):
    style = TextStyle(Typeface(family, tracking=style.pop("tracking", 0)), 10, 10, **style)
    return set_text(text, style, Room(width, 900), Icons({}))


def rows(text, width=500, **style):
    drawing = drawn(text, width, **style)
    assert drawing.faults == ()
    runs = [item for item in drawing.items if isinstance(item, Run)]
    return [list(row) for _, row in groupby(runs, lambda run: run.y)]


def seen(text, width=500):
    """Each line's characters from the left."""
    return [
        "".join(word.text[:: -1 if word.backward else 1] for run in row for word in run.words)
        for row in rows(text, width)
    ]


def glyphs(text, **style):
    return [glyph for row in rows(text, **style) for run in row for word in run.words for glyph in word.glyphs]


def ids(text, **style):
    return [glyph.id for glyph in glyphs(text, **style)]


def test_every_script_in_every_style_on_cards_templates_and_books():
    texts = RIGHT_TO_LEFT + LEFT_TO_RIGHT
    styled = ["\n".join(f"{stars}{text}{stars}" for stars in ("", "*", "**", "***")) for text in texts]
    monsters = [monster(text, flavor=flavor) for text, flavor in zip(texts, styled, strict=True)]
    generator.build(write("m.yaml", {"monsters": monsters}), only="monsters", sides="single")
    generator.build(write("t.yaml", {"templates": [template(text) for text in texts]}), only="templates")
    generator.build(write("q.yaml", {"quests": [quest(intro="\n".join(texts))]}), only="quests")
    for path, copies in (("m/monsters", 5), ("t/templates", 1), ("q/quests", 1)):
        copied = text_of(f"output/{path}.pdf")
        assert [text for text in texts if copied.count(text) < copies] == [], path


def test_text_is_found_by_a_search_and_by_a_second_reader():
    pack_with([{"text": "\n".join(RIGHT_TO_LEFT + LEFT_TO_RIGHT), "leading": 2}])
    build()
    with closing(pypdfium2.PdfDocument(PDF)) as document:
        page = document[0].get_textpage()
        assert [text for text in RIGHT_TO_LEFT + LEFT_TO_RIGHT if not page.search(text).get_next()] == []
    with pdfplumber.open(PDF) as document:
        lines = document.pages[0].extract_text().splitlines()
    # pdfplumber reads every line from the left.
    assert ["".join(map(mirrored, get_display(line, base_dir="R"))) for line in lines[:4]] == RIGHT_TO_LEFT
    assert lines[4:] == LEFT_TO_RIGHT


@given(st.lists(st.sampled_from(["אב", "גד", "بت", "ab", "12", "٣٤", "(", ")", "-", ", ", " ", "%"]), min_size=1))
def test_a_line_is_in_the_order_of_the_bidirectional_algorithm(parts):
    text = "".join(parts).strip() or "a"
    assert seen(text, 9999) == [get_display(text)]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("אב" + "_" * 2000 + "גד", "דג" + "_" * 2000 + "בא"),
        ("ab \u2067cd אב\u2069 ef", "ab בא cd ef"),
        ("٣٤ +\u202e", "٣٤ +"),
        ("אב (ab) 1,200%", "1,200% )ab( בא"),
        ("אב \U000e003c\U000e0030\U000e003eגד", "דג בא"),
    ],
    ids=["long blank", "isolate", "open override", "brackets and numbers", "tags"],
)
def test_the_order_of_unusual_lines(text, shown):
    assert seen(text, 99999) == [shown]


def test_lines_are_wrapped_before_they_are_ordered():
    assert seen("אחד שתיים Sir Bob 12 שלוש", 70) == ["Sir םייתש דחא", "שולש Bob 12"]
    assert seen("אאאאאא-בבבבבב", 45) == ["-אאאאאא", "בבבבבב"]


def test_brackets_face_the_way_of_their_text():
    left, _, right, _ = ids("א(ב)")
    assert [left, right] == ids("ก()")[1:]


def test_an_icon_takes_its_place_in_the_line():
    items = drawn("אב **12** {fire} גד").items
    (icon,) = [item for item in items if isinstance(item, Placed)]
    sides = {
        word.text: run.x > icon.x for run in items if isinstance(run, Run) for word in run.words if word.text != " "
    }
    assert sides == {"אב": True, "12": True, "גד": False}


def test_each_paragraph_starts_from_its_own_side_unless_the_layout_says():
    hebrew, english, marked = rows("אב ab\nab אב\n\u200fab")
    assert [hebrew[-1].x + hebrew[-1].width, english[0].x, marked[0].x + marked[0].width] == pytest.approx(
        [500, 0, 500]
    )
    assert rows("אב", align=0)[0][0].x == 0


def test_arabic_joins_across_bold_and_letter_spacing_but_not_a_non_joiner():
    assert len({*ids("ببب"), *ids("ب")}) == 4
    assert ids("ب**ب**ب")[1] == ids("**ببب**")[1]
    assert glyphs("ببب", tracking=0.2) == glyphs("ببب")
    assert ids("ب\u200cب")[::2] == ids("ب") * 2
    assert len(ids("لا")) == 1


def test_devanagari_is_reordered_and_joined_and_thai_marks_stack():
    assert ids("कि")[1] == ids("क")[0]
    assert ids("aक्ष")[1:] == ids("क्ष") != ids("क्") + ids("ष")
    assert glyphs("ที่")[-1][:5:2] != glyphs("ท่")[-1][:5:2]


@pytest.mark.parametrize("bold", [False, True])
def test_a_vowel_sign_stands_above_its_conjunct_and_one_for_below_stays_there(bold):
    def mark(syllable):
        (run,), _ = Typeface("fira-sans-condensed", bold).shape(syllable, Setting("Deva"))
        return run.glyphs[-1]

    for conjunct, letter in (("ड्रै", "डै"), ("ट्रे", "टे")):
        assert (mark(conjunct).dx, mark(conjunct).dy) == pytest.approx((mark(letter).dx, 0), abs=40)
    assert mark("ड्ढु").dy < -200


def test_lines_of_tall_scripts_are_kept_apart():
    pitches = [second[0].y - first[0].y for first, second in (rows(f"{a}\n{a}", leading=1) for a in ("a", "ที่"))]
    assert pitches == pytest.approx([10, 13.5])


def test_one_line_shrinks_to_keep_its_marks_in_its_box():
    style = TextStyle(Typeface("marcellus"), 20, leading=1)
    plain, stacked = (set_text(text, style, Room(200, 20), Icons({})).items[0].size for text in ("ท", "ที่"))
    assert stacked < plain == 20


@pytest.mark.parametrize("width", range(50, 130, 7))
def test_chinese_and_japanese_wrap_by_their_rules(width):
    text = "火球を投げる。「ファイアー」は、英雄に120点（Dragon）を与える！ちょっと待って“龙穴”，好。"
    lines = seen(text, width)
    assert "".join(lines) == text
    assert len(lines) > 3
    assert [line for line in lines if re.search("^[。、」）！ーァょっ”，]|[「（“]$", line)] == []
    assert all(any(whole in line for line in lines) for whole in ("Dragon", "120点"))


def test_korean_wraps_at_spaces_and_thai_between_words():
    assert seen("드래곤은 영웅에게 피해를", 60) == ["드래곤은", "영웅에게", "피해를"]
    words = ["ผู้เล่น", "ทุก", "คน", "ต้อง", "กลับ", "ไป", "ที่", "เมือง", "ของ", "เขา"]
    lines = seen("".join(words), 45)
    assert len(lines) > 2
    assert all(re.fullmatch(f"({'|'.join(words)})+", line) for line in lines)
    assert seen("aaaaaa\u200bbbbbbb", 40) == ["aaaaaa", "bbbbbb"]


def test_too_much_japanese_is_counted_in_characters():
    pack_with([{"text": "火" * 30, "width": 21.2, "height": 4, "size": 6}])
    assert [fault.hint for fault in faults()] == ["Cut about 20 characters."]


def test_emphasis_needs_no_spaces_where_a_script_has_none():
    spans, _ = parse_markup("火を**投*げ*る**と2*3*4 ו**לא**", ())
    assert [span.text for span in spans if span.bold] == ["投", "げ", "る", "לא"]
    assert [span.text for span in spans if span.italic] == ["げ"]


@pytest.mark.parametrize("text", ["تنين", "火球"])
def test_a_script_with_no_italics_is_slanted_only_for_emphasis(text):
    style = TextStyle(Typeface("alegreya-sans", italic=True))
    runs = [set_text(each, style, Room(99, 99), Icons({})).items[0] for each in (text, f"*{text}*")]
    assert [run.words[0].cut.slanted for run in runs] == [False, True]


def test_the_packs_language_chooses_the_shapes_of_han_characters():
    assert len({ids("骨", family=Family("marcellus", language=each))[0] for each in ("ja", "zh", "zh-hant")}) == 3
    embedded = set()
    for language in ("ja", "zh"):
        pack_with([{"text": "骨"}], {"language": language})
        build()
        embedded.add(chars(PDF)[0]["fontname"])
    assert len(embedded) == 2


def test_without_the_extra_the_error_names_the_character_and_the_cure(monkeypatch):
    monkeypatch.setattr(fonts, "_CJK_WHEEL", "not_installed")
    (fault,) = faults(write("m.yaml", {"monsters": [monster(flavor="ab 鬱")]}))
    assert (fault.code, fault.place.source[fault.place.column - 1]) == ("missing-glyph", "鬱")
    assert "`鬱` (U+9B31" in fault.message
    assert 'pipx install --force ".[cjk]"' in fault.hint
