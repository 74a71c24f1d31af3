"""How a process that works for another starts."""

from __future__ import annotations

import os
import signal
import threading
from multiprocessing import parent_process

MOST = 61
"""In one pool: Windows can wait for no more."""


def start() -> None:
    # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """One that was killed cannot tell us to stop."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
