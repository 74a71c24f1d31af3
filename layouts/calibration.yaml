# The page that finds a printer's back offset. Each needle on the back is moved by the number beside it, so the one that
# lands in its gate on the front carries the offset that cures the printer. It fits A5, inside the usual margins.
# `right` and `up` are the offset already applied. `hand` is -1 when the back is printed upside down.
format: 1
size: [135, 197]
cut: false

styles:
  plain: {font: numbers, size: 10.5, leading: 1.22}
  reading: {font: numbers, size: 9, bold: true, leading: 1, align: center, valign: middle}

parts:
  step:
    gap: 2.5
    valign: top
    row:
      - {text: "{{ loop.index }}", style: reading, size: 10, color: paper, shape: ellipse, fill: ink, width: 5.5, height: 5.5}
      - {text: "{{ step }}", style: plain}

# Text stays on the same part of the sheet on both sides, well away from the scales.
front:
  - {text: Printer calibration, font: numbers, bold: true, size: 22, x: 4, right: 36, y: 2, height: 11}
  - {text: "{{ settings }}", style: plain, size: 9.5, italic: true, x: 4, right: 36, y: 13, height: 9}
  - x: 4
    right: 36
    y: 25
    height: 62
    gap: 2.2
    column:
      - use: step
        for: >-
          step in [how, 'Hold it up to a window or a lamp, with the **other side** toward you.',
          'On each scale, find the **needle** that sits best in the white slit of a black gate. If two are as good, take the number half-way between them.']
  - {shape: star, x: 43, y: 112, width: 16, height: 15.2, fill: black}
  - for: step in range(-7, 8)
    box:
      - {for: "jaw in (-2.3, 0.3)", x: "{{ 67.5 + step * 8.5 + jaw }}", y: 172, width: 2, height: 12, fill: black}
      - {for: "jaw in (-2.3, 0.3)", right: 12, y: "{{ 82 + step * 8.5 + jaw }}", width: 12, height: 2, fill: black}

back:
  - {text: Read this side, font: numbers, bold: true, size: 22, x: 44, right: 2, y: 89, height: 11}
  - {shape: ellipse, right: 38, y: 107.4, width: 26, height: 26, stroke: black, stroke_width: 0.5}
  - {text: "The star should show in this ring. If it does not, print again with the other **--flip**.", style: plain, size: 9.5, x: 100, right: 1, y: 106, height: 29, valign: middle}
  - {text: "Write the two numbers here, signs and all:", style: plain, x: 44, right: 2, y: 136, height: 5}
  - x: 44
    right: 2
    y: 142
    height: 9
    gap: 1.5
    row:
      - {text: "--back-offset", font: numbers, bold: true, size: 13, valign: middle, width: auto}
      - {text: X, style: plain, color: ink 45%, padding: 0.5 1, stroke: ink, stroke_width: 0.3}
      - {text: ",", font: numbers, bold: true, size: 13, valign: bottom, width: auto}
      - {text: Y, style: plain, color: ink 45%, padding: 0.5 1, stroke: ink, stroke_width: 0.3}
  - {text: "To keep them, add that to **playpress calibrate --save default**.", style: plain, size: 9.5, x: 44, right: 2, y: 152.5, height: 9}
  - {text: X, style: reading, size: 16, x: 3, y: 158, width: 10, height: 8}
  - {text: Y, style: reading, size: 16, x: 13, y: 6, width: 10, height: 8}
  - for: step in range(-7, 8)
    with: {shift: "{{ step / 2 }}", across: "{{ right + hand * shift }}", down: "{{ up - hand * shift }}"}
    box:
      - {shape: line, x: "{{ 67.5 + step * 8.5 + shift }}", y: 168, width: 0, height: 20, stroke: black, stroke_width: 0.3}
      - {text: "{{ ('%+g' % across).replace('-', '−') if across else 0 }}", style: reading, x: "{{ 63.3 + step * 8.5 + shift }}", y: 189, width: 8.4, height: 5, fill: "{{ 'none' if step else 'ink 12%' }}"}
      - {shape: line, x: 8, y: "{{ 82 + step * 8.5 + shift }}", width: 20, height: 0, stroke: black, stroke_width: 0.3}
      - {text: "{{ ('%+g' % down).replace('-', '−') if down else 0 }}", style: reading, x: 29, y: "{{ 79.5 + step * 8.5 + shift }}", width: 9, height: 5, fill: "{{ 'none' if step else 'ink 12%' }}"}
