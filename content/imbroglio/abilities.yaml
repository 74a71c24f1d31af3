abilities:
  - name: Swordplay
    count: 2
    icon: spinning-sword
    requires: {melee: 4}
    flavor: The pointed end goes in the monster.
    actions:
      - {name: Swing, frequency: turn, effects: [attack: {score: melee, bonus: 1}]}
      - {name: Cleave, frequency: encounter, target: monsters, effects: [attack: {score: melee, bonus: 2}]}
      - {name: Spin, frequency: game, target: monsters, effects: [kill: {score: melee, bonus: 2}]}

  - name: Shieldwork
    icon: heavy-shield
    requires: {defense: 3}
    flavor: A door that you can take with you.
    actions:
      - {name: Bash, frequency: turn, effects: [attack: {score: melee}, push: 2]}
      - {name: Over Here, frequency: encounter, target: monsters, effects: [taunt: 2, boost: {score: defense, by: 3}]}

  - name: Fury
    icon: axe-swing
    requires: {melee: 3, life: 7}
    flavor: Count to ten. Then hit it.
    actions:
      - {name: See Red, frequency: encounter, effects: [attack: {score: melee, bonus: 2}, heal: 1, boost: {score: melee, by: 1}]}
      - {name: Earthshaker, frequency: game, target: blast, range: sight, effects: [attack: {score: melee, bonus: 2}, push: 3]}

  - name: Archery
    count: 2
    icon: archer
    requires: {ranged: 3}
    flavor: Most quarrels are best settled from across the room.
    actions:
      - {name: Shoot, frequency: turn, effects: [attack: {score: ranged}]}
      - {name: Take Aim, frequency: encounter, effects: [attack: {score: ranged, bonus: 1}]}
      - {name: Rain of Arrows, frequency: game, target: monsters, effects: [attack: {score: ranged}]}

  - name: Snares
    icon: bear-trap
    requires: {ranged: 3, speed: 3}
    flavor: Never leave home without string.
    actions:
      - {name: Bolas, frequency: turn, effects: [attack: {score: ranged, bonus: -1}, slow: {by: 2}]}
      - {name: Net, frequency: encounter, target: blast, effects: [attack: {score: ranged, bonus: -1}, slow: {by: 4, turns: 2}]}

  - name: Knife Tricks
    icon: daggers
    requires: {speed: 4}
    flavor: There is always one more in the boot.
    actions:
      - {name: Throw, frequency: turn, range: sight, effects: [attack: {score: melee, bonus: -1}]}
      - {name: Low Blow, frequency: encounter, effects: [attack: {score: melee, bonus: 2}, slow: {by: 2}]}
      - {name: Last Word, frequency: game, effects: [kill: {score: melee, bonus: 2}]}

  - name: Fire Magic
    icon: fire-ring
    requires: {magic: 4}
    flavor: Eyebrows grow back.
    actions:
      - {name: Spark, frequency: turn, effects: [attack: {score: magic}]}
      - {name: Fireball, frequency: encounter, target: blast, effects: [attack: {score: magic, bonus: -1}]}
      - {name: Inferno, frequency: game, target: monsters, effects: [attack: {score: magic}]}

  - name: Frost Magic
    icon: snowflake
    requires: {magic: 3}
    flavor: Everything keeps better cold.
    actions:
      - {name: Chill, frequency: turn, effects: [attack: {score: magic, bonus: -1}, slow: {by: 2}]}
      - {name: Deep Winter, frequency: game, target: monsters, effects: [attack: {score: magic, bonus: -1}, slow: {by: 4, turns: 2}]}

  - name: Storm Magic
    icon: lightning-trio
    requires: {magic: 3, will: 3}
    flavor: Indoors is no protection.
    actions:
      - {name: Gust, frequency: turn, effects: [attack: {score: magic, bonus: -1}, push: 2]}
      - {name: Thunderbolt, frequency: encounter, effects: [attack: {score: magic, bonus: 1}]}

  - name: Mending
    icon: health
    requires: {will: 3}
    flavor: Hold still. This is the good needle.
    actions:
      - {name: Stitch, frequency: encounter, target: hero, range: melee, effects: [heal: 2]}
      - {name: Small Miracle, frequency: game, target: heroes, effects: [heal: 2]}

  - name: Marching Songs
    count: 2
    icon: horn-call
    requires: {will: 2}
    flavor: Forty verses, and all of them rude.
    actions:
      - {name: Close Ranks, frequency: encounter, target: heroes, effects: [boost: {score: defense, by: 1}]}
      - {name: The Last Verse, frequency: game, target: heroes, effects: [heal: 1, boost: {score: defense, by: 3}, boost: {score: will, by: 3}]}

  - name: Grit
    count: 4
    icon: muscle-up
    flavor: It is only a scratch if you do not look.
    actions:
      - {name: Dig In, frequency: encounter, effects: [heal: 1, boost: {score: will, by: 1}]}
      - {name: Second Wind, frequency: game, effects: [heal: 4]}
