"""The effect `fight`, with its terms, its own rules and its ways of ending."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, cast

from generator.diagnostics import Report, brief, counted, suggest
from generator.games.effect_schemas import group
from generator.games.imbroglio.fight.figures import Monster
from generator.games.imbroglio.quest.effect_base import Adventure, Branch, Effect, Judge, QuestRule, read_rules
from generator.games.imbroglio.quest.effects import OUT_OF_FIGHT, branch_schema
from generator.games.imbroglio.quest.sizes import BySize, Tabulating, by_size, figure_for, sizes_in
from generator.read.model import Pack, Record
from generator.read.nodes import Origin
from generator.read.phrases import Wording

NAMED = [
    {"$ref": "#/$defs/id", "x-expects": "a monster's id"},
    {"type": "array", "minItems": 1, "maxItems": 50, "items": {"$ref": "#/$defs/id"}},
]
DRAW = by_size(
    {"$ref": "#/$defs/amount", "minimum": 1, "description": "So many cards from the deck, whatever their challenge."}
)
_EXTRA = {"type": "integer", "minimum": 0, "maximum": 9999}
_LEVER = {"type": "integer", "minimum": -99, "maximum": 999}
FAIR_FIGHT_COST = 2.0
"""The life that a simulated party expects each hero to lose against its own challenge."""
_SELDOM = 0.15
"""How often it expects to lose a fight."""


class Stop(Effect):
    """The end of a `lost` branch."""

    name = "stop"

    def play(self, quest: Adventure) -> None:
        quest.cut_short()


class Fight(Effect, name="fight"):
    schema: ClassVar = {
        "description": "A fight against a monster, or a list of them, by id. Name one twice for two of it.",
        "anyOf": [
            *NAMED,
            group(
                "A fight with terms.",
                monsters={"description": "The monsters that are in it. Without them, it is drawn.", "anyOf": NAMED},
                draw=DRAW,
                extra_challenge=by_size(
                    {
                        **_EXTRA,
                        "description": "Draws from the deck, with this much more challenge for each hero than an "
                        "encounter has. Any `monsters` count toward it.",
                    }
                ),
                extra_life=by_size({**_LEVER, "description": "More life for each of its `monsters`."}),
                extra_attack=by_size({**_LEVER, "description": "More attack dice for each of its `monsters`."}),
                rounds=by_size(
                    {
                        "$ref": "#/$defs/amount",
                        "minimum": 1,
                        "description": "After this many rounds the party escapes, if any hero is standing.",
                    }
                ),
                hold={"type": "boolean", "description": "It lasts all its `rounds`, even with no monster left."},
                rules={"$ref": "#/$defs/rules", "description": "Rules for this fight alone."},
                won=branch_schema("What happens if no monster is left."),
                escaped=branch_schema("What happens if the party lasts the `rounds`, or flees."),
                lost=branch_schema("What happens if every hero is down, in place of losing the quest. The event ends."),
            ),
        ],
    }

    moments = OUT_OF_FIGHT

    @cached_property
    def rules(self) -> tuple[QuestRule, ...]:
        return read_rules(self._terms, "rules", self.origin, "fight")

    @cached_property
    def branches(self) -> tuple[Branch, ...]:
        if not self._terms.keys() & {"won", "escaped", "lost"}:
            return ()
        won, escaped, lost = map(self.branch, ("won", "escaped", "lost"))
        lost = lost._replace(effects=(*lost.effects, Stop(None, lost.origin, self.site)))
        return (won, escaped, lost) if "lost" in self._terms else (won, escaped)

    def after(self, result: str) -> Branch | None:
        return next((each for each in self.branches if each.kind == result and each.effects), None)

    @cached_property
    def _terms(self) -> dict[str, Any]:
        return terms_of(self.value)

    @property
    def references(self) -> list[str]:
        named = self._terms.get("monsters", [])
        return named if isinstance(named, list) else [named]

    @property
    def draws(self) -> int:
        return cast(int, self._terms.get("draw", 0))

    @property
    def extra(self) -> int | None:
        """None when nothing is drawn by its challenge."""
        return self._terms.get("extra_challenge", None if self.references or self.draws else 0)

    @property
    def levers(self) -> dict[str, int]:
        """What it adds to the scores of its named monsters."""
        return {score: by for score in ("life", "attack") if (by := self._terms.get(f"extra_{score}"))}

    def _strengthened(self, monster: Monster) -> Monster:
        if not (levers := self.levers):
            return monster
        life, attack = monster.life + levers.get("life", 0), monster.attack + levers.get("attack", 0)
        return replace(monster, life=max(1, life), attack=max(0, attack))

    @property
    def rounds(self) -> int | None:
        return self._terms.get("rounds")

    @property
    def hold(self) -> bool:
        return bool(self._terms.get("hold"))

    def monsters(self, pack: Pack) -> Counter[Record]:
        return _cards(self.references, pack)

    def check(self, pack: Pack, report: Report) -> None:
        for index, reference in enumerate(self.references):
            origin = self.origin.at("monsters").at(index)
            check_monster(reference, origin, pack, report)
            if (found := pack.find("monsters", reference)) and found.fields["invincible"] and not self.rounds:
                message = f"{found.label} is invincible and this fight has no `rounds`, so it can only be lost"
                hint = f"Let the party escape, as in `fight: {{monsters: {found.id}, rounds: 3}}`."
                report.error("no-escape", origin.place(), message, hint, found.place("invincible"))
        for score in () if self.references else self.levers:
            message = f"`extra_{score}` is for the monsters that a fight names, and this one names none"
            hint = "Give it `monsters`, or use `extra_challenge`."
            report.error("bad-effect", self.origin.key_place(f"extra_{score}"), message, hint)
        if self.draws and self.extra is not None:
            message, hint = "`draw` and `extra_challenge` both say how much to draw", "Keep one of them."
            report.error("bad-effect", self.origin.key_place("draw"), message, hint)
        if self.hold and not self.rounds:
            message, hint = "`hold` needs to know how long the party must last", "Add `rounds`, such as `rounds: 5`."
            report.error("bad-effect", self.origin.key_place("hold"), message, hint)
        check_cards(self.references, self.origin, pack, report)

    def play(self, quest: Adventure) -> None:
        quest.fight([self._strengthened(quest.monster(each)) for each in self.references], self)

    def worth(self, judge: Judge) -> float:
        heroes, usual = len(judge.quest.heroes), int(judge.quest.rules["challenge_per_player"])
        cards = [judge.quest.monster(each) for each in self.references]
        named = (sum(each.challenge for each in cards) + usual * self.draws) / heroes
        drawn = 0 if self.extra is None else usual + self.extra
        more = sum(each.challenge * (_might(self._strengthened(each)) / _might(each) - 1) for each in cards) / heroes
        # Twice the monsters hit twice as hard for twice as long.
        worth = -FAIR_FIGHT_COST * ((max(named, drawn) + more) / usual) ** 2
        if self.branches or self.rules:
            fled = 1 if any(each.invincible for each in cards) else 0.5 if self.rounds else 0
            shares = (1 - fled, fled, _SELDOM)
            worth += sum(share * judge.of(each.effects) for share, each in zip(shares, self.branches, strict=False))
            worth += judge.of_rules(self.rules)
        return worth

    def text(self, pack: Pack, wording: Wording) -> str:
        words = wording.words["effects"]
        names = monsters_text(self.references, pack, wording, self.draws)
        phrase = "fight" if self.extra is None else "fight_and_draw" if names else "draw"
        said = [wording.say(words[phrase], monsters=names, challenge=self._challenge(pack, wording))]
        if self.levers:
            changes = [
                wording.say(words["less" if by < 0 else "raise"], n=abs(by), score=wording.words["scores"][score])
                for score, by in self.levers.items()
            ]
            said.append(wording.say(words["stronger"], n=len(self.references), changes=wording.join(changes)))
        if self.rounds:
            said += [wording.say(words["rounds"], n=self.rounds), *[wording.say(words["hold"])] * self.hold]
        return " ".join(said)

    def _challenge(self, pack: Pack, wording: Wording) -> str:
        words, each, extra = wording.words["effects"], pack.rules["challenge_per_player"], self.extra
        if not isinstance(extra, BySize):
            return wording.say(words["for_each"], n=each + (extra or 0))
        sizes = sorted({n for key in extra.figures for n in sizes_in(key) if n <= pack.rules["max_players"]})
        totals = {n: n * (each + figure_for(n, extra.figures)) for n in sizes}
        if totals and isinstance(wording, Tabulating):
            return wording.say(words["in_all"], n=BySize({str(n): total for n, total in totals.items()}))
        said = [wording.say(words["for_party" if n == sizes[0] else "for_more"], n=n, total=totals[n]) for n in sizes]
        return wording.join(said, "or")


def terms_of(written: Any) -> dict[str, Any]:
    """A fight may be written as just its monsters."""
    return written if isinstance(written, dict) else {"monsters": written}


def _might(monster: Monster) -> float:
    """Grows as its challenge would."""
    return float((monster.life * (monster.attack + 1)) ** 0.5)


def _cards(references: Sequence[str], pack: Pack) -> Counter[Record]:
    return Counter(found for each in references if (found := pack.find("monsters", each)))


def monsters_text(references: Sequence[str], pack: Pack, wording: Wording, draws: int = 0) -> str:
    words = wording.words["effects"]
    named = [wording.say(words["monster"], name=each.name, n=n) for each, n in _cards(references, pack).items()]
    return wording.join([*named, wording.say(words["drawn"], n=draws)] if draws else named)


def check_cards(references: Sequence[str], origin: Origin, pack: Pack, report: Report) -> None:
    for monster, number in _cards(references, pack).items():
        if number > monster.count:
            message = f"this fight needs {counted(number, 'card')} of {monster.label}, and the pack has {monster.count}"
            hint = f"Give {monster.label} `count: {number}`, or name it fewer times."
            report.error("too-few-cards", origin.place(), message, hint, monster.place("count"))


def check_monster(reference: str, origin: Origin, pack: Pack, report: Report) -> None:
    if pack.lacks("monsters", reference):
        hint = suggest(reference, pack.records["monsters"], "`playpress list` shows the ids of the monsters.")
        if reference in ("any", "random"):
            hint = "For a card from the deck, give `fight` or `summon` the value `{draw: 1}`."
        report.error("unknown-monster", origin.place(), f"there is no monster called `{brief(reference)}`", hint)
