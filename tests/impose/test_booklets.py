import re
from contextlib import closing
from statistics import mode

import pypdfium2
import pytest

import generator
from tests.support import MM, chars, manifest, page_texts, rendered


@pytest.mark.parametrize(("game", "kind", "paper"), [("frenzy", "rulebook", "a4"), ("imbroglio", "quests", "letter")])
def test_a_booklet_folds_into_order_and_stays_readable(games, game, kind, paper):
    (file,) = generator.build(game, only=kind, booklet=True, paper=paper).packs[0].files
    path, pages = f"output/{game}/{kind}.pdf", 2 * file.pages
    assert (pages % 4, file.orientation, file.flip, file.finish) == (0, "landscape", "short", ("staple",))
    width, height = (297, 210) if paper == "a4" else (279.4, 215.9)
    numbered = 0
    with closing(pypdfium2.PdfDocument(path)) as document:
        for side, page in enumerate(document):
            text, expected = page.get_textpage(), [pages - side, side + 1][:: -1 if side % 2 else 1]
            for half, number in enumerate(expected):
                middle = (width / 4 + half * width / 2) * MM
                if 1 < number < pages - 3:
                    assert text.get_text_bounded(middle - 7 * MM, 0, middle + 7 * MM, 17 * MM) == str(number)
                    numbered += 1
    assert numbered >= 7
    assert mode(round(char["size"], 1) for char in chars(path, 4)) >= 8
    left, top, right, bottom = rendered(path, 3, 127).convert("L").point(lambda level: 255 - level).getbbox()
    assert min(left, top, 5 * width - right, 5 * height - bottom) >= 5 * 6.2
    hashes = [[p["hash"] for p in manifest(game, each)["pieces"] if p["kind"] == kind] for each in (games, "output")]
    assert hashes[0] == hashes[1]


def test_a_book_on_small_paper_shrinks_and_loses_no_word(games):
    def words(folder):
        return set(re.findall("[a-z]{4,}", " ".join(page_texts(f"{folder}/frenzy/rulebook.pdf"))))

    (file,) = generator.build("frenzy", only="rulebook", paper="a5").packs[0].files
    assert (file.finish, file.orientation) == ((), "portrait")
    assert words(games) <= words("output")
