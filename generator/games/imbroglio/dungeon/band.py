"""The party, with what it holds and has noted. It is all that a fight needs, and Expedition adds a dungeon."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.engine.dice import Dice
from generator.engine.play import Log
from generator.games.imbroglio.fight.abilities import Hero
from generator.games.imbroglio.fight.battlefield import Battlefield
from generator.games.imbroglio.fight.figures import Monster
from generator.games.imbroglio.quest.bestiary import Bestiary
from generator.games.imbroglio.quest.effect_base import Branch, Effect, Holding, Question, QuestRule, Step
from generator.games.imbroglio.quest.model import Event
from generator.games.imbroglio.quest.notes import Notes
from generator.games.imbroglio.quest.whom import Cast

Player = Callable[[Any], Any]
"""Makes every decision of a party. It is given an Expedition or a Fight, and returns one of its `legal_actions`."""


@dataclass(frozen=True, slots=True)
class Answer:
    number: int


class InForce(NamedTuple):
    rule: QuestRule
    holding: Holding | None = None

    @property
    def effects(self) -> Sequence[Effect]:
        return self.rule.effects

    def cast(self) -> Cast:
        return Cast(self.rule, self.holding.hero if self.holding else None)


class Band:
    to_act = 0
    standing: Sequence[QuestRule] = ()
    asked: frozenset[str] = frozenset()
    """The flags and counters that anything will look at."""

    def __init__(
        self,
        rules: Mapping[str, Any],
        bestiary: Bestiary,
        heroes: list[Hero],
        dice: Dice,
        player: Player,
        log: Log | None,
    ) -> None:
        self.rules, self.bestiary, self.heroes = rules, bestiary, heroes
        self.dice, self.player, self.log = dice, player, log
        self.notes, self.cast = Notes(), Cast()
        self.holdings: list[Holding] = []
        self.used = Counter[QuestRule]()
        self.battle: Battlefield | None = None
        self.loot: dict[Any, list[Any]] = {}
        self.question: Question | None = None
        self.waiting: dict[Event, int] = {}
        """Events that are optional, or whose needs were unmet, with their rooms."""
        self.agenda: list[Effect] = []
        """The effects still to come, the next one last."""
        self.verdict: bool | None = None
        """Whether a rule has won the quest or lost it, in the fight in hand."""

    @property
    def allies(self) -> list[Hero]:
        return [each.hero for each in self.holdings if each.hero.card]

    def riches(self, hero: Any) -> int:
        """How many treasures a hero, or their figure, has."""
        return sum(each.hero.name == hero.name and not each.hero.card for each in self.holdings)

    @property
    def unfired(self) -> list[Event]:
        return []

    @property
    def ahead(self) -> list[Event]:
        """The events that the party may yet meet."""
        return []

    @property
    def timed_ahead(self) -> Sequence[Event]:
        return ()

    def in_force(self, *moments: str) -> list[InForce]:
        """The quest's rules, powers and allies' traits that have uses left. With no `moments`, all of them."""
        owners = [(None, self.standing), *[(each, each.item.rules) for each in self.holdings]]
        found = [InForce(rule, each) for each, rules in owners for rule in rules if not moments or rule.when in moments]
        return [each for each in found if not each.rule.spent(self.uses_of(each)[each.rule])]

    def uses_of(self, found: InForce) -> Counter[QuestRule]:
        return found.holding.used if found.holding else self.used

    @contextmanager
    def casting(self, cast: Cast) -> Iterator[None]:
        outer, self.cast = self.cast, cast
        try:
            yield
        finally:
            self.cast = outer

    def legal_actions(self) -> Sequence[Any]:
        return [Answer(number) for number in range(len(self.question.answers(self)))] if self.question else []

    def record(self, kind: str, **values: Any) -> None:
        if self.log:
            self.log.add(f"quest.{kind}", **values)

    def carry_out(self, effect: Effect) -> None:
        if self.log and not isinstance(effect, Step):
            self.record("effect", effect=effect)
        effect.play(self)

    # What effects call.

    def monster(self, reference: str) -> Monster:
        return self.bestiary.named[reference]

    def tell(self, line: str) -> None:
        self.record("line", line=line)

    def ask(self, question: Question) -> None:
        """A fight is played within one step of the quest, so there the player is asked on the spot."""
        if (answers := len(question.answers(self))) == 1:
            question.answer(self, 0)
        elif answers:
            self.question = question
            if self.battle:
                chosen, self.question = self.player(self), None
                self.settle(question, chosen.number)

    def settle(self, question: Question, number: int) -> None:
        """With the answer that the party has picked."""
        question.answer(self, number)

    def do(self, effects: Sequence[Effect]) -> None:
        if not self.battle:
            self.agenda += reversed(effects)
            return
        for effect in effects:
            if self.verdict is None:
                self.carry_out(effect)

    def follow(self, branch: Branch) -> None:
        self.record("branch", branch=branch)
        self.do(branch.effects)

    def finish(self, won: bool) -> None:
        if self.battle:
            self.verdict, self.battle.outcome = won, "ended"

    def gain(self, holding: Holding) -> None:
        scores = holding.hero.scores
        # A curse takes no score below 1.
        holding.applied = {
            score: max(min(1, scores[score]), scores[score] + change) - scores[score]
            for score, change in holding.item.changes.items()
        }
        self._change(holding, 1)
        self.holdings.append(holding)
        self.notes = self.notes.setting(holding.item.flag)

    def part_with(self, holding: Holding) -> None:
        self._change(holding, -1)
        self.holdings.remove(holding)
        flag = holding.item.flag
        self.notes = self.notes.setting(flag, any(each.item.flag == flag for each in self.holdings))
        for figure in self.battle.heroes if self.battle and holding.hero.card else ():
            if self.battle and figure.card == holding.hero.card:
                self.battle.lift(figure, leaves=True)

    def _change(self, holding: Holding, sign: int) -> None:
        figures = [each for each in self.battle.heroes if each.name == holding.hero.name] if self.battle else []
        for body in list[Any]([holding.hero, *figures]):
            for score, change in holding.applied.items():
                body.scores[score] = max(int(score == "life"), body.scores[score] + sign * change)
            gained = max(0, holding.applied.get("life", 0)) if sign > 0 and body.life else 0
            body.life = min(body.scores["life"], body.life + gained)

    def shuffled(self, out: Sequence[str]) -> list[Monster]:
        """The deck, but for a card for each of these ids."""
        cards = Counter(self.bestiary.deck)
        deck = [card for card, copies in cards.items() for _ in range(copies - out.count(card.id))]
        self.dice.shuffle(deck)
        return deck

    def summon(self, reference: str | None, beside: Any) -> None:
        """With no `reference`, a card that has not yet been in this fight."""
        if (battle := self.battle) and battle.outcome is None:
            alive = [each.card for each in battle.monsters if each.life]
            if reference is None:
                cards, name = self.shuffled([each.card for each in battle.order]), "monster"
            else:
                monster = self.monster(reference)
                cards, name = [monster] * (alive.count(monster.id) < self.bestiary.cards[monster.id]), monster.name
            if cards and len(alive) < self.rules["token_colors"] and battle.free:
                battle.summon(cards[0], beside)
            else:
                self.tell(f"There is no card or colour left for another {name}.")

    # With no dungeon, these do nothing.

    def fight(self, named: list[Monster], terms: Any) -> None: ...
    def tick(self) -> None: ...
    def look(self, place: int) -> None: ...

    def cut_short(self) -> list[Effect]:
        return []

    def hidden(self) -> list[int]:
        return []

    def dig(self, symbols: Sequence[str]) -> str | None:
        return None
