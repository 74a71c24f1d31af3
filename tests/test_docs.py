"""The manual's samples run. A YAML block whose first line is `# PATH` is saved there, then the commands are called."""

import re
import shlex

import pytest

from tests.support import ROOT, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def commands(page):
    return [line for block in blocks(page, "sh") for line in block.splitlines() if line.startswith("playpress ")]


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_samples_run(page, run):
    for block in blocks(page, "yaml"):
        write(block.partition("\n")[0].removeprefix("# "), block)
    for command in commands(page):
        result = run(*shlex.split(command, comments=True)[1:])
        assert (result.exit_code, result.stderr) == (0, ""), command
    for block in blocks(page, "python"):
        exec(block, {})


def test_the_readmes_diagnostic_is_real(run):
    write("cellar.yaml", blocks(PAGES[0], "yaml")[0].replace("attack", "atack"))
    assert run("check", "cellar.yaml").output.startswith(blocks(PAGES[0], "text")[0])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`]*`", "", page.read_text(encoding="utf-8"))
    assert [link for link in re.findall(r"\]\(([^)#]+)", prose) if not (page.parent / link).exists()] == []
