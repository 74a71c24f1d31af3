# The rulebook. `blocks` sets each kind of passage in content/imbroglio/rulebook.md, and draws its figures.
format: 1
size: [197, 266]

parts:
  callout: {style: number, size: 10, color: paper, shape: ellipse, fill: accent, stroke: paper, stroke_width: 0.4, width: 6, height: 6}
  caption: {text: "{{ text }}", if: text | string, style: caption, align: center, padding: 0 10}
  figure: {keep: float, space: 3.5, gap: 2, padding: 0 0 1 0}

  tile:
    with: {side: front, turn: 0}
    x: "{{ across * 27.4 }}"
    y: "{{ down * 27.4 }}"
    width: 27
    height: 27
    drawing: piece
    clip: true
    stroke: ink 60%
    stroke_width: 0.15
    rotate: "{{ turn }}"
  hidden-tile: {use: tile, with: {id: great-stair, side: back}}
  party: {icon: party, x: "{{ across * 27.4 + 9 }}", y: "{{ down * 27.4 + 9 }}", width: 9, height: 9, padding: 1.4, shape: ellipse, fill: gold, stroke: ink, stroke_width: 0.35}

  squares: {width: 70, height: 40, clip: true, fill: floor, stroke: ink, stroke_width: 0.6}
  grid-lines:
    box:
      - {for: step in range(7), shape: line, x: "{{ step * 10 }}", width: 0, stroke: ink 45%, stroke_width: 0.2}
      - {for: step in range(4), shape: line, y: "{{ step * 10 }}", height: 0, stroke: ink 45%, stroke_width: 0.2}
  on-square: {x: "{{ square[0] * 10 }}", y: "{{ square[1] * 10 }}", width: 10, height: 10}
  obstacle: {use: on-square, drawing: rock, with: {tint: ink 70%}, fill: stone, stroke: ink, stroke_width: 0.6, clip: true}
  figurine: {use: on-square, shape: ellipse, padding: 1.8, fill: "{{ tint }}", stroke: ink, stroke_width: 0.4}

  hero-sheet:
    shape: plaque
    radius: 2.5
    fill: parchment
    stroke: ink
    stroke_width: 0.45
    height: 42
    padding: 2.5 6 3 6
    gap: 2.5
    column:
      - height: 7.5
        gap: 2
        valign: bottom
        row:
          - {text: "{{ words.figures.hero.name }}", font: display, size: 15, width: auto}
          - grow: 2
            box:
              - {shape: line, bottom: 1, height: 0, stroke: ink}
              - {text: "{{ words.figures.hero.example }}", if: hero, size: 15, italic: true, color: random, height: 7, padding: 0 3}
          - {text: "{{ words.figures.hero.wounds }}", style: small, bold: true, width: auto, padding: 0 0 0 3}
          - {shape: line, height: 2, stroke: ink}
      - gap: 2
        row:
          - for: score in ['melee', 'ranged', 'magic', 'defense', 'will', 'speed', 'life']
            use: hero-score
            with: {value: "{{ hero[score] if hero else '' }}"}

  # A card with numbered notes. `levels` says how far down the card each number is.
  annotated:
    use: figure
    padding: 0 0 0 28
    column:
      - gap: 9
        valign: middle
        row:
          - width: 63.5
            height: 88.9
            box:
              - {drawing: piece, clip: true, stroke: ink 60%, stroke_width: 0.3}
              - {use: callout, for: level in levels, text: "{{ loop.index }}", right: -3.6, y: "{{ level }}"}
          - gap: 3.5
            column:
              - {text: "{{ text }}", style: heading}
              - for: line in notes.values()
                gap: 2
                row:
                  - {use: callout, text: "{{ loop.index }}"}
                  - {text: "{{ say(line) }}", style: prose, size: 11, min_size: 10}

  dice-row:
    height: 12
    gap: 2
    valign: middle
    row:
      - {text: "{{ label }}", style: small, size: 11, align: right, width: 52, padding: 0 2}
      - for: face in faces
        width: 12
        height: 12
        box:
          - {use: combat-die, if: face == counts}
          - {radius: 2.2, stroke: ink 35%, stroke_width: 0.3, padding: 2, if: face != counts, box: [{icon: "{{ face }}", color: ink 25%, if: face != 'blank'}]}

book:
  margins: 13 12 12 12

  cover:
    - {use: cover, with: {subtitle: "{{ words.kinds.rulebook }}"}}
    - x: center
      y: 96
      width: 135
      height: 135
      with: {kind: tiles}
      box:
        - for: spot in [['turret-stair', 0, 0, 0], ['still-pool', 1, 0, 0], ['', 2, 0, 0], ['hall-of-kings', 0, 1, 0], ['great-stair', 1, 1, 0], ['night-chapel', 2, 1, 0], ['', 0, 2, 0], ['ossuary', 1, 2, 0], ['', 2, 2, 0]]
          with: {id: "{{ spot[0] or 'great-stair' }}", side: "{{ 'front' if spot[0] else 'back' }}"}
          x: "{{ spot[1] * 45 }}"
          y: "{{ spot[2] * 45 }}"
          width: 45
          height: 45
          drawing: piece
        - {for: edge in range(4), shape: line, x: "{{ edge * 45 }}", width: 0, stroke: ink 50%, stroke_width: 0.2}
        - {for: edge in range(4), shape: line, y: "{{ edge * 45 }}", height: 0, stroke: ink 50%, stroke_width: 0.2}
        - {stroke: ink, stroke_width: 0.8}

  page:
    - {use: running-head}

  contents:
    - bookmark: "{{ words.book.contents }}"
      shape: plaque
      radius: 3
      fill: parchment
      stroke: ink
      stroke_width: 0.35
      padding: 4 8
      gap: 8
      valign: top
      row:
        - {use: device, with: {emblem: key, tint: ink, rings: 4}, width: 48, height: 48}
        - gap: 0
          column:
            - {text: "{{ words.book.contents }}", style: heading}
            - {use: contents-line, for: entry in entries, if: entry.level == 1}

  filler:
    - {use: notes, x: 12, right: 12, y: 15, bottom: 14}

  back:
    - {use: reference}

  blocks:
    chapter:
      bookmark: "{{ text }}"
      keep: next
      space: 6.5
      gap: 4
      valign: middle
      row:
        - {use: rule-with-diamond, width: 24}
        - {text: "{{ text }}", font: display, size: 23, leading: 1.1, width: auto}
        - {shape: line, height: 1, stroke: ink, stroke_width: 0.25}
    section: {text: "{{ text }}", bookmark: "{{ text }}", level: 2, style: heading, size: 13.5, keep: next, space: 5, padding: 0 0 0 28}
    subsection: {text: "{{ text }}", style: prose, bold: true, keep: next, space: 3, padding: 0 0 0 28}
    paragraph: {text: "{{ text }}", style: prose, space: 2.2, padding: 0 0 0 28, keep: "{{ 'next' if leads else 'none' }}"}
    break: {use: rule-with-diamond, space: 3}
    item:
      keep: "{{ 'next' if leads else 'none' }}"
      space: 1.3
      padding: "0 0 0 {{ 28 + depth * 6 }}"
      row:
        - {text: "{{ number }}.", if: number is not none, style: prose, bold: true, color: accent, width: 6}
        - {icon: diamonds, if: number is none, color: accent, width: 6, height: 5.2, padding: 1.3 3 1.3 0.4}
        - {text: "{{ text }}", style: prose}
    note: {text: "{{ text }}", style: prose, italic: true, space: 2.2, padding: 0 6 0 34}
    house:
      space: 3
      keep: together
      gap: 2
      row:
        - width: 26
          gap: 1
          valign: top
          padding: 0.6 0 0 0
          row:
            - {text: "{{ words.book.house }}", size: 10, bold: true, small_caps: true, leading: 0.95, color: random, align: right}
            - {icon: quill-ink, width: 6.6, height: 6.6, color: random}
        - {fill: random, width: 0.5}
        - {text: "{{ text }}", style: prose, padding: 0 0 0 0.5}
    image: {use: figure, column: [{image: "{{ art }}", fit: contain, height: 80}, {use: caption, align: center}]}
    table:
      space: 3
      keep: together
      padding: 0 0 1.5 28
      column:
        - {fill: ink, keep: next, padding: 1 0, row: [{for: cell in head, text: "{{ cell.text }}", grow: "{{ cell.weight }}", size: 11, bold: true, color: paper, padding: 0 2.5}]}
        - for: cells in rows
          fill: "{{ 'parchment' if loop.index % 2 else 'stone 70%' }}"
          padding: 0.9 0
          row: [{for: cell in cells, text: "{{ cell.text }}", grow: "{{ cell.weight }}", size: 11, min_size: 10, padding: 0 2.5}]
        - {shape: line, height: 0, stroke: ink, stroke_width: 0.3}

    figure-pieces:
      use: figure
      keep: together
      padding: 0 0 1 28
      column:
        - height: 47
          box:
            - for: "shown in [('tiles', 'cave-in', 'back', 1, -7), ('tiles', 'still-pool', 'front', 20, 4), ('monsters', 'belfry-bat', 'back', 58, -8), ('monsters', 'grave-hound', 'front', 78, 1), ('abilities', 'frost-magic', 'front', 111, 6)]"
              drawing: piece
              with: {kind: "{{ shown[0] }}", id: "{{ shown[1] }}", side: "{{ shown[2] }}"}
              x: "{{ shown[3] }}"
              y: center
              width: 32
              height: "{{ 32 if kind == 'tiles' else 44.8 }}"
              rotate: "{{ shown[4] }}"
              clip: true
              stroke: ink 70%
              stroke_width: 0.4
        - {use: caption}

    figure-hero:
      use: figure
      column:
        - {use: hero-sheet, with: {hero: "{{ example_hero }}"}}
        - {use: caption}

    figure-ready-hero:
      use: figure
      space: 3
      align: center
      column:
        - {drawing: piece, with: {kind: heroes, id: wren}, width: 117, height: 78, clip: true, stroke: ink 60%, stroke_width: 0.3}
        - {use: caption}

    figure-hero-sheets:
      space: 7
      bookmark: "{{ text }}"
      gap: 3
      column:
        - {text: "{{ text }}", font: display, size: 23, align: center, keep: next}
        - {use: hero-sheet, for: each in range(4), with: {hero: "{{ none }}"}}

    figure-growing:
      use: figure
      with: {kind: tiles}
      column:
        - gap: 9
          row:
            - for: caption in words.figures.growing.values()
              with: {after: "{{ loop.last }}"}
              gap: 2
              column:
                - height: 82
                  box:
                    - {use: tile, with: {id: great-stair, across: 1, down: 1}}
                    - {use: hidden-tile, for: "spot in [(1, 0), (0, 1), (1, 2)]", with: {across: "{{ spot[0] }}", down: "{{ spot[1] }}"}}
                    - {use: hidden-tile, if: not after, with: {across: 2, down: 1}}
                    - {use: tile, if: after, with: {id: mess-room, across: 2, down: 1, turn: 180}}
                    - {use: hidden-tile, if: after, for: "down in (0, 2)", with: {across: 2}}
                    - {use: party, with: {across: "{{ 2 if after else 1 }}", down: 1}}
                - {text: "{{ say(caption) }}", style: caption, italic: false, align: center}

    figure-steps:
      use: figure
      padding: 0 0 1 28
      column:
        - gap: 5
          row:
            - gap: 2
              column:
                - use: squares
                  box:
                    - {use: grid-lines}
                    - {use: obstacle, for: "square in [(3, 0), (3, 1)]"}
                    - for: "square in [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (0, 2), (1, 2), (2, 2), (3, 2), (4, 1), (4, 2), (0, 3), (1, 3), (2, 3), (3, 3), (4, 3)]"
                      use: on-square
                      icon: dot
                      padding: 3.8
                      color: gold
                    - {use: figurine, with: {square: "{{ (2, 1) }}", tint: gold}, icon: party}
                - {text: "{{ say(words.figures.steps.move, n=2) }}", style: caption, align: center}
            - gap: 2
              column:
                - use: squares
                  box:
                    - {use: grid-lines}
                    - {use: obstacle, for: "square in [(3, 0), (3, 1)]"}
                    - {shape: line, x: 12.64, y: 25, width: 44.72, height: 0, rotate: 26.57, stroke: ranged, stroke_width: 0.7}
                    - {shape: line, x: 15, y: 15, width: 15, height: 0, stroke: melee, stroke_width: 0.7, dash: 1 1.4}
                    - {use: figurine, with: {square: "{{ (1, 1) }}", tint: gold}, icon: party}
                    - {use: figurine, with: {square: "{{ (5, 3) }}", tint: melee 30%}, icon: wolf-head}
                    - {use: figurine, with: {square: "{{ (5, 1) }}", tint: magic 30%}, icon: candle-fire}
                - {text: "{{ say(words.figures.steps.sight) }}", style: caption, align: center}

    figure-rooms:
      use: figure
      keep: together
      space: 2.5
      padding: 0 0 1 28
      with: {kind: tiles}
      column:
        - align: spread
          row:
            - for: room in [('plain', 'well-room'), ('timed', 'echoing-dome'), ('random', 'old-forge')]
              width: 44
              gap: 1.5
              column:
                - {drawing: piece, with: {id: "{{ room[1] }}"}, height: 44, clip: true, stroke: ink, stroke_width: 0.4}
                - {text: "{{ words.tile[room[0]] }}", style: caption, align: center}

    figure-card:
      use: annotated
      with: {kind: monsters, id: empty-armor, levels: "{{ [4.5, 20.2, 39, 51.9, 60.4] }}", notes: "{{ words.figures.card }}"}

    figure-ability:
      use: annotated
      with: {kind: abilities, id: swordplay, levels: "{{ [29.4, 36.5, 49, 62.5] }}", notes: "{{ words.figures.ability }}"}

    figure-attack:
      use: figure
      with:
        monster: "{{ example('monsters', 'grave-hound') }}"
        blows: "{{ ['attack', 'attack', 'blank', 'attack', 'defend'] }}"
        guard: "{{ (['defend'] + ['attack'] * 9)[:monster.defense] }}"
        hits: "{{ blows.count('attack') }}"
        blocks: "{{ guard.count('defend') }}"
      column:
        - shape: plaque
          radius: 2.5
          fill: parchment
          stroke: ink
          stroke_width: 0.35
          padding: 4 5 4 0
          valign: middle
          row:
            - width: 124
              gap: 2.5
              column:
                - {use: dice-row, with: {label: "{{ say(words.figures.attack.attacker, n=blows | length) }}", faces: "{{ blows }}", counts: attack}}
                - {use: dice-row, with: {label: "{{ say(words.figures.attack.defender, name=monster.name, n=guard | length) }}", faces: "{{ guard }}", counts: defend}}
            - {text: "{{ say(words.figures.attack.result, hits=hits, blocks=blocks, n=hits - blocks) }}", size: 15, color: accent, align: center}
        - {use: caption}
