ground: pale
front:
  - {drawing: pattern, with: {tint: leaf 30%, motif: dots}}
  - padding: 6 5
    gap: 2
    column:
      - {text: "{{ name }}", style: banner, shape: banner, radius: 2, fill: leaf, align: center, valign: middle, height: 12}
      - {row: [{for: n in range(harvest), icon: fruit, width: 7, color: leaf}], align: spread, gap: 1, height: 7}
      - {text: "**{{ join(pests) }}** {wedge}", if: pests, size: 9, halo: paper, halo_width: 0.4, halo_drop: 0.2, grow: 1}
      - {path: M0 0 L100 0 L50 100 Z, stroke: ink, dash: 2 1, rotate: 15, clip: true, width: 50%, height: 9}
  - {use: seal, right: 6, bottom: 6, box: [{text: "{{ plot.rows }}", x: center, y: center, width: auto, height: auto}]}
back:
  - {icon: wedge, x: 10, y: 10, width: 30, height: 30, halo: leaf}
