"""A manifest's `source`: the way from the output to what was built, in a form that may be shared.

Each name on the way is hashed. So the way can be followed on the disk where it was written, and spells out nothing.
"""

from __future__ import annotations

import hashlib
import os
import re
import unicodedata
from pathlib import Path

_SHARE = "?"
"""Starts the way to a network drive, which is never followed."""


def _step(name: str) -> str:
    return name if name == ".." else hashlib.sha256(os.fsencode(name)).hexdigest()[:8]


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _as_listed(path: Path) -> str:
    """A disk may answer to other cases and accents than those that it lists."""
    try:
        names = os.listdir(path.parent)  # noqa: PTH208
    except OSError:
        return path.name
    return path.name if path.name in names else next((n for n in names if folded(n) == folded(path.name)), path.name)


def route(start: Path, end: Path) -> str:
    start, end = start.resolve(), end.resolve()
    shared = next((each for each in (start, *start.parents) if end.is_relative_to(each)), None)
    if shared is None:
        shared, steps = Path(end.anchor), [end.drive if len(end.drive) == 2 else _SHARE]
    else:
        steps = [".."] * (len(start.parts) - len(shared.parts))
    below = [each for each in (end, *end.parents) if len(each.parts) > len(shared.parts)]
    return "/".join([*steps, *(_step(_as_listed(each)) for each in reversed(below))]) or "."


def end_alike(first: str, second: str) -> bool:
    """Whether two ways lead to things of one name."""
    return first.rpartition("/")[2] == second.rpartition("/")[2]


def follow(start: Path, way: str) -> Path | None:
    """None if nothing is there any more. Where it cannot look, it gives the last place that it reached."""
    here = start.resolve()
    for number, step in enumerate(way.split("/")):
        if step in (".", ".."):
            here = here.parent if step == ".." else here
        elif number == 0 and re.fullmatch("[A-Za-z]:", step):
            here = Path(f"{step}\\")
        elif step == _SHARE:
            return here
        else:
            try:
                here /= next(name for name in os.listdir(here) if _step(name) == step)  # noqa: PTH208
            except PermissionError:
                return here
            except (OSError, StopIteration):
                return None
    return here
