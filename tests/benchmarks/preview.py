"""Times the preview from a save until Chromium has the new picture on the page."""

import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
sys.path.insert(0, str(ROOT))

from tests.preview.browsing import chromium, command  # noqa: E402

MARK, SAVES = 0.5, 9
# What is previewed, the file that is saved, the piece that changes, and the words in it that do.
CASES = [
    ("a lone quest", "quest.yaml", "quest.yaml", "Payment in Full", "borrowed a ladder"),
    ("a lone file of 30 monsters", "monsters.yaml", "monsters.yaml", "Stray Hand", "tries every neck"),
    ("a monster in a copy of Imbroglio", "game", "game/monsters.yaml", "Stray Hand", "tries every neck"),
]
NEXT_PICTURE = """(image) => {
  const old = image.dataset.picture;
  window.shown = new Promise((resolve) => new MutationObserver(() => {
    if (image.dataset.picture !== old) image.decode().then(() => requestAnimationFrame(() => resolve(Date.now())));
  }).observe(image, {attributes: true}));
}"""


def copy_content(folder):
    game = ROOT / "content" / "imbroglio"
    shutil.copytree(game, folder / "game")
    (folder / "game" / "pack.yaml").write_text("name: Copy\ngame: imbroglio\n")
    shutil.copy(game / "monsters.yaml", folder)
    quests = (game / "quests.yaml").read_text(encoding="utf-8").split("\n  - name: ")
    (quest,) = (each for each in quests if each.startswith("Payment in Full"))
    (folder / "quest.yaml").write_text(f"quests:\n  - name: {quest}", encoding="utf-8")


def delays(page, path, piece, words):
    """Saves come 1 to 3 s apart, so some land while the last one's slow work or simulation is going on."""
    text, image = path.read_text(encoding="utf-8"), page.get_by_alt_text(piece, exact=True)
    page.wait_for_selector("#desk[aria-busy=false]", timeout=120_000)
    page.get_by_label(piece, exact=True).scroll_into_view_if_needed()
    page.wait_for_selector(f'img[alt="{piece}"][src]')
    for save in range(SAVES):
        time.sleep(1 + save / 4)
        image.evaluate(NEXT_PICTURE)
        started = time.time()
        path.write_text(text.replace(words, f"{words} ({save})"), encoding="utf-8")
        yield page.evaluate("window.shown") / 1000 - started


def main():
    met = True
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        copy_content(Path(folder))
        for name, pack, file, piece, words in CASES:
            with command(Path(folder, pack)) as (_, address):
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.goto(address)
                times = list(delays(page, Path(folder, file), piece, words))
                page.close()
            met &= (median := statistics.median(times)) < MARK
            print(f"preview of {name}: {median:.2f} s, and {max(times):.2f} s at worst (the mark is {MARK:g} s)")
    return met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
