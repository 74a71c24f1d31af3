"""The process that reads an SVG, cleans it, and has Typst draw it as a PDF. It dies if that takes too long."""

from __future__ import annotations

import faulthandler
import hashlib
import pickle
import signal
import sys
from contextlib import closing, suppress
from functools import cache
from typing import Any
from xml.etree.ElementTree import tostring

import pypdfium2
import typst

from generator.diagnostics import brief
from generator.layout.fonts import FAMILIES, wheel_folder
from generator.layout.images import Art, ImageError
from generator.layout.svg.cleaning import Cleaner
from generator.layout.svg.reading import SAVE_AGAIN, read_tree
from generator.packs import limits

# Filters have to become pixels, at 4 to a point. At this size they are sharp across a card.
_DOCUMENT = b"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#set text(font: "Fira Sans") // As Typst knows Fira Sans Condensed.
#let art = image.with(bytes(sys.inputs.svg), format: "svg")
#context {
  let size = measure(art())
  let scale = 252pt / calc.max(size.width, size.height)
  art(width: size.width * scale, height: size.height * scale, fit: "stretch")
}
"""
_FOLDERS: list[Any] = [wheel_folder(family.wheel) / "files" for family in FAMILIES.values()]


@cache
def _fonts(has_text: bool) -> typst.Fonts:
    return typst.Fonts(False, False, _FOLDERS if has_text else [])


def _drawn(data: bytes, name: str) -> Art:
    root, cleaner = read_tree(data, name), Cleaner(name)
    cleaner.clean(root)
    inputs, fonts = {"svg": tostring(root, "unicode")}, _fonts(cleaner.has_text)
    try:
        # The root is all that Typst could read, were a link ever to get this far.
        pdf = typst.compile(_DOCUMENT, root=_FOLDERS[0], font_paths=fonts, sys_inputs=inputs, pdf_tags=False)
    except typst.TypstError as error:
        raise ImageError("bad-image", f"`{name}` cannot be drawn: {brief(str(error), 100)}", SAVE_AGAIN) from None
    except BaseException:  # A panic in Rust is no Exception.
        raise ImageError("bad-image", f"`{name}` cannot be drawn", SAVE_AGAIN) from None
    # What is quick to write can be slow to show, so showing it is timed too.
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        width, height = document[0].get_size()
        if document[0].render(fill_color=(0, 0, 0, 0)).to_pil().getbbox() is None:
            reasons = "".join(f"{each.message}. " for each in cleaner.warnings())
            raise ImageError("bad-image", f"`{name}` draws nothing", reasons.strip() or "Put its shapes on its page.")
    return Art(pdf, hashlib.sha256(data).hexdigest(), width, height, True, cleaner.warnings())


def _die_after(seconds: float) -> None:
    """Of the processor's time where that can be had, so that a busy machine refuses nothing more. 0 calls it off."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)
    elif seconds:
        faulthandler.dump_traceback_later(seconds, exit=True)
    else:
        faulthandler.cancel_dump_traceback_later()


def serve() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (limits.SVG_MEMORY, limits.SVG_MEMORY))
    print("ready", flush=True)
    while True:  # Until its input is closed, which raises.
        data, name = pickle.load(sys.stdin.buffer)
        _die_after(limits.SVG_SECONDS)
        try:
            answer: Art | ImageError = _drawn(data, name)
        except ImageError as error:
            answer = error
        _die_after(0)
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()
