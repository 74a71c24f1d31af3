# A taunt or a slow. The pips on its top edge are the turns left.
format: 1
size: [19, 19]

front:
  - with: {tint: "{{ 'melee' if sort == 'taunt' else 'random' }}"}
    fill: "{{ tint }} 12%"
    box:
      - {x: 3.2, y: 3.2, right: 3.2, bottom: 3.2, radius: 1.2, fill: floor, stroke: "{{ tint }}", stroke_width: 0.35}
      - {icon: "{{ sort }}", color: "{{ tint }}", x: center, y: 4, width: 7.4, height: 7.4}
      - {text: "{{ name }}", style: label, size: 9, x: 3.5, right: 3.5, y: 11.5, bottom: 3.6}
      - for: turns in range(1, 5)
        rotate: "{{ (1 - turns) * 90 }}"
        box: [{y: 0.9, height: 1.7, gap: 0.7, align: center, row: [{for: pip in range(turns), shape: ellipse, width: 1.7, fill: ink}]}]
