import pytest

import generator
from tests.support import write


def pack_with(layout, **content):
    write("p/pack.yaml", {"name": "P", "cards": [{"name": "Owl"}]})
    write(f"p/layouts/{layout}.yaml", content)
    return "p"


def errors(diagnostics):
    return [(each.code, each.place.file) for each in diagnostics if each.severity == "error"]


@pytest.mark.parametrize("text", ["{{ no_such_name }}", "{{ parts[0].nothing }}", "{{ 1 / 0 if card_sheets else '' }}"])
def test_check_refuses_the_instructions_that_a_build_would(text):
    pack = pack_with("print-me", extends="print-me", flow=[{"text": text}])
    with pytest.raises(generator.FaultError) as refusal:
        generator.build(pack, print_me=True)
    assert errors(generator.check(pack)) == errors(refusal.value.diagnostics)


def test_check_refuses_a_change_sheet_that_cannot_be_set():
    pack = pack_with("changes", extends="changes", flow=[{"text": "{{ kinds[0][1][0].nothing }}"}])
    assert [file for _, file in errors(generator.check(pack))] == ["p/layouts/changes.yaml"]


@pytest.mark.parametrize("layout", ["kit", "kit-sign", "balance", "results"])
def test_check_reads_the_layouts_of_kits_and_reports(layout):
    pack = pack_with(layout, extends=layout, size="enormous")
    assert [file for _, file in errors(generator.check(pack))] == [f"p/layouts/{layout}.yaml"]
