"""What a stranger's Jinja2 may do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from jinja2 import StrictUndefined, Undefined
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.packs import limits

_LARGEST = 100_000


def printable(value: Any) -> Any:
    if (callable(value) or isinstance(value, Iterator)) and not isinstance(value, Undefined):
        raise ValueError("text: a function needs `()` after it, and a sequence `| join`")
    return "" if value is None else value


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, finalize: Callable[[Any], Any] = printable) -> None:
        super().__init__(
            undefined=StrictUndefined, finalize=finalize, optimized=False, trim_blocks=True, lstrip_blocks=True
        )
        self.globals = {"range": _short_range}
        # The same input must give the same bytes.
        del self.filters["random"]

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A field wins over a method of the same name, such as `items`."""
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator not in self.intercepted_binops:
            return super().call_binop(context, operator, left, right)
        sizes = [len(side) if isinstance(side, str | list | tuple) else abs(side) for side in (left, right)]
        if sizes[0] * sizes[1] > _LARGEST**2 or (operator == "**" and sizes[1] > 64):
            raise OverflowError("the result is too large")
        if sizes[0] * sizes[1] > _LARGEST and not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise OverflowError("the result is too long")
        return super().call_binop(context, operator, left, right)


def _short_range(*bounds: int) -> range:
    if len(numbers := range(*bounds)) > limits.REPEATS:
        raise OverflowError(f"the range is past the limit of {limits.REPEATS:,} repeats")
    return numbers
