import pytest

from generator.engine.dice import Roll


@pytest.mark.parametrize(
    ("text", "faces", "shown"),
    [("20", [20], "20"), ("6-8", [6, 7, 8], "6–8"), ("6 – 7", [6, 7], "6–7"), ("18+", [18, 19, 20], "18–20")],
)
def test_rolls_as_written(text, faces, shown):
    roll = Roll.parse(text, 20)
    assert (list(roll.faces), str(roll), roll.leaves_die, roll.backwards) == (faces, shown, False, False)


@pytest.mark.parametrize("text", ["0", "21", "21+", "0-5", "19-21"])
def test_rolls_that_leave_the_die(text):
    assert Roll.parse(text, 20).leaves_die


def test_overlap():
    assert Roll.parse("6-19", 20).overlap(Roll.parse("19+", 20)) == Roll(19, 19, 20)
    assert Roll.parse("6-18", 20).overlap(Roll.parse("19+", 20)) is None
