"""playpress: print-and-play games from YAML, checked against their rules.

The names in `__all__` are the public API. They load on first use, so that `playpress --help` stays quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.diagnostics import Diagnostic, FaultError, UsageError
    from generator.kits.assembly import kit
    from generator.pipeline import build, check, export, load

__version__ = "0.1.0"
__all__ = ["Diagnostic", "FaultError", "UsageError", "build", "check", "export", "kit", "load"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home = "diagnostics" if name[0].isupper() else "kits.assembly" if name == "kit" else "pipeline"
    return getattr(import_module(f"generator.{home}"), name)
