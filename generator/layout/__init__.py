"""A layout and a record in, a Face out. Faults of fit and glyphs are found here, before anything is painted."""
