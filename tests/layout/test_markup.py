import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.layout.markup import Span, parse_markup

ICONS = {"fire"}


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("a **b** c", [Span("a "), Span("b", bold=True), Span(" c")]),
        ("*a*, b", [Span("a", italic=True), Span(", b")]),
        ("***a***", [Span("a", bold=True, italic=True)]),
        ("**a *b***", [Span("a ", bold=True), Span("b", bold=True, italic=True)]),
        ("**3{fire}**", [Span("3", bold=True), Span("fire", bold=True, icon=True)]),
        ("**2*3*4**", [Span("2*3*4", bold=True)]),
    ],
)
def test_markup(text, spans):
    assert parse_markup(text, ICONS) == (spans, [])


@pytest.mark.parametrize(
    "text", ["2*3*4", "2 * 3 * 4", "2**3**4", "*open", "note*", "****", "{{ 7*7 }}", "{{fire}}", "{}", "_a_"]
)
def test_everything_else_is_text(text):
    assert parse_markup(text, ICONS) == ([Span(text)], [])


def test_an_unknown_icon_stays_as_typed_and_is_noted():
    assert parse_markup("a {ice}", ICONS) == ([Span("a {ice}")], ["ice"])


@given(st.lists(st.sampled_from([*"ab *{}.2火\n", "**", "{fire}", "{ice}"]), max_size=20).map("".join))
def test_only_stars_are_ever_taken_out_and_only_in_pairs(text):
    spans, unknown = parse_markup(text, ICONS)
    kept = "".join(f"{{{span.text}}}" if span.icon else span.text for span in spans)
    assert kept.replace("*", "") == text.replace("*", "")
    assert (len(text) - len(kept)) % 2 == 0
    assert kept == text or any(span.bold or span.italic for span in spans)
    assert all(f"{{{name}}}" in kept for name in unknown)
