# A battle template: one landscape page, the same size on A4 and Letter.
# Its variables are the template's fields, with `moves`, and `special` as a sentence.
format: 1
size: [266, 196]
cut: false

parts:
  # P2: large enough for a coin.
  space:
    width: 18
    height: 18
    shape: ellipse
    with: {start: false, spare: false}
    fill: "{{ accent if start else 'paper' }}"
    stroke: "{{ 'ink 50%' if spare else 'ink' }}"
    stroke_width: "{{ 0.3 if spare else 0.55 }}"
    box:
      - {text: "{{ value }}", style: tag, size: "{{ 13 if spare else 21 }}", align: center, color: "{{ 'on ' ~ accent if start else 'ink 60%' if spare else 'ink' }}"}
      - {text: "{{ words.sheet.start }}", if: start, size: 8, bold: true, color: "on {{ accent }}", align: center, leading: 1, x: 3, right: 3, y: 12.4, height: 3.2}
      - {text: "{{ words.sheet.boss_only }}", if: spare, style: hint, align: center, x: 3, right: 3, y: 11.8, height: 3.2}

  track:
    use: panel
    clip: true

  tab:
    width: 7.4
    fill: ink
    box:
      - text: "{{ title }}"
        style: tag
        size: 11.5
        color: paper
        align: center
        x: center
        y: center
        width: "{{ length }}"
        height: 7
        rotate: -90

  # P1: the drawing box is the largest thing on the page.
  portrait:
    use: panel
    stroke_width: 1.1
    shadow: 1.3
    clip: true
    box:
      - {drawing: speed-lines, with: {tint: "{{ accent }} 24%", clear: 0.72, rays: 84}, if: not art}
      - {image: "{{ art }}", if: art, fit: contain, bottom: 13}
      - use: panel
        if: play_style
        text: "{{ play_style }}"
        x: 0
        y: 0
        width: auto
        right: 4
        height: auto
        bottom: 84%
        padding: 1.8 3
        stroke_width: 0.55
        fill: yellow 30%
        size: 10
        bold: true
        italic: true
        leading: 1.12
      - {text: "{{ words.sheet.draw }}", if: not art, style: hint, size: 9, align: center, x: 20, right: 20, bottom: 17, height: 5}
      - use: panel
        x: 5
        right: 5
        bottom: 3.5
        height: 12
        fill: yellow 30%
        padding: 1 3 2 3
        gap: 2
        row:
          - {text: "{{ words.sheet.fighter }}", style: tag, size: 12, width: auto, valign: bottom}
          - {use: name-line, with: {label: ""}}

  masthead:
    height: 25.5
    box:
      - {drawing: halftone, with: {tint: "{{ accent }} 45%", corner: 0.1 0.2, reach: 1}, y: 0, height: 25}
      - {x: 15, right: 24, y: 2.4, height: 16.5, shape: banner, fill: "{{ accent }}", stroke: ink, stroke_width: 0.9, shadow: 1.2, rotate: -2.2}
      - {text: "{{ name }}", style: shout, size: 36, min_size: 9, halo_width: 0.7, halo_drop: 0.6, x: 28, right: 28, y: 3.6, height: 14, rotate: -2.2}
      - {shape: burst, x: 0, y: 0, width: 27, height: 25, fill: yellow, stroke: ink, stroke_width: 0.8}
      - {icon: "{{ icon or 'muscle-up' }}", x: 6.6, y: 5.6, width: 13.8, height: 13.8}
      - right: 0
        y: 2.5
        width: 23
        height: 14
        rotate: 4
        use: panel
        stroke_width: 0.55
        padding: 1.4 1.2 1 1.2
        column:
          - height: 6.6
            gap: 0.2
            row:
              - {for: star in range(3), shape: star, fill: "{{ 'yellow' if star < difficulty else 'paper' }}", stroke: "{{ 'ink' if star < difficulty else 'ink 30%' }}", stroke_width: "{{ 0.55 if star < difficulty else 0.25 }}"}
          - {text: "{{ words.sheet.difficulty }}", size: 8, bold: true, align: center, valign: bottom, grow: 1, leading: 1}

  turn:
    height: 6.4
    gap: 2
    row:
      - {text: "{{ words.sheet.turn }}", style: tag, width: auto, padding: 0 3, shape: banner, fill: yellow, stroke: ink, stroke_width: 0.5}
      - {text: "{{ say(words.sheet.actions) }}", size: 10, valign: middle, leading: 1}

  health:
    use: track
    height: 38.6
    fill: "{{ accent }} 10%"
    gap: 0.7
    row:
      - {use: tab, with: {title: "{health} {{ words.sheet.health }}", length: 36}}
      - valign: middle
        gap: 0.5
        column:
          - gap: 0.2
            row:
              - for: tens in range(0, 101, 10)
                use: space
                with: {value: "{{ tens }}", start: "{{ tens == health // 10 * 10 }}", spare: "{{ tens > health }}"}
          - gap: 0.2
            row:
              - for: units in range(10)
                use: space
                with: {value: "{{ units }}", start: "{{ units == health % 10 }}"}
              - width: 18
                height: 18
                box:
                  - {icon: health, color: ink, x: 0.3, right: 0.3, y: 0.6}
                  - {text: "{{ health }}", style: tag, size: 20, color: paper, align: center, y: 5, height: 7}
                  - {text: "{{ words.sheet.most }}", size: 8, bold: true, color: paper, align: center, leading: 1, y: 11.2, height: 3, x: 5, right: 5}

  charge:
    use: track
    height: "{{ 19.8 if max_charge < 11 else 38.6 }}"
    fill: yellow 30%
    gap: 0.7
    row:
      - {use: tab, with: {title: "{{ words.sheet.charge }}", length: 18}}
      - valign: middle
        gap: 0.5
        column:
          - for: first in range(0, max_charge + 1, 11)
            gap: 0.2
            row:
              - for: value in range(first, [first + 11, max_charge + 1] | min)
                use: space
                with: {start: "{{ value == [rules.starting_charge, max_charge] | min }}"}
              - text: "{charge} {{ say(words.sheet.charge_limit, n=max_charge) }}"
                if: loop.last and max_charge - first < 9
                size: 10
                italic: true
                valign: middle
                height: 18
                padding: 0 3

  special:
    use: panel
    clip: true
    box:
      - {drawing: halftone, with: {tint: "{{ accent }} 40%", corner: 1 0, reach: 0.26}}
      - padding: 2.5
        gap: 1.5
        column:
          - {text: "{special} {{ words.sheet.special }}", style: tag, size: 12, color: "on {{ accent }}", align: center, height: 8, padding: 0 2.5, shape: banner, fill: "{{ accent }}", stroke: ink, stroke_width: 0.55, shadow: 0.7, rotate: -2}
          - {use: name-line, with: {label: "{{ words.sheet.move_name }}"}, height: 9, if: special}
          - {text: "{{ special or words.sheet.no_special }}", size: 12, leading: 1.2, valign: middle, grow: 1, italic: "{{ not special }}"}
          - {text: "{{ words.title }}", style: tag, size: 8, color: ink 45%, align: right, height: 3}

front:
  - with:
      accent: "{{ color or ['blue', 'green', 'red'][difficulty - 1] }}"
      crowded: "{{ moves | length + (max_charge > 10) > 6 }}"
    padding: 0.6
    gap: 3
    column:
      - grow: 1
        gap: 4
        row:
          - {width: 121, gap: 0.6, column: [{use: masthead}, {use: portrait, grow: 1}]}
          - gap: 1.6
            column:
              - {use: turn}
              - {for: move in moves, use: move, grow: "{{ 4 if crowded or move.outcomes | length + (move.rolls > 1) < 5 else 5.2 }}"}
      - gap: 3
        height: "{{ 60 if max_charge < 11 else 78.8 }}"
        row:
          - {width: 209.2, gap: 1.6, column: [{use: health}, {use: charge}]}
          - {use: special}
