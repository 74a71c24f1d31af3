"""What an export is made from, and what it makes."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from generator.impose.page import Size
from generator.impose.printer import mm
from generator.read.bundled import LAYOUTS
from generator.read.file_names import DEVICES
from generator.read.model import Pack
from generator.read.schema import bundled_yaml
from generator.typeset.face import Book, Drawing, Face, Piece
from generator.typeset.pieces import Pieces
from generator.typeset.units import MM
from generator.write.exports.table import Table
from generator.write.manifest import Json

Pixels = tuple[int, int]
_PLAIN = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_LONGEST = 48


class Settings(NamedTuple):
    export: str
    """The format."""
    ink: str
    dpi: int
    bleed: float
    base_url: str | None

    @property
    def bleed_in_words(self) -> str:
        return f"{mm(self.bleed)} of bleed" if self.bleed else "no bleed"


class Artwork(NamedTuple):
    """What is exported of one pack."""

    pack: Pack
    folder: Path
    whole: bool
    """Whether no part of it was picked with `--only`."""
    stacks: Sequence[Pieces]
    table: Table
    die_faces: Mapping[tuple[str, str], Face]
    """By kind and id. These and the table are empty unless the format is played."""


class Raster(NamedTuple):
    """A PNG or JPEG that is yet to be painted. The drawing is stretched to fill its pixels exactly."""

    drawing: Drawing
    pixels: Pixels
    dpi: int


@dataclass
class Output:
    """One pack's export. Files are named by their paths inside its folder."""

    next_step: str = ""
    """What to do with the files."""
    to_order: bool = False
    """Whether a shop will need to be told the quantities."""
    shop: str | None = None
    is_numbered: bool = False
    """Whether its files go by their places in a deck, so that none of an earlier export may stay among them."""
    rasters: dict[str, Raster] = field(default_factory=dict)
    documents: dict[str, bytes] = field(default_factory=dict)
    pieces: list[Json] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    """Kinds that a shop has no size for, and what they are."""
    notes: list[str] = field(default_factory=list)
    """Whatever else its user should know."""

    def list_piece(self, piece: Piece, **files: Any) -> None:
        size = [round(side / MM, 3) for side in piece.size]
        name = piece.fields.get("name", piece.id)
        self.pieces.append(
            {"kind": piece.kind, "id": piece.id, "name": name, "count": piece.count, "size": size, **files}
        )

    def list_book(self, stack: Pieces, book: Book, **files: Any) -> None:
        self.list_piece(Piece(stack.kind, stack.stem, 1, {"name": stack.title}, (), book.pages[0]), **files)


def front_of(piece: Piece) -> Face:
    assert piece.front, "only the pieces of a book have none"
    return piece.front


def back_of(piece: Piece) -> Face:
    """A plain one for a piece that has none."""
    front = front_of(piece)
    return piece.back or Face(Drawing(*piece.size), None if front.ground_varies else front.ground, front.shape)


def by_cut(pieces: Sequence[Piece]) -> dict[tuple[Size, str | None], list[Piece]]:
    """Those of each size and shape."""
    groups: dict[tuple[Size, str | None], list[Piece]] = {}
    for piece in pieces:
        groups.setdefault((piece.size, front_of(piece).shape), []).append(piece)
    return groups


@cache
def figures() -> Json:
    return dict(bundled_yaml(LAYOUTS / "shops.yaml"))


def safe_name(text: str) -> str:
    """A file name that every system takes, and that no other id has.

    A plain id is its own name. Any other gains an underscore, which no plain one has, and its hash.
    """
    if len(text) <= _LONGEST and _PLAIN.fullmatch(text) and text not in DEVICES:
        return text
    return hashed_name(text, text)


def hashed_name(text: str, content: str | bytes) -> str:
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    readable = "-".join(re.findall("[a-z0-9]+", letters))[:32].strip("-") or "id"
    data = content.encode(errors="surrogatepass") if isinstance(content, str) else content
    return f"{readable}_{hashlib.sha256(data).hexdigest()[:12]}"
