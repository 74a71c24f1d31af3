"""Most of a small kit's time goes on a few things that most tests do not look at."""

from generator.kits import forecasts, originals, papers
from generator.kits.originals import Originals
from generator.kits.results import findings


def skip_rulebooks(patch):
    """And the picture that a teaching script takes from one."""
    patch.setattr(Originals, "rulebook", lambda *_: None)
    patch.setattr(originals, "alters_rulebook", lambda *_: False)
    patch.setattr(papers, "set_up_figure", lambda _: [])


def skip_quick_starts(patch):
    real = Originals.of

    def of(self, record, typesetter):
        return None if record.kind == "quick-start" else real(self, record, typesetter)

    patch.setattr(Originals, "of", of)


def play_few_games(patch):
    patch.setattr(forecasts, "GAMES", 2)
    patch.setattr(findings, "SIMULATED", 20)


SHORTCUTS = {"rulebooks": skip_rulebooks, "quick_starts": skip_quick_starts, "every_game": play_few_games}
"""By the fixture that a test asks for to do without one."""


def take_shortcuts(patch, unless=()):
    for name, shortcut in SHORTCUTS.items():
        if name not in unless:
            shortcut(patch)
