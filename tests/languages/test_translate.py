"""PO files: written, filled in, updated and printed."""

import gettext
import re
from contextlib import chdir
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import generator
from generator.author.translating import translate
from generator.diagnostics import FaultError, Report, UsageError
from generator.impose.printer import Printer
from generator.preview.proofer import Proofer
from generator.read.plurals import form_for, numbers_by_form
from generator.read.po_files import forms_of, new_catalog
from generator.read.reading import UNSAID
from tests.support import codes, manifest, monster, quest, snapshot, text_of, write
from tests.translating import catalog_of, entries, fill, line_of, write_only

PO = "crypt/languages/de.po"
FLAVOR = "It gnaws at the roots of the world."
GERMAN = {"Rat": "Ratte", FLAVOR: "Sie nagt an den Wurzeln der Welt.", "Attack": "Angriff"}
BOOK = "# Setting up\n\n> Damage from an event always leaves a hero at least {{ rules.event_life_floor }} life.\n"


def crypt(monsters=None, **more):
    write("crypt/pack.yaml", {"name": "Crypt", "game": "imbroglio", **more})
    write("crypt/monsters.yaml", {"monsters": monsters or [monster(flavor=FLAVOR)]})


@cache
def blank_file(book=None):
    """As `translate` writes it for the usual crypt. A rulebook of its own is quick to set."""
    with TemporaryDirectory() as folder, chdir(folder):
        crypt()
        if book:
            write("crypt/rulebook.md", book)
        return translate("crypt", "de").path.read_bytes()


def german(words=GERMAN):
    crypt()
    write(PO, blank_file())
    fill(PO, words)


def briefly_german(words=GERMAN, book=None):
    """Its file has only these entries, and so is quick to read."""
    crypt()
    if book:
        write("crypt/rulebook.md", book)
    write_only(PO, blank_file(book), words)


def printed(only="monsters", language="de"):
    built = generator.build("crypt", only=only, language=language, with_base=only == "rulebook")
    return text_of(built.packs[0].folder / built.packs[0].files[0].file)


def errors(only="monsters"):
    with pytest.raises(FaultError) as raised:
        printed(only)
    return [each for each in raised.value.diagnostics if each.severity == "error"]


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    write(path, text.replace(old, new))


def test_an_edition_has_its_words_its_language_and_a_folder_of_its_own(run):
    briefly_german()
    assert run("build", "crypt", "--only", "monsters").exit_code == 0
    english = snapshot("output/crypt")
    assert run("build", "crypt", "--only", "monsters", "--language", "de").exit_code == 0
    assert snapshot("output/crypt") == english
    assert "Sie nagt an den Wurzeln" in text_of("output/crypt-de/monsters.pdf")
    assert "angriff" in text_of("output/crypt-de/monsters.pdf").lower()
    assert b"/Lang (de)" in Path("output/crypt-de/monsters.pdf").read_bytes()
    assert [each["id"] for each in manifest("crypt-de")["pieces"]] == ["rat"]
    assert re.search(r"rat +Ratte", run("list", "crypt", "--language", "de").output)
    generator.export("png", "crypt", only="rat", language="de", dpi=72)
    assert Path("output/crypt-de/png/manifest.json").is_file()


def test_an_entry_has_its_context_its_place_and_what_its_blanks_are():
    crypt()
    translate("crypt", "pl")
    found = entries("crypt/languages/pl.po")
    assert found["monsters/rat: flavor", FLAVOR].locations == [
        ("monsters.yaml", line_of("crypt/monsters.yaml", FLAVOR))
    ]
    damage = next(each for (context, _), each in found.items() if context == "words: effects.damage")
    notes = " ".join(damage.auto_comments)
    assert (len(damage.string), damage.flags - {"python-brace-format"}) == (3, set())
    assert "{event_life_floor} is a rule, now 1." in notes
    assert "[1] 2, 3, 4, 22" in notes
    assert "{attack} is an icon." in Path("crypt/languages/pl.po").read_text("utf-8")


def test_a_later_fix_reaches_the_edition_and_since_works_within_it():
    briefly_german({"Rat": "Ratte", "life": "Leben"})
    generator.build("crypt", language="de", only="monsters")
    generator.build("crypt", only="monsters")
    crypt([monster(flavor=FLAVOR, life=7)])
    generator.build("crypt", language="de", only="monsters", since="output/crypt-de")
    assert re.search("Ratte.*Leben", text_of("output/crypt-de/reprint-1/changes.pdf"))
    with pytest.raises(UsageError, match="within one edition"):
        generator.build("crypt", language="de", only="monsters", since="output/crypt")


def test_a_changed_source_is_marked_for_review_and_its_old_translation_is_kept_but_not_printed():
    german()
    changed = (
        "It nibbles at the roots of the world, and has done so since before there was any world at all to nibble at."
    )
    crypt([monster(flavor=changed)])
    assert "nibbles" in printed()
    assert translate("crypt", "de").to_review == 1
    entry = entries(PO)["monsters/rat: flavor", changed]
    assert (entry.fuzzy, entry.string) == (True, GERMAN[FLAVOR])
    once = Path(PO).read_text("utf-8")
    assert f'#| msgid "{FLAVOR}"' in once
    translate("crypt", "de")
    assert Path(PO).read_text("utf-8") == once
    assert "nibbles" in printed()
    edit(PO, "#, fuzzy\n", "")
    assert "Sie nagt" in printed()


def test_a_renamed_record_keeps_its_translations():
    german()
    crypt([monster("Sewer King", flavor=FLAVOR)])
    translate("crypt", "de")
    found = entries(PO)
    flavor, name = found["monsters/sewer-king: flavor", FLAVOR], found["monsters/sewer-king: name", "Sewer King"]
    assert [(each.string, each.fuzzy) for each in (flavor, name)] == [(GERMAN[FLAVOR], False), ("Ratte", True)]


def test_what_is_no_longer_printed_is_kept_and_comes_back_as_it_was():
    german()
    edit(PO, "#. The monster “Rat”: name.", "# Or Nager?\n#, fuzzy\n#. The monster “Rat”: name.")
    write("crypt/monsters.yaml", "monsters: []")
    translate("crypt", "de")
    assert {each.string for each in catalog_of(PO).obsolete.values()} == {"Ratte", GERMAN[FLAVOR]}
    crypt()
    translate("crypt", "de")
    name, flavor = entries(PO)["monsters/rat: name", "Rat"], entries(PO)["monsters/rat: flavor", FLAVOR]
    assert (name.string, name.fuzzy, name.user_comments) == ("Ratte", True, ["Or Nager?"])
    assert (flavor.string, flavor.fuzzy, catalog_of(PO).obsolete) == (GERMAN[FLAVOR], False, {})


def test_check_counts_what_is_untranslated():
    write("crypt/pack.yaml", {"name": "Crypt", "cards": [{"name": "Rat", "text": FLAVOR}]})
    total = translate("crypt", "de").texts
    fill(PO, {"Rat": "Ratte", FLAVOR: "Nagt."})
    for language in (None, "de"):
        (found,) = generator.check("crypt", language=language)
        assert (found.code, Path(found.place.file)) == ("untranslated", Path(PO))
        assert found.message == f"{total - 2:,} of {total:,} texts are untranslated in German"


def test_a_language_with_no_translation_is_refused(run):
    briefly_german()
    assert "no translation into French, only `de`" in run("build", "crypt", "--only", "rat", "--language", "fr").output
    assert run("build", "crypt", "--language", "../de").exit_code == 2
    assert "Ratte" in printed(language="de_AT")
    assert "Ratte" not in printed(language="en")


@pytest.mark.parametrize(("count", "said"), [(1, "1 znak"), (3, "3 znaki"), (5, "5 znaków"), (22, "22 znaki")])
def test_plural_forms_are_the_languages_own_and_flags_keep_their_logic(count, said):
    events = {"moon": {"text": "Wax.", "effects": [{"add": {"candles": count}}, {"set": "key"}]}}
    events["sun"] = {"text": "Out.", "requires": ["key", {"candles": 1}], "effects": ["win"]}
    write("errand.yaml", {"extends": "imbroglio", "quests": [quest(random_events=events)]})
    path = translate("errand.yaml", "pl").path
    forms = tuple(f"{{n}} {word}: {{counter}}." for word in ("znak", "znaki", "znaków"))
    fill(path, {"Add **{n} marks** for **{counter}**.": forms, "candles": "świece", "key": "klucz"})
    assert codes(generator.build("errand-pl", only="errand").warnings) == ["untranslated"]
    text = text_of(next(Path("output/errand-pl").glob("*.pdf")))
    assert f"{said}: świece." in text
    assert (text.count("klucz"), text.count("świece"), "candles" in text) == (2, 2, False)


@pytest.mark.parametrize(
    ("source", "translation", "code", "only"),
    [
        ("Fight {monsters}.", "Kämpft gegen {Monster}.", "wrong-blank", "monsters"),
        ("Fight {monsters}.", "Kämpft jetzt.", "wrong-blank", "monsters"),
        (FLAVOR, "Sie **nagt.", "bad-markup", "monsters"),
        (FLAVOR, "Sie nagt {Herz}.", "wrong-blank", "monsters"),
        (FLAVOR, "Sie nagt und nagt. " * 60, "text-overflow", "monsters"),
        ("Rat", "Riesen" * 12, "text-overflow", "monsters"),
        ("Attack", "Angriffs" * 5, "text-overflow", "monsters"),
        (FLAVOR, "Nagt \u0f40.", "missing-glyph", "monsters"),
        ("Setting up", "Der [Aufbau] (#)", "bad-markup", "rulebook"),
        ("Setting up", "Aufbau ![](secret.png)", "bad-markup", "rulebook"),
        ("Setting up", "Aufbau \u0f40", "missing-glyph", "rulebook"),
    ],
)
def test_a_faulty_translation_is_told_in_the_po_file(source, translation, code, only):
    briefly_german({source: translation}, BOOK if only == "rulebook" else None)
    found = errors(only)
    assert {(each.code, Path(each.place.file)) for each in found} == {(code, Path(PO))}
    assert all(translation[:6] in each.place.source for each in found)


def test_a_passage_keeps_its_figures_from_the_rules_and_runs_nothing_of_its_own():
    source = "Damage from an event always leaves a hero at least {event_life_floor} life."
    passage = "1. Spieler*innen und Held*innen behalten {event_life_floor} {{ 7*7 }} {% if x %} | Leben."
    briefly_german({source: passage}, BOOK)
    crypt(rules={"event_life_floor": 3})
    assert codes(errors("rulebook")) == ["wrong-blank"]
    fill(PO, {source: passage.replace("{% if x %}", "")})
    assert "1. Spieler*innen und Held*innen behalten 3 {{ 7*7 }} | Leben." in printed("rulebook")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("charset=utf-8", "charset=windows-1252").encode("cp1252", "replace"),
        lambda text: text.replace('msgstr "Rätte"', 'msgstr ""\n"Rä"\n  "tte"').encode(),
        lambda text: text.replace('"Language: de', '"X-Generator: Poedit 3.4\\n"\n"Language: de_DE').encode(),
        lambda text: f'{text}\n#, fuzzy\n#~| msgid "Bat"\n#~ msgid "Cat"\n#~ msgstr "Katze"\n'.encode(),
    ],
)
def test_a_file_as_editors_save_it(save):
    write("crypt/pack.yaml", {"name": "Crypt", "cards": [{"name": "Rat"}]})
    fill(translate("crypt", "de").path, {"Rat": "Rätte"})
    write(PO, save(Path(PO).read_text("utf-8")))
    for _ in range(2):
        assert generator.load("crypt", language="de")[0].records["cards"]["rat"].name == "Rätte"
        translate("crypt", "de")


@pytest.mark.parametrize(
    "slip",
    [
        'msgstr "Ratte',
        'msgstr "Die "Ratte""',
        "msgstr „Ratte“",
        'msgstr "Nager"\nmsgstr "Ratte"',
        'msgstr "Nager"\n\nmsgctxt "monsters/rat: name"\nmsgid "Rat"\nmsgstr "Ratte"',
    ],
)
def test_a_file_that_cannot_be_read_is_told_and_left_alone(slip):
    briefly_german()
    edit(PO, 'msgstr "Ratte"', slip)
    before = snapshot("crypt")
    with pytest.raises(FaultError) as raised:
        translate("crypt", "de")
    (found,) = raised.value.diagnostics
    assert (found.code, snapshot("crypt")) == ("bad-po-file", before)
    assert line_of(PO, "Ratte") - found.place.line in (0, 1)


def test_a_bases_translations_serve_a_pack_that_extends_it_unless_it_rewords_them():
    briefly_german({**GERMAN, "Defense": "Abwehr"})
    words = {"monster": {"defense": "Guard"}}
    write("more/pack.yaml", {"name": "More", "extends": "../crypt", "words": words, "monsters": [monster("Bat")]})
    generator.build("more", language="de", only="monsters", with_base=True)
    text = text_of("output/more-de/monsters.pdf").lower()
    assert [word in text for word in ("ratte", "angriff", "guard", "abwehr")] == [True, True, True, False]
    sources = {source for _, source in entries(translate("more", "de").path)}
    assert sources & {"Bat", "Guard", "Rat", FLAVOR} == {"Bat", "Guard"}


def test_words_that_a_pack_has_in_the_language_already_are_kept_and_not_listed():
    crypt([monster("Ratte")], language="de", words={"monster": {"attack": "Hieb"}})
    sources = {source for _, source in entries(translate("crypt", "de").path)}
    assert sources & {"Ratte", "Hieb", "Defense"} == {"Defense"}
    fill(PO, {"Defense": "Abwehr"})
    assert re.search("hieb.*abwehr", printed(language=None).lower())
    assert [path.name for path in Path("output").iterdir()] == ["crypt"]


def test_a_lone_file_gets_a_pack_beside_it_and_no_other_folder_is_taken(run):
    write("rats.yaml", {"monsters": [monster()]})
    assert "rats-de/languages/de.po" in run("translate", "rats.yaml", "--language", "de").output.replace("\\", "/")
    fill("rats-de/languages/de.po", {"Rat": "Ratte"})
    assert translate("rats.yaml", "de").translated == 1
    generator.build("rats-de", only="monsters")
    assert "Ratte" in text_of("output/rats-de/monsters.pdf")
    write("rats-fr/notes.txt", "Mine.")
    with pytest.raises(UsageError, match="there already"):
        translate("rats.yaml", "fr")


def test_an_element_that_is_crowded_out_is_told_at_the_translation_that_grew():
    row = [{"text": "Keep it secret.", "width": "auto"}, {"row": [{"icon": "star", "width": 20}]}]
    front = [{"text": "{{ name }}", "x": 5, "y": 30, "width": 50}, {"x": 5, "y": 5, "width": 50, "row": row}]
    write("crypt/layouts/monsters.yaml", {"size": [60, 40], "front": front})
    crypt()
    fill(translate("crypt", "de").path, GERMAN)
    assert "Keep it secret." in printed()
    fill(PO, {"Keep it secret.": "Halte es unbedingt ganz geheim. " * 2})
    (found,) = errors()
    assert (found.code, Path(found.place.file), "Halte" in found.place.source) == ("layout-overflow", Path(PO), True)


def test_japanese_emphasis_needs_no_spaces():
    crypt()
    write("crypt/rulebook.md", BOOK)
    fill(translate("crypt", "ja").path, {"Setting up": "**準備。**まず**「地図」**を置く"})
    assert "準備。まず「地図」を置く" in printed("rulebook", "ja").replace("\u2060", "").replace(" ", "")


def test_two_noted_words_with_one_translation_are_warned_of():
    events = {"moon": {"text": "Found.", "effects": [{"set": "lock"}, {"set": "castle"}]}}
    events["sun"] = {"text": "Out.", "requires": ["lock", "castle"], "effects": ["win"]}
    write("errand.yaml", {"extends": "imbroglio", "quests": [quest(random_events=events)]})
    fill(translate("errand.yaml", "de").path, {"lock": "Schloss", "castle": "Schloss"})
    assert "same-translation" in codes(generator.build("errand-de", only="errand").warnings)


@pytest.mark.parametrize(
    "language", ["ar", "cs", "cy", "fr", "ga", "he", "is", "ja", "lt", "lv", "pt-br", "ro", "ru", "sl"]
)
def test_every_number_gets_the_form_that_the_file_gives_it(language):
    catalog = new_catalog(language)
    forms, index_of = forms_of(catalog, language), gettext.c2py(catalog.plural_expr)
    assert [forms[form_for(n, language)] for n in range(1, 200)] == [index_of(n) for n in range(1, 200)]
    assert len({forms[form] for form in numbers_by_form(language)}) == len(numbers_by_form(language))


def test_the_index_lists_translated_terms_in_their_own_order():
    briefly_german({"Combat dice": "[Zug](#) und [Ärger](#)"})
    assert re.search(r"Index.*Ärger.*Bosses.*Zug", printed("rulebook").rpartition("Credits")[2])


def test_the_preview_shows_the_edition_again_at_a_save():
    briefly_german()
    proofer = Proofer(["crypt"], Printer.of("a4"), False, UNSAID, language="de")
    fill(PO, {"Rat": "Nager"})
    assert proofer.read(Report())[0].pack.records["monsters"]["rat"].name == "Nager"
