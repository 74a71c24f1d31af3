# . floor   X obstacle   M a monster's starting spot   H the red zone
boards:
  - name: The Undercroft
    rows:
      - . M M M M M M .
      - . M M M M M M .
      - . . . . . . . .
      - . X . . . X X .
      - . . . . . . . .
      - . . X X . . . .
      - . . . . . . X .
      - . . . . . . . .
      - H H H H H H H H
      - H H H H H H H H
