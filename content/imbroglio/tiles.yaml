# A small edition takes the first tiles of each type, so those with most doors come early.
tiles:
  - name: Great Stair
    type: start
    doors: [north, east, south, west]
    shape: octagon
    floor: flagstones
    feature: steps
    props: [braziers]
  - name: Gatehouse
    type: start
    doors: [north, east, south, west]
    shape: towers
    floor: flagstones
    feature: portcullis
    props: [ballistas]

  - name: Pillared Hall
    doors: [north, east, south, west]
    shape: hall
    floor: flagstones
    props: [pillars]
  - name: Rope Bridge
    doors: [north, east, south, west]
    shape: cave
    floor: earth
    feature: chasm
    props: [stalagmites]
  - name: Mess Room
    doors: [north, east, south]
    shape: gallery
    floor: planks
    props: [table, barrels, casks]
  - name: Well Room
    doors: [north, east, south, west]
    shape: round
    floor: rings
    props: [well, barrels, puddles]
  - name: Still Pool
    doors: [north, south, west]
    shape: cave
    floor: earth
    props: [pool, ferns]
  - name: Cell Block
    doors: [north, east, south, west]
    shape: hall
    floor: flagstones
    feature: cells
    props: []
  - name: Conjuring Room
    doors: [north, east, west]
    shape: hexagon
    floor: flagstones
    feature: magic-circle
    props: [candles]
  - name: Hall of Kings
    doors: [north, east, south, west]
    shape: towers
    floor: lozenges
    feature: carpet
    props: [statues]
  - name: Crystal Cave
    doors: [north, east, south]
    shape: cave
    floor: earth
    props: [crystals, puddles]
  - name: Old Canal
    doors: [north, east, south, west]
    shape: hall
    floor: bricks
    feature: canal
    props: [crates, barrels]
  - name: Ossuary
    doors: [north, east, west]
    shape: alcoves
    floor: flagstones
    props: [skulls, pit, bones]
  - name: Silver Mine
    doors: [north, east, south, west]
    shape: cave
    floor: earth
    feature: rails
    props: [rubble, beams]
  - name: Barracks
    doors: [east, south, west]
    shape: hall
    floor: planks
    props: [beds, table]
  - name: Mosaic Court
    doors: [north, east, south, west]
    shape: diamond
    floor: lozenges
    feature: mosaic
    props: []
  - name: Fungus Grotto
    doors: [east, south, west]
    shape: cave
    floor: earth
    props: [mushrooms]
  - name: Store Room
    doors: [north, east, south, west]
    shape: cross
    floor: planks
    props: [crates, barrels, sacks]
  - name: Reading Room
    doors: [north, south]
    shape: gallery
    floor: planks
    props: [shelves, desk]
  - name: Kitchen
    doors: [east, south, west]
    shape: apse
    floor: bricks
    props: [hearth, cauldron, sacks, barrels]
  - name: Fountain Court
    doors: [north, east, south, west]
    shape: clover
    floor: rings
    props: [fountain, ferns]
  - name: Root Hollow
    doors: [north, south, west]
    shape: cave
    floor: earth
    feature: roots
    props: [mushrooms]
  - name: Guard Post
    doors: [north, east, west]
    shape: octagon
    floor: flagstones
    props: [card-table, weapons, barrels]
  - name: Turret Stair
    doors: [south, east]
    shape: round
    floor: flagstones
    props: [stairs, webs]
  - name: Giants’ Chess
    doors: [north, east, south, west]
    shape: hall
    floor: flagstones
    feature: chessboard
    props: []
  - name: Cave-in
    doors: [north, east, south]
    shape: cave
    floor: earth
    props: [rubble, beams]
  - name: Alchemist’s Den
    doors: [north, south, west]
    shape: passage
    floor: flagstones
    props: [flasks, cauldron, shelves, sacks]
  - name: Fighting Pit
    doors: [north, east, south, west]
    shape: round
    floor: flagstones
    feature: arena
    props: []
  - name: Spider’s Larder
    doors: [north, east, west]
    shape: cave
    floor: earth
    feature: great-web
    props: [cocoons]
  - name: Family Vault
    doors: [north, south]
    shape: gallery
    floor: lozenges
    props: [tombs, webs]
  - name: Armory
    doors: [north, east, south]
    shape: hexagon
    floor: bricks
    props: [weapons, trophy]
  - name: Wine Cellar
    doors: [east, west]
    shape: gallery
    floor: bricks
    props: [casks]
  - name: Bath House
    doors: [north, east]
    shape: oval
    floor: lozenges
    feature: bath
    props: [ferns]
  - name: Treasury
    doors: [south]
    shape: octagon
    floor: lozenges
    props: [treasure, chests]

  - name: Cistern
    type: timed
    doors: [north, east, south]
    shape: hall
    floor: flagstones
    feature: flood
    props: [pillars]
  - name: Echoing Dome
    type: timed
    doors: [north, east, south, west]
    shape: round
    floor: rings
    feature: dome
    props: [pillars]
  - name: Clockworks
    type: timed
    doors: [north, east, south, west]
    shape: octagon
    floor: planks
    feature: gears
    props: []
  - name: Dripping Cave
    type: timed
    doors: [north, east, west]
    shape: cave
    floor: earth
    props: [puddles, stalagmites]
  - name: Ember Rift
    type: timed
    doors: [north, east, south, west]
    shape: cave
    floor: earth
    feature: lava
    props: [rubble]
  - name: Cracked Gallery
    type: timed
    doors: [north, south, west]
    shape: gallery
    floor: flagstones
    feature: cracks
    props: [statues]
  - name: Candle Vigil
    type: timed
    doors: [east, south, west]
    shape: clover
    floor: rings
    props: [candles]
  - name: Black Ford
    type: timed
    doors: [north, east, south]
    shape: cave
    floor: earth
    feature: stream
    props: [ferns]

  - name: Night Chapel
    type: random
    symbol: moon
    doors: [east, south, west]
    shape: apse
    floor: flagstones
    props: [pews, altar, candles]
  - name: Observatory
    type: random
    symbol: star
    doors: [north, west]
    shape: round
    floor: flagstones
    feature: orrery
    props: [telescope, shelves]
  - name: Old Forge
    type: random
    symbol: sun
    doors: [north, east, south]
    shape: hall
    floor: bricks
    props: [forge, weapons, anvils, barrels]
  - name: Charnel Pit
    type: random
    symbol: skull
    doors: [north, south]
    shape: cave
    floor: earth
    feature: bone-pit
    props: []
  - name: Watchers’ Walk
    type: random
    symbol: eye
    doors: [east, south, west]
    shape: alcoves
    floor: flagstones
    props: [watchers]
  - name: Throne Room
    type: random
    symbol: crown
    doors: [south, west]
    shape: hall
    floor: lozenges
    feature: carpet
    props: [throne, braziers, chests]
