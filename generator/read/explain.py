"""A validator's complaints, retold in a game designer's words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from jsonschema_rs import ValidationError, ValidationErrorKind

from generator.diagnostics import brief, counted, listed, nearest
from generator.read.nodes import Step
from generator.read.shapes import Shape
from generator.read.values import Path, ValueReader

_NUMBER = re.compile(r"\+?[0-9]{1,100}")


def explain(value: Any, errors: Iterable[ValidationError], shape: Shape, reader: ValueReader) -> bool:
    """Reports every fault. True when each could be patched with a stand-in, so that later checks may still run."""
    # Stand-ins go in only at the end: one for a whole list would leave the faults of its items without a place.
    patches: list[tuple[Any, ...]] = []
    for error in _leaves(errors):
        path = max(_paths(value, error.instance_path), key=lambda each: _value_at(value, each) == error.instance)
        here, faulty = _shape_at(shape, value, path), _value_at(value, path)
        if isinstance(error.kind, ValidationErrorKind.PropertyNames):
            faulty = error.kind.error.instance
        if (keyword := str(error.schema_path[-1])) == "required":
            missing = [name for name in here.required if name not in faulty]
            for name in missing:
                _missing(name, here, path, reader)
            patches += [(faulty, name, here.fields[name]) for name in missing]
            continue
        # A group that is empty only because its one field was faulty has been told of already.
        emptied = keyword == "minProperties" and any(told[:-1] == path for told in reader.told)
        if path not in reader.told and not emptied:
            _tell(keyword, faulty, here, path, reader)
        patches.append((_value_at(value, path[:-1]), path[-1], here, faulty) if path else ())
    return all(patch and _stand_in(*patch) for patch in patches)


def _form(value: Any) -> str:
    return "object" if isinstance(value, dict) else "array" if isinstance(value, list) else "scalar"


def _leaves(errors: Iterable[ValidationError]) -> Iterator[ValidationError]:
    """Of alternatives, only the one of the form that was written is worth telling."""
    for error in errors:
        branches = error.kind.context if isinstance(error.kind, ValidationErrorKind.AnyOf) else []
        fitting = [
            inner
            for branch in branches
            if not any(each.kind.name == "type" and each.instance_path == error.instance_path for each in branch)
            for inner in branch
        ]
        yield from _leaves(fitting) if fitting else [error]


def _paths(value: Any, steps: Sequence[Step]) -> Iterator[Path]:
    """Those that the validator may mean. It gives the keys `4`, `04` and `+4` as one number, and drops an empty one."""
    if not steps:
        yield ()
    if isinstance(value, list) and steps and isinstance(steps[0], int) and steps[0] < len(value):
        yield from ((steps[0], *rest) for rest in _paths(value[steps[0]], steps[1:]))
    for key in value if isinstance(value, dict) else ():
        if not key or (steps and steps[0] in (key, _NUMBER.fullmatch(key) and int(key))):
            yield from ((key, *rest) for rest in _paths(value[key], steps[bool(key) :]))


def _value_at(value: Any, path: Path) -> Any:
    for step in path:
        value = value[step]
    return value


def _shape_at(shape: Shape, value: Any, path: Path) -> Shape:
    for step in path:
        shape = shape.branch(_form(value))
        shape = (shape.item if isinstance(step, int) else shape.fields.get(step, shape.other_fields)) or shape
        value = value[step]
    return shape.branch(_form(value))


def _stand_in(holder: Any, step: str | int, shape: Shape, written: Any = None) -> bool:
    near = nearest(written, map(str, shape.choices.values())) if isinstance(written, str) else None
    stand_in = near or next(iter(shape.schema.get("examples", [])), None)
    if stand_in is not None:
        holder[step] = stand_in
    return stand_in is not None


def _missing(name: str, shape: Shape, path: Path, reader: ValueReader) -> None:
    if (*path, name) in reader.told:
        return
    field = shape.fields[name]
    hint = f"Give it {field.expects}. {field.schema.get('description', '')}".strip()
    if reader.origin.has(*path, name):
        reader.report.error("missing-field", reader.origin.key_place(*path, name), f"`{name}` has no value", hint)
    else:
        reader.report.error("missing-field", reader.origin.place(*path), f"{reader.name(path)} needs `{name}`", hint)


def _tell(keyword: str, value: Any, shape: Shape, path: Path, reader: ValueReader) -> None:
    reader.told.add(path)
    name = reader.name(path)
    limit: Any = shape.schema.get(keyword)
    place, code, hint = reader.origin.place(*path), "bad-value", shape.schema.get("x-hint")
    match keyword:
        case "maximum" if shape.schema.get("x-limit"):
            code, message = "limit", f"{name} is {value:,}, which is past the limit of {limit:,}"
        case "maxLength":
            code, message = "limit", f"{name} has {len(value):,} characters, which is past the limit of {limit:,}"
        case "minLength":
            code, message = "missing-field", f"{name} has no value"
        case "minItems" | "minProperties":
            message = f"{name} needs at least {counted(limit, 'item')}"
        case "maxItems" | "maxProperties":
            message = f"{name} has {len(value)} items, and can have at most {limit}"
        case "uniqueItems":
            firsts = {str(item): index for index, item in reversed(list(enumerate(value)))}
            repeats = (index for index, item in enumerate(value) if firsts[str(item)] != index)
            # Groups can be equal with their fields in another order.
            index = next(repeats, 0) or next(index for index, item in enumerate(value) if item in value[:index])
            place, message = reader.origin.place(*path, index), f"{name} lists `{brief(str(value[index]))}` twice"
        case "dependentRequired":
            field = next(field for field in limit if field in value and not set(limit[field]) <= set(value))
            place = reader.origin.key_place(*path, field)
            message = f"`{field}` only goes with {listed([f'`{other}`' for other in limit[field]])}"
        case _:
            code = "wrong-type" if keyword in ("type", "anyOf") else code
            written = f"`{brief(str(value))}`" if value != "" else "empty"
            message = f"{name} should be {shape.expects}, but it is {written}"
            if near := nearest(str(value), map(str, shape.choices.values())):
                hint = f"Did you mean `{near}`?"
    reader.report.error(code, place, message, hint or shape.schema.get("description"))
