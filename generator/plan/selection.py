"""What a build prints: a pack's own records, the base pieces that it alters, and whatever `--only` keeps of them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import count, takewhile

from generator.diagnostics import UsageError, brief, nearest, suggest
from generator.games.card_values import texts_of
from generator.games.conditions import Condition, columns_of, conditions_in, field_of
from generator.read.model import Pack, Record, make_id
from generator.read.own_kinds import COPY
from generator.typeset.accessories import Accessories, Accessory
from generator.typeset.faulty_records import Unread
from generator.typeset.orders import Order
from generator.typeset.typesetter import RULEBOOK, Typesetter


def _is_pattern(term: str) -> bool:
    return any(mark in term for mark in "*?[")


def names(term: str, kind: str) -> bool:
    return fnmatchcase(kind, term.lower()) if _is_pattern(term) else make_id(term) == kind


def _conditions(term: str) -> list[Condition]:
    try:
        return conditions_in(term)
    except ValueError:
        return []


def matching(term: str, records: Mapping[str, Record], pack: Pack) -> Iterable[Record]:
    """By id or name, by a pattern such as `grave-*` on either, or by columns, as in `type=Spell`."""
    if term not in records and (conditions := _conditions(term)):
        kinds = {each.kind for each in records.values()} & pack.records.keys()
        fields = {kind: [field_of(each.column, pack, kind) for each in conditions] for kind in kinds}
        if tests := {
            kind: list(zip(conditions, map(str, own), strict=True)) for kind, own in fields.items() if all(own)
        }:
            return (r for r in records.values() if r.kind in tests and all(c.holds(r, f) for c, f in tests[r.kind]))
    if term in records or not _is_pattern(term):
        if not (found := records.get(term) or records.get(make_id(term))):
            return ()
        copies = takewhile(records.__contains__, (f"{found.id}{COPY}{n}" for n in count(2)))
        return [found, *(records[each] for each in copies)]
    return (r for r in records.values() if any(fnmatchcase(text.lower(), term.lower()) for text in (r.id, r.name)))


class Selection:
    def __init__(self, only: Sequence[str], with_base: bool, *, thorough: bool = False) -> None:
        """`thorough` adds the accessories that some other build of the pack could print, for `check`."""
        self.only, self.with_base, self._thorough = only, with_base, thorough
        self._matched: set[str] = set()
        self._in_base: set[str] = set()
        self._known: list[str] = []
        self._packs: list[Pack] = []

    def orders(self, typesetter: Typesetter) -> list[Order]:
        pack, baseline = typesetter.pack, None if self.with_base else baseline_of(typesetter)
        # To check every piece under the pack's settings is less work than to find those that they alter.
        everything = self.with_base or bool(baseline and self._thorough)

        def printed(record: Record) -> bool:
            if everything or record in pack.own or isinstance(record, Unread):
                return True
            before = baseline and baseline.pack.records[record.kind][record.id]
            return bool(baseline and before and baseline.digest(before) != typesetter.digest(record))

        self._packs.append(pack)
        orders = []
        for kind in pack.records:
            records = typesetter.printable(kind)
            self._known += [kind, *records] if self.only else []
            asked = self._asking_for(kind)
            named = {term: found for term in self.only if (found := set(matching(term, records, pack)))}
            picked = set().union(*named.values())
            chosen = [each for each in records.values() if (asked or not self.only or each in picked) and printed(each)]
            self._matched.update([*(asked if chosen else ()), *(term for term in named if named[term] & set(chosen))])
            self._in_base.update([*(asked if records else ()), *named])
            if chosen:
                orders.append(Order(typesetter, kind, chosen, partial=bool(self.only) and not asked))
        accessories = self._accessories(typesetter, baseline, orders, everything)
        return orders + accessories + self._rulebook(typesetter, everything)

    def _accessories(
        self, typesetter: Typesetter, baseline: Typesetter | None, chosen: Sequence[Order], everything: bool
    ) -> list[Order]:
        """A kind prints whole or not at all, since its quantities belong together."""
        pack, orders = typesetter.pack, []
        for each in typesetter.accessory_kinds.values():
            asked = [term for term in self._asking_for(each.kind) if not (each.on_request and _is_pattern(term))]
            self._known.append(each.kind)
            self._matched.update(asked)
            if not asked and not each.on_request and (lost := self._single_accessories(typesetter, each.kind)):
                orders.append(Order(typesetter, each.kind, lost, partial=True))
            if not asked and (self.only or (each.on_request and not self._thorough)):
                continue
            if each.of_records:
                orders += self._other_forms(typesetter, each, chosen, bool(asked))
                continue
            whole = bool(asked) or everything or pack.base is None
            if whole or (baseline and _prints(baseline, each.kind) != _prints(typesetter, each.kind)):
                records = list(typesetter.records(each.kind).values())
                orders += [Order(typesetter, each.kind, records)] if records else []
            elif self._thorough or each.with_sources:
                own = _made_from(pack.own, typesetter, each.kind)
                orders += [Order(typesetter, each.kind, own, partial=not each.with_sources)] if own else []
        return orders

    def _other_forms(
        self, typesetter: Typesetter, form: Accessories, chosen: Sequence[Order], asked: bool
    ) -> list[Order]:
        """Of the records that are chosen, or else of the pack's own. A pack with none gets its base's if it asks."""
        pack = typesetter.pack
        order = next((each for each in chosen if each.kind == form.of_records), None)
        wanted = set(order.records) if order else pack.own
        if not (asked or self.with_base or any(each.kind == form.of_records for each in wanted)):
            return []
        every = list(typesetter.records(form.kind).values())
        records = every if self.with_base and not order else _made_from(wanted, typesetter, form.kind)
        records = records or (every if asked else [])
        return [Order(typesetter, form.kind, records, partial=bool(order and order.partial))] if records else []

    def _single_accessories(self, typesetter: Typesetter, kind: str) -> list[Record]:
        """Those named by a whole id that is nothing else's, as when one has been lost."""
        kinds = [*typesetter.kinds, RULEBOOK]
        terms = [term for term in self.only if term not in self._in_base and not any(names(term, k) for k in kinds)]
        found = {term: typesetter.records(kind).get(term.lower()) for term in terms}
        self._matched.update(term for term in found if found[term])
        return list(dict.fromkeys(filter(None, found.values())))

    def _asking_for(self, kind: str) -> list[str]:
        return [term for term in self.only if names(term, kind)]

    def _rulebook(self, typesetter: Typesetter, everything: bool) -> list[Order]:
        if typesetter.pack.rulebook is None:
            return []
        asked = self._asking_for(RULEBOOK)
        self._known.append(RULEBOOK)
        self._in_base.update(asked)
        if self.only and not asked:
            return []
        if not everything and typesetter.pack.base and not alters_rulebook(typesetter, typesetter.pack.base):
            return []
        self._matched.update(asked)
        return [Order(typesetter, RULEBOOK)]

    def refuse_unmatched(self) -> None:
        for term in self.only:
            if term in self._matched:
                continue
            if term in self._in_base:
                raise UsageError(f"--only {term} matches only what the pack takes from its base. Add --with-base.")
            if conditions := _conditions(term):
                raise UsageError(f"--only {term} matches nothing. {self._cure(conditions)}")
            near = nearest(term, [name for name in self._known if name != term])
            hint = f"Did you mean `{near}`?" if near else "`playpress list` shows the kinds and ids."
            raise UsageError(f"--only {term} matches nothing. {hint}")

    def _cure(self, conditions: Sequence[Condition]) -> str:
        kinds = [(pack, kind) for pack in self._packs for kind in pack.records]
        for each in conditions:
            fields = [(pack, kind, field) for pack, kind in kinds if (field := field_of(each.column, pack, kind))]
            if not fields:
                headings = list({heading: None for pack, kind in kinds for heading in columns_of(pack, kind)})
                return f"There is no column `{brief(each.column)}`. {suggest(each.column, headings) or ''}".strip()
            cells = [(record, field) for pack, kind, field in fields for record in pack.records[kind].values()]
            if not any(each.holds(*cell) for cell in cells):
                values = list({text: None for cell in cells for text in texts_of(*cell)})
                return suggest(each.value, values) or f"No card has `{each}`."
        return "No card meets all of those conditions."


def _made_from(sources: Set[Record], typesetter: Typesetter, kind: str) -> list[Record]:
    records = typesetter.records(kind).values()
    return [each for each in records if isinstance(each, Accessory) and not sources.isdisjoint(each.sources)]


def _prints(typesetter: Typesetter, kind: str) -> list[tuple[int, str]]:
    return [(each.count, typesetter.digest(each)) for each in typesetter.records(kind).values()]


def alters_rulebook(typesetter: Typesetter, base: Pack) -> bool:
    if typesetter.pack.rulebook != base.rulebook:
        return True
    if (baseline := baseline_of(typesetter, base)) is None:
        return False
    from generator.typeset.rulebook import set_rulebook

    before, after = set_rulebook(baseline), set_rulebook(typesetter)
    return not (before and after and before[1].digest == after[1].digest)


def _without_own_translations(pack: Pack, base: Pack) -> Pack:
    records = {
        kind: {id: each if each in pack.own else base.records.get(kind, {}).get(id, each) for id, each in own.items()}
        for kind, own in pack.records.items()
    }
    decks = {kind: replace(base.decks.get(kind, deck), records=records[kind]) for kind, deck in pack.decks.items()}
    return replace(pack, records=records, decks=decks, tables=base.tables, base=base, translations=base.translations)


def baseline_of(typesetter: Typesetter, base: Pack | None = None) -> Typesetter | None:
    """The same records under a base's rules, words and look; None when the pack changes none of those."""
    pack, base = typesetter.pack, base or typesetter.pack.base_edition or typesetter.pack.base
    if base is None or not (base.records or base.decks) or not alters_looks(typesetter, base):
        return None
    plain = replace(pack, rules=base.rules, words=base.words, folders=base.folders, language=base.language)
    plain = replace(plain, tables={**pack.tables, **base.tables})
    if pack.original:
        plain = _without_own_translations(plain, base)
    # Whatever is wrong under the base's settings is not this pack's fault.
    baseline = typesetter.unheard(plain)
    # An unedited copy is no change of the author's, though the bundled layout may have moved on since.
    baseline.keep_copies_of(typesetter)
    return baseline


def alters_looks(typesetter: Typesetter, base: Pack) -> bool:
    pack, places = typesetter.pack, typesetter.library.places
    same_words = not pack.words.adds_to(base.words) and pack.language == base.language and not pack.original
    same_words &= not any(table.own for table in pack.tables.values())
    same_words &= not any(typesetter.library.icons_in(home) for home in pack.folders if home not in base.folders)
    return not (
        pack.rules is base.rules and same_words and places(pack.look, pack.folders) == places(pack.look, base.folders)
    )
