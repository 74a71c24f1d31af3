"""The manual's samples run, in order. A block whose first line is `# PATH` is saved there, and commands are called."""

import re
import runpy
import shlex

import pytest

from tests.support import ROOT, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def samples(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def blocks(page, language):
    return [block for each, block in samples(page) if each == language]


def commands(block):
    """`preview` runs until it is stopped, and has tests of its own."""
    return [line for line in block.splitlines() if re.match("playpress (?!preview)", line)]


@pytest.mark.parametrize("page", [page for page in PAGES if samples(page)], ids=lambda page: page.name)
def test_samples_run(page, run):
    for language, block in samples(page):
        if language in ("yaml", "csv") and (saved := re.match(r"# (\S+\.\w+)\n", block)):
            write(saved[1], block if language == "yaml" else block[saved.end() :])
        for command in commands(block) if language == "sh" else ():
            result = run(*shlex.split(command, comments=True)[1:])
            assert (result.exit_code, result.stderr) == (0, ""), command
        if language == "python":
            exec(block, {})


def test_the_field_reference_is_current():
    script = runpy.run_path(str(ROOT / "docs" / "fields.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](), "Run `make docs`."


def test_the_readmes_diagnostic_is_real(run):
    write("cellar.yaml", blocks(PAGES[0], "yaml")[0].replace("attack", "atack"))
    assert run("check", "cellar.yaml").output.startswith(blocks(PAGES[0], "text")[0])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`]*`", "", page.read_text(encoding="utf-8"))
    assert [link for link in re.findall(r"\]\(([^)#]+)", prose) if not (page.parent / link).exists()] == []
