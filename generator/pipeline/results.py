"""What a build gives back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.diagnostics import Diagnostic
from generator.press.manifest import PrintFile


@dataclass(frozen=True)
class BuiltPack:
    name: str
    folder: Path
    files: Sequence[PrintFile]
    removed: Sequence[str]
    """Files of an earlier build that this one no longer makes."""


@dataclass(frozen=True)
class Build:
    paper: str
    packs: Sequence[BuiltPack]
    warnings: Sequence[Diagnostic]
    dry_run: bool = False
    """Whether nothing was written."""

    @property
    def sheets(self) -> Counter[str]:
        """Sheets of each stock: `paper` and `card`."""
        sheets = Counter[str]()
        for file in (file for pack in self.packs for file in pack.files):
            sheets[file.stock] += file.sheets
        return sheets
