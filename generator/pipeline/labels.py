"""The label in a sheet's margin."""

from __future__ import annotations

from dataclasses import replace

from generator.layout.face import Drawing
from generator.layout.units import MM
from generator.pipeline.typesetter import SHEET_LABEL, Typesetter
from generator.press.impose import Label
from generator.press.split import Part


def sheet_label(kind: str, typesetter: Typesetter, title: str | None = None) -> Label:
    layout, pack = typesetter.layout(SHEET_LABEL), typesetter.pack
    title = title or pack.words["kinds"][kind]
    about = {"pack_name": pack.name, "pack_version": pack.version, "kind": kind, "title": title}

    def label(length: float, *, sheet: int, sheets: int, note: str, part: Part | None) -> Drawing | None:
        """At full length a misfit is a fault. A shorter or busier one drops the pack's name, or is left out."""
        if layout is None:
            return None
        fitted = replace(layout, width=min(length, layout.width))
        values = {"sheet": sheet, "sheets": sheets, "note": note, "part": part, "length": fitted.width / MM}
        for named in (True, False):
            face = fitted.face("front", {**typesetter.constants, **about, **values, "named": named})
            if face and fitted.width == layout.width and not note:
                typesetter.tell(face.drawing.faults, None)
                return face.drawing
            if face and not face.drawing.faults:
                return face.drawing
        return None

    return label
