"""How art goes into a PDF: as JPEG or whole, and from the cache or afresh."""

import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat

import generator
from generator.typeset import images
from generator.write.pdf import picture_cache
from tests.support import codes, rendered, write

SIZE = 800, 600


def painting(seed=0):
    dice = np.random.default_rng(seed)
    layers = [Image.fromarray(dice.integers(0, 256, (n, n, 3), np.uint8)).resize(SIZE, Image.BICUBIC) for n in (5, 200)]
    return Image.blend(*layers, 0.1)


def line_art():
    image = Image.new("RGB", SIZE, "white")
    for n in range(0, 800, 40):
        ImageDraw.Draw(image).line((n, 0, 800 - n, 600), "navy", 3)
    return image


def confetti():
    return Image.fromarray(np.random.default_rng(0).integers(0, 2, (*SIZE[::-1], 3), np.uint8) * 255)


def cut_out():
    image, mask = painting(), Image.new("L", SIZE)
    ImageDraw.Draw(mask).ellipse((200, 150, 600, 450), fill=255)
    image.putalpha(mask)
    return image


def png_chunks(*chunks):
    return b"".join(struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks)


@pytest.fixture(autouse=True)
def cache(monkeypatch):
    monkeypatch.setenv("PLAYPRESS_CACHE", "cache")
    write("cards.csv", "Name,Text,Art\nOwl,Hoots.,owl.png\n")


def built(output="output"):
    generator.build("cards.csv", output=output, paper="a4")
    return Path(output, "cards/cards.pdf").read_bytes()


@pytest.mark.parametrize(
    ("picture", "is_jpeg"), [(painting, True), (cut_out, True), (line_art, False), (confetti, False)]
)
def test_only_painted_art_becomes_a_jpeg_and_never_for_a_shop(picture, is_jpeg):
    picture().save("owl.png", compress_level=1)
    pdf = built()
    assert (b"/DCTDecode" in pdf, b"/SMask" in pdf) == (is_jpeg, picture is cut_out)
    (exported,) = generator.export("pdf", "cards.csv").packs[0].folder.glob("*.pdf")
    assert b"/DCTDecode" not in exported.read_bytes()


def test_a_jpeg_with_a_mask_looks_as_the_whole_picture_does(monkeypatch):
    cut_out().save("owl.png", compress_level=1)
    built("jpeg")
    monkeypatch.setenv("PLAYPRESS_CACHE", "other")
    monkeypatch.setattr("generator.write.pdf.images._UNSEEN", -1)
    assert b"/DCTDecode" not in built("whole")
    difference = ImageChops.difference(*(rendered(f"{each}/cards/cards.pdf", dpi=300) for each in ("jpeg", "whole")))
    levels = difference.convert("L").histogram()
    # The few that differ more are at the edge, where a viewer blends in what is hidden.
    assert sum(levels[9:]) < 0.02 * sum(levels[1:])
    assert not any(levels[32:])


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data[:-1] + b"x", lambda _: b"", None])
def test_the_cache_changes_no_byte(damage, monkeypatch):
    cut_out().save("owl.png", compress_level=1)
    first = built("first")
    (kept,) = Path("cache/pictures").iterdir()
    if damage:
        kept.write_bytes(damage(kept.read_bytes()))
    else:
        monkeypatch.setattr(images, "decode", None)
    assert built() == first


def test_a_cache_that_cannot_be_written_is_done_without_and_a_new_picture_is_not_taken_for_the_old(monkeypatch):
    painting().save("owl.png", compress_level=1)
    first = built("first")
    painting(1).save("owl.png", compress_level=1)
    second = built("second")
    monkeypatch.setenv("PLAYPRESS_CACHE", "cards.csv")
    assert first != second == built()


def test_the_cache_forgets_what_was_used_longest_ago(monkeypatch):
    for seed in range(3):
        painting(seed).save("owl.png", compress_level=1)
        built()
        size = max(each.stat().st_size for each in Path("cache/pictures").iterdir())
        monkeypatch.setattr(picture_cache, "MOST_BYTES", 2.5 * size)
    assert len(list(Path("cache/pictures").iterdir())) == 2
    monkeypatch.setattr(images, "decode", None)
    built()


def test_check_finds_a_flaw_that_only_decoding_shows():
    painting().save(file := io.BytesIO(), "PNG", compress_level=1)
    write("owl.png", file.getvalue()[:33] + png_chunks(b"IDAT" + b"not compressed at all", b"IEND"))
    with pytest.raises(generator.FaultError) as refusal:
        built()
    assert codes(refusal.value.diagnostics) == codes(generator.check("cards.csv")) == ["bad-image"]
    assert refusal.value.diagnostics[0].place.file == "owl.png"


@pytest.mark.parametrize("form", ["JPEG", "PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_reduced_picture_stands_as_the_whole_one_does(form, orientation, monkeypatch):
    monkeypatch.setattr(images, "_STRIP", 50_000)
    (exif := Image.Exif())[0x0112] = orientation
    painting().save(file := io.BytesIO(), form, exif=exif, compress_level=1, method=0)
    upright, small = ImageOps.exif_transpose(Image.open(file)), images.decode(file.getvalue(), scale=0.1)
    assert upright.width / 10 <= small.width < upright.width / 3
    assert max(ImageStat.Stat(ImageChops.difference(upright.resize(small.size, Image.BOX), small)).mean) < 2


@pytest.mark.parametrize(
    ("mode", "side", "turn", "focus"),
    [("RGBA", 900, 1, "top"), ("P", 900, 1, "center"), ("L", 3100, 1, "top"), ("RGB", 900, 3, "top")],
)
def test_a_png_that_is_decoded_only_as_far_as_it_shows_prints_the_same(mode, side, turn, focus, monkeypatch):
    (exif := Image.Exif())[0x0112] = turn
    painting().convert(mode).resize((side, side), Image.NEAREST).save("owl.png", exif=exif, compress_level=0)
    write("cards.csv", f"Name,Text,Art,Art focus\nOwl,Hoots.,owl.png,{focus}\n")
    monkeypatch.setattr(picture_cache, "cached", lambda _: None)
    in_part, decode = built(), images.decode
    monkeypatch.setattr(images, "decode", lambda source, scale, depth: decode(source, scale=scale))
    assert built("whole") == in_part


def test_an_interlaced_png_is_decoded_whole():
    levels = np.random.default_rng(0).integers(0, 256, (32, 32), np.uint8)
    passes = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
    rows = b"".join(b"\0" + row.tobytes() for x, y, across, down in passes for row in levels[y::down, x::across])
    heading = b"IHDR" + struct.pack(">IIBBBBB", 32, 32, 8, 0, 0, 0, 1)
    png = b"\x89PNG\r\n\x1a\n" + png_chunks(heading, b"IDAT" + zlib.compress(rows), b"IEND")
    assert images.decode(png, depth=0.5).tobytes() == levels.tobytes()
