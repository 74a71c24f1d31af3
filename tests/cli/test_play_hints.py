"""What `odds` and `simulate` say to someone whose record is in a file of their own."""

import pytest

from tests.support import quest, write


@pytest.mark.parametrize(
    "command",
    [
        "simulate quest errand --players 3",
        "simulate quest last-orders --heroes errand",
        "simulate battle errand leech",
        "odds template errand",
        "odds encounter --players 2 --quest errand",
    ],
)
def test_an_unknown_id_points_to_the_pack_option(run, command):
    result = run(*command.split())
    assert result.exit_code == 2
    assert "name that with `--pack FILE`" in result.output


def test_not_when_a_pack_was_named(run):
    result = run("simulate", "quest", "erand", "--players", 3, "--pack", write("mine.yaml", {"quests": [quest()]}))
    assert result.output.endswith("Did you mean `errand`?\n")


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        (["simulate", "mine.yaml", "--players", "3"], "playpress simulate quest ID --players N --pack mine.yaml"),
        (["odds", "my own.yml"], 'playpress odds template ID --pack "my own.yml"'),
        (["odds", "template", "mine.yaml"], "`--pack mine.yaml`"),
        (["simulate", "qest"], "No such command"),
    ],
)
def test_a_file_in_the_wrong_place_is_shown_the_right_form(run, words, shown):
    result = run(*words)
    assert result.exit_code == 2
    assert shown in result.output
