"""Times `playpress build` on a deck of different monster cards: cards.py [CARDS...] [--runs N] [--deck FILE] [--own].

Each run is a whole process writing to a new folder, with every check on. Needs a system with `wait4`.
"""

import argparse
import csv
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

MARKS = {540: (2.0, 100)}
"""Seconds and MiB that a deck of this size must stay under."""

NAMES = (
    ["Bile", "Chalk", "Ember", "Hollow", "Marsh", "Pitch", "Tallow"],
    ["Crow", "Drudge", "Eel", "Hag", "Mite", "Stalker"],
)
STORY = (
    "nobody who has counted the steps going down has ever reached the same number coming back and those who ask "
    "the keeper about it are handed a candle and shown politely toward a smaller door"
)


def make_deck(cards):
    dice, lines = random.Random(1), ["monsters:"]
    for number in range(1, cards + 1):
        fields = {
            "challenge": 25 * dice.randint(2, 8),
            "style": dice.choice(["melee", "ranged", "magic"]),
            **{score: dice.randint(1, 5) for score in ("attack", "defense", "will", "speed", "life")},
            "armor": dice.randint(0, 2),
            "flavor": " ".join(dice.choices(STORY.split(), k=30)).capitalize() + ".",
        }
        lines.append(f"  - name: {' '.join(map(dice.choice, NAMES))} {number}")
        lines += [f"    {key}: {value}" for key, value in fields.items()]
    return "\n".join(lines) + "\n"


def write_own_deck(path, cards):
    """The same cards as a table of some other game, for the automatic card."""
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["Name", "Cost", "Type", "Attack", "Defense", "Will", "Speed", "Life", "Armor", "Text"])
        table.writerows(each.values() for each in yaml.safe_load(make_deck(cards))["monsters"])


def measure(deck):
    """Cards printed, seconds and peak MiB."""
    with tempfile.TemporaryDirectory() as output:
        kind = "cards" if Path(deck).name == "cards.csv" else "monsters"
        options = ["--only", kind, "--sides", "single", "--paper", "a4", "-o", output]
        started = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "generator", "build", deck, *options], stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            sys.exit("The build failed.")
        cards = json.loads(next(Path(output).glob("*/manifest.json")).read_bytes())["files"][0]["pieces"]
    return cards, seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def report(deck, runs):
    cards, seconds, memory = zip(*(measure(deck) for _ in range(runs)), strict=True)
    median, peak = statistics.median(seconds), max(memory)
    line = f"{cards[0]:>6} cards  {median:.2f} s (from {min(seconds):.2f} to {max(seconds):.2f})  {peak:.0f} MiB"
    mark = MARKS.get(cards[0])
    met = not mark or (median < mark[0] and peak < mark[1])
    print(line + (f"  {'within' if met else 'MISSES'} {mark[0]:g} s and {mark[1]} MiB" if mark else ""))
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=int, nargs="*", default=[54, 540, 5400])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--deck", help="time this file of monsters instead")
    parser.add_argument("--own", action="store_true", help="time a CSV file of an own deck instead")
    arguments = parser.parse_args()
    if arguments.deck:
        return report(arguments.deck, arguments.runs)
    with tempfile.TemporaryDirectory() as folder:
        deck, met = Path(folder, "cards.csv" if arguments.own else "monsters.yaml"), True
        for cards in arguments.cards:
            if arguments.own:
                write_own_deck(deck, cards)
            else:
                deck.write_text(make_deck(cards), encoding="utf-8")
            met &= report(deck, arguments.runs)
    return met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
