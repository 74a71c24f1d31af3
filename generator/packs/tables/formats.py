"""A workbook's numbers and dates, as their formats show them."""

from __future__ import annotations

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_DIGITS = re.compile(rf"((?:{_LITERAL}|[^0#?\"\\\[_*])*)([#0,]*[#0])(?:\.([0#]+))?((?:{_LITERAL}|[^0#?\"\\\[_*])*)")
_DATE_PART = re.compile(rf"{_LITERAL}|y+|m+|d+", re.IGNORECASE)
_LONGEST_CODE = 200
_MONTHS = "January February March April May June July August September October November December"

BUILT_IN = {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??"}
BUILT_IN |= {15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy"}


def plain_number(number: float) -> str:
    """With the 15 digits that a spreadsheet keeps, so that 0.1 + 0.2 is 0.3."""
    return f"{Decimal(f'{number + 0:.15g}'):f}"


def _literal(text: str) -> str:
    def shown(found: re.Match[str]) -> str:
        part = found[0]
        currency = part[2:-1].partition("-")[0] if part.startswith("[$") else ""
        return {'"': part[1:-1], "\\": part[1:], "[": currency}.get(part[0], "")

    return re.sub(_LITERAL, shown, text)


def shown_number(number: float, code: str) -> str:
    """Padding, decimals, thousands, per cent, fractions, signs and units. Other formats give the plain number."""
    code = code[:_LONGEST_CODE]
    sections = code.split(";")
    index = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
    if "?/" in code and number % 1:
        from fractions import Fraction

        whole, part = divmod(Fraction(abs(number)).limit_denominator(99), 1)
        return f"{'-' * (number < 0)}{whole or ''} {part or ''}".replace("- ", "-").strip()
    if re.search(r"\[[<>=]", code) or not abs(number) < 1e15 or not (found := _DIGITS.fullmatch(sections[index])):
        return plain_number(number)
    before, whole_digits, decimals, after = found.groups("")
    amount = Decimal(plain_number(abs(number))) * (100 if "%" in re.sub(_LITERAL, "", before + after) else 1)
    amount = amount.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(prec=250))
    units, _, fraction = f"{amount:{',' * (',' in whole_digits)}f}".partition(".")
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    digits = units.zfill(whole_digits.count("0")) + f".{fraction}" * bool(fraction)
    return f"{'-' * (number < 0 and index == 0 and amount != 0)}{_literal(before)}{digits}{_literal(after)}".strip()


def shown_date(date: datetime.date, code: str) -> str:
    """In its own format where that is of days, months and years alone; otherwise as 2030-06-19."""
    code = code[:_LONGEST_CODE].partition(";")[0]
    if not code or re.search("[hs]|ddd", re.sub(_LITERAL, "", code), re.IGNORECASE):
        return str(date).removesuffix(" 00:00:00")
    month = _MONTHS.split()[date.month - 1]
    parts = {"d": str(date.day), "dd": f"{date.day:02}", "m": str(date.month), "mm": f"{date.month:02}"}
    parts |= {"mmm": month[:3], "mmmm": month, "yy": f"{date.year % 100:02}", "yyyy": str(date.year)}
    return _DATE_PART.sub(lambda found: parts.get(found[0].lower()) or _literal(found[0]), code)


def shown_time(time: datetime.time | datetime.timedelta) -> str:
    """As it was most likely typed: `3:20`."""
    if isinstance(time, datetime.time):
        time = datetime.timedelta(hours=time.hour, minutes=time.minute, seconds=time.second)
    minutes, seconds = divmod(round(time.total_seconds()), 60)
    return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * bool(seconds)
