from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import generator
from generator.engine.dice import SeededDice
from generator.games.imbroglio.fight.arena import Arena
from generator.games.imbroglio.fight.roster import cards_of, ready_heroes, wandering
from generator.games.imbroglio.table.quantities import Meeting, abilities_at_table, highest_score, life_counters, most
from generator.read.model import Record
from tests.support import manifest, monster, page_texts, quest, rendered, write


def counts(kind, pack, output="output"):
    return {piece["id"]: piece["count"] for piece in manifest(pack, output)["pieces"] if piece["kind"] == kind}


@given(st.lists(st.tuples(st.integers(1, 9), st.integers(0, 6)), min_size=1, max_size=6), st.integers(1, 30))
def test_p9_the_worst_draw_is_that_of_every_order_of_the_deck(cards, challenge):
    deck = [Record("monsters", str(n), {"challenge": cost, "life": life}, None) for n, (cost, life) in enumerate(cards)]

    def drawn(order):
        total = life = 0
        for cost, more in order:
            life += more * (total < challenge)
            total += cost
        return life

    found = most([Meeting((), tuple(deck), challenge)], lambda card: card.fields["life"], 12)
    assert found == max(map(drawn, permutations(cards)))


def test_no_draw_runs_out_of_counters(games):
    (pack,) = generator.load("imbroglio")
    printed, deck = counts("counters", "imbroglio", games), cards_of(wandering(pack.records["monsters"].values()))
    dice, arena = SeededDice(1), Arena.of(pack)
    for monsters in (arena.draw(deck, 5, dice) for _ in range(2000)):
        assert len(monsters) + 5 <= printed["life-1"]
        assert sum(min(each.life // 2, 2) for each in monsters) <= printed["life-2"]
        assert sum(each.life // 5 for each in monsters) <= printed["life-5"]
        assert sum(each.armor for each in monsters) <= printed["armor"]


@pytest.mark.parametrize("life", range(1, 17))
def test_a_monsters_counters_can_show_every_life_that_it_falls_to(life):
    totals = {0}
    for value in life_counters(life).elements():
        totals |= {each + value for each in totals}
    assert totals >= set(range(life + 1))


def test_counters_follow_the_content():
    giant = monster("Giant", life=23, armor=30, boss=True, count=3, challenge=900)
    fight = {"moon": {"text": "Three of them.", "effects": [{"fight": ["giant"] * 3}, "win"]}}
    pack = {"replaces": ["quests"], "monsters": [giant], "quests": [quest(random_events=fight)]}
    generator.build(write("g.yaml", pack), only="counters")
    assert (counts("counters", "g")["life-5"], counts("counters", "g")["armor"]) == (12, 90)


def test_markers_follow_the_abilities():
    slow = {"name": "Glue", "frequency": "game", "target": "monsters", "effects": [{"slow": {"by": 7, "turns": 6}}]}
    pack = {"extends": "imbroglio", "replaces": ["abilities", "heroes"], "name": "Glue", "rules": {"max_players": 5}}
    generator.build(write("a.yaml", {**pack, "abilities": [{"name": "Glue", "actions": [slow]}]}), only="counters")
    printed = counts("counters", "a")
    assert printed["slow-7"] >= 2 * 5
    assert not {"taunt", "slow"} & set(printed)


def test_h6_each_colour_has_a_token_a_piece_and_a_letter(games):
    printed = counts("tokens", "imbroglio", games)
    assert all(printed[f"{piece}-{letter}"] == 1 for piece in ("token", "monster") for letter in "abcdefghijkl")
    assert "token-m" not in printed
    assert set(counts("player-cards", "imbroglio", games)) == {n for n in printed if n.startswith(("hero", "player"))}


def test_p10_player_cards_cannot_be_told_from_monsters_by_their_backs(games):
    # Alone, they lie on their sheet just where monsters do.
    generator.build("imbroglio", only="player-cards", paper="a4")
    files = games / "imbroglio/monsters.pdf", "output/imbroglio/player-cards.pdf"
    backs = [rendered(each, 2, 50).tobytes() for each in files]
    assert backs[0] == backs[1]


def test_p14_stickers_print_on_request_in_whole_dice(games):
    assert not (games / "imbroglio" / "stickers.pdf").exists()
    generator.build("imbroglio", only="stickers")
    printed = counts("stickers", "imbroglio")
    assert [printed[face] / printed["blank"] for face in ("attack", "defend")] == [3, 2]


def test_a_life_track_has_room_for_any_treasure():
    (pack,) = generator.load("imbroglio")
    assert highest_score(pack, "life") <= pack.rules["hero"]["life_ceiling"] + 4


@pytest.mark.parametrize("points", [19, 30])
def test_h1_the_hero_sheet_counts_the_points_left_to_spend(points):
    generator.build(write("r.yaml", {"rules": {"hero": {"points": points}}}), only="hero-sheets")
    assert f"Spend {points - 6 - 5} points" in page_texts("output/r/hero-sheets.pdf")[0]


def test_markers_cover_the_abilities_that_heroes_take_from_the_base():
    jab = {
        "name": "Jab",
        "actions": [{"name": "Jab", "frequency": "turn", "effects": [{"attack": {"score": "melee"}}]}],
    }
    (pack,) = generator.load(write("p.yaml", {"replaces": ["abilities"], "abilities": [jab]}))
    held = {ability.id for hero in ready_heroes(pack).values() for ability in hero.abilities}
    assert len(held) > 1
    assert {each.id for each in abilities_at_table(pack)} == {"jab", *held}
