import errno
import json
import os
import shutil
from contextlib import chdir
from pathlib import Path

import pytest

import generator
from tests.support import codes, manifest, monster, rat_yaml, snapshot, text_of, write

TILE = {"name": "Nook", "doors": ["north"]}
NO_QUESTS = {"replaces": ["quests", "campaigns"]}
"""A pack with a new tile has every quest checked again, which would be most of these tests' time."""


def pack(rat, tile):
    return write("m.yaml", {**NO_QUESTS, "monsters": [rat, monster("Bat")], "tiles": [tile]})


@pytest.fixture(scope="module")
def first_build(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("first")):
        generator.build(pack(monster("Rat"), TILE))
    return folder


@pytest.fixture
def built(first_build, tmp_path):
    """A good build, and then a change to both of its files waiting to be built."""
    shutil.copytree(first_build, tmp_path, dirs_exist_ok=True)
    pack(monster("Rat", life=7), {**TILE, "name": "Cranny"})
    return snapshot("output")


def fail_on_call(monkeypatch, owner, name, number, error):
    real, calls = getattr(owner, name), iter(range(1, 1000))

    def failing(*arguments):
        if next(calls) == number:
            raise error
        return real(*arguments)

    monkeypatch.setattr(owner, name, failing)


def test_an_error_changes_nothing(built):
    with pytest.raises(generator.FaultError):
        generator.build(write("m.yaml", rat_yaml(life="lots")))
    assert snapshot("output") == built


@pytest.mark.parametrize(("owner", "name"), [(os, "fsync"), (Path, "replace")], ids=["writing", "swapping"])
@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_failure_at_any_step_leaves_the_last_build_whole(built, monkeypatch, owner, name, number):
    fail_on_call(monkeypatch, owner, name, number, OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(generator.FaultError, match="No space left"):
        generator.build("m.yaml")
    assert snapshot("output") == built
    assert sorted(path.name for path in Path("output/m").iterdir()) == ["manifest.json", "monsters.pdf", "tiles.pdf"]


def test_ctrl_c_leaves_the_last_build_whole(built, monkeypatch, run):
    fail_on_call(monkeypatch, os, "fsync", 2, KeyboardInterrupt())
    assert run("build", "m.yaml").exit_code == 130
    assert snapshot("output") == built


def test_a_failed_first_build_leaves_no_folder(monkeypatch):
    fail_on_call(monkeypatch, os, "fsync", 1, OSError(errno.EIO, "Input/output error"))
    with pytest.raises(generator.FaultError):
        generator.build(write("m.yaml", rat_yaml()))
    assert not Path("output").exists()


def test_a_full_build_removes_its_own_stale_files_and_no_others(built):
    generator.build("m.yaml", only="bat")
    write("output/m/notes.pdf", "mine")
    result = generator.build(write("m.yaml", rat_yaml()))
    assert result.packs[0].removed == ["monsters-bat.pdf", "tiles.pdf"]
    after = snapshot("output/m")
    assert sorted(after) == [
        "history/manifest-001.json",
        "history/manifest-002.json",
        "manifest.json",
        "monsters.pdf",
        "notes.pdf",
    ]
    assert (after["history/manifest-001.json"], after["notes.pdf"]) == (built["m/manifest.json"], b"mine")


def test_a_stale_file_that_was_since_changed_is_kept(built):
    write("output/m/tiles.pdf", "annotated")
    generator.build(write("m.yaml", rat_yaml()))
    assert Path("output/m/tiles.pdf").read_text() == "annotated"


@pytest.mark.parametrize("name", ["monsters.pdf", "manifest.json"])
@pytest.mark.parametrize("earlier", [False, True])
def test_a_file_that_playpress_did_not_write_is_never_overwritten(name, earlier):
    write("m.yaml", rat_yaml())
    if earlier:
        generator.build("m.yaml")
    write(f"output/m/{name}", "{}")
    before = snapshot("output")
    with pytest.raises(generator.FaultError) as refusal:
        generator.build("m.yaml")
    assert codes(refusal.value.diagnostics) == ["foreign-file"]
    assert snapshot("output") == before


def test_an_edited_manifest_cannot_remove_a_file_elsewhere(built):
    edited = manifest("m")
    write("precious.pdf", built["m/tiles.pdf"])
    edited["files"].append({**edited["files"][1], "file": "../../precious.pdf"})
    write("output/m/manifest.json", json.dumps(edited))
    with pytest.raises(generator.FaultError):
        generator.build("m.yaml")
    assert Path("precious.pdf").exists()


def test_building_again_changes_nothing(built):
    generator.build("m.yaml")
    once = snapshot("output")
    generator.build("m.yaml")
    assert snapshot("output") == once


def test_part_of_a_kind_never_replaces_the_full_file(built):
    generator.build("m.yaml", only=["rat"])
    assert Path("output/m/monsters.pdf").read_bytes() == built["m/monsters.pdf"]
    assert "Bat" not in text_of("output/m/monsters-rat.pdf")
    assert [each["file"] for each in manifest("m")["pieces"]] == ["monsters.pdf", "monsters.pdf", "tiles.pdf"]


def test_one_kind_leaves_the_others_in_the_folder_and_the_manifest(built):
    generator.build("m.yaml", only=["monsters"])
    assert Path("output/m/tiles.pdf").read_bytes() == built["m/tiles.pdf"]
    assert [(each["id"], each["fields"].get("life")) for each in manifest("m")["pieces"]] == [
        ("rat", 7),
        ("bat", 2),
        ("nook", None),
    ]


def test_an_id_cannot_choose_a_path():
    (file,) = generator.build(write("m.yaml", {"monsters": [monster(id="../../x")]}), only="../../x").packs[0].files
    assert sorted(snapshot(".")) == ["m.yaml", "output/m/manifest.json", f"output/m/{file.file}"]


def test_an_output_that_is_a_file_is_a_plain_error():
    with pytest.raises(generator.FaultError, match="cannot-write"):
        generator.build(write("m.yaml", rat_yaml()), output="m.yaml")
