# Imaginary FRENZY: a loud comic. Heavy outlines, bursts, halftone dots and tilted banners, in one accent colour.
format: 1

colors:
  ink: "#16141a"
  red: "#e02b2b"
  orange: "#e86a10"
  green: "#1f9448"
  teal: "#0b8f96"
  blue: "#1c6fd6"
  purple: "#8440c9"
  pink: "#db2a86"
  yellow: "#ffd21f"
  accent: red

fonts:
  body: fira-sans-condensed
  display: luckiest-guy

icons:
  damage: M50 0 L60 28 L86 12 L76 41 L100 52 L73 62 L84 91 L57 76 L46 100 L37 73 L9 85 L24 57 L0 42 L29 36 L20 8 L43 26 Z
  heal: M34 4 H66 V34 H96 V66 H66 V96 H34 V66 H4 V34 H34 Z
  health: heart
  charge: bolt
  drain: M44 0 L2 54 L28 54 L18 100 L64 38 L38 38 Z M66 50 H104 V66 H66 Z
  recoil: skull
  block: shield
  special: star

styles:
  shout: {font: display, color: paper, halo: ink, leading: 1, align: center, valign: middle}
  tag: {font: display, size: 10.5, leading: 1, tracking: 0.02, valign: middle}
  hint: {size: 8, italic: true, color: ink 60%, leading: 1}
  prose: {size: 10.8, min_size: 10.8, leading: 1.3}
  caption: {size: 10, min_size: 10, italic: true, leading: 1.2}

parts:
  panel: {fill: paper, stroke: ink, stroke_width: 0.7}

  # P1: a line to write a name on.
  name-line:
    box:
      - {shape: line, bottom: 0.4, height: 0, stroke: ink, stroke_width: 0.25}
      - {text: "{{ label }}", style: hint, align: right, valign: bottom, bottom: 0.9}

  pip: {icon: charge, width: 4.6, height: 4.6, padding: 0.6, shape: ellipse, fill: yellow, stroke: ink, stroke_width: 0.35}

  # One move: its kind, cost and name, its strip of outcomes, and the same outcomes in words.
  move:
    use: panel
    clip: true
    row:
      - width: 86
        with: {tight: "{{ crowded is defined and crowded }}"}
        padding: "{{ '0.8 2 1 2' if tight else '1.3 2 1.9 2' }}"
        gap: "{{ 0.5 if tight else 1.4 }}"
        valign: spread
        column:
          - height: "{{ 5.8 if tight else 6.6 }}"
            gap: 1.6
            row:
              - text: "{{ words.moves[move.kind] }}"
                style: tag
                width: auto
                height: 5.6
                padding: 0 2.4
                shape: banner
                fill: "{{ 'ink' if move.kind == 'charge' else 'paper' if move.kind == 'healing' else accent }}"
                color: "{{ {'healing': 'ink', 'charge': 'paper'}.get(move.kind, 'on ' ~ accent) }}"
                stroke: ink
                stroke_width: 0.45
              - width: auto
                height: 5.6
                valign: middle
                gap: 0.2
                row:
                  - {text: "{{ move.cost or words.moves.free }}", style: tag, size: "{{ 15 if move.cost else 10.5 }}", width: auto, padding: 0 0.7 0 0}
                  - for: each in range(move.cost)
                    use: pip
                    width: "{{ [4.2, 19 / move.cost] | min }}"
                    height: "{{ [4.2, 19 / move.cost] | min }}"
                    padding: "{{ [0.55, 2.4 / move.cost] | min }}"
              - {use: name-line, with: {label: "{{ words.sheet.move_name }}"}}
          - grow: 1
            gap: 0.8
            valign: middle
            row:
              - {drawing: roll-strip, with: {bands: "{{ move.bands }}"}}
              - {text: "×{{ move.rolls }}", if: move.rolls > 1, style: tag, size: 12, align: center, width: 9.4, height: "{{ 6 if tight else 9.4 }}", shape: seal, fill: yellow, stroke: ink, stroke_width: 0.4}
      - fill: "{{ accent }} 10%"
        padding: 0.7 1.5 0.7 2
        text: |-
          {% if move.rolls > 1 %}
          *{{ say(words.moves.rolls, n=move.rolls) }}*
          {% endif %}
          {% for outcome in move.outcomes %}
          {{ say(words.moves.outcome, roll=outcome.roll, effects=outcome.text) }}{{ '' if loop.last else '. ' if loop.length > (3 if crowded is defined and crowded else 6) else '\n' }}
          {%- endfor %}
        size: 11
        leading: 1.12
        valign: middle
