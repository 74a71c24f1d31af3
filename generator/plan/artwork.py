"""What an export is made from: a plan's pieces, and for a virtual table what lies on it besides."""

from __future__ import annotations

from collections.abc import Iterable

from generator.diagnostics import Report
from generator.games.loading import game_of
from generator.impose.fitting import check_size
from generator.plan.model import Plan, Request
from generator.typeset.orders import Order, distinct
from generator.typeset.pieces import Pieces, typeset
from generator.write.exports.formats import FORMATS
from generator.write.exports.model import Artwork, front_of
from generator.write.exports.table import Table


def artwork_of(plan: Plan, form: str, request: Request) -> Artwork:
    def laid_out(orders: Iterable[Order]) -> list[Pieces]:
        return [
            pieces for each in orders if _is_printable(each, request) and (pieces := typeset(each, request.progress))
        ]

    def accessories(kinds: Iterable[str]) -> list[Pieces]:
        return laid_out(Order(typesetter, each, [*typesetter.records(each).values()]) for each in dict.fromkeys(kinds))

    typesetter, pack, whole = plan.destination.typesetter, plan.destination.pack, not request.only
    stacks, table = laid_out(order for file in plan.files for order in file.orders), Table()
    if FORMATS[form].played and stacks and not request.report.failed:
        table = game_of(pack).table(pack, typesetter.wording) or table
        table = table if whole else table._replace(dice=())
        unasked = {each.kind for each in typesetter.accessory_kinds.values() if each.on_request and whole}
        stacks += accessories(each.kind for each in table.heaps if each.kind in unasked)
    pictures = accessories(kind for dice in table.dice for kind, _ in dice.faces)
    faces = {(piece.kind, piece.id): front_of(piece) for stack in pictures for piece in stack.pieces}
    return Artwork(pack, request.folders.of(pack) / form, whole, stacks, table, faces)


def _is_printable(order: Order, request: Request) -> bool:
    """Warnings of size are about home printers, so only an error is told."""
    sizes = Report()
    if all(check_size(layout, request.printer, sizes) for layout in distinct(order.layouts)):
        return True
    request.report.add(next(each for each in sizes.diagnostics if each.severity == "error"))
    return False
