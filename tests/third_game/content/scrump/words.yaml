words:
  kinds: {trees: Trees, apples: Apples, rulebook: Rulebook}
  risk: The farmer wakes on {roll}.
