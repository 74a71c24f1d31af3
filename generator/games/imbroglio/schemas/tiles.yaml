title: Tile
description: A room, printed as a square tile with its map.
type: object
additionalProperties: false
required: [name, doors]
properties:
  name: {$ref: '#/$defs/name'}
  id: {$ref: '#/$defs/id'}
  count: {$ref: '#/$defs/count'}
  type:
    description: >-
      `start` is the main room. A `plain` room calls for an encounter roll, a `timed` one for the quest's next timed
      event, and a `random` one for the quest's entry for its symbol.
    type: string
    enum: [plain, start, timed, random]
    default: plain
  symbol:
    description: The symbol of a random-event tile, from the ruleset's `symbols`.
    type: string
    minLength: 1
    maxLength: 100
  doors:
    description: The edges that have a door.
    type: array
    minItems: 1
    uniqueItems: true
    examples: [[north, south]]
    items: {type: string, enum: [north, east, south, west]}
  shape:
    description: The room's plan. Without it, one is chosen from the tile's id.
    type: string
    enum: [hall, gallery, round, oval, octagon, hexagon, diamond, cross, apse, towers, clover, alcoves, cave, passage]
    examples: [hall]
  floor:
    description: What the room is paved with. Without it, one is chosen to suit the shape.
    type: string
    enum: [flagstones, bricks, planks, rings, lozenges, earth]
    examples: [flagstones]
  feature:
    description: Something that takes up the whole room. A tile with neither this nor `props` may get one from its id.
    type: string
    enum:
      [chasm, stream, lava, canal, flood, bath, steps, arena, magic-circle, mosaic, chessboard, orrery, gears, cells,
       carpet, rails, roots, great-web, cracks, portcullis, dome, bone-pit]
    examples: [chasm]
  props:
    description: >-
      What stands in the room, as far as there is space. The first is the largest or the most plentiful. Without it,
      some are chosen from the tile's id.
    type: array
    maxItems: 4
    uniqueItems: true
    items:
      type: string
      enum:
        [stairs, well, fountain, pool, pit, cauldron, treasure, desk, table, trophy, card-table, altar, throne,
         hearth, forge, telescope, pillars, statues, watchers, braziers, ballistas, pews, tombs, beds, casks, shelves,
         flasks, weapons, skulls, chests, candles, barrels, crates, sacks, crystals, ferns, stalagmites, webs, anvils,
         rubble, mushrooms, bones, puddles, beams, cocoons]
  icon: {$ref: '#/$defs/icon', description: An icon to inlay in the floor of a plain room.}
  art: {$ref: '#/$defs/art', description: "An image to print in place of the map, inside the pack's folder. Doors are drawn over it."}
  art_fit: {$ref: '#/$defs/art_fit'}
  art_focus: {$ref: '#/$defs/art_focus'}
