"""Times of day, as people write them."""

from __future__ import annotations

import re

_CLOCK = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-9]{2})(?::00)?)?\s*(?:([ap])\.?m?\.?|h)?", re.IGNORECASE)


def minute_of(text: str) -> int | None:
    """Counted from midnight."""
    if (found := _CLOCK.fullmatch({"noon": "12", "midnight": "0"}.get(text.strip().lower(), text.strip()))) is None:
        return None
    hour, minute, half = int(found[1]), int(found[2] or 0), (found[3] or "").lower()
    if minute > 59 or hour > (12 if half else 23):
        return None
    return (hour % 12 + 12 * (half == "p") if half else hour) * 60 + minute
