"""First-time players, and the figures that tell how much there is to decide."""

import json
from dataclasses import replace

import pytest

from generator.engine.runner import Runner
from generator.games.imbroglio.dungeon.trials import PLAYERS, choices_of
from generator.games.imbroglio.fight.beginner import beginner
from generator.games.imbroglio.fight.tally import Tally
from tests.games.imbroglio.dungeons import event, pack_of, trial_of
from tests.games.imbroglio.skirmish import BLANK, HIT, act, action, fighter, foe, staged, wait
from tests.support import text_of


def shot(name, bonus, frequency="turn"):
    return action({"attack": {"score": "ranged", "bonus": bonus}}, name=name, frequency=frequency)


def test_a_beginner_spends_its_strongest_action_on_the_nearest_monster_however_harmless():
    hero = fighter(shot("Weak", 0), shot("Strong", 4, "game"), shot("Middling", 2, "encounter"))
    fight = staged("M...H.M", [hero], [foe(attack=9, life=1), foe(name="Moth", life=9)])
    use = beginner(fight)
    assert (use.action.name, use.targets[0].name) == ("Strong", "Moth B")


def test_a_beginner_walks_up_to_a_monster_that_it_cannot_reach_and_runs_from_the_invincible():
    fight = staged("..H.....M", [fighter()], [foe()])
    assert fight.board.name(beginner(fight)) == "e1"
    fight = staged("..H.....M", [fighter()], [foe(invincible=True)], rounds=2)
    assert fight.board.name(beginner(fight)) == "a1"


def test_a_fight_counts_its_rounds_its_idle_monsters_and_its_rarer_actions():
    hero = fighter(shot("Once", 0, "encounter"), shot("Often", 0))
    rolls = (HIT, BLANK, BLANK, BLANK, HIT)
    fight = staged("H.M.M", [hero], [foe(life=1), foe(life=1, style="ranged", attack=1)], *rolls)
    for name in ("Once", "Often", "Often"):
        act(fight, name)
        if not fight.outcome:
            wait(fight)
    assert fight.tally().figures() == {"rounds": 3, "over_in_two": 0, "idle_monsters": 0.5, "encounter_actions": 1 / 3}


def test_with_no_fights_there_are_no_figures():
    assert set(Tally.total([]).figures().values()) == {None}


def trap(dooming):
    """Only an event further on tells which gift is safe."""
    gifts = [{"text": "Ring", "effects": [{"set": "ring"}]}, {"text": "Cup", "effects": [{"set": "cup"}]}]
    last = event({"if": {"requires": dooming, "then": ["lose"]}}, "win")
    return pack_of("start:nesw", [], {"sun": last}, players=2, opening=event({"choice": gifts}))


@pytest.mark.parametrize(
    ("dooming", "skill", "taken"),
    [
        ("ring", "best", "Cup"),
        ("cup", "best", "Ring"),
        ("ring", "simple", "Ring"),
        ("cup", "simple", "Ring"),
    ],
)
def test_only_the_best_party_knows_what_an_unread_event_holds(dooming, skill, taken):
    trial = trial_of(trap(dooming), 2)
    (choice,) = choices_of(Runner(jobs=1).run(replace(trial, player=PLAYERS[skill]), 5))
    assert (choice["times"], choice["options"][taken]) == (5, 1)


def test_simulate_takes_a_skill_and_balance_compares_two(run):
    trap("ring")

    def won(*skill):
        told = run("simulate", "quest", "errand", "--pack", "q.yaml", "--players", 2, "--games", 40, "--json", *skill)
        return json.loads(told.stdout)["win_rate"]

    assert (won(), won("--skill", "simple")) == (1, 0)
    assert 0.2 < won("--skill", "random") < 0.8
    (found,) = json.loads(run("balance", "q.yaml", "--json", "--jobs", 1).stdout)["packs"][0]["quests"]
    assert found["wins"] == {"best": 1, "simple": 0, "best_over_simple": 1}
    assert found["suggested"]["difficulty"] == 3
    assert "“Cup” is the best option 100% of the time." in text_of("output/q/balance.pdf")
