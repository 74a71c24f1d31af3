replaces: [monsters, tile]
monsters:
  - {name: Grave Hound, challenge: 50, style: melee, attack: 2, defense: 1, will: 1, speed: 5, life: 2}
  - {name: Barrow Beetle, count: 2, challenge: 50, style: melee, attack: 2, defense: 1, will: 1, speed: 5, life: 2}
  - {name: Thorn Spitter, challenge: 50, style: melee, attack: 2, defense: 1, will: 1, speed: 5, life: 2}
  - {name: The Bellfounder, challenge: 50, style: melee, attack: 2, defense: 1, will: 1, speed: 5, life: 2}
