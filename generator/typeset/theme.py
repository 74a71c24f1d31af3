"""The named colours, fonts, text styles, icons and parts that a layout draws with."""

from __future__ import annotations

import colorsys
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from generator import limits
from generator.diagnostics import Place, Report, nearest, suggest
from generator.engine.cores import in_threads
from generator.read.bundled import LAYOUTS
from generator.read.discovery import named_file
from generator.read.glossary import Keyword
from generator.read.plurals import ENGLISH
from generator.read.source import shown
from generator.typeset.allowance import spend
from generator.typeset.art_files import read_art
from generator.typeset.face import BLACK, Color, Drawing, lightness
from generator.typeset.faults import BadValueError
from generator.typeset.filters import Matrix
from generator.typeset.fonts import FAMILIES, WIDEST_FAMILY, Family, Font
from generator.typeset.icon_files import icon_key, read_icon
from generator.typeset.icons import Definition, Icons, font_icons, icon_outline, is_font_icon
from generator.typeset.images import Art, ImageError, ImageFile, split_part
from generator.typeset.own_fonts import read_cuts
from generator.typeset.paints import GRADIENT, Paint, parse_gradient
from generator.typeset.vocabulary import Vocabulary
from generator.typeset.written import Written

_COLOR = re.compile(r"((?:rgb|hsl)a?\([^()]{5,100}\)|#?[\w-]+)(?: +([0-9]{1,3}(?:\.[0-9]+)?) *%)?")
_HEX = re.compile("#?([0-9a-f]{6})|#([0-9a-f]{8})|#([0-9a-f]{3,4})")
_LEVEL = r"(-?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+))(%|deg)?"
_LEVELS = re.compile(rf"(rgb|hsl)a?\( *{_LEVEL}[, ]+{_LEVEL}[, ]+{_LEVEL}(?:[,/ ]+{_LEVEL})? *\)")
_FILE = re.compile(r"\.[A-Za-z]{3,4}(#[^#]+)?$")
_LIGHT = 0.6
_READ_AHEAD = (".png", ".jpg", ".jpeg")


@dataclass
class Theme:
    colors: dict[str, Color]
    fonts: dict[str, str | Family]
    """Each role, and each bundled family by its name."""
    styles: dict[str, Written]
    parts: dict[str, Written]
    icons: Icons
    arts: dict[ImageFile, Art | ImageError]
    bundled: bool
    """Whether no pack has added to it."""
    least_size: float = 0
    in_deck: bool = False
    """Whether it draws a designer's own cards."""
    paints: dict[str, Paint] = field(default_factory=dict)
    """Those of its colours that are gradients or see-through."""
    keywords: Sequence[Keyword] = ()
    find_picture: Callable[[str], Path | None] = lambda _: None
    """For a name that comes from a table's cell."""
    labels: dict[object, Drawing] = field(default_factory=dict)
    """What named drawings have set, since they repeat their numbers."""
    stamps: dict[object, Drawing] = field(default_factory=dict)
    """The shapes that named drawings repeat."""
    _filtered: dict[str, float] = field(default_factory=dict)
    _painted: dict[str, Paint | None] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        files: Sequence[Written],
        report: Report,
        language: str = ENGLISH,
        icons: Mapping[str, ImageFile] | None = None,
    ) -> Theme:
        """Later files win, name by name. `icons` are those that lie in packs' folders."""

        def group(key: str) -> dict[str, Written]:
            return {name: entry for file in files if key in file.value for name, entry in file(key).fields().items()}

        fonts = _families(group("fonts"), language, report)
        bundled = all(file.root == LAYOUTS for file in files)
        all_icons = _icons(group("icons"), icons or {}, _own_fonts(fonts), report)
        theme = cls({}, fonts, group("styles"), group("parts"), all_icons, {}, bundled)
        theme._mix(group("colors"), report)
        return theme

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self, self.keywords)

    def _mix(self, written: dict[str, Written], report: Report) -> None:
        """A colour may be a tint of another, in any order."""
        waiting = {name.lower(): entry for name, entry in written.items()}
        while waiting:
            ready = [name for name, entry in waiting.items() if waiting.keys().isdisjoint(_made_of(name, entry.value))]
            for name in ready or list(waiting):
                entry = waiting.pop(name)
                try:
                    paint = self.paint(entry.value) or Paint((1, 1, 1))
                    self.colors[name] = paint.flat
                    self.paints |= {name: paint} if paint.stops else {}
                except BadValueError as error:
                    self.colors[name] = (0, 0, 0)
                    message = f"`{name}` should be {error}, but it is `{entry.value}`"
                    report.error("bad-value", entry.origin.place(), message, error.hint)
                self._painted.clear()

    def color(self, text: object) -> Color | None:
        """A paint as one solid colour."""
        return paint.flat if (paint := self.paint(text)) else None

    def paint(self, text: object) -> Paint | None:
        """`#c33`, `#cc3333`, `rgb()`, `hsl()` or a name, with a strength for a tint, as in `ink 30%`; or a gradient.

        `none` paints nothing, and `on COLOUR` is whichever of ink and paper reads better on that colour.
        """
        if (said := str(text)) not in self._painted:
            self._painted[said] = self._paint(said.strip().lower())
        return self._painted[said]

    def _paint(self, said: str) -> Paint | None:
        if said in ("none", "transparent", ""):
            return None
        if said.startswith("on ") and said.count("on ") <= limits.NESTING:
            # While ink or paper is itself being mixed, black or white stands for it.
            light = lightness(self.ink(said[3:])) > _LIGHT
            return Paint(self.colors.get("ink", BLACK) if light else self.colors.get("paper", (1, 1, 1)))
        if (gradient := GRADIENT.fullmatch(said)) and said.count("-gradient") == 1:
            spend(len(said))
            return parse_gradient(gradient[1], gradient[2], self.paint)
        if said in self.paints:
            return self.paints[said]
        written = _COLOR.fullmatch(said)
        levels = written and (self.colors.get(written[1]) or _levels(written[1]))
        if not (written and levels):
            near = nearest(said.split(" ")[0], self.colors)
            hint = f"Did you mean `{near}`?" if near else f"The theme's colours are {', '.join(self.colors)}."
            raise BadValueError('a colour of the theme, or one such as "#cc3333"', hint)
        return _tint(tuple(levels), written[2] or "100")

    def ink(self, text: object) -> Color:
        """A colour for text and icons, which must always be painted."""
        return self.color(text) or BLACK

    def family(self, name: object) -> str | Family:
        if str(name) not in self.fonts:
            is_file = str(name).lower().endswith((".ttf", ".otf"))
            hint = "Give the file a role under `fonts`, and name that role here."
            raise BadValueError("a font of the theme", hint if is_file else suggest(str(name), self.fonts))
        return self.fonts[str(name)]

    def read_ahead(self, paths: Iterable[Path]) -> None:
        """Many pictures at once, on every core. A fault is left for `art` to meet."""

        def read(file: ImageFile) -> None:
            with suppress(ImageError):
                # An SVG under another ending needs its name, for its warnings, and the fonts.
                if not (art := read_art(file)).is_vector:
                    self.arts[file] = art

        files = {ImageFile(path.resolve(), "") for path in paths if path.suffix.lower() in _READ_AHEAD}
        list(in_threads(read, list(files - self.arts.keys()), 4))

    def art(self, file: ImageFile) -> Art:
        """A refusal is remembered too, since it may have taken a while."""
        if (whole := ImageFile(file._path, file._written, _part=file._part)) not in self.arts:
            # There is no end to the ways of spelling one path.
            if (real := ImageFile(file._path.resolve(), "", _part=file._part)) not in self.arts:
                try:
                    self.arts[real] = read_art(whole, _own_fonts(self.fonts))
                except ImageError as error:
                    self.arts[real] = error
            self.arts[whole] = self.arts[real]
        if isinstance(art := self.arts[whole], ImageError):
            raise ImageError(*art.args)
        return art

    def filtered(self, art: Art, matrix: Matrix) -> Art:
        """Each is one more picture to prepare and to store, so there is a limit to them."""
        if not matrix:
            return art
        changed = art.filtered(matrix)
        self._filtered[changed.digest] = max(changed.width * changed.height, limits.FILTERED_PIXELS / 1000)
        if sum(self._filtered.values()) > limits.FILTERED_PIXELS:
            del self._filtered[changed.digest]
            limit = f"1,000 pictures or {limits.FILTERED_PIXELS // 10**6:,} million pixels for all that have a filter"
            raise ImageError("limit", f"this is past the limit of {limit}", "Use fewer filters, or smaller pictures.")
        return changed


@lru_cache(maxsize=1024)
def _tint(levels: tuple[float, ...], percent: str) -> Paint:
    strength = min(float(percent) / 100, 1)
    red, green, blue = (round(1 - (1 - level) * strength, 3) for level in levels[:3])
    return Paint.of((red, green, blue), round(levels[3], 3) if levels[3:] else 1)


def _made_of(name: str, text: str) -> list[str]:
    """The colours that must be mixed before this one."""
    words = re.split(r"[\s,()]+", text.strip().lower())
    return [*words, "ink", "paper"] if words[:1] == ["on"] and name not in ("ink", "paper") else words


def _families(written: dict[str, Written], language: str, report: Report) -> dict[str, str | Family]:
    families = {name: Family(name) for name in FAMILIES}
    for role, entry in written.items():
        if isinstance(entry.value, str) and entry.value.lower() in FAMILIES:
            families[role] = Family(entry.value.lower())
        else:
            families[role] = Family(WIDEST_FAMILY, read_cuts(entry.value, entry.origin, entry.root, report))
    spare = families["fallback"].cuts if "fallback" in families else ()
    if not spare and language == ENGLISH:
        # A name is quicker to look words up by.
        return {role: family if family.own else family.bundled for role, family in families.items()}
    local = "und" if language == ENGLISH else language
    return {role: family._replace(spare=spare, language=local) for role, family in families.items()}


def _own_fonts(families: Mapping[str, str | Family]) -> tuple[Font, ...]:
    return tuple({cut.font: None for each in families.values() if isinstance(each, Family) for cut in each.own})


def _levels(text: str) -> Sequence[float] | None:
    """Red, green, blue and perhaps opacity. A spreadsheet's cell often has a colour's digits with no `#`."""
    if digits := _HEX.fullmatch(text):
        pairs = digits[1] or digits[2] or "".join(digit * 2 for digit in digits[3])
        return [level / 255 for level in bytes.fromhex(pairs)]
    if found := _LEVELS.fullmatch(text):
        wholes = (255, 255, 255, 1) if found[1] == "rgb" else (360, 100, 100, 1)
        given = zip(found.groups()[1::2], found.groups()[2::2], wholes, strict=True)
        shares = [float(number or 1) / (100 if unit == "%" else whole) for number, unit, whole in given]
        first, second, third, opacity = (min(1, max(0, each)) for each in shares)
        levels = (first, second, third) if found[1] == "rgb" else colorsys.hls_to_rgb(shares[0] % 1, third, second)
        return *levels, opacity
    from PIL.ImageColor import colormap, getrgb

    return [level / 255 for level in getrgb(text)] if text in colormap else None


def _icons(
    written: dict[str, Written], found: Mapping[str, ImageFile], fonts: tuple[Font, ...], report: Report
) -> Icons:
    """`found` are the files in `icons/`, which are read only if they are used."""
    icons: dict[str, Definition] = {}
    named = set[Path]()
    entries = {name: each("file") if isinstance(each.value, dict) else each for name, each in written.items()}

    def from_folder(file: ImageFile) -> Definition:
        return _icon_file(file, None, fonts, Place(shown(file._path)), report)

    for name, entry in entries.items():
        own = entry.value if entry.value in entries else name
        defined, key = entries[own], name.lower().replace("\ufe0f", "")
        if _FILE.search(defined.value):
            place, (stem, part) = defined.origin.place(), split_part(defined.value)
            path = named_file(stem, defined.origin.source.path.parent, place, defined.root, report)
            colors = written[own].value.get("colors") if isinstance(written[own].value, dict) else None
            icons[key] = (
                _icon_file(ImageFile(path, defined.value, _part=part), colors, fonts, place, report) if path else "help"
            )
            named.update([path.resolve()] if path and not part else [])
        elif file := found.get(icon_key(defined.value)) if entry.root != LAYOUTS else None:
            icons[key] = from_folder(file)
        else:
            icons[key] = _drawn_icon(name, entry, defined.value, [*icons, *found], report)
    # A file that the theme names is known by that name, and so takes no bundled icon's place by its own.
    bundled = {name.lower() for name, entry in entries.items() if entry.root == LAYOUTS}
    free = {
        key: file
        for key, file in found.items()
        if key in bundled or key not in icons
        if not (named and (key in bundled or is_font_icon(key)) and file._path.resolve() in named)
    }
    return Icons(icons, free, from_folder)


def _drawn_icon(name: str, entry: Written, definition: str, known: list[str], report: Report) -> str:
    try:
        # The bundled drawings are tested, and parsing them all would slow every start.
        if not (is_font_icon(definition) or entry.root == LAYOUTS):
            icon_outline(definition)
    except ValueError as error:
        message = f"`{name}` should be the name of an icon, a picture's file, or {error}"
        report.error("unknown-icon", entry.origin.place(), message, suggest(entry.value, [*known, *font_icons()]))
        return "help"
    return definition


def _icon_file(
    file: ImageFile, colors: str | None, fonts: tuple[Font, ...], place: Place, report: Report
) -> Definition:
    try:
        icon, art = read_icon(file, colors, fonts)
    except ImageError as error:
        report.error(error.args[0], place, *error.args[1:3])
        return "help"
    for warning in art.warnings:
        report.warning(warning.code, place, warning.message, warning.hint)
    return icon
