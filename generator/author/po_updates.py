"""A PO file brought up to date: each entry follows its text, and nothing that a translator wrote is lost."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import denormalize, generate_po, normalize

from generator.read.po_files import key_of, strings_of
from generator.read.translations import Key

_ALIKE = 0.6
_MOST_COMPARED = 200_000
_UNREVIEWED = "(was marked for review)"
"""Babel writes no flags on an obsolete entry."""


def updated(catalog: Catalog, wanted: Sequence[Message]) -> str:
    """The file's text, once the catalog has these entries. Any other that holds work is kept as obsolete."""
    return "".join(_lines(catalog, _update(catalog, wanted)))


def holds_work(message: Message) -> bool:
    return any(strings_of(message)) or bool(_remarks(message))


def _remarks(message: Message) -> list[str]:
    """Babel takes the lines of the previous source, `#| msgid`, for a translator's comments."""
    return [each for each in message.user_comments if not re.match(r'\| (msg|")', each)]


def _previous(message: Message) -> str:
    found = re.search(r'^\| msgid (".*"(?:\n\| ".*")*)', "\n".join(message.user_comments), re.MULTILINE)
    return denormalize(found[1].replace("\n| ", "\n")) if found else ""


def _earlier(texts: Sequence[str]) -> list[str]:
    return [f"Earlier: {text}" for text in texts if text]


def _update(catalog: Catalog, wanted: Sequence[Message]) -> dict[Key, str]:
    """Gives the source that each entry to review was translated from."""
    live, obsolete = [each for each in catalog if each.id], list(catalog.obsolete.values())
    old: dict[Key, Message] = {}
    for each in filter(holds_work, (*live, *obsolete)):
        if (first := old.setdefault(key_of(each), each)) is not each:
            first.user_comments += [*_remarks(each), *_earlier(strings_of(each))]
    new = {key_of(each): each for each in wanted}
    pairs = {key: key for key in new if key in old}
    pairs |= _successors([key for key in new if key not in old], [key for key in old if key not in new], live)
    before = {}
    for key, was in pairs.items():
        _carry_over(old[was], new[key])
        if was[1:] != key[1:]:
            new[key].flags.add("fuzzy")
        if new[key].fuzzy and (source := _previous(old[was]) or was.source) != key.source:
            before[key] = source
    for each in live:
        catalog.delete(each.id, each.context)
    for each in wanted:
        catalog[each.id] = each
    carried = set(pairs.values())
    left = [each for key, each in old.items() if key not in carried]
    for each in left:
        each.user_comments = _remarks(each)
        if each.fuzzy:
            each.user_comments.append(_UNREVIEWED)
        # A file may not hold one source twice, even if one of the two is obsolete.
        if (twin := catalog.get(each.id, each.context)) is not None:
            twin.user_comments += [*each.user_comments, *_earlier(strings_of(each))]
    catalog.obsolete = {
        (str(each.id), each.context or ""): each for each in left if not catalog.get(each.id, each.context)
    }
    return before


def _carry_over(old: Message, new: Message) -> None:
    texts, room = strings_of(old), len(strings_of(new))
    new.flags |= old.flags - {"python-format", "python-brace-format"}
    new.user_comments = [each for each in _remarks(old) if each != _UNREVIEWED]
    new.user_comments += _earlier(texts[room:])
    if _UNREVIEWED in old.user_comments:
        new.flags.add("fuzzy")
    new.string = (*texts, *texts[-1:] * room)[:room] if new.pluralizable else texts[0]


def _successors(new: list[Key], gone: list[Key], live: Sequence[Message]) -> dict[Key, Key]:
    """For a text that has moved or changed, the entry that it had."""
    pairs: dict[Key, Key] = {}
    moved = {(_family(key), *key[1:]): key for key in gone}
    for key in new:
        if was := moved.pop((_family(key), *key[1:]), None):
            pairs[key] = was
    # What went in an earlier update has had its chance.
    listed = set(map(key_of, live))
    recent = listed - set(pairs.values())
    new, gone = [key for key in new if key not in pairs and key not in listed], [key for key in gone if key in recent]
    renamed = {key.context.partition(":")[0]: was.context.partition(":")[0] for key, was in pairs.items()}
    is_few = len(new) * len(gone) <= _MOST_COMPARED
    by_group: dict[object, list[Key]] = {}
    for was in gone:
        by_group.setdefault(_family(was) if is_few else was.context, []).append(was)
    likely = []
    for key in new:
        record, colon, field = key.context.partition(":")
        context = renamed.get(record, record) + colon + field
        for was in by_group.get(_family(key) if is_few else context, ()):
            is_same_place = bool(colon) and was.context == context and ("/" in record or record == "words")
            likeness = SequenceMatcher(None, was.source, key.source)
            if is_same_place or (likeness.quick_ratio() >= _ALIKE and likeness.ratio() >= _ALIKE):
                likely.append((is_same_place + likeness.ratio(), key, was))
    taken = set(pairs.values())
    for _, key, was in sorted(likely, reverse=True):
        if key not in pairs and was not in taken:
            pairs[key] = was
            taken.add(was)
    return pairs


def _family(key: Key) -> str:
    """Its context without the id of its record, which changes with the record's name."""
    return re.sub("/.*:", ":", key.context)


def _lines(catalog: Catalog, before: Mapping[Key, str]) -> Iterator[str]:
    """Babel wraps a previous source inside its quotes, which gettext then cannot read."""
    keys = (key_of(each) for each in catalog if each.id)
    catalog.charset = "utf-8"
    for line in generate_po(catalog, width=100):
        if line.startswith("msgctxt ") and (source := before.get(next(keys))):
            yield f"#| msgid {normalize(source, '#| ', 100)}\n"
        yield line
