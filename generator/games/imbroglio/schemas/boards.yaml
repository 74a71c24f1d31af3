title: Board
description: A battle board, printed on one page. Simulated fights use the first board of the nearest pack that has one.
type: object
additionalProperties: false
required: [name, rows]
properties:
  name: {$ref: '#/$defs/name'}
  id: {$ref: '#/$defs/id'}
  count: {$ref: '#/$defs/count'}
  rows:
    description: >-
      Its squares from the top, a row to a line: `.` for floor, `X` for an obstacle, `M` for a monster's starting spot
      and `H` for the red zone where heroes start. Spaces are ignored.
    type: array
    minItems: 2
    maxItems: 20
    items:
      type: string
      pattern: '^([.XMHxmh] *){2,16}$'
      x-expects: a row of 2 to 16 squares, each `.`, `X`, `M` or `H`
