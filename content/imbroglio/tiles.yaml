tiles:
  - {name: Great Stair, type: start, doors: [north, east, south, west], shape: octagon, props: [braziers]}

  - {name: Pillared Hall, doors: [north, east, south, west], shape: hall, props: [pillars, rubble]}
  - {name: Mess Room, doors: [north, east, south], shape: hall, props: [table, barrels]}
  - {name: Still Pool, doors: [north, south, west], shape: cave, props: [pool, mushrooms]}
  - {name: Ossuary, doors: [north, east, west], shape: cross, props: [bones, webs, pit]}
  - {name: Well Room, doors: [north, east, south, west], shape: round, props: [well, barrels]}
  - {name: Turret Stair, doors: [south, east], shape: round, props: [stairs, webs, rubble]}
  - {name: Reading Room, doors: [north, south], shape: hall, props: [table, shelves]}
  - {name: Hall of Kings, doors: [north, east, south, west], shape: apse, props: [statues, tombs]}
  - {name: Cave-in, doors: [north, east, south], shape: cave, props: [pit, rubble, bones]}
  - {name: Family Vault, doors: [north, south], shape: hall, props: [tombs, webs]}
  - {name: Store Room, doors: [north, east, south, west], shape: passage, props: [barrels, webs, shelves]}
  - {name: Fungus Grotto, doors: [east, south, west], shape: cave, props: [mushrooms, rubble]}
  - {name: Guard Post, doors: [north, east, west], shape: octagon, props: [table, braziers, barrels]}

  - {name: Cistern, type: timed, doors: [north, east, south], shape: hall, props: [pool, pillars]}
  - {name: Echoing Dome, type: timed, doors: [north, east, south, west], shape: round, props: [pillars]}
  - {name: Cracked Gallery, type: timed, doors: [north, south, west], shape: cross, props: [rubble, statues]}
  - {name: Dripping Cave, type: timed, doors: [north, east, west], shape: cave, props: [pool, mushrooms, rubble]}

  - {name: Night Chapel, type: random, symbol: moon, doors: [east, south, west], shape: apse, props: [altar, braziers]}
  - {name: Observatory, type: random, symbol: star, doors: [north, west], shape: round, props: [shelves, stairs]}
  - {name: Old Forge, type: random, symbol: sun, doors: [north, east, south], shape: octagon, props: [braziers, barrels]}
  - {name: Charnel Pit, type: random, symbol: skull, doors: [north, south], shape: cave, props: [pit, bones]}
  - {name: Watchers’ Walk, type: random, symbol: eye, doors: [east, south, west], shape: cross, props: [statues, webs]}
  - {name: Throne Room, type: random, symbol: crown, doors: [south, west], shape: hall, props: [altar, pillars]}
