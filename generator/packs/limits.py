"""Limits well above real use. Packs pass between strangers, so past one we refuse at once and name it."""

FILE_BYTES = 8 * 2**20
NESTING = 64
ALIASED_VALUES = 200_000
COPIES = 20_000
BASES = 32
REPEATS = 1_000
IMAGE_PIXELS = 80_000_000
TABLE_ROWS = 25_000
TABLE_COLUMNS = 500
TABLE_CELLS = 250_000
CELL_CHARACTERS = 131_072
UNPACKED_BYTES = 16 * 2**20
