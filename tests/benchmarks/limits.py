"""Runs playpress on an input past each limit: limits.py [CASE...] [--under].

Each is a whole process, which must end with a `limit` error that names the limit. `--under` runs inputs just inside
the costliest limits instead. Needs a system with `wait4`. The tests use these inputs too.
"""

import argparse
import io
import json
import os
import random
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

from generator import limits

# First, since one of the dependencies installs a package that is called `tests` too.
sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.read import old_excel

REFUSAL_MARKS = (2, 300)
UNDER_MARKS = (60, 1024)
"""Seconds of the processor's time, and MiB."""

SCORES = {"challenge": 50, "style": "melee", "attack": 2, "defense": 1, "will": 1, "speed": 5, "life": 2}


class Case(NamedTuple):
    make: Callable[[], object]
    """Writes the pack `p` in the current folder."""
    named: str = ""
    """What the message says of the limit."""
    file: str = ""
    """Where it is told."""
    command: tuple[str, ...] = ("check", "p")


def write(name, content):
    (path := Path("p", name)).parent.mkdir(parents=True, exist_ok=True)
    content = json.dumps(content, indent=1) if isinstance(content, dict) else content
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def pack(files=None, **header):
    write("pack.yaml", {"name": "P", **header})
    for name, content in (files or {}).items():
        write(name, content)


def monsters(number, **fields):
    lines = "".join(f"  {key}: {value}\n" for key, value in {**SCORES, **fields}.items())
    return "monsters:\n" + "".join(f"- name: Rat {n}\n{lines}" for n in range(number))


def in_file(make, named, name="m.yaml"):
    return Case(lambda: pack({name: make()}, game="imbroglio"), named, name)


def card(front, files=None, **layout):
    own = {"layouts/cards.yaml": {"size": [100, 100], "cut": False, "front": front, **layout}}
    pack({**own, **(files or {})}, cards=[{"name": "Rat"}])


def costly_deck():
    layout = {"size": [99, 99], "front": [{"for": "n in range(1000)", "text": "{{ n }} {{ name }}", "x": 5, "y": 5}]}
    pack({"layouts/cards.yaml": layout}, cards=[{"name": f"Rat {n}"} for n in range(2000)])


def in_layout(element, named, **layout):
    return Case(lambda: card([element], **layout), named, "cards.yaml")


def in_text(text, named):
    return in_layout({"text": text}, named)


def rulebook(text, block=None):
    blocks = dict.fromkeys(("paragraph", "item", "note", "table", "break", "image"), block or {"text": "{{ text }}"})
    layout = {"size": [100, 100], "book": {"margins": 5, "blocks": blocks}}
    pack({"rulebook.md": text, "layouts/rulebook.yaml": layout}, game="frenzy")


def in_rulebook(text, named, block=None, file="rulebook.md"):
    return Case(lambda: rulebook(text, block), named, file, ("build", "p", "--only", "rulebook"))


def in_art(make, named):
    return Case(lambda: card([{"image": "../art"}], {"art": make()}), named, "cards.yaml")


def nested(depth, inner, **each):
    return {**each, "box": [nested(depth - 1, inner, **each)]} if depth else inner


def doubled(first, step, times=60):
    return {"v0": first, **{f"v{n + 1}": "{{ " + step.replace("@", f"v{n}") + " }}" for n in range(times)}}


def png(side):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    packer, row = zlib.compressobj(1), b"\0" + b"\x80" * 4 * side
    pixels = b"".join(packer.compress(row) for _ in range(side)) + packer.flush()
    header = struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'


def scribble():
    dice = random.Random(1)
    return svg(f'<path d="M{" ".join(f"{dice.random() * 10:.3f}" for _ in range(6000))}Z"/>')


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def far_apart_xls():
    """Two cells, at opposite corners of a worksheet."""
    return old_excel.xls([[1, lambda _: old_excel.number(1)(struct.pack("<HH", 65535, 255))]])


def padded(name, start, size, **header):
    """Most systems store none of the padding."""
    card([{"image": "../art"}] if name == "art" else [], {name: start}, **header)
    os.truncate(Path("p", name), size + 1)


def chain_of_bases():
    pack(extends="0")
    for number in range(limits.BASES + 1):
        write(f"{number}/pack.yaml", {"name": "Base", "extends": f"../{number + 1}"})
    write(f"{limits.BASES + 1}/pack.yaml", {"name": "Base", "game": "frenzy"})


def with_schema(schema):
    pack({"schemas/c.json": schema}, kinds={"cards": {"schema": "schemas/c.json"}}, cards=[{"name": "Rat"}])


def fighters(names):
    attacks = [{"cost": 0, "outcomes": [{"roll": "6+", "damage": 2}]}]
    fields = {"difficulty": 1, "health": 99, "max_charge": 20, "attacks": attacks}
    fields["healing"] = {"outcomes": [{"roll": "8+", "heal": 5}]}
    pack(game="frenzy", templates=[{"name": name, **fields} for name in names])


def quests(number, count=1, **fields):
    events = {"moon": {"text": "Found it.", "effects": ["win"]}}
    quest = {"intro": "Go down.", "objective": "Come back.", "count": count, "random_events": events, **fields}
    pack(extends="imbroglio", quests=[{"name": f"Errand {n}", **quest} for n in range(number)])


def kit():
    slot = {"name": "All day", "pack": "frenzy", "players": 2, "tables": 100, "runs": 20, "minutes": 20}
    write("kit.yaml", {"kit": {"event": "Fair", "slots": [slot]}})


LOOPS = "{% for n in range(1000) %}" * 3 + "@" + "{% endfor %}" * 3
LAUGHS = "".join(f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 9)}]\n" for n in range(9))
PARTS = {"p0": {"fill": "ink"}, **{f"p{n + 1}": {"box": [{"use": f"p{n}"}] * 2} for n in range(40)}}
REFERENCES = {f"d{n}": {"properties": {key: {"$ref": f"#/$defs/d{n + 1}"} for key in "abcde"}} for n in range(5)}
FILTER = '<filter id="f" x="-1" y="-1" width="3" height="3">{}</filter><rect width="9" height="9" filter="url(#f)"/>'
MAPS = {"for": "n in range(1000)", "drawing": "room-map", "with": {"id": "{{ n ~ 'a' }}", "doors": "{{ ['north'] }}"}}
STEPS, VALUE = "steps", "100,000 characters"

PAST = {
    "file": in_file(lambda: "#" * (limits.FILE_BYTES + 1), "8 MiB"),
    "files": Case(lambda: pack({f"{n}.yaml": "" for n in range(limits.FILES)}), "content files", ".yaml"),
    "entries": Case(lambda: pack({f"{n}.txt": "" for n in range(limits.FOLDER_ENTRIES)}), "files and folders", "p"),
    "folders": Case(lambda: pack({"a/" * 70 + "m.yaml": ""}), "64 levels of folders", "a"),
    "pack-size": Case(
        lambda: pack({f"{n}.yaml": "#" * (limits.PACK_BYTES // 5) for n in range(6)}), "MiB of text", ".yaml"
    ),
    "values": in_file(lambda: "monsters: [" + "1," * 8 * limits.VALUES + "]", "names and values"),
    "values-in-files": Case(
        lambda: pack({f"{n}.yaml": "monsters: [" + "[]," * (limits.VALUES // 10) + "]" for n in range(50)}),
        "names and values",
        ".yaml",
    ),
    "keys": in_file(lambda: "".join(f"k{n}: 1\n" for n in range(20_000)), "5,000 top-level keys"),
    "fields": Case(lambda: pack(cards=[{f"k{n}": 1} for n in range(5000)]), "500 different fields", "pack.yaml"),
    "records": in_file(lambda: monsters(limits.RECORDS + 1, count=0), "records"),
    "own-records": in_file(lambda: "Name,Count\n" + "Rat,0\n" * (limits.RECORDS + 1), "records", "c.csv"),
    "count": in_file(lambda: monsters(1, count=500_000), "1,000"),
    "copies": in_file(lambda: monsters(21, count=1000), "20,000 copies"),
    "copies-in-all": Case(
        lambda: pack({f"{deck}.csv": "Name,Count\n" + "Rat,1000\n" * 20 for deck in "abc"}), "50,000", "pack.yaml"
    ),
    "name": in_file(lambda: monsters(1).replace("Rat", "a" * 301), "300"),
    "text": in_file(lambda: monsters(1, flavor="a " * 3_000_000), "100,000"),
    "nesting": in_file(lambda: "monsters: " + "[" * 1_000_000, "64 levels"),
    "aliases": in_file(lambda: "k0: &k0 x\n" + LAUGHS, "200,000 values"),
    "aliased-text": in_file(lambda: f"k0: &k0 {'x' * 90_000}\n{LAUGHS}", "8 MiB of text"),
    "errors": in_file(lambda: monsters(2000, life="many"), "500 errors"),
    "bases": Case(chain_of_bases, "32 packs", "pack.yaml"),
    "schema": Case(lambda: with_schema({"$defs": {**REFERENCES, "d5": {}}, **REFERENCES["d0"]}), "2,000", "c.json"),
    "phrase": Case(
        lambda: card(
            [{"text": "{{ join(range(40)) }}"}], {"w.yaml": {"words": {"lists": {"comma": "{first}{first}"}}}}
        ),
        VALUE,
        "w.yaml",
    ),
    "blanks": Case(
        lambda: pack(extends="frenzy", words={"lists": {"comma": "{first}" * 14_000}}), "200 blanks", "pack.yaml"
    ),
    "rows": in_file(lambda: "Name\n" + "Rat\n" * 2_000_000, "25,000 rows", "c.csv"),
    "cells": in_file(lambda: ("a," * 199 + "a\n") * 20_000, "250,000 cells", "c.csv"),
    "workbook": Case(lambda: padded("c.xlsx", b"PK\3\4", limits.WORKBOOK_BYTES), "128 MiB", "c.xlsx"),
    "workbook-parts": in_file(lambda: zipped({str(n): "" for n in range(limits.WORKBOOK_PARTS + 1)}), "parts", "c.ods"),
    "worksheets": in_file(lambda: zipped({"content.xml": f"<a>{'<table/>' * 500_000}</a>"}), "250 worksheets", "c.ods"),
    "workbook-levels": in_file(lambda: zipped({"content.xml": "<a>" * 5_000_000}), "64 levels", "c.ods"),
    "unpacked": in_file(lambda: zipped({"xl/workbook.xml": b" " * 2**25}), "16 MiB", "c.xlsx"),
    "xls": in_file(far_apart_xls, "to read an XLS file", "c.xls"),
    "image-size": Case(lambda: padded("art", b"\x89PNG", limits.IMAGE_BYTES), "128 MiB", "cards.yaml"),
    "pixels": in_art(lambda: png(9000), "80 million pixels"),
    "font": Case(
        lambda: padded("f.ttf", b"OTTO", limits.FONT_BYTES, fonts={"body": "../f.ttf"}), "50 MB", "cards.yaml"
    ),
    "svg-size": in_art(lambda: svg(" " * limits.SVG_BYTES), "16 MiB"),
    "svg-elements": in_art(lambda: svg("<g/>" * 1_000_000), "50,000 elements"),
    "svg-time": in_art(lambda: svg(FILTER.format('<feTurbulence baseFrequency="1" numOctaves="9999"/>')), "1.2 s"),
    "svg-memory": in_art(lambda: svg(FILTER.format("".join(f'<feFlood result="{n}"/>' for n in range(999)))), "280"),
    "icon-time": Case(lambda: card([], {"a.svg": scribble()}, icons={"a": "../a.svg"}), "to join", "cards.yaml"),
    "range": in_text("{{ range(10**9) | join }}", "1,000 repeats"),
    "for": in_layout({"for": "letter in 'a' * 5000"}, "1,000 repeats"),
    "template-loops": in_text(LOOPS.replace("@", ""), STEPS),
    "template-tests": in_text(
        "{% set s = 'a' * 99999 %}{% for a in s %}{% for b in s if not b %}{% endfor %}{% endfor %}", STEPS
    ),
    "macros": in_text(
        "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}", STEPS
    ),
    "endless-macro": in_text("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "nesting"),
    "brackets": in_text("{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}", "nesting"),
    "filters": in_text(
        "{% set s = 'ab ' * 30000 %}{% for a in range(999) if s | title | unique | list %}{% endfor %}", STEPS
    ),
    "division": in_text("{% set a = ('f' * 99999) | int(base=16) %}" + LOOPS.replace("@", "{{ a // a }}"), STEPS),
    "prose": in_text(LOOPS.replace("@", "{{ join('a' * 30000) | length }}"), STEPS),
    "power": in_text("{{ 9 ** (9 ** 9) }}", "for a power"),
    "doubled-text": in_layout({"with": doubled("ab", "@ ~ @"), "text": "{{ v60 }}"}, STEPS),
    "doubled-list": in_layout({"with": doubled("ab", "[@, @]"), "text": "{{ v60 }}"}, VALUE),
    "doubled-tuple": in_layout({"with": doubled("ab", "(@, @)"), "text": "{{ v60 }}"}, VALUE),
    "replace": in_text("{{ ('a' * 99999).replace('a', 'a' * 99999) }}", VALUE),
    "join": in_text("{{ ('a' * 99999) | join('a' * 99999) }}", VALUE),
    "padding": in_text("{{ name.center(2000000000) }}", "for a width"),
    "format": in_text("{{ '%2000000000d' % 1 }}", VALUE),
    "layout-loops": in_layout(nested(4, {"fill": "ink"}, **{"for": "n in range(1000)"}), STEPS),
    "layout-texts": in_layout(
        {"for": "a in range(1000)", "box": [{"for": "b in range(1000)", "text": "{{ a }} of {{ b }}"}]}, STEPS
    ),
    "layout-shrinking": in_layout(
        {"for": "n in range(1000)", "text": "{{ n }} {{ 'a ' * 20000 }}", "size": 1000, "min_size": 1}, STEPS
    ),
    "layout-repeats": in_layout(nested(4, {"text": "a"}, **{"for": "n in [1, 2] * 20", "height": "auto"}), STEPS),
    "layout-parts": in_layout({"use": "p40"}, STEPS, parts=PARTS),
    "layout-maps": Case(
        lambda: pack(
            {"layouts/monsters.yaml": {"size": [99, 99], "front": [MAPS]}, "m.yaml": monsters(1)}, game="imbroglio"
        ),
        STEPS,
        "monsters.yaml",
    ),
    "layout-levels": in_layout(
        {"use": "p0"}, "64 levels", parts={f"p{n}": {"box": [{"use": f"p{(n + 1) % 99}"}]} for n in range(99)}
    ),
    "layout-elements": Case(lambda: card([{"fill": "ink"}] * (limits.ELEMENTS + 1)), "elements", "cards.yaml"),
    "rulebook-loops": in_rulebook(LOOPS.replace("@", "word "), STEPS),
    "rulebook-values": in_rulebook(LOOPS.replace("@", "{{ '*' * 99999 }}"), STEPS),
    "rulebook-size": in_rulebook("word " * 1_000_000, "200,000 characters"),
    "rulebook-tags": in_rulebook("{{1}}" * 39_000, STEPS),
    "rulebook-marks": in_rulebook("![" * 99_000, STEPS),
    "rulebook-links": in_rulebook(f"[a]: {'b' * 90_000}\n\n" + "[a] " * 5000, "200,000 characters"),
    "passages": in_rulebook("a\n\n" * (limits.PASSAGES + 1), "5,000 paragraphs"),
    "quotations": in_rulebook("> " * 5000 + "lost", "20 levels"),
    "emphasis": in_rulebook("*a " * 5000 + "a* " * 5000, "20 levels"),
    "pages": in_rulebook(
        "a\n\n" * 9, "5,000 pages", {"for": "n in range(1000)", "height": 9, "new_page": "any"}, "rulebook.yaml"
    ),
    "deck-steps": Case(costly_deck, "each face of 2,000 records", "cards.yaml"),
    "quest-pages": Case(lambda: quests(400, 50), "5,000 pages", "pack.yaml"),
    "solver": Case(lambda: fighters("AB"), "600,000", "pack.yaml", ("odds", "duel", "a", "b", "--pack", "p")),
    "contestants": Case(lambda: fighters(f"F{n}" for n in range(201)), "200 that", "pack.yaml", ("balance", "p")),
    "seats": Case(kit, "3,000", "kit.yaml", ("check", "p/kit.yaml")),
}

UNDER = {
    "records": Case(lambda: pack({"m.yaml": monsters(limits.RECORDS)}, game="imbroglio")),
    "copies": Case(lambda: pack({"m.yaml": monsters(20, count=1000)}, game="imbroglio")),
    "text": Case(lambda: quests(1, intro="a\n" * 49_999)),
    "pixels": Case(lambda: card([{"image": "../art"}], {"art": png(8900)})),
    "steps": Case(
        lambda: card([{"for": "a in range(100)", "box": [{"for": "b in range(200)", "text": "{{ a * b }}"}]}])
    ),
    "rulebook": Case(lambda: rulebook("Some words to read, with *emphasis*.\n\n" * 4900)),
    "pages": Case(lambda: rulebook("a\n\n" * 4, {"for": "n in range(1000)", "text": "{{ n }}", "new_page": "any"})),
}


def measure(name, *, under):
    """The status, what it said, seconds of the processor and of the clock, and peak MiB."""
    case = (UNDER if under else PAST)[name]
    command = ("build", "p") if under else case.command
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as said:
        # A child starts with its parent's peak, so the input is made in another.
        subprocess.run([sys.executable, __file__, name, "--into", folder, *["--under"] * under], check=True)
        started = time.perf_counter()
        process = subprocess.Popen([sys.executable, "-m", "generator", *command], cwd=folder, stdout=said, stderr=said)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - started, os.waitstatus_to_exitcode(status)
        said.seek(0)
        memory = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return process.returncode, said.read().decode(), usage.ru_utime + usage.ru_stime, seconds, memory


def report(name, *, under):
    status, said, processor, clock, memory = measure(name, under=under)
    refusals = [line for line in said.splitlines() if "error[limit]" in line]
    right = status == 0 if under else status == 1 and any(PAST[name].named in line for line in refusals)
    seconds, most = UNDER_MARKS if under else REFUSAL_MARKS
    met = processor < seconds and memory < most
    verdict = f"{'within' if met else 'MISSES'} {seconds} s and {most} MiB" if right else f"WRONG: {said[:300]}"
    print(f"{name:<16} {processor:5.2f} s of CPU  {clock:5.2f} s  {memory:4.0f} MiB  {verdict}", flush=True)
    return right and met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*")
    parser.add_argument("--under", action="store_true", help="run the inputs that are just inside a limit")
    parser.add_argument("--into", help="only write the first case's pack, in this folder")
    arguments = parser.parse_args()
    cases = UNDER if arguments.under else PAST
    if arguments.into:
        with chdir(arguments.into):
            cases[arguments.cases[0]].make()
        return True
    met = [report(name, under=arguments.under) for name in arguments.cases or cases]
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
