import re

import pytest

import generator
from generator.diagnostics import Report
from generator.games import GAMES
from generator.games.loading import typesetter_of
from generator.read.phrases import Wording, check_blanks
from generator.typeset import leaves, sketch
from generator.typeset.book import Binder
from generator.typeset.library import Library
from tests.support import write

FORMS = ("zero", "one", "two", "few", "many", "other")


def pack(language=None, name="w.yaml", **more):
    header = {"language": language} if language else {}
    return generator.load(write(name, {"game": "imbroglio", **header, **more}))[0]


def said(pack, phrase, *numbers):
    wording = Wording(pack)
    return [wording.say(wording.words["effects"][phrase], n=n, counter="x") for n in numbers]


def warnings(pack):
    check_blanks(pack.words, (), report := Report())
    return [(each.code, each.place.source.split()[0]) for each in report.diagnostics]


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        (None, "other one other other other other other"),
        ("fr", "one one other other other other other"),
        ("pt_PT", "other one other other other other other"),
        ("ru", "many one few few many one many"),
        ("pl", "many one few few many many many"),
        ("ar-EG", "zero one two few many many other"),
        ("zh-Hant", "other other other other other other other"),
    ],
)
def test_the_language_chooses_the_form(language, forms):
    own = pack(language, words={"effects": {"damage": {form: form for form in FORMS}}})
    assert said(own, "damage", 0, 1, 2, 3, 11, 21, 100) == forms.split()


def test_a_phrase_counts_in_the_language_that_it_was_written_in():
    pack("ru", "base.yaml", words={"effects": {"heal": {"exactly_one": "раз", "one": "{n} a", "other": "{n} b"}}})
    child = pack("fr", extends="base.yaml", words={"effects": {"take": {"other": "{n} c"}}})
    assert said(child, "heal", 0, 1, 21) == ["0 b", "раз", "21 a"]
    assert said(child, "take", 1) == ["1 c"]
    assert said(child, "add", 0, 21) == ["Add **0 marks** for **x**.", "Add **21 marks** for **x**."]
    assert pack(extends="base.yaml").language == "ru"


def test_a_phrase_without_n_counts_by_its_first_number():
    gain = {"one": "{charge_gain} a", "few": "{charge_gain} b", "other": "{charge_gain} c"}
    own = pack("pl", game="frenzy", rules={"charge_gain": 3}, words={"figures": {"actions": {"gain_text": gain}}})
    assert Wording(own).say(own.words.at("figures", "actions", "gain_text")) == "3 b"


def test_forms_that_lose_their_number_or_are_never_used_are_warnings():
    words = {"effects": {"rounds": {"one": "a round", "two": "two rounds", "other": "{n} rounds"}}}
    assert warnings(pack("ar", words=words)) == []
    assert warnings(pack(words=words)) == [("unused-form", "two:")]
    assert warnings(pack("ru", words=words)) == [("missing-blank", "one:"), ("unused-form", "two:")]


@pytest.mark.parametrize("language", ["jp", "Polish"])
def test_an_unknown_language_is_an_error_at_its_line(language):
    with pytest.raises(generator.FaultError) as refusal:
        pack(language)
    assert [fault.place.source for fault in refusal.value.diagnostics] == [f"language: {language}"]


def without_latin(words, shape):
    """Every phrase with dots for letters, and with plural forms wherever it may have them."""
    if shape.fields:
        return {name: without_latin(value, shape.fields[name]) for name, value in words.items()}
    text = words["other"] if isinstance(words, dict) else words
    text = re.sub(r"(\{[^}]*\})|[A-Za-z]", lambda found: found[1] or "·", text)
    return {"other": text} if shape.branches else text


def strings(value):
    if isinstance(value, dict):
        return [*value, *strings(list(value.values()))]
    return [text for each in value for text in strings(each)] if isinstance(value, list) else [str(value)]


@pytest.mark.parametrize("game", GAMES)
def test_every_printed_word_is_a_phrase_or_a_records_own(game, monkeypatch):
    (usual,) = generator.load(game)
    words = without_latin(usual.words.values, GAMES[game].format.schema("words").shape)
    typesetter = typesetter_of(pack(game=game, words=words), Library(Report()))
    printed, set_text = set(), leaves.set_text
    for module in (leaves, sketch):
        monkeypatch.setattr(module, "set_text", lambda text, *rest: printed.add(str(text)) or set_text(text, *rest))
    for kind in map(typesetter.records, typesetter.kinds):
        for record in list(kind.values())[:12]:
            if (layout := typesetter.layout_of(record)).is_book:
                Binder(layout, typesetter.book_scope).bind([typesetter.part(record, layout)], covers=True)
            else:
                typesetter.piece(record, layout)
    own = sorted({text for record in usual.own for text in strings(record.fields)[len(record.fields) :]}, key=len)
    own = [re.escape(form) for each in own for form in (each, each[:1].upper() + each[1:])]
    names = re.compile(rf"\{{[a-z0-9-]+\}}|(?<!\w)(?:{'|'.join(own[::-1])})(?!\w)")
    assert len(printed) > 100
    assert {text for text in printed if re.search("[A-Za-z]{2}", names.sub("", text))} == set()
