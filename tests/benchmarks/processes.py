"""What the benchmarks share: running a command as a whole process, and what that took. Needs Linux."""

import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

PLAYPRESS = [sys.executable, "-m", "generator"]


class Usage(NamedTuple):
    seconds: float
    cpu: float
    mebibytes: float
    """The peak of its largest process."""


def timed(command, folder):
    started = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    _refuse_failure(process)
    return Usage(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def peak_together(command, folder):
    """MiB in all of its processes at once, counting what they share once. Watching slows it, so this times nothing."""
    process, peak = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        peak = max(peak, _proportional_size(process.pid))
        time.sleep(0.01)
    _refuse_failure(process)
    return peak / 1024


def _proportional_size(pid):
    with suppress(OSError, TypeError):
        own = int(re.search(r"Pss:\s*(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text("ascii"))[1])
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        return own + sum(_proportional_size(child) for each in lists for child in each.read_text("ascii").split())
    return 0


def _refuse_failure(process):
    if process.returncode:
        sys.exit(f"This failed: {' '.join(map(str, process.args))}")


def verdict(value, mark, unit=""):
    return f"{'within' if value <= mark else 'MISSES'} {mark:g}{unit}"
