# A ready-made hero's sheet. Its variables are the hero's fields, with `scores`, `style` and `abilities` in words.
format: 1
size: [186, 124]
ground: parchment

front:
  - {x: 3.5, y: 3.5, right: 3.5, bottom: 3.5, shape: plaque, radius: 3, stroke: ink, stroke_width: 0.6}
  - x: 7.5
    y: 7.5
    width: 39
    height: 42.8
    clip: true
    stroke: ink
    stroke_width: 0.45
    box:
      - {image: "{{ art }}", if: art}
      - {drawing: archway, with: {tint: "{{ style }}"}, if: not art}
      - {icon: "{{ icon or style }}", if: not art, x: center, y: 11, width: 25, height: 25, halo: floor, halo_width: 0.6}

  - {text: "{{ name }}", font: display, size: 26, leading: 1, x: 51, y: 6.5, width: 62, height: 16, valign: middle}
  - {text: "{{ flavor }}", if: flavor, size: 10.5, italic: true, leading: 1.1, x: 115, right: 8, y: 6.5, height: 16, align: right, valign: middle}
  - {use: rule-with-diamond, x: 51, right: 7.5, y: 22}
  - x: 50
    right: 6.5
    y: 26
    height: 25
    row: [{use: hero-score, for: each in scores, with: {score: "{{ each[0] }}", value: "{{ each[1] }}"}}]

  # A space for a counter at each point of life.
  - x: 3.5
    right: 3.5
    y: 52.5
    height: 14
    fill: melee 10%
    stroke: ink
    stroke_width: 0.45
    padding: 0 4
    gap: 2
    row:
      - {text: "{life} {{ words.hero.track }}", style: heading, valign: middle, width: 41.5, align: center}
      - valign: middle
        row:
          - for: left in range(life, 0, -1)
            with: {side: "{{ [13, 127 / life] | min }}"}
            width: "{{ side }}"
            height: "{{ side * 0.87 }}"
            box:
              - {shape: hexagon, fill: floor, stroke: melee, stroke_width: 0.35}
              - {text: "{{ left }}", if: life <= 24, style: number, size: "{{ [side, 7] | max }}", color: melee}

  - x: 7.5
    right: 7.5
    y: 69
    bottom: 10.5
    gap: 4
    row:
      - for: ability in abilities
        gap: 0.8
        column:
          - {text: "{{ ability.name }}", style: label, size: 10.5, small_caps: true, tracking: 0.04, height: 5.4, padding: 0 3, shape: ribbon, fill: "{{ style }}", color: "on {{ style }}"}
          - {use: action, for: action in ability.actions, with: {narrow: "{{ abilities | length > 3 }}"}, grow: "{{ 60 + [action.text | length, 70] | max }}"}
          - {if: ability.actions | length < 3, grow: 60}
  - {text: "{{ say(words.hero.plain) }}", size: 8.5, italic: true, color: ink 75%, x: 8, right: 8, bottom: 4.6, height: 5, align: center, valign: middle}
