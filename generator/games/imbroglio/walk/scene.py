"""A quest in play as the page shows it: the table, the party, the journal, and what can be done next."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase
from typing import assert_never

from generator.diagnostics import counted, listed
from generator.engine import play
from generator.games.imbroglio.dungeon.band import Answer
from generator.games.imbroglio.dungeon.expedition import Action, TakeUp, Turn, WalkBack
from generator.games.imbroglio.dungeon.floor import SIDES, SIDES_OF, TURNS, Door, Tile, coordinates
from generator.games.imbroglio.dungeon.party import sensible_party
from generator.games.imbroglio.dungeon.setup import usual_party
from generator.games.imbroglio.dungeon.story import Storyteller, plain
from generator.games.imbroglio.fight.figures import Figure, HeroFigure
from generator.games.imbroglio.fight.roster import board_record, ready_heroes
from generator.games.imbroglio.quest.effects import Peek
from generator.games.imbroglio.quest.model import Event, Quest
from generator.games.imbroglio.quest.whom import capitalised
from generator.games.imbroglio.table.pieces import EVENT_CARDS, event_cards
from generator.games.imbroglio.views.passages import first_steps, locked_in
from generator.games.imbroglio.walk.steps import START, Walked
from generator.games.walks import Entry, Field, Gauge, Jump, Laid, Note, Option, Print, Replay, Scene
from generator.read.model import Pack, Record
from generator.read.nodes import Origin
from generator.read.phrases import Wording


@lru_cache(maxsize=2)
def _tile_ids(pack: Pack) -> dict[Tile, str]:
    return {Tile.of(record): record.id for record in pack.records["tiles"].values()}


@lru_cache(maxsize=2)
def _event_cards(record: Record, pack: Pack) -> tuple[dict[str | int, list[Print]], dict[str, int]]:
    """By symbol or number, as they are printed for every size of party. Then the passages of locked events."""
    quest, cards = Quest.of(record, pack), defaultdict[str | int, list[Print]](list)
    for each in event_cards([quest], pack, Wording(pack)):
        panel = each.values["panel"]
        cards[panel.symbol or panel.number].append(Print(EVENT_CARDS.kind, each.id))
    return cards, locked_in(quest, pack)


def _source(origin: Origin) -> str:
    place = origin.place()
    return f"{place.file}:{place.line}"


def _spot(place: int) -> tuple[float, float]:
    east, north = coordinates(place)
    return east, -north


class Stage:
    def __init__(self, game: Walked) -> None:
        assert game.chronicle
        self._game, self._floor, self._outing, self._log = game, game.floor, game.outing, game.chronicle
        self._pack, self._quest = game.outing.pack, game.outing.quest
        self._wording, self._teller = Wording(self._pack), Storyteller(self._pack)
        self._board = Print("boards", board_record(self._pack).id, grid=self._grid())

    def scene(self) -> Scene:
        game, journal = self._game, list(self._journal())
        usual = None if game.outcome else sensible_party(game)
        options = [self._option(step, action, action == usual) for step, action in game.options().items()]
        jumps = [Jump(key, capitalised(each.label), game.last_free) for key, each in self._outing.events.items()]
        opened = next((each for each in journal if each.key and each.key == self._log.opened), None)
        turns = self._log.turns(self._tell, self._card) if opened else []
        replay = Replay(opened.key, opened.text, self._board, self._grid(), turns) if opened else None
        return Scene(
            self._settings(),
            self._seats(),
            game.steps,
            list(self._table()),
            list(self._party()),
            list(self._notes()),
            self._facts(),
            journal,
            self._question(),
            options,
            [*jumps, Jump(START, "The start", 0)],
            self._soon(),
            replay,
        )

    def _settings(self) -> list[Field]:
        sizes = [(str(n), str(n)) for n in self._quest.players.faces]
        return [
            Field("heroes", "Heroes", str(len(self._outing.party)), sizes),
            Field("seed", "Seed", str(self._outing.seed)),
        ]

    def _seats(self) -> list[Field]:
        party, ready = self._outing.party, [(id, each.name) for id, each in ready_heroes(self._pack).items()]
        seats = [*party, *usual_party(self._pack, self._quest.players.faces[-1])[len(party) :]]
        return [Field(f"hero{n}", f"Hero {n}", each.id, ready) for n, each in enumerate(seats, 1)]

    # The table.

    def _grid(self) -> tuple[int, int]:
        board = self._game.setup.arena.board
        return board.stride - 1, len(board.rows)

    def _print(self, tile: Tile, *, back: bool = False) -> Print:
        return Print("tiles", _tile_ids(self._pack)[tile], back)

    def _laid(self, place: int, tile: Tile, doors: int, sign: str = "") -> Laid:
        turns = TURNS[tile.doors].index(doors)
        return Laid(str(place), tile.name, *_spot(place), self._print(tile), turns, sign=sign)

    def _table(self) -> Iterator[Laid]:
        game, floor, waiting = self._game, self._floor, set(self._game.waiting.values())
        for place, tile in floor.rooms.items():
            yield self._laid(place, tile, floor.doors[place], "waits" * (place in waiting))
        for place in floor.ways_in:
            seen = floor.seen.get(place)
            shown = self._print(seen) if seen else self._print(floor.rooms[0], back=True)
            name = f"{seen.name}, still face down" if seen else "A face-down tile"
            yield Laid(str(place), name, *_spot(place), shown, look="unseen", sign="seen" * bool(seen))
        if game.flipped:
            yield self._laid(game.flipped.place, game.flipped.tile, game.flipped.turnings[0])
        yield Laid("party", "The party", *_spot(game.here), look="pawn")

    def _soon(self) -> list[Print]:
        tiles, setup = [self._print(tile) for tile in self._floor.unseen], self._game.setup
        events = [card for each in self._outing.events.values() for card in self._cards_of(each)]
        monsters = [Print("monsters", each.id) for each in (*setup.bestiary.deck, *setup.bestiary.named.values())]
        tokens = [Print("tokens", f"token-{each}") for each in ascii_lowercase[: setup.arena.token_colors]]
        near = len(self._floor.ways_in)
        return [*tiles[:near], *events, *monsters, *tiles[near:], self._board, *tokens]

    # The party.

    def _card(self, figure: Figure) -> Print | None:
        if not isinstance(figure, HeroFigure):
            return Print("monsters", figure.card)
        return None if figure.card else Print("player-cards", f"hero-{self._outing.party[figure.seat].id}")

    def _party(self) -> Iterator[Gauge]:
        cards = [Print("player-cards", f"hero-{each.id}") for each in self._outing.party]
        for seat, hero in enumerate([*self._game.heroes, *self._game.allies]):
            held = [each.item.title for each in self._game.holdings if each.hero is hero and not hero.card]
            card = None if hero.card else cards[seat]
            yield Gauge(hero.name, hero.life, hero.scores["life"], card, hero.name[0], held or ["ally"] * (not card))

    def _notes(self) -> Iterator[Note]:
        notes = self._game.notes
        for key, (name, is_count, item) in self._outing.notable.items():
            value = notes.count(name) if is_count else int(name in notes.flags)
            yield Note(key, self._wording.name(item.title if item else name), value, is_count)

    def _facts(self) -> list[str]:
        timed = len(self._game.setup.timed)
        clock = [f"{timed - len(self._game.timed_ahead)} of {counted(timed, 'timed event')}"] * bool(timed)
        return [*clock, f"{counted(self._floor.in_stack, 'tile')} in the stack"]

    # What can be done.

    def _question(self) -> str:
        game = self._game
        if game.outcome:
            return "The quest is lost" if game.outcome.loss else "The quest is won"
        if game.question:
            return plain(game.question.text(self._pack, self._wording))
        return f"Turn {game.flipped.tile.name}" if game.flipped else "Where now?"

    def _option(self, step: str, action: Action, is_usual: bool) -> Option:
        game, rooms, pack, wording = self._game, self._floor.rooms, self._pack, self._wording
        match action:
            case Door():
                (x, y), (far_x, far_y) = _spot(action.room), _spot(action.beyond)
                label = f"{SIDES[action.side].capitalize()} from {rooms[action.room].name}"
                return Option(step, label, is_usual, at=(x + 0.66 * (far_x - x), y + 0.66 * (far_y - y)))
            case Turn():
                assert game.flipped
                label = f"Open to the {listed([SIDES[side] for side in SIDES_OF[action.doors]])}"
                laid = self._laid(game.flipped.place, game.flipped.tile, action.doors)
                return Option(step, label, is_usual, lays=laid)
            case WalkBack():
                room = rooms[game.waiting[action.event]]
                return Option(step, f"Take up {action.event.label}, in {room.name}", is_usual)
            case TakeUp():
                rule, holding = action.offer
                said = [rule.heading(pack, wording), *(each.text(pack, wording) for each in rule.effects)]
                return Option(step, (f"{holding.hero.name}. " if holding else "") + plain(" ".join(said)), is_usual)
            case Answer():
                assert game.question
                at = _spot(game.hidden()[action.number]) if isinstance(game.question, Peek) else None
                return Option(step, capitalised(plain(game.question.answers(game)[action.number])), is_usual, at)
        assert_never(action)

    # The journal.

    def _tell(self, event: play.Event) -> list[str]:
        lines = filter(None, map(str.strip, self._teller.tell([event])))
        return [line.removeprefix("| ").removeprefix("> ") for line in lines]

    def _cards_of(self, event: Event, *, waits: bool = False) -> list[Print]:
        cards, locked = _event_cards(self._quest.record, self._pack)
        own = event.symbol.lower() if event.symbol else event.number
        return cards[own if waits else locked.get(event.label, own)]

    def _journal(self) -> Iterator[Entry]:
        record, step, rooms, fights, in_fight = self._quest.record, 0, 0, 0, False
        said = plain(f"{record.fields['intro']} {record.fields['objective']}")
        yield Entry("story", said, 0, [Print("quests", record.id)], _source(record.origin))
        # What an event does outright is read from its print.
        opening, events = self._game.setup.opening, self._outing.events.values()
        shown = [*(opening.effects if opening else ()), *(each for event in events for each in first_steps(event))]
        printed = [effect for effect in shown if not effect.branches]
        for event in self._log.events:
            kind, values = event
            if kind == "walk.step":
                step = values["steps"]
            elif kind == "walk.jump":
                yield Entry("heading", f"A jump to {values['event'].label}", step)
            elif kind == "fight.order" or in_fight:
                if not (in_fight := kind != "fight.end"):
                    yield self._fight(fights := fights + 1, values["result"], step)
            elif kind == "quest.flip":
                yield Entry("heading", f"{(rooms := rooms + 1)}. {values['tile'].name}", step)
            elif kind in ("quest.fire", "quest.wait", "quest.offer"):
                found, lines = values["event"], self._tell(event)
                if found is not self._game.setup.opening:
                    text = (found.otherwise or "") if kind == "quest.wait" else found.text
                    cards = self._cards_of(found, waits=kind == "quest.wait")
                    yield Entry("story", plain(text), step, cards, _source(found.origin))
                yield from [Entry("line", lines[-1], step)] * (kind != "quest.fire")
            elif kind == "quest.end":
                yield Entry("lost" if values["ending"].loss else "won", " ".join(self._tell(event)), step)
            elif kind not in ("quest.lay", "quest.begin") and not any(values.get("effect") is each for each in printed):
                source = _source(values["rule"].origin) if kind == "quest.rule" else ""
                yield from (Entry("line", line, step, source=source) for line in self._tell(event))

    def _fight(self, number: int, result: str, step: int) -> Entry:
        figures = self._log.fights[number - 1].order
        cards = [Print("monsters", each.card) for each in figures if not isinstance(each, HeroFigure)]
        return Entry("fight", self._log.summary(number, result), step, cards, key=str(number))
