from itertools import chain

import pytest
from fontTools.svgLib.path import parse_path

from generator.typeset.geometry import Pen
from generator.typeset.path_data import svg_outline


class OpenPen(Pen):
    def endPath(self):  # noqa: N802
        pass


@pytest.mark.parametrize(
    "data",
    [
        "M0 0 L100 0 L50 100 Z l10 10 h5 v5z z",
        "M10 50a40 20 30 1 0 80 0A1 1 0 0 1 10 50Z",
        "m1 1 2 2q5 5 10 0t10 0c1 1 2 2 3 0s4 4 5 0",
        "M0 0a5 5 0 0110 0M20 20H30",
        "M0 0 L10 0 20 0; 20 20; L0 20",
    ],
)
def test_it_gives_what_fonttools_does_so_that_stored_hashes_hold(data):
    parse_path(data, pen := OpenPen())
    outline = svg_outline(data)
    assert list(map(len, outline)) == list(map(len, pen.outline))
    assert list(chain(*outline)) == pytest.approx(list(chain(*pen.outline)), abs=1e-5)


@pytest.mark.parametrize("data", ["", "sword", "L1 1 2 2", "M0 0", "M0 0 L1", "M0 0 L1e9 0", "M0 0 A1 1 0 7 0 1 1"])
def test_what_is_no_path_is_refused(data):
    with pytest.raises(ValueError, match="SVG path data"):
        svg_outline(data)


def test_an_arc_with_no_radius_is_a_line():
    assert svg_outline("M0 0 A0 5 0 0 0 30 30") == ((0, 0, 0), (30, 30))
