"""What must hold for a quest to be playable with its pack's tiles and monsters."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from generator.diagnostics import Place, Report, brief, counted, listed, nearest, suggest
from generator.games.game import check_roll
from generator.games.imbroglio.effects import Win, check_monster
from generator.games.imbroglio.model import Event, Quest, count_tiles
from generator.packs.model import Pack


def check_symbol(symbol: str, place: Place, pack: Pack, report: Report) -> bool:
    symbols = pack.rules["symbols"]
    if not (known := symbol.lower() in map(str.lower, symbols)):
        report.error("unknown-symbol", place, f"there is no symbol called `{brief(symbol)}`", suggest(symbol, symbols))
    return known


@dataclass
class QuestCheck:
    quest: Quest
    pack: Pack
    report: Report

    def run(self) -> None:
        self._party()
        self._monsters()
        self._symbols()
        if self.pack.whole("tiles"):
            self._timed_tiles()
        self._flags()
        self._way_to_win()

    def _party(self) -> None:
        record, rules, players = self.quest.record, self.pack.rules, self.quest.players
        fewest, most = rules["min_players"], rules["max_players"]
        if "players" in record.fields and fewest <= most and not fewest <= players.low <= players.high <= most:
            message = f"`players` is `{record.fields['players']}`, but a party is {fewest} to {most} heroes"
            self.report.error("bad-players", record.place("players"), message, f"Keep it within {fewest}-{most}.")
        if self.quest.encounter and "encounter" in record.fields:
            check_roll(self.quest.encounter, rules["die"], partial(record.place, "encounter"), self.report)

    def _monsters(self) -> None:
        record = self.quest.record
        for index, reference in enumerate(record.fields.get("monsters", ())):
            origin = record.origin.at("monsters", index)
            check_monster(reference, origin, self.pack, self.report)
            if (monster := self.pack.find("monsters", reference)) and monster.fields["boss"]:
                message = f"{monster.label} is a boss, and bosses stay out of the deck"
                self.report.error("boss-in-deck", origin.place(), message, f"Call it with `fight: {monster.id}`.")
        for event in self.quest.events:
            for effect in event.effects:
                effect.check(self.pack, self.report)

    def _symbols(self) -> None:
        seen: dict[str, Place] = {}
        for event in self.quest.random:
            symbol = str(event.symbol)
            place = self.quest.record.origin.key_place("random_events", symbol)
            if (first := seen.setdefault(symbol.lower(), place)) is not place:
                message = f"`{symbol}` has two entries, on line {first.line} and on line {place.line}"
                self.report.error("duplicate-field", place, message, "Keep one of them.", first)
            known = check_symbol(symbol, place, self.pack, self.report)
            if known and self.pack.whole("tiles") and not count_tiles(self.pack, "random", symbol):
                message = f"no tile shows the symbol `{symbol}`, so this entry can never be read"
                hint = f"Add a tile with `type: random` and `symbol: {symbol}`, or use another symbol."
                self.report.error("no-tile-for-entry", place, message, hint)

    def _timed_tiles(self) -> None:
        record, events = self.quest.record, len(self.quest.timed)
        in_box, used = count_tiles(self.pack, "timed"), self.quest.timed_tiles(self.pack)
        if used > in_box:
            message = f"`timed_tiles` is {used}, but the pack has {counted(in_box, 'timed tile')}"
            self.report.error(
                "too-few-timed-tiles", record.place("timed_tiles"), message, "Add tiles with `type: timed`."
            )
        elif events > used:
            message = (
                f"this quest has {counted(events, 'timed event')} but {counted(used, 'timed tile')}, "
                f"so event {used + 1} can never be read"
            )
            cure = "Raise `timed_tiles`" if used < in_box else "Add tiles with `type: timed`"
            hint = f"{cure}, or remove {counted(events - used, 'event')}."
            self.report.error("too-few-timed-tiles", record.place("timed_events", used), message, hint)

    def _flags(self) -> None:
        flags = [flag for event in self.quest.events for flag in event.sets]
        for event in self.quest.events:
            for index, flag in enumerate(event.requires):
                if flag not in flags:
                    near = nearest(flag, flags)
                    hint = f"Did you mean `{near}`?" if near else f"Add `{{set: {flag}}}` to another event's effects."
                    message = f"this requires the flag `{flag}`, which no event sets"
                    self.report.error("flag-never-set", event.origin.at("requires").place(index), message, hint)

    def _way_to_win(self) -> None:
        wins = [event for event in self.quest.events if isinstance(event.ending, Win)]
        if not wins:
            message = "this quest has no way to win: no event ends in `win`"
            hint = "Add `win` to the effects of the event that meets the objective. Nothing after a `lose` happens."
            self.report.error("no-way-to-win", self.quest.record.place("name"), message, hint)
            return
        fired, flags = self._reachable()
        if not any(event in fired for event in wins):
            missing = [f"`{flag}`" for flag in wins[0].requires if flag not in flags]
            why = f"it waits for {listed(missing)}, which cannot be set first" if missing else "an earlier one loses"
            message = f"this quest has no way to win: the winning event can never fire, since {why}"
            hint = "Look for events that wait on each other, or that come after a `lose`."
            self.report.error(
                "no-way-to-win", wins[0].origin.place("requires" if missing else "effects"), message, hint
            )

    def _reachable(self) -> tuple[set[Event], set[str]]:
        """The events that some order of tiles could fire. Flags that nothing sets are reported on their own."""
        events = self.quest.events
        flags = {flag for event in events for flag in event.requires} - {
            flag for event in events for flag in event.sets
        }
        # A timed event that ends the quest whatever the flags are stops the clock.
        stop = next((n for n, event in enumerate(self.quest.timed, 1) if event.ending and not event.requires), None)
        waiting, fired = [*self.quest.timed[:stop], *self.quest.random], set[Event]()
        while ready := [event for event in waiting if event not in fired and flags.issuperset(event.requires)]:
            fired.update(ready)
            flags.update(flag for event in ready if not event.ending for flag in event.sets)
        return fired, flags
