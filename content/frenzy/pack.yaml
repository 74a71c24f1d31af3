format: 1
name: Imaginary FRENZY
game: frenzy
