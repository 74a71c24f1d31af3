"""Faults in rules, traits and campaigns, and proofs that allow for them."""

from random import Random

import pytest

import generator
from generator.engine.dice import SeededDice
from generator.engine.play import Log, RandomPlayer
from generator.games.imbroglio.dungeon.setup import usual_party
from generator.games.imbroglio.dungeon.story import Storyteller
from generator.games.imbroglio.dungeon.trials import QuestTrial, sensible
from generator.games.imbroglio.quest.effect_base import EFFECTS
from generator.games.imbroglio.quest.futures import Hope, Search, best_scores, ceilings
from generator.games.imbroglio.quest.model import Quest
from generator.games.imbroglio.quest.moments import MOMENTS
from generator.games.imbroglio.views.quests import quest_view
from generator.read.phrases import Wording
from tests.games.imbroglio.dungeons import event
from tests.games.imbroglio.test_quest_proofs import found
from tests.games.imbroglio.test_rules import ALARM, GEM, HEIST, rule
from tests.support import codes, monster, quest, write

WIN = {"sun": event("win")}


def faults(*rules, timed=(), moon=(), **fields):
    events = {**WIN, "moon": event(*moon)}
    return found({"quests": [quest(rules=list(rules), timed_events=list(timed), random_events=events, **fields)]})


def test_an_alarm_that_cannot_ring():
    (fault,) = faults(timed=[event(ALARM), event(ALARM, {"if": {"requires": {"alarm": 3}, "then": ["lose"]}})])
    assert (fault.severity, fault.code) == ("warning", "never-happens")
    assert "`alarm` never passes 2, and it needs 3, so the only `lose` cannot fire" in fault.message


@pytest.mark.parametrize(
    ("raises", "rings"),
    [
        (rule("round_end", ALARM), True),
        (rule("round_end", ALARM, uses=8), False),
        (rule("round_end", ALARM, uses=1, per="fight"), True),
        (rule("timed_tile", ALARM), False),
        (rule("room", ALARM), True),
        (rule("room", ALARM, cond={"not": {"alarm": 4}}), False),
    ],
)
def test_proofs_know_how_often_a_rule_can_work(raises, rings):
    told = faults(raises, rule("reached", "lose", cond={"alarm": 9}), timed=[event()], timed_tiles=3)
    assert codes(told) == ["never-happens"] * (not rings)


@pytest.mark.parametrize(
    ("moon", "said"),
    [
        ([ALARM, {"choice": [{"text": "A"}, {"text": "B", "requires": {"alarm": 2}}]}], "option can never be taken"),
        ([{"set": "a"}, {"if": {"requires": "a", "else": [ALARM]}}], "`requires` is always met"),
        ([{"test": {"score": "will", "needs": 9, "pass": [ALARM]}}], "will is at most 5 dice"),
        (["win", "lose"], "always ends before it"),
        ([{"fight": {"monsters": "grave-hound", "escaped": [ALARM]}}], "has no `rounds`"),
        ([GEM, {"drop": "gem"}, {"if": {"requires": {"has": "gem"}, "then": [ALARM]}}], "it needs `gem`"),
    ],
)
def test_what_can_never_happen(moon, said):
    (fault,) = faults(moon=moon)
    assert (fault.code, said in fault.message) == ("never-happens", True), fault


@pytest.mark.parametrize(
    ("written", "code", "said"),
    [
        (rule("room", {"poison": 1}), "bad-effect", "only in a fight"),
        (rule("turn", {"fight": "grave-hound"}), "bad-effect", "in the middle of a fight"),
        (rule("turn", "reflect"), "bad-effect", "nothing to act on"),
        (rule("round_start", {"heal": 1, "to": "self"}), "bad-effect", "there is none"),
        (rule("room", {"set": "a", "to": "hero"}), "bad-effect", "takes no `to`"),
        (rule("room", ALARM, cond={"round": 2}), "bad-effect", "about a fight"),
        (rule("room", {"damage": 1}, {"to": "hero"}), "bad-effect", "no effect beside it"),
        (rule("reached", ALARM), "bad-effect", "nothing to reach"),
        (rule("turn", {"heal": 1, "to": "heros"}), "unknown-monster", "`heros`"),
        (rule("turn", {"summon": "nobody"}), "unknown-monster", "`nobody`"),
        (rule("turn", {"summon": ["old-winter"] * 2}), "too-few-cards", "2 cards"),
        (rule("room", ALARM, cond={"has": "gem"}), "unknown-treasure", "`gem`"),
        (rule("room", ALARM, cond={"roll": "7+"}), "roll-off-die", "7"),
        (rule("room", {"rivals": {"eye": ["lose"]}}), "unknown-symbol", "no entry"),
    ],
)
def test_a_rule_that_cannot_work(written, code, said):
    (fault,) = faults(written)
    assert (fault.code, said in fault.message) == (code, True), fault


def campaign(first, needs, **fields):
    quests = [
        quest("One", random_events={"sun": event(*first, "win")}),
        quest("Two", random_events={"sun": event("win", requires=needs)}),
    ]
    return found({"quests": quests, "campaigns": [{"name": "Both", "quests": ["one", "two"], **fields}]})


EITHER = {"choice": [{"text": each, "effects": [{"set": each}]} for each in "ab"]}


@pytest.mark.parametrize(
    ("first", "needs", "fields", "expected"),
    [
        ([EITHER, GEM], ["a", {"has": "gem"}], {"carry": ["a"]}, []),
        ([EITHER], "a", {}, ["flag-never-set"]),
        ([EITHER], ["a", "b"], {"carry": ["a", "b"]}, ["no-way-to-win"]),
        ([GEM], {"has": "gem"}, {"leave": ["the Gem"]}, ["unknown-treasure"]),
        ([EITHER], "a", {"carry": ["a", "c"]}, ["flag-never-set"]),
        ([], [], {"quests": ["one", "tow"]}, ["unknown-quest"]),
    ],
)
def test_a_campaign_is_checked_whole(first, needs, fields, expected):
    assert codes(campaign(first, needs, **fields)) == expected


def test_a_quest_that_spills_on_to_another_leaf_says_so():
    long = {symbol: {"text": "And then some more. " * 150, "effects": ["win"]} for symbol in ("sun", "moon", "star")}
    (fault,) = generator.check(write("q.yaml", {"quests": [quest(random_events=long)]}))
    assert (fault.code, fault.severity, fault.place.file) == ("spills-over", "warning", "q.yaml")


@pytest.mark.parametrize(
    ("effect", "code", "said"),
    [
        ({"damage": "d8"}, "bad-roll", "no d8"),
        ({"fight": "random"}, "unknown-monster", "{draw: 1}"),
        ({"fight": {"draw": 13}}, "too-many-monsters", "holds 13"),
        ({"fight": {"draw": 1, "extra_challenge": 0}}, "bad-effect", "both say"),
        ({"fight": {"draw": 1, "rules": [rule("turn", {"push": 1, "to": "self"})]}}, "bad-effect", "`retreat`"),
        ({"fight": {"draw": 1, "rules": [rule("round_end", {"chase": "richest"})]}}, "bad-effect", "needs a monster"),
    ],
)
def test_dice_draws_and_moves_that_make_no_sense(effect, code, said):
    (fault,) = faults(moon=[effect])
    assert (fault.code, said in f"{fault.message} {fault.hint}") == (code, True)


def test_a_draw_needs_the_cards():
    (fault,) = faults(moon=[{"fight": {"draw": 12}}], monsters=["grave-hound"], encounter="never")
    assert fault.code == "deck-too-small"


@pytest.mark.parametrize(("paid", "left", "possible"), [(2, 1, True), (2, 2, False), (3, 1, False)])
def test_proofs_count_treasures(paid, left, possible):
    finds = [{"treasure": {"name": name}} for name in "ABC"]
    told = faults(moon=[*finds, {"drop": paid}, {"if": {"requires": {"has": left}, "then": [ALARM]}}])
    assert codes(told) == ["never-happens"] * (not possible)


def test_the_example_is_free_of_faults():
    assert generator.check(HEIST) == []


ANYWHERE = [
    *({"set": "a"}, {"clear": "a"}, {"set": "b"}, ALARM, {"add": {"alarm": -2}}, {"read": "So."}, {"drop": "any"}),
    *({"drop": 2}, {"damage": "d3", "to": "frailest"}, {"heal": "2d6+1", "to": "richest"}),
    *(
        {"damage": 1, "to": "random"},
        {"heal": 1, "to": "hero"},
        {"boost": {"score": "attack", "by": 1}, "to": "heroes"},
    ),
]
BETWEEN = [
    *("tick", {"peek": 2}, {"rivals": {"moon": [ALARM]}}, GEM, {"drop": "pal"}, {"fight": {"draw": 1}}),
    {"ally": {"name": "Pal", "life": 2, "attack": 2, "lure": True}},
]
FIGHTING = [
    *({"poison": 1}, {"stun": 1, "to": "monster"}, {"cure": "heroes"}, {"summon": "imp"}, {"flee": "monster"}),
    *({"attack": {"dice": 2}}, {"revive": 1, "to": "hero"}, {"become": "imp", "to": "monsters"}),
    *({"summon": {"draw": 1}}, {"retreat": "monsters"}),
]
IN_ATTACKS = {
    "attacked": ["reflect", "block", {"dice": 1}],
    "wounds": ["drain", {"steal": "any"}, {"steal": {"alarm": 1}}, {"push": 1, "to": "foe"}],
    "falls": [{"revive": 1}, {"damage": 1, "to": "near"}, {"summon": "imp", "to": "self"}],
}
NEEDS = ["a", {"not": "b"}, {"alarm": 2}, {"has": "any"}, {"not": {"has": "pal"}}, {"any": ["b", {"alarm": 3}]}]
NEEDS += [{"has": 2}, {"not": {"has": 2}}]


def some_effects(random, moment, depth=0):
    fighting = moment in MOMENTS[7:-2]
    plain = [*ANYWHERE, *(FIGHTING + IN_ATTACKS.get(moment, []) * 3 if fighting else BETWEEN)]

    def inner():
        return some_effects(random, moment, depth + 1)

    nested = [
        lambda: {"if": {"requires": random.choice(NEEDS), "then": inner(), "else": inner()}},
        lambda: {"choice": [{"text": "A", "effects": inner()}, {"text": "B", "requires": random.choice(NEEDS)}]},
        lambda: {"table": {"1": ["lose"], "2-4": inner()}},
        lambda: {"test": {"score": "will", "needs": 1, "fail": inner()}, **random.choice([{}, {}, {"to": "heroes"}])},
        lambda: {"fight": {"monsters": "imp", "rules": [some_rule(random, MOMENTS[7:-1], 2)], "lost": inner()}},
        lambda: {"treasure": {"name": "Rod", "life": 1, "powers": [some_rule(random, MOMENTS, 2)]}},
    ][: 4 if fighting else 6]
    chosen = (random.choice(nested)() if random.random() < 0.5 - depth / 4 else random.choice(plain) for _ in range(9))
    return [next(chosen) for _ in range(random.randint(1, 2))]


def some_rule(random, moments=MOMENTS, depth=0):
    moment = random.choice(moments)
    needs = random.choice(NEEDS if moment == "reached" else [None, {"roll": "3+"}, *NEEDS])
    return rule(moment, *some_effects(random, moment, depth), cond=needs, **random.choice([{}, {"uses": 2}]))


def some_quest(seed):
    random = Random(seed)
    events = {symbol: event(*some_effects(random, None)) for symbol in ("moon", "star")}
    events["skull"] = event(GEM, BETWEEN[-1], ALARM, {"set": "a"}, {"set": "b"}, optional=True)
    rules, timed = [some_rule(random) for _ in range(3)], [event(*some_effects(random, None))]
    fields = {"plain_tiles": 3, "timed_tiles": 1, "players": 2, "encounter": 6}
    return quest(f"Q{seed}", rules=rules, timed_events=timed, random_events={**events, **WIN}, **fields)


def played_and_proved(seeds, games):
    """Gives the names of the effects that were played."""
    content = {"quests": list(map(some_quest, seeds)), "monsters": [monster("Imp", minion=True, count=3, attack=4)]}
    pack, played = generator.load(write("q.yaml", content))[0], set()
    for record in (each for each in pack.records["quests"].values() if each in pack.own):
        chosen, log = Quest.of(record, pack), Log()
        for game in range(games):
            QuestTrial.of(chosen, pack, usual_party(pack, 2), RandomPlayer if game % 2 else sensible)(
                SeededDice(game), log
            )
        hope = Hope(best_scores(chosen, pack), rules=chosen.rules).through(chosen.events)
        search = Search(chosen, hope, ceilings([chosen], ()))
        happened = {each["effect"] for each in log.of("quest.effect")}
        assert happened <= (search.reached if search.run() else hope.reached) & hope.reached, record.name
        assert not any("{" in line for line in Storyteller(pack).tell(log.events))
        assert quest_view(record, pack, Wording(pack))["standing"]["paragraphs"]
        played |= {each.name for each in happened}
    return played


def test_whatever_is_played_is_worded_and_was_allowed_by_the_proofs():
    assert len(played_and_proved(range(25), 6)) > len(EFFECTS) * 2 / 3


def test_a_table_holds_monsters_but_would_lose_their_traits(run):
    assert "which a table cannot hold" in run("table", HEIST, "monsters", "-o", "monsters.csv").output
    assert run("table", "imbroglio", "monsters", "-o", "monsters.csv").exit_code == 0
    assert generator.load("monsters.csv")[0].game == "imbroglio"
