"""Exact odds: of one move, and of a whole duel under perfect play."""
