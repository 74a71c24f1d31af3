"""`playpress preview`."""

from __future__ import annotations

import os
import signal
import sys
from contextlib import suppress
from typing import Any

import click

from generator.cli.options import (
    packs_argument,
    piece_options,
    printer_options,
    sheet_options,
    usual_printer,
    with_base_option,
)

_EXAMPLES = """\b
Examples:
  playpress preview my-quest.yaml
  playpress preview my-pack --with-base --port 8400
  playpress preview frenzy --paper letter --ink low
"""


@click.command(epilog=_EXAMPLES, short_help="See a pack in your browser, again at every save.")
@packs_argument
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8321, show_default=True, metavar="N", help="0 takes any free one."
)
@with_base_option
@click.option("--no-open", is_flag=True, help="Only print the address, and open no browser.")
@piece_options
@printer_options
@sheet_options
def preview(packs: tuple[str, ...], port: int, no_open: bool, printer: str | None, **settings: Any) -> None:
    """See a pack in your browser as it will print, again at every save.

    The page is served to this computer alone, and nothing is written.
    """
    from generator.preview import Preview
    from generator.read.reading import Reading, ReadingOptions
    from generator.write.profiles import printer_from

    reading = Reading.of(**{name: settings.pop(name) for name in ReadingOptions.__annotations__})
    chosen = {name: settings.pop(name) for name in ("with_base", "size", "language")}
    press = printer_from(usual_printer(printer), settings)
    with suppress(KeyboardInterrupt), Preview(packs, press, port, reading=reading, **chosen) as shown:
        # A script that starts it in the background has Ctrl-C turned off, and still has to stop it.
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, signal.default_int_handler)
        click.echo(f"The preview is at {shown.address} and follows every save, until Ctrl-C.")
        if _has_a_screen() and not no_open:
            click.launch(shown.address)
        shown.run()
    click.echo("\nStopped.")


def _has_a_screen() -> bool:
    """Whether a person ran it at a desktop. With none, Linux would open a text browser over the terminal."""
    desktop = sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return desktop and sys.stdout.isatty()
