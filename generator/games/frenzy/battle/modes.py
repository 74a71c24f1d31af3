"""The modes, and who sits where in each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.diagnostics import UsageError, suggest
from generator.games.frenzy.model import Template
from generator.games.frenzy.rules import Ruleset, as_boss


class Mode(NamedTuple):
    name: str
    fewest: int
    """Templates that it takes."""
    sides: str = "own"
    """`own`, `teams`, `squads` or `boss`."""
    spending: tuple[str, ...] = ()
    """P12 and H7: what the knocked-out may spend charge on. With none, they are out of the game."""
    party: bool = False
    bench: bool = False

    def fits(self, count: int) -> bool:
        return count == self.fewest if self.name == "normal" else count >= self.fewest

    @property
    def in_pairs(self) -> bool:
        return self.sides in ("teams", "squads")

    def seats(self, count: int) -> bool:
        """Whether so many fighters can play it, in the usual teams."""
        return self.fits(count) and not (self.in_pairs and count % 2)

    def usual_teams(self, count: int) -> int:
        return count // 2 if self.name == "team-free-for-all" else 2

    def sides_of(self, count: int, teams: int | None) -> tuple[int, ...]:
        """P16: teams and squads alternate, so teammates never sit side by side. P19: the first is the boss."""
        return tuple(min(n, 1) if self.sides == "boss" else n % (teams or count) for n in range(count))

    @property
    def takes(self) -> str:
        return f"`{self.name}` takes {self.fewest}{'' if self.name == 'normal' else ' or more'}"


MODES = {
    mode.name: mode
    for mode in (
        Mode("normal", 2),
        Mode("free-for-all", 3, spending=("haunt", "return")),
        Mode("party", 3, party=True),
        Mode("team", 4, "teams", ("tend", "gift")),
        Mode("team-free-for-all", 4, "teams", ("tend", "gift")),
        Mode("team-party", 4, "teams", party=True),
        Mode("squad-a", 4, "squads", bench=True),
        Mode("squad-b", 4, "squads"),
        Mode("boss", 3, "boss", ("haunt", "tend", "return")),
    )
}


@dataclass(frozen=True)
class Table:
    """Who plays what. Fighter n has `templates[n]`, and belongs to the player in `seats[n]` and to `sides[n]`."""

    rules: Ruleset
    mode: Mode
    templates: tuple[Template, ...]
    names: tuple[str, ...]
    seats: tuple[int, ...]
    sides: tuple[int, ...]
    printed: tuple[Template, ...]
    """The templates as their sheets have them, before any is made a boss."""

    @classmethod
    def of(
        cls,
        templates: Sequence[Template],
        rules: Ruleset,
        mode: str | None = None,
        teams: int | None = None,
        handicap: bool = False,
    ) -> Table:
        count = len(templates)
        chosen, numbers, printed = _mode(mode or usual_mode(count), count), range(count), tuple(templates)
        if chosen.sides == "boss":
            templates = [as_boss(templates[0], count - 1, rules, handicap), *templates[1:]]
        elif handicap:
            raise UsageError(f"the handicap is for the mode `boss`, not `{chosen.name}`.")
        if chosen.in_pairs:
            teams = teams or chosen.usual_teams(count)
            if count % teams or count < 2 * teams or (chosen.sides == "teams" and count % 2):
                raise UsageError(f"{count} templates do not make {teams} equal {chosen.sides} of two or more.")
        elif teams:
            raise UsageError(f"`{chosen.name}` has no teams or squads to count.")
        sides = chosen.sides_of(count, teams)
        following = [next(m % count for m in range(n, n + count) if sides[m % count] != sides[n]) for n in numbers]
        templates = [each.facing(printed[enemy]) for each, enemy in zip(templates, following, strict=True)]
        given = [template.name for template in templates]
        names = tuple(
            f"{name} {given[: n + 1].count(name)}" if given.count(name) > 1 else name for n, name in enumerate(given)
        )
        seats = sides if chosen.sides == "squads" else tuple(numbers)
        return cls(rules, chosen, tuple(templates), names, seats, sides, printed)

    @cached_property
    def turn_worths(self) -> list[float]:
        """What each fighter can deal a turn, and so with a charge. A boss's is far above the others'."""
        gain = self.rules["charge_gain"]
        return [max(attack.mean_a_turn(gain) for attack in each.attacks) for each in self.templates]

    @property
    def spending(self) -> tuple[str, ...]:
        return self.mode.spending if self.rules["influence"] else ()

    @property
    def resuscitation_cost(self) -> int | None:
        """P10, H7 and H10: None where nobody can be brought back."""
        if self.mode.sides == "boss":
            return int(self.rules["boss"]["resuscitation_cost"])
        return int(self.rules["resuscitation"]["cost"]) if self.mode.sides == "teams" and not self.mode.party else None


def usual_mode(count: int) -> str:
    return "normal" if count <= 2 else "free-for-all"


def _mode(name: str, count: int) -> Mode:
    if name not in MODES:
        raise UsageError(f"there is no mode `{name}`. {suggest(name, [*MODES, 'drinking'])}")
    if not (mode := MODES[name]).fits(count):
        raise UsageError(f"{mode.takes} templates, not {count}.")
    return mode
