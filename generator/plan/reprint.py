"""A reprint: only the pieces whose look or count has changed since a manifest, in a folder of their own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import UsageError
from generator.impose.printer import Printer
from generator.impose.stage import impose
from generator.plan.change_sheet import change_sheet
from generator.plan.copies import Copies
from generator.plan.model import File, Plan, Request
from generator.plan.selection import baseline_of
from generator.typeset.face import Piece
from generator.typeset.orders import Order
from generator.typeset.pieces import typeset
from generator.typeset.typesetter import CUT_OUT, RULEBOOK, Typesetter
from generator.write import manifest
from generator.write.changes import Key, changes_between, edits_between, key_of
from generator.write.delivery import Destination
from generator.write.earlier import Printing, manifest_at
from generator.write.manifest import Json


def plan_reprint(chosen: Mapping[Typesetter, Sequence[Order]], since: Path, copies: Copies, request: Request) -> Plan:
    """Whatever `--only` leaves out stays as it was printed. A hash needs no sheets, so nothing is imposed for it."""
    report, whole = request.report, not request.only
    earlier = Printing.read(since, report)
    report.raise_errors()
    typesetter = earlier.choose(list(chosen))
    pack = typesetter.pack
    if (printed := earlier.pack.get("edition") or "") != pack.edition:
        which = f"with --language {printed}" if printed else "with no --language"
        raise UsageError(f"That manifest is of the edition that was built {which}. --since works within one edition.")
    request.folders.refuse_comparing(pack, earlier.source, earlier.pieces.values(), manifest_at(since))
    earlier = earlier.without_unprinted(typesetter)
    orders = _with_printed(chosen[typesetter], earlier, typesetter) if whole else chosen[typesetter]
    is_asked = request.copies is not None or request.extra
    orders = [copies.added(order) if is_asked else _as_many_as(earlier, order) for order in orders]
    copies.refuse_unmatched()
    laid_out = filter(None, (typeset(order, request.progress) for order in orders))
    now = {(piece.kind, piece.id): _entry(piece) for each in laid_out for piece in each.pieces}
    report.raise_errors()
    kinds = {order.kind for order in orders if not order.partial}
    compared = {
        key: each
        for key, each in earlier.pieces.items()
        if whole or key in now or (key[0] in kinds and not _is_still_in(typesetter, *key))
    }
    if not request.with_base:
        compared |= _stood_in_for(typesetter, [now[key] for key in now if key not in compared])
    game = [each for key, each in {**earlier.pieces, **now}.items() if key in now or key not in compared]
    destination = Destination(
        typesetter, changes=(changes := changes_between(compared.values(), now.values())), game=game
    )
    if not changes:
        return Plan(destination, [])
    names = {key: str(each["fields"].get("name") or key[1]) for key, each in earlier.pieces.items()}
    names |= {(record.kind, record.id): record.name for order in orders for record in order.records}
    names[RULEBOOK, RULEBOOK] = pack.words["kinds"].get(RULEBOOK, RULEBOOK)
    rules = edits_between(earlier.rules, pack.rules.values) if earlier.rules and whole else ()
    counts = {(each.kind, each.id): each.put_in for each in changes}
    due = _sharing_sheets([each for order in orders if (each := _due_of(order, counts))], request.printer)
    sheet = change_sheet(changes, rules, names, earlier.pack["version"], typesetter)
    return Plan(destination, [File.of(order, f"{order.kind}.pdf") for order in (sheet, *due)])


def _as_many_as(earlier: Printing, order: Order) -> Order:
    """With the sets and the spares that were printed. A kind that is new comes in as many sets as the rest."""
    printed = {key: (each["count"], _in_a_set(each)) for key, each in earlier.pieces.items()}
    alike = {id: counts for (kind, id), counts in printed.items() if kind == order.kind}
    sets = min((copies // a_set for copies, a_set in (alike or printed).values()), default=1) or 1
    spares = {id: max(copies - sets * a_set, 0) for id, (copies, a_set) in alike.items()}
    extra = {each: spares[each.id] for each in order.records if each.count and spares.get(each.id)}
    return replace(order, sets=sets, extra=extra)


def _in_a_set(piece: Json) -> int:
    return max(int(piece["fields"]["count"]), 1) if manifest.holds(piece["fields"], count=int | float) else 1


def _entry(piece: Piece) -> Json:
    about = {"kind": piece.kind, "id": piece.id, "count": piece.count, "hash": piece.digest}
    return {**about, **manifest.nowhere(), "fields": piece.fields}


def _stood_in_for(typesetter: Typesetter, added: Sequence[Json]) -> dict[Key, Json]:
    """The base's pieces that these take the place of. They were printed with the base, so no manifest here has them."""
    pack, replaced = typesetter.pack, {}
    if pack.base is None or not added:
        return {}
    plain = baseline_of(typesetter) or typesetter
    inherited = {kind for kind, records in pack.records.items() if not pack.own.issuperset(records.values())}
    for piece in added:
        kind, id = key_of(piece)
        if kind == RULEBOOK:
            replaced[kind, id] = {**piece, "hash": ""}
        elif kind not in pack.records:
            if (old := plain.records(kind).get(id)) and old.count:
                replaced[kind, id] = {**piece, "hash": plain.digest(old), "count": old.count}
        elif kind in inherited and (old := (pack.base_edition or pack.base).records[kind].get(id)) and old.count:
            layout = plain.layout_of(old)
            fields = plain.printed(kind, layout)(old.fields) if layout else {}
            replaced[kind, id] = {**piece, "hash": plain.digest(old), "count": old.count, "fields": fields}
    return replaced


def _is_still_in(typesetter: Typesetter, kind: str, id: str) -> bool:
    return bool((record := typesetter.records(kind).get(id)) and record.count)


def _with_printed(orders: Sequence[Order], earlier: Printing, typesetter: Typesetter) -> list[Order]:
    """What was printed before is still in the box, though this build might not choose it: the base's pieces, say."""
    keys = {*earlier.pieces, *((order.kind, each.id) for order in orders for each in order.records)}
    kinds, widened = {*(kind for kind, _ in keys), *(order.kind for order in orders)}, []
    for kind in filter(kinds.__contains__, typesetter.kinds):
        if wanted := [each for id, each in typesetter.records(kind).items() if (kind, id) in keys]:
            widened.append(Order(typesetter, kind, wanted))
    if RULEBOOK in kinds:
        widened.append(Order(typesetter, RULEBOOK))
    return widened


def _due_of(order: Order, due: Mapping[Key, int]) -> Order | None:
    if order.kind == RULEBOOK:
        return replace(order, sets=sets) if (sets := due.get((RULEBOOK, RULEBOOK))) else None
    extra = {each: due[each.kind, each.id] - each.count for each in order.records if due.get((each.kind, each.id))}
    return Order(order.typesetter, order.kind, list(extra), True, extra=extra) if extra else None


def _sharing_sheets(orders: Sequence[Order], printer: Printer) -> list[Order]:
    """What is cut out comes first, and as one order where that saves a sheet."""

    def sheets(order: Order) -> int:
        return imposed.sheets if (imposed := impose(typeset(order), printer)) else 0

    cut_outs = [order for order in orders if order.layouts[0].cut]
    others = [order for order in orders if order not in cut_outs]
    if len(cut_outs) > 1:
        extra = {record: more for order in cut_outs for record, more in order.extra.items()}
        shared = Order(cut_outs[0].typesetter, CUT_OUT, list(extra), True, extra=extra)
        cut_outs = [shared] if sheets(shared) < sum(map(sheets, cut_outs)) else cut_outs
    return cut_outs + others
