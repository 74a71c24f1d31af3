title: Tree
description: A tree to climb.
type: object
additionalProperties: false
required: [name, apples, wakes]
properties:
  name: {$ref: '#/$defs/name'}
  id: {$ref: '#/$defs/id'}
  count: {$ref: '#/$defs/count'}
  apples: {description: What a climber takes., type: integer, minimum: 1, maximum: 9}
  wakes: {$ref: '#/$defs/roll', description: The roll that wakes the farmer.}
