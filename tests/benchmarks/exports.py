"""Times `playpress export png` on a deck of different monster cards: exports.py [CARDS] [--runs N] [--deck FILE].

Each run is a whole process writing to a new folder, on every core. Memory is the sum of the peaks of that process and
all that it starts, which is never less than their peak together. Needs Linux, for /proc.
"""

import argparse
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from cards import make_deck

CARDS, SECONDS, MEBIBYTES = 540, 15, 300


def note_peaks(pid, peaks):
    with suppress(OSError, TypeError):
        peaks[pid] = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                note_peaks(int(child), peaks)


def measure(deck):
    """Fronts written, seconds, seconds of CPU, MiB and processes."""
    with tempfile.TemporaryDirectory() as output:
        command = [sys.executable, "-m", "generator", "export", "png", deck, "--only", "monsters", "-o", output]
        before, started, peaks = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter(), {}
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        while process.poll() is None:
            note_peaks(process.pid, peaks)
            time.sleep(0.05)
        seconds, cpu = time.perf_counter() - started, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
        if process.returncode:
            sys.exit("The export failed.")
        return len(list(Path(output).glob("*/png/monsters/*.png"))), seconds, cpu, sum(peaks.values()), len(peaks)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=int, nargs="?", default=CARDS)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--deck", help="time this file of monsters instead")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        made = Path(folder, "monsters.yaml")
        made.write_text(make_deck(arguments.cards), encoding="utf-8")
        runs = [measure(arguments.deck or made) for _ in range(arguments.runs)]
    cards, seconds, cpu, memory, processes = zip(*runs, strict=True)
    median, peak = statistics.median(seconds), max(memory)
    met = cards[0] != CARDS or (median < SECONDS and peak < MEBIBYTES)
    print(
        f"{cards[0]:>6} cards as PNG  {median:.1f} s (from {min(seconds):.1f} to {max(seconds):.1f}), "
        f"{statistics.median(cpu):.1f} s of CPU  {peak:.0f} MiB in {max(processes)} processes"
        + f"  {'within' if met else 'MISSES'} {SECONDS} s and {MEBIBYTES} MiB"
        * (cards[0] == CARDS)
    )
    return met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
