"""`playpress translate`: a pack's PO file, written or brought up to date with nothing of a translator's lost."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message

from generator.author.po_updates import holds_work, updated
from generator.author.starters import quoted
from generator.diagnostics import Report, UsageError
from generator.games.editions import language_called
from generator.games.loading import game_of, read_packs
from generator.games.translator import Translator
from generator.read.bundled import CONTENT, LAYOUTS
from generator.read.discovery import entry, lies_inside, yaml_file
from generator.read.language_files import FOLDER, own_files, own_folder
from generator.read.loader import sharing_note
from generator.read.model import Pack
from generator.read.plurals import code_of, name_of, numbers_by_form
from generator.read.po_files import forms_of, new_catalog, strings_of
from generator.read.source import shown
from generator.read.translations import Syntax, Text
from generator.write.output import delivering
from generator.write.swap import Delivery

_HEADER = """\
# Keep each {blank} as it is, wherever the sentence needs it. **Bold** and *italic* are marked so.
# An entry that is empty, or marked for review (fuzzy), prints as it was written.
#"""
_LINKS = 'The index lists a [word](#) as it reads, and a [word](# "Title") under its title. Translate both.'


class Written(NamedTuple):
    path: Path
    pack: Path
    """What to give the commands."""
    texts: int
    translated: int
    to_review: int
    elsewhere: int
    """Those that a base or a table's columns translate."""


def translate(name: str | os.PathLike[str], code: str) -> Written:
    """Raises FaultError, having changed nothing, if the pack or its PO file cannot be read."""
    language, report = language_called(code), Report()
    pack = _read(name, report)
    files: dict[str, bytes] = {}
    if pack.base is None or (folder := own_folder(pack)) is None:
        folder = Path(f"{pack.key}-{code_of(language)}")
        if os.path.lexists(folder):
            pack = _extending(pack, folder, report)
        else:
            files["pack.yaml"] = _head(pack, folder, language).encode()
    own = None if files else own_files(pack).get(language)
    path = own or (entry(folder, FOLDER) or folder / FOLDER) / f"{code_of(language)}.po"
    # Locked before the file is read, so that two runs at once lose nothing.
    with delivering([folder], report) as deliveries:
        found = Report()
        translator = Translator(pack, language, found)
        if translator.has_faulty_file or found.failed:
            found.raise_errors()
        translator.edition()
        if not translator.texts:
            raise UsageError(f"{pack.name} is written in {name_of(language)} already.")
        file = next((each for each in translator.files if each.source.path == path), None)
        catalog = file.catalog if file else _new_catalog(pack, language)
        served = {key for key, each in translator.found.items() if each.origin.source.path != path}
        kept = {key for key, each in (file.messages.items() if file else ()) if holds_work(each)}
        texts = [text for key, text in translator.texts.items() if key in kept or key not in served]
        notes = _Notes(translator, pack, folder, forms_of(catalog, language))
        written = updated(catalog, [notes.message(text, catalog.num_plurals) for text in texts])
        files[path.relative_to(folder).as_posix()] = written.encode()
        deliveries.append(Delivery(folder, dict(files)))
    if "pack.yaml" in files and any(each.own for each in pack.decks.values()):
        source = pack.header.source.path
        note = f"This lets packs in other folders, such as its translations, extend {source.name}.\n"
        with delivering([source.parent], report) as deliveries:
            deliveries.append(Delivery(source.parent, {sharing_note(source).name: note.encode()}))
    messages = [each for each in catalog if each.id]
    done = sum(not each.fuzzy and _is_filled(each, notes.forms) for each in messages)
    return Written(path, folder, len(texts), done, sum(m.fuzzy for m in messages), len(translator.texts) - len(texts))


def _read(name: str | os.PathLike[str], report: Report) -> Pack:
    packs = read_packs([name], report)
    report.raise_errors()
    return packs[0]


def _extending(pack: Pack, folder: Path, report: Report) -> Pack:
    """The pack that an earlier run started."""
    started = _read(folder, report) if yaml_file(folder, "pack") else None
    head = pack.header.source.path.resolve()
    if started is None or started.base is None or started.base.header.source.path.resolve() != head:
        raise UsageError(f"{shown(folder)} is there already, and is no pack that extends {pack.name}. Move it away.")
    return started


def _head(pack: Pack, folder: Path, language: str) -> str:
    source = pack.header.source.path
    base = pack.game if pack.base is None else Path(os.path.relpath(source, folder)).as_posix()
    return f"name: {quoted(pack.name)}\nextends: {quoted(base)}\nlanguage: {quoted(code_of(language))}\n"


def _new_catalog(pack: Pack, language: str) -> Catalog:
    catalog = new_catalog(language)
    catalog.project, catalog.version = " ".join(pack.name.split()), " ".join((pack.version or "1").split())
    catalog.header_comment, catalog.msgid_bugs_address = _HEADER, ""
    catalog.last_translator, catalog.language_team = "", name_of(language)
    return catalog


def _is_filled(message: Message, forms: Mapping[str, int]) -> bool:
    return all(strings_of(message)[index].strip() for index in (forms.values() if message.pluralizable else [0]))


class _Notes:
    """What a translator is told of each text."""

    def __init__(self, translator: Translator, pack: Pack, folder: Path, forms: Mapping[str, int]) -> None:
        self._proofreader, self._folder, self.forms = translator.proofreader, folder, forms
        self._rules = game_of(pack).format.schema("rules").shape if pack.rules.layers else None
        self._named = cache(self._name_of)
        numbers: dict[int, list[int]] = {}
        for form, each in numbers_by_form(translator.language).items():
            numbers.setdefault(forms[form], []).extend(each)
        told = (
            f"[{at}] {', '.join(map(str, each[:4]))}{'…' * (len(each) > 4)}" for at, each in sorted(numbers.items())
        )
        self._plurals = f"The forms are for {'; '.join(told)}"

    def message(self, text: Text, plurals: int) -> Message:
        context, source, plural = text.key
        spare = "".join(f"; [{at}] no number in a game" for at in range(plurals) if at not in self.forms.values())
        notes = [text.note, *self._explained(text), (self._plurals + spare) * text.counts]
        notes += [_LINKS * (text.syntax is Syntax.MARKDOWN and "](#" in source)]
        places = [(self._named(text.path), text.line)] if text.path else []
        message = Message(
            (source, plural) if text.counts else source,
            ("",) * plurals if text.counts else "",
            places,
            auto_comments=[" ".join(each.split()) for each in notes if each],
            context=context,
        )
        # Babel takes `100%` and `{icon}` for Python's formats, and editors would then refuse sound translations.
        message.flags.clear()
        return message

    def _name_of(self, path: Path) -> str:
        if root := next((each for each in (CONTENT, LAYOUTS) if lies_inside(path, each)), None):
            return f"playpress/{path.resolve().relative_to(root.resolve().parent).as_posix()}"
        return Path(os.path.relpath(path, self._folder)).as_posix()

    def _explained(self, text: Text) -> Iterator[str]:
        both = f"{text.key.source} {text.key.plural}"
        blanks = self._proofreader.blanks_of(text, both)
        for name in dict.fromkeys(re.findall(r"\{([^{}\s]+)\}", both)):
            if name not in blanks:
                yield f"{{{name}}} is {'an icon' if name in self._proofreader.icons else 'a symbol'}."
            elif name in self._proofreader.rules and self._rules:
                shape = self._rules
                for step in name.split("."):
                    shape = shape.fields.get(step, shape)
                about = shape.schema.get("description", "")
                yield f"{{{name}}} is a rule, now {self._proofreader.rules[name]}. {about}"
            elif name in text.blanks:
                yield f"{{{name}}} stands for {text.blanks[name]}"
            else:
                yield ("{n} is a number." if name == "n" else f"{{{name}}} is a blank, filled in as it prints.")
