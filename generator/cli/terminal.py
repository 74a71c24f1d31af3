"""What a person sees: diagnostics with their source lines, and progress."""

from __future__ import annotations

import json
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from generator.diagnostics import Diagnostic, Place, by_cause, counted
from generator.games.commands import aligned

_WINDOW = 100
_MOST_NAMED = 4
"""Of the other places that share a cause."""
_BAR = 30
_PATIENCE = 0.4
"""Seconds of work before a progress bar is worth showing."""


def harmless(text: str) -> str:
    """Users' text must not steer the terminal."""
    return "".join(char if unicodedata.category(char) != "Cc" else " " for char in text)


def _columns(text: str) -> int:
    return sum(0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


def _excerpt(place: Place, gutter: int, mark: str, color: str) -> list[str]:
    if not place.source.strip():
        return []
    start = max(0, place.start - _WINDOW // 2) if place.start >= _WINDOW * 0.7 else 0
    text = harmless(place.source[start : start + _WINDOW])
    before, marked = text[: place.start - start], text[place.start - start :][: place.length]
    lead, tail = "..." * (start > 0), "..." * (len(place.source) > start + _WINDOW)
    marks = " " * (len(lead) + _columns(before)) + mark * max(1, _columns(marked))
    return [
        f"{click.style(f'{place.line:>{gutter}} |', fg='blue')} {lead}{text}{tail}",
        f"{click.style(' ' * gutter + ' |', fg='blue')} {click.style(marks, fg=color, bold=True)}",
    ]


def _others(first: Diagnostic, others: Sequence[Diagnostic], gutter: int) -> list[str]:
    named, indent = others[:_MOST_NAMED], " " * gutter
    lines = [f"{indent} = {click.style(f'in {len(others) + 1:,} places', bold=True)}: this, and"]
    for each in named:
        about = each.full_message.removesuffix(first.message).removesuffix(": ")
        lines.append(f"{indent}     {harmless(': '.join(filter(None, [str(each.place), about])))}")
    if more := len(others) - len(named):
        lines.append(f"{indent}     {more:,} more, which `playpress check --json` lists")
    return lines


def render(diagnostic: Diagnostic, *others: Diagnostic) -> str:
    """`others` have the same cause."""
    place, related = diagnostic.place, diagnostic.related
    color = "red" if diagnostic.severity == "error" else "yellow"
    gutter = len(str(max(place.line, related.line if related else 0))) + 2
    title = click.style(f"{diagnostic.severity}[{diagnostic.code}]", fg=color, bold=True)
    lines = [f"{harmless(str(place))}: {title}: {click.style(harmless(diagnostic.full_message), bold=True)}"]
    own, other = _excerpt(place, gutter, "^", color), _excerpt(related, gutter, "-", "blue") if related else []
    if related and related.file != place.file:
        lines += [*own, f"{' ' * gutter} = see {harmless(str(related))}", *other]
    else:
        lines += other + own if related and related.line < place.line else own + other
    lines += _others(diagnostic, others, gutter) if others else []
    if diagnostic.hint:
        lines.append(f"{' ' * gutter} = {click.style('hint', bold=True)}: {harmless(diagnostic.hint)}")
    return "\n".join(lines)


def show_diagnostics(diagnostics: Sequence[Diagnostic], *, err: bool, ending: str = "") -> None:
    for alike in by_cause(diagnostics):
        click.echo(render(*alike) + "\n", err=err)
    severities = [diagnostic.severity for diagnostic in diagnostics]
    totals = [counted(severities.count(each), each) for each in ("error", "warning") if each in severities]
    if totals:
        click.echo(f"{' and '.join(totals)}. {ending}".strip(), err=err)


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None] | None]:
    """On a terminal only, and only once the work has proved long."""
    if not sys.stderr.isatty():
        yield None
        return
    started, shown = time.monotonic(), ""

    def show(line: str) -> None:
        nonlocal shown
        if line != shown:
            click.echo(f"\r{' ' * _columns(shown)}\r{line}", nl=False, err=True)
            shown = line

    def update(task: str, done: int, total: int) -> None:
        if time.monotonic() - started > _PATIENCE:
            share = done / (total or 1)
            show(f"[{'#' * int(_BAR * share):-<{_BAR}}] {share:4.0%}  {harmless(task)[:_BAR]}")

    try:
        yield update
    finally:
        show("")


def show_answer(lines: Sequence[str], data: object, as_json: bool) -> None:
    click.echo(json.dumps(data, indent=2) if as_json else "\n".join(map(harmless, lines)))


def show_table(rows: Sequence[Sequence[str]]) -> None:
    for line in aligned(rows):
        click.echo(harmless(line))
