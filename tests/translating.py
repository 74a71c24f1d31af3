"""Filling in PO files, as a translator would."""

import re
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

_CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "авсбегдніјкїмпорчяѕтиуьхзэ" * 2)


def pseudo(text):
    """Of about the same width, with no Latin letter but in its blanks."""
    return re.sub(r"\{[^{}]*\}|[A-Za-z]+", lambda found: found[0] if "{" in found[0] else _cased(found[0]), text)


def _cased(word):
    return word.translate(_CYRILLIC).capitalize() if word[0].isupper() else word.translate(_CYRILLIC)


def catalog_of(path):
    with Path(path).open("rb") as file:
        return read_po(file)


def entries(path):
    return {(each.context, each.id[0] if each.pluralizable else each.id): each for each in catalog_of(path) if each.id}


def fill(path, translate):
    """`translate` is a function, or a dict by source text."""
    catalog = catalog_of(path)
    for each in (each for each in catalog if each.id):
        one, other = each.id if each.pluralizable else (each.id, None)
        if isinstance(translate, dict):
            each.string = translate.get(other or one, each.string)
        else:
            rest = (translate(other),) * (catalog.num_plurals - 1) if other else ()
            each.string = (translate(one if len(rest) == 1 else other), *rest) if other else translate(one)
    with Path(path).open("wb") as file:
        write_po(file, catalog)


@cache
def _entries_in(blank):
    return list(read_po(BytesIO(blank)))


def write_only(path, blank, words):
    """A file with just the entries of a `blank` one that `words` translates."""
    header, *messages = _entries_in(blank)
    catalog = Catalog()
    catalog[header.id] = header
    for each in (each.clone() for each in messages if (each.id[1] if each.pluralizable else each.id) in words):
        catalog[each.id] = each
    Path(path).parent.mkdir(exist_ok=True)
    with Path(path).open("wb") as file:
        write_po(file, catalog)
    fill(path, words)


def line_of(path, text):
    return next(n for n, line in enumerate(Path(path).read_text("utf-8").split("\n"), 1) if text in line)
