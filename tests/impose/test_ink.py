import re
from contextlib import closing
from statistics import mode

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

import generator
from generator.typeset.face import lightness
from tests.support import chars, inside, manifest, monster, page_texts, rendered, write

KINDS = {"frenzy": ["templates", "markers"], "imbroglio": ["monsters", "tiles", "tokens", "rulebook"]}


def cover(path, words=True):
    means = []
    with closing(pypdfium2.PdfDocument(path)) as document:
        for page in document:
            for text in () if words else page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
                pypdfium2.raw.FPDFTextObj_SetTextRenderMode(text, pypdfium2.raw.FPDF_TEXTRENDERMODE_INVISIBLE)
            means.append(sum(ImageStat.Stat(page.render(scale=1.5).to_pil()).mean[:3]))
    return 1 - sum(means) / len(means) / 765


@pytest.mark.parametrize("game", KINDS)
def test_low_uses_at_most_two_fifths_of_the_ink_and_keeps_every_word_dark(games, game):
    built = generator.build(game, only=KINDS[game], ink="low", paper="a4", measure_ink=True).packs[0]
    for name in (f"{game}/{kind}.pdf" for kind in KINDS[game]):
        low = cover(f"output/{name}")
        # A book is mostly body text, which stays black.
        if "rulebook" in name:
            assert cover(f"output/{name}", words=False) <= 0.4 * cover(games / name, words=False)
        else:
            assert low <= 0.4 * cover(games / name)
        assert built.ink_cover[name.partition("/")[2]] == pytest.approx(low, abs=0.02)
        assert page_texts(f"output/{name}") == page_texts(games / name)
    colors = {char["non_stroking_color"] for char in chars(f"output/{game}/{KINDS[game][0]}.pdf") if char["size"] < 25}
    assert max(lightness((each * 3)[:3]) for each in colors) < 0.75


def test_mono_is_pure_grey_art_and_all():
    Image.new("RGBA", (600, 600), (200, 30, 30, 200)).save("red.png")
    generator.build(write("m.yaml", {"monsters": [monster(art="red.png"), monster("Bat", style="magic")]}), ink="mono")
    for number in (1, 2):
        red, green, blue = rendered("output/m/monsters.pdf", number).split()
        assert ImageChops.difference(red, green).getbbox() is ImageChops.difference(red, blue).getbbox() is None
        assert red.getextrema()[0] < 100


def test_in_mono_each_token_still_has_a_letter_that_stands_out():
    generator.build("imbroglio", only="tokens", ink="mono")
    page, path = rendered("output/imbroglio/tokens.pdf", 1, 254).convert("L"), "output/imbroglio/tokens.pdf"
    tokens = [piece for piece in manifest("imbroglio")["pieces"] if re.fullmatch("token-.", piece["id"])]
    assert len(tokens) == 12
    letters = chars(path)
    for token in tokens:
        assert [char["text"] for char in letters if inside(char, token["box"])] == [token["id"][-1].upper()]
        left, top, width, height = (10 * side for side in token["box"])
        darkest, lightest = page.crop((left + 55, top + 40, left + width - 55, top + height - 40)).getextrema()
        assert lightest - darkest > 110


def test_low_keeps_body_text_black(games):
    generator.build("frenzy", only="rulebook", ink="low", paper="a4")

    def commonest(folder):
        return mode(char["non_stroking_color"] for char in chars(f"{folder}/frenzy/rulebook.pdf", 3))

    assert commonest("output") == commonest(games)
