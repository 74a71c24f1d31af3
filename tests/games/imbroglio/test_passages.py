"""Events as a gamebook has them, on the page and on cards."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.games.imbroglio.quest.model import Quest, quests_of
from generator.games.imbroglio.views.passages import panels_of
from generator.games.imbroglio.views.quests import quest_view
from generator.games.imbroglio.views.tracks import spaces_for
from generator.read.phrases import Wording
from tests.games.imbroglio.dungeons import event, pack_of
from tests.support import manifest, monster, page_texts, quest, write

TILES = "start:n plain plain plain moon"


def said(panel):
    text = " ".join(line.text for each in panel.paragraphs for line in each)
    return text.replace("*", "").replace("\xa0", " ")


def book(moon):
    pack = pack_of(TILES, random={"moon": moon})
    return {each.symbol or each.number: said(each) for each in panels_of(quests_of(pack)[0], pack)}


def sent(text):
    return [int(each) for each in re.findall(r"turn to (\d+)", text)]


def test_no_outcome_is_in_the_panel_that_asks():
    test = {"test": {"score": "will", "needs": 1, "pass": [{"read": "Glory."}, "win"], "fail": [{"read": "Oops."}]}}
    panels = book(event(test, {"fight": "grave-hound"}, {"read": "Peace."}, requires="key", otherwise="Locked."))
    (opened,) = sent(panels["moon"])
    passed, failed = sent(panels[opened])
    (fight,) = sent(panels[failed])
    (after,) = sent(panels[fight])
    assert panels["moon"].endswith("Locked.")
    assert (panels[passed], panels[after]) == ("Glory. You win the quest.", "Peace.")
    assert panels[fight].startswith("Fight Grave Hound.")
    assert len(panels) == 2 + 5


def test_bare_costs_stay_beside_their_options():
    options = [{"text": "Rest.", "effects": [{"heal": 2}]}, {"text": "Dig.", "effects": [{"damage": 1}]}]
    assert "Rest. Every hero regains 2 life. Dig. Every hero loses 1 life" in book(event({"choice": options}))["moon"]


def test_a_roll_that_is_not_listed_goes_on_with_the_rest():
    panels = book(event({"table": {"1": ["lose"]}}, {"set": "luck"}))
    assert [panels[each] for each in sent(panels["moon"])] == ["You lose the quest.", "Note the word luck."]


def readings(steps):
    """Each order in which the story can be met."""
    if not steps:
        return {()}
    first, *rest = steps
    if isinstance(first, int):
        return {(first, *each) for each in readings(rest)}
    return {()} if first == "win" else readings([*first[0], *rest]) | readings([*first[1], *rest])


def written(step):
    if isinstance(step, tuple):
        return {"if": {"requires": "key", "then": list(map(written, step[0])), "else": list(map(written, step[1]))}}
    return step if step == "win" else {"read": f"s{step}."}


def branch(steps):
    return st.lists(steps, min_size=1, max_size=3)


@settings(max_examples=40, deadline=None)
@given(
    branch(st.recursive(st.integers(0, 99) | st.just("win"), lambda s: st.tuples(branch(s), branch(s)), max_leaves=8))
)
def test_the_passages_tell_just_the_stories_that_the_effects_do(bundled_quest, steps):
    pack, record = bundled_quest
    fields = {**record.fields, "timed_events": [], "random_events": {"moon": event(*map(written, steps))}}
    changed = Quest.of(type(record)(record.kind, record.id, fields, record.origin), pack)
    panels = {each.symbol or each.number: said(each) for each in panels_of(changed, pack)}

    def told(key):
        own = tuple(map(int, re.findall(r"\bs(\d+)\.", panels[key])))
        return {own + rest for each in sent(panels[key]) for rest in told(each)} or {own}

    assert told("moon") == readings(steps)


@pytest.fixture(scope="module")
def bundled_quest():
    (pack,) = generator.load("imbroglio")
    return pack, quests_of(pack)[0].record


def test_a_challenge_by_party_size_is_a_row_of_the_table():
    pack = pack_of(TILES, random={"moon": event({"fight": {"extra_challenge": {"1-2": 0, "3+": 25}}})})
    (moon,) = (each for each in panels_of(quests_of(pack)[0], pack) if each.symbol == "moon")
    assert moon.figures[1] == ("X", ("100", "200", "375", "500", "625"))


def test_event_cards_print_on_request_with_their_signs_behind(games):
    assert not (games / "imbroglio/event-cards.pdf").exists()
    moon = {"text": "A door.", "requires": "key", "effects": ["win"]}
    pack = {
        "quests": [quest(timed_events=[{"text": "A key.", "effects": [{"set": "key"}]}], random_events={"moon": moon})]
    }
    generator.build(write("q.yaml", pack), only="event-cards")
    assert [each["id"] for each in manifest("q")["pieces"]] == ["errand-1", "errand-moon", "errand-11"]
    fronts, backs = page_texts("output/q/event-cards.pdf")
    assert ("A door." in fronts, "A door." in backs) == (True, False)
    assert all(sign in backs.lower() for sign in ("timed event 1", "moon", "passage 11"))


def test_only_picks_the_quest_whose_cards_print():
    generator.build("imbroglio", only=["event-cards", "last-orders"])
    assert {each["id"][:11] for each in manifest("imbroglio")["pieces"]} == {"last-orders"}


@pytest.mark.parametrize("word", ["word ", "*two WIDE* ", "**a b c d e f g h** ", "line\n"])
def test_a_long_event_runs_on_to_more_cards(word):
    moon = {"text": word * (1500 // len(word) if "\n" not in word else 40) + "Finis.", "effects": ["win"]}
    generator.build(write("q.yaml", {"quests": [quest(random_events={"moon": moon})]}), only="event-cards")
    text = " ".join(page_texts("output/q/event-cards.pdf"))
    assert ("Go on to its card 2." in text, "Finis." in text, "*" in text) == (True, True, False)


ADD = {"add": {"gems": 2}}


@pytest.mark.parametrize(
    ("rules", "spaces"),
    [
        ([], 2),
        ([{"when": "chosen", "uses": 2, "effects": [ADD]}], 6),
        ([{"when": "room", "effects": [ADD]}], 12),
        ([{"when": "room", "effects": [ADD]}, {"when": "reached", "if": {"gems": 5}, "effects": ["lose"]}], 5),
    ],
)
def test_a_track_has_the_spaces_that_its_counter_can_reach(rules, spaces):
    choice = {"choice": [{"text": "One.", "effects": [{"add": {"gems": 1}}]}, {"text": "Two.", "effects": [ADD]}]}
    pack = pack_of(TILES, random={"moon": event(choice)}, **({"rules": rules} if rules else {}))
    assert spaces_for("gems", quests_of(pack)[0]) == spaces


def test_a_track_has_room_for_the_marks_that_monsters_add():
    crier = monster("Crier", traits=[{"when": "turn", "effects": [{"add": {"alarm": 1}}]}])
    rules = [{"when": "reached", "if": {"alarm": 5}, "effects": ["lose"]}]
    pack = pack_of(TILES, random={"moon": event({"fight": "crier"})}, rules=rules, content={"monsters": [crier]})
    assert quest_view(pack.find("quests", "errand"), pack, Wording(pack))["tracks"] == (("alarm", 5, (5,)),)
