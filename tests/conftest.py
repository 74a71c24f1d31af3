import gc
import os
from unittest import mock

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

import generator
from generator.cli import main
from generator.read import yaml_reader
from generator.read.bundled import CONTENT, LAYOUTS
from generator.read.nodes import Origin
from tests.properties.effort import USUAL

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
# As the command does: looking for cycles often only costs time.
gc.set_threshold(300_000)


def pytest_addoption(parser):
    parser.addoption("--refresh", action="store_true", help="Rewrite what tests/faults and tests/looks expect.")
    parser.addoption("--longer", type=int, default=1, metavar="N", help="Give each property N times the examples.")


def pytest_configure(config):
    settings.register_profile("run", settings.get_profile("seeded"), max_examples=USUAL * config.getoption("longer"))
    settings.load_profile("run")


def pytest_collection_finish():
    """The modules and the tests stay to the end, and looking through them for cycles takes seconds each time."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    os.environ["PLAYPRESS_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True, scope="session")
def bundled_yaml_parsed_once():
    """Nearly every test reads the games' files, which would be a tenth of the suite's time."""
    parse, parsed = yaml_reader.parse_yaml, {}

    def parse_once(source, report, tally):
        if not any(source.path.is_relative_to(folder) for folder in (CONTENT, LAYOUTS)):
            return parse(source, report, tally)
        if source.text not in parsed:
            parsed[source.text] = parse(source, report, tally)
        return [Origin(source, each.node) for each in parsed[source.text]]

    with mock.patch.object(yaml_reader, "parse_yaml", parse_once):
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


@pytest.fixture(scope="session")
def games(tmp_path_factory):
    """Both bundled games, built once on A4."""
    folder = tmp_path_factory.mktemp("games")
    generator.build("frenzy", "imbroglio", output=folder, paper="a4")
    return folder
