# An Imbroglio battle board:  . floor   X obstacle   M a monster's starting spot   H the red zone
# It needs an M for each of the 12 colour tokens, and an H for each hero.
boards:
  - name: $name
    rows:
      - M M M M M M
      - M M M M M M
      - . . . . . .
      - X X . . X X
      - . . . . . .
      - . . X . . .
      - H H H H H H
