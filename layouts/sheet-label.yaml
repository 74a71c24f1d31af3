# The line in the margin of a sheet of cut-out pieces: what it is, and a ruler to catch a printer that shrinks.
format: 1
size: [186, 3.6]
cut: false

styles:
  margin: {font: numbers, size: 7, min_size: 5, leading: 1, color: ink 70%, valign: middle}

front:
  - row:
      - {text: "{{ say(words.sheet.label, kind=words.kinds[kind], sheet=sheet, sheets=sheets) }}", style: margin, width: auto}
      - {text: "{{ pack_name }}{% if pack_version %} {{ pack_version }}{% endif %}", style: margin, bold: true}
    gap: 2
    right: 78
  - {text: "{{ words.sheet.ruler }}", style: margin, align: right, right: 52, width: 25}
  - {shape: line, right: 0, width: 50, bottom: 0.4, height: 0, stroke: ink, stroke_width: 0.15}
  - for: mark in range(6)
    shape: line
    right: "{{ mark * 10 }}"
    width: 0
    bottom: 0.4
    height: "{{ 1.4 if mark % 5 else 2.6 }}"
    stroke: ink
    stroke_width: 0.15
