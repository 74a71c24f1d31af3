"""What each kind of save does to the pictures and the faults."""

import gc
from pathlib import Path

import pytest
from PIL import Image

from generator.impose.printer import Printer
from generator.preview.proofer import OvertakenError, Proofer
from generator.read.reading import UNSAID
from generator.typeset.element import Element
from tests.support import monster, quest, rat_yaml, write

RAT, BAT = "pieces/den/monsters/rat", "pieces/den/monsters/bat"
GOOD = rat_yaml() + rat_yaml(name="Bat").removeprefix("monsters:\n")


def test_the_last_good_picture_stays_beside_each_kind_of_fault(preview):
    write("den.yaml", GOOD)
    shown = preview("den.yaml")
    good = [shown.picture(key) for key in (RAT, BAT, "sheets/den/monsters/1")]
    for text, code in [
        (GOOD + "    armour: [1\n", "yaml-syntax"),
        (GOOD + "    armor: lots\n", "wrong-type"),
        (GOOD + f"    flavor: {'Squeak and flap. ' * 40}\n", "text-overflow"),
    ]:
        write("den.yaml", text)
        shown.until(lambda code=code: shown.faults == [(code, BAT)])
        assert [shown.picture(key) for key in (RAT, BAT, "sheets/den/monsters/1")] == good
        assert (shown.items[BAT]["stale"], shown.png(good[1])[0]) == (True, 200)
    assert "Squeak and flap." in "".join(shown.items["faults"]["list"][0]["places"][0]["source"])
    Path("den.yaml").unlink()
    assert shown.until(lambda: ("preview-stopped", None) in shown.faults).listed() == [RAT, BAT]
    write("den.yaml", GOOD + "    armor: 1\n")
    shown.until(lambda: not shown.faults)
    assert (shown.picture(RAT), shown.items[BAT]["stale"]) == (good[0], False)
    assert shown.picture(BAT) != good[1]
    assert shown.png(good[1])[0] == 404


def test_it_can_start_on_a_broken_file(preview):
    write("den.yaml", "monsters: [")
    shown = preview("den.yaml")
    assert (shown.listed(), shown.faults) == ([], [("yaml-syntax", None)])
    write("den.yaml", GOOD)
    assert shown.until(shown.listed).listed() == [RAT, BAT]


def test_a_folder_is_followed_as_files_come_and_go(preview):
    write("den/pack.yaml", "name: Den\ngame: imbroglio\n")
    write("den/rat.yaml", rat_yaml(art="rat.png"))
    Image.new("RGB", (400, 400), "red").save("den/rat.png")
    shown = preview("den")
    red = shown.picture(RAT)
    Image.new("RGB", (400, 400), "blue").save("den/rat.png")
    shown.until(lambda: shown.picture(RAT) != red)
    write("den/more/bat.yaml", rat_yaml(name="Bat"))
    shown.until(lambda: BAT in shown.listed())
    Path("den/rat.yaml").unlink()
    assert shown.until(lambda: RAT not in shown.listed()).listed() == [BAT]


def test_a_fault_in_a_table_names_its_cell(preview):
    table = "name,challenge,style,attack,defense,will,speed,life\nRat,50,melee,2,1,1,5,2\nBat,50,melee,{},1,1,5,2\n"
    write("monsters.csv", table.format(2))
    shown = preview("monsters.csv")
    write("monsters.csv", table.format("many"))
    shown.until(lambda: shown.faults == [("wrong-type", "pieces/monsters/monsters/bat")])
    (place,) = shown.items["faults"]["list"][0]["places"]
    assert (place["where"], place["source"][1]) == ("monsters.csv, cell D3", "many")


def test_what_changed_comes_first_then_what_is_on_screen_and_a_save_can_overtake_the_rest():
    monsters = [monster(name) for name in "ABCD"]
    write("den.yaml", {"monsters": monsters, "quests": [quest()]})
    proofer, steps = Proofer(["den.yaml"], Printer.of("a4"), False, UNSAID), []
    proofer.refresh([], [], lambda _: None)
    sections = proofer.shelf.sections.values()
    before = {piece: proof for each in sections for piece, proof in each.pieces.items()}

    def pause(pressing):
        steps.append([piece for each in sections for piece, proof in each.pieces.items() if proof is not before[piece]])
        if len(steps) == 2:
            raise OvertakenError

    write("den.yaml", {"monsters": [*monsters[:3], monster("D", life=9)], "quests": [quest()]})
    with pytest.raises(OvertakenError):
        proofer.refresh([], ["pieces/den/monsters/b"], pause)
    assert steps == [["d"], ["b", "d"]]


def test_a_save_leaves_few_layouts_for_the_collector_which_would_stop_every_thread():
    def elements():
        return sum(type(each) is Element for each in gc.get_objects())

    write("den.yaml", GOOD)
    proofer = Proofer(["den.yaml"], Printer.of("a4"), False, UNSAID)
    # So that only new objects are looked through.
    gc.freeze()
    gc.disable()
    try:
        before, during = elements(), []
        proofer.refresh([], [], lambda pressing: pressing and during.append(elements()))
        assert elements() - before < (max(during) - before) / 4
    finally:
        gc.enable()
        gc.unfreeze()
    assert proofer.shelf.sections["den/monsters"].pieces["rat"].good


def test_a_deck_with_no_game_follows_its_art(preview):
    write("cards.csv", "Name,Text,Art\nWood,Gain 1.,\nWood,Gain 2.,oak\n")
    shown = preview("cards.csv")
    first, second = shown.listed()
    assert shown.faults == [("missing-file", second)]
    Path("Images").mkdir()
    Image.new("RGB", (900, 900), "green").save("Images/Oak.PNG")
    shown.until(lambda: not shown.faults)
    assert shown.png(shown.picture(first))[1] != shown.png(shown.picture(second))[1]


def test_a_decks_schema_is_followed_when_it_is_json(preview):
    write("deck/pack.yaml", {"name": "Deck", "kinds": {"cards": {"schema": "card.json"}}, "cards": [{"name": "Wood"}]})
    write("deck/card.json", '{"properties": {"name": {"type": "string"}}}')
    shown = preview("deck")
    assert shown.faults == []
    write("deck/card.json", '{"properties": {"name": {"type": "string", "maxLength": 2}}}')
    assert len(shown.until(lambda: shown.faults).faults) == 1
