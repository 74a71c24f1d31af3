"""A whole quest in play: the tiles, the events, and the party that explores them."""
