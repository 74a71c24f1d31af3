# Easiest first. A newcomer's first duel is between the first two. After a change, run `playpress balance frenzy`.
templates:
  - name: Bruiser
    difficulty: 1
    play_style: Hit them, then hit them again. If they hit back, hit them harder.
    color: red
    icon: muscle-up
    health: 24
    attacks:
      - cost: 0
        outcomes:
          - {roll: 5-14, damage: 2}
          - {roll: 15+, damage: 2, charge: 1}
      - cost: 2
        outcomes:
          - {roll: 4-18, damage: 7}
          - {roll: 19+, damage: 10}
      - cost: 3
        outcomes:
          - {roll: 5-17, damage: 10}
          - {roll: 18+, damage: 15}
      - cost: 5
        outcomes:
          - {roll: 3-10, damage: 12}
          - {roll: 11+, damage: 16}
    healing:
      outcomes:
        - {roll: 5-18, heal: 8}
        - {roll: 19+, heal: 13}
    special:
      when: strike
      health_at_most: 8
      effects: [{bonus: 2}]

  - name: Bulwark
    difficulty: 1
    play_style: Let them wear out their fists on you. Be there at the end.
    color: blue
    icon: heavy-shield
    health: 24
    attacks:
      - cost: 0
        outcomes:
          - {roll: 3-7, damage: 1}
          - {roll: 8+, damage: 1, charge: 1}
      - cost: 2
        outcomes:
          - {roll: 3-18, damage: 6}
          - {roll: 19+, damage: 9}
      - cost: 3
        outcomes:
          - {roll: 3+, damage: 8, heal: 1}
      - cost: 5
        outcomes:
          - {roll: 3-18, damage: 13}
          - {roll: 19+, damage: 16}
    healing:
      outcomes:
        - {roll: 5-18, heal: 7}
        - {roll: 19+, heal: 14}
    special:
      when: defend
      roll: 15+
      effects: [{block: 2}]

  - name: Deadeye
    difficulty: 1
    play_style: Breathe out, squeeze, and never miss the same shot twice.
    color: teal
    icon: archery-target
    health: 23
    max_charge: 6
    attacks:
      - cost: 0
        outcomes:
          - {roll: 6-13, damage: 1}
          - {roll: 14+, damage: 2, charge: 1}
      - cost: 2
        outcomes:
          - {roll: 11-17, damage: 7}
          - {roll: 18+, damage: 12}
      - cost: 3
        outcomes:
          - {roll: 7-18, damage: 9}
          - {roll: 19+, damage: 11}
      - cost: 5
        outcomes:
          - {roll: 8-18, damage: 15}
          - {roll: 19+, damage: 22}
    healing:
      outcomes:
        - {roll: 4-18, heal: 9}
        - {roll: 19+, heal: 16}
    special:
      when: fumble
      effects: [reroll]

  - name: Dynamo
    difficulty: 1
    play_style: The charge comes by itself. Spend it as fast as it arrives.
    color: "#f0b000"
    icon: tesla
    health: 23
    max_charge: 6
    attacks:
      - cost: 0
        outcomes:
          - {roll: 3-8, charge: 1}
          - {roll: 9-17, damage: 2}
          - {roll: 18+, damage: 2, charge: 1}
      - cost: 2
        outcomes:
          - {roll: 3-12, damage: 5}
          - {roll: 13+, damage: 5, charge: 1}
      - cost: 3
        rolls: 2
        outcomes:
          - {roll: 4+, damage: 4}
      - cost: 5
        outcomes:
          - {roll: 4-14, damage: 12}
          - {roll: 15+, damage: 12, charge: 2}
    healing:
      outcomes:
        - {roll: 5-18, heal: 5, charge: 1}
        - {roll: 19+, heal: 12, charge: 1}
    special:
      when: turn-start
      roll: 16+
      effects: [{charge: 1}]

  - name: Leech
    difficulty: 2
    play_style: What is theirs is yours, one bite at a time. Outlast them on their own health.
    color: purple
    icon: batwings
    health: 20
    max_charge: 6
    attacks:
      - cost: 0
        outcomes:
          - {roll: 6-11, damage: 1}
          - {roll: 12+, damage: 2, charge: 1}
      - cost: 2
        outcomes:
          - {roll: 1, recoil: 1}
          - {roll: 4-16, damage: 6, heal: 1}
          - {roll: 17+, damage: 8, heal: 2}
      - cost: 3
        outcomes:
          - {roll: 6-15, damage: 10, heal: 1}
          - {roll: 16+, damage: 10, drain: 2}
      - cost: 5
        outcomes:
          - {roll: 1, recoil: 2}
          - {roll: 7+, damage: 17, heal: 4}
    healing:
      outcomes:
        - {roll: 6-18, heal: 8, charge: 1}
        - {roll: 19+, heal: 12, charge: 1}
    special:
      when: hit
      effects: [{heal: 1}]

  - name: Scorcher
    difficulty: 2
    play_style: Light them up, keep them lit, and let the fire do the work.
    color: "#a3401a"
    icon: fire-breath
    health: 24
    max_charge: 6
    attacks:
      - cost: 0
        outcomes:
          - {roll: 9-13, damage: 1}
          - {roll: 14+, damage: 1, charge: 1}
      - cost: 2
        outcomes:
          - {roll: 1, recoil: 1}
          - {roll: 7+, damage: 7}
      - cost: 3
        outcomes:
          - {roll: 1, recoil: 2}
          - {roll: 7-18, damage: 10}
          - {roll: 19+, damage: 12}
      - cost: 5
        rolls: 3
        outcomes:
          - {roll: 1, recoil: 1}
          - {roll: 6+, damage: 5}
    healing:
      outcomes:
        - {roll: 5-18, heal: 10}
        - {roll: 19+, heal: 17}
    special:
      when: hit
      effects: [{burn: 2}]

  - name: Bramble
    difficulty: 2
    play_style: Scratch, scratch, and let them swing. Whoever hits you pulls out the thorns.
    color: green
    icon: thorny-vine
    health: 23
    max_charge: 6
    attacks:
      - cost: 0
        rolls: 2
        outcomes:
          - {roll: 9-15, damage: 1}
          - {roll: 16+, damage: 1, charge: 1}
      - cost: 2
        outcomes:
          - {roll: 1, recoil: 1}
          - {roll: 4+, damage: 6}
      - cost: 3
        rolls: 2
        outcomes:
          - {roll: 1, recoil: 1}
          - {roll: 8+, damage: 6}
      - cost: 5
        outcomes:
          - {roll: 1, recoil: 2}
          - {roll: 6-16, damage: 16}
          - {roll: 17+, damage: 16, heal: 4}
    healing:
      outcomes:
        - {roll: 7-18, heal: 10}
        - {roll: 19+, heal: 17}
    special:
      when: hurt
      roll: 15+
      effects: [{damage: 2}]

  - name: Pickpocket
    difficulty: 2
    play_style: A miss is only a distraction. Pay for your attacks with their charge.
    color: "#566579"
    icon: hood
    health: 24
    max_charge: 6
    attacks:
      - cost: 0
        outcomes:
          - {roll: 12-16, damage: 2}
          - {roll: 17+, damage: 2, charge: 1}
      - cost: 2
        outcomes:
          - {roll: 7-17, damage: 7}
          - {roll: 18+, damage: 7, drain: 1}
      - cost: 3
        rolls: 3
        outcomes:
          - {roll: 1, recoil: 1}
          - {roll: 10+, damage: 5}
      - cost: 5
        outcomes:
          - {roll: 1, recoil: 2}
          - {roll: 7+, damage: 17}
    healing:
      outcomes:
        - {roll: 6-18, heal: 9}
        - {roll: 19+, heal: 14}
    special:
      when: miss
      roll: 13+
      effects: [{steal: 1}]

  - name: Firecracker
    difficulty: 3
    play_style: Even your duds go off. Win fast, before one does it in your hand.
    color: orange
    icon: fire-bomb
    health: 24
    max_charge: 6
    attacks:
      - cost: 0
        outcomes:
          - {roll: 1, recoil: 1}
          - {roll: 12-18, damage: 1, charge: 1}
          - {roll: 19+, damage: 3, charge: 1}
      - cost: 2
        outcomes:
          - {roll: 1-2, recoil: 2}
          - {roll: 9-17, damage: 9}
          - {roll: 18+, damage: 12}
      - cost: 3
        rolls: 4
        outcomes:
          - {roll: 1, recoil: 2}
          - {roll: 10+, damage: 4}
      - cost: 5
        outcomes:
          - {roll: 1-3, recoil: 4}
          - {roll: 10+, damage: 19}
    healing:
      outcomes:
        - {roll: 1, recoil: 1}
        - {roll: 5-18, heal: 10}
        - {roll: 19+, heal: 14}
    special:
      when: miss
      effects: [{blast: 1}]

  - name: Daredevil
    difficulty: 3
    play_style: One more roll. Just one more. The trick is knowing when to stop.
    color: "#29aee8"
    icon: perspective-dice-six
    health: 24
    max_charge: 6
    attacks:
      - cost: 0
        outcomes:
          - {roll: 1, recoil: 1}
          - {roll: 12+, damage: 2, charge: 1}
      - cost: 2
        outcomes:
          - {roll: 1-2, recoil: 2}
          - {roll: 8+, damage: 8}
      - cost: 3
        outcomes:
          - {roll: 1-2, recoil: 3}
          - {roll: 10-16, damage: 12}
          - {roll: 17+, damage: 16}
      - cost: 5
        outcomes:
          - {roll: 1-3, recoil: 3}
          - {roll: 8+, damage: 17}
    healing:
      outcomes:
        - {roll: 1, recoil: 1}
        - {roll: 7-18, heal: 10, charge: 1}
        - {roll: 19+, heal: 16, charge: 1}
    special:
      when: hit
      effects: [{push: {roll: 9+, damage: 2, recoil: 3}}]

  - name: Mesmer
    difficulty: 3
    play_style: They cannot hurt you on a turn that they sleep through. Look into the eyes…
    color: pink
    icon: fluffy-swirl
    health: 24
    max_charge: 6
    attacks:
      - cost: 0
        outcomes:
          - {roll: 1, recoil: 1}
          - {roll: 7-13, damage: 1}
          - {roll: 14+, damage: 2, charge: 1}
      - cost: 2
        outcomes:
          - {roll: 1-2, recoil: 2}
          - {roll: 5+, damage: 5, drain: 1}
      - cost: 3
        outcomes:
          - {roll: 1-2, recoil: 2}
          - {roll: 10+, damage: 14}
      - cost: 5
        outcomes:
          - {roll: 1-2, recoil: 4}
          - {roll: 10+, damage: 17, drain: 3}
    healing:
      outcomes:
        - {roll: 1, recoil: 1}
        - {roll: 7-18, heal: 9, charge: 1}
        - {roll: 19+, heal: 15, charge: 1}
    special:
      when: hit
      roll: 16+
      effects: [stun]

  - name: Doomsayer
    difficulty: 3
    play_style: Bleed for charge, live on the brink, then bring the whole sky down at once.
    color: "#33308f"
    icon: burning-meteor
    health: 24
    max_charge: 8
    attacks:
      - cost: 0
        outcomes:
          - {roll: 1-6, charge: 2, recoil: 2}
          - {roll: 11-15, damage: 2}
          - {roll: 16+, damage: 3, charge: 1}
      - cost: 2
        outcomes:
          - {roll: 1-2, recoil: 2}
          - {roll: 12+, damage: 12}
      - cost: 4
        outcomes:
          - {roll: 1-2, recoil: 3}
          - {roll: 8+, damage: 15}
      - cost: 7
        outcomes:
          - {roll: 1-2, recoil: 5}
          - {roll: 11+, damage: 25}
    healing:
      outcomes:
        - {roll: 1, recoil: 1}
        - {roll: 5-18, heal: 8}
        - {roll: 19+, heal: 16}
    special:
      when: turn-start
      health_at_most: 8
      roll: 11+
      effects: [{charge: 1}]
