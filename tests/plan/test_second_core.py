import os
import subprocess
import sys

import pytest

from tests.support import ROOT, monster, quest, snapshot, write

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="work is shared only on Linux, with two cores"
)


def python(script, *arguments, check=True):
    """In a process of its own, since one with threads never shares its work."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300, check=check)


def on_cores(count):
    return f"import os; os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:{count}])\n"


def playpress(*arguments, cores):
    done = python(on_cores(cores) + "import generator.__main__", *arguments, check=False)
    return done.returncode, done.stdout


def long_deck(**last):
    monsters = [monster(f"Rat {n}", attack=1 + n % 5, speed=1 + n % 3) for n in range(300)]
    return write("rats.yaml", {"monsters": [*monsters, monster("Last", **last)]})


def test_two_cores_write_the_same_long_deck_as_one():
    for cores in (1, 2):
        assert playpress("build", long_deck(), "--only", "monsters", "-o", f"on-{cores}", cores=cores)[0] == 0
    assert snapshot("on-1") == snapshot("on-2")


def test_a_fault_in_the_second_section_of_a_deck_stops_the_build():
    assert playpress("build", long_deck(flavor="squeak " * 300), "--only", "monsters", cores=2) == (1, "")
    assert not snapshot("output")


def test_only_the_first_process_tells_of_a_long_decks_progress():
    script = (
        "import os, generator; first = os.getpid(); "
        "tell = lambda *step: os.getpid() == first or print('second', *step, flush=True); "
        f"print(generator.build({long_deck()!r}, only='monsters', dry_run=True, progress=tell).sheets.total())"
    )
    assert python(script).stdout == "34\n"


def test_a_thread_that_threading_does_not_know_of_keeps_the_work_in_one_process():
    script = (
        "import _thread, time; from generator.engine.cores import has_second_core as free; "
        "before = free(); _thread.start_new_thread(time.sleep, (9,)); print(before, free())"
    )
    assert python(script).stdout == "True False\n"


@pytest.mark.parametrize("finds", [{}, {7: "warning"}, {0: "error", 9: "error"}, {4: "warning", 8: "error"}], ids=str)
def test_work_from_both_ends_leaves_out_no_item_and_every_fault_is_found_by_the_first_process(finds):
    script = f"""
import os, time
from generator.diagnostics import Place, Report
from generator.engine.cores import from_both_ends
report, finds = Report(), {finds}
def work(item, is_here):
    time.sleep(0.03)
    os.write(1, f"{{item}}:{{is_here}} ".encode())
    if item in finds:
        getattr(report, finds[item])("bad-value", Place("a"), str(item))
from_both_ends(work, range(10), report)
print("|", *(each.message for each in report.diagnostics))
"""
    done, found = python(script).stdout.split("|")
    assert {each.partition(":")[0] for each in done.split()} == set("0123456789")
    assert "9:False" in done
    assert found.split() == list(map(str, finds))


SOUND, TOO_LONG = {"monsters": [monster()]}, {"monsters": [monster(flavor="squeak " * 300)]}
UNWINNABLE = {"extends": "imbroglio", "quests": [quest(random_events={"moon": {"text": "No.", "effects": ["lose"]}})]}


@pytest.mark.parametrize("contents", [(SOUND, SOUND), (SOUND, TOO_LONG), (TOO_LONG, TOO_LONG), (SOUND, UNWINNABLE)])
def test_two_packs_give_the_same_on_two_cores_as_on_one(contents):
    packs = [write(f"p{n}/pack.yaml", {"name": f"P{n}", **each}) for n, each in enumerate(contents)]
    faulty = [each for each in contents if each is not SOUND]
    script = f"""
import generator, sys
print([each.as_json() for each in generator.check(*{packs})])
generator.build(*{packs}, output=sys.argv[1])
"""
    one, two = (python(on_cores(n) + script, f"on-{n}", check=False) for n in (1, 2))
    assert one.stdout == two.stdout
    assert one.stdout.count("'error'") == len(faulty)
    assert {(each.returncode, "FaultError" in each.stderr) for each in (one, two)} == {(bool(faulty),) * 2}
    assert snapshot("on-1") == snapshot("on-2")


def test_an_item_shares_its_parts_only_once_a_core_falls_idle():
    script = """
import os
from generator.diagnostics import Report
from generator.engine import cores
report, (begun, may_end, helped) = Report(), (os.pipe() for _ in range(3))
def part(number, is_here):
    os.write(1, f"{number}:{is_here} ".encode())
    if not is_here:
        os.write(helped[1], b".")
    elif number == 1:
        os.write(may_end[1], b".")
        while outer[1]:
            os.sched_yield()
    elif number == 2:
        os.read(helped[0], 1)
def item(name, _):
    global outer
    if name == "short":
        os.write(begun[1], b".")
        os.read(may_end[0], 1)
    else:
        os.read(begun[0], 1)
        outer, fork = cores._at_work.get(), os.fork
        os.fork = lambda: os.write(1, b"fork ") and fork()
        cores.from_both_ends(part, range(4), report)
os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
cores.side_by_side(item, ["long", "short"], report)
"""
    steps = python(script).stdout.split()
    assert (steps[:3], sorted(steps[3:])) == (["0:True", "1:True", "fork"], ["2:True", "3:False"])
