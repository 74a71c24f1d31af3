# The balance report. Its variables are the keys of balance.json.
format: 1
size: [197, 266]

parts:
  grid-row: {height: 9, gap: 0.6, space: 0.6}
  grid-name: {style: report, bold: true, min_size: 4, leading: 1, valign: middle, width: 34, padding: 0 1 0 0}

book:
  margins: 8 10 12 10
  page: [{use: report-page}]
  flow:
    - height: 17
      box:
        - {drawing: halftone, with: {tint: accent 45%, corner: 0.2 0.5, reach: 0.85}, height: 14.3}
        - {text: Balance report, style: shout, size: 26, halo_width: 0.6, halo_drop: 0.4, width: auto, height: 14, padding: 0 8, shape: banner, fill: accent, stroke: ink, stroke_width: 0.7, shadow: 1, rotate: -1.5}
    - use: report-note
      text: >-
        **{{ pack.name }}.** Every figure is simulated, from {{ games_per_matchup }} duels for each pair of templates.
        People play less carefully than this, so try a change at the table too.
    - {use: report-heading, with: {heading: Verdicts}}
    - {use: report-note, for: verdict in verdicts, text: "{{ verdict }}"}

    - {use: report-heading, with: {heading: Matchups}, if: templates}
    - use: report-note
      if: templates
      keep: next
      text: >-
        How often the template at the left beats the one above, give or take about two points. Blue is ahead and orange
        is behind. A heavy frame marks a lopsided matchup.
    - for: columns in opponents | batch(10)
      if: templates
      with: {cell: "{{ [22, 142 / (columns | length) - 0.61] | min }}"}
      space: 3
      gap: 0.6
      column:
        - use: grid-row
          keep: next
          height: 12
          row:
            - {width: 34}
            - {for: other in columns, use: grid-name, text: "{{ other.name | truncate(24, true, '…') }}", width: "{{ cell }}", size: 9, align: center, valign: bottom, padding: 0 0 1 0}
        - use: grid-row
          for: own in templates
          row:
            - {use: grid-name, text: "{{ own.name | truncate(40, true, '…') }}"}
            - for: other in columns
              with: {met: "{{ own.matchups.get(other.id) }}"}
              text: "{{ (met.win_rate * 100) | round | int ~ '%' if met else '' }}"
              style: report
              size: 12
              bold: true
              align: center
              valign: middle
              width: "{{ cell }}"
              fill: "{{ ('blue ' if met.win_rate > 0.5 else 'orange ') ~ ([6 + (met.win_rate - 0.5) | abs * 260, 65] | min | round | int) ~ '%' if met else 'ink 6%' }}"
              stroke: "{{ 'ink' if met and met.lopsided else 'none' }}"
              stroke_width: 0.7

    - {use: report-heading, with: {heading: Moves}, if: templates}
    - use: report-note
      if: templates
      keep: next
      text: >-
        The bars show which moves a template chose when it was not charging up. A move's **worth** is its mean damage or
        healing for each turn that it takes, counting the turns spent charging for it.
    - for: own in templates
      space: 4
      keep: together
      gap: 0.8
      column:
        - {text: "{{ own.name }}: wins {{ (own.win_rate * 100) | round | int }}%, and charges up on {{ (own.charging * 100) | round | int }}% of its turns", style: report, size: 12, bold: true}
        - use: report-bar
          for: move in own.moves
          with:
            label: "{{ move.move | capitalize }}"
            value: "{{ move.chosen / (1 - own.charging or 1) }}"
            figure: "{{ '%.1f' | format(value * 100) }}%"
            note: "mean {{ '%.1f' | format(move.mean) }}, **worth {{ '%.2f' | format(move.worth) }}**"
            tint: "{{ 'green' if loop.last else 'accent' }}"
