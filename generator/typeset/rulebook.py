"""A game's rulebook, from its Markdown source and the pack's ruleset."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING

from generator.diagnostics import Place, brief, suggest
from generator.read.discovery import admit, named_file
from generator.read.glossary import glossary
from generator.read.model import Pack, make_id
from generator.read.source import Source, read_source
from generator.typeset.book import FURNITURE, Binder, Part
from generator.typeset.element import Element
from generator.typeset.expressions import Constants, Scope
from generator.typeset.face import Book, Piece
from generator.typeset.faults import LayoutError
from generator.typeset.images import ImageError, ImageFile
from generator.typeset.inventory import facts_of, inventory
from generator.typeset.library import Layout
from generator.typeset.markup import Span, Styled, parse_markup
from generator.typeset.showcase import color_of, samples, shown_of
from generator.typeset.shown import Shown
from generator.typeset.typesetter import FIGURES, RULEBOOK, Typesetter
from generator.typeset.units import MM

if TYPE_CHECKING:
    from generator.typeset.markdown import Passage, Picture, Symbols

_FILE = re.compile(r"\.[A-Za-z]{3,4}$")
_ADDRESS = re.compile(r"(?:[a-z][a-z0-9+.-]+:)?//|data:", re.IGNORECASE)
_OF_THE_BOX = re.compile(r"\b(components?|in the box|(game|box) contents?|materials?)\b|^\W*contents$", re.IGNORECASE)
_BOX, _GLOSSARY, _SET_UP = "figure-box", "figure-glossary", "figure-table"
_THUMBNAIL = 25
_PIXEL = 25.4 / 96
"""In millimetres, as a browser has it."""


def set_rulebook(typesetter: Typesetter) -> tuple[Book, Piece] | None:
    """Set once, although it is needed both to see whether a pack alters it and to print it."""
    if RULEBOOK not in typesetter.books:
        typesetter.books[RULEBOOK] = _set(typesetter)
    return typesetter.books[RULEBOOK]


def _set(typesetter: Typesetter) -> tuple[Book, Piece] | None:
    from generator.typeset.markdown import read_rulebook

    pack, report = typesetter.pack, typesetter.report
    path = pack.rulebook
    assert path
    source = read_source(path, report, pack.folders[path.parent]) if admit(path, path.parent, report) else None
    layout = typesetter.book_layout(RULEBOOK)
    if source is None or layout is None:
        return None
    scope, marked = _scope(typesetter), partial(typesetter.wording.marked, RULEBOOK)
    try:
        passages = read_rulebook(source, {**scope, "_": marked}, pack.translations, _symbols(pack, layout))
    except LayoutError as error:
        typesetter.tell([error.fault], None)
        return None
    editor = _Editor(typesetter, layout, source)
    passages = [each for passage in passages for each in editor.with_pictures(passage)]
    if _is_own_game(pack):
        passages = editor.with_box(_under_cover(passages, scope))
    passages = [each for each in editor.with_glossary(passages) if editor.is_usable(each)]
    blocks = ["", *(passage.block for passage in passages), "", ""]
    parts = [
        Part(
            editor.elements(each.block) or (),
            {**scope, **each.values, "leads": _leads(*blocks[index : index + 4]), "indexed": bool(each.terms)},
            each.terms,
        )
        for index, each in enumerate(passages)
    ]
    book, _, faults, _ = Binder(layout, scope, typesetter.on_step).bind(parts, covers=True)
    for owner, fault in faults:
        passage = passages[owner] if owner != FURNITURE else None
        tables = pack.tables.values() if passage and passage.block == _GLOSSARY else ()
        is_quoted = passage or (fault.text and fault.text in source.text)
        place = _place_of(passage or fault.text or "", source, fault.mark) if is_quoted else None
        rows = (row for table in tables for row in table.records.values())
        typesetter.tell([fault], next((e for e in rows if fault.mark and fault.mark in str(e.fields)), None), place)
    piece = Piece(RULEBOOK, RULEBOOK, 1, {}, book.pages, pages=(1,))
    return typesetter.finished(book, [piece], (), layout)[0], piece


def _symbols(pack: Pack, layout: Layout) -> Symbols:
    """Beside decks of its own, a rulebook has their pips too."""

    def symbols(name: str) -> list[Span]:
        if name in layout.theme.icons:
            return [Span(f"{{{name}}}")]
        spans = parse_markup(f"{{{name}}}", (), in_deck=True)[0] if pack.decks else []
        return spans if all(each.pip for each in spans) else []

    return symbols


def _is_own_game(pack: Pack) -> bool:
    """A game that has a rulebook has its own cover and list of pieces too."""
    return pack.bundled.rulebook is None


def _scope(typesetter: Typesetter) -> Scope:
    pack, box = typesetter.pack, inventory(typesetter)

    @cache
    def stacks() -> tuple[Scope, ...]:
        titles = pack.words["kinds"]
        return tuple(
            Constants(
                {
                    **each._asdict(),
                    "title": titles[kind],
                    "pieces": samples(typesetter.records(kind).values(), 5, typesetter),
                }
            )
            for kind, each in box.items()
            if each.copies and not each.on_request
        )

    terms = (
        Constants({"term": _as_in_a_deck(e.term, typesetter), "reminder": _as_in_a_deck(e.reminder, typesetter)})
        for e in glossary(pack)
    )
    scope = {**typesetter.book_scope, "box": box, "stacks": stacks, "glossary": tuple(terms)}
    if not _is_own_game(pack):
        return {**scope, "book_color": "accent"}
    # The cover shows cards, and the largest deck's first.
    decks = sorted(stacks(), key=lambda e: (not all(30 < p.width < 130 for p in e["pieces"]), -e["different"]))
    cards = [
        each for deck in decks[:3] for each in deck["pieces"][: 5 if len(decks) == 1 else 3 if deck is decks[0] else 2]
    ]
    cards = [each for each in cards if each.width > 30] or cards
    color = color_of(decks[0]["pieces"] if decks else (), typesetter)
    cover = {"title": pack.name, "tagline": None, "cover_art": None, "cover_pieces": tuple(cards[:5])}
    return {**scope, **cover, "book_color": color, "facts": facts_of(pack, typesetter.wording)}


def _as_in_a_deck(text: str, typesetter: Typesetter) -> Styled:
    return Styled(tuple(parse_markup(text, typesetter.theme.vocabulary, in_deck=True)[0]))


def set_up_figure(typesetter: Typesetter) -> list[Part]:
    """The rulebook's picture of the table, or else one of the pieces."""
    layout = typesetter.book_layout(RULEBOOK)
    if not (layout and _SET_UP in layout.blocks):
        layout = typesetter.book_layout(FIGURES) if _is_own_game(typesetter.pack) else None
    elements = layout and (layout.blocks.get(_SET_UP) or layout.blocks.get(_BOX))
    return [Part(elements, {**_scope(typesetter), "text": ""})] if elements else []


def _under_cover(passages: list[Passage], scope: Scope) -> list[Passage]:
    """An opening heading above all others is the title. It goes on the cover, with its picture and line in italics."""
    from generator.typeset.markdown import heading

    levels = [each.values["level"] for each in passages if "level" in each.values]
    at = next((at for at, each in enumerate(passages) if each.block != "image"), 0)
    opens = passages and passages[at].values.get("level") == 1 and levels.count(1) == 1
    if opens and (levels[1:] or make_id(scope["title"]) in make_id(passages[at].text)):
        title, levels = passages.pop(at).values["text"], levels[1:]
        # `Rules` is no name for a cover.
        is_name = make_id(str(title)) not in ("rules", "rulebook", "rule-book", "how-to-play", "game-rules")
        scope["title"] = title if is_name else scope["title"]
        for first in passages[:2]:
            text = first.values.get("text", "")
            if first.block == "image" and not scope["cover_art"] and not first.values["is_small"]:
                scope["cover_art"] = passages.pop(0).values["art"]
            elif first.block in ("paragraph", "note") and len(str(text)) < 120 and all(e.italic for e in text.spans):
                scope["tagline"] = str(passages.pop(0).values["text"])
            else:
                break
    above = min(levels, default=1) - 1
    return [
        heading(each.values["text"], each.values["level"] - above)._replace(terms=each.terms)
        if "level" in each.values
        else each
        for each in passages
    ]


def _leads(before: str, block: str, after: str, then: str) -> bool:
    """Whether it stays with what follows: it introduces a list, table or figure, or would leave one item alone."""
    if block == "item":
        return after in ("image", "pictures") or (after == "item" and (before != "item" or then != "item"))
    return after in ("item", "table", "code") or (before == "section" and after.startswith("figure-"))


class _Editor:
    """Finds what the passages name, and adds those that a designer need not write."""

    def __init__(self, typesetter: Typesetter, layout: Layout, source: Source) -> None:
        self._typesetter, self._layout, self._source, self._report = typesetter, layout, source, typesetter.report
        self._words = typesetter.pack.words["manual"]

    def elements(self, block: str) -> Sequence[Element] | None:
        """What a rulebook's layout lacks is taken from the one that all books share."""
        if block in self._layout.blocks:
            return self._layout.blocks[block]
        shared = self._typesetter.book_layout(FIGURES)
        return shared.blocks.get("callout" if block in self._words["labels"] else block) if shared else ()

    def is_usable(self, passage: Passage) -> bool:
        if passage.lost:
            message = "this row has more cells than the table has columns, and the last would be lost"
            self._report.error("bad-value", _place_of(passage.lost, self._source), message, "Add a column.")
        if self.elements(passage.block) is None:
            message = f"the rulebook's layout has no block called `{passage.block}`"
            hint = suggest(passage.block, [*self._layout.blocks, *self._words["labels"]], "Write `[!NOTE]`.")
            self._report.error("unknown-block", _place_of(passage, self._source), message, hint)
        return self.elements(passage.block) is not None

    def with_pictures(self, passage: Passage) -> Iterator[Passage]:
        """A layout's figure has a passage to itself. Images and pieces stand in rows."""
        row: list[Scope] = []
        for picture in passage.pictures:
            block = f"figure-{picture.name}"
            if block in self._layout.blocks or block in (_BOX, _GLOSSARY):
                yield passage._replace(block=block, values={"text": picture.caption}, text=f"({picture.name})")
            else:
                row += self._found(picture)
        if len(row) == 1 and row[0]["art"]:
            yield passage._replace(block="image", values={**passage.values, **row[0]})
        elif row or not passage.pictures:
            yield passage._replace(values={**passage.values, "pictures": tuple(map(Constants, row))})

    def _found(self, picture: Picture) -> list[Scope]:
        name, folder = picture.name, self._source.path.parent
        place = _place_of(name, self._source, next((e for e in (f"]({name}", name) if e in self._source.text), ""))
        if _ADDRESS.match(name):
            hint = "Save it in the pack's folder, and name that file."
            self._report.warning("skipped-file", place, "this picture is on the web, so it is not printed", hint)
            return []
        pieces = self._pieces(name)
        if pieces is not None:
            caption = picture.caption if len(pieces) == 1 else ""
            row = [{"art": None, "piece": e, "wide": e.width, "tall": e.height, "text": caption} for e in pieces]
            return [{**each, "group_text": "" if caption else picture.caption} for each in row]
        if not _FILE.search(name := name.removesuffix("?raw=true").lstrip("/")):
            pack, figures = self._typesetter.pack, (e[7:] for e in self._layout.blocks if e.startswith("figure-"))
            known = [*figures, "box", "glossary", *pack.records, *(id for own in pack.records.values() for id in own)]
            message = f"there is no figure, card or kind called `{brief(name)}`"
            self._report.error("unknown-block", place, message, suggest(name, known, "`playpress list` shows the ids."))
        elif path := named_file(name, folder, place, folder, self._report):
            file = ImageFile(path, name)
            return [
                {"art": file, "piece": None, "text": picture.caption, "group_text": "", **self._size(file, picture)}
            ]
        return []

    def _size(self, file: ImageFile, picture: Picture) -> Scope:
        """In millimetres: as its `width` asks, or else as large as stays sharp."""
        try:
            art = self._layout.theme.art(file)
        except ImageError:
            # Its block reports it.
            return {"wide": 40, "tall": 40, "is_small": True}
        asked = re.fullmatch(r"width=([1-9][0-9]{0,3})(px|%)?", picture.title)
        wide = art.width / MM if art.is_vector else art.width * 25.4 / 151
        if asked:
            wide = min(int(asked[1]) * (1.5 if asked[2] == "%" else _PIXEL), 1000 if art.is_vector else wide)
        elif picture.is_thumbnail:
            wide = min(wide, _THUMBNAIL, _THUMBNAIL * art.width / art.height)
        return {"wide": wide, "tall": wide * art.height / art.width, "is_small": wide < 40}

    def _pieces(self, name: str) -> Sequence[Shown] | None:
        """A card by its title or id, as `KIND/ID` too, or a few of a kind. `#back` turns them over."""
        typesetter, wanted = self._typesetter, name.removesuffix("#back")
        kind, _, id = wanted.rpartition("/")
        pack = typesetter.pack
        found = next(filter(None, (pack.find(e, id) for e in pack.records if make_id(kind) in ("", e) and id)), None)
        if found:
            pieces = list(filter(None, [shown_of(found, typesetter)]))
        elif make_id(wanted) in pack.records:
            pieces = list(samples(pack.records[make_id(wanted)].values(), 3 if wanted == name else 1, typesetter))
        else:
            return None
        pieces = pieces if wanted == name else [each.back for each in pieces if each.back]
        if not pieces and not self._report.failed:
            message = f"`{brief(wanted)}` has no {'face' if wanted == name else 'back'} to show"
            self._report.error("bad-value", _place_of(name, self._source, name), message)
        return pieces

    def with_box(self, passages: list[Passage]) -> list[Passage]:
        """Under a heading such as `Components`, or else before the first chapter."""
        headings = [at for at, each in enumerate(passages) if "level" in each.values]
        at = next((at for at in headings if _OF_THE_BOX.search(passages[at].text)), None)
        return self._adding(_BOX, passages, at, headings[0] if headings else len(passages))

    def with_glossary(self, passages: list[Passage]) -> list[Passage]:
        names = ("glossary", "keywords", make_id(self._words["glossary"]))
        at = next((at for at, e in enumerate(passages) if "level" in e.values and make_id(e.text) in names), None)
        return self._adding(_GLOSSARY, passages, at, len(passages)) if glossary(self._typesetter.pack) else passages

    def _adding(self, block: str, passages: list[Passage], under: int | None, otherwise: int) -> list[Passage]:
        from generator.typeset.markdown import Passage, heading

        if any(each.block == block for each in passages):
            return passages
        title = Styled((Span(self._words[block.removeprefix("figure-")]),))
        added = [*[heading(title, 1)] * (under is None), Passage(block, {"text": ""}, "")]
        at = otherwise if under is None else under + 1
        return [*passages[:at], *added, *passages[at:]]


def _place_of(passage: Passage | str, source: Source, mark: str = "") -> Place:
    """Jinja2 has moved the lines about, so the passage is found again by its words."""
    if mark and (offset := source.text.find(mark)) >= 0:
        return source.place_at(offset, len(mark))
    text = passage if isinstance(passage, str) else passage.text
    words = set(re.findall(r"[\w-]+", text)[:20])
    likeness = [len(words.intersection(re.findall(r"[\w-]+", line))) + (text in line) for line in source.lines]
    return source.place(likeness.index(max(likeness)) + 1 if likeness else 1)
