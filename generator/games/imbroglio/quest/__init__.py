"""A quest as it is written: its events, their effects, the party's notes, and where it can go. `dungeon` plays it."""
