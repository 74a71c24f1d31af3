"""The most of each piece that one game can have in use at once."""

from __future__ import annotations

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from generator.games.imbroglio.fight.abilities import Ability
from generator.games.imbroglio.fight.effects import Attack, Boost, Slow, Taunt
from generator.games.imbroglio.fight.figures import GUARDS
from generator.games.imbroglio.fight.roster import hero_build, in_play, limits_of, wandering
from generator.games.imbroglio.quest.belongings import Ally
from generator.games.imbroglio.quest.bestiary import brought, traits_of
from generator.games.imbroglio.quest.blow_effects import MoreDice
from generator.games.imbroglio.quest.campaign import inherited
from generator.games.imbroglio.quest.combat_effects import Chase, Poison, Strike, Stun
from generator.games.imbroglio.quest.effect_base import Effect, QuestRule, effects_of
from generator.games.imbroglio.quest.fights import Fight
from generator.games.imbroglio.quest.figure_effects import Boost as RuleBoost
from generator.games.imbroglio.quest.futures import best_scores
from generator.games.imbroglio.quest.model import Quest, quests_of
from generator.games.imbroglio.quest.whom import on_party_side
from generator.read.model import Pack, Record

LARGE_COUNTER = 5
"""The life that the larger counter stands for."""
MARKER_EDGES = 4
"""A marker shows the turns left by the edge that is on top."""
_REPEATS, _HANDFUL = 4, 20
"""A rule's boost can be repeated without end, so it has this many markers, or counters at most."""

_ROLLED = ("attack", "defense", "will")
"""The scores of a monster or an ally that are a number of dice."""

Measure = Callable[[Record], int]


class Meeting(NamedTuple):
    """A fight that can happen: the monsters that are named, and the draw that joins them."""

    named: tuple[Record, ...]
    deck: tuple[Record, ...]
    challenge: int
    """What the whole fight is drawn up to."""
    extra_life: int = 0
    """For each of the named."""
    reserves: tuple[Record, ...] = ()
    """The cards that rules can bring in."""
    effects: tuple[Effect, ...] = ()
    """Those of all the rules that can work in it."""
    draws: int = 0
    """The most cards that can come from the deck by number."""


def meetings(quest: Quest, players: int, pack: Pack) -> Iterator[Meeting]:
    quest = quest.for_party(players, pack)
    deck, usual = tuple(quest.deck(pack)), pack.rules["challenge_per_player"]
    rules = [rule for rule in quest.every_rule if rule.site.owner != "fight"]
    carried = [rule for each in inherited(quest, pack, players) for rule in each.rules]
    rules += carried
    if quest.encounter:
        yield _with_rules(Meeting((), deck, players * usual), rules, deck, pack)
    for fight in (*quest.fights, *(each for each in effects_of(carried) if isinstance(each, Fight))):
        named, life = tuple(fight.monsters(pack).elements()), fight.levers.get("life", 0)
        challenge = 0 if fight.extra is None else players * (usual + fight.extra)
        meeting = Meeting(named, deck if challenge or fight.draws else (), challenge, life, draws=fight.draws)
        yield _with_rules(meeting, [*rules, *fight.rules], deck, pack)


def _with_rules(fight: Meeting, rules: Sequence[QuestRule], deck: tuple[Record, ...], pack: Pack) -> Meeting:
    """A summons can be repeated, so every card of a summoned monster is needed."""
    effects = [each for each in effects_of(rules) if each.site.in_fight]
    reserves = dict.fromkeys(brought(effects, [*fight.named, *fight.deck], pack).values())
    traits = [rule for each in dict.fromkeys([*fight.named, *fight.deck, *reserves]) for rule in traits_of(each)]
    if deck and any(each.draws for each in (*effects, *effects_of(traits))):
        return _with_rules(fight._replace(deck=deck, draws=pack.rules["token_colors"]), rules, (), pack)
    cards = [each for each in reserves for _ in range(min(each.count, pack.rules["token_colors"]))]
    spare = Counter(cards) - Counter(fight.named)
    return fight._replace(reserves=tuple(spare.elements()), effects=(*effects, *effects_of(traits)))


@lru_cache(maxsize=2)
def every_meeting(pack: Pack) -> Sequence[Meeting]:
    """Those of each quest and party, and an ordinary encounter, which any new quest may have."""
    rules, deck = pack.rules, tuple(wandering(in_play(pack, "monsters")))
    found = [_with_rules(Meeting((), deck, rules["max_players"] * rules["challenge_per_player"]), (), deck, pack)]
    for quest in quests_of(pack):
        for players in quest.players.faces if quest.figures else quest.players.faces[-1:]:
            found += meetings(quest, players, pack)
    return sorted(found, key=lambda each: each.challenge)


def most(fights: Sequence[Meeting], measure: Measure, colors: int) -> int:
    """The largest total of a measure over the monsters of any one fight."""

    def total(fight: Meeting) -> int:
        called = heapq.nlargest(colors, map(measure, fight.reserves))
        cards = (measure(each) for each in fight.deck for _ in range(min(each.count, fight.draws)))
        called += heapq.nlargest(fight.draws, cards)
        return sum(map(measure, _named(fight))) + _most_drawn(fight, measure, colors) + sum(called)

    # Of draws from one deck beside the same monsters, the largest holds the others.
    by_challenge = sorted(fights, key=lambda each: each.challenge)
    largest = {each._replace(challenge=0, effects=()): each for each in by_challenge}
    return max(map(total, largest.values()), default=0)


def most_monsters(fights: Sequence[Meeting], pack: Pack) -> int:
    colors: int = pack.rules["token_colors"]
    return min(colors, most(fights, lambda _: 1, colors))


def _named(fight: Meeting) -> list[Record]:
    """With the life that they have in this fight."""
    return [
        replace(each, fields={**each.fields, "life": max(1, each.fields["life"] + fight.extra_life)})
        for each in fight.named
    ]


def _most_drawn(fight: Meeting, measure: Measure, colors: int) -> int:
    """P9: a draw is any cards that fall short of the challenge, and then any one more."""
    wanted = fight.challenge - sum(each.fields["challenge"] for each in fight.named)
    challenges: dict[int, list[int]] = defaultdict(list)
    for card in fight.deck if wanted > 0 else ():
        challenges[measure(card)] += [card.fields["challenge"]] * min(card.count - fight.named.count(card), colors)
    cards = [(size, each) for size, found in challenges.items() if size for each in heapq.nsmallest(colors, found)]
    ceiling = colors * max((size for size, _ in cards), default=0)
    # The least challenge that reaches each total: without the last card, and with it counted as free.
    short, closed = {0: 0}, dict[int, int]()
    for size, challenge in cards:
        for source, target, cost in ((closed, closed, challenge), (short, closed, 0), (short, short, challenge)):
            for total, spent in list(source.items()):
                if total + size <= ceiling and spent + cost < target.get(total + size, wanted):
                    target[total + size] = spent + cost
    return max(closed, default=0)


def life_counters(life: int) -> Counter[int]:
    """By value: enough to show this life, and any less as the counters are changed for smaller ones."""
    return Counter({1: min(life, 1), 2: min(life // 2, 2), LARGE_COUNTER: life // LARGE_COUNTER})


def counters_worth(value: int, monster: Record) -> int:
    return 0 if monster.fields["invincible"] else life_counters(int(monster.fields["life"]))[value]


def abilities_at_table(pack: Pack, heroes: Sequence[Record] = ()) -> list[Ability]:
    """With no `heroes`: of those in the box, whose abilities may be its base's, and of any that players build."""
    seated = heroes or [each for each in pack.records["heroes"].values() if each.count]
    held = (each for hero in seated for each in hero_build(hero, pack).abilities)
    offered = () if heroes else map(Ability.of, in_play(pack, "abilities"))
    return list({each.id: each for each in (*held, *offered)}.values())


def lasting_markers(abilities: Sequence[Ability], players: int, monsters: int) -> Counter[tuple[str, int | None]]:
    """By sort and amount. Each monster holds one taunt and one slow at most.

    Slows of more than two amounts would fill a sheet, so they share a marker that has its amount pencilled in.
    """
    actions = [action for ability in abilities for action in ability.actions]
    found = [(action, each) for action in actions for each in action.effects if isinstance(each, Slow | Taunt)]
    few = len({each.by for _, each in found if isinstance(each, Slow)}) <= 2
    markers = Counter[tuple[str, int | None]]()
    for action, effect in found:
        marked = monsters if action.target != "monster" else min(players * effect.turns, monsters)
        key = effect.name, effect.by if few and isinstance(effect, Slow) else None
        markers[key] = max(markers[key], marked * -(-effect.turns // MARKER_EDGES))
    return markers


def rule_markers(fights: Sequence[Meeting], party: int, monsters: int) -> Counter[tuple[str, int | None]]:
    """By sort and amount, for what rules can do in the fight that needs the most."""
    markers = Counter[tuple[str, int | None]]()
    for fight in fights:
        found, lasting = Counter[tuple[str, int | None]](), Counter[tuple[str, bool]]()
        for effect in (each for each in dict.fromkeys(fight.effects) if isinstance(each, Poison | Stun | RuleBoost)):
            ours = on_party_side(effect.whom, effect.site)
            figures = party + monsters if effect.whom == "around" else party if ours else monsters
            if not isinstance(effect, RuleBoost):
                lasting[effect.name, ours] = max(lasting[effect.name, ours], figures * -(-effect.value // MARKER_EDGES))
                continue
            score, by = effect.value["score"], int(effect.value["by"])
            copies = figures if effect.whom in ("heroes", "monsters", "others", "kin") else _REPEATS
            if ours and score != "armor" and effect.whom != "around":
                continue  # A hero's boosts are pencilled on their sheet.
            if score in ("life", "armor"):
                found[score, 1 if score == "life" else None] += min(copies * max(0, by), _HANDFUL)
            elif by:
                found["boost", by] += copies
        # One that is taunted as its turn starts needs no reminder.
        if any(isinstance(each, Chase) and each.site.moment != "turn" for each in fight.effects):
            found["taunt", None] = monsters
        for (sort, _), copies in lasting.items():
            found[sort, None] += copies
        markers |= found
    return markers


def highest_score(pack: Pack, score: str) -> int:
    """A hero at the ceiling, with all the treasure of one quest."""
    return max((best_scores(each, pack)[score] for each in quests_of(pack)), default=limits_of(score, pack)[1])


def most_dice(pack: Pack) -> int:
    """In one roll, by a hero or a monster."""
    effects = [effect for each in abilities_at_table(pack) for action in each.actions for effect in action.effects]

    def hero(score: str) -> int:
        boost = max((each.by for each in effects if isinstance(each, Boost) and each.score == score), default=0)
        bonus = max((each.bonus for each in effects if isinstance(each, Attack) and each.score == score), default=0)
        return highest_score(pack, score) + boost + max(bonus, 0)

    monsters = [each.fields[score] for each in in_play(pack, "monsters") for score in _ROLLED]
    for fight in (fight for quest in quests_of(pack) for fight in quest.fights):
        monsters += [each.fields["attack"] + fight.levers.get("attack", 0) for each in fight.monsters(pack)]
    ruled = [each for quest in quests_of(pack) for each in quest.effects]
    ruled += effects_of(rule for each in in_play(pack, "monsters") for rule in traits_of(each))
    monsters += [each.terms.get("dice", 0) for each in ruled if isinstance(each, Strike)]
    monsters += [each.scores[score] for each in ruled if isinstance(each, Ally) for score in _ROLLED]
    more = [each.value for each in ruled if isinstance(each, MoreDice)]
    boosts = [each.value for each in ruled if isinstance(each, RuleBoost)]
    more += [each["by"] for each in boosts if each["score"] in (*GUARDS, *_ROLLED)]
    usual = [hero(score) for score in {*GUARDS, *GUARDS.values()}]
    return int(max(usual + monsters) + max([0, *more]))


def most_rounds(pack: Pack, quests: Sequence[Quest] = ()) -> int:
    """Of any fight that ends after a set number."""
    return max((fight.rounds or 0 for quest in quests or quests_of(pack) for fight in quest.fights), default=0)
