"""Rules machinery that knows neither game."""
