# The rulebook. `blocks` sets each kind of passage in content/frenzy/rulebook.md, and draws its figures.
format: 1
size: [197, 266]

parts:
  callout: {style: tag, size: 11, align: center, shape: ellipse, fill: yellow, stroke: ink, stroke_width: 0.55, width: 6.6, height: 6.6}
  caption: {text: "{{ text }}", if: text | string, style: caption}
  figure: {keep: float, space: 4.5, gap: 3, padding: 0 0 2 0}
  banner: {style: shout, width: auto, shape: banner, fill: accent, stroke: ink, stroke_width: 0.7, shadow: 1, rotate: -1.5}

  die:
    box:
      - {drawing: d20}
      - {text: "{{ face }}", style: tag, size: "{{ size }}", align: center, x: center, y: 39%, width: 44%, height: 27%}

  fighter:
    box:
      - {shape: burst, fill: "{{ tint }}", stroke: ink, stroke_width: 1.1, shadow: 1.6}
      - {icon: "{{ emblem }}", x: center, y: center, width: 50%, height: 50%, color: paper, halo: ink, halo_width: 1}

  reference-panel:
    use: panel
    shadow: 1
    padding: 3 4
    gap: 1.6
    column:
      - {text: "{{ panel.title }}", style: tag, size: 15, color: "{{ tint }}", height: 8}
      - {for: line in panel.lines.values(), text: "{{ say(line) }}", size: 13, min_size: 10, leading: 1.18}

book:
  margins: 13 9 14 9

  cover:
    - use: panel
      stroke_width: 2
      x: 1
      y: 1
      right: 1
      bottom: 1
      clip: true
      box:
        - {drawing: speed-lines, with: {tint: yellow 70%, clear: 0.3, rays: 56}}
        - {drawing: halftone, with: {tint: red 65%, corner: 0 0, reach: 0.36, pitch: 4}}
        - {drawing: halftone, with: {tint: blue 55%, corner: 1 1, reach: 0.36, pitch: 4}}
        - {shape: burst, x: 7, right: 10, y: 9, height: 108, fill: red, stroke: ink, stroke_width: 1.6, shadow: 2.5, rotate: -4}
        - {text: "{{ words.title.rpartition(' ')[0] }}", style: shout, size: 50, halo_width: 1.1, halo_drop: 1.1, x: 36, right: 36, y: 37, height: 20, rotate: -6}
        - {text: "{{ words.title.rpartition(' ')[2] }}", style: shout, size: 112, color: yellow, halo_width: 1.9, halo_drop: 2.2, x: 20, right: 20, y: 54, height: 42, rotate: -6}
        - {use: fighter, with: {emblem: muscle-up, tint: blue}, x: 6, y: 128, width: 66, height: 66, rotate: -8}
        - {use: fighter, with: {emblem: octopus, tint: green}, right: 7, y: 120, width: 66, height: 66, rotate: 7}
        - {use: die, with: {face: "{{ rules.die }}", tint: purple, size: 44}, x: center, y: 146, width: 64, height: 64, rotate: 9}
        - {use: banner, text: "{{ words.kinds.rulebook }}", size: 30, halo_width: 0.7, fill: ink, shadow: 0, x: center, y: 214, height: 16, padding: 0 12, rotate: -3}
        - {use: panel, text: "{{ pack_name or words.tagline }}", style: tag, size: 17, align: center, x: center, y: 109, width: 108, height: 12, padding: 0 4, shadow: 1.2, rotate: -5}
        - {use: panel, text: "{{ words.credit }}", size: 10, align: center, valign: middle, x: center, bottom: 9, width: 150, height: 11, padding: 0 4}

  page:
    - x: 9
      right: 9
      y: 2
      height: 6
      gap: 3
      row:
        - {text: "{{ words.title }}", style: tag, size: 10, width: auto}
        - {shape: line, stroke: ink, stroke_width: 0.6}
        - {text: "{{ chapter }}", size: 10, bold: true, italic: true, valign: middle, leading: 1, width: auto}
    - {text: "{{ page }}", style: tag, size: 12, align: center, x: center, bottom: 0.4, width: 12, height: 10.4, shape: burst, fill: yellow, stroke: ink, stroke_width: 0.5}

  contents:
    - use: panel
      bookmark: "{{ words.book.contents }}"
      shadow: 1.2
      clip: true
      box:
        - {drawing: halftone, with: {tint: yellow, corner: 0 0.5, reach: 0.42, pitch: 2.8}}
        - padding: 3 8 4 8
          gap: 8
          valign: top
          row:
            - {use: die, with: {face: "{{ rules.die }}", tint: red, size: 26}, width: 38, height: 38, rotate: -10}
            - gap: 0.2
              column:
                - {text: "{{ words.book.contents }}", style: tag, size: 15, color: accent, height: 7}
                - for: entry in entries
                  if: entry.level == 1
                  gap: 1.5
                  valign: bottom
                  row:
                    - {text: "{{ entry.title }}", size: 11, bold: true, width: auto}
                    - {shape: line, stroke: ink, stroke_width: 0.45, dash: 0.01 1.4, height: 2}
                    - {text: "{{ entry.page }}", size: 11, bold: true, width: 6, align: right}

  filler:
    - use: panel
      x: 9
      right: 10
      y: 14
      bottom: 17
      stroke_width: 1.1
      shadow: 1.3
      clip: true
      box:
        - {drawing: speed-lines, with: {tint: accent 22%, clear: 0.8, rays: 90}}
        - {use: banner, text: "{{ words.book.notes }}", size: 18, halo_width: 0.45, x: 8, y: 8, height: 11, padding: 0 7}

  back:
    - bookmark: "{{ words.reference.title }}"
      padding: 6 11 5 10
      gap: 5
      column:
        - {height: 16, box: [{use: banner, text: "{{ words.reference.title }}", size: 30, halo_width: 0.7, halo_drop: 0.5, x: center, padding: 0 14}]}
        - for: pair in [[('start', 'blue'), ('winning', 'green')], [('turn', 'red'), ('roll', 'orange')], [('out', 'purple'), ('resuscitation', 'teal')]]
          grow: "{{ [3.2, 4.2, 4.2][loop.index - 1] }}"
          gap: 5
          row:
            - {use: reference-panel, for: each in pair, grow: "{{ 1.6 if each[0] == 'out' else 1 }}", with: {panel: "{{ words.reference[each[0]] }}", tint: "{{ each[1] }}"}}
        - use: panel
          shadow: 1
          fill: yellow 25%
          height: 43
          padding: 3 4
          gap: 1.4
          column:
            - {text: "{{ words.reference.boss.title }}", style: tag, size: 15, height: 7}
            - for: line in [('foes', '', 'foes'), ('health', '× ', 'health_times'), ('basic', '+', 'basic'), ('charge', '+', 'charge')]
              grow: 1
              fill: "{{ 'ink' if loop.first else 'paper' }}"
              with: {tint: "{{ 'paper' if loop.first else 'ink' }}"}
              row:
                - {text: "{{ words.reference.boss[line[0]] }}", size: 12, bold: true, color: "{{ tint }}", valign: middle, grow: 3, padding: 0 3}
                - {for: bonus in boss_table, text: "{{ line[1] }}{{ bonus[line[2]] }}", size: 12, bold: true, color: "{{ tint }}", align: center, valign: middle}

  blocks:
    chapter:
      bookmark: "{{ text }}"
      keep: next
      space: 6.5
      height: 14
      box:
        - {drawing: halftone, with: {tint: accent 45%, corner: 0.2 0.5, reach: 0.85}, height: 12.1}
        - {use: banner, text: "{{ text }}", size: 23, halo_width: 0.55, halo_drop: 0.4, height: 12, padding: 0 8}
    section: {text: "{{ text }}", bookmark: "{{ text }}", level: 2, style: tag, size: 14.5, color: accent, keep: next, space: 4.4, padding: 0 0 0 27}
    subsection: {text: "{{ text }}", style: prose, bold: true, keep: next, space: 3, padding: 0 0 0 27}
    paragraph: {text: "{{ text }}", style: prose, space: 2.2, padding: 0 0 0 27, keep: "{{ 'next' if leads else 'none' }}"}
    break: {shape: line, height: 3, stroke: ink, stroke_width: 0.6, space: 2}
    item:
      keep: "{{ 'next' if leads else 'none' }}"
      space: 1.4
      padding: "0 0 0 {{ 27 + depth * 6 }}"
      row:
        - {text: "{{ number }}.", if: number is not none, style: tag, size: 12, color: accent, width: 6, height: 5}
        - {icon: damage, if: number is none, color: accent, width: 6, height: 5, padding: 0.8 2.6 0.8 0}
        - {text: "{{ text }}", style: prose}
    note: {text: "{{ text }}", style: prose, italic: true, space: 2.2, padding: 0 6 0 33}
    house:
      space: 3
      keep: together
      gap: 3
      valign: top
      row:
        - {text: "{{ words.book.house }}", style: tag, size: 10, align: center, leading: 0.95, width: 21, height: 9.4, padding: 0 3, shape: banner, fill: yellow, stroke: ink, stroke_width: 0.5, rotate: -4}
        - {text: "{{ text }}", style: prose, fill: yellow 20%, padding: 1.8 3}
    image: {use: figure, column: [{image: "{{ art }}", fit: contain, height: 80}, {use: caption, align: center}]}
    table:
      space: 3.5
      keep: together
      padding: 0 0.4 1.5 27
      column:
        - use: panel
          stroke_width: 0.6
          clip: true
          column:
            - {fill: ink, keep: next, padding: 1.7 0, row: [{for: cell in head, text: "{{ cell.text }}", grow: "{{ cell.weight }}", style: tag, color: paper, padding: 0 2.5}]}
            - for: cells in rows
              fill: "{{ 'paper' if loop.index % 2 else 'accent 9%' }}"
              padding: 1 0
              row: [{for: cell in cells, text: "{{ cell.text }}", grow: "{{ cell.weight }}", size: 11, min_size: 10, padding: 0 2.5}]

    figure-template:
      use: figure
      column:
        - height: 131.9
          box:
            - {drawing: piece, with: {kind: templates, id: bruiser}}
            - for: "spot in [(22, 38), (97, 33), (1.6, 69.6), (1.6, 99), (80.6, 97.4), (41, 12.4)]"
              use: callout
              text: "{{ loop.index }}"
              x: "{{ spot[0] * 1.79 - 3.3 }}"
              y: "{{ spot[1] * 1.319 - 3.3 }}"
        - for: pair in words.figures.template.values() | batch(2)
          with: {first: "{{ loop.index * 2 - 2 }}"}
          gap: 4
          row:
            - for: line in pair
              gap: 2
              valign: middle
              row:
                - {use: callout, text: "{{ first + loop.index }}"}
                - {text: "{{ say(line) }}", size: 10, min_size: 10, leading: 1.15}

    figure-actions:
      use: figure
      keep: together
      space: 3
      padding: 0 1 2 0
      column:
        - gap: 3.5
          row:
            - for: action in [('basic', 'damage', 'red'), ('gain', 'charge', 'yellow'), ('charge', 'bomb-explosion', 'purple'), ('heal', 'heal', 'green')]
              use: panel
              shadow: 1
              padding: 2.5
              gap: 1.3
              align: center
              column:
                - {icon: "{{ action[1] }}", height: 13, color: "{{ action[2] }}", halo: ink, halo_width: 0.5}
                - {text: "{{ words.figures.actions[action[0]] }}", style: tag, size: 12, align: center, padding: 1 0 0 0}
                - {text: "{{ say(words.figures.actions[action[0] ~ '_text']) }}", size: 10, min_size: 10, align: center, leading: 1.15}

    figure-seats:
      use: figure
      keep: together
      column:
        - gap: 4
          padding: 0 1 0 0
          row:
            - for: table in [('team', [(50, 18, 'red', 'muscle-up'), (78, 50, 'blue', 'octopus'), (50, 82, 'red', 'batwings'), (22, 50, 'blue', 'wolf-head')]), ('squad', [(36, 44, 'red', 'muscle-up'), (64, 44, 'blue', 'octopus'), (13, 80, 'red 35%', 'batwings'), (87, 80, 'blue 35%', 'wolf-head')]), ('boss', [(50, 26, 'purple', 'crown'), (22, 72, 'green', 'muscle-up'), (50, 80, 'green', 'batwings'), (78, 72, 'green', 'wolf-head')])]
              gap: 2
              column:
                - use: panel
                  height: 38
                  shadow: 1
                  clip: true
                  box:
                    - {drawing: speed-lines, with: {tint: yellow 60%, clear: 0.25, rays: 30}}
                    - for: seat in table[1]
                      with: {side: "{{ 20 if seat[3] == 'crown' else 13 }}"}
                      icon: "{{ seat[3] }}"
                      x: "{{ seat[0] * 0.566 - side / 2 }}"
                      y: "{{ seat[1] * 0.38 - side / 2 }}"
                      width: "{{ side }}"
                      height: "{{ side }}"
                      padding: "{{ side * 0.2 }}"
                      shape: "{{ 'rectangle' if 'blue' in seat[2] else 'seal' if seat[3] == 'crown' else 'ellipse' }}"
                      radius: 2
                      fill: "{{ seat[2] }}"
                      color: "on {{ seat[2] }}"
                      stroke: ink
                      stroke_width: 0.6
                - {text: "{{ say(words.figures.seats[table[0]]) }}", style: caption, align: center}

    figure-attack:
      use: figure
      keep: together
      with:
        move: "{{ example('templates', 'bruiser').moves[1] }}"
        face: "{{ ((move.outcomes or move.bands)[0].low + (move.outcomes or move.bands)[0].high) // 2 }}"
      column:
        - height: 30
          box:
            - {use: die, with: {tint: yellow, size: 16}, width: 24, height: 24, rotate: -8}
            - {use: move, with: {accent: accent}, x: 27, right: 0.4, height: 25}
            - {shape: triangle, x: "{{ 29 + 82 * (face - 0.5) / rules.die - 3 }}", y: 23.2, width: 6, height: 6, fill: yellow, stroke: ink, stroke_width: 0.55}
        - {use: caption, padding: 0 0 0 27}
