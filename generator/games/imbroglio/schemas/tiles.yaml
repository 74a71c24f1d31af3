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
    enum: [hall, round, octagon, cross, apse, cave, passage]
    examples: [hall]
  props:
    description: What stands in the room. Without it, some are chosen from the tile's name and id.
    type: array
    maxItems: 4
    uniqueItems: true
    items:
      type: string
      enum: [pillars, pool, rubble, stairs, altar, tombs, barrels, well, statues, table, shelves, pit, braziers, mushrooms, bones, webs]
  icon: {$ref: '#/$defs/icon', description: An icon to inlay in the floor of a plain room.}
  art: {$ref: '#/$defs/art', description: "An image to print in place of the map, inside the pack's folder. Doors are drawn over it."}
