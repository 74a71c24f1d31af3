"""Each `faults/NAME.yaml` gives exactly the messages in `faults/NAME.txt`. `--refresh` rewrites those."""

import re
import shutil
from pathlib import Path

import pytest

from tests.support import ROOT

FAULTS = Path(__file__).parent / "faults"


@pytest.mark.parametrize("name", sorted(path.name for path in FAULTS.glob("*.yaml")))
def test_exact_messages(name, run, request):
    shutil.copy(FAULTS / name, name)
    result = run("check", "--strict", name)
    # Where the bundled files lie depends on the machine.
    output = re.sub(r"\S*[\\/](content|layouts)[\\/]\w+[\\/](\w+\.yaml)", r"\1/\2", result.output)
    expected = (FAULTS / name).with_suffix(".txt")
    if request.config.getoption("--refresh"):
        expected.write_text(output, encoding="utf-8")
    assert output == expected.read_text(encoding="utf-8")
    assert result.exit_code == 1


def test_every_code_is_in_the_manual_and_no_other():
    source = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / "generator").rglob("*.py"))
    raised = r'(?:\.error|\.warning|tell|Fault|ImageError)\(\s*|Diagnostic\(\s*"error",\s*|code, message = |code = '
    used = set(re.findall(rf'(?:{raised})"([a-z-]+)"', source))
    manual = (ROOT / "docs" / "diagnostics.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `([a-z-]+)` \|", manual, re.MULTILINE)) == used
