# The first few make a fair party of any size. Wren is first because she fares best alone.
heroes:
  - name: Wren
    icon: feather-wing
    flavor: She has never lost an arrow. Some of them are just being looked after by monsters.
    melee: 1
    ranged: 4
    magic: 1
    defense: 2
    will: 1
    speed: 3
    life: 7
    abilities: [archery, snares, black-powder]

  - name: Brannoch
    icon: helmet
    flavor: He guarded a bridge for eleven years before anyone told him that the river had moved.
    melee: 4
    ranged: 1
    magic: 1
    defense: 3
    will: 1
    speed: 2
    life: 7
    abilities: [swordplay, shieldwork, spearwork]

  - name: Osric Ash
    icon: burning-book
    flavor: He is the last graduate of a famous college, and would rather not discuss why.
    melee: 1
    ranged: 1
    magic: 4
    defense: 2
    will: 2
    speed: 2
    life: 7
    abilities: [fire-magic, frost-magic, grit]

  - name: Hulda
    icon: battered-axe
    flavor: A woodcutter by trade. She finds that most things are a kind of tree.
    melee: 5
    ranged: 1
    magic: 1
    defense: 2
    will: 1
    speed: 2
    life: 7
    abilities: [hammerwork, fury, cookery]

  - name: Pockets
    icon: cloak-and-dagger
    flavor: Nobody remembers inviting him, but he does seem to have the map. And your spoon.
    melee: 3
    ranged: 3
    magic: 1
    defense: 1
    will: 1
    speed: 4
    life: 6
    abilities: [knife-tricks, swashbuckling, grit]

  - name: Sister Tansy
    icon: lantern-flame
    flavor: Her order took a vow of silence, and asked her to go and do good works somewhere else.
    melee: 1
    ranged: 1
    magic: 3
    defense: 2
    will: 3
    speed: 2
    life: 7
    abilities: [storm-magic, mending, hedge-magic]
