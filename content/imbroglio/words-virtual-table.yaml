# The names of things on a virtual table.
words:
  virtual_table:
    bosses: Bosses
    combat_die: Combat die
    tiles: {start: Main rooms, plain: Plain rooms, timed: Timed-event tiles, random: Random-event tiles}
