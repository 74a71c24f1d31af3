"""Jinja2 for layouts and rulebooks: sandboxed, strict about names, and never run on content."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from jinja2 import TemplateSyntaxError, Undefined, UndefinedError, nodes
from jinja2.exceptions import SecurityError
from jinja2.parser import Parser

from generator.diagnostics import LimitError, Place, brief, suggest
from generator.typeset.allowance import PastLimitError, past_limit
from generator.typeset.faults import Fault, LayoutError
from generator.typeset.sandbox import Sandbox, printable
from generator.typeset.shortcuts import Evaluate, NoShortcutError, shortcut

T = TypeVar("T")
Scope = dict[str, Any]

_LONE = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}", re.DOTALL)
_DOTTED = re.compile(r"[a-z][a-z0-9_]*(\.[a-z][a-z0-9_]*)*")
_LITERALS = {"true", "false", "none"}


class Expression(NamedTuple, Generic[T]):
    evaluate: Callable[[Scope], T]
    names: frozenset[str] = frozenset()
    """The variables that it reads."""


class Constants(dict[str, Any]):
    """A group of values that never changes. Unlike a plain dict it can be a key, so what reads it is remembered."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__({name: Constants(each) if isinstance(each, dict) else each for name, each in values.items()})

    __hash__ = object.__hash__  # type: ignore[assignment]

    def __str__(self) -> str:
        """A phrase with plural forms may be printed with nothing to count."""
        return str(self["other"]) if "other" in self else super().__repr__()


_sandbox = cache(Sandbox)


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


@cache
def template(text: str, metered: bool = False) -> Expression[Any]:
    """Text with Jinja2 in it. Text that is one `{{ }}` and nothing else gives the value itself."""
    if lone := _LONE.fullmatch(text):
        return expression(lone[1].strip(), metered)
    jinja = _sandbox(metered)
    tree = jinja.prepared(jinja.parse(text))
    if len(tree.body) == 1 and isinstance(tree.body[0], nodes.Output):
        with suppress(NoShortcutError):
            parts = [shortcut(node, jinja) for node in tree.body[0].nodes]
            return Expression(lambda scope: "".join([str(printable(part(scope))) for part in parts]), _names(tree))
    compiled = cache(lambda: jinja.from_string(tree))
    return Expression(lambda scope: compiled().render(scope), _names(tree))


@cache
def expression(text: str, metered: bool = False) -> Expression[Any]:
    jinja = _sandbox(metered)
    if _DOTTED.fullmatch(text) and text not in _LITERALS:
        # Most are a name and no more, and need no parsing.
        name, *attributes = text.split(".")
        node: nodes.Expr = nodes.Name(name, "load")
        for attribute in attributes:
            node = nodes.Getattr(node, attribute, "load")
    else:
        parser = Parser(jinja, text, state="variable")
        node = jinja.prepared(parser.parse_expression())
        if not parser.stream.eos:
            parser.fail("there is more after the expression")
    try:
        evaluate = shortcut(node, jinja)
    except NoShortcutError:
        evaluate = _compiled(node, jinja)
    return Expression(lambda scope: _defined(evaluate(scope)), _names(node))


def _compiled(node: nodes.Expr, jinja: Sandbox) -> Evaluate:
    tree = nodes.Template([nodes.Assign(nodes.Name("result", "store"), node, lineno=1)], lineno=1)
    tree.set_environment(jinja)
    compiled = cache(lambda: jinja.from_string(tree))
    return lambda scope: compiled().make_module(dict(scope)).__dict__["result"]


def _defined(value: Any) -> Any:
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    return value


def _names(tree: nodes.Node) -> frozenset[str]:
    named = [tree] if isinstance(tree, nodes.Name) else tree.find_all(nodes.Name)
    return frozenset(node.name for node in named if node.ctx == "load")


def template_error(error: Exception, place: Place, scope: Mapping[str, Any]) -> LayoutError:
    """Whatever went wrong in a designer's expression, as a fault at its place. Past a limit it raises instead."""
    if isinstance(error, LimitError):
        raise error
    if isinstance(error, LayoutError):
        return LayoutError(error.fault._replace(place=place))
    if isinstance(error, PastLimitError | RecursionError):
        limit = error if isinstance(error, PastLimitError) else "Python's nesting for brackets and macros"
        raise past_limit(limit, place)
    hint: str | None = None
    quoted = re.findall(r"'([^']*)'", str(error))
    if isinstance(error, UndefinedError) and quoted:
        name = quoted[-1]
        inner = [key for value in scope.values() if isinstance(value, dict) for key in _keys(value)]
        known = inner if "attribute" in str(error) else sorted(scope)
        message = f"nothing here is called `{name}`"
        hint = suggest(name, known, f"Here there are: {', '.join(sorted(scope))}.")
    elif isinstance(error, SecurityError):
        message = "this reaches for something that layouts and rulebooks may not use"
        if quoted and quoted[0] in ("append", "extend", "insert", "pop", "remove", "sort", "reverse", "update"):
            hint = f"`{quoted[0]}` would change a value. Make a new one with `+`, or a filter such as `selectattr`."
    elif isinstance(error, TemplateSyntaxError):
        message = "the Jinja2 here cannot be read"
        hint = f"Check its brackets, quotes, filters and end tags. Jinja2 says: {error.message}"
    else:
        message, hint = "this cannot be worked out", f"The cause: {brief(str(error), 120)}."
    return LayoutError(Fault("layout-template", message, hint, place))


def _keys(group: Mapping[str, Any]) -> list[str]:
    return [*map(str, group), *(key for value in group.values() if isinstance(value, dict) for key in _keys(value))]
