"""Draws the organiser's guide's picture from the example kit. `make gallery` runs it."""

import json
import tempfile
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image

import generator

EXAMPLE = Path(__file__).parents[2] / "tests" / "examples" / "convention" / "kit.yaml"
SHOWN = [("table-sign", "slot-1-table-1"), ("teaching", "slot-2"), ("packing-list", "table-4"), ("feedback", "slot-1")]
GAP = 16


def main() -> None:
    pages = []
    with tempfile.TemporaryDirectory() as output:
        folder = generator.kit(EXAMPLE, output=output).folder
        pieces = {
            (each["kind"], each["id"]): each for each in json.loads((folder / "manifest.json").read_bytes())["pieces"]
        }
        for piece in map(pieces.get, SHOWN):
            with closing(pypdfium2.PdfDocument(folder / piece["file"])) as document:
                pages.append(document[piece["page"] - 1].render(scale=0.66).to_pil())
    width, height = pages[0].size
    picture = Image.new("RGB", (len(pages) * (width + GAP) + GAP, height + 2 * GAP), "#33484f")
    for number, page in enumerate(pages):
        picture.paste(page, (GAP + number * (width + GAP), GAP))
    picture.save(Path(__file__).with_name("kit.png"), optimize=True)


if __name__ == "__main__":
    main()
