"""The fonts that are redrawn for a PDF, as fontTools reads them."""

import io

import pytest
from fontTools.pens.areaPen import AreaPen
from fontTools.ttLib import TTFont

from generator.typeset.geometry import ellipse, rectangle
from generator.write.pdf.truetype import truetype


def test_each_glyph_keeps_its_shape_and_its_width():
    glyphs = [((), 250), (rectangle(50, -700, 400, 700), 500), (ellipse(500, -350, 450), 1000), ((), -20)]
    font = TTFont(io.BytesIO(truetype(glyphs)), checkChecksums=2)
    shapes, names, areas = font.getGlyphSet(), font.getGlyphOrder(), []
    for name in names:
        shapes[name].draw(pen := AreaPen())
        areas.append(abs(pen.value))
    assert areas == pytest.approx([0, 400 * 700, 3.14159 * 450**2, 0], rel=0.002)
    assert [font["hmtx"][name] for name in names] == [(250, 0), (500, 50), (1000, 50), (0, 0)]
    head, limits = font["head"], font["maxp"]
    assert (head.unitsPerEm, head.xMin, head.yMin, head.xMax, head.yMax) == (1000, 0, -100, 950, 800)
    assert (limits.maxContours, limits.maxPoints) == (1, len(font["glyf"][names[2]].coordinates))


def test_a_glyph_too_large_for_the_format_is_cut_down():
    font = TTFont(io.BytesIO(truetype([(rectangle(-1e5, 0, 2e5, 10), 10**6)])))
    assert font["head"].xMax == 16_000
