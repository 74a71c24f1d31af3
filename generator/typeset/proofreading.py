"""Whether a translation keeps the blanks of its source, and has sound markup."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from generator.diagnostics import Report, brief, listed, suggest
from generator.read.model import make_id
from generator.read.plurals import LANGUAGE, numbers_by_form
from generator.read.translations import NAMES, Syntax, Text, Translation, Translations
from generator.typeset.blame import marked
from generator.typeset.faults import Fault
from generator.typeset.literals import as_markdown
from generator.typeset.markup import parse_markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_BRACED = re.compile(r"(?<![{\\])\{([^{}\n\\]+)\}")
_LEFT_OVER = re.compile(r"\*\*+|(?<![\w*])\*(?=[^\s*])|(?<=[^\s*])\*(?![\w*])|\] ?\(#?|!\[")
"""Marks that found no partner. A star within a word, or between spaces, is meant as a star."""
_FILLED = (Syntax.PHRASE, Syntax.LAYOUT, Syntax.MARKDOWN)


class Proofreader:
    def __init__(
        self, icons: Container[str], rules: Mapping[str, Any], report: Report, *, has_keywords: bool = False
    ) -> None:
        """A translation may name a keyword in either language, so a card's braces are checked as it is set."""
        self._has_keywords = has_keywords
        self.icons, self.rules, self._report = icons, rules, report

    def passes(self, text: Text, translation: Translation) -> bool:
        found = []
        for path, written in translation.origin.texts():
            numbers = numbers_by_form(translation.value[LANGUAGE]).get(str(path[0]), []) if path else []
            faults = [*self._blank_faults(text, written, numbers), *_markup_faults(text, written)]
            # `other` may be only a stand-in for numbers that are not whole.
            found += [(translation.origin.at(*path), fault) for fault in faults if numbers or not path]
        for origin, fault in found:
            self._report.error(fault.code, marked(origin, fault.mark), fault.message, fault.hint)
        return not found

    def blanks_of(self, text: Text, source: str) -> list[str]:
        """A name that is both a blank and an icon is a blank, as in a phrase."""
        names = dict.fromkeys(_BRACED.findall(source)) if text.syntax in _FILLED else {}
        return [name for name in names if name in text.blanks or name in self.rules or name not in self.icons]

    def _blank_faults(self, text: Text, written: str, numbers: list[int]) -> Iterator[Fault]:
        """`numbers` are those that take this plural form."""
        _, source, plural = text.key
        known = _BRACED.findall(f"{source} {plural}")
        allowed = {*known, *(self.rules if text.syntax is Syntax.PHRASE else ()), *["n"] * text.counts}
        unknown = parse_markup(written, self.icons, text.syntax is Syntax.DECK)[1] if "{" in written else []
        wrong = [name for name in dict.fromkeys(unknown) if name not in allowed]
        wrong = [] if self._has_keywords and text.syntax is Syntax.DECK else wrong
        for name in wrong:
            message = f"`{{{brief(name)}}}` is neither a blank of this text nor an icon"
            hint = suggest(name, known) or "`playpress list --icons` shows the icons."
            yield Fault("wrong-blank", message, hint, mark=f"{{{name}}}")
        needed = self.blanks_of(text, plural)
        if numbers and len([number for number in numbers if number]) <= 1:
            # A form for just one number may spell it out.
            needed = [name for name in needed if name != "n" and f"{{{name}}}" in source]
        if not wrong and (lost := [f"`{{{name}}}`" for name in needed if f"{{{name}}}" not in written]):
            form = f"the form for {', '.join(map(str, numbers[:3]))}" if numbers else "this translation"
            message = f"{form} has no {listed(lost, 'or')}, so what belongs there would not be printed"
            yield Fault("wrong-blank", message, f"Keep each blank of “{brief(plural, 200)}” as it is.")

    def warn_of_twins(self, translations: Translations) -> None:
        """Two flags or treasures with one name would be one to the players."""
        seen: dict[str, str] = {}
        for key, each in ((key, each) for key, each in translations.items() if key.context == NAMES):
            other = seen.setdefault(each.value.casefold(), key.source)
            shorter, longer = sorted(map(make_id, (other, key.source)), key=len)
            if shorter not in longer:
                message = f"`{other}` and `{key.source}` are both “{each.value}”, so players may confuse them"
                self._report.warning("same-translation", each.origin.place(), message, "Reword one of them.")


def _markup_faults(text: Text, written: str) -> Iterator[Fault]:
    if len(written) > text.longest:
        yield Fault("bad-value", f"this translation is past the limit of {text.longest:,} characters")
    elif strays := [each for each in _strays(written, text) if each not in _strays(text.key.plural, text)]:
        hint = "Close each `**`, `*`, `{icon}` and `[word](#)`, with no space just inside it. `\\*` prints a star."
        is_address = strays[0].startswith("](") and len(strays[0]) > 3
        message = "a translation cannot add a link or an image" if is_address else f"this `{strays[0]}` has no partner"
        yield Fault("bad-markup", message, hint, mark=strays[0])


@cache
def _markdown() -> MarkdownIt:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False})


def _strays(written: str, text: Text) -> list[str]:
    """Marks that would be printed as they are, and the addresses of links and images."""
    bare = _BRACED.sub("0", re.sub(r"\\[*{}\[\]]|\{\{|\}\}", "0", written))
    if not re.search(r"[*{}\[\]<&]", bare):
        return []
    braces = [each for each in "{}" if bare.count(each) > bare.count("{}".replace(each, ""))]
    if text.syntax is not Syntax.MARKDOWN:
        spans = parse_markup(bare, (), text.syntax is Syntax.DECK)[0]
        return braces + [each for each in _LEFT_OVER.findall("0".join(span.text for span in spans)) if "*" in each]
    tokens = _markdown().parseInline(as_markdown(bare))[0].children or []
    links = [f"]({each.attrs.get('href', each.attrs.get('src'))}" for each in tokens if each.attrs]
    printed = "0".join(each.content for each in tokens if each.type == "text")
    return braces + [each for each in links if each != "](#"] + _LEFT_OVER.findall(printed)
