"""What reaches the table, for tonight's game and on a virtual one."""

from types import SimpleNamespace

import generator
from generator.games.evening import Party
from generator.games.imbroglio.table.evening import evening
from generator.games.imbroglio.table.virtual import virtual_table
from generator.games.imbroglio.views.quests import quest_view
from generator.read.phrases import Wording
from tests.games.imbroglio.dungeons import event
from tests.support import monster, quest, write


def loaded(**content):
    return generator.load(write("p.yaml", content))[0]


def second_evening(first, second, **campaign):
    """Of a campaign whose two quests are won with these effects."""
    quests = [
        quest(name, encounter="never", random_events={"moon": event(*effects, "win")})
        for name, effects in (("One", first), ("Two", second))
    ]
    pack = loaded(quests=quests, campaigns=[{"name": "The Long Way", "quests": ["one", "two"], **campaign}])
    return evening(pack, Wording(pack), Party(2, {"quest": "two"}))


def test_tonights_quest_keeps_its_place_in_its_campaign():
    pack, records, _ = second_evening([{"add": {"gems": 4}}], [{"add": {"gems": 1}}], carry=["gems"])
    (page,) = (each for each in records if each.kind == "quests")
    shown = quest_view(page, pack, Wording(pack))
    assert (shown["part_of"], shown["tallies"]) == ("The Long Way, quest 2", (5,))


def test_tonight_has_the_monsters_that_carried_treasure_can_bring():
    horn = {"name": "Horn", "powers": [{"when": "chosen", "effects": [{"fight": "hydra"}]}]}
    records = second_evening([{"treasure": horn}], []).records
    assert [each.id for each in records if each.kind == "monsters"] == ["hydra"]


def test_h11_a_virtual_deck_holds_only_what_a_draw_can_bring():
    pack = loaded(monsters=[monster(), monster("Doom", invincible=True), monster("Imp", minion=True)])
    (deck,) = (each for each in virtual_table(pack, Wording(pack)).heaps if each[:2] == ("monsters", "deck"))
    assert [name for name in ("rat", "doom", "imp") if deck.takes(SimpleNamespace(id=name))] == ["rat"]
