"""Full disks, closed folders, open viewers, kills and rivals: the last good output stays whole."""

import errno
import json
import os
import shutil
import signal
import sys
import threading
import time
from contextlib import chdir
from pathlib import Path

import pytest
from filelock import FileLock

import generator
from generator.diagnostics import Report
from generator.write import seals, swap
from generator.write.output import delivering
from tests.support import codes, manifest, monster, snapshot, template, text_of, write
from tests.write import viewers
from tests.write.mishaps import killed_at_rename, stalled_at_rename, started

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals or limits")
RESULTS = "Pack,Version,Game,Players,Played as,Result,Minutes,Fun\nfrenzy,old,duel,2,,,{},4\n"
NO_QUESTS = {"replaces": ["quests", "campaigns"]}
"""A pack with a new tile has every quest checked again, which would be most of these tests' time."""


def edition(number):
    tiles = [{"name": f"Nook {number}", "doors": ["north"]}]
    write("m.yaml", {**NO_QUESTS, "monsters": [monster(life=number)], "tiles": tiles})
    write("t.yaml", {"templates": [template(health=19 + number)]})
    write("d.yaml", {"cards": [{"name": "Owl"}]})
    slot = {"name": f"Duel {number}", "pack": "d.yaml", "players": 2, "minutes": 60}
    write("kit.yaml", {"kit": {"event": "Fair", "slots": [slot]}})
    write("r.csv", RESULTS.format(10 * number))


def everything(folder="output"):
    return {**dict.fromkeys(path.as_posix() for path in Path(folder).rglob("*")), **snapshot(folder)}


def settled(folder="output/m"):
    with delivering([Path(folder)], report := Report()):
        pass
    return codes(report.diagnostics)


@pytest.fixture(scope="module")
def first_build(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("first")):
        edition(1)
        generator.build("m.yaml")
    return folder


@pytest.fixture
def built(first_build, tmp_path):
    """A good build, and then a change to both of its files waiting to be built."""
    shutil.copytree(first_build, tmp_path, dirs_exist_ok=True)
    edition(2)
    return everything()


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(swap, "_PAUSES", (0,))
    monkeypatch.setattr(swap, "PATIENCE", 0.05)


def failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


def hold_open(patch, name, times=99):
    """As Windows does for a viewer."""
    replace, refusals = Path.replace, iter(range(times))

    def refusing(source, target):
        if name in (source.name, target.name) and next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    patch.setattr(Path, "replace", refusing)


# What wrote the last good output, the command that meets the mishap, and the last file that it writes.
WRITERS = {
    "build": ("build m.yaml", "build m.yaml", "manifest.json"),
    "reprint": ("build m.yaml", "build m.yaml --since output/m", "manifest.json"),
    "export": ("export png m.yaml --dpi 72", "export png m.yaml --dpi 72", "manifest.json"),
    "kit": ("kit kit.yaml", "kit kit.yaml", "manifest.json"),
    "results": ("results r.csv -o output", "results r.csv -o output", "results-report.json"),
    "calibrate": ("calibrate", "calibrate --flip short", "calibration.pdf"),
    "profile": (
        "calibrate --sides single --save output/p.yaml",
        "calibrate --sides fold --save output/p.yaml",
        "p.yaml",
    ),
    "schema": ("schema monsters -o output", "schema -o output", "printer.schema.json"),
    "new": ("new monster Rat -o output", "new pack Marsh -o output", "quests.schema.json"),
    "table": ("table m.yaml monsters -o output/a.csv", "table m.yaml monsters -o output/b.csv", "b.csv"),
}


@pytest.mark.parametrize("writer", WRITERS)
def test_every_command_that_writes_leaves_the_last_output_whole(writer, run, monkeypatch):
    first, second, last = WRITERS[writer]
    edition(1)
    assert (done := run(*first.split())).exit_code == 0, done.output
    before = everything()
    edition(2)
    mishaps = {
        "No space left on device": lambda patch: patch.setattr(os, "fsync", failing(errno.ENOSPC)),
        "Read-only file system": lambda patch: patch.setattr(FileLock, "acquire", failing(errno.EROFS)),
        "error[cannot-write]": lambda patch: hold_open(patch, last),
    }
    for message, mishap in mishaps.items():
        with monkeypatch.context() as patch:
            mishap(patch)
            refused = run(*second.split())
        assert (refused.exit_code, message in refused.stderr, everything()) == (1, True, before), refused.output


def test_a_pdf_in_a_viewer_is_named(built, monkeypatch, run):
    hold_open(monkeypatch, "tiles.pdf")
    told = run("build", "m.yaml").stderr
    assert told.startswith(f"{Path('output/m/tiles.pdf')}:1:1: error[cannot-write]: this file cannot be replaced")
    assert ("Close the viewer" in told, everything()) == (True, built)


def test_a_file_that_a_scanner_holds_for_a_moment_is_waited_for(built, monkeypatch):
    hold_open(monkeypatch, "tiles.pdf", times=1)
    generator.build("m.yaml")
    assert "Nook 2" in text_of("output/m/tiles.pdf")


def test_one_packs_failure_undoes_the_other_pack(built, monkeypatch):
    hold_open(monkeypatch, "templates.pdf")
    with pytest.raises(generator.FaultError):
        generator.build("m.yaml", "t.yaml")
    assert everything() == built


def test_a_disk_with_no_links_and_no_locks(built, monkeypatch):
    monkeypatch.setattr(Path, "hardlink_to", failing(errno.EPERM))
    monkeypatch.setattr(FileLock, "acquire", failing(errno.ENOLCK))
    with monkeypatch.context() as patch:
        hold_open(patch, "manifest.json")
        with pytest.raises(generator.FaultError, match="manifest"):
            generator.build("m.yaml")
    assert everything() == built
    generator.build("m.yaml")
    assert "Nook 2" in text_of("output/m/tiles.pdf")


def test_old_files_that_cannot_be_put_back_wait_for_the_next_run(built, monkeypatch):
    with monkeypatch.context() as patch:
        hold_open(patch, "tiles.pdf")
        hold_open(patch, "0.old")
        with pytest.raises(generator.FaultError) as refusal:
            generator.build("m.yaml")
    assert sorted(codes(refusal.value.diagnostics)) == ["cannot-write", "interrupted"]
    assert (settled(), everything()) == (["interrupted"], built)


@on_unix
def test_a_real_limit_on_size(built):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)); sys.dont_write_bytecode = True"
    _, told = (process := started(limit, "build", "m.yaml")).communicate()
    assert (process.returncode, "Free some space" in told, everything()) == (1, True, built), told


@on_unix
def test_a_real_read_only_folder(built):
    Path("output/m").chmod(0o555)
    Path().chmod(0o755)
    # Root may write anywhere, so it becomes someone else once all is read.
    demote = "from generator.write import output; before(output, 'locked', 1, lambda: os.getuid() or os.seteuid(65534))"
    _, told = (process := started(f"import filelock, secrets; {demote}", "build", "m.yaml")).communicate()
    Path("output/m").chmod(0o755)
    assert (process.returncode, "nothing can be written here: Permission denied" in told) == (1, True), told
    assert everything() == built


def test_a_kill_between_two_files_is_undone_by_the_next_run(built):
    killed_at_rename(2, "build", "m.yaml")
    assert Path("output/m/monsters.pdf").read_bytes() != built["m/monsters.pdf"]
    shutil.copytree("output", "killed")
    shutil.copytree("output", "annotated")
    assert (settled(), everything()) == (["interrupted"], built)

    edition(3)
    assert codes(generator.build("m.yaml", output="killed").warnings) == ["interrupted"]
    assert ("Nook 3" in text_of("killed/m/tiles.pdf"), list(Path("killed/m").glob(".*"))) == (True, [])

    write("annotated/m/monsters.pdf", "my notes")
    settled("annotated/m")
    assert Path("annotated/m/monsters.pdf").read_bytes() == b"my notes"


@pytest.mark.parametrize("step", range(6))
def test_the_folder_at_every_step_of_a_swap_settles_to_the_old_or_the_new(step, monkeypatch):
    """A copy taken at some moment is what a kill would leave."""
    old = {"a": b"1", "gone/b": b"1", "same": b"1", "last": b"1"}
    changes = {"a": b"2", "deep/er/c": b"2", "d": b"2", "last": b"2"}
    for name, data in old.items():
        write(f"out/{name}", data)
    replace, steps = Path.replace, iter(range(99))

    def copy_at_the_step():
        if next(steps) == step:
            shutil.copytree("out", "left", ignore=shutil.ignore_patterns(swap.LOCK))

    with monkeypatch.context() as patch, delivering([Path("out")], Report()) as deliveries:
        patch.setattr(Path, "replace", lambda *paths: (replace(*paths), copy_at_the_step()))
        patch.setattr(swap, "uninterrupted", lambda real=swap.uninterrupted: (copy_at_the_step(), real())[1])
        deliveries.append(swap.Delivery(Path("out"), dict(changes), ["gone/b"]))
    assert settled("left") == ["interrupted"] * (0 < step < 5)
    assert snapshot("left") == ({"same": b"1", **changes} if step == 5 else old)
    assert not Path("left/deep").exists() or step == 5


def test_a_killed_reprint_is_not_taken_for_the_last_one(built):
    generator.build("m.yaml", since="output/m")
    write("m.yaml", Path("m.yaml").read_bytes().replace(b"Nook 2", b"Nook 3"))
    killed_at_rename(2, "build", "m.yaml", "--since", "output/m")
    (again,) = generator.build("m.yaml", since="output/m").packs
    assert (again.folder.name, {each.kind for each in again.changes}) == ("reprint-2", {"tiles"})


@on_unix
@pytest.mark.parametrize(("step", "name"), [("os, 'fsync'", "Nook 1"), ("pathlib.Path, 'replace'", "Nook 2")])
def test_an_order_to_end_leaves_one_whole_build_and_no_litter(built, step, name):
    process = started(f"before({step}, 2, lambda: os.kill(os.getpid(), signal.SIGTERM))", "build", "m.yaml")
    assert ("build is whole" in process.communicate()[1], process.returncode) == (True, 128 + signal.SIGTERM)
    assert name in text_of("output/m/tiles.pdf")
    assert all(swap.digest(Path("output/m", each["file"])) == each["sha256"] for each in manifest("m")["files"])
    assert list(Path("output/m").glob(".*")) == []


def test_a_second_build_waits_for_the_first_or_says_why_it_cannot(built, monkeypatch):
    with stalled_at_rename(2, "build", "m.yaml") as first:
        edition(3)
        with pytest.raises(generator.FaultError, match="another playpress is writing here"):
            generator.build("m.yaml")
        monkeypatch.setattr(swap, "PATIENCE", 60)
        pause = time.sleep
        monkeypatch.setattr(time, "sleep", lambda seconds: (first.stdin.close(), pause(seconds)))
        assert generator.build("m.yaml").warnings == []
        assert first.stdout.read()
    assert (first.returncode, "Nook 3" in text_of("output/m/tiles.pdf")) == (0, True)
    history = [
        json.loads(data)["pieces"][0]["fields"]["life"] for _, data in sorted(snapshot("output/m/history").items())
    ]
    assert history == [1, 2]


def test_the_lock_admits_one_at_a_time_while_its_folder_comes_and_goes(monkeypatch):
    monkeypatch.setattr(swap, "PATIENCE", 60)
    inside, crowds = [], []

    def come_and_go():
        for _ in range(100):
            with swap.locked(Path("a/b")):
                inside.append(1)
                time.sleep(0.0001)
                crowds.append(len(inside))
                inside.pop()

    for thread in (threads := [threading.Thread(target=come_and_go) for _ in range(4)]):
        thread.start()
    for thread in threads:
        thread.join()
    assert crowds == [1] * 400


@pytest.mark.parametrize("name", ["../../precious", "link/precious", "{here}/precious"])
def test_a_journal_from_a_stranger_cannot_touch_a_file_elsewhere(built, name):
    write("precious", b"mine")
    Path("output/m/link").symlink_to(Path.cwd(), target_is_directory=True)
    moves = [[name.format(here=Path.cwd()), swap.digest(b"mine"), False], ["last", "0", False]]
    write("output/m/.playpress-0123456789ab/journal.json", json.dumps(moves))
    assert (settled(), Path("precious").read_bytes()) == ([], b"mine")


def test_a_link_in_the_output_cannot_lead_a_file_out(built):
    Path("elsewhere").mkdir()
    Path("output/m/history").symlink_to(Path("elsewhere").resolve(), target_is_directory=True)
    with pytest.raises(generator.FaultError, match="leads out"):
        generator.build("m.yaml")
    assert snapshot("elsewhere") == {}


EDITS = {
    "a note added": ("results-report.pdf", lambda data: data + b"9 0 obj (Look) endobj\n%%EOF\n"),
    "saved afresh": ("results-report.pdf", lambda data: b"%PDF-1.7\n/Creator (playpress)\n%%EOF\n"),
    "a figure changed": ("results-report.json", lambda data: data.replace(b'"games": 1', b'"games": 2')),
    "no longer JSON": ("results-report.json", lambda data: data + b"Ask about this one."),
}


def test_a_report_that_was_edited_is_never_overwritten(run):
    edition(1)
    run("results", "r.csv", "-o", "output")
    edition(2)
    ours = snapshot("output")
    assert viewers.damage("output/results-report.pdf") is None
    for name, edit in EDITS.values():
        write(f"output/{name}", edit(ours[name]))
        assert "changed since playpress wrote it" in run("results", "r.csv", "-o", "output").stderr
        assert snapshot("output") == {**ours, name: edit(ours[name])}
        write(f"output/{name}", ours[name])
    write("output/results-report.json", ours["results-report.json"].replace(b"\n", b"\r\n"))
    assert run("results", "r.csv", "-o", "output").exit_code == 0
    assert not set(snapshot("output").values()) & set(ours.values())


def test_a_schema_that_was_edited_is_kept(run):
    path = Path("output/tiles.schema.json")
    run("schema", "tiles", "-o", "output")
    ours = path.read_bytes()
    for edited in (ours.replace(b"A file of tiles", b"Our tiles"), seals._SEAL.sub(b"", ours)):
        write(path, edited)
        assert "changed since" in run("schema", "tiles", "-o", "output").stderr
        assert path.read_bytes() == edited
