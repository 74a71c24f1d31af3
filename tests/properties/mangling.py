"""Good files made bad, by a few slips each. Every function takes a seeded `random`."""

import io
import json
import re
import zipfile

SCRAPS = [
    *"{}[]:,;-#&*!|<>'\"\\\t\r\n?%@=/ 09é\0\xa0\u200b\u202e\ufeff",
    *(": ", "\n  - ", "<<: ", "&a ", "*a", "---\n", "...\n", "{{", "}}", "{%", "{#", "```", "![", "](", "> ", "1. "),
]
NUMBERS = [
    *("0", "-1", "1", "2", "0.001", "1.5", "99", "1000", "9999", "-9999", "1e-320", "1e999", "nan", "inf", "9" * 5000),
    *("٣", "²", "３", "1_0", "0x10", "1,5", "0%", "500%", "-50%", "0-0", "20-1", "999+"),  # noqa: RUF001
]
VALUES = [
    *(
        "",
        "''",
        "' '",
        "null",
        "none",
        "true",
        "never",
        "auto",
        "on ink",
        "on paper",
        "center",
        "x",
        "[]",
        "{}",
        "[[]]",
        "[1, 2]",
        "{a: b}",
    ),
    *("[{}]", "[null]", "{1: 1}", ".", "..", "/", "a.png", "a.svg", "a.ttf", "CON", "a" * 300, "a " * 400, "'{n}'"),
    *("'{fire}'", "'**'", "İß", "تنين", "火", "😀", "\u0301", "\u200b", '"\\n"', '"\\0"', '"\\ud800"', '"a\\u2028b"'),
    *(
        f'"{{{{ {each} }}}}"'
        for each in ("none", "[]", "{}", "1/0", "-1", "1e308 * 10", "10**400", "name", "say", "x.y")
    ),
]
_VALUE = re.compile(r"""(?<=: )(?:"[^"\n]*"|\[[^\[\]\n]*\]|[^\s,\[\]{}][^\n,\]}]*)|(?<=,)[^\s,\]}][^\n,\]}]*""")
_NUMBER = re.compile(r"(?<![\w#])[0-9]+(?:\.[0-9]+)?")
_WORD = re.compile(r"[\w-]+")


def _replaced(pattern, text, choices, random):
    if not (spans := [found.span() for found in pattern.finditer(text)]):
        return text
    start, end = random.choice(spans)
    return text[:start] + random.choice(choices) + text[end:]


def _slip(text, random):
    """Most leave the syntax whole, so that the later stages are reached too."""
    way = random.randrange(10)
    if way < 3:
        return _replaced(_VALUE, text, [*VALUES, *NUMBERS], random)
    if way < 6:
        return _replaced(_NUMBER, text, NUMBERS, random)
    if way == 6:
        return _replaced(_WORD, text, _WORD.findall(text), random)
    if way == 7:
        lines = text.split("\n")
        at = random.randrange(len(lines))
        lines[at : at + random.randrange(3)] = random.choices(lines, k=random.randrange(2))
        return "\n".join(lines)
    at = random.randint(0, len(text))
    return text[:at] + random.choice(SCRAPS) + text[at + random.choice([0, 0, 1, 5, len(text)]) :]


def mangled_text(text, random):
    for _ in range(random.choice([1, 1, 2, 3])):
        text = _slip(text, random)
    return text


def mangled_bytes(data, random):
    """Half of the damage is near the start, where the sizes and the offsets are."""
    data = bytearray(data)
    for _ in range(random.choice([1, 1, 2, 4])):
        at = random.randrange(min(len(data.rstrip(b"\0")) or 1, random.choice([300, 10**9])))
        scrap = random.choice([b"\0", b"\0\0\0\0", b"\xff\xff", b"\x7f", b"\x01", random.randbytes(2)])
        data[at : at + len(scrap)] = scrap
    return bytes(data[: random.randrange(len(data))] if random.random() < 0.1 else data)


def mangled_xml(text, random):
    pattern = random.choice([r'(?<==")[^"]*', r"(?<=>)[^<]+", r' [\w:-]+="[^"]*"', r"<([\w:-]+)[^<>]*(/>|>.*?</\1>)"])
    choices = [*NUMBERS, "", "e", "s", "d", "b", "ZZZZ1", "A0", "A1:B9"] if pattern[0] == "(" else [""]
    return _replaced(re.compile(pattern), text, choices, random) if random.random() < 0.9 else _slip(text, random)


def mangled_workbook(data, random):
    if random.random() < 0.2:
        return mangled_bytes(data, random)
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        parts = {name: old.read(name).decode() for name in old.namelist()}
        (name,) = random.choices(list(parts), map(len, parts.values()))
        parts[name] = mangled_xml(parts[name], random)
        for name, text in parts.items():
            new.writestr(name, text)
    return file.getvalue()


def _places(value, path=()):
    for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
        here = (*path, step if isinstance(step, str) else 0)
        yield here, value, step
        if isinstance(inner, dict | list):
            yield from _places(inner, here)


def mangled_json(text, random):
    """Each field is as likely as any other, however many entries have it."""
    if random.random() < 0.1:
        return mangled_text(text, random)
    value, fields = json.loads(text), {}
    for path, holder, step in _places(value):
        if len(path) < 5 and not {"rules", "copies"} & set(path[:-1]):
            fields.setdefault(path, []).append((holder, step))
    holder, step = random.choice(random.choice(list(fields.values())))
    others = [None, True, -1, 0, 1.5, 10**30, float("nan"), "", "x", "\ud800", "a" * 999, [], [[]], {}, {"x": None}]
    if random.random() < 0.2:
        del holder[step]
    else:
        holder[step] = random.choice(others)
    return json.dumps(value)
