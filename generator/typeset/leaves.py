"""What an element can hold besides other elements: text, an icon, an image or a named drawing."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import Any

from generator.diagnostics import Report, brief, suggest
from generator.read.discovery import named_file
from generator.read.model import NOT_DRAWN
from generator.typeset.allowance import in_force, spend
from generator.typeset.element import Content
from generator.typeset.expressions import Scope
from generator.typeset.face import BLACK, Deferred, Drawing, Picture, Placed
from generator.typeset.faults import Fault, LayoutError, unknown_icon
from generator.typeset.filters import Matrix, parse_filter
from generator.typeset.focus import MIDDLE, fitted, parse_focus
from generator.typeset.geometry import rectangle
from generator.typeset.images import ImageError, ImageFile, split_part
from generator.typeset.markup import Styled
from generator.typeset.memory import Memory
from generator.typeset.paints import Paint
from generator.typeset.picture_space import picture_space
from generator.typeset.properties import ALIGN, VALIGN, Properties, choice, number, truth, type_size
from generator.typeset.room import Room
from generator.typeset.sandbox import printable
from generator.typeset.shaping import Typeface
from generator.typeset.sketch import NamedDrawing, Sketch
from generator.typeset.text import FLOOR, TextStyle, set_text
from generator.typeset.theme import Theme
from generator.typeset.units import MM, parse_points

_LOW_RESOLUTION = 150
_STEPS_A_SKETCH, _STEPS_A_SKETCHED_ITEM = 200, 20


def when_fixed(properties: Properties, make: Callable[[], Callable[[Scope], Any]]) -> Callable[[Scope], Any]:
    """Works a group of properties out once for each set of values that they read."""
    outer, properties.names = properties.names, set()
    get = make()
    reads, properties.names = tuple(properties.names), outer | properties.names
    return Memory(get, reads, properties.place, in_force.get()).recall


def _text_style(properties: Properties, theme: Theme) -> Callable[[Scope], tuple[TextStyle, float]]:
    """With the opacity of its colour."""
    take = properties.take
    typeface: tuple[Callable[[Scope], Any], ...] = (
        take("font", theme.family, theme.family("body")),
        take("bold", truth, False),
        take("italic", truth, False),
        take("small_caps", truth, False),
        take("tracking", number(-0.2, 1), 0.0),
    )
    paint = _lettering(properties, theme)
    sizes = (
        take("size", lambda value: max(type_size(value), theme.least_size), max(10.0, theme.least_size)),
        take("min_size", type_size, FLOOR),
    )
    rest = (
        take("leading", number(0.8, 5), 1.2),
        take("align", choice({key: share for key, share in ALIGN.items() if share >= 0} | {"start": None}), None),
        take("valign", choice({key: share for key, share in VALIGN.items() if share >= 0}), 0.0),
        take("halo", theme.color, None),
        take("halo_width", parse_points, 0.4 * MM),
        take("halo_drop", parse_points, 0.0),
        take("icon_size", number(0.5, 3), 1.0),
    )

    def style(scope: Scope) -> tuple[TextStyle, float]:
        chosen, ink = Typeface(*(get(scope) for get in typeface)), paint(scope)
        color, sheen = (ink.stops[0].color, None) if len(ink.stops) == 1 else (ink.flat, ink if ink.stops else None)
        first, last = (get(scope) for get in sizes), (get(scope) for get in rest)
        opacity = ink.stops[0].opacity if len(ink.stops) == 1 else 1
        return TextStyle._make([chosen, *first, color, *last, theme.in_deck, theme.vocabulary, sheen]), opacity

    return style


def _lettering(properties: Properties, theme: Theme) -> Callable[[Scope], Paint]:
    """Text and icons must always be painted."""
    return properties.take("color", lambda text: theme.paint(text) or Paint(BLACK), Paint(theme.colors["ink"]))


def _printed(value: Any) -> str | Styled:
    return value if isinstance(value, str | Styled) else str(printable(value))


def text_content(properties: Properties, theme: Theme) -> Content:
    text: Callable[[Scope], str | Styled] = properties.take("text", _printed, "")
    names, place = frozenset(properties.names), properties.written["text"].origin.place()
    style = when_fixed(properties, lambda: _text_style(properties, theme))

    def draw(scope: Scope, room: Room) -> Drawing:
        words, (chosen, opacity) = text(scope), style(scope)
        drawing = set_text(words, chosen, room, theme.icons)
        if opacity != 1:
            layer = Placed(Drawing(drawing.width, drawing.height, drawing.items), opacity=opacity)
            drawing = Drawing(drawing.width, drawing.height, [layer], drawing.faults, drawing.breaks)
        if not drawing.faults:
            return drawing
        faults = [fault._replace(place=place, names=names) for fault in drawing.faults]
        return Drawing(drawing.width, drawing.height, drawing.items, faults, drawing.breaks)

    return draw


def icon_content(properties: Properties, theme: Theme) -> Content:
    name, place = properties.take("icon", str, ""), properties.written["icon"].origin.place()
    color = _lettering(properties, theme)
    halo, reach = properties.take("halo", theme.color, None), properties.take("halo_width", parse_points, 0.4 * MM)

    def draw(scope: Scope, room: Room) -> Drawing:
        if (icon := name(scope)) not in theme.icons:
            raise LayoutError(unknown_icon(icon, theme.icons.names)._replace(place=place))
        aspect = theme.icons.aspect(icon) or 1
        side = min(room.width / aspect, room.height)
        width, height = room.width if room.fills_width else side * aspect, room.height if room.fills_height else side
        x, y = (width - side * aspect) / 2, (height - side) / 2
        placed = theme.icons.place(icon, x, y, side, color(scope), halo(scope), reach(scope), aspect)
        return Drawing(width, height, [placed] if side else [])

    return draw


def image_content(properties: Properties, theme: Theme, *, keeps_shape: bool) -> Content:
    """One that `keeps_shape` is as tall or as wide as its other side makes it, where it need not fill its room."""
    written = properties.written["image"]
    name, place = properties.take("image", lambda value: value, ""), written.origin.place()
    is_worked_out = bool(properties.names)
    fit = properties.take(
        "fit", choice({"cover": "cover", "contain": "contain"}), "contain" if keeps_shape else "cover"
    )
    focus = properties.take("focus", parse_focus, MIDDLE)
    matrix: Callable[[Scope], Matrix] = properties.take("filter", parse_filter, ())

    def located(value: Any) -> ImageFile:
        if isinstance(value, ImageFile):
            return value
        report, (stem, part) = Report(), split_part(str(value))
        path = named_file(stem, written.origin.source.path.parent, place, written.root, report)
        if path := path or (theme.find_picture(stem) if is_worked_out else None):
            return ImageFile(path, str(value), _part=part)
        refusal, said = report.diagnostics[0], str(value) if is_worked_out and value else None
        raise LayoutError(Fault(refusal.code, refusal.message, refusal.hint, place, said, said or ""))

    def draw(scope: Scope, room: Room) -> Drawing:
        file = located(name(scope))
        if file._path == NOT_DRAWN:
            return picture_space(str(file), *(_shaped(room, 4 / 3) if keeps_shape else room)[:2], theme)
        try:
            art = theme.filtered(theme.art(file), matrix(scope))
        except ImageError as error:
            raise LayoutError(Fault(*error.args[:3])._replace(place=place, text=str(file))) from None
        room = _shaped(room, art.width / art.height) if keeps_shape else room
        picture = fitted(art, room.width, room.height, file._fit or fit(scope), file._focus or focus(scope))
        warnings = (*art.warnings, *_blurred(picture, file))
        faults = [each._replace(place=place, text=str(file), severity="warning") for each in warnings]
        whole = Drawing(room.width, room.height, [picture] if room.width and room.height else [])
        return Drawing(room.width, room.height, [Placed(whole, clip=rectangle(0, 0, room.width, room.height))], faults)

    return draw


def _shaped(room: Room, aspect: float) -> Room:
    height = room.height if room.fills_height else min(room.height, room.width / aspect)
    return Room(room.width if room.fills_width else min(room.width, height * aspect), height)


def _blurred(picture: Picture, file: ImageFile) -> list[Fault]:
    inches = picture.width / 72
    if picture.art.is_vector or picture.art.width >= inches * _LOW_RESOLUTION:
        return []
    message = f"`{file}` prints at {picture.art.width / inches:.0f} pixels an inch here, and will look blurred"
    hint = f"Use an image of at least {inches * 300:.0f} × {picture.height / 72 * 300:.0f} pixels."
    return [Fault("low-resolution", message, hint)]


def drawing_content(properties: Properties, theme: Theme, drawings: Mapping[str, NamedDrawing]) -> Content:
    written = properties.written["drawing"]
    name, place = written.value, written.origin.place()
    if name not in drawings:
        raise LayoutError(Fault("bad-value", f"there is no drawing called `{name}`", suggest(name, drawings), place))
    function = drawings[name]
    code = function.__code__
    arguments = code.co_varnames[code.co_argcount : code.co_argcount + code.co_kwonlyargcount]
    properties.names.update(arguments)
    is_paid_for = in_force.get() is not None

    def draw(scope: Scope, room: Room) -> Drawing:
        given = {argument: scope[argument] for argument in arguments if argument in scope}
        if missing := [each for each in arguments if each not in given and each not in (function.__kwdefaults__ or {})]:
            message = f"the drawing `{name}` needs `{missing[0]}`"
            raise LayoutError(Fault("missing-field", message, "Give it under `with`.", place))
        if theme.bundled and getattr(function, "wordless", False):
            # A pack's own layout may pass it values that fail, which `check` must find. Ours are tested.
            return Deferred(room.width, room.height, lambda: sketched(room, given).items)
        return sketched(room, given)

    def sketched(room: Room, given: Scope) -> Drawing:
        if is_paid_for:
            spend(_sketch_steps(given, room))
        sketch = Sketch(room, theme)
        try:
            if min(room.width, room.height) > MM:
                function(sketch, **given)
        except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
            # A layout can pass anything at all under `with`.
            message = f"the drawing `{name}` cannot use the values that it is given"
            hint = f"It takes {', '.join(arguments) or 'none'}. It wanted: {brief(str(error), 100)}."
            raise LayoutError(Fault("bad-value", message, hint, place)) from None
        drawing = sketch.finish()
        # Its labels are made from the record, so their faults are the record's.
        drawing.faults = tuple(
            each._replace(place=each.place or place, names=frozenset(arguments)) for each in drawing.faults
        )
        return drawing

    return draw


def _sketch_steps(given: Scope, room: Room) -> float:
    """A named drawing cannot be stopped halfway, and repeats its marks along its lists and its longer side."""
    items = sum(len(each) for each in given.values() if isinstance(each, list | tuple))
    short, long = sorted((room.width / MM, room.height / MM))
    along = long + _STEPS_A_SKETCHED_ITEM * 3 * long / short if short > 1 and long < math.inf else 0
    return _STEPS_A_SKETCH + _STEPS_A_SKETCHED_ITEM * items + along
