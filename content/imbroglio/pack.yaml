format: 1
name: Imbroglio
game: imbroglio
