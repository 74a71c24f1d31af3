"""The games that playpress knows. A new one is a folder here, in `content/` and in `layouts/`, and a line below."""

from generator.games.frenzy import FRENZY
from generator.games.game import Game
from generator.games.imbroglio import IMBROGLIO

GAMES: dict[str, Game] = {game.id: game for game in (FRENZY, IMBROGLIO)}
