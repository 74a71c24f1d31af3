"""Nearly every test reads the bundled games and compiles the bundled layouts. Each process does so only once.

Whatever a test brings is made afresh, and so is everything in a test that starts a process or the preview.
"""

from collections import defaultdict
from contextlib import contextmanager
from contextvars import ContextVar

import generator.api
import generator.kits.assembly
from generator.read import yaml_reader
from generator.read.bundled import CONTENT, LAYOUTS
from generator.read.discovery import yaml_file
from generator.read.glossary import keywords
from generator.read.loader import PackLoader
from generator.read.nodes import Origin
from generator.read.source import shown
from generator.typeset.library import Library

_borrowed = ContextVar("The layouts in use by the build, check, export or kit that is running", default=None)


def reuse_bundled_work(patch):
    for reuse in (_reuse_yaml, _reuse_games, _reuse_layouts):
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


class _Spare:
    """A compiled layout, which one typesetter at a time may borrow."""

    def __init__(self, compile_it):
        self.layout = compile_it(
            lambda sketch, *, kind, id, side="front": self._piece(sketch, kind=kind, id=id, side=side)
        )
        self._theme = dict(vars(self.layout.theme))

    def as_new(self, piece):
        self._piece = piece
        self.layout.forget()
        vars(self.layout.theme).update(self._theme, arts={})
        return self.layout


def _reuse_layouts(patch):
    compile_it, spares = Library.layout, defaultdict(list)

    def borrow(library, name, places, drawings, piece, least_size=0, edition=None, deck_size=None):
        def compiled(piece):
            return compile_it(library, name, places, drawings, piece, least_size, edition, deck_size)

        if _borrowed.get() is None or edition is None or _is_altered(name, places, edition, library):
            return compiled(piece)
        folders = tuple(shown(folder) for folder, root in places if root == LAYOUTS)
        key = name, folders, least_size, edition.language, deck_size
        spare = spares[key].pop() if spares[key] else _Spare(compiled)
        _borrowed.get().append((key, spare))
        return spare.as_new(piece)

    @contextmanager
    def lending():
        token = _borrowed.set(borrowed := [])
        try:
            yield
        finally:
            _borrowed.reset(token)
            for key, spare in borrowed:
                spares[key].append(spare)

    patch.setattr(Library, "layout", borrow)
    for name in ("build_all", "check_all", "export_all"):
        patch.setattr(generator.api, name, lending()(getattr(generator.api, name)))
    patch.setattr(generator.kits.assembly, "kit", lending()(generator.kits.assembly.kit))


def _is_altered(name, places, pack, library):
    files = (yaml_file(folder, each) for folder, root in places if root != LAYOUTS for each in (name, "theme"))
    return any(files) or pack.translations or keywords(pack) or any(map(library.icons_in, pack.homes))
