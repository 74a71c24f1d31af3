# Every printed label and phrase. A pack can reword any of them under its own `words`.
# `{n}` and the like are filled in; a phrase may also name a rule, as in `{healing_cost}`, or an icon.
words:
  title: Imaginary FRENZY
  tagline: Draw anyone. Fight everyone.
  credit: A game by Casey Bridgham. This is an unofficial edition, with original battle templates.
  kinds: {templates: Battle templates, rulebook: Rulebook}

  sheet:
    fighter: Name
    draw: Draw your fighter here
    move_name: name it!
    difficulty: Difficulty
    turn: Your turn
    actions: "Do **one**: basic attack, gain {charge_gain} {charge} charge, charge attack, or heal."
    health: Health
    most: max
    start: start
    boss_only: boss
    charge: Charge
    charge_limit: "You can hold no more than **{n}** charge."
    special: Special ability
    no_special: This fighter has no special ability, and needs none.

  moves:
    basic: Basic
    charge: Attack
    healing: Heal
    free: Free
    pay: pay
    rolls: "Roll {n} times. For each:"
    outcome: "**{roll}:** {effects}"

  outcomes:
    damage: "{n} damage"
    drain: drain {n} charge
    heal: heal {n}
    charge: gain {n} charge
    recoil: lose {n} health
    nothing: nothing happens

  special:
    when:
      turn-start: At the start of your turn
      strike: When a roll of your attack would deal damage
      fumble: When a roll of your attack would deal no damage
      hit: After your attack deals damage
      miss: After your attack deals no damage
      defend: When an attack’s roll would damage you
      hurt: After an attack damages you
    at_low_health: "{moment}, if you have **{n} health or less**"
    always: "{moment}: {effects}."
    on_a_roll: "{moment}, roll the d{die}. On **{roll}**, {effects}."

  special_effects:
    block: take **{n} less damage**
    damage: deal **{n} damage** to that enemy
    drain: drain **{n} charge** from that enemy
    heal: heal **{n}**
    charge: gain **{n} charge**
    recoil: lose **{n} health**
    bonus: deal **{n} more damage**
    reroll: "**roll it again, once**, and keep the new roll"
    steal: "**steal {n} charge** from that enemy, if it has any, and keep it"
    burn:
      one: that enemy **burns**, losing {burn_damage} health as its next turn starts
      other: that enemy **burns**, losing {burn_damage} health as each of its next **{n} turns** starts
    stun: that enemy **loses its next turn**
    blast: deal **{n} damage** to **every enemy**
    push: >-
      you may **push your luck** as often as you dare. Roll: on **{roll}** deal **{damage} more damage**; otherwise
      lose **{recoil} health** and stop

  book:
    contents: Contents
    house: House ruling
    notes: Sketch your next fighter
    index: Index

  figures:
    template:
      drawing: "**The drawing box.** Draw your fighter, and name it."
      moves: "**Moves.** Each has a cost, a line for its name, and its outcomes."
      health: "**Health.** One coin marks the tens and another the units. Add them up."
      charge: "**Charge.** One coin marks it."
      special: "**The special ability.** It works by itself."
      stars: "**Difficulty.** More stars mean more decisions and more risk."
    table:
      drawing: Draw and name a fighter each.
      coins: Coins or markers go on the *start* spaces.
      die: Share the die.
    actions:
      basic: Basic attack
      basic_text: It is free. Roll and read the strip.
      gain: Charge up
      gain_text: Gain {charge_gain} charge. There is no roll.
      charge: Charge attack
      charge_text: Pay its cost, then roll and read the strip.
      heal: Heal
      heal_text: Pay {healing_cost} charge, then roll and read the strip.

  reference:
    title: Quick reference
    start:
      title: To start
      lines:
        coins: Health starts full, and charge at **{starting_charge}**.
        first: The highest d{die} goes first. Each other player rolls once, and on **{opening_roll}** gains **{opening_charge}** charge.
    turn:
      title: On your turn, do one
      lines:
        basic: "{damage} **Basic attack.** It is free."
        gain: "{charge} **Gain {charge_gain} charge.** Not at full charge."
        charge: "{bomb-explosion} **Charge attack.** Pay, hit or miss."
        heal: "{heal} **Heal.** Pay {healing_cost}. Not at full health."
        team: In teams, you may instead pass **{team.pass_charge}** charge, or resuscitate.
    roll:
      title: Each roll, in order
      lines:
        damage: "{damage} **Damage.** A knock-out ends the attack, and gains you {knockout_charge} charge unless you are a boss."
        drain: "{drain} **Drain** the target’s charge."
        heal: "{heal} **Heal** yourself."
        charge: "{charge} **Gain** charge."
        recoil: "{recoil} **Lose** health. If you are out, stop."
    out:
      title: Knocked out
      lines:
        roll: Where the mode allows, roll **{knocked_out.roll}** to gain {knocked_out.charge} charge, or spend some.
        damage: "**{knocked_out.damage_cost}**{charge} Deal {knocked_out.damage} damage (free-for-all, boss)."
        heal: "**{knocked_out.heal_cost}**{charge} Give a teammate {knocked_out.heal} health (team, boss)."
        gift: "**{knocked_out.gift_cost}**{charge} Give a teammate {knocked_out.gift} charge (team)."
        back: "**{knocked_out.return_cost}**{charge} Return with {knocked_out.return_health} health (free-for-all, boss)."
    resuscitation:
      title: Resuscitation
      lines:
        cost: Pay **{resuscitation.cost}** charge (**{boss.resuscitation_cost}** against a boss) and roll for a knocked-out ally.
        weak: "**{resuscitation.weak.roll}:** {resuscitation.weak.health} health and {resuscitation.weak.charge} charge."
        strong: "**{resuscitation.strong.roll}:** {resuscitation.strong.health} health and {resuscitation.strong.charge} charge."
    boss: {title: The boss, foes: Foes, health: Health, basic: Basic attack damage, charge: Charge attack damage}
    winning:
      title: Who wins
      lines:
        last: The **last fighter or side standing**.
        party: In a party, the **most points** after {party.rounds} rounds.
        boss: Against a boss, **all its foes** if it falls.
