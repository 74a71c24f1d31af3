"""What a stranger's Jinja2 may reach: plain values, and the methods that only read them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, TypeVar, cast

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment

from generator import limits
from generator.read.figures import Figure, is_number
from generator.typeset.allowance import PastLimitError, spend
from generator.typeset.meters import Meters, PaidTokens, callee, passing, paying
from generator.typeset.value_sizes import CHARACTERS_A_STEP, bounded, pay_for_call, size, too_long, weighed

N = TypeVar("N", bound=nodes.Node)

_PLAIN = (str, int, float, list, tuple, range, dict, LoopContext)
_METHODS = {*dir(str), "get", "items", "keys", "values", "is_integer", "cycle", "changed"}
_METHODS -= {"encode", "maketrans", "translate"}
_NOT_FOR_PRINT = ("pprint", "striptags", "tojson", "urlize", "wordwrap", "xmlattr")
_HIGHEST_POWER = 64


def printable(value: Any) -> Any:
    if (callable(value) or isinstance(value, Iterator)) and not isinstance(value, Undefined):
        raise ValueError("text: a function needs `()` after it, and a sequence `| join`")
    return "" if value is None else value


class Sandbox(SandboxedEnvironment):
    """If it is `metered`, as for a pack's own files, all its work is paid for from the allowance in force."""

    # The meters, which templates reach through their environment.
    weighed, bounded = staticmethod(weighed), staticmethod(bounded)
    passing, callee = staticmethod(passing), staticmethod(callee)

    def __init__(self, metered: bool = False, finalize: Callable[[Any], Any] = printable) -> None:
        super().__init__(
            undefined=StrictUndefined, finalize=finalize, optimized=False, trim_blocks=True, lstrip_blocks=True
        )
        self.globals = {"range": _short_range}
        # With no `random`, the same input gives the same bytes.
        for name in ("random", *_NOT_FOR_PRINT):
            del self.filters[name]
        self._metered, self.intercepted_binops = metered, frozenset(self.binop_table if metered else ("*", "**"))
        if metered:
            self.add_extension(PaidTokens)
            tests: dict[str, Any] = self.tests
            self.filters = {name: paying(name, each) for name, each in self.filters.items()}
            self.tests = {name: paying(name, each) for name, each in tests.items()}

    def prepared(self, tree: N) -> N:
        """What has been parsed, ready to run."""
        return cast(N, Meters().visit(tree).set_environment(self)) if self._metered else tree

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A field wins over a method of the same name, such as `items`."""
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        # Most are plain values. What is missing is taken for a method, and so goes the long way too.
        if _is_readable(obj.__class__, attribute) and not callable(value := getattr(obj, attribute, callable)):
            return value
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Only what is listed, so that a path or the like is harmless should it ever be among a layout's variables."""
        is_listed = not callable(value) or (attr in _METHODS and isinstance(obj, _PLAIN))
        return is_listed and _is_readable(obj.__class__, attr)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        for side in (left, right):
            if isinstance(side, Undefined):
                side._fail_with_undefined_error()
        if Figure in (type(left), type(right)) and is_number(left) and is_number(right):
            if operator in ("+", "-", "*", "/"):
                return super().call_binop(context, operator, left, right)
            result = self.call_binop(context, operator, 0 + left, 0 + right)
            return int(result) if isinstance(result, float) and result.is_integer() else result
        numbers = isinstance(left, int | float) and isinstance(right, int | float)
        if operator in ("*", "**"):
            sizes = [len(side) if isinstance(side, str | list | tuple) else abs(side) for side in (left, right)]
            if not numbers and sizes[0] * sizes[1] > limits.TEXT:
                raise too_long()
            if numbers and (sizes[0] * sizes[1] > limits.PRODUCT or (operator == "**" and sizes[1] > _HIGHEST_POWER)):
                raise PastLimitError(f"{limits.PRODUCT:,} for a product, or {_HIGHEST_POWER} for a power")
        if not self._metered:
            return super().call_binop(context, operator, left, right)
        if numbers and operator in ("//", "%"):
            spend(size(left) * size(right) / CHARACTERS_A_STEP**2)
        elif operator == "%":
            pay_for_call(operator, left, [right])
        return (weighed if numbers else bounded)(super().call_binop(context, operator, left, right))


@lru_cache(maxsize=1024)
def _is_readable(owner: type, attribute: str) -> bool:
    return not attribute.startswith("_") and (issubclass(owner, _PLAIN) or owner.__module__.startswith("generator."))


def _short_range(*bounds: int) -> range:
    if (numbers := range(*bounds))[limits.REPEATS :]:
        raise PastLimitError(f"{limits.REPEATS:,} repeats")
    return numbers
