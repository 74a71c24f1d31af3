"""The label in a sheet's margin."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from itertools import chain, filterfalse

from generator.impose.pieces import Label
from generator.impose.split import Part
from generator.read.model import Pack
from generator.typeset.emoji import has_emoji
from generator.typeset.face import Drawing
from generator.typeset.typesetter import SHEET_LABEL, Typesetter
from generator.typeset.units import MM


@lru_cache(maxsize=1)
def _has_emoji(pack: Pack, kind: str | None) -> bool:
    """Their licence asks for a credit wherever they are passed on. Sheets that mix kinds go by the whole pack."""
    kinds = [kind] if kind else pack.records
    labels = (column.label for each in kinds if each in pack.decks for column in pack.decks[each].columns)
    values = chain.from_iterable(record.fields.values() for each in kinds for record in pack.records[each].values())
    return any(map(has_emoji, filterfalse(str.isascii, map(str, chain(labels, values)))))


def sheet_label(kind: str, typesetter: Typesetter, title: str | None = None) -> Label:
    layout, pack = typesetter.layout(SHEET_LABEL), typesetter.pack
    title = title or pack.words["kinds"][kind]
    about = {"pack_name": pack.name, "pack_version": typesetter.version, "kind": kind, "title": title}
    emoji = _has_emoji(pack, kind if kind in pack.records else None)

    def label(length: float, *, sheet: int, sheets: int, note: str, part: Part | None) -> Drawing | None:
        """At full length a misfit is a fault. A shorter or busier one drops the pack's name, or is left out."""
        if layout is None:
            return None
        fitted = replace(layout, width=length) if length < layout.width else layout
        values = {"sheet": sheet, "sheets": sheets, "note": note, "part": part, "length": fitted.width / MM}
        for named in (True, False):
            face = fitted.face("front", {**typesetter.constants, **about, **values, "named": named, "emoji": emoji})
            if face and fitted.width == layout.width and not note:
                typesetter.tell(face.drawing.faults, None)
                return face.drawing
            if face and not face.drawing.faults:
                return face.drawing
        return None

    return label
