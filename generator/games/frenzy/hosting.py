"""FRENZY at an event: each table's set, and templates dealt so that every matchup is met about as often."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice

from generator.diagnostics import UsageError, suggest
from generator.engine.runner import Runner
from generator.games.evening import with_copies
from generator.games.frenzy import accessories
from generator.games.frenzy.battle.modes import MODES, Mode, Table, usual_mode
from generator.games.frenzy.checks import unplayable
from generator.games.frenzy.model import templates_of
from generator.games.frenzy.rules import Ruleset
from generator.games.frenzy.simulation import BattleTrial, Tally
from generator.games.hosting import Billing, Booking, BookingError, Dealer, Forecast
from generator.read.model import Pack, Record, make_id
from generator.read.phrases import Wording

SEAT_KIND = "templates"
GAME_FIELD = "mode"
COOPERATIVE = False

_LEFT_OVER = 2
"""So that the last player to pick still has three to choose from."""
_SQUAD = 2
_CARDS = {"team-free-for-all": ("free-for-all", "team"), "team-party": ("team", "party")}
_KINDS = {each.kind: each for each in accessories.ACCESSORIES}


def _mode(booking: Booking) -> Mode:
    name = make_id(booking.fields["mode"] or usual_mode(booking.players))
    if (mode := MODES.get("normal" if name == "duel" else name)) is None:
        hint = "Name the mode under it, and add `drinking: true`." if name == "drinking" else suggest(name, MODES)
        raise BookingError("mode", f"there is no mode `{name}`", hint)
    return mode


def _fighters(booking: Booking) -> int:
    return booking.players * (_SQUAD if _mode(booking).sides == "squads" else 1)


def _teams(booking: Booking) -> int:
    """Or squads. None has 0."""
    mode = _mode(booking)
    return {"teams": mode.usual_teams(booking.players), "squads": booking.players}.get(mode.sides, 0)


def _cards(mode: Mode) -> tuple[str, ...]:
    return _CARDS.get(mode.name, (mode.name,))


def billing(pack: Pack, wording: Wording, booking: Booking) -> Billing:
    if why := unplayable(accessories.in_play(pack), pack):
        raise BookingError("pack", why, "Give it templates of its own.")
    mode, fighters, most = _mode(booking), _fighters(booking), pack.rules["most_fighters"]
    each = fighters // booking.players
    fewest, most = mode.fewest // each, mode.fewest if mode.name == "normal" else most // each
    if not fewest <= booking.players <= most or (mode.sides == "teams" and fighters % 2):
        takes = f"{fewest}{f' to {most}' * (most > fewest)} players{', in pairs' * (mode.sides == 'teams')}"
        message = f"`{mode.name}` takes {takes}, not {booking.players}"
        raise BookingError("players", message, "Change `players` or `mode`, or add a table.")
    words = [wording.words["modes"][card] for card in _cards(mode)]
    title = " + ".join(wording.say(each["title"]) for each in words)
    return Billing(mode.name, title, wording.say(words[-1]["win"]), mode.sides_of(fighters, _teams(booking)))


def table_set(pack: Pack, wording: Wording, booking: Booking) -> list[Record]:
    mode, fighters = _mode(booking), _fighters(booking)
    markers = accessories.markers_for(pack, wording, fighters, _teams(booking), boss=mode.sides == "boss")
    extras = ["boss-sheet"] * (mode.sides == "boss") + ["drinking"] * booking.fields["drinking"]
    return [
        *(page for kind in ("quick-start", "guide", *extras) for page in _KINDS[kind].of(pack, wording)),
        *(card for card in accessories.MODE_CARDS.of(pack, wording) if card.id in (*_cards(mode), "dice")),
        *(accessories.MARKERS.record(each, pack) for each in markers if each.copies),
    ]


def dealer(pack: Pack, wording: Wording) -> Dealer:
    records = sorted(accessories.in_play(pack), key=lambda record: record.fields["difficulty"])
    dealt, met = Counter[Record](), Counter[frozenset[Record]]()

    def hand(size: int, given: Sequence[Record], choices: Sequence[Record], at_hand: Counter[str]) -> list[Record]:
        """After those given, each is the one least dealt, and of those the one that has least often met the others."""

        def unwanted(each: Record) -> tuple[float, ...]:
            meetings = sum(met[frozenset((each, other))] for other in chosen) / max(1, len(chosen))
            return chosen.count(each), -max(0, at_hand[each.id]), dealt[each] + 3 * meetings

        chosen: list[Record] = []
        for number in range(max(size, len(given))):
            pick = given[number] if number < len(given) else min(choices, key=unwanted)
            met.update(frozenset((pick, other)) for other in chosen)
            dealt[pick] += 1
            at_hand[pick.id] -= 1
            chosen.append(pick)
        return sorted(chosen, key=lambda each: records.index(each) if each in records else -1)

    def deal(booking: Booking, runs: int) -> list[list[Record]]:
        seats, score = _fighters(booking), _KINDS["score-sheet"].of(pack, wording) if _mode(booking).party else []
        newcomers = booking.fields["newcomers"]
        stars = records[min(seats + _LEFT_OVER, len(records)) - 1].fields["difficulty"]
        # Newcomers get all that is easier than the hardest that their hand must hold.
        easiest = [each for each in records if each.fields["difficulty"] < stars] if newcomers else []
        featured, at_hand = [each for each in booking.featured if each.kind == SEAT_KIND], Counter(booking.at_hand)
        rest = [each for each in records if each.fields["difficulty"] == stars] if newcomers else records
        hands = [hand(seats + _LEFT_OVER, list(dict.fromkeys([*featured, *easiest])), rest, at_hand)]
        hands += (hand(seats, featured, records, at_hand) for _ in range(runs - 1))
        return [[*with_copies(each), *score] for each in hands]

    return deal


def forecast(pack: Pack, booking: Booking, seats: Sequence[Record], runner: Runner, games: int) -> Forecast:
    """A usual table has templates from across the whole list."""
    mode, records, fighters = _mode(booking), accessories.in_play(pack), _fighters(booking)
    seats = seats or list(islice(cycle(records[:: max(1, len(records) // fighters)]), fighters))
    squads = booking.players if mode.sides == "squads" else None
    try:
        table = Table.of(templates_of(seats, pack), Ruleset.of(pack.rules), mode.name, squads)
    except UsageError as error:
        raise BookingError("players", str(error).rstrip(".")) from None
    tally = Tally(table, runner.run(BattleTrial.of(table), games))
    lengths = [table.rules.minutes(game.turns, mode.name) for game in tally.games]
    return Forecast(lengths, [tally.rate(seat, draw=0.5).rate for seat in range(len(seats))])
