"""Work done on a second core, in a copy of this process."""

from __future__ import annotations

import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from generator.engine.runner import cores

T = TypeVar("T")


def has_second_core() -> bool:
    """Starting afresh would cost more than it saves, and copying a process is safe only on Linux, with one thread."""
    return sys.platform == "linux" and cores() > 1 and _threads() == 1


def _threads() -> int:
    """As the system counts them, since `threading` knows nothing of those that a library starts."""
    try:
        return len(list(Path("/proc/self/task").iterdir()))
    except OSError:
        return 0


def _end_with_parent(ours: int, theirs: int) -> None:
    """One that was killed cannot stop us. But its end of this pipe then closes, which Linux signals, fatally."""
    if sys.platform == "linux":
        import fcntl

        signal.signal(signal.SIGIO, signal.SIG_DFL)
        fcntl.fcntl(ours, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(ours, fcntl.F_SETFL, os.O_ASYNC)
        os.close(theirs)


@contextmanager
def beside(work: Callable[[], T]) -> Iterator[Callable[[], T | None]]:
    """Starts the work, and gives a way to wait for its result. That is None if it failed in any way."""
    if sys.platform != "linux":
        raise NotImplementedError("see has_second_core")
    (reader, writer), lifeline = os.pipe(), os.pipe()
    # Looking for cycles writes to every object, and so would copy the memory that the two share.
    frozen = gc.get_freeze_count()
    gc.freeze()
    try:
        child = os.fork()
    except OSError:
        child = -1
    if child == 0:
        try:
            os.close(reader)
            _end_with_parent(*lifeline)
            with os.fdopen(writer, "wb") as way_back:
                way_back.write(pickle.dumps(work()))
        finally:
            os._exit(0)
    os.close(writer)
    os.close(lifeline[0])
    with os.fdopen(reader, "rb") as pipe, os.fdopen(lifeline[1], "wb"):

        def wait() -> T | None:
            try:
                result: T = pickle.load(pipe)
            except (EOFError, pickle.UnpicklingError):
                return None
            return result

        try:
            yield wait
        finally:
            if not frozen:
                gc.unfreeze()
            if child > 0:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
