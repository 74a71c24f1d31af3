import gc
import os
from dataclasses import replace

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, find, settings, strategies

import generator
from generator.cli import main
from generator.engine.runner import Runner
from generator.games.frenzy.balance.matchups import Match
from generator.games.frenzy.exact import duel
from generator.games.frenzy.players import plans
from tests.properties.effort import USUAL
from tests.reuse import first_typesetters, reuse_bundled_work

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
# As the command does: looking for cycles often only costs time. What has outlived one look is not looked at again.
gc.set_threshold(1_000_000, 1_000_000)


def pytest_addoption(parser):
    parser.addoption("--refresh", action="store_true", help="Rewrite what tests/faults and tests/looks expect.")
    parser.addoption("--longer", type=int, default=1, metavar="N", help="Give each property N times the examples.")


def pytest_configure(config):
    settings.register_profile("run", settings.get_profile("seeded"), max_examples=USUAL * config.getoption("longer"))
    settings.load_profile("run")


def pytest_collection_finish():
    """The modules and the tests stay to the end, and looking through them for cycles takes seconds each time."""
    # When it first runs, Hypothesis looks for what refers to its dice, and cannot see into what is frozen.
    find(strategies.none(), lambda _: True)
    gc.freeze()


def pytest_runtest_logfinish():
    """Between tests, nearly all that is new can be freed."""
    if gc.get_count()[0] > 100_000:
        gc.collect(0)


def pytest_sessionfinish():
    """pytest is about to look for cycles several times over."""
    gc.collect(0)
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    os.environ["PLAYPRESS_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True, scope="session")
def no_needless_work():
    with pytest.MonkeyPatch.context() as patch:
        reuse_bundled_work(patch)
        # The tests already fill every core, so a simulation starts other processes only if it is given `jobs`.
        patch.setattr("generator.engine.runner.cores", lambda: 1)
        yield


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PLAYPRESS_DEBUG", "1")
    monkeypatch.setenv("PLAYPRESS_PRINTERS", str(tmp_path / "printers"))


@pytest.fixture
def run():
    return lambda *arguments: CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


@pytest.fixture
def few_games(monkeypatch):
    """For a test that any simulated figures will do for. It plays few games, and solves small duels roughly."""
    run_all = Runner.run_all
    monkeypatch.setattr(
        Runner, "run_all", lambda self, trials, games, *task: run_all(self, trials, min(games, 8), *task)
    )
    monkeypatch.setattr(Match, "__call__", lambda self, dice, play=Match.__call__: play(replace(self, games=8), dice))
    for limit in ("_WHOLE_STATES", "_QUICK_STATES"):
        monkeypatch.setattr(plans, limit, 20_000)
    monkeypatch.setattr(duel.solve, "__defaults__", (plans._GOOD_ENOUGH,))


@pytest.fixture(scope="session")
def games(tmp_path_factory):
    """Both bundled games, built once on A4."""
    folder = tmp_path_factory.mktemp("games")
    # What was drawn before can show in the bytes, and other processes must match these.
    first_typesetters.clear()
    generator.build("frenzy", "imbroglio", output=folder, paper="a4")
    return folder
