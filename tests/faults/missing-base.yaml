extends: imbrogilo
monsters: []
