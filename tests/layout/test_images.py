import io
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

import generator
from tests.support import manifest, monster, pixel, rendered, write

PDF = "output/p/monsters.pdf"


def encoded(image, format="PNG", **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def pack_with_art(data, art="art/rat.png", **fields):
    write("p/pack.yaml", {"name": "P", "game": "imbroglio"})
    write("p/beasts/m.yaml", {"monsters": [monster(art=art, **fields)]})
    write("p/beasts/art/rat.png", data)
    return "p"


def top_and_bottom_colours():
    left, top, _, _ = manifest("p")["pieces"][0]["box"]
    return [pixel(rendered(PDF), left + 22, top + down) for down in (20, 43)]


def sideways_photo():
    """Red on the left as stored, and so on top once it is turned upright."""
    image = Image.new("RGB", (500, 500), "blue")
    image.paste("red", (0, 0, 250, 500))
    exif = Image.Exif()
    exif[0x0112] = 6
    return encoded(image, "JPEG", exif=exif)


@pytest.mark.parametrize(
    ("data", "top", "bottom"),
    [
        (sideways_photo(), (255, 0, 0), (0, 0, 255)),
        (encoded(Image.new("RGBA", (500, 500), (255, 0, 0, 0))), (252, 248, 238), (252, 248, 238)),
        (encoded(Image.new("CMYK", (500, 500), (255, 0, 0, 0)), "JPEG"), (0, 255, 255), (0, 255, 255)),
        (encoded(Image.new("I;16", (500, 500), 0x4040)), (64, 64, 64), (64, 64, 64)),
        (encoded(Image.new("RGB", (500, 500), "lime"), "WEBP", lossless=True), (0, 255, 0), (0, 255, 0)),
    ],
    ids=["turned-jpeg-named-png", "alpha", "cmyk", "16-bit", "webp"],
)
def test_art_looks_as_it_does_in_a_viewer(data, top, bottom):
    assert generator.build(pack_with_art(data)).warnings == []
    assert top_and_bottom_colours() == [pytest.approx(top, abs=4), pytest.approx(bottom, abs=4)]


def test_large_art_is_embedded_once_at_print_resolution():
    generator.build(pack_with_art(encoded(Image.new("RGB", (1700, 1700), "red")), count=20))
    assert Path(PDF).read_bytes().count(b"/Subtype /Image") == 1
    with pdfplumber.open(PDF) as document:
        assert document.pages[0].images[0]["srcsize"] == (433, 433)


@pytest.mark.parametrize(
    ("art", "data", "code"),
    [
        ("art/rat.png", encoded(Image.new("RGB", (100, 100))), "low-resolution"),
        ("art/rat.png", encoded(Image.effect_noise((500, 500), 60))[:3000], "bad-image"),
        ("art/rat.png", b"<svg/>", "bad-image"),
        ("art/rat.png", encoded(Image.new("1", (10_000, 9_000))), "limit"),
        ("art/rta.png", b"", "missing-file"),
        ("../../rat.png", b"", "outside-pack"),
        ("https://example.invalid/rat.png", b"", "outside-pack"),
    ],
    ids=range(7),
)
def test_a_fault_in_art_is_told_at_its_line(art, data, code):
    (fault,) = generator.check(pack_with_art(data, art))
    assert (fault.code, fault.record, fault.place.source.strip()) == (code, "Rat", f"art: {art}")
