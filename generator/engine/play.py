"""The turn loop, over the small interface that every game in play has."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from generator.engine.dice import Dice

Action = TypeVar("Action")
Result = TypeVar("Result", covariant=True)


class State(Protocol[Action, Result]):
    """A game in play. It rolls its own dice, and moves on by itself until a player has a choice or it ends."""

    @property
    def outcome(self) -> Result | None:
        """None until it is over."""

    @property
    def to_act(self) -> int:
        """The seat of the player whose choice it is."""

    def legal_actions(self) -> Sequence[Action]: ...

    def apply(self, action: Action) -> None: ...


def play(state: State[Action, Result], players: Sequence[Callable[[Any], Action]]) -> Result:
    """A player is given the state, and returns one of its legal actions."""
    while (outcome := state.outcome) is None:
        state.apply(players[state.to_act](state))
    return outcome


class RandomPlayer:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def __call__(self, state: State[Action, Any]) -> Action:
        actions = state.legal_actions()
        return actions[self._dice.roll(len(actions)) - 1]


class Event(NamedTuple):
    kind: str
    values: dict[str, Any]


class Log:
    """What happened, in order. A game that nobody will read keeps none, and so runs faster."""

    def __init__(self) -> None:
        self.events: list[Event] = []

    def add(self, kind: str, /, **values: Any) -> None:
        self.events.append(Event(kind, values))

    def of(self, kind: str) -> list[dict[str, Any]]:
        return [event.values for event in self.events if event.kind == kind]
