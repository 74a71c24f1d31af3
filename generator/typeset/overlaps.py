"""Different texts that are printed over each other. Boxes may overlap freely, so letters are compared."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.typeset.allowance import spend
from generator.typeset.face import Drawing, Measured, Path, Picture, Placed, Run
from generator.typeset.fonts import EM
from generator.typeset.geometry import Bounds, Point, bounds

_MOST_TOLD, _MOST_REMEMBERED = 3, 2_000
_GRAZING = 0.3
"""In points. The boxes of letters may reach this far into each other."""


class Overlap(NamedTuple):
    under: str
    over: str
    element: int
    """Which of the face's items holds the upper one."""


class _Text(NamedTuple):
    words: str
    box: Bounds
    runs: list[Run]
    way: tuple[Placed, ...]
    """How it came to its place, from the face inward."""
    element: int
    order: int


def overlaps(face: Drawing, apart: set[Drawing]) -> list[Overlap]:
    """`apart` remembers drawings whose texts do not come near each other, since a deck shares many."""
    if not _is_crowded(face, apart):
        return []
    texts: list[_Text] = []
    covers: list[tuple[int, Bounds]] = []
    for index, item in enumerate(face.items):
        if isinstance(item, Placed):
            _gather((item,), index, texts, covers)
    found = []
    for one, other in _near([text.box for text in texts]):
        under, over = texts[min(one, other)], texts[max(one, other)]
        # The same words twice are a shadow or an outline.
        if under.words != over.words and _collide(
            under, over, [box for at, box in covers if under.order < at <= over.order]
        ):
            found.append(Overlap(under.words, over.words, over.element))
        if len(found) == _MOST_TOLD:
            break
    return found


def _is_crowded(drawing: Drawing, apart: set[Drawing]) -> bool:
    boxes = []
    for item in drawing.items:
        if type(item) is Placed and (box := item.drawing.text_bounds):
            if item.drawing not in apart and _is_crowded(item.drawing, apart):
                return True
            x, y = item.x, item.y
            is_upright = not item.turn and item.scale == 1
            boxes.append((x + box[0], y + box[1], x + box[2], y + box[3]) if is_upright else _placed(box, (item,)))
    if len(boxes) > 1 and next(_near(boxes), None):
        return True
    if len(apart) < _MOST_REMEMBERED:
        apart.add(drawing)
    return False


def _near(boxes: Sequence[Bounds]) -> Iterator[tuple[int, int]]:
    """The pairs that meet, found from the top down."""
    reaching: list[int] = []
    for index in sorted(range(len(boxes)), key=lambda each: boxes[each][1]):
        left, top, right, _ = boxes[index]
        reaching = [each for each in reaching if boxes[each][3] > top]
        spend(len(reaching) / 50)
        yield from ((each, index) for each in reaching if boxes[each][0] < right and left < boxes[each][2])
        reaching.append(index)


def _gather(way: tuple[Placed, ...], element: int, texts: list[_Text], covers: list[tuple[int, Bounds]]) -> None:
    """What is see-through is a watermark. A solid shape or a picture hides the texts that came before it."""
    drawing = way[-1].drawing
    if way[-1].opacity < 1 or type(drawing) not in (Drawing, Measured):
        return
    spend(len(drawing.items) / 4)
    if (runs := [item for item in drawing.items if isinstance(item, Run)]) and drawing.text_bounds:
        parts = (
            " " * (n > 0 and run.y != runs[n - 1].y) + "".join(each.text for each in run.words)
            for n, run in enumerate(runs)
        )
        texts.append(_Text("".join(parts), _placed(drawing.text_bounds, way), runs, way, element, len(texts)))
    for item in drawing.items:
        if isinstance(item, Placed):
            _gather((*way, item), element, texts, covers)
        elif isinstance(item, Picture):
            covers.append((len(texts), _placed((0, 0, drawing.width, drawing.height), way)))
        elif (
            isinstance(item, Path)
            and item.fill
            and item.outline
            and not (item.gradient and min(each.opacity for each in item.gradient.stops) < 1)
        ):
            covers.append((len(texts), _placed(bounds(item.outline), way)))


def _corners(box: Bounds, way: Sequence[Placed]) -> list[Point]:
    corners = [(box[0], box[1]), (box[2], box[1]), (box[2], box[3]), (box[0], box[3])]
    for placed in reversed(way):
        corners = [placed.map(*each) for each in corners]
    return corners


def _placed(box: Bounds, way: Sequence[Placed]) -> Bounds:
    xs, ys = zip(*_corners(box, way), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _collide(under: _Text, over: _Text, covers: Sequence[Bounds]) -> bool:
    lower, upper = _letters(under, over.box), _letters(over, under.box)
    spend(len(lower) * len(covers) / 50)
    lower = [each for each in lower if not any(_shared(each, cover) == each for cover in covers)]
    boxes = [*lower, *upper]
    for one, other in _near(boxes):
        if (one < len(lower)) != (other < len(lower)):
            left, top, right, bottom = shared = _shared(boxes[one], boxes[other])
            if min(right - left, bottom - top) > _GRAZING and not any(
                _shared(shared, each) == shared for each in covers
            ):
                return True
    return False


def _shared(one: Bounds, other: Bounds) -> Bounds:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def _letters(text: _Text, within: Bounds) -> list[Bounds]:
    """The boxes of the ink of those that lie there."""
    found = []
    for run in text.runs:
        left, top, right, bottom = _shared(
            _placed((run.x, run.y - run.size, run.x + run.width, run.y + run.size / 3), text.way), within
        )
        x, scale = run.x, run.size / EM
        for word in run.words if left < right and top < bottom else ():
            spend(len(word.glyphs) / 4)
            for glyph in word.glyphs:
                if (ink := word.cut.font.shaper.get_glyph_extents(glyph.id)) and ink.width and word.text != " ":
                    start, high = x + (glyph.dx + ink.x_bearing) * scale, run.y - (glyph.dy + ink.y_bearing) * scale
                    found.append(_placed((start, high, start + ink.width * scale, high - ink.height * scale), text.way))
                x += glyph.advance * scale
    return found
