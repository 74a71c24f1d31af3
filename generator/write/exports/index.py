"""What an export lists: its files and pieces in `manifest.json`, and how many to order in `quantities.csv`."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from generator.write.exports.model import Output
from generator.write.manifest import Json, skim
from generator.write.swap import Content, digest

FORMAT = 1

_INSIDE = re.compile(r"([a-z0-9][a-z0-9_-]*/){0,2}[a-z0-9][a-z0-9_.-]*\.(png|jpg|pdf|csv|json|txt)")
"""So that an edited manifest cannot have us remove a file elsewhere."""
QUANTITIES = "quantities.csv"

_NOT_TEXT = re.compile(
    r"\s*([-=+@\uff1d\uff0b\uff0d\uff20#']|[(.$€£]*\d|(true|false)\s*$"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W+\d+\s*$)",
    re.IGNORECASE,
)
"""What a spreadsheet would take for a formula, a number, a truth or a date."""


def pieces_of(output: Output, kept: Json | None) -> list[Json]:
    """What a partial export did not make again stays as the `kept` manifest had it."""
    pieces = [*(kept["pieces"] if kept else ()), *output.pieces]
    return list({(piece["kind"], piece["id"]): piece for piece in pieces}.values())


def compose(pack: Json, export: str, output: Output, files: Mapping[str, Content], kept: Json | None) -> Json:
    entries = {entry["file"]: entry for entry in kept["files"]} if kept else {}
    for name, content in files.items():
        image = {"pixels": raster.pixels, "dpi": raster.dpi} if (raster := output.rasters.get(name)) else {}
        entries[name] = {"file": name, **image, "sha256": digest(content)}
    about = {"format": FORMAT, "generator": "playpress", "export": export, "pack": pack, "unit": "mm"}
    return {**about, "files": list(entries.values()), "pieces": pieces_of(output, kept)}


def read(path: Path) -> Json | None:
    """None unless it is a whole manifest of one of our exports."""
    index = skim(path)
    try:
        ours = index["generator"] == "playpress" and index["format"] == FORMAT and index["export"]
        files = all(_INSIDE.fullmatch(entry["file"]) and isinstance(entry["sha256"], str) for entry in index["files"])
        sound = ours and files and all(map(_is_sound, index["pieces"]))
    except (LookupError, TypeError):
        return None
    return index if sound else None


def _is_sound(piece: Json) -> bool:
    named = all(isinstance(piece[key], str) for key in ("kind", "id", "name"))
    return named and isinstance(piece["count"], int) and isinstance(piece["size"], list)


def as_text(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.match(text) else text


def quantities(pieces: Sequence[Json]) -> bytes:
    paged = any("file" in piece for piece in pieces)
    table = csv.writer(text := io.StringIO())
    where = ["file", "front_page", "back_page", "pages"] if paged else ["product", "front", "back"]
    table.writerow(["kind", "name", "quantity", "width_mm", "height_mm", *where])
    for piece in pieces:
        sides = [piece.get("front"), piece.get("back")]
        pages = len(piece.get("pages") or list(filter(None, sides)))
        cells = [piece.get("file"), *sides, pages] if paged else [piece.get("product"), *sides]
        table.writerow([as_text(piece["kind"]), as_text(piece["name"]), piece["count"], *piece["size"], *cells])
    # Without the mark at its start, Excel does not read it as UTF-8.
    return text.getvalue().encode("utf-8-sig", errors="replace")
