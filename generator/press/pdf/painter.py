"""Drawings as PDF operators. What repeats becomes a form, and so is written once."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from generator.layout.face import Color, Drawing, Outline, Path, Picture, Placed, Run
from generator.layout.fonts import Font
from generator.layout.text import SLANT
from generator.press.pdf.fonts import EmbeddedFont
from generator.press.pdf.images import EmbeddedImage
from generator.press.pdf.objects import dictionary, stream
from generator.press.pdf.vectors import EmbeddedVectors

_WORTH_A_FORM = 500
"""Characters. Anything shorter costs less to repeat than to name."""
_THICKENING = 0.03
_EVERYWHERE = [-4000, -4000, 4000, 4000]
_OPERATORS = {0: "h", 2: "%.2f -%.2f l", 3: "%.2f -%.2f m%.0s", 6: "%.2f -%.2f %.2f -%.2f %.2f -%.2f c"}
"""By the length of a segment."""

Names = dict[str, Any]
"""The fonts, images and forms that some operators use."""


class Painter:
    """Faces have y running down and PDF has it running up, so every y is negated on the way."""

    def __init__(self, document: Any, pages: Sequence[Drawing]) -> None:
        self._document = document
        self._uses: Counter[Drawing] = Counter()
        self._shared: dict[Drawing, tuple[str, Names]] = {}
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._pictures: dict[Drawing, dict[Picture, float]] = {}
        """For each drawing that holds any, however deep, the most that each picture is scaled by."""
        self._images: dict[str, EmbeddedImage | EmbeddedVectors] = {}
        for page in pages:
            self._count(page)
            for picture, scale in self._pictures.get(page, {}).items():
                self._image(picture).needs(picture, scale)

    def _count(self, drawing: Drawing) -> None:
        self._uses[drawing] += 1
        if self._uses[drawing] == 1:
            for item in drawing.items:
                if type(item) is Placed:
                    self._count(item.drawing)
                    if item.drawing in self._pictures:
                        self._note(drawing, self._pictures[item.drawing], item.scale)
                elif type(item) is Picture:
                    self._note(drawing, {item: 1}, 1)

    def _note(self, drawing: Drawing, pictures: dict[Picture, float], scale: float) -> None:
        held = self._pictures.setdefault(drawing, {})
        for picture, own_scale in pictures.items():
            held[picture] = max(held.get(picture, 0), own_scale * scale)

    def page(self, drawing: Drawing) -> tuple[Any, Any]:
        """Its content stream and its resources."""
        names: Names = {}
        operators = f"1 0 0 1 0 {drawing.height:.4f} cm 1 j 1 J\n{self._items(drawing, names)}"
        return stream(operators.encode()), _resources(names)

    def finish(self) -> None:
        for font in self._fonts.values():
            font.finish()
        for image in self._images.values():
            image.finish()

    def _items(self, drawing: Drawing, names: Names) -> str:
        parts = []
        for item in drawing.items:
            if isinstance(item, Placed):
                parts.append(self._placed(item, names))
            elif isinstance(item, Run):
                parts.append(self._run(item, names))
            elif isinstance(item, Path):
                parts.append(_path(item))
            else:
                parts.append(self._picture(item, names))
        return "\n".join(parts)

    def _placed(self, placed: Placed, names: Names) -> str:
        drawing, x, y, turn, scale, clip, mirrored = placed
        inner = self._items(drawing, names) if self._uses[drawing] == 1 else self._repeated(drawing, names)
        if not inner or not (x or y or turn or clip or mirrored or scale != 1):
            return inner
        matrix = "1 0 0 1"
        if turn or mirrored or scale != 1:
            cos, sin = math.cos(math.radians(turn)) * scale, math.sin(math.radians(turn)) * scale
            hand = -1 if mirrored else 1
            matrix = f"{cos * hand:.5f} {-sin * hand:.5f} {sin:.5f} {cos:.5f}"
        window = f"{_outline(clip)} W n " if clip else ""
        return f"q {matrix} {x:.3f} {-y:.3f} cm {window}{inner} Q"

    def _repeated(self, drawing: Drawing, names: Names) -> str:
        if drawing not in self._shared:
            own: Names = {}
            operators = self._items(drawing, own)
            if len(operators) > _WORTH_A_FORM:
                form = stream(
                    f"1 j 1 J\n{operators}".encode(),
                    Type="/XObject",
                    Subtype="/Form",
                    BBox=_EVERYWHERE,
                    Resources=_resources(own),
                )
                name = f"X{len(self._shared)}"
                operators, own = f"/{name} Do", {name: self._document.Reference(form)}
            self._shared[drawing] = operators, own
        operators, own = self._shared[drawing]
        names.update(own)
        return operators

    def _run(self, run: Run, names: Names) -> str:
        cut = run.words[0].cut
        if cut.font not in self._fonts:
            self._fonts[cut.font] = EmbeddedFont(self._document, cut.font, f"F{len(self._fonts)}")
        font = self._fonts[cut.font]
        names[font.name] = font.reference
        matrix = f"1 0 {SLANT if cut.slanted else 0} 1 {run.x:.2f} {-run.y:.2f} Tm"
        text = f"BT /{font.name} {run.size:g} Tf {_fill(run.color)} {matrix} {font.show(run.words)} ET"
        return f"q 2 Tr {_fill(run.color).upper()} {run.size * _THICKENING:.2f} w {text} Q" if cut.thickened else text

    def _picture(self, picture: Picture, names: Names) -> str:
        image = self._image(picture)
        names[image.name] = image.reference
        left, top, right, bottom = image.part
        size = f"{picture.width * (right - left):.3f} 0 0 {picture.height * (bottom - top):.3f}"
        corner = f"{picture.x + picture.width * left:.3f} {-picture.y - picture.height * bottom:.3f}"
        return f"q {size} {corner} cm /{image.name} Do Q"

    def _image(self, picture: Picture) -> EmbeddedImage | EmbeddedVectors:
        if (key := picture.art.digest + picture.ink) not in self._images:
            kind = EmbeddedVectors if picture.art.is_vector else EmbeddedImage
            self._images[key] = kind(self._document, picture.art, picture.ink, f"I{len(self._images)}")
        return self._images[key]


def _resources(names: Names) -> Any:
    fonts = {name: reference for name, reference in names.items() if name[0] == "F"}
    others = {name: reference for name, reference in names.items() if name[0] != "F"}
    return dictionary(Font=fonts or None, XObject=others or None)


@lru_cache(maxsize=1024)
def _fill(color: Color) -> str:
    """In capitals it sets the stroke. Grey is said to be grey, so that a printer uses black alone."""
    red, green, blue = (f"{round(level, 4):g}" for level in color)
    return f"{red} g" if red == green == blue else f"{red} {green} {blue} rg"


def _path(path: Path) -> str:
    fill = f"{_fill(path.fill)} " if path.fill else ""
    stroke = f"{_fill(path.stroke).upper()} {path.width:.3f} w " if path.stroke and path.width else ""
    if not (fill or stroke):
        return ""
    painted = f"{fill}{stroke}{_outline(path.outline)} {'B' if fill and stroke else 'f' if fill else 'S'}"
    return f"q [{' '.join(f'{each:.2f}' for each in path.dash)}] 0 d {painted} Q" if path.dash else painted


def _outline(outline: Outline) -> str:
    """Formatted all at once, which is much the fastest way. A y that was negative ends with two signs, and so none."""
    template = " ".join([_OPERATORS[len(segment)] for segment in outline])
    return (template % tuple(chain.from_iterable(outline))).replace("--", "")
