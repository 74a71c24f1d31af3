"""A battle in play, in any mode."""
