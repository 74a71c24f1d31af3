# A spread of legal builds, for heroes.py and the balance tests. Between them they take every ability.
heroes:
  - {name: Melee bruiser, melee: 5, ranged: 1, magic: 1, defense: 2, will: 1, speed: 2, life: 7,
     abilities: [hammerwork, fury, grit]}
  - {name: Melee skirmisher, melee: 4, ranged: 1, magic: 1, defense: 1, will: 1, speed: 4, life: 7,
     abilities: [knife-tricks, swordplay, fury]}
  - {name: Ranged sniper, melee: 1, ranged: 5, magic: 1, defense: 2, will: 1, speed: 1, life: 8,
     abilities: [sharpshooting, black-powder, cookery]}
  - {name: Ranged trapper, melee: 1, ranged: 4, magic: 1, defense: 1, will: 2, speed: 3, life: 7,
     abilities: [archery, snares, falconry]}
  - {name: Magic scholar, melee: 1, ranged: 1, magic: 5, defense: 1, will: 2, speed: 2, life: 7,
     abilities: [curses, fire-magic, grit]}
  - {name: Magic witch, melee: 1, ranged: 1, magic: 4, defense: 1, will: 2, speed: 3, life: 7,
     abilities: [frost-magic, blood-magic, hedge-magic]}
  - {name: Tank with a spear, melee: 3, ranged: 1, magic: 1, defense: 3, will: 1, speed: 2, life: 8,
     abilities: [shieldwork, spearwork, fury]}
  - {name: Tank with a tongue, melee: 3, ranged: 1, magic: 1, defense: 3, will: 2, speed: 1, life: 8,
     abilities: [shieldwork, insults, grit]}
  - {name: Support healer, melee: 1, ranged: 1, magic: 3, defense: 2, will: 3, speed: 1, life: 8,
     abilities: [storm-magic, mending, marching-songs]}
  - {name: Support archer, melee: 1, ranged: 4, magic: 1, defense: 2, will: 2, speed: 2, life: 7,
     abilities: [archery, marching-songs, grit]}
  - {name: Hybrid spellsword, melee: 3, ranged: 1, magic: 3, defense: 1, will: 1, speed: 3, life: 7,
     abilities: [runeblade, blood-magic, grit]}
  - {name: Hybrid pirate, melee: 3, ranged: 3, magic: 1, defense: 2, will: 1, speed: 2, life: 7,
     abilities: [swashbuckling, archery, grit]}
