from pathlib import Path

import pytest

from tests.support import chars, manifest, rendered, text_of, write
from tests.typeset.looks import PDF, bar_font, build, faults, pack_with


def lettered(text, fonts, **files):
    for name, data in files.items():
        write(f"p/fonts/{name}.ttf", data)
    texts = text if isinstance(text, dict) else {"body": text}
    row = [{"text": each, "font": role, "size": 50, "color": "black"} for role, each in texts.items()]
    pack_with([{"column": row}], fonts=fonts)


def bars():
    """How wide each printed bar is, in hundredths of the type size."""
    build()
    image, found = rendered(PDF, dpi=144).convert("L"), []
    for char in chars(PDF):
        y = char["top"] + char["bottom"]
        line = image.crop((round(char["x0"] * 2), round(y), round(char["x1"] * 2) - 5, round(y) + 1))
        found.append(sum(255 - level for level in line.tobytes()) / 255)
    return pytest.approx(found, abs=1.2)


def test_truetype_and_cff_fonts_with_one_name_stay_two():
    fonts = {"a": "../fonts/a.ttf", "b": "../fonts/b.ttf", "c": "../fonts/c.ttf"}
    lettered(dict.fromkeys(fonts, "I"), fonts, a=bar_font(200), b=bar_font(400), c=bar_font(600, cff=True))
    assert bars() == [20, 40, 60]
    assert text_of(PDF).count("I") == 3


def test_a_variable_font_takes_its_weights():
    fonts = {"a": "../fonts/v.ttf", "b": {"regular": "../fonts/v.ttf", "weight": 500, "bold_weight": 900}}
    lettered({"a": "I{dot}**I**", "b": "I{dot}**I**"}, fonts, v=bar_font(variable=True))
    assert bars() == [20, 50, 30, 70]


def test_a_family_uses_its_files_and_fakes_the_rest():
    family = {"regular": "../fonts/a.ttf", "bold": "../fonts/b.ttf"}
    texts = {"body": "I{dot}**I**{dot}***I***", "lone": "**I**"}
    lettered(texts, {"body": family, "lone": "../fonts/a.ttf"}, a=bar_font(200), b=bar_font(500))
    assert bars() == [20, 50, 50, 21.5]
    assert [char["matrix"][2] for char in chars(PDF)] == [0, 0, 0.2, 0]


def test_a_font_falls_back_to_ours_and_ours_to_the_packs_fallback():
    fonts = {"a": "../fonts/a.ttf", "fallback": "../fonts/b.ttf"}
    lettered({"a": "I ж ড", "body": "I ড"}, fonts, a=bar_font(), b=bar_font(letters="ড"))
    build()
    used = [char["fontname"][7:].split("-")[0] for char in chars(PDF) if char["text"] != " "]
    assert used == ["Bar", "FiraSansCondensed", "Bar", "AlegreyaSans", "Bar"]


def test_a_changed_font_is_read_again_and_changes_the_hash():
    hashes = set()
    for width in (200, 600):
        lettered("I", {"body": "../fonts/a.ttf"}, a=bar_font(width))
        assert bars() == [width / 10]
        hashes.add(manifest("p")["pieces"][0]["hash"])
    assert len(hashes) == 2


@pytest.mark.parametrize(
    ("font", "data", "code", "said"),
    [
        ("../fonts/a.ttf", b"", "bad-font", "Download it again"),
        ("../fonts/a.ttf", bar_font()[:-40], "bad-font", "not a whole TTF or OTF font"),
        ("../fonts/a.ttf", bar_font().replace(b"glyf", b"gone"), "bad-font", "not a whole TTF or OTF font"),
        ("../fonts/a.ttf", bar_font().replace(b"post", b"p\xffst"), "bad-font", "not a whole"),
        ("../fonts/a.ttf", bar_font(variable=True).replace(b"wght", b"w\xffht"), "bad-font", "not a whole"),
        ("../fonts/a.ttf", b"wOF2" + bytes(99), "bad-font", "TTF or OTF download"),
        ("../fonts/a.ttf", bar_font(colored=True), "bad-font", "Use a font of one colour"),
        ("../fonts/aa.ttf", bar_font(), "missing-file", "Did you mean `a.ttf`?"),
        ("../../outside.ttf", bar_font(), "outside-pack", "Copy it into the pack"),
        ("marcelus", bar_font(), "bad-value", "Did you mean `marcellus`?"),
        ({"regular": "../fonts/a.ttf", "weight": 700}, bar_font(), "bad-font", "only one weight"),
        ({"regular": "../fonts/a.ttf", "weight": 100}, bar_font(variable=True), "bad-value", "from 400 to 900"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_font_that_cannot_be_used_is_an_error_at_its_line(font, data, code, said):
    write("outside.ttf", bar_font())
    lettered("I", {"body": font}, a=data)
    (fault,) = faults()
    assert (fault.code, Path(fault.place.file).name) == (code, "monsters.yaml")
    assert fault.place.source.split()[0] == ("body:" if isinstance(font, str) else "weight:")
    assert said in f"{fault.message} {fault.hint}"
