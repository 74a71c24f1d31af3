"""Heroes, monsters and their fights. Nothing here knows of the dungeon."""

from generator.games.imbroglio.fight.arena import Arena, FightResult
from generator.games.imbroglio.fight.figures import SCORES, Hero, HeroBuild, Monster
from generator.games.imbroglio.fight.narration import narrate
from generator.games.imbroglio.fight.roster import ready_heroes

__all__ = ["SCORES", "Arena", "FightResult", "Hero", "HeroBuild", "Monster", "narrate", "ready_heroes"]
