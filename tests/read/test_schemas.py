import json
from pathlib import Path

import jsonschema_rs
import pytest
import yaml
from jsonschema import Draft202012Validator

from generator.author.schemas import schema_documents
from generator.diagnostics import Report
from generator.read.schema import Schema
from generator.read.yaml_reader import read_yaml
from tests.support import EXAMPLES, ROOT, monster, write

DOCUMENTS = schema_documents()


def subschemas(part):
    yield part
    for key in ("properties", "$defs"):
        for inner in part.get(key, {}).values():
            yield from subschemas(inner)
    for inner in [part.get("items"), part.get("additionalProperties"), *part.get("anyOf", [])]:
        yield from subschemas(inner) if isinstance(inner, dict) else ()


def test_there_is_one_for_each_kind():
    kinds = {"templates", "monsters", "tiles", "quests", "abilities", "heroes", "boards", "campaigns"}
    assert set(DOCUMENTS) == {*kinds, "rules", "words", "pack", "layout", "content", "printer", "kit"}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_every_field_is_described_and_no_other_is_allowed(name):
    document = DOCUMENTS[name]
    # It refuses a schema that breaks the standard, and is far quicker at that than jsonschema.
    jsonschema_rs.validator_for(document)
    for part in subschemas(document):
        if "properties" in part:
            assert "additionalProperties" in part
        for key, field in part.get("properties", {}).items():
            referred = document.get("$defs", {}).get(field.get("$ref", "").rpartition("/")[2], {})
            assert field.get("description") or referred.get("description"), key


FILES = [*EXAMPLES.glob("[cd][ru]*/*.yaml"), *ROOT.glob("content/*/*.yaml"), *ROOT.glob("layouts/*/*.yaml")]


@pytest.mark.parametrize("path", sorted(FILES), ids=lambda path: "/".join(path.parts[-3:]))
def test_an_editor_finds_nothing_wrong_with_good_files(path):
    keys = list(written := yaml.load(path.read_bytes(), yaml.CSafeLoader))
    names = ["layout"] if "layouts" in path.parts else [*path.stem.split("-"), "content" * (len(keys) > 1), *keys]
    schema = next(DOCUMENTS[name] for name in names if name in DOCUMENTS)
    assert list(Draft202012Validator(schema).iter_errors(written)) == []


def test_an_editor_marks_an_unknown_field():
    assert not Draft202012Validator(DOCUMENTS["monsters"]).is_valid({"monsters": [monster(atack=3)]})


def test_the_command_writes_them_and_spares_other_files(run):
    assert run("schema", "-o", "s").exit_code == run("schema", "-o", "s").exit_code == 0
    assert (
        json.loads(Path("s/tiles.schema.json").read_bytes())
        == json.loads(run("schema", "tile").stdout)
        == DOCUMENTS["tiles"]
    )
    write("s/tiles.schema.json", "mine")
    assert run("schema", "-o", "s").exit_code == 1
    assert Path("s/tiles.schema.json").read_text() == "mine"


@pytest.mark.parametrize("key", ["4", "04", "+4", "", "0", "a/b"])
def test_a_fault_is_found_under_any_key(key):
    counts = {"type": "object", "additionalProperties": {"type": "integer", "maximum": 9}}
    schema, report = Schema({"type": "object", "additionalProperties": counts}), Report()
    (origin,) = read_yaml(Path(write("a.yaml", f"'004': {{n: 1}}\n'{key}': {{n: 10}}")), report)
    schema.read(origin, report, "this")
    assert [(each.place.line, each.message) for each in report.diagnostics] == [
        (2, "`n` should be a whole number, but it is `10`")
    ]
