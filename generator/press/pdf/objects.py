"""Short ways to make ReportLab's PDF objects."""

from __future__ import annotations

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream

_EFFORT = 4
"""Of zlib's 9. More takes much longer for little gain."""


def dictionary(**entries: Any) -> Any:
    """Entries that are None are left out."""
    return PDFDictionary({key: _value(value) for key, value in entries.items() if value is not None})


def _value(value: Any) -> Any:
    if isinstance(value, dict):
        return dictionary(**value)
    return PDFArray([_value(item) for item in value]) if isinstance(value, list | tuple) else value


def stream(data: bytes, **entries: Any) -> Any:
    """Compressed now, so that a long document is never held whole in plain text."""
    if "Filter" not in entries:
        data, entries = zlib.compress(data, _EFFORT), {**entries, "Filter": "/FlateDecode"}
    return PDFStream(dictionary(**entries), data)


def fill_in(blank: Any, whole: Any) -> None:
    """For a stream or a dictionary that had to be referred to before it could be made."""
    vars(blank).update(vars(whole))
