# A monster card. Its variables are the monster's fields.
format: 1
size: [63.5, 88.9]
ground: parchment

parts:
  score:
    column:
      - row:
          - {icon: "{{ glyph }}", width: 4.6, color: "{{ tint }}"}
          - {text: "{{ value }}", style: number, size: 16, width: auto}
        height: 6
        gap: 0.7
        align: center
      - {text: "{{ label }}", style: label, height: 3.2}

  divider: {shape: line, width: 0, stroke: ink 35%, stroke_width: 0.2}

  # P11: large enough for the counters to sit in.
  hexagon: {shape: hexagon, right: 3.6, width: 19.4, height: 16.8, fill: floor, stroke: ink, stroke_width: 0.45}

  counter:
    height: 4.9
    gap: 0.5
    align: center
    row:
      - {icon: "{{ glyph }}", width: 3.7, color: "{{ tint }}"}
      - {text: "{{ value }}", style: number, size: 13, width: auto}

front:
  - {x: 2.6, y: 2.6, right: 2.6, bottom: 2.6, shape: plaque, radius: 1.6, stroke: ink, stroke_width: 0.45}

  - {text: "{{ name }}", style: title, x: 4.6, y: 3.8, width: 40.4, height: 9.4, valign: middle}
  - {shape: shield, right: 4.6, y: 2.6, width: 13, height: 10.9, fill: ink}
  - {text: "{{ challenge }}", style: number, size: 17, color: paper, right: 5.2, y: 3.4, width: 11.8, height: 7.4}

  - x: 4.6
    y: 13.8
    width: 35
    height: 35.2
    clip: true
    stroke: ink
    stroke_width: 0.45
    box:
      - {image: "{{ art }}", if: art}
      - {drawing: archway, with: {tint: "{{ style }}"}, if: not art}
      - icon: "{{ icon or style ~ '-monster' }}"
        if: not art
        x: center
        y: 8.4
        width: 22
        height: 22
        halo: floor
        halo_width: 0.55
  - text: "{boss} {{ words.monster.boss }}"
    if: boss
    style: label
    size: 9
    x: 12.1
    y: 44.2
    width: 20
    height: 4.4
    shape: ribbon
    fill: gold 40%
    stroke: ink
    stroke_width: 0.3

  - use: hexagon
    y: 14.2
    padding: 0.7 2.4
    valign: middle
    column:
      - {text: "{{ words.monster.life }}", style: label, height: 2.7}
      - {use: counter, with: {glyph: life, value: "{{ life }}", tint: melee}}
      - {use: counter, with: {glyph: armor, value: "{{ armor }}", tint: ink 70%}, if: armor}
      - {text: "{{ words.monster.armor }}", style: label, height: 2.7, if: armor}
  - use: hexagon
    y: 32
    box:
      - {shape: hexagon, x: center, y: center, width: 16.2, height: 14, stroke: ink 45%, stroke_width: 0.2, dash: 0.7 0.7}
      - {text: "{{ words.monster.token }}", style: label, bold: false, italic: true, color: ink 65%, x: 3.5, right: 3.5}

  - x: 2.6
    right: 2.6
    y: 50.4
    height: 5.4
    fill: "{{ style }}"
    stroke: ink
    stroke_width: 0.45
    padding: 0 2
    gap: 1.2
    row:
      - {icon: "{{ style }}", width: 3.9, color: paper}
      - {text: "{{ words.styles[style] }}", style: label, size: 10, small_caps: true, tracking: 0.04, color: paper, width: auto}
      - {text: "{{ words.habits[style] }}", style: label, size: 8.5, bold: false, color: paper, align: right}

  - x: 3.6
    right: 3.6
    y: 57
    height: 9.4
    row:
      - {use: score, with: {glyph: attack, tint: "{{ style }}", value: "{{ attack }}", label: "{{ words.monster.attack }}"}}
      - {use: divider}
      - {use: score, with: {glyph: defense, tint: ink 70%, value: "{{ defense }}", label: "{{ words.monster.defense }}"}}
      - {use: divider}
      - {use: score, with: {glyph: will, tint: ink 70%, value: "{{ will }}", label: "{{ words.monster.will }}"}}
      - {use: divider}
      - {use: score, with: {glyph: speed, tint: ink 70%, value: "{{ speed }}", label: "{{ words.monster.speed }}"}}
  - {shape: line, x: 2.6, right: 2.6, y: 67.6, height: 0, stroke: ink, stroke_width: 0.25}

  - {text: "{{ flavor }}", if: flavor, x: 4.8, right: 4.8, y: 68.4, bottom: 3.6, size: 9.5, leading: 1.08, italic: true, align: center, valign: middle}
  - {use: device, if: not flavor, with: {emblem: "{{ style }}", tint: ink 25%, rings: 2}, x: center, y: 70, width: 14, height: 14}

# No frame near the edge, since a duplex printer drifts.
back:
  - {use: device, with: {emblem: monster-skull, tint: melee, rings: 5}, x: center, y: center, width: 49, height: 49}
  - {text: "{{ words.title }}", font: display, size: 20, tracking: 0.03, x: 7, right: 7, y: 8, height: 10, align: center, valign: middle}
  - {text: "{{ words.monster.back }}", style: heading, color: ink, tracking: 0.08, x: 7, right: 7, bottom: 9, height: 8, align: center, valign: middle}
