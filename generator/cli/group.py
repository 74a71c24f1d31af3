"""How every command ends: 0 when fine, 1 on faults in the input, 2 on wrong usage, and never with a traceback."""

from __future__ import annotations

import io
import os
import sys
from typing import Any

import click

INTERRUPTED = 130


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        from generator.cli.terminal import show_diagnostics
        from generator.diagnostics import FaultError, UsageError

        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A name that the terminal cannot show must not end the run.
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except FaultError as error:
            show_diagnostics(error.diagnostics, err=True, ending="Nothing was written.")
            ctx.exit(1)
        except UsageError as error:
            raise click.UsageError(str(error)) from None
        except KeyboardInterrupt:
            click.echo("\nStopped. The last good build is whole.", err=True)
            ctx.exit(INTERRUPTED)
        except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            if os.environ.get("PLAYPRESS_DEBUG"):
                raise
            raise click.ClickException(
                f"playpress itself failed ({type(error).__name__}: {error}). This is a fault in playpress, not in "
                "your files. Run it again with PLAYPRESS_DEBUG=1 for the details to report."
            ) from None
