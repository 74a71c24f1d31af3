"""Paper sizes, and how a job goes through the printer."""

from __future__ import annotations

import os
import re
import sys
from dataclasses import dataclass
from functools import cache

from generator.diagnostics import UsageError, suggest
from generator.layout.units import MM
from generator.packs.bundled import LAYOUTS
from generator.packs.schema import bundled_yaml

SIDES = ("duplex", "single")
FLIPS = ("long", "short")


@dataclass(frozen=True)
class Paper:
    """Upright, in points."""

    id: str
    name: str
    width: float
    height: float
    unprintable: float
    regions: tuple[str, ...]


@dataclass(frozen=True)
class Printer:
    paper: Paper
    sides: str
    flip: str

    @classmethod
    def of(cls, paper: str | None, sides: str, flip: str) -> Printer:
        name = (paper or local_paper()).lower()
        for what, chosen, known in (("paper", name, papers()), ("sides", sides, SIDES), ("flip", flip, FLIPS)):
            if chosen not in known:
                raise UsageError(f"`{chosen}` is not a choice of {what}. {suggest(chosen, known)}")
        return cls(papers()[name], sides, flip)


@cache
def papers() -> dict[str, Paper]:
    presets = bundled_yaml(LAYOUTS / "paper.yaml")
    margin = presets["unprintable"] * MM
    return {
        key: Paper(key, each["name"], each["width"] * MM, each["height"] * MM, margin, tuple(each.get("regions", ())))
        for key, each in presets["papers"].items()
    }


def local_paper() -> str:
    region = re.search(r"[_-]([A-Z]{2})\b", _locale_name())
    known = papers().values()
    return next((paper.id for paper in known if region and region[1] in paper.regions), next(iter(papers())))


def _locale_name() -> str:
    name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG") or ""
    if sys.platform == "win32" and not name:
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        return buffer.value
    return name
