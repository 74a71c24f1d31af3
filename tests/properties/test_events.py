"""Random events, played by an organiser who does just what each reprint's changes say."""

import json
import random
from collections import Counter, defaultdict
from pathlib import Path

import generator
from generator.diagnostics import Report
from generator.kits.event import read_event
from generator.kits.originals import Originals
from tests.kits.shortcuts import take_shortcuts
from tests.support import monster, quest, template, write

DAYS = ["Friday", "Saturday", "Sunday", "Monday"]
FIGHTERS = ["Ann", "Bob", "Cat", "Dot", "Eve"]


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(2 * metafunc.config.getoption("longer")))


class Organiser:
    def __init__(self, seed):
        self.dice, self.version, self.made, self.today = random.Random(seed), 1, 0, 0
        self.health, self.toads = dict.fromkeys(FIGHTERS, 20), {"Toad": {"count": 3}, "Newt": {"count": 2}}
        self.more = {"spares": "0%", "reuse": self.dice.choice([False, False, ["heroes"], ["templates"]])}
        self.slots = [self.new_slot(day) for day in (0, 0, 1, 2, 3)]
        self.bags, self.said = defaultdict(Counter), {}

    def new_slot(self, day):
        self.made += 1
        game = self.dice.choice([{"pack": "brawl"}, *({"pack": "pond", "quest": each} for each in ("wade", "dive"))])
        sizes = {"tables": self.dice.randint(1, 2), "runs": self.dice.randint(1, 2), "players": 2, "minutes": 60}
        return {
            "name": f"Slot {self.made}",
            **game,
            **sizes,
            "day": DAYS[day],
            "start": self.dice.choice(["10am", "2pm"]),
        }

    def save(self):
        fighters = [template(name, health=health) for name, health in self.health.items()]
        write("brawl/pack.yaml", {"name": "Brawl", "game": "frenzy", "version": self.version, "templates": fighters})
        fight = {"moon": {"text": "Toads.", "effects": [{"fight": {"extra_challenge": 0}}, "win"]}}
        quests = [
            quest(name, players=2, encounter="never", plain_tiles=tiles, monsters=deck, random_events=fight)
            for name, tiles, deck in (("Wade", 2, ["toad"]), ("Dive", 4, ["toad", "newt"]))
        ]
        monsters = [monster(name, challenge=100, **fields) for name, fields in self.toads.items()]
        pond = {"name": "Pond", "extends": "imbroglio", "replaces": ["quests", "campaigns"], "version": self.version}
        write("pond/pack.yaml", {**pond, "monsters": monsters, "quests": quests})
        return write("kit.yaml", {"kit": {"event": "Fair", "paper": "a4", **self.more, "slots": self.slots}})

    def edit(self):
        dice, coming = self.dice, [each for each in self.slots if DAYS.index(each["day"]) >= self.today]
        match dice.choice(["fighter", "monster", "count", "add", "drop", "resize", "move", "tidy"]):
            case "fighter":
                self.health[dice.choice(FIGHTERS)] = dice.randint(18, 21)
            case "monster":
                dice.choice(list(self.toads.values()))["speed"] = dice.randint(1, 3)
            case "count":
                dice.choice(list(self.toads.values()))["count"] = dice.randint(3, 5)
            case "add":
                self.slots.insert(0, self.new_slot(dice.randint(self.today, 3)))
            case "drop" if len(coming) > 1:
                self.slots.remove(dice.choice(coming))
            case "resize":
                dice.choice(coming)[dice.choice(["tables", "runs"])] = dice.randint(1, 3)
            case "move":
                dice.choice(coming)["day"] = DAYS[dice.randint(self.today, 3)]
            case "tidy":
                self.slots = coming
        self.version += dice.random() < 0.5

    def follow(self, folder):
        """Returns what was put in."""
        found, put_in = json.loads(Path(folder, "manifest.json").read_bytes()), defaultdict(Counter)
        self.said = found
        if "changes" not in found:
            for piece, bag, copies in ((each, *one) for each in found["pieces"] for one in each["bags"].items()):
                put_in[bag][piece["kind"], piece["hash"]] += copies
        for change in found.get("changes", ()):
            bag, old = self.bags[change["bag"]], (change["kind"], change["old_hash"])
            assert bag[old] >= change["take_out"], "it is not there to take out"
            bag[old] -= change["take_out"]
            put_in[change["bag"]][change["kind"], change["new_hash"]] += change["put_in"]
        printed = Counter((each["kind"], each["hash"]) for each in found["pieces"] for _ in each["copies"])
        assert printed == sum(put_in.values(), Counter())
        for bag, pieces in put_in.items():
            self.bags[bag] += pieces
        return put_in

    def needs(self):
        """For each slot to come: what each of its tables must have, worked out from the packs as they are now."""
        event, originals = read_event(Path("kit.yaml"), Report()), Originals(())
        booked = {each["name"]: each for each in self.said["slots"]}

        def looks(records, slot):
            printed = (each for each in records if each.kind != "quick-start")
            return Counter({(each.kind, originals.of(each, slot.typesetter).hash): each.count for each in printed})

        for slot in (each for each in event.slots if DAYS.index(each.day) >= self.today):
            pack, wording, seat = slot.typesetter.pack, slot.typesetter.wording, slot.hosting.SEAT_KIND
            runs = slot.hosting.dealer(pack, wording)(slot.booking, slot.runs)
            sheets = Counter({"result-sheet": 1, "feedback": 2 * slot.runs})
            sheets.update(r.kind for run in runs for r in run for _ in range(r.count) if not event.reuses(r.kind))
            in_date = set(looks([*pack.records[seat].values(), *(r for r in runs[0] if r.kind != seat)], slot))
            assert len(booked[slot.name]["tables"]) == slot.tables
            for table in map(str, booked[slot.name]["tables"]):
                yield slot, table, looks(slot.hosting.table_set(pack, wording, slot.booking), slot), sheets, in_date

    def check(self, put_in):
        reused, written, in_date = defaultdict(Counter), defaultdict(Counter), defaultdict(set)
        for _, table, pieces, sheets, looks in self.needs():
            reused[table] |= pieces
            written[table] += sheets
            in_date[table] |= looks
        for table in (each for each in self.bags if each != "host"):
            bag = +self.bags[table]
            assert not reused[table] - bag
            assert all(bag[look] == reused[table][look] for look in +put_in[table] if look[0] in ("monsters", "tiles"))
            assert reused[table] or not +put_in[table], "this table has finished"
            kinds = Counter(kind for kind, _ in bag.elements())
            for kind in {"templates", "heroes", "quests", "result-sheet", "feedback"} - {*(self.more["reuse"] or ())}:
                assert kinds[kind] == written[table][kind], (table, kind)
            for kind in {each[0] for each in in_date[table]}:
                assert {look for look in bag if look[0] == kind} <= in_date[table]
                assert kinds[kind] >= (2 if kind != "quests" else 1)
            if playing := {look for look in reused[table] if look[0] == "monsters"}:
                assert len({look for look in bag if look[0] == "monsters"} | playing) <= len(self.toads)

    def play_the_day(self):
        numbers = [str(each["number"]) for each in self.said["slots"] if each["day"] == DAYS[self.today]]
        for piece, number in ((piece, number) for piece in self.said["pieces"] for number in numbers):
            for bag, copies in piece["slots"].get(number, {}).items():
                self.bags[bag][piece["kind"], piece["hash"]] -= copies
                assert self.bags[bag][piece["kind"], piece["hash"]] >= 0
        self.today += 1


def test_every_run_finds_its_pieces_and_nothing_else_is_printed(seed, monkeypatch):
    # These take most of the time, and have no bearing on the sum.
    take_shortcuts(monkeypatch)
    organiser = Organiser(seed)
    organiser.check(organiser.follow(generator.kit(organiser.save()).folder))
    for _ in range(4):
        if organiser.today < 2 and organiser.dice.random() < 0.7:
            organiser.play_the_day()
        for _ in range(organiser.dice.randint(1, 3)):
            if any(DAYS.index(each["day"]) >= organiser.today for each in organiser.slots):
                organiser.edit()
        days = sorted(DAYS.index(each["day"]) for each in organiser.slots)
        if days[-1] < organiser.today:
            break
        first = DAYS[organiser.today] if organiser.today in days else DAYS[min(d for d in days if d > organiser.today)]
        first = (
            DAYS[organiser.today]
            if any(each["day"] == DAYS[organiser.today] for each in organiser.said["slots"])
            else first
        )
        made = generator.kit(organiser.save(), since="output/fair", from_day=first)
        organiser.check(organiser.follow(made.folder) if made.files else defaultdict(Counter))
