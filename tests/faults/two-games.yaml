monsters: []
templates: []
