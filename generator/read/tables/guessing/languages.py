"""Which columns are translations of others, as `Text (de)` and `text_fr` are of `Text`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache

from generator.read.plurals import ENGLISH, locale_of
from generator.read.tables.guessing.columns import LINK, PICTURE, Texts
from generator.read.tables.headings import folded, usual_role, word_set

_CODE = r"[A-Za-z]{2}(?:[-_](?:[A-Za-z]{2}|[A-Za-z]{4}|[0-9]{3}))?"
_FORMS = (r"(.+?)\s*[(\[]\s*([^()\[\]]+?)\s*[)\]]", r"(.+)[-_ .:@/]+([A-Za-z]{2})", rf"(.+?)[-_ .:@/]+({_CODE})")
_MORE_OFTEN_WORDS = {"id", "no", "to", "as", "or", "am", "be", "my", "so", "an", "lo", "bg", "br", "sm", "lg", "os"}
"""Codes that name a language only in brackets, since `Card No` and `art_bg` mean something else."""
_USUAL = word_set("cs da de el es fi fr he hu it ja ko nb nl pl pt ro ru sv th tr uk zh")
_NO_WORDS = ("art", "art_fit", "art_focus", "count", "icon", "id")


@cache
def _by_name() -> dict[str, str]:
    """`German`, and `Deutsch` for the languages that games are most often printed in."""
    english = locale_of(ENGLISH)
    assert english
    names = {str(name).casefold(): code for code, name in english.languages.items() if len(code) == 2}
    return names | {str(each.language_name).casefold(): each.language for each in filter(None, map(locale_of, _USUAL))}


def _parted(heading: str) -> list[tuple[str, str]]:
    """Each way to read it as another heading and a language."""
    ways = []
    for form in _FORMS:
        if found := re.fullmatch(form, heading):
            code, is_bracketed = found[2].replace("_", "-").lower(), form is _FORMS[0]
            if is_bracketed or code not in _MORE_OFTEN_WORDS:
                ways.append((found[1], code))
    return ways


def _language(code: str) -> str | None:
    return (code if locale_of(code) else None) if re.fullmatch(_CODE, code) else _by_name().get(code)


def _are_words(texts: Texts) -> bool:
    words = [text for text in texts if re.search(r"[^\W\d_]", text) and text[0] != "#"]
    return sum(not (PICTURE.fullmatch(text) or LINK.fullmatch(text)) for text in words) * 2 >= len(texts)


def translated_columns(values: Mapping[str, Texts]) -> dict[str, tuple[str, str]]:
    """By heading: the column that it translates, and its language.

    Where every one has a language, as in `Text (en)` and `Text (de)`, the first is the one that is translated.
    """
    plain = {folded(heading): heading for heading in values}
    ways = {heading: _parted(heading) for heading in values}
    stems = [folded(stem) for each in ways.values() for stem in dict(each)]
    found = {}
    for heading, texts in values.items():
        for stem, code in ways[heading]:
            is_shared = folded(stem) in plain or stems.count(folded(stem)) > 1
            if is_shared and usual_role(stem) not in _NO_WORDS and _are_words(texts) and (language := _language(code)):
                source = plain.setdefault(folded(stem), heading)
                if source != heading and _are_words(values[source]):
                    found[heading] = source, language
                break
    return found


def without_language(heading: str) -> str:
    return next((stem for stem, code in _parted(heading) if _language(code)), heading)
