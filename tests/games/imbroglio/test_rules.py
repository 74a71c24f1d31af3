"""What authors ask for, played on scripted dice. The pages are those of tests/examples/heist.yaml."""

import json
from dataclasses import replace
from functools import cache

import pytest

import generator
from generator.engine.dice import ScriptedDice, SeededDice
from generator.engine.play import Log, RandomPlayer
from generator.games.evening import Party
from generator.games.imbroglio.dungeon.band import Answer
from generator.games.imbroglio.dungeon.expedition import Expedition, TakeUp, WalkBack
from generator.games.imbroglio.dungeon.floor import STEPS, Door
from generator.games.imbroglio.dungeon.party import SensibleParty, sensible_party
from generator.games.imbroglio.dungeon.referee import Referee
from generator.games.imbroglio.dungeon.setup import muster, usual_party
from generator.games.imbroglio.dungeon.story import Storyteller, plain
from generator.games.imbroglio.dungeon.trials import CampaignTrial
from generator.games.imbroglio.fight.referee import Power
from generator.games.imbroglio.fight.state import Fight
from generator.games.imbroglio.quest.campaign import campaigns_of
from generator.games.imbroglio.quest.effect_base import Holding
from generator.games.imbroglio.table.evening import evening
from generator.games.imbroglio.views.quests import monster_view, quest_view
from generator.read.phrases import Wording
from tests.games.imbroglio.dungeons import begin, event, firing, go, march, settle_fights, trial_of
from tests.games.imbroglio.skirmish import BLANK, HIT, act, action, arena_of, blows, fighter, wait
from tests.support import EXAMPLES, codes, monster, write

HEIST = EXAMPLES / "heist.yaml"
GEM = {"treasure": {"name": "the Gem", "magic": 2}}
ALARM = {"add": {"alarm": 1}}
STRIKE, SHOOT = action({"attack": {"score": "melee"}}), action({"attack": {"score": "ranged"}}, name="Shoot")
STILL = {"attack": 0, "defense": 0, "will": 0, "speed": 0, "boss": True}


@cache
def heist():
    return generator.load(HEIST)[0]


def rule(when, *effects, cond=None, **more):
    return {"when": when, **({"if": cond} if cond else {}), "effects": list(effects), **more}


def foe(name="Rat", *traits, **fields):
    return monster(name, **{**STILL, "traits": list(traits), **fields})


def battle(picture, monsters, *rolls, heroes=None, rules=(), opening=(), spare=()):
    """The heroes go first, in order. `opening` gives the first of them treasure, or brings an ally."""
    names = [each["name"] for each in monsters]
    content = {"monsters": list({each["name"]: each for each in (*monsters, *spare)}.values())}
    state = firing({"fight": names}, *opening, content=content, rules=list(rules))
    state.heroes, state.dice = heroes or [fighter(STRIKE, SHOOT)], ScriptedDice([*range(1, len(names) + 1), *rolls])
    for item in state.setup.random["moon"].effects[1:]:
        state.gain(Holding(item, item.hero() if item.name == "ally" else state.heroes[0]))
    party = [*state.heroes, *state.allies]
    fight = Fight(
        arena_of(picture), party, list(map(state.monster, names)), state.dice, None, state.log, Referee(state)
    )
    for _ in party:
        fight.apply(fight.legal_actions()[0])
    return state, fight


def cards(fight):
    return [(each.card, each.life) for each in fight.monsters]


def test_an_alarm_brings_guards_at_3_and_seals_the_vault_at_6(monkeypatch):
    fought = settle_fights(monkeypatch, "won")
    rules = [
        rule("room", {"add": {"alarm": 2}}),
        rule("reached", {"fight": "grave-hound"}, cond={"alarm": 3}),
        rule("reached", {"set": "sealed"}, cond={"alarm": 6}),
    ]
    state = begin(
        "start:n plain plain moon plain", random={"moon": event("win", requires={"not": "sealed"})}, rules=rules
    )
    march(state)
    assert fought == []
    march(state, 2)
    assert (fought, state.notes.flags, state.outcome) == ([(["grave-hound"], None)], {"sealed"}, None)


def test_a_long_fight_raises_the_alarm():
    state, fight = battle("H..M", [foe()], rules=[rule("round_end", ALARM, cond={"round": "3+"})])
    wait(fight, 4)
    assert state.notes.count("alarm") == 2


def test_the_gem_must_be_brought_back_through_every_room():
    rules = [rule("entrance", "win", cond={"has": "gem"}), rule("backtrack", ALARM)]
    state = begin("start:n plain plain moon plain", random={"moon": event(GEM)}, rules=rules, players=1)
    march(state, 2)
    assert state.offers == []
    march(state)
    assert isinstance(sensible_party(state), TakeUp)
    state.apply(sensible_party(state))
    assert (state.outcome.loss, state.notes.count("alarm")) == (None, 3)


def test_a_bribe_costs_the_treasure_that_the_party_misses_least():
    bribe = {"text": "Pay.", "requires": {"has": "any"}, "effects": [{"drop": "any"}]}
    sword, trinket = {"treasure": {"name": "Sword", "defense": 2}}, {"treasure": {"name": "Spoon"}}
    state = firing(sword, trinket, {"choice": [bribe, {"text": "Fight.", "effects": [{"damage": 3}]}]}, players=1)
    march(state)
    for expected in (Answer(0), Answer(1)):
        assert sensible_party(state) == expected
        state.apply(expected)
    assert [each.item.title for each in state.holdings] == ["Sword"]


def test_a_lost_treasure_takes_its_scores_with_it():
    state = firing({"treasure": {"name": "Anvil", "melee": 2, "speed": -20}}, {"drop": "anvil"}, players=1)
    before = dict(state.heroes[0].scores)
    march(state)
    assert (state.heroes[0].scores, state.notes.flags) == (before, set())


@pytest.mark.parametrize(("result", "flags"), [("lost", {"captured"}), ("won", {"free", "after"})])
def test_a_lost_fight_may_mean_capture(result, flags, monkeypatch):
    settle_fights(monkeypatch, result)
    terms = {"monsters": "grave-hound", "won": [{"set": "free"}], "lost": [{"set": "captured"}]}
    state = firing({"fight": terms}, {"set": "after"})
    march(state)
    assert (state.notes.flags, state.outcome, state.heroes[0].life == 1) == (flags, None, result == "lost")


def test_a_party_that_is_spared_may_come_back_to_the_fight(monkeypatch):
    settle_fights(monkeypatch, "lost")
    state = firing(ALARM, {"fight": "grave-hound"}, "win", rules=[rule("fight_lost", {"set": "captured"}, uses=1)])
    march(state)
    assert (state.outcome, state.notes.flags) == (None, {"captured"})
    settle_fights(monkeypatch, "won")
    state.apply(WalkBack(*state.ready))
    assert (state.outcome.loss, state.notes.count("alarm")) == (None, 1)


@pytest.mark.parametrize(("looks_at", "seen"), [(0, "skull"), (1, "sun")])
def test_a_party_that_has_looked_at_a_tile_takes_it_or_shuns_it(looks_at, seen):
    opening = event({"peek": 1})
    state = begin("start:ne skull sun plain plain", random={"skull": event("lose")}, opening=opening)
    state.apply(Answer(looks_at))
    assert ([tile.symbol for tile in state.floor.seen.values()], sensible_party(state)) == ([seen], Door(0, 1))


GOOSE = {"ally": {"name": "Goose", "life": 2, "defense": 0, "lure": True, "traits": [rule("falls", "lose")]}}


def test_monsters_prefer_the_goose_and_it_must_survive():
    state, fight = battle("H.H .M.", [foe(attack=1)], HIT, HIT, opening=[GOOSE])
    wait(fight, 2)
    assert (blows(fight), fight.heroes[1].life, fight.outcome) == ([("Rat A", "Goose")], 1, None)
    wait(fight, 2)
    assert (fight.outcome, state.verdict) == ("ended", False)


def test_the_party_keeps_its_goose_out_of_reach():
    _, fight = battle("..HH.M", [foe(speed=1)], opening=[GOOSE], heroes=[fighter(speed=0)])
    fight.heroes[0].square, fight.heroes[1].square = 3, 2
    wait(fight)
    assert fight.board.name(SensibleParty()(fight)) == "a1"


def test_rivals_race_along_a_track_or_through_the_stack():
    rules = [rule("room", {"add": {"rivals": 1}}, cond={"roll": "4+"}), rule("reached", "lose", cond={"rivals": 2})]
    state = begin("start:n plain plain plain plain", rolls=[4, 3, 6], rules=rules)
    march(state, 3)
    assert state.outcome.loss == "rule"
    state = begin(
        "start:n plain plain timed plain sun plain", [event()], rules=[rule("room", {"rivals": {"sun": ["lose"]}})]
    )
    march(state)
    assert (state.outcome, state.floor.in_stack) == (None, 4)
    march(state)
    assert state.outcome.loss == "rule"


def test_a_boss_changes_and_calls_for_help_at_half_life():
    turn = rule("wounded", {"become": "wolf"}, {"summon": ["imp", "imp"]}, cond={"life": "half"}, uses=1)
    spare = [foe("Wolf", life=9), foe("Imp", count=2, life=1)]
    _, fight = battle("HM .M .M", [foe("Count", turn, life=4)], HIT, HIT, 2, 3, spare=spare)
    act(fight)
    assert cards(fight) == [("count", 3)]
    wait(fight)
    act(fight)
    assert (cards(fight), len(fight.order)) == ([("wolf", 2), ("imp", 1), ("imp", 1)], 4)


def test_a_monster_splits_while_there_are_cards():
    jelly = foe("Jelly", rule("falls", {"summon": ["drop", "drop"], "to": "self"}), life=1, count=2)
    _, fight = battle("M.. H.. M..", [jelly, jelly], HIT, HIT, spare=[foe("Drop", count=3, life=1)])
    act(fight)
    wait(fight)
    act(fight)
    assert (cards(fight), fight.outcome) == ([("drop", 1)] * 3, None)


@pytest.mark.parametrize(("blow", "kept"), [(HIT, True), (BLANK, False)])
def test_a_thief_flees_with_treasure_unless_it_is_killed_first(blow, kept):
    thief = foe("Magpie", rule("wounds", {"steal": "any"}), rule("turn", "flee", cond={"loot": True}), attack=1, life=1)
    state, fight = battle("HM", [thief], HIT, blow, opening=[GEM])
    wait(fight)
    assert (state.holdings, fight.heroes[0].scores["magic"]) == ([], 1)
    act(fight)
    wait(fight, not kept)
    assert (fight.outcome, bool(state.holdings), state.heroes[0].scores["magic"]) == ("won", kept, 1 + 2 * kept)


def test_arrows_are_reflected_so_an_archer_draws_a_sword():
    knight = foe("Knight", rule("attacked", "reflect", cond={"with": "ranged"}))
    _, fight = battle("HM", [knight], HIT, HIT, BLANK, heroes=[fighter(STRIKE, SHOOT, ranged=3)])
    assert SensibleParty()(fight).action.name == "Feat"
    act(fight, "Shoot")
    assert (fight.heroes[0].life, cards(fight)) == (4, [("knight", 2)])


def test_a_healer_spends_its_turn_only_on_the_hurt_and_is_killed_first():
    healer = foe("Leech", rule("action", {"heal": 2, "to": "weakest"}))
    _, fight = battle("MHM", [foe(), healer], HIT)
    assert SensibleParty()(fight).targets[0].card == "leech"
    act(fight)
    wait(fight, 2)
    assert (cards(fight), blows(fight).count(("Leech B", "Ann"))) == ([("rat", 2), ("leech", 2)], 1)


def test_poison_bites_for_its_turns():
    _, fight = battle("HM", [foe("Adder", rule("wounds", {"poison": 2}), attack=1)], HIT, BLANK, BLANK)
    lives = []
    for _ in range(3):
        wait(fight)
        lives.append(fight.heroes[0].life)
    assert lives == [4, 3, 3]


@pytest.mark.parametrize(
    ("traits", "rolls", "hero", "rat"),
    [
        ([rule("attacked", "block", cond={"not": {"with": "magic"}})], [HIT, HIT], 6, 4),
        ([rule("attacked", {"block": 1})], [HIT, HIT], 6, 3),
        ([rule("attacked", {"dice": -1})], [HIT], 6, 3),
        ([rule("turn", {"heal": 1})], [HIT, HIT], 6, 3),
        ([rule("turn", {"damage": 1, "to": "near"})], [BLANK, BLANK], 5, 4),
        ([rule("missed", {"attack": {"dice": 1}})], [BLANK, BLANK, HIT], 5, 4),
        ([rule("wounded", {"boost": {"score": "attack", "by": 1}}), rule("wounds", "drain")], [HIT, HIT, HIT], 5, 3),
        ([rule("wounded", {"damage": 9, "to": "self"}), rule("falls", {"revive": 1}, uses=1)], [HIT, HIT], 6, 1),
        (
            [rule("turn", {"test": {"score": "melee", "needs": 1, "fail": [{"damage": 2}]}, "to": "near"})],
            [1] * 4,
            4,
            4,
        ),
    ],
)
def test_other_traits(traits, rolls, hero, rat):
    state, fight = battle("HM", [foe("Rat", *traits, life=4)], *rolls, heroes=[fighter(STRIKE, melee=2)])
    act(fight)
    wait(fight)
    assert (fight.heroes[0].life, cards(fight), list(state.dice.left)) == (hero, [("rat", rat)], [])


def test_an_ambush_costs_the_heroes_their_first_turn():
    _, fight = battle("HM", [foe()], rules=[rule("fight_start", {"stun": 1})])
    assert (fight.round, blows(fight)) == (2, [("Rat A", "Ann")])


def test_the_rest_run_when_their_leader_falls():
    _, fight = battle("MHM", [foe("Chief", rule("falls", {"flee": "others"}), life=1), foe()], HIT)
    act(fight)
    assert fight.outcome == "won"


@pytest.mark.parametrize(("life", "drinks"), [(6, False), (1, True)])
def test_a_potion_is_drunk_when_it_is_needed(life, drinks):
    potion = {"treasure": {"name": "Tonic", "powers": [rule("action", {"heal": 4}, {"drop": "Tonic"})]}}
    state, fight = battle("HM", [foe()], BLANK, heroes=[fighter(STRIKE, left=life)], opening=[potion])
    chosen = SensibleParty()(fight)
    assert isinstance(chosen, Power) == drinks
    fight.apply(chosen)
    assert (fight.heroes[0].life, len(state.holdings)) == ((5, 0) if drinks else (6, 1))


def test_the_player_is_asked_in_the_middle_of_a_fight():
    options = [{"text": "Stay."}, {"text": "Run.", "effects": ["flee"]}]
    state = firing(
        {"fight": {"monsters": "grave-hound", "rules": [rule("fight_start", {"choice": options})], "escaped": [ALARM]}}
    )
    state.dice, state.player = SeededDice(1), lambda game: game.legal_actions()[-1 if game is state else 0]
    march(state)
    assert state.notes.count("alarm") == 1


def test_a_table_a_test_for_each_hero_and_a_hastened_clock():
    each = {"test": {"score": "will", "needs": 1, "fail": [{"damage": 2}]}, "to": "heroes"}
    state = begin(
        "start:n moon timed",
        [event(ALARM)],
        {"moon": event("tick", {"table": {"1-2": ["lose"], "6": [each]}})},
        [6, HIT, 1],
    )
    for hero in state.heroes:
        hero.scores["will"], hero.life = 1, 5
    march(state)
    assert ([hero.life for hero in state.heroes], state.notes.count("alarm")) == ([5, 3], 1)


def test_a_rule_that_the_party_chooses_is_offered_once_in_each_room():
    state = begin("start:n plain plain", rules=[rule("chosen", {"heal": 1})])
    state.apply(TakeUp(*state.offers))
    assert state.offers == []
    go(state, "n")
    assert (len(state.offers), sensible_party(state)) == (1, Door(STEPS[0], 0))


def test_rules_that_set_each_other_off_for_ever_end_the_game():
    rules = [rule("reached", {"clear": a}, {"set": b}, cond=a) for a, b in ("ab", "ba")]
    assert begin("start:n", opening=event({"set": "a"}), rules=rules).outcome.loss == "stalemate"


def test_an_endless_chain_is_called_off_although_it_brings_new_figures():
    rules = [rule("wounded", {"summon": "rat", "to": "self"}, {"damage": 2, "to": "rat"})]
    _, fight = battle("HM.......... " + "............ " * 9, [foe(life=3, count=4)], HIT, rules=rules)
    act(fight)
    assert fight.outcome == "stalled"


def bribing(game, others=SensibleParty()):  # noqa: B008
    return Answer(0) if getattr(game, "question", None) else others(game)


def test_loot_and_a_choice_carry_over_and_the_rest_does_not():
    pack = heist()
    trial = CampaignTrial.of(campaigns_of(pack)[-1], pack, usual_party(pack, 3)).last
    trial = replace(trial, player=lambda _: bribing)
    for seed in range(20):
        ending, carried = trial.played(trial.earlier[0], SeededDice(seed), None, None)
        if not ending.loss and "clerk" in carried.notes.flags:
            break
    state = Expedition(trial.setup, muster(trial.party), SeededDice(1), SensibleParty(), None, carried)
    (gem,) = [each for each in state.holdings if each.item.title == "the Gem"]
    magic = trial.party[state.heroes.index(gem.hero)].scores["magic"]
    assert ("clerk" in state.notes.flags, state.notes.count("alarm"), gem.hero.scores["magic"]) == (True, 0, magic + 1)


def test_a_campaign_is_simulated_whole(run):
    ask = ("simulate", "campaign", "the-long-withdrawal", "--pack", HEIST, "--games", 25, "--json", "--players", 2)
    figures = json.loads(run(*ask).stdout)
    first, second, third = figures["quests"].values()
    assert (second["games"], figures["win_rate"]) == pytest.approx(
        (25 * first["win_rate"], third["games"] * third["win_rate"] / 25)
    )


@pytest.mark.parametrize("name", ["the-vault", "the-goose-road", "the-reckoning"])
def test_any_player_can_be_passed_in_and_the_game_is_told(name):
    trial, log = replace(trial_of(heist(), 2, name), player=RandomPlayer), Log()
    for seed in range(10):
        trial(SeededDice(seed), log)
    lines = list(Storyteller(heist()).tell(log.events))
    assert sum(line.startswith("The quest is") for line in lines) == 10
    assert not any("{" in line for line in lines)


@pytest.mark.parametrize(
    "said",
    [
        "As each round of a fight ends, if it is round 3+: Add 1 mark for alarm.",
        "When you choose to walk back to the main room, if the party has the Gem: You win the quest.",
        "Between rooms, when you choose (up to 2 times): Look at 2 face-down tiles",
        "Bribe him. (Only if the party has any treasure.) Give up one treasure of your choice",
        "If every hero goes down, the quest is not lost. Each gets up with 1 life, and: You wake in a cell.",
        "The Goose joins the party as an ally, with life X, defense 3, will 3 and speed 4.",
        "The race. As you enter each new room, if you roll 4+ on a d6: Add 1 mark for rivals.",
        "if it has half life or less (once a fight): He drops the smile. It becomes The Creditor",
        "Splits. When it falls to 0 life: Add 2 × Droplet next to it",
        "It steals the newest treasure from the target.",
        "if it is a ranged attack: Roll it as usual, but the attacker takes the damage.",
        "The other monster that has lost most life regains 2 life.",
        "The target is poisoned, and loses 1 life as each of their next 2 turns starts.",
    ],
)
def test_it_is_worded(said):
    assert said in heist_text()


@cache
def heist_text():
    pack, wording = heist(), Wording(heist())
    texts = [monster_view(each, pack, wording)["traits"] for each in pack.records["monsters"].values()]
    for view in (quest_view(each, pack, wording) for each in pack.records["quests"].values() if each in pack.own):
        groups = [
            view["standing"]["paragraphs"],
            *(each.paragraphs for each in (view["opening"], *view["random_events"]) if each),
        ]
        texts += [line.text for group in groups for lines in group for line in lines]
    return plain(" ".join(texts).replace("\\_", " "))


def test_tonights_game_has_what_rules_bring():
    pack = heist()

    def printed(**choices):
        return {each.id: each.count for each in evening(pack, Wording(pack), Party(2, choices)).records}

    last, road = printed(quest="the-reckoning"), printed(quest="the-goose-road")
    assert [last.get(each) for each in ("the-creditor", "vault-guard", "droplet", "the-long-withdrawal")] == [
        1,
        4,
        4,
        1,
    ]
    assert {"ally-the-goose-road-goose", "ally-the-goose-road-goose-piece", "treasure-the-vault-spyglass"} < set(road)
    assert (road["poison"], "vault-guard" in road) == (3, False)
    assert set(printed(campaign="the-long-withdrawal")) > {*last, *road, "the-vault"}


def test_dice_are_rolled_once_for_every_target():
    state = firing({"damage": "2d4+1"}, {"heal": "d6"}, rolls=[1, 2, 3])
    lives = [hero.life for hero in state.heroes]
    march(state)
    assert [hero.life for hero in state.heroes] == [life - 1 for life in lives]
    pack = generator.load("q.yaml")[0]
    said = plain(state.setup.random["moon"].effects[0].text(pack, Wording(pack)))
    assert "loses 2d4+1 life" in said
    assert said.endswith("(For a d4, roll a d6 until it shows 4 or less.)")


def test_a_price_of_several_treasures_leaves_the_best():
    finds = [{"treasure": {"name": "Cup"}}, {"treasure": {"name": "Mail", "defense": 2}}, {"treasure": {"name": "Jug"}}]
    state = firing(*finds, {"if": {"requires": {"has": 3}, "then": [{"drop": 2}]}}, players=1)
    march(state)
    while state.question:
        state.apply(sensible_party(state))
    assert [each.item.title for each in state.holdings] == ["Mail"]


def test_a_fight_draws_a_number_of_cards_but_not_those_that_it_names(monkeypatch):
    fought, deck = settle_fights(monkeypatch, "won"), [monster("Ant"), monster("Bee")]
    march(firing({"fight": {"monsters": "ant", "draw": 1}}, content={"monsters": deck}, monsters=["ant", "bee"]))
    assert fought == [(["ant", "bee"], None)]


def test_a_summons_from_the_deck_comes_while_it_lasts_and_is_in_tonights_game():
    caller = foe("Caller", rule("round_start", {"summon": {"draw": 1}}), life=99)
    ant = monster("Ant", count=2, attack=0, speed=0, life=99)
    fight = {"fight": {"monsters": "caller", "rounds": 4}}
    state = firing(fight, content={"monsters": [caller, ant]}, monsters=["ant"])
    state.dice = SeededDice(1)
    march(state)
    assert {each["who"] for each in state.log.of("fight.move")} - {"Wren", "Brannoch"} == {"Caller A", "Ant B", "Ant C"}
    pack = generator.load("q.yaml")[0]
    printed = {each.id: each.count for each in evening(pack, Wording(pack), Party(2, {"quest": "errand"})).records}
    assert printed["ant"] == 2
    assert quest_view(pack.find("quests", "errand"), pack, Wording(pack))["draws"]


@pytest.mark.parametrize(("prey", "victim"), [("richest", "Ann"), ("frailest", "Bo")])
def test_a_monster_picks_its_prey(prey, victim):
    heroes = [replace(fighter(STRIKE), name=name) for name in ("Ann", "Bo")]
    heroes[1].life = 1
    magpie = foe("Magpie", rule("turn", {"chase": prey}), speed=9)
    state, fight = battle("H.H\n...\n..M", [magpie], *[BLANK] * 9, heroes=heroes, opening=[GEM])
    wait(fight, 2)
    assert state.log.of("fight.attack")[0]["target"] == victim


def test_a_monster_that_retreats_is_slowed_only_for_a_time():
    _, fight = battle("HM.......", [foe("Coward", rule("action", "retreat"), speed=3)])
    (coward,) = fight.monsters
    coward.slowed_by, coward.slowed_turns = 2, 1
    wait(fight, 2)
    assert (coward.square, coward.has_attacked) == (5, False)


def test_a_bomb_hurts_both_sides():
    bomb = foe("Bomb", rule("falls", {"damage": 2, "to": "around"}))
    _, fight = battle("HMM.M", [bomb, foe(life=5), foe("Far", life=5)])
    life = fight.heroes[0].life
    fight.wound(fight.monsters[0], 99)
    assert (fight.heroes[0].life, cards(fight)) == (life - 2, [("rat", 3), ("far", 5)])


def test_the_last_of_its_kind_flees():
    wolf = foe("Wolf", rule("turn", "flee", cond={"not": {"present": "kin"}}), count=2, life=3)
    _, fight = battle("H..MMM", [wolf, wolf, foe(life=5)])
    wait(fight, 1)
    assert len(fight.monsters) == 3
    fight.wound(fight.monsters[0], 99)
    wait(fight, 1)
    assert cards(fight) == [("rat", 5)]


def test_a_monster_that_waits_for_its_own_absence_is_warned_of():
    wolf = foe("Wolf", rule("turn", "flee", cond={"not": {"present": "wolf"}}))
    assert codes(generator.check(write("wolf.yaml", {"monsters": [wolf]}))) == ["never-happens"]


@pytest.mark.parametrize(("hold", "waves"), [(False, 0), (True, 3)])
def test_a_fight_that_is_held_outlasts_its_monsters(hold, waves):
    rules = [rule("round_start", {"damage": 99, "to": "monsters"}), rule("round_end", ALARM)]
    fight = {"monsters": "grave-hound", "rounds": 3, "hold": hold, "rules": rules, "won": [{"set": "held"}]}
    state = firing({"fight": fight})
    state.dice = SeededDice(1)
    march(state)
    assert (state.notes.count("alarm"), state.notes.flags) == (waves, {"held"})
