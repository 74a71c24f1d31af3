# A battle board. Its variables are the board's fields, with `squares`, `across`, `down` and `placing`.
format: 1
size: [197, 266]
cut: false

parts:
  on-square: {x: "{{ square.column * side }}", y: "{{ square.row * side }}", width: "{{ side }}", height: "{{ side }}"}
  obstacle: {drawing: rock, with: {tint: ink 70%, cell: 4}, fill: stone, stroke: ink, stroke_width: 0.9, radius: 1.5, clip: true}
  red-square: {fill: melee 16%, box: [{icon: party, color: melee 35%, padding: "{{ side * 0.3 }}"}]}
  spot: {shape: ellipse, stroke: ink 50%, stroke_width: 0.3, dash: 0.8 0.9}
  coordinate: {style: number, size: 9, shape: ellipse, fill: parchment, stroke: ink, stroke_width: 0.25, width: 5.4, height: 5.4}
  key-text: {style: small, leading: 1.05, valign: middle}

front:
  - {text: "{{ name }}", font: display, size: 26, leading: 1, x: 10, right: 10, y: 1, height: 12, align: center, valign: middle}
  - with: {side: "{{ [176 / across, 218 / down, 28] | min }}"}
    y: 14
    height: 235
    box:
      - x: center
        y: center
        width: "{{ across * side + 17 }}"
        height: "{{ down * side + 17 }}"
        box:
          - {drawing: rock, with: {tint: ink 85%, band: 9}, clip: true}
          - {use: coordinate, for: step in range(across), text: "{{ 'abcdefghijklmnop'[step] }}", x: "{{ 5.8 + (step + 0.5) * side }}", y: 1.4}
          - {use: coordinate, for: step in range(down), text: "{{ step + 1 }}", x: 1.4, y: "{{ 5.8 + (step + 0.5) * side }}"}
          - x: 8.5
            y: 8.5
            right: 8.5
            bottom: 8.5
            fill: floor
            box:
              - {use: on-square, for: square in squares, if: square.kind == 'red', box: [{use: red-square}]}
              - {drawing: flagstones}
              - {use: on-square, for: square in squares, if: square.kind == 'obstacle', padding: 0.9, box: [{use: obstacle}]}
              - use: on-square
                for: square in squares
                if: square.kind == 'spot'
                padding: "{{ side * 0.12 }}"
                box:
                  - {use: spot, fill: floor}
                  - {text: "{{ square.first }}", style: number, size: "{{ side * 0.85 }}", color: ink 70%, y: 8%, bottom: "{{ '36%' if square.second else '8%' }}"}
                  - {text: "{{ square.second }}", if: square.second, style: number, size: "{{ [side * 0.46, 6] | max }}", color: ink 70%, y: 58%, bottom: 8%}
              - {stroke: ink, stroke_width: 1.4}
  - x: 3
    right: 3
    bottom: 1
    height: 13
    gap: 2.5
    with: {side: 10}
    row:
      - {use: spot, width: 13}
      - {use: key-text, text: "{{ say(words.board[placing]) }}", grow: 2.4}
      - {width: 10, box: [{use: obstacle, y: center, height: 10}]}
      - {use: key-text, text: "{{ say(words.board.obstacle) }}"}
      - {width: 10, box: [{use: red-square, y: center, height: 10, stroke: melee}]}
      - {use: key-text, text: "{{ say(words.board.red_zone) }}"}
