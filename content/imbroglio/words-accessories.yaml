# The words on player cards, hero sheets, tokens, reference cards and the quick start. words.yaml says how phrases work.
words:
  kinds:
    hero-sheets: Hero sheets
    player-cards: Player cards
    tokens: Tokens and pieces
    counters: Counters and markers
    reference-cards: Reference cards
    stickers: Dice stickers
    quick-start: How to play

  table:
    player: Hero {n}
    player_card: Player card
    your_turn: "**Move,** then **act**. Or act, then move."
    down: When you are down, flip this card.
    token: Colour token {letter}
    piece: Monster {letter}
    party: Party
    faces: {attack: Attack, defend: Defend, blank: Blank}

  counters:
    life: Life {n}
    armor: Armor
    used-encounter: Used this encounter
    used-game: Used this game
    used: used
    boost: +{n}
    round: Round
    taunt: Taunt
    slow: Slow {n}

  hero_sheet:
    name: Hero
    points: "**Spend {n} points.** The dark pips are yours already. For each pip that you fill, cross off a coin. Write each total in its hexagon."
    abilities: {one: "**Pick {n} ability card** whose prerequisites you meet.", other: "**Pick {n} ability cards** whose prerequisites you meet."}
    piece: "**Take** a player card and the piece with its numeral."
    track: "**Put a life counter** on your life score, and circle it."
    treasure: Treasure
    uses: {melee: next to you, ranged: in sight, magic: in sight, defense: against blows, will: against magic, speed: steps a turn, life: until you drop}

  reference_cards:
    monsters:
      title: A monster’s turn
      agree: "Yes"
      deny: "No"
      threat: "**Several heroes would do?** Each rolls a d{die} for threat, and the highest is the target. Roll ties again. Taunts and slows override all this."
      melee:
        near: Is a hero next to it?
        attack: It **attacks** that hero.
        charge: It **moves** up to its speed toward the nearest hero, and **attacks** if it arrives.
      distant:
        near: Is a hero next to it, and can it get clear of them all with one still in sight?
        flee: It **flees** as far as it can. That is its whole turn.
        sees: Can it see a hero?
        attack: It stays, and **attacks** one.
        seek: It **moves** toward the nearest until it sees one, then **attacks**.
    attacks:
      title: Attacks and dice
      dice: Read an ordinary die as a combat die
      chances: The chance of any damage, by dice rolled
      lines:
        roll: "**1. The attacker** rolls its score in dice, and counts {attack} attack faces."
        defend: "**2. The target** rolls **defense**, or **will** against magic, and counts {defend} defend faces."
        damage: "**3. Damage** is {attack} minus {defend}, if that is above 0."
        armor: "**4.** One {armor} **armor** counter absorbs all of it. With no armor, the target loses that much {life} life."
    markers:
      title: Effects and markers
      rounds: Rounds
      rounds_how: When a fight lasts a set number
      lines:
        used-encounter: "**Once an encounter.** Cover the action until the fight ends."
        used-game: "**Once a game.** Cover the action until the quest ends."
        boost: "**Boost.** Lay it by the score for this fight. Only the largest counts."
        taunt: "**Taunt.** The monster treats you as the only hero, and does not flee."
        slow: "**Slow.** The monster has that much less speed."
        push: "**Push.** Move it straight away from you until something stops it."
      turns: A taunt or slow goes on the monster’s card, with its turns left as the pips on top. Turn it down after each of the monster’s turns.

  quick_start:
    lead: You explore a dungeon of tiles together, and win or lose together. There is no game master.
    before:
      title: Before you start
      lines:
        need: "**Find** scissors, a pencil, a handful of ordinary dice, and small coins of two sorts: one for **life** and one for **armor**."
        cut: "**Cut out** the last pages along their lines. Fold each tall piece in half into a tent, with its feet tucked under."
        heroes: "**Each take a hero:** the sheet, the player card and the piece. Put a coin on your life track, at *start*."
        quest: "**Read** the quest’s first page aloud, and follow its set-up. Keep its page of events face down until a tile with a sign turns up."
    exploring:
      title: Exploring
      lines:
        start: Stand the **party piece** on the main room, with a face-down tile at each of its doors. Then, over and over, decide together.
        flip: "**1. Pick a door** with a face-down tile behind it, in any explored room. Flip the tile, turn it any way that joins a door to yours, and move in."
        deal: "**2. Deal** a face-down tile to each of its other doors that has nothing behind it, while the stack lasts. A door against a wall is shut."
        plain: "**3.** {plain} **No sign:** roll for an encounter, as the quest says."
        timed: "{timed} **Hourglass:** read the quest’s next timed event, if there is one."
        random: "{moon} **Symbol:** read the quest’s entry for it."
        back: Walking back is free, and triggers nothing. An event happens once. One that has to wait can be done later, by walking back to it.
        end: "**You win** when an event says so. **You lose** when an event says so, when every hero is down, or when nothing is left to explore or to do."
    starting:
      title: Starting a fight
      lines:
        draw: "**1. Draw monsters.** Shuffle their deck, and flip cards until their challenge (top right) adds up to **{challenge_per_player} for each hero**, or more. An event may name its monsters instead."
        order: "**2. Turn order.** Shuffle them with the player cards, and lay a row. Turns go left to right, round after round, until one side is gone."
        counters: "**3. Equip each monster** with its life and armor in coins, and a lettered token. Its piece has the same letter."
        place: "**4. Roll** each monster’s starting spot, as the board says. Then heroes stand where they like in the red zone."
    turn:
      title: Your turn
      lines:
        order: "**Move and then act,** or **act and then move**. You may skip either."
        move: "**Move** up to your speed in steps, diagonals included, never into a figure or an obstacle. You may pass an obstacle’s corner."
        act: "**Act** with one action on your sheet, or a plain melee attack on a monster next to you. Actions are only for fights."
        often: "{once-turn} Every turn. {once-encounter} Once an encounter, and {once-game} once a game: cover these with a coin when you use them."
        sight: "**Sight** runs from centre to centre, at any range. Only obstacles block it."
    effects:
      title: Effects
      lines:
        several: An action on several targets rolls afresh for each. Its later effects happen even without damage. Note the lasting ones in pencil.
        taunt: "**Taunt.** For that many of its turns, the monster treats you as the only hero, and does not flee."
        slow: "**Slow.** It has that much less speed, for that many of its turns. A new slow or taunt replaces the last."
        push: "**Push.** Move it straight away from you until something stops it."
        kill: "**Kills.** Any damage kills, unless armor absorbs it."
        boost: "**This fight.** Of several boosts to a score, only the largest counts."
        heal: "**Heal.** Never past your life score, and never a hero who is down."
    wounds:
      title: Falling, and after the fight
      lines:
        dead: A monster with no life dies. Flip its card and lift its piece.
        down: A hero with no life is **down**, and leaves the board. If the party wins or escapes, they get up with {recovery_life} life.
        after: Wounds carry over. Uncover your {once-encounter} actions, end all boosts, and put drawn monsters back in the deck.
        treasure: "Write **treasure** on your sheet. If it raises your life score, you also regain that much."
      rest: "After a win, each hero still standing regains {rest_life} life."

  example:
    start: The monsters’ spots are rolled, and the heroes pick theirs.
    start_title: To start
    threat: "Threat: {rolls}."
    threat_roll: "{who} rolls {n}"
    moves: Moves.
    flees: Flees, and that is all.
    pushed: Pushes {who}.
    use: Uses *{action}*.
    attack: "Rolls {score} against {who}’s {guard}:"
    hurt: "**{n} damage.**"
    absorbed: "**armor absorbs it.**"
    unhurt: "**no damage.**"
    death: It dies.
    down: "{who} is down."
    taunt: Taunts {who}.
    slow: Slows it.
    heal: Heals {who}.
    boost: Boosts {who}.
