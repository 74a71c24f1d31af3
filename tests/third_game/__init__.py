"""Scrump, a tiny game that playpress does not ship. It holds the seams that a new game is added through.

Players in turn flip a tree and climb it for its apples, or go home with what they carry. A roll in the tree's `wakes`
wakes the farmer, and they drop the lot. The first to bring a full basket home wins.
"""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from generator.engine.dice import Roll
from generator.engine.play import play
from generator.games.accessories import Accessories, Made
from generator.games.checks import check_roll
from generator.games.game import Component, Game, Starter

HERE = Path(__file__).parent


class Scrump(Game):
    id = "scrump"
    schemas = HERE / "schemas"
    kinds = ("trees",)
    starter = Starter("trees", "My First Tree", "basket: 12", {}, HERE / "starters")

    def content(self):
        return HERE / "content" / self.id

    def components(self):
        return {"trees": Component(_tree_view, lambda tree: f"{tree.fields['apples']} apples")}

    def check(self, pack, icons, report):
        for tree in pack.records["trees"].values():
            about = report.about(tree.label)
            roll = check_roll(tree.fields["wakes"], pack.rules["die"], partial(tree.place, "wakes"), about)
            if roll and len(roll.faces) == roll.sides:
                about.error("always-wakes", tree.place("wakes"), "the farmer wakes on every roll", "Leave a face out.")

    def accessories(self):
        return [Accessories("apples", lambda pack, _: [Made("apple", "Apple", {}, pack.rules["basket"])])]

    def facts(self, pack, wording):
        return {"richest": max(pack.records["trees"].values(), key=lambda tree: tree.fields["apples"]).name}


def _wakes(tree, pack):
    return Roll.parse(tree.fields["wakes"], pack.rules["die"])


def _tree_view(tree, pack, wording):
    return {"risk": wording.say(wording.words["risk"], roll=_wakes(tree, pack))}


class Raid:
    """A game in play, for two."""

    def __init__(self, trees, basket, dice):
        self._trees, self._basket, self._dice = trees, basket, dice
        self.home, self.carried, self.to_act, self.outcome = [0, 0], 0, 0, None

    def legal_actions(self):
        return ["climb", "go home"] if self.carried else ["climb"]

    def apply(self, action):
        if action == "climb":
            apples, wakes = self._trees[self._dice.roll(len(self._trees)) - 1]
            if self._dice.roll(wakes.sides) not in wakes:
                self.carried += apples
                return
        else:
            self.home[self.to_act] += self.carried
            self.outcome = self.to_act if self.home[self.to_act] >= self._basket else None
        self.carried, self.to_act = 0, 1 - self.to_act


@dataclass(frozen=True)
class Scrumper:
    """A player who goes home once they carry so many."""

    enough: int

    def __call__(self, raid):
        return "go home" if raid.carried >= self.enough else "climb"


def raid(trees, basket, players, dice):
    return play(Raid(trees, basket, dice), players)


def trial(pack, players):
    """One game for the runner, which gives the seat that wins."""
    trees = [(tree.fields["apples"], _wakes(tree, pack)) for tree in pack.records["trees"].values()]
    return partial(raid, trees, pack.rules["basket"], players)
