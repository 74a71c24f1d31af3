"""Convention playtest kits, and the results that come back from them."""
