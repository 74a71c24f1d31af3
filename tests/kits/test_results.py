"""Every result here is made up for its test."""

import json
import random
import shutil
from pathlib import Path

import pytest
import yaml

import generator
from generator.diagnostics import Report
from generator.engine import statistics
from generator.kits.results import cells
from generator.read.tables.grid import cell
from generator.read.tables.reader import read_tables
from generator.read.tables.writers import WRITERS
from tests.kits.shortcuts import take_shortcuts
from tests.support import quest, template, text_of, write

HEADER = "Pack,Version,Game,Players,Played as,Result,Minutes,Fun\n"


def typed(text):
    return cell(2, 1, text)


@pytest.fixture
def report(run):
    def made(rows, *more):
        result = run("results", write("r.csv", HEADER + rows), "--json", *more)
        assert result.exit_code == 0, result.output
        return {
            each["version"]: {(m["sort"], m["label"]): m for m in each["measures"]}
            for each in json.loads(result.stdout)["versions"]
        }

    return made


@pytest.mark.parametrize(
    "text",
    [
        "75",
        "75 min",
        "75m",
        "~75",
        "about 75 minutes",
        "1:15",
        "1h15",
        "1 hr 15 mins",
        "1,25 h",
        "70-80",
        "1-1.5 h",
        "11:50-1:05",
        "10.05-11.20",
        "10-11:15",
        "1005-1120",
        "75:00",
    ],
)
def test_minutes_as_people_write_them(text):
    assert cells.minutes(typed(text)) == 75


@pytest.mark.parametrize(
    "text",
    ["4", "4.0", "4/5", "4 out of 5", "4 stars", "★★★★", "3 4 5", "3, 4, 5", "3;5", "345", "3/4/5", "3+5", "5/5 3/5"],
)
def test_ratings_as_people_write_them(text):
    assert cells.rating(typed(text)) == 4


@pytest.mark.parametrize(
    ("reader", "text"),
    [
        (cells.minutes, "ages"),
        (cells.minutes, "0"),
        (cells.minutes, "-5"),
        (cells.minutes, "10-11am"),
        (cells.minutes, "1.5"),
        (cells.rating, "3,5"),
        (cells.rating, "7"),
        (cells.rating, "8/10"),
        (cells.party_won, "sort of"),
    ],
)
def test_what_cannot_be_read_is_refused(reader, text):
    with pytest.raises(ValueError, match="Write"):
        reader(typed(text))


def test_outcomes_and_names_as_people_write_them():
    assert all(cells.party_won(typed(text)) for text in ("Won!", "we won", "Y", "TRUE", "won (just)", "win - barely"))
    assert not any(cells.party_won(typed(text)) for text in ("Lost", "L", "no", "TPK", "lost, to the clock"))
    (frenzy,), (imbroglio,) = generator.load("frenzy"), generator.load("imbroglio")
    found = cells.records(typed("BRUISER (Sam) vs. leach, fire and Bulwark x2"), frenzy.records["templates"])
    assert [each.id for each in found] == ["bruiser", "leech", "firecracker", "bulwark", "bulwark"]
    found = cells.records(typed("osric ash / Wren & Osric"), imbroglio.records["heroes"])
    assert [each.name for each in found] == ["Osric Ash", "Wren", "Osric Ash"]


def test_the_tests_agree_with_the_tables():
    for t, freedom in ((12.706, 1), (4.303, 2), (3.182, 3), (2.776, 4), (2.262, 9), (2.042, 30)):
        assert statistics.t_tail(t, freedom) == pytest.approx(0.05, abs=1e-4)
    assert statistics.mean_interval([1, 2, 3, 4, 5]) == pytest.approx((1.0368, 4.9632), abs=1e-4)
    assert statistics.wins_by_chance([0.5] * 10, 9) == pytest.approx(22 / 1024)
    assert statistics.rates_by_chance(1, 10, 11, 14) == pytest.approx(0.002759, abs=1e-6)
    assert statistics.beyond_chance([0.03, 0.001, 0.04]) == [False, True, False]


def test_chance_alone_seldom_raises_an_alarm():
    dice = random.Random(1)

    def alarm():
        wins = [statistics.wins_by_chance([0.5] * 12, sum(dice.random() < 0.5 for _ in range(12))) for _ in range(6)]
        means = [statistics.mean_by_chance([dice.gauss(0, 9) for _ in range(8)]) for _ in range(6)]
        return any(statistics.beyond_chance(wins + means))

    assert sum(alarm() for _ in range(600)) <= 30


def test_a_lopsided_duel_is_more_than_chance_and_an_even_one_is_not(report, every_game):
    rows = "frenzy,,normal,2,Bruiser v Leech,bruiser,,4\n" * 14
    rows += ",,,,Dynamo v Deadeye,Dynamo,,\n,,,,Dynamo v Deadeye,Deadeye,,\n" * 4
    (found,) = report(rows + ",,,,Scorcher v Mesmer,Mesmer,,\n,,,,,,,\n,,,,,cancelled,,\n").values()
    verdicts = {label: each["simulated"]["verdict"] for (sort, label), each in found.items() if sort == "wins"}
    assert verdicts == {
        "Bruiser": "higher",
        "Leech": "lower",
        "Dynamo": "chance",
        "Deadeye": "chance",
        "Scorcher": "too-few",
        "Mesmer": "too-few",
    }
    assert 0.35 < found["wins", "Bruiser"]["simulated"]["value"] < 0.65
    text = text_of("results-report.pdf")
    assert "More than chance: Bruiser wins 100% over 14 games" in text
    assert "too few games to tell for 2 of the 6 comparisons" in text


def test_columns_may_be_headed_in_the_games_own_words(run):
    write("a.csv", "Pack,Mode,Players,Templates,Winner\nfrenzy,normal,2,Bruiser v Leech,Leech\n")
    write("b.csv", "Pack,Quest,Players,Heroes,Won\nimbroglio,last-orders,3,Wren Osric Brannoch,yes\n")
    versions = json.loads(run("results", "a.csv", "b.csv", "--json").stdout)["versions"]
    found = [(each["label"], each["value"]) for version in versions for each in version["measures"]]
    assert found == [("Bruiser", 0), ("Leech", 1), ("Last Orders", 1)]


def test_a_win_is_the_whole_sides(report):
    (found,) = report("frenzy,,team,4,Bruiser Bulwark Deadeye Dynamo,Bruiser,,\n").values()
    assert {label: each["value"] for (_, label), each in found.items()} == {
        "Bruiser": 1,
        "Bulwark": 0,
        "Deadeye": 1,
        "Dynamo": 0,
    }


def test_a_template_that_has_since_gone_is_still_known(run):
    def pack(version, *names):
        write(
            "p/pack.yaml", {"name": "P", "game": "frenzy", "version": version, "templates": list(map(template, names))}
        )

    pack("1", "Ann", "Bob")
    generator.kit(
        write("k.yaml", {"kit": {"event": "Fair", "slots": [{"name": "A", "pack": "p", "players": 2, "minutes": 90}]}})
    )
    pack("2", "Ann", "Zed")
    result = run("results", write("output/fair/r.csv", HEADER + "p,1,normal,2,Ann v Bob,Bob,,\n"), "--json")
    assert [(each["label"], each["value"]) for each in json.loads(result.stdout)["versions"][0]["measures"]] == [
        ("Ann", 0),
        ("Bob", 1),
    ]


def test_versions_are_compared_with_the_one_before(report):
    rows = "".join(
        f"frenzy,v{v},normal,2,,,{m + n},{fun}\n" for v, m, fun in ((1, 30, 2), (2, 10, 2)) for n in range(6)
    )
    found = report(rows)["2.0"]
    assert found["minutes", "Duel"]["previous"] | {"p": 0} == {
        "value": 32.5,
        "p": 0,
        "verdict": "lower",
        "version": "1",
        "more_games": 0,
    }
    assert found["rating", "fun"]["previous"]["verdict"] == "chance"


def test_every_faulty_cell_is_named(run):
    rows = "frenzy,,normal,2,Bruiser v Leech,Mesmer,soon,9\nmarsh,,x,2,,won,,\nimbroglio,,nowhere,2,,won,,\n"
    result = run("results", write("r.csv", HEADER + rows))
    assert result.exit_code == 1
    assert [line.split()[3] for line in result.output.splitlines() if "error[bad-result]" in line] == [
        "F2:",
        "G2:",
        "H2:",
        "A3:",
        "C4:",
    ]
    assert not Path("results-report.pdf").exists()


def test_a_kits_own_spreadsheet_is_read_after_its_pack_has_moved_on(run):
    def pack(version):
        write("p/pack.yaml", {"name": "P", "extends": "imbroglio", "version": version, "quests": [quest()]})

    pack("1.10")
    slot = {"name": "=1+1", "pack": "p", "players": 2, "minutes": 300, "runs": 3}
    generator.kit(write("kit.yaml", {"kit": {"event": "Fair", "slots": [slot]}}))
    path = Path("output/fair/results.xlsx")
    assert "no game is filled in" in run("results", path).output
    (table,) = read_tables(path, Report())
    rows = [[each.text for each in row] for row in (table.header, *table.rows)]
    assert rows[0][8:10] == ["Played as (heroes)", "Result (won or lost)"]
    assert [row[0] for row in rows[1:]] == ["=1+1"] * 3
    rows[1][5], rows[1][9:12], rows[2][9:12] = 1.1, ["Won", 40, "4 5"], ["out of time", "2h", ""]
    path.write_bytes(WRITERS[".xlsx"]("Results", rows))
    pack("2")
    (version,) = json.loads(run("results", path, "--json").stdout)["versions"]
    assert (version["version"], version["games"], version["unfinished"]) == ("1.10", 2, 1)
    (kept,) = json.loads(Path("output/fair/manifest.json").read_bytes())["slots"]
    assert [(each["value"], each["simulated"] and each["simulated"]["value"]) for each in version["measures"]] == [
        (1, kept["simulated"]["win_rate"]),
        (40, kept["simulated"]["minutes"]),
        (4.5, None),
    ]


def test_a_template_that_has_gone_since_a_kit_with_no_version_is_still_simulated(run):
    write("p/pack.yaml", {"name": "P", "game": "frenzy", "templates": [template("Ann"), template("Bob")]})
    slot = {"name": "A", "pack": "p", "players": 2, "minutes": 90}
    generator.kit(write("k.yaml", {"kit": {"event": "Fair", "slots": [slot]}}))
    write("p/pack.yaml", {"name": "P", "game": "frenzy", "version": "2", "templates": [template("Ann")]})
    result = run("results", write("output/fair/r.csv", HEADER + "p,,normal,2,Ann v Bob,Bob,,\n"), "--json")
    measures = json.loads(result.stdout)["versions"][0]["measures"]
    assert [(each["label"], each["value"]) for each in measures] == [("Ann", 0), ("Bob", 1)]
    assert sum(each["simulated"]["value"] for each in measures) == pytest.approx(1)


def test_a_hero_who_is_no_longer_printed_is_still_simulated(report, every_game):
    (game,) = generator.load("imbroglio")
    retired = {**game.records["heroes"]["wren"].fields, "count": 0}
    pack = write(
        "p/pack.yaml", {"name": "P", "extends": "imbroglio", "heroes": [retired], "quests": [quest(encounter="never")]}
    )
    measures = report("p,,errand,2,Wren and Brannoch,won,,\n", "--pack", pack)[None]
    assert measures["wins", "Errand"]["simulated"]["value"] > 0.5


def fair(version="1", name="Pond", hurt=0, slots=None):
    wade = {"moon": {"text": "Wet.", "effects": [{"damage": hurt}, "win"] if hurt else ["win"]}}
    pond = quest(name, players="2-3", encounter="never", plain_tiles=2, random_events=wade)
    secret = quest("Secret Draft", intro="Nobody may know.")
    write(
        "cave.yaml", {"name": "Cave", "version": version, "replaces": ["quests", "campaigns"], "quests": [pond, secret]}
    )
    days = slots or [("Sat", 2), ("Sun", 1)]
    slot = {"pack": "cave.yaml", "quest": name, "players": 3, "minutes": 300}
    slots = [{**slot, "name": day, "day": day, "tables": tables} for day, tables in days]
    return write("kit.yaml", {"kit": {"event": "Fair", "slots": slots}})


@pytest.fixture(scope="module")
def first_printing(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("fair"))
        take_shortcuts(patch)
        generator.kit(fair())
    return folder


@pytest.fixture
def printed(first_printing, tmp_path):
    shutil.copytree(first_printing, tmp_path, dirs_exist_ok=True)


def fill(path, **days):
    (table,) = read_tables(Path(path), Report())
    rows = [[each.text for each in row] for row in (table.header, *table.rows)]
    for row in (each for each in rows if each[1] in days):
        row[8:11] = days[row[1]]
    Path(path).write_bytes(WRITERS[".xlsx"]("Results", rows))


def counted_games(run, *files):
    versions = json.loads(run("results", *files, "--json").stdout)["versions"]
    return [(each["version"], each["printing"], each["games"]) for each in versions]


def test_games_are_judged_against_the_pack_as_it_was_printed(run, printed):
    assert "Nobody may know" not in Path("output/fair/manifest.json").read_text()
    fill("output/fair/results.xlsx", Sat=["Wren, Osric, Hulda", "won", 9], Sun=["Wren, Osric", "lost", 9])
    first = json.loads(run("results", "output/fair", "--json").stdout)
    assert first["versions"][0]["measures"][0]["simulated"]["value"] == 1
    for change in (lambda: fair(hurt=20), lambda: fair("2", "Lake"), Path("cave.yaml").unlink):
        change()
        assert json.loads(run("results", "output/fair", "--json").stdout) == first


def test_a_run_counts_once_under_the_version_that_was_in_its_bag(run, printed):
    generator.kit(fair("2", hurt=1), since="output/fair", from_day="Sun")
    first, second = "output/fair/results.xlsx", "output/fair/reprint-1/results.xlsx"
    fill(first, Sat=["", "won", 9], Sun=["", "won", ""])
    assert counted_games(run, first) == [("1", 1, 2), ("2", 1, 1)]
    fill(second, Sun=["", "Won", 12])
    write("copy.xlsx", Path(first).read_bytes())
    assert (
        counted_games(run, first, second, "copy.xlsx")
        == counted_games(run, "output/fair")
        == [("1", 1, 2), ("2", 1, 1)]
    )
    fill(second, Sun=["", "lost", 12])
    result = run("results", "output/fair")
    assert result.exit_code == 1
    assert "this run is in output/fair/results.xlsx" in result.output


def test_results_that_are_typed_in_tell_a_reprint_what_has_been_played(run, printed):
    fill("output/fair/results.xlsx", Sat=["", "won", 9])
    generator.kit(fair(hurt=1), since="output/fair")
    fill("output/fair/results.xlsx", Sun=["", "won", 9])
    assert counted_games(run, "output/fair") == [("1", 1, 2), ("1", 2, 1)]
    assert "Cave 1, printing 2" in text_of("output/fair/results-report.pdf")


def test_results_for_a_later_slot_alone_leave_in_doubt_what_has_been_played(printed):
    fill("output/fair/results.xlsx", Sun=["", "won", 9])
    with pytest.raises(generator.UsageError, match="the event has begun"):
        generator.kit(fair(hurt=1), since="output/fair")


def test_a_kit_that_is_printed_afresh_remembers_what_was_played(run, printed):
    fill("output/fair/results.xlsx", Sat=["Wren, Osric, Hulda", "won", 9])
    assert generator.kit(fair(hurt=20)).kept_results
    (version,) = json.loads(run("results", "output/fair", "--json").stdout)["versions"]
    assert version["measures"][0]["simulated"]["value"] == 1


def test_two_copies_of_a_sheet_count_once_and_two_games_alike_twice(run):
    rows = HEADER + "frenzy,,normal,2,Bruiser v Leech,Leech,,\n" * 3
    assert counted_games(run, write("a.csv", rows), write("b.csv", rows)) == [(None, 1, 3)]


def test_a_draw_is_half_a_win_and_notes_stay_as_they_were_typed(run):
    note = "Nobody got *burning*, {skull} or {{ 7*7 }} \\* ড"
    rows = f'frenzy,normal,2,"Bruiser, Leech",draw,"{note}"\n,,,,cancelled,Fire alarm\n'
    result = run("results", write("r.csv", "Pack,Game,Players,Played as,Result,Notes\n" + rows), "--json")
    found = json.loads(result.stdout)
    assert [each["value"] for each in found["versions"][0]["measures"]] == [0.5, 0.5]
    assert [each["note"] for each in found["notes"]] == [note, "Fire alarm"]
    assert note[:-2] in text_of("results-report.pdf")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Granny, Leech", ["Berserk Granny", "Leech"]),
        ("grany v old tom", ["Berserk Granny", "Old Tom"]),
        ("Berzerk Granny Leech", ["Berserk Granny", "Leech"]),
        ("tom, bill", ["Old Tom", "Old Bill"]),
    ],
)
def test_a_name_is_known_by_any_of_its_words(text, names):
    write(
        "p.yaml", {"extends": "frenzy", "templates": [template(n) for n in ("Berserk Granny", "Old Tom", "Old Bill")]}
    )
    known = generator.load("p.yaml")[0].records["templates"]
    assert [each.name for each in cells.records(typed(text), known)] == names
    with pytest.raises(ValueError, match="could be Old Tom or Old Bill"):
        cells.records(typed("old"), known)
    with pytest.raises(ValueError, match="Berserk Granny"):
        cells.records(typed("zebra"), known)


def test_the_report_ends_with_what_to_try_and_the_games_that_it_asks_for_are_enough(run, report, every_game):
    def games(won, lost):
        return "".join(f"frenzy,,normal,2,Bruiser v Leech,{each},,2\n" for each in ["Bruiser"] * won + ["Leech"] * lost)

    (found,) = report(games(6, 2)).values()
    more = found["wins", "Bruiser"]["simulated"]["more_games"]
    ending = text_of("results-report.pdf").partition("What to try next")[2]
    assert f"About {more} more games would settle it" in ending
    assert "rated 2.0 for fun" in ending
    (found,) = report(games(6 + more * 3 // 4, 2 + more - more * 3 // 4)).values()
    assert (found["wins", "Bruiser"]["simulated"]["verdict"], found["wins", "Bruiser"]["simulated"]["more_games"]) == (
        "higher",
        0,
    )
    assert "Bruiser does better with people than it should" in text_of("results-report.pdf")


@pytest.mark.parametrize("result", ["enemies won", "Leech vs Bruiser"])
def test_a_result_that_could_mislead_is_refused(run, result):
    game = "imbroglio,,last-orders,3,," if result.endswith("won") else "frenzy,,normal,2,Bruiser v Leech,"
    assert "bad-result" in run("results", write("r.csv", f"{HEADER}{game}{result},,\n")).output


@pytest.mark.parametrize("start", [{}, {"start": "10:00"}], ids=str)
def test_a_renamed_slot_of_a_renamed_event_is_still_one_run_of_the_new_version(run, start):
    def kit_file(*names, **more):
        kit = yaml.safe_load(Path(fair(**more)).read_text())["kit"]
        slots = [{**each, **start, "name": name} for each, name in zip(kit["slots"], names[1:], strict=True)]
        return write("kit.yaml", {"kit": {"event": names[0], "slots": slots}})

    generator.kit(kit_file("Fair", "Sat", "Sun"))
    generator.kit(kit_file("Big Fair", "Sat", "Finale", version="2", hurt=1), since="output/fair", from_day="Sun")
    fill("output/fair/results.xlsx", Sat=["", "won", 9], Sun=["Wren, Osric, Hulda", "won", 20])
    fill("output/fair/reprint-1/results.xlsx", Sun=["wren osric and hulda", "Yes!", "20 min"])
    assert counted_games(run, "output/fair") == [("1", 1, 2), ("2", 1, 1)]
    Path("output/fair/reprint-1/manifest.json").write_text("{")
    assert "bad-manifest" in run("results", "output/fair").output


def test_a_slot_still_to_come_gets_the_version_of_a_kit_that_is_printed_afresh(run, printed):
    fill("output/fair/results.xlsx", Sat=["", "won", 9])
    generator.kit(fair("2", hurt=1))
    fill("output/fair/results.xlsx", Sun=["", "won", 9])
    assert counted_games(run, "output/fair") == [("1", 1, 2), ("2", 1, 1)]
