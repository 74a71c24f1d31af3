"""A kit's manifest, which is the record of its bags: read from it, and written to it."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from generator.diagnostics import Report
from generator.kits.bags import REUSED, Bags, Held, Swap, by_bag
from generator.kits.event import Event
from generator.kits.first_manifests import migrated
from generator.kits.originals import Look
from generator.kits.quantities import HOST
from generator.write import manifest
from generator.write.earlier import manifest_at, refuse_manifest
from generator.write.manifest import NAME, Json, holds, nowhere
from generator.write.output import reprints_in, root_of


def _bag_key(bag: int) -> str:
    return "host" if bag == HOST else str(bag)


def _bag(key: str) -> int:
    return HOST if key == "host" else int(key)


def heading(event: Event, bags: Bags, booked: Sequence[int], folder: Path) -> Json:
    """`booked` are the numbers of the slots in the kit's file."""
    packs = [
        {**each.pack.about, "id": key, "source": _source(event.sources[each], folder), "rules": each.pack.rules.values}
        for each, key in event.packs.items()
    ]
    about = {"format": manifest.FORMAT, "generator": "playpress", "kit": {"event": event.name}, "unit": "mm"}
    slots = {
        "slots": [bags.slots[n] for n in booked],
        "past_slots": [s for n, s in bags.slots.items() if n not in booked],
    }
    return {**about, "packs": packs, **slots, "have": list(bags.sets), "snapshots": list(bags.snapshots)}


def _source(source: str | Path, folder: Path) -> str:
    """From the manifest's folder, so that the two can be moved together."""
    try:
        return source if isinstance(source, str) else "./" + Path(os.path.relpath(source, folder.resolve())).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return Path(source).as_posix()


def swap_entry(swap: Swap) -> Json:
    return {"bag": _bag_key(swap.bag), "pack": swap.piece["pack"], **swap.change.as_json()}


def piece_entries(bags: Bags) -> dict[Look, Json]:
    """Each as yet with no place on any sheet."""
    entries: dict[Look, Json] = {}
    for where, counts in (("used", bags.used), ("bags", by_bag(bags.held)), ("owned", bags.owned)):
        for (bag, look, _), copies in sorted(counts.items(), key=lambda each: each[0].bag):
            empty: Json = {
                "count": 0,
                "bags": {},
                "written_on": False,
                "days": {},
                "slots": {},
                "used": {},
                "owned": {},
            }
            entry = entries.setdefault(look, {**bags.pieces[look], **empty, **nowhere()})
            entry[where][_bag_key(bag)] = copies
            entry["count"] += copies * (where == "bags")
            entry["written_on"] |= where == "used"
    for (bag, look, slot), copies in sorted(bags.held.items(), key=lambda each: each[0].bag):
        if slot != REUSED:
            entry, key = entries[look], _bag_key(bag)
            entry["written_on"] = True
            entry["slots"].setdefault(str(slot), {})[key] = copies
            day = entry["days"].setdefault((bags.slots[slot]["day"] or "").casefold(), {})
            day[key] = day.get(key, 0) + copies
    return entries


def read_bags(path: Path, report: Report) -> Bags:
    """Those of a kit's folder, or of one of its manifests."""
    return bags_at(manifest_at(path)) or refuse_manifest(manifest_at(path), "a kit", report)


def bags_at(path: Path) -> Bags | None:
    if (found := read(path)) is None:
        return None
    try:
        if "snapshots" not in found:
            found = migrated([*_before(path), found])
        return _bags(found)
    except (ValueError, LookupError, TypeError, AttributeError):
        return None


def _before(path: Path) -> list[Json]:
    """The manifests that a reprint's followed."""
    root, own = root_of(path.parent), path.resolve().parent.name
    reprints = [each.name for each in reprints_in(root).values()]
    earlier = [".", *reprints[: reprints.index(own)]] if own in reprints else []
    return [found for each in earlier if (found := read(root / each / NAME)) and "snapshots" not in found]


def _bags(found: Json) -> Bags:
    pieces, counts = {}, defaultdict[str, Counter[Held]](Counter)
    slots = {int(each["number"]): each for each in (*found["past_slots"], *found["slots"])}
    for entry in found["pieces"]:
        pieces[look := Look.of(entry)] = {key: entry[key] for key in _ABOUT}
        for where in ("bags", "used", "owned"):
            counts[where].update({Held(_bag(bag), look): int(n) for bag, n in entry[where].items()})
        for slot, bags in entry["slots"].items():
            number = slots[int(slot)]["number"]
            counts["sheets"].update({Held(_bag(bag), look, number): int(n) for bag, n in bags.items()})
    checks = [*(_is_sound(each, found["snapshots"]) for each in slots.values()), *map(_is_whole, found["snapshots"])]
    if not all([*checks, *(isinstance(each, str) for each in found["have"])]):
        raise ValueError
    held = counts["bags"] - by_bag(counts["sheets"]) + counts["sheets"]
    kept = +counts["used"], +counts["owned"], list(found["have"]), slots, found["snapshots"]
    return Bags(found["kit"]["event"], pieces, held, *kept)


_ABOUT = ("pack", "pack_name", "game", "kind", "id", "hash", "title", "paper", "slot", "fields")


def _is_sound(slot: Json, snapshots: Sequence[Json]) -> bool:
    return (
        holds(slot, name=str, pack=str, rules=str, game=str, day=str | None, start=str | None, played=bool)
        and holds(slot, players=int, runs=int, minutes=int)
        and _is_forecast(slot["simulated"])
        and all(isinstance(table, int) and table > 0 for table in slot["tables"])
        and all(isinstance(name, str) for name in slot["names"])
        and all(0 <= number < len(snapshots) for number in slot["snapshots"])
    )


def _is_forecast(simulated: Json | None) -> bool:
    return simulated is None or holds(simulated, minutes=float | int, win_rate=float | int | None)


def _is_whole(snapshot: Json) -> bool:
    records = (fields for own in snapshot["records"].values() for fields in own.values())
    about = holds(snapshot, id=str, name=str, game=str | None, version=str | None, rules=dict)
    return about and all(isinstance(each, dict) for each in records)


def read(path: Path) -> Json | None:
    """None unless it is the whole manifest of a kit. The zip and the spreadsheet are among its `files`."""
    found = manifest.skim(path)
    try:
        found["files"] = [*found["files"], *found["other_files"]]
        checks = [
            found["generator"] == "playpress" and found["format"] == manifest.FORMAT and holds(found["kit"], event=str),
            *(holds(f, file=str, sha256=str) and Path(f["file"]).name == f["file"] != ".." for f in found["files"]),
            *(holds(p, id=str, name=str, version=str | None, source=str, rules=dict) for p in found["packs"]),
            *(holds(s, pack=str, game=str, players=int) and _is_forecast(s["simulated"]) for s in found["slots"]),
            *(holds(p, pack=str, kind=str, id=str, hash=str, count=int, fields=dict) for p in found["pieces"]),
            *(isinstance(n, int) and _bag(bag) >= 0 for p in found["pieces"] for bag, n in p["bags"].items()),
        ]
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
    return found if all(checks) else None
