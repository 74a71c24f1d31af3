"""`playpress odds` and `playpress simulate`, whose subcommands are the games' own."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any

import click

from generator.cli.completion import named_packs
from generator.cli.options import (
    as_argument,
    jobs_option,
    json_option,
    pack_option,
    packs_argument,
    reading_options,
    seed_option,
)
from generator.cli.terminal import progress_bar, show_answer
from generator.diagnostics import UsageError
from generator.games import GAMES, Lazy
from generator.games.commands import Question, UnknownIdError
from generator.games.plain import PLAIN_GAME

_simulating = (
    click.option(
        "--games", type=click.IntRange(1, 10**6), default=1000, show_default=True, metavar="N", help="How many to play."
    ),
    seed_option,
    jobs_option,
    click.option("--log", is_flag=True, help="Tell the first game in words instead."),
)


class Questions(click.Group):
    def __init__(self, name: str, **settings: Any) -> None:
        super().__init__(name, **settings)
        self.commands = Lazy(self._commands)

    def _questions(self) -> list[tuple[str, Question]]:
        games = (*GAMES.values(), PLAIN_GAME)
        return [(game.id, each) for game in games for each in game.commands() if each.under == self.name]

    def _commands(self) -> dict[str, click.Command]:
        return {str(each.command.name): _command(game, each) for game, each in self._questions()}

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """`check` and `build` take a file first, so people try that here too."""
        if args[0] not in self.commands and _is_path(args[0]) and not ctx.resilient_parsing:
            forms = "".join(
                f"\n  playpress {self.name} {each.command.name} {each.usage} --pack {as_argument(args[0])}"
                for _, each in self._questions()
                if each.usage is not None
            )
            ctx.fail(f"say what to work out first, and name `{args[0]}` with --pack:{forms}")
        return super().resolve_command(ctx, args)


@click.group(cls=Questions)
def odds() -> None:
    """Exact chances, worked out rather than sampled."""


@click.group(cls=Questions)
def simulate() -> None:
    """Play many games with simulated players.

    The same seed gives the same result, whatever --jobs is.
    """


def _command(game: str, question: Question) -> click.Command:
    """The game's command, with the options that all of its sort have."""
    simulates, command = question.under == "simulate", copy(question.command)
    assert question.command.callback
    ask: Callable[..., Any] = question.command.callback

    def answer(pack_names: tuple[str, ...], as_json: bool, **given: Any) -> None:
        from generator.engine.runner import Runner
        from generator.games.loading import load_playable

        pack = load_playable(pack_names, game)
        try:
            with progress_bar() as progress:
                if simulates:
                    given["runner"] = Runner(given.pop("seed"), given.pop("jobs"), progress)
                lines, data = ask(pack=pack, **given)
        except UnknownIdError as error:
            if _is_path(error.name):
                hint = f"Give an id here, and name the file or folder with `--pack {as_argument(error.name)}`."
                raise UsageError(f"{error.fault} {hint}") from None
            if not pack_names:
                raise UsageError(f"{error} If it is in a file of your own, name that with `--pack FILE`.") from None
            raise
        show_answer(lines, data, as_json)

    def answer_of_any(packs: tuple[str, ...], as_json: bool, **given: Any) -> None:
        from generator import api

        own = {str(each.name): given.pop(str(each.name)) for each in question.command.params}
        pack, *others = api.load(*packs, **given)
        if others:
            raise UsageError("name one pack, or several lone files that form one.")
        lines, data = ask(pack=pack, **own)
        show_answer(lines, data, as_json)

    command.callback, command.params = answer_of_any if question.of_any_pack else answer, list(command.params)
    command.context_settings = {**command.context_settings, "obj": partial(named_packs, game=game)}
    naming = (packs_argument, reading_options) if question.of_any_pack else (pack_option,)
    for add_option in (*(_simulating if simulates else ()), *naming, json_option):
        add_option(command)
    return command


def _is_path(word: str) -> bool:
    """Whether a word typed for a command or an id was meant for a pack."""
    try:
        return word.lower().endswith((".yaml", ".yml")) or "/" in word or Path(word, "pack.yaml").is_file()
    except OSError:
        return False
