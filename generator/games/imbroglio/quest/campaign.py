"""Quests in order, and what goes on from each to the next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.imbroglio.quest.belongings import Belonging
from generator.games.imbroglio.quest.model import Quest
from generator.games.imbroglio.quest.notes import ALLY, TREASURE, Notes, key_of
from generator.read.model import Pack, Record


class Carry(NamedTuple):
    names: Sequence[str] = ()
    left: Sequence[str] = ()
    after_loss: bool = False

    def takes(self, flag: str) -> bool:
        if flag.startswith(TREASURE):
            return flag.removeprefix(TREASURE) not in map(key_of, self.left)
        return flag.removeprefix(ALLY) in map(key_of, self.names) if flag.startswith(ALLY) else flag in self.names

    def of(self, notes: Notes) -> Notes:
        counters = (each for each in notes.counters if each[0] in self.names)
        return Notes(frozenset(filter(self.takes, notes.flags)), frozenset(counters))


class Campaign(NamedTuple):
    record: Record
    quests: tuple[Quest, ...]
    carry: Carry

    @classmethod
    def of(cls, record: Record, pack: Pack, heroes: int | None = None) -> Campaign:
        fields = record.fields
        found = dict.fromkeys(filter(None, (pack.find("quests", each) for each in fields["quests"])))
        carry = Carry(fields.get("carry", ()), fields.get("leave", ()), fields["on_loss"] == "continue")
        return cls(record, tuple(Quest.of(each, pack, heroes) for each in found), carry)

    @property
    def sizes(self) -> range:
        """Those of party that every quest allows."""
        faces = [quest.players.faces for quest in self.quests] or [range(0)]
        return range(max(each.start for each in faces), min(each.stop for each in faces))

    def place_of(self, quest: Record) -> int:
        return [each.record.id for each in self.quests].index(quest.id)

    def brought_to(self, quest: Record) -> list[Belonging]:
        """The treasure and allies that a party may arrive with."""
        earlier = self.quests[: self.place_of(quest)]
        return [each for before in earlier for each in before.belongings if self.carry.takes(each.flag)]


def campaigns_of(pack: Pack, heroes: int | None = None) -> list[Campaign]:
    return [Campaign.of(each, pack, heroes) for each in pack.records["campaigns"].values() if each.count]


def campaign_with(quest: Record, pack: Pack, heroes: int | None = None) -> Campaign | None:
    """The first that has the quest. It goes by id, since tonight's game and a kit print copies of the record."""
    own = pack.records["quests"].get(quest.id)
    for record in pack.records["campaigns"].values():
        if record.count and own and own in (pack.find("quests", each) for each in record.fields["quests"]):
            return Campaign.of(record, pack, heroes)
    return None


def quests_before(quest: Record, pack: Pack, heroes: int | None = None) -> tuple[Quest, ...]:
    """In its campaign, if it has one."""
    campaign = campaign_with(quest, pack, heroes)
    return campaign.quests[: campaign.place_of(quest)] if campaign else ()


def inherited(quest: Quest, pack: Pack, heroes: int | None = None) -> list[Belonging]:
    campaign = campaign_with(quest.record, pack, heroes)
    return campaign.brought_to(quest.record) if campaign else []
