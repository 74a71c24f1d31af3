"""How many examples a property gets, and where each is tried."""

import tempfile
from contextlib import chdir, contextmanager
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st

from tests.support import write

USUAL = 100
"""Hypothesis's own number, which `--longer` multiplies."""
RANDOMS = st.integers(0, 2**32).map(Random)
"""For a property with few examples: Hypothesis's own first ones are all small, but these vary from the start."""


def examples(count):
    """This many in an ordinary run. A property with less than one is too slow for that, and waits for `--longer`."""
    count = int(count * settings.default.max_examples / USUAL)
    return settings(max_examples=count) if count else pytest.mark.skip("slow: it runs with --longer 5 or more")


@contextmanager
def folder_of(files):
    """A new one for each example, so that none depends on another."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name, content in files.items():
            write(name, content)
        yield
