"""Draws the README's gallery from a fresh build of both games. `make gallery` runs it."""

import json
import tempfile
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

import generator

PIXELS_PER_MM = 6
TABLE = (560, 300)
# What lies on the table, back to front: its game and file, a piece's id or a page, its centre in mm, turn and scale.
SPREAD = [
    ("frenzy", "rulebook", 1, (62, 78), 5, 0.5),
    ("imbroglio", "rulebook", 1, (392, 76), 4, 0.5),
    ("imbroglio", "quests", 3, (492, 82), -4, 0.54),
    ("frenzy", "templates", "leech", (218, 88), -3, 0.72),
    ("frenzy", "templates", "firecracker", (122, 206), 2, 0.82),
    ("imbroglio", "tiles", "great-stair", (446, 196), 0, 1),
    ("imbroglio", "tiles", "night-chapel", (509.5, 196), 0, 1),
    ("imbroglio", "tiles", "still-pool", (446, 259.5), 0, 1),
    ("imbroglio", "monsters", "unblinking-eye", (272, 226), 9, 1),
    ("imbroglio", "monsters", "hooded-poacher", (322, 220), 0, 1),
    ("imbroglio", "monsters", "old-mother-coil", (374, 228), -8, 1),
]


def cut_out(folder: Path, kind: str, which: str | int, scale: float) -> Image.Image:
    pieces = json.loads((folder / "manifest.json").read_bytes())["pieces"]
    piece = next((piece for piece in pieces if piece["id"] == which), None)
    density = PIXELS_PER_MM * scale
    with closing(pypdfium2.PdfDocument(folder / f"{kind}.pdf")) as document:
        page = document[(piece["page"] if piece else int(which)) - 1].render(scale=density * 25.4 / 72).to_pil()
    if piece and kind != "templates":
        left, top, width, height = (side * density for side in piece["box"])
        page = page.crop((left + 1, top + 1, left + width - 1, top + height - 1))
    return page.convert("RGBA")


def main() -> None:
    table = Image.new("RGB", [side * PIXELS_PER_MM for side in TABLE], "#33484f")
    with tempfile.TemporaryDirectory() as output:
        generator.build("frenzy", "imbroglio", output=output, paper="letter")
        for game, kind, which, (x, y), turn, scale in SPREAD:
            piece = cut_out(Path(output, game), kind, which, scale).rotate(turn, Image.Resampling.BICUBIC, expand=True)
            left, top = round(x * PIXELS_PER_MM - piece.width / 2), round(y * PIXELS_PER_MM - piece.height / 2)
            shadow = Image.new("L", table.size)
            shadow.paste(110, (left + 4, top + 8), piece)
            table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(9)))
            table.paste(piece, (left, top), piece)
    small = table.resize((table.width // 2, table.height // 2), Image.Resampling.LANCZOS)
    small.save(Path(__file__).with_name("gallery.png"), optimize=True)


if __name__ == "__main__":
    main()
