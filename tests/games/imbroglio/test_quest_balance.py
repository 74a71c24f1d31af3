"""The bundled quests keep to their bands and their listed figures, and the checks of those figures can fail."""

import json
from dataclasses import replace
from itertools import chain, pairwise

import pytest

import generator
from generator.diagnostics import Report
from generator.engine.runner import Runner
from generator.engine.statistics import Rate
from generator.games.imbroglio import balance
from generator.games.imbroglio.balance.ratings import check_ratings, difficulty_of
from generator.games.imbroglio.dungeon.trials import PLAYERS, summarize
from generator.games.imbroglio.quest.effect_base import every_effect
from generator.games.imbroglio.quest.fights import Fight
from generator.games.imbroglio.quest.model import Quest
from tests.games.imbroglio.dungeons import event, pack_of, small_game, trial_of
from tests.support import codes, page_texts, quest, text_of, write

GAMES = 10
QUESTS = [
    "last-orders",
    "a-wake-for-old-winter",
    "what-the-well-wants",
    "the-thirteenth-stroke",
    "the-dowagers-spoons",
    "wheal-patience",
    "payment-in-full",
    "carriages-at-midnight",
]
CAMPAIGN = ["michaelmas-eve", "the-low-road", "the-hearing"]


@pytest.fixture(scope="module")
def bundled():
    return generator.load("imbroglio")[0]


def quest_of(pack, name):
    return Quest.of(pack.find("quests", name), pack)


@pytest.fixture(scope="module")
def played(bundled):
    """A few games of each size of party, by skill and quest. tests/benchmarks/depth.py plays enough to tell more."""

    def games(name, skill):
        sizes = quest_of(bundled, name).players.faces
        trials = [replace(trial_of(bundled, size, name), player=PLAYERS[skill]) for size in sizes]
        return [*chain(*Runner(seed=1, jobs=1).run_all(trials, GAMES))]

    return {skill: {name: games(name, skill) for name in QUESTS + CAMPAIGN} for skill in ("best", "simple")}


@pytest.mark.parametrize("name", QUESTS + CAMPAIGN)
def test_no_quest_is_plainly_out_of_its_bands(bundled, played, name):
    best, simple = (summarize(games[name], bundled) for games in played.values())
    assert max(best["interval"][0] - 0.85, simple["interval"][0] - 0.7, 0.35 - simple["interval"][1]) <= 0
    assert best["estimated_minutes"] <= (30 if name == QUESTS[0] else 90)
    shortest, longest = quest_of(bundled, name).minutes
    assert shortest - 5 <= best["estimated_minutes"] <= longest + 5
    for choice in best["choices"]:
        assert Rate.of(max(choice["options"].values()) * choice["times"], choice["times"]).low <= 0.85, choice


def test_skill_pays_and_fights_last_long_enough_for_monsters_to_act(bundled, played):
    best, simple = (summarize([*chain(*games.values())], bundled) for games in played.values())
    assert best["win_rate"] - simple["win_rate"] >= 0.1
    fought = best["encounters"]
    assert 3 <= fought["rounds"] <= 4
    assert fought["over_in_two"] < 0.35
    assert fought["idle_monsters"] < 0.2
    assert fought["encounter_actions"] < 0.5


@pytest.mark.parametrize("name", QUESTS + CAMPAIGN)
def test_no_room_is_empty_and_no_fight_is_a_mob(bundled, name):
    played = quest_of(bundled, name)
    assert {rule.when for rule in played.every_rule} & {"room", "empty_room"}
    fights = [fight for size in played.players.faces for fight in played.for_party(size, bundled).fights]
    assert max(fight.extra or 0 for fight in fights) <= 110


def test_no_single_roll_loses_the_first_quest(bundled):
    first = quest_of(bundled, QUESTS[0])
    rolls = [each for each in first.effects if each.name in ("test", "table")]
    assert rolls
    assert "lose" not in {each.name for each in every_effect(rolls)}


OWN = {"name": "Own", "extends": "imbroglio", "rules": {"max_players": 4}}
OWN |= small_game() | {"replaces": ["tiles", "monsters"]}


@pytest.mark.parametrize(
    ("pack", "kept"),
    [
        ({"replaces": ["tiles", "monsters", "quests"], "quests": [quest()]}, []),
        ({"quests": [quest(id=name) for name in QUESTS]}, []),
        ({"quests": [quest(id=name) for name in QUESTS[1:]]}, CAMPAIGN),
        ({"quests": [quest(id=name) for name in QUESTS + CAMPAIGN]}, CAMPAIGN),
    ],
)
def test_the_campaign_stays_out_of_a_pack_that_has_replaced_the_quests(pack, kept):
    (loaded,) = generator.load(write("own.yaml", {**OWN, **pack}))
    assert [name for name in loaded.records["quests"] if name in CAMPAIGN] == kept
    assert len(loaded.records["campaigns"]) == bool(kept)
    assert kept or not generator.check("own.yaml")


def test_the_book_runs_from_easiest_to_hardest(bundled):
    quests = bundled.records["quests"]
    assert list(quests) == QUESTS + CAMPAIGN
    for names in (QUESTS, CAMPAIGN):
        assert all(first <= then for first, then in pairwise(quests[name].fields["difficulty"] for name in names))


def test_the_first_quest_is_small_enough_to_print_for_one_evening(bundled):
    first = quest_of(bundled, QUESTS[0])
    named = {each for fight in first.effects if isinstance(fight, Fight) for each in fight.monsters(bundled)}
    assert list(first.players.faces) == [1, 2, 3, 4, 5]
    assert 1 + first.plain_tiles(bundled) + first.timed_tiles(bundled) + len(first.random) <= 12
    assert sum(monster.count for monster in named | set(first.deck(bundled))) <= 9


def test_each_quest_is_one_leaf_with_its_figures_in_front_and_its_events_behind(bundled):
    generator.build("imbroglio", only="quests")
    _, contents, *pages = page_texts("output/imbroglio/quests.pdf")
    for name, front, back in zip(QUESTS + CAMPAIGN, pages[::2], pages[1::2], strict=False):
        fields = bundled.find("quests", name).fields
        for said in (f"Minutes: {fields['minutes'].replace('-', '–')}", f"Difficulty: {fields['difficulty']} of 3"):
            assert said in front
            assert said in contents
        assert (fields["objective"] in front, "simulated" in front) == (True, True)
        assert ("You win" in front, "You win" in back) == (False, True)
    assert len(pages) == 2 * len(QUESTS + CAMPAIGN) + 2


def test_difficulty_rises_as_wins_fall():
    assert [difficulty_of(rate) for rate in (0.9, 0.58, 0.57, 0.46, 0.45, 0.1)] == [1, 1, 2, 2, 3, 3]


def one_in_three(**fields):
    """Two tiles are needed before the one timed tile. It takes about 7 minutes."""
    random = {"moon": event({"set": "key"}), "sun": event("win", requires="key")}
    return pack_of("start:nesw timed:nesw moon:nesw" + " plain:nesw" * 4, [event("lose")], random, players=2, **fields)


@pytest.mark.parametrize(
    ("listed", "hints"),
    [
        ({}, {}),
        ({"difficulty": 3, "minutes": "5-10"}, {}),
        ({"difficulty": 2, "minutes": 10}, {"difficulty-off": "Write `difficulty: 3`."}),
        ({"minutes": "5-20"}, {"minutes-off": "Write `minutes: 5`."}),
    ],
)
def test_a_deep_check_gives_the_figure_to_write(listed, hints):
    report, pack = Report(), one_in_three(**listed)
    balance.deep_check(pack, Runner(jobs=1), report)
    assert {fault.code: fault.hint for fault in report.diagnostics} == hints
    for fault in report.diagnostics:
        assert fault.place == pack.find("quests", "errand").place(fault.code.removesuffix("-off"))


def test_a_difficulty_within_sampling_doubt_passes():
    def faults(games):
        party = {"games": games, "win_rate": 0.5, "estimated_minutes": 7, "minutes_interval": [7, 7]}
        check_ratings(quest_of(one_in_three(difficulty=3), "errand"), [party], [party], report := Report())
        return codes(report.diagnostics)

    assert (faults(100), faults(10_000)) == ([], ["difficulty-off"])


def test_the_report_suggests_both_figures(run):
    one_in_three(difficulty=1)
    (found,) = json.loads(run("balance", "q.yaml", "--json", "--jobs", 1).stdout)["packs"][0]["quests"]
    assert found["suggested"] == {"difficulty": 3, "minutes": "5"}
    assert found["listed"] == {"difficulty": 1, "minutes": None}
    assert "difficulty 3, minutes 5" in text_of("output/q/balance.pdf")


@pytest.mark.parametrize("fields", [{"minutes": "50-30"}, {"minutes": "long"}, {"minutes": 0}, {"difficulty": 4}])
def test_figures_that_make_no_sense_are_refused(fields):
    (fault,) = generator.check(write("q.yaml", {"quests": [quest(**fields)]}))
    assert (fault.severity, next(iter(fields)) in fault.message) == ("error", True)
