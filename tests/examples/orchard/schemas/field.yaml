type: object
required: [name]
additionalProperties: false
properties:
  name: {type: string, minLength: 1, maxLength: 20, title: Name}
  count: {type: integer}
  harvest: {$ref: "#/$defs/few", default: 1}
  season: {enum: [spring, autumn]}
  pests: {type: array, minItems: 1, maxItems: 3, uniqueItems: true, items: {type: string}}
  plot: {properties: {rows: {type: number, maximum: 9.5}}}
  code: {type: string, pattern: "^[A-Z][0-9]$"}
  ripe: {type: boolean, const: true, default: true}
$defs:
  few: {type: integer, minimum: 1, maximum: 5}
