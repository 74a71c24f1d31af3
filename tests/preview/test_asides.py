"""The figures beside a piece are those of the commands that play."""

import json

import generator
from generator.games import GAMES
from tests.support import EXAMPLES, monster, quest, template, write


def asides(pack, kind, name, playable=True):
    (pack,) = generator.load(pack)
    return filter(None, GAMES[pack.game].asides(pack.find(kind, name), pack, playable))


def test_a_quests_flow():
    (aside,) = asides(EXAMPLES / "crypt", "quests", "high-tide", playable=False)
    titles = {node.id: node.title for node in aside.flow.nodes}
    assert [(titles[link.start], link.kind, titles[link.end]) for link in aside.flow.links] == [
        *((f"Timed event {n}", "next", f"Timed event {n + 1}") for n in (1, 2, 3)),
        ("Timed event 4", "sets", "Lost"),
        ("Moon · fight", "sets", "key"),
        ("key", "needed", "Star"),
        ("Star", "sets", "Won"),
    ]
    assert not aside.charts[0].rows


def test_a_quests_win_rate_is_the_one_that_simulate_finds(run):
    clock = [{"text": "Tick."}, {"text": "Late.", "effects": ["lose"]}]
    write("errand.yaml", {"quests": [quest(players=2, encounter="never", plain_tiles=2, timed_events=clock)]})
    *_, last = asides("errand.yaml", "quests", "errand")
    result = run("simulate", "quest", "errand", "--pack", "errand.yaml", "--players", 2, "--games", 250, "--json")
    (row,) = last.charts[0].rows
    assert 0 < row.bar == json.loads(result.stdout)["win_rate"] < 1
    assert "simulated" in last.summary


def test_a_monsters_odds(run):
    write("den.yaml", {"monsters": [monster(attack=5, defense=3, will=9)]})
    (aside,) = asides("den.yaml", "monsters", "rat")
    dealt, taken = aside.charts
    for row in (dealt.rows[0], taken.rows[0]):
        odds = json.loads(run("odds", "attack", *row.cells[3].split(" against "), "--json").stdout)
        assert row.cells[1:3] == [f"{1 - odds['damage']['0']:.0%}", f"{odds['mean']:.2f}"]
    assert (dealt.rows[0].cells[3][0], taken.rows[0].cells[3][-1]) == ("5", "3")


def test_a_templates_odds_and_duels():
    write("ring/pack.yaml", "name: Ring\ngame: frenzy\n")
    write("ring/all.yaml", {"templates": [template(health=12), template("Runt", health=4)]})
    first, last = asides("ring", "templates", "boxer")
    assert first.charts[0].rows[0].cells == ["basic attack", "1.50", "0.87", "25%", "0%"]
    assert first.charts[1].rows[0].cells == ["Runt", "…"]
    assert last.charts[1].rows[0].bar > 0.9
