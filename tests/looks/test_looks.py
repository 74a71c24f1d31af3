"""Each bundled layout prints as its pictures here show. `--refresh` redraws those that differ."""

import shlex
from pathlib import Path

import pytest
import yaml

import generator
from tests.looks.pictures import changed, keep, kept, side_by_side
from tests.looks.scenes import SCENES, pieces
from tests.support import ROOT, write

HERE = Path(__file__).parent
LAYOUTS = ROOT / "layouts"


def stem(path, folder):
    return path.relative_to(folder).with_suffix("").as_posix()


def fault(picture, reference, shown):
    """Why a picture is not as its reference, if it is not. `shown` is where to put the two side by side."""
    if not reference.exists():
        return f"{reference.name} is missing."
    before = kept(reference)
    if count := changed(before, picture).sum():
        side_by_side(before, picture).save(shown)
        return f"{count} pixels differ from {reference.name}: see {shown}"
    return None


@pytest.mark.parametrize("scene", dict.fromkeys(SCENES.values()), ids=lambda scene: scene.__name__)
def test_layouts_look_as_they_did(scene, run, games, tmp_path, request):
    def succeed(line):
        result = run(*shlex.split(line))
        assert result.exit_code == 0, result.output

    pictures = dict(scene(succeed, games))
    assert set(pictures) == {name for name in SCENES if SCENES[name] is scene}
    faults = []
    for name, picture in pictures.items():
        reference = HERE / f"{name}.webp"
        if found := fault(picture, reference, tmp_path / f"{name.replace('/', '-')}.png"):
            if request.config.getoption("--refresh"):
                reference.parent.mkdir(exist_ok=True)
                keep(picture, reference)
            else:
                faults.append(found)
    if faults:
        pytest.fail("\n".join([*faults, "If that is meant, run this again with --refresh."]), pytrace=False)


def test_every_layout_has_a_picture_and_every_picture_a_layout():
    files = {stem(path, LAYOUTS): yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in LAYOUTS.rglob("*.yaml")}
    layouts = {name for name, keys in files.items() if keys.keys() & {"front", "back", "book", "extends"}}
    assert {name.split(".")[0] for name in SCENES} == layouts
    assert {name for name in SCENES if name.endswith(".back")} == {f"{n}.back" for n in layouts if "back" in files[n]}
    assert {stem(path, HERE) for path in HERE.rglob("*.webp")} == set(SCENES)


@pytest.mark.parametrize("size", [[63.5, 88.9], [197, 266]], ids=["card", "page"])
@pytest.mark.parametrize("edit", [{"x": 10.3}, {"y": 10.3}, {"text": "Draw six cards."}, {"fill": "#fcf8ee"}], ids=str)
def test_a_small_change_to_small_type_is_noticed_and_shown(size, edit, tmp_path):
    def printed(**changes):
        line = {"text": "Draw two cards.", "size": 6, "x": 10, "y": 10, "height": 6, **changes}
        write("p/pack.yaml", {"name": "P", "kinds": {"cards": {}}, "cards": [{"name": "A"}]})
        write("p/layouts/cards.yaml", {"size": size, "front": [line]})
        generator.build("p", paper="a4")
        return pieces("output/p", "cards")

    reference, shown, picture = tmp_path / "kept.webp", tmp_path / "shown.png", printed()
    keep(picture, reference)
    assert fault(picture, reference, shown) is None
    assert str(shown) in fault(printed(**edit), reference, shown)
    assert kept(shown).width > 3 * picture.width
