title: Imbroglio rules
description: Changes to the numbers of Imbroglio.
type: object
additionalProperties: false
x-member: rule
properties:
  min_players: {description: The fewest heroes in a party., type: integer, minimum: 1, maximum: 12}
  max_players: {description: The most heroes in a party., type: integer, minimum: 1, maximum: 12}
  hero:
    description: Building a hero.
    type: object
    additionalProperties: false
    x-member: rule
    properties:
      points:
        description: The points to spend on the seven scores, their floors included.
        type: integer
        minimum: 1
        maximum: 200
      floor: {description: The least that a score other than life may be., type: integer, minimum: 0, maximum: 20}
      ceiling: {description: The most that a score other than life may be., type: integer, minimum: 1, maximum: 20}
      life_floor: {description: The least that life may be., type: integer, minimum: 1, maximum: 99}
      life_ceiling: {description: The most that life may be., type: integer, minimum: 1, maximum: 99}
      abilities: {description: How many abilities a hero picks., type: integer, minimum: 0, maximum: 10}
      actions_per_ability:
        description: The most actions that an ability gives.
        type: integer
        minimum: 1
        maximum: 10
  die: {description: The sides of the die for encounters and threat., type: integer, minimum: 2, maximum: 20}
  encounter: {$ref: '#/$defs/encounter', description: 'The roll on which a plain tile holds monsters, or `never`.'}
  symbols:
    description: The symbols that random-event tiles may show. Each is the name of an icon.
    type: array
    uniqueItems: true
    maxItems: 50
    items: {$ref: '#/$defs/icon'}
  challenge_per_player:
    description: The challenge that each player adds to a fight.
    type: integer
    minimum: 1
    maximum: 9999
  token_colors:
    description: How many colour tokens there are, and so how many monsters one fight can hold.
    type: integer
    minimum: 1
    maximum: 26
  combat_die:
    description: The faces of a combat die.
    type: object
    additionalProperties: false
    x-member: rule
    properties:
      attack: {description: How many show an attack., type: integer, minimum: 1, maximum: 20}
      defend: {description: How many show a defence., type: integer, minimum: 0, maximum: 20}
      blank: {description: How many are blank., type: integer, minimum: 0, maximum: 20}
  recovery_life:
    description: The life that a hero who is down gets up with after a won fight.
    type: integer
    minimum: 1
    maximum: 99
  rest_life:
    description: The life that each hero still standing regains after a won fight.
    type: integer
    minimum: 0
    maximum: 99
  max_rounds:
    description: The rounds after which a fight that neither side can finish is called off.
    type: integer
    minimum: 1
    maximum: 999
  event_life_floor:
    description: The least life that damage from an event leaves a hero.
    type: integer
    minimum: 1
    maximum: 99
  quest_seconds:
    description: How long things are taken to last at the table, for the estimated length of a simulated quest.
    type: object
    additionalProperties: false
    x-member: rule
    properties:
      set_up: {description: Seconds to set up a quest., type: integer, minimum: 0, maximum: 9999}
      room: {description: Seconds to lay a room and read its event., type: integer, minimum: 0, maximum: 9999}
      fight: {description: Seconds to set up a fight., type: integer, minimum: 0, maximum: 9999}
      turn: {description: Seconds for a hero's or monster's turn., type: integer, minimum: 0, maximum: 9999}
