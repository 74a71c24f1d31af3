"""Beside each file in svg/ is how Chromium 156 drew it at 300 pixels, reduced to 60."""

import base64
import re
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image, ImageChops, ImageStat

import generator
from generator import limits
from tests.support import ROOT, codes, manifest, monster, rendered, snapshot, text_of, write
from tests.typeset.art import PDF, build, colours_at, encoded, pack_with_art, pack_with_layout

SAMPLES = sorted((ROOT / "tests/typeset/svg").glob("*.svg"))
SQUARE = '<rect width="10" height="10" fill="red"/>'
each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)


def svg(body, before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'.encode()


def inside(data):
    return f'<image width="10" height="10" href="data:image/png;base64,{base64.b64encode(data).decode()}"/>'


def printed(data, **options):
    """The art on a card, at a pixel to the millimetre."""
    assert build(pack_with_layout(data, {}), guides="none", **options).warnings == []
    left, top, width, height = (side * 10 for side in manifest("p")["pieces"][0]["box"])
    return rendered(PDF, dpi=254).resize((60, 60), Image.Resampling.BOX, (left, top, left + width, top + height))


def assert_alike(image, expected):
    difference = ImageChops.difference(image, expected).crop((1, 1, 59, 59))
    assert max(ImageStat.Stat(difference).mean) < 4
    assert max(most for _, most in difference.getextrema()) < 48


def in_browser(sample):
    with Image.open(sample.with_suffix(".png")) as image:
        return image.copy()


@each_sample
def test_it_looks_as_it_does_in_a_browser(sample):
    assert_alike(printed(sample.read_bytes()), in_browser(sample))


@each_sample
def test_mono_is_the_same_picture_in_pure_grey(sample):
    assert_alike(printed(sample.read_bytes(), ink="mono"), in_browser(sample).convert("L").convert("RGB"))
    red, green, blue = rendered(PDF).split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()
    assert not re.search(rb"DeviceRGB|ICCBased", Path(PDF).read_bytes())


@each_sample
def test_low_is_the_same_picture_in_less_ink(sample):
    paler = in_browser(sample).point(lambda level: 255 - (255 - level) * 0.3)
    assert_alike(printed(sample.read_bytes(), ink="low"), paler)


def test_it_keeps_its_shape_and_is_cropped_about_its_focus():
    halves = '<rect width="20" height="10" fill="red"/><rect x="20" width="10" height="10" fill="blue"/>'
    wide = svg(halves).replace(b"0 0 10 10", b"0 0 30 10")
    build(pack_with_layout(wide, {}, art_focus="66.7% 50%"))
    assert colours_at((28, 2), (32, 58)) == [(255, 0, 0), (0, 0, 255)]


def test_it_stays_vectors_and_is_embedded_once():
    build(pack_with_art(SAMPLES[3].read_bytes(), count=40), bleed="3mm")
    pdf = Path(PDF).read_bytes()
    assert b"/Subtype /Image" not in pdf
    assert pdf.count(b"/Matrix [ 0.00396") == 1


def test_the_same_svg_gives_the_same_bytes():
    pack_with_art(svg('<text y="8" font-size="5">Rat</text>'))
    build("p", output="first")
    build("p", output="second")
    assert snapshot("first") == snapshot("second")


def test_an_image_inside_is_scaled_down_to_print_resolution():
    printed(svg(f'<g opacity=".9">{inside(encoded(Image.new("RGB", (1500, 1500), "red"), "JPEG"))}</g>'))
    with pdfplumber.open(PDF) as document:
        assert document.pages[0].images[0]["srcsize"] == (709, 709)


def test_a_layout_and_a_rulebook_may_name_one():
    pack_with_layout(svg(SQUARE), {"image": "frame.svg"})
    write("p/layouts/frame.svg", svg(SQUARE.replace("red", "blue")))
    write("p/rulebook.md", "# Rules\n\n![The map](map.svg)\n")
    write("p/map.svg", svg('<text y="8" font-size="3">Marsh</text>'))
    assert generator.build("p").warnings == []
    assert colours_at((30, 30)) == [(0, 0, 255)]
    assert "Marsh" in text_of("output/p/rulebook.pdf").replace(" ", "")


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + svg(SQUARE),
        b'\r\n<?xml version="1.0"?>' + svg(SQUARE),
        svg(SQUARE).decode().encode("utf-16"),
        f'<svg width="2in" height="2in">{SQUARE.replace("10", "100%")}</svg>'.encode(),
        svg(f'<a href="https://example.invalid/">{SQUARE}</a>'),
        svg(SQUARE.replace("red", "rgb(255 0 0 / 100%)")),
        svg(SQUARE.replace("/>", ' x="10" style="transform: translate(-10px, 0px)"/>')),
        svg('<rect width="10" height="10" color="red" style="FILL: currentcolor"/><flowRoot> </flowRoot>'),
    ],
    ids=["byte-order-mark", "blank-line", "utf-16", "no-namespace", "link", "spaced-colour", "css-transform", "case"],
)
def test_other_spellings_give_the_same_picture(data):
    assert printed(data).getpixel((30, 30)) == (255, 0, 0)


@pytest.mark.parametrize(
    ("family", "warnings", "font"),
    [
        ("Arial", ["svg-font"], "FiraSans"),
        ("sans-serif", [], "FiraSans"),
        ("'Luckiest Guy'", [], "LuckiestGuy"),
        ("Marcellus", [], "Marcellus"),
        ("Alegreya Sans", [], "AlegreyaSans"),
    ],
)
def test_text_is_set_in_our_fonts(family, warnings, font):
    data = svg(f'<text y="8" font-size="3" style="font-family: {family}">POW</text>')
    assert codes(build(pack_with_layout(data, {})).warnings) == warnings
    with pdfplumber.open(PDF) as document:
        assert "".join(char["text"] for char in document.pages[0].chars if font in char["fontname"]).count("POW") == 1


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("<foreignObject/>", "HTML"),
        ("<flowRoot>Rat</flowRoot>", "flowed text"),
        ("<meshgradient/>", "mesh gradient"),
        ("<script>alert(1)</script>", "script"),
        ("<g><animate/></g>", "animation"),
        ('<g fill="var(--ink)"/>', "var()"),
        ("<style>.a{fill:oklch(70% 0.1 200)}</style>", "oklch()"),
        ('<style>@import "other.css";</style>', "@import"),
        ('<g vector-effect="non-scaling-stroke"/>', "non-scaling-stroke"),
        ("<style>rect:nth-child(1){fill:blue}</style>", ":nth-"),
        ('<g clip-path="circle(40%)"/>', "circle()"),
        ('<path pathLength="1"/>', "pathLength"),
        ('<radialGradient spreadMethod="repeat"/>', "radial gradient"),
        ('<use href="other.svg#a"/>', "other.svg#a"),
        ('<g style="fill: url(other.svg#a)"/>', "other.svg#a"),
        ('<image href="https://example.invalid/a.png"/>', "example.invalid"),
    ],
    ids=lambda value: re.sub(r"\W", "", value)[:12],
)
def test_what_is_left_out_is_named(body, named):
    (fault,) = generator.check(pack_with_art(svg(SQUARE + body)))
    assert (fault.severity, fault.code, fault.place.source.strip()) == ("warning", "svg-left-out", "art: art/rat.png")
    assert named in fault.message


@pytest.mark.parametrize(
    "element", ['<image width="10" height="10" href="{}"/>', '<filter id="f"><feImage href="{}"/></filter>']
)
def test_it_reads_no_other_file(element):
    other = Path(write("other.png", encoded(Image.new("RGB", (9, 9), "blue")))).resolve()
    body = SQUARE + element.format(other) + '<rect width="10" height="10" fill="none" filter="url(#f)"/>'
    assert codes(build(pack_with_layout(svg(body), {})).warnings) == ["svg-left-out"]
    assert colours_at((30, 30)) == [(255, 0, 0)]


def doubling(level):
    return "".join(level.format(this=index + 1, last=index) for index in range(30))


REFUSED = {
    "cut-short": (svg(SQUARE)[:-9], "bad-image", "at its line 1"),
    "a-web-page": (b"<html><body/></html>", "bad-image", "<html>"),
    "empty": (svg(""), "bad-image", "draws nothing"),
    "no-size": (b'<svg width="0" height="0"/>', "bad-image", "cannot be drawn"),
    "broken-image": (svg(inside(b"nothing")), "bad-image", "an image inside"),
    "no-glyph": (svg("<text>火</text>"), "missing-glyph", "U+706B"),
    "outside-entity": (svg("&a;", '<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>'), "outside-pack", "another file"),
    "nested-entities": (svg("&b;", '<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>'), "limit", "one level"),
    "long-entity": (svg("&a;" * 9000, f'<!DOCTYPE svg [<!ENTITY a "{"a" * 9000}">]>'), "limit", "16 MiB"),
    "large": (svg(" " * limits.SVG_BYTES), "limit", "16 MiB"),
    "deep": (svg("<g>" * 70 + "</g>" * 70), "limit", "64 levels"),
    "many": (svg("<g/>" * 50_000), "limit", "50,000 elements"),
    "use-loop": (svg('<g id="a"><use href="#a"/></g>'), "limit", "64 levels"),
    "use-doubling": (
        svg(doubling('<g id="a{this}"><use href="#a{last}"/><use href="#a{last}"/></g>')),
        "limit",
        "`use`",
    ),
    "huge-image": (svg(inside(encoded(Image.new("1", (6000, 6000))))), "limit", "25 million"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_svg_fails_check_at_its_line(case):
    data, code, said = REFUSED[case]
    (fault,) = generator.check(pack_with_art(data))
    assert (fault.severity, fault.code, fault.place.source.strip()) == ("error", code, "art: art/rat.png")
    assert said in fault.message


def test_the_next_svg_is_read_after_one_that_took_too_long():
    noise = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="9999"/></filter>'
    pack_with_art(svg(noise + SQUARE.replace("/>", ' filter="url(#f)"/>')))
    write("p/beasts/m.yaml", {"monsters": [monster(art="art/rat.png"), monster("Bat", art="bat.svg")]})
    write("p/beasts/bat.svg", svg(SQUARE + "<flowRoot>Rat</flowRoot>"))
    slow, after = generator.check("p")
    assert (slow.severity, slow.code, slow.place.source.strip()) == ("error", "limit", "art: art/rat.png")
    assert "1.2 seconds" in slow.message
    assert (after.record, after.code) == ("Bat", "svg-left-out")


def test_a_long_chain_of_masks_that_passes_check_is_built():
    link = '<mask id="m{1}"><rect width="9" height="9" fill="white" mask="url(#m{0})"/></mask>'
    chain = "".join(link.format(index, index + 1) for index in range(120))
    assert printed(svg(f'{chain}<g mask="url(#m120)">{SQUARE}</g>{SQUARE}')).getpixel((30, 30)) == (255, 0, 0)
