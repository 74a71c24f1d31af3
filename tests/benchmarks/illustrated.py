"""Races `playpress build` against Typst on cards that each have a different picture of 1500 x 2100 pixels.

Each run is a whole process with an empty cache, and the two take turns. Then one word changes, and the cache is kept.
"""

import argparse
import csv
import os
import random
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

import numpy as np
from cards import NAMES, STORY, TYPST
from PIL import Image, ImageDraw
from processes import PLAYPRESS, peak_together, timed, verdict

SIZE = 1500, 2100
BUILD = [*PLAYPRESS, "build", "cards.csv", "--paper", "a4"]
WITHOUT_FORK = [
    sys.executable,
    "-c",
    "import generator.engine.cores as cores; cores.has_second_core = lambda: False; import generator.__main__",
    *BUILD[len(PLAYPRESS) :],
]
TIMES_TYPST = {"jpg": 1.5, "png": 0.6}


def painting(number):
    """Soft shapes with fine grain."""
    dice = np.random.default_rng([0, number])
    coarse, middling, fine = (
        Image.fromarray(dice.integers(0, 256, (cells * 7 // 5, cells, 3), np.uint8)).resize(SIZE, Image.BICUBIC)
        for cells in (5, 60, 500)
    )
    return Image.blend(Image.blend(coarse, middling, 0.25), fine, 0.08)


def make_deck(folder, cards, form):
    """Past 54, the pictures repeat under other names and with other bytes, so that each is still prepared."""
    (folder / "art").mkdir(parents=True)
    dice, surround, rows = random.Random(0), Image.new("L", SIZE), [["Name", "Type", "Cost", "Text", "Art"]]
    ImageDraw.Draw(surround).ellipse((0, 0, *SIZE), fill=255)
    for number in range(cards):
        path = folder / f"art/{number}.{form}"
        if number >= 54:
            path.write_bytes(path.with_stem(str(number % 54)).read_bytes() + bytes(number // 54))
        else:
            image = painting(number)
            if form == "png":
                image.putalpha(surround)
            image.save(path, quality=90, compress_level=1)
        text = " ".join(dice.choices(STORY.split(), k=20)).capitalize() + "."
        name = f"{' '.join(map(dice.choice, NAMES))} {number}"
        rows.append([name, dice.choice(["Beast", "Spell", "Place"]), dice.randint(1, 6), text, f"art/{path.name}"])
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    shutil.copy(Path(__file__).with_name("illustrated.typ"), folder / "peer.typ")
    return folder


def afresh(measure, command, folder):
    for each in (folder / "output", os.environ["PLAYPRESS_CACHE"]):
        shutil.rmtree(each, ignore_errors=True)
    return measure(command, folder)


def after_an_edit(folder):
    table = folder / "cards.csv"
    table.write_text(table.read_text(encoding="utf-8").replace(".,art/0.", " now.,art/0."), encoding="utf-8")
    return timed(BUILD, folder)


def race(folder, form, runs):
    turns = [(afresh(timed, BUILD, folder), after_an_edit(folder), timed(TYPST, folder)) for _ in range(runs)]
    first, again, peer = (median(turn[side].seconds for turn in turns) for side in range(3))
    ratio, memory = median(ours.seconds / other.seconds for ours, _, other in turns), max(t[0].mebibytes for t in turns)
    megabytes = (folder / "output/cards/cards.pdf").stat().st_size / 1e6
    print(
        f"54 cards, {form}: {first:.2f} s to Typst's {peer:.2f} s, which is {ratio:.2f}",
        verdict(ratio, TIMES_TYPST[form]),
    )
    print(f"  {memory:.0f} MiB {verdict(memory, 250)}, a PDF of {megabytes:.1f} MB {verdict(megabytes, 15)}")
    print(
        f"  after an edit {again:.2f} s, or {again / first:.2f} of that", verdict(again / first, 0.2) * (form == "png")
    )
    return first, ratio <= TIMES_TYPST[form] and memory <= 250 and megabytes <= 15 and (
        form != "png" or again <= first / 5
    )


def long_deck(folder, seconds_for_54):
    met = []
    for name, command in (("540 cards", BUILD), ("  without fork", WITHOUT_FORK)):
        seconds, memory = afresh(timed, command, folder).seconds, afresh(peak_together, command, folder)
        times = seconds / seconds_for_54
        print(f"{name}: {seconds:.1f} s, {times:.1f} times 54", verdict(times, 11), end=", ")
        print(f"{memory:.0f} MiB", verdict(memory, 300))
        met.append(times <= 11 and memory <= 300)
    return all(met)


def huge_picture(folder, form):
    (folder / "art").mkdir(parents=True)
    # Made by another process, since a child's peak memory starts from its parent's.
    mode = "RGBA" if form == "png" else "RGB"
    making = f"from PIL import Image; Image.radial_gradient('L').convert('{mode}')"
    timed([sys.executable, "-c", f"{making}.resize((7500, 10530)).save('art/huge.{form}', compress_level=1)"], folder)
    (folder / "cards.csv").write_text(f"Name,Text,Art\nHuge,It is huge.,art/huge.{form}\n", encoding="utf-8")
    memory = afresh(timed, BUILD, folder).mebibytes
    print(f"79 million pixels, {form}: {memory:.0f} MiB", verdict(memory, 400))
    return memory <= 400


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    runs, met = parser.parse_args().runs, []
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PLAYPRESS_CACHE"] = str(Path(scratch, "cache"))
        for form in ("jpg", "png"):
            seconds, is_met = race(make_deck(Path(scratch, form), 54, form), form, runs)
            met += [is_met, huge_picture(Path(scratch, f"huge-{form}"), form)]
            met += [long_deck(make_deck(Path(scratch, "long"), 540, form), seconds)] if form == "jpg" else []
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
