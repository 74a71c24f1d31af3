# An ability card. Its variables are the ability's fields, with `actions` and `requires` in words, and `style`.
format: 1
size: [63.5, 88.9]
ground: parchment

front:
  - with: {tint: "{{ style or 'random' }}", picture: "{{ [34, 30, 17.5, 10][[actions | length, 4] | min - 1] }}"}
    box:
      - {x: 3.2, y: 3.2, right: 3.2, bottom: 3.2, shape: plaque, radius: 1.6, stroke: ink, stroke_width: 0.45}
      - {text: "{{ name }}", style: title, size: 15, x: 5.5, right: 5.5, y: 4, height: 8.2, align: center, valign: middle}
      - x: 3.2
        right: 3.2
        y: 12.4
        height: "{{ picture }}"
        clip: true
        fill: "{{ tint }} 12%"
        stroke: ink
        stroke_width: 0.45
        box:
          - {image: "{{ art }}", if: art}
          - if: not art
            box:
              - {drawing: labyrinth, with: {tint: "{{ tint }} 30%", rings: 9, heart: 0.2}, x: center, y: center, width: 70, height: 70}
              - icon: "{{ icon or style or 'star' }}"
                x: center
                y: center
                width: "{{ picture - 2 }}"
                height: "{{ picture - 2 }}"
                padding: "{{ picture * 0.14 }}"
                shape: ellipse
                fill: floor
                stroke: ink
                stroke_width: 0.45
      - text: "{{ say(words.ability.requires, scores=requires) if requires else words.ability.open }}"
        style: label
        size: 9.5
        small_caps: true
        tracking: 0.03
        color: "on {{ tint }}"
        x: 3.2
        right: 3.2
        y: "{{ 12.4 + picture }}"
        height: 5
        padding: 0 1.5
        fill: "{{ tint }}"
        stroke: ink
        stroke_width: 0.45
      - x: 5
        right: 5
        y: "{{ 18.4 + picture }}"
        bottom: "{{ 11.6 if flavor else 4.4 }}"
        column: [{use: action, for: action in actions, grow: "{{ 60 + [action.text | length, 70] | max }}"}]
      - {shape: line, if: flavor, x: 3.2, right: 3.2, bottom: 11.2, height: 0, stroke: ink, stroke_width: 0.25}
      - {text: "{{ flavor }}", if: flavor, x: 5, right: 5, bottom: 3.6, height: 7.4, size: 9, leading: 1, italic: true, align: center, valign: middle}

# No frame near the edge, since a duplex printer drifts.
back:
  - {use: device, with: {emblem: scroll-unfurled, tint: random, rings: 5}, x: center, y: center, width: 49, height: 49}
  - {text: "{{ words.title }}", font: display, size: 20, tracking: 0.03, x: 7, right: 7, y: 8, height: 10, align: center, valign: middle}
  - {text: "{{ words.ability.back }}", style: heading, color: ink, tracking: 0.08, x: 7, right: 7, bottom: 9, height: 8, align: center, valign: middle}
