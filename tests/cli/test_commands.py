import json
import os
import re
import subprocess
import sys

import pytest

import generator
from generator.cli import terminal
from tests.support import EXAMPLES, rat_yaml, write


def test_version(run):
    assert run("--version").output == f"playpress {generator.__version__}\n"


@pytest.mark.parametrize("command", [[], ["build"], ["check"], ["list"], ["schema"]])
def test_help_has_examples(run, command):
    assert re.search(r"Examples:\n +playpress ", run(*command, "--help").output)


def test_help_imports_nothing_heavy():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "generator", "--help"], capture_output=True, text=True
    )
    assert "generator.cli" in result.stderr
    assert not re.search("reportlab|jinja2|jsonschema|yaml|PIL|harfbuzz", result.stderr)


def test_the_summary_says_what_was_written_and_how_to_print_it(run):
    result = run("build", EXAMPLES / "crypt", "--paper", "Letter")
    assert re.sub(r" +\d+% ink +|\d+%(?= of)", "~", result.stdout.replace(os.sep, "/")) == (
        "Salt Crypt: output/crypt\n"
        "  monsters.pdf  11 monsters  4 pages  2 sheets~two-sided, flip on the long edge, on card, then cut out\n"
        "  tiles.pdf     18 tiles     4 pages  2 sheets~two-sided, flip on the long edge, on card, then cut out\n"
        "  quests.pdf    1 quest      2 pages  1 sheet~two-sided, flip on the long edge\n"
        "\n"
        "5 sheets of Letter: 1 of paper and 4 of card. Ink covers about ~ of a page.\n"
        'Print at actual size (100%), not "fit to page".\n'
    )
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("check good.yaml", 0),
        ("check warned.yaml", 0),
        ("build warned.yaml", 0),
        ("check warned.yaml --strict", 1),
        ("check bad.yaml", 1),
        ("build bad.yaml", 1),
        ("list bad.yaml", 1),
        ("build good.yaml --only nothing", 2),
        ("build good.yaml --paper a9", 2),
        ("build good.yaml --sides three", 2),
        ("check missing.yaml", 2),
        ("check .", 2),
        ("schema dragons", 2),
    ],
)
def test_exit_status(run, arguments, status):
    write("good.yaml", rat_yaml())
    write("warned.yaml", rat_yaml(flavor="a {fier}"))
    write("bad.yaml", rat_yaml(life="lots"))
    assert run(*arguments.split()).exit_code == status


def test_json_stands_alone_on_standard_output(run):
    result = run("check", "--json", write("bad.yaml", rat_yaml().replace("attack", "atack")))
    assert json.loads(result.stdout)["diagnostics"] == [
        {
            "severity": "error",
            "code": "unknown-field",
            "file": "bad.yaml",
            "line": 5,
            "column": 5,
            "record": "Rat",
            "message": "Rat: this monster has no field called `atack`",
            "hint": "Did you mean `attack`?",
        }
    ]
    assert json.loads(run("check", "--json", EXAMPLES / "duel").stdout) == {"diagnostics": []}


def test_list(run):
    shown = run("list", EXAMPLES / "crypt").output
    assert "monsters: 4 (11 copies)" in shown
    assert re.search(r"tide-witch +Tide Witch +x1 +magic boss, challenge 250", shown)
    assert "1 (1 copy), and 36 from the base" in run("list", write("m.yaml", rat_yaml())).output
    (pack,) = json.loads(run("list", "m.yaml", "--json").stdout)["packs"]
    assert pack["records"] == [{"kind": "monsters", "id": "rat", "name": "Rat", "count": 1, "own": True}]
    assert {"moon", "wolf-head", "armor"} <= set(run("list", "imbroglio", "--icons").output.split())


def test_text_cannot_steer_the_terminal(run):
    result = run("check", write("m.yaml", rat_yaml(name="a\x1b[2Jb", life="x")))
    assert "name: a [2Jb" in result.output


def test_a_terminal_that_cannot_show_a_name_still_gets_the_message():
    write("m.yaml", rat_yaml(name="Гоблин", life="x"))
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    result = subprocess.run(
        [sys.executable, "-m", "generator", "check", "m.yaml"], capture_output=True, env=environment
    )
    assert (result.returncode, result.stderr) == (1, b"")
    assert b"`life` should be" in result.stdout


def test_progress_shows_on_a_terminal_only(monkeypatch, capsys):
    with terminal.progress_bar() as progress:
        assert progress is None
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(terminal, "_PATIENCE", -1)
    with terminal.progress_bar() as progress:
        generator.build(write("m.yaml", rat_yaml()), progress=progress)
    assert "Writing monsters.pdf" in capsys.readouterr().err


def test_a_failure_of_our_own_is_owned_up_to_without_a_traceback(run, monkeypatch):
    monkeypatch.delenv("PLAYPRESS_DEBUG")
    monkeypatch.setattr("generator.games.loading.pack_loader", lambda *_, **__: 1 / 0)
    result = run("check")
    assert result.exit_code == 1
    assert "playpress itself failed (ZeroDivisionError" in result.stderr
