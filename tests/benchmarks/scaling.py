"""Ten times the records may take at most eleven times as long to build. Each run is a whole process."""

import argparse
import csv
import io
import random
import sys
import tempfile
from pathlib import Path
from statistics import median

import yaml
from cards import STORY, make_deck
from processes import PLAYPRESS, timed, verdict

MOST = 11
SIDES = ["north", "east", "south", "west"]


def own_deck(count):
    table = csv.writer(text := io.StringIO())
    table.writerow(["Name", "Cost", "Type", "Attack", "Defense", "Will", "Speed", "Life", "Armor", "Text"])
    table.writerows(each.values() for each in yaml.load(make_deck(count), yaml.CSafeLoader)["monsters"])
    return text.getvalue()


def tiles(count):
    dice = random.Random(1)
    rooms = [{"name": f"Vault {n}", "doors": dice.sample(SIDES, dice.randint(2, 4))} for n in range(count)]
    return yaml.safe_dump({"tiles": rooms})


def quests(count):
    dice = random.Random(1)

    def event(words, *effects):
        return {"text": " ".join(dice.choices(STORY.split(), k=words)).capitalize() + ".", "effects": list(effects)}

    def quest(number):
        return {
            "name": f"Errand {number}",
            "intro": event(60)["text"],
            "objective": event(12)["text"],
            "timed_events": [event(20), event(20, {"damage": 1}), event(20), event(20, "lose")],
            "random_events": {"moon": event(25, {"set": "key"}), "star": {**event(25, "win"), "requires": ["key"]}},
        }

    return yaml.safe_dump({"quests": [quest(number) for number in range(count)]})


JOBS = {
    "monsters": ("monsters.yaml", make_deck, 540),
    "cards": ("cards.csv", own_deck, 540),
    "tiles": ("tiles.yaml", tiles, 100),
    "quests": ("quests.yaml", quests, 20),
}


def measure(name, text):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_text(text, encoding="utf-8", newline="")
        return timed([*PLAYPRESS, "build", name, "--paper", "a4"], folder)


def scales(kind, runs):
    name, make, count = JOBS[kind]
    texts = make(count), make(10 * count)
    few, many = zip(*([measure(name, text) for text in texts] for _ in range(runs)), strict=True)
    short, long = (median(usage.seconds for usage in usages) for usages in (few, many))
    print(
        f"{count:,} and {10 * count:,} {kind}: {short:.2f} s and {long:.2f} s, {many[0].mebibytes:.0f} MiB;",
        f"{long / short:.1f} times as long, {verdict(long / short, MOST)}",
    )
    return long / short <= MOST


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=list(JOBS))
    parser.add_argument("--runs", type=int, default=3)
    given = parser.parse_args()
    met = [scales(kind, given.runs) for kind in given.kinds]
    sys.exit(0 if all(met) else 1)
