# Every printed label and phrase. A pack can reword any of them under its own `words`.
# `{n}` and the like are filled in; a phrase may also name a rule, as in `{challenge_per_player}`, or an icon.
words:
  title: Imbroglio
  tagline: A co-operative dungeon crawl
  credit: >-
    After an unreleased prototype by a designer whose name we do not know.
    This is an unofficial edition, with original monsters, rooms and quests.
  kinds: {monsters: Monsters, tiles: Room tiles, quests: Quest Book, rulebook: Rulebook}

  monster:
    attack: Attack
    defense: Defense
    will: Will
    speed: Speed
    life: Life
    armor: Armor
    token: Colour token
    boss: Boss
    invincible: Invincible
    back: Monster
  styles: {melee: Melee, ranged: Ranged, magic: Magic}
  habits:
    melee: Charges the nearest hero
    ranged: Keeps away and shoots
    magic: Keeps away and casts

  tile: {start: Main room, plain: Plain, timed: Timed event, random: Random event}
  symbols: {moon: Moon, star: Star, sun: Sun, skull: Skull, eye: Eye, crown: Crown}

  book:
    contents: Contents
    house: House ruling
    notes: Notes and maps
    index: Index

  figures:
    card:
      challenge: "**Challenge.** What it adds to a fight."
      counters: "**Life and armor.** Put that many counters here."
      token: "**Colour token.** It matches the monster’s piece on the board."
      style: "**Fighting style.** How it moves, and whom it attacks."
      scores: "**Scores.** Dice to attack with, dice against blows and against magic, and steps a turn."
    ability:
      requires: "**Prerequisites.** The least that your scores must be."
      turn: "{once-turn} **Every turn.** Use it as often as you like, as your one action."
      encounter: "{once-encounter} **Once an encounter.** Cover it with a marker until the fight ends."
      game: "{once-game} **Once a game.** Cover it until the quest ends."
    growing:
      start: The main room has a tile face down at each door.
      east: The party goes east, turns the tile so that the doors meet, and deals to its other doors.
      north: Next it goes north. That room’s other door meets a face-down tile, and shares it.
    folding: Fold along the dashes, and tuck the feet under. A dab of glue helps, but is not needed.
    table:
      dungeon: "**The dungeon,** with room to grow."
      stack: "**The tile stack,** face down."
      board: "**The battle board,** for fights."
      deck: "**The monster deck,** with room for a row of cards."
      supply: "**Tokens and counters,** in reach."
      hero: "**Each hero’s** sheet, player card and piece."
    steps:
      move: With a speed of {n}, the hero can reach any dotted square.
      sight: The hero can see the hound. The obstacle hides the wisp.
    attack:
      attacker: "{name} attacks with {n}"
      defender: "{name} defends with {n}"
      result: "{hits} − {blocks} = **{n} damage**"
    hero:
      name: Hero
      example: Aldith the Unready

  reference:
    title: Quick reference
    dice: "An ordinary die can stand in for a combat die:"
    exploring:
      title: Exploring
      lines:
        flip: "**1.** Pick a door. Flip its tile, join the doors, and move in."
        deal: "**2.** Put face-down tiles at the new room’s other doors."
        plain: "**3.** {plain} **No sign:** roll for an encounter, as the quest says."
        timed: "{timed} **Timed:** read the next timed event."
        random: "{moon} **Symbol:** read the quest’s entry for it."
        back: Walking back is free, and triggers nothing.
        lose: "**You lose** if every hero is down, if an event says so, or if nothing is left to explore or to do."
    starting:
      title: Starting a fight
      lines:
        draw: "**1.** Shuffle the deck. Flip monsters until their challenge reaches **{challenge_per_player}** for each hero."
        order: "**2.** Shuffle them with a player card for each hero, and lay out the turn order."
        counters: "**3.** Give each monster its life, armor and colour token."
        place: "**4.** Roll each monster’s starting spot. Heroes start in the red zone."
        after: "**After a win,** a hero who is down gets up with {recovery_life} life. Wounds carry over."
    attacking:
      title: Attacking
      lines:
        turn: A hero **moves and then acts**, or acts and then moves.
        roll: The attacker rolls as many dice as the attack’s score.
        defend: The target rolls **defense** against melee and ranged attacks, and **will** against magic.
        damage: "**Damage** is {attack} attack faces minus {defend} defend faces."
        armor: "{armor} One **armor** counter absorbs a whole attack that deals damage."
        often: "{once-turn} Every turn, {once-encounter} once an encounter, {once-game} once a game."
    monsters:
      title: Monsters
      lines:
        melee: "{melee} **Melee:** attacks a hero next to it. Otherwise it moves toward the nearest hero, and attacks if it arrives."
        ranged: "{ranged} **Ranged** and {magic} **magic:** flees if a hero is next to it and it can get clear with a hero still in sight. Otherwise it attacks a hero that it can see."
        blind: One that sees no hero moves until it does, then attacks.
        threat: "**Ties:** each tied hero rolls a d{die} for threat. The highest is the target."
