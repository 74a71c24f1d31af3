"""Designers' own cards in other languages, from PO files and from columns."""

from pathlib import Path

import pytest

import generator
from generator.author.translating import translate
from generator.diagnostics import FaultError
from tests.support import codes, manifest, pixel, rendered, text_of, write
from tests.translating import entries, fill

CARDS = (
    "Name,Type,Text,Reach,Cost,Notes\n**Fire** Bolt,Spell,Deal 3 damage.,far,2,too strong\nWolf,Beast,Howls.,near,1,\n"
)
GERMAN = {"**Fire** Bolt": "**Feuer**pfeil", "Spell": "Zauber", "Reach": "Weite", "far": "fern", "Howls.": "Heult."}


def middle(folder, index=0):
    left, top, width, _ = manifest(folder)["pieces"][index]["box"]
    return [pixel(rendered(f"output/{folder}/cards.pdf"), left + x, top + 30) for x in (2, width / 2)]


def test_a_lone_table_is_translated_with_its_headings_and_keeps_its_look():
    write("cards.csv", CARDS)
    path = translate("cards.csv", "de").path
    sources = {source for context, source in entries(path) if not str(context).startswith("words:")}
    assert sources >= {*GERMAN, "Deal 3 damage."}
    assert not sources & {"too strong", "Notes", "2"}
    fill(path, {**GERMAN, "**Fire** Bolt": "**Feuriger** Pfeil"})
    generator.build("cards-de", paper="a4")
    generator.build("cards.csv", paper="a4")
    text = text_of("output/cards-de/cards.pdf").lower()
    assert all(word in text for word in ("feuriger pfeil", "zauber", "weite", "fern", "heult."))
    assert [each["id"] for each in manifest("cards-de")["pieces"]] == ["fire-bolt", "wolf"]
    assert middle("cards-de") == middle("cards")


def test_a_pack_reaches_no_other_table_outside_it_than_one_that_was_shared():
    write("cards.csv", CARDS)
    write("wages.csv", CARDS)
    translate("cards.csv", "de")
    write("wages-de/languages/de.po", "")
    write("wages-de/pack.yaml", "name: Cards\nextends: ../wages.csv\n")
    assert codes(generator.check("wages-de")) == ["outside-pack"]


def test_an_own_layout_prints_translations_and_decides_by_the_words_as_written():
    front = [
        {"fill": "{{ {'Spell': '#ff0000', 'Beast': '#00ff00'}[type] }}"},
        {
            "text": "{{ name }} is a {{ type }}{% if type | lower == 'spell' %}, cast once{% endif %}",
            "x": 5,
            "y": 5,
            "width": 50,
        },
        {"if": "'Howls' in text", "text": "Loud", "x": 5, "y": 50, "width": 50},
    ]
    write("deck/pack.yaml", "name: Deck")
    write("deck/cards.csv", CARDS)
    write("deck/layouts/cards.yaml", {"front": front})
    path = translate("deck", "de").path
    assert not {source for _, source in entries(path)} & {"far", "Reach"}
    words = {"{name} is a {type}{text}": "{type} {name}{text}", ", cast once": ", einmal", "Loud": "Laut"}
    fill(path, {**GERMAN, **words, "**Fire** Bolt": "Pfeil"})
    generator.build("deck", language="de")
    assert "Zauber Pfeil, einmal Beast Wolf Laut" in text_of("output/deck-de/cards.pdf")
    assert middle("deck-de") == [(255, 0, 0)] * 2


@pytest.mark.parametrize(
    "header",
    [
        "Name,Text,Name (de),Text (de),Text (fr)",
        "name,text,name_de,text_de,text_fr",
        "Name,Text,Name [Deutsch],Text (German),Text FR",
        "Name (en),Text (en),Name (de),Text (de),Text (fr)",
    ],
)
def test_columns_are_translations(header):
    write(
        "cards.csv", f"{header}\nWolf,Howls at the moon.,Isegrim,Heult den Mond an.,Hurle.\nBee,Stings.,Biene,,Pique.\n"
    )
    assert "(a translation)" in " ".join(generator.build("cards.csv").packs[0].notes)
    assert "Wolf Howls at the moon. Bee Stings." in text_of("output/cards/cards.pdf")
    assert "Heult" not in Path("output/cards/manifest.json").read_text("utf-8")
    (warning,) = generator.build("cards.csv", language="de").warnings
    assert "Isegrim Heult den Mond an. Biene Stings." in text_of("output/cards-de/cards.pdf")
    assert warning.message.startswith("1 of 4 texts is untranslated")
    assert [each["id"] for each in manifest("cards-de")["pieces"]] == ["wolf", "bee"]


def test_a_column_that_only_looks_like_one_or_is_given_a_role_is_printed():
    write("cards.csv", "Name,Name No,Damage,Damage hi,Text,Text (de)\nWolf,Seven,1,40,Howls.,Heult.\n")
    generator.build("cards.csv", column="Text (de)=flavor")
    assert all(word in text_of("output/cards/cards.pdf") for word in ("Seven", "40", "Heult."))


def test_a_column_translates_a_games_table_and_is_told_its_faults():
    header = "name,name (de),challenge,style,attack,defense,will,speed,life,flavor,flavor (de)"
    write("monsters.csv", f"{header}\nRat,Ratte,50,melee,2,1,1,5,2,Gnaws.,Nagt.\n")
    assert generator.check("monsters.csv") == []
    (file,) = generator.build("monsters.csv", language="de", only="rat").packs[0].files
    assert "Nagt." in text_of(f"output/monsters-de/{file.file}")
    write("monsters.csv", f"{header}\nRat,Ratte,50,melee,2,1,1,5,2,Gnaws.,{'Nagt und nagt. ' * 70}\n")
    with pytest.raises(FaultError) as raised:
        generator.build("monsters.csv", language="de", only="rat")
    assert [each.place.cell for each in raised.value.diagnostics if each.severity == "error"] == ["K2"]


def test_columns_stay_translations_in_a_pack_that_is_started_from_them_and_in_one_that_extends_it(run):
    write("cards.csv", "Name (en),Name (de),Text,Text (de)\nWolf,Isegrim,Howls.,Heult.\n")
    assert run("new", "deck", "cards.csv").exit_code == 0
    write("more/pack.yaml", "name: More\nextends: ../cards\n")
    write("more/cards.csv", "Name,Name (de),Text,Text (de)\nOwl,Eule,Hoots.,Ruft.\n")
    for language, words in ((None, "Wolf Howls. Owl Hoots."), ("de", "Isegrim Heult. Eule Ruft.")):
        built = generator.build("more", with_base=True, language=language)
        assert words in text_of(built.packs[0].folder / "cards.pdf")
