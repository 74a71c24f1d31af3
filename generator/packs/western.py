"""A file that is not in Unicode: Windows-1252 or Mac Roman, whichever makes likelier words."""

from __future__ import annotations

import re

from generator.diagnostics import Place, Report, brief

_NAMES = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman"}
_SMALL = "àáâãäåæçèéêëìíîïñòóôõöøùúûüœßðþýšž"
_CAPITAL = _SMALL.replace("ß", "").upper()
_ACCENTED, _LETTER = f"[{_SMALL}{_CAPITAL}]", f"[A-Za-z{_SMALL}{_CAPITAL}]"
_SIGNS = "‘“”„•·«»¡¿°×÷±½¼¾²³€£¥©®™§†ºªµ"

# What Western text hardly ever holds, but does when it is read in the wrong encoding.
_ODD = re.compile(
    f"[^\\x00-\\x7f{_SMALL}{_CAPITAL}{_SIGNS}’\xb4–—…\xa0]|(?<=[a-z])[{_CAPITAL}]"
    f"|(?<={_LETTER})(?!(?<=[lL])·[lL])[{_SIGNS}](?={_LETTER})"
    f"|{_ACCENTED}(?={_ACCENTED}{{3}})|[”®€¥©™ª](?=[a-z])|(?<=[0-9])[¡¿]|[{_CAPITAL}](?=[0-9])|(?<=[a-z])[‘„]"
    f"|(?<=[A-Z])[{_CAPITAL}](?=[a-z])|ñ(?!{_LETTER})|(?<!{_LETTER})ì"
    r"|(?<=n)í(?=t\b)|(?<=[a-z])í(?=(?:ll|ve)\b)|(?:(?<=\b[Ii]t)|(?<=[Tt]hat))í(?=s\b)"
)
# Possible, but less likely than what the other encoding makes of the same byte.
_UNUSUAL = re.compile(
    f"[šžŠŽðþýÐÞ†¥\xb4]|(?<!{_LETTER})(?<!’)[ÒÔÕÐÑÈËÊÌÏëìîñóòï…—„](?![A-Z]{{2}})|(?<=[a-z])[ìîïª“](?!{_LETTER})"
    f"|(?<=[a-z])[íë](?=[st]\\b)|(?<=[a-z])[…–](?=[a-z])|(?<=[a-z])—(?=[ns]\\b)|œ(?![uiln])|Œ(?![ui])|ç(?![aouãõ])"
    f"|(?<!\\b[cdjlmnstCDJLMNSTO])(?<={_LETTER})’(?!(?:[stdm]|ll|re|ve)\\b)(?={_LETTER})"
)
_RARE = re.compile("[ðþýÐÞ]|[øè][íì]")
_SURE = {"cp1252": 3, "mac_roman": 6}
"""How much must speak against the other reading. Windows-1252 is much the commoner, so it needs less."""


def western_text(data: bytes, file: str, cure: str, report: Report) -> str | None:
    """None, with an error, where neither makes words."""
    start = next(re.finditer(rb"[\x80-\xff]", data)).start()
    row = len(data[: start + 1].splitlines())
    sample = data[max(0, start - 20) : start + 100_000]
    readings = {encoding: sample.decode(encoding, "replace") for encoding in _NAMES}
    odd = {encoding: len(_ODD.findall(text)) for encoding, text in readings.items()}
    doubt = {encoding: 3 * odd[encoding] + len(_UNUSUAL.findall(text)) for encoding, text in readings.items()}
    # Only a Mac ends its lines with a bare carriage return.
    from_mac = b"\r" in data and b"\n" not in data
    best, other = sorted(doubt, key=lambda encoding: doubt[encoding] - 1.5 * (from_mac and encoding == "mac_roman"))
    text = data.decode(best, "replace")
    # Part UTF-8 and part not: either reading would garble some of it.
    mixed = re.search(rb"\xc3[\xa0-\xbc]|\xe2\x80[\x93-\xa6]", sample)
    if mixed or odd[best] * 6 > sum(byte > 127 for byte in sample) or "\ufffd" in text:
        message = "this file is not in UTF-8, and its letters cannot be told for sure"
        report.error("unreadable-file", Place(file, row), message, cure)
        return None
    pairs = zip(*(re.split("[ ,;\t\r\n]", readings[each]) for each in (best, other)), strict=True)
    words = [(read, rival) for read, rival in dict.fromkeys(pairs) if read != rival]
    against = sum(_against(rival) - _against(read) for read, rival in words)
    if words and (odd[best] or against < _SURE[best] or _RARE.search(readings[best])):
        read, rival = map(brief, words[0])
        message = f"this file is not in UTF-8, and is read as {_NAMES[best]}, which gives `{read}` and not `{rival}`"
        report.warning("guessed-encoding", Place(file, row), message, cure)
    return text


def _against(word: str) -> int:
    """Each different word counts once, since a name may be in every row."""
    return 3 if _ODD.search(word) else int(bool(_UNUSUAL.search(word)))
