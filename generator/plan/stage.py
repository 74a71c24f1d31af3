"""The stage: packs into plans. A whole build, a part of one, tonight's game and a reprint differ only here."""

from __future__ import annotations

from collections.abc import Sequence

from generator.games.loading import checked, game_of
from generator.plan.copies import Copies
from generator.plan.model import File, Plan, Request
from generator.plan.selection import Selection
from generator.plan.sharing import sharing_sheets
from generator.read.model import Pack
from generator.typeset.library import Library
from generator.typeset.orders import Order
from generator.typeset.typesetter import Typesetter
from generator.write.delivery import Destination


def plan(packs: Sequence[Pack], request: Request, *, on_paper: bool = False) -> list[Plan]:
    """Kinds share sheets `on_paper`."""
    selection = Selection(request.only, request.with_base)
    copies = Copies(request.copies, request.extra)
    if request.party:
        from generator.plan.tonight import plan_tonight

        return plan_tonight(packs, request.party, request)
    chosen = {
        typesetter: orders
        for typesetter in all_checked(packs, request)
        if (orders := selection.orders(typesetter)) or not request.only
    }
    if not request.report.failed:
        selection.refuse_unmatched()
    if request.since:
        from generator.plan.reprint import plan_reprint

        plans = [plan_reprint(chosen, request.since, copies, request)]
    else:
        plans = [_plan(each, list(map(copies.added, orders)), request, on_paper) for each, orders in chosen.items()]
    if not request.report.failed:
        copies.refuse_unmatched()
    if request.print_me:
        from generator.plan.print_me import as_print_me

        return [as_print_me(each, request.printer) for each in plans]
    return plans


def thorough_plan(typesetter: Typesetter, request: Request) -> Plan:
    """For `check`: the pack's build, and whatever another build of it could print."""
    from generator.plan.samples import with_samples

    orders = Selection((), with_base=False, thorough=True).orders(typesetter)
    return with_samples(_plan(typesetter, orders, request, on_paper=False), request.printer)


def all_checked(packs: Sequence[Pack], request: Request) -> list[Typesetter]:
    library = Library(request.report)
    if not request.draft:
        return [checked(pack, library) for pack in packs]
    from generator.typeset.draft import DraftSetter

    request.report.lenient = True
    return [checked(pack, library, DraftSetter) for pack in packs]


def _plan(typesetter: Typesetter, orders: Sequence[Order], request: Request, on_paper: bool) -> Plan:
    whole_kinds = {order.kind for order in orders if not order.partial} if request.only or request.print_me else None
    if on_paper and not (request.only or request.draft):
        orders = sharing_sheets(orders, game_of(typesetter.pack).hosts)
    return Plan(Destination(typesetter, whole_kinds, is_draft=request.draft), list(map(File.of, orders)))
