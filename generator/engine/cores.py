"""Sharing work between cores: one task in a copy of this process, or many in threads or in a pool of new processes."""

from __future__ import annotations

import gc
import mmap
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from contextvars import ContextVar
from functools import lru_cache, partial
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from generator.diagnostics import Diagnostic, Report
from generator.engine.interrupts import uninterrupted

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")
R = TypeVar("R")

_BEGUN, _DONE = 1, 2
_at_work: ContextVar[mmap.mmap | bytes] = ContextVar("at_work", default=b"")
"""Inside `side_by_side`, a byte for each of its two processes, which is 1 while that has work."""
_LARGEST_POOL = 61
"""Windows can wait for no more processes."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_threads(work: Callable[[T], R], items: Sequence[T], most: int) -> Iterator[R]:
    """The result for each item, in order. It is for work that a library does while it lets other threads run."""
    # The spare one fills a core while another waits for its turn at Python.
    if (threads := min(cores() + 1, most, len(items))) < 2 or cores() < 2:
        yield from map(work, items)
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    try:
        yield from pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)


class Pool:
    """So many new processes. They start when they are first given work, and have stopped once this is closed."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._processes: Executor | None = None

    @property
    def has_started(self) -> bool:
        return self._processes is not None

    def map(self, work: Callable[[T], R], items: Sequence[T], chunk: int = 1) -> Iterator[R]:
        """The work's result for each item, in order. Each process takes `chunk` at a time, and all must pickle."""
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        if self._processes is None:
            # Spawned rather than forked: every system has that, and it is safe beside a progress bar's thread.
            self._processes = ProcessPoolExecutor(min(self.jobs, _LARGEST_POOL), get_context("spawn"), _join_pool)
        task = partial(_do, pickle.dumps(work))
        # Processes that start now are deaf to Ctrl-C from their first moment.
        with uninterrupted():
            return self._processes.map(task, items, chunksize=chunk)

    def close(self) -> None:
        if self._processes:
            with uninterrupted():
                self._processes.shutdown(cancel_futures=True)


def in_pool(work: Callable[[T], R], items: Sequence[T], jobs: int, chunk: int = 1) -> Generator[R, None, None]:
    """For one task. Its processes have stopped once this is closed."""
    with closing(Pool(min(jobs, len(items)))) as pool:
        yield from pool.map(work, items, chunk)


_unpickled = lru_cache(maxsize=1)(pickle.loads)
"""Once in each process, so that the work keeps whatever it has worked out."""


def _do(work: bytes, item: Any) -> Any:
    return _unpickled(work)(item)


def _join_pool() -> None:
    """Ctrl-C is the parent's to handle, and one that was killed cannot tell us to stop."""
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Games make many small objects and few cycles.
    gc.set_threshold(50_000)
    threading.Thread(target=end_with_parent, daemon=True).start()


def side_by_side(
    work: Callable[[T, bool], R], items: Sequence[T], report: Report, meanwhile: Callable[[], object] = tuple
) -> list[R]:
    """The work on the first item here, and on the rest in a second process. It is told whether it is here.

    `meanwhile` is done here while the second is still at work.
    """
    if len(items) < 2:
        return [work(each, True) for each in items]
    first, *rest = items

    def others() -> tuple[list[R], list[Diagnostic]]:
        made = [work(each, False) for each in rest]
        at_work[1] = 0
        return made, report.diagnostics

    with mmap.mmap(-1, 2) as at_work, ExitStack() as ending:
        at_work[:] = b"\1\1"
        ending.callback(_at_work.reset, _at_work.set(at_work))
        wait = ending.enter_context(on_second_core(others))
        mine = work(first, True)
        meanwhile()
        at_work[0] = 0
        # After an error less is laid out, which the other process did not know.
        theirs, found = (None if report.failed else wait()) or ([work(each, True) for each in rest], [])
    for diagnostic in found:
        report.add(diagnostic)
    return [mine, *theirs]


def from_both_ends(work: Callable[[T, bool], object], items: Sequence[T], report: Report) -> None:
    """For work that gives nothing but faults. A second process starts on the last item, and stops where the two meet.

    It only vouches for items in which it finds nothing. So every fault is found here, in the order that one core would.
    Inside `side_by_side` it starts only once a core falls idle.
    """

    def backward() -> None:
        known = len(report.diagnostics)
        for number in takewhile(lambda each: not states[each], range(len(items) - 1, 0, -1)):
            states[number] = _BEGUN
            work(items[number], False)
            if len(report.diagnostics) > known:
                return
            states[number] = _DONE

    with mmap.mmap(-1, len(items) + 1) as states, ExitStack() as ending:
        wait = None
        for number, item in enumerate(items):
            if wait and states[number] == _BEGUN:
                wait()
            if states[number] != _DONE:
                states[number] = _BEGUN
                if not wait and number + 1 < len(items) and sum(_at_work.get()[:]) < cores():
                    wait = ending.enter_context(on_second_core(backward))
                work(item, True)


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
def on_second_core(work: Callable[[], T]) -> Iterator[Callable[[], T | None]]:
    """Starts the work in a copy of this process, and gives a way to wait for its result.

    That is None if there is no second core, or the work failed in any way. The caller then does it itself.
    """
    if sys.platform != "linux" or not has_second_core():
        yield lambda: None
        return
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
                pickle.dump(work(), way_back)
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
