"""Changing some values of a record in its file, and nothing else there."""

from __future__ import annotations

import json
import pathlib
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import webencodings

from generator.author.yaml_edits import EditError, flow, with_values
from generator.diagnostics import Place, Report
from generator.games.tuning import Path
from generator.read.model import Record
from generator.read.source import read_source
from generator.read.tables.delimited import read_delimited
from generator.read.tables.grid import GridSource
from generator.read.tables.reader import WORKBOOKS
from generator.write.swap import Delivery, locked, scratch_in, settle, swap_in


@dataclass(frozen=True)
class Change:
    place: Place
    steps: Path
    before: Any
    """None for a field that is added."""
    after: Any
    fields: Mapping[str, Any]
    """The whole record, with every change made."""

    @property
    def path(self) -> str:
        return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.steps)[1:]

    def as_json(self) -> dict[str, Any]:
        where = {"file": self.place.file, "line": self.place.line, "path": self.path}
        return {**where, "before": self.before, "after": self.after}

    def __str__(self) -> str:
        where = f"{self.place.file}:{self.place.cell or self.place.line}"
        change = f"add {flow(self.after)}" if self.before is None else f"{flow(self.before)} -> {flow(self.after)}"
        return f"{where}: {self.path}: {change}"


def changes_between(record: Record, fields: Mapping[str, Any]) -> list[Change]:
    found = _differences(record.fields, fields, ())
    return [Change(record.place(*path), path, before, after, fields) for path, before, after in found]


def _differences(old: Any, new: Any, path: Path) -> Iterator[tuple[Path, Any, Any]]:
    if isinstance(old, Mapping) and isinstance(new, Mapping) and old.keys() <= new.keys():
        for key, each in new.items():
            yield from _differences(old.get(key), each, (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences(*pair, (*path, index))
    elif old != new:
        yield path, old, new


def write_changes(record: Record, changes: Sequence[Change], encoding: str) -> bool:
    """False for a workbook, which only its own program can change without harm. Raises FaultError."""
    source, report = record.origin.source, Report()
    path = source.path.resolve()
    try:
        if (data := path.read_bytes()).startswith(WORKBOOKS):
            return False
        text, found = webencodings.decode(data, encoding, errors="strict")
        codec = found.codec_info
        mark = data[: len(data) - len(codec.encode(text)[0])]
        if isinstance(source, GridSource):
            for change in changes:
                text = _with_cell(text, path.suffix.lower(), record, change)
        elif getattr(read_source(path, Report(), encoding), "text", None) != source.text:
            raise EditError("it has changed since it was read")
        else:
            start, style = record.origin.node, json.dumps if path.suffix.lower() == ".json" else flow
            text = with_values(
                text, (start.line, start.column), [each.steps for each in changes], changes[0].fields, style
            )
        _replace(path, mark + codec.encode(text)[0])
    except (EditError, OSError, UnicodeError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        hint = "Make the edit by hand: " + "; ".join(map(str, changes))
        report.error("cannot-write", changes[0].place, f"this file was left as it is, since {why}", hint)
        report.raise_errors()
    return True


def _replace(file: pathlib.Path, data: bytes) -> None:
    """At one stroke, and with the permissions that it had."""
    with locked(file.parent):
        try:
            shutil.copy2(file, new := scratch_in(file.parent) / "new")
            new.write_bytes(data)
            swap_in([Delivery(file.parent, {file.name: new})])
        finally:
            settle(file.parent)


def _with_cell(text: str, suffix: str, record: Record, change: Change) -> str:
    """Of the places where the cell's text comes, the right one is that which changes this cell and no other."""

    def cells(table: str) -> dict[tuple[int, int], str]:
        rows = read_delimited(table, suffix).rows
        return {(row, column): each.text for row, filled in rows.items() for column, each in filled.items()}

    wanted, at = cells(text), (change.place.line, change.place.column)
    old, wanted[at] = wanted.get(at), str(change.after)
    if old and record.origin.has(*change.steps) and old in change.place.source:
        start = sum(map(len, text.splitlines(keepends=True)[: at[0] - 1]))
        for found in islice(re.compile(re.escape(old)).finditer(text, start), 2000):
            if cells(edited := text[: found.start()] + wanted[at] + text[found.end() :]) == wanted:
                return edited
    raise EditError("that cell could not be changed alone")
