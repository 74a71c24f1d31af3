"""What a pack's markup may name besides icons: its keywords, emoji that stand for icons, and the looks of spans."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from generator import limits
from generator.diagnostics import brief, nearest, suggest
from generator.read.glossary import AMOUNT, Keyword
from generator.typeset.allowance import spend
from generator.typeset.expressions import is_template
from generator.typeset.face import Color
from generator.typeset.faults import BadValueError, Fault
from generator.typeset.fonts import Family
from generator.typeset.icons import Icons
from generator.typeset.markup import Attributes, Manner, Span, Styled, parse_markup, without_markup
from generator.typeset.written import Written

_IN_A_STYLE = ("color", "font", "bold", "italic", "small_caps")
_CALLED = {
    **dict.fromkeys(("colour", "foreground", "fgcolor"), "color"),
    **dict.fromkeys(("face", "font_family", "font-family"), "font"),
}
"""What HTML and Pango call them."""
_CLOSING = re.compile(r"(?<!\\)</([A-Za-z][A-Za-z0-9]{0,20})>")
_LONGEST_AMOUNT = 20
_MOST_UNKNOWN = 20
"""Names told of in one text, since finding the one that was meant is slow."""


class _Theme(Protocol):
    icons: Icons
    styles: dict[str, Written]

    def ink(self, text: object) -> Color: ...

    def family(self, name: object) -> str | Family: ...


class Vocabulary:
    def __init__(self, theme: _Theme, keywords: Sequence[Keyword]) -> None:
        self._theme = theme
        named = ((name, each) for each in keywords for name in (each.term, each.written))
        self._keywords = {without_markup(name).casefold(): each for name, each in named}
        signs = sorted(map(re.escape, theme.icons.signs), key=len, reverse=True)
        # Not one that is only a part of a longer emoji.
        alone = f"(?<!\u200d)({'|'.join(signs)})[\ufe0e\ufe0f]?(?![\ufe0f\u200d\u20e3\U0001f3fb-\U0001f3ff])"
        self.signs = re.compile(alone) if signs else None
        self._manners: dict[Attributes, tuple[Manner, list[Fault]]] = {}
        self.texts: dict[object, Any] = {}
        """Those that have lately been read with it, as words."""

    def __contains__(self, name: object) -> bool:
        return name in self._theme.icons or self._keyword(str(name)) is not None

    def _keyword(self, name: str) -> tuple[Keyword, str, str] | None:
        """With its term as typed, and its amount. In lower case, a name that is also an icon's is the icon."""
        name = name.partition("|")[0].strip()
        if not self._keywords or (name.islower() and name in self._theme.icons):
            return None
        if found := self._keywords.get(name.casefold()):
            return found, name, ""
        term, _, amount = name.rpartition(" ")
        found = self._keywords.get(term.casefold())
        return (found, term, amount) if found and len(amount) <= _LONGEST_AMOUNT else None

    def length(self, text: str) -> int:
        """In characters, with its reminders."""
        if not (self._keywords and "{" in text):
            return len(text)
        return sum(len(span.text) for span in self.read(text, in_deck=True)[0])

    def read(self, text: str | Styled, in_deck: bool) -> tuple[list[Span], list[Fault]]:
        spans, unknown = parse_markup(text, self, in_deck)
        faults = _unknown_tags(text, spans) if in_deck and isinstance(text, str) and "</" in text else []
        if self._keywords:
            spans = list(self._spelled_out(spans, {} if in_deck else None, unknown, faults))
        if self.signs:
            spans = [part for span in spans for part in self._with_signs(span, self.signs)]
        for index, span in enumerate(spans):
            if span.attributes:
                manner, found = self._manner(span.attributes)
                spans[index], faults = span._replace(manner=manner), faults + found
            if span.icon and (aspect := self._theme.icons.aspect(span.text)):
                spans[index] = spans[index]._replace(aspect=aspect)
        faults += map(self._unknown, list(dict.fromkeys(unknown))[:_MOST_UNKNOWN])
        return spans, list(dict.fromkeys(faults))

    def _spelled_out(
        self, spans: list[Span], told: dict[str, int] | None, unknown: list[str], faults: list[Fault]
    ) -> Iterator[Span]:
        """A card's text reminds of each keyword once. `told` has the lengths of its reminders, and None wants none."""
        for span in spans:
            if not (span.icon and (found := self._keyword(span.text))):
                yield span
                continue
            (keyword, typed, amount), (name, bar, other) = found, span.text.partition("|")
            term = typed if typed.casefold() == keyword.term.casefold() else keyword.term
            look = span._replace(icon=False, attributes=(*span.attributes, ("class", "keyword"), *keyword.look))
            if keyword.icon:
                unknown += [] if keyword.icon in self._theme.icons else [keyword.icon]
                yield look._replace(text=keyword.icon, icon=keyword.icon in self._theme.icons)
                yield look._replace(text="\u202f")
            yield from self._inside(look, other.strip() or f"{term}\u00a0{amount}".strip(), unknown)
            if told is None or bar or not keyword.reminder or (key := f"{keyword.written} {amount}") in told:
                continue
            if AMOUNT in keyword.reminder and not amount:
                message = f"the keyword `{brief(keyword.term)}` needs an amount for its reminder"
                hint = f"Write it as `{{{name} 2}}`, or as `{{{name}|}}` for no reminder."
                faults.append(Fault("unknown-keyword", message, hint, mark=f"{{{name}}}"))
            told[key] = len(keyword.reminder) + keyword.reminder.count(AMOUNT) * len(amount)
            if sum(told.values()) > limits.REMINDERS:
                message = f"{{subject}} is past the limit of {limits.REMINDERS:,} characters of reminders"
                faults.append(Fault("limit", message, "Shorten them in the glossary."))
                return
            spend(told[key] / 10)
            reminder = keyword.reminder.replace(AMOUNT, amount)
            look = span._replace(icon=False, attributes=(*span.attributes, ("class", "reminder")))
            yield span._replace(text=" ", icon=False)
            yield from self._inside(look, reminder if reminder.startswith("(") else f"({reminder})", unknown)

    def _inside(self, outer: Span, text: str, unknown: list[str]) -> Iterator[Span]:
        """A keyword in here is only set off, and a term is never a keyword again, so none leads on for ever."""
        spans, more = parse_markup(text, self, in_deck=True)
        unknown += more
        for span in spans:
            attributes, bold = (*outer.attributes, *span.attributes), outer.bold or span.bold
            if span.icon and (found := self._keyword(span.text)):
                term = span.text.partition("|")[2].strip() or f"{found[0].term}\u00a0{found[2]}".strip()
                span, attributes = (
                    span._replace(text=term, icon=False),
                    (*attributes, ("class", "keyword"), *found[0].look),
                )
            yield span._replace(attributes=attributes, bold=bold, italic=outer.italic != span.italic)

    def _with_signs(self, span: Span, signs: re.Pattern[str]) -> list[Span]:
        if span.icon or span.pip:
            return [span]
        return [span._replace(text=part, icon=bool(n % 2)) for n, part in enumerate(signs.split(span.text)) if part]

    def _unknown(self, name: str) -> Fault:
        terms = {each.term: None for each in self._keywords.values()}
        spend(len(terms) / 10)
        bare = brief(name.partition("|")[0].strip())
        if near := nearest(bare, terms) or nearest(bare.rpartition(" ")[0], terms):
            message = f"the glossary has no keyword `{bare}`"
            return Fault("unknown-keyword", message, f"Did you mean `{near}`?", mark=f"{{{name}}}")
        return unknown_name(name, self._theme.icons.names, "icon or keyword" if terms else "icon")

    def _manner(self, attributes: Attributes) -> tuple[Manner, list[Fault]]:
        if attributes not in self._manners:
            values: dict[str, Any] = {}
            faults = []
            for name, value in attributes:
                try:
                    values |= self._setting(_CALLED.get(name, name), value)
                except BadValueError as error:
                    message = f"`{brief(name)}` should be {error}, but it is `{brief(value)}`"
                    faults.append(Fault("bad-value", message, error.hint, mark=value))
                except KeyError:
                    message = f"a span cannot set `{brief(name)}`, so that is left out"
                    hint = "It takes `color`, `font`, and `class` for one of the theme's `styles`."
                    faults.append(Fault("bad-markup", message, hint, mark=name, severity="warning"))
            self._manners[attributes] = Manner(**values), faults
        return self._manners[attributes]

    def _setting(self, name: str, value: str) -> dict[str, Any]:
        theme = self._theme
        if name == "class" and value not in theme.styles:
            raise BadValueError("a style of the theme", suggest(value, theme.styles))
        if name == "class":
            given = {key: str(each) for key, each in theme.styles[value].value.items() if key in _IN_A_STYLE}
            # One that is worked out for each card has no value here.
            fixed = [self._setting(key, each) for key, each in given.items() if not is_template(each)]
            return {key: each for setting in fixed for key, each in setting.items()}
        if name not in _IN_A_STYLE:
            raise KeyError(name)
        return {
            name: theme.ink(value)
            if name == "color"
            else theme.family(value)
            if name == "font"
            else value.lower() == "true"
        }


def _unknown_tags(text: str, spans: list[Span]) -> list[Fault]:
    """One that is closed was surely meant as a tag, where `<fire>` may be meant as it stands."""
    printed = "".join(span.text for span in spans)
    if not (tag := next((each for each in _CLOSING.finditer(text) if each[0] in printed), None)):
        return []
    message = f"`<{tag[1]}>` is not a tag that a card can have, so it prints as typed"
    hint = "There are b, i, span, br, p, ul, ol and li. If it is meant, put a backslash before each `<`."
    return [Fault("bad-markup", message, hint, mark=tag[0], severity="warning")]


def unknown_name(name: str, known: Sequence[str], noun: str = "icon") -> Fault:
    usual = "`playpress list --icons` shows them all. If the braces are meant, put a backslash before them."
    message = f"there is no {noun} called `{brief(name)}`, so `{{{brief(name)}}}` prints as typed"
    return Fault("unknown-icon", message, suggest(brief(name), known, usual), mark=f"{{{name}}}", severity="warning")
