"""The games that playpress knows. A new one is a folder here, in `content/` and in `layouts/`, and a name below."""

from generator.games.frenzy import Frenzy
from generator.games.game import Game
from generator.games.imbroglio import Imbroglio

GAMES: dict[str, Game] = {game.id: game for game in (Frenzy(), Imbroglio())}
