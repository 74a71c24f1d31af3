"""Imbroglio's accessories: player cards, hero sheets, tokens, counters, reference cards and stickers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from string import ascii_uppercase
from typing import Any

from generator.games.imbroglio.fight.figures import GUARDS, SCORES
from generator.games.imbroglio.fight.odds import CombatDie, damage_odds
from generator.games.imbroglio.fight.roster import in_play, limits_of
from generator.games.imbroglio.likenesses import picture_of
from generator.games.imbroglio.quest.belongings import Ally, Belonging, Treasure
from generator.games.imbroglio.quest.model import Quest, quests_of
from generator.games.imbroglio.quest.notes import key_of
from generator.games.imbroglio.quest.whom import capitalised
from generator.games.imbroglio.table import quantities
from generator.games.imbroglio.views.effects import rules_text
from generator.games.imbroglio.views.figures import Lettering
from generator.games.imbroglio.views.panels import on_cards
from generator.games.imbroglio.views.passages import panels_of
from generator.read.model import Pack, Record
from generator.read.phrases import Wording
from generator.typeset.accessories import Accessories, Made
from generator.typeset.expressions import Scope

_STAND_UPS, _MARKERS, _QUEST_CARDS = "stand-ups", "markers", "quest-cards"
_ATTACK_DICE, _GUARD_DICE = range(2, 9), range(1, 5)
_CREATURES, CREATURE = "creatures", "creature-"
"""The layout of a monster's picture, and how its id starts."""


def combat_faces(pack: Pack) -> tuple[str, ...]:
    """In this order an ordinary die stands in for a combat die."""
    die = pack.rules["combat_die"]
    return tuple(face for face in ("blank", "defend", "attack") for _ in range(die[face]))


def player_cards(heroes: Sequence[Record], blanks: int, pack: Pack, wording: Wording) -> Iterator[Made]:
    """P10. A hero that a player builds has a numeral."""
    for hero in heroes:
        style = max(GUARDS, key=lambda score: hero.fields[score])
        values = {"side": "hero", **picture_of(hero, pack), "sign": hero.name[0], "style": style, "blank": False}
        yield Made(f"hero-{hero.id}", hero.name, values, hero.count, sources=[hero])
    for number in range(1, blanks + 1):
        numeral = wording.sign("players", number - 1)
        values = {"side": "hero", "icon": None, "sign": numeral, "style": "gold", "blank": True}
        yield Made(f"player-{number}", wording.say(wording.words["table"]["player"], n=numeral), values)


def tokens(heroes: Sequence[Record], blanks: int, colors: int, pack: Pack, wording: Wording) -> Iterator[Made]:
    """P11 and H6: a token and a stand-up piece in each colour. And a piece for each hero, and for the party."""
    words = wording.words["table"]
    for number, letter in enumerate(ascii_uppercase[:colors]):
        sign = wording.sign("monsters", number)
        values = {"side": "monster", "sign": sign, "number": number}
        yield Made(f"token-{letter.lower()}", wording.say(words["token"], letter=sign), values)
        yield Made(f"monster-{letter.lower()}", wording.say(words["piece"], letter=sign), values, layout=_STAND_UPS)
    yield from (each._replace(layout=_STAND_UPS) for each in player_cards(heroes, blanks, pack, wording))
    yield Made("party", words["party"], {"side": "party"}, layout=_STAND_UPS)


def _quest_cards(quests: Sequence[Quest], pack: Pack, players: int | None) -> list[Made]:
    """A card for each ally, to shuffle into the turn order, and for each treasure that has powers."""
    made: dict[str, Made] = {}
    for quest in quests:
        wording = Lettering(pack, range(players, players + 1) if players else quest.players.faces)
        for item in quest.belongings:
            if isinstance(item, Ally) or item.rules:
                values = _quest_card(item, pack, wording)
                title = capitalised(wording.name(item.title))
                # Two of one name need two cards only if they differ.
                if same := next((each for each in made.values() if (each.name, each.values) == (title, values)), None):
                    made[same.id] = same._replace(sources=[*same.sources, quest.record])
                    continue
                name = f"{item.name}-{quest.record.id}-{key_of(item.title)}"
                name += f"-{len(made)}" if name in made else ""
                made[name] = Made(name, title, values, 1, _QUEST_CARDS, [quest.record])
    return list(made.values())


def _quest_card(item: Belonging, pack: Pack, wording: Lettering) -> dict[str, Any]:
    ally, lines = item if isinstance(item, Ally) else None, []
    if isinstance(item, Treasure) and item.changes:
        lines.append(wording.say(wording.words["quest_cards"]["changes"], changes=item.changes_text(wording)))
    if ally and ally.lure:
        lines.append(wording.say(wording.words["effects"]["lure"]))
    return {
        "side": "hero" if ally else "treasure",
        "icon": item.value.get("icon"),
        "sign": key_of(item.title)[:1].upper(),
        "style": ally.style if ally else "gold",
        "scores": {score: wording.figure(value) for score, value in ally.scores.items()} if ally else None,
        "text": "\n".join(filter(None, [*lines, rules_text(item.rules, pack, wording)])),
        "figures": wording.table(),
    }


def event_cards(quests: Iterable[Quest], pack: Pack, wording: Wording) -> Iterator[Made]:
    """One for each event and each passage, so that nothing is seen before its time."""
    for quest in quests:
        record = quest.record
        about = {"quest": record.name, "emblem": record.fields.get("icon", "scroll-unfurled")}
        for panel in panels_of(quest, pack):
            parts = on_cards(panel)
            for number, (part, lines) in enumerate(parts, 1):
                key = f"{record.id}-{panel.symbol or panel.number}" + f"-{number}" * (number > 1)
                name = wording.say(wording.words["passages"]["card"], quest=record.name, title=panel.title)
                values = {**about, "panel": part, "lines": lines, "part": number, "parts": len(parts)}
                yield Made(key, name, values, sources=[record])


def _all_event_cards(pack: Pack, wording: Wording) -> Iterator[Made]:
    return event_cards(quests_of(pack), pack, wording)


def quest_pieces(
    quests: Sequence[Quest],
    fights: Sequence[quantities.Meeting],
    pack: Pack,
    wording: Wording,
    players: int | None = None,
) -> list[Made]:
    """What these quests and fights need that a plain game does not: cards, allies' pieces, and markers."""
    cards = _quest_cards(quests, pack, players)
    allies = [each._replace(id=f"{each.id}-piece", layout=_STAND_UPS) for each in cards if each.values["scores"]]
    ruled = [each for each in fights if each.effects]
    monsters = quantities.most_monsters(ruled, pack)
    markers = quantities.rule_markers(ruled, (players or pack.rules["max_players"]) + len(allies), monsters)
    sources = [each.record for each in quests if each.every_rule]
    sources += [each for each in in_play(pack, "monsters") if "traits" in each.fields]
    made = [_counter(*key, copies, wording)._replace(sources=sources) for key, copies in markers.items() if copies]
    return [*cards, *allies, *made]


def _all_quest_pieces(pack: Pack, wording: Wording) -> list[Made]:
    quests = [each for each in quests_of(pack) if each.every_rule or each.allies]
    ruled = quests or any("traits" in each.fields for each in in_play(pack, "monsters"))
    return quest_pieces(quests, quantities.every_meeting(pack), pack, wording) if ruled else []


def _all_player_cards(pack: Pack, wording: Wording) -> Iterator[Made]:
    return player_cards(in_play(pack, "heroes"), pack.rules["max_players"], pack, wording)


def _all_tokens(pack: Pack, wording: Wording) -> Iterator[Made]:
    yield from tokens(in_play(pack, "heroes"), pack.rules["max_players"], pack.rules["token_colors"], pack, wording)
    yield from creatures(in_play(pack, "monsters"), pack)


def creatures(cards: Sequence[Record], pack: Pack) -> Iterator[Made]:
    """A picture for each card, to hang over a stand-up piece. That keeps P11's colours free for any monster."""
    for card in cards:
        values = {**picture_of(card, pack), "style": card.fields["style"], "boss": card.fields["boss"]}
        copies = min(card.count, pack.rules["token_colors"])
        yield Made(CREATURE + card.id, card.name, values, copies, _CREATURES, [card])


def _all_counters(pack: Pack, wording: Wording) -> Iterator[Made]:
    return counters(quantities.every_meeting(pack), pack.rules["max_players"], pack, wording)


def counters(
    fights: Sequence[quantities.Meeting],
    players: int,
    pack: Pack,
    wording: Wording,
    *,
    heroes: Sequence[Record] = (),
    quests: Sequence[Quest] = (),
) -> Iterator[Made]:
    """With `heroes`, for their abilities alone, and with `quests`, for those alone."""

    def most(measure: quantities.Measure) -> int:
        return quantities.most(fights, measure, pack.rules["token_colors"])

    found = (each for quest in quests or quests_of(pack) for each in quest.allies)
    allies = {(key_of(each.title), *each.scores.values()): each for each in found}.values()
    for value in (1, 2, quantities.LARGE_COUNTER):
        held = sum(quantities.life_counters(each.scores["life"])[value] for each in allies)
        # Each hero marks their own track with a small one.
        copies = most(partial(quantities.counters_worth, value)) + held + players * (value == 1)
        yield _counter("life", value, copies, wording)
    armor = most(lambda monster: monster.fields["armor"]) + sum(each.scores["armor"] for each in allies)
    yield _counter("armor", None, armor, wording)
    yield _counter("round", None, bool(quantities.most_rounds(pack, quests)), wording)
    abilities = quantities.abilities_at_table(pack, heroes)
    lasting = quantities.lasting_markers(abilities, players, quantities.most_monsters(fights, pack))
    for key in sorted(lasting, key=lambda key: (key[0] == "slow", key[1] or 0)):
        yield _counter(*key, lasting[key], wording)


def _counter(sort: str, amount: int | None, copies: int, wording: Wording) -> Made:
    phrase = "slower" if amount and amount < 0 else "any_slow" if sort == "slow" and not amount else sort
    name = wording.say(wording.words["counters"][phrase], n=amount and abs(amount))
    layout = _MARKERS if sort in ("taunt", "slow", "poison", "stun") else "counters"
    return Made(f"{sort}-{amount}" if amount else sort, name, {"sort": sort, "amount": amount}, copies, layout)


def _hero_sheets(pack: Pack, wording: Wording) -> Iterator[Made]:
    limits = tuple((score, *limits_of(score, pack)) for score in SCORES)
    values = {"limits": limits, "spare": pack.rules["hero"]["points"] - sum(low for _, low, _ in limits)}
    yield Made("hero-sheet", wording.words["kinds"]["hero-sheets"], values, pack.rules["max_players"])


def _reference_cards(pack: Pack, wording: Wording) -> Iterator[Made]:
    die = CombatDie(**pack.rules["combat_die"])
    chances = tuple(
        (guard, tuple((dice, round(100 * damage_odds(die, dice, guard).chance(bool))) for dice in _ATTACK_DICE))
        for guard in _GUARD_DICE
    )
    values: Scope = {"combat_faces": combat_faces(pack), "chances": chances, "rounds": quantities.most_rounds(pack)}
    for card, words in wording.words["reference_cards"].items():
        yield Made(card, words["title"], values)


def _stickers(pack: Pack, wording: Wording) -> Iterator[Made]:
    dice = quantities.most_dice(pack)
    for face, sides in pack.rules["combat_die"].items():
        yield Made(face, wording.words["table"]["faces"][face], {}, sides * dice)


def _quick_start(pack: Pack, wording: Wording) -> Iterator[Made]:
    yield Made("quick-start", wording.words["kinds"]["quick-start"], {"hosted": False})


PLAYER_CARDS = Accessories("player-cards", _all_player_cards)
TOKENS = Accessories("tokens", _all_tokens, [_STAND_UPS, _CREATURES])
COUNTERS = Accessories("counters", _all_counters, [_MARKERS])
QUEST_PIECES = Accessories(_QUEST_CARDS, _all_quest_pieces, [_STAND_UPS, _MARKERS, "counters"], with_sources=True)
QUICK_START = Accessories("quick-start", _quick_start, on_request=True)
EVENT_CARDS = Accessories("event-cards", _all_event_cards, on_request=True, of_records="quests")
ACCESSORIES = [
    Accessories("hero-sheets", _hero_sheets),
    PLAYER_CARDS,
    TOKENS,
    COUNTERS,
    QUEST_PIECES,
    Accessories("reference-cards", _reference_cards),
    Accessories("stickers", _stickers, on_request=True),
    QUICK_START,
    EVENT_CARDS,
]
