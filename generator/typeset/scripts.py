"""What writing systems need beyond glyphs: the direction of each character, and the places where a line may end."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from operator import add
from typing import NamedTuple

import uharfbuzz as hb

OBJECT = "\ufffc"
"""Stands for an icon, which has no direction of its own."""
RIGHT_TO_LEFT = ("R", "AL", "AN")
CJK = frozenset({"Hani", "Hira", "Kana", "Bopo", "Hang"})
UNJOINED = frozenset({"", "Latn", "Grek", "Cyrl", "Hebr", *CJK})
"""Scripts whose letters stand apart, and so may be spaced out."""

_UNUSUAL = re.compile("[^\0-\u058f\u1e00-\u200a\u2010-\u2029\u202f-\u2065\u2070-\u2bff]")
_TAG = re.compile("[\U000e0020-\U000e007f]")
_LABEL = re.compile("[\U000e003c\U000e003e][\U000e0030-\U000e0039]+[\U000e003c\U000e003e]")
"""A number in angle brackets, forward or backward."""
_END_EMBEDDING = "\u202c"
_THAI = re.compile("[\u0e01-\u0e5b]+")
_NEVER_FIRST = frozenset(
    "、。，．：；！？・ー〜～…‥％℃々〻ゝゞヽヾ゛゜゠｡､･ｰﾞﾟ.,:;!?%-–—/·\xa0\u202f\u2060"  # noqa: RUF001
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｯｬｭｮๆฯะาำๅ"
)
_NEVER_LAST = frozenset("￥＄￡＃＋$£¥€#+−\xa0\u202f\u2060เแโใไ")  # noqa: RUF001


def is_simple(text: str) -> bool:
    """Whether it surely runs left to right with spaces between its words, which is much quicker to set."""
    return text.isascii() or not _UNUSUAL.search(text)


@cache
def script_of(char: str) -> str:
    """Its four-letter code, or nothing for digits, punctuation and marks that scripts share."""
    if char.isascii():
        return "Latn" if char.isalpha() else ""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char)])
    buffer.guess_segment_properties()
    code: str = buffer.script or ""
    is_wide = ("\u3000" <= char <= "\u33ff" or "\uff00" <= char <= "\uffef") and not unicodedata.combining(char)
    if code in ("Hira", "Kana") or (is_wide and not code):
        return "Hani"
    return "Arab" if "\u0600" <= char <= "\u06ff" else code


def scripts_of(text: str) -> list[str]:
    """A script for each character. A mark, a joiner or an Indian full stop goes with the letter before it."""
    found: list[str] = []
    for char in text:
        follows = found and (unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf") or char in "।॥")
        found.append(script_of(char) or (found[-1] if follows else ""))
    return found


class Position(NamedTuple):
    """Where a character would stand if its paragraph were one line. Each of its real lines keeps that order."""

    from_left: int
    backward: bool


def positions_in(paragraph: str) -> tuple[bool, list[Position]]:
    """Whether it starts from the right, and each character's position, by Unicode's bidirectional algorithm.

    Shaping cannot use reordered text, so each character is followed through the reordering by a label. Labels are spelt
    in tag characters, which the algorithm passes over (its rule X9) and leaves with the character before them.
    """
    if not any(unicodedata.bidirectional(char) in (*RIGHT_TO_LEFT, "RLE", "RLO", "RLI") for char in paragraph):
        return False, [Position(at, False) for at in range(len(paragraph))]
    from bidi import get_base_level, get_display

    labels = list(map(_label, range(len(paragraph))))
    # A flag's own tags must not pass for a label.
    labelled = "".join(map(add, _TAG.sub("\u200b", paragraph), labels))
    # The last label would be moved as trailing space is. A neutral mark outside every embedding holds it in place.
    shown = get_display(labelled + _END_EMBEDDING * len(paragraph) + "!")
    found = {label: from_left for from_left, label in enumerate(_LABEL.findall(shown))}
    places = [Position(found[each], False) if each in found else Position(found[each[::-1]], True) for each in labels]
    return get_base_level(paragraph) == 1, places


@cache
def _label(number: int) -> str:
    return "".join(chr(0xE0000 + ord(char)) for char in f"<{number}>")


def mirrored(char: str) -> str:
    """What it looks like in right-to-left text."""
    from bidi.mirror import MIRRORED

    return str(MIRRORED.get(char, char))


def breaks_in(text: str) -> list[int]:
    """Where a line may end in text that has no spaces: between Thai words, and most Chinese and Japanese characters."""
    places = {at for at in range(1, len(text)) if _parts_freely(text[at - 1], text[at])}
    # One character alone on a paragraph's last line looks lost.
    letters = [at for at, char in enumerate(text) if char.isalnum()]
    if len(letters) > 3 and script_of(text[letters[-2]]) == "Hani":
        places.discard(letters[-1])
    for thai in _THAI.finditer(text):
        at = thai.start()
        for word in _thai_words()(thai[0]):
            places.add(at)
            at += len(word)
    hinted = {at + 1 for at, char in enumerate(text[:-1]) if char == "\u200b"}
    return sorted({at for at in places if at and _may_part(text[at - 1], text[at])} | hinted)


def _parts_freely(before: str, after: str) -> bool:
    """A number stays with what it counts, and full-width Latin words stay whole."""
    wide = [script_of(char) in ("Hani", "Bopo") and not char.isdecimal() for char in (before, after)]
    return any(wide) and not before.isdecimal()


def _may_part(before: str, after: str) -> bool:
    closes = after in _NEVER_FIRST or unicodedata.category(after) in ("Pe", "Pf", "Mn", "Mc", "Me", "Cf")
    opens = before in _NEVER_LAST or unicodedata.category(before) in ("Ps", "Pi")
    return not (closes or opens or {before, after} & {'"', "'"})


@cache
def _thai_words() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_thai_parser().parse
