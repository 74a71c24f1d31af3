"""What a quest's author is told about needs that cannot be met."""

import json

import pytest

import generator
from tests.support import quest, write

WICK = {"set": "wick"}


def lighthouse(effects, requires="wick", ending=("win",)):
    events = {
        "moon": {"text": "A store.", "effects": effects},
        "crown": {"text": "The lamp.", "requires": requires, "effects": list(ending)},
    }
    clock = {"timed_tiles": 1, "timed_events": [{"text": "Too late.", "effects": ["lose"]}]}
    return write("q.yaml", {"quests": [quest(random_events=events, encounter="never", **clock)]})


@pytest.mark.parametrize(
    ("written", "hint"),
    [
        ("lamp oil and wick", "`[lamp oil, wick]`"),
        ("lamp oil, wick", "`[lamp oil, wick]`"),
        ("lamp oil & wicks", "`[lamp oil, wick]`"),
        ("lamp oil, wick, and coins", "`[lamp oil, wick, {coins: 1}]`"),
        ("wick and tar and feather", "`[wick, tar, feather]`"),
        ("salt and peper", "Did you mean `salt and pepper`?"),
        ("bread and butter", "`{set: bread and butter}`"),
    ],
)
def test_needs_written_as_one_are_shown_as_a_list(written, hint):
    effects = [WICK, {"set": "lamp oil"}, {"set": "salt and pepper"}, {"add": {"coins": 1}}]
    (fault,) = generator.check(lighthouse(effects, written))
    assert hint in fault.hint


def roll(passed, failed):
    return {"test": {"score": "melee", "needs": 2, "pass": passed, "fail": failed}}


@pytest.mark.parametrize(
    ("effects", "ending", "shut_out"),
    [
        ([roll([WICK], [{"damage": 1}])], ["win"], True),
        ([roll([WICK], [{"damage": 1}, WICK])], ["win"], False),
        ([WICK], [roll(["win"], [{"damage": 1}])], True),
        ([WICK], [{"clear": "wick"}, roll(["win"], ["lose"])], False),
    ],
)
def test_simulation_tells_of_games_that_could_no_longer_be_won(run, effects, ending, shut_out):
    command = ["simulate", "quest", "errand", "--pack", lighthouse(effects, ending=ending), "--players", 2]
    command += ["--games", 60, "--jobs", 1]
    figures = json.loads(run(*command, "--json").stdout)
    assert (figures["no_way_left"] > 0) == shut_out
    assert figures["no_way_left"] < figures["losses"]["timed_event"]
    assert ("already left no way to win" in run(*command).stdout) == shut_out
