"""Tonight's game: the few pages that so many players need."""

from __future__ import annotations

from generator.diagnostics import UsageError, counted
from generator.games.evening import Evening, Party, seat, with_copies
from generator.games.frenzy.accessories import MARKERS, MODE_CARDS, QUICK_START, in_play, markers_for, quick_start
from generator.games.frenzy.battle.modes import MODES
from generator.games.frenzy.checks import unplayable
from generator.read.model import Pack
from generator.read.phrases import Wording

_MOST_PLAYERS = 99
_EFFECTS = ("burn", "stun", "mark")
"""Coins do for the tracks, but these have to be told apart."""


def evening(pack: Pack, wording: Wording, party: Party) -> Evening:
    """The rules on a page, the easiest templates and their effects' markers. More than two also get mode cards."""
    if not 2 <= party.players <= _MOST_PLAYERS:
        raise UsageError(f"{pack.name} takes 2 to {_MOST_PLAYERS} players, not {counted(party.players, 'player')}.")
    records = in_play(pack)
    if why := unplayable(records, pack):
        raise UsageError(f"{why}. Give it templates of its own.")
    records.sort(key=lambda record: (record not in pack.own, record.fields["difficulty"]))
    # A squad would need more than one template a player.
    modes = {name for name, mode in MODES.items() if mode.seats(party.players) and mode.sides != "squads"}
    cards = [each for each in MODE_CARDS.of(pack, wording) if each.id in modes - {"normal"}]
    templates = with_copies(seat(party, records, pack))
    rules = QUICK_START.record(quick_start(templates, party.players, pack, wording), pack)
    needed = markers_for(pack, wording, party.players, 0, boss=False, records=templates)
    markers = [MARKERS.record(each, pack) for each in needed if each.id in _EFFECTS and each.copies]
    return Evening(pack, [rules, *templates, *cards, *markers])
