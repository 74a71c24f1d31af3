import pytest

from tests.kits.shortcuts import take_shortcuts


@pytest.fixture
def quick_starts():
    """For a test that looks at one."""


@pytest.fixture
def rulebooks(quick_starts):
    """For a test that looks at one, or says that nothing else is reprinted."""


@pytest.fixture
def every_game():
    """For a test that looks at simulated figures."""


@pytest.fixture(autouse=True)
def shortcuts(request, monkeypatch):
    take_shortcuts(monkeypatch, unless=request.fixturenames)
