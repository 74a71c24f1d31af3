"""Remembering what a layout has made, and paying for what it shows.

Work is paid for where it is done, so remembering saves that. What is shown is paid for by weighing the finished
drawing, as it leaves each element and again as it leaves the layout. So nothing that is remembered inside, in whatever
way, can put more on a page than the allowance holds.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from generator.diagnostics import Place
from generator.typeset.allowance import Allowance, PastLimitError, in_force, past_limit
from generator.typeset.expressions import Scope
from generator.typeset.face import Deferred, Drawing, Halo, Measured, Path, Placed, Run, Sheen

T = TypeVar("T")

STEPS_A_VARIABLE = 0.01
_STEPS_A_SEGMENT, _STEPS_A_LETTER, _STEPS_A_HALO_LETTER, _STEPS_A_CHILD = 0.12, 0.1, 3, 0.5
_STEPS_A_LAYER = 10
"""For what is see-through or shaded, which is slow to write and to show."""
_MOST_REMEMBERED, _MOST_WEIGHTS = 512, 5_000


class Memory(Generic[T]):
    """`recall(scope, *given)` is `make(scope, *given)`, made once for each set of values that `names` have."""

    def __init__(
        self, make: Callable[..., T], names: Iterable[str], place: Place, own: Allowance | None, price: float = 0.1
    ) -> None:
        keyed_by, is_own, known = tuple(names), own is not None, dict[tuple[Any, ...], T]()

        # It does not refer to `self`, which would make a cycle for the collector to find.
        def recall(scope: Scope, *given: Any) -> T:
            key = given + tuple(map(scope.get, keyed_by)) if keyed_by else given
            if is_own:
                # A pack's layout may mix 1, 1.0 and true, which are equal but print differently.
                key += tuple(map(type, key))
            try:
                made = known.get(key)
            except TypeError:
                # One of the values is a list or a group of fields.
                return make(scope, *given)
            if made is None:
                made = make(scope, *given)
                if len(known) < _MOST_REMEMBERED:
                    known[key] = made
            return made

        self.recall = paid(recall, place, own, price + len(keyed_by) * STEPS_A_VARIABLE, shown=True)
        self.forget = known.clear


def paid(
    work: Callable[..., T], place: Place, own: Allowance | None, price: float = 0, *, shown: bool = False
) -> Callable[..., T]:
    """`work`, paid for by the allowance in force or else by its own. Bundled layouts have none, and pay nothing.

    If what it gives is `shown`, it costs no less than the weight of that.
    """
    if own is None:
        return work

    def paying(*arguments: Any) -> T:
        if (allowance := in_force.get()) is None:
            with own:
                return paying(*arguments)
        before = allowance.left
        try:
            allowance.spend(price)
            made = work(*arguments)
            if shown:
                allowance.spend(max(0, _worth(made, allowance.weights) - (before - allowance.left)))
        except PastLimitError as limit:
            raise past_limit(limit, place) from None
        return made

    return paying


def _worth(made: object, known: dict[Drawing, float]) -> float:
    """Of a drawing, of what holds one, or of a list of children."""
    if len(known) > _MOST_WEIGHTS:
        known.clear()
    if isinstance(made, list):
        return sum(max(_STEPS_A_CHILD, _worth(each, known)) for each in made)
    drawing = getattr(made, "drawing", made)
    return _weight(drawing, known) if isinstance(drawing, Drawing) else 0


def _weight(drawing: Drawing, known: dict[Drawing, float]) -> float:
    """The steps to paint it, with each shared drawing counted as often as it shows."""
    if isinstance(drawing, Deferred) and not isinstance(drawing, Measured):
        return 1
    if (weight := known.get(drawing)) is None:
        weight, has_halo = 0.2 + 0.1 * len(drawing.faults), False
        for item in drawing.items:
            if isinstance(item, Placed):
                has_halo |= isinstance(item.drawing, Halo)
                weight += _STEPS_A_HALO_LETTER * _letters(drawing) if isinstance(item.drawing, Sheen) else 0
                weight += _weight(item.drawing, known) + len(item.clip or ()) * _STEPS_A_SEGMENT
                weight += _STEPS_A_LAYER * (item.opacity != 1)
            elif isinstance(item, Run):
                letters = sum(len(word.text) for word in item.words)
                weight += 3 + letters * (_STEPS_A_HALO_LETTER if has_halo else _STEPS_A_LETTER)
            elif isinstance(item, Path):
                weight += len(item.outline) * _STEPS_A_SEGMENT
                weight += _STEPS_A_LAYER + len(item.gradient.stops) if item.gradient else 0
            else:
                weight += 1
        # Text that does not fit was set all the same.
        weight += sum(len(fault.text or "") for fault in drawing.faults[:1]) * _STEPS_A_LETTER * (not drawing.items)
        known[drawing] = weight
    return weight


def _letters(drawing: Drawing) -> int:
    return sum(len(word.text) for item in drawing.items if isinstance(item, Run) for word in item.words)
