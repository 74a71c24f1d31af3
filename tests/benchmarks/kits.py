"""Times `playpress kit` for 40 tables of both games over two days, as a whole process."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SECONDS, MEBIBYTES = 15, 300
SLOTS = [
    {"pack": "frenzy", "mode": "free-for-all", "players": 4, "minutes": 60, "runs": 2},
    {"pack": "frenzy", "mode": "boss", "players": 5, "minutes": 60, "runs": 2},
    {"pack": "imbroglio", "quest": "last-orders", "players": 3, "minutes": 60, "runs": 2},
    {"pack": "imbroglio", "quest": "payment-in-full", "players": 4, "minutes": 150},
]


def measure():
    slots = [
        {**slot, "name": f"Slot {n}", "tables": 10, "day": day}
        for day in ("Sat", "Sun")
        for n, slot in enumerate(SLOTS)
    ]
    kit = {"event": "Bench", "paper": "a4", "table_marks": True, "feedback_url": "https://example.org", "slots": slots}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kit.yaml").write_text(json.dumps({"kit": kit}), encoding="utf-8")
        started = time.perf_counter()
        command = [sys.executable, "-m", "generator", "kit", "kit.yaml"]
        _, status, usage = os.wait4(subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL).pid, 0)
        seconds = time.perf_counter() - started
        if status:
            sys.exit("The kit failed.")
        files = json.loads(Path(folder, "output/bench/manifest.json").read_bytes())["files"]
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), sum(f["sheets"] for f in files)


if __name__ == "__main__":
    seconds, memory, sheets = zip(*(measure() for _ in range(3)), strict=True)
    median = statistics.median(seconds)
    print(f"A kit for 40 tables, {sheets[0]:,} sheets: {median:.1f} s, {max(memory):.0f} MiB", end=" ")
    print(f"(the marks are {SECONDS} s and {MEBIBYTES} MiB)")
    sys.exit(0 if median < SECONDS and max(memory) < MEBIBYTES else 1)
