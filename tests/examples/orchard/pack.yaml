format: 1
name: Orchard
version: 2
language: en
kinds:
  fields:
    title: Field tiles
    size: 70x90mm
    schema: schemas/field.yaml
    layout: layouts/field.yaml
  weather:
    size: hexagon 60mm
    back: Weather
    columns: {sky: name, notes: hidden}
fields:
  - {name: Pears, harvest: 3, count: 2, season: autumn, pests: [wasp, moth], plot: {rows: 4}, code: P1}
weather:
  - {sky: Late Frost, text: Nothing ripens., cost: 2, color: blue, icon: apple, notes: Harsh}
