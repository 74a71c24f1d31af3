"""The named colours, fonts, text styles, icons and parts that a layout draws with."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from generator.diagnostics import Report, nearest, suggest
from generator.layout.face import BLACK, Color, Drawing
from generator.layout.fonts import FAMILIES
from generator.layout.icons import Icons, icon_outline, is_font_icon
from generator.layout.images import Art, ImageError, ImageFile, read_art
from generator.packs.bundled import LAYOUTS
from generator.packs.nodes import Origin

_COLOR = re.compile(r"(#[0-9a-f]{3}|#[0-9a-f]{6}|[a-z][a-z0-9_-]*)(?: +([0-9]{1,3}(?:\.[0-9]+)?) *%)?")
_LIGHT = 0.6


class Written(NamedTuple):
    """A value in a layout file, with where it stands and the folder that its images must lie in."""

    value: Any
    origin: Origin
    root: Path

    def __call__(self, step: str | int) -> Written:
        return Written(self.value[step], self.origin.at(step), self.root)

    def fields(self) -> dict[str, Written]:
        return {key: self(key) for key in self.value}

    def entries(self) -> list[Written]:
        return [self(index) for index in range(len(self.value))]


class BadValueError(ValueError):
    """Says what was expected, with a hint."""

    def __init__(self, expected: str, hint: str | None = None) -> None:
        super().__init__(expected)
        self.hint = hint


@dataclass
class Theme:
    colors: dict[str, Color]
    fonts: dict[str, str]
    styles: dict[str, Written]
    parts: dict[str, Written]
    icons: Icons
    arts: dict[ImageFile, Art | ImageError]
    bundled: bool
    """Whether no pack has added to it."""
    least_size: float = 0
    labels: dict[object, Drawing] = field(default_factory=dict)
    """What named drawings have set, since they repeat their numbers."""
    stamps: dict[object, Drawing] = field(default_factory=dict)
    """The shapes that named drawings repeat."""

    @classmethod
    def of(cls, files: Sequence[Written], report: Report) -> Theme:
        """Later files win, name by name."""

        def group(key: str) -> dict[str, Written]:
            return {name: entry for file in files if key in file.value for name, entry in file(key).fields().items()}

        fonts = {role: written.value for role, written in group("fonts").items()}
        bundled = all(file.root == LAYOUTS for file in files)
        theme = cls({}, fonts, group("styles"), group("parts"), Icons(_icons(group("icons"), report)), {}, bundled)
        theme._mix(group("colors"), report)
        return theme

    def _mix(self, written: dict[str, Written], report: Report) -> None:
        """A colour may be a tint of another, in any order."""
        waiting = {name.lower(): entry for name, entry in written.items()}
        while waiting:
            ready = [
                name
                for name, entry in waiting.items()
                if entry.value.lower().removeprefix("on ").split(" ")[0] not in waiting
            ]
            for name in ready or list(waiting):
                entry = waiting.pop(name)
                try:
                    self.colors[name] = self.color(entry.value) or (1, 1, 1)
                except BadValueError as error:
                    self.colors[name] = (0, 0, 0)
                    message = f"`{name}` should be {error}, but it is `{entry.value}`"
                    report.error("bad-value", entry.origin.place(), message, error.hint)

    def color(self, text: object) -> Color | None:
        """`#c33`, `#cc3333` or a name, with a strength for a tint, as in `ink 30%`.

        `none` paints nothing, and `on COLOUR` is whichever of ink and paper reads better on that colour.
        """
        if text is None or text == "none":
            return None
        if str(text).startswith("on "):
            red, green, blue = self.ink(str(text)[3:])
            return self.colors["ink" if 0.3 * red + 0.59 * green + 0.11 * blue > _LIGHT else "paper"]
        written = _COLOR.fullmatch(str(text).strip().lower())
        if not written or not (written[1][0] == "#" or written[1] in self.colors):
            near = nearest(str(text).split(" ")[0], self.colors)
            hint = f"Did you mean `{near}`?" if near else f"The theme's colours are {', '.join(self.colors)}."
            raise BadValueError('a colour of the theme, or one such as "#cc3333"', hint)
        digits = written[1][1:] if len(written[1]) == 7 else "".join(digit * 2 for digit in written[1][1:])
        full = self.colors.get(written[1]) or [level / 255 for level in bytes.fromhex(digits)]
        strength = min(float(written[2] or 100) / 100, 1)
        red, green, blue = (round(1 - (1 - level) * strength, 3) for level in full)
        return red, green, blue

    def ink(self, text: object) -> Color:
        """A colour for text and icons, which must always be painted."""
        return self.color(text) or BLACK

    def family(self, name: object) -> str:
        family = self.fonts.get(str(name), str(name))
        if family not in FAMILIES:
            raise BadValueError("a font of the theme", suggest(family, [*self.fonts, *FAMILIES]))
        return family

    def art(self, file: ImageFile) -> Art:
        """A refusal is remembered too, since it may have taken a while."""
        if (whole := ImageFile(file._path, file._written)) not in self.arts:
            try:
                self.arts[whole] = read_art(whole)
            except ImageError as error:
                self.arts[whole] = error
        if isinstance(art := self.arts[whole], ImageError):
            raise ImageError(*art.args)
        return art


def _icons(written: dict[str, Written], report: Report) -> dict[str, str]:
    icons = {}
    for name, entry in written.items():
        other = written.get(entry.value)
        definition = other.value if other else entry.value
        try:
            # The bundled drawings are tested, and parsing them all would slow every start.
            if not (is_font_icon(definition) or entry.origin.source.path.is_relative_to(LAYOUTS)):
                icon_outline(definition)
            icons[name.lower()] = definition
        except ValueError as error:
            message = f"`{name}` should be the name of an icon, or {error}"
            report.error("unknown-icon", entry.origin.place(), message, suggest(entry.value, Icons(icons).names))
            icons[name.lower()] = "help"
    return icons
