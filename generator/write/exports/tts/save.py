"""A game's pieces as its table's heaps, and the file that holds them."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path

from generator.diagnostics import listed
from generator.typeset.face import Face, Piece
from generator.typeset.pieces import Pieces
from generator.write.exports.model import Artwork, Output, Settings, back_of, by_cut, figures, front_of, safe_name
from generator.write.exports.pages import faces_pdf
from generator.write.exports.table import Dice, Heap, Table
from generator.write.exports.tts import objects
from generator.write.exports.tts.assets import Assets, grid_for, sheet_holds
from generator.write.exports.tts.objects import Thing
from generator.write.exports.tts.placing import Block, place
from generator.write.manifest import Json

_READ_ME = Path(__file__).with_name("read-me.txt")
_SCATTER = 0x9E3779
"""Odd, so its multiples are all different in six hex digits."""


def export_save(artwork: Artwork, settings: Settings) -> Output:
    save = Save(artwork.pack.name, settings.base_url or artwork.folder.resolve().as_uri(), settings.ink)
    file = f"{safe_name(artwork.pack.key)}.{'save' if artwork.whole else 'part'}.json"
    output = save.export(file, artwork.stacks, artwork.table, artwork.die_faces)
    copy = "Copy the save into Tabletop Simulator's Saves folder, and load it from Games, Save & Load."
    output.next_step = (
        f"Upload the images and PDFs to {settings.base_url}/.\n{copy}"
        if settings.base_url
        else f"{copy}\nLeave the other files where they are. Only this computer sees them. To play online, press\n"
        "Upload All in the simulator's Cloud Manager and save again, as read-me.txt explains, or use --base-url."
    )
    return output


class Save:
    def __init__(self, title: str, base_url: str, ink: str) -> None:
        self._title, self._ink, self._output = title, ink, Output()
        self._assets = Assets(self._output, base_url, ink)
        self._sheets = count(1)

    def export(
        self, file: str, stacks: Sequence[Pieces], table: Table, faces: Mapping[tuple[str, str], Face]
    ) -> Output:
        """`faces` are those of the dice."""
        blocks = [block for heap, stack in _heaps(stacks, table) for block in self._blocks(heap, stack)]
        states, bagged = place([*blocks, *(block for dice in table.dice for block in self._dice(dice, faces))])
        if names := list(dict.fromkeys(filter(None, bagged))):
            self._output.notes.append(f"The table has no room to lay out {listed(names)}, so look in the bags.")
        numbers = count(1)
        save = {
            "SaveName": objects.as_text(self._title),
            "GameMode": objects.as_text(self._title),
            **dict.fromkeys(("Date", "VersionNumber", "Note", "Rules", "XmlUI", "LuaScript", "LuaScriptState"), ""),
            "Gravity": 0.5,
            "PlayArea": 0.5,
            "Table": "Table_Custom",
            "TableURL": self._assets.url(self._assets.felt()),
            "Sky": "Sky_Museum",
            "TabStates": {},
            "ObjectStates": [_identified(state, numbers) for state in (*states, *objects.hands(table.seats))],
        }
        self._output.documents[file] = (json.dumps(save, indent=1) + "\n").encode()
        self._output.documents[_READ_ME.name] = _READ_ME.read_text("utf-8").encode()
        return self._output

    def _blocks(self, heap: Heap, stack: Pieces) -> Iterator[Block]:
        name = heap.name or stack.title
        if stack.book:
            file = self._assets.document(stack.kind, faces_pdf(stack, stack.book.pages, self._title, self._ink))
            self._output.list_book(stack, stack.book, file=file)
            yield Block(name, heap.zone, [objects.book(name, self._assets.url(file))])
            return
        for pieces in by_cut(stack.pieces).values():
            if heap.form in ("deck", "open-deck", "tile-stack"):
                cards = list(self._cards(pieces, rounded=heap.form != "tile-stack"))
                # A lone card with no back, such as a board, has nothing to hide.
                face_down = heap.form == "deck" and (len(cards) > 1 or pieces[0].back is not None)
                yield Block(name, heap.zone, [objects.deck(name, cards, face_down=face_down)])
                continue
            copies = [[self._single(piece, heap)] * piece.count * heap.sets for piece in pieces]
            if heap.form == "supply":
                bags = [
                    objects.bag(_name(p), rest) if rest else None for p, (_, *rest) in zip(pieces, copies, strict=True)
                ]
                yield Block(name, heap.zone, [*bags, *(each[0] for each in copies)], rows=2)
            else:
                yield Block(name, heap.zone, [thing for each in copies for thing in each], heap.rows)

    def _cards(self, pieces: Sequence[Piece], *, rounded: bool) -> Iterator[Thing]:
        assets, kind = self._assets, pieces[0].kind
        for first in range(0, len(pieces), sheet_holds()):
            held, number = pieces[first : first + sheet_holds()], next(self._sheets)
            backs = list(map(back_of, held))
            unique = len({back.digest for back in backs}) > 1
            front = assets.sheet(kind, list(map(front_of, held)), backs[0])
            back = assets.sheet(f"{kind}-backs", backs, backs[0]) if unique else assets.face(f"{kind}-back", backs[0])
            columns, rows = grid_for(len(held), held[0].size)
            entry = {
                "FaceURL": assets.url(front),
                "BackURL": assets.url(back),
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": True,
                "UniqueBack": unique,
                "Type": objects.card_type(front_of(held[0]).shape, rounded=rounded),
            }
            for slot, piece in enumerate(held):
                self._output.list_piece(piece, front=front, back=back, slot=slot)
                yield from [objects.card(_name(piece), piece.size, number, slot, entry)] * piece.count

    def _single(self, piece: Piece, heap: Heap) -> Thing:
        """One with no back shows its front on both sides."""
        assets = self._assets
        front = assets.face(f"{piece.kind}-{piece.id}", front_of(piece), heap.window)
        back = assets.face(f"{piece.kind}-back", piece.back) if piece.back and heap.form != "figures" else None
        self._output.list_piece(piece, front=front, back=back)
        if heap.form == "figures":
            return objects.figure(_name(piece), assets.url(front))
        urls = assets.url(front), assets.url(back or front)
        return objects.tile(
            _name(piece),
            piece.size,
            *urls,
            locked=heap.form == "fixed",
            stackable=heap.form == "supply",
            shape=front_of(piece).shape,
        )

    def _dice(self, dice: Dice, faces: Mapping[tuple[str, str], Face]) -> Iterator[Block]:
        if dice.sides not in figures()["tts"]["dice"]:
            self._output.notes.append(
                f"The simulator has no d{dice.sides}: roll a larger die until it shows 1 to {dice.sides}."
            )
            return
        image = None
        if dice.faces and dice.sides == 6:
            image = self._assets.url(self._assets.die("die", [faces[face] for face in dice.faces]))
        elif dice.faces:
            self._output.notes.append(f"Only a d6 can show pictures, so each {dice.name} is a plain d{dice.sides}.")
        yield Block(
            dice.name, "middle", [objects.die(dice.name, dice.sides, image)] * dice.number, 1 + (dice.number > 3)
        )


def _name(piece: Piece) -> str:
    return str(piece.fields.get("name", piece.id))


def _heaps(stacks: Sequence[Pieces], table: Table) -> Iterator[tuple[Heap, Pieces]]:
    """In the game's order. What it does not mention still reaches the table."""
    left = {stack.kind: stack for stack in stacks}
    usual = [Heap(stack.kind, "deck") for stack in stacks]
    for heap in (*table.heaps, *usual):
        if (stack := left.get(heap.kind)) and stack.book:
            yield heap, left.pop(heap.kind)
        elif stack:
            yield heap, stack._replace(pieces=list(filter(heap.takes, stack.pieces)))
            left[heap.kind] = stack._replace(pieces=[piece for piece in stack.pieces if not heap.takes(piece)])


def _identified(state: Json, numbers: Iterator[int]) -> Json:
    state = {**state, "GUID": f"{next(numbers) * _SCATTER % 16**6:06x}"}
    if "ContainedObjects" in state:
        state["ContainedObjects"] = [_identified(each, numbers) for each in state["ContainedObjects"]]
    return state
