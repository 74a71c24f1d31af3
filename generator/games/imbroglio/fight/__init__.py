"""Heroes, monsters and their fights. Nothing here knows of the dungeon."""
