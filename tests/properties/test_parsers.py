"""Each small parser gives a sound value or its own refusal, and reads back what it wrote."""

import csv
import datetime
import io
import math
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path
from unicodedata import normalize

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from generator.diagnostics import Place, Report, UsageError
from generator.engine.dice import Roll
from generator.games.plain.sizes import parse_size
from generator.impose.paper import paper_named
from generator.kits.event import minute_of
from generator.kits.results import cells
from generator.read.model import make_id
from generator.read.plurals import FORMS, LANGUAGE, chosen, read_language
from generator.read.source import Source
from generator.read.tables.delimited import read_delimited
from generator.read.tables.grid import UnreadableError, cell, plain_number
from generator.read.tables.workbooks import shown_cell
from generator.read.tally import Tally
from generator.read.yaml_cures import Loader, quoted
from generator.read.yaml_reader import parse_yaml
from generator.typeset.faults import BadValueError
from generator.typeset.focus import parse_focus
from generator.typeset.geometry import bounds
from generator.typeset.library import Library
from generator.typeset.path_data import svg_outline
from generator.typeset.scripts import breaks_in, positions_in, scripts_of
from generator.typeset.units import MM, parse_length
from tests.properties.effort import examples
from tests.properties.mangling import NUMBERS, SCRAPS
from tests.support import write

QUICK = examples(20)


def made_of(*words, most=5):
    return st.lists(st.sampled_from([*words, " "]) | st.sampled_from(NUMBERS), max_size=most).map("".join)


@QUICK
@given(made_of("-", "–", "+"))
def test_a_roll(text):
    try:
        roll = Roll.parse(text, 20)
    except ValueError:
        return
    assert Roll.parse(str(roll), 20) == roll
    assert list(roll.faces) == [face for face in range(1, 21) if face in roll]


@QUICK
@given(made_of("mm", "in", "PT", "%", "-", "+", ".", "e-", most=3))
def test_a_length(text):
    try:
        length = parse_length(text)
    except ValueError:
        return
    assert abs(length.of(100)) <= 10_000 * 72
    assert not (length.points and length.share)


@QUICK
@given(st.floats(-10_000, 10_000), st.sampled_from([("", MM), ("mm", MM), (" in", 72), ("pt", 1), ("%", 2)]))
def test_a_length_that_an_expression_worked_out_reads_back(number, unit):
    assert parse_length(f"{number}{unit[0]}").of(200) == pytest.approx(number * unit[1], abs=1e-6)


@QUICK
@given(made_of("x", "×", "mm", "in", "60", "hexagon", "circle", "poker", " landscape"))
def test_a_cards_size(text):
    try:
        size = parse_size(text)
    except BadValueError:
        return
    assert 15 <= min(size.width, size.height) <= max(size.width, size.height) <= 1000
    assert parse_size(size.name) == size


@QUICK
@given(made_of("x", "×", "mm", "in", "60", "a4", "."))
def test_a_paper(text):
    try:
        paper = paper_named(text)
    except UsageError:
        return
    again = paper_named(paper.id)
    assert (again.width, again.height) == pytest.approx((paper.width, paper.height), abs=0.02)


@QUICK
@given(made_of("top", "left", "Middle", "%", ",", "-", most=4))
def test_a_focus(text):
    try:
        across, down = parse_focus(text)
    except BadValueError:
        return
    assert parse_focus(f"{across:.4%} {down:.4%}") == pytest.approx((across, down), abs=1e-5)


@cache
def theme():
    library = Library(Report())
    return library.theme(library.places("decks", {}))


@QUICK
@given(made_of("on ", "ink", "none", "#c33", "#CC3333", "#", "%"))
def test_a_colour(text):
    try:
        color = theme().ink(text)
    except BadValueError:
        return
    written = "#" + bytes(round(255 * level) for level in color).hex()
    assert theme().color(written) == pytest.approx(color, abs=0.003)


@QUICK
@given(made_of("M0 0", "L", "l1 1", "C", "Q", "A", "a1 1 0 ", "H", "T", "S", "Z", ",", most=12))
def test_a_path(text):
    try:
        outline = svg_outline(text)
    except ValueError:
        return
    assert all(map(math.isfinite, bounds(outline)))


@QUICK
@given(made_of("pl", "ar", "zh", "en", "-", "_", "Hant", "BR", "root", most=3), st.floats() | st.integers())
def test_a_plural(code, number):
    language = read_language(code, Place("p"), report := Report())
    assert report.failed == (language is None)
    assert chosen({form: form for form in FORMS} | {LANGUAGE: language or "pl"}, number) in FORMS


@QUICK
@given(st.text(st.characters(exclude_categories=["Cc", "Cs"])))
def test_an_id_is_its_own_id(name):
    assert make_id(make_id(name)) == normalize("NFC", make_id(name)) or make_id(name) == name


@QUICK
@given(made_of("אב", "بت", "ab", "火球", "。", "สวัสดี", "(", "\u0301", *"\u200b\u202b\u202c\u2067\u2069\u2029", most=8))
def test_scripts(text):
    _, positions = positions_in(text)
    assert len(scripts_of(text)) == len(text)
    assert sorted(each.from_left for each in positions) == list(range(len(text)))
    assert all(start < end for start, end in pairwise([0, *breaks_in(text), len(text) or 1]))


@QUICK
@given(made_of(":", ".", "h", "m", "pm", "-", "to", "30", "/5", ",", "*", "(", ")"))
def test_times_and_ratings(text):
    assert minute_of(text) in (None, *range(24 * 60))
    for read, least, most in ((cells.minutes, 2, 720), (cells.rating, 1, 5)):
        try:
            value = read(cell(1, 1, text))
        except ValueError as error:
            value = str(error)
        assert value.startswith("Write") if isinstance(value, str) else least <= value <= most


@QUICK
@given(made_of(*'0#?.,;%"\\_*[]/', "[$€-1]", "E+", "mmm", "d", "yy", most=8), st.floats(allow_nan=False))
def test_a_number_format(code, number):
    assert isinstance(shown_cell(number, code) + shown_cell(datetime.date(2030, 6, 19), code), str)
    assert float(plain_number(number)) == pytest.approx(number, rel=1e-14) or abs(number) > 1e308


@QUICK
@given(
    st.lists(st.lists(st.text('ab ,;\t|"\né', max_size=6), min_size=2, max_size=2), max_size=4),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_csv_file_reads_back(rows, delimiter, quoting):
    rows = [["Name", "Text"], *rows]
    csv.writer(file := io.StringIO(), delimiter=delimiter, quoting=quoting).writerows(rows)
    grid = read_delimited(file.getvalue(), ".csv")
    given = {(y, x): text.strip() for y, row in enumerate(rows, 1) for x, text in enumerate(row, 1) if text.strip()}
    assert {(y, x): each.text for y, row in grid.rows.items() for x, each in row.items()} == given


@QUICK
@given(made_of(*",;\t\"\n\r'=", "sep=", "a", most=12))
def test_no_letter_of_a_delimited_file_is_lost(text):
    with suppress(UnreadableError):
        grid = read_delimited(text, ".csv")
        found = "".join(each.text for row in grid.rows.values() for each in row.values())
        assert found.count("a") == text.count("a") or grid.delimiter == "a"


@QUICK
@given(made_of(*(each for each in SCRAPS if each not in "\0\r"), "name: ", "a", most=10))
def test_yaml_is_read_or_its_fault_is_in_the_file(text):
    documents = parse_yaml(Source(Path("p.yaml"), text), report := Report(), Tally())
    assert documents is not None or report.failed
    for fault in report.diagnostics:
        assert 1 <= fault.place.line <= text.count("\n") + 1
        assert fault.place.column >= 1


@QUICK
@given(st.text("a'\"\\#: {é"))
def test_the_quotes_that_a_hint_offers_keep_the_text(text):
    assert yaml.load(f"name: {quoted(text)}", Loader) == {"name": text}


@pytest.mark.parametrize("text", ["0x36001", "20000x60", "hexagon 99999"])
def test_a_huge_card_is_refused_for_its_size(text):
    with pytest.raises(BadValueError, match="mm each way"):
        parse_size(text)


def test_a_very_long_number_is_no_length():
    """It took minutes, when each digit began a new search."""
    with pytest.raises(ValueError, match="a length"):
        parse_length("1" * 99_999 + "x")


@pytest.mark.parametrize(
    ("colors", "name", "color"),
    [
        ("{ink: on paper}", "ink", (0, 0, 0)),
        ("{paper: on dark, dark: black}", "paper", (1, 1, 1)),
        ("{x: on white, ink: y, y: z, z: '#00f'}", "x", (0, 0, 1)),
    ],
)
def test_a_colour_may_be_on_another_before_ink_and_paper_are_mixed(colors, name, color):
    write("p/layouts/theme.yaml", f"colors: {colors}")
    library = Library(report := Report())
    assert library.theme(library.places("decks", {Path("p"): "utf-8"})).colors[name] == color
    assert report.diagnostics == []


def test_a_colour_on_thousands_of_others_is_refused():
    with pytest.raises(BadValueError):
        theme().color("on " * 2000 + "ink")


@pytest.mark.parametrize("number", [math.inf, -math.inf, math.nan])
def test_what_cannot_be_counted_takes_the_last_plural_form(number):
    assert chosen({"few": "few", "other": "other", LANGUAGE: "pl"}, number) == "other"
