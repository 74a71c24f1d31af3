templates:
  - name: Bruiser
    difficulty: 1
    play_style: Rarely misses and never hurries. Hit them, then hit them again.
    color: red
    icon: muscle-up
    health: 24
    attacks:
      - cost: 0
        outcomes:
          - {roll: 6-19, damage: 2}
          - {roll: 20, damage: 4}
      - cost: 2
        outcomes:
          - {roll: 5-18, damage: 6}
          - {roll: 19+, damage: 8}
      - cost: 3
        outcomes:
          - {roll: 6-18, damage: 9}
          - {roll: 19+, damage: 12}
      - cost: 5
        outcomes:
          - {roll: 3-8, damage: 6}
          - {roll: 9+, damage: 17}
    healing:
      outcomes:
        - {roll: 5-18, heal: 8}
        - {roll: 19+, heal: 14}
    special:
      when: hit
      health_at_most: 8
      effects: [{damage: 1}]

  - name: Bulwark
    difficulty: 1
    play_style: Shrug off the small blows, patch up the big ones, and be there at the end.
    color: blue
    icon: heavy-shield
    health: 26
    attacks:
      - cost: 0
        outcomes:
          - {roll: 4-13, damage: 1}
          - {roll: 14+, damage: 2}
      - cost: 2
        outcomes:
          - {roll: 5+, damage: 4, heal: 1}
      - cost: 3
        outcomes:
          - {roll: 5-16, damage: 7}
          - {roll: 17+, damage: 7, drain: 2}
      - cost: 5
        outcomes:
          - {roll: 5-19, damage: 12}
          - {roll: 20, damage: 16}
    healing:
      outcomes:
        - {roll: 4-18, heal: 8}
        - {roll: 19+, heal: 15}
    special:
      when: defend
      roll: 14+
      effects: [{block: 2}]

  - name: Leech
    difficulty: 2
    play_style: Feed on their health and starve their charge, so the big attack never comes.
    color: purple
    icon: batwings
    health: 23
    attacks:
      - cost: 0
        outcomes:
          - {roll: 7-16, damage: 2}
          - {roll: 17+, damage: 2, drain: 1}
      - cost: 2
        outcomes:
          - {roll: 6-14, damage: 4, heal: 2}
          - {roll: 15+, damage: 5, heal: 3}
      - cost: 3
        rolls: 2
        outcomes:
          - {roll: 7+, damage: 4, drain: 1}
      - cost: 5
        outcomes:
          - {roll: 7-18, damage: 12, heal: 6}
          - {roll: 19+, damage: 14, heal: 9}
    healing:
      outcomes:
        - {roll: 7-18, heal: 8}
        - {roll: 19+, heal: 14}
    special:
      when: hurt
      roll: 16+
      effects: [{drain: 1}, {charge: 1}]

  - name: Firecracker
    difficulty: 3
    play_style: Every attack is a lit fuse. Win fast, before one goes off in your hand.
    color: orange
    icon: fire-bomb
    health: 18
    max_charge: 7
    attacks:
      - cost: 0
        rolls: 2
        outcomes:
          - {roll: 10-18, damage: 1}
          - {roll: 19+, damage: 3}
      - cost: 2
        outcomes:
          - {roll: 1-2, recoil: 2}
          - {roll: 8-17, damage: 8}
          - {roll: 18+, damage: 10, charge: 1}
      - cost: 3
        rolls: 4
        outcomes:
          - {roll: 1, recoil: 2}
          - {roll: 8+, damage: 4}
      - cost: 5
        outcomes:
          - {roll: 1-3, recoil: 5}
          - {roll: 8-17, damage: 22}
          - {roll: 18+, damage: 30}
    healing:
      outcomes:
        - {roll: 8-17, heal: 8}
        - {roll: 18+, heal: 16}
    special:
      when: miss
      roll: 6+
      effects: [{charge: 1}]
