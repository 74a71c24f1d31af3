format: 2
monsters: []
