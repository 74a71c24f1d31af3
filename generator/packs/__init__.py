"""Files in, a Pack out. This layer knows no game: it validates against the schemas that it is handed."""
