"""Nearly every test reads the bundled games and compiles the bundled layouts. Each process does so only once.

It also draws a game's pieces only once, where the game is printed as it is. Whatever a test brings is made afresh, and
so is everything in a test that starts a process or the preview.
"""

from collections import defaultdict
from contextlib import contextmanager
from contextvars import ContextVar

import generator.api
import generator.kits.assembly
import generator.typeset.library
from generator.read import yaml_reader
from generator.read.bundled import CONTENT, LAYOUTS
from generator.read.discovery import yaml_file
from generator.read.glossary import keywords
from generator.read.loader import PackLoader
from generator.read.nodes import Origin
from generator.read.source import shown
from generator.typeset import compiler
from generator.typeset.library import Library
from generator.typeset.memory import Memory
from generator.typeset.typesetter import Typesetter

_spares = defaultdict(list)
first_typesetters = {}
"""For each bundled game, the one whose work the later ones take over."""
_borrowed = ContextVar("borrowed", default=None)


@contextmanager
def lending():
    """Inside this, bundled layouts are borrowed. Each build, check, export and kit has it around itself."""
    token = _borrowed.set(borrowed := [])
    try:
        yield
    finally:
        _borrowed.reset(token)
        for key, spare in borrowed:
            # Now, so that the collector need not look through what it drew.
            spare.layout.forget()
            _spares[key].append(spare)


def reuse_bundled_work(patch):
    for reuse in (_reuse_yaml, _reuse_games, _reuse_layout_files, _reuse_typesetters, _reuse_layouts, _reuse_pictures):
        reuse(patch)


def _reuse_yaml(patch):
    parse, parsed = yaml_reader.parse_yaml, {}

    def parse_once(source, report, tally):
        if not any(source.path.is_relative_to(folder) for folder in (CONTENT, LAYOUTS)):
            return parse(source, report, tally)
        if source.text not in parsed:
            parsed[source.text] = parse(source, report, tally)
        return [Origin(source, each.node) for each in parsed[source.text]]

    patch.setattr(yaml_reader, "parse_yaml", parse_once)


def _reuse_games(patch):
    """As the preview does between saves."""
    read, games = PackLoader._at, {}

    def read_once(loader, path):
        if path.parent != CONTENT.resolve():
            return read(loader, path)
        # What messages call a file depends on the current folder.
        if (key := shown(path)) not in games:
            games[key] = read(loader, path)
        return games[key]

    patch.setattr(PackLoader, "_at", read_once)


def _reuse_layout_files(patch):
    read, files = generator.typeset.library.read_layout, {}

    def read_once(path, root, *rest):
        if root != LAYOUTS:
            return read(path, root, *rest)
        if (key := shown(path)) not in files:
            files[key] = read(path, root, *rest)
        return files[key]

    patch.setattr(generator.typeset.library, "read_layout", read_once)


def _reuse_typesetters(patch):
    """A bundled game that is printed as it is gives the same pieces, whatever paper they go on."""
    start = Typesetter.__init__

    def take_over(self, pack, game, deck_look, library, least_size=0):
        start(self, pack, game, deck_look, library, least_size)
        if _borrowed.get() is not None and _is_bundled(pack) and type(self) is Typesetter and not least_size:
            first = vars(first_typesetters.setdefault(pack, self))
            vars(self).update({name: first[name] for name in ("_layouts", "_accessories", "books", "constants")})

    patch.setattr(Typesetter, "__init__", take_over)


def _is_bundled(pack):
    return pack.base is None and pack.header.source.path.parents[1] == CONTENT.resolve() and not pack.original


class _Spare:
    """A compiled layout, which one typesetter at a time may borrow."""

    def __init__(self, compile_it):
        self.layout = compile_it(
            lambda sketch, *, kind, id, side="front": self._piece(sketch, kind=kind, id=id, side=side)
        )
        self._theme = dict(vars(self.layout.theme))

    def as_new(self, piece):
        self._piece = piece
        vars(self.layout.theme).update(self._theme, arts={})
        return self.layout


def _reuse_layouts(patch):
    compile_it = Library.layout

    def borrow(library, name, places, drawings, piece, least_size=0, edition=None, deck_size=None):
        def compiled(piece):
            return compile_it(library, name, places, drawings, piece, least_size, edition, deck_size)

        # A bundled game's typesetter keeps its layouts, and so cannot borrow them.
        is_lent = _borrowed.get() is not None and edition and not _is_bundled(edition)
        if not is_lent or _is_altered(name, places, edition, library):
            return compiled(piece)
        folders = tuple(shown(folder) for folder, root in places if root == LAYOUTS)
        key = name, folders, least_size, edition.language, deck_size
        spare = _spares[key].pop() if _spares[key] else _Spare(compiled)
        _borrowed.get().append((key, spare))
        return spare.as_new(piece)

    patch.setattr(Library, "layout", borrow)
    for name in ("build_all", "check_all", "export_all"):
        patch.setattr(generator.api, name, lending()(getattr(generator.api, name)))
    patch.setattr(generator.kits.assembly, "kit", lending()(generator.kits.assembly.kit))


def _reuse_pictures(patch):
    """A borrowed layout keeps its maps and halftones, since this memory is none of those that it forgets."""
    compile_it = compiler.drawing_content

    def remembering(properties, theme, drawings):
        draw = compile_it(properties, theme, drawings)
        is_picture = theme.bundled and getattr(drawings[properties.written["drawing"].value], "wordless", False)
        return Memory(draw, properties.names, properties.place, None).recall if is_picture else draw

    patch.setattr(compiler, "drawing_content", remembering)


def _is_altered(name, places, pack, library):
    files = (yaml_file(folder, each) for folder, root in places if root != LAYOUTS for each in (name, "theme"))
    return any(files) or pack.translations or keywords(pack) or any(map(library.icons_in, pack.homes))
