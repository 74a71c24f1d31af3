"""Each bundled game in a language with no Latin letters, so that any word that translators are not given shows."""

import json
import re
from contextlib import chdir
from pathlib import Path

import pytest

import generator
from generator.author.translating import translate
from generator.games import GAMES
from tests.games.frenzy.fighters import fighter
from tests.support import manifest, monster, quest, template, text_of, write
from tests.translating import fill, pseudo

CHANGES = {"frenzy": "{healing_cost: 4, influence: false}", "imbroglio": "{recovery_life: 2}"}


@pytest.fixture(scope="module", params=list(CHANGES))
def translated(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    with chdir(folder):
        written = translate(request.param, "ru")
        fill(written.path, pseudo)
    return request.param, folder / written.pack


def english_in(folder):
    """A `{name}` is what an icon is copied as."""
    texts = {path.name: re.sub(r"\{[\w-]+\}", "", text_of(path)) for path in Path(folder).rglob("*.pdf")}
    assert texts
    assert all(re.search("[а-я]", text) for text in texts.values())  # noqa: RUF001
    return {name: words for name, text in texts.items() if (words := set(re.findall("[A-Za-z]{2,}", text)))}


def test_no_english_is_left_on_any_page(translated, games):
    game, pack = translated
    built = generator.build(pack, paper="a4")
    assert built.warnings == []
    pieces = [
        {(each["kind"], each["id"], each["count"]) for each in m["pieces"]}
        for m in (manifest(pack.name), manifest(game, games))
    ]
    assert pieces[0] == pieces[1]
    on_request = [each.kind for each in GAMES[game].accessories() if each.on_request]
    if on_request:
        generator.build(pack, only=on_request, print_me=True, output="more")
    generator.build(pack, players=2, output="more")
    assert english_in(".") == {}


def test_a_pack_that_extends_it_is_left_only_its_own_words_to_translate(translated):
    game, pack = translated
    head = f"name: House rules\nextends: {pack.as_posix()}\n"
    write("house/pack.yaml", head)
    generator.build("house", with_base=True, only="rulebook")
    write("house/pack.yaml", f"{head}rules: {CHANGES[game]}")
    written = translate("house", "ru")
    assert written.texts <= 3 < 500 < written.elsewhere
    fill(written.path, pseudo)
    # Imbroglio's rule shows nowhere else, and comparing all its pieces takes seconds.
    chosen = {"only": "rulebook", "with_base": True} if game == "imbroglio" else {}
    generator.build("house", since="output/house", output="later", **chosen)
    assert {"changes.pdf", "rulebook.pdf"} <= {path.name for path in Path("later/house/reprint-1").iterdir()}
    # The rulebook gives each changed rule as it is written in a pack.
    assert english_in("later") == {"rulebook.pdf": set(re.findall("[a-z]{2,}", CHANGES[game])) - {"false"}}


def test_a_kit_prints_its_papers_and_its_results_in_its_language(translated, run, few_games):
    game, pack = translated
    write("plain/pack.yaml", f"name: {GAMES[game].id}\nextends: {pack.as_posix()}\nlanguage: en\n")
    fill(translate("plain", "ru").path, pseudo)
    played = {"quest": "last-orders"} if game == "imbroglio" else {}
    slot = {"name": "Утро", "pack": "plain", "players": 2, "minutes": 60, "start": "10:00", **played}
    write("kit.yaml", {"kit": {"event": "Слёт", "language": "ru", "paper": "a4", "slots": [slot]}})
    folder = generator.kit("kit.yaml").folder
    kept = json.loads((folder / "manifest.json").read_bytes())
    seats = [each["fields"]["name"] for each in kept["pieces"] if each["kind"] in ("heroes", "templates")][:2]
    row = f'Утро,plain,{kept["slots"][0]["game"]},2,"{", ".join(seats)}",{"lost" if played else seats[0]},90,2,Долго\n'
    rows = write(folder / "r.csv", "Slot,Pack,Game,Players,Played as,Result,Minutes,Fun,Notes\n" + row * 8)
    assert run("results", rows).exit_code == 0
    # The print order names the files.
    files = {word for path in Path("output").rglob("*") for word in re.findall("[A-Za-z]{2,}", path.name)}
    assert {name: words - files for name, words in english_in("output").items() if words - files} == {}


def test_the_balance_report_is_translated_and_its_figures_stay_the_same(translated, run, few_games):
    game, pack = translated
    base, own = pack.as_posix(), {"monsters": [monster()], "quests": [quest(players=2)]}
    if game == "frenzy":
        # The bundled templates would each be a duel to solve.
        published = [{"mode": "normal", "players": 2, "minutes": "7-10"}]
        rules = {"published_minutes": published, "boss": {"handicap": [{"foes": 2, "health_percent": 50}]}}
        foes = {"replaces": ["templates"], "templates": [fighter("Old", health=12, max_charge=3)]}
        write("base/pack.yaml", {"name": "Base", "extends": base, "language": "en", "rules": rules, **foes})
        base, own = "../base", {"templates": [template(health=6, max_charge=3)]}
    write("own/pack.yaml", {"name": "Own", "extends": base, "language": "en", **own})
    fill(translate("own", "ru").path, pseudo)
    reports = [
        run("balance", "own", "--json", "--jobs", 1, *more).stdout for more in (["--language", "ru"], ["-o", "en"])
    ]
    figures = [re.findall(r'(?<=": )[0-9.]+', each) for each in reports]
    assert figures[0] == figures[1] != []
    assert english_in("output") == {}
