"""The manual's samples run, its links and paths lead somewhere, and it leaves out no command or option."""

import re
import runpy
import shlex

import click
import pytest

from generator.cli import main
from tests.support import ROOT, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
FENCED = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def name(page):
    return page.name


def samples(page):
    return FENCED.findall(page.read_text(encoding="utf-8"))


def blocks(page, language):
    return [block for each, block in samples(page) if each == language]


def commands(block):
    """`preview` runs until it is stopped, and has tests of its own."""
    return [line for line in block.splitlines() if re.match("playpress (?!preview)", line)]


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def code_spans(page):
    return re.findall(r"`([^`]*)`", prose(page))


def links(page):
    """Each as the file that it leads to, and its anchor."""
    found = re.findall(r"\]\(([^)#]*)#?([^)]*)\)", re.sub(r"`[^`]*`", "", prose(page)))
    return [((page.parent / path).resolve() if path else page.resolve(), anchor) for path, anchor in found]


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def options(command):
    own = {
        each
        for parameter in command.get_params(click.Context(command))
        for each in parameter.opts
        if each.startswith("--")
    }
    return own.union(*map(options, getattr(command, "commands", {}).values()))


@pytest.mark.parametrize("page", [page for page in PAGES if samples(page)], ids=name)
def test_samples_run(page, run, few_games):
    """In order. A block whose first line is `# PATH` is saved there, and commands are called."""
    for language, block in samples(page):
        if language in ("yaml", "csv") and (saved := re.match(r"# (\S+\.\w+)\n", block)):
            write(saved[1], block if language == "yaml" else block[saved.end() :])
        for command in commands(block) if language == "sh" else ():
            result = run(*shlex.split(command, comments=True)[1:])
            assert (result.exit_code, result.stderr) == (0, ""), command
        if language == "python":
            exec(block, defined := {})
            for test in [each for key, each in defined.items() if key.startswith("test_")]:
                test()


def test_the_field_reference_is_current():
    script = runpy.run_path(str(ROOT / "docs" / "fields.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](), "Run `make docs`."


def test_the_authoring_guides_diagnostic_is_real(run):
    guide = ROOT / "docs" / "authoring.md"
    write("cellar.yaml", blocks(guide, "yaml")[0].replace("attack", "atack"))
    assert run("check", "cellar.yaml").output.startswith(blocks(guide, "text")[0])


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_somewhere(page):
    assert [path for path, _ in links(page) if not path.exists()] == []
    assert [(path.name, anchor) for path, anchor in links(page) if anchor and anchor not in anchors(path)] == []


def test_the_readme_leads_to_every_page_and_every_picture_is_shown():
    assert {page.resolve() for page in PAGES[1:]} - {path for path, _ in links(PAGES[0])} == set()
    shown = {path for page in PAGES for path, _ in links(page) if path.suffix == ".png"}
    assert shown == {path.resolve() for path in ROOT.glob("docs/pictures/*.png")}


def test_the_source_files_that_it_names_exist():
    named = {path for page in PAGES for path in re.findall(r"\b(?:generator|tests|content)/[\w./-]*[\w/]", prose(page))}
    assert "generator/plan/sections.py" in named
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_it_names_every_option_and_no_other():
    ours = [span for page in PAGES for span in code_spans(page) if not re.search(r"\.py\b|^pipx ", span)]
    of_the_tests = {"--longer", "--under"}
    assert set(re.findall(r"--[a-z][a-z-]*", " ".join(ours))) - of_the_tests == options(main)


def test_every_command_and_make_target_is_in_its_table():
    rows = re.findall(r"^\| (.*?) \|", prose(ROOT / "docs" / "commands.md"), re.MULTILINE)
    assert set(main.commands) - set(re.findall(r"`(\w+)", " ".join(rows))) == set()
    targets = re.search(r"^\.PHONY: (.*)", (ROOT / "Makefile").read_text(encoding="utf-8"), re.MULTILINE)[1]
    assert set(re.findall(r"\| `make ([\w-]+)", prose(ROOT / "docs" / "contributing.md"))) == set(targets.split())
