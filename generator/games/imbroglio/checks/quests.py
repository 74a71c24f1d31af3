"""What must hold for a quest to be playable with its pack's tiles and monsters."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate

from generator.diagnostics import Place, Report, brief, counted, listed
from generator.games.checks import check_roll
from generator.games.imbroglio.checks.draws import STRONGER, check_crowding, check_deck, lower_extra
from generator.games.imbroglio.checks.routes import check_routes
from generator.games.imbroglio.checks.rules import check_rules
from generator.games.imbroglio.checks.tiles import check_symbol
from generator.games.imbroglio.quest.campaign import campaign_with, inherited
from generator.games.imbroglio.quest.effects import Rivals, Tick
from generator.games.imbroglio.quest.fights import Fight, check_monster
from generator.games.imbroglio.quest.model import Quest, count_tiles, is_never
from generator.games.imbroglio.quest.sizes import sizes_in
from generator.read.model import Pack, Record
from generator.read.nodes import Fields


@dataclass
class QuestCheck:
    quest: Quest
    pack: Pack
    report: Report

    def run(self) -> None:
        self._party()
        self._minutes()
        self._figures()
        self._monsters()
        self._symbols()
        if self.pack.whole("tiles"):
            self._plain_tiles()
            for quest in self._parties.values():
                self._timed_tiles(quest)
        self.draws()
        # A campaign's quests are proved together, with what each carries to the next.
        if not campaign_with(self.quest.record, self.pack):
            check_routes({size: [each] for size, each in self._parties.items()}, self.pack, self.report)

    @cached_property
    def _parties(self) -> dict[int, Quest]:
        """The quest as it is for each size of party."""
        sizes = self.quest.players.faces or [self.pack.rules["max_players"]]
        return {size: self.quest.for_party(size, self.pack) for size in sizes}

    def _party(self) -> None:
        record, rules, players = self.quest.record, self.pack.rules, self.quest.players
        fewest, most = rules["min_players"], rules["max_players"]
        if "players" in record.fields and fewest <= most and not fewest <= players.low <= players.high <= most:
            message = f"`players` is `{record.fields['players']}`, but a party is {fewest} to {most} heroes"
            self.report.error("bad-players", record.place("players"), message, f"Keep it within {fewest}-{most}.")
        written = record.fields.get("encounter", "never")
        for size, roll in written.items() if isinstance(written, dict) else [("", written)]:
            if not is_never(roll):
                check_roll(roll, rules["die"], partial(record.place, "encounter", *filter(None, [size])), self.report)

    def _figures(self) -> None:
        record = self.quest.record
        for path, figures in self.quest.figures:
            given = Counter(size for key in figures for size in sizes_in(key))
            if missing := [str(size) for size in self.quest.players.faces if not given[size]]:
                message = f"`{path[-1]}` has no figure for a party of {listed(missing, 'or')}, which the quest allows"
                hint = f"Add one, such as `{missing[0]}: {[*figures.values()][-1]}`, or narrow the quest's `players`."
                self.report.error("bad-players", record.place(*path), message, hint)
            elif twice := [size for size, times in given.items() if times > 1]:
                message = f"`{path[-1]}` has two figures for a party of {twice[0]}"
                self.report.error("bad-players", record.place(*path), message, "Give each size once.")

    def _minutes(self) -> None:
        if (ends := self.quest.minutes) and ends[0] > ends[1]:
            record, hint = self.quest.record, f"Write `minutes: {ends[1]}-{ends[0]}`."
            message = f"`minutes` is `{record.fields['minutes']}`, which runs backwards"
            self.report.error("bad-value", record.place("minutes"), message, hint)

    def _monsters(self) -> None:
        record = self.quest.record
        for index, reference in enumerate(record.fields.get("monsters", ())):
            origin = record.origin.at("monsters", index)
            check_monster(reference, origin, self.pack, self.report)
            if (monster := self.pack.find("monsters", reference)) and monster.fields["boss"]:
                message = f"{monster.label} is a boss, and bosses stay out of the deck"
                self.report.error("boss-in-deck", origin.place(), message, f"Call it with `fight: {monster.id}`.")
            elif monster and monster.fields.get("minion"):
                message = f"{monster.label} is a minion, and minions stay out of the deck"
                self.report.error("boss-in-deck", origin.place(), message, "Remove it here, or remove its `minion`.")
            elif monster and monster.fields["invincible"]:
                message = f"{monster.label} is invincible, and an encounter with it could only be lost"
                hint = f"Take it out of the deck, and call it with `fight: {{monsters: {monster.id}, rounds: 3}}`."
                self.report.error("no-escape", origin.place(), message, hint, monster.place("invincible"))
        quest = self.quest
        allies = [each.title for each in (*quest.belongings, *inherited(quest, self.pack)) if each.name == "ally"]
        check_rules(quest.every_rule, quest.effects, allies, self.pack, self.report)
        for effect in quest.effects:
            for symbol in effect.value if isinstance(effect, Rivals) else ():
                if symbol.lower() not in quest.symbols:
                    message = f"this quest has no entry for `{brief(symbol)}`, so no such tile is in its stack"
                    hint = "Give it one in `random_events`."
                    self.report.error("unknown-symbol", effect.origin.key_place(symbol), message, hint)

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

    def _plain_tiles(self) -> None:
        if (used := self.quest.plain_tiles(self.pack)) > (in_box := count_tiles(self.pack, "plain")):
            message = f"`plain_tiles` is {used}, but the pack has {counted(in_box, 'plain tile')}"
            hint = f"Lower it, or add {counted(used - in_box, 'plain tile')}."
            self.report.error("too-few-plain-tiles", self.quest.record.place("plain_tiles"), message, hint)

    def _timed_tiles(self, quest: Quest) -> None:
        record, events = quest.record, len(quest.timed)
        in_box, used = count_tiles(self.pack, "timed"), quest.timed_tiles(self.pack)
        if used > in_box:
            message = f"`timed_tiles` is {used}, but the pack has {counted(in_box, 'timed tile')}"
            self.report.error(
                "too-few-timed-tiles", record.place("timed_tiles"), message, "Add tiles with `type: timed`."
            )
        elif events > used and not any(isinstance(each, Tick) for each in quest.effects):
            message = (
                f"this quest has {counted(events, 'timed event')} but {counted(used, 'timed tile')}, "
                f"so event {used + 1} can never be read"
            )
            cure = "Raise `timed_tiles`" if used < in_box else "Add tiles with `type: timed`"
            hint = f"{cure}, or remove {counted(events - used, 'event')}."
            self.report.error("too-few-timed-tiles", record.place("timed_events", used), message, hint)

    def draws(self) -> None:
        """P9 and P11, for the party that draws the most."""
        quest, pack, record = self.quest, self.pack, self.quest.record
        named = record.fields.get("monsters", ())
        if not pack.whole("monsters") or any(pack.lacks("monsters", each) for each in named):
            return
        deck = quest.deck(pack)
        # A deck that lists a boss has been refused already, and its size is not yet known.
        if any((monster := pack.find("monsters", each)) and monster.count and monster not in deck for each in named):
            return
        if players := max((size for size, each in self._parties.items() if each.encounter), default=0):
            field = next(name for name in ("monsters", "players", "encounter", "name") if name in record.fields)
            check_deck(deck, players, 0, pack, record.place(field), self.report)
        for index in range(len(quest.fights)):
            fights = {size: each.fights[index] for size, each in self._parties.items()}
            size = max(fights, key=lambda n: n * (pack.rules["challenge_per_player"] + (fights[n].extra or 0)))
            if (fight := fights[size]).draws:
                self._cards_drawn(max(fights.values(), key=lambda each: each.draws), deck)
            elif fight.references:
                self._named_fight(fight, deck, size)
            else:
                check_deck(deck, size, fight.extra or 0, pack, _extra_place(fight, size), self.report)

    def _cards_drawn(self, fight: Fight, deck: list[Record]) -> None:
        named, colors, place = fight.monsters(self.pack), self.pack.rules["token_colors"], fight.origin.place("draw")
        if (most := len(fight.references) + fight.draws) > colors:
            message = f"this fight holds {most} monsters, and there are {colors} token colours"
            self.report.error("too-many-monsters", place, message, f"Have {colors} or fewer. {STRONGER}")
        elif (left := sum(max(0, each.count - named[each]) for each in deck)) < fight.draws:
            message = f"this fight draws {counted(fight.draws, 'card')}, and the deck has {left}"
            self.report.error("deck-too-small", place, message, "Draw fewer, or add monsters to the deck.")

    def _named_fight(self, fight: Fight, deck: list[Record], players: int) -> None:
        rules, named = self.pack.rules, fight.monsters(self.pack)
        cards = sorted(each.fields["challenge"] for each in deck for _ in range(each.count - named[each]))
        wanted = 0 if fight.extra is None else players * (rules["challenge_per_player"] + fight.extra)
        totals = list(accumulate(cards, initial=sum(each.fields["challenge"] for each in named.elements())))
        if totals[-1] < wanted and len(fight.references) == named.total():
            party = counted(players, "hero", "heroes")
            message = f"this fight needs {wanted} challenge for {party}, and with the whole deck it has {totals[-1]}"
            hint = "Lower `extra_challenge`, or add monsters to the deck."
            self.report.error("deck-too-small", _extra_place(fight, players), message, hint)
        most, colors = len(fight.references) + sum(total < wanted for total in totals[:-1]), rules["token_colors"]
        if len(fight.references) > colors:
            message = f"this fight names {len(fight.references)} monsters, and there are {colors} token colours"
            self.report.error("too-many-monsters", fight.origin.place(), message, f"Name {colors} or fewer. {STRONGER}")
        # A deck that crowds even an ordinary draw is the fault of its weak cards, not of each fight.
        elif most > colors and not check_crowding(deck, players, 0, self.pack, fight.origin.place(), self.report):
            message = (
                f"for a party of {players} this fight can hold {most} monsters, and there are {colors} token colours"
            )
            fits = totals[colors - len(fight.references)] // players - rules["challenge_per_player"]
            hint = lower_extra(fits, players) if fits >= 0 else f"Name fewer monsters. {STRONGER}"
            self.report.error("too-many-monsters", _extra_place(fight, players), message, hint)


def _extra_place(fight: Fight, players: int) -> Place:
    """That of the figure for this party."""
    node = fight.origin.at("extra_challenge").node
    sizes = node.values if isinstance(node, Fields) and fight.origin.has("extra_challenge") else ()
    return fight.origin.place("extra_challenge", *[key for key in sizes if players in sizes_in(key)][:1])
