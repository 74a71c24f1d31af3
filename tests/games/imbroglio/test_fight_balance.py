"""The bands that the bundled monsters, abilities and heroes are tuned to. Every seed is fixed."""

from collections import Counter
from statistics import median

import pypdfium2 as pdfium
import pytest

import generator
from generator.engine.runner import Runner
from generator.engine.statistics import rank_correlation
from generator.games.imbroglio.balance.fights import assess_fights
from generator.games.imbroglio.fight.figures import GUARDS
from tests.benchmarks.heroes import BUILDS, costs, lone_wins, other_builds, strengths
from tests.games.imbroglio.skirmish import bundled
from tests.support import monster, write


@pytest.fixture(scope="module")
def pack():
    return generator.load("imbroglio")[0]


@pytest.fixture(scope="module")
def figures(pack):
    with pytest.MonkeyPatch.context() as patch:
        # Fewer fights are quicker, and only make the threats harder to match.
        patch.setattr("generator.games.imbroglio.balance.threat._FIGHTS", 150)
        return assess_fights(pack, Runner(jobs=1))


def test_the_deck_is_thirty_monsters_of_every_style_on_39_cards():
    deck = bundled()[2]
    styles, challenges = Counter(each.style for each in set(deck)), [each.challenge for each in deck]
    assert (len(set(deck)), len(deck), min(challenges), max(challenges)) == (30, 39, 25, 250)
    assert min(styles[style] for style in GUARDS) >= 6


def test_the_printed_abilities_are_enough_for_all_the_heroes_at_once(pack):
    copies = Counter({record.id: record.count for record in pack.records["abilities"].values()})
    taken = Counter(ability.id for build in bundled()[1] for ability in build.abilities)
    assert (len(copies), copies.total(), taken.total()) == (24, 27, 6 * 3)
    assert taken <= copies


@pytest.mark.parametrize("field", ["icon", "flavor"])
def test_each_monster_ability_and_hero_has_its_own(pack, field):
    records = [record for kind in ("monsters", "abilities", "heroes") for record in pack.records[kind].values()]
    assert [value for value, n in Counter(record.fields[field] for record in records).items() if n > 1] == []


def test_six_weak_monsters_can_join_the_deck():
    rats = [monster(f"Rat {n}", challenge=25) for n in range(6)]
    assert not generator.check(write("rats.yaml", {"monsters": rats}))


def test_printed_challenge_follows_measured_threat(figures):
    ordinary = {each.id for each in bundled()[2]}
    pairs = [(row["challenge"], row["threat"]) for row in figures["monsters"] if row["id"] in ordinary]
    assert rank_correlation(*zip(*pairs, strict=True)) >= 0.95
    assert [pair for pair in pairs if abs(pair[0] - pair[1]) > 15 + 0.1 * pair[0]] == []
    assert figures["rank_correlation"] >= 0.9
    assert figures["verdicts"][0].startswith("Printed challenge closely follows")


def test_no_ability_is_always_or_never_worth_taking(figures):
    assert [row["verdict"] for row in figures["abilities"]] == ["fair"] * 24


def test_an_ordinary_fight_lasts_three_or_four_rounds_and_costs_every_party_a_similar_share():
    arena, builds, deck = bundled()
    lost, rounds = zip(*costs(arena, deck, [builds[:n] for n in range(1, 6)], 400), strict=True)
    # A lone hero takes every blow of a long fight, so theirs is the dearest.
    assert 0.11 < min(lost) <= max(lost) < min(0.28, 2 * min(lost))
    assert 3 <= min(rounds) <= max(rounds) <= 4


def test_the_heroes_are_about_equal_and_each_manages_alone():
    arena, builds, deck = bundled()
    wins = [each.value for each in strengths(arena, deck, builds, 100)]
    assert max(wins) < 1.2 * min(wins)
    assert min(lone_wins(arena, deck, builds, 150)) > 0.6


def test_many_builds_are_good():
    (arena, _, deck), builds = bundled(), other_builds()
    assert not generator.check(BUILDS)
    assert len({ability.id for build in builds for ability in build.abilities}) == 24
    wins = [each.value for each in strengths(arena, deck, builds, 80)]
    assert 0.75 * median(wins) < min(wins) <= max(wins) < 1.3 * median(wins)


@pytest.mark.parametrize("kind", ["monsters", "abilities"])
def test_cards_read_at_8_points(games, kind):
    footer, sizes = 42, set()
    for page in pdfium.PdfDocument(games / f"imbroglio/{kind}.pdf"):
        text = page.get_textpage()
        for n in range(text.count_chars()):
            if text.get_text_range(n, 1).isalnum() and text.get_charbox(n)[1] > footer:
                sizes.add(pdfium.raw.FPDFText_GetFontSize(text, n))
    assert min(sizes) >= 8


@pytest.mark.parametrize(
    ("second", "expected"),
    [([1, 5, 6, 90], 1), ([4, 3, 2, 1], -1), ([1, 3, 2, 4], 0.8), ([7, 7, 9, 9], 0.8**0.5), ([7, 7, 7, 7], None)],
)
def test_rank_correlation_goes_by_order_and_shares_ties(second, expected):
    assert rank_correlation([1, 2, 3, 4], second) == pytest.approx(expected)


@pytest.mark.parametrize(("monsters", "expected"), [(4, None), (5, -1)])
def test_a_pack_with_enough_monsters_is_told_its_correlation(monkeypatch, monsters, expected):
    monkeypatch.setattr("generator.games.imbroglio.balance.threat._FIGHTS", 30)
    monkeypatch.setattr("generator.games.imbroglio.balance.threat._PILOT", 5)
    backwards = [
        monster(f"Rat {n}", style="ranged", attack=1 + 2 * n, life=1 + n // 2, challenge=250 - 25 * n)
        for n in range(monsters)
    ]
    figures = assess_fights(generator.load(write("a.yaml", {"monsters": backwards}))[0], Runner(jobs=1))
    told = "Printed challenge does not follow measured threat: the rank correlation is -1.00 over 5 monsters."
    assert (figures["rank_correlation"], told in figures["verdicts"]) == (expected, expected is not None)
