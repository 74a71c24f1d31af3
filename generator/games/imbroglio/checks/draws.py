"""What must hold for a deck of monsters to make a fight for every party (P9, P11)."""

from __future__ import annotations

import heapq
from collections.abc import Sequence

from generator.diagnostics import Place, Report, counted
from generator.read.model import Pack, Record

STRONGER = "For a harder fight, give the `monsters` that it names `extra_life` or `extra_attack`."


def lower_extra(most: int, players: int) -> str:
    return f"Lower `extra_challenge` to {most:,} or less for a party of {players}. {STRONGER}"


def check_deck(deck: Sequence[Record], most_players: int, extra: int, pack: Pack, place: Place, report: Report) -> None:
    """`extra` is more challenge for each hero. `place` asks for the draw, and is blamed when nothing else can be."""
    check_crowding(deck, most_players, extra, pack, place, report)
    each = pack.rules["challenge_per_player"] + extra
    total = sum(monster.fields["challenge"] * monster.count for monster in deck)
    if total < most_players * each:
        message = (
            f"the whole monster deck adds up to {total:,} challenge, "
            f"short of the {most_players * each:,} that a party of {most_players} must draw"
        )
        smaller = f", or keep the quest's `players` to {total // each} or fewer" if total >= each else ""
        if pack.rules.changed("challenge_per_player") and total >= most_players * _usual_challenge(pack, extra):
            place = pack.rules.place("challenge_per_player")
        report.error("deck-too-small", place, message, f"Add monsters or raise their `count`{smaller}.")


def _usual_challenge(pack: Pack, extra: int) -> int:
    return int(pack.rules.layers[0][0]["challenge_per_player"]) + extra


def check_crowding(deck: Sequence[Record], players: int, extra: int, pack: Pack, place: Place, report: Report) -> bool:
    """Whether the draw can outnumber the colours. The longest is the one with the weakest cards on top."""
    colors, wanted = pack.rules["token_colors"], players * (pack.rules["challenge_per_player"] + extra)
    weakest = heapq.nsmallest(colors + 1, deck, key=lambda monster: monster.fields["challenge"])
    cards = [monster for monster in weakest for _ in range(min(monster.count, colors + 1))]
    total = sum(monster.fields["challenge"] for monster in cards[:colors])
    if len(cards) <= colors or total >= wanted:
        return False
    message = (
        f"a party of {players} can draw more monsters than the {counted(colors, 'token colour')}: "
        f"the weakest {counted(colors, 'card')} add up to {total:,} challenge, short of its {wanted:,}"
    )
    hint = f"Have fewer copies of the weakest, or raise their `challenge`, by {wanted - total:,} in all."
    own = next((monster for monster in cards[:colors] if monster in pack.own), None)
    cause = _crowding_rule(total, players, extra, pack) or (own.place("challenge") if own else place)
    # Every draw from the deck shares the fault, so it is told once.
    if any(each.code == "too-many-monsters" and cause in (each.place, each.related) for each in report.diagnostics):
        return True
    if extra and total >= players * pack.rules["challenge_per_player"]:
        hint = lower_extra(total // players - pack.rules["challenge_per_player"], players)
        report.error("too-many-monsters", place, message, hint, None if cause == place else cause)
    else:
        (report if cause == place else report.about(None)).error("too-many-monsters", cause, message, hint)
    return True


def _crowding_rule(total: int, players: int, extra: int, pack: Pack) -> Place | None:
    """The changed rule, if any, without which the deck would do."""
    rules = pack.rules
    if rules["token_colors"] < rules.layers[0][0]["token_colors"]:
        return rules.place("token_colors")
    return rules.place("challenge_per_player") if total >= players * _usual_challenge(pack, extra) else None
