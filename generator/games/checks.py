"""Checks that any game with dice needs."""

from __future__ import annotations

from collections.abc import Callable

from generator.diagnostics import Place, Report
from generator.engine.dice import Roll


def check_roll(text: str, sides: int, place: Callable[[], Place], report: Report) -> Roll | None:
    """The roll, if it lies on the die."""
    roll = Roll.parse(text, sides)
    if roll.backwards:
        report.error("bad-roll", place(), f"the roll `{text}` runs backwards", f"Write `{roll.high}-{roll.low}`.")
    elif roll.leaves_die:
        message = f"the roll `{text}` leaves the d{sides}, which shows 1 to {sides}"
        report.error("roll-off-die", place(), message, f"Keep it within 1-{sides}.")
    else:
        return roll
    return None
