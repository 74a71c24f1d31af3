"""The numbers in a quest that an author would change by hand. Nearly all can differ by the size of the party."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from generator.engine.dice import Roll
from generator.games.imbroglio.fight.figures import SCORES
from generator.games.imbroglio.quest.fights import terms_of
from generator.games.imbroglio.quest.model import Quest, count_tiles, is_never
from generator.games.imbroglio.quest.sizes import figure_for, sized, sizes_in
from generator.games.tuning import Dial, Path, ladder, places, put, value_at
from generator.read.model import Pack, Record
from generator.read.schema import Json

_LIFE = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 20, 25, 30, 35, 40, 50, 60, 70, 80, 100, 120, 150)
_MOST_ATTACK, _MOST_CHALLENGE, _STEP = 8, 300, 25
_SINGLE_FIGHTS = 3
"""Besides the last fights, so many of the largest get levers of their own."""
_SMALLEST_DECK = 4
_HARM, _HELP = range(3, -20, -1), range(-19, 4)
"""What may be added to a number in an event, from the hardest to the easiest."""


@dataclass
class QuestDials:
    quest: Quest
    pack: Pack
    sizes: Sequence[int]
    free: Callable[[Path], bool]

    def __iter__(self) -> Iterator[Dial]:
        fights = [path for path, _ in places(self._fields) if path[-1] == "fight" and isinstance(path[-2], int)]
        last = [path for path in fights if _wins(value_at(self._fields, _event_of(path)))]
        others = sorted((path for path in fights if path not in last), key=self._challenge, reverse=True)
        # Fights that are other ways to the same end move together, so that none becomes the only way.
        yield from self._fight_dials("its last fight", last, 1.0)
        yield from self._encounter_dial()
        for path in others[:_SINGLE_FIGHTS]:
            alike = [each for each in others if _event_of(each) == _event_of(path)]
            if path == alike[0]:
                line = self.quest.record.place(*path).line
                yield from self._fight_dials(f"the fight on line {line}", alike, 1.6 if last else 1.0)
        yield from self._amount_dials()
        yield from self._tile_dials()
        yield from self._deck_dials()

    @property
    def _fields(self) -> Mapping[str, Any]:
        return self.quest.record.fields

    def _terms(self, fight: Path) -> Json:
        return terms_of(value_at(self._fields, fight))

    def _named(self, fight: Path) -> list[Record]:
        names = self._terms(fight).get("monsters", [])
        found = (self.pack.find("monsters", each) for each in (names if isinstance(names, list) else [names]))
        return [each for each in found if each]

    def _challenge(self, fight: Path) -> int:
        terms, size = self._terms(fight), self.sizes[-1]
        drawn = size * (self.pack.rules["challenge_per_player"] + _figure(terms.get("extra_challenge", 0), size))
        named = sum(each.fields["challenge"] for each in self._named(fight))
        more = 25 * _figure(terms.get("extra_life", 0), size) + 100 * _figure(terms.get("extra_attack", 0), size)
        return int(max(named, drawn * ("extra_challenge" in terms or not named)) + more)

    def _dial(
        self,
        name: str,
        cost: float,
        now: Mapping[Path, Any],
        rungs: Callable[[tuple[Any, ...]], Sequence[tuple[Any, ...]]],
        price: Callable[[Any, Any], float],
        prepare: Callable[[Json, Path], None] | None = None,
    ) -> Iterator[Dial]:
        """`rungs` go from the hardest to the easiest, for the figures that one size of party has in all the places."""
        now = {path: each for path, each in now.items() if self.free(path)}
        olds = {size: tuple(_figure(each, size) for each in now.values()) for size in self.quest.players.faces}

        def turn(fields: Json, values: Mapping[int, tuple[Any, ...]]) -> None:
            for index, (path, written) in enumerate(now.items()):
                figures = {size: values.get(size, old)[index] for size, old in olds.items()}
                if any(figures[size] != old[index] for size, old in olds.items()):
                    if prepare:
                        prepare(fields, path)
                    put(fields, path, _written(figures, written))

        def priced(old: tuple[Any, ...]) -> Callable[[Any], float]:
            return lambda new: sum(0.1 + price(a, b) for a, b in zip(new, old, strict=True) if a != b)

        if now:
            ladders = {size: ladder(rungs(olds[size]), olds[size], priced(olds[size])) for size in self.sizes}
            yield Dial(name, ladders, cost, turn=turn)

    def _fight_dials(self, name: str, fights: Sequence[Path], cost: float) -> Iterator[Dial]:
        deck = self.quest.deck(self.pack)
        leader = max(deck, key=lambda each: each.fields["challenge"], default=None)

        def with_leader(fields: Json, path: Path) -> None:
            put(fields, path[:-1], terms := terms_of(value_at(fields, path[:-1])))
            if "monsters" not in terms and leader:
                terms.setdefault("extra_challenge", 0)
                terms["monsters"] = leader.id

        # A fight that draws a number of cards keeps to it.
        by_challenge = [each for each in fights if "draw" not in self._terms(each)]
        fights = [each for each in fights if each in by_challenge or self._named(each)]
        drawn = [each for each in by_challenge if "extra_challenge" in self._terms(each) or not self._named(each)]
        now = {(*each, "extra_challenge"): self._terms(each).get("extra_challenge", 0) for each in drawn}
        yield from self._dial(f"the challenge of {name}", cost, now, _challenges, _by_difference(0.004))
        if undrawn := [each for each in by_challenge if each not in drawn]:
            yield from self._company_dial(name, undrawn, cost + 0.6)
        unled = [each for each in fights if not self._named(each)]
        # A fight names its monsters for every size of party, so not when only some are being tuned.
        may_lead = leader and len(self.sizes) == len(self.quest.players.faces)
        if unled and not (may_lead and all(self.free((*each, "monsters")) for each in unled)):
            fights, unled = [each for each in fights if each not in unled], []
        monsters = [monster for each in fights for monster in self._named(each)] + [leader] * bool(unled)
        for score, steps, weight in (("life", _LIFE, 0.04), ("attack", range(1, _MOST_ATTACK + 1), 0.2)):
            if score == "life" and all(each and each.fields["invincible"] for each in monsters):
                continue
            now = {(*each, f"extra_{score}"): self._terms(each).get(f"extra_{score}", 0) for each in fights}
            least = 0 if unled else -(2 * min((each.fields[score] for each in monsters if each), default=0) // 3)
            yield from self._dial(
                f"the {score} of the monsters named in {name}",
                cost + 0.3 + 0.5 * bool(unled),
                now,
                _extras(steps, least),
                _by_difference(weight),
                with_leader,
            )

    def _company_dial(self, name: str, fights: Sequence[Path], cost: float) -> Iterator[Dial]:
        """A fight that only names its monsters starts to draw more. That then holds for every size of party."""

        def turn(fields: Json, values: Mapping[int, int]) -> None:
            figures = {size: values.get(size, 0) for size in self.quest.players.faces}
            for path in fights:
                put(fields, path, {**terms_of(value_at(fields, path)), "extra_challenge": _written(figures, None)})

        if all(self.free((*each, "extra_challenge")) for each in fights):
            rungs = ladder([*(each for (each,) in _challenges((0,))), None], None, lambda extra: 0.1 + 0.004 * extra)
            yield Dial(f"drawing more monsters for {name}", dict.fromkeys(self.sizes, rungs), cost, turn=turn)

    def _encounter_dial(self) -> Iterator[Dial]:
        die = self.pack.rules["die"]

        def faces(roll: str) -> int:
            return 0 if is_never(roll) else len(Roll.parse(roll, die).faces)

        def rungs(old: tuple[str, ...]) -> list[tuple[str]]:
            # A quest with no encounters is meant to have none.
            rolls = {die - low + 1: f"{low}{'+' * (low < die)}" for low in range(2, die + 1) if faces(old[0])}
            return [(roll,) for _, roll in sorted({**rolls, faces(old[0]): old[0]}.items(), reverse=True)]

        now: dict[Path, Any] = {("encounter",): self._fields.get("encounter", self.pack.rules["encounter"])}
        yield from self._dial("its encounters", 1.5, now, rungs, lambda a, b: 1.5 * abs(faces(a) - faces(b)) / die)

    def _amount_dials(self) -> Iterator[Dial]:
        """All the numbers of one sort move together, so that options which they weigh against each other still do."""
        numbers = {path: each for path, each in places(self._fields) if _is_number(each) and len(path) > 2}
        sorts: list[tuple[str, Callable[[Path], bool], range]] = [
            ("the damage of its events", lambda path: path[-1] == "damage" and isinstance(path[-2], int), _HARM),
            ("the healing of its events", lambda path: path[-1] == "heal" and isinstance(path[-2], int), _HELP),
            ("its treasure", lambda path: path[-2] == "treasure" and path[-1] in SCORES, _HELP),
            ("the rounds of its fights", lambda path: path[-2:] == ("fight", "rounds"), _HARM),
            ("what its tests need", lambda path: path[-2:] == ("test", "needs"), _HARM[2:]),
        ]
        for name, belongs, shifts in sorts:
            now = {path: each for path, each in numbers.items() if belongs(path)}
            yield from self._dial(name, 2.2, now, _amounts(shifts), _by_difference(0.15))

    def _tile_dials(self) -> Iterator[Dial]:
        def counts(most: int) -> Callable[[tuple[int, ...]], list[tuple[int]]]:
            return lambda old: [(n,) for n in range(max(most, old[0]), min(old[0], max(1, old[0] // 3)) - 1, -1)]

        for kind, now in (("plain", self.quest.plain_tiles(self.pack)), ("timed", self.quest.timed_tiles(self.pack))):
            if now:
                field: dict[Path, Any] = {(f"{kind}_tiles",): self._fields.get(f"{kind}_tiles", now)}
                rungs = counts(count_tiles(self.pack, kind))
                yield from self._dial(f"its {kind} tiles", 2.5, field, rungs, _by_difference(2 / now))

    def _deck_dials(self) -> Iterator[Dial]:
        """Without its weakest cards a draw can be larger, and without its strongest it overshoots by less."""
        deck = self.quest.deck(self.pack)
        ranked = sorted(deck, key=lambda each: each.fields["challenge"])

        def turn(fields: Json, values: Mapping[int, int]) -> None:
            cut = next(iter(values.values()))
            gone = ranked[:-cut] if cut < 0 else ranked[-cut:]
            names = fields.get("monsters", [each.id for each in deck])
            fields["monsters"] = [each for each in names if self.pack.find("monsters", each) not in gone]

        if (most := min(len(deck) // 2, len(deck) - _SMALLEST_DECK)) > 0 and self.free(("monsters",)):
            rungs = ladder(range(-most, most + 1), 0, lambda cut: abs(cut) / len(deck))
            yield Dial("its deck", dict.fromkeys(self.sizes, rungs), 2.5, shared=True, turn=turn)


def _event_of(path: Path) -> Path:
    return path[:1] if path[0] == "opening" else path[:2]


def _wins(event: Any) -> bool:
    return any(each == "win" and isinstance(path[-1], int) for path, each in places(event))


def _figure(written: Any, size: int) -> Any:
    return figure_for(size, written) if isinstance(written, dict) else written


def _is_number(written: Any) -> bool:
    return isinstance(sized(written, None), int) and not isinstance(written, bool)


def _written(figures: Mapping[int, Any], before: Any) -> Any:
    """With the sizes grouped as the author had them, where that still serves."""
    if isinstance(before, dict):
        with suppress(ValueError):
            return {
                key: _only({figures[n] for n in sizes_in(key) if n in figures} or {old}) for key, old in before.items()
            }
    runs = [(figure, list(sizes)) for figure, sizes in groupby(figures, figures.get)]
    keys = ["-".join(map(str, dict.fromkeys((sizes[0], sizes[-1])))) for _, sizes in runs]
    return {key: figure for key, (figure, _) in zip(keys, runs, strict=True)} if runs[1:] else runs[0][0]


def _only(figures: set[Any]) -> Any:
    (figure,) = figures
    return figure


def _by_difference(weight: float) -> Callable[[int, int], float]:
    return lambda new, old: weight * abs(new - old)


def _challenges(old: tuple[int, ...]) -> list[tuple[int, ...]]:
    """In round steps. A step of 25 can cross a whole target, so there is a stop between each two."""
    stops = {
        n + between for n in range(0, max(_MOST_CHALLENGE, old[0]) + 1, _STEP) for between in (0, 15 if n % 50 else 10)
    }
    return [tuple(max(0, each + stop - old[0]) for each in old) for stop in sorted({*stops, old[0]}, reverse=True)]


def _extras(steps: Sequence[int], least: int) -> Callable[[tuple[int, ...]], list[tuple[int, ...]]]:
    def rungs(old: tuple[int, ...]) -> list[tuple[int, ...]]:
        stops = sorted({*steps, 0, *(-each for each in steps if -each >= least), old[0]}, reverse=True)
        return [tuple(max(min(least, each), each + stop - old[0]) for each in old) for stop in stops]

    return rungs


def _amounts(shifts: range) -> Callable[[tuple[int, ...]], list[tuple[int, ...]]]:
    """None falls to nothing, and one that is a curse or nothing stays as it is."""
    return lambda old: [tuple(min(99, max(1, each + by)) if each > 0 else each for each in old) for by in shifts]
