from functools import cache, partial

import pdfplumber
import pytest

import generator
from tests.impose.marks import LETTERS, PDF, build, marks, seen_through
from tests.support import EXAMPLES, MM, chars, inside, manifest, page_texts


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", [(210, 297), (297, 210), (148, 210)])
@pytest.mark.parametrize("options", [{}, {"bleed": "1.5mm", "margin": "0.2in"}], ids=["plain", "bleed"])
def test_each_back_is_behind_its_front_on_any_paper(flip, paper, options):
    build(letters=LETTERS[:3], paper="{}x{}".format(*paper), flip=flip, **options)
    fronts, backs = marks(1), marks(2)
    assert sorted(fronts) == sorted(backs) == list(LETTERS[:3])
    for name, mark in fronts.items():
        sideways = (flip == "long") == (paper[0] < paper[1])
        assert backs[name] == pytest.approx(seen_through(mark, *paper, sideways), abs=0.1)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_back_offset_moves_backs_right_and_up_and_leaves_fronts(flip):
    build(flip=flip)
    fronts, backs = marks(1), marks(2)
    piece = build(flip=flip, back_offset="1.5,-0.02in")["pieces"][0]
    assert marks(1) == fronts
    for name, (x, y, *up) in backs.items():
        assert marks(2)[name] == pytest.approx((x + 1.5, y + 0.508, *up), abs=0.01)
    assert [c["text"] for c in chars(PDF, 2) if inside(c, piece["copies"][0]["back"]["box"])] == ["G"]


@pytest.mark.parametrize(("order", "backs"), [("same", [4, 5, 6]), ("reverse", [6, 5, 4])])
def test_manual_gives_every_front_and_then_every_back(order, backs):
    built = build((130, 250), LETTERS[:3], sides="manual", back_order=order)
    assert [piece["copies"][0]["back"]["page"] for piece in built["pieces"]] == backs
    for front, back in enumerate(backs, 1):
        (name,) = marks(front)
        assert marks(back)[name] == pytest.approx(seen_through(marks(front)[name], 210, 297, True), abs=0.1)
        assert f"back of sheet {front} of 3" in page_texts(PDF)[back - 1]
    assert (built["files"][0]["sides"], built["files"][0]["sheets"]) == ("manual", 3)
    with pdfplumber.open(PDF) as document:
        assert document.doc.catalog["ViewerPreferences"]["Duplex"].name == "Simplex"


def test_the_summary_says_how_to_make_two_passes(run):
    said = " ".join(run("build", EXAMPLES / "crypt", "--sides", "manual", "--flip", "short").stdout.split())
    assert "pages 1-2, flip on the short edge, pages 3-4" in said
    assert "so that the first sheet feeds first" in said


@pytest.mark.parametrize(("paper", "width"), [("a4", 210), ("letter", 215.9)])
def test_fold_sets_four_cards_foot_to_foot_with_their_backs(paper, width):
    built = build(letters=LETTERS, sides="fold", paper=paper)
    assert [
        (piece["page"], piece["copies"][0]["turn"], piece["copies"][0]["back"]["turn"]) for piece in built["pieces"]
    ] == [(1 + index // 4, 270, 90) for index in range(6)]
    assert (built["files"][0]["sides"], built["files"][0]["pages"]) == ("fold", 2)
    for name in LETTERS[4:]:
        left, right = sorted((c for c in chars(PDF, 2) if c["text"] == name), key=lambda char: char["x0"])
        assert (left["x0"] + right["x1"]) / MM == pytest.approx(width, abs=0.1)
        assert left["top"] == pytest.approx(right["top"], abs=0.2)
        assert (round(left["matrix"][2]), round(right["matrix"][2])) == (-1, 1)


def test_pieces_with_no_back_are_never_folded_or_turned_over():
    for sides in ("fold", "manual"):
        (file,) = build(back=False, sides=sides)["files"]
        assert (file["sides"], file["pages"], file["finish"]) == ("single", 1, ["cut"])


@pytest.mark.parametrize(("flip", "sides"), [("long", "duplex"), ("short", "duplex"), ("long", "manual")])
def test_print_me_keeps_each_back_on_its_sheet_behind_a_page_of_instructions(flip, sides):
    generator.build(EXAMPLES / "crypt", print_me=True, flip=flip, sides=sides, paper="a4")
    built, path = manifest("crypt"), "output/crypt/print-me.pdf"
    (file,) = built["files"]
    assert (file["pages"], file["sheets"], file["card_sheets"], file["stock"]) == (12, 6, 4, "mixed")
    pages = page_texts(path)
    assert "2 sheets of paper 4 sheets of card" in pages[0]
    assert ("Monsters 3–4 5–8 Card cut out" if sides == "duplex" else "Then print pages 7–12") in pages[0]
    letters = cache(partial(chars, path))
    for copy in (copy for piece in built["pieces"] for copy in piece["copies"] if piece["kind"] == "monsters"):
        assert copy["back"]["page"] == copy["page"] + (1 if sides == "duplex" else 6)
        assert "Fight" in "".join(c["text"] for c in letters(copy["back"]["page"]) if inside(c, copy["back"]["box"]))
    # A quest opens at its side, so on a printer that flips the other way its back is printed upside down.
    events = next(number for number, text in enumerate(pages, 1) if "Events" in text)
    assert round(chars(path, events)[0]["matrix"][3]) == (1 if flip == "long" else -1)
    with pdfplumber.open(path) as document:
        titles = [title for level, title, *_ in document.doc.get_outlines() if level == 1]
    assert titles == ["Print me", "Quest Book", "Monsters", "Room tiles"]
