"""The rulebook's worked examples, which the engine plays under the pack's rules with the game's own pieces."""
