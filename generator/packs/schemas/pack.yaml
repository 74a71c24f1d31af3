title: Pack
description: A pack's `pack.yaml`, or the same fields at the top of a lone content file.
type: object
additionalProperties: false
required: [name]
properties:
  format: {$ref: '#/$defs/format'}
  name:
    $ref: '#/$defs/name'
    description: The pack's name, printed on its books and in the margin of its sheets.
    examples: [My Pack]
  game: {$ref: '#/$defs/game'}
  version:
    description: The pack's own version, in any form. It is printed in the margin of sheets and changes no piece.
    type: [string, number]
    maxLength: 40
  language:
    description: >-
      The language of the pack's words, which chooses their plural forms and the local shapes of letters.
      It is its base's unless given, and the games are in `en`.
    type: string
    pattern: ^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}$
    x-expects: a language code, such as `de`, `pt-BR` or `zh-Hant`
    examples: [pl]
  extends:
    description: >-
      A pack whose records, rules and words this one starts from: the name of a bundled game,
      or a path from the folder of this file.
    type: string
    minLength: 1
    maxLength: 1000
    x-expects: the name of one game, or the path of one pack
  replaces:
    description: Kinds that start empty instead of adding to those of the base.
    type: array
    uniqueItems: true
    items: {type: string}
