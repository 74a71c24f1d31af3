"""One pack's records through its layouts."""

from __future__ import annotations

import math
from collections import ChainMap
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from generator.diagnostics import Diagnostic, Place, Report, brief
from generator.read.bundled import LAYOUTS
from generator.read.discovery import yaml_file
from generator.read.figures import FIGURE, Figure
from generator.read.model import Pack, Record, Settings
from generator.read.phrases import Wording, changed_rules
from generator.read.samples import sample
from generator.read.translations import LAYOUT
from generator.typeset.accessories import Accessory
from generator.typeset.blame import blame, in_own_files, quoted_in
from generator.typeset.components import DeckLook, Design, Look
from generator.typeset.expressions import Constants, Scope
from generator.typeset.face import Book, Drawing, Face, Path, Piece, Placed, digest_of, faults_of, hex_of
from generator.typeset.faults import BadValueError, Fault, unknown_icon
from generator.typeset.focus import parse_focus
from generator.typeset.geometry import rectangle
from generator.typeset.images import ImageFile
from generator.typeset.library import Layout, Library
from generator.typeset.lookups import Lookups
from generator.typeset.printed_fields import PrintedFields
from generator.typeset.shown import draw_shown
from generator.typeset.sketch import Sketch
from generator.typeset.theme import Theme
from generator.typeset.units import MM

if TYPE_CHECKING:
    from generator.typeset.book import Part

AUTOMATIC = "card"
"""The layout of a deck that has none of its own."""
RUN_ON = "run-on"
"""The layout of a back that a card's text runs on to."""
RULEBOOK = "rulebook"
BALANCE = "balance"
SHEET_LABEL = "sheet-label"
PRINT_ME = "print-me"
CHANGES = "changes"
TONIGHT = "tonight"
CUT_OUT = "cut-outs"
FIGURES, BOX, DIVIDER = "book-figures", "tuck-box", "tuck-divider"
OTHER_LAYOUTS = (
    FIGURES,
    BOX,
    DIVIDER,
    BALANCE,
    SHEET_LABEL,
    PRINT_ME,
    CHANGES,
    "kit",
    "kit-feedback",
    "kit-label",
    "kit-sign",
    "kit-mark",
    "results",
)


@lru_cache(maxsize=8)
def _constants(settings: Settings) -> Constants:
    """Most packs have their game's words and rules."""
    return Constants(settings.values)


class Typesetter:
    def __init__(self, pack: Pack, game: Design, deck_look: DeckLook, library: Library, least_size: float = 0) -> None:
        self.pack, self.library, self.report = pack, library, library.report
        self._game, self._deck_look, self._decks, self._least_size = game, deck_look, pack.decks, least_size
        library.made.append(self)
        self.wording = Wording(pack)
        self.faulty: Collection[str | None] = ()
        """The names of the records that failed their checks."""
        self._places = library.places(pack.look, pack.folders)
        self._layouts: dict[str, Layout | None] = {}
        self._looks: dict[str, Look] = {}
        self.books: dict[str, tuple[Book, Piece] | None] = {}
        self.on_step: Callable[[], None] = lambda: None
        """Called before each piece, and each part of a book. It may raise, to give the work up."""
        self._printed: dict[str, PrintedFields] = {}
        self.accessory_kinds = {each.kind: each for each in game.accessories()}
        self._accessories: dict[str, dict[str, Record]] = {}
        others = [name for each in self.accessory_kinds.values() for name in (each.kind, *each.other_layouts)]
        others += [name for deck in pack.decks.values() for name in (deck.layout_name, AUTOMATIC, RUN_ON)]
        library.warn_of_strays(self._places, [*game.components(), *others, RULEBOOK, *OTHER_LAYOUTS])
        self._lookups = Lookups(pack)
        self.constants: Scope = {
            "lookup": self._lookups.lookup,
            "words": _constants(pack.words),
            "rules": _constants(pack.rules),
            "say": self.wording.say,
            "join": self.wording.join,
            "_": partial(self.wording.marked, LAYOUT),
            "untranslated": lambda value: value,
            "enlarged": bool(least_size),
        }

    @cached_property
    def theme(self) -> Theme:
        return self.library.theme(self._places, self.pack)

    def records(self, kind: str) -> Mapping[str, Record]:
        """Of any kind. Accessories are slow to work out, so each kind waits until it is asked for."""
        if kind not in self.accessory_kinds:
            return self.pack.records.get(kind, {})
        if kind not in self._accessories:
            self._accessories[kind] = {each.id: each for each in self.accessory_kinds[kind].of(self.pack, self.wording)}
        return self._accessories[kind]

    @property
    def kinds(self) -> list[str]:
        """The pack's own, and then its accessories."""
        return [*self.pack.records, *self.accessory_kinds]

    def look(self, kind: str) -> Look:
        if kind in self._decks and kind not in self._looks:
            self._looks[kind] = self._deck_look(self._decks[kind], self.pack, self.library, self._game.drawings())
        elif kind not in self._looks:
            view, fields = self._game.components()[kind].view, self._game.format.schema(kind).shape.fields
            self._looks[kind] = Look(
                self.layout(kind), self.theme, fields, lambda r, _: view(r, self.pack, self.wording)
            )
        return self._looks[kind]

    @property
    def version(self) -> str | None:
        """As the sheets' margins give it."""
        return self.pack.version

    def printable(self, kind: str) -> Mapping[str, Record]:
        return self.pack.records[kind]

    def finished(
        self, book: Book, pieces: list[Piece], records: Sequence[Record], layout: Layout
    ) -> tuple[Book, list[Piece]]:
        """A book as it goes to press."""
        return book, pieces

    def layout_of(self, record: Record) -> Layout | None:
        if not isinstance(record, Accessory):
            return self.look(record.kind).layout
        layout, size = self.layout(record.layout), record.size
        return replace(layout, name=record.id, width=size[0], height=size[1]) if layout and size else layout

    def layout(self, name: str) -> Layout | None:
        """None when it has faults, which have been reported."""
        if name not in self._layouts:
            drawings = ChainMap({"shown": draw_shown}, self._game.drawings())  # type: ignore[arg-type]
            self._layouts[name] = self.library.layout(
                name, self._places, drawings, self._draw_piece, self._least_size, edition=self.pack
            )
        return self._layouts[name]

    def has_own_layout(self, name: str) -> bool:
        return any(root != LAYOUTS and yaml_file(folder, name) for folder, root in self._places)

    def book_layout(self, name: str) -> Layout | None:
        layout = self.layout(name)
        if layout and not layout.is_book:
            self.report.error("missing-field", layout.written.origin.place(), "this layout needs `book`")
            return None
        return layout

    def unheard(self, pack: Pack | None = None, least_size: float = 0) -> Typesetter:
        """One whose faults are its own, for another version of the pack or for books in larger type."""
        library = self.library.anew(Report(most_errors=math.inf))
        library.made = self.library.made
        other = Typesetter(pack or self.pack, self._game, self._deck_look, library, least_size)
        other.faulty = self.faulty
        return other

    def keep_copies_of(self, other: Typesetter) -> None:
        """Before any layout is read: take up the bundled layouts that another's pack has copied and not edited."""
        added = [place for place in other._places if place not in self._places]
        self._places = [*self._places, *added]
        self.library.copies_only = [folder for folder, _ in added]

    def tell(self, faults: Iterable[Fault], record: Record | None, fallback: Place | None = None) -> None:
        for fault in faults:
            self.report.add(self.diagnosed(fault, record, fallback))

    def diagnosed(self, fault: Fault, record: Record | None, fallback: Place | None = None) -> Diagnostic:
        owner = quoted_in(fault, record.sources) if isinstance(record, Accessory) else record
        return in_own_files(blame(fault, self.pack, owner, fallback), self.pack)

    def variables(self, record: Record, report: Report | None = None) -> Scope:
        """Every field of the record, None where it has none, and what its game works out from them."""
        if isinstance(record, Accessory):
            return {"id": record.id, "name": record.name, **record.values}
        look = self.look(record.kind)
        # Tuples can be keys, so what is drawn from them is remembered.
        fields = {name: tuple(value) if isinstance(value, list) else value for name, value in record.fields.items()}
        report = report or self.report
        id = Figure(record.id) if FIGURE.fullmatch(record.id) else record.id
        scope = {**dict.fromkeys(look.fields), **fields, "id": id, "art": self._art(record, report)}
        self._check_look(record, scope, look.theme, report)
        scope.update(look.view(record, scope))
        if record.original:
            scope.update(untranslated=record.untranslated, lookup=self._lookups.for_record(record))
        return scope

    def printed(self, kind: str, layout: Layout) -> PrintedFields:
        if kind not in self._printed:
            unheard = partial(self.variables, report=Report(most_errors=math.inf))
            self._printed[kind] = PrintedFields(layout, self.pack.records.get(kind, {}).values(), unheard)
        return self._printed[kind]

    def _art(self, record: Record, report: Report) -> ImageFile | None:
        fields, focus = record.fields, None
        try:
            focus = parse_focus(fields["art_focus"]) if "art_focus" in fields else None
        except BadValueError as error:
            message = f"`art_focus` should be {error}, but it is `{brief(fields['art_focus'])}`"
            report.about(record.label).error("bad-value", record.place("art_focus"), message, error.hint)
        return ImageFile(record.art, fields["art"], fields.get("art_fit"), focus) if record.art else None

    def _check_look(self, record: Record, scope: Scope, theme: Theme, report: Report) -> None:
        """An icon or colour that the theme lacks is told once here, not by every element that uses it."""
        if scope.get("icon") and scope["icon"] not in theme.icons:
            fault = unknown_icon(scope["icon"], theme.icons.names)
            report.about(record.label).error(fault.code, record.place("icon"), fault.message, fault.hint)
            scope["icon"] = None
        try:
            if scope.get("color"):
                scope["color"] = hex_of(theme.ink(record.untranslated(scope["color"])))
        except BadValueError as error:
            message = f"`color` should be {error}, but it is `{brief(scope['color'])}`"
            report.about(record.label).error("bad-value", record.place("color"), message, error.hint)
            scope["color"] = None

    def piece(self, record: Record, layout: Layout) -> Piece:
        self.on_step()
        front, back = self.faces(record, layout)
        faces = [face for face in (front, back) if face]
        for face in faces:
            self.tell(faults_of(face.drawing), record)
        printed = self.printed(record.kind, layout)
        return Piece(record.kind, record.id, record.count, record.fields, faces, front, back, printed=printed)

    def has_back(self, record: Record, layout: Layout) -> bool:
        sides = self.look(record.kind).sides if record.kind in self._decks else None
        return sides.has_back(record, self._scope) if sides else "back" in layout.lists

    def faces(self, record: Record, layout: Layout) -> tuple[Face | None, Face | None]:
        """Its front and its back."""
        if record.kind in self._decks and (sides := self.look(record.kind).sides):
            return sides.faces(record, self._scope)
        scope = self._scope(record)
        return layout.face("front", scope), layout.face("back", scope)

    def _scope(self, record: Record) -> Scope:
        return {**self.constants, **self.variables(record)}

    def part(self, record: Record, layout: Layout) -> Part:
        from generator.typeset.book import Part

        shared = self.book_scope if isinstance(record, Accessory) else self.constants
        return Part(layout.lists.get("flow", ()), {**shared, **self.variables(record)})

    def digest(self, record: Record) -> str:
        layout = self.layout_of(record)
        if layout is None:
            return ""
        if layout.is_book:
            from generator.typeset.book import Binder

            return digest_of(each.digest for each in Binder(layout, self.constants).drawn(self.part(record, layout)))
        return self.piece(record, layout).digest

    @cached_property
    def book_scope(self) -> Scope:
        own_name = self.pack.name != self.pack.bundled.name
        facts = self._game.facts(self._playable, self.wording)
        return {
            **self.constants,
            **facts,
            "pack_name": self.pack.name if own_name else None,
            "changed_rules": changed_rules(self.pack, self._game.format.schema("rules"))
            if self.pack.rules.layers
            else (),
            "example": self.example,
        }

    @cached_property
    def _playable(self) -> Pack:
        """Examples are played, which takes sound records. A book shows the base's in the place of the others."""

        def sound(pack: Pack) -> Pack:
            if pack.base is None or not self.faulty:
                return pack
            base = sound(pack.base)
            records = {
                kind: {id: each for id, each in own.items() if each.label not in self.faulty}
                for kind, own in pack.records.items()
            }
            return replace(pack, records=records, base=base)

        return sound(self.pack)

    def _example_record(self, kind: str, record_id: str) -> Record:
        if kind not in self.accessory_kinds:
            return sample(self._playable, kind, record_id)
        if record := self.records(kind).get(record_id):
            return record
        for record in self.accessory_kinds[kind].of(self.pack.bundled, self.wording):
            if record.id == record_id:
                return record
        raise LookupError(f"no record {record_id} among the {kind}")

    def example(self, kind: str, record_id: str) -> Scope:
        return self.variables(self._example_record(kind, record_id))

    def _draw_piece(self, sketch: Sketch, *, kind: str, id: str, side: str = "front") -> None:
        """The named drawing `piece`: a real component, scaled to fit."""
        record = self._example_record(kind, id)
        layout = self.layout_of(record)
        faces = self.faces(record, layout) if layout and not layout.is_book else ()
        face = dict(zip(("front", "back"), faces, strict=False)).get(side)
        if face is None:
            return
        if face.drawing.faults:
            # The piece itself has usually been told of already.
            self.tell(() if self.report.failed else face.drawing.faults, record)
            if any(fault.severity == "error" for fault in face.drawing.faults):
                return
        width, height = face.drawing.width, face.drawing.height
        edge = rectangle(0, 0, width, height)
        scale = min(sketch.width * MM / width, sketch.height * MM / height)
        x, y = (sketch.width * MM - width * scale) / 2, (sketch.height * MM - height * scale) / 2
        sketch.put(
            Placed(Drawing(width, height, [Path(edge, face.ground), Placed(face.drawing)]), x, y, 0, scale, edge)
        )
