import json
import re
from copy import deepcopy
from pathlib import Path

import pytest

import generator
from generator.author.edits import changes_between, write_changes
from generator.engine.runner import Runner
from generator.games.imbroglio.tuning import QuestTuner
from generator.games.tuning import put
from tests.games.frenzy.fighters import fighter
from tests.support import monster, quest, rat_yaml, write

GIANT = """\
# Mine.
name: Giants
extends: ../small
templates:
  - name: Giant   # too big
    difficulty: 1
    health:   16  # surely fine
    max_charge: 3
    attacks:
      - {cost: 0, outcomes: [{roll: 6+, damage: 2}]}
      - {cost: 2, outcomes: [{roll: 11+, damage: 9}]}
    healing: {outcomes: [{roll: 8+, heal: 5}]}
"""


@pytest.fixture
def giants():
    attacks = [
        {"cost": 0, "outcomes": [{"roll": "6+", "damage": 2}]},
        {"cost": 2, "outcomes": [{"roll": "11+", "damage": 9}]},
    ]
    small = [fighter("Ann", health=10, max_charge=3, attacks=attacks)]
    write("small/pack.yaml", {"name": "Small", "extends": "frenzy", "replaces": ["templates"], "templates": small})
    return Path(write("giants/pack.yaml", GIANT))


def test_a_template_is_tuned_in_place_and_then_needs_nothing(run, giants):
    arguments = "tune", "template", "giant", "--pack", "giants", "--json"
    found = json.loads(run(*arguments, "--write").stdout)
    assert found["before"]["win_rate"] > 0.7
    assert found["after"]["interval"][0] < found["after"]["win_rate"] < found["after"]["interval"][1]
    assert [(each["line"], each["path"], each["before"]) for each in found["changes"]] == [(7, "health", 16)]
    assert giants.read_text() == GIANT.replace("16", str(found["changes"][0]["after"]))
    assert (
        0.45 <= json.loads(run("odds", "duel", "giant", "ann", "--pack", "giants", "--json").stdout)["a_wins"] <= 0.55
    )
    assert "is within 45-55% already" in run(*arguments[:-1]).stdout


def test_what_is_kept_stays_and_a_target_out_of_reach_writes_nothing(run, giants):
    tuned = generator.tune("template", "giant", pack="giants", keep=["health"], target=(55, 70))
    assert (bool(tuned.changes), giants.read_text()) == (True, GIANT)
    assert "health" not in [each.path for each in tuned.changes]
    result = run("tune", "template", "giant", "--pack", "giants", "--keep", "health", "--keep", "attacks", "--write")
    assert (result.exit_code, giants.read_text()) == (1, GIANT)
    assert "It had to keep `health` and `attacks`." in result.stdout
    assert "Add some `recoil`" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("tile bruiser", "there is no `tile` to tune"),
        ("template bruser", "Did you mean `bruiser`?"),
        ("template bruiser --target 60", "--target takes a range"),
        ("template bruiser --target 70-55", "--target takes a range"),
        ("template bruiser --keep helth", "Did you mean `health`?"),
        ("template bruiser --players 2", "--players is for"),
        ("template bruiser --write", "--write leaves alone"),
        ("quest what-the-well-wants --players 1-9", "within this quest's"),
    ],
)
def test_a_senseless_request_is_refused(run, arguments, said):
    result = run("tune", *arguments.split())
    assert (result.exit_code, said in " ".join(result.stderr.split())) == (2, True)


def errand(fight, **fields):
    events = {"moon": {"text": "There.", "effects": [*[{"fight": fight}] * bool(fight), "win"]}}
    return write("q.yaml", {"quests": [quest(random_events=events, encounter="never", plain_tiles=4, **fields)]})


def test_a_quest_is_tuned_for_the_sizes_asked_and_no_others(run):
    drawn = generator.tune("quest", "errand", pack=errand({"extra_challenge": 0}, players="1-3"), players=1)
    assert "monsters" not in [each.steps[-1] for each in drawn.changes]
    pack = errand({"monsters": "grave-hound"}, players="1-3")
    tuned = generator.tune("quest", "errand", pack=pack, players=1, target="40-70", write=True)
    ((_, before, after),) = tuned.readings
    assert before.low > 0.7 >= after.value >= 0.4
    assert after.figures["estimated_minutes"] == pytest.approx(before.figures["estimated_minutes"], rel=0.2)
    assert all(each.after["2-3"] == 0 for each in tuned.changes)
    assert generator.check(pack) == []
    played = json.loads(
        run("simulate", "quest", "errand", "--pack", pack, "--players", 1, "--games", 300, "--json").stdout
    )
    assert 0.4 <= played["win_rate"] <= 0.7


def test_an_edit_that_would_leave_an_option_pointless_is_at_fault():
    options = [{"text": "Pay.", "effects": [{"damage": 2}]}, {"text": "Fight.", "effects": [{"fight": "grave-hound"}]}]
    events = {"moon": {"text": "A toll.", "effects": [{"choice": options}, "win"]}}
    (pack,) = generator.load(write("q.yaml", {"quests": [quest(random_events=events, encounter="never", players=2)]}))
    tuner = QuestTuner(*pack.own, pack, Runner(jobs=1), lambda _: True)
    life = next(each for each in tuner.dials() if each.name.startswith("the life"))
    assert tuner.estimate({}, 2, 0).fault is None
    assert tuner.estimate({(life, 2): 0}, 2, 0).fault == "the option “Fight.” would hardly ever be taken"


def test_a_quest_with_nothing_to_lose_to_is_told_what_to_add():
    tuned = generator.tune("quest", "errand", pack=errand(None, players=1))
    assert (tuned.reached, tuned.changes) == (False, [])
    assert "Add a fight before its `win`" in tuned.notes[-1]


def edited(name, text, changes, encoding="utf-8"):
    write(name, text.encode(encoding))
    (pack,) = generator.load(name)
    record = min(pack.own, key=lambda each: each.name)
    fields = deepcopy(record.fields)
    for path, value in changes.items():
        put(fields, path, value)
    assert write_changes(record, changes_between(record, fields), "utf-8")
    assert generator.load(name)[0].records[record.kind][record.id].fields == fields
    assert list(Path().iterdir()) == [Path(name)]
    return Path(name).read_bytes().decode(encoding)


QUEST = """\
quests:
- name: Ærrand  # é
  intro: >-
    Go # down.

  objective: Back.
  monsters:
  - grave-hound  # woof
  - toll-ogre
  - hydra
  random_events:
    moon:
      text: There.
      effects:
        - fight: hydra  # the boss
        - fight:
            extra_challenge:
              1-2: 0  # few
              3+: 25
        # The end.
        - fight: {monsters: hydra }
        - win
"""
EFFECTS = "random_events", "moon", "effects"


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (("encounter",), "5+", "# é\n", "# é\n  encounter: 5+\n"),
        ((*EFFECTS, 0, "fight"), {"monsters": "hydra", "extra_life": {"2": 1, "3-5": 4}},
         "hydra  #", "{monsters: hydra, extra_life: {2: 1, 3-5: 4}}  #"),
        ((*EFFECTS, 1, "fight", "extra_challenge", "1-2"), 50, "0  # few", "50  # few"),
        ((*EFFECTS, 1, "fight", "extra_challenge"), {"1": 0, "2-5": 9},
         "1-2: 0  # few\n              3+: 25", "# few\n              {1: 0, 2-5: 9}"),
        ((*EFFECTS, 1, "fight", "rounds"), 3, "3+: 25\n", "3+: 25\n            rounds: 3\n"),
        ((*EFFECTS, 2, "fight", "extra_life"), 3, "hydra }", "hydra, extra_life: 3 }"),
        (("monsters",), ["grave-hound", "hydra"], "  - toll-ogre\n", ""),
    ],
)  # fmt: skip
def test_only_the_edit_changes_in_yaml(path, value, old, new):
    assert edited("q.yaml", QUEST, {path: value}) == QUEST.replace(old, new)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_files_encoding_and_line_ends_stay(encoding):
    text = QUEST.replace("\n", "\r\n")
    assert edited("q.yaml", text, {("plain_tiles",): 4}, encoding) == text.replace("é\r\n", "é\r\n  plain_tiles: 4\r\n")


def test_json_stays_json():
    text = json.dumps({"monsters": [monster()]}, indent=1)
    assert edited("m.json", text, {("challenge",): 75}) == text.replace("50", "75")


def test_a_merged_or_aliased_value_is_overridden_and_an_anchored_one_is_refused():
    scores = "style: melee, attack: 2, defense: 1, will: 1, speed: 5, life: 2"
    text = f"monsters:\n  - &rat {{name: Rat, challenge: &n 50, {scores}}}\n"
    merged = f"{text}  - <<: *rat\n    name: Mouse\n"
    assert edited("m.yaml", merged, {("challenge",): 75}) == f"{merged}    challenge: 75\n"
    assert edited("m.yaml", f"{merged}    challenge: *n\n", {("challenge",): 75}) == f"{merged}    challenge: 75\n"
    with pytest.raises(generator.FaultError, match="would change too"):
        edited("m.yaml", merged.replace("Mouse", "Vole"), {("challenge",): 75})
    assert Path("m.yaml").read_text() == merged.replace("Mouse", "Vole")


def test_a_file_that_was_saved_meanwhile_is_left_alone():
    (record,) = generator.load(write("m.yaml", rat_yaml()))[0].own
    write("m.yaml", rat_yaml(life=9))
    with pytest.raises(generator.FaultError, match="has changed since"):
        write_changes(record, changes_between(record, {**record.fields, "challenge": 75}), "utf-8")


def test_one_cell_of_a_csv_changes():
    text = "name;flavor;challenge;style;attack;defense;will;speed;life\r\n"
    text += 'Rat 50;"50\r\n50";50;melee;2;1;1;5;50\r\nVole;;50;melee;2;1;1;5;2\r\n'
    assert edited("monsters.csv", text, {("challenge",): 75}) == text.replace('";50;', '";75;')


def test_a_monster_in_a_workbook_gets_its_challenge_and_the_cell_to_type_it_in(run, monkeypatch):
    # The range that it must fall in is wide, so a tenth of the fights will do.
    run_all = Runner.run_all
    monkeypatch.setattr(Runner, "run_all", lambda self, trials, games, *task: run_all(self, trials, games // 10, *task))
    write("m.yaml", {"monsters": [monster("Brute", attack=5, life=6, defense=3, will=3)]})
    run("table", "m.yaml", "monsters", "-o", book := Path("monsters.xlsx"))
    before = book.read_bytes()
    result = run("tune", "monster", "brute", "--pack", book, "--write")
    assert (result.exit_code, book.read_bytes()) == (0, before)
    assert int(re.search(r"Type (\d+) into cell", result.stdout)[1]) in range(100, 500, 25)


def test_whatever_yaml_is_read_can_be_edited():
    text = "monsters:\n- {name: Who?, challenge: 50, style: melee, attack: 1, defense: 1, will: 1, speed: 1, life: 1}\n"
    assert edited("m.yaml", text, {("challenge",): 75}) == text.replace("50", "75")
