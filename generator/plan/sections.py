"""A long deck in runs of whole sheets, so that little is held at once, and in two sections, one for each core.

Where it is parted depends on the order alone, so one core gives the same bytes as two.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from generator.impose.packing import capacity
from generator.impose.printer import Printer
from generator.plan.model import File
from generator.typeset.orders import Order, Run

_RUN = 250
"""Records. A shorter order gains nothing from a second process."""
_HEAD_START = 120
"""The first section has so many records fewer, since its process also loads the libraries that bind the file."""


def sections_of(file: File, printer: Printer) -> list[Sequence[Order]]:
    """One, unless it is a long deck of one layout, whose sheets are printed in their order."""
    if file.gather or len(file.orders[0].records) < _RUN or printer.sides == "manual":
        return [file.orders]
    (order,) = file.orders
    records, layouts, counts = order.records, order.layouts, order.counts
    if not layouts or not layouts[0].cut or any(each is not layouts[0] for each in layouts):
        return [file.orders]
    printed = (record for record, count in zip(records, counts, strict=True) if count)
    backed = printer.sides != "single" and any(order.typesetter.has_back(record, layouts[0]) for record in printed)
    each = capacity((layouts[0].width, layouts[0].height), printer if backed else printer.one_sided)
    before = [0, *accumulate(counts)]
    starts = [n for n, copies in enumerate(before) if each and copies % each == 0 and 0 < copies < before[-1]]
    if not starts:
        return [file.orders]

    def runs(first: int, last: int) -> list[Order]:
        ends, sheets = [first], -(-before[-1] // each)
        for start in starts:
            ends += [start] if ends[-1] + _RUN <= start <= last - _RUN // 2 else []
        return [
            replace(
                order,
                records=records[start:end],
                run=Run(start, len(records), before[start] // each, sheets, backed, afresh=start == first),
            )
            for start, end in pairwise([*ends, last])
        ]

    middle = min(starts, key=lambda start: abs(2 * start + _HEAD_START - len(records)))
    return [runs(0, middle), runs(middle, len(records))]
