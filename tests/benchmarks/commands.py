"""Times whole commands on both bundled games."""

import statistics
import subprocess
import sys
import tempfile
import time

# Each command, how often to run it, and the seconds that it must stay under.
COMMANDS = [(["check"], 5, 1.0), (["build"], 5, 5.0), (["balance"], 1, 120.0)]


def seconds(arguments):
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "generator", *arguments], cwd=folder, stdout=subprocess.DEVNULL, check=True
        )
        return time.perf_counter() - started


def main():
    met = True
    for arguments, runs, mark in COMMANDS:
        median = statistics.median(seconds(arguments) for _ in range(runs))
        met &= mark is None or median < mark
        print(f"playpress {' '.join(arguments)}: {median:.2f} s" + (f" (the mark is {mark:g} s)" if mark else ""))
    return met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
