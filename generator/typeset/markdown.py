"""A rulebook's source, Markdown with Jinja2, as a list of passages for its layout's blocks to set."""

from __future__ import annotations

import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import unquote

from jinja2 import Template, TemplateSyntaxError
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from generator import limits
from generator.diagnostics import LimitError
from generator.read.bundled import CONTENT
from generator.read.source import Source
from generator.read.translations import RULEBOOK, Translations
from generator.typeset.allowance import Allowance, PastLimitError, past_limit, spend
from generator.typeset.expressions import Scope, template_error
from generator.typeset.faults import Fault, LayoutError
from generator.typeset.literals import rewritten
from generator.typeset.markdown_html import EndlessCommentError, as_markdown, without_unprinted
from generator.typeset.markup import Span, Styled, as_typed
from generator.typeset.sandbox import Sandbox, printable

_LABEL = re.compile(r"\[!([A-Za-z_]+)\]\s*")
_TERM = "#"
"""Where a link leads when it marks a term for the index."""
_HEADINGS = {1: "chapter", 2: "section"}
_LISTS = ("bullet_list", "ordered_list")
_TAG = re.compile(
    r"<(?P<closes>/?)(?:(?P<br>br)|(?P<bold>b|strong|kbd|code|mark)|(?P<italic>i|em|u|ins|cite)"
    r"|span|font|small|big|su[bp]|abbr)(?:\s[^<>]*)?/?>",
    re.IGNORECASE,
)
"""Any other, such as `<fire>`, prints as it is typed."""
_WIDEST_DIAGRAM = 110
_IN_A_ROW, _LONGEST_LABEL = 4, 80
_BRACES = "To print `{{` or `{%`, put the words between `{% raw %}` and `{% endraw %}`."
_APART = "\0"
"""After a brace that is only a brace. Spans are parted there, so that no icon is looked for. No Markdown holds one."""
PICTURES = "pictures"

Symbols = Callable[[str], Sequence[Span]]
"""What a name in braces prints as, if anything."""


class Picture(NamedTuple):
    name: str
    """That of a file, a figure or a card."""
    caption: Styled
    title: str
    is_thumbnail: bool = False
    """Whether it is one of a list of components."""


class Passage(NamedTuple):
    block: str
    """The name of the layout's block that sets it."""
    values: Scope
    text: str
    """A stretch of it to look for in the source, should it have a fault."""
    lost: str = ""
    """A row of a table that Markdown would cut short."""
    terms: tuple[str, ...] = ()
    """What the index lists it under."""
    pictures: tuple[Picture, ...] = ()


def _as_text(value: Any) -> str:
    """What Jinja2 puts in is text, never Markdown: each mark becomes a character reference."""
    text, marks = re.subn(r"[^\w ]|_", lambda mark: f"&#{ord(mark[0])};", str(printable(value)))
    spend(marks / 10)
    return text


def _template(text: str, metered: bool) -> Template:
    jinja = Sandbox(metered, _as_text)
    return jinja.from_string(jinja.prepared(jinja.parse(text)))


_bundled_template = lru_cache(maxsize=4)(_template)
"""A game's rulebook is set again for each pack that may alter it."""


def _rendered(source: Source, scope: Scope, translations: Translations) -> str:
    _check_length(len(source.text), source)
    try:
        text = without_unprinted(source.text)
    except EndlessCommentError as error:
        place = source.place_at(error.args[0], len("<!--"))
        raise LayoutError(Fault("bad-value", "this comment never ends", "End it with `-->`.", place)) from None
    if translations:
        text = rewritten(text, lambda passage, *_: translations.of(RULEBOOK, passage), is_markdown=True)
    try:
        with Allowance():
            is_own = not source.path.is_relative_to(CONTENT)
            markdown = (_template if is_own else _bundled_template)(text, is_own).render(scope)
    except Exception as error:
        # A designer's expression can fail in any way that Python can.
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "<template>"]
        line = error.lineno if isinstance(error, TemplateSyntaxError) else (lines[-1] if lines else 1) or 1
        fault = template_error(error, source.place(line), scope).fault
        hint = fault.hint if "Did you mean" in (fault.hint or "") else f"{_BRACES} {fault.hint or ''}".strip()
        raise LayoutError(fault._replace(hint=hint)) from None
    _check_length(len(markdown), source)
    return markdown


def _check_length(characters: int, source: Source) -> None:
    if characters > limits.RULEBOOK_CHARACTERS:
        message = f"this rulebook is past the limit of {limits.RULEBOOK_CHARACTERS:,} characters"
        raise LimitError.at(source.place(1), message, "Shorten it, or look for a loop that repeats too often.")


def _parsed(markdown: str, source: Source) -> list[Token]:
    """Past its own limit of nesting the parser drops the rest without a word, so ours is just short of that."""
    parser = MarkdownIt("commonmark", {"maxNesting": limits.MARKDOWN_NESTING + 2}).enable("table")
    # Unjoined, `\{` can be told from `{`.
    parser.disable(["html_block", "text_join"])
    # An address is printed for someone to type, so its letters are not turned into codes.
    parser.normalizeLink = str  # type: ignore[method-assign, assignment]
    parser.core.ruler.before("inline", "blocks", lambda state: _check_blocks(state.tokens, source))
    for rules in (parser.block.ruler, parser.inline.ruler):
        rules.before(rules.get_all_rules()[0], "steps", _pay_a_step)
    try:
        with Allowance():
            tokens = parser.parse(markdown)
    except PastLimitError as limit:
        raise past_limit(limit, source.place(1)) from None
    inner = [each for token in tokens for each in token.children or ()]
    # One address can stand for any number of links, and is printed at each.
    _check_length(len(markdown) + sum(len(str(value)) for each in inner for value in each.attrs.values()), source)
    _check_blocks(tokens, source)
    return tokens


def _pay_a_step(*_: Any) -> bool:
    """As the first of the parser's rules, this is tried wherever any other is."""
    spend(2.5)
    return False


def _check_blocks(tokens: Sequence[Token], source: Source) -> None:
    for token in tokens:
        if max(each.level for each in (token, *(token.children or ()))) > limits.MARKDOWN_NESTING:
            place = source.place(min(token.map[0] + 1 if token.map else 1, len(source.lines)))
            raise LimitError.at(place, f"this is nested deeper than the limit of {limits.MARKDOWN_NESTING} levels")
    if sum(token.type in ("inline", "hr", "list_item_open", "fence") for token in tokens) > limits.PASSAGES:
        message = f"this rulebook is past the limit of {limits.PASSAGES:,} paragraphs, items and cells"
        raise LimitError.at(source.place(1), message)


def read_rulebook(source: Source, scope: Scope, translations: Translations, symbols: Symbols) -> list[Passage]:
    markdown = as_markdown(_rendered(source, scope, translations))
    tokens = _parsed(markdown, source)
    _take_symbols(tokens, symbols)
    return list(_passages(_without_own_contents(SyntaxTreeNode(tokens).children), markdown.split("\n"), 0))


def _take_symbols(tokens: Sequence[Token], symbols: Symbols) -> None:
    """Each text gains its spans. On GitHub an icon has to be written as an image among the words."""
    for before, line in pairwise(tokens):
        inner = line.children or []
        is_among_words = before.tag in ("td", "th") or any(e.type == "text" and e.content.strip() for e in inner)
        for index, each in enumerate(inner):
            path = PurePosixPath(str(each.attrs.get("src", "")).lower())
            if is_among_words and "icons" in path.parts and symbols(path.stem):
                inner[index] = each = Token("text", "", 0, content=f"{{{path.stem}}}")
            if each.type == "text" and "{" in each.content:
                parts = enumerate(re.split(r"(\{[^{}]+\})", each.content))
                each.meta["spans"] = [
                    s for n, part in parts if part for s in (n % 2 and symbols(part[1:-1])) or [Span(part)]
                ]


def _without_own_contents(nodes: Sequence[SyntaxTreeNode]) -> list[SyntaxTreeNode]:
    """A list of nothing but links to headings, with the heading that has only it. The book has its own, with pages."""

    def is_contents(node: SyntaxTreeNode) -> bool:
        lines = [each.children for each in node.walk() if each.type == "inline"] if node.type in _LISTS else []
        parts = [each for line in lines for each in line if each.type != "text" or each.content.strip()]
        return len(parts) > 1 and all(re.fullmatch("#.+", str(each.attrs.get("href", ""))) for each in parts)

    gone = set()
    for at in (at for at, node in enumerate(nodes) if is_contents(node)):
        is_alone = at > 1 and all(each.type in ("heading", "hr") for each in (nodes[at - 1], *nodes[at + 1 : at + 2]))
        gone |= {at, at - is_alone}
    return [node for at, node in enumerate(nodes) if at not in gone]


def _passages(nodes: Sequence[SyntaxTreeNode], lines: list[str], depth: int) -> Iterator[Passage]:
    for node in nodes:
        if node.type == "bullet_list" and all(shown := [_thumbnail(item) for item in node.children]):
            for row in (tuple(filter(None, shown[at : at + _IN_A_ROW])) for at in range(0, len(shown), _IN_A_ROW)):
                yield Passage(PICTURES, {"depth": depth}, row[0].name, pictures=row)
        elif node.type in _LISTS:
            yield from _items(node, lines, depth)
        else:
            yield from _with_pictures(_block(node, lines), node, depth)


def _thumbnail(item: SyntaxTreeNode) -> Picture | None:
    """Of an item that is a picture and then a few words, which become its caption."""
    if [each.type for each in item.children] != ["paragraph"] or _terms(item):
        return None
    line = item.children[0].children[0]
    if [each for each in line.walk() if each.type == "image"] != line.children[:1] or not line.children:
        return None
    spans = _styled(line, captions=False).spans
    if not 0 < len(str(Styled(spans))) <= _LONGEST_LABEL:
        return None
    caption = Styled((spans[0]._replace(text=spans[0].text.lstrip()), *spans[1:]))
    return _picture(line.children[0])._replace(caption=caption, is_thumbnail=True)


def _picture(image: SyntaxTreeNode) -> Picture:
    return Picture(unquote(str(image.attrs["src"])), _styled(image), str(image.attrs.get("title", "")))


def _block(node: SyntaxTreeNode, lines: list[str]) -> Passage:
    match node.type:
        case "heading":
            return heading(_styled(node), int(node.tag[1]))
        case "blockquote":
            return _quote(_styled(node))
        case "table":
            return _table([row for part in node.children for row in part.children], lines)
        case "fence" | "code_block":
            return _code(node.content.rstrip("\n").expandtabs(4))
        case "hr":
            return Passage("break", {}, "---")
    return _passage("paragraph", _styled(node))


def heading(text: Styled, level: int) -> Passage:
    return _passage(_HEADINGS.get(level, "subsection"), text, level=level)


def _with_pictures(passage: Passage, node: SyntaxTreeNode, depth: int) -> Iterator[Passage]:
    """An image among words leaves its caption there, and is shown below them."""
    images = [each for each in node.walk() if each.type == "image"]
    has_words = bool(images) and any(span.text.strip() for span in _spans(node, Span(""), captions=False))
    if has_words or (passage.block != "paragraph" or (not images and passage.text)):
        passage.values["depth"] = depth
        yield passage._replace(terms=_terms(node))
    if images:
        pictures = list(map(_picture, images))
        yield Passage(PICTURES, {"depth": depth}, pictures[0].name, pictures=tuple(dict.fromkeys(pictures)))


def _terms(node: SyntaxTreeNode) -> tuple[str, ...]:
    """`[armor](#)` is listed as it reads, and `[falls](# "Knock-out")` under its title."""
    links = (each for each in node.walk() if each.type == "link" and each.attrs["href"] == _TERM)
    return tuple(filter(None, (str(link.attrs.get("title") or _styled(link)) for link in links)))


def _passage(block: str, text: Styled, **values: Any) -> Passage:
    return Passage(block, {"text": text, **values}, str(text))


def _number(item: SyntaxTreeNode, index: int) -> int | None:
    return int(item.parent.attrs.get("start", 1)) + index if item.parent and item.parent.type == _LISTS[1] else None


def _items(node: SyntaxTreeNode, lines: list[str], depth: int) -> Iterator[Passage]:
    for index, item in enumerate(node.children):
        lead = item.children[:1] if item.children and item.children[0].type == "paragraph" else []
        passage = _passage("item", _styled(*lead), number=_number(item, index), depth=depth)
        yield from _with_pictures(passage, lead[0], depth) if lead else [passage]
        yield from _passages(item.children[len(lead) :], lines, depth + 1)


def _quote(text: Styled) -> Passage:
    """`> [!HOUSE] ...` is set by the block `house`, and a plain quotation by `note`."""
    label = _LABEL.match(text.spans[0].text) if text.spans else None
    if not label:
        return _passage("note", text, label=None)
    rest = Styled((text.spans[0]._replace(text=text.spans[0].text[label.end() :]), *text.spans[1:]))
    return _passage(label[1].lower(), rest, label=label[1].lower())


def _code(text: str) -> Passage:
    """No bundled font has letters of one width, so a diagram is placed a word or a sign at a time."""
    lines = text.split("\n")
    columns = max(map(len, lines))
    is_diagram = columns <= _WIDEST_DIAGRAM and re.search(r"  |^ |[|+─│]", text, re.MULTILINE)
    rows = [tuple((each.start(), as_typed(each[0])) for each in re.finditer(r"\w+|\S", line)) for line in lines]
    return Passage(
        "code", {"text": as_typed(text), "rows": tuple(rows) if is_diagram else (), "columns": columns}, text
    )


def _table(nodes: list[SyntaxTreeNode], lines: list[str]) -> Passage:
    """Columns share the width by the root of their length, which keeps short ones readable."""
    rows = [[_styled(cell) for cell in row.children] for row in nodes]
    written = [lines[row.map[0]].strip().lstrip("> ").strip("|").rstrip("| ") for row in nodes if row.map]
    lost = next((line for line in written if len(re.split(r"(?<!\\)\|", line)) > len(rows[0])), "")
    weights = [min(max(6, *(len(str(cell)) for cell in column)), 80) ** 0.7 for column in zip(*rows, strict=True)]
    aligns = [str(cell.attrs.get("style", "start")).removeprefix("text-align:") for cell in nodes[0].children]
    head, *body = [tuple(map(Cell, row, weights, aligns)) for row in rows]
    return Passage("table", {"head": head, "rows": tuple(body)}, str(head[0].text), lost)


class Cell(NamedTuple):
    text: Styled
    weight: float
    align: str


def _styled(*nodes: SyntaxTreeNode, captions: bool = True) -> Styled:
    spans: list[Span] = []
    for span in (span for node in nodes for span in _spans(node, Span(""), captions)):
        if spans and spans[-1][1:] == span[1:] and not span.pip:
            span = span._replace(text=re.sub("\n ", "\n", spans.pop().text + span.text))
        spans.append(span)
    spans = [each._replace(text=part) for each in spans for part in each.text.split(_APART) if part]
    return Styled(tuple(spans) if any(each.text.strip() for each in spans) else ())


def _own_spans(node: SyntaxTreeNode, look: Span) -> Iterator[Span]:
    if node.type in ("softbreak", "hardbreak"):
        yield look._replace(text=" " if node.type == "softbreak" else "\n")
    elif node.type == "text" and "spans" in node.meta:
        yield from (each._replace(bold=each.bold or look.bold, italic=look.italic) for each in node.meta["spans"])
    elif not node.children and (text := node.content.replace("\t", " ")):
        text = text.replace("{", "{" + _APART) if node.type == "code_inline" or node.markup == "\\{" else text
        yield look._replace(text=text.rstrip("\n") or text, bold=look.bold or node.type == "code_inline")


def _spans(node: SyntaxTreeNode, look: Span, captions: bool = True) -> Iterator[Span]:
    if node.type == "image" and not captions:
        return
    yield from _own_spans(node, look)
    within = look._replace(bold=look.bold or node.type == "strong", italic=look.italic or node.type == "em")
    inside, has_words = within, False
    for index, inner in enumerate(node.children):
        if index and inner.block:
            yield look._replace(text="\n")
        if inner.type == "list_item":
            yield look._replace(text="• " if (number := _number(inner, index)) is None else f"{number}. ")
        if not (tag := _TAG.fullmatch(inner.content) if inner.type == "html_inline" else None):
            spans = list(_spans(inner, inside, captions))
            has_words |= bool(spans)
            yield from spans
        elif tag["br"]:
            yield inside._replace(text="\n")
        elif tag["bold"]:
            inside = inside._replace(bold=within.bold or not tag["closes"])
        elif tag["italic"]:
            inside = inside._replace(italic=within.italic or not tag["closes"])
    address = str(node.attrs["href"]) if node.type == "link" and node.markup != "autolink" else _TERM
    if has_words and not address.startswith(_TERM) and address != node.children[0].content:
        # Paper cannot be clicked.
        yield look._replace(text=f" ({address})")
