monsters:
  - name: Rat
    challenge: lots
    style: mele
    atack: 3
    defense: -1
    will: 1.5
    life:
    boss: perhaps
    icon: skul
    notes: keep
  - {name: Swarm, count: 500000, challenge: 50, style: melee, attack: 2, defense: 1, will: 1, speed: 5, life: 2}
  - {name: Toad, challenge: 50, style: melee, attack: 2, defense: 1, will: 1, speed: 5, life: 2, flavor: Small, wet and angry}
  - Just a name
monstres: []
