# The colours that a deck's `color` column can name. Its types take theirs from here too.
format: 1

colors:
  blue: "#24609b"
  red: "#b5322e"
  green: "#2f7a45"
  purple: "#6b3f9b"
  orange: "#c85f14"
  teal: "#127a80"
  pink: "#c23a78"
  brown: "#7d5433"
  navy: "#27335f"
  olive: "#6b7520"
  maroon: "#75213f"
  grey: "#5f6770"
  gray: grey
  yellow: "#f2c230"
  gold: "#d9a326"
  silver: "#b9c0c8"
  bronze: "#a4682c"
  cyan: "#36b5d1"
  lime: "#9ac83a"
  violet: "#8452bf"
  indigo: "#40399b"
  magenta: "#b0309b"
  beige: "#e3d3b0"

fonts:
  display: alegreya-sans

icons:
  triangle: M50 4 L100 92 H0 Z
  square: M8 8 H92 V92 H8 Z
  rhombus: M50 0 L88 50 L50 100 L12 50 Z
  hexagon: M25 7 H75 L100 50 L75 93 H25 L0 50 Z
  sparkle: M50 0 Q56 44 100 50 Q56 56 50 100 Q44 56 0 50 Q44 44 50 0 Z
  ring: M0 50 A50 50 0 1 1 100 50 A50 50 0 1 1 0 50 Z M24 50 A26 26 0 1 0 76 50 A26 26 0 1 0 24 50 Z
  plus: M34 0 H66 V34 H100 V66 H66 V100 H34 V66 H0 V34 H34 Z
  hoop: M0 50 A50 50 0 1 1 100 50 A50 50 0 1 1 0 50 Z M1.6 50 A48.4 48.4 0 1 0 98.4 50 A48.4 48.4 0 1 0 1.6 50 Z
  rosette: >-
    M50.0 0.0 L57.0 5.6 L65.5 2.4 L70.4 9.9 L79.4 9.5 L81.8 18.2 L90.5 20.6 L90.1 29.6 L97.6 34.5 L94.4 43.0 L100.0
    50.0 L94.4 57.0 L97.6 65.5 L90.1 70.4 L90.5 79.4 L81.8 81.8 L79.4 90.5 L70.4 90.1 L65.5 97.6 L57.0 94.4 L50.0
    100.0 L43.0 94.4 L34.5 97.6 L29.6 90.1 L20.6 90.5 L18.2 81.8 L9.5 79.4 L9.9 70.4 L2.4 65.5 L5.6 57.0 L0.0 50.0
    L5.6 43.0 L2.4 34.5 L9.9 29.6 L9.5 20.6 L18.2 18.2 L20.6 9.5 L29.6 9.9 L34.5 2.4 L43.0 5.6 Z
