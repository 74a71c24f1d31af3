"""What must hold for an Imbroglio pack's rules and tiles to be playable."""

from __future__ import annotations

from functools import partial

from generator.diagnostics import Place, Report, brief, suggest
from generator.games.checks import check_roll
from generator.games.imbroglio.fight.checks import check_fights
from generator.games.imbroglio.fight.figures import SCORES
from generator.games.imbroglio.model import Quest, count_tiles, is_never
from generator.games.imbroglio.quest_checks import QuestCheck, check_plain_tiles, check_symbol
from generator.layout.icons import Icons
from generator.packs.model import Pack, Record, Settings


def check_pack(pack: Pack, icons: Icons, report: Report) -> None:
    _check_rules(pack.rules, icons, report)
    for tile in pack.records["tiles"].values():
        _check_tile(tile, pack, report.about(tile.label))
    _check_start(pack, report)
    check_plain_tiles(pack, report)
    check_fights(pack, report)
    for record in pack.records["quests"].values():
        QuestCheck(Quest.of(record, pack), pack, report.about(record.label)).run()


def _check_rules(rules: Settings, icons: Icons, report: Report) -> None:
    if not is_never(rules["encounter"]):
        check_roll(rules["encounter"], rules["die"], partial(rules.latest, ("encounter",), ("die",)), report)
    for index, symbol in enumerate(rules["symbols"]):
        if symbol not in icons:
            hint = suggest(symbol, icons.names, "`playpress list --icons` shows them all.")
            message = f"there is no icon called `{brief(symbol)}` to draw this symbol with"
            report.error("unknown-icon", rules.place("symbols", index), message, hint)
    pairs: list[tuple[tuple[str, ...], tuple[str, ...]]] = [(("min_players",), ("max_players",))]
    pairs += [(("hero", f"{score}floor"), ("hero", f"{score}ceiling")) for score in ("", "life_")]
    for low, high in pairs:
        if rules.at(*low) > rules.at(*high):
            message = f"`{low[-1]}` is {rules.at(*low)}, above the `{high[-1]}` of {rules.at(*high)}"
            report.error("bad-rule", rules.latest(low, high), message, "Change one of them.")
    hero = rules["hero"]
    if hero["points"] < (least := (len(SCORES) - 1) * hero["floor"] + hero["life_floor"]):
        place = rules.latest(*(("hero", name) for name in ("points", "floor", "life_floor")))
        message = f"a hero has {hero['points']} points, but the floors of the scores add up to {least}"
        report.error("bad-rule", place, message, "Raise `points`, or lower the floors.")


def _check_tile(tile: Record, pack: Pack, report: Report) -> None:
    tile_type, symbol = tile.fields["type"], tile.fields.get("symbol")
    if symbol is not None:
        check_symbol(symbol, tile.place("symbol"), pack, report)
    if tile_type == "random" and symbol is None:
        hint = suggest("", pack.rules["symbols"])
        report.error("missing-field", tile.place("type"), "a random-event tile needs a `symbol`", hint)
    if tile_type != "random" and symbol is not None:
        message = f"only random-event tiles have a symbol, and this one is `{tile_type}`"
        report.error("bad-value", tile.place("symbol"), message, "Write `type: random`, or remove the symbol.")


def _check_start(pack: Pack, report: Report) -> None:
    """A pack of monsters alone makes no dungeon, and needs no start."""
    tiles, quests = (list(pack.records[kind].values()) for kind in ("tiles", "quests"))
    if (tiles or quests) and pack.whole("tiles") and not count_tiles(pack, "start"):
        message = "there is no start tile, so a dungeon has no main room to begin in"
        hint = "Give one tile `type: start`." if tiles else "Add tiles, or take the game's with `extends: imbroglio`."
        report.error("no-start-tile", _start_place(pack, tiles + quests), message, hint)


def _start_place(pack: Pack, records: list[Record]) -> Place:
    own = [record for record in records if record in pack.own]
    return own[0].place("name") if own else pack.header.place()
