"""SVG art, drawn as a PDF by a worker: a process of its own, so that a file that takes too long can be stopped.

The worker is started when first needed, and serves until the end or until a file stops it.
"""

from __future__ import annotations

import atexit
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

from generator.layout.images import Art, ImageError
from generator.layout.svg.reading import past_limit
from generator.packs import limits

_START = "import sys; sys.path.insert(0, sys.argv[1]); from generator.layout.svg.worker import serve; serve()"
_one_at_a_time = threading.Lock()


def read_svg(data: bytes, name: str) -> Art:
    if len(data) > limits.SVG_BYTES:
        raise past_limit(name, f"{limits.SVG_BYTES // 2**20} MiB for an SVG")
    with _one_at_a_time:
        worker = _worker(os.getpid())
        assert worker.stdin
        assert worker.stdout
        try:
            pickle.dump((data, name), worker.stdin)
            worker.stdin.flush()
            answer: Art | ImageError = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            _stop(worker)
            limit = f"{limits.SVG_SECONDS:g} seconds and {limits.SVG_MEMORY // 2**30} GiB to draw an SVG"
            raise past_limit(name, limit) from None
        except BaseException:
            _stop(worker)  # Or its answer would be taken for the next file's.
            raise
    if isinstance(answer, ImageError):
        raise answer
    return answer


@cache
def _worker(_owner: int) -> subprocess.Popen[bytes]:
    """A forked process must not share its parent's. With -P, no module is looked for in a stranger's folder."""
    command = [sys.executable, "-P", "-c", _START, str(Path(__file__).parents[3])]
    worker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    assert worker.stdout
    if not worker.stdout.readline():
        _stop(worker)
        raise ModuleNotFoundError("the SVG reader did not start; install playpress again")
    atexit.register(_stop, worker)
    return worker


def _stop(worker: subprocess.Popen[bytes]) -> None:
    _worker.cache_clear()
    with suppress(OSError), worker:
        worker.kill()
