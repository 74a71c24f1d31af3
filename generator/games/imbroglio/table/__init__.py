"""Everything else on the table: how many of each piece a game can need, those pieces, and tonight's few sheets."""
