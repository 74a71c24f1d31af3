templates:
  - name: Wasp
    difficulty: 4
    health: 16
    max_charge: 4
    color: #ff0000
    attacks:
      - cost: 2
        outcomes:
          - {roll: 6-19, damage: 2}
          - {roll: 18+, damage: 4}
      - cost: 5
        outcomes:
          - {roll: 15-22, damage: 9}
          - {roll: 9-3, damage: 1}
    healing:
      outcomes:
        - {roll: 0-10, heal: 5}
    special: {when: hit, effects: [{block: 1}]}
  - name: Moth
    difficulty: 1
    health: 10
    color: purpel
    attacks: [{cost: 0, outcomes: [{roll: 2+, damage: 1}]}]
    healing: {outcomes: [{roll: 2+, heal: 1}]}
  - name: Flea
    difficulty: 1
    health: 10
    attacks: [{cost: 0, outcomes: [{roll: six, damage: 1}]}]
    healing: {outcomes: [{roll: 2+, damage: 1}]}
