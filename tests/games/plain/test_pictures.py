"""Finding each card's picture, and doing without one."""

import pytest

import generator
from tests.games.plain.test_automatic import cards, picture
from tests.support import codes, text_of, write

SWORDS = "Name\nSword +1\nSword -1\n"


@pytest.mark.parametrize(
    ("files", "found"),
    [
        (["sword+1.png", "sword-1.png"], ["sword+1.png", "sword-1.png"]),
        (["sword+1.png"], ["sword+1.png", None]),
        (["sword-1.png"], [None, "sword-1.png"]),
        (["Sword +1.gif", "sword+1.png", "Sword +1.psd"], ["Sword +1.gif", None]),
    ],
)
def test_the_most_exact_name_wins(files, found):
    for name in files:
        picture(f"art/{name}")
    assert [each.art and each.art.name for each in cards(write("c.csv", SWORDS))] == found


@pytest.mark.parametrize(
    ("files", "table"),
    [
        (["art/wolf.png", "art/wolf.jpg"], "Name\nWolf\n"),
        (["art/wolf.png", "images/wolf.png"], "Name,Art\nWolf,wolf\n"),
        (["art/sword_1.png"], SWORDS),
    ],
)
def test_a_tie_is_an_error(files, table):
    for name in files:
        picture(name)
    assert codes(generator.check(write("c.csv", table))) == ["ambiguous-file"]


def test_a_picture_that_cannot_be_read_is_reported():
    write("art/Wolf.heic", b"\0\0\0\x18ftypheic")
    (by_title,) = generator.check(write("a.csv", "Name\nWolf\n"))
    (named,) = generator.check(write("b.csv", "Name,Art\nRat,wolf\n"))
    assert [(each.code, each.severity) for each in (by_title, named)] == [
        ("bad-image", "warning"),
        ("bad-image", "error"),
    ]


def test_a_missing_picture_is_one_warning_that_strict_export_and_kit_refuse(run):
    picture("p/art/wolf.png")
    write("p/pack.yaml", "name: P\n")
    write("p/cards.csv", "Name,Art\nWolf,wolv\n" + "".join(f"Rat,C:/Me/rat{n}.png\n" for n in range(600)))
    (warning,) = generator.check("p")
    assert (warning.severity, "601 pictures" in warning.message, "`wolf.png`" in warning.hint) == (
        "warning",
        True,
        True,
    )
    write(
        "kit.yaml",
        {"kit": {"event": "E", "slots": [{"pack": "p", "name": "Monday", "minutes": 60, "tables": 1, "players": 2}]}},
    )
    for command in ("check p --strict", "export png p", "kit kit.yaml"):
        result = run(*command.split())
        assert (result.exit_code, "missing-file" in result.output) == (1, True)


def test_a_designers_own_layout_gets_the_marked_space_too():
    write("p/pack.yaml", {"name": "P", "cards": [{"name": "Rat", "art": "*rat*{x}.png"}]})
    write("p/layouts/cards.yaml", {"front": [{"image": "{{ art }}"}, {"image": "{{ art }}", "width": 4, "height": 4}]})
    assert codes(generator.build("p").warnings) == ["missing-file"]
    assert "*rat*{x}.png" in text_of("output/p/cards.pdf")


@pytest.mark.parametrize(
    ("back", "found"),
    [
        ("cresst", ["back-in-words"]),
        ("crown.png", ["missing-file"]),
        ("crown.pgn", ["missing-file"]),
        ("art/crown", ["missing-file"]),
        ("Deeds", []),
        ("Rats", []),
    ],
)
def test_a_mistyped_back_is_reported(back, found):
    picture("art/crest.png")
    picture("art/rat.png")
    assert codes(generator.check(write("c.csv", f"Name,Back\nRat,{back}\n"))) == found
