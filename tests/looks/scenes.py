"""What is printed to show each layout. A scene writes into the current folder, and gives its pictures by name."""

import json
from pathlib import Path
from unittest.mock import patch

from PIL import Image, ImageDraw

from tests.looks.pictures import drawn, in_a_row
from tests.support import EXAMPLES, monster, page_texts, quest, template, write

SCENES = {}


def scene(*names):
    """A picture's name is its layout's path under `layouts/`, then perhaps a dot and what it shows."""

    def register(function):
        SCENES.update(dict.fromkeys(names, function))
        return function

    return register


def pieces(folder, kind, *ids, back=False):
    """The first copy of each of these, or of the kind's first piece."""
    listed = json.loads(Path(folder, "manifest.json").read_bytes())["pieces"]
    by_id = {piece["id"]: piece for piece in listed if piece["kind"] == kind}
    pictures = []
    for piece in [by_id[each] for each in ids or list(by_id)[:1]]:
        face = piece["copies"][0]["back"] if back else piece["copies"][0]
        pictures.append(drawn(Path(folder, piece["file"]), face["page"], face["box"]).rotate(face["turn"], expand=True))
    return in_a_row(pictures)


def page_with(file, words):
    return drawn(file, next(number for number, text in enumerate(page_texts(file), 1) if words in text))


# For each picture: a kind, and the ids of its pieces or the page of its book.
IN_THE_GAMES = {
    "frenzy/blank-template": ["blank-template"],
    "frenzy/boss-sheet": ["boss-sheet"],
    "frenzy/guide": ["guide"],
    "frenzy/markers": ["markers", "tens", "charge", "burn", "team-1"],
    "frenzy/mode-cards": ["mode-cards", "normal"],
    "frenzy/rulebook.cover": ["rulebook", 1],
    "frenzy/rulebook.text": ["rulebook", 5],
    "frenzy/score-sheet": ["score-sheet"],
    "frenzy/templates": ["templates", "scorcher"],
    "imbroglio/abilities": ["abilities", "fire-magic"],
    "imbroglio/abilities.back": ["abilities", "fire-magic"],
    "imbroglio/boards": ["boards"],
    "imbroglio/counters": ["counters", "life-1", "life-2", "life-5", "armor", "round"],
    "imbroglio/creatures": ["tokens", "creature-grave-hound", "creature-the-dowager"],
    "imbroglio/hero-sheets": ["hero-sheets"],
    "imbroglio/hero-sheets.back": ["hero-sheets"],
    "imbroglio/heroes": ["heroes", "wren"],
    "imbroglio/markers": ["counters", "taunt", "slow-3"],
    "imbroglio/monsters": ["monsters", "grave-hound", "the-bellfounder"],
    "imbroglio/monsters.back": ["monsters", "grave-hound"],
    "imbroglio/player-cards": ["player-cards", "hero-wren", "player-1"],
    "imbroglio/player-cards.back": ["player-cards", "hero-wren"],
    "imbroglio/quests.opening": ["quests", 3],
    "imbroglio/quests.events": ["quests", 4],
    "imbroglio/reference-cards": ["reference-cards", "attacks"],
    "imbroglio/rulebook.cover": ["rulebook", 1],
    "imbroglio/rulebook.text": ["rulebook", 5],
    "imbroglio/stand-ups": ["tokens", "monster-a", "hero-wren", "player-1", "party"],
    "imbroglio/tiles": ["tiles", "great-stair", "rope-bridge"],
    "imbroglio/tiles.back": ["tiles", "rope-bridge"],
    "imbroglio/tokens": ["tokens", "token-a", "token-b"],
}


@scene(*IN_THE_GAMES)
def both_games(run, games):
    for name, (kind, *which) in IN_THE_GAMES.items():
        folder = games / name.split("/")[0]
        if which and isinstance(which[0], int):
            yield name, drawn(folder / f"{kind}.pdf", which[0])
        else:
            yield name, pieces(folder, kind, *which, back=name.endswith(".back"))


EVENT_CARDS = ("imbroglio/event-cards", "imbroglio/event-cards.back")


@scene("frenzy/drinking", "frenzy/quick-start", "imbroglio/quick-start", "imbroglio/stickers", *EVENT_CARDS)
def on_request(run, games):
    run("build frenzy --only drinking --only quick-start --paper a4")
    run("build imbroglio --only stickers --only quick-start --only event-cards --only last-orders --paper a4")
    yield "frenzy/drinking", pieces("output/frenzy", "drinking")
    yield "frenzy/quick-start", pieces("output/frenzy", "quick-start")
    yield "imbroglio/quick-start", pieces("output/imbroglio", "quick-start")
    yield "imbroglio/stickers", pieces("output/imbroglio", "stickers", "attack", "defend", "blank")
    cards = [f"last-orders-{sign}" for sign in (2, "crown", 11)]
    for name in EVENT_CARDS:
        yield name, pieces("output/imbroglio", "event-cards", *cards, back=name.endswith(".back"))


@scene(
    "imbroglio/campaigns",
    "imbroglio/quest-cards",
    "imbroglio/quest-cards.back",
    "imbroglio/quests.rules",
    "imbroglio/monsters.traits",
)
def with_rules(run, games):
    write("heist.yaml", (EXAMPLES / "heist.yaml").read_text(encoding="utf-8"))
    run("build heist.yaml --paper a4 --only quests --only campaigns --only monsters")
    run("build heist.yaml --paper a4 --only quest-cards")
    cards = ("ally-the-goose-road-goose", "treasure-the-vault-spyglass")
    yield "imbroglio/campaigns", pieces("output/heist", "campaigns")
    yield "imbroglio/quest-cards", pieces("output/heist", "quest-cards", *cards, "poison")
    yield "imbroglio/quest-cards.back", pieces("output/heist", "quest-cards", *cards, back=True)
    yield "imbroglio/quests.rules", drawn("output/heist/quests.pdf", 3)
    yield "imbroglio/monsters.traits", pieces("output/heist", "monsters", "adder", "the-banker", "droplet")


WOLF = {"name": "Grey Wolf", "type": "Creature", "cost": 2, "text": "Hunts in **packs**.", "flavor": "It waits."}
# For each main form of the automatic card: its size, and a card.
CARDS = {
    "emblem": ("poker", {**WOLF, "attack": 2, "health": 3, "back": "Woodland"}),
    "art": ("poker", {**WOLF, "cost": "{2}{G}", "art": "sun.png", "Wingspan (cm)": "none at all"}),
    "missing-art": ("poker", {**WOLF, "art": "undrawn.png"}),
    "finished": ("poker", {"art": "sun.png"}),
    "title": ("mini", {"name": "Lighthouse"}),
    "text": ("poker landscape", {"text": "What would you take to a desert island?"}),
    "hexagon": ("hexagon", WOLF),
    "circle": ("circle", WOLF),
    "token": ("circle 25mm", {"name": "Gold"}),
}


@scene(*(f"decks/card.{form}" for form in [*CARDS, "back", "among-decks", "counters"]), "decks/run-on")
def automatic_cards(run, games):
    art = Image.new("RGB", (750, 1050), "skyblue")
    ImageDraw.Draw(art).ellipse((175, 325, 575, 725), "gold")
    art.save("sun.png")
    for form, (size, card) in CARDS.items():
        run(f"build {write(f'{form}.yaml', {'cards': [card]})} --size '{size}' --paper a4")
        yield f"decks/card.{form}", pieces(f"output/{form}", "cards")
    yield "decks/card.back", pieces("output/emblem", "cards", back=True)
    write("two/pack.yaml", {"name": "Two", "kinds": {"beasts": {}, "omens": {}}, "beasts": [WOLF], "omens": [WOLF]})
    run("build two --paper a4")
    yield "decks/card.among-decks", pieces("output/two", "omens")
    counters = [{"name": "1"}, {"name": "Poison", "color": "green"}, {"name": "Wound", "icon": "heart", "color": "red"}]
    kinds = {"counters": {"size": "circle 10mm"}, "tales": {"run_on": True}}
    tales = [{"name": "The Long Way", "text": "Walk on, and **keep the lantern lit**. " * 40}]
    write("more/pack.yaml", {"name": "More", "kinds": kinds, "counters": counters, "tales": tales})
    run("build more --paper a4")
    yield "decks/card.counters", pieces("output/more", "counters")
    yield "decks/run-on", pieces("output/more", "tales", back=True)


@scene("calibration", "calibration.back", "changes", "print-me", "sheet-label")
def printing_aids(run, games):
    run("calibrate --paper a4")
    yield "calibration", drawn("output/calibration.pdf", 1)
    yield "calibration.back", drawn("output/calibration.pdf", 2)
    write("den.yaml", {"monsters": [monster(), monster("Bat")]})
    run("build den.yaml --paper a4")
    yield "sheet-label", drawn("output/den/monsters.pdf", 1, (5, 286, 200, 7))
    run("build den.yaml --paper a4 --print-me -o whole")
    yield "print-me", drawn("whole/den/print-me.pdf", 1)
    write("den.yaml", {"monsters": [monster(life=3), monster("Newt")]})
    run("build den.yaml --paper a4 --since output/den")
    yield "changes", drawn("output/den/reprint-1/changes.pdf", 1)


PAPERS = ["schedule", "sign-up", "teaching", "result-sheet", "packing-list"]
FORMS = {"kit-feedback": "feedback", "kit-label": "bag-label", "kit-sign": "table-sign"}


@scene(*(f"kit.{paper}" for paper in [*PAPERS, "print-order", "swaps"]), *FORMS, "kit-mark", "results")
def kit(run, games):
    slot = {"name": "Duels", "pack": "frenzy", "day": "Sunday", "start": "10:00", "players": 2, "minutes": 30}
    event = {"event": "Spring Fair", "paper": "a4", "table_marks": True, "feedback_url": "https://example.org/form"}
    event["prices"] = {"currency": "€", "color": 0.3, "mono": 0.08, "card": 0.15}
    write("fair.yaml", {"kit": {**event, "slots": [{**slot, "tables": 1}]}})
    run("kit fair.yaml")
    folder = Path("output/spring-fair")
    for paper in PAPERS:
        yield f"kit.{paper}", pieces(folder, paper)
    for name, kind in FORMS.items():
        yield name, pieces(folder, kind)
    yield "kit.print-order", drawn(folder / "print-order.pdf", 1)
    listed = json.loads((folder / "manifest.json").read_bytes())["pieces"]
    card = next(piece for piece in listed if piece["kind"] == "mode-cards")
    x, y, width, height = card["box"]
    yield "kit-mark", drawn(folder / card["file"], card["page"], (x + width - 12, y + height - 12, 12, 12))

    rows = [
        f'frenzy,normal,2,"Bruiser, Leech",{"Leech" if n % 3 else "Bruiser"},{10 + n},{3 + n % 3}' for n in range(9)
    ]
    write("played.csv", "\n".join(["Pack,Game,Players,Played as,Result,Minutes,Fun", *rows]))
    run("results played.csv --paper a4")
    yield "results", drawn("results-report.pdf", 1)

    write("fair.yaml", {"kit": {**event, "slots": [{**slot, "tables": 1, "runs": 2}]}})
    run(f"kit fair.yaml --since {folder.as_posix()}")
    yield "kit.swaps", page_with(folder / "reprint-1/paper-one-sided-black.pdf", "Put in")


@scene("frenzy/balance")
def frenzy_balance(run, games):
    fighters = [template("Boxer", health=8), template("Ogre", health=10, difficulty=2)]
    rules = {"published_minutes": [{"mode": "normal", "players": 2, "minutes": "2-4"}]}
    rules["boss"] = {"handicap": [{"foes": 2, "health_percent": 70}]}
    write("base/pack.yaml", {"name": "Base", "game": "frenzy"})
    write("ring/pack.yaml", {"name": "Ring", "extends": "../base", "rules": rules, "templates": fighters})
    run("balance ring --paper a4 --jobs 1")
    yield "frenzy/balance", drawn("output/ring/balance.pdf", 1)


def own_game():
    beasts = [
        {**WOLF, "name": f"{age} {name}", "cost": cost, "attack": cost + len(name) % 2, "back": "Woodland"}
        for cost, age in enumerate(["Young", "Grey", "Old"], 1)
        for name in ("Wolf", "Owl", "Bear")
    ]
    spell = {
        "name": "Fireball",
        "type": "Spell",
        "cost": 1,
        "text": "Burn.",
        "attack": 9,
        "count": 3,
        "back": "Woodland",
    }
    write("wood/pack.yaml", {"name": "Wildwood", "players": "2-4", "minutes": 30, "cards": [*beasts, spell]})


RULES = """# Wildwood

*Grow old in the forest.*

## Setup

1. Deal five cards.
   - Keep two.

| Players | Cards |
| - | -: |
| 2 | 5 |

## A turn

![A spell](Fireball) ![Its back](fireball#back)

> [!TIP]
> Wait for the `bear`.

    +---+
    | A |
"""


@scene("decks/balance", "rulebook.cover", "rulebook.text", "book-figures", "tuck-box", "tuck-divider")
def own_game_whole(run, games):
    own_game()
    write("wood/rulebook.md", RULES)
    run("build wood --only rulebook --paper a4")
    for page, name in enumerate(["rulebook.cover", "rulebook.text", "book-figures"], 1):
        yield name, drawn("output/wood/rulebook.pdf", page)
    run("box wood --paper a4")
    yield "tuck-box", drawn("output/wood/boxes.pdf", 1, (5, 5, 200, 150))
    yield "tuck-divider", drawn("output/wood/boxes.pdf", 1, (5, 148, 200, 115))
    run("balance wood --paper a4")
    yield "decks/balance", drawn("output/wood/balance.pdf", 1)


@scene("imbroglio/balance")
def imbroglio_balance(run, games):
    write("errand.yaml", {"quests": [quest(players=2, encounter="never")], "monsters": [monster()]})
    with patch("generator.games.imbroglio.balance.threat._FIGHTS", 60):
        run("balance errand.yaml --paper a4 --jobs 1")
    yield "imbroglio/balance", drawn("output/errand/balance.pdf", 1)
