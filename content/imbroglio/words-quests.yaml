# The printed words of the quest book. words.yaml says how phrases work.
words:
  quest:
    objective: Objective
    set_up: Set-up
    tiles: × {n}
    players: "**Heroes:** {players}."
    start:
      one: "**Dungeon:** lay the main room, {name}, face up. Shuffle the other tiles above (any of each kind will do) into a face-down stack, and deal one to each of its doors."
      other: "**Dungeon:** lay one main room face up: {name}. Shuffle the other tiles above (any of each kind will do) into a face-down stack, and deal one to each of its doors."
    encounter: "**Encounters:** on a plain tile, roll a d{die}. On **{roll}** there is a fight."
    no_encounters: "**Encounters:** none. Plain tiles are empty."
    whole_deck: "**Monster deck:** every monster card except the bosses and any that are invincible."
    own_deck: "**Monster deck:** only the cards of {monsters}."
    stop: The events are overleaf. Do not turn the page until a tile tells you to.
    events: Events
    cover_up: Cover the panels with two scraps of paper, and part them at the sign that you need. Tick each event that fires.
    timed_events: Timed events, in order
    timed_event: Timed event {n}
    random_events: Random events, by symbol
    flag: "**{flag}**"
    counter: {one: "at least **1 mark** for **{counter}**", other: "at least **{n} marks** for **{counter}**"}
    without: "**Unless** you have noted {flags},"
    waits: this event waits here for your return.
    with: "**Once** you have noted {flags}:"
    using: Using this book
    steps:
      choose: "**Choose** a quest together, and read its first page aloud. That page gives nothing away."
      set_up: "**Set up** the tiles and the monster deck that it lists."
      events: "**Events** are overleaf. When you turn over a tile with a sign, find that sign in the margin, and read that one panel alone. Read the *slanted* text aloud, then do what the lines under it say, in order."
      flags: "**Notes** are how a quest remembers. When an event has you note a word, write it down: another event may ask for it. Some words collect tally marks, starting from none."
      tests: "**Tests** name a score. The hero who has the most of it rolls that many combat dice, once, and passes with enough attack faces. After a test, a question or a choice, follow only the branch that applies, then go on below the last branch."

  effects:
    win: "**You win the quest.**"
    lose: "**You lose the quest.**"
    fight: Fight {monsters}.
    monster: {one: "**{name}**", other: "**{n} × {name}**"}
    damage: Every hero loses **{n} life**, but keeps at least {event_life_floor}.
    heal: Every hero regains **{n} life**, up to their life score.
    set: Note the word **{flag}**.
    clear: Cross out the word **{flag}**, if you have it.
    add: {one: "Note **1 mark** for **{counter}**.", other: "Note **{n} marks** for **{counter}**."}
    take: {one: "Rub out **1 mark** for **{counter}**, if you have one.", other: "Rub out **{n} marks** for **{counter}**, or as many as you have."}
    draw: Fight monsters from the deck, flipped until their challenge reaches **{n}** for each hero.
    fight_and_draw: Fight {monsters}. Add monsters from the deck while the total challenge is under **{n}** for each hero.
    rounds: {one: "After **1 round** you escape, if any hero is standing.", other: "After **{n} rounds** you escape, if any hero is standing."}
    treasure: "Give **{name}** to one hero, who has {changes} for the rest of the quest."
    keepsake: Give **{name}** to one hero.
    raise: "**+{n} {score}**"
    lower: "**−{n} {score}** (but at least 1)"
    test:
      one: "**Test {score}.** Roll your best {score} score in combat dice. You need **1 attack face**."
      other: "**Test {score}.** Roll your best {score} score in combat dice. You need **{n} attack faces**."
    if: Have you noted {flags}?
    choice: "**Choose one**, together."
    branches: {pass: "**Pass:**", fail: "**Fail:**", then: "**Yes:**", else: "**No:**", option: "**{text}**"}
    nothing: Nothing happens.
